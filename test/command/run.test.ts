import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { commandEnvironment, runCommand } from '../../src/command/run.js';
import { isRunning } from '../../src/command/processes.js';
import { printable } from '../../src/shared/words.js';
import { folder } from '../support/product.js';
import { Repo, SIM, config } from '../support/robot.js';

const posix = process.platform === 'win32' ? test.skip : test;

function script(source: string, options = {}) {
  const cwd = folder();
  fs.writeFileSync(path.join(cwd, 'it.cjs'), source);
  return runCommand('node it.cjs', { cwd, timeoutSeconds: 60, ...options });
}

async function until(condition: () => boolean) {
  while (!condition()) await sleep(20);
}

/** A killed process that nobody has reaped is still listed. */
const hasEnded = (pid: number) =>
  !isRunning(pid) || (process.platform === 'linux' && /\) Z/.test(readIfThere(`/proc/${pid}/stat`)));
const readIfThere = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');

const DAEMON = `const daemon = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300000)'], { detached: true, stdio: 'inherit' });
console.log(daemon.pid);`;

test('a daemon that keeps the output open neither holds the command up nor is ended', async () => {
  const { ending, stdout } = await script(`${DAEMON} daemon.unref();`);
  expect([ending, hasEnded(Number(stdout))]).toEqual([null, false]);
  process.kill(Number(stdout));
});

test('a timeout ends the whole tree, even what left the process group', async () => {
  const { ending, stdout } = await script(`process.on('SIGTERM', () => {}); ${DAEMON}`, { timeoutSeconds: 3 });
  expect([ending, stdout]).toEqual(['timed out after 3s', expect.stringMatching(/^\d+$/)]);
  await until(() => hasEnded(Number(stdout)));
});

test('standard input is closed, and only the end of the output is kept, without secrets', async () => {
  const source = `require('fs').readFileSync(0); for (let i = 0; i < 9999; i++) console.log('line', i);
    console.error('\\x1b[31mkey hunter2-hunter2'); process.exitCode = 7;`;
  const { ending, output } = await script(source, { secrets: ['hunter2-hunter2'] });
  expect(ending).toBe('exited with code 7');
  expect(output).toMatch(/^line 9969\n[^]*line 9998\nkey \*\*\*$/);
});

test('a command of several lines stops at the first that fails', async () => {
  const command = '# Lint\nnode -e "process.exit(4)"\nnode -v\n';
  expect(await runCommand(command, { cwd: folder(), timeoutSeconds: 60 })).toMatchObject({
    ending: 'exited with code 4',
    output: '',
  });
});

posix('a command that prints without end is stopped before the disk is full', async () => {
  const { ending, timedOut } = await script(
    `require('fs').ftruncateSync(1, 2 ** 30 + 1); setTimeout(() => {}, 300000);`,
  );
  expect([ending, timedOut]).toEqual(['printed more than 1 GiB', false]);
});

test("a command inherits no input, token or runner's file", () => {
  const withheld = {
    'INPUT_GITHUB-TOKEN': 'ghs_from_the_input',
    GITHUB_TOKEN: 'a',
    gh_token: 'b',
    ACTIONS_RUNTIME_TOKEN: 'c',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'd',
    ...Object.fromEntries(['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, 'file'])),
    GIT_INDEX_FILE: 'index',
    MAVEN_PASSWORD: 'user:ghs_from_the_input',
    OTHER: 'named-secret',
  };
  const kept = { PATH: '/a/b/c', JAVA_HOME: '/jdk', GITHUB_SHA: 'abc', CI: 'true' };
  expect(commandEnvironment({ ...withheld, ...kept }, ['named-secret', ''])).toEqual(kept);
});

test('printed text gives a runner no command', () => {
  expect(printable('ok\r  ::error::x\n:::: ##[group]y \x07\x1b[2J')).toBe(
    'ok\n  : :error::x\n: ::: ## [group]y \uFFFD',
  );
});

describe('a check that is stopped while the base runs', () => {
  async function stop(signal: NodeJS.Signals) {
    const pidFile = path.join(folder(), 'pid');
    const hang = `${SIM}fs.writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); setTimeout(() => {}, 300000);`;
    const repo = new Repo({ 'sim.mjs': hang }).propose({ 'sim.mjs': SIM });
    const onSpawn = (child) => void until(() => readIfThere(pidFile) !== '').then(() => child.kill(signal));
    const { code } = await repo.simgate(['check'], { onSpawn });
    return { repo, code, pid: Number(readIfThere(pidFile)) };
  }

  posix('by Ctrl-C ends the simulation', async () => {
    const { code, pid } = await stop('SIGINT');
    expect(code).toBe(130);
    await until(() => hasEnded(pid));
  });

  posix('by kill -9 takes the simulation with it, and does not hold the next check up', async () => {
    const { repo, pid } = await stop('SIGKILL');
    await until(() => hasEnded(pid));
    expect((await repo.check('--base', 'change')).verdict).toBe('keep');
  });
});

test('a change may raise a timeout, for the base too', async () => {
  const repo = new Repo({ 'simgate.yml': config({ timeout: '1s' }), 'sim.mjs': `${SIM}setTimeout(() => {}, 1200);` });
  expect((await repo.check()).verdict).toBe('blocked');
  expect((await repo.propose({ 'simgate.yml': config({ timeout: '1m' }) }).check()).verdict).toBe('keep');
});
