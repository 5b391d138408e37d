import { describe, expect, test } from '@jest/globals';
import type { NamedClock } from '../../src/log/clock.js';
import { readRun } from '../../src/log/read.js';
import { dataLog, logFile, rlog, wpilog, type Frame } from '../support/log-writers.js';
import { read } from './reading.js';

const steps = (start: number, step: number, count = 30) => Array.from({ length: count }, (_, i) => start + i * step);
const readWith = (log: string | Buffer, clock: NamedClock) =>
  readRun({ file: logFile(log), clock }, { keys: [], scanFinite: false });
const at = (times: number[]): Frame[] => times.map((time) => ({ time, values: { x: 1 } }));
const table = (name: string, times: number[]) => `${name},x\n${times.map((time) => `${time},1\n`).join('')}`;
const list = (frames: Frame[]) => `time,key,value\n${frames.map(({ time }) => `${time},x,1\n`).join('')}`;

describe.each<[string, (frames: Frame[]) => Buffer | string]>([
  ['RLOG', rlog],
  ['WPILOG', wpilog],
  ['WPILOG without frames', dataLog],
  [
    'a table',
    (frames) =>
      table(
        'time',
        frames.map(({ time }) => time),
      ),
  ],
  ['a list', list],
])('%s', (_name, write) => {
  test.each([
    ['a wild last time', [...steps(0, 0.02), 4000], /the time jumps from 0.58 s to 4000 s/],
    ['a clock that is set while it runs', [...steps(0, 0.02), ...steps(1.7e9, 0.02)], /may not be in seconds/],
    ['milliseconds from 0', steps(0, 20), /in steps of about 20 s/],
    ['six steps of milliseconds', steps(0, 20, 6), /may not be in seconds/],
    ['nanoseconds from 0', steps(0, 2e7, 3), /may not be in seconds/],
  ])('%s is refused', (_what, times, message) => expect(() => read(write(at(times)))).toThrow(message));

  test.each([
    ['a late start', steps(3955, 0.02)],
    ['seconds since 1970', steps(1.75e9, 0.02)],
    ['a pause', [...steps(0, 0.02), 120]],
    ['a long pause in the middle', [...steps(0, 0.02), ...steps(3000, 0.02)]],
    ['the start, the finish and the end of an auto', [0, 12, 30]],
    ['a row each second for a short while', steps(0, 1, 20)],
  ])('%s is read', (_what, times) => expect(read(write(at(times))).end).toBeCloseTo(times.at(-1)!, 5));
});

test('a wild first frame is refused, but without frames a value may be from long before', () => {
  const frames = at([0, ...steps(3955, 0.02)]);
  expect(() => read(rlog(frames))).toThrow(/jumps from 0 s to 3955 s/);
  expect(read(dataLog(at([0, ...steps(3955, 0.02)]))).start).toBe(0);
});

test('without frames, a wild time is found wherever its record stands', () => {
  expect(() => read(dataLog(at([0, 9000, ...steps(0.02, 0.02)])))).toThrow(/jumps from 0.6 s to 9000 s/);
});

test.each([1.75e12, 8e13, 1.75e18])('nanoTime() from %d is refused with the fix, which works', (start) => {
  expect(() => read(table('Time', steps(start, 2e7)))).toThrow(/column Time .*time_ns/);
  const run = read(table('time_ns', steps(start, 2e7)));
  expect(run.end - run.start).toBeCloseTo(0.58, 5);
});

test.each([
  [steps(0, 20, 3)],
  [steps(0, 4, 5)],
  [steps(0, 1, 500)],
  [steps(1.75e12, 20, 4)],
  [[0, 3, 25.5, 45.1, 66, 85, 107, 126]],
])('a short or fast CSV in milliseconds is refused with the fix, which works: %j', (times) => {
  for (const csv of [table('time', times), list(at(times))]) {
    expect(() => read(csv)).toThrow(/column time .*clock: \{ unit: ms \}.*--clock-unit ms.*time_ms/);
    expect(readWith(csv, { unit: 'ms' }).end).toBe(times.at(-1)! / 1000);
    expect(read(csv.replace('time', 'time_ms')).end).toBe(times.at(-1)! / 1000);
  }
});

test('a frame is a loop, and cannot be slow, but an idle DataLogManager writes only every 5 s', () => {
  expect(() => read(rlog(at(steps(0, 4))))).toThrow(/time source.*--clock-unit s/);
  expect(readWith(rlog(at(steps(0, 4))), { unit: 's' }).end).toBe(116);
  expect(read(dataLog(at(steps(0, 5)))).end).toBe(145);
});

test('slow steps are read once the header says that they are seconds', () => {
  expect(read(table('time_s', steps(0, 20))).end).toBe(580);
});

describe('two columns that could be the clock', () => {
  const both = (first: string, second: string) => `${first},${second},x\n0,0,1\n0.1,0.02,2\n0.2,0.04,3\n`;

  test.each([
    ['timestamp', 'sim_time'],
    ['t', 'runtime'],
    ['time', 'fpgaTimestamp'],
    ['time', 'sim clock'],
    ['time', 'sim_seconds'],
    ['wall_time', 't'],
  ])('%s and %s are refused until one is named', (first, second) => {
    const csv = both(first, second);
    for (const words of [first, second, '--clock-column']) expect(() => read(csv)).toThrow(words);
    expect(() => read(csv.trimEnd())).toThrow(/two clocks/);
    expect([first, second].map((column) => readWith(csv, { column }).end)).toEqual([0.2, 0.04]);
    expect(readWith(csv, { column: first }).keys()).toEqual([second, 'x']);
  });

  test.each([
    ['one clock in two units', 'time_ms,time,x\n0,0,1\n100,0.1,2\n200,0.2,3\n'],
    ['a loop time', 'time,loop_time,x\n0,19,1\n0.1,22,2\n0.2,20,3\n'],
    ['a countdown', 'time,time_left,x\n0,30,1\n0.1,29.9,2\n0.2,29.8,3\n'],
    ['a key in a folder', both('time', 'Shot/time')],
    ['a speed', both('time', 'speed_in_s')],
  ])('%s is no second clock', (_what, csv) => expect(read(csv).end).toBe(0.2));
});

test('a named clock may have any name, and must fit the file', () => {
  const csv = 'x,Tick\n1,0\n2,20\n';
  expect(() => read(csv)).toThrow(/--clock-column NAME/);
  expect(readWith(csv, { column: 'tick', unit: 'ms' }).end).toBe(0.02);
  expect(() => readWith(csv, { column: 'tock' })).toThrow(/has no column tock/);
  expect(() => readWith(table('time_s', [0, 1]), { unit: 'ms' })).toThrow(/gives time_s in s, but .* set to ms/);
  expect(readWith(rlog(at([0, 0.5])), { column: 'tick', unit: 'ms' }).end).toBe(0.5);
});
