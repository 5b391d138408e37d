import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { differencesBetween } from '../../src/guardrails/differences.js';
import { measureLog, measureRun } from '../../src/score/measure.js';
import type { Measurement } from '../../src/score/types.js';
import { runOf } from '../metric/runs.js';
import { dataLog, doubles, logFile, rlog, schemas, typed, type Values } from '../support/log-writers.js';
import { resultOf, rulesOf } from './scoring.js';

/** A log with a step each second from `start`. */
const logOf = (steps: Values[], start = 0, write = rlog) =>
  logFile(write(steps.map((values, i) => ({ time: start + i, values }))));
const xs = (...x: number[]) => x.map((x) => ({ x }));
const same = { unchanged: '**', tolerance: 1 };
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
  [{ 'x/length': 2 }, { 'x/length': 1 }, 'holds'],
  [{ x: 1, ...schemas({ A: 'double a' }) }, { x: 1, ...schemas({ A: 'double b' }) }, 'holds'],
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
  expect(resultOf(same, logOf(xs(1, 1)), { base }).status).toBe('violated');
  expect(resultOf(same, logOf([{ y: 1 }, ...xs(1, 1, 1)]), { base }).reason).toContain('x is without a value at 0 s');
  const replay = { 'RealOutputs/x': 1, 'ReplayOutputs/x': 2 };
  expect(check(replay, replay, { unchanged: 'RealOutputs/**' }).reason).toContain('old recording');
});

test.each<[Values, Values, string, string]>([
  [{ x: 1, y: 2 }, { x: 1, y: 2 }, 'found 2 keys the same as on the base', 'found 2 keys the same as on the base'],
  [{ x: 1n }, { x: 1 }, 'found 1 key the same as on the base', 'found 1 key the same as on the base'],
  [
    { x: 1.25 },
    { x: 1 },
    'found 1 key within the tolerance',
    'found 1 key within the tolerance; at worst x is 1.25 at 0 s, where the base has 1: 0.25 apart, tolerance 1, margin 0.75',
  ],
  [
    { x: Math.PI },
    { x: 1 / 3 },
    'found a change in x',
    'found that x is 3.142 at 0 s, where the base has 0.3333: 2.808 apart, tolerance 1',
  ],
  [
    { x: 4n },
    { x: 1.5 },
    'found a change in x',
    'found that x is 4 at 0 s, where the base has 1.5: 2.5 apart, tolerance 1',
  ],
  [
    { x: 1.5 },
    { x: 4n },
    'found a change in x',
    'found that x is 1.5 at 0 s, where the base has 4: 2.5 apart, tolerance 1',
  ],
  [
    { x: 1e10 + 1.5 },
    { x: 1e10 },
    'found a change in x',
    'found that x is 10000000001.5 at 0 s, where the base has 10000000000: 1.5 apart, tolerance 1',
  ],
  [{ x: true }, { x: 1 }, 'found a change in x', 'found that x is true at 0 s, where the base has 1'],
  [{ x: 1 }, { x: '1' }, 'found a change in x', 'found that x is 1 at 0 s, where the base has "1"'],
  [
    { x: 'a'.repeat(99) },
    { x: 'b' },
    'found a change in x',
    `found that x is "${'a'.repeat(60)}" at 0 s, where the base has "b"`,
  ],
  [
    { x: 1 },
    { x: 1, a: 1, b: 1, c: 1, d: 1 },
    'lacks a, b, c and 1 more',
    'lacks a, b, c and 1 more, which the base has',
  ],
])('explains case %#', (head, base, brief, reason) => {
  expect(check(head, base)).toMatchObject({ brief, reason: `${reason} (compared over 1 s, 100% of the run)` });
});

test('subtracts whole numbers exactly, however large, and lets a member named length stray', () => {
  const big = 2n ** 60n;
  expect(check({ x: big + 3n }, { x: big })).toMatchObject({
    worst: 3,
    reason: expect.stringContaining(`x is ${big + 3n} at 0 s, where the base has ${big}: 3 apart`),
  });
  expect([check({ x: big }, { x: 0.5 }).worst, check({ x: 0.5 }, { x: big }).worst]).toEqual([2 ** 60, 2 ** 60]);
  const arm = (length: number) => ({ ...schemas({ Arm: 'double length' }), arm: typed('struct:Arm', doubles(length)) });
  expect(check(arm(1.5), arm(1))).toMatchObject({ status: 'holds', keys: ['arm/length'] });
});

test('counts the frames of one time from the first of them, however many came before', () => {
  const after = (...times: number[]) =>
    logFile(
      rlog([...times, 5, 5, 5].map((time, i) => ({ time, values: { x: time === 5 ? 9 * (i - times.length) : 0 } }))),
    );
  expect(resultOf(same, after(0, 1, 2), { base: after(0) }).worst).toBe(0);
});

test('names the first few keys that are lacking', () => {
  expect(check({ x: 1 }, { x: 1, a: 1, b: 1, c: 1, d: 1 }).keys).toEqual(['a', 'b', 'c']);
});

test.each<[Values, Values, string, string]>([
  [{ x: -202 }, { x: -200 }, 'holds', ': 1% apart, tolerance 2%, margin 1 '],
  [{ x: 1e-9 }, { x: 0 }, 'violated', 'where the base has 0 '],
  [{ x: 'a' }, { x: 'b' }, 'violated', 'where the base has "b" '],
  [{ x: 0n }, { x: 0 }, 'holds', 'the same as on the base'],
])('with a percentage, case %#', (head, base, status, reason) => {
  expect(check(head, base, { tolerance: '2%' })).toMatchObject({ status, reason: expect.stringContaining(reason) });
});

test('of equal gaps names the earliest, in one key or several', () => {
  const base = logOf([{ x: 0, y: 0, z: 0 }, {}, {}, {}]);
  const log = logOf([{ x: 0, y: 0, z: 1 }, { y: 5 }, { x: 5, y: -5 }, { z: 5 }]);
  expect(resultOf(same, log, { base })).toMatchObject({ keys: ['y'], time: 1, worst: 5 });
});

test('needs half of the longer run, whichever side that is', () => {
  const [whole, half, less] = [5, 3, 2].map((length) => logOf(xs(...Array(length).fill(1)), 100));
  const share = (log: string, base: string) => resultOf(same, log, { base }).compared?.share;
  expect([share(whole!, half!), share(half!, whole!)]).toEqual([0.5, 0.5]);
  const reason =
    'is unknown: the logs have only 1 s, 25% of the run in common, and at least half of the longer run is needed';
  expect([resultOf(same, whole!, { base: less }), resultOf(same, less!, { base: whole })]).toMatchObject([
    { reason },
    { status: 'violated', brief: "ended before the base's run" },
  ]);
});

test('is unknown, and says on which side, if no key matches or the log of the base cannot be read', () => {
  const [x, y] = [logOf([{ x: 1 }]), logOf([{ y: 1 }])];
  const reasonOf = (log: string, base?: string, keys = {}) =>
    resultOf({ unchanged: ['x', 'z'] }, log, { base, keys }).reason;
  const noMatch = 'no key outside the volatile ones matches x or z';
  expect([reasonOf(y), reasonOf(y, y), reasonOf(x, undefined, { volatile: 'x' })]).toEqual(
    Array(3).fill(`is unknown: ${noMatch}`),
  );
  expect(reasonOf(x, y)).toBe(`is unknown: on the base, ${noMatch}`);
  expect(reasonOf(x)).toBe('holds: there is no base to compare it with');

  const scenario = rulesOf({ guardrails: { g: same } });
  const readingOf = (measurement: Measurement) => measurement.readings[0]!.reading;
  const ofBase = (reason: string) => ({ kind: 'unknown', ofBase: true, reason: expect.stringContaining(reason) });
  expect(readingOf(measureLog(x, [scenario], { baseLog: logFile('not a log') }).measurement)).toEqual(
    ofBase('is not a log'),
  );
  expect(readingOf(measureLog(x, [scenario]).measurement)).toEqual(ofBase('not at hand'));
  expect(readingOf(measureRun(runOf({ x: [1] }), [scenario], { baseLog: x }))).toEqual(ofBase('not at hand'));
});

test.each([rlog, dataLog])('takes times that differ by less than a microsecond for the same', (write) => {
  const base = logOf(xs(0, 5, 10), 1, write);
  for (const start of [1 - 2e-7, 1 + 2e-7]) {
    expect(resultOf(same, logOf(xs(0, 5, 10), start), { base })).toMatchObject({ status: 'holds', worst: 0 });
    expect(resultOf(same, logOf(xs(0, 5, 17), start), { base }).worst).toBe(7);
    expect(resultOf(same, logOf(xs(7, 5, 10), start), { base }).worst).toBe(7);
  }
  expect(resultOf(same, logOf(xs(0, 5, 10), 1 + 2e-6), { base }).worst).toBe(5);
});

test('without frames, compares a log that is read in many pieces, whose earliest sample comes last', () => {
  const steps = (spike: number) =>
    Array.from({ length: 700 }, (_, i) => ({ time: 9 + i, values: { x: i === 600 ? spike : i } }));
  const crowd = { time: 9, values: Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`k${i}`, 0])) };
  const late = (y: number) => [
    { time: 1, values: { y } },
    { time: 2, values: { y: 0 } },
  ];
  const base = logFile(dataLog([...late(0), crowd, ...steps(600)]));
  const found = (spike: number, y: number) =>
    resultOf(same, logFile(dataLog([crowd, ...steps(spike), ...late(y)])), { base });
  expect([found(600, 0), found(603, 0), found(600, 4)]).toMatchObject([
    { worst: 0 },
    { worst: 3, time: 609 },
    { worst: 4, time: 1 },
  ]);
});

test('finds the gap that a look at every frame finds, wherever the logs begin and end, and if a clock stands still', () => {
  const step = fc.record({ wait: fc.nat(2), x: fc.option(fc.nat(9), { freq: 3 }) });
  const side = fc.record({ isFramed: fc.boolean(), steps: fc.array(step, { minLength: 1, maxLength: 7 }) });
  const all = () => true;
  fc.assert(
    fc.property(fc.tuple(side, side), (sides) => {
      const [base, change] = sides.map(({ isFramed, steps }) => {
        const times = steps.map((_, i) => steps.slice(0, i + 1).reduce((time, { wait }) => time + wait, 0));
        const frames = steps.map(({ x }, i) => ({ time: times[i]!, values: { y: 0, ...(x !== null && { x }) } }));
        // The frames of one time follow each other by a hundredth.
        const moments = times.map((time, i) => time + (isFramed ? (i - times.indexOf(time)) / 100 : 0));
        const at = (moment: number) => steps.findLast(({ x }, i) => x !== null && moments[i]! <= moment)?.x ?? null;
        const file = { file: logFile((isFramed ? rlog : dataLog)(frames)), clock: { unit: 's' } } as const;
        return { file, times, moments, at };
      });
      const [from, to] = [
        Math.max(base!.times[0]!, change!.times[0]!),
        Math.min(base!.times.at(-1)!, change!.times.at(-1)!),
      ];
      const gaps = [...base!.moments, ...change!.moments]
        .filter((moment) => moment >= from && Math.floor(moment) <= to && base!.at(moment) !== null)
        .map((moment) => ({
          time: Math.floor(moment),
          size: Math.abs(base!.at(moment)! - (change!.at(moment) ?? Infinity)),
        }))
        .filter(({ size }) => size > 0)
        .sort((a, b) => b.size - a.size || a.time - b.time);
      const found = differencesBetween(base!.file, change!.file, all, () => false).keys.find(
        ({ key }) => key === 'x',
      )?.largest;
      expect(found ? { time: found.time, size: found.size } : undefined).toEqual(gaps[0]);
    }),
    { seed: 1, numRuns: 100 },
  );
});
