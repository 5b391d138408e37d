import { expect, test } from '@jest/globals';
import { summarizeLog } from '../../src/log/summary.js';
import { WpilogWriter, dataLog, frames, logFile, rlog } from '../support/log-writers.js';

const keysOf = (content: Buffer) => summarizeLog(logFile(content)).keys;

test('with frames, the mean is over frames from the first value on', () => {
  const [key] = keysOf(rlog(frames({}, { a: 1 }, {}, {}, { a: 5 })));
  expect(key).toMatchObject({ type: 'double', first: 1, final: 5, min: 1, max: 5, mean: 2, changes: 1 });
});

test('without frames, the mean is by time held, whatever the order in the file', () => {
  const log = dataLog([
    { time: 3, values: { a: 5 } },
    { time: 0, values: { a: 1 } },
    { time: 4, values: { b: 0 } },
  ]);
  expect(keysOf(log)[0]).toMatchObject({ first: 1, final: 5, mean: 2 });
});

test('min and max leave NaN out; the mean does not', () => {
  const [key] = keysOf(rlog(frames({ a: NaN }, { a: 2 }, { a: 2 })));
  expect(key).toMatchObject({ first: NaN, min: 2, max: 2, mean: NaN, nonFinite: 1 });
});

test('text has its distinct values, each with its first time', () => {
  const [key] = keysOf(rlog(frames({ s: 'A' }, { s: 'B' }, { s: 'A' })));
  expect(key).toMatchObject({
    first: 'A',
    final: 'A',
    changes: 2,
    moreValues: false,
    values: [
      { text: 'A', time: 0.02 },
      { text: 'B', time: 0.04 },
    ],
  });
});

test('elements follow their array, in order of number', () => {
  const keys = keysOf(rlog(frames({ 'a b': 1, a: Array(11).fill(0) }))).map(({ key }) => key);
  expect(keys).toEqual(['a', ...[...Array(11).keys(), 'length'].map((part) => `a/${part}`), 'a b']);
});

test('an element counts only while its array has it, and is marked if it is gone at the end', () => {
  const keys = keysOf(rlog(frames({ a: [1, 2] }, { a: [] }, {}, { a: [5] })));
  expect(keys.filter(({ key }) => /\d$/.test(key)).map((it) => [it.key, 'mean' in it && it.mean, it.lost])).toEqual([
    ['a/0', 3, undefined],
    ['a/1', 2, true],
  ]);
});

test('an entry counts until it is finished, and is marked unless the log ends there', () => {
  const log = new WpilogWriter().start(1, 'a', 'double').start(2, 'b', 'double');
  const [a, b] = keysOf(log.value(1, 1, 2).value(1, 2, 4).finish(1, 3).value(2, 9, 0).finish(2, 9).bytes());
  expect(a).toMatchObject({ final: 4, mean: 3, lost: true });
  expect(b!.lost).toBeUndefined();
});
