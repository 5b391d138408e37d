import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { isRunning } from '../../src/command/processes.js';
import { loadState, stateFile } from '../../src/loop/state.js';
import { dist, folder } from '../support/product.js';
import { Repo, SIM, robot } from '../support/robot.js';
import { RESULTS, dirt, exists, goal, killer, proposer, rows, run, saved, statuses, takes } from './proposers.js';

const STEPS = [takes(0.8), `${takes(0.6)} write('new.txt', 'fast');`, `${takes(2)} write('new.txt', 'slow');`];
const onPosix = process.platform === 'win32' ? test.skip : test;

async function expectCarriesOn(repo: Repo, steps = STEPS) {
  const finished = await run(repo, steps);
  expect(finished.json().best).toMatchObject({ metric: 0.6, reproduced: true, commit: repo.git('rev-parse', 'main') });
  expect(rows(repo).map(({ iteration, status }) => `${iteration} ${status}`)).toEqual([
    '0 baseline',
    '1 keep',
    '2 keep',
    '3 revert',
  ]);
  expect(repo.git('log', '--format=%s').split('\n')).toEqual(['idea 2', 'idea 1', 'Add the slide']);
  expect([dirt(repo), repo.read('new.txt'), exists(repo, 'autoresearch-results.1.tsv')]).toEqual([[], 'fast', false]);
}

/** Has the loop kill itself when it prints the line of a stage, so that the moment is exact. */
function killedAt(line: RegExp) {
  const script = path.join(folder(), 'kill.cjs');
  const hook = `const write = process.stderr.write.bind(process.stderr); let all = '';
process.stderr.write = (text) => (${line}.test((all += text)) ? process.kill(process.pid, 'SIGKILL') : write(text));`;
  fs.writeFileSync(script, hook);
  return { env: { NODE_OPTIONS: `--require ${JSON.stringify(script)}` } };
}

test('killed in each stage in turn, and in the middle of a row, the same command carries on', async () => {
  const repo = new Repo();
  const rowsAfterKill = async (line: RegExp) => {
    expect((await run(repo, STEPS, [], killedAt(line))).stdout).toBe('');
    return exists(repo, RESULTS) ? rows(repo).length : 0;
  };
  expect(await rowsAfterKill(/Baseline/)).toBe(0);
  expect(await rowsAfterKill(/Iteration 2[^]*read/)).toBe(2);
  expect(await rowsAfterKill(/Iteration 2[^]*\n {2}keep/)).toBe(2);
  expect(await rowsAfterKill(/row 2 of/)).toBe(3);
  const whole = repo.read(RESULTS);
  repo.write({ [RESULTS]: whole.slice(0, -60) });
  expect(await rowsAfterKill(/\n {2}revert/)).toBe(3);
  expect(repo.read(RESULTS)).toBe(whole);
  expect(await rowsAfterKill(/Replaying the best/)).toBe(4);
  await expectCarriesOn(repo);
});

test("killed in generate, it saves the proposer's edits and commits, and ends the proposer", async () => {
  const repo = new Repo();
  const [kill, pidFile] = [killer(), path.join(folder(), 'proposer')];
  const lingers = `write('a.txt', 'committed'); git('add', 'a.txt'); git('commit', '-m', 'half'); write('b.txt', 'loose');
    write(${JSON.stringify(pidFile)}, String(process.pid)); setTimeout(() => write('late.txt', ''), 60000);`;
  const first = proposer([STEPS[0]!, `${lingers} ${kill.code('')}`]);
  await repo.simgate(['loop', 'run', '--propose', first], kill.armed);
  expect(statuses(repo)).toEqual(['baseline', 'keep']);
  await expectCarriesOn(repo);
  expect([saved(repo, 'commits', 'a.txt'), saved(repo, 'interrupted', 'b.txt')]).toEqual([['committed'], ['loose']]);
  const pid = Number(fs.readFileSync(pidFile, 'utf8'));
  // Where nothing reaps orphans, an ended process keeps its id.
  const state = isRunning(pid) ? execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }) : 'Z';
  expect(state).toMatch(/^Z/);
});

test('killed in evaluate the branch is at the best; killed once it has moved, the iteration is done again', async () => {
  const [early, kill, script] = [killer(), killer(), path.join(folder(), 'hook.cjs')];
  const repo = new Repo({ 'sim.mjs': `${SIM}if (seconds === 0.6) ${early.code()}` });
  await run(repo, STEPS, [], early.armed);
  expect(repo.git('log', '-1', '--format=%s')).toBe('idea 1');

  const isKeep = `process.argv[2] === 'committed' && fs.existsSync('new.txt') && String(fs.readFileSync(0)).includes(' refs/heads/main')`;
  const isMoved = `String(require('child_process').execSync('git log -1 --format=%s main')).includes('idea 2')`;
  fs.writeFileSync(script, `const fs = require('fs'); if (${isKeep} && ${isMoved}) ${kill.code()}`);
  const hook = `#!/bin/sh\nexec node "${script.replaceAll('\\', '/')}" "$1"\n`;
  fs.writeFileSync(path.join(repo.dir, '.git/hooks/reference-transaction'), hook, { mode: 0o755 });
  await run(repo, STEPS, [], kill.armed);
  expect([repo.git('log', '-1', '--format=%s'), statuses(repo)]).toEqual(['idea 2', ['baseline', 'keep']]);
  fs.rmSync(path.join(repo.dir, '.git/hooks/reference-transaction'));
  await expectCarriesOn(repo);
  expect(saved(repo, 'interrupted', 'new.txt')).toContain('fast');
});

test('an offer that is killed leaves the edit, to be offered again', async () => {
  const repo = new Repo();
  await repo.simgate(['loop', 'start']);
  await repo.write(robot({ seconds: 0.5 })).simgate(['loop', 'offer', '-m', 'Faster'], killedAt(/run 2/));
  expect(statuses(repo)).toEqual(['baseline']);
  expect((await repo.simgate(['loop', 'offer', '-m', 'Faster', '--json'])).json()).toMatchObject({
    iteration: 1,
    status: 'keep',
  });
});

test("a person's commits after a kill stay on the branch", async () => {
  const repo = new Repo({ 'research.md': goal(0.1) });
  await run(repo, STEPS, [], killedAt(/Iteration 2/));
  repo.write({ 'research.md': goal(0.2) }).git('commit', '-am', 'Aim lower');
  await run(repo, STEPS, [], killedAt(/Iteration 3/));
  expect(repo.git('log', '--format=%s').split('\n')).toEqual(['idea 2', 'Aim lower', 'idea 1', 'Add the slide']);

  repo.git('switch', '-c', 'other');
  expect(await run(repo, STEPS)).toMatchObject({ code: 2, stderr: expect.stringContaining('git switch main') });
  repo.git('switch', 'main');
  const mine = repo.commit(robot({ seconds: 1.5 }), 'Mine');
  expect(await run(repo, STEPS)).toMatchObject({ code: 2, stderr: expect.stringContaining('Nothing was touched') });
  expect((await repo.simgate(['loop', 'stop', '--json'])).json()).toMatchObject({
    stopped: 'request',
    best: { metric: 0.6 },
  });
  expect([repo.git('rev-parse', 'main'), dirt(repo)]).toEqual([mine, []]);
});

onPosix('Ctrl-C saves the attempt and leaves the best, and edits made after it are refused, not taken', async () => {
  const [repo, kill] = [new Repo(), killer('SIGINT')];
  const steps = STEPS.with(1, `${STEPS[1]} ${kill.code('setInterval(() => {}, 1000)')}`);
  expect((await run(repo, steps, [], kill.armed)).code).toBe(130);
  expect([dirt(repo), saved(repo, 'interrupted', 'new.txt')]).toEqual([[], ['fast']]);
  expect((await run(repo.write({ 'mine.txt': '' }), steps)).code).toBe(2);
  repo.write({ 'mine.txt': null });
  expect((await run(repo, steps, ['--require-improvement'])).stderr).toContain(
    'began here without --require-improvement',
  );
  await expectCarriesOn(repo, steps);
});

test('a second loop in the same tree is refused, and status shows the first', async () => {
  const [repo, answers] = [new Repo(), path.join(folder(), 'answers.json')];
  const calls = [['run', '--propose', 'x'], ['start'], ['offer', '-m', 'x'], ['stop'], ['status']];
  const call = `(args) => require('child_process').spawnSync('node', [${JSON.stringify(path.join(dist, 'cli/index.js'))}, 'loop', ...args])`;
  const said = `${JSON.stringify(calls)}.map(${call}).map(({ status, stdout, stderr }) => [status, stdout + '' + stderr])`;
  await run(repo, [`${takes(0.5)} write(${JSON.stringify(answers)}, JSON.stringify(${said}));`]);
  const refused = [2, expect.stringContaining('already running')];
  const shown = [0, expect.stringContaining('is working on it')];
  expect(JSON.parse(fs.readFileSync(answers, 'utf8'))).toEqual([refused, refused, refused, refused, shown]);
  expect(statuses(repo)).toEqual(['baseline', 'keep']);
});

test.each([
  ['{"version":2}', 'newer simgate'],
  ['{"version":1', 'cannot be read'],
  ['{"version":1}', 'is damaged'],
])('the state %s is refused and left alone', async (text, message) => {
  const dir = folder();
  fs.writeFileSync(stateFile(dir), text);
  await expect(loadState(dir)).rejects.toThrow(message);
  expect(fs.readFileSync(stateFile(dir), 'utf8')).toBe(text);
});
