// A small, seeded version of bench/verdicts.js.
import { expect, test } from '@jest/globals';
import { DROPPING, ROBOTS, randomFrom, ratesOf } from './trials.js';

test.each([
  ['normal', 20],
  ['skewed', 20],
  ['fails 1 run in 20', 4],
  ['fails 1 run in 50 since the change', 6],
])('a robot that is %s: no effect is kept, a 2 % loss reverted, and a 2 % gain a milestone', (name, trials) => {
  const [none, loss, gain] = [0, 0.02, -0.02].map((it) => ratesOf(ROBOTS[name], it, trials, randomFrom([name, it])));
  expect(Math.min(none.keep, loss.revert, gain.milestone)).toBeCloseTo(1);
  expect(none.milestone).toBe(0);
});

test('a rare failure that eats up a gain earns no milestone, and at the tolerance it is not kept', () => {
  const robot = ROBOTS['fails 1 run in 20 since the change'];
  expect(ratesOf(robot, 0, 6, randomFrom(1)).milestone).toBe(0);
  expect(ratesOf(robot, 0.01, 6, randomFrom(2)).keep).toBe(0);
});

test('a robot without or-else needs at most 60 fresh seeds for no effect', () => {
  expect(ratesOf(ROBOTS.normal, 0, 100, randomFrom(3)).seeds).toBeLessThanOrEqual(60);
});

test.each([
  ['share: 90%, and 93 % on both sides', { keep: 1 }],
  ['share: 90%, and 93 % falls to 87.9 %', { keep: 0 }],
  ['no share, and 95 % on both sides', { revert: 0 }],
  ['no share, and 100 % falls to 90 %', { revert: 1 }],
])('%s', (name, rates) => {
  expect(ratesOf(DROPPING[name], 0, 8, randomFrom(name))).toMatchObject(rates);
});
