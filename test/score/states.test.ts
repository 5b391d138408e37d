import { expect, test } from '@jest/globals';
import { stateAt, stateHistoriesOf } from '../../src/score/states.js';
import { runOf } from '../metric/runs.js';
import { rulesOf } from './scoring.js';

const historiesOf = (columns) =>
  stateHistoriesOf(runOf(columns), [rulesOf({ signals: Object.fromEntries(Object.keys(columns).map((k) => [k, k])) })]);

test('a history has the time in each state, and the state at any moment', () => {
  const [history] = historiesOf({ x: [1], step: [null, 'GO', 'GO', 'WAIT', 'GO', 'DONE', 'DONE'] });
  expect(history).toMatchObject({ key: 'step', names: ['GO', 'WAIT', 'DONE'], seconds: [3, 1, 1], last: 2 });
  expect([0, 1, 2.9, 3, 9].map((time) => stateAt(history, time))).toEqual([null, 'GO', 'GO', 'WAIT', 'DONE']);
});

test('a state that flickers stays small, and is not guessed past what was stored', () => {
  const [history] = historiesOf({ step: Array.from({ length: 5001 }, (_, i) => 'AB'[i % 2]) });
  expect(JSON.stringify(history).length).toBeLessThan(500);
  expect([history.seconds, stateAt(history, 59), stateAt(history, 60)]).toEqual([[2500, 2500], 'B', null]);
});

test('messages are no states', () => {
  expect(historiesOf({ line: Array.from({ length: 50 }, (_, i) => `line ${i}`), long: ['x'.repeat(99)] })).toEqual([]);
});
