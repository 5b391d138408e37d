import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bestOnRecord } from '../../src/history/record.js';
import { parseRows } from '../../src/history/rows.js';
import { historyOf, push, sha } from './pushes.js';

const rowsOf = (tsv: string) => parseRows(tsv, 'history.tsv');
const outline = (tsv: string) =>
  rowsOf(tsv).map(({ iteration, metric, delta, status }) => [iteration, metric, delta, status]);

test('the stored form', () => {
  expect(historyOf([push(1, 0.8800000000000004), push(2, 0.64, { milestone: 'Faster.' })]).split('\n')).toEqual([
    'iteration\tcommit\tmetric\tdelta\tstatus\tdescription\tscenario\tdate\treason\tmilestone\tobjective\tunit\ttotal\tseries\tconfig\tbase\tseeds\tmetric-low\tmetric-high\timprovement\timprovement-low\timprovement-high\treliability',
    `0\t${sha(1)}\t0.88\t\tbaseline\tPush 1\tslide\t2026-03-14\t\t\tminimize time_when(done)\ts\t-0.88\ts52e04\tsimgate.yml\t${sha(0)}\t\t\t\t\t\t\t`,
    `1\t${sha(2)}\t0.64\t-0.24\tkeep\tPush 2\tslide\t2026-03-14\t\tFaster.\tminimize time_when(done)\ts\t-0.64\ts52e04\tsimgate.yml\t${sha(1)}\t\t\t\t\t\t\t`,
    '',
  ]);
});

test('delta is from the best so far, and only a push that passed sets a record', () => {
  const tsv = historyOf([
    push(1, null, { verdict: 'blocked' }),
    push(2, 2),
    push(3, 1, { verdict: 'revert' }),
    push(4, null, { replayed: false }),
    push(5, 3),
    push(6, 2),
  ]);
  expect(outline(tsv)).toEqual([
    [0, null, null, 'blocked'],
    [1, 2, null, 'baseline'],
    [2, 1, -1, 'revert'],
    [3, null, null, 'keep'],
    [4, 3, 1, 'keep'],
    [5, 2, 0, 'keep'],
  ]);
  expect(rowsOf(tsv).map(({ extra }) => extra.reason)).toEqual([
    'tests failed',
    '',
    'tests failed',
    'not replayed',
    '',
    '',
  ]);
  expect(bestOnRecord(tsv, push(7, 1.5))).toEqual([{ scenario: 'slide', metric: 2, commit: sha(2) }]);
});

test('the best has the best total, whichever way the objective points', () => {
  const up = { direction: 'maximize' } as const;
  const tsv = historyOf([push(1, -5, up), push(2, 7, up), push(3, 9, { ...up, penalty: 4 })]);
  expect(bestOnRecord(tsv, push(4, 0, up))).toMatchObject([{ metric: 7 }]);
});

test('another series starts anew, and an earlier one that returns carries on', () => {
  const other = { series: 'ffff' };
  const tsv = historyOf([push(1, 2), push(3, 90, other), push(4, 80, other), push(5, 3)]);
  expect(outline(tsv)).toEqual([
    [0, 2, null, 'baseline'],
    [0, 90, null, 'baseline'],
    [1, 80, -10, 'keep'],
    [1, 3, 1, 'keep'],
  ]);
  expect(bestOnRecord(tsv, push(6, 85, other))).toMatchObject([{ metric: 80 }]);
  expect(bestOnRecord(tsv, push(6, 85, { series: 'new' }))).toEqual([]);
  expect(bestOnRecord(null, push(6, 85))).toEqual([]);
});

test('a push without evidence starts no series', () => {
  const missing = push(2, null, { verdict: 'blocked', replayed: false, series: 'of-no-harness' });
  expect(rowsOf(historyOf([push(1, 2), missing, push(3, 1)])).map(({ iteration }) => iteration)).toEqual([0, 1, 2]);
});

test('scenarios of any name, and of two configs, are kept apart and found again', () => {
  const names = ['__proto__', '=1', 'a\tb', ' "x" ', '-1', '::a', 'A', 'a'];
  const results = [push(1, 2, { names }), push(1, 9, { names, config: 'b/simgate.yml' })];
  const tsv = historyOf([...results, ...results]);
  expect(rowsOf(tsv)).toHaveLength(2 * names.length);
  expect(bestOnRecord(tsv, push(2, 1, { names }))).toEqual(
    names.map((scenario) => ({ scenario, metric: 2, commit: sha(1) })),
  );
});

test('pushes give the same history in whatever order their jobs finish, and however often', () => {
  const results = [5, 4, null, 6, 3, 3].map((metric, number) =>
    push(number, metric, { verdict: metric && metric < 6 ? 'keep' : 'revert' }),
  );
  const orders = fc.tuple(fc.shuffledSubarray(results), fc.shuffledSubarray(results, { minLength: results.length }));
  const expected = historyOf(results);
  fc.assert(
    fc.property(orders, (order) => void expect(historyOf(order.flat())).toBe(expected)),
    { seed: 5, numRuns: 60 },
  );
});

test('a re-run corrects a row that did not pass, and no other', () => {
  const flaky = historyOf([push(1, 3), push(2, null, { verdict: 'blocked' }), push(3, 2.5)]);
  const corrected = historyOf([push(2, 2)], flaky);
  expect(corrected).toBe(historyOf([push(1, 3), push(2, 2), push(3, 2.5)]));
  expect(historyOf([push(2, 2.1), push(2, null, { verdict: 'revert' })], corrected)).toBe(corrected);
});

test('a history that a spreadsheet saved again carries on, with the column that someone added', () => {
  const [header, line] = historyOf([push(1, 2.5)])
    .replaceAll('\t', ';')
    .replaceAll('2.5', '2,5')
    .split('\n');
  const saved = `${header};Notes\r\n${line};new belt\r\n`;
  const tsv = historyOf([push(1, 2.5), push(2, 2), push(3, 3)], saved);
  expect(rowsOf(tsv).map(({ delta, extra }) => [delta, extra.notes])).toEqual([
    [null, 'new belt'],
    [-0.5, ''],
    [1, ''],
  ]);
  expect(bestOnRecord(historyOf([push(2, 3)], saved), push(3, 9))).toMatchObject([{ metric: 2.5 }]);
});

test('totals decide the best however a spreadsheet spells them', () => {
  const tsv = historyOf([push(1, 1.5), push(2, 2.5)])
    .replaceAll('\t-', '\t−')
    .replaceAll('.5', ',5');
  expect(bestOnRecord(tsv, push(3, 9))).toMatchObject([{ metric: 1.5 }]);
  expect(() => bestOnRecord(tsv.replace('−1,5', '#REF!'), push(3, 9))).toThrow('history.tsv:2: the total "#REF!"');
});

test('a mean over seeds has its interval, and joins a history that lacks the columns', () => {
  const old = historyOf([push(1, 12)]).replace(/(\t[^\t\n]*){7}$/gm, '');
  expect(old).not.toContain('seeds');
  const rows = parseRows(historyOf([push(2, 11, { interval: [10.9, 11.1], gain: [0.9, 1.1] })], old), 'history.tsv');
  expect(rows.map(({ delta, extra }) => [delta, extra.seeds, extra['metric-low'], extra['metric-high']])).toEqual([
    [null, '', '', ''],
    [-1, '30', '10.9', '11.1'],
  ]);
});

test('a series that an earlier release named otherwise carries on', () => {
  const stored = historyOf([push(1, 2, { series: 'old' })]);
  const next = push(2, 3, { series: 'new' });
  next.scenarios[0].formerSeries = 'old';
  expect(bestOnRecord(stored, next)).toMatchObject([{ metric: 2 }]);
  const tsv = historyOf([next, push(3, 1, { series: 'new' })], stored);
  expect(outline(tsv).map(([iteration, , delta]) => [iteration, delta])).toEqual([
    [0, null],
    [1, 1],
    [2, -1],
  ]);
});
