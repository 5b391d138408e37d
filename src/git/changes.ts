import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../command/processes.js';
import type { ChangedFile, Commit } from '../gate/evidence.js';
import { fields, lines } from './git.js';
import { LINK_MODE, pathWithin, type Repository } from './repository.js';

export interface TreeEntry {
  path: string;
  /** The hash of its content; for a submodule, of its commit. */
  id: string;
  kind: 'file' | 'executable' | 'link' | 'submodule';
}

export interface Link {
  path: string;
  target: string;
}

// A rename is a deletion and an addition, so that moving a harness file away is seen.
const DIFF = ['diff', '--raw', '--no-abbrev', '-z', '--no-renames', '--no-relative', '--ignore-submodules=none'];
const SUBMODULE_MODE = '160000';
const EXECUTABLE_MODE = '100755';
const KINDS: Record<string, TreeEntry['kind']> = {
  [SUBMODULE_MODE]: 'submodule',
  [EXECUTABLE_MODE]: 'executable',
  [LINK_MODE]: 'link',
};

export async function treeOf(repository: Repository, sha: string): Promise<TreeEntry[]> {
  return fields(await repository.git(['ls-tree', '-r', '-z', sha])).map((entry) => {
    const tab = entry.indexOf('\t');
    const [mode = '', , id = ''] = entry.slice(0, tab).split(' ');
    return { path: entry.slice(tab + 1), id, kind: KINDS[mode] ?? 'file' };
  });
}

/** A commit's files, with those in its submodules. A submodule that cannot be looked into stands as one entry. */
export async function filesOf(repository: Repository, sha: string): Promise<TreeEntry[]> {
  const found: TreeEntry[][] = [];
  for (const entry of await treeOf(repository, sha)) {
    const submodule = entry.kind === 'submodule' ? await submoduleWith(repository, entry.path, [entry.id]) : null;
    found.push(submodule ? within(entry.path, await filesOf(submodule, entry.id)) : [entry]);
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

export async function changedBetween(repository: Repository, from: string, to: string): Promise<ChangedFile[]> {
  return changedFiles(repository, await repository.git([...DIFF, from, to, '--']), null);
}

/** How the working tree differs from a commit, untracked files included. `scratch` takes a copy of the index. */
export async function changedSince(repository: Repository, sha: string, scratch: string): Promise<ChangedFile[]> {
  const env = await copyIndex(repository, scratch);
  const diff = (...settings: string[]): Promise<string> =>
    repository.git([...settings, '-c', 'diff.autoRefreshIndex=true', ...DIFF, sha, '--'], { env });
  const raw = await diff();
  // A workflow's `chmod +x` is no edit, since checkouts get that bit too. Taking the bit away is one.
  const withoutModes = /:100(644 100755|755 100644) /.test(raw) ? await diff('-c', 'core.fileMode=false') : raw;
  const tracked = await changedFiles(repository, withoutModes, scratch);
  for (const [, file = ''] of raw.matchAll(/:100755 100644 [^\0]+\0([^\0]+)\0/g))
    if (!tracked.some((it) => it.path === file)) tracked.push({ path: file, status: 'edited' });
  const untracked = fields(await repository.git(['ls-files', '-z', '--others', '--exclude-standard']));
  const known = new Set(tracked.map((file) => file.path));
  return [
    ...tracked,
    ...untracked.filter((it) => !known.has(it)).map((it) => ({ path: it, status: 'added' as const })),
  ];
}

/** git diff rewrites the index that it reads, so it gets a copy, in which no file is marked to be overlooked. */
async function copyIndex(repository: Repository, scratch: string): Promise<Environment> {
  const [index, copy] = [path.join(repository.gitDir, 'index'), path.join(scratch, `index-${randomUUID()}`)];
  const env = { GIT_INDEX_FILE: copy };
  if (!existsSync(index)) return env;
  // By the index's time git spots late edits.
  const { atime, mtime } = statSync(index);
  copyFileSync(index, copy);
  utimesSync(copy, atime, mtime);
  const marked = fields(await repository.git(['ls-files', '-v', '-z']))
    .filter((entry) => /^[hsS]/.test(entry))
    .map((entry) => entry.slice(2))
    .filter((file) => existsSync(path.join(repository.root, file)));
  if (marked.length === 0) return env;
  for (const flag of ['--no-assume-unchanged', '--no-skip-worktree'])
    await repository.git(['update-index', flag, '-z', '--stdin'], { env, input: marked.join('\0') });
  return env;
}

/** Reads git's raw diff, and looks into each changed submodule: with a `scratch`, into its working tree. */
async function changedFiles(repository: Repository, raw: string, scratch: string | null): Promise<ChangedFile[]> {
  const found: ChangedFile[][] = [];
  for (const record of raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\d*\0([^\0]+)\0/g)) {
    const [, oldMode, newMode, before = '', after = '', letter, file = ''] = record;
    const [from, to] = [oldMode === SUBMODULE_MODE ? before : null, newMode === SUBMODULE_MODE ? after : null];
    const inside = from === null && to === null ? null : await changedInSubmodule(repository, file, from, to, scratch);
    const status = letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'edited';
    found.push(inside ?? [{ path: file, status }]);
  }
  return found.flat();
}

/** A null commit is a side that does not have the submodule. Null if it cannot be looked into. */
async function changedInSubmodule(
  repository: Repository,
  file: string,
  from: string | null,
  to: string | null,
  scratch: string | null,
): Promise<ChangedFile[] | null> {
  const commits = [from, scratch === null ? to : null].filter((sha) => sha !== null);
  const submodule = await submoduleWith(repository, file, commits);
  if (!submodule) return null;
  const nothing = await submodule.git(['hash-object', '-t', 'tree', '--stdin']);
  const changed =
    scratch !== null && to !== null
      ? changedSince(submodule, from ?? nothing, scratch)
      : changedBetween(submodule, from ?? nothing, to ?? nothing);
  return within(file, await changed);
}

/** The user's copy of a submodule, if it has these commits or can fetch them. */
async function submoduleWith(repository: Repository, file: string, commits: string[]): Promise<Repository | null> {
  const submodule = await repository.submodule(file);
  for (const sha of commits) if (!(await submodule?.ensureCommit(sha))) return null;
  return submodule;
}

function within<T extends { path: string }>(folder: string, files: T[]): T[] {
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

/** The change's commits along first parents, oldest first, less the merges that only bring the base in. */
export async function commitsBetween(repository: Repository, baseSha: string, headSha: string): Promise<Commit[]> {
  if (headSha === baseSha || !(await repository.ensureCommit(headSha))) return [];
  const connected = (await repository.findMergeBase(baseSha, headSha)) !== null;
  const range = connected ? `${baseSha}..${headSha}` : `${headSha}^!`;
  const own = new Set(lines(await repository.git(['rev-list', range, '--'])));
  const log = ['log', '--first-parent', '--reverse', '--no-show-signature', '-z', '--format=%H %P%n%s', range, '--'];
  return fields(await repository.git(log)).flatMap((record) => {
    const [hashes = '', subject = ''] = record.split('\n');
    const [sha = '', , ...merged] = hashes.trim().split(' ');
    return merged.length > 0 && !merged.some((it) => own.has(it)) ? [] : [{ sha, subject, merge: merged.length > 0 }];
  });
}
