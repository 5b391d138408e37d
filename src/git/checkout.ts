import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import { TEMPORARY_FOLDER, removeIfAbandoned } from '../command/temporary.js';
import { UserError } from '../shared/errors.js';
import { listed, shortSha } from '../shared/words.js';
import { treeOf } from './changes.js';
import { fields } from './git.js';
import { pathWithin, type Repository } from './repository.js';

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const LARGEST_LFS_POINTER = 1024;

/**
 * Checks a commit out into `folder`, as a linked working tree that builds as the user's own does: with its submodules,
 * its Git LFS files and its executable bits. Each git folder that comes to know of it is added to `gitFolders`.
 */
export async function checkOut(
  repository: Repository,
  sha: string,
  folder: string,
  gitFolders: Set<string>,
): Promise<void> {
  if (!(await repository.ensureCommit(sha))) {
    throw new UserError(`the commit ${shortSha(sha)} is not in ${repository.root}, and could not be fetched`);
  }
  // No hook of the user's may run for a checkout that is not theirs.
  const settings = ['-c', `core.hooksPath=${path.join(folder, '.no-hooks')}`];
  const args = [...settings, 'worktree', 'add', '--quiet', '--detach', folder, sha];
  gitFolders.add(repository.commonDir);
  const added = await repository.online(args, { GIT_LFS_SKIP_SMUDGE: '1' });
  if (!added.ok) throw new UserError(`git could not check ${shortSha(sha)} out: ${added.stderr}`);

  const checkout = await repository.at(folder);
  await fillLfsFiles(repository, checkout);
  const committed = new Set(
    (await treeOf(repository, 'HEAD').catch(() => [])).filter(({ kind }) => kind === 'executable').map((it) => it.path),
  );
  for (const entry of await treeOf(repository, sha)) {
    if (entry.kind === 'submodule') {
      const source = await submoduleSource(repository, checkout, entry.path);
      if (source) await checkOut(source, entry.id, path.join(folder, entry.path), gitFolders);
    } else if (entry.kind === 'link') {
      keepLinkInside(entry.path, repository.root, folder);
    } else if (isExecutable(path.join(repository.root, entry.path))) {
      // A script committed from Windows lacks the bit, and workflows set it with chmod before they build. A bit that is
      // committed belongs to its commit; but without gradlew's, the base could not be built at all.
      if (committed.has(entry.path) && path.basename(entry.path) !== 'gradlew') continue;
      const file = path.join(folder, entry.path);
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (stats?.isFile()) chmodSync(file, stats.mode | 0o111);
    }
  }
}

/** Points a checkout's link that leads into the user's folder at the checkout, or the base would read the change. */
export function keepLinkInside(file: string, root: string, checkout: string): void {
  const link = path.join(checkout, file);
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const target = pathWithin(root, path.resolve(path.dirname(link), readlinkSync(link)));
  if (target === null) return;
  rmSync(link);
  symlinkSync(path.join(checkout, target), link);
}

/**
 * Has git forget the checkouts in the temporary folder `own`, and those that a killed check left.
 * `git worktree prune` would also forget a working tree of the user's on a drive that is not plugged in.
 */
export function forgetRemovedCheckouts(gitFolder: string, own: string): void {
  const folder = path.join(gitFolder, 'worktrees');
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    try {
      const link = path.resolve(folder, name, readFileSync(path.join(folder, name, 'gitdir'), 'utf8').trim());
      const parts = link.split(path.sep);
      const temporary = parts.slice(0, parts.findLastIndex((part) => TEMPORARY_FOLDER.test(part)) + 1).join(path.sep);
      if (temporary === '') continue;
      removeIfAbandoned(temporary);
      if (temporary === own || !existsSync(link)) rmSync(path.join(folder, name), { recursive: true, maxRetries: 5 });
    } catch {
      // Another check is making or removing it, or a file is held. A later check tries again.
    }
  }
}

function isExecutable(file: string): boolean {
  const stats = existsSync(file) ? lstatSync(file) : undefined;
  return stats !== undefined && stats.isFile() && (stats.mode & 0o100) !== 0;
}

/** The user's copy of a submodule. Null if they have not checked it out, or if it is gone and was cloned afresh. */
async function submoduleSource(repository: Repository, checkout: Repository, file: string): Promise<Repository | null> {
  const own = await repository.submodule(file);
  if (own) return own;
  if ((await repository.git(['--literal-pathspecs', 'ls-files', '--stage', '--', file])).startsWith('160000'))
    return null;
  // The change removes or moves it. Without --init, nothing is written to the config that all working trees share.
  const update = ['-c', 'submodule.active=.', 'submodule', 'update', '--recursive', '--', file];
  const { ok, stderr } = await checkout.online(update);
  if (ok && existsSync(path.join(checkout.root, file, '.git'))) return null;
  throw new UserError(`the submodule ${file} could not be fetched: ${stderr}`);
}

/** Fetches the Git LFS files, but not those that the user's own tree has left as pointers. */
async function fillLfsFiles(repository: Repository, checkout: Repository): Promise<void> {
  const tracked = fields(await checkout.git(['ls-files', '-z', ':(attr:filter=lfs)']));
  const pointers = tracked.filter((file) => isLfsPointer(checkout, file));
  const unwanted = new Set(pointers.filter((file) => isLfsPointer(repository, file)));
  // Where the user fetched none, a file that the change deletes was not fetched either.
  const usesLfs =
    unwanted.size === 0 || pointers.some((it) => !unwanted.has(it) && existsSync(path.join(repository.root, it)));
  const wanted = usesLfs ? pointers.filter((file) => !unwanted.has(file)) : [];
  if (wanted.length === 0) return;
  const only = unwanted.size > 0 ? [`--include=${wanted.join(',')}`] : [];
  const { stderr } = await checkout.online(['lfs', 'pull', ...only]);
  const missing = wanted.filter((file) => isLfsPointer(checkout, file));
  if (missing.length > 0) throw new UserError(`Git LFS could not fetch ${listed(missing)}: ${stderr}`);
}

function isLfsPointer({ root }: Repository, file: string): boolean {
  const full = path.join(root, file);
  const stats = existsSync(full) ? lstatSync(full) : undefined;
  return (
    stats?.isFile() === true && stats.size <= LARGEST_LFS_POINTER && readFileSync(full, 'utf8').startsWith(LFS_POINTER)
  );
}
