// Guardrails as simgate.yml holds them: what is refused, how one is shown, and which edits tighten it.
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { compareRules, spellGuardrail, withAdditions } from '../../src/config/rule-changes.js';
import { configJsonSchema } from '../../src/config/schema.js';
import { comparesWithBase, keysOf, pairedTestOf } from '../../src/guardrails/kinds.js';
import { needsBaseLog } from '../../src/score/measure.js';
import { configOf } from '../config/configs.js';
import { rulesOf } from './scoring.js';

const withRule = (text: string) => rulesOf({ guardrails: { g: parse(text) } });

test.each<[string, string[], string]>([
  ['{ bound: x + y * x, min: 1, max: 1, penalty: 2 }', ['x', 'y'], 'nothing'],
  ['{ bound: x, max: -1, share: 99.5% }', ['x'], 'nothing'],
  ['{ bound: x - base(x), min: 1 }', ['x'], 'log'],
  ['{ always: x < 1 }', ['x'], 'nothing'],
  ['{ updated: x }', ['x'], 'nothing'],
  ['{ no-higher: max(x) }', ['x'], 'readings'],
  ['{ no-lower: min(x), tolerance: 2% }', ['x'], 'readings'],
  ['{ never: a }', ['a'], 'nothing'],
  ['{ never: a, for: 0.25 }', ['a'], 'nothing'],
  ['{ when: a, then: b, within: 0.5 }', ['a', 'b'], 'nothing'],
  ['{ when: a, then: base(b), within: 0 }', ['a', 'b'], 'log'],
  ['{ order: s, is: [ A, B ] }', ['s'], 'nothing'],
  ['{ unchanged: a/** }', [], 'log'],
  ['{ unchanged: [ a, b ], tolerance: 0.5 }', [], 'log'],
])('%s is shown as it is written, reads %j, and of the base %s', (text, keys, ofBase) => {
  const scenario = withRule(text);
  const rule = scenario.guardrails[0]!;
  expect([spellGuardrail(rule), keysOf(rule)]).toEqual([text, keys]);
  expect([comparesWithBase(rule), needsBaseLog(scenario)]).toEqual([ofBase !== 'nothing', ofBase === 'log']);
});

test("one rule that reads the base's log is enough for a scenario to need it", () => {
  expect(needsBaseLog(rulesOf({ guardrails: { g: { updated: 'x' }, h: { unchanged: 'x' } } }))).toBe(true);
});

test('only no-higher and no-lower get the test that the objective gets', () => {
  const tests = ['{ no-higher: max(x), tolerance: 1 }', '{ no-lower: max(x) }', '{ unchanged: x, tolerance: 1 }'];
  expect(tests.map((text) => pairedTestOf(withRule(text).guardrails[0]!))).toEqual([
    { direction: 'minimize', tolerance: { amount: 1, percent: false } },
    { direction: 'maximize', tolerance: { amount: 0, percent: false } },
    null,
  ]);
});

test('an editor can explain each key of a guardrail', () => {
  const { properties } = configJsonSchema() as any;
  const keys = properties.scenarios.additionalProperties.properties.guardrails.additionalProperties.properties;
  expect(Object.keys(keys)).toContain('within');
  expect(Object.keys(keys).filter((key) => !/^[A-Z].+\.$/.test(keys[key].description))).toEqual([]);
});

test.each([
  ['{ bound: x }', 'g: A bound needs a min, a max or both.'],
  [
    '{ bound: x, min: 2, max: 1 }',
    'g.min: The bound is inverted: min 2 is above max 1, so nothing could hold. Swap them.',
  ],
  ['{ always: x + 1 }', 'g.always: x + 1 is a number, and always needs a condition. Compare it, or use bound.'],
  ['{ never: x + 1 }', 'g.never: x + 1 is a number, and never needs a condition. Compare it, or use bound.'],
  [
    '{ never: a, for: long }',
    'g.for: It must be a number of seconds, or a time such as 250ms, but is the text "long".',
  ],
  ['{ updated: max(x) }', 'g.updated: max(x) is one number, which cannot change. Give updated a signal.'],
  [
    '{ no-higher: x }',
    'g.no-higher: x has a value in each frame, and no-higher needs one number, such as max(x) or final(x).',
  ],
  [
    '{ no-lower: x }',
    'g.no-lower: x has a value in each frame, and no-lower needs one number, such as min(x) or final(x).',
  ],
  [
    '{ no-lower: x > 1 }',
    'g.no-lower: x > 1 has a value in each frame, and no-lower needs one number, such as time_when(x > 1) or duration(x > 1).',
  ],
  ['{ when: a, within: 1 }', 'g: It needs then: the condition that must follow.'],
  ['{ when: a, then: b }', 'g: It needs within: the seconds that it may take. 0 is the same frame.'],
  [
    '{ when: x + 1, then: b, within: 1 }',
    'g.when: x + 1 is a number, and when needs a condition. Compare it, or use bound.',
  ],
  [
    '{ when: a, then: x + 1, within: 1 }',
    'g.then: x + 1 is a number, and then needs a condition. Compare it, or use bound.',
  ],
  ['{ unchanged: [] }', 'g.unchanged: It must be a pattern or a list of patterns'],
  ['{ order: s }', 'g: It needs is: the list of values, such as [RAISE, PLACE].'],
  ['{ order: s, is: [A] }', 'g.is: It must be a list of two or more values, such as [RAISE, PLACE], but is a list.'],
  ['{ order: s, is: [A, B, B] }', 'g.is: B follows itself, which no log could show. Remove one.'],
  ['{ order: max(x), is: [1, 2] }', 'g.order: max(x) is one number, which has no order. Give order a signal.'],
  [
    '{ unchanged: [a, "!a/b"] }',
    'g.unchanged: A pattern for keys cannot start with !. List the keys to leave out under volatile.',
  ],
])('%s is refused, with one message', (text, message) => {
  const refusal = () => withRule(text);
  expect(refusal).toThrow(/^simgate.yml:\d+: scenarios.slide.guardrails.*$/);
  expect(refusal).toThrow(`.guardrails.${message}`);
});

const square = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const g = (rule: object) => ({ guardrails: { g: rule } });
const derived = (more: object) => ({ signals: { height: 'h', state: 's', ...more } });
const doubling = Object.fromEntries(
  Array.from({ length: 16 }, (_, i) => [`d${i}`, { is: i === 0 ? 'height' : `d${i - 1} + d${i - 1}` }]),
);

test.each<[object, string]>([
  [derived({ a: { is: 'b + 1' }, b: { is: 'a' } }), 'a signal cannot use itself: b uses a uses b'],
  [derived({ a: { is: 'hieght' } }), 'signals.a.is: Cannot read the expression `hieght`'],
  [derived(doubling), 'more than 10000 parts'],
  [
    {
      zones: {
        z: [
          [0, 0],
          [1, 1],
          [1, 0],
          [0, 1],
        ],
      },
    },
    'crosses another',
  ],
  [
    {
      zones: {
        z: [
          [0, 0],
          [1, 1],
          [2, 2],
        ],
      },
    },
    'not on one line',
  ],
  [{ zones: { reef: square }, ...g({ always: 'inside(t, t, reaf)' }) }, 'did you mean reef?'],
  [g({ bound: 'sum_of(height)', max: 1 }), 'needs a family'],
  [g({ bound: 'reference(height)', max: 1 }), 'there is no reference log'],
  [g({ bound: 'base(base(height))', max: 1 }), 'inside each other'],
  [g({ bound: 'base(height)', max: 1, penalty: 1 }), 'cannot feed a penalty'],
  [g({ 'no-higher': 'max(base(height))' }), 'cannot feed no-higher'],
  [{ objective: { minimize: 'max(base(height))' } }, 'cannot feed the objective'],
  [{ reference: { log: 'C:\\match.wpilog' } }, 'one file of the repository'],
])('config %# is refused', (scenario, message) => {
  expect(() => configOf(scenario)).toThrow(message);
});

const never = (seconds?: unknown) => g({ never: 'height > 1', for: seconds });
const when = (within: number, then = 'height > 2') => g({ when: 'height > 1', then, within });
const same = (tolerance?: unknown, unchanged = '**') => g({ unchanged, tolerance });
const zoned = (z: number[][]) => ({ zones: { z }, ...g({ always: 'inside(t, height, z)' }) });
const matched = (log: string, align?: string) => ({
  reference: { log, align },
  ...g({ bound: 'reference(height)', max: 1 }),
});

test.each<[object, object, string]>([
  [never(0.35), never('350ms'), 'free'],
  [never(1), never(0.5), 'addition'],
  [never(0), never(), 'addition'],
  [never(), never(0), 'change'],
  [never(1), never(2), 'change'],
  [when(1), when(0.5), 'addition'],
  [when(1), when(2), 'change'],
  [when(1), when(0.5, 'height > 0'), 'change'],
  [same(1), same(0.5), 'addition'],
  [same('1%'), same(), 'addition'],
  [same(2), same('1%'), 'change'],
  [same(1), same(2), 'change'],
  [same('2%'), same('1%'), 'addition'],
  [same('2%'), same(1), 'change'],
  [same(1), g({ bound: 'height', max: 1 }), 'change'],
  [g({ unchanged: ['b', ' /a '] }), g({ unchanged: ['a', 'b', 'a'] }), 'free'],
  [g({ unchanged: ['a', 'b'] }), g({ unchanged: 'a' }), 'change'],
  [never(1), g({ never: 'height > 2', for: 0.5 }), 'change'],
  [when(1), g({ when: 'height > 9', then: 'height > 2', within: 1 }), 'change'],
  [g({ order: 'state', is: [1, 2] }), g({ order: 'height', is: [1, 2] }), 'change'],
  [same(), same(0, 'a/**'), 'change'],
  [g({ order: 'state', is: ['A', 'B'] }), g({ order: 'state', is: ['B', 'A'] }), 'change'],
  [zoned(square), zoned(square.slice(1)), 'change'],
  [
    { ...derived({ d: { is: 'height' } }), ...g({ updated: 'd' }) },
    { ...derived({ d: { is: 't' } }), ...g({ updated: 'd' }) },
    'change',
  ],
  [{ guardrails: {} }, matched('a.csv'), 'addition'],
  [{ reference: { log: 'a.csv' } }, { reference: { log: 'b.csv' } }, 'change'],
  [{ reference: { log: 'a.csv' } }, { reference: { log: 'a.csv', align: 't > 1' } }, 'change'],
  [{ reference: { log: 'a.csv' } }, {}, 'change'],
  [when(1), when(1), 'free'],
  [same(1), same(1), 'free'],
  [matched('a.csv'), matched('b.csv'), 'change'],
  [matched('a.csv'), matched('a.csv', 't > 1'), 'change'],
  [matched('a.csv', 't > 2'), matched('a.csv', 't > 1'), 'change'],
])('edit %# has its effect', (before, after, effect) => {
  const [base, head] = [configOf(before), configOf(after)];
  const { changes, additions } = compareRules(base, head, 'f');
  expect([changes.length > 0, additions.length > 0]).toEqual([effect === 'change', effect === 'addition']);
  const { guardrails, reference } = (effect === 'addition' ? head : base).scenarios[0]!;
  const strict = withAdditions(base.scenarios[0]!, head.scenarios[0]!);
  expect(strict).toMatchObject({ guardrails, reference });
  expect(strict === base.scenarios[0]).toBe(effect !== 'addition');
});
