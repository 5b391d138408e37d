import { describe, expect, test } from '@jest/globals';
import type { Run } from '../../src/log/run.js';
import { WpilogWriter, dataLog, frames, roadRunnerLog, rlog, nanos } from '../support/log-writers.js';
import { read } from './reading.js';

/** Each sample as its time and value; null where the key has none from then on. */
function historyOf(run: Run, key: string) {
  const { steps, values, absent } = run.series.get(key)!;
  return [...steps].map((step, index) => `${run.times[step]}: ${absent?.[index] ? null : values[index]}`);
}

const ARRAYS = [[1, 2], [3], [], [4, 5]];

describe('an element has no value while its array is too short', () => {
  test.each<[string, Buffer | string]>([
    ['RLOG', rlog(ARRAYS.map((a, time) => ({ time, values: { a } })))],
    ['WPILOG without frames', dataLog(ARRAYS.map((a, time) => ({ time, values: { a } })))],
    [
      'Road Runner',
      roadRunnerLog(
        ARRAYS.flatMap((a, time) =>
          [['TIMESTAMP', nanos(time)] as const, ['a', a] as const].map(([key, value]): [string, any] => [key, value]),
        ),
      ),
    ],
    ['a table', 'Timestamp,a\n0,[1; 2]\n1,[3]\n2,[]\n3,[4; 5]'],
    ['a table with a column for each element', 't,a/length,a/1\n0,2,2\n1,1,\n2,0,\n3,2,5\n'],
  ])('%s', (_name, log) => expect(historyOf(read(log, 'a/1'), 'a/1')).toEqual(['0: 2', '1: null', '3: 5']));

  test('a row of a 2-D array comes back unchanged, as AdvantageKit writes only changes', () => {
    const run = read(rlog(frames({ 'm/length': 1n, 'm/0': [7] }, { 'm/length': 0n }, { 'm/length': 1n })), 'm/0/0');
    expect(historyOf(run, 'm/0/0')).toEqual(['0.02: 7', '0.04: null', '0.06: 7']);
  });
});

describe('a finished entry', () => {
  const begun = () => new WpilogWriter().start(1, 'a', 'double').start(2, 'b', 'double').value(1, 1, 5);
  const history = (log: WpilogWriter) => historyOf(read(log.value(2, 9, 0).bytes(), 'a'), 'a');

  test('has no value until it is started and written again', () => {
    expect(history(begun().finish(1, 2))).toEqual(['1: 5', '2: null']);
    expect(history(begun().finish(1, 2).start(1, 'a', 'double').value(1, 4, 6))).toEqual(['1: 5', '2: null', '4: 6']);
  });

  test('keeps it if that leaves no time without one', () => {
    expect(history(begun().finish(1, 9))).toEqual(['1: 5']);
    expect(history(begun().finish(1, 2).start(3, 'a', 'double').value(3, 2, 6))).toEqual(['1: 5', '2: 6']);
    expect(history(begun().start(3, 'a', 'double').finish(1, 2))).toEqual(['1: 5']);
  });

  test('has its value to the end of its frame', () => {
    const log = new WpilogWriter('AdvantageKit').values(1, { '/Timestamp': 1n, a: 5 }).finish(2, 1);
    expect(historyOf(read(log.values(2, { '/Timestamp': 2n }).bytes(), 'a'), 'a')).toEqual(['1: 5', '2: null']);
  });
});
