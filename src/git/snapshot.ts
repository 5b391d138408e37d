// The user's working tree as a commit. It is made through an index of simgate's own, so nothing that they can see changes.
import fs from 'node:fs';
import path from 'node:path';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';
import { UserError } from '../shared/errors.js';
import { changedFiles } from './changes.js';
import { PLAIN_SETTINGS, fields } from './git.js';
import type { Repository } from './repository.js';
import { MODES, kindOfMode, type TreeEntry } from './tree.js';

/** The same files give the same commit. */
const FIXED_IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'simgate'],
    [`GIT_${role}_EMAIL`, 'snapshot@simgate.invalid'],
    [`GIT_${role}_DATE`, '2000-01-01T00:00:00Z'],
  ]),
);

/** How the working tree may differ from an index. A file that was only touched counts as edited. */
export interface Edits {
  indexed: TreeEntry[];
  edited: string[];
  madeExecutable: string[];
  deleted: string[];
  submodules: string[];
  /** What git does not ignore. A repository inside the working tree ends in a slash. */
  untracked: string[];
}

export interface IndexUpdate {
  written: string[];
  deleted: string[];
  /** These get the content that is on disk, but keep their mode. */
  contentOnly?: string[];
  submodules?: Pick<TreeEntry, 'path' | 'id'>[];
}

/** A commit on top of `sha` that holds the working tree, less its ignored files; `sha` itself if git sees no edit. */
export async function snapshotWorkingTree(repository: Repository, sha: string | null): Promise<string> {
  const folder = makeTemporaryFolder();
  try {
    const index = path.join(folder, 'index');
    copyUserIndex(repository, index);
    const { indexed, edited, madeExecutable, deleted, submodules, untracked } = await findEdits(
      repository,
      index,
      'none',
    );
    const isUnedited = [edited, madeExecutable, deleted, submodules, untracked].every((files) => files.length === 0);
    if (sha !== null && isUnedited && changedFiles(await repository.tree(sha), indexed).length === 0) return sha;

    const nested = untracked.filter((file) => file.endsWith('/')).map((file) => file.slice(0, -1));
    const tree = await writeTree(repository, index, {
      written: [...edited, ...untracked.filter((file) => !file.endsWith('/'))],
      deleted,
      // A workflow's `chmod +x` is no edit, since every checkout gets that bit too. Taking the bit away is one.
      contentOnly: madeExecutable,
      submodules: await snapshotEach(repository, [...submodules, ...nested]),
    });
    return await commitTree(repository, tree, sha, 'Uncommitted work');
  } finally {
    removeTemporaryFolder(folder);
  }
}

async function snapshotEach(repository: Repository, folders: string[]): Promise<Pick<TreeEntry, 'path' | 'id'>[]> {
  const snapshots: Pick<TreeEntry, 'path' | 'id'>[] = [];
  for (const folder of folders) {
    const inner = await repository.submodule(folder);
    if (!inner) continue;
    const head = await inner.attempt(['rev-parse', '--quiet', '--verify', 'HEAD']);
    snapshots.push({ path: folder, id: await snapshotWorkingTree(inner, head) });
  }
  return snapshots;
}

/** A commit that no ref holds. Git removes it in time. */
export function commitTree(
  repository: Repository,
  tree: string,
  parent: string | null,
  message: string,
): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', '-m', message, ...(parent === null ? [] : ['-p', parent]), tree];
  return repository.git(args, { env: FIXED_IDENTITY });
}

/** With its time, by which git spots an edit that was made in the same second. */
export function copyUserIndex(repository: Repository, index: string): void {
  const source = path.join(repository.gitDir, 'index');
  if (fs.existsSync(source)) fs.cpSync(source, index, { preserveTimestamps: true });
}

/** `ignoredInSubmodules` is git's `--ignore-submodules`. */
export async function findEdits(
  repository: Repository,
  index: string,
  ignoredInSubmodules: 'none' | 'untracked',
): Promise<Edits> {
  const git = (...args: string[]): Promise<string> =>
    repository.git([...PLAIN_SETTINGS, ...args], { env: { GIT_INDEX_FILE: index } });
  const listing = fields(await git('ls-files', '-z', '-v', '--stage', '--others', '--exclude-standard'));
  const untracked = listing.filter((entry) => entry.startsWith('? ')).map((entry) => entry.slice(2));
  const indexed = listing
    .filter((entry) => !entry.startsWith('? '))
    .map((entry) => {
      const [mark = '', mode = '', id = ''] = entry.split(' ');
      return { mark, path: entry.slice(entry.indexOf('\t') + 1), id, kind: kindOfMode(mode) };
    });

  // These marks would hide an edit. A file that a sparse checkout leaves out keeps its mark.
  const marked = (mark: RegExp): string[] => indexed.filter((it) => mark.test(it.mark)).map((it) => it.path);
  const isPresent = (file: string): boolean => fs.existsSync(path.join(repository.root, file));
  await updateIndex(repository, index, ['--no-assume-unchanged', '--stdin'], marked(/[a-z]/));
  await updateIndex(repository, index, ['--no-skip-worktree', '--stdin'], marked(/s/i).filter(isPresent));

  const edits: Edits = { indexed, untracked, edited: [], madeExecutable: [], deleted: [], submodules: [] };
  const raw = await git('diff-files', '-z', `--ignore-submodules=${ignoredInSubmodules}`);
  for (const [, oldMode, newMode, status, file = ''] of raw.matchAll(/:(\d+) (\d+) \S+ \S+ (\w+)\0([^\0]+)/g)) {
    if (status === 'D') edits.deleted.push(file);
    else if (newMode === MODES.submodule) edits.submodules.push(file);
    else if (oldMode === MODES.file && newMode === MODES.executable) edits.madeExecutable.push(file);
    else edits.edited.push(file);
  }
  return edits;
}

/** Brings files from the working tree into the index, and gives the hash of the tree that it then holds. */
export async function writeTree(repository: Repository, index: string, update: IndexUpdate): Promise<string> {
  const { written, deleted, contentOnly = [], submodules = [] } = update;
  const links = submodules.map(({ path: folder, id }) => `${MODES.submodule} ${id}\t${folder}`);
  await updateIndex(repository, index, ['--force-remove', '--stdin'], deleted);
  await updateIndex(repository, index, ['--add', '--remove', '--replace', '--stdin'], written);
  await updateIndex(repository, index, ['--stdin'], contentOnly, ['-c', 'core.fileMode=false']);
  await updateIndex(repository, index, ['--index-info'], links);
  return repository.git([...PLAIN_SETTINGS, 'write-tree'], { env: { GIT_INDEX_FILE: index } });
}

async function updateIndex(
  repository: Repository,
  index: string,
  flags: string[],
  records: string[],
  settings: string[] = [],
): Promise<void> {
  if (records.length === 0) return;
  const options = { env: { GIT_INDEX_FILE: index }, input: `${records.join('\0')}\0` };
  await repository.git([...PLAIN_SETTINGS, ...settings, 'update-index', '-z', ...flags], options).catch(explain);
}

function explain(error: unknown): never {
  if (!(error instanceof UserError)) throw error;
  throw new UserError(
    `Git could not record your uncommitted files. Close the program that holds the file, or have git ignore it.\n${error.message}`,
  );
}
