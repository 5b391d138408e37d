// Measurements as evidence holds them.
import { expect, test } from '@jest/globals';
import { measureLog, measureRun } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { measurementSchema } from '../../src/score/stored.js';
import { runOf } from '../metric/runs.js';
import { logFile, rlog, typed } from '../support/log-writers.js';
import { rulesOf, stored } from './scoring.js';

test('every kind of reading is read back as it was measured', () => {
  const logOf = (x: number) =>
    logFile(
      rlog([
        {
          time: 0,
          values: { x, y: NaN, a: true, s: 'B', v: [1, 2], 'm0/amps': -Infinity, p: typed('struct:P', Buffer.of(1)) },
        },
        { time: 1, values: { x: Infinity, a: false, s: 'A', v: [1] } },
      ]),
    );
  const rules = [
    ...[
      'x',
      'y',
      'max(x)',
      'mean(x)',
      's',
      'b',
      'time_when(x < 0)',
      'key("v/1")',
      'amps',
      'x - base(x)',
      'base(b)',
    ].map((bound) => ({ bound, max: 1 })),
    { always: 'a' },
    { never: 's == "B"' },
    { when: 'a', then: '!a', within: 1 },
    { order: 's', is: ['A', 'B'] },
    { unchanged: 'x' },
  ];
  const scenario = rulesOf({ guardrails: { ...rules } });
  const { measurement } = measureLog(logOf(2), [scenario], { baseLog: logOf(1) });
  expect(measurement).toMatchObject({
    nonFinite: { length: 3 },
    undecoded: [{ key: 'p' }],
    readings: { length: rules.length },
  });
  expect(stored(measurement)).toEqual(measurement);
});

const EMPTY = { frames: 0, truncated: false, nonFinite: [], undecoded: [], readings: [], strings: [] };
const NAN = { key: 'x', value: 'NaN', time: 0, frame: 0 };

test.each<[object, unknown[], unknown]>([
  [{ frames: -1 }, ['frames'], expect.any(String)],
  [{ nonFinite: [NAN, { ...NAN, value: 'nan' }, 1, 2] }, ['nonFinite', 1, 'value'], 'expected a number'],
  [{ nonFinite: [{ ...NAN, time: '' }] }, ['nonFinite', 0, 'time'], 'expected a number'],
  [
    { readings: [{ expression: 'x', reading: { kind: 'holds' } }] },
    ['readings', 0, 'reading', 'kind'],
    expect.any(String),
  ],
])('%j is refused at its first fault', (fault, path, message) => {
  expect(measurementSchema.safeParse({ ...EMPTY, ...fault }).error?.issues).toMatchObject([{ path, message }]);
});

test('a reading keeps the name under which earlier evidence holds it', () => {
  const rules = [
    { never: 'a', for: 1 },
    { when: 'a', then: 'b', within: 1 },
    { order: 's', is: ['A', 1] },
    { unchanged: 'x' },
  ];
  const { readings } = measureRun(runOf({}), [rulesOf({ guardrails: { ...rules }, volatile: ['z', 'y'] })]);
  expect(readings.map(({ expression }) => expression)).toEqual([
    'never key("a")',
    'when key("a") then key("b")',
    'order key("s") is ["A","1"]',
    'unchanged ["x"] but ["y","z"]',
  ]);
});

const NUMBER = { kind: 'number', value: 0, at: null };
const NEVER = { kind: 'never', first: null, longest: null, nanAt: null };
const familyOf = (...readings: object[]) => ({
  kind: 'family',
  members: readings.map((reading) => ({ keys: ['k'], reading })),
});

test.each<[object, object]>([
  [{ bound: 'max(x)', max: 1 }, NEVER],
  [{ bound: 'max(x)', max: 1 }, familyOf()],
  [{ bound: 'max(x)', max: 1 }, familyOf(NUMBER, NEVER)],
  [{ never: 'a' }, NUMBER],
  [{ when: 'a', then: 'b', within: 1 }, NEVER],
])('%j is not judged by the reading %j', (g, reading) => {
  const scenario = rulesOf({ guardrails: { g } });
  const measured = measureRun(runOf({ x: [1] }), [scenario]);
  const readings = measured.readings.map(({ expression }) => ({ expression, reading }));
  expect(scoreRun(scenario, measurementSchema.parse({ ...measured, readings })).guardrails[0]).toMatchObject({
    status: 'unknown',
    reason: expect.stringContaining('was not measured in this run; replay again'),
  });
});
