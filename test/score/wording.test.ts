// What each guardrail says: the reason in a report, and the brief in a title.
import { expect, test } from '@jest/globals';
import type { Run } from '../../src/log/run.js';
import { limitOn, withLimit } from '../../src/score/scorer.js';
import { runOf, type Columns } from '../metric/runs.js';
import { resultOf, rulesOf, scoreOf } from './scoring.js';

test.each([
  [{ bound: 'final(x)', min: 27, max: 31 }, 'is 28 at 3 s, limit 31, margin 3; is 28 at 3 s, lower limit 27, margin 1'],
  [{ bound: 'final(x)', max: 29 }, 'is 28 at 3 s, limit 29, margin 1'],
  [{ bound: 'final(x)', min: 29 }, 'is 28 at 3 s, lower limit 29'],
  [{ bound: 'max(x)', min: 31 }, 'is 30 at 2 s, lower limit 31'],
  [{ bound: 'min(x)', max: 1 }, 'is 2 at 0 s, limit 1'],
  [{ bound: 'mean(x)', min: 21 }, 'is 20, lower limit 21'],
  [{ bound: 'max(x)', max: 29 }, 'reached 30 at 2 s, limit 29'],
  [{ bound: 'min(x)', min: 3 }, 'fell to 2 at 0 s, limit 3'],
])('only a peak is said to be reached or fallen to: %j', (g, reason) => {
  expect(resultOf(g, runOf({ x: [2, 20, 30, 28] })).reason).toBe(reason);
});

test.each([2000.5, 0.123456])('a limit of %d is shown as it was typed', (max) => {
  expect(resultOf({ bound: 'x', max }, runOf({ x: [2100] })).reason).toBe(`reached 2100 at 0 s, limit ${max}`);
});

const when = { when: 'a', then: 'b', within: 2 };
const order = { order: 's', is: ['A', 'B', 'C'] };

test.each<[object, Columns, string, string, string, object?]>([
  [{ bound: 'x', max: 1 }, { x: [NaN] }, 'violated', 'is NaN', 'is NaN at 0 s'],
  [{ bound: 'x', max: 1 }, { x: ['a'] }, 'unknown', 'is unknown', 'is unknown: x is text, where a number is needed'],
  [
    { bound: 'x', max: 5 },
    { x: [1] },
    'holds',
    'reached 1, limit 5',
    'reached 1 at 0 s, limit 5, margin 4',
    { otherEnd: undefined },
  ],
  [
    { bound: 'x', min: 1 },
    { x: [1] },
    'holds',
    'fell to 1, lower limit 1',
    'fell to 1 at 0 s, lower limit 1, margin 0',
  ],
  [
    { bound: 'x', min: 0, max: 4 },
    { x: [1, 3] },
    'holds',
    'reached 3, limit 4',
    'fell to 1 at 0 s, lower limit 0, margin 1; reached 3 at 1 s, limit 4, margin 1',
    {
      otherEnd: {
        brief: 'fell to 1, lower limit 0',
        worst: 1,
        time: 0,
        reason: 'reached 3 at 1 s, limit 4, margin 1; fell to 1 at 0 s, lower limit 0, margin 1',
        limit: 0,
        margin: 1,
      },
    },
  ],
  [{ bound: 'time_when(a)', max: 1 }, { a: [false] }, 'violated', 'has no value', 'has no value: a is never true'],
  [
    { always: 'x' },
    { x: [0, 2] },
    'unknown',
    'is unknown',
    'is unknown: x is a number, where a condition is needed; compare it with something',
  ],
  [{ always: 'max(x) < 1' }, { x: [2] }, 'violated', 'is false', 'is false: max(x) < 1', { window: undefined }],
  [{ always: 't < 1' }, { x: [0, 0] }, 'violated', 'is false at 1 s', 'is false at 1 s: t < 1'],
  [{ updated: 'x' }, { x: [1, 2] }, 'holds', 'changes during the run', 'changes during the run'],
  [{ updated: 'x' }, { x: [1.5, 1.5] }, 'violated', 'never changes', 'never changes: it is 1.5 from first to last'],
  [{ updated: 's' }, { s: ['A', 'A'] }, 'violated', 'never changes', 'never changes: it is "A" from first to last'],
  [
    { 'no-higher': 'max(x)' },
    { x: [1, 2] },
    'holds',
    'is 2',
    'is 2 at 1 s; there is no base to compare it with',
    { time: 1 },
  ],
  [{ never: 'a' }, { a: [false] }, 'holds', 'never happens', 'never has a', { worst: null, limit: null, margin: null }],
  [
    { never: 'a' },
    { a: [false, true] },
    'violated',
    'is broken at 1 s',
    'is broken at 1 s: a (a is true)',
    { time: 1 },
  ],
  [
    { never: 'a', for: 1 },
    { a: [true, false] },
    'holds',
    'lasted 1 s, limit 1 s',
    'had a for 1 s, from 0 s (a is true); the limit is 1 s, margin 0',
  ],
  [
    when,
    { a: [0, 1, 0, 1, 0], b: [0, 0, 1, 0, 1] },
    'holds',
    'took 1 s, limit 2 s',
    'is in time: the slowest, request 1 of 2, asked at 1 s, had b after 1 s; the limit is 2 s, margin 1',
    { worst: 1, time: 1, limit: 2 },
  ],
  [
    when,
    { a: [0, 1], b: [1, 1] },
    'holds',
    'took 0 s, limit 2 s',
    'is in time: the slowest, request 1 of 1, asked at 1 s, had b after 0 s; the limit is 2 s, margin 2',
  ],
  [
    when,
    { a: [1, 0, 0, 0, 1], b: [0, 0, 0, 1, 0] },
    'violated',
    'took 3 s on request 1 of 2, limit 2 s',
    'is late: request 1 of 2, asked at 0 s (b is 0), had b after 3 s; the limit is 2 s',
  ],
  [
    when,
    { a: [1, 0, 0, 0, 1, 0, 1], b: [0, 0, 0, 1, 0, 0, 0] },
    'violated',
    'never followed on request 2 of 3, limit 2 s',
    'is late: request 2 of 3, asked at 4 s (b is 0), still lacked b when the log ended 2 s later; the limit is 2 s',
    { window: { from: 4, to: 6 } },
  ],
  [
    when,
    { a: [1, 0, 1, 1], b: [1, 0, 0, 0] },
    'unknown',
    'is unknown',
    'is unknown: the log ends 1 s after request 2 of 2, asked at 2 s, while b is still due',
  ],
  [when, { a: [0], b: [0] }, 'unknown', 'is unknown', 'is unknown: a is never true, so nothing was checked'],
  [
    { ...when, when: 'x > 0', then: 'y > 0' },
    { x: [1, 1, NaN], y: [1, NaN, 1] },
    'violated',
    'is NaN',
    'is NaN at 1 s',
  ],
  [
    order,
    { s: ['x', 'A', 'A', 'C'] },
    'violated',
    'had C where B was due',
    'is out of order in round 1: s became C at 3 s, where B was due',
    { time: 3, window: { from: 1, to: 3 } },
  ],
  [
    order,
    { s: ['x', 'x', 'B'] },
    'violated',
    'had B where A was due',
    'is out of order in round 1: s became B at 2 s, where A was due',
    { window: { from: 0, to: 2 } },
  ],
  [order, { s: ['A'] }, 'violated', 'never reached B', 'has no whole round of A, B, C: B never came in its turn'],
  [
    { order: 'x', is: [1, 'UP'] },
    { x: [1] },
    'unknown',
    'is unknown',
    'is unknown: x holds numbers, and the list has UP',
  ],
  [
    { order: 'x', is: [' ', 1] },
    { x: [0, 1] },
    'unknown',
    'is unknown',
    'is unknown: x holds numbers, and the list has  ',
  ],
  [
    { order: 'a', is: ['False', 'TRUE'] },
    { a: [false, true] },
    'holds',
    'is in order for 1 whole round',
    'is in order for 1 whole round',
  ],
  [
    { bound: 'amps * volts', min: 0, max: 9 },
    { 'm0/amps': [2], 'm0/volts': [4] },
    'holds',
    '(m0/amps with m0/volts) reached 8, limit 9',
    expect.stringMatching(/^\(m0.amps with m0.volts\) fell to 8/),
    {
      otherEnd: expect.objectContaining({
        reason: expect.stringMatching(/^\(m0.amps with m0.volts\) reached 8/),
        brief: '(m0/amps with m0/volts) fell to 8, lower limit 0',
        limit: 0,
        margin: 8,
      }),
      members: undefined,
    },
  ],
  [
    { bound: 'amps', max: 9 },
    { 'm0/amps': ['a'] },
    'unknown',
    'is unknown',
    'is unknown: amps is text, where a number is needed',
  ],
])('%j on %j is %s: %s', (rule, columns, ...[status, brief, reason, details]) => {
  const result = resultOf(rule, runOf(columns));
  expect(result).toEqual({ ...result, status, brief, reason, ...details });
});

test.each<[Columns, object, string, string]>([
  [{ x: [1] }, {}, 'violated', "reached 2 at 0 s, limit 1 (the base's)"],
  [{ x: [NaN] }, {}, 'holds', 'is 2 at 0 s; the base has no value to compare it with'],
  [{ x: [1] }, { relative: { kind: 'anew' } }, 'holds', 'is 2 at 0 s; the comparison starts anew from here'],
  [{ x: [1] }, { relative: { kind: 'unknown', reason: 'it failed' } }, 'unknown', 'is unknown: it failed'],
])('no-higher against %j, with %j, %s', (base, setting, status, reason) => {
  const result = resultOf({ 'no-higher': 'max(x)' }, runOf({ x: [2] }), { base: runOf(base), ...setting });
  expect(result).toMatchObject({ status, reason, worst: 2 });
});

test('no-lower says that a lowest value fell', () => {
  const { reason } = resultOf({ 'no-lower': 'min(x)' }, runOf({ x: [1] }), { base: runOf({ x: [2] }) });
  expect(reason).toBe("fell to 1 at 0 s, limit 2 (the base's)");
});

const [cut, allowed] = [{ truncated: true }, { 'allow-truncated': true }];
const advice = 'close the log before the program exits, or set allow-truncated';

test.each<[object, Partial<Run>, object]>([
  [{}, {}, { reason: 'has 3 frames', worst: null }],
  [{ frames: 3 }, {}, { reason: 'has 3 frames, as expected', worst: 3, limit: 3 }],
  [{ frames: 4 }, {}, { reason: 'has 3 frames, expected 4', worst: 3, limit: 4 }],
  [{ frames: 4 }, { frames: 0 }, { status: 'violated', reason: 'has 0 frames, expected 4' }],
  [{}, cut, { reason: `found the log cut off after 3 frames; ${advice}`, brief: 'found the log cut off' }],
  [{}, { ...cut, frames: null }, { reason: `found the log cut off; ${advice}` }],
  [allowed, cut, { reason: 'has 3 frames; it is cut off, which allow-truncated permits' }],
  [{}, { frames: null }, { reason: 'read the log to its end' }],
  [{ frames: 3 }, { frames: null }, { reason: expect.stringContaining('has no frames to count; replace frames by') }],
])('complete, with %j on a run with %j', (rules, run, expected) => {
  expect(scoreOf(rules, runOf({ x: [1, 2, 3] }, undefined, run)).guardrails[0]).toMatchObject(expected);
});

test('finite says how many keys were let off, and gives the value that it found', () => {
  const run = runOf({ x: [1] }, undefined, { nonFinite: [{ key: 'range', value: Infinity, time: 2, frame: 2 }] });
  expect(scoreOf({}, run).guardrails[1]).toMatchObject({
    name: 'finite',
    brief: 'found Infinity in range',
    worst: Infinity,
    time: 2,
  });
  expect(scoreOf({ 'allow-non-finite': 'range' }, run).guardrails[1]).toMatchObject({
    reason: 'found no NaN or infinity outside 1 allowed key',
    brief: 'found no NaN or infinity',
  });
});

test.each<[string, Columns, object]>([
  ['max(x)', { x: [1, Infinity] }, { status: 'undefined', reason: 'max(x) is Infinity at 1 s' }],
  ['max(x) / 0', { x: [-1] }, { status: 'undefined', reason: 'max(x) / 0 is -Infinity' }],
  ['final(s)', { s: ['A'] }, { status: 'unknown', reason: 'final(s) is text, where a number is needed' }],
])('the objective %s on %j has no value', (minimize, columns, objective) => {
  const score = scoreOf({ objective: { minimize } }, runOf(columns));
  expect(score.objective).toEqual(objective);
  expect(score.breakdown).toEqual(score.status === 'violated' ? [{ name: 'objective', points: -Infinity }] : []);
});

test.each([
  ['minimize', 9, 'holds', 1, ', margin 1'],
  ['minimize', 10, 'holds', 0, ', margin 0'],
  ['minimize', 11, 'violated', -1, ''],
  ['maximize', 11, 'holds', 1, ', margin 1'],
  ['maximize', 9, 'violated', -1, ''],
])('to %s with a limit of 10, a metric of %d %s', (direction, value, status, margin, room) => {
  const scenario = rulesOf({ objective: { [direction]: 'max(x)', limit: 10 } });
  const brief = `on the metric is 10, and the metric is ${value}`;
  expect(limitOn(scenario, { status: 'measured', value })).toMatchObject([
    { name: 'limit', kind: 'limit', status, brief, reason: brief + room, worst: value, limit: 10, margin },
  ]);
});

test('there is no limit to report without an objective, a limit or a metric', () => {
  const measured = { status: 'measured', value: 1 } as const;
  expect(limitOn(rulesOf({}), measured)).toEqual([]);
  expect(limitOn(rulesOf({ objective: { minimize: 'max(x)' } }), measured)).toEqual([]);
  expect(limitOn(rulesOf({ objective: { minimize: 'max(x)', limit: 1 } }), { status: 'unknown', reason: '' })).toEqual(
    [],
  );
});

test('a log that is scored by itself is held to the limit, unless it is one of many cases', () => {
  const keys = { objective: { minimize: 'max(x) + count(s == "UP")', limit: 1 } };
  const score = scoreOf(keys, runOf({ x: [2], s: ['up'] }));
  expect(withLimit(rulesOf(keys), score)).toMatchObject({ status: 'violated', warnings: [expect.any(String)] });
  expect(withLimit(rulesOf({ ...keys, cases: { a: [1, 2] }, log: '{a}' }), score)).toEqual(score);
});

const nearest = (rule: string, text: string, meant: string) =>
  `${rule} compares s with "${text}", which it never is. The nearest value that it takes is "${meant}".`;

test.each<[object, Columns, string[]]>([
  [
    { objective: { minimize: 'count(s == "UP") + count(s == "UP")' } },
    { s: ['SIT', 'up'] },
    [nearest('The objective', 'UP', 'up')],
  ],
  [{ guardrails: { g: { order: 's', is: ['A', 'b'] } } }, { s: ['A', 'B'] }, [nearest('g', 'b', 'B')]],
  [{ guardrails: { g: { order: 's == "b"', is: [false, true] } } }, { s: ['A', 'B'] }, [nearest('g', 'b', 'B')]],
  [{ guardrails: { g: { never: 's == "A"' } } }, { s: ['', 'B'.repeat(99)] }, [nearest('g', 'A', 'B'.repeat(60))]],
  [{ guardrails: { g: { never: 's == "A"' } } }, { s: [''] }, [nearest('g', 'A', '')]],
  [{ guardrails: { g: { never: 's == "A"' } } }, { x: [1] }, []],
])('%j on %j is warned of', (rules, columns, warnings) => {
  expect(scoreOf(rules, runOf(columns)).warnings).toEqual(warnings);
});
