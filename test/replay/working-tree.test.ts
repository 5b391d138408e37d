// The verdict is about the code that it names, whatever else is in the folder or happens to it.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { lockWorkingTree } from '../../src/command/lock.js';
import { Repository } from '../../src/git/repository.js';
import { strayFiles } from '../../src/replay/working-tree.js';
import { ROBOT_FILES, Repo, SIM, config, robot } from '../support/robot.js';

const posix = process.platform === 'win32' ? test.skip : test;
const slower = robot({ seconds: 1.4 });

/** Runs `before` in the user's folder as the simulation starts there, and `after` once it has read the robot. */
const meddling = (before: string, after = '') =>
  `import { execSync } from 'node:child_process';
const sh = (command) => command && fs.statSync('.git').isDirectory() && execSync(command);
sh(${JSON.stringify(before)});\n${SIM}sh(${JSON.stringify(after)});`;

test.each([
  ['switched', 'git checkout -q main', ''],
  ['switched and switched back', 'git checkout -q main', 'git checkout -q change'],
  ['edited and put back', 'git checkout -q main -- robot', 'git checkout -q change -- robot'],
])('a tree that is %s during the check does not earn a keep', async (_, before, after) => {
  const repo = new Repo({ 'sim.mjs': meddling(before, after) }).propose(slower);
  expect((await repo.check()).verdict).toBe('revert');
});

test('uncommitted work is judged as it was when the check began, also if a command rewrites it', async () => {
  const repo = new Repo({ 'sim.mjs': meddling('git checkout -q -- robot'), 'old.txt': '' });
  repo.write({ ...robot({ seconds: 0.8 }), 'old.txt': null }).write({ 'old.txt/new.txt': '' });
  expect(await repo.check()).toMatchObject({ verdict: 'keep', dirty: true, scenarios: [{ head: { metric: 0.8 } }] });
});

test('an ignored file that is not carried hides no loss', async () => {
  const sim = SIM.replace("'robot/robot.json'", "fs.existsSync('local.json') ? 'local.json' : $&");
  const repo = new Repo({ '.gitignore': 'out/\nlocal.json\n', 'sim.mjs': sim }).propose(slower);
  const run = await repo.write({ 'local.json': '[{}]' }).simgate(['check']);
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('local.json') });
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

test("what tools keep for themselves is no stray file, but a folder named build that is not Gradle's is", async () => {
  const repo = new Repo({ '.gitignore': 'build/\n.*/\n*.iml\nout/\n', 'TeamCode/build.gradle': '' });
  const names = ['TeamCode/build/A.class', '.gradle/a', 'robot.iml', 'out/run.csv', 'out/gains.txt', 'robot/build/a'];
  repo.write(Object.fromEntries(names.map((name) => [name, ''])));
  const strays = await strayFiles(await Repository.open(repo.dir), (file) => file === 'out/run.csv');
  expect(strays).toEqual(['out/gains.txt', 'robot/build/a']);
});

test('a virtual environment of any name, caches and old test results leave the change in its own folder', async () => {
  const tests = { run: 'node tests.cjs', junit: 'reports/*.xml' };
  const repo = new Repo({
    '.gitignore': 'out/\nenv/\n.*_cache/\nreports/\nsimgui*.json\n',
    'simgate.yml': config({}, { facts: { tests } }),
    'tests.cjs': `require('fs').writeFileSync('reports/a.xml', '<testsuite><testcase name="a"/></testsuite>')`,
  }).propose(robot({ seconds: 0.8 }));
  const names = ['env/pyvenv.cfg', 'env/bin/python', '.pytest_cache/a', 'reports/a.xml', 'simgui-ds.json'];
  const { code, stderr } = await repo.write(Object.fromEntries(names.map((name) => [name, '']))).simgate(['check']);
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('clean checkout')]);
});

posix.each([
  ['robot/local/gains.json', {}],
  ['gains.json', { watch: ['**/*.json'] }],
])('%s, made during the check, hides no loss', async (file, top) => {
  const sim = meddling(`mkdir -p robot/local; echo [{}] > ${file}`).replace(
    "'robot/robot.json'",
    `fs.existsSync('${file}') ? '${file}' : $&`,
  );
  const repo = new Repo({ 'sim.mjs': sim, 'simgate.yml': config({}, top) }).propose(slower);
  expect((await repo.check()).verdict).toBe('revert');
});

test('a fact that needs node_modules still holds when an edit sends it to a checkout, and they stay', async () => {
  const repo = new Repo({
    '.gitignore': 'out/\nnode_modules/\n',
    'package.json': '{}',
    'notes.txt': '',
    'simgate.yml': config({}, { facts: { lint: { run: 'node node_modules/lint.cjs' } } }),
    'sim.mjs': meddling('echo a >> notes.txt'),
  }).propose(robot({ seconds: 0.8 }));
  const { code, stderr } = await repo.write({ 'node_modules/lint.cjs': '' }).simgate(['check']);
  expect([code, stderr]).toEqual([0, expect.stringContaining('notes.txt changed during the check')]);
  expect(fs.readdirSync(path.join(repo.dir, 'node_modules'))).toEqual(['lint.cjs']);
});

test('a second check in one tree waits for the first, and can be interrupted', async () => {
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

test('checks, run and calibrate at once never run the simulation side by side', async () => {
  const alone = `fs.mkdirSync('.git/running'); setTimeout(() => fs.rmdirSync('.git/running'), 1000);`;
  const repo = new Repo({ 'simgate.yml': null, 'sim.mjs': SIM + alone }).propose({ 'simgate.yml': config() });
  const calls = [['check'], ['check'], ['run'], ['calibrate', '--seeds', '2']];
  expect(await Promise.all(calls.map(async (args) => (await repo.simgate(args)).code))).toEqual([0, 0, 0, 0]);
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
