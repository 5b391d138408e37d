import { expect, test } from '@jest/globals';
import { readRun } from '../../src/log/read.js';
import { thin, traceOf } from '../../src/score/trace.js';
import { runOf } from '../metric/runs.js';
import { logFile, rlog } from '../support/log-writers.js';

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** The indexes that are kept of `length` zeros, a second apart, with these other values among them. */
function kept(length: number, others: Record<number, number>, points: number, moments: number[] = []) {
  const times = Float64Array.from(range(0, length - 1));
  return thin(
    times,
    times.map((time) => others[time] ?? 0),
    points,
    moments,
  );
}

test('a signal that fits is drawn whole', () => {
  expect(kept(12, {}, 12)).toEqual(range(0, 11));
  expect(traceOf(runOf({ x: [1, 2] }), 'height', 'x', 12)).toEqual({
    name: 'height',
    key: 'x',
    times: [0, 1],
    values: [1, 2],
  });
});

test('thinning keeps both ends, and the first lowest and highest value of each stretch', () => {
  expect(kept(100, {}, 12)).toEqual([0, 20, 40, 60, 80, 99]);
  expect(kept(100, { 3: 1, 5: 2, 7: 2, 11: -1, 12: -1, 20: 9, 39: -9 }, 12)).toEqual([
    0, 5, 11, 20, 39, 40, 60, 80, 99,
  ]);
});

test('a gap is drawn from its first value to the first after it, and hides no extreme', () => {
  expect(kept(100, { 10: 5, 30: NaN, 31: Infinity, 32: -Infinity, 50: -5 }, 12)).toEqual([0, 10, 30, 33, 50, 99]);
  expect(kept(100, { 0: NaN, 1: NaN, 10: 5, 50: -5, 98: NaN, 99: NaN }, 12)).toEqual([0, 2, 10, 50, 98, 99]);
  expect(kept(100, { 10: 5, 49: NaN, 50: -5 }, 12)).toEqual([0, 10, 49, 50, 99]);
});

test('a stretch that is all gap gives one point', () => {
  const gap = Object.fromEntries(range(30, 69).map((index) => [index, NaN]));
  expect(kept(100, gap, 24)).toEqual([0, 30, 33, 70, 99]);
});

test('ten samples stay on each side of a moment, as far as the run goes', () => {
  expect(kept(1000, {}, 12, [500])).toEqual([0, 200, 400, ...range(490, 510), 600, 800, 999]);
  expect(kept(1000, {}, 12, [2.5, 995])).toEqual([...range(0, 12), 200, 400, 600, 800, ...range(985, 999)]);
});

test('an element that its array loses leaves a gap', () => {
  const file = logFile(rlog([[0, 5], [0], [0, 7]].map((v, time) => ({ time, values: { v } }))));
  expect(traceOf(readRun(file, { keys: ['v/1'], scanFinite: false }), 'v', 'v/1', 12)!.values).toEqual([5, NaN, 7]);
});

test('without frames, the last value is drawn to the end of the log', () => {
  const run = runOf({ x: [1, 2], y: [0, 0, 0, 0] }, undefined, { frames: null });
  expect(traceOf(run, 'x', 'x', 12)).toMatchObject({ times: [0, 1, 3], values: [1, 2, 2] });
});

test('a thinned trace keeps its ends and its spikes, and no line of it crosses a gap', () => {
  const x = Array.from({ length: 5000 }, (_, i) =>
    i === 1234 ? 99 : i === 4321 ? -99 : i % 500 === 250 ? NaN : Math.sin(i),
  );
  const { times, values } = traceOf(runOf({ x }), 'x', 'x', 120)!;
  expect(times.length).toBeLessThanOrEqual(120);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times).toEqual(expect.arrayContaining([0, 1234, 4321, 4999]));
  expect(values).toEqual(times.map((time) => x[time]));
  const lines = times.slice(1).flatMap((to, i) => (Number.isNaN(values[i]) ? [] : [x.slice(times[i], to)]));
  expect(lines.flat()).not.toContain(NaN);
  expect(values.filter(Number.isNaN)).toHaveLength(10);
});

test('a thinned trace says so, and keeps the samples around a moment that matters', () => {
  const run = runOf({ x: Array.from({ length: 5000 }, (_, i) => i % 100) });
  expect(traceOf(run, 'x', 'x', 20)).toMatchObject({ thinned: true, times: expect.not.arrayContaining([2550]) });
  expect(traceOf(run, 'x', 'x', 20, [2550])!.times).toEqual(expect.arrayContaining([2549, 2550, 2551]));
});

test('a trace holds a value until the next, and is null where there is nothing to draw', () => {
  const run = runOf({ x: [null, 1, null, 3], s: ['a'], nan: [NaN] });
  expect(traceOf(run, 'x', 'x', 10)).toMatchObject({ times: [1, 2, 3], values: [1, 1, 3] });
  for (const key of ['s', 'nan', 'missing']) expect(traceOf(run, key, key, 10)).toBeNull();
});
