// A reproduced score, held against the base's.
import { describe, expect, test } from '@jest/globals';
import { compareTotals, isSameScore } from '../../src/gate/compare.js';
import { decideScenario } from '../../src/gate/scenario.js';
import { THREE, autoConfig, base, head, replay, rulesOf, runSetOf, type Made, type Run } from './auto.js';

const scenarioOf = (written = {}) => rulesOf(autoConfig(written)).strict;
const took = (metric: number) => ({ metric, total: -metric });
const noisy = { reproduce: { runs: 2, within: 0.5 } };

test.each<[number, [number, number] | undefined, object, string]>([
  [12, undefined, {}, 'equal'],
  [13, undefined, {}, 'tolerated'],
  [13.5, undefined, {}, 'worse'],
  [11, undefined, {}, 'gain'],
  [10.5, undefined, {}, 'milestone'],
  [11.5, undefined, { milestone: 0.5 }, 'milestone'],
  [10.5, undefined, { milestone: 2 }, 'gain'],
  [13, [-1.5, -0.5], {}, 'undecided'],
  [14, [-3, -1], {}, 'undecided'],
  [14, [-2.5, -1.5], {}, 'worse'],
  [12.5, [-1, 0], {}, 'tolerated'],
  [10, [0, 4], {}, 'tolerated'],
  [10, [0.1, 4], {}, 'milestone'],
  [13.2, undefined, { tolerance: '10%' }, 'tolerated'],
  [13.3, undefined, { tolerance: '10%' }, 'worse'],
])('12 s against %d s, in %j, with a tolerance of 1 and %j', (time, interval, objective, outcome) => {
  const scenario = scenarioOf({ objective: { tolerance: 1, ...objective } });
  expect(compareTotals(took(12), took(time), scenario, false, interval).outcome).toBe(outcome);
});

test('a replay bears a score out if it is within the noise, either way', () => {
  const same = (time: number, written = {}) => isSameScore(took(12), took(time), scenarioOf(written));
  expect([same(12), same(12.1), same(11.9)]).toEqual([true, false, false]);
  expect([same(12.5, noisy), same(11.5, noisy), same(12.6, noisy), same(11.4, noisy)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const none = { metric: null, total: null };
  expect([isSameScore(none, took(0), scenarioOf()), isSameScore(took(0), none, scenarioOf())]).toEqual([false, false]);
});

describe("the loop's recorded best", () => {
  const twice = (run: Made) => [run, run];
  const flaky = [base({ time: 13 }), base({ time: 14 })];
  const decisionOn = (best: object | null, onBase: Made[], time: number, scenario = 'auto') => {
    const rules = rulesOf(autoConfig());
    const runs = runSetOf(rules, [...twice(head({ time })), ...onBase]);
    const { findings, gained } = decideScenario(rules, runs, { baseProblem: null, loop: { scenario, best } as any });
    return { ...findings.at(-1), gained };
  };
  const against = (total: number, verdict: string) => ({ code: 'compared', verdict, comparison: { base: { total } } });

  test.each<[string, object | null, Made[], number, object]>([
    [
      'replays better',
      took(13),
      twice(base()),
      11,
      { code: 'best-moved', verdict: 'blocked', recorded: took(13), replayed: took(12) },
    ],
    ['replays worse', took(11), twice(base()), 11.5, against(-11, 'revert')],
    ['replays the same', took(12), twice(base()), 11, { ...against(-12, 'keep'), gained: true }],
    ['does not reproduce now', took(11), flaky, 12, against(-11, 'revert')],
    ['violates a guardrail now', took(11), twice(base({ scored: 2 })), 12, against(-11, 'revert')],
    ['never reproduced', { metric: null, total: null }, flaky, 12, { code: 'no-worse', verdict: 'keep', gained: true }],
    ['is not there yet', null, flaky, 12, { code: 'no-worse', worst: -14, total: -12, gained: null }],
  ])('%s', (_name, best, onBase, time, found) => expect(decisionOn(best, onBase, time)).toMatchObject(found));

  test('gives way to a replay that is better within the noise', () => {
    const rules = rulesOf(autoConfig(noisy));
    const runs = runSetOf(rules, [...twice(head({ time: 12.2 })), ...twice(base())]);
    const { findings } = decideScenario(rules, runs, {
      baseProblem: null,
      loop: { scenario: 'auto', best: took(12.3) },
    } as any);
    expect(findings.at(-1)).toMatchObject(against(-12, 'revert'));
  });

  test('is not held against another scenario', () => {
    expect(decisionOn(took(1), twice(base()), 12, 'other')).toMatchObject(against(-12, 'keep'));
  });
});

describe('with seeds', () => {
  /** Each seed adds `seed / 8` to both sides, and the listed `gains` make the change faster. */
  function decisionOn(
    gains: number[],
    { onBase = () => ({}), onHead = () => ({}), written = {}, options = {} }: any = {},
  ) {
    const seeds = gains.length;
    const rules = rulesOf(autoConfig({ seeds, 'max-seeds': seeds, objective: { tolerance: 1 }, ...written }));
    const { findings, ...decision } = replay(rules, {
      base: ({ seed }, repeat): Run => ({ time: 12 + seed / 8, ...onBase(seed, repeat) }),
      head: ({ seed }): Run => ({ time: 12 + seed / 8 - gains[seed - 1], ...onHead(seed) }),
      options,
    }).decision;
    return { ...decision, finding: findings.at(-1) as any };
  }
  const all = (gain: number, seeds = 5) => Array(seeds).fill(gain);
  const upTo = (last: number, run: Run) => (seed: number) => (seed <= last ? run : {});
  const loop = { scenario: 'auto', best: null };
  const [doubtfulGain, doubtfulLoss] = [
    [0.25, -0.125, 0.25, -0.125, 0.125],
    [-0.5, -1.25, -0.5, -1.25, -0.875],
  ];

  test('the comparison is of the means, with the difference in each seed', () => {
    expect(decisionOn([2, 2, 2.5, 2, 1.5]).comparison).toMatchObject({
      base: took(12.375),
      head: took(10.375),
      improvement: 2,
      sample: { differences: [2, 2, 2.5, 2, 1.5].map((improvement, at) => ({ seed: at + 1, improvement })) },
    });
  });

  test('without an objective there is no metric', () => {
    expect(decisionOn(all(0), { written: { objective: null } }).comparison!.base).toEqual({ metric: null, total: 0 });
  });

  test.each<[string, number[], object, string, number | undefined]>([
    ['a loss that may pass the tolerance', doubtfulLoss, {}, 'blocked', 58],
    ['a gain in doubt', doubtfulGain, {}, 'keep', undefined],
    ['a gain in doubt that is required', doubtfulGain, { requireImprovement: true }, 'keep', 43],
    ['a sure gain that is required', all(1), { requireImprovement: true }, 'keep', undefined],
    ['a tie, where a gain is required', all(0), { requireImprovement: true }, 'keep', undefined],
    ["a gain in doubt on the loop's own seeds", doubtfulGain, { loop }, 'keep', undefined],
    ['one on its fresh seeds', doubtfulGain, { loop, seeds: { auto: [1, 2, 3, 4, 5] } }, 'blocked', 43],
    [
      'a loss in doubt on those',
      doubtfulGain.map((it) => -it),
      { loop, seeds: { auto: [1, 2, 3, 4, 5] } },
      'blocked',
      undefined,
    ],
    [
      'a tolerated loss in a scenario that the loop does not improve',
      all(-0.5),
      { loop: { ...loop, scenario: 'other' } },
      'keep',
      undefined,
    ],
  ])('the seeds that would decide %s', (_name, gains, options, verdict, seeds) => {
    const { finding } = decisionOn(gains, { options });
    expect([finding.code, finding.verdict, finding.seedsToDecide]).toEqual(['compared', verdict, seeds]);
  });

  test("on the loop's own seeds, the mean stands for the interval", () => {
    const { sample, improvement } = decisionOn(doubtfulGain, { options: { loop } }).comparison!;
    for (const end of [sample!.interval[0], sample!.interval[1]]) expect(end).toBeCloseTo(improvement, 9);
  });

  const dropped = { scored: 2 };
  const shared = { guardrails: { three: THREE, peak: { bound: 'final(key("peak"))', max: 20, share: '50%' } } };

  test.each<[string, number[], object, object]>([
    ['fails in seven seeds', all(-3, 8), { onBase: upTo(7, dropped) }, { code: 'repaired' }],
    [
      'fails in six',
      all(-3, 8),
      { onBase: upTo(6, dropped) },
      { code: 'compared', verdict: 'blocked', baseFlaw: 'violated' },
    ],
    [
      'fails in one, and is beaten',
      all(3),
      { onBase: upTo(1, dropped) },
      { code: 'compared', verdict: 'keep', baseFlaw: 'violated' },
    ],
    ['fails in one, and is otherwise the same', all(0), { onBase: upTo(1, dropped) }, { code: 'repaired' }],
    [
      'fails in seven, while the change misses a share in an eighth',
      all(-3, 8),
      { onBase: upTo(7, dropped), onHead: (seed) => (seed === 8 ? { peak: 21 } : {}), written: shared },
      { code: 'compared', verdict: 'blocked' },
    ],
    [
      'fails in one, in which the change still misses a share',
      all(0),
      { onBase: upTo(1, dropped), onHead: upTo(1, { peak: 21 }), written: shared },
      { code: 'compared', verdict: 'keep' },
    ],
    [
      'misses a share that holds',
      all(-3, 14),
      { onBase: upTo(7, { peak: 21 }), written: shared },
      { code: 'compared', verdict: 'revert' },
    ],
    ['finishes in only one', all(-3), { onBase: upTo(4, { time: null }) }, { code: 'repaired' }],
    ['finishes in two', all(-3), { onBase: upTo(3, { time: null }) }, { code: 'compared', verdict: 'blocked' }],
    [
      'does not reproduce',
      all(-3),
      { onBase: (_, repeat) => ({ peak: repeat }) },
      { verdict: 'blocked', baseFlaw: 'unreproduced' },
    ],
  ])('against a base that %s', (_name, gains, more, finding) => {
    expect(decisionOn(gains, more).finding).toMatchObject(finding);
  });

  const fresh = { auto: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20] };
  test.each<[string, object, object, number]>([
    ["a share, on the loop's fresh seeds", shared, { loop, seeds: fresh }, 10],
    ['a share, on its own seeds', shared, { loop }, 5],
    ['a share, outside the loop', shared, { seeds: fresh }, 5],
    ['no share', {}, { loop, seeds: fresh }, 5],
  ])('the seeds that a sure gain takes with %s', (_name, written, options, seeds) => {
    const { sides } = decisionOn(all(2, 20), { written: { seeds: 5, 'max-seeds': 10, ...written }, options });
    expect(sides!.look.seeds).toBe(seeds);
  });

  test('a peak that is higher in every seed fails its paired test', () => {
    const written = { guardrails: { peak: { 'no-higher': 'final(key("peak"))', tolerance: 1 } } };
    const statusAt = (peak: number) =>
      decisionOn(all(0), { written, onHead: () => ({ peak }) }).sides!.head.score!.guardrails[0].status;
    expect([statusAt(21), statusAt(22)]).toEqual(['holds', 'violated']);
  });

  test('a violation in a later seed stands, though the first seeds would do', () => {
    const rules = rulesOf(autoConfig({ seeds: 5, 'max-seeds': 20, reproduce: 'sampled' }));
    const made = Array.from({ length: 12 }, (_, at) => ({ id: `seed${at + 1}`, time: 12 + at })).flatMap((run, at) => [
      base(run),
      head({ ...run, ...(at === 11 && dropped) }),
    ]);
    const { findings, needs } = decideScenario(rules, runSetOf(rules, made), { baseProblem: null });
    expect([findings[0].verdict, needs.length > 0]).toEqual(['blocked', true]);
  });

  test('a gain over a base that does not reproduce is not credited', () => {
    const { gained, milestone } = decisionOn(all(3), { onBase: (_, repeat) => ({ peak: repeat }) });
    expect([gained, milestone]).toEqual([null, null]);
  });
});

test('only the budgets that are met again are named', () => {
  const budget = (max: number) => ({ bound: 'final(key("peak"))', max, penalty: 1 });
  const written = { objective: { milestone: 99 }, guardrails: { low: budget(5), met: budget(15), high: budget(25) } };
  const { milestone } = replay(rulesOf(autoConfig(written)), { base: () => ({}), head: () => ({ peak: 10 }) }).decision;
  expect(milestone).toEqual({ kind: 'within-budget', mended: ['met'] });
});

test('a flaky base that has no score cannot be beaten, even by a total above zero', () => {
  const objective = { minimize: undefined, maximize: 'final(key("time"))' };
  const guardrails = { three: THREE, other: { 'no-higher': 'final(key("peak"))' } };
  const rules = rulesOf(autoConfig({ objective, guardrails, cases: { at: ['a', 'b'] } }));
  const made = ['a', 'a', 'b', 'b'].flatMap((id, at) => [head({ id }), base({ id, time: 1 + at })]);
  const runs: any = runSetOf(rules, made);
  for (const { side, outcome } of runs.cases[1].runs)
    if (side === 'base') outcome.measurement.readings[0].reading = { kind: 'unknown', reason: 'its key is missing' };
  expect(decideScenario(rules, runs, { baseProblem: null }).findings.at(-1)).toMatchObject({
    code: 'not-compared',
    verdict: 'blocked',
    why: { kind: 'unreproduced', worst: null },
  });
});

test('a gain is still credited where the change adds a guardrail', () => {
  const guardrails = { three: THREE, added: { bound: 'final(key("peak"))', max: 25 } };
  const rules = rulesOf(autoConfig(), autoConfig({ guardrails }));
  const creditOf = (time: number) => {
    const { gained, milestone } = replay(rules, { base: () => ({}), head: () => ({ time }) }).decision;
    return [gained, milestone?.kind];
  };
  expect([creditOf(11), creditOf(12)]).toEqual([
    [true, 'gain'],
    [false, undefined],
  ]);
});
