import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Repository } from '../git/repository.js';
import { UserError } from '../shared/errors.js';
import { listed, shortSha } from '../shared/words.js';
import { ownIndex, takeSnapshot, type Snapshot, type SnapshotRules } from './snapshot.js';

/** The loop and its proposer run git under this name, so that the reflog tells their moves from a person's. */
export const LOOP_COMMITTER = { GIT_COMMITTER_NAME: 'simgate loop', GIT_COMMITTER_EMAIL: 'loop@simgate.invalid' };
const LOOP_IDENTITY = {
  ...LOOP_COMMITTER,
  GIT_AUTHOR_NAME: LOOP_COMMITTER.GIT_COMMITTER_NAME,
  GIT_AUTHOR_EMAIL: LOOP_COMMITTER.GIT_COMMITTER_EMAIL,
};
/** An editor's git holds a lock for moments. One that is this old was left by a process that was killed. */
const STALE_LOCK_MS = 3000;
/** Restoring a .gitignore can bring more files to light, and they may hold another .gitignore. */
const RESTORE_PASSES = 5;

export interface WorkingTreeOptions {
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

  snapshot(commit: string): Promise<Snapshot> {
    return takeSnapshot(this.repository, commit, this.options.rules());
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

  /** Puts HEAD, the branch and the index at `commit`, whatever was committed, staged or checked out. Files stay. */
  async moveBranch(commit: string, from = commit): Promise<void> {
    const { branch, onSaved } = this.options;
    await this.clearStaleLocks();
    for (const tip of new Set([await this.tip(branch), await this.tip('HEAD')])) {
      if (tip && tip !== from) onSaved('Commits that the loop did not make', await this.saveRef(tip, 'commits'));
    }
    await this.saveStaged(from);

    const git = (...args: string[]): Promise<string> => this.repository.git(args, { env: LOOP_COMMITTER });
    const reason = ['-m', 'simgate loop: the best so far'];
    const isLeft = (name: string): boolean => fs.existsSync(path.join(this.repository.gitDir, name));
    if (isLeft('rebase-merge') || isLeft('rebase-apply')) await this.repository.attempt(['rebase', '--quit']);
    await git('update-ref', '--no-deref', '--create-reflog', ...reason, branch, commit);
    if ((await currentBranch(this.repository)) !== branch) await git('symbolic-ref', ...reason, 'HEAD', branch);
    await git('reset', '--quiet', '--mixed');
  }

  /** Makes the files exactly `commit`. Only those that differ are touched, and never the loop's own or ignored ones. */
  async restore(commit: string, label: string, what: string): Promise<Snapshot> {
    for (let pass = 1; ; pass++) {
      const snapshot = await this.snapshot(commit);
      const { tree, files, nested, submodules } = snapshot;
      const all = [...files, ...nested, ...submodules];
      if (all.length === 0) return snapshot;
      if (pass > RESTORE_PASSES) {
        throw new UserError(
          `These files keep changing: ${listed(all)}. End what writes them, or have git ignore them.`,
        );
      }
      if (files.length > 0 && !this.savedTrees.has(tree)) {
        const { ref } = await this.save(tree, commit, label, what);
        this.options.onSaved(`${what} (${listed(files)})`, ref);
      }
      for (const folder of nested) this.moveAside(folder);
      for (const folder of submodules) await this.restoreSubmodule(folder, commit);
      const env = ownIndex(this.options.rules().folder);
      await this.repository.git(['read-tree', '-m', '-u', '--no-recurse-submodules', tree, commit], { env });
    }
  }

  private tip(ref: string): Promise<string | null> {
    return this.repository.attempt(['rev-parse', '-q', '--verify', `${ref}^{commit}`]);
  }

  private async saveRef(commit: string, label: string): Promise<string> {
    const ref = `${this.options.refPrefix()}-${label}-${shortSha(commit)}`;
    await this.clearStaleLocks([path.join(this.repository.commonDir, ref)]);
    await this.repository.git(['update-ref', ref, commit]);
    return ref;
  }

  /** A file that was staged and then edited again has a version that only the index holds. */
  private async saveStaged(parent: string): Promise<void> {
    if ((await this.repository.attempt(['diff-index', '--cached', '--quiet', 'HEAD', '--'])) !== null) return;
    const tree = await this.repository.attempt(['write-tree']);
    if (tree && !this.savedTrees.has(tree)) await this.save(tree, parent, 'staged', 'What was staged');
  }

  private moveAside(nested: string): void {
    const saved = path.join(this.options.rules().folder, 'saved');
    fs.mkdirSync(saved, { recursive: true });
    const [source, target] = [this.repository.root, fs.mkdtempSync(path.join(saved, 'repository-'))];
    // The git folder of a linked working tree may be on another drive, where a rename cannot go.
    fs.cpSync(path.join(source, nested), path.join(target, nested), { recursive: true, verbatimSymlinks: true });
    fs.rmSync(path.join(source, nested), { recursive: true, maxRetries: 5 });
    this.options.onSaved(`The repository ${nested}`, target);
  }

  private async restoreSubmodule(folder: string, commit: string): Promise<void> {
    const git = (...args: string[]): Promise<string> =>
      this.repository.git(['-C', path.join(this.repository.root, folder), ...args], { env: LOOP_IDENTITY });
    const recorded = await this.repository.git(['rev-parse', `${commit}:${folder}`]);
    const edits = (await git('stash', 'create')) || (await git('rev-parse', 'HEAD'));
    const ref = `${this.options.refPrefix()}-submodule-${shortSha(edits)}`;
    await git('update-ref', ref, edits);
    await git('checkout', '--quiet', '--force', '--detach', recorded);
    this.options.onSaved(`Changes in the submodule ${folder}`, `its ${ref}`);
  }

  private async clearStaleLocks(files = this.lockedFiles()): Promise<void> {
    for (const lock of files.map((file) => `${file}.lock`)) {
      const written = (): number | undefined => fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
      const seen = written();
      if (seen === undefined) continue;
      await sleep(Math.max(0, Math.min(STALE_LOCK_MS, seen + STALE_LOCK_MS - Date.now())));
      if (written() === seen) fs.rmSync(lock, { force: true });
    }
  }

  private lockedFiles(): string[] {
    const { gitDir, commonDir } = this.repository;
    const own = ['index', 'HEAD', 'ORIG_HEAD'].map((name) => path.join(gitDir, name));
    return [...own, path.join(commonDir, this.options.branch)];
  }
}
