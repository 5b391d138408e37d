import fs from 'node:fs';
import path from 'node:path';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { Interrupted, UserError, messageOf } from '../shared/errors.js';
import { LOCK_WAIT_SECONDS, retry, whenUnlocked } from '../shared/retry.js';
import { listed, shortSha } from '../shared/words.js';
import { changesIn, ownIndex, takeSnapshot, type TreeSnapshot, type SnapshotRules } from './snapshot.js';

/** The loop and its proposer run git under this name, so that the reflog tells their moves from a person's. */
export const LOOP_COMMITTER = { GIT_COMMITTER_NAME: 'simgate loop', GIT_COMMITTER_EMAIL: 'loop@simgate.invalid' };
const LOOP_IDENTITY = {
  ...LOOP_COMMITTER,
  GIT_AUTHOR_NAME: LOOP_COMMITTER.GIT_COMMITTER_NAME,
  GIT_AUTHOR_EMAIL: LOOP_COMMITTER.GIT_COMMITTER_EMAIL,
};

/** Git takes its lock as it starts, so the lock of a call is no younger than this. */
const LOCKING_MS = 2000;

interface WorkingTreeOptions {
  repository: Repository;
  rules: () => SnapshotRules;
  /** The full name of the loop's branch, or "HEAD" if the loop runs on none. */
  branch: string;
  /** Where to save things now, such as "refs/simgate/loops/20260214-213000/3". */
  refPrefix: () => string;
  onSaved: (what: string, where: string) => void;
}

/** The full name of the branch that is checked out; "HEAD" if none is. */
export async function currentBranch(repository: Repository): Promise<string> {
  return (await repository.attempt(['symbolic-ref', '-q', 'HEAD'])) ?? 'HEAD';
}

/** The user's working tree and branch. Whatever a method takes out of them, it has first saved. */
export class WorkingTree {
  private readonly repository: Repository;
  /** The trees that a ref is known to hold. */
  private readonly savedTrees = new Set<string>();

  constructor(private readonly options: WorkingTreeOptions) {
    this.repository = options.repository;
  }

  snapshot(commit: string): Promise<TreeSnapshot> {
    return retry(() => takeSnapshot(this.repository, commit, this.options.rules()));
  }

  /**
   * Runs a git call that locks the user's index or branch, once no other program holds them. A note of the call stays
   * behind if the loop is killed in it. That note is the only proof that a lock is the loop's own, to be removed.
   */
  withGitLocks<T>(call: () => Promise<T>): Promise<T> {
    const { gitDir, commonDir } = this.repository;
    const locks = ['index', 'HEAD', 'ORIG_HEAD'].map((name) => path.join(gitDir, `${name}.lock`));
    locks.push(path.join(commonDir, `${this.options.branch}.lock`));
    const note = path.join(this.options.rules().folder, 'in-git');
    const writtenAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? NaN;

    return retry(async () => {
      for (const lock of locks.filter((file) => fs.existsSync(file))) {
        const after = writtenAt(lock) - writtenAt(note);
        // The git that the killed loop started may still be at work.
        const isIdle = Date.now() - writtenAt(lock) > LOCKING_MS;
        if (!(after >= 0 && after < LOCKING_MS && isIdle)) throw heldError(lock);
        fs.rmSync(lock, { force: true });
      }
      fs.writeFileSync(note, 'A git call of the loop is running.');
      try {
        return await call();
      } finally {
        fs.rmSync(note, { force: true });
      }
    });
  }

  /** Commits a tree under a ref, and moves no branch. No hook runs and no passphrase is asked for: nobody is there. */
  async save(tree: string, parent: string, label: string, message: string): Promise<{ commit: string; ref: string }> {
    const known = await this.repository.attempt(['var', 'GIT_AUTHOR_IDENT']);
    const options = { input: `${message}\n`, env: known ? {} : LOOP_IDENTITY };
    const commit = await this.repository.git(['commit-tree', '--no-gpg-sign', '-p', parent, tree], options);
    this.savedTrees.add(tree);
    return { commit, ref: await this.saveRef(commit, label) };
  }

  /** Whether the branch is checked out and at `best`, or only the loop or its proposer has moved it. */
  async onlyLoopMovedBranch(best: string): Promise<boolean> {
    const { branch } = this.options;
    const movedByLoop = async (ref: string): Promise<boolean> =>
      (await this.repository.attempt(['log', '-g', '-1', '--format=%gn', ref, '--'])) ===
      LOOP_COMMITTER.GIT_COMMITTER_NAME;
    if ((await currentBranch(this.repository)) !== branch && !(await movedByLoop('HEAD'))) return false;
    return (await this.tip(branch)) === best || (await movedByLoop(branch));
  }

  /** Whether the branch is checked out, and at this commit. */
  async isAt(commit: string): Promise<boolean> {
    const { branch } = this.options;
    return (await currentBranch(this.repository)) === branch && (await this.tip(branch)) === commit;
  }

  /** Moves the branch and its files to an earlier commit. Edits stay, except in the files in which the two commits differ. */
  async moveBack(from: string, to: string): Promise<void> {
    const { tree, files } = await this.snapshot(from);
    if (files.length === 0) this.savedTrees.add(tree);
    const target = files.length === 0 ? to : await this.withEditsOfSnapshot(from, to);
    await this.restore(
      target,
      'unscored',
      'Files as they were before the loop went back, with edits that it has not scored',
    );
    await this.moveBranch(to, from);
  }

  /** A commit of the last snapshot, with the files in which `from` and `to` differ as `to` has them. */
  private async withEditsOfSnapshot(from: string, to: string): Promise<string> {
    const { repository } = this;
    const env = ownIndex(this.options.rules().folder);
    const input = await repository.git(['diff-tree', '-r', '-z', '--name-only', from, to]);
    const reset = ['--literal-pathspecs', 'reset', '--quiet', to, '--pathspec-from-file=-', '--pathspec-file-nul'];
    if (input !== '') await repository.git(reset, { env, input });
    const tree = await repository.git(['write-tree'], { env });
    return (await this.save(tree, to, 'edits', 'Edits that the loop has not scored')).commit;
  }

  /** Puts HEAD, the branch and the index at `commit`, whatever was committed, staged or checked out. Files stay. */
  async moveBranch(commit: string, from = commit): Promise<void> {
    const { branch, onSaved } = this.options;
    for (const tip of new Set([await this.tip(branch), await this.tip('HEAD')])) {
      if (tip && tip !== from) onSaved('Commits that the loop did not make', await this.saveRef(tip, 'commits'));
    }
    await this.saveStaged(from);

    const git = (...args: string[]): Promise<string> =>
      this.withGitLocks(() => this.repository.git(args, { env: LOOP_COMMITTER }));
    const reason = ['-m', 'simgate loop: the best so far'];
    const isLeft = (name: string): boolean => fs.existsSync(path.join(this.repository.gitDir, name));
    if (isLeft('rebase-merge') || isLeft('rebase-apply')) await this.repository.attempt(['rebase', '--quit']);
    await git('update-ref', '--no-deref', '--create-reflog', ...reason, branch, commit);
    if ((await currentBranch(this.repository)) !== branch) await git('symbolic-ref', ...reason, 'HEAD', branch);
    await git('reset', '--quiet', '--mixed');
  }

  /**
   * Makes the files exactly `commit`, and touches only those that differ. It may take several tries: a file may be
   * locked for a moment, and restoring a .gitignore can bring more files to light.
   */
  restore(commit: string, label: string, what: string): Promise<void> {
    const { repository, options } = this;
    return retry(async () => {
      const snapshot = await takeSnapshot(repository, commit, options.rules());
      const { tree, files, nested, submodules } = snapshot;
      if (changesIn(snapshot).length === 0) return;
      if (files.length > 0 && !this.savedTrees.has(tree)) {
        const { ref } = await this.save(tree, commit, label, what);
        options.onSaved(`${what} (${listed(files)})`, ref);
      }
      for (const folder of nested) await this.moveAside(folder, `The repository ${folder}`);
      for (const folder of submodules) await this.restoreSubmodule(folder, commit);
      for (const file of await this.unsavedInTheWay(snapshot, commit)) {
        await this.moveAside(file, `${file}, which stood in the way with files that git does not hold`);
      }
      const env = ownIndex(options.rules().folder);
      await repository.git(['read-tree', '-m', '-u', '--no-recurse-submodules', tree, commit], { env });
      const left = changesIn(await takeSnapshot(repository, commit, options.rules()));
      if (left.length > 0) throw new Error(`${listed(left)} keeps changing, or cannot be removed`);
    }).catch((error: unknown) => {
      if (error instanceof Interrupted) throw error;
      throw new UserError(
        `The working tree cannot be put back to ${shortSha(commit)}: ${messageOf(error)}\nClose the program that holds ` +
          'or writes these files, or have git ignore them. Then run the same command again; nothing is lost.',
      );
    });
  }

  /** To put a file back, git destroys an ignored file that has taken its folder's name, or a folder that has its own. */
  private async unsavedInTheWay({ tree, files }: TreeSnapshot, commit: string): Promise<Set<string>> {
    const { root } = this.repository;
    const saved = new Set(files);
    const isFolder = (file: string): boolean | undefined =>
      fs.lstatSync(path.join(root, file), { throwIfNoEntry: false })?.isDirectory();
    const holdsUnsaved = (file: string): boolean =>
      isFolder(file)
        ? fs.readdirSync(path.join(root, file)).some((name) => holdsUnsaved(`${file}/${name}`))
        : !saved.has(file);
    const deleted = ['-r', '-z', '--name-only', '--diff-filter=D'];
    const missing = await this.repository.git(['diff-tree', ...deleted, commit, tree]);
    const places = fields(missing).map((file) => {
      const steps = file.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
      return steps.find((step) => !isFolder(step)) ?? file;
    });
    return new Set(places.filter((place) => isFolder(place) !== undefined && holdsUnsaved(place)));
  }

  private tip(ref: string): Promise<string | null> {
    return this.repository.attempt(['rev-parse', '-q', '--verify', `${ref}^{commit}`]);
  }

  /** Keeps a commit reachable, and returns the name of its ref. */
  async saveRef(commit: string, label: string): Promise<string> {
    const ref = `${this.options.refPrefix()}-${label}-${shortSha(commit)}`;
    // Only this loop writes this ref, so a lock on it was left by a kill.
    fs.rmSync(path.join(this.repository.commonDir, `${ref}.lock`), { force: true });
    await retry(() => this.repository.git(['update-ref', ref, commit]));
    return ref;
  }

  /** A file that was staged and then edited again has a version that only the index holds. */
  private async saveStaged(parent: string): Promise<void> {
    if ((await this.repository.attempt(['diff-index', '--cached', '--quiet', 'HEAD', '--'])) !== null) return;
    const tree = await this.withGitLocks(() => this.repository.attempt(['write-tree']));
    if (tree && !this.savedTrees.has(tree)) await this.save(tree, parent, 'staged', 'What was staged');
  }

  private async moveAside(file: string, what: string): Promise<void> {
    const saved = path.join(this.options.rules().folder, 'saved');
    fs.mkdirSync(saved, { recursive: true });
    const [source, target] = [path.join(this.repository.root, file), fs.mkdtempSync(path.join(saved, 'files-'))];
    // The git folder of a linked working tree may be on another drive, where a rename cannot go.
    await whenUnlocked(source, () =>
      fs.cpSync(source, path.join(target, file), { recursive: true, verbatimSymlinks: true }),
    );
    this.options.onSaved(what, target);
    await whenUnlocked(source, () => fs.rmSync(source, { recursive: true }));
  }

  private async restoreSubmodule(folder: string, commit: string): Promise<void> {
    const git = (...args: string[]): Promise<string> =>
      this.repository.git(['-C', path.join(this.repository.root, folder), ...args], { env: LOOP_IDENTITY });
    const recorded = await this.repository.git(['rev-parse', `${commit}:${folder}`]);
    const edits = (await git('stash', 'create')) || (await git('rev-parse', 'HEAD'));
    const ref = `${this.options.refPrefix()}-submodule-${shortSha(edits)}`;
    await git('update-ref', ref, edits);
    // Without --force, git refuses to write over a file that the submodule does not track.
    await git('checkout', '--quiet', '--force', '--detach');
    await git('checkout', '--quiet', '--no-overwrite-ignore', '--detach', recorded);
    this.options.onSaved(`Changes in the submodule ${folder}`, `its ${ref}`);
  }
}

function heldError(lock: string): UserError {
  return new UserError(
    `${lock} has been held for ${LOCK_WAIT_SECONDS} seconds, so the loop cannot go on. Let the other git finish, ` +
      'or delete that file if none is running. Then run the same command again; nothing is lost.',
  );
}
