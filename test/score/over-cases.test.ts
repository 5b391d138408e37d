// The scores of many cases as one.
import { describe, expect, test } from '@jest/globals';
import { wordedGuardrail } from '../../src/result/wording/seeds.js';
import { rulesForOneCase, scoreOfOneCase } from '../../src/score/one-case.js';
import { scoreOverCases, worstOf } from '../../src/score/over-cases.js';
import { scoreRun } from '../../src/score/scorer.js';
import { THREE, autoConfig, measure, rulesOf, type Run } from '../gate/auto.js';

type Case = Run & { at?: string; seed?: number };

function casesOf(scenario: any, runs: Case[]) {
  return runs.map(({ at, seed = null, ...run }) => {
    const { measurement } = measure(run);
    const score = scoreOfOneCase(scenario, scoreRun(rulesForOneCase(scenario), measurement));
    return { case: { id: `${at ?? ''}${seed ?? ''}`, point: at ?? '', seed, values: {} }, score };
  });
}

function over(written: object, runs: Case[], options = {}) {
  const scenario = rulesOf(autoConfig({ cases: { at: ['a', 'b', 'c'] }, ...written })).strict;
  const score = scoreOverCases(scenario, casesOf(scenario, runs), options);
  return { ...score, guardrails: score.guardrails.map(wordedGuardrail) };
}
const grid = (...runs: Case[]) => runs.map((run, index) => ({ at: 'abcd'[index], ...run }));
const seeds = (count: number, run: (seed: number) => Case) =>
  Array.from({ length: count }, (_, at) => ({ seed: at + 1, ...run(at + 1) }));
const soft = { guardrails: { soft: { bound: 'final(key("peak"))', max: 20, penalty: 1 } } };

test('violated is worse than unknown, then over budget, and then the least margin is', () => {
  const ranked: any[] = [
    ['violated', 3],
    ['unknown', null],
    ['over-budget', -2],
    ['over-budget', -1],
    ['holds', null],
    ['holds', 1],
  ].map(([status, margin]) => ({ status, margin }));
  for (const [index, worst] of ranked.entries()) {
    expect([worstOf(ranked.slice(index)), worstOf(ranked.slice(index).toReversed())]).toEqual([worst, worst]);
  }
});

describe('the metric', () => {
  test.each<[string, object, Case[], object]>([
    [
      'is the mean',
      {},
      grid({ time: 10 }, { time: 14 }),
      { metric: 12, total: -12, samples: [{ seed: null, metric: 12, total: -12, isViolated: false }] },
    ],
    [
      'or the worst',
      { objective: { over: 'worst' } },
      grid({ time: 10 }, { time: 14 }, { time: 11 }),
      { metric: 14, total: -14 },
    ],
    [
      'which is the lowest, if more is better',
      { objective: { over: 'worst', minimize: undefined, maximize: 'final(key("time"))' } },
      grid({ time: 14 }, { time: 10 }, { time: 11 }),
      { metric: 10, total: 10 },
    ],
    [
      'while the worst total may be that of another case',
      { objective: { over: 'worst' }, ...soft },
      grid({ time: 14 }, { time: 10, peak: 26 }),
      { metric: 14, total: -16, guardrails: [{ penalty: 6 }, {}, {}] },
    ],
    [
      'is not taken over the cases that have one',
      {},
      grid({}, { time: null }),
      {
        status: 'violated',
        objective: { status: 'undefined' },
        samples: [{ metric: null, total: null, isViolated: true }],
      },
    ],
    [
      'is kept for each seed, violated or not',
      { seeds: 5 },
      seeds(2, (seed) => ({ time: seed, scored: 1 + seed })),
      {
        metric: null,
        total: -Infinity,
        samples: [
          { seed: 1, total: -1, isViolated: true },
          { seed: 2, total: -2, isViolated: false },
        ],
      },
    ],
    [
      'is absent without an objective',
      { objective: null, ...soft },
      grid({}, { peak: 24 }),
      { metric: null, total: -2, objective: { status: 'none' }, samples: [{ metric: null, total: -2 }] },
    ],
    [
      'says when a single case took or-else',
      { objective: { 'or-else': 15 } },
      grid({ time: null }),
      { objective: { value: 15, orElse: 'it never happens' } },
    ],
    [
      'is held to its limit',
      { objective: { limit: 11 } },
      grid({ time: 10 }, { time: 14 }),
      { status: 'violated', guardrails: [{}, {}, {}, { name: 'limit', worst: 12 }] },
    ],
  ])('%s', (_name, written, runs, score) => expect(over(written, runs)).toMatchObject(score));

  test('leaves out the cases that the base lacks, unless it lacks all', () => {
    const metricOf = (ids: string) =>
      over({}, grid({ time: 10 }, { time: 14 }), { isCompared: ({ id }) => ids.includes(id) }).metric;
    expect([metricOf('a'), metricOf('')]).toEqual([10, 12]);
  });

  test('is taken over the seeds that count, while a violation counts in any', () => {
    const runs = seeds(4, (seed) => ({ time: seed < 4 ? seed : null, scored: seed === 1 ? 2 : 3 }));
    const score = over({ seeds: 5, objective: { 'or-else': 15 } }, runs, { isCounted: ({ seed }) => seed > 2 });
    expect(score).toMatchObject({ objective: { value: 9 }, orElse: 0.5, guardrails: [{ failing: ['1'] }, {}, {}] });
  });
});

test('a guardrail names its worst case, and all that violate it', () => {
  const [three] = over({}, grid({ scored: 2 }, {}, { scored: 1 })).guardrails;
  expect(three).toMatchObject({ reason: 'is 1, lower limit 3, in the case c', case: 'c', failing: ['a', 'c'] });
  expect(over({ cases: undefined }, [{ scored: 2 }]).guardrails[0].reason).toBe('is 2, lower limit 3');
});

describe('a share', () => {
  const share = (wanted: string, more = {}) => ({ guardrails: { three: { ...THREE, share: wanted } }, ...more });
  const oneMiss = grid({}, { scored: 2 }, {}, {});
  const missing = (count: number) => seeds(10, (seed) => ({ scored: seed <= count ? 2 : 3 }));

  test.each<[string, object, Case[], object, object?]>([
    [
      'that is just met',
      share('75%'),
      oneMiss,
      {
        name: 'three',
        status: 'holds',
        share: 0.75,
        margin: 0,
        case: 'b',
        failing: ['b'],
        reason: 'holds in 3 of 4 cases (75 %), and must in 75 %',
      },
    ],
    ['that is not', share('80%'), oneMiss, { status: 'violated', worst: 0.75, limit: 0.8 }],
    ['of the only case', share('80%', { cases: undefined }), [{ scored: 2 }], { status: 'violated', share: 0 }],
    [
      'that only added cases meet',
      share('75%'),
      oneMiss,
      { status: 'violated', share: 0.5 },
      { isCompared: ({ id }) => id < 'c' },
    ],
    [
      'of the seeds that count',
      share('90%', { seeds: 10 }),
      missing(2),
      { status: 'holds', share: 1, counts: { held: 5, asked: 5 }, failing: ['1', '2'] },
      { isCounted: ({ seed }) => seed > 5 },
    ],
  ])('%s', (_name, written, runs, result, options = {}) =>
    expect(over(written, runs, options).guardrails[0]).toMatchObject(result),
  );

  test('does not excuse the other guardrails of a case', () => {
    const written = { guardrails: { ...share('50%').guardrails, peak: { bound: 'final(key("peak"))', max: 20 } } };
    const statusOf = (run: Run) => over(written, grid({}, { scored: 2, ...run })).status;
    expect([statusOf({}), statusOf({ peak: 21 })]).toEqual(['scored', 'violated']);
  });
});

describe('no-higher in one case of many seeds', () => {
  const rule = (more = {}) => ({
    seeds: 6,
    guardrails: { peak: { 'no-higher': 'final(key("peak"))', tolerance: 1 } },
    ...more,
  });

  test('has no limit, but a case without seeds has', () => {
    const toleranceOf = (more = {}) =>
      (rulesForOneCase(rulesOf(autoConfig(rule(more))).strict).guardrails[0] as any).tolerance;
    expect([toleranceOf().amount, toleranceOf({ seeds: undefined }).amount]).toEqual([Infinity, 1]);
  });

  test.each([null, NaN, Infinity, -Infinity])('is violated by the value %s', (peak) => {
    const runs = seeds(3, (seed) => ({ peak: seed === 2 ? peak : 20 }));
    expect(over(rule(), runs).guardrails[0]).toMatchObject({ status: 'violated', failing: ['2'] });
  });
});
