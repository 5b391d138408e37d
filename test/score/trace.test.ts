import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readRun } from '../../src/log/read.js';
import { alignLines, lineOf, thinLines, tracesOf } from '../../src/score/trace.js';
import { runOf } from '../metric/runs.js';
import { logFile, rlog } from '../support/log-writers.js';

const lineFrom = (values: number[]) => ({ times: [...values.keys()], values });
const signalsOf = (keys: Record<string, string>) => ({
  signals: Object.entries(keys).map(([name, key]) => ({ name, key })),
});

test('lines share the times at which one of them changes, and a line that ends early leaves a gap', () => {
  expect(alignLines([lineFrom([1, 1, 1, 2, 2, 2]), { times: [1, 2], values: [7, 7] }])).toEqual({
    times: [0, 1, 2, 2.000001, 3, 5],
    columns: [
      [1, 1, 1, 1, 2, 2],
      [NaN, 7, 7, NaN, NaN, NaN],
    ],
    isThinned: false,
  });
});

test('of several samples at one time, none is lost', () => {
  expect(alignLines([{ times: [0, 1, 1, 2], values: [0, 9, 0, 0] }]).columns).toEqual([[0, 9, 0, 0]]);
});

test('thinned lines keep their ends and extremes, hold only true values, and cross no gap', () => {
  const value = fc.oneof({ weight: 40, arbitrary: fc.integer({ min: -999, max: 999 }) }, fc.constant(NaN));
  const rows = fc.array(fc.tuple(value, value), { minLength: 200, maxLength: 400 });
  fc.assert(
    fc.property(rows, fc.integer({ min: 60, max: 150 }), (pairs, points) => {
      const whole = [0, 1].map((side) => pairs.map((pair) => pair[side]!));
      const { times, columns, isThinned } = thinLines(alignLines(whole.map(lineFrom)), points);
      expect([isThinned, times[0], times.at(-1)]).toEqual([true, 0, pairs.length - 1]);
      expect(times.length).toBeLessThanOrEqual(points);
      columns.forEach((values, side) => {
        const all = whole[side]!;
        expect(values).toEqual(times.map((time, i) => (Number.isNaN(values[i]) ? NaN : all[time])));
        for (const extreme of [Math.min, Math.max]) expect(values).toContain(extreme(...all.filter(Number.isFinite)));
        const drawn = times.slice(1).flatMap((to, i) => (Number.isNaN(values[i]) ? [] : all.slice(times[i], to)));
        expect(drawn).not.toContain(NaN);
      });
    }),
    { seed: 25, numRuns: 40, endOnFailure: true },
  );
});

test('lines are thinned only as far as they must be, and not around a moment that matters', () => {
  const wave = lineFrom(Array.from({ length: 5000 }, (_, i) => Math.sin(i)));
  const lines = alignLines([wave, wave]);
  expect(thinLines(lines, 5000)).toBe(lines);
  expect(thinLines(lines, 1000).times.length).toBeGreaterThan(900);
  expect(thinLines(lines, 20).times).not.toContain(2550);
  expect(thinLines(lines, 20, [2550]).times).toEqual(expect.arrayContaining([2540, 2549, 2550, 2551, 2560]));
});

test('the traces of two runs agree wherever their logs do', () => {
  const x = Array.from({ length: 5000 }, (_, i) => Math.sin(i));
  const runs = [runOf({ x }), runOf({ x: x.map((value, i) => (i < 4000 ? value : Math.cos(i))) })];
  const [[base], [head]] = tracesOf(runs, signalsOf({ height: 'x' }));
  expect(head).toMatchObject({ name: 'height', key: 'x', times: base.times, thinned: true });
  const early = ({ times, values }) => values.filter((_, index) => times[index] < 4000);
  expect(early(head)).toEqual(early(base));
});

test('a trace covers its own run, and only the first 12 numbers are traced, a family member by member', () => {
  const many = Object.fromEntries(Array.from({ length: 14 }, (_, i) => [`m${i + 10}`, [1, 2]]));
  const run = runOf({ f: [true], n: [NaN], h: [null, 1, 3], ...many });
  const signals = signalsOf({ flag: 'f', lost: 'n', height: 'h', again: 'h', amps: 'm*' });
  const [none, traces, longer] = tracesOf([null, run, runOf({ h: [1, 2, 3, 4] })], signals);
  expect(traces.map(({ name }) => name)).toEqual(['height', ...Array.from({ length: 10 }, (_, i) => `amps ${i + 10}`)]);
  expect([none, traces[0].times, longer[0].times.at(-1)]).toEqual([[], [1, 2], 3]);
});

test('an element that its array loses leaves a gap', () => {
  const file = logFile(rlog([[0, 5], [0], [0, 7]].map((v, time) => ({ time, values: { v } }))));
  expect([...lineOf(readRun(file, { keys: ['v/1'], scanFinite: false }), 'v/1').values]).toEqual([5, NaN, 7]);
});

test('without frames, the last value is drawn to the end of the log', () => {
  const run = runOf({ x: [1, 2], y: [0, 0, 0, 0] }, undefined, { frames: null });
  expect(lineOf(run, 'x')).toEqual({ times: [0, 1, 3], values: [1, 2, 2] });
});
