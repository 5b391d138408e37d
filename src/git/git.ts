import { writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runProgram, type Environment, type ProgramOptions, type ProgramReply } from '../command/processes.js';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';
import { UserError, stopIfInterrupted } from '../shared/errors.js';

/** Git sets these for its hooks. Inherited, they would aim a command in a checkout at the user's index. */
export const GIT_LOCATION_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_PREFIX'];

const QUIET_AND_PREDICTABLE: Environment = {
  ...Object.fromEntries(GIT_LOCATION_VARIABLES.map((name) => [name, undefined])),
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
};

/** For work on an index or a checkout that is not the user's: none of their hooks runs, and no file is overlooked. */
export const PLAIN_SETTINGS = [
  `core.hooksPath=${os.devNull}`,
  'core.fsmonitor=false',
  'core.ignoreStat=false',
  'core.safecrlf=false',
  'core.splitIndex=false',
].flatMap((setting) => ['-c', setting]);

export async function runGit(args: readonly string[], options: ProgramOptions): Promise<ProgramReply> {
  stopIfInterrupted(options.signal);
  const env = { ...QUIET_AND_PREDICTABLE, ...options.env };
  // Without it, Git for Windows fails on a path of more than 260 characters.
  const reply = await runProgram('git', ['-c', 'core.longpaths=true', ...args], { ...options, env });
  stopIfInterrupted(options.signal);
  if (!reply.isMissing) return reply;
  throw new UserError('git was not found. Install it from https://git-scm.com, and see that it is on PATH.');
}

/**
 * Turns git's ownership check off for simgate's own calls. A container job's user does not own the checkout. It takes
 * a global config file, because the git of Ubuntu 22.04 ignores `safe.directory` anywhere else.
 */
export function trustingEnvironment(): Environment {
  const folder = makeTemporaryFolder();
  process.once('exit', () => removeTemporaryFolder(folder));
  const own = process.env.GIT_CONFIG_GLOBAL ?? path.join(os.homedir(), '.gitconfig');
  const file = path.join(folder, 'config');
  writeFileSync(file, `[include]\npath = ${JSON.stringify(own)}\n[safe]\ndirectory = *\n`);
  return { GIT_CONFIG_GLOBAL: file };
}

export interface Credentials {
  serverUrl: string;
  token: string;
}

/** Hands a token to one git call, for one server, without writing it to disk or to a command line. */
export function credentialEnvironment({ serverUrl, token }: Credentials): Environment {
  const key = `http.${new URL(serverUrl).origin}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  const taken = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(taken + 2),
    // The empty value drops a header that the checkout left: GitHub refuses a request with two.
    [`GIT_CONFIG_KEY_${taken}`]: key,
    [`GIT_CONFIG_VALUE_${taken}`]: '',
    [`GIT_CONFIG_KEY_${taken + 1}`]: key,
    [`GIT_CONFIG_VALUE_${taken + 1}`]: header,
  };
}

/** The items of git's `-z` output. */
export function fields(output: string): string[] {
  return output.split('\0').filter((field) => field !== '');
}

export function lines(output: string): string[] {
  return output.split('\n').filter((line) => line !== '');
}
