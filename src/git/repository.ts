import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Environment, ProgramOptions, ProgramReply } from '../command/processes.js';
import { UserError } from '../shared/errors.js';
import { relativeInside } from '../shared/paths.js';
import { shortSha } from '../shared/words.js';
import { credentialEnvironment, lines, runGit, trustingEnvironment, type Credentials } from './git.js';
import { spelledAsOnDisk } from './paths.js';
import { parseTree, type TreeEntry } from './tree.js';

export interface RepositoryOptions {
  /** Work in it even if another user owns it, as in a container job. */
  trusted?: boolean;
  /** For fetching where the checkout kept no credentials of its own. */
  credentials?: Credentials;
  signal?: AbortSignal;
}

const FULL_SHA = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const MOST_REMEMBERED_TREES = 8;
const DEEPEN_STEPS = ['--deepen=8', '--deepen=64', '--deepen=512', '--unshallow'];

/** A git working tree. What a shallow clone lacks is fetched when needed, and no fetch moves a ref. */
export class Repository {
  /** Full hashes that git has been seen to have. */
  private readonly commits = new Set<string>();
  private readonly trees = new Map<string, TreeEntry[]>();
  private readonly mergeBases = new Map<string, string>();

  private constructor(
    readonly root: string,
    readonly gitDir: string,
    /** The git folder that all the repository's working trees share. */
    readonly commonDir: string,
    private readonly options: RepositoryOptions,
    private readonly env: Environment,
  ) {}

  static async open(folder: string, options: RepositoryOptions = {}, env: Environment = {}): Promise<Repository> {
    if (!existsSync(folder)) throw new UserError(`The folder ${folder} does not exist. Check the path.`);
    const args = ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
    const { ok, stdout, stderr } = await runGit(args, { cwd: folder, env, signal: options.signal });
    if (ok) {
      const real = realpathSync.native(folder);
      const [root = '', gitDir = '', common = ''] = lines(stdout).map((line) => path.resolve(real, line));
      return new Repository(realpathSync.native(root), gitDir, common, options, env);
    }
    if (options.trusted && stderr.includes('safe.directory')) {
      return Repository.open(folder, { ...options, trusted: false }, trustingEnvironment());
    }
    if (!stderr.includes('not a git repository')) throw new UserError(`git cannot open ${folder}:\n${stderr}`);
    throw new UserError(
      `${folder} is not in a git repository. Run simgate in your robot's repository; in a workflow, after actions/checkout.`,
    );
  }

  /** For the commands that work without git too. */
  static openIfAny(folder: string): Promise<Repository | null> {
    return Repository.open(folder).catch((error: unknown) => {
      if (error instanceof UserError) return null;
      throw error;
    });
  }

  /** Another working tree, opened with the same settings. */
  at(folder: string): Promise<Repository> {
    return Repository.open(folder, this.options, this.env);
  }

  /** A working tree that shares this one's commits, refs and settings. */
  linked(root: string, gitDir: string): Repository {
    return new Repository(root, gitDir, this.commonDir, this.options, this.env);
  }

  /** The user's copy of a submodule; null if they have not checked it out. */
  async submodule(file: string): Promise<Repository | null> {
    const folder = path.join(this.root, file);
    return existsSync(path.join(folder, '.git')) ? this.at(folder) : null;
  }

  /** Git's output less its last line break. */
  async git(args: readonly string[], options: ProgramOptions = {}): Promise<string> {
    const { ok, stdout, stderr } = await this.run(args, options);
    if (ok) return stdout.replace(/\n$/, '');
    const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
    throw new UserError(`git ${command} failed in ${this.root}:\n${stderr}`);
  }

  /** As `git`, but null if it fails. */
  async attempt(args: readonly string[], options: ProgramOptions = {}): Promise<string | null> {
    const { ok, stdout } = await this.run(args, options);
    return ok ? stdout.replace(/\n$/, '') : null;
  }

  /** A call that may reach the remote: with the checkout's own credentials, and then with ours. */
  async online(args: readonly string[], env: Environment = {}, input?: string): Promise<ProgramReply> {
    const reply = await this.run(args, { env, input });
    const { credentials } = this.options;
    if (reply.ok || !credentials?.token) return reply;
    return this.run(args, { env: { ...env, ...credentialEnvironment(credentials) }, input });
  }

  /** The full hash of a branch, a tag or a commit. */
  async resolve(ref: string): Promise<string> {
    const sha =
      (await this.commitOf(ref)) ??
      (await this.commitOf(`${await this.remote()}/${ref}`)) ??
      (FULL_SHA.test(ref) && (await this.ensureCommit(ref)) ? ref : null) ??
      (this.shallowEdge().length > 0 ? await this.fetchRef(ref.replace(/^origin\//, '')) : null);
    if (sha !== null) return sha;
    throw new UserError(
      ref === 'HEAD'
        ? 'This repository has no commit yet. Commit the project first.'
        : `git knows no branch, tag or commit "${ref}" here. \`git branch -a\` lists the branches, and \`git fetch\` brings new ones.`,
    );
  }

  /** Whether the commit is here, after fetching it if it was not. */
  async ensureCommit(sha: string): Promise<boolean> {
    if ((await this.commitOf(sha)) !== null) return true;
    // A depth would turn a whole clone into a shallow one.
    await this.fetch(this.shallowEdge().length > 0 ? ['--depth=1'] : [], [sha]);
    return (await this.commitOf(sha)) !== null;
  }

  /** The commit that a branch or ref of the remote is at, fetched; null if it cannot be had. */
  async fetchRef(ref: string): Promise<string | null> {
    const names = [ref, `refs/heads/${ref}`, `refs/tags/${ref}`];
    const { stdout } = await this.online(['ls-remote', '--', await this.remote(), ...names]);
    const listed = lines(stdout).map((line) => line.split('\t'));
    const sha = listed.find(([, name = '']) => names.includes(name))?.[0];
    return sha !== undefined && (await this.ensureCommit(sha)) ? this.commitOf(sha) : null;
  }

  /** Read from the commit itself, since `HEAD^` does not resolve in a depth-1 checkout. */
  async parents(sha: string): Promise<string[]> {
    const [header = ''] = (await this.git(['cat-file', 'commit', sha])).split('\n\n');
    return lines(header).flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
  }

  async mergeBase(a: string, b: string): Promise<string> {
    const sha = await this.findMergeBase(a, b);
    if (sha !== null) return sha;
    const fix =
      this.shallowEdge().length > 0
        ? 'This clone is shallow, and its history could not be fetched. Run `git fetch --unshallow`; in a workflow, check out with `fetch-depth: 0`.'
        : 'Name a base that the change started from.';
    throw new UserError(`${shortSha(a)} and ${shortSha(b)} have no commit in common. ${fix}`);
  }

  /** Deepens a shallow clone until the history between the two commits and their merge base is whole. */
  async findMergeBase(a: string, b: string): Promise<string | null> {
    if (a === b) return a;
    const found = this.mergeBases.get(`${a} ${b}`) ?? (await this.searchMergeBase(a, b));
    if (found !== null) this.mergeBases.set(`${a} ${b}`, found).set(`${found} ${b}`, found);
    return found;
  }

  private async searchMergeBase(a: string, b: string): Promise<string | null> {
    for (let step = 0; ; step++) {
      const found = await this.attempt(['merge-base', a, b]);
      const edge = this.shallowEdge();
      if (edge.length === 0) return found;
      const between = lines(await this.git(['rev-list', a, b, ...(found === null ? [] : [`^${found}`]), '--']));
      const cutOff = between.filter((sha) => edge.includes(sha));
      const deepen = DEEPEN_STEPS[step];
      if (cutOff.length === 0 || deepen === undefined || !(await this.fetch([deepen], cutOff))) return found;
    }
  }

  /** Its commit. The remote's copy comes first: a local branch may be stale, or ahead of what a pull request would meet. */
  async defaultBranch(): Promise<string> {
    const { remote, defaultName } = await this.settings();
    const usual = ['main', 'master', ...(defaultName ? [defaultName] : [])];
    const refs = [`refs/remotes/${remote}/HEAD`, ...usual.map((name) => `${remote}/${name}`), ...usual];
    const input = refs.map((ref) => `${ref}^{commit}\n`).join('');
    const answers = lines(await this.git(['cat-file', '--batch-check=%(objectname)'], { input }));
    const found = answers.find((answer) => FULL_SHA.test(answer));
    if (found !== undefined) {
      this.commits.add(found);
      return found;
    }
    if (this.shallowEdge().length > 0) {
      const sha = await this.fetchRef('HEAD');
      if (sha !== null) return sha;
    }
    throw new UserError('The default branch is not known: there is no main or master. Name the base with --base REF.');
  }

  /** A commit's files. A submodule stands as one entry. */
  async tree(sha: string): Promise<TreeEntry[]> {
    const entries = this.trees.get(sha) ?? parseTree(await this.git(['ls-tree', '-r', '-z', sha]));
    if (this.trees.size > MOST_REMEMBERED_TREES) this.trees.clear();
    if (FULL_SHA.test(sha)) this.trees.set(sha, entries);
    return entries;
  }

  /** Null only if the commit has no such file. A file that cannot be read must not pass for one that is not there. */
  async readFile(sha: string, file: string): Promise<string | null> {
    const entry = (await this.tree(sha)).find((it) => it.path === file);
    if (!entry || entry.kind === 'submodule') return null;
    const blob = entry.kind === 'link' ? ((await this.blobBehindLink(sha, file)) ?? entry.id) : entry.id;
    const { ok, stdout, stderr } = await this.online(['cat-file', 'blob', blob]);
    if (!ok) throw new UserError(`git cannot read ${file} at ${shortSha(sha)}:\n${stderr}`);
    return stdout;
  }

  /** A file's path as git spells it: from the root, with forward slashes, and in the letter case that is on disk. */
  pathOf(file: string): string {
    const relative = relativeInside(this.root, spelledAsOnDisk(path.resolve(file)));
    if (relative !== null) return relative;
    throw new UserError(`${file} is outside the repository at ${this.root}. Name a file inside it.`);
  }

  private run(args: readonly string[], { env, ...options }: ProgramOptions = {}): Promise<ProgramReply> {
    return runGit(args, { cwd: this.root, signal: this.options.signal, ...options, env: { ...this.env, ...env } });
  }

  private async blobBehindLink(sha: string, file: string): Promise<string | undefined> {
    const args = ['cat-file', '--batch-check=%(objecttype) %(objectname)', '--follow-symlinks'];
    return /^blob (\w+)$/.exec(await this.git(args, { input: `${sha}:${file}\n` }))?.[1];
  }

  private async commitOf(ref: string): Promise<string | null> {
    if (this.commits.has(ref)) return ref;
    const sha = await this.attempt(['rev-parse', '--quiet', '--verify', '--end-of-options', `${ref}^{commit}`]);
    if (sha !== null) this.commits.add(sha);
    return sha;
  }

  private async remote(): Promise<string> {
    return (await this.settings()).remote;
  }

  private async settings(): Promise<{ remote: string; defaultName: string | undefined }> {
    const text = (await this.attempt(['config', '--get-regexp', '^remote[.].*[.]url$|^init[.]defaultbranch$'])) ?? '';
    const remotes = Array.from(text.matchAll(/^remote\.(\S+)\.url /gm), ([, name]) => name).sort();
    return {
      remote: remotes.includes('origin') ? 'origin' : (remotes[0] ?? 'origin'),
      defaultName: [...text.matchAll(/^init\.defaultbranch (.+)/gm)].at(-1)?.[1],
    };
  }

  private async fetch(options: string[], commits: string[]): Promise<boolean> {
    const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
    return (await this.online(['fetch', ...quiet, ...options, '--', await this.remote(), ...commits])).ok;
  }

  /** The commits whose parents a shallow clone lacks. */
  private shallowEdge(): string[] {
    const file = path.join(this.commonDir, 'shallow');
    return existsSync(file) ? lines(readFileSync(file, 'utf8')) : [];
  }
}
