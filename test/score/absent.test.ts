import { describe, expect, test } from '@jest/globals';
import { dataLog, logFile, rlog, type Values } from '../support/log-writers.js';
import { resultOf } from './scoring.js';

describe.each([rlog, dataLog])('an element that its array loses', (write) => {
  const logOf = (...steps: Values[]) => logFile(write(steps.map((values, time) => ({ time, values }))));
  const shrinks = () => logOf({ v: [0, 5], a: false }, { v: [0, 50] }, { v: [0], a: true }, { a: false });

  test.each([
    [{ bound: 'key("v/1")', max: 10 }, 'violated'],
    [{ bound: 'key("v/*")', max: 10 }, 'violated'],
    [{ always: 'key("v/1") < 10' }, 'violated'],
    [{ bound: 'key("v/1")', max: 99 }, 'unknown'],
    [{ bound: 'key("v/1")', max: 10, penalty: 1 }, 'unknown'],
    [{ always: '!a || key("v/1") < 10' }, 'unknown'],
    [{ updated: 'key("v/1")' }, 'holds'],
  ])('%j is %s', (rule, status) => expect(resultOf(rule, shrinks()).status).toBe(status));

  test('is a change to unchanged, unless the base loses it too', () => {
    const check = (log: string, base: string, unchanged = 'v/1') => resultOf({ unchanged }, log, { base });
    const [keeps, loses, moves] = [[0, 5], [0], [0, 9]].map((v) => logOf({ v: [0, 5] }, { v }, { v: [0, 5] }));
    expect(check(loses!, keeps!)).toMatchObject({
      status: 'violated',
      reason: expect.stringContaining('v/1 is without a value at 1 s, where the base has 5'),
    });
    const holding = [check(loses!, loses!), check(moves!, loses!), check(loses!, keeps!, 'v/0')];
    expect(holding.map(({ status }) => status)).toEqual(['holds', 'holds', 'holds']);
    expect(check(logOf({ v: [0] }, { v: [0] }, { v: [0] }), keeps!).brief).toBe('lacks v/1');
  });

  test('is not a key of its own, which is written only when it changes', () => {
    const regrown = (values: Values) =>
      logOf({ 'v/1': 5, 'v/length': 2 }, { 'v/length': 1 }, { 'v/length': 2, ...values });
    expect(resultOf({ unchanged: 'v' }, regrown({ 'v/1': 9 }), { base: regrown({}) }).worst).toBe(4);
  });

  test('does not live on in the base, and is no fault once the base has ended', () => {
    const rule = { bound: 'key("v/1") - base(key("v/1"))', max: 99 };
    const whole = (length: number) => logOf(...Array.from({ length }, () => ({ v: [0, 5] })));
    expect(resultOf(rule, whole(4), { base: shrinks() }).status).toBe('unknown');
    expect(resultOf(rule, logOf({ v: [0, 5] }, { v: [0, 6] }, { v: [0] }), { base: whole(2) }).status).toBe('holds');
  });
});
