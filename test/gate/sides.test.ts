// How the cases of a side add up, where the verdict alone would not show a slip.
import { expect, test } from '@jest/globals';
import { decide } from '../../src/gate/gate.js';
import { decideScenario } from '../../src/gate/scenario.js';
import { THREE, autoConfig, base, checkAuto, head, noisy, rulesOf, runSetOf } from './auto.js';

const points = { cases: { at: [1, 2, 3, 4, 5, 6] } };

test('the two best gains and the worst are the cases that run again', () => {
  const [before, gains] = [
    [20, 10, 30, 15, 40, 25],
    [2, 1, 3, 6, 4, 5],
  ];
  const { evidence } = checkAuto({
    rules: points,
    base: ({ at }) => ({ time: before[at - 1] }),
    head: ({ at }) => ({ time: before[at - 1] - gains[at - 1] }),
  });
  const repeated = evidence.scenarios[0].runSets[0].cases.filter(({ runs }) => runs.length === 4).map(({ id }) => id);
  expect(repeated).toEqual(['2', '4', '6']);
});

test.each([
  ['a missed objective', {}, { time: null }],
  ['a share', { guardrails: { three: { ...THREE, share: '95%' } } }, { scored: 2 }],
])('%s at one grid point of every seed is mended by a slower robot', (_name, rules, fault) => {
  const base = noisy(12, 0, ({ at }) => (at === 2 ? fault : {}));
  const checked = checkAuto({ rules: { cases: { at: [1, 2] }, seeds: 10, ...rules }, base, head: noisy(14) });
  expect([checked.verdict, checked.codes]).toEqual(['keep', expect.stringMatching(/^repaired/)]);
});

test('a guardrail is shown as it stood in its worst case, whatever the margins', () => {
  const rules = { ...points, guardrails: { peak: { bound: 'final(key("peak"))', max: 20, penalty: 1 } } };
  const { guardrail } = checkAuto({ rules, base: () => ({}), head: ({ at }) => ({ peak: at === 3 ? null : 25 }) });
  expect(guardrail('peak')).toMatchObject({ status: 'violated', case: '3' });
});

test('nothing is held against a base that lacks the log of one case', () => {
  const rules = { ...points, guardrails: { peak: { 'no-higher': 'final(key("peak"))' } } };
  const { verdict, guardrail } = checkAuto({
    rules,
    base: ({ at }) => (at === 6 ? { fails: 'no-log' } : {}),
    head: () => ({ peak: 25 }),
  });
  expect([verdict, guardrail('peak').status]).toEqual(['blocked', 'unknown']);
});

test('under sampled, runs that differ from the base have still been shown', () => {
  const { head, result } = checkAuto({ rules: { seeds: 10, reproduce: 'sampled' }, head: noisy(11, 1) });
  expect([result.verdict, head!.runs, head!.reproduced]).toEqual(['keep', 10, true]);
});

test('a state counts as renamed only if no case of the change takes it', () => {
  const rules = { cases: { at: [1, 2] }, guardrails: { calm: { bound: 'count(key("state") == "JAMMED")', max: 0 } } };
  const statusOf = (first: string, second: string) => {
    const inForce = rulesOf(autoConfig(rules));
    const made = [
      ['1', first],
      ['2', second],
    ].flatMap(([id, state]) => [head({ id, states: [state] }), base({ id, states: ['JAMMED'] })]);
    const runs: any = runSetOf(inForce, made);
    const expression = (inForce.strict.guardrails[0] as any).expression.canonical;
    for (const { outcome } of runs.cases.flatMap((it) => it.runs)) {
      outcome.measurement.readings.push({ expression, reading: { kind: 'number', value: 0, at: null } });
    }
    return decideScenario(inForce, runs, { baseProblem: null }).sides!.head.score!.guardrails[0].status;
  };
  expect([statusOf('STUCK', 'JAMMED'), statusOf('JAMMED', 'STUCK'), statusOf('STUCK', 'STUCK')]).toEqual([
    'holds',
    'holds',
    'unknown',
  ]);
});

test.each<[string, object, string, boolean]>([
  ['the base crashes', { base: () => ({ fails: 'crash' }), head: () => ({}) }, 'the base has no log', true],
  [
    'its harness is edited',
    { change: { harness: [{ status: 'edited', scenario: 'auto', namedBy: 'base', path: 'x' }] } },
    'its harness changed',
    true,
  ],
  [
    'no side has its key',
    { rules: { guardrails: { peak: { 'no-higher': 'final(key("x"))' } } } },
    'was not measured',
    false,
  ],
])('no-higher is unknown if %s', (_name, more, reason, lacksBase) => {
  const rules = { guardrails: { peak: { 'no-higher': 'final(key("peak"))' } } };
  const { evidence } = checkAuto({ rules, base: () => ({}), ...more });
  const finding = decide(evidence).findings.find(({ code }) => code === 'guardrail-unknown');
  expect(finding).toMatchObject({ lacksBase, guardrail: { reason: expect.stringContaining(reason) } });
});

test.each<[string, (values: any) => object, boolean]>([
  ['every seed gives the same run', () => ({}), true],
  ['only the grid points differ', ({ at }) => ({ peak: at }), true],
  ['one seed differs at one point', ({ at, seed }) => ({ peak: at === 2 && seed === 5 ? 1 : 2 }), false],
  ['the same values come at other times', ({ seed }) => ({ values: 'same', time: seed }), false],
])('whether seeds are ignored, if %s', (_name, robot, ignored) => {
  const { finding } = checkAuto({ rules: { cases: { at: [1, 2] }, seeds: 5 }, base: robot });
  expect(finding.code === 'seeds-ignored').toBe(ignored);
});
