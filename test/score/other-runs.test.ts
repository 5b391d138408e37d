import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { harnessOf } from '../../src/config/cases.js';
import { comparesWithBase } from '../../src/score/guardrails/kinds.js';
import { measureLog, needsBaseLog } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { dataLog, logFile, rlog, type Values } from '../support/log-writers.js';
import { resultOf, rulesOf, scoreOf } from './scoring.js';

/** A log with a step each second from `start`. */
const logOf = (steps: Values[], start = 0, write = rlog) =>
  logFile(write(steps.map((values, i) => ({ time: start + i, values }))));
const xs = (...x: number[]) => x.map((x) => ({ x }));
const near = { bound: 'abs(x - base(x))', max: 1 };
const same = { unchanged: '**', tolerance: 1 };

describe.each([near, same])('%j', (rule) => {
  const base = logOf(xs(0, 1, 2, 3, 4));

  test('compares at equal times, and says over how much', () => {
    expect(resultOf(rule, logOf(xs(0, 1, 3, 3, 4)), { base })).toMatchObject({
      status: 'holds',
      worst: 1,
      time: 2,
      margin: 0,
    });
    expect(resultOf(rule, logOf(xs(0, 1, 2, 5, 4)), { base })).toMatchObject({
      status: 'violated',
      worst: 2,
      time: 3,
      margin: -1,
    });
    expect(resultOf(rule, logOf(xs(0, 1, 2, 3, 4, 99)), { base })).toMatchObject({
      status: 'holds',
      compared: { seconds: 4, share: 0.8 },
      reason: expect.stringContaining('compared over 4 s, 80% of the run'),
    });
    expect(resultOf(rule, logOf(xs(2, 3, 4), 2), { base })).toMatchObject({ status: 'holds', worst: 0 });
    expect(resultOf(rule, logOf(xs(3, 4, 4, 4), 3), { base }).status).toBe('unknown');
  });

  test('holds without a base or anew, but not without its key, nor without the log of a base', () => {
    const far = logOf(xs(9, 9, 9, 9, 9));
    expect([resultOf(rule, far), resultOf(rule, far, { base, relative: { kind: 'anew' } })]).toMatchObject([
      { status: 'holds' },
      { status: 'holds' },
    ]);
    expect(resultOf(rule, far, { base, relative: { kind: 'unknown', reason: 'it failed' } }).status).toBe('unknown');
    expect(resultOf(rule, logOf([{ Timestamp: 1 }])).status).toBe('unknown');
    const scenario = rulesOf({ guardrails: { g: rule } });
    const { measurement } = measureLog(far, [scenario]);
    expect(scoreRun(scenario, measurement, { runs: [measurement], relative: { kind: 'compare' } }).status).toBe(
      'unknown',
    );
    expect([needsBaseLog(scenario), comparesWithBase(scenario.guardrails[0]!)]).toEqual([true, true]);
  });

  test('finds the largest gap that a look at every second finds, with frames or without', () => {
    const values = fc.array(fc.option(fc.integer({ min: 0, max: 9 }), { freq: 2 }), { minLength: 6, maxLength: 6 });
    const side = fc.record({ values, write: fc.constantFrom(rlog, dataLog) });
    const agrees = (sides: { values: (number | null)[]; write: typeof rlog }[]) => {
      const [log, base] = sides.map(({ values, write }) =>
        logOf(
          [0, ...values].map((x): Values => (x === null ? { y: 0 } : { x, y: 0 })),
          0,
          write,
        ),
      );
      const held = (side: number, time: number) =>
        sides[side]!.values.slice(0, time + 1).findLast((x) => x !== null) ?? 0;
      expect(resultOf(rule, log!, { base }).worst).toBe(
        Math.max(...[0, 1, 2, 3, 4, 5].map((time) => Math.abs(held(0, time) - held(1, time)))),
      );
    };
    fc.assert(fc.property(fc.tuple(side, side), agrees), { seed: 1, numRuns: 60 });
  });

  test('tells apart frames that have one time', () => {
    const frozen = (...x: number[]) => logFile(rlog(x.map((x) => ({ time: 0, values: { x } }))));
    expect(
      [frozen(1, 5, 9), frozen(1, 8, 9)].map((log) => resultOf(rule, log, { base: frozen(1, 5, 9) }).worst),
    ).toEqual([0, 3]);
  });
});

test("no-higher does not need the base's log", () => {
  expect(needsBaseLog(rulesOf({ guardrails: { g: { 'no-higher': 'max(x)' } } }))).toBe(false);
});

test('base() takes text, one number, and a family', () => {
  const base = logOf([
    { s: 'A', x: 5, 'm0/amps': 1, 'm1/amps': 2 },
    { s: 'B', x: 1 },
  ]);
  const log = logOf([{ s: 'B', x: 7, 'm0/amps': 1, 'm1/amps': 6 }, { s: 'B' }]);
  expect(resultOf({ always: 's == base(s)' }, log, { base }).reason).toContain(
    'at 0 s: s == base(s) (s is "B", base(s) is "A")',
  );
  expect(resultOf({ bound: 'max(x) - base(max(x))', max: 9 }, log, { base }).worst).toBe(2);
  expect(resultOf({ bound: 'amps - base(amps)', max: 9 }, log, { base })).toMatchObject({
    worst: 4,
    keys: ['m1/amps'],
  });
  expect(resultOf(near, log, { base: logOf([{ y: 1 }]) }).reason).toContain('on the base, the log has no key x');
});

describe('unchanged', () => {
  const check = (head: Values, base: Values, rule = {}, keys = {}) =>
    resultOf({ ...same, ...rule }, logOf([head, {}]), { base: logOf([base, {}]), keys });

  test.each<[Values, Values, string]>([
    [{ x: 1, y: 9 }, { x: 1 }, 'holds'],
    [{ x: 1 }, { x: 1, y: 9 }, 'violated'],
    [{ x: 'a' }, { x: 'b' }, 'violated'],
    [{ x: true }, { x: false }, 'violated'],
    [{ x: NaN }, { x: 1 }, 'violated'],
    [{ x: NaN }, { x: NaN }, 'holds'],
    [{ x: [1, 2] }, { x: [1, 2.5] }, 'holds'],
    [{ x: [1, 2] }, { x: [1] }, 'violated'],
    [{ x: 2n ** 60n + 2n }, { x: 2n ** 60n }, 'violated'],
    [{ x: 1, 'RealOutputs/Console': 'a' }, { x: 1, 'RealOutputs/Console': 'b' }, 'holds'],
  ])('case %#', (head, base, status) => expect(check(head, base).status).toBe(status));

  test('says where, and keeps to its patterns, the volatile keys and a percentage', () => {
    const [head, base] = [
      { 'a/x': 103, 'a/y': 1.5, z: 50 },
      { 'a/x': 100, 'a/y': 1, z: 0 },
    ];
    expect(check(head, base, { unchanged: 'a' })).toMatchObject({
      keys: ['a/x'],
      reason: expect.stringContaining('a/x is 103 at 0 s, where the base has 100: 3 apart, tolerance 1'),
    });
    expect(check(head, base, { unchanged: 'a', tolerance: '10%' })).toMatchObject({
      status: 'violated',
      keys: ['a/y'],
      worst: 50,
    });
    expect(check(head, base, {}, { volatile: ['z', 'a/x'] })).toMatchObject({ status: 'holds', margin: 0.5 });
    expect(check(head, base, { unchanged: 'b/**' }).status).toBe('unknown');
  });

  test('is not met by a run that ends early, a key that comes late, or the old recording in a replay', () => {
    const base = logOf(xs(1, 1, 1, 1));
    expect(resultOf(same, logOf(xs(1, 1)), { base }).status).toBe('unknown');
    expect(resultOf(same, logOf([{ y: 1 }, ...xs(1, 1, 1)]), { base }).reason).toContain('x is without a value at 0 s');
    const replay = { 'RealOutputs/x': 1, 'ReplayOutputs/x': 2 };
    expect(check(replay, replay, { unchanged: 'RealOutputs/**' }).reason).toContain('old recording');
  });
});

describe('reference()', () => {
  const steps = [{ a: false, x: 0 }, { a: true, x: 1 }, { x: 2 }, { x: 3 }];
  const rule = { bound: 'abs(x - reference(x))', max: 1 };
  const keys = { reference: { log: 'q (1).wpilog', align: 'a' } };

  test.each([rlog, dataLog])('is aligned, may feed the objective, and is harness', (write) => {
    const reference = logOf(
      [{ a: false, x: 50 }, { x: 0 }, { a: true, x: 1 }, { x: 2.5 }, { x: 3 }, { x: 50 }],
      100.1,
      write,
    );
    expect(resultOf(rule, logOf(steps, 0, write), { keys, reference })).toMatchObject({
      worst: 0.5,
      time: 2,
      compared: { share: 1, shift: expect.closeTo(101.1) },
    });
    expect(
      scoreOf({ ...keys, objective: { minimize: 'max(reference(x) - x)' } }, logOf(steps), { reference }).metric,
    ).toBe(0.5);
    expect(harnessOf(rulesOf(keys)).at(-1)).toBe('q \\(1\\).wpilog');
  });

  test.each<[string | undefined, object, string]>([
    [undefined, keys, 'the file was not found'],
    [logFile('not a log'), keys, 'is not a log'],
    [logOf([{ a: false, x: 1 }]), keys, 'a is never true'],
    [
      logOf(steps, 100),
      { reference: { log: 'q' } },
      "0% of the run, and at least half is needed; set the reference's align",
    ],
  ])('is unknown, case %#', (reference, keys, reason) => {
    expect(resultOf(rule, logOf(steps), { keys, reference })).toMatchObject({
      status: 'unknown',
      reason: expect.stringContaining(reason),
    });
  });
});

test.each([rlog, dataLog])('what a reference held before the run began does not meet its first values', (write) => {
  const reference = logOf(xs(50, 50, 0, 0, 0), 0, write);
  const run = logFile(write([2, 2, 3, 4].map((time) => ({ time, values: { x: 0 } }))));
  const keys = { reference: { log: 'q.wpilog' } };
  expect(resultOf({ bound: 'abs(x - reference(x))', max: 1 }, run, { keys, reference })).toMatchObject({ worst: 0 });
});
