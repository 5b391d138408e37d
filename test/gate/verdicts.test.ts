import { describe, expect, test } from '@jest/globals';
import { compareTotals } from '../../src/gate/compare.js';
import { SLIDE, config, logOf } from '../support/robot.js';
import { COMMIT, REBASELINE, check, type Situation } from './check.js';

const [faster, slower, overshoot, short, crash] = [
  { seconds: 0.8 },
  { seconds: 1.4 },
  { peak: 31 },
  { frames: 29 },
  { crash: 'Boom' },
];
const never = { seconds: null };
const objective = (more) => config({ objective: { ...SLIDE.objective, ...more } });
const guardrails = (more) => config({ guardrails: { ...SLIDE.guardrails, ...more } });
const loopTime = guardrails({ loop: { bound: 'key("RealOutputs/LoggedRobot/UserCodeMS")', max: 20 } });
const noHigher = guardrails({ peak: { 'no-higher': 'max(height)', tolerance: 0.5 } });
const noLower = guardrails({ peak: { 'no-lower': 'max(height)' } });
const soft = guardrails({ budget: { bound: 'max(height)', max: 25, penalty: 0.01 } });
const typo = guardrails({ typo: { bound: 'key("Slide/height")', max: 30 } });
const noisy = config({ reproduce: { runs: 3, within: 0.2 } });
const renamedKey = (behaviour = {}) => logOf(behaviour).replace('Slide/state', 'Slide/mode');
const withoutHeight = (behaviour = {}) => logOf(behaviour).replace('Slide/height', 'Slide/position');
const always = config({ reproduce: { runs: 3, within: 0.2 }, guardrails: { up: { always: 'height > 0' } } });
const budgetOnly = (more = {}) =>
  config({ objective: undefined, guardrails: { budget: { bound: 'max(height)', max: 25, penalty: 1 } }, ...more });
const mixedLoop = guardrails({ loop: { bound: 'key("RealOutputs/LoggedRobot/UserCodeMS") + 0 * height', max: 20 } });
const hang = { hangs: true };
const ends = config({ objective: undefined, guardrails: { ends: { bound: SLIDE.objective.minimize, max: 2 } } });
const noLater = config({ objective: undefined, guardrails: { up: { 'no-higher': SLIDE.objective.minimize } } });
const withNaN = logOf({}).replace(/,5\n$/, ',NaN\n');
const late = logOf({}).replace(/^1,/m, '1.05,');

// The situation, its verdict, how often the change and the base are replayed to prove it, and what is found.
const TABLE: [string, Situation, string, number, number, string][] = [
  ['the same behaviour', {}, 'keep', 1, 1, 'compared/equal'],
  ['a gain', { head: [faster] }, 'keep', 2, 2, 'compared/milestone'],
  ['a loss', { head: [slower] }, 'revert', 2, 2, 'compared/worse'],
  [
    'a loss of exactly the tolerance',
    { head: [slower], rules: objective({ tolerance: 0.4 }) },
    'keep',
    2,
    2,
    'compared/tolerated',
  ],
  [
    'a loss just past the tolerance',
    { head: [slower], rules: objective({ tolerance: 0.399 }) },
    'revert',
    2,
    2,
    'compared/worse',
  ],
  [
    'a tolerated loss in the loop',
    { head: [slower], rules: objective({ tolerance: 1 }), options: { loop: { scenario: 'slide', best: null } } },
    'revert',
    2,
    2,
    'compared/worse',
  ],
  ['a tie in the loop', { options: { loop: { scenario: 'slide', best: null } } }, 'keep', 1, 1, 'compared/equal'],
  [
    'a violation',
    { head: [{ ...faster, ...overshoot }] },
    'revert',
    1,
    1,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'a violation in the second run only',
    { head: [faster, overshoot] },
    'revert',
    2,
    2,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'a violation that the base has too',
    { base: [overshoot], head: [overshoot] },
    'blocked',
    1,
    2,
    'guardrail-violated/same-fault score-unchecked/violated',
  ],
  [
    'a violation that the base has sometimes',
    { base: [overshoot, {}], head: [overshoot] },
    'blocked',
    1,
    2,
    'guardrail-violated/sometimes score-unchecked/violated',
  ],
  [
    'a new violation beside an old one',
    { base: [short], head: [{ ...short, ...overshoot }] },
    'revert',
    1,
    1,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'a violation of what is unknown on the base',
    { base: [withoutHeight()], head: [overshoot] },
    'blocked',
    1,
    1,
    'guardrail-violated/unknown score-unchecked/violated',
  ],
  [
    'a violation over a base that crashes',
    { base: [crash], head: [overshoot] },
    'blocked',
    1,
    1,
    'guardrail-violated/failed score-unchecked/violated',
  ],
  ['the repair of a violation', { base: [overshoot], head: [slower] }, 'keep', 2, 2, 'repaired'],
  ['the first run to reach the objective', { base: [never] }, 'keep', 2, 2, 'repaired'],
  ['an objective that is no longer reached', { head: [never] }, 'revert', 1, 1, 'objective-undefined/holds'],
  [
    'an objective that was never reached',
    { base: [never], head: [never] },
    'blocked',
    1,
    2,
    'objective-undefined/same-fault',
  ],
  [
    'an objective missed by a run that dropped frames',
    { head: [{ frames: 5 }, {}] },
    'blocked',
    2,
    1,
    'not-reproduced/violation score-unchecked/unreproduced',
  ],
  ['a short run, twice', { head: [short] }, 'revert', 2, 1, 'guardrail-violated/holds score-unchecked/violated'],
  [
    'a short run, once',
    { head: [short, {}] },
    'blocked',
    2,
    1,
    'not-reproduced/violation score-unchecked/unreproduced',
  ],
  [
    'a short second run',
    { head: [faster, short] },
    'blocked',
    2,
    1,
    'not-reproduced/violation score-unchecked/unreproduced',
  ],
  [
    'a slow loop, twice',
    { head: [{ loopMs: 25 }], rules: loopTime },
    'revert',
    2,
    1,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'a slow loop, once',
    { head: [{ loopMs: 25 }, {}], rules: loopTime },
    'blocked',
    2,
    1,
    'not-reproduced/violation score-unchecked/unreproduced',
  ],
  ['a loop time that only varies', { head: [{ loopMs: 9 }], rules: loopTime }, 'keep', 1, 1, 'compared/equal'],
  [
    'a loss over a base that dropped frames once',
    { base: [short, {}], head: [slower] },
    'blocked',
    2,
    2,
    'not-compared/unreproduced',
  ],
  [
    'a gain over a base that dropped frames once',
    { base: [short, {}], head: [faster] },
    'keep',
    2,
    2,
    'no-worse/violation',
  ],
  [
    'a base with another fault in each run',
    { base: [short, overshoot], head: [faster] },
    'blocked',
    2,
    2,
    'not-compared/unreproduced',
  ],
  [
    "a tie with a flaky base's worst run",
    { base: [faster, slower], head: [{ ...slower, peak: 25 }] },
    'keep',
    2,
    2,
    'no-worse/values',
  ],
  [
    "a loss to a flaky base's worst run",
    { base: [faster, {}], head: [slower] },
    'blocked',
    2,
    2,
    'not-compared/unreproduced',
  ],
  [
    'runs that differ',
    { head: [faster, { ...faster, peak: 25 }] },
    'blocked',
    2,
    1,
    'not-reproduced/values score-unchecked/unreproduced',
  ],
  [
    'runs that differ only in their times',
    { base: [slower], head: [{}, late] },
    'blocked',
    2,
    1,
    'not-reproduced/total score-unchecked/unreproduced',
  ],
  ["the base's values at later times", { head: [late] }, 'revert', 2, 2, 'compared/worse'],
  ['a crash', { head: [crash] }, 'revert', 1, 1, 'command-failed/holds'],
  ['a crash in the second run', { head: [faster, crash] }, 'revert', 2, 2, 'command-failed/holds'],
  ['a crash that the base has too', { base: [crash], head: [crash] }, 'blocked', 1, 1, 'command-failed/failed'],
  ['a base that crashes', { base: [crash] }, 'blocked', 2, 1, 'not-compared/failed'],
  ['a base without a log', { base: [null] }, 'blocked', 2, 1, 'not-compared/no-log'],
  [
    'a base that cannot be checked out',
    { evidence: { baseProblem: 'a submodule is gone' } },
    'blocked',
    2,
    0,
    'not-compared/unavailable',
  ],
  ['no log', { head: [null] }, 'blocked', 1, 0, 'no-log'],
  ['an unknown objective', { head: [renamedKey()] }, 'blocked', 1, 1, 'score-unknown'],
  ['an objective that is unknown on the base', { base: [renamedKey()] }, 'blocked', 2, 1, 'not-compared/unknown'],
  [
    'an unknown guardrail, with a gain',
    { head: [faster], rules: typo },
    'blocked',
    2,
    2,
    'guardrail-unknown compared/milestone',
  ],
  [
    'an unknown guardrail, with a loss',
    { head: [slower], rules: typo },
    'revert',
    2,
    2,
    'compared/worse guardrail-unknown',
  ],
  [
    'a guardrail that is unknown in one noisy run',
    { head: [{}, withoutHeight(), {}], rules: noisy },
    'blocked',
    3,
    3,
    'guardrail-unknown compared/equal',
  ],
  [
    'a higher peak',
    { head: [{ peak: 25 }], rules: noHigher },
    'revert',
    1,
    2,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'a lower peak',
    { base: [{ peak: 25 }], rules: noLower },
    'revert',
    1,
    2,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  ['a higher peak within its tolerance', { head: [{ peak: 24.5 }], rules: noHigher }, 'keep', 2, 2, 'compared/equal'],
  [
    'a higher peak than a flaky base',
    { base: [{}, faster], head: [{ peak: 25 }], rules: noHigher },
    'blocked',
    1,
    2,
    'guardrail-violated/unreproduced score-unchecked/violated',
  ],
  ['a penalty that outweighs nothing', { head: [{ peak: 26 }], rules: soft }, 'revert', 2, 2, 'compared/worse'],
  [
    'a penalty that a gain outweighs',
    { head: [{ ...faster, peak: 26 }], rules: soft },
    'keep',
    2,
    2,
    'compared/milestone',
  ],
  ['noise of exactly `within`', { head: [{}, faster], rules: noisy }, 'keep', 3, 3, 'compared/gain'],
  [
    'noise past `within`',
    { head: [{}, { seconds: 0.7 }], rules: noisy },
    'blocked',
    3,
    1,
    'not-reproduced/spread score-unchecked/unreproduced',
  ],
  ['a noisy loss within the noise', { head: [{ seconds: 1.2 }], rules: noisy }, 'keep', 3, 3, 'compared/tolerated'],
  ['a noisy loss past the noise', { head: [{ seconds: 1.3 }], rules: noisy }, 'revert', 3, 3, 'compared/worse'],
  [
    'a violation in the last noisy run',
    { head: [{}, {}, overshoot], rules: noisy },
    'revert',
    3,
    3,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'a short run among noisy ones',
    { head: [short, {}], rules: noisy },
    'blocked',
    3,
    1,
    'not-reproduced/violation score-unchecked/unreproduced',
  ],
  [
    'a condition that is unknown in one noisy run',
    { head: [{}, withoutHeight(), {}], rules: always },
    'blocked',
    3,
    3,
    'guardrail-unknown compared/equal',
  ],
  ['a penalty without an objective', { head: [{ peak: 26 }], rules: budgetOnly() }, 'revert', 2, 2, 'compared/worse'],
  [
    'a noisy penalty without an objective',
    { head: [{ peak: 26 }], rules: budgetOnly({ reproduce: { runs: 2, within: 1 } }) },
    'keep',
    2,
    2,
    'compared/tolerated',
  ],
  [
    'a penalty that is unknown',
    { head: [withoutHeight()], rules: budgetOnly() },
    'blocked',
    1,
    1,
    'guardrail-unknown score-unknown',
  ],
  [
    'a slow loop, once, beside a steady key',
    { head: [{ loopMs: 25 }, {}], rules: mixedLoop },
    'blocked',
    2,
    1,
    'not-reproduced/violation score-unchecked/unreproduced',
  ],
  ['a NaN', { head: [withNaN] }, 'revert', 1, 1, 'guardrail-violated/holds score-unchecked/violated'],
  [
    'runs of different lengths',
    { head: [faster, { ...faster, ...short }], rules: config({ frames: undefined }) },
    'blocked',
    2,
    1,
    'not-reproduced/values score-unchecked/unreproduced',
  ],
  [
    'an objective missed where the base lacks its key',
    { base: [renamedKey()], head: [never] },
    'blocked',
    1,
    1,
    'objective-undefined/unknown',
  ],
  [
    'no-higher over a base that crashes',
    { base: [crash], rules: noHigher },
    'blocked',
    2,
    1,
    'guardrail-unknown/no-base not-compared/failed',
  ],
  ['a gain under the milestone', { head: [faster], rules: objective({ milestone: 1 }) }, 'keep', 2, 2, 'compared/gain'],
  [
    'cached: a loss in the loop',
    { cached: {}, head: [slower], options: { loop: { scenario: 'slide', best: null } } },
    'revert',
    2,
    1,
    'compared/worse',
  ],
  [
    'cached: a late crash that the base now has too',
    { cached: {}, base: [crash], head: [faster, crash] },
    'blocked',
    2,
    1,
    'command-failed/failed',
  ],
  ['a first config', { baseConfig: null }, 'keep', 2, 0, 'new-scenario'],
  ['a first config with no-higher', { baseConfig: null, rules: noHigher }, 'keep', 2, 0, 'new-scenario'],
  [
    'a first config that is violated',
    { baseConfig: null, head: [overshoot] },
    'blocked',
    1,
    0,
    'guardrail-violated/absent score-unchecked/violated',
  ],
  ['a first config that crashes', { baseConfig: null, head: [crash] }, 'blocked', 1, 0, 'command-failed/absent'],
  ['nothing watched', { change: { watched: false }, head: [overshoot] }, 'keep', 0, 0, 'score-unchecked/unwatched'],
  ['cached: the same behaviour', { cached: {} }, 'keep', 1, 0, 'compared/equal'],
  ['cached: a gain', { cached: {}, head: [faster] }, 'keep', 2, 1, 'compared/milestone'],
  [
    'cached: a violation',
    { cached: {}, head: [overshoot] },
    'revert',
    1,
    0,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  ['cached: a loss', { cached: {}, head: [slower] }, 'revert', 2, 1, 'compared/worse'],
  [
    'cached: a loss that the base now shows too',
    { cached: {}, base: [slower], head: [slower] },
    'keep',
    2,
    1,
    'compared/equal',
  ],
  [
    'cached: a loss that a slower toolchain hid',
    { cached: { seconds: 2 }, head: [slower] },
    'revert',
    2,
    2,
    'compared/worse',
  ],
  ['cached: an outage, and then a loss', { cached: short, head: [slower] }, 'revert', 2, 2, 'compared/worse'],
  [
    'cached: a violation that the base no longer has',
    { cached: overshoot, head: [overshoot] },
    'revert',
    1,
    1,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  ['cached: a repair', { cached: overshoot, base: [overshoot] }, 'keep', 2, 1, 'repaired'],
  [
    'cached: an outage on both sides',
    { cached: {}, base: [short], head: [short] },
    'blocked',
    2,
    2,
    'guardrail-violated/same-fault score-unchecked/violated',
  ],
  [
    'cached: a short run',
    { cached: {}, head: [short] },
    'revert',
    2,
    1,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  ['cached: a missed objective', { cached: {}, head: [never] }, 'revert', 1, 1, 'objective-undefined/holds'],
  [
    'cached: an objective that both sides now miss',
    { cached: {}, base: [never], head: [never] },
    'blocked',
    1,
    2,
    'objective-undefined/same-fault',
  ],
  [
    'cached: an end that both sides now miss',
    { cached: {}, base: [never], head: [never], rules: ends },
    'blocked',
    1,
    2,
    'guardrail-violated/same-fault score-unchecked/violated',
  ],
  [
    'cached: a violation in a run that missed its end',
    { cached: {}, head: [{ ...never, ...overshoot }] },
    'revert',
    1,
    1,
    'guardrail-violated/holds objective-undefined/holds',
  ],
  ['cached: the same values at other times', { cached: late }, 'keep', 2, 1, 'compared/equal'],
  [
    'cached: the same values at other times, under no-higher',
    { cached: late, rules: noLater },
    'keep',
    1,
    1,
    'compared/equal',
  ],
  [
    'cached: a higher peak',
    { cached: {}, head: [{ peak: 25 }], rules: noHigher },
    'revert',
    1,
    1,
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'cached: a peak that the base now has too',
    { cached: {}, base: [{ peak: 25 }], head: [{ peak: 25 }], rules: noHigher },
    'keep',
    1,
    1,
    'compared/equal',
  ],
  ['cached: a crash', { cached: {}, head: [crash] }, 'revert', 1, 1, 'command-failed/holds'],
  [
    'cached: a crash that the base now has too',
    { cached: {}, base: [crash], head: [crash] },
    'blocked',
    1,
    1,
    'command-failed/failed',
  ],
  ['a cold start', { head: [hang, {}] }, 'keep', 2, 1, 'compared/equal'],
  ['a cold start of a first config', { head: [hang, {}], baseConfig: null }, 'keep', 3, 0, 'new-scenario'],
  ['a cold start of the base', { base: [hang, {}] }, 'keep', 1, 2, 'compared/equal'],
  ['a cold start over a cached base', { cached: {}, head: [hang, {}] }, 'keep', 2, 1, 'compared/equal'],
  ['a hang', { head: [hang] }, 'revert', 2, 1, 'command-failed/holds'],
  ['a hang on both sides', { base: [hang], head: [hang] }, 'blocked', 1, 1, 'command-failed/failed'],
  ['a hang of the base', { base: [hang] }, 'blocked', 2, 2, 'not-compared/failed'],
  [
    'a hang in the second run only',
    { head: [faster, hang, faster] },
    'blocked',
    3,
    1,
    'not-reproduced/timeout score-unchecked/unreproduced',
  ],
  [
    'a fault that both sides show in their third run',
    { base: [{}, {}, overshoot], head: [{}, {}, overshoot], rules: noisy },
    'blocked',
    3,
    3,
    'guardrail-violated/sometimes score-unchecked/violated',
  ],
  [
    'a fault that the base shows only in its third run',
    { base: [{}, {}, overshoot], head: [overshoot], rules: noisy },
    'blocked',
    1,
    3,
    'guardrail-violated/sometimes score-unchecked/violated',
  ],
  [
    'a crash that the base shows only in its third run',
    { base: [{}, {}, crash], head: [crash], rules: noisy },
    'blocked',
    1,
    3,
    'command-failed/failed',
  ],
];

test.each(TABLE)('%s', (_name, situation, verdict, head, base, codes) => {
  const checked = check(situation);
  expect([checked.verdict, checked.runs, checked.codes]).toEqual([verdict, { head, base }, codes]);
  expect(checked.scenario.verdict).toBe(verdict);
  const kinds = new Set(checked.result.clauses.map(({ kind }) => kind));
  expect([...kinds].sort()).toEqual(['facts', 'guardrails', 'reproduction', 'rules', 'score']);
  for (const clause of checked.result.clauses) expect(clause.next === null).toBe(clause.verdict === 'keep');
  expect(checked.result.revertCommand).toBe(verdict === 'revert' ? 'git revert --no-edit cccccccccccc' : null);
  if (verdict !== 'keep') expect(checked.scenario.milestone).toBeNull();
  checked.expectSameElsewhere();
});

test.each(TABLE.filter(([, , , head]) => head > 0))(
  '%s: one run fewer is never a keep or a revert',
  (_name, situation, _verdict, head, base) => {
    const checked = check({ ...situation, budget: head + base - 1 });
    expect([checked.verdict, checked.finding.code]).toEqual(['blocked', 'runs-missing']);
  },
);

test('runs that were never compared have not reproduced', () => {
  const { scenarios } = check({ head: [faster] }).evidence;
  scenarios[0].runSets[0].cases[0].pairs = [];
  expect(check({ evidence: { scenarios } }).verdict).toBe('blocked');
});

test('a total that is not a number is a loss', () => {
  expect(
    compareTotals({ total: 1 }, { total: NaN }, { objective: null, reproduce: { kind: 'noisy', within: 9 } }).outcome,
  ).toBe('worse');
});

describe('milestones', () => {
  test('say what changed, the numbers and why they are better', () => {
    const { scenario } = check({ head: [faster] });
    expect(scenario.improvement).toBeCloseTo(0.2);
    expect(scenario.milestone).toEqual({
      kind: 'gain',
      brief: 'slide 1 s -> 0.8 s',
      why: expect.stringMatching(/^For time_when.* in 1 file \(Slide\.java\)\.$/),
      text:
        'slide went from 1 s to 0.8 s, 0.2 s better. For time_when(state == "HOLDING"), lower is better. ' +
        'No guardrail is violated, and the result reproduced. What changed: "Raise the gain", in 1 file (Slide.java).',
    });
  });

  test.each<[string, Situation, string | undefined]>([
    ['a gain of exactly the threshold', { head: [faster], rules: objective({ milestone: 0.2 }) }, 'gain'],
    ['a gain under it', { head: [faster], rules: objective({ milestone: 0.21 }) }, undefined],
    ['a gain within the tolerance', { head: [faster], rules: objective({ tolerance: 0.2 }) }, undefined],
    ['a tie', {}, undefined],
    ['a repair', { base: [overshoot] }, 'first-working'],
    ['a gain over a flaky base', { base: [{}, slower], head: [faster] }, undefined],
    ['a budget met again', { base: [{ peak: 26 }], rules: soft.replace('unit: s', 'milestone: 9') }, 'within-budget'],
    [
      'a budget met at a loss',
      { base: [{ peak: 26 }], head: [slower], rules: soft.replace('unit: s', 'tolerance: 9') },
      undefined,
    ],
  ])('%s', (_name, situation, kind) => {
    const { verdict, scenario } = check(situation);
    expect([verdict, scenario.milestone?.kind]).toEqual(['keep', kind]);
  });

  test('a total with penalties is counted in points, not in the unit', () => {
    const { scenario } = check({ base: [{ peak: 26 }], head: [faster], rules: soft });
    expect(scenario.milestone?.text).toContain(
      '1 s to 0.8 s (with penalties, -1.01 to -0.8 points), 0.21 points better',
    );
  });
});

describe('the sides', () => {
  test('a violated run has no score', () => {
    expect(check({ head: [overshoot] }).scenario.head).toMatchObject({
      total: -Infinity,
      metric: null,
      reproduced: null,
    });
  });

  test('a score that did not reproduce is only for diagnosis, and the advice fits', () => {
    const { scenario, clause } = check({ head: [faster, { seconds: 0.9 }] });
    const divergence = { frame: 0, key: 'RealOutputs/Slide/height' };
    expect(scenario.head).toMatchObject({ reproduced: false, metric: null, total: null, breakdown: [], divergence });
    expect(scenario.head?.unreproducedScoreForDiagnosis).toBeCloseTo(-0.85);
    expect(clause.next).toMatch(/wall clock.*random.*threads/);
    expect(clause.detail).toContain('reproduce: { runs: 5, within: 0.2 }');
  });

  test('a noisy score is the median, with its spread and the worst margin', () => {
    const { scenario, guardrail } = check({
      head: [{ seconds: 0.9 }, { seconds: 1, peak: 29.5 }, faster],
      rules: noisy,
    });
    expect(scenario.head).toMatchObject({ metric: 0.9, total: -0.9, runs: 3, spread: { min: -1, max: -0.8 } });
    expect(guardrail('travel').margin).toBeCloseTo(0.5);
  });

  test('a crash comes with its output', () => {
    expect(check({ head: [crash] }).clause).toMatchObject({ detail: 'Boom', brief: 'slide exited with code 1' });
  });

  test('a renamed state does not score a perfect 0', () => {
    const rules = config({ objective: { minimize: 'duration(state == "HOLDING")' } });
    expect(check({ head: [{ holding: 'DONE' }], rules }).verdict).toBe('blocked');
  });
});

describe('--require-improvement', () => {
  const second = config({}, { scenarios: { slide: SLIDE, other: SLIDE } });
  test.each<[string, Situation, string]>([
    ['a tie', {}, 'revert'],
    ['a gain', { head: [faster] }, 'keep'],
    ['a repair', { base: [overshoot] }, 'keep'],
    ['a tolerated loss', { head: [slower], rules: objective({ tolerance: 1 }) }, 'revert'],
    ['a gain within the noise', { head: [faster], rules: noisy }, 'revert'],
    [
      'a gain in one of two',
      { head: [faster], rules: config({}, { scenarios: { slide: SLIDE, flat: { ...SLIDE, objective: undefined } } }) },
      'keep',
    ],
    ['nothing watched', { change: { watched: false } }, 'keep'],
    ['no evidence', { evidence: { scenarios: [] } }, 'blocked'],
    [
      'a tie beside an unknown',
      {
        rules: config(
          {},
          { scenarios: { slide: SLIDE, other: { ...SLIDE, objective: { minimize: 'max(key("x"))' } } } },
        ),
      },
      'blocked',
    ],
    ['an added scenario', { headConfig: second }, 'revert'],
    ['a first config', { baseConfig: null }, 'keep'],
    ['a flaky base', { base: [slower, {}], head: [faster] }, 'blocked'],
    ['no log', { head: [null] }, 'blocked'],
    ['a rebaseline', { head: [slower], options: REBASELINE }, 'keep'],
  ])('%s', (_name, situation, verdict) => {
    const options = { ...situation.options, requireImprovement: true };
    expect(check({ ...situation, options }).verdict).toBe(verdict);
    expect(check({ ...situation, evidence: { ...situation.evidence, requireImprovement: true } }).verdict).toBe(
      verdict,
    );
  });
});

describe('scenarios', () => {
  const rules = config({}, { scenarios: { slide: { ...SLIDE, guardrails: {} }, strict: SLIDE } });

  test('one revert outranks a gain elsewhere, and takes its milestone away', () => {
    const { result } = check({ head: [{ ...faster, ...overshoot }], rules });
    expect(result.verdict).toBe('revert');
    expect(result.scenarios.map(({ verdict, milestone }) => [verdict, milestone])).toEqual([
      ['keep', null],
      ['revert', null],
    ]);
  });

  test('only the named ones are judged, and a name that the config lacks blocks', () => {
    const { result } = check({ head: [overshoot], rules, options: { scenarios: ['slide'] } });
    expect([result.verdict, result.leftOut]).toEqual(['keep', ['strict']]);
    expect(check({ options: { scenarios: ['slid'] } }).verdict).toBe('blocked');
  });

  test('one without evidence blocks', () => {
    expect(check({ evidence: { scenarios: [] } }).clause).toMatchObject({
      verdict: 'blocked',
      brief: 'no evidence for slide',
    });
  });
});

describe('the revert command', () => {
  const commit = (letter, merge = false) => ({ ...COMMIT, sha: letter.repeat(40), merge });
  const commandFor = (change, evidence = {}) => check({ head: [overshoot], change, evidence }).result.revertCommand;

  test.each([
    [{ commits: [commit('1'), commit('2')], commitCount: 2 }, {}, 'git revert --no-edit 222222222222 111111111111'],
    [{ commits: [commit('1', true)] }, {}, 'git revert --no-edit -m 1 111111111111'],
    [{ commitCount: 500 }, {}, 'git revert --no-edit --no-merges bbbbbbbbbbbb..cccccccccccc'],
    [{ commits: [], commitCount: 0 }, { dirty: true }, 'git stash --include-untracked'],
    [{}, { dirty: true }, 'git stash --include-untracked'],
    [{}, { culprit: { commits: [commit('3')] } }, 'git revert --no-edit 333333333333'],
  ])('%j %j', (change, evidence, command) => expect(commandFor(change, evidence)).toBe(command));
});
