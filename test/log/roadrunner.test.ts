import { expect, test } from '@jest/globals';
import { firstDivergence } from '../../src/log/diff.js';
import { readRun } from '../../src/log/read.js';
import { summarizeLog } from '../../src/log/summary.js';
import { logFile, nanos, roadRunnerLog, typed, type Message } from '../support/log-writers.js';
import { read, valuesIn, valuesOf } from './reading.js';

type Messages = [string, Message][];

const auto = (start = 0, end = 2): Messages => [
  ['PARAMS', { gain: 3 }],
  ['OPMODE_PRE_INIT', nanos(start)],
  ['OPMODE_PRE_START', nanos(start + 30)],
  ['POSE', { x: 1, timestamp: nanos(start + 30.5) }],
  ['STATE', 'UP'],
  ['POSE', { x: end, timestamp: nanos(start + 31) }],
];
const timesOf = (log: Buffer, key: string) => [...read(log, key).times];

test.each([0, 1])('version %d has every type, whatever the chunk size', (version) => {
  const message = {
    ticks: typed('int32', -3),
    big: 2n ** 40n,
    on: true,
    name: 'größe',
    facing: typed('enum UP DOWN', 'DOWN'),
    wheels: [
      { id: 'a', amps: [1, 2] },
      { id: 'b', amps: [0.5] },
    ],
    last: 7,
  };
  const values = {
    ticks: -3,
    big: 2 ** 40,
    on: 1,
    name: 'größe',
    facing: 'DOWN',
    last: 7,
    'wheels/length': 2,
    'wheels/1/id': 'b',
    'wheels/1/amps/0': 0.5,
  };
  const file = logFile(
    roadRunnerLog(
      [
        ['M', message],
        ['N', 1],
        ['M', message],
      ],
      version,
    ),
  );
  for (const chunkBytes of [1, 7, 4096]) {
    const run = readRun(file, { keys: Object.keys(values).map((key) => `M/${key}`), scanFinite: true, chunkBytes });
    expect(run).toMatchObject({ format: 'roadrunner', frames: null, truncated: false });
    for (const [key, value] of Object.entries(values)) expect(valuesOf(run, `M/${key}`)).toEqual([value, value]);
  }
});

test('a message has its own time, or else the latest; time 0 is the first', () => {
  const log = roadRunnerLog(auto());
  expect(['PARAMS/gain', 'OPMODE_PRE_START', 'POSE/x', 'STATE'].map((key) => timesOf(log, key))).toEqual([
    [0],
    [30],
    [30.5, 31],
    [30.5],
  ]);
});

test('joined logs start their channels anew, and their times must not overlap', () => {
  const second = (start: number) => roadRunnerLog([['POSE', { timestamp: nanos(start), x: 9 }]]);
  expect(valuesIn(Buffer.concat([roadRunnerLog(auto()), second(40)]), 'POSE/x')).toEqual([1, 2, 9]);
  expect(() => read(Buffer.concat([roadRunnerLog(auto()), second(5)]))).toThrow(/times overlap/);
});

test('its clocks are volatile, and nothing else is', () => {
  const [a, b, c] = [auto(), auto(7), auto(7, 3)].map((each) => logFile(roadRunnerLog(each))) as [
    string,
    string,
    string,
  ];
  const digest = (file: string) => readRun(file, { keys: [], scanFinite: true, digest: { volatile: [] } }).digest;
  expect([firstDivergence(a, b, []), digest(a) === digest(b)]).toEqual([null, true]);
  expect([firstDivergence(a, c, [])?.key, digest(a) === digest(c)]).toEqual(['POSE/x', false]);
  const volatile = summarizeLog(a).keys.filter((each) => each.volatile);
  expect(volatile.map(({ key }) => key)).toEqual(['OPMODE_PRE_INIT', 'OPMODE_PRE_START', 'POSE/timestamp']);
});

test('a NaN is found in a key that nobody asked for', () => {
  expect(read(roadRunnerLog(auto(0, NaN))).nonFinite).toEqual([{ key: 'POSE/x', value: NaN, time: 31, frame: null }]);
});

test('no part of a cut-off message counts, and zeros at the end are a cut', () => {
  const whole = roadRunnerLog(auto());
  const [cut, padded] = [whole.subarray(0, -1), Buffer.concat([whole, Buffer.alloc(64)])].map((it) =>
    read(it, 'POSE/x'),
  );
  expect([cut!.truncated, valuesOf(cut!, 'POSE/x')]).toEqual([true, [1]]);
  expect([padded!.truncated, valuesOf(padded!, 'POSE/x')]).toEqual([true, [1, 2]]);
});

const nested = (depth: number): Message => (depth === 0 ? 1 : { in: nested(depth - 1) });
const followedBy = (...words: number[]) =>
  Buffer.concat([roadRunnerLog([['A', [1]]]), Buffer.from(Int32Array.from(words).buffer).swap32()]);

test.each([
  [roadRunnerLog([], 2), /version 2/],
  [followedBy(5), /no record starts with 5/],
  [followedBy(1, 4), /channel 4, which was never declared/],
  [followedBy(1, 0, -1), /the length -1/],
  [followedBy(1, 0, 2 ** 30), /more than 100,000 items/],
  [roadRunnerLog([['E', typed('enum UP', 'DOWN')]]), /enum does not list/],
  [roadRunnerLog([['A', nested(40)]]), /more than 32 levels/],
])('bad log %# is refused with its cause', (log, message) => expect(() => read(log)).toThrow(message));

test("FateWeaver's blank line is a channel without a name", () => {
  const log = roadRunnerLog([['', ''], ...auto(), ['', '']]);
  expect([read(log).truncated, valuesIn(log, 'POSE/x')]).toEqual([false, [1, 2]]);
});

test.each([
  ['milliseconds since 1970', 1_767_000_000_000n, /LIFT.timestamp is .* behind OPMODE_PRE_START/],
  ['a time far ahead', nanos(5000), /OPMODE_POST_STOP is .* behind LIFT.timestamp/],
])('a message that is stamped with %s is a second clock', (_what, timestamp, message) => {
  const log = roadRunnerLog([
    ['OPMODE_PRE_START', nanos(0)],
    ['LIFT', { timestamp, height: 1 }],
    ['OPMODE_POST_STOP', nanos(30)],
  ]);
  expect(() => read(log)).toThrow(message);
});
