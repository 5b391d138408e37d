import { expect, test } from '@jest/globals';
import { rarityHiddenBy, seedsToSee } from '../../src/score/seed-counts.js';
import { RISK, estimateOf, limitClearedBy, seedsToClear, sideShown } from '../../src/score/statistics.js';
import { meanOf } from '../../src/shared/numbers.js';
import { randomFrom } from '../gate/trials.js';

const repeated = (count: number, ...pattern: number[]) =>
  Array.from({ length: count }, (_, at) => pattern[at % pattern.length]);
const bounded = (values: number[], bounds: any = [0, 1]) => ({ values, bounds });

test('equal values have that mean, and without bounds no doubt', () => {
  expect(meanOf(Array(30).fill(0.1))).toBe(0.1);
  expect(estimateOf({ values: [0.3, 0.1 + 0.2], bounds: null })).toMatchObject({ spread: 0, error: 0 });
  expect(estimateOf({ values: [2, 2], bounds: null }).interval).toEqual([2, 2]);
});

test("without bounds, an interval ends where the t-test's likelihood ratio reaches 1 / (2 risk)", () => {
  const values = [1, 2, 3, 4, 5, 9];
  // The mixture martingale of Wang and Ramdas, with c squared 0.5, for the values less a supposed mean.
  const ratioAt = (mean: number) => {
    const [n, sum, squares] = [
      values.length,
      values.reduce((a, x) => a + x - mean, 0),
      values.reduce((a, x) => a + (x - mean) ** 2, 0),
    ];
    return Math.sqrt(0.5 / (n + 0.5)) * (((n + 0.5) * squares) / ((n + 0.5) * squares - sum ** 2)) ** (n / 2);
  };
  for (const end of estimateOf({ values, bounds: null }).interval) expect(ratioAt(end)).toBeCloseTo(1 / (2 * RISK), 6);
  expect(estimateOf({ values: [1, 2], bounds: null }).interval).toEqual([-Infinity, Infinity]);
});

test('with bounds, clean seeds leave room for the worst run', () => {
  const [low, high] = estimateOf(bounded(repeated(30, 1))).interval;
  const wealth = meanOf([0.95, 0.5, 0.25, 0.125, 0.06].map((stake) => (1 + (stake * (1 - low)) / low) ** 30));
  expect([wealth, high]).toEqual([expect.closeTo(1 / RISK, 3), 1]);
  // Thirty clean seeds come more than 1 time in 100 from any robot that holds more often than this.
  expect(low).toBeLessThan(RISK ** (1 / 30));
});

test('a value counts by its weight', () => {
  const half = estimateOf({ ...bounded(repeated(40, 1, 0)), weights: repeated(40, 1, 0.25) });
  expect(half.mean).toBeCloseTo(0.8);
  expect(estimateOf({ ...bounded(repeated(40, 1, 0)), weights: repeated(40, 1, 0) }).interval[0]).toBeCloseTo(
    estimateOf(bounded(repeated(20, 1))).interval[0],
  );
});

test('the side that is shown is the side of the interval', () => {
  const observations = bounded(repeated(200, 1, 1, 1, 0));
  const [low, high] = estimateOf(observations).interval;
  const limits = [low - 1e-6, low + 1e-6, high - 1e-6, high + 1e-6];
  expect(limits.map((limit) => sideShown(observations, limit))).toEqual(['above', null, null, 'below']);
});

test.each([
  ['normal values', null, (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())],
  ['a failure of 1 run in 20', [-1, 1], (random) => (random() < 0.05 ? -0.95 : 0.05)],
  ['a failure of 1 run in 50', [-1, 1], (random) => (random() < 0.02 ? -0.98 : 0.02)],
])('looked at again and again, %s mislead at most 1 time in 100 each way', (name, bounds: any, draw) => {
  const [random, trials] = [randomFrom(name), 1000];
  const wrong = { above: 0, below: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const values = Array.from({ length: 500 }, () => draw(random));
    const sides = [30, 60, 120, 250, 500].map((count) => {
      const seen = { values: values.slice(0, count), bounds };
      if (bounds) return sideShown(seen, 0);
      const [low, high] = estimateOf(seen).interval;
      return (low > 0 && 'above') || (high < 0 && 'below');
    });
    for (const side of ['above', 'below'] as const) if (sides.includes(side)) wrong[side]++;
  }
  expect(Math.max(wrong.above, wrong.below) / trials).toBeLessThanOrEqual(RISK);
});

test.each([[null], [[-3, 3]]])('so many seeds as are said to clear a limit do, with the bounds %j', (bounds: any) => {
  const sample = (count: number) => ({ values: repeated(count, 0.4, -0.4), bounds });
  const { likely, fewest } = seedsToClear(sample(100), -0.1);
  const even = 2 * Math.ceil(likely / 2);
  expect(estimateOf(sample(even)).interval[0]).toBeGreaterThan(-0.1);
  expect(estimateOf(sample(2 * Math.floor(even / 3))).interval[0]).toBeLessThan(-0.1);
  expect(fewest).toBeLessThan(likely);
  expect(seedsToClear(sample(100), 0.1).likely).toBe(likely);
  expect(limitClearedBy(sample(100), likely)).toBeCloseTo(-0.1, 2);
  expect(seedsToClear(sample(100), 0).likely).toBe(100_000);
});

test('30 clean seeds can hide a fault that strikes 1 run in 11', () => {
  expect([rarityHiddenBy(30), seedsToSee(10), seedsToSee(100), seedsToSee(65, 0.01)]).toEqual([11, 29, 299, 298]);
});
