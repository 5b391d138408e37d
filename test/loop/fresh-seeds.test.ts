import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { requireValid } from '../../src/config/load.js';
import { hideSeeds } from '../../src/loop/proposer.js';
import { drawSeeds } from '../../src/replay/fresh-seeds.js';
import { folder } from '../support/product.js';
import { Repo, SLIDE, config } from '../support/robot.js';
import { killer, reasons, rows, run, statuses } from './proposers.js';

const AUTO = {
  run: 'node sim.cjs',
  log: 'out/{case}.csv',
  seeds: 10,
  'max-seeds': 20,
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
  fs.appendFileSync(process.env.RUNS_FILE, seed + '\\n');
  fs.mkdirSync(path.dirname(log), { recursive: true });
  fs.writeFileSync(log, 'time,done,scored\\n0,0,0\\n' + [time + (seed % 997) / 9970, 1, scored] + '\\n');
}`;

const code = (body: string) => `const fs = require('fs'); module.exports = (seed) => { ${body} };`;
const proposes = (body: string) => `write('robot.cjs', ${JSON.stringify(code(body))});`;
const autoRepo = () =>
  new Repo({
    'simgate.yml': config({}, { scenarios: { auto: AUTO } }),
    'sim.cjs': SIM,
    'robot.cjs': code('return {}'),
  });
const usedSeeds = (repo: Repo): number[] => JSON.parse(repo.read('.git/simgate/loop/state.json')).usedSeeds;

test('fresh seeds lie above max-seeds, and none is drawn twice', () => {
  const rules = requireValid(config({}, { scenarios: { auto: AUTO, slide: SLIDE } }), 'simgate.yml');
  let draws = 0;
  const repeating = (min: number) => min + (draws++ >> 1);
  expect(drawSeeds(rules, [21, 22], repeating)).toEqual({ auto: Array.from({ length: 20 }, (_, index) => 23 + index) });
  expect(drawSeeds(requireValid(config(), 'simgate.yml'), [])).toBeNull();
  expect(hideSeeds('red-seed123456 took 1234 s', [123456])).toBe('red-seed(fresh) took 1234 s');
});

test('only fresh seeds keep a candidate, and they give the rows and the stop report', async () => {
  const [repo, brief] = [autoRepo(), path.join(folder(), 'brief.md')];
  const finished = await run(repo, [
    proposes('return { time: seed <= 20 ? 10 : 14 }'),
    proposes('return { time: 10, scored: seed <= 20 ? 3 : 2 }'),
    proposes('return { time: 13 }'),
    proposes('return { time: seed <= 20 ? 9 : 11 }'),
    `write('notes.txt', ''); fs.copyFileSync(process.env.SIMGATE_BRIEF, ${JSON.stringify(brief)});`,
  ]);
  expect(statuses(repo)).toEqual(['baseline', 'revert', 'revert', 'revert', 'keep', 'keep']);
  expect(rows(repo).map(({ metric, delta }) => [metric && Math.floor(metric), delta && +delta.toFixed(6)])).toEqual([
    [12, null],
    [14, 2],
    [null, null],
    [13, 1],
    [11, -1],
    [11, 0],
  ]);
  expect(reasons(repo).map((reason) => reason?.startsWith('On fresh seeds'))).toEqual([
    false,
    true,
    true,
    false,
    true,
    true,
  ]);
  const { metric, extra } = rows(repo)[4]!;
  expect([
    extra.seeds,
    extra.unit,
    Number(extra['metric-low']) < metric!,
    metric! < Number(extra['metric-high']),
  ]).toEqual(['10', 's', true, true]);

  const { best, baseline, fresh } = finished.json();
  expect([finished.code, best.reproduced, fresh.seeds]).toEqual([0, true, 20]);
  for (const gain of [baseline.metric - best.metric, fresh.improvement, ...fresh.interval]) expect(gain).toBeCloseTo(1);
  expect(fresh.guardrails).toContainEqual({ name: 'three', status: 'holds', share: 1, baselineShare: 1 });
  expect((await repo.simgate(['loop', 'status', '--markdown'])).stdout).toMatch(/20 fresh seeds[^]*three 100 %/);

  const used = usedSeeds(repo);
  expect(new Set(used).size).toBe(5 * 20);
  expect(
    repo
      .takeRuns()
      .map(Number)
      .filter((seed) => seed > 20 && !used.includes(seed)),
  ).toEqual([]);
  const told = fs.readFileSync(brief, 'utf8');
  expect([told.includes('seed(fresh)'), used.filter((seed) => told.includes(String(seed)))]).toEqual([true, []]);
});

test('seeds that a killed loop drew are not used again, and a best that fails the last ones has no score', async () => {
  const [repo, kill, marker] = [autoRepo(), killer(), path.join(folder(), 'ended')];
  const failsAtTheEnd = `scored: seed > 20 && fs.existsSync(${JSON.stringify(marker)}) ? 2 : 3`;
  const steps = [
    proposes(`if (seed > 20) ${kill.code()} return { time: 11, ${failsAtTheEnd} }`),
    `write(${JSON.stringify(marker)}, '');`,
  ];
  await run(repo, steps, [], kill.armed);
  const drawn = usedSeeds(repo);
  repo.takeRuns();
  const finished = await run(repo, steps);
  expect([drawn.length, repo.takeRuns().filter((seed) => drawn.includes(Number(seed)))]).toEqual([20, []]);
  expect([finished.code, finished.json()]).toMatchObject([
    3,
    { best: { metric: null, reproduced: false }, fresh: { best: { mean: null } } },
  ]);
  expect(finished.json().fresh.guardrails).toContainEqual({
    name: 'three',
    status: 'violated',
    share: 0,
    baselineShare: 1,
  });
});

test('without seeds, the report says what its score is of', async () => {
  const repo = new Repo();
  expect((await run(repo, [])).json().fresh).toBeNull();
  expect((await repo.simgate(['loop', 'status'])).stdout).toMatch(/these\s+runs\s+only/);
});
