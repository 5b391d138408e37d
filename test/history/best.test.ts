import { expect, test } from '@jest/globals';
import { parseRows } from '../../src/history/rows.js';
import { seriesIn } from '../../src/history/series.js';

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
