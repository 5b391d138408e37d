import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { keysOf, measureLog, measureRun } from '../../src/score/measure.js';
import { traceOf } from '../../src/score/trace.js';
import { scenarioOf } from '../config/configs.js';
import { runOf } from '../metric/runs.js';
import { folder } from '../support/product.js';

function logOf(text: string) {
  const file = path.join(folder(), 'run.csv');
  fs.writeFileSync(file, text);
  return file;
}

const signals = { height: 'h', state: 's' };

test('one pass measures what every scenario asks, once, and scans the other keys', () => {
  const scenarios = [scenarioOf({ signals }), scenarioOf({ signals, objective: { maximize: 'max(key("p"))' } })];
  expect(keysOf(scenarios)).toEqual(['s', 'h', 'p']);
  const { measurement, traces } = measureLog(logOf('time,h,s,p,q\n0,1,MOVING,3,0\n1,2,HOLDING,4,NaN\n'), scenarios);
  expect(measurement).toMatchObject({
    frames: 2,
    truncated: false,
    nonFinite: [{ key: 'q', time: 1 }],
    strings: [{ key: 's', values: ['MOVING', 'HOLDING'] }],
    readings: [
      { expression: 'time_when(key("s") == "HOLDING")', reading: { value: 1 } },
      { expression: 'key("h")', reading: { max: { value: 2 } } },
      { expression: 'max(key("p"))', reading: { value: 4 } },
    ],
  });
  expect(traces).toEqual([{ name: 'height', key: 'h', times: [0, 1], values: [1, 2] }]);
});

test('at most 12 signals are traced', () => {
  const keys = Array.from({ length: 14 }, (_, i) => `k${i}`);
  const scenario = scenarioOf({ signals: { ...signals, ...Object.fromEntries(keys.map((key) => [key, key])) } });
  const { traces } = measureLog(logOf(`time,${keys}\n0,${keys.map(() => 1)}\n`), [scenario]);
  expect(traces.map(({ name }) => name)).toEqual(keys.slice(0, 12));
});

test('of a key with endless strings, the first 1000 are kept, and those that a rule names', () => {
  const s = [...Array.from({ length: 1500 }, (_, i) => `line ${i}`), 'HOLDING'];
  expect(measureRun(runOf({ s }), [scenarioOf({ signals })]).strings[0]!.values).toEqual([
    ...s.slice(0, 1000),
    'HOLDING',
  ]);
});

test('a thinned trace keeps its ends and its spikes, and no line of it crosses a gap', () => {
  const x = Array.from({ length: 5000 }, (_, i) =>
    i === 1234 ? 99 : i === 4321 ? -99 : i % 500 === 250 ? NaN : Math.sin(i),
  );
  const { times, values } = traceOf(runOf({ x }), 'x', 'x', 120)!;
  expect(times.length).toBeLessThanOrEqual(120);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times).toEqual(expect.arrayContaining([0, 1234, 4321, 4999]));
  expect(values).toEqual(times.map((time) => x[time]));
  const lines = times.slice(1).flatMap((to, i) => (Number.isNaN(values[i]) ? [] : [x.slice(times[i], to)]));
  expect(lines.flat()).not.toContain(NaN);
  expect(values.filter(Number.isNaN)).toHaveLength(10);
});

test('a thinned trace says so, and keeps the samples around a moment that matters', () => {
  const run = runOf({ x: Array.from({ length: 5000 }, (_, i) => i % 100) });
  expect(traceOf(run, 'x', 'x', 20)).toMatchObject({ thinned: true, times: expect.not.arrayContaining([2550]) });
  expect(traceOf(run, 'x', 'x', 20, [2550])!.times).toEqual(expect.arrayContaining([2549, 2550, 2551]));
});

test('a trace holds a value until the next, and is null where there is nothing to draw', () => {
  const run = runOf({ x: [null, 1, null, 3], s: ['a'], nan: [NaN] });
  expect(traceOf(run, 'x', 'x', 10)).toMatchObject({ times: [1, 2, 3], values: [1, 1, 3] });
  for (const key of ['s', 'nan', 'missing']) expect(traceOf(run, key, key, 10)).toBeNull();
});
