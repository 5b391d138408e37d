import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { resample, sparkline } from '../../src/report/charts.js';

test('a short series gets a bar for each value', () => {
  expect(sparkline([0, 1, 2, 3, 4, 5, 6, 7], 20)).toBe('▁▂▃▄▅▆▇█');
  expect(sparkline([3, 3, 3], 20)).toBe('▁▁▁');
  expect(sparkline([0, NaN, Infinity, 1], 20)).toBe('▁  █');
  expect(sparkline([], 20)).toBe('');
});

test('two lines can share a range', () => {
  expect(sparkline([0, 1], 20, { min: 0, max: 7 })).toBe('▁▂');
});

test('one spike in a long series is drawn where it happened', () => {
  const values = Array.from({ length: 200_000 }, (_, index) => (index === 110_000 ? 9 : 0));
  expect(sparkline(values, 10)).toBe('▁▁▁▁▁█▁▁▁▁');
});

test('thinning keeps the lowest and the highest value, and invents none', () => {
  const series = fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 1, maxLength: 300, size: 'max' });
  const property = fc.property(series, fc.integer({ min: 2, max: 40 }), (values, count) => {
    const thinned = resample([...values.keys()], values, count, { min: 0, max: Math.max(1, values.length - 1) });
    expect(thinned).toHaveLength(count);
    expect(thinned).toEqual(expect.arrayContaining([Math.min(...values), Math.max(...values)]));
    expect([...values, NaN]).toEqual(expect.arrayContaining(thinned));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('values are placed by time, hold until the next, and stop where their run stops', () => {
  expect(resample([1, 2, 5], [7, 8, 9], 8, { min: 0, max: 8 })).toEqual([NaN, 7, 8, 8, 8, 9, NaN, NaN]);
});

test('a short gap in a long series stays a gap', () => {
  const values = Array.from({ length: 1000 }, (_, index) => (index === 550 ? NaN : index));
  expect(sparkline(values, 10).indexOf(' ')).toBe(5);
});
