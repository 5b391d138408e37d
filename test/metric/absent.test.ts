import { describe, expect, test } from '@jest/globals';
import { readRun } from '../../src/log/read.js';
import { evaluate } from '../../src/metric/evaluate.js';
import { parseExpression } from '../../src/metric/parse.js';
import { WpilogWriter, dataLog, logFile, rlog } from '../support/log-writers.js';

const SIGNALS = Object.entries({ x: 'x', y: 'y', on: 'on', second: 'a/1', n: 'a/length', all: 'm/*/v' }).map(
  ([name, key]) => ({ name, key }),
);

/** A number, or the kind of any other reading. */
function outcome(log: Buffer | string, source: string) {
  const expression = parseExpression(source, SIGNALS);
  const reading = evaluate(expression, readRun(logFile(log), { keys: expression.keys, scanFinite: false }));
  return reading.kind === 'number' ? Number(reading.value.toFixed(9)) : reading.kind;
}

const FINISHED = new WpilogWriter()
  .values(0, { x: 2, on: false })
  .values(1, { x: 4 })
  .finish(1, 2)
  .values(5, { on: true })
  .values(9, { on: true })
  .bytes();

test.each([
  ['max(x)', 4],
  ['mean(x)', 3],
  ['integral(x)', 6],
  ['duration(x > 3)', 1],
  ['final(x, t < 1.5)', 4],
  ['max(x, on)', 'undefined'],
  ['final(x)', 'undefined'],
  ['settle_time(x > 3)', 'undefined'],
  ['x', 'unknown'],
  ['!on || x < 40', 'unknown'],
  ['duration(on || x > 40)', 'unknown'],
  ['max(held(x > 3))', 'unknown'],
])('of a finished entry, %s is %s', (source, expected) => expect(outcome(FINISHED, source)).toBe(expected));

const SHRUNK = 'Timestamp,a\n0,[0; 1]\n1,[0]\n2,[]\n3,[0; 7]\n4,[0]';

test.each([
  ['mean(second)', 4],
  ['max(rate(second))', 2],
  ['count(second > 0)', 2],
  ['max(second, n == 1)', 'undefined'],
  ['final(second)', 'undefined'],
  ['second < 9', 'unknown'],
  ['n < 2 || second < 9', 'frames'],
  ['duration(n < 2 || second > 5)', 3],
])('of an array that shrinks, %s is %s', (source, expected) => expect(outcome(SHRUNK, source)).toBe(expected));

test('a family is not summed over elements that are gone', () => {
  expect(outcome('t,m/length,m/0/v,m/1/v\n0,2,1,5\n1,1,9,\n', 'max(sum_of(all))')).toBe('unknown');
});

const LATE_MEMBER: [number, Record<string, number>][] = [
  [0, { 'm/a/v': 90, 'm/b/v': 5 }],
  [1, { 'm/a/v': 10, 'm/b/v': 6 }],
  [2, { 'm/a/v': 10, 'm/b/v': 7, 'm/c/v': 8 }],
  [3, { 'm/a/v': 10, 'm/b/v': 7, 'm/c/v': 9 }],
];

describe.each([
  ['with frames', rlog],
  ['without frames', dataLog],
])('a family with a member that starts late, %s', (_name, write) => {
  const log = write(LATE_MEMBER.map(([time, values]) => ({ time, values })));
  test.each([
    ['max(max_of(all))', 90],
    ['max(max_of(-all))', -5],
    ['min(min_of(all))', 5],
    ['first(sum_of(all))', 95],
    ['min(sum_of(all))', 16],
    ['final(sum_of(all))', 26],
    ['longest(max_of(all) > 80)', 1],
    ['time_when(min_of(all) < 6 && t >= 0.5)', write === rlog ? 'undefined' : 0.5],
    ['min(min_of(rate(all)))', -80],
    ['max(max_of(held(all < 9)))', 3],
  ])('%s is %s', (source, expected) => expect(outcome(log, source)).toBe(expected));
});

test('without frames, the members that one loop writes start together', () => {
  const log = new WpilogWriter().values(0, { 'm/a/v': 12 }).values(0.001, { 'm/b/v': 11 }).bytes();
  expect(outcome(log, 'min(sum_of(all))')).toBe(23);
});

const SPARSE = 't,x,y,on\n0,0,0,\n0.099,,,true\n0.1,3,4,\n0.199,,,true\n0.2,6,8,\n';

test.each([
  ['max(rate(x))', 30],
  ['min(rate(x))', 30],
  ['max(rate(hypot(x, y)))', 50],
  ['max(abs(rate(rate(x))))', 0],
  ['max(rate(x), on)', 30],
])('in a table with empty cells, %s is %s', (source, expected) => expect(outcome(SPARSE, source)).toBe(expected));

describe.each([0.02, 0.005])('keys that a loop of %d s writes a moment apart', (loop) => {
  const samples = [0, 1, 2, 3].flatMap((i) => [
    { time: i * loop, values: { x: 30 * i * loop } },
    { time: i * loop + 0.0001, values: { y: 40 * i * loop } },
  ]);
  const table = `t,x,y\n${samples.map(({ time, values: { x, y } }) => `${time},${x ?? ''},${y ?? ''}\n`).join('')}`;
  test.each([
    ['without frames', dataLog(samples)],
    ['in a table', table],
  ])('have the true rate %s', (_name, log) => {
    for (const reducer of ['min', 'max']) expect(outcome(log, `${reducer}(rate(hypot(x, y)))`)).toBe(50);
  });
});
