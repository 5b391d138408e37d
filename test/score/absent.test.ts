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

  test('does not live on in the base, and is no fault once the base has ended', () => {
    const rule = { bound: 'key("v/1") - base(key("v/1"))', max: 99 };
    const whole = (length: number) => logOf(...Array.from({ length }, () => ({ v: [0, 5] })));
    expect(resultOf(rule, whole(4), { base: shrinks() }).status).toBe('unknown');
    expect(resultOf(rule, logOf({ v: [0, 5] }, { v: [0, 6] }, { v: [0] }), { base: whole(2) }).status).toBe('holds');
  });
});
