import { expect, test } from '@jest/globals';
import { parseRows } from '../../src/history/rows.js';
import { seriesIn } from '../../src/history/series.js';
import { historyOf, push } from './pushes.js';

/** Each row is "metric status", and then its further cells. */
function seriesOf(rows: string[], columns = '', title = '') {
  const lines = rows.map((row, index) => `${index},abc,-,words,${row.replaceAll(' ', ',')}`);
  const text = [title, `iteration,commit,delta,description,metric,status,${columns}`, ...lines].join('\n');
  return seriesIn(parseRows(text, 'r.tsv'))[0]!;
}

const UP_AND_DOWN = ['20 baseline', '50 keep', '0 crash', '10 keep', '90 discard', '48 keep'];

test.each([
  ['# metric_direction: higher_is_better', 50],
  ['# metric_direction: lower_is_better', 10],
  ['# Direction = MAXIMIZE', 50],
  ['Lap time (lower is better)', 10],
])('under the title %s the best is %d', (title, metric) => {
  const { best, doubt } = seriesOf(UP_AND_DOWN, '', title);
  expect([best?.metric, doubt]).toEqual([metric, undefined]);
});

test('without a direction, kept rows that go both ways have no known best', () => {
  expect(seriesOf(UP_AND_DOWN).doubt).toMatch(/metric_direction/);
  expect(seriesOf(['3 baseline', '2 keep', '2 keep', '1 keep', '5 revert'])).not.toHaveProperty('doubt');
});

test("the loop's own last kept row is its best, since a worse metric may have less penalty", () => {
  const { best, doubt } = seriesOf(
    ['9 baseline minimize', '7 keep minimize', '8 keep minimize'],
    'objective,target,milestone',
  );
  expect([best?.metric, doubt]).toEqual([8, undefined]);
});

test.each([
  ['a better row of an unknown status', '7 kept -7', /iteration 2 .* status is "kept"/],
  ['a better row without a status', '7  -7', /status is ""/],
  ['a better row without a total', '7 keep ', /iteration 2 .* total is empty/],
  ['a worse row of an unknown status', '9 kept -9', null],
  ['a worse row without a total', '9 keep ', null],
])('a history with %s', (_, last, doubt) => {
  const rows = ['10 baseline -10', '8 keep -8', last].map((row) => `${row} s1 minimize`);
  const series = seriesOf(rows, 'total,series,objective');
  expect([series.best?.metric, series.doubt]).toEqual([8, doubt ? expect.stringMatching(doubt) : undefined]);
});

test('a history that has lost its totals goes by its objective', () => {
  const rows = ['10 baseline', '8 keep', '9 keep'].map((row) => `${row} s1 minimize`);
  expect(seriesOf(rows, 'series,objective').best?.metric).toBe(8);
});

test.each(['1,210.5', '1.210,5', '1\u00a0210,5', '1210,5'])(
  'the metric %s, as a spreadsheet shows it, is 1210.5',
  (metric) => {
    const text = `iteration\tcommit\tmetric\tdelta\tstatus\tdescription\n0\tabc\t${metric}\t\tbaseline\tstart\n`;
    expect(parseRows(text, 'r.tsv')[0]?.metric).toBe(1210.5);
  },
);

test.each([
  ['a later tie', ['7 keep 2 passed', '6.9 keep 0 passed'], 7],
  ['a row that a proof undid', ['7 keep 2 passed', '6 keep 1 undone', '6.5 revert 0.5 failed'], 7],
  ['a luckier mean before a gain', ['7 keep 2 passed', '7.1 keep 0.1 pending'], 7.1],
])("a loop's best is its last gain, and not %s", (_, rows, metric) => {
  expect(seriesOf(['9 baseline', ...rows], 'improvement,proof,target,milestone').best?.metric).toBe(metric);
});

/** Its mean is known to 0.2 s, and its gain over its base to 0.05 s. */
const seeded = (number: number, metric: number, gain: number, verdict: 'keep' | 'revert' = 'keep') =>
  push(number, metric, { verdict, interval: [metric - 0.2, metric + 0.2], gain: [gain - 0.05, gain + 0.05] });

test.each([
  ['a lucky mean without a gain is no record', [seeded(2, 8.9, 0)], 9],
  ['a gain that is shown is one, even with an unlucky mean', [seeded(2, 9.1, 0.1)], 9.1],
  ['a gain that wins back a loss is none', [seeded(2, 12, -3, 'revert'), seeded(3, 8.9, 3)], 9],
  ['small gains that add up are one', [seeded(2, 8.8, 0.04), seeded(3, 8.5, 0.04)], 8.5],
])('with seeds, %s', (_, later, metric) => {
  const [series] = seriesIn(parseRows(historyOf([seeded(1, 9, 0), ...later]), 'history.tsv'));
  expect(series?.best?.metric).toBe(metric);
});

test('with seeds, a delta is from the base on the same seeds', () => {
  expect(parseRows(historyOf([seeded(1, 9, 0), seeded(2, 9.1, 0.1)]), 'history.tsv')[1]?.delta).toBe(-0.1);
});

test("simgate's own columns are found under a header in words", () => {
  const series = seriesOf(['9 baseline Failed '], 'Stop Report,stop_metric,my note');
  expect([series.stopReport?.title, series.best, series.rows[0]?.extra['my note']]).toEqual(['Failed', null, '']);
});
