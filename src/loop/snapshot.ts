import fs from 'node:fs';
import path from 'node:path';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { copyUserIndex, findEdits, writeTree } from '../git/snapshot.js';

/** Paths are from the repository's root, with forward slashes. */
export interface SnapshotRules {
  /** The loop's folder, inside the git folder. */
  folder: string;
  /** The loop's own files, which are never part of a change. */
  isOwn: (file: string) => boolean;
  /** An untracked file that may be a scenario's log is no part of a change either, and stays where it is. */
  isLog: (file: string) => boolean;
  /** What these commits ignore stays ignored, so that an edit of .gitignore cannot expose a file to a revert. */
  ignoring: string[];
}

/** The working tree, as it differs from a commit. */
export interface TreeSnapshot {
  /** The hash of a tree that holds it. */
  tree: string;
  files: string[];
  /** What a commit cannot hold: new repositories, and submodules that were edited or moved. */
  nested: string[];
  submodules: string[];
}

export function changesIn({ files, nested, submodules }: TreeSnapshot): string[] {
  return [...files, ...nested, ...submodules];
}

/** The loop has an index of its own, so that nothing staged, or marked as unchanged, by a proposer can mislead it. */
export function ownIndex(folder: string): { GIT_INDEX_FILE: string } {
  return { GIT_INDEX_FILE: path.join(folder, 'index') };
}

/** Starts the loop's index from the user's, so that both call the same files unchanged, line endings included. */
export function seedIndex(repository: Repository, folder: string): void {
  copyUserIndex(repository, ownIndex(folder).GIT_INDEX_FILE);
}

/** Changes nothing that the user can see. Afterwards the loop's index holds the snapshot. */
export async function takeSnapshot(
  repository: Repository,
  commit: string,
  rules: SnapshotRules,
): Promise<TreeSnapshot> {
  const env = ownIndex(rules.folder);
  const index = env.GIT_INDEX_FILE;
  // Only the holder of the loop's lock uses this index, so a lock on it was left by a kill.
  fs.rmSync(`${index}.lock`, { force: true });
  await repository.git(['read-tree', '--reset', '-i', commit], { env });
  const edits = await findEdits(repository, index, 'untracked');
  const isProposed = (file: string): boolean => !rules.isOwn(file);
  let untracked = edits.untracked.filter(isProposed);
  for (const earlier of new Set(rules.ignoring)) {
    untracked = await notIgnoredBy(repository, earlier, untracked, rules.folder);
  }

  const added = untracked.filter((file) => !file.endsWith('/') && !rules.isLog(file));
  const written = [...edits.edited, ...edits.madeExecutable, ...added].filter(isProposed);
  const tree = await writeTree(repository, index, { written, deleted: edits.deleted.filter(isProposed) });
  return {
    tree,
    files: fields(await repository.git(['diff-tree', '-r', '-z', '--name-only', commit, tree])),
    nested: untracked.filter((file) => file.endsWith('/')),
    submodules: edits.submodules,
  };
}

/** Asks git about `files` in a folder that holds nothing but that commit's .gitignore files. */
async function notIgnoredBy(
  repository: Repository,
  commit: string,
  files: string[],
  folder: string,
): Promise<string[]> {
  if (files.length === 0) return files;
  const scratch = path.join(folder, 'ignores');
  fs.rmSync(scratch, { recursive: true, force: true });
  fs.mkdirSync(scratch);
  const all = fields(await repository.git(['ls-tree', '-r', '-z', '--name-only', commit]));
  for (const file of all.filter((name) => path.posix.basename(name) === '.gitignore')) {
    fs.mkdirSync(path.dirname(path.join(scratch, file)), { recursive: true });
    fs.writeFileSync(path.join(scratch, file), (await repository.readFile(commit, file)) ?? '');
  }
  const place = ['-C', scratch, '--git-dir', repository.gitDir, '--work-tree', scratch];
  // "./" keeps a name that starts with a colon from being read as a pathspec's magic.
  const input = files.map((file) => `./${file}\0`).join('');
  const output = await repository.attempt([...place, 'check-ignore', '--no-index', '-z', '--stdin'], { input });
  const ignored = new Set(fields(output ?? ''));
  return files.filter((file) => !ignored.has(`./${file}`));
}
