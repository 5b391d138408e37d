import { expect, test } from '@jest/globals';
import { cacheStatusOf, cacheableRuns } from '../../src/gate/cached-runs.js';
import { THREE, autoConfig, base, cached, head, noisy, replay, rulesOf, runSetOf, type Made } from './auto.js';

const guardrails = { three: THREE, peak: { 'no-higher': 'final(key("peak"))' } };
const rules = () => rulesOf(autoConfig({ guardrails }));
const same = { values: 'same' };

test.each<[string, Made[], string]>([
  ['nothing is cached', [head(), base({ time: 13 })], 'counts'],
  ['nothing has run', [cached()], 'unconfirmed'],
  ['the change agrees', [head(), cached()], 'counts'],
  ['the change differs', [head({ time: 11 }), cached()], 'unconfirmed'],
  ['the change agrees only with itself', [head({ time: 11 }), head({ time: 11 }), cached()], 'unconfirmed'],
  ['the base agrees', [head({ time: 11 }), cached(), base()], 'counts'],
  ['the base differs', [cached(), base({ time: 13 })], 'dropped'],
  ['the base differs in a key that no rule reads', [cached(), base({ values: 'other' })], 'dropped'],
  ['the base crashes', [cached(), base({ fails: 'crash' })], 'dropped'],
  ['the base differs, though the change agrees', [head(), cached(), base({ time: 13 })], 'dropped'],
  ['another case agrees', [cached({ id: 'a' }), cached({ id: 'b' }), head({ id: 'b' })], 'counts'],
  ['a case that was not cached is run', [cached({ id: 'a' }), base({ id: 'b', time: 13 })], 'unconfirmed'],
  ['equal values give another total', [cached(same), head({ ...same, time: 11 })], 'unconfirmed'],
  ['equal values give a total that differs by rounding', [cached(same), head({ ...same, time: 12 + 1e-12 })], 'counts'],
  ['equal values give another limit for no-higher', [cached(same), head({ ...same, peak: 19 })], 'unconfirmed'],
  ['equal values give another margin to a bound', [cached(same), head({ ...same, scored: 4 })], 'counts'],
  [
    'only the cached run has a peak',
    [cached({ ...same, scored: 2, peak: 0 }), base({ ...same, scored: 2, peak: null })],
    'dropped',
  ],
  [
    'only the new run has a peak',
    [cached({ ...same, scored: 2, peak: null }), base({ ...same, scored: 2, peak: 0 })],
    'dropped',
  ],
  ['both violate a guardrail', [cached({ scored: 2 }), base({ scored: 2 })], 'counts'],
  ['both do, at other times', [cached({ ...same, scored: 2 }), base({ ...same, scored: 2, time: 13 })], 'dropped'],
])('cached runs, when %s', (_name, made, status) => {
  expect(cacheStatusOf(rules(), runSetOf(rules(), made))).toBe(status);
});

test('evidence of version 1 needs no run to confirm its cache', () => {
  expect(cacheStatusOf(rules(), { ...runSetOf(rules(), [cached()]), trustsCache: true })).toBe('counts');
});

const [a, b] = [{ id: 'a' }, { id: 'b' }];
const grid = rulesOf(autoConfig({ cases: { at: ['a', 'b'] } }));

test.each<[string, Made[], 'base' | 'head', string[] | null]>([
  ['a run with a score', [head(a), base(b)], 'base', ['b new']],
  ["the change's run, which may be the next base", [head(a), base(b)], 'head', ['a new']],
  ['a violation that was seen twice', [base({ ...a, scored: 2 }), base({ ...a, scored: 2 })], 'base', ['a new']],
  ['no violation that was seen once', [base({ ...a, scored: 2 })], 'base', null],
  ['no crash', [base({ ...a, fails: 'crash' }), base(b)], 'base', ['b new']],
  ['no runs that differ', [base(a), base({ ...a, time: 13 })], 'base', null],
  ['nothing that it has', [cached(a), head(a)], 'base', null],
  ['new runs beside confirmed ones', [cached(a), head(a), base(b)], 'base', ['a cached', 'b new']],
  ['new runs without unconfirmed ones', [cached(a), base(b)], 'base', ['b new']],
  ['an empty entry in place of a stale one', [cached(a), base({ ...a, fails: 'crash' })], 'base', []],
  ['nothing of a change that has not run', [cached(a), base({ ...a, fails: 'crash' })], 'head', null],
])('the cache is given %s', (_name, made, side, stored) => {
  const runs = cacheableRuns(grid, runSetOf(grid, made), side);
  expect(runs && runs.map(([{ id }, run]) => `${id} ${run.cached ? 'cached' : 'new'}`)).toEqual(stored);
});

test('the cache is given the known seeds, and no fresh one', () => {
  const seeded = rulesOf(autoConfig({ seeds: 5 }));
  const { recorded } = replay(seeded, { head: noisy(11, 1) });
  expect(cacheableRuns(seeded, recorded.runSetOf(seeded), 'base')!.map(([{ seed }]) => seed)).toEqual([1, 2, 3, 4, 5]);
});
