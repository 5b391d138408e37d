import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { UserError, codeOf, stopIfInterrupted } from '../shared/errors.js';
import { packageFile } from '../shared/package-root.js';

/** Kept in the repository, so that it needs nothing of the user's settings after the demo either. */
const SETTINGS = {
  'user.name': 'simgate demo',
  'user.email': 'demo@example.invalid',
  'commit.gpgsign': 'false',
  'core.autocrlf': 'false',
  'core.hooksPath': '.git/hooks',
  'core.excludesFile': '.git/info/exclude',
  'core.attributesFile': '.git/info/attributes',
};

const NON_FINITE: unknown[] = ['NaN', 'Infinity', '-Infinity'];

/** A git repository of the examples, cut off from the user's git identity, signing and hooks. */
export class Example {
  private readonly env: NodeJS.ProcessEnv;

  private constructor(
    readonly folder: string,
    temporary: string,
    private readonly signal: AbortSignal,
  ) {
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_(?!EXEC_PATH$)/i.test(name))),
      TMPDIR: temporary,
      TEMP: temporary,
      TMP: temporary,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_GLOBAL: path.join(folder, '.git', 'no-global-config'),
    };
  }

  /** Fills an empty folder, and commits it on `main`. Its checks keep their checkouts in `temporary`. */
  static async create(folder: string, temporary: string, signal: AbortSignal): Promise<Example> {
    const example = new Example(folder, temporary, signal);
    await example.git('init', '--template=', '--initial-branch=main');
    for (const setting of Object.entries(SETTINGS)) await example.git('config', ...setting);
    await example.copyIn('slide', 'Lift the slide to the basket');
    return example;
  }

  /** Commits one of the package's examples on the present branch. */
  async copyIn(name: 'slide' | 'auto', subject: string): Promise<void> {
    const source = packageFile('examples', name);
    const filter = (file: string): boolean => !['build', '.npmignore'].includes(path.relative(source, file));
    fs.cpSync(source, this.folder, { recursive: true, dereference: true, filter });
    // npm leaves every .gitignore out of a package.
    this.write('.gitignore', 'build/\n');
    await this.commit(subject);
  }

  /** Commits a new value for one number of a JSON file. */
  async tune(file: string, name: string, value: number): Promise<void> {
    const numbers = JSON.parse(this.read(file)) as Record<string, number>;
    this.write(file, `${JSON.stringify({ ...numbers, [name]: value }, null, 2)}\n`);
    await this.commit(`${value > numbers[name]! ? 'Raise' : 'Lower'} ${name} from ${numbers[name]} to ${value}`);
  }

  read(file: string): string {
    return fs.readFileSync(path.join(this.folder, file), 'utf8');
  }

  write(file: string, text: string): void {
    fs.writeFileSync(path.join(this.folder, file), text);
  }

  async commit(subject: string): Promise<void> {
    await this.git('add', '--all');
    await this.git('commit', '--message', subject);
  }

  async git(...args: string[]): Promise<void> {
    const run = await execa('git', args, { cwd: this.folder, env: this.env, extendEnv: false, reject: false });
    stopIfInterrupted(this.signal);
    if (!run.failed) return;
    const cause = codeOf(run) === 'ENOENT' ? 'git was not found' : `git ${args[0]} failed: ${run.stderr}`;
    throw new UserError(`The demo could not make its repository: ${cause}. It needs git 2.32 or later on the PATH.`);
  }

  /** Runs a script in the repository with this Node, which its own commands then find as `node`. */
  async node(script: string, args: string[]): Promise<{ passed: boolean; stdout: string }> {
    const { signal } = this;
    // What simgate says after Ctrl-C is about a repository that the user is not in, and that may be about to go.
    function* untilInterrupted(line: unknown): Generator<unknown> {
      if (!signal.aborted) yield line;
    }
    const run = await execa(script, args, {
      node: true,
      nodeOptions: [],
      ipc: false,
      cwd: this.folder,
      env: this.env,
      extendEnv: false,
      stdin: 'ignore',
      stderr: [untilInterrupted, 'inherit'],
      cancelSignal: signal,
      reject: false,
    });
    stopIfInterrupted(signal);
    return { passed: !run.failed, stdout: run.stdout };
  }

  /** Calls simgate as a user would, and gives the document that `--json` prints. */
  async simgate<T>(args: string[]): Promise<T> {
    const { stdout } = await this.node(packageFile('dist', 'cli', 'index.js'), [...args, '--json']);
    if (stdout === '') throw new Error(`simgate ${args[0]} gave no result; its reason is above.`);
    return JSON.parse(stdout, (_key, value: unknown) => (NON_FINITE.includes(value) ? Number(value) : value)) as T;
  }
}
