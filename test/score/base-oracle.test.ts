// The rules that read the base's log, against a look at every moment.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dataLog, logFile, rlog, type Values } from '../support/log-writers.js';
import { resultOf } from './scoring.js';

const logOf = (steps: Values[], start: number, write = rlog) =>
  logFile(write(steps.map((values, i) => ({ time: start + i, values }))));

test.each([
  { bound: 'abs(x - base(x))', max: 1 },
  { unchanged: '**', tolerance: 1 },
])('%j finds the largest gap that a look at every second finds, with frames or without', (rule) => {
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
