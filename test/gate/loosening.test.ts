import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SLIDE, config } from '../support/robot.js';
import { check } from './check.js';

const maybe = <T>(...values: T[]) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const behaviours = fc.array(
  fc.record({
    seconds: fc.constantFrom(1, 1, 0.8, 1.4, null),
    peak: fc.constantFrom(24, 24, 26, 31),
    frames: fc.constantFrom(30, 30, 30, 29),
    holding: fc.constantFrom('HOLDING', 'HOLDING', 'HOLDING', 'DONE'),
  }),
  { minLength: 1, maxLength: 2 },
);
const guardrail = maybe<object>(
  ...[20, 25, 30, 40].flatMap((max) => [
    { bound: 'height', max },
    { bound: 'max(height)', max, penalty: 1 },
  ]),
  { bound: SLIDE.objective.minimize, min: 1.2 },
  { bound: 'key("missing")', max: 1 },
  { 'no-higher': 'max(height)' },
  { 'no-lower': 'max(height)', tolerance: 1 },
  { always: 'state != "HOLDING" || height > 1' },
);
const scenarioKeys = {
  frames: maybe(29, 30),
  objective: maybe<object>(
    SLIDE.objective,
    { ...SLIDE.objective, tolerance: 1 },
    { ...SLIDE.objective, milestone: 1 },
    { maximize: 'mean(height)' },
  ),
  guardrails: fc.record({ a: guardrail, b: guardrail }),
  reproduce: maybe({ runs: 2, within: 1 }),
  volatile: maybe(['RealOutputs/Other/**']),
  'allow-truncated': maybe(true),
  timeout: maybe('1m', '20m'),
};

test('no edit of the config alone turns a revert or a blocked into a keep, or a revert into a blocked', () => {
  let notKept = 0;
  const edits = fc.record({
    keys: fc.subarray(Object.keys(scenarioKeys), { maxLength: 2 }),
    values: fc.record(scenarioKeys),
    more: fc.record({ c: guardrail }),
    top: maybe<object>({ facts: { lint: 'supplied' } }, { watch: ['docs/**'] }),
    scenario: fc.constantFrom('same', 'same', 'same', 'added', 'renamed'),
  });
  const property = fc.property(
    behaviours,
    behaviours,
    fc.record(scenarioKeys),
    edits,
    fc.boolean(),
    (base, head, own, edit, requireImprovement) => {
      const situation = { base, head, baseConfig: config(own), options: { requireImprovement } };
      const before = check({ ...situation, headConfig: situation.baseConfig }).verdict;
      if (before === 'keep') return;
      notKept++;
      const edited = { ...SLIDE, ...own, ...Object.fromEntries(edit.keys.map((key) => [key, edit.values[key]])) };
      edited.guardrails = { ...edited.guardrails, ...edit.more };
      const scenarios = { same: { slide: edited }, added: { slide: edited, other: SLIDE }, renamed: { other: edited } }[
        edit.scenario
      ];
      const after = check({ ...situation, headConfig: config({}, { ...edit.top, scenarios }) });
      expect(after.result.configProblems).toEqual([]);
      // A run of a flaky base, made for an added guardrail, can show that the base has the fault too.
      expect(before === 'revert' && base.length === 1 ? ['revert'] : ['revert', 'blocked']).toContain(after.verdict);
    },
  );
  fc.assert(property, { seed: 2026, numRuns: Number(process.env.SIMGATE_PROPERTY_RUNS ?? 200) });
  expect(notKept).toBeGreaterThan(100);
});
