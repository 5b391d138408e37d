// A reproduced score, held against the base's.
import { describe, expect, test } from '@jest/globals';
import { compareTotals, isSameScore } from '../../src/gate/compare.js';
import { decideScenario } from '../../src/gate/scenario.js';
import { THREE, autoConfig, base, head, replay, rulesOf, runSetOf, type Made } from './auto.js';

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
