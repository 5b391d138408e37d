import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { historyOf, push, sha } from '../history/pushes.js';
import { folder, simgate } from '../support/product.js';
import { Repo, config, robot } from '../support/robot.js';

const short = (number: number) => sha(number).slice(0, 7);
const LOOP = [
  'iteration\tcommit\tmetric\tdelta\tstatus\tdescription',
  '0\taaaaaaa\t-3\t\tbaseline\tStart',
  '1\tbbbbbbb\t5\t8\tkeep\tRaise kP',
  '2\tccccccc\t9\t4\trevert\tOvershoot',
  '3\t\t\t\trevert\tNo change',
].join('\n');

function history(tsv: string, ...args: string[]) {
  const cwd = folder();
  fs.writeFileSync(path.join(cwd, 'r.tsv'), tsv);
  return simgate(['history', 'r.tsv', ...args], { cwd }).then((run) => ({ ...run, cwd }));
}

test('prints the trend and the table, with the digits that tell scores apart', async () => {
  const tsv = historyOf([
    push(1, 0.88),
    push(2, 0.64, { milestone: 'Faster.' }),
    push(3, 0.640001, { verdict: 'revert' }),
  ]);
  expect((await history(tsv)).stdout.split('\n')).toEqual([
    'slide: minimize time_when(done)',
    '█▁▁ Best 0.64 s: 0.24 s (27%) better than the baseline, 0.88 s',
    `Best: ${short(2)} Push 2`,
    'Latest: 0.640001 s (revert)',
    '',
    '#  Date        Commit       Metric      Delta  Status    Description',
    `0  2026-03-14  ${short(1)}      0.88 s             baseline  Push 1`,
    `1  2026-03-14  ${short(2)}      0.64 s      -0.24  keep ★    Push 2`,
    `2  2026-03-14  ${short(3)}  0.640001 s  +0.000001  revert    Push 3 (tests failed)`,
    '',
    '★ 1: Faster.',
    '',
    'Delta is from the best so far. ★ is a milestone.',
    '',
  ]);
});

test("reads a loop's results, whose best is the last that was kept", async () => {
  const { series } = (await history(LOOP, '--json')).json();
  expect(series).toMatchObject([
    { best: { metric: 5, commit: 'bbbbbbb' }, rows: [{ metric: -3 }, {}, {}, { metric: null }] },
  ]);
});

test('shows the last rows of a long series, and all on request', async () => {
  const tsv = historyOf([...Array(25).keys()].map((number) => push(number, 1)));
  const [some, all] = [(await history(tsv)).stdout, (await history(tsv, '--all')).stdout];
  expect([some, all].map((text) => text.match(/ {2}Push \d+/g)?.length)).toEqual([20, 25]);
  expect(some).toContain('--all shows 5 earlier rows too.');
});

test("under each, the config's name picks every scenario, and each has its reliability", async () => {
  const tsv = historyOf([push(1, 2, { names: ['autos/park', 'autos/four', 'slide'], failed: 10 })]);
  const { stdout } = await history(tsv, '--scenario', 'autos');
  expect(stdout.match(/^\S+(?=: minimize)/gm)).toEqual(['autos/four', 'autos/park']);
  expect(stdout.match(/Reliability: three holds in 95 % of 200 cases/g)).toHaveLength(2);
});

test('picks scenarios, and charts each series apart', async () => {
  const names = ['slide', '<script>x'];
  const tsv = historyOf([push(1, 2, { names }), push(2, 90, { names, series: 'b' })]);
  const run = await history(tsv, '--scenario', names[1]!, '--json', '--html', 'out/h.html');
  expect(run.json().series.map(({ scenario, best }: any) => [scenario, best.metric])).toEqual([
    [names[1], 2],
    [names[1], 90],
  ]);
  const page = fs.readFileSync(path.join(run.cwd, 'out/h.html'), 'utf8');
  expect(page).toContain('&lt;script&gt;x, series 2 of 2');
  expect(page).not.toContain(names[1]);
});

test.each([
  [historyOf([push(1, 2)]), ['--scenario', 'slid'], 'r.tsv has no scenario slid. Did you mean slide?'],
  [LOOP, ['--scenario', 'slide'], 'Leave out --scenario.'],
  [LOOP, ['--html', './r.tsv'], '--html would overwrite r.tsv'],
  [LOOP, ['--html', '.'], '. is a folder'],
  [LOOP, ['--fetch'], '--fetch is for the branch'],
  ['a,b\n1,2\n', [], 'Is it a results file?'],
])('a wrong call is exit 2 and harms nothing (%#)', async (tsv, args, message) => {
  const run = await history(tsv, ...args);
  expect([run.code, run.stdout, run.stderr]).toEqual([2, '', expect.stringContaining(message)]);
  expect(fs.readFileSync(path.join(run.cwd, 'r.tsv'), 'utf8')).toBe(tsv);
});

test('reads the branch from origin, from the clone, or from whichever is ahead', async () => {
  const origin = new Repo();
  const clone = folder();
  origin.git('clone', '-q', '--single-branch', origin.dir, clone);
  const show = (...args: string[]) => simgate(['history', '--json', ...args], { cwd: clone });
  const count = async (...args: string[]) => (await show(...args)).json().series[0].rows.length;
  expect(await show()).toMatchObject({ code: 2, stderr: expect.stringContaining('history: true') });

  origin.propose({ 'history.tsv': historyOf([push(1, 2)]) }, 'simgate-history');
  expect(await count()).toBe(1);
  origin.git('-C', clone, 'branch', '--no-track', 'simgate-history', 'origin/simgate-history');
  origin.commit({ 'history.tsv': historyOf([push(1, 2), push(2, 1)]) });
  expect([await count(), await count('--fetch'), await count()]).toEqual([1, 2, 2]);
  expect((await origin.simgate(['history', '--json'])).json().source).toBe('simgate-history:history.tsv');
});

test('a changed harness or objective starts a new series, also when the push that changed it left no row', async () => {
  const rules = { harness: ['plant.txt'] };
  const top = { watch: ['robot/**'] };
  const repo = new Repo({ 'simgate.yml': config(rules, top), 'plant.txt': 'light' });
  const pushed = async (files: Parameters<Repo['commit']>[0], ...args: string[]) => {
    repo.commit(files);
    return (await repo.simgate(['check', '--base', 'HEAD~', '--head', 'HEAD', '--json', ...args])).json();
  };
  const results = [
    await pushed(robot({ seconds: 0.9 })),
    await pushed({ 'notes.md': 'Hello' }),
    await pushed(robot({ seconds: 0.8 })),
  ];
  repo.commit({ 'plant.txt': 'heavy', ...robot({ seconds: 2 }) });
  results.push(await pushed(robot({ seconds: 1.9 })));
  results.push(
    await pushed({ 'simgate.yml': config({ ...rules, objective: { maximize: 'max(height)' } }, top) }, '--rebaseline'),
  );

  const { series } = (await history(historyOf(results), '--json')).json();
  expect(series.map(({ rows }: any) => rows.map(({ metric, delta }: any) => [metric, delta]))).toEqual([
    [
      [0.9, null],
      [null, null],
      [0.8, -0.1],
    ],
    [[1.9, null]],
    [[24, null]],
  ]);
});
