import fs from 'node:fs';
import path from 'node:path';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';

const SUBMODULE_MODE = '160000';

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
export interface Snapshot {
  /** The hash of a tree that holds it. */
  tree: string;
  files: string[];
  /** What a commit cannot hold: new repositories, and submodules that were edited or moved. */
  nested: string[];
  submodules: string[];
}

export function changesIn({ files, nested, submodules }: Snapshot): string[] {
  return [...files, ...nested, ...submodules];
}

/** The loop has an index of its own, so that nothing staged, or marked as unchanged, by a proposer can mislead it. */
export function ownIndex(folder: string): { GIT_INDEX_FILE: string } {
  return { GIT_INDEX_FILE: path.join(folder, 'index') };
}

/** Starts the loop's index from the user's, so that both call the same files unchanged, line endings included. */
export function seedIndex(repository: Repository, folder: string): void {
  const source = path.join(repository.gitDir, 'index');
  if (fs.existsSync(source)) fs.cpSync(source, ownIndex(folder).GIT_INDEX_FILE, { preserveTimestamps: true });
}

/** Changes nothing that the user can see. Afterwards the loop's index holds the snapshot. */
export async function takeSnapshot(repository: Repository, commit: string, rules: SnapshotRules): Promise<Snapshot> {
  const env = ownIndex(rules.folder);
  const git = (args: string[], input?: string): Promise<string> => repository.git(args, { env, input });
  const update = async (flags: string[], files: string[]): Promise<void> => {
    if (files.length > 0) await git(['update-index', ...flags, '-z', '--stdin'], `${files.join('\0')}\0`);
  };

  // Only the holder of the loop's lock uses this index, so a lock on it was left by a kill.
  fs.rmSync(`${env.GIT_INDEX_FILE}.lock`, { force: true });
  await git(['read-tree', '--reset', '-i', commit]);
  // Marks that hide an edit came with the user's index. A file that a sparse checkout leaves out keeps its mark.
  const entries = fields(await git(['ls-files', '-z', '-v']));
  const marked = (mark: RegExp): string[] => entries.filter((entry) => mark.test(entry)).map((entry) => entry.slice(2));
  const isPresent = (file: string): boolean => fs.existsSync(path.join(repository.root, file));
  await update(['--no-assume-unchanged'], marked(/^[a-z]/));
  await update(['--no-skip-worktree'], marked(/^s/i).filter(isPresent));
  const raw = await git(['diff-files', '-z', '--ignore-submodules=untracked']);
  const tracked = [...raw.matchAll(/:(\d+) \S+ \S+ \S+ (\w+)\0([^\0]+)/g)]
    .map(([, mode, status, file = '']) => ({ submodule: mode === SUBMODULE_MODE, deleted: status === 'D', file }))
    .filter(({ file }) => !rules.isOwn(file));
  const others = fields(await git(['ls-files', '-z', '--others', '--exclude-standard']));
  let untracked = others.filter((file) => !rules.isOwn(file));
  for (const earlier of new Set(rules.ignoring)) {
    untracked = await notIgnoredBy(repository, earlier, untracked, rules.folder);
  }

  const nested = untracked.filter((file) => file.endsWith('/'));
  const added = untracked.filter((file) => !file.endsWith('/'));
  const edited = tracked.filter(({ submodule, deleted }) => !submodule && !deleted).map(({ file }) => file);
  const removed = tracked.filter(({ deleted }) => deleted).map(({ file }) => file);
  await update(['--force-remove'], removed);
  await update(['--add', '--remove', '--replace'], [...edited, ...added.filter((file) => !rules.isLog(file))]);
  const tree = await git(['write-tree']);
  return {
    tree,
    files: fields(await git(['diff-tree', '-r', '-z', '--name-only', commit, tree])),
    nested,
    submodules: tracked.filter(({ submodule, deleted }) => submodule && !deleted).map(({ file }) => file),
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
