// A small, seeded version of bench/verdicts.js.
import { expect, test } from '@jest/globals';
import { RISK, estimateOf } from '../../src/score/statistics.js';
import { ROBOTS, randomFrom, ratesOf } from './auto.js';

test('no effect is kept, a 2 % loss is reverted, a 2 % gain is a milestone, and a loss at the tolerance blocks', () => {
  const [none, atTolerance, loss, gain] = [0, 0.01, 0.02, -0.02].map((it) => ratesOf('normal', it, 20, randomFrom(it)));
  expect(Math.min(none.keep, loss.revert, gain.milestone, atTolerance.blocked)).toBeGreaterThan(0.97);
  expect(none.milestone).toBe(0);
});

test.each(['normal', 'skewed', 'skewed by the change'])(
  'over three looks, a %s robot misleads at most 1 time in 100 each way',
  (robot) => {
    const [[onBase, onHead], random, trials] = [ROBOTS[robot], randomFrom(robot), 1500];
    const wrong = { above: 0, below: 0 };
    for (let trial = 0; trial < trials; trial++) {
      const values = Array.from({ length: 120 }, () => onBase(random) - onHead(random));
      const intervals = [30, 60, 120].map((count) => estimateOf(values.slice(0, count), RISK / 3).interval);
      if (intervals.some(([low]) => low > 0)) wrong.above++;
      if (intervals.some(([, high]) => high < 0)) wrong.below++;
    }
    expect(Math.max(wrong.above, wrong.below) / trials).toBeLessThanOrEqual(RISK);
  },
);
