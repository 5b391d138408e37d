import { describe, expect, test } from '@jest/globals';
import { measureRun } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { runOf, type Columns } from '../metric/runs.js';
import { dataLog, frames, logFile, rlog } from '../support/log-writers.js';
import { resultOf, rulesOf, scoreOf, stored } from './scoring.js';

describe('never', () => {
  const run = runOf({ x: [0, 90, 0, 85, 95, 0] });

  test('gives the longest stretch, its values and its margin', () => {
    expect(resultOf({ never: 'x > 80', for: '1500ms' }, run)).toMatchObject({
      status: 'violated',
      reason: 'had x > 80 for 2 s, from 3 s (x is 85); the limit is 1.5 s',
      brief: 'lasted 2 s, limit 1.5 s',
      ...{ worst: 2, time: 3, limit: 1.5, margin: -0.5, window: { from: 3, to: 5 } },
    });
    const holding = resultOf({ never: 'x > 80', for: 3 }, run);
    expect([holding.status, holding.margin, holding.window]).toEqual(['holds', 1, undefined]);
    expect(resultOf({ never: 'x > 99', for: 3 }, run)).toMatchObject({ status: 'holds', worst: 0, margin: 3 });
  });

  test('without for, gives the first moment, even in the last frame', () => {
    expect(resultOf({ never: 'x > 80' }, run)).toMatchObject({
      reason: 'is broken at 1 s: x > 80 (x is 90)',
      window: { from: 1, to: 2 },
    });
    expect(resultOf({ never: 'x > 80' }, runOf({ x: [0, 90] })).status).toBe('violated');
  });

  test('gives the values of keys inside a function of time', () => {
    expect(resultOf({ never: 'held(x > 80) >= 1' }, run).reason).toBe('is broken at 4 s: held(x > 80) >= 1 (x is 95)');
  });

  test('forgives the rounding of a clock that counts from 1970', () => {
    const late = runOf({ a: [true, false] }, [1_700_000_000.1, 1_700_000_000.4]);
    expect(resultOf({ never: 'a', for: 0.3 }, late)).toMatchObject({
      status: 'holds',
      margin: 0,
      brief: 'lasted 0.3 s, limit 0.3 s',
    });
  });
});

describe('when', () => {
  const rule = (within: number) => ({ when: 'a', then: 'x > 5', within });
  const run = runOf({ a: [1, 0, 1, 0, 0, 0], x: [9, 0, 1, 0, 9, 0] });

  test('names the slowest request', () => {
    expect(resultOf(rule(1.5), run)).toMatchObject({
      status: 'violated',
      reason: 'is late: request 2 of 2, asked at 2 s (x is 1), had x > 5 after 2 s; the limit is 1.5 s',
      ...{ worst: 2, time: 2, limit: 1.5, margin: -0.5, window: { from: 2, to: 4 } },
    });
    expect(resultOf(rule(3), run)).toMatchObject({
      status: 'holds',
      margin: 1,
      reason: expect.stringMatching(/^is in time.*margin 1$/),
    });
  });

  test('finds a slow request after a quick one that was asked late', () => {
    const late = runOf({ a: [0, 0, 1, 0, 1, 0, 0, 0], x: [0, 0, 9, 0, 0, 0, 0, 9] });
    expect(resultOf(rule(1), late)).toMatchObject({ status: 'violated', worst: 3, time: 4 });
  });

  test('tells a request that is still due from none at all', () => {
    const due = resultOf(rule(2), runOf({ a: [0, 1, 1], x: [9, 0, 0] }));
    expect([due.status, due.notTriggered]).toEqual(['unknown', undefined]);
    expect(resultOf(rule(1), runOf({ a: [0, 1, 1], x: [9, 0, 0] })).reason).toContain(
      'still lacked x > 5 when the log ended 1 s later',
    );
    expect(resultOf(rule(2), runOf({ a: [0], x: [0] }))).toMatchObject({ status: 'unknown', notTriggered: true });
  });

  test('counts a request from before the response has a value', () => {
    expect(resultOf(rule(1), runOf({ a: [1, 0, 0], x: [null, null, 9] }))).toMatchObject({
      status: 'violated',
      worst: 2,
    });
  });

  test('is not excused in a case in which its state was renamed', () => {
    const result = resultOf({ when: 's == "GO"', then: 'a', within: 1 }, runOf({ s: ['RUN'], a: [0] }), {
      base: runOf({ s: ['GO'], a: [1] }),
    });
    expect([result.status, result.notTriggered]).toEqual(['unknown', undefined]);
  });
});

describe('order', () => {
  test.each([
    ['A-B-C-A-B', 'ABC', 'is in order for 1 whole round'],
    ['A-x-A-B-C-A-B-C', 'ABC', 'is in order for 2 whole rounds'],
    ['A-B-A-B-A', 'ABA', 'is in order for 2 whole rounds'],
    ['A-B-C-A-C', 'ABC', 'is out of order in round 2: s became C at 4 s, where B was due'],
    ['A-B', 'ABC', 'has no whole round of A, B, C: C never came in its turn'],
  ])('%s by %s %s', (s, list, reason) => {
    const status = reason.startsWith('is in') ? 'holds' : 'violated';
    expect(resultOf({ order: 's', is: [...list] }, runOf({ s: s.split('-') }))).toMatchObject({ status, reason });
  });

  test('takes numbers and flags, but no names for numbers', () => {
    expect(resultOf({ order: 'x', is: [1, 2] }, runOf({ x: [0, 1, 2] })).status).toBe('holds');
    expect(resultOf({ order: 'x', is: [false, true] }, runOf({ x: [true, false] }))).toMatchObject({
      status: 'violated',
      time: 0,
    });
    expect(resultOf({ order: 'x', is: ['A', 'B'] }, runOf({ x: [0, 1] })).status).toBe('unknown');
  });
});

test.each([
  { never: 'x > 9', for: 9 },
  { when: 'x > 0', then: 'y > 0', within: 9 },
  { when: 'y > 0', then: 'x > 0', within: 9 },
  { order: 'x', is: [1, 2] },
])('%j is violated by a NaN, and unknown without its key', (rule) => {
  expect(resultOf(rule, runOf({ x: [1, 2, NaN, 1], y: [1] }))).toMatchObject({
    status: 'violated',
    reason: 'is NaN at 2 s',
  });
  expect(resultOf(rule, runOf({ y: [1] })).status).toBe('unknown');
});

test.each([{ never: 'x' }, { when: 'x', then: 'a', within: 1 }, { when: 'a', then: 'x', within: 1 }])(
  'a number is no condition in %j',
  (rule) => {
    expect(resultOf(rule, runOf({ x: [1, 7], a: [true] })).status).toBe('unknown');
  },
);

test('a stored reading is judged again under a tighter limit, but not as another kind', () => {
  const at = (within: number) => rulesOf({ guardrails: { g: { when: 'a', then: 'b', within } } });
  const measurement = stored(measureRun(runOf({ a: [1, 1, 1], b: [0, 0, 1] }), [at(2)]));
  expect([2, 1].map((within) => scoreRun(at(within), measurement).status)).toEqual(['scored', 'violated']);
  const readings = measurement.readings.map((it) => ({
    ...it,
    reading: { kind: 'number', value: 0, at: null } as const,
  }));
  expect(scoreRun(at(2), { ...measurement, readings }).status).toBe('unknown');
});

describe('a family', () => {
  const run = runOf({
    'm0/amps': [10, 20],
    'm1/amps': [30, 25],
    'm0/volts': [9, 9],
    'm1/volts': [1, 1],
    'm/x/amps': [99],
  });

  test('must hold for each key, and names the worst', () => {
    expect(resultOf({ bound: 'amps', max: 40 }, run)).toMatchObject({ status: 'holds', margin: 10, keys: ['m1/amps'] });
    expect(resultOf({ bound: 'amps', max: 15 }, run)).toMatchObject({
      status: 'violated',
      brief: '(m1/amps) reached 30, limit 15',
    });
    expect(resultOf({ bound: 'amps * volts', max: 99 }, run)).toMatchObject({
      worst: 180,
      keys: ['m0/amps', 'm0/volts'],
    });
    expect(resultOf({ bound: 'amps - min_of(amps)', max: 99 }, run).worst).toBe(20);
    expect(resultOf({ bound: 'key("**/amps")', max: 99 }, run).worst).toBe(99);
    expect(resultOf({ when: 'amps > 22', then: 'volts < 5', within: 0 }, run).status).toBe('holds');
  });

  test.each([
    [{ x: [1] }, 'no key of the log matches m*/amps'],
    [{ 'm0/amps': [1], 'm1/amps': [1], 'm0/volts': [1] }, 'm*/volts has no key for 1'],
    [{ 'm0/amps': [1], 'm1/amps': ['a'], 'm0/volts': [1], 'm1/volts': [1] }, 'm1/amps is text'],
    [Object.fromEntries(Array.from({ length: 257 }, (_, i) => [`m${i}/amps`, [1]])), 'more than 256 keys'],
  ])('is unknown, case %#', (columns, reason) => {
    expect(resultOf({ bound: 'amps * volts', max: 9 }, runOf(columns))).toMatchObject({
      status: 'unknown',
      reason: expect.stringContaining(reason),
    });
  });

  test.each<[object, Columns, string, string]>([
    [{ bound: 'amps', max: 9 }, { 'm0/amps': [5], 'm1/amps': [5] }, 'holds', 'm0/amps'],
    [{ bound: 'amps', max: 9 }, { 'm0/amps': [5], 'm1/amps': ['a'], 'm2/amps': [8] }, 'unknown', 'm1/amps'],
    [{ bound: 'amps', max: 9 }, { 'm0/amps': ['a'], 'm1/amps': [NaN], 'm2/amps': ['a'] }, 'violated', 'm1/amps'],
    [
      { bound: 'amps', max: 9, penalty: 1 },
      { 'm0/amps': [1], 'm1/amps': [12], 'm2/amps': [10] },
      'over-budget',
      'm1/amps',
    ],
    [{ bound: 'amps', max: 9, penalty: 1 }, { 'm0/amps': [12], 'm1/amps': ['a'] }, 'unknown', 'm1/amps'],
    [{ updated: 'amps' }, { 'm0/amps': [1, 2], 'm1/amps': [1, 1] }, 'violated', 'm1/amps'],
    [
      { when: 'amps > 1', then: 'a', within: 0 },
      { a: [1], 'm0/amps': [0], 'm1/amps': [2], 'm2/amps': [0] },
      'holds',
      'm1/amps',
    ],
  ])('by %j on %j is %s, for %s', (rule, columns, status, key) => {
    expect(resultOf(rule, runOf(columns))).toMatchObject({ status, keys: [key] });
  });

  test('is unknown if any one of several loses a key', () => {
    const guardrails = { g: { bound: 'amps', max: 40 }, h: { bound: 'volts', max: 40 } };
    const head = runOf({ 'm0/amps': [1], 'm1/amps': [1], 'm0/volts': [1] });
    expect(scoreOf({ guardrails }, head, { base: run }).guardrails.slice(0, 2)).toMatchObject([
      { status: 'holds' },
      { reason: 'is unknown: m*/volts matches m1/volts only on the base; if that is intended, rebaseline' },
    ]);
  });

  test('is unknown if it loses a key, until a rebaseline', () => {
    const fewer = runOf({ 'm0/amps': [10] });
    expect(resultOf({ bound: 'amps', max: 40 }, fewer, { base: run }).reason).toContain('m1/amps only on the base');
    expect(resultOf({ bound: 'amps', max: 40 }, fewer, { base: run, relative: { kind: 'anew' } }).status).toBe('holds');
    expect(resultOf({ bound: 'amps', max: 40 }, run, { base: fewer }).status).toBe('holds');
    expect(scoreOf({ objective: { minimize: 'max(sum_of(amps))' } }, fewer, { base: run }).status).toBe('unknown');
  });

  test('is compared with the base key by key', () => {
    const members = [
      { key: 'm0/amps', worst: 20 },
      { key: 'm1/amps', worst: 30 },
    ];
    expect(resultOf({ 'no-higher': 'max(amps)' }, run)).toMatchObject({ worst: 30, members });
    expect(resultOf({ 'no-lower': 'max(amps)' }, run).worst).toBe(20);
    const base = runOf({ 'm0/amps': [19], 'm1/amps': [50] });
    expect(resultOf({ 'no-higher': 'max(amps)' }, run, { base })).toMatchObject({
      status: 'violated',
      limit: 19,
      keys: ['m0/amps'],
    });
  });

  test('feeds an objective only as one number, unless a key is spelled so', () => {
    const objectiveOf = (minimize: string, log = run) => scoreOf({ objective: { minimize } }, log).objective;
    expect(objectiveOf('max(amps)')).toMatchObject({ status: 'unknown', reason: expect.stringContaining('max_of') });
    expect(['max(sum_of(amps))', 'max_of(final(amps))'].map((source) => objectiveOf(source))).toMatchObject([
      { value: 45 },
      { value: 25 },
    ]);
    expect(objectiveOf('max(amps)', runOf({ 'm*/amps': [3], 'm0/amps': [9] }))).toMatchObject({ value: 3 });
  });

  test.each([rlog, dataLog])('is found while a log is read, in an array that grows too', (write) => {
    const file = logFile(write(frames({ currents: [1, 2], 'm0/amps': 1 }, { currents: [1, 2, 2.5], 'm1/amps': 7 })));
    expect(resultOf({ bound: 'key("currents/*")', max: 9 }, file)).toMatchObject({ worst: 2.5, keys: ['currents/2'] });
    expect(resultOf({ bound: 'amps', max: 9 }, file)).toMatchObject({ worst: 7 });
  });
});

test('a zone need not be convex', () => {
  const keys = {
    zones: {
      ell: [
        [0, 0],
        [4, 0],
        [4, 1],
        [1, 1],
        [1, 4],
        [0, 4],
        [0, 0],
      ],
    },
  };
  const at = (x: number, y: number) =>
    resultOf({ bound: 'distance(x, y, ell)', max: 99 }, runOf({ x: [x], y: [y] }), { keys }).worst;
  expect([at(3, 3), at(0.5, 3), at(3, 0.25), at(7, 5), at(4, 0.5), at(-2, 1), at(NaN, 0)]).toEqual([
    2,
    -0.5,
    -0.25,
    5,
    0,
    2,
    NaN,
  ]);
});

test('a signal may be named like a function', () => {
  const keys = { signals: { distance: 'x', pow: { is: 2 }, base: { is: 'distance * pow' } } };
  expect(resultOf({ bound: 'pow(base, 2) + distance', max: 99 }, runOf({ x: [3] }), { keys }).worst).toBe(39);
});

test('a string that neither side takes is warned of, with the nearest', () => {
  const keys = { guardrails: { g: { never: 's == "plcae"' }, h: { never: 's == "OLD"' } } };
  const { status, warnings } = scoreOf(keys, runOf({ s: ['IDLE', 'PLACE'] }), {
    base: runOf({ s: ['OLD', 'IDLE', 'PLACE'] }),
  });
  expect(status).toBe('scored');
  expect(warnings).toEqual([
    'g compares s with "plcae", which it never is. The nearest value that it takes is "PLACE".',
  ]);
});
