// A command means what it means under a workflow's `shell: bash`, on every system.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Values } from './placeholders.js';
import { runProgram, type Environment } from './processes.js';
import { plainWordsOf, scriptOf } from './script.js';

export interface ProgramCall {
  program: string;
  args: string[];
  env: Environment;
}

/** Those that GitHub gives it. */
const BASH_OPTIONS = ['--noprofile', '--norc', '-eo', 'pipefail'];
/** What bash exits with if a program cannot be started, or is not found; and if a pipe's reader ended first. */
const CANNOT_START = [126, 127];
const BROKEN_PIPE = 141;

/** The program that runs a command. Throws if there is none, or if the command is not valid. */
export async function callFor(
  command: string,
  values: Values,
  cwd: string,
  platform = process.platform,
): Promise<ProgramCall> {
  const { text, env } = scriptOf(command, values);
  if (platform !== 'win32') return { program: 'bash', args: [...BASH_OPTIONS, '-c', text], env };

  // Windows loses track of what a bash script starts, so a timeout ends Gradle most surely if no bash is in between.
  const [program = '', ...args] = plainWordsOf(command, values) ?? [];
  const wrapper = path.resolve(cwd, `${program}.bat`);
  if (program.endsWith('/gradlew') && existsSync(wrapper)) return { program: wrapper, args, env: {} };

  // Git's bash reads backslashes on its command line in its own way, and takes a value such as "/a" for a path.
  const asText = Object.values(env).some((value) => value.startsWith('/')) ? { MSYS2_ARG_CONV_EXCL: '*' } : {};
  return {
    program: await (gitsBash ??= findGitsBash()),
    args: [...BASH_OPTIONS, '-c', 'eval "$SIMGATE_SCRIPT"'],
    env: { ...env, ...asText, SIMGATE_SCRIPT: text },
  };
}

let gitsBash: Promise<string> | undefined;

/** The `bash` on a Windows PATH is often that of the Linux subsystem, which has neither the user's Java nor paths. */
async function findGitsBash(): Promise<string> {
  const { stdout } = await runProgram('git', ['--exec-path']);
  const bash = path.join(stdout.trim(), '..', '..', '..', 'bin', 'bash.exe');
  if (path.isAbsolute(bash) && existsSync(bash)) return bash;
  throw new Error('it needs the bash that comes with Git for Windows. Install that from https://git-scm.com');
}

/** What an exit code may mean, where the output does not say it. */
export function noteOnExit(command: string, code: number): string | undefined {
  if (code === BROKEN_PIPE && command.includes('|'))
    return 'Every part of a pipe must pass, and one such as head or grep -q cuts off the part before it. Write to a file first.';
  if (!CANNOT_START.includes(code)) return undefined;
  if (/(^|\s)(\.\\gradlew|gradlew|\S*gradlew\.bat)(\s|$)/.test(command))
    return 'Commands run in bash on every system. Write ./gradlew, which works on Windows too.';
  const script = /[^\s"']+\.(bat|cmd|ps1)\b/i.exec(command)?.[0];
  if (script && process.platform !== 'win32')
    return `${script} runs only on Windows. Use ./gradlew, a .sh script or a program that every system has.`;
  return /[\w.]\\\w/.test(command) ? 'Commands run in bash on every system, so write paths with /.' : undefined;
}
