// The scores of many cases as one.
import { describe, expect, test } from '@jest/globals';
import {
  rulesForOneCase,
  scoreOfOneCase,
  scoreOverCases,
  withSeedsIgnored,
  worstOf,
} from '../../src/score/over-cases.js';
import { scoreRun } from '../../src/score/scorer.js';
import { THREE, autoConfig, measure, rulesOf, type Run } from '../gate/auto.js';

type Case = Run & { at?: string; seed?: number; peaks?: Record<string, number> };

function casesOf(scenario: any, runs: Case[]) {
  return runs.map(({ at, seed = null, peaks, ...run }) => {
    const { measurement } = measure(run);
    const members = Object.entries(peaks ?? {}).map(([key, value]) => ({
      keys: [key],
      reading: { kind: 'number', value, at: null },
    }));
    if (peaks) measurement.readings[2].reading = { kind: 'family', members };
    const score = scoreOfOneCase(scenario, scoreRun(rulesForOneCase(scenario), measurement));
    return { case: { id: `${at ?? ''}${seed ?? ''}`, point: at ?? '', seed, values: {} }, score };
  });
}

function over(written: object, runs: Case[], { base, ...options }: any = {}) {
  const scenario = rulesOf(autoConfig({ cases: { at: ['a', 'b', 'c'] }, ...written })).strict;
  const rivals = base && new Map(casesOf(scenario, base).map((it) => [it.case.id, it.score]));
  return scoreOverCases(scenario, casesOf(scenario, runs), { ...options, base: rivals });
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
      { metric: 12, total: -12, samples: [{ seed: null, metric: 12, total: -12, hasFault: false }] },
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
        samples: [{ metric: null, total: null, hasFault: true }],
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
          { seed: 1, total: -1, hasFault: true },
          { seed: 2, total: -2, hasFault: false },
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
      over({}, grid({ time: 10 }, { time: 14 }), { isCompared: (id) => ids.includes(id) }).metric;
    expect([metricOf('a'), metricOf('')]).toEqual([10, 12]);
  });

  test('is withheld if the seed makes no difference', () => {
    expect(withSeedsIgnored(over({}, grid({})))).toMatchObject({
      status: 'unknown',
      objective: { status: 'unknown', reason: expect.stringContaining('does not use its seed') },
      total: null,
      breakdown: [],
    });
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
      { isCompared: (id) => id < 'c' },
    ],
    [
      'that seeds may miss by chance',
      share('90%', { seeds: 10 }),
      missing(2),
      {
        status: 'unknown',
        share: 0.8,
        seedsToDecide: 68,
        reason: 'is unknown: it holds in 8 of 10 cases (80 %), and must in 90 %, which could be chance',
      },
    ],
    ['that they miss by more', share('90%', { seeds: 10 }), missing(5), { status: 'violated' }],
    ['but not at a smaller risk', share('90%', { seeds: 10 }), missing(5), { status: 'unknown' }, { risk: 0.001 }],
  ])('%s', (_name, written, runs, result, options = {}) =>
    expect(over(written, runs, options).guardrails[0]).toMatchObject(result),
  );

  test('does not excuse the other guardrails of a case', () => {
    const written = { guardrails: { ...share('50%').guardrails, peak: { bound: 'final(key("peak"))', max: 20 } } };
    const statusOf = (run: Run) => over(written, grid({}, { scored: 2, ...run })).status;
    expect([statusOf({}), statusOf({ peak: 21 })]).toEqual(['scored', 'violated']);
  });
});

describe('no-higher and no-lower over seeds', () => {
  const rule = (kind = 'no-higher', more = {}) => ({
    seeds: 6,
    guardrails: { peak: { [kind]: 'final(key("peak"))', tolerance: 1 } },
    ...more,
  });
  const base = seeds(6, (seed) => ({ peak: 20 + seed }));
  const moved = (by: number, noise = 0) => seeds(6, (seed) => ({ peak: 20 + seed + by + (seed % 2 ? noise : -noise) }));

  test.each<[string, string, Case[], object]>([
    [
      'up by the tolerance',
      'no-higher',
      moved(1),
      { status: 'holds', worst: 24.5, limit: 24.5, margin: 0, brief: "is 24.5 on average, and the base's is 23.5" },
    ],
    [
      'up by more',
      'no-higher',
      moved(2, 0.1),
      {
        status: 'violated',
        margin: -1,
        brief: "is 25.5 on average, and the base's is 23.5",
        reason: "is 25.5 on average, and the base's is 23.5: a change of 1.8 to 2.2 over 6 seeds, tolerance 1",
      },
    ],
    ['down', 'no-higher', moved(-2), { name: 'peak', status: 'holds', margin: 3, failing: [] }],
    [
      'down',
      'no-lower',
      moved(-2, 0.1),
      { status: 'violated', limit: 22.5, reason: expect.stringContaining('a change of -2.2 to -1.8') },
    ],
    ['up', 'no-lower', moved(2), { status: 'holds' }],
    [
      'perhaps by more',
      'no-higher',
      moved(0.5, 0.5),
      {
        status: 'unknown',
        margin: 0.5,
        seedsToDecide: 12,
        reason: expect.stringContaining('is unknown: it is 24 on average'),
      },
    ],
    ['probably by more', 'no-higher', moved(1.5, 0.5), { status: 'unknown', margin: -0.5 }],
    [
      'without a value in one seed',
      'no-higher',
      [...moved(0).slice(1), { seed: 1, peak: null }],
      { status: 'violated', case: '1' },
    ],
  ])('%s: %s', (_name, kind, runs, result) =>
    expect(over(rule(kind), runs, { base }).guardrails[0]).toMatchObject(result),
  );

  test('it takes two seeds that both sides have', () => {
    const statusOf = (rivals?: Case[]) => over(rule(), moved(5), { base: rivals }).guardrails[0].status;
    expect([undefined, base.slice(0, 1), base.slice(0, 2)].map(statusOf)).toEqual(['holds', 'holds', 'violated']);
  });

  test('one seed cannot fail it, but a case without seeds can', () => {
    const toleranceOf = (more = {}) =>
      (rulesForOneCase(rulesOf(autoConfig(rule('no-higher', more))).strict).guardrails[0] as any).tolerance;
    expect([toleranceOf(), toleranceOf({ seeds: undefined }).amount]).toEqual([
      { amount: Infinity, percent: false },
      1,
    ]);
  });

  test('each key of a family gets its own test, at its share of the risk', () => {
    const family = (left: number, right: number, noise = 0) =>
      seeds(6, (seed) => ({ peaks: { left, right: right + (seed % 2 ? noise : -noise) } }));
    const resultOf = (runs: Case[], rivals?: Case[]) => over(rule(), runs, { base: rivals }).guardrails[0];
    expect(resultOf(family(30, 13), family(30, 10))).toMatchObject({
      status: 'violated',
      keys: ['right'],
      brief: "(right) is 13 on average, and the base's is 10",
      reason: expect.stringMatching(/^\(right\) is 13 on average/),
    });
    // A single key at this noise is shown to be higher; one of two is not yet.
    const alone = over(rule(), moved(2, 0.45), { base }).guardrails[0];
    expect([alone.status, resultOf(family(30, 12, 0.45), family(30, 10)).status]).toEqual(['violated', 'unknown']);
    expect([resultOf(family(30, 13)).status, resultOf(family(30, 13), base).status]).toEqual(['holds', 'holds']);
  });
});
