import { spawn } from 'node:child_process';
import { closeSync, existsSync, fstatSync, mkdtempSync, openSync, readSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { formatDuration } from '../config/duration.js';
import { GIT_LOCATION_VARIABLES, type Environment } from '../git/git.js';
import { stopIfInterrupted } from '../shared/interrupt.js';
import { endIfOrphaned, endProcessTree } from './processes.js';
import { forSh, forWindows } from './shell.js';

export interface CommandOptions {
  cwd: string;
  timeoutSeconds: number;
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
  /** The end of its standard output, then the end of its standard error. */
  output: string;
  stdout: string;
  seconds: number;
}

type Ending = Pick<CommandResult, 'ending' | 'timedOut'>;

const WINDOWS = process.platform === 'win32';
/** Appending survives a `> /dev/stderr`; but Git for Windows' programs, sh among them, cannot write to such a handle. */
const OUTPUT_FLAGS = WINDOWS ? 'w+' : 'a+';
const TAIL_BYTES = 4000;
const TAIL_LINES = 30;
/** A robot that prints in an endless loop would fill the disk long before its timeout. */
const MOST_OUTPUT_BYTES = 2 ** 30;
const OUTPUT_CHECK_MS = 250;
/** A longer delay makes setTimeout fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs a user's command in the platform's shell, with standard input closed. Its output goes to files: there it can
 * give a runner no commands, and a daemon that inherits them keeps nobody waiting.
 */
export async function runCommand(command: string, options: CommandOptions): Promise<CommandResult> {
  stopIfInterrupted(options.signal);
  const folder = mkdtempSync(path.join(os.tmpdir(), 'simgate-output-'));
  const files = ['stdout', 'stderr'].map((name) => openSync(path.join(folder, name), OUTPUT_FLAGS));
  const started = performance.now();
  try {
    const ended = await runToEnd(command, files, options);
    stopIfInterrupted(options.signal);
    const [stdout = '', stderr = ''] = files.map((file) => tailOf(file, options.secrets ?? []));
    const output = [stdout, stderr].filter(Boolean).join('\n');
    return { ...ended, output, stdout, seconds: (performance.now() - started) / 1000 };
  } finally {
    files.forEach((file) => closeSync(file));
    // On Windows a daemon may still hold the files.
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}

function runToEnd(
  command: string,
  files: number[],
  { cwd, timeoutSeconds, env, secrets = [], signal, endLeftovers }: CommandOptions,
): Promise<Ending> {
  if (!existsSync(cwd)) return Promise.resolve({ ending: 'could not start: its folder is missing', timedOut: false });
  const child = spawn(WINDOWS ? forWindows(command) : forSh(command), {
    cwd,
    shell: true,
    env: { ...commandEnvironment(process.env, secrets), PWD: cwd, ...env },
    stdio: ['ignore', ...files],
    // Its own process group, so that all of it can be ended.
    detached: !WINDOWS,
    windowsHide: true,
  });
  const { pid } = child;
  const release = pid === undefined ? undefined : endIfOrphaned(pid);
  let cutShort: Ending | undefined;
  let killing: Promise<void> | undefined;
  const end = (): void => void (pid !== undefined && (killing ??= endProcessTree(pid)));
  const cut = (ending: string, timedOut: boolean): void => {
    cutShort ??= { ending, timedOut };
    end();
  };
  const timer = setTimeout(
    () => cut(`timed out after ${formatDuration(timeoutSeconds)}`, true),
    Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS),
  );
  const meter = setInterval(() => {
    if (files.some((file) => fstatSync(file).size > MOST_OUTPUT_BYTES)) cut('printed more than 1 GiB', false);
  }, OUTPUT_CHECK_MS);
  signal?.addEventListener('abort', end);
  return new Promise((resolve) => {
    const finish = (ending: string | null): void => {
      if (endLeftovers) end();
      clearTimeout(timer);
      clearInterval(meter);
      signal?.removeEventListener('abort', end);
      const result = cutShort ?? { ending, timedOut: false };
      resolve(
        Promise.resolve(killing)
          .then(release)
          .then(() => result),
      );
    };
    child.on('error', (error) => finish(`could not start: ${error.message}`));
    child.on('exit', (code, name) =>
      finish(code === 0 ? null : name ? `was ended by ${name}` : `exited with code ${code}`),
    );
  });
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

function tailOf(file: number, secrets: readonly string[]): string {
  const { size } = fstatSync(file);
  const bytes = Buffer.alloc(Math.min(size, TAIL_BYTES));
  readSync(file, bytes, 0, bytes.length, size - bytes.length);
  const text = secrets.filter(Boolean).reduce((shown, secret) => shown.replaceAll(secret, '***'), bytes.toString());
  return stripVTControlCharacters(text)
    .trimEnd()
    .split(/\r*\n|\r/)
    .slice(-TAIL_LINES)
    .join('\n');
}
