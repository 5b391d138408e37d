import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { dataLog, logFile } from '../support/log-writers.js';
import { cleanEnv, dist, folder, simgate } from '../support/product.js';
import { testWith } from '../support/tools.js';
import { LOG, lift, project } from './made-up.js';

test('flags settle everything, and their text stays text', async () => {
  const team = project({ 'a.rlog': LOG });
  const run = `python3 sim.py --name "a: b" # 'c'`;
  const flags = [
    '--run',
    run,
    '--log',
    'out/*.rlog',
    '--scenario',
    '__proto__',
    '--setup',
    'make',
    '--no-fixed-length',
  ];
  await team.simgate('init', ...flags, '--tests', 'true', '--action', 'team/simgate@v1');
  expect(team.read('simgate.yml')).toMatch(/setup: make[^]*__proto__:/);
  expect(team.scenario()).toMatchObject({ run, log: 'out/*.rlog', guardrails: { finishes: {} } });
  expect(team.scenario().frames).toBeUndefined();
  expect(team.workflow().jobs.replay.steps.slice(1)).toMatchObject([
    { uses: expect.stringContaining('setup-python') },
    { uses: 'team/simgate@v1' },
  ]);
});

test('an editor finds the schema beside the config, and it accepts the config', async () => {
  const team = project({ 'a.rlog': LOG });
  await team.simgate('init', '--no-workflow');
  const [, schema] = /^# yaml-language-server: \$schema=(.*)/.exec(team.read('simgate.yml'))!;
  const rules = { ...JSON.parse(team.read(schema!)), $schema: undefined };
  const isValid = new Ajv2020({ strict: false }).compile(rules);
  const config = parse(team.read('simgate.yml'));
  expect([isValid(config), isValid({ ...config, scenario: {} })]).toEqual([true, false]);
  expect(fs.existsSync(path.join(team.cwd, '.github'))).toBe(false);
});

test('with no command known, a check cannot pass', async () => {
  const team = project({ 'a.rlog': LOG });
  execFileSync('git', ['commit', '-qm', 'Start', '--allow-empty'], { cwd: team.cwd, env: cleanEnv });
  expect((await team.simgate('init')).stdout).toMatch(/Set "run"[^]*Add a.rlog to .gitignore/);
  expect(await team.simgate('check')).toMatchObject({ code: 3, stdout: expect.stringContaining('Set run in') });
});

test('it works on a log from elsewhere, outside a repository, and names a NaN', async () => {
  const [cwd, log] = [folder(), logFile(dataLog(lift({ more: () => ({ range: NaN }) })), 'a.wpilog')];
  expect((await simgate(['init', log], { cwd })).stdout).toMatch(/NaN or infinity in range[^]*Set "log"[^]*git init/);
  expect((await simgate(['score', log], { cwd })).code).toBe(0);
});

test('it overwrites nothing', async () => {
  const team = project({ 'a.rlog': LOG, '.github/workflows/simgate.yml': 'mine' });
  expect((await team.simgate('init', '--dry-run')).stdout).toContain('scenarios:');
  expect(fs.readdirSync(team.cwd).sort()).toEqual(['.git', '.github', 'a.rlog']);
  expect((await team.simgate('init')).stdout).toMatch(/Kept .*simgate.yml/);
  const config = team.read('simgate.yml');
  expect(await team.simgate('init', '--run', 'x')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already'),
  });
  expect([team.read('simgate.yml'), team.read('.github/workflows/simgate.yml')]).toEqual([config, 'mine']);
});

test.each([
  [{ 'empty.rlog': '', 'parts.csv': 'part,price\nbolt,1\n' }, [], 'Found no .rlog'],
  [{ 'a.rlog': LOG.subarray(0, -3) }, [], 'is cut off'],
  [{}, ['missing.rlog'], 'missing.rlog'],
  [{ 'a.wpilog': dataLog(lift()) }, ['--fixed-length'], 'no frames to count'],
  [{ 'a.rlog': LOG }, ['--action', 'simgate'], 'Write it like'],
  [{ 'a.rlog': LOG }, ['--seeds', '3'], 'from 5 to'],
  [{ 'a.rlog': LOG }, ['--run', ' '], 'It is empty'],
])('bad input %# gets a message, and nothing is written', async (files, args, message) => {
  const team = project(files);
  expect(await team.simgate('init', ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(fs.readdirSync(team.cwd).sort()).toEqual(['.git', ...Object.keys(files)]);
});

/** Runs init under util-linux's `script`, and types an answer at each question. */
async function inTerminal(cwd: string, answers: string[]) {
  const env = { ...cleanEnv, NODE: process.execPath, CLI: path.join(dist, 'cli/index.js') };
  const child = spawn('script', ['-qec', 'exec "$NODE" "$CLI" init', '/dev/null'], { cwd, env });
  child.stdout.on('data', (text) => /\? \[.*\]/.test(text) && child.stdin.write(answers.shift() ?? '\r'));
  return (await once(child, 'exit'))[0];
}

const terminalTest = process.platform === 'linux' ? testWith('script') : test.skip;

terminalTest('in a terminal it asks, and asks again after an answer that it cannot use', async () => {
  const team = project({ 'a.rlog': LOG });
  expect(await inTerminal(team.cwd, ['make sim\r', 'perhaps\r', 'No\r', '2\r', '12\r', 'team/simgate@v1\r'])).toBe(0);
  expect([team.scenario().run, team.scenario().frames, team.scenario().seeds]).toEqual([
    'make sim --seed {seed}',
    undefined,
    12,
  ]);
  expect(team.workflow().jobs.replay.steps.at(-1).uses).toBe('team/simgate@v1');
});

terminalTest.each(['\x03', '\x04'])('Ctrl-C or Ctrl-D at a question writes nothing (%j)', async (key) => {
  const team = project({ 'a.rlog': LOG });
  expect(await inTerminal(team.cwd, [key])).toBe(130);
  expect(fs.readdirSync(team.cwd).sort()).toEqual(['.git', 'a.rlog']);
});

test('after init, a local check reverts a change whose unit test fails', async () => {
  const team = project({ '.gitignore': 'a.rlog\n', 'a.rlog': LOG, recorded: LOG, 'test.js': '' });
  const copy = `node -e "fs.writeFileSync('a.rlog', fs.readFileSync('recorded'))"`;
  await team.simgate('init', '--run', copy, '--tests', 'node test.js');
  for (const args of [
    ['add', '-A'],
    ['commit', '-qm', 'Start'],
  ])
    execFileSync('git', args, { cwd: team.cwd, env: cleanEnv });
  fs.writeFileSync(path.join(team.cwd, 'test.js'), 'process.exit(1)');
  expect(await team.simgate('check')).toMatchObject({ code: 1, stdout: expect.stringContaining('tests failed') });
});

test('a clock that is named for the log goes into the config', async () => {
  const team = project({ 'a.csv': 'at,done\n0,false\n500,false\n1000,true\n' });
  expect((await team.simgate('init', 'a.csv', '--clock-column', 'at', '--clock-unit', 'ms')).code).toBe(0);
  expect(team.scenario().clock).toEqual({ column: 'at', unit: 'ms' });
  expect((await team.simgate('score', 'a.csv', '--json')).json().metric).toBe(1);
});
