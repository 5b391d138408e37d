import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { cleanEnv, folder, simgate } from '../support/product.js';

const NO_IDENTITY = Object.fromEntries(
  Object.keys(cleanEnv).flatMap((name) => (/^GIT_(AUTHOR|COMMITTER)/.test(name) ? [[name, undefined]] : [])),
);

const inTemp = (temp: string) => ({ TMPDIR: temp, TEMP: temp, TMP: temp });

test("it gives four verdicts and leaves nothing, with no git identity and whatever the user's settings", async () => {
  const [home, temp, cwd] = [folder(), folder(), folder()];
  fs.writeFileSync(path.join(home, 'pre-commit'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  fs.writeFileSync(path.join(home, 'ignore'), '*.json\n');
  const settings = `[commit]\ngpgsign = true\n[gpg]\nprogram = no-such-gpg\n[user]\nuseConfigOnly = true
[core]\nhooksPath = ${JSON.stringify(home)}\nexcludesFile = ${JSON.stringify(path.join(home, 'ignore'))}\n`;
  fs.writeFileSync(path.join(home, 'config'), settings);
  const env = { ...NO_IDENTITY, ...inTemp(temp), GIT_CONFIG_GLOBAL: path.join(home, 'config'), GIT_DIR: cwd };

  const { code, stdout } = await simgate(['demo'], { cwd, env });
  expect(stdout).toContain('1. Milestone: slide 1.28 s -> 0.94 s');
  expect(stdout).toMatch(/2\. Revert: travel reached 30\.29.*\n.*3\. Blocked: tests[^]*Next:[^]*simgate init/);
  expect(stdout).toMatch(/One run could have kept this: \S+seed\d+ [^]*4\. Revert: three-pieces/);
  expect(code).toBe(0);
  expect([...fs.readdirSync(temp), ...fs.readdirSync(cwd)]).toEqual([]);
});

test('it keeps the repository, ready for a check, and writes the reports', async () => {
  const cwd = folder();
  expect((await simgate(['demo', '--keep', 'my slide', '--reports', 'out'], { cwd })).code).toBe(0);
  const report = (name: string) => fs.readFileSync(path.join(cwd, 'out', name), 'utf8');
  expect(fs.readdirSync(path.join(cwd, 'out'))).toHaveLength(8);
  expect(report('revert.md')).toContain('git revert');
  expect(report('milestone.html')).toContain('RealOutputs/Drive/pose');

  const kept = path.join(cwd, 'my slide');
  expect(execFileSync('git', ['status', '-sb'], { cwd: kept, env: cleanEnv, encoding: 'utf8' })).toBe('## main\n');
  fs.writeFileSync(path.join(kept, 'robot/gains.json'), '{ "kP": 0.05, "kD": 0.012, "kG": 0.1 }');
  expect((await simgate(['check', '--fact', 'tests=passed', '--json'], { cwd: kept })).json().verdict).toBe('revert');
});

test('the loop keeps gains, reverts an overshoot, and reaches its target', async () => {
  const kept = folder();
  const { code, stdout, all } = await simgate(['demo', '--loop', '--keep', kept], { env: NO_IDENTITY });
  const lines = fs.readFileSync(path.join(kept, 'autoresearch-results.tsv'), 'utf8').trim().split('\n');
  const rows = lines.slice(1).map((line) => line.split('\t'));
  expect(rows.map((row) => row[4]).join(' ')).toBe('baseline keep revert keep revert revert revert keep');
  expect(Number(rows.at(-1)![2])).toBeCloseTo(0.8);
  expect(lines[3]).toContain('travel');
  expect(stdout).toMatch(/1\.28 s -> 0\.8 s[^]*Milestones[^]*Next:/);
  expect(all).not.toContain('loop status');
  expect(code).toBe(0);
});

const onPosix = process.platform === 'win32' ? test.skip : test;

onPosix('an interrupted loop says so once, gives no advice on a repository that is gone, and cleans up', async () => {
  const temp = folder();
  const { code, stderr } = await simgate(['demo', '--loop'], {
    env: inTemp(temp),
    onSpawn: (child) => child.stderr!.on('data', (text) => String(text).includes('generate') && child.kill('SIGINT')),
  });
  expect(stderr.match(/Interrupted|carries on/g)).toEqual(['Interrupted']);
  expect([code, fs.readdirSync(temp)]).toEqual([130, []]);
});

test('it refuses to keep the repository among other files', async () => {
  const cwd = folder();
  fs.writeFileSync(path.join(cwd, 'notes.txt'), 'mine');
  expect(await simgate(['demo', '--keep', '.'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is not empty'),
  });
  expect((await simgate(['demo', '--keep', 'notes.txt'], { cwd })).stderr).toContain('Cannot make the folder');
  expect(fs.readdirSync(cwd)).toEqual(['notes.txt']);
});

test('without git it says so, and cleans up', async () => {
  const temp = folder();
  const { code, stderr } = await simgate(['demo'], { env: { PATH: folder(), ...inTemp(temp) } });
  expect(stderr).toContain('git 2.32 or later');
  expect([code, fs.readdirSync(temp)]).toEqual([2, []]);
});
