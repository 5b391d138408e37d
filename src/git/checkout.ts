import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../shared/errors.js';
import { listed, shortHash, shortSha } from '../shared/words.js';
import { PLAIN_SETTINGS, fields } from './git.js';
import { pathWithin } from './paths.js';
import type { Repository } from './repository.js';

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const LARGEST_LFS_POINTER = 1024;

/**
 * Gives `folder` the files of a commit, so that it builds as the user's own does: with its submodules, its Git LFS files
 * and its executable bits. Only files that differ are written. Git's own records of the folder go into `records`.
 */
export async function checkOut(repository: Repository, sha: string, folder: string, records: string): Promise<void> {
  if (!(await repository.ensureCommit(sha))) {
    throw new UserError(`the commit ${shortSha(sha)} is not in ${repository.root}, and could not be fetched`);
  }
  const checkout = linkWorkingTree(repository, sha, folder, path.join(records, shortHash(folder, 6)));
  const entries = await repository.tree(sha);
  // The index tells git which files are unchanged, so it comes from a copy that no command has had.
  const [index, keptIndex] = [path.join(checkout.gitDir, 'index'), `${checkout.gitDir}.index`];
  if (fs.existsSync(keptIndex)) fs.cpSync(keptIndex, index, { preserveTimestamps: true });
  const settings = [...PLAIN_SETTINGS, '-c', 'core.sparseCheckout=false'];
  const args = [...settings, 'checkout', '--quiet', '--force', '--no-recurse-submodules', '--detach', sha];
  const { ok, stderr } = await checkout.online(args, { GIT_LFS_SKIP_SMUDGE: '1' });
  if (!ok) throw new UserError(`git could not check ${shortSha(sha)} out: ${stderr}`);
  if (entries.some((it) => it.path.endsWith('.gitattributes'))) await fillLfsFiles(repository, checkout);
  fs.cpSync(index, keptIndex, { preserveTimestamps: true });

  for (const entry of entries) {
    if (entry.kind === 'link') keepLinkInside(entry.path, repository.root, folder);
    if (entry.kind !== 'submodule') continue;
    const source = await submoduleSource(repository, checkout, entry.path);
    if (source) await checkOut(source, entry.id, path.join(folder, entry.path), records);
  }
  const plainFiles = entries.filter(({ kind }) => kind === 'file').map((it) => it.path);
  await copyExecutableBits(repository, plainFiles, folder);
}

/**
 * A linked working tree, as gitrepository-layout(5) describes it. Unlike `git worktree add`, this leaves no entry in the
 * user's repository, so the folder can be deleted at any time.
 */
function linkWorkingTree(repository: Repository, sha: string, folder: string, gitDir: string): Repository {
  fs.rmSync(gitDir, { recursive: true, force: true, maxRetries: 5 });
  fs.mkdirSync(gitDir, { recursive: true });
  fs.mkdirSync(folder, { recursive: true });
  if (fs.existsSync(path.join(repository.commonDir, 'reftable'))) fs.mkdirSync(path.join(gitDir, 'reftable'));
  fs.writeFileSync(path.join(gitDir, 'commondir'), `${repository.commonDir}\n`);
  fs.writeFileSync(path.join(gitDir, 'gitdir'), `${path.join(folder, '.git')}\n`);
  fs.writeFileSync(path.join(gitDir, 'HEAD'), `${sha}\n`);
  fs.writeFileSync(path.join(folder, '.git'), `gitdir: ${gitDir}\n`);
  return repository.linked(folder, gitDir);
}

/** Points a checkout's link that leads into the user's folder at the checkout, or the base would read the change. */
function keepLinkInside(file: string, root: string, checkout: string): void {
  const link = path.join(checkout, file);
  if (!fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const target = pathWithin(root, path.resolve(path.dirname(link), fs.readlinkSync(link)));
  if (target === null) return;
  fs.rmSync(link);
  fs.symlinkSync(path.join(checkout, target), link);
}

/**
 * A script committed from Windows lacks the bit, and workflows set it with chmod before they build. A bit that is
 * committed belongs to its commit; but without gradlew's, the base could not be built at all.
 */
async function copyExecutableBits(repository: Repository, files: string[], folder: string): Promise<void> {
  const scripts = files.filter((file) => isExecutable(path.join(repository.root, file)));
  if (scripts.length === 0) return;
  const userTree = await repository.tree('HEAD').catch(() => []);
  const committed = new Set(userTree.filter(({ kind }) => kind === 'executable').map((it) => it.path));
  for (const script of scripts.filter((it) => !committed.has(it) || path.basename(it) === 'gradlew')) {
    const file = path.join(folder, script);
    fs.chmodSync(file, fs.statSync(file).mode | 0o111);
  }
}

function isExecutable(file: string): boolean {
  const stats = fs.existsSync(file) ? fs.lstatSync(file) : undefined;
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
  if (ok && fs.existsSync(path.join(checkout.root, file, '.git'))) return null;
  throw new UserError(`the submodule ${file} could not be fetched: ${stderr}`);
}

/** Fetches the Git LFS files, but not those that the user's own tree has left as pointers. */
async function fillLfsFiles(repository: Repository, checkout: Repository): Promise<void> {
  const tracked = fields(await checkout.git(['ls-files', '-z', ':(attr:filter=lfs)']));
  const pointers = tracked.filter((file) => isLfsPointer(checkout, file));
  const unwanted = new Set(pointers.filter((file) => isLfsPointer(repository, file)));
  // Where the user fetched none, a file that the change deletes was not fetched either.
  const usesLfs =
    unwanted.size === 0 || pointers.some((it) => !unwanted.has(it) && fs.existsSync(path.join(repository.root, it)));
  const wanted = usesLfs ? pointers.filter((file) => !unwanted.has(file)) : [];
  if (wanted.length === 0) return;
  const only = unwanted.size > 0 ? [`--include=${wanted.join(',')}`] : [];
  const { stderr } = await checkout.online(['lfs', 'pull', ...only]);
  const missing = wanted.filter((file) => isLfsPointer(checkout, file));
  if (missing.length > 0) throw new UserError(`Git LFS could not fetch ${listed(missing)}: ${stderr}`);
}

function isLfsPointer({ root }: Repository, file: string): boolean {
  const full = path.join(root, file);
  const stats = fs.existsSync(full) ? fs.lstatSync(full) : undefined;
  return (
    stats?.isFile() === true &&
    stats.size <= LARGEST_LFS_POINTER &&
    fs.readFileSync(full, 'utf8').startsWith(LFS_POINTER)
  );
}
