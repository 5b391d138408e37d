import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compareValues, diffRuns } from '../../src/log/diff.js';
import { uncomparedKeys } from '../../src/log/digest.js';
import { withLog } from '../../src/log/open.js';
import { readRun } from '../../src/log/read.js';
import { dataLog, doubles, frames, logFile, rlog, schemas, typed, wpilog } from '../support/log-writers.js';
import type { Frame, Values } from '../support/log-writers.js';

const VOLATILE = ['clock*'];
const files = [logFile(''), logFile('')];
const saved = (side: number, content: Buffer | string) => (
  fs.rmSync(files[side]!),
  fs.writeFileSync(files[side]!, content),
  files[side]!
);
const digestOf = (content: Buffer | string, keys: string[] = [], chunkBytes?: number, side = 0) =>
  readRun(saved(side, content), { keys, scanFinite: true, chunkBytes, digest: { volatile: VOLATILE } }).digest;

// Few keys and values, so that runs which agree and runs which nearly do are both common.
const bit = fc.constantFrom(0, 1);
const frameValues = fc.record(
  {
    a: fc.array(bit, { maxLength: 2 }),
    'a/0': bit,
    d: bit,
    '/d': bit,
    s: fc.constantFrom('', 'x', 'y'.repeat(3000)),
    clock: fc.nat(),
    p: bit.map((value) => typed('struct:P', doubles(value, 2))),
  },
  { requiredKeys: [] },
);
const runs = fc.array(frameValues, { minLength: 1, maxLength: 4 }).map((list) => frames(...(list as Values[])));
const withValues = (list: Frame[], change: (entries: [string, any][]) => [string, any][]) =>
  list.map(({ time, values }) => ({ time, values: Object.fromEntries(change(Object.entries(values))) }));
const untangled = (list: Frame[]) => withValues(list, (all) => all.filter(([key]) => !key.includes('/')));
const withSchema = (list: Frame[], P = 'double x;double y') => [...list, { time: 1, values: schemas({ P }) }];

const EDITS: ((list: Frame[], other: Frame[]) => Frame[])[] = [
  (list) => withSchema(withValues(list, (all) => all.reverse())),
  (list) => withSchema(list, 'double y;double x'),
  (list) => withSchema([...list, { time: 0.5, values: {} }]),
  (list) => withSchema([{ time: 0, values: {} }, ...list.slice(0, -1)]),
  (list, [other]) => withSchema([{ ...list[0]!, values: { ...list[0]!.values, ...other!.values } }, ...list.slice(1)]),
  (list) => withSchema(withValues(list, (all) => all.map(([key, value]) => [key === 'd' ? 'e' : key, value]))),
  (list) => withSchema(list.map(({ values }, index) => ({ time: 0.5 - index / 10, values }))),
];

describe.each([
  ['RLOG', rlog],
  ['WPILOG', wpilog],
  ['WPILOG without frames', dataLog],
])('%s', (_name, write: (list: Frame[]) => Buffer) => {
  test('equal digests mean no divergence, and diff finds what comparing every value finds', () => {
    const seen = new Set<boolean>();
    const edits = fc.constantFrom(...(write === dataLog ? EDITS : EDITS.slice(0, -1)));
    const property = fc.property(runs, runs, edits, fc.boolean(), (run, other, edit, tangled) => {
      const [a, b] = tangled ? [run, other] : [untangled(run), untangled(other)];
      const equal = digestOf(write(withSchema(a))) === digestOf(write(edit(a, b)), [], undefined, 1);
      const [fileA, fileB] = files as [string, string];
      const slow = withLog(fileA, (x) => withLog(fileB, (y) => compareValues(x, y, uncomparedKeys(VOLATILE), 'all')));
      seen.add(equal);
      if (equal) expect(slow.divergence).toBeNull();
      expect(diffRuns(fileA, fileB, VOLATILE)).toEqual(slow);
    });
    fc.assert(property, { seed: 13, numRuns: 250 });
    expect(seen.size).toBe(2);
  });

  test('volatile values, the order of records, ids, what is asked for and the chunk size play no part', () => {
    const property = fc.property(runs.map(untangled), fc.integer({ min: 1, max: 300 }), (run, chunkBytes) => {
      const again = withValues(run, (all) => [['clock2', 'late'], ...all.filter(([key]) => key !== 'clock').reverse()]);
      const later = again.map(({ time, values }) => ({ time: time + 0.003, values }));
      expect(digestOf(write(withSchema(later)), ['d', 's'], chunkBytes)).toBe(digestOf(write(withSchema(run))));
    });
    fc.assert(property, { seed: 13, numRuns: 50 });
  });

  test('one value of a long run counts, wherever it is', () => {
    const run = (odd: number) => frames(...Array.from({ length: 700 }, (_, i) => ({ d: i === odd ? -1 : i })));
    const places = [-1, 0, 13, 226, 227, 500, 699];
    expect(new Set(places.map((odd) => digestOf(write(run(odd))))).size).toBe(places.length);
  });
});

test('the frame of a value counts, however long its key was quiet', () => {
  const run = (at: number) => frames(...Array.from({ length: 600 }, (_, i): Values => (i % at ? {} : { d: i && 1 })));
  expect(digestOf(rlog(run(300)))).not.toBe(digestOf(rlog(run(556))));
});

test('a table has the same digest whatever its separator and volatile columns', () => {
  expect(digestOf('t;clock;x\n0;5;1,5\n')).toBe(digestOf('t,x,clock\n0,1.5,6\n'));
  expect(digestOf('t,x\n0,1.5\n')).not.toBe(digestOf('t,x\n0,1.6\n'));
});
