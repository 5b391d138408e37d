import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { formatDuration } from '../shared/duration.js';
import type { CompileError } from '../gate/evidence.js';
import { GIT_LOCATION_VARIABLES } from '../git/git.js';
import { messageOf, stopIfInterrupted } from '../shared/errors.js';
import { forCmd, needsSh } from './cmd.js';
import { compileErrorIn, gradleTasks, whereItHangs, type GradleTask } from './gradle.js';
import type { Values } from './placeholders.js';
import { endIfOrphaned, endProcessTree, type Environment } from './processes.js';
import { forSh, pipesOf } from './sh.js';

export interface CommandOptions {
  cwd: string;
  timeoutSeconds: number;
  /** For the command's `{name}` placeholders. Each reaches the program as text, whatever it holds. */
  values?: Values;
  env?: Environment;
  secrets?: readonly string[];
  signal?: AbortSignal;
  /** Also end what it leaves running in the background. By default that may stay, as a Gradle daemon does. */
  endLeftovers?: boolean;
}

export interface CommandResult {
  /** Null if it exited with 0; else such as "exited with code 1". */
  ending: string | null;
  timedOut: boolean;
  /** The end of its standard output, then the end of its standard error, then what is known of why it failed. */
  output: string;
  stdout: string;
  tasks: GradleTask[];
  compileError: CompileError | null;
  seconds: number;
}

type Ending = Pick<CommandResult, 'ending' | 'timedOut'> & { note?: string | null };

const WINDOWS = process.platform === 'win32';
/** Appending survives a `> /dev/stderr`; but Git for Windows' programs, sh among them, cannot write to such a handle. */
const OUTPUT_FLAGS = WINDOWS ? 'wx+' : 'ax+';
/** How much of each end of the output is searched for what a build tool said. */
const SEARCHED_BYTES = 2 ** 20;
const TAIL_CHARACTERS = 4000;
const TAIL_LINES = 30;
/** A robot that prints in an endless loop would fill the disk long before its timeout. */
const MOST_OUTPUT_BYTES = 2 ** 30;
const OUTPUT_CHECK_MS = 250;
/** A longer delay makes setTimeout fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** What sh exits with if a program cannot be started, or is not found. */
const CANNOT_START = [126, 127];

/**
 * Runs a user's command in the platform's shell, with standard input closed. Its output goes to files: there it can
 * give a runner no commands, and a daemon that inherits them keeps nobody waiting.
 */
export async function runCommand(command: string, options: CommandOptions): Promise<CommandResult> {
  stopIfInterrupted(options.signal);
  const files = [openNamelessFile(), openNamelessFile()];
  const started = performance.now();
  try {
    const { note, ...ended } = await runToEnd(command, files, options);
    stopIfInterrupted(options.signal);
    const seconds = (performance.now() - started) / 1000;
    const [stdout = '', stderr = ''] = files.map((file) => textOf(file, options.secrets));
    const output = [tailOf(stdout), tailOf(stderr), note].filter(Boolean).join('\n');
    const all = `${stdout}\n${stderr}`;
    const compileError = ended.ending === null || ended.timedOut ? null : compileErrorIn(all, options.cwd);
    return { ...ended, output, stdout: tailOf(stdout), tasks: gradleTasks(all), compileError, seconds };
  } finally {
    files.forEach((file) => closeSync(file));
  }
}

/** The system removes it once nothing has it open, however simgate ends. */
function openNamelessFile(): number {
  const name = path.join(os.tmpdir(), `simgate-${randomUUID()}`);
  const file = openSync(name, OUTPUT_FLAGS, 0o600);
  unlinkSync(name);
  return file;
}

async function runToEnd(command: string, files: number[], options: CommandOptions): Promise<Ending> {
  const { cwd, timeoutSeconds, secrets, signal, endLeftovers } = options;
  const started = new Date();
  let child: ChildProcess;
  try {
    child = start(command, files, options);
  } catch (error) {
    return { ending: `could not start: ${messageOf(error)}`, timedOut: false };
  }
  const { pid } = child;
  const release = pid === undefined ? undefined : endIfOrphaned(pid);
  let stopWaiting = (): void => undefined;
  const ended = await new Promise<Ending>((resolve) => {
    const end = (ending: string | null, timedOut = false, note?: string): void => resolve({ ending, timedOut, note });
    const timer = setTimeout(
      () => end(`timed out after ${formatDuration(timeoutSeconds)}`, true),
      Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS),
    );
    const meter = setInterval(() => {
      if (files.some((file) => fstatSync(file).size > MOST_OUTPUT_BYTES)) end('printed more than 1 GiB');
    }, OUTPUT_CHECK_MS);
    const interrupt = (): void => end('was interrupted');
    signal?.addEventListener('abort', interrupt);
    stopWaiting = () => {
      clearTimeout(timer);
      clearInterval(meter);
      signal?.removeEventListener('abort', interrupt);
    };
    child.on('error', (error) => end(`could not start: ${error.message}`));
    child.on('exit', (code, name) => {
      if (code === null) end(`was ended by ${name}`);
      else end(code === 0 ? null : `exited with code ${code}`, false, portabilityNote(command, code));
    });
  });
  stopWaiting();
  if (ended.timedOut) ended.note = await whereItHangs(files.map((file) => textOf(file, secrets)).join('\n'), cwd);
  if (pid !== undefined && (endLeftovers || (child.exitCode ?? child.signalCode) === null)) {
    await endProcessTree(pid, started);
    // Should all else have failed, the shell is ended, and nothing waits for it.
    child.kill('SIGKILL');
    child.unref();
  }
  release?.();
  return ended;
}

function start(
  command: string,
  files: number[],
  { cwd, values = {}, env, secrets = [] }: CommandOptions,
): ChildProcess {
  if (!existsSync(cwd)) throw new Error('its folder is missing');
  const shell = shellFor(command, values);
  return spawn(shell.program, shell.args, {
    cwd,
    env: { ...commandEnvironment(process.env, secrets), PWD: cwd, ...env, ...shell.env },
    stdio: ['ignore', ...files],
    // Its own process group, so that all of it can be ended.
    detached: !WINDOWS,
    windowsHide: true,
    windowsVerbatimArguments: shell.verbatim,
  });
}

function shellFor(
  command: string,
  values: Values,
): { program: string; args: string[]; env: Environment; verbatim?: true } {
  if (WINDOWS && !needsSh(command)) {
    const line = forCmd(command, values);
    if (/[\r\n]/.test(line)) throw new Error('cmd.exe cannot pass on a value with a line break');
    const args = ['/d', '/v:off', '/s', '/c', `"${line}"`];
    return { program: process.env.ComSpec ?? 'cmd.exe', args, env: {}, verbatim: true };
  }
  const { script, env } = forSh(command, values);
  const pipefail = pipesOf(command) === 'all-count' ? ['-o', 'pipefail'] : [];
  if (!WINDOWS) {
    // Debian's sh has no pipefail. Its bash has, and is told to read the command as sh does.
    return pipefail.length > 0 && existsSync('/bin/bash')
      ? { program: '/bin/bash', args: ['--posix', '+B', '-O', 'xpg_echo', ...pipefail, '-c', script], env }
      : { program: '/bin/sh', args: [...pipefail, '-c', script], env };
  }
  // Git's sh reads backslashes on its command line in its own way, and takes a value such as "/a" for a path.
  const asText = Object.values(env).some((value) => value.startsWith('/')) ? { MSYS2_ARG_CONV_EXCL: '*' } : {};
  const args = [...pipefail, '-c', 'eval "$SIMGATE_SCRIPT"'];
  return { program: (gitsSh ??= findGitsSh()), args, env: { ...env, ...asText, SIMGATE_SCRIPT: script } };
}

let gitsSh: string | undefined;

function findGitsSh(): string {
  const { stdout } = spawnSync('git', ['--exec-path'], { encoding: 'utf8', windowsHide: true });
  const sh = path.join(stdout?.trim() ?? '', '..', '..', '..', 'bin', 'sh.exe');
  if (path.isAbsolute(sh) && existsSync(sh)) return sh;
  throw new Error('it is written for sh, which comes with Git for Windows. Install that from https://git-scm.com');
}

function portabilityNote(command: string, code: number): string | undefined {
  const script = /[^\s"']+\.(bat|cmd|ps1)\b/i.exec(command.replaceAll('gradlew.bat', ''))?.[0];
  return !WINDOWS && script && CANNOT_START.includes(code)
    ? `${script} runs only on Windows. Use ./gradlew, a .sh script or a program that every system has.`
    : undefined;
}

/** The Action's inputs and state, the job's tokens, and the files through which a step steers the runner. */
const WITHHELD =
  /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN|RESULTS|CACHE)_|(GITHUB|GH)_(ENTERPRISE_)?TOKEN$|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)$)/i;

/** A shorter value could stand in a variable such as PATH by chance. */
const SHORTEST_SECRET = 8;

/** What a setup, scenario or fact command inherits. This prevents accidents; it is no sandbox. */
export function commandEnvironment(inherited: Environment, secrets: readonly string[]): Environment {
  const tokens = Object.entries(inherited).filter(([name]) => WITHHELD.test(name) && /TOKEN$/i.test(name));
  const values = [...secrets, ...tokens.map(([, value = '']) => value)].filter((it) => it.length >= SHORTEST_SECRET);
  const isWithheld = (name: string, value = ''): boolean =>
    WITHHELD.test(name) || GIT_LOCATION_VARIABLES.includes(name) || values.some((secret) => value.includes(secret));
  return Object.fromEntries(Object.entries(inherited).filter(([name, value]) => !isWithheld(name, value)));
}

/** All of the output; of a long one, its two ends. */
function textOf(file: number, secrets: readonly string[] = []): string {
  const { size } = fstatSync(file);
  const bytes = Buffer.alloc(Math.min(size, 2 * SEARCHED_BYTES));
  const half = Math.floor(bytes.length / 2);
  readSync(file, bytes, 0, half, 0);
  readSync(file, bytes, half, bytes.length - half, size - bytes.length + half);
  const text = secrets.filter(Boolean).reduce((shown, secret) => shown.replaceAll(secret, '***'), bytes.toString());
  return stripVTControlCharacters(text).replace(/\r+\n?/g, '\n');
}

function tailOf(text: string): string {
  return text.trimEnd().slice(-TAIL_CHARACTERS).split('\n').slice(-TAIL_LINES).join('\n');
}
