import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { execa, type Result, type ResultPromise } from 'execa';
import { formatDuration } from '../shared/duration.js';
import { GIT_LOCATION_VARIABLES } from '../git/git.js';
import { messageOf, stopIfInterrupted } from '../shared/errors.js';
import type { CompileError } from '../shared/failure.js';
import { callFor, noteOnExit } from './bash.js';
import { compileErrorIn, gradleTasks, whereItHangs, withoutGeneralAdvice, type GradleTask } from './gradle.js';
import type { Values } from './placeholders.js';
import { endIfOrphaned, endProcessTree, type Environment } from './processes.js';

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

type CommandEnding = Pick<CommandResult, 'ending' | 'timedOut'> & { note?: string | null };

/** The descriptors of its standard output and standard error. */
type OutputFiles = [number, number];

const WINDOWS = process.platform === 'win32';
/** Appending survives a `> /dev/stderr`; but Git for Windows' programs, bash among them, cannot write to such a handle. */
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

/**
 * Runs a user's command in bash, with standard input closed. Its output goes to files: there it can
 * give a runner no commands, and a daemon that inherits them keeps nobody waiting.
 */
export async function runCommand(command: string, options: CommandOptions): Promise<CommandResult> {
  stopIfInterrupted(options.signal);
  const files: OutputFiles = [openNamelessFile(), openNamelessFile()];
  const started = performance.now();
  try {
    const { note, ...ended } = await runToEnd(command, files, options);
    stopIfInterrupted(options.signal);
    const seconds = (performance.now() - started) / 1000;
    const [stdout = '', stderr = ''] = files.map((file) => textOf(file, options.secrets));
    const output = [tailOf(stdout), tailOf(withoutGeneralAdvice(stderr)), note].filter(Boolean).join('\n');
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

async function runToEnd(command: string, files: OutputFiles, options: CommandOptions): Promise<CommandEnding> {
  const { cwd, values = {}, env, secrets = [], endLeftovers } = options;
  const started = new Date();
  let child: ResultPromise;
  try {
    if (!existsSync(cwd)) throw new Error('its folder is missing');
    const call = await callFor(command, values, cwd);
    child = execa(call.program, call.args, {
      cwd,
      env: { ...commandEnvironment(process.env, secrets), PWD: cwd, ...env, ...call.env },
      extendEnv: false,
      // execa hands any file descriptor on, but its types know only the first ten.
      stdio: ['ignore', ...(files as [3, 4])],
      // Its own process group, so that all of it can be ended.
      detached: !WINDOWS,
      cleanup: false,
      reject: false,
    });
  } catch (error) {
    return { ending: `could not start: ${messageOf(error)}`, timedOut: false };
  }
  const { pid } = child;
  const release = pid === undefined ? undefined : endIfOrphaned(pid);
  const exited = child.then((result) => endingOf(command, result));
  const ended = await unlessStopped(exited, files, options);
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

function endingOf(command: string, { exitCode, signal, code, originalMessage }: Result): CommandEnding {
  if (exitCode === 0) return { ending: null, timedOut: false };
  if (exitCode !== undefined)
    return { ending: `exited with code ${exitCode}`, timedOut: false, note: noteOnExit(command, exitCode) };
  if (signal) return { ending: `was ended by ${signal}`, timedOut: false };
  const why = code === 'ENOENT' ? 'bash is not on the PATH. Install it' : originalMessage;
  return { ending: `could not start: ${why}`, timedOut: false };
}

/** How the command ended by itself, or else the first reason to stop it. */
async function unlessStopped(
  exited: Promise<CommandEnding>,
  files: OutputFiles,
  { timeoutSeconds, signal }: CommandOptions,
): Promise<CommandEnding> {
  let stopWatching = (): void => undefined;
  const stopped = new Promise<CommandEnding>((resolve) => {
    const timer = setTimeout(
      () => resolve({ ending: `timed out after ${formatDuration(timeoutSeconds)}`, timedOut: true }),
      Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS),
    );
    const meter = setInterval(() => {
      if (files.some((file) => fstatSync(file).size > MOST_OUTPUT_BYTES))
        resolve({ ending: 'printed more than 1 GiB', timedOut: false });
    }, OUTPUT_CHECK_MS);
    const interrupt = (): void => resolve({ ending: 'was interrupted', timedOut: false });
    if (signal?.aborted) interrupt();
    signal?.addEventListener('abort', interrupt);
    stopWatching = () => {
      clearTimeout(timer);
      clearInterval(meter);
      signal?.removeEventListener('abort', interrupt);
    };
  });
  return Promise.race([exited, stopped]).finally(stopWatching);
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
