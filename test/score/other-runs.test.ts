import { describe, expect, test } from '@jest/globals';
import { harnessOf } from '../../src/config/cases.js';
import { comparesWithBase } from '../../src/guardrails/kinds.js';
import { measureLog, needsBaseLog } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { dataLog, logFile, rlog, roadRunnerLog, type Values } from '../support/log-writers.js';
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
    expect(resultOf(rule, logOf(xs(2, 3, 4), 2), { base }).status).toBe(rule === near ? 'holds' : 'unknown');
    expect(resultOf(rule, logOf(xs(3, 4, 4, 4), 3), { base }).status).toBe('unknown');
  });

  test('holds without a base or anew, but not without its key, nor without the log of a base', () => {
    const far = logOf(xs(9, 9, 9, 9, 9));
    expect([resultOf(rule, far), resultOf(rule, far, { base, relative: { kind: 'anew' } })]).toMatchObject([
      { status: 'holds', brief: 'holds' },
      { status: 'holds', reason: 'holds: the comparison starts anew from here' },
    ]);
    expect(resultOf(rule, far, { base, relative: { kind: 'unknown', reason: 'it failed' } }).status).toBe('unknown');
    expect(resultOf(rule, logOf([{ Timestamp: 1 }])).status).toBe('unknown');
    const scenario = rulesOf({ guardrails: { g: rule } });
    const { measurement } = measureLog(far, [scenario]);
    const { guardrails } = scoreRun(scenario, measurement, { runs: [measurement], relative: { kind: 'compare' } });
    expect(guardrails[0]).toMatchObject({ status: 'unknown', reason: expect.stringContaining('was not at hand') });
    expect([needsBaseLog(scenario), comparesWithBase(scenario.guardrails[0]!)]).toEqual([true, true]);
  });

  test('tells apart frames that have one time', () => {
    const frozen = (...x: number[]) => logFile(rlog(x.map((x) => ({ time: 0, values: { x } }))));
    expect(
      [frozen(1, 5, 9), frozen(1, 8, 9)].map((log) => resultOf(rule, log, { base: frozen(1, 5, 9) }).worst),
    ).toEqual([0, 3]);
  });
});

test('a reference is found by its path in the config, and a log is read with the keys of every rule', () => {
  const guardrails = {
    g: { bound: 'x - reference(x)', max: 9 },
    h: { bound: 'y - reference(y)', max: 9 },
    i: { bound: 'y - base(y)', max: 9 },
  };
  const scenario = rulesOf({ guardrails, reference: { log: 'q.rlog' } });
  const [log, baseLog, match] = [5, 4, 3].map((x) => logOf([{ x, y: 2 * x }, {}]));
  const referenceLog = (path: string) => (path === 'q.rlog' ? match : undefined);
  const { measurement } = measureLog(log!, [scenario], { baseLog, referenceLog });
  expect(measurement.readings.map(({ reading }) => reading)).toMatchObject(
    [2, 4, 2].map((value) => ({ max: { value } })),
  );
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

test("unchanged leaves out Road Runner's wall clock, and nothing else", () => {
  const poses = (nanos: bigint, ...values: number[]) =>
    logFile(roadRunnerLog(values.map((x, i) => ['POSE', { timestamp: nanos + BigInt(i * 2e7), x }])));
  const base = poses(5n, 0.5, 1.5);
  expect(resultOf({ unchanged: '**' }, poses(10n ** 12n, 0.5, 1.5), { base }).status).toBe('holds');
  expect(resultOf({ unchanged: '**' }, poses(10n ** 12n, 0.5, 2.5), { base }).reason).toContain('POSE/x');
});
