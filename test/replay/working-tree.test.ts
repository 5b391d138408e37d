// The verdict is about the code that it names, whatever else is in the folder or happens to it.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { lockWorkingTree } from '../../src/command/lock.js';
import { Repository } from '../../src/git/repository.js';
import { ROBOT_FILES, Repo, SIM, config, logOf, robot } from '../support/robot.js';

const posix = process.platform === 'win32' ? test.skip : test;
const slower = robot({ seconds: 1.4 });

/** Runs `before` in the user's folder as each simulation starts, and `after` once it has read the robot. */
const meddling = (before: string, after = '') =>
  `import { execSync } from 'node:child_process';
const sh = (command) => command && execSync(command, { cwd: process.env.USER_FOLDER });
sh(${JSON.stringify(before)});\n${SIM}sh(${JSON.stringify(after)});`;
const checkMeddled = async (repo: Repo) =>
  (await repo.simgate(['check', '--base', 'main', '--json'], { env: { USER_FOLDER: repo.dir } })).json();

test.each([
  ['switched', 'git checkout -q main', ''],
  ['switched and switched back', 'git checkout -q main', 'git checkout -q change'],
  ['edited and put back', 'git checkout -q main -- robot', 'git checkout -q change -- robot'],
])('a tree that is %s during the check does not earn a keep', async (_, before, after) => {
  const repo = new Repo({ 'sim.mjs': meddling(before, after) }).propose(slower);
  expect((await checkMeddled(repo)).verdict).toBe('revert');
});

test('uncommitted work is judged as it was when the check began, also if a command rewrites it', async () => {
  const repo = new Repo({ 'sim.mjs': meddling('git checkout -q -- robot'), 'old.txt': '' });
  repo.write({ ...robot({ seconds: 0.8 }), 'old.txt': null }).write({ 'old.txt/new.txt': '' });
  expect(await checkMeddled(repo)).toMatchObject({
    verdict: 'keep',
    dirty: true,
    scenarios: [{ head: { metric: 0.8 } }],
  });
});

test.each(['local.json', '.vscode/tune.json'])('the ignored %s hides no loss', async (file) => {
  const sim = SIM.replace("'robot/robot.json'", `fs.existsSync('${file}') ? '${file}' : $&`);
  const repo = new Repo({ '.gitignore': 'out/\nlocal.json\n.vscode/\n', 'sim.mjs': sim }).propose(slower);
  expect((await repo.write({ [file]: '[{}]' }).check()).verdict).toBe('revert');
});

test.each([
  ['would hide a failure', '!has("broken") || has("local.json")', { broken: '' }, 'revert'],
  ['would cause a failure', '!has("local.json")', { 'notes.txt': '' }, 'keep'],
  ['does not bear on a pass', '!has("broken")', { 'notes.txt': '' }, 'keep'],
  ['does not bear on a failure', '!has("broken")', { broken: '' }, 'revert'],
])('a fact with an ignored file that %s', async (_, holds, files, verdict) => {
  const repo = new Repo({
    '.gitignore': 'out/\nlocal.json\n',
    'simgate.yml': config({}, { watch: ['robot'], facts: { lint: { run: 'node lint.cjs' } } }),
    'lint.cjs': `const has = require('fs').existsSync; process.exitCode = ${holds} ? 0 : 1;`,
  });
  const result = await repo.propose(files).write({ 'local.json': '' }).check();
  expect(result.verdict).toBe(verdict);
});

test("an uncommitted file that looks like a log still reaches the change's checkout", async () => {
  const sim = SIM.replace('robot/robot.json', 'out/gains.csv');
  const repo = new Repo({
    '.gitignore': 'run.csv\nlocal.json\n',
    'simgate.yml': config({ log: 'out/*.csv' }),
    'sim.mjs': sim,
    'out/gains.csv': '[{}]',
  });
  repo.write({ 'local.json': '', 'out/gains.csv': slower['robot/robot.json']! });
  expect((await repo.check()).verdict).toBe('revert');
});

test('a check changes nothing that the user can see, and says where its logs are', async () => {
  const repo = new Repo().write({ ...robot({ seconds: 0.8 }), 'new.txt': '' });
  const seen = () => [
    repo.git('status', '--porcelain', '--ignored'),
    repo.git('worktree', 'list'),
    repo.git('for-each-ref'),
  ];
  const before = seen();
  const { logFolder } = await repo.check();
  expect(seen()).toEqual(before);
  const logged = (side: string) => fs.readFileSync(path.join(logFolder, `slide-${side}`, 'run.csv'), 'utf8');
  expect([logged('base'), logged('head')]).toEqual([logOf({}), logOf({ seconds: 0.8 })]);
  expect((await repo.simgate(['check'])).stdout).toContain(logFolder);
});

test.each([
  ['names it', `fs.readFileSync('sdk/path.txt');`, 'If it needs sdk/path.txt, list that under `carry`'],
  [
    'does not name it',
    `if (!fs.existsSync('sdk')) process.exit(1);`,
    '(here sdk). If it needs one, list that under `carry`',
  ],
])('a command that lacks an ignored file and %s gets the advice to carry it', async (_, line, advice) => {
  const repo = new Repo({ '.gitignore': 'out/\nsdk/\n', 'sim.mjs': SIM + line }).propose(slower);
  const { verdict, clauses } = await repo.write({ 'sdk/path.txt': '', 'out/run.csv': '' }).check();
  expect([verdict, clauses[0].reason]).toEqual(['blocked', expect.stringContaining(advice)]);
});

test('a change that crashes by itself gets no advice to carry', async () => {
  const repo = new Repo({ '.gitignore': 'out/\nsdk/\n' }).propose(robot({ crash: 'Bang' }));
  const result = await repo.write({ 'sdk/path.txt': '' }).check();
  expect([result.verdict, JSON.stringify(result.clauses)]).toEqual(['revert', expect.not.stringContaining('carry')]);
});

test('a second run in one tree waits for the first, and can be interrupted', async () => {
  const repository = await Repository.open(new Repo().dir);
  const events: string[] = [];
  const release = await lockWorkingTree(repository, {});
  await expect(lockWorkingTree(repository, { signal: AbortSignal.abort() })).rejects.toThrow('Interrupted');
  const second = lockWorkingTree(repository, { progress: (line) => events.push(line) });
  events.push('released');
  release();
  (await second)();
  expect(events).toEqual([expect.stringContaining('Waiting'), 'released']);
});

test('run and calibrate at once never run the simulation side by side', async () => {
  const alone = `fs.mkdirSync('running'); setTimeout(() => fs.rmdirSync('running'), 500);`;
  const repo = new Repo({ 'sim.mjs': SIM + alone });
  const calls = [['run'], ['calibrate', '--seeds', '2']];
  expect(await Promise.all(calls.map(async (args) => (await repo.simgate(args)).code))).toEqual([0, 0]);
});

posix('a link into the working tree leads the base to its own files', async () => {
  const repo = new Repo({ 'robot/robot.json': null, 'tuning.json': '[{}]', 'robot/keep': '' });
  fs.symlinkSync(path.join(repo.dir, 'tuning.json'), path.join(repo.dir, 'robot/robot.json'));
  repo.commit({});
  expect((await repo.propose({ 'tuning.json': slower['robot/robot.json']! }).check()).verdict).toBe('revert');
});

posix("an executable bit that the change commits is not the base's", async () => {
  const sim = SIM.replace(
    '{ seconds = 1, crash } = run',
    "{ crash } = run, seconds = fs.statSync('hook').mode & 0o100 ? 2 : 1",
  );
  const repo = new Repo({ hook: '', 'sim.mjs': sim });
  fs.chmodSync(path.join(repo.dir, 'hook'), 0o755);
  expect((await repo.propose({}).check()).verdict).toBe('revert');
});

test("a config that is moved with its folder keeps the base's rules", async () => {
  const inside = (name: string, files) =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text as string]));
  const repo = new Repo({ 'simgate.yml': null, ...inside('bot', ROBOT_FILES) }).propose({});
  repo.git('mv', 'bot', 'season');
  const check = () => repo.check('--config', 'season/simgate.yml');
  expect(await check()).toMatchObject({ verdict: 'keep', scenarios: [{ improvement: 0 }] });
  repo.commit(inside('season', { 'simgate.yml': config({ guardrails: {} }), ...robot({ peak: 99 }) }));
  expect((await check()).verdict).toBe('revert');
});

test('when nothing is replayed, the report names the changed files and an alternative that matches nothing', async () => {
  const repo = new Repo({ 'simgate.yml': config({}, { watch: ['{robot,tunign}/**'] }) });
  const { code, stdout } = await repo.propose({ 'tuning/gains.txt': '' }).simgate(['check']);
  expect([code, stdout]).toEqual([0, expect.stringContaining('tuning/gains.txt')]);
  expect(stdout).toContain('tunign/**');
});
