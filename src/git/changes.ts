import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { ChangedFile, Commit } from '../gate/evidence.js';
import { UserError } from '../shared/errors.js';
import { fields, lines } from './git.js';
import { pathWithin } from './paths.js';
import type { Repository } from './repository.js';
import type { TreeEntry } from './tree.js';

export interface Link {
  path: string;
  target: string;
}

/** A commit's files, with those in its submodules. A submodule that cannot be looked into stands as one entry. */
export async function filesOf(repository: Repository, sha: string): Promise<TreeEntry[]> {
  const found: TreeEntry[][] = [];
  for (const entry of await repository.tree(sha)) {
    const submodule = entry.kind === 'submodule' ? await repository.submodule(entry.path) : null;
    const inside = submodule && (await submodule.ensureCommit(entry.id)) ? await filesOf(submodule, entry.id) : null;
    const fromRoot = (file = ''): string => path.posix.join(entry.path, file);
    found.push(inside?.map((it) => ({ ...it, path: fromRoot(it.path), within: fromRoot(it.within) })) ?? [entry]);
  }
  return found.flat();
}

/** The text of each file, by its id. */
export async function textsOf(repository: Repository, files: TreeEntry[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const mark = randomUUID();
  for (const within of new Set(files.map((it) => it.within))) {
    const owner = (within !== undefined && (await repository.submodule(within))) || repository;
    const ids = [...new Set(files.filter((it) => it.within === within).map((it) => it.id))];
    const { stdout, stderr } = await owner.online(['cat-file', `--batch=${mark}`], {}, `${ids.join('\n')}\n`);
    const found = stdout.split(`${mark}\n`).slice(1);
    if (found.length !== ids.length)
      throw new UserError(`git cannot read the changed files in ${owner.root}. ${stderr}`);
    for (const [index, id] of ids.entries()) texts.set(id, (found[index] ?? '').replace(/\n$/, ''));
  }
  return texts;
}

/** Where each link among a commit's files leads, from the root. One that leads out of the repository is left out. */
export async function linksAmong(repository: Repository, entries: TreeEntry[]): Promise<Link[]> {
  const links = entries.filter(({ kind }) => kind === 'link');
  const texts = await textsOf(repository, links);
  return links.flatMap(({ path: file, id }) => {
    const target = pathWithin(repository.root, path.resolve(repository.root, path.dirname(file), texts.get(id) ?? ''));
    return target === null ? [] : { path: file, target };
  });
}

/** By its new path, the old path of each file that git takes for moved. */
export async function movedFiles(repository: Repository, from: string, to: string): Promise<Map<string, string>> {
  const listing = await repository.online([
    'diff-tree',
    '-r',
    '-z',
    '-M',
    '--diff-filter=R',
    '--name-status',
    from,
    to,
  ]);
  const moves = listing.stdout.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g);
  return new Map(Array.from(moves, ([, old = '', now = '']) => [now, old]));
}

/** A rename is a deletion and an addition, so that moving a harness file away is seen. */
export function changedFiles(before: TreeEntry[], after: TreeEntry[]): ChangedFile[] {
  const oldFiles = new Map(before.map((it) => [it.path, it]));
  const newFiles = new Map(after.map((it) => [it.path, it]));
  return [...new Set([...oldFiles.keys(), ...newFiles.keys()])].sort().flatMap((file): ChangedFile | [] => {
    const [old, now] = [oldFiles.get(file), newFiles.get(file)];
    if (!old) return { path: file, status: 'added' };
    if (!now) return { path: file, status: 'deleted' };
    return old.id === now.id && old.kind === now.kind ? [] : { path: file, status: 'edited' };
  });
}

/** The change's commits along first parents, oldest first, less the merges that only bring the base in. */
export async function commitsBetween(repository: Repository, baseSha: string, headSha: string): Promise<Commit[]> {
  if (headSha === baseSha || !(await repository.ensureCommit(headSha))) return [];
  const connected = (await repository.findMergeBase(baseSha, headSha)) !== null;
  const range = connected ? `${baseSha}..${headSha}` : `${headSha}^!`;
  const log = ['log', '--first-parent', '--reverse', '--no-show-signature', '-z', '--format=%H %P%n%s', range, '--'];
  const commits = fields(await repository.git(log)).map((record) => {
    const [hashes = '', subject = ''] = record.split('\n');
    const [sha = '', , ...merged] = hashes.trim().split(' ');
    return { sha, subject, merged };
  });
  const hasMerges = commits.some(({ merged }) => merged.length > 0);
  const own = new Set(hasMerges ? lines(await repository.git(['rev-list', range, '--'])) : []);
  return commits
    .filter(({ merged }) => merged.length === 0 || merged.some((it) => own.has(it)))
    .map(({ sha, subject, merged }) => ({ sha, subject, merge: merged.length > 0 }));
}
