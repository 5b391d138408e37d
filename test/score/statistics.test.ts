import { expect, test } from '@jest/globals';
import { rarityHiddenBy, seedsToSee } from '../../src/score/seed-counts.js';
import {
  RISK,
  estimateOf,
  isLopsided,
  isShort,
  looksOf,
  seedsToClear,
  seedsToShowShort,
} from '../../src/score/statistics.js';
import { meanOf } from '../../src/shared/numbers.js';

test('the seeds double up to the most', () => {
  expect([looksOf(30, 120), looksOf(30, 100), looksOf(30, 30)]).toEqual([[30, 60, 120], [30, 60, 100], [30]]);
});

test('equal values have that mean, and no doubt', () => {
  expect(meanOf(Array(30).fill(0.1))).toBe(0.1);
  expect(estimateOf([0.3, 0.1 + 0.2], RISK).spread).toBe(0);
});

test("an interval is Student's, widened most towards a tail", () => {
  // For 4 degrees of freedom, t is 2.776 at 97.5 %.
  const { mean, spread, interval } = estimateOf([1, 2, 3, 4, 5], 0.025);
  expect([mean, spread]).toEqual([3, Math.sqrt(2.5)]);
  expect(interval[1] - mean).toBeCloseTo(
    (2.7764 + (0.5 * (2 * 2.7764 ** 2 + 1)) / (6 * Math.sqrt(5))) * Math.sqrt(0.5),
    3,
  );
  expect(mean - interval[0]).toBeCloseTo(interval[1] - mean, 9);
  expect(estimateOf([0, 0, 0, 0, -5], 0.025).interval.map((end) => Number(end.toFixed(2)))).toEqual([-7.02, 2.39]);
});

test('a share is short once the binomial tail is under the risk', () => {
  // At 95 %, at most 25 of 30 hold with a chance of 1.56 %, and at most 24 with 0.33 %.
  expect([0.0155, 0.0157].map((risk) => isShort(25 / 30, 30, 0.95, risk))).toEqual([false, true]);
  expect([isShort(24 / 30, 30, 0.95, RISK), isShort(0.95, 1e6, 0.95, 0.9)]).toEqual([true, false]);
  const seeds = seedsToShowShort(0.9, 0.95, RISK);
  expect([seeds - 1, seeds].map((count) => isShort(0.9, count, 0.95, RISK))).toEqual([false, true]);
});

test('seven to none is the least that no fair coin gives 1 time in 100', () => {
  expect([isLopsided(6, 0, RISK), isLopsided(7, 0, RISK), isLopsided(0, 7, RISK), isLopsided(0, 0, RISK)]).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test('losses on both sides count in the sign test', () => {
  // A fair coin gives at most 2 of 14 with a chance of 0.65 %, and at most 2 of 13 with 1.12 %.
  expect([isLopsided(12, 2, RISK), isLopsided(11, 2, RISK)]).toEqual([true, false]);
});

test('half the gap takes about four times the seeds, and no gap takes too many', () => {
  expect([0.1, -0.05, 0].map((gap) => seedsToClear(gap, 1, RISK))).toEqual([564, 2208, 100_000]);
  expect(seedsToClear(0.1, 1, RISK, 0.2)).toBeGreaterThan(1000);
});

test('30 clean seeds can hide a fault that strikes 1 run in 11', () => {
  expect([rarityHiddenBy(30), seedsToSee(10), seedsToSee(100)]).toEqual([11, 29, 299]);
});
