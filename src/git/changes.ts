import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ChangedFile, Commit } from '../gate/evidence.js';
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
    found.push(inside?.map((file) => ({ ...file, path: `${entry.path}/${file.path}` })) ?? [entry]);
  }
  return found.flat();
}

/** Where each link among a commit's files leads, from the root. One that leads out of the repository is left out. */
export async function linksAmong(repository: Repository, entries: TreeEntry[]): Promise<Link[]> {
  const links: Link[] = [];
  for (const { path: file, id } of entries.filter(({ kind }) => kind === 'link')) {
    const folder = path.join(repository.root, path.dirname(file));
    // From its own folder, since a submodule has its own objects.
    const text = await repository.attempt([...(existsSync(folder) ? ['-C', folder] : []), 'cat-file', 'blob', id]);
    const target = text === null ? null : pathWithin(repository.root, path.resolve(folder, text));
    if (target !== null) links.push({ path: file, target });
  }
  return links;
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
