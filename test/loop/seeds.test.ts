import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { Repo, config } from '../support/robot.js';
import { RESULTS, before, dirt, goal, killer, reasons, rows, run, saved, statuses } from './proposers.js';

const AUTO = {
  run: 'node sim.cjs',
  log: 'out/{case}.csv',
  seeds: 6,
  'max-seeds': 100,
  signals: { done: 'done', scored: 'scored' },
  objective: { minimize: 'time_when(done == 1)', unit: 's', tolerance: '1%' },
  guardrails: { three: { bound: 'final(scored)', min: 3 } },
};

/** robot.cjs gives the time and the pieces for a seed. The noise is the same on both sides, so no verdict is luck. */
const SIM = `const fs = require('fs'), path = require('path'), robot = require('./robot.cjs');
const [names, ...rows] = fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trim().split(/\\r?\\n/).map((row) => row.split('\\t'));
for (const row of rows) {
  const [log, seed] = [row[names.indexOf('log')], Number(row[names.indexOf('seed')])];
  const { time = 12, scored = 3 } = robot(seed);
  fs.mkdirSync(path.dirname(log), { recursive: true });
  fs.writeFileSync(log, 'time_s,done,scored\\n0,0,0\\n' + [time + (seed % 997) / 9970, 1, scored] + '\\n');
}`;

const code = (body: string) => `const fs = require('fs'); module.exports = (seed) => { ${body} };`;
const proposes = (body: string) => `write('robot.cjs', ${JSON.stringify(code(body))});`;
const autoRepo = (scenario = {}, robot = 'return {}', files = {}) =>
  new Repo({
    'simgate.yml': config({}, { scenarios: { auto: { ...AUTO, ...scenario } } }),
    'sim.cjs': SIM,
    'robot.cjs': code(robot),
    ...files,
  });
const cells = (repo: Repo, column: string) => rows(repo).map(({ extra }) => extra[column]);

/** Only a proof runs the known seeds, so this is kept for now and then undone. */
const FAILS_ITS_PROOF = 'return { time: 10, scored: seed <= 6 ? 2 : 3 }';

test('fresh seeds keep a candidate for now, a proof gives the milestone, and the history says what the stop report says', async () => {
  const repo = autoRepo();
  const finished = await run(repo, [
    proposes('return { time: seed <= 100 ? 10 : 14 }'),
    proposes('return { time: 11 }'),
    `write('notes.txt', '');`,
  ]);
  expect(rows(repo).map(({ status, delta }) => [status, delta && +delta.toFixed(6)])).toEqual([
    ['baseline', null],
    ['revert', 2],
    ['keep', -1],
    ['keep', 0],
  ]);
  expect(reasons(repo)[2]).toMatch(/^Kept for now/);
  expect(cells(repo, 'proof')).toEqual(['', '', 'passed', 'passed']);
  expect(cells(repo, 'milestone').map(Boolean)).toEqual([false, false, true, false]);
  expect(cells(repo, 'notes').join('')).toBe('');
  expect(finished.stderr).toMatch(/Proving the best[^]*Milestone/);

  const { best, baseline, fresh, milestones } = finished.json();
  expect([finished.code, best.reproduced, best.lastGain, fresh.seeds, milestones.length]).toEqual([0, true, 2, 60, 1]);
  for (const gain of [baseline.metric - best.metric, fresh.improvement, ...fresh.interval]) expect(gain).toBeCloseTo(1);
  expect(Number(cells(repo, 'stop-improvement')[3])).toBeCloseTo(fresh.improvement);

  const [title] = (await repo.simgate(['loop', 'status', '--markdown'])).stdout.split('\n');
  const [series] = (await repo.simgate(['history', RESULTS, '--json'])).json().series;
  expect(series).toMatchObject({ best: { iteration: 2 }, stopReport: { title: expect.stringContaining('60 fresh') } });
  expect(title).toContain(series.stopReport.title);
});

test('a best that fails its proof is undone, even if the loop is killed in that proof', async () => {
  const [repo, kill] = [autoRepo(), killer()];
  const start = repo.git('rev-parse', 'main');
  const steps = [proposes(`if (seed === 1) ${kill.code()} ${FAILS_ITS_PROOF}`)];
  await run(repo, steps, [], kill.armed);
  expect([statuses(repo), cells(repo, 'proof')]).toEqual([
    ['baseline', 'keep'],
    ['', 'pending'],
  ]);
  expect((await repo.simgate(['loop', 'status'])).stdout).toMatch(/not\s+yet\s+proven/);

  const finished = await run(repo, steps);
  expect(rows(repo).map(({ iteration, status, extra }) => [iteration, status, extra.proof])).toEqual([
    [0, 'baseline', ''],
    [1, 'keep', 'undone'],
    [1, 'revert', 'failed'],
  ]);
  expect(reasons(repo)[2]).toMatch(/went back to the baseline.*three/);
  expect([repo.git('rev-parse', 'main'), dirt(repo), cells(repo, 'notes').join('')]).toEqual([start, [], '']);
  expect(saved(repo, 'undone', 'robot.cjs')).toEqual([expect.stringContaining('time: 10')]);
  expect(finished.json()).toMatchObject({
    best: { commit: start, reproduced: true },
    counts: { iterations: 1, kept: 1, reverted: 0, undone: 1, milestones: 0 },
  });
});

test('a target counts only once it is proven, so the loop carries on after going back', async () => {
  const repo = autoRepo({}, undefined, { 'research.md': goal(11.5) });
  const finished = await run(repo, [proposes(FAILS_ITS_PROOF), proposes('return { time: 11 }'), '']);
  expect(rows(repo).map(({ iteration }) => iteration)).toEqual([0, 1, 1, 2]);
  expect(finished.json()).toMatchObject({ stopped: 'target', best: { iteration: 2 }, milestones: [{ iteration: 2 }] });
});

async function withUnprovenBest() {
  const repo = autoRepo();
  await repo.simgate(['loop', 'start']);
  await repo.write({ 'robot.cjs': code(FAILS_ITS_PROOF), 'new.txt': '' }).simgate(['loop', 'offer', '-m', 'Faster']);
  return repo;
}

test("going back leaves a person's edits, and saves those that are in its way", async () => {
  const repo = (await withUnprovenBest()).write({ 'mine.txt': 'mine', 'robot.cjs': '// mine too' });
  const { notes } = (await repo.simgate(['loop', 'stop', '--json'])).json();
  expect([repo.git('log', '--format=%s'), dirt(repo)]).toEqual(['Add the slide', ['?? mine.txt']]);
  expect(saved(repo, 'unscored', 'robot.cjs')).toEqual(['// mine too']);
  expect(notes.join(' ')).toMatch(/saved in refs.*left as they are: mine.txt/);
});

test('killed while it goes back, it finishes that first', async () => {
  const repo = await withUnprovenBest();
  const killed = before(
    ['writeFileSync'],
    `if (/results/.test(file) && /Go back/.test(rest[0])) process.kill(process.pid, 'SIGKILL')`,
  );
  await repo.simgate(['loop', 'stop'], killed);
  expect(repo.git('log', '-1', '--format=%s')).toBe('Faster');
  const { notes } = (await repo.simgate(['loop', 'stop', '--json'])).json();
  expect([repo.git('log', '--format=%s'), dirt(repo), notes]).toEqual(['Add the slide', [], []]);
  expect(cells(repo, 'proof')).toEqual(['', 'undone', 'failed']);
});

test("going back leaves a person's commits, and names the command that undoes the rest", async () => {
  const repo = await withUnprovenBest();
  repo.write({ 'mine.txt': 'mine' }).git('add', 'mine.txt');
  repo.git('commit', '-m', 'Mine');
  const tip = repo.git('rev-parse', 'main');
  const { notes } = (await repo.simgate(['loop', 'stop', '--json'])).json();
  expect(repo.git('rev-parse', 'main')).toBe(tip);
  repo.git(.../git (revert \S+ \S+)/.exec(notes.join(' '))![1]!.split(' '));
  expect([repo.read('robot.cjs'), repo.read('mine.txt')]).toEqual([code('return {}'), 'mine']);
});

test('the brief says why the best fails, and names a failing case and its log', async () => {
  const scenario = {
    cases: { side: ['red', 'blue'] },
    seeds: 30,
    guardrails: { three: { ...AUTO.guardrails.three, share: '30%' } },
  };
  const sim = SIM.replace('robot(seed)', "robot(row[names.indexOf('side')])");
  const repo = autoRepo(scenario, "return { scored: seed === 'red' ? 2 : 3 }", { 'sim.cjs': sim });
  await repo.simgate(['loop', 'start']);
  const { stdout } = await repo.simgate(['loop', 'status', '--brief']);
  expect(stdout).toMatch(/three fails in (\d+) of \1 cases with side red[^]*--case red-seed\d+/);
  expect(fs.readFileSync(/its log is (.*)\)/.exec(stdout)![1]!, 'utf8')).toMatch(/,1,2\n$/);
  expect(cells(repo, 'reliability')).toEqual([expect.stringContaining('three holds in 50 %')]);
});

test('without seeds, the report says what its score is of', async () => {
  const repo = new Repo();
  expect((await run(repo, [])).json().fresh).toBeNull();
  expect((await repo.simgate(['loop', 'status'])).stdout).toMatch(/these\s+runs\s+only/);
});
