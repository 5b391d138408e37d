import { describe, expect, test } from '@jest/globals';
import { dataLog, rlog, wpilog, type Frame } from '../support/log-writers.js';
import { read } from './reading.js';

const steps = (start: number, step: number, count = 30) => Array.from({ length: count }, (_, i) => start + i * step);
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
    ['a clock that is set while it runs', [...steps(0, 0.02), ...steps(1.7e9, 0.02)], /no robot's run/],
    ['milliseconds from 0', steps(0, 20), /in steps of about 20 s/],
    ['nanoseconds from 0', steps(0, 2e7, 3), /no robot's run/],
  ])('%s is refused', (_what, times, message) => expect(() => read(write(at(times)))).toThrow(message));

  test.each([
    ['a late start', steps(3955, 0.02)],
    ['seconds since 1970', steps(1.75e9, 0.02)],
    ['a pause', [...steps(0, 0.02), 120]],
    ['a long pause in the middle', [...steps(0, 0.02), ...steps(3000, 0.02)]],
    ['a row for each event of an auto', [0, 6, 12, 18, 24, 30]],
    ['a few rows, some of them slow', [0, 1, 2, 3, 10, 20, 30, 40, 50, 60]],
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
  expect(() => read(table('Time', steps(start, 2e7)))).toThrow(/column Time: .*time_ns/);
  const run = read(table('time_ns', steps(start, 2e7)));
  expect(run.end - run.start).toBeCloseTo(0.58, 5);
});

test.each([[steps(0, 20, 7)], [steps(0, 20, 20)], [[0, 3, 25.5, 45.1, 66, 85, 107, 126]], [steps(140, 10, 8)]])(
  'a short CSV in milliseconds is refused with the fix, which works: %j',
  (times) => {
    for (const csv of [table('time', times), list(at(times))]) {
      expect(() => read(csv)).toThrow(/column time: time_ms/);
      expect(read(csv.replace('time', 'time_ms')).end).toBe(times.at(-1)! / 1000);
    }
  },
);

test.each([
  ['RLOG', rlog(at(steps(0, 10, 8)))],
  ['WPILOG', dataLog(at(steps(0, 10, 8)))],
  ["AdvantageScope's export", ['Timestamp,x', '0,null', ...steps(10, 10, 7).map((time) => `${time},1`)].join('\n')],
  ["DataLogTool's export", ['Timestamp,Name,Value', ...steps(0, 10, 8).map((time) => `${time},"x",1`), ''].join('\n')],
])('a few slow steps are seconds in %s', (_name, log) => expect(read(log).end).toBe(70));

test('slow steps are read once the header says that they are seconds', () => {
  expect(read(table('time_s', steps(0, 20))).end).toBe(580);
});
