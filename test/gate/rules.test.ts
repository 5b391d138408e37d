import { expect, test } from '@jest/globals';
import { parseConfigs } from '../../src/gate/configs.js';
import { rulesInForce } from '../../src/gate/rules.js';
import { SLIDE, config } from '../support/robot.js';
import { REBASELINE, check, type Situation } from './check.js';

const [faster, slower, overshoot] = [{ seconds: 0.8 }, { seconds: 1.4 }, { peak: 31 }];
const travel = (max) => config({ guardrails: { travel: { bound: 'height', min: 0, max } } });
const added = (guardrail) => config({ guardrails: { ...SLIDE.guardrails, added: guardrail } });
const flipped = config({ objective: { maximize: SLIDE.objective.minimize } });
const noHigher = added({ 'no-higher': 'max(height)' });
const harness = (status, namedBy = 'base') => ({ harness: [{ path: 'plant.js', status, scenario: 'slide', namedBy }] });
const unmatched = (namedBy, scenario: string | null = null) => ({
  unmatched: [{ pattern: 'Robot/**', scenario, namedBy }],
});

// The situation, its verdict, its verdict after a rebaseline, and what is found without one.
test.each<[string, Situation, string, string, string]>([
  ['a looser bound', { headConfig: travel(40) }, 'blocked', 'keep', 'rules-changed compared/equal'],
  [
    'a looser bound that hides a violation',
    { headConfig: travel(40), head: [overshoot] },
    'revert',
    'keep',
    'guardrail-violated/holds rules-changed score-unchecked/violated',
  ],
  ['a tighter bound', { headConfig: travel(25) }, 'keep', 'keep', 'compared/equal'],
  [
    'a tighter bound that the change breaks',
    { headConfig: travel(25), head: [{ peak: 26 }] },
    'revert',
    'revert',
    'guardrail-violated/holds score-unchecked/violated',
  ],
  [
    'a tighter bound that the base breaks too',
    { headConfig: travel(20) },
    'blocked',
    'blocked',
    'guardrail-violated/same-fault score-unchecked/violated',
  ],
  [
    'an added guardrail that both break, and a loss',
    { headConfig: travel(20), head: [slower] },
    'revert',
    'blocked',
    'compared/worse guardrail-violated/same-fault',
  ],
  [
    'an added guardrail that only the base breaks, and a loss',
    { headConfig: added({ bound: SLIDE.objective.minimize, min: 1.2 }), head: [slower] },
    'revert',
    'keep',
    'compared/worse',
  ],
  [
    'an added budget that only the base is over, and a loss',
    { headConfig: added({ bound: 'max(height)', max: 25, penalty: 99 }), base: [{ peak: 29 }], head: [slower] },
    'revert',
    'keep',
    'compared/worse',
  ],
  [
    'an added guardrail on a missing key',
    { headConfig: added({ bound: 'key("x")', max: 1 }) },
    'blocked',
    'blocked',
    'guardrail-unknown compared/equal',
  ],
  [
    'an added scenario that is violated',
    { headConfig: config({}, { scenarios: { slide: SLIDE, low: { ...SLIDE, frames: 9 } } }) },
    'blocked',
    'blocked',
    'guardrail-violated/absent compared/equal score-unchecked/violated',
  ],
  [
    'a removed scenario',
    { baseConfig: config({}, { scenarios: { slide: SLIDE, other: SLIDE } }) },
    'blocked',
    'keep',
    'rules-changed compared/equal compared/equal',
  ],
  ['another setup', { headConfig: config({}, { setup: 'make' }) }, 'blocked', 'keep', 'rules-changed compared/equal'],
  [
    'a file that only the change calls harness',
    { change: harness('edited', 'head') },
    'keep',
    'keep',
    'compared/equal',
  ],
  [
    "a loss, and another scenario's harness",
    { change: { harness: [{ ...harness('edited').harness[0], scenario: 'other' }] }, head: [slower] },
    'revert',
    'keep',
    'compared/worse rules-changed',
  ],
  ['a flipped objective', { headConfig: flipped }, 'blocked', 'keep', 'rules-changed compared/equal'],
  [
    'a flipped objective that hides a loss',
    { headConfig: flipped, head: [slower] },
    'revert',
    'keep',
    'compared/worse rules-changed',
  ],
  ['a deleted config', { headConfig: null }, 'blocked', 'keep', 'rules-changed compared/equal'],
  ['no config at all', { baseConfig: null, headConfig: null }, 'blocked', 'blocked', 'no-config'],
  ['an invalid config', { headConfig: config({ guardrials: {} }) }, 'blocked', 'blocked', 'config-invalid'],
  [
    'an invalid config on the base',
    { baseConfig: config({ guardrials: {} }) },
    'blocked',
    'keep',
    'base-config-invalid not-compared/invalid-base',
  ],
  ['a base that crashes', { base: [{ crash: 'Boom' }] }, 'blocked', 'keep', 'not-compared/failed'],
  ['a loss', { head: [slower] }, 'revert', 'keep', 'compared/worse'],
  [
    'a higher peak',
    { rules: noHigher, head: [{ peak: 25 }] },
    'revert',
    'keep',
    'guardrail-violated/holds score-unchecked/violated',
  ],
  ['a violation', { head: [overshoot] }, 'revert', 'revert', 'guardrail-violated/holds score-unchecked/violated'],
  ['a crash', { head: [{ crash: 'Boom' }] }, 'revert', 'revert', 'command-failed/holds'],
  [
    'a run that does not reproduce',
    { head: [faster, slower] },
    'blocked',
    'blocked',
    'not-reproduced/values score-unchecked/unreproduced',
  ],
  [
    'an edited harness',
    { change: harness('edited'), head: [slower] },
    'blocked',
    'keep',
    'rules-changed not-compared/harness',
  ],
  ['a deleted harness file', { change: harness('deleted') }, 'blocked', 'keep', 'rules-changed not-compared/harness'],
  [
    'an edited harness and a higher peak',
    { change: harness('edited'), rules: noHigher, head: [{ peak: 25 }] },
    'blocked',
    'keep',
    'rules-changed guardrail-unknown/no-base not-compared/harness',
  ],
  [
    'an edited harness and a violation',
    { change: harness('edited'), head: [overshoot] },
    'revert',
    'revert',
    'guardrail-violated/holds rules-changed score-unchecked/violated',
  ],
  ['an added harness file', { change: harness('added') }, 'keep', 'keep', 'compared/equal'],
  [
    'an added harness file and a loss',
    { change: harness('added'), head: [slower] },
    'revert',
    'keep',
    'compared/worse',
  ],
  [
    'a loss, with a file that only the change calls harness',
    { change: harness('edited', 'head'), head: [slower] },
    'revert',
    'keep',
    'compared/worse',
  ],
  [
    "the base's pattern matches nothing",
    { change: unmatched('base') },
    'blocked',
    'keep',
    'pattern-unmatched compared/equal',
  ],
  [
    "the change's pattern matches nothing",
    { change: unmatched('head', 'slide') },
    'blocked',
    'blocked',
    'pattern-unmatched compared/equal',
  ],
])('%s', (_name, situation, verdict, accepted, codes) => {
  const checks = [check(situation), check({ ...situation, options: REBASELINE })];
  checks.forEach((checked) => checked.expectSameElsewhere());
  const results = checks.map(({ result }) => result);
  expect(results.map((result) => result.verdict)).toEqual([verdict, accepted]);
  expect(checks[0].codes).toBe(codes);
});

test('a refused acceptance accepts nothing, and says why', () => {
  const refused = { kind: 'refused', reason: 'Remove the label and add it again' };
  const { verdict, clause } = check({ headConfig: travel(40), options: { acceptRules: refused, rebaseline: refused } });
  expect([verdict, clause.next]).toEqual(['blocked', expect.stringMatching(/^Remove the label and add it again\. /)]);
});

test.each<[string, Situation, string]>([
  ['a looser bound', { headConfig: travel(40), head: [overshoot] }, 'keep'],
  ['a looser bound and a loss', { headConfig: travel(40), head: [slower] }, 'revert'],
  ["a base's invalid config", { baseConfig: 'version: 9' }, 'blocked'],
  ['a base that ran only on its own harness', { change: harness('edited') }, 'blocked'],
])('accepting the rules with %s', (_name, situation, verdict) => {
  const options = { acceptRules: { kind: 'accepted', by: 'ada' } };
  expect(check({ ...situation, options }).verdict).toBe(verdict);
});

test.each<[string, Situation]>([
  ['objective', { headConfig: flipped }],
  ['command', { headConfig: config({ run: 'node other.mjs' }) }],
  ['setup', { headConfig: config({}, { setup: 'make' }) }],
  ['harness', { change: harness('edited') }],
])('after a rebaseline, scores with another %s are not compared', (_name, situation) => {
  const { verdict, scenario } = check({ ...situation, head: [faster], options: REBASELINE });
  expect([verdict, scenario.improvement, scenario.milestone]).toEqual(['keep', null, null]);
});

test.each<[string, Situation]>([
  ['bound', { headConfig: travel(40) }],
  ['harness pattern', { headConfig: config({ harness: ['plant.js'] }) }],
  ['penalty', { headConfig: added({ bound: 'max(height)', max: 20, penalty: 1 }) }],
])("with another %s, the change's config scores both sides", (_name, situation) => {
  expect(check({ ...situation, head: [slower], options: REBASELINE }).scenario.improvement).toBeCloseTo(-0.4);
});

test('a rebaseline that needs a run which the evidence lacks says to replay again', () => {
  const situation = { headConfig: travel(40), head: [overshoot] };
  const { scenarios } = check(situation).evidence;
  const { verdict, finding } = check({ ...situation, evidence: { scenarios }, options: REBASELINE });
  expect([verdict, finding.code]).toEqual(['blocked', 'runs-missing']);
});

test.each([{ run: 'easy' }, { log: 'other.csv' }, { volatile: ['x'] }, { setup: 'cheat' }])(
  'runs made with %j prove nothing under the rules of the base',
  ({ setup, ...more }: any) => {
    const { scenarios } = check({ rules: config(more, { setup }) }).evidence;
    const judged = check({ headConfig: config(more, { setup }), evidence: { scenarios } });
    expect(judged.codes).toContain('runs-missing');
  },
);

test('harness files are listed, and the unit is free', () => {
  expect(check({ change: harness('edited') }).result.ruleChanges).toMatchObject([
    { rule: 'harness', file: 'plant.js' },
  ]);
  expect(check({ change: harness('added') }).result.ruleAdditions).toMatchObject([{ old: null, new: 'plant.js' }]);
  const { scenario } = check({
    head: [faster],
    headConfig: config({ objective: { ...SLIDE.objective, unit: 'sec' } }),
  });
  expect(scenario.milestone?.brief).toBe('slide 1 sec -> 0.8 sec');
});

test('the name of a series is stored in histories, so it stays what it is', () => {
  expect(check().scenario.series).toBe('3eff3e45bc86');
  expect(check({ rules: travel(40) }).scenario.series).toBe(check().scenario.series);
  expect(check({ rules: flipped }).scenario.series).not.toBe(check().scenario.series);
});

test('another harness is another series', () => {
  const [scenario] = check().evidence.scenarios;
  const scenarios = [
    { ...scenario, name: 'other' },
    { ...scenario, harnessDigest: 'edited' },
  ];
  expect(check({ evidence: { scenarios } }).scenario.series).not.toBe(check().scenario.series);
});

test("facts run after the base's setup, or after a rebaseline the change's", () => {
  const configs = parseConfigs({
    path: 'simgate.yml',
    base: config({}, { setup: 'old' }),
    head: config({}, { setup: 'new' }),
  });
  expect(
    (['nothing', 'rules'] as const).map((accepted) => rulesInForce(configs, { harness: [] }, accepted).setup),
  ).toEqual(['old', 'new']);
});

test("a scenario is not kept as new while the base's config is invalid", () => {
  const { scenario, finding } = check({ baseConfig: 'version: 1\nscenaros: {}' });
  expect([scenario.verdict, finding.code]).toEqual(['blocked', 'base-config-invalid']);
});
