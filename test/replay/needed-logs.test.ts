import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder } from '../support/product.js';
import { Repo } from '../support/robot.js';

/** At each start it notes how many cases it gets, and how many logs lie in the temporary folder. */
const SIM = `import fs from 'node:fs';
const { pace, spike } = JSON.parse(fs.readFileSync('robot/pace.json', 'utf8'));
const rows = fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trim().split('\\n').slice(1);
const onDisk = fs.readdirSync(process.env.TMPDIR, { recursive: true }).filter((name) => name.endsWith('.csv'));
fs.appendFileSync(process.env.RUNS_FILE, rows.length + ' ' + onDisk.length + '\\n');
fs.mkdirSync('out', { recursive: true });
for (const [, log, seed] of rows.map((row) => row.split('\\t'))) {
  const amps = spike && seed > 1000 && seed % 20 === 0 ? 137 : 40;
  fs.writeFileSync(log, 'time_s,amps,took\\n0,0,0\\n1,' + amps + ',' + (pace + Math.sin(seed * 12.9898) / 10) + '\\n');
}
`;
const robot = (pace, spike = false) => ({ 'robot/pace.json': JSON.stringify({ pace, spike }) });

async function check(guardrails, change) {
  const auto = {
    run: 'node sim.mjs',
    log: 'out/{case}.csv',
    seeds: 10,
    'max-seeds': 1000,
    signals: { amps: 'amps', took: 'took' },
    // A far or-else takes many seeds to rule out.
    objective: { minimize: 'final(took)', 'or-else': 30, tolerance: '1%' },
    guardrails,
  };
  const config = JSON.stringify({ version: 1, scenarios: { auto } });
  const repo = new Repo({ 'sim.mjs': SIM, 'simgate.yml': config, ...robot(12) }).propose(change);
  const result = (await repo.simgate(['check', '--base', 'main', '--json'], { env: { TMPDIR: folder() } })).json();
  const starts = repo.takeRuns().map((line) => line.split(' ').map(Number));
  return { result, starts };
}

test.each([
  ['', { breaker: { bound: 'amps', max: 100 } }],
  [", also under a rule that reads the base's log", { same: { bound: 'amps - base(amps)', max: 1 } }],
])('the logs of fresh seeds do not pile up%s', async (_, guardrails) => {
  const { result, starts } = await check(guardrails, robot(11.8));
  expect(result.verdict).toBe('keep');
  // The last two starts are the change's and the base's, and the first of them sees what is left of all before it.
  const made = starts.slice(0, -2).reduce((sum, [cases]) => sum + cases, 0);
  expect(made).toBeGreaterThan(200);
  expect(starts.at(-2)[1]).toBeLessThan(70);
});

test('both logs of a fresh seed that a report names are kept', async () => {
  const { result } = await check({ breaker: { bound: 'amps', max: 100, share: '99%' } }, robot(11.8, true));
  const [{ shown, head, traces }] = result.scenarios;
  expect(result.verdict).not.toBe('keep');
  expect(shown.case).toBe(head.guardrails[0].case);
  const peakOf = (side) => Math.max(...traces[side].find(({ name }) => name === 'amps').values);
  expect([peakOf('base'), peakOf('head')]).toEqual([40, 137]);
  expect(fs.readdirSync(path.resolve(result.logFolder)).length).toBeGreaterThan(0);
});
