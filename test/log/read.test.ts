import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { readRun } from '../../src/log/read.js';
import {
  POSE_SCHEMAS,
  WpilogWriter,
  dataLog,
  doubles,
  frames,
  logFile,
  pose,
  rlog,
  schemas,
  typed,
  wpilog,
  type Values,
} from '../support/log-writers.js';
import { folder } from '../support/product.js';
import { read, stepsOf, valuesIn, valuesOf } from './reading.js';

/** Enough records after a value that the hot loops, which stop short of the buffer's end, pass over it. */
const TAIL: Values[] = [{ tail: 1 }, { tail: 2 }, { tail: 3 }];

describe.each([
  ['RLOG', rlog],
  ['AdvantageKit WPILOG', wpilog],
  ['WPILOG without frames', dataLog],
])('%s', (_name, write) => {
  test.each<[Values[string], string, unknown]>([
    [1.5, '', 1.5],
    [typed('float', 0.1), '', Math.fround(0.1)],
    [-5n, '', -5],
    [typed('int', 7), '', 7],
    [true, '', 1],
    ['größe 🤖', '', 'größe 🤖'],
    ['x'.repeat(40_000), '', 'x'.repeat(40_000)],
    [typed('json', '{"a":1}'), '', '{"a":1}'],
    [[1, 2.5], '/1', 2.5],
    [[1, 2.5], '/length', 2],
    [typed('double[]', []), '/length', 0],
    [typed('float[]', [1, 0.5]), '/1', 0.5],
    [[1n, -2n], '/1', -2],
    [[false, true], '/1', 1],
    [['a', '', 'é'], '/2', 'é'],
    [['a', ''], '/length', 2],
  ])('reads type %#', (value, path, expected) => {
    expect(valuesIn(write(frames({ '/key': value })), `key${path}`)).toEqual([expected]);
  });

  test('an element that no array reaches is a missing key', () => {
    const run = read(write(frames({ a: [1, 2] }, { a: [3] })), 'a/9');
    expect([run.series.size, run.unreadable.size]).toEqual([0, 0]);
  });

  test.each<[Values[string], Values[string], string, number]>([
    [1, NaN, 'key', NaN],
    [1, -Infinity, 'key', -Infinity],
    [typed('float', 1), typed('float', Infinity), 'key', Infinity],
    [[1, 2], [1, NaN], 'key/1', NaN],
    [[1, 2], [1, 2, NaN], 'key/2', NaN],
    [typed('float[]', [1, 2]), typed('float[]', [1, NaN]), 'key/1', NaN],
    [pose(1, 2, 3), pose(1, 2, NaN), 'key/rotation/value', NaN],
    [
      typed('struct:Translation2d[]', doubles(1, 2, 3, 4)),
      typed('struct:Translation2d[]', doubles(1, 2, NaN, 4)),
      'key/1/x',
      NaN,
    ],
  ])('finds non-finite value %# in a key that nobody asked for', (good, bad, key, value) => {
    const log = write(frames({ key: good }, { key: good }, { key: bad }, { key: bad }, ...TAIL, POSE_SCHEMAS));
    expect(read(log).nonFinite).toEqual([{ key, value, time: 0.06, frame: write === dataLog ? null : 2 }]);
  });

  test('bytes that look like a NaN are none unless they are a float', () => {
    const ones = Buffer.alloc(8, 0xff);
    const mixed = typed('struct:Mixed', Buffer.concat([ones, doubles(Number.MAX_VALUE)]));
    const values = { mixed, ticks: -1n, many: [-1n], large: typed('float', 3e38) };
    const run = read(write(frames({ ...schemas({ Mixed: 'int64 a;double b' }), ...values }, values, ...TAIL)));
    expect([run.nonFinite, run.undecoded]).toEqual([[], []]);
  });

  test('says why a key gives no series', () => {
    const values = { ...POSE_SCHEMAS, pose: pose(1, 2, 3), list: [1], raw: Buffer.of(1), photo: typed('proto:P', 'x') };
    const run = read(write(frames(values)), 'pose/translation', 'list', 'raw', 'photo/x', 'pose/z');
    expect(Object.fromEntries(run.unreadable)).toEqual({
      'pose/translation': expect.stringContaining('such as pose/translation/x'),
      list: expect.stringContaining('such as list/0'),
      raw: 'it holds raw bytes',
      'photo/x': expect.stringContaining('proto:P'),
    });
    expect(run.undecoded.map(({ key }) => key)).toEqual(['raw', 'photo']);
  });

  test('one value of the wrong size spoils its key and no other', () => {
    const run = read(write(frames({ a: 1, b: 1 }, { a: typed('double', Buffer.alloc(4)), b: 2 })), 'a', 'b');
    expect([run.series.has('a'), valuesOf(run, 'b')]).toEqual([false, [1, 2]]);
    expect(run.unreadable.get('a')).toBe('a value has 4 bytes, but double takes 8');
  });

  test('lists every key, member and element, and knows a replay', () => {
    const run = read(
      write(frames({ '/ReplayOutputs/a': [1], s: ['x'] }, { '/ReplayOutputs/a': [1, 2], s: ['x', 'y'] })),
    );
    expect(run.keys()).toEqual(expect.arrayContaining(['ReplayOutputs/a/1', 'ReplayOutputs/a/length', 's/1']));
    expect([run.isReplay, read(write(frames({ a: 1 }))).isReplay]).toEqual([true, false]);
  });

  test('a cut log is read as far as it is whole', () => {
    const run = read(write(frames({ a: 1 }, { a: 2 }, { a: 3 })).subarray(0, -3), 'a');
    expect([run.truncated, valuesOf(run, 'a')]).toEqual([true, [1, 2]]);
  });

  test.each([1, 9, 36, 4096])('%d zeros at the end are no frames, and mark the log as cut', (count) => {
    const whole = write(frames({ a: 1 }, { a: 0 }));
    const run = read(Buffer.concat([whole, Buffer.alloc(count)]), 'a');
    expect(run).toMatchObject({ truncated: true, frames: read(whole).frames, start: 0.02, end: 0.04 });
    expect([valuesOf(run, 'a'), read(whole).truncated]).toEqual([[1, 0], false]);
  });

  test('zeros in the middle are damage', () => {
    expect(() => read(Buffer.concat([write(frames({ a: 1 })), Buffer.alloc(36), Buffer.of(1)]))).toThrow(
      /damaged at byte/,
    );
  });
});

describe('RLOG', () => {
  test('empty frames count, and so do frames that share a time', () => {
    const run = read(rlog([{}, { a: 1 }, {}, { a: 2 }, {}].map((values) => ({ time: 0, values }))), 'a');
    expect([run.frames, run.truncated, stepsOf(run, 'a')]).toEqual([5, false, [1, 3]]);
  });

  test('of several values in a frame the last stands, but a NaN before it is found', () => {
    const run = read(rlog(frames({ a: NaN, '/a': 2 })), 'a');
    expect([valuesOf(run, 'a'), run.nonFinite.length]).toEqual([[2], 1]);
  });

  test('revision 1 has its own types, and a null is skipped, never a zero', () => {
    const first = {
      n: typed('int32', -3),
      ns: typed('int32[]', [1, 2]),
      d: [0.5],
      s: 'hi',
      ss: ['a', 'bc'],
      b: typed('byte', 200),
      raw: Buffer.of(1),
    };
    const nulls = Object.fromEntries([...Object.keys(first), 'never'].map((key) => [key, typed('null', null)]));
    const keys = ['n', 'ns/1', 'd/length', 's', 'ss/1', 'ss/length', 'b'];
    const run = read(rlog(frames(first, nulls), 1), ...keys);
    expect(keys.map((key) => valuesOf(run, key))).toEqual([[-3], [2], [1], ['hi'], ['bc'], [2], [200]]);
  });

  test.each([
    ['a payload whose length wrapped', rlog(frames({ a: 'x'.repeat(70_000) })), /65,535 bytes/],
    ['an undeclared key', Buffer.concat([rlog(frames({})), Buffer.of(2, 0, 7, 0, 0)]), /byte 10: .*key 7/],
    ['a step back in time', rlog([2, 1].map((time) => ({ time, values: {} }))), /goes back from 2 s to 1 s/],
    ['a time that is NaN', rlog([{ time: NaN, values: {} }]), /has the time NaN/],
  ])('refuses %s', (_what, log, message) => expect(() => read(log)).toThrow(message));
});

describe('WPILOG', () => {
  test("AdvantageKit's cycles are frames", () => {
    const run = read(wpilog(frames({ a: 1 }, {}, { a: 2 })), 'a');
    expect([run.frames, [...run.times], stepsOf(run, 'a')]).toEqual([3, [0.02, 0.04, 0.06], [0, 2]]);
  });

  test("AdvantageScope's export has no frames, though it keeps /Timestamp", () => {
    const log = new WpilogWriter('AdvantageScope').values(1, { '/Timestamp': 1n }).values(2, { '/Timestamp': 2n });
    expect(read(log.values(1, { a: 1 }).bytes()).frames).toBeNull();
  });

  test('without frames, samples are put in time order and each has a step', () => {
    const log = new WpilogWriter().values(2, { a: 3 }).values(-519, { a: 1 }).values(2, { a: 4, b: 9 });
    const run = read(
      log.values(1, { b: 8 }).values(1, { c: 0 }).values(7, { c: 1 }).values(3, { c: 2, d: 1 }).bytes(),
      'a',
      'b',
    );
    expect(run).toMatchObject({ frames: null, start: -519, end: 7 });
    expect([[...run.times], valuesOf(run, 'a'), stepsOf(run, 'a'), stepsOf(run, 'b')]).toEqual([
      [-519, 1, 2, 2],
      [1, 3, 4],
      [0, 2, 3],
      [1, 2],
    ]);
  });

  test('follows Start, Finish and reused ids', () => {
    const log = new WpilogWriter()
      .value(1, 0, 99)
      .start(1, 'a', 'int64')
      .value(1, 1, 1n)
      .setMetadata(1, '{}')
      .finish(1);
    log
      .value(1, 2, 99n)
      .start(1, 'b', 'double')
      .value(1, 3, NaN)
      .start(2 ** 31, 'a', 'double')
      .value(2 ** 31, 4, 2);
    const run = read(log.start(5, 'unused', 'double').bytes(), 'a');
    expect([valuesOf(run, 'a'), run.keys(), run.nonFinite[0]?.key]).toEqual([[1, 2], ['a', 'b'], 'b']);
  });

  test('a length beyond the end of the file is a cut, and allocates nothing', () => {
    const log = Buffer.concat([dataLog(frames({ a: 1 })), Buffer.of(0x0c, 1, 0xff, 0xff, 0xff, 0xff, 0)]);
    expect(read(log).truncated).toBe(true);
  });
});

describe('a file that is no log is refused by name', () => {
  test.each<[string | Buffer, RegExp]>([
    ['', /is empty/],
    ['version https://git-lfs.github.com/spec/v1\noid sha256:00\n', /Git LFS pointer.*git lfs pull/],
    ['PK\x03\x04', /ZIP archive/],
    [Buffer.of(0x1f, 0x8b, 8), /gzip/],
    ['<!DOCTYPE html><html>', /HTML/],
    ['{"time": 1}', /JSON/],
    [Buffer.alloc(100), /zeros/],
    ['WPILOG\0', /cut off inside its header/],
    ['WPILOG\0\x02\0\0\0\0', /version 2/],
    ['BUILD SUCCESSFUL\n', /is not a log/],
    ['x,y\n1,2\n', /time column/],
  ])('%j', (content, message) => expect(() => read(content)).toThrow(message));

  test('a missing file and a folder', () => {
    const options = { keys: [], scanFinite: false };
    expect(() => readRun(`${folder()}/none.rlog`, options)).toThrow(/none.rlog does not exist/);
    expect(() => readRun(folder(), options)).toThrow(/is a folder/);
  });
});

describe('limits', () => {
  test('keys', () => {
    const names = Array.from({ length: 100_001 }, (_, index) => `k${index}`);
    expect(() => read(`t,${names.join()}\n0,${names.map(() => 1).join()}\n`)).toThrow(/more than 100,000 keys/);
  });

  // Windows would fill the files with real zeros.
  (process.platform === 'win32' ? test.skip : test).each<[Buffer, number, RegExp]>([
    [rlog([]), 9 * 2 ** 30, /more than 8 GiB/],
    [Buffer.concat([dataLog(frames({ a: 1 })), Buffer.of(0x0c, 1, 0, 0, 0, 5, 0)]), 2 ** 27, /64 MiB in one value/],
  ])('size %#', (start, size, message) => {
    const file = logFile(start);
    fs.truncateSync(file, size);
    expect(() => readRun(file, { keys: [], scanFinite: true })).toThrow(message);
  });
});

test.each([1, 5000])('a long run of doubles at %d s hides no wanted value, NaN or time', (start) => {
  const all = (value: number) => Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`k${i}`, value]));
  const log = new WpilogWriter()
    .values(start, all(0.5))
    .values(start + 1, { ...all(1.5), k100: NaN, k280: Infinity })
    .values(start + 2, all(2.5))
    .values(start + 4, { k298: 3.5 })
    .values(start + 3, all(3.5));
  const run = read(log.bytes(), 'k50', 'k290');
  for (const key of ['k50', 'k290']) expect(valuesOf(run, key)).toEqual([0.5, 1.5, 2.5, 3.5]);
  expect(run.nonFinite.map(({ key }) => key)).toEqual(['k100', 'k280']);
  expect(run.end).toBe(start + 4);
});
