import { expect, test } from '@jest/globals';
import { keysOf, measureLog, measureRun } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { scenarioOf } from '../config/configs.js';
import { runOf } from '../metric/runs.js';
import { logFile } from '../support/log-writers.js';
import { rulesOf } from './scoring.js';

const logOf = (text: string) => logFile(text, 'run.csv');

const signals = { height: 'h', state: 's' };

test('one pass measures what every scenario asks, once, and scans the other keys', () => {
  const scenarios = [scenarioOf({ signals }), scenarioOf({ signals, objective: { maximize: 'max(key("p"))' } })];
  expect(keysOf(scenarios)).toEqual(['s', 'h', 'p']);
  const { measurement } = measureLog(logOf('time,h,s,p,q\n0,1,MOVING,3,0\n1,2,HOLDING,4,NaN\n'), scenarios);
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
});

test('of a key with endless strings, the first 1000 are kept, and those that a rule names', () => {
  const s = [...Array.from({ length: 1500 }, (_, i) => `line ${i}`), 'HOLDING'];
  expect(measureRun(runOf({ s }), [scenarioOf({ signals })]).strings[0]!.values).toEqual([
    ...s.slice(0, 1000),
    'HOLDING',
  ]);
});

test('strings are kept for each key that is compared with one and is in the log, of a family together', () => {
  const guardrails = { g: { never: 's == "A" || a == "A" || x == "A" || key("m*") == "A"' } };
  const run = runOf({ s: ['B', 'C'], x: [1, null], m0: ['D', 'D'], m1: ['E', null] });
  expect(measureRun(run, [rulesOf({ guardrails })]).strings).toEqual([
    { key: 's', values: ['B', 'C'] },
    { key: 'x', values: [] },
    { key: 'm*', values: ['D', 'E', ''] },
  ]);
});

test('families are listed only where a rule has one', () => {
  const familiesOf = (bound: string) =>
    measureRun(runOf({ x: [1], 'm0/amps': [1] }), [rulesOf({ guardrails: { g: { bound, max: 1 } } })]).families;
  expect([familiesOf('x'), familiesOf('x + amps')]).toEqual([undefined, [{ key: 'm*/amps', members: ['m0/amps'] }]]);
});

test.each([
  ['run.rlog', '\x02'],
  ['run.wpilog', 'WPILOG\x00\x01\x00\x00\x00\x00'],
])('%s with only its header passes not even the smallest config', (name, bytes) => {
  const scenario = rulesOf({ signals: undefined });
  const { status, guardrails } = scoreRun(scenario, measureLog(logFile(bytes, name), [scenario]).measurement);
  expect([status, guardrails[0]!.reason]).toEqual(['unknown', expect.stringContaining('holds no value')]);
});
