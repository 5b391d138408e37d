// SIMGATE_FUZZ_RUNS=5000 makes this a long fuzz, with a new seed each time.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { diffRuns, firstDivergence } from '../../src/log/diff.js';
import { readRun } from '../../src/log/read.js';
import { summarizeLog } from '../../src/log/summary.js';
import { UserError } from '../../src/shared/errors.js';
import {
  POSE_SCHEMAS,
  dataLog,
  frames,
  logFile,
  nanos,
  pose,
  roadRunnerLog,
  rlog,
  schemas,
  typed,
  wpilog,
  type Frame,
  type Values,
} from '../support/log-writers.js';
import { stepsOf, valuesOf } from './reading.js';

const longRuns = Number(process.env.SIMGATE_FUZZ_RUNS);
const settings = longRuns ? { numRuns: longRuns } : { numRuns: 60, seed: 20_260_101 };

const file = logFile('');
/** Some file systems flush to disk when a file is overwritten, so it is removed first. */
const saved = (content: Buffer, name = file) => (fs.rmSync(name), fs.writeFileSync(name, content), name);

const double = fc.oneof({ arbitrary: fc.double(), weight: 9 }, fc.constantFrom(NaN, Infinity, -Infinity));
const frameValues = fc.record(
  {
    d: double,
    unasked: double,
    n: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
    b: fc.boolean(),
    s: fc.string({ unit: 'grapheme' }),
    a: fc.array(double, { maxLength: 3 }),
    ss: fc.array(fc.string(), { minLength: 1, maxLength: 3 }),
    p: fc.tuple(double, double, double),
  },
  { requiredKeys: [] },
);
type FrameValues = typeof frameValues extends fc.Arbitrary<infer T> ? T : never;
const runs = fc.array(frameValues, { minLength: 1, maxLength: 12 });

/** What each key should read as in a frame; undefined where it is not written. */
const ASKED: Record<string, (values: FrameValues) => unknown> = {
  d: ({ d }) => d,
  n: ({ n }) => (n === undefined ? n : Number(n)),
  b: ({ b }) => (b === undefined ? b : Number(b)),
  s: ({ s }) => s,
  'a/1': ({ a }) => a?.[1],
  'a/length': ({ a }) => a?.length,
  'ss/0': ({ ss }) => ss?.[0],
  'p/translation/y': ({ p }) => p?.[1],
};

function nonFiniteKeys({ d, unasked, a = [], p = [0, 0, 0] }: FrameValues) {
  const members = ['translation/x', 'translation/y', 'rotation/value'].map((path, index) => [`p/${path}`, p[index]]);
  const numbers = [['d', d], ['unasked', unasked], ...a.map((value, index) => [`a/${index}`, value]), ...members];
  return numbers.filter(([, value]) => !Number.isFinite(value ?? 0)).map(([key]) => key);
}

const framesOf = (run: FrameValues[]) =>
  frames(...run.map(({ p, ...rest }) => ({ ...rest, ...(p && { p: pose(...p) }) }) as Values), POSE_SCHEMAS);

const WRITERS: [string, (list: Frame[]) => Buffer][] = [
  ['RLOG', (list) => rlog(list)],
  ['WPILOG', (list) => wpilog(list)],
  ['WPILOG with wide headers', (list) => wpilog(list, true)],
  ['WPILOG without frames', (list) => dataLog(list)],
];

test.each(WRITERS)('%s is read back as written, whatever the chunk size', (name, write) => {
  const keys = fc.subarray(Object.keys(ASKED));
  const property = fc.property(runs, keys, fc.integer({ min: 1, max: 400 }), (written, keys, chunkBytes) => {
    const run = readRun(saved(write(framesOf(written))), { keys, scanFinite: true, chunkBytes });
    expect(run).toMatchObject({ truncated: false, undecoded: [] });
    expect(run.frames).toBe(name.includes('without') ? null : written.length + 1);
    expect(new Set(run.nonFinite.map(({ key }) => key))).toEqual(new Set(written.flatMap(nonFiniteKeys)));
    for (const key of keys) {
      const expected = written.map((values, frame) => [(frame + 1) / 50, ASKED[key]!(values)]);
      const samples = stepsOf(run, key).map((step, index) => [run.times[step], valuesOf(run, key)![index]]);
      expect(samples).toEqual(expected.filter(([, value]) => value !== undefined));
    }
  });
  fc.assert(property, settings);
});

test('a run agrees with itself in every format', () => {
  const other = logFile('');
  const property = fc.property(runs, fc.constantFrom(...WRITERS), (written, [, write]) => {
    saved(write(framesOf(written)), other);
    expect(firstDivergence(saved(rlog(framesOf(written))), other, [])).toBeNull();
  });
  fc.assert(property, settings);
});

const FLAGS = 'enum {a=1} uint8 mode:3;bool on:1;char tag[2];Rotation2d turns[2]';
const RICH = frames(
  { d: 1, s: 'UP', a: [1, 2], ss: ['a', 'b'], p: pose(1, 2, 3), f: typed('struct:Flags[]', Buffer.alloc(38)) },
  { ...POSE_SCHEMAS, ...schemas({ Flags: FLAGS }), raw: Buffer.of(1, 2), b: true, n: 5n },
  { d: 2, s: 'DOWN', a: [3], p: pose(4, 5, 6) },
);
const SAMPLES: [string, Buffer][] = [
  ...WRITERS.map(([name, write]): [string, Buffer] => [name, write(RICH)]),
  ['RLOG revision 1', rlog(frames({ d: 1, s: 'UP', ss: ['a', 'b'], a: [1] }, { d: 2, s: typed('null', 0) }), 1)],
  [
    'Road Runner',
    roadRunnerLog([
      ['d', 1],
      ['M', { timestamp: nanos(0), a: [{ x: 1, s: 'a' }], e: typed('enum UP DOWN', 'UP') }],
      ['TIMESTAMP', nanos(1)],
      ['d', 2],
    ]),
  ],
  ["DataLogTool's table", Buffer.from('Timestamp,"d","a"\n1,1\n0,,1;2\n2,2\n2,,\n')],
  ['a table', Buffer.from('Title\ntime;d;s;b\r\n0,5;1;"U;P";TRUE\r\n1;2;DOWN;FALSE\r\n')],
  ["AdvantageScope's table", Buffer.from('Timestamp,d,s,a\n0,1,null,[]\n1,2,"a \\"b\\"",[1; 2]')],
  ["DataLogTool's list", Buffer.from('Timestamp,Name,Value\n1,"d",1\n0,"s","UP"\n2,"a",1;2\n2,"d",2\n')],
];
const KEYS = [...Object.keys(ASKED), 'f/1/turns/0/value', 'f/0/tag', 'raw'];

/** Null for a clear refusal. Any other error fails the test. */
function attempt<T>(action: () => T) {
  try {
    return action();
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

test.each(SAMPLES)('%s, cut at any byte, gives the start of its values or a clear error', (_name, whole) => {
  for (let length = 0; length <= whole.length; length++) {
    const run = attempt(() => readRun(saved(whole.subarray(0, length)), { keys: KEYS, scanFinite: true }));
    const values = (run && valuesOf(run, 'd')) ?? [];
    expect(values).toEqual([1, 2].slice(0, length === whole.length ? 2 : values.length));
  }
});

test.each(SAMPLES)('%s, with bytes changed, gives a result or a clear error', (_name, whole) => {
  const original = logFile(whole);
  const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(edits, fc.integer({ min: 1, max: 1000 }), (edits, chunkBytes) => {
    const changed = Buffer.from(whole);
    for (const [at, byte] of edits) changed[at] = byte;
    const run = attempt(() => readRun(saved(changed), { keys: KEYS, scanFinite: true, chunkBytes }));
    const summary = attempt(() => summarizeLog(file));
    attempt(() => diffRuns(original, file, []));
    if (!run || !summary) return;
    // The scan that skips and the one that decodes everything must find the same.
    const found = summary.keys.filter((each) => 'nonFinite' in each && each.nonFinite > 0).map(({ key }) => key);
    expect(run.nonFinite.map(({ key }) => key)).toEqual(expect.arrayContaining(found));
    expect([run.frames, run.truncated, run.end]).toEqual([summary.frames, summary.truncated, summary.end]);
    for (const key of run.series.keys()) expect(stepsOf(run, key).at(-1)).toBeLessThan(run.times.length);
  });
  fc.assert(property, settings);
});
