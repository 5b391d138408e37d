import { expect, test } from '@jest/globals';
import { measureRun } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { scenarioOf } from '../config/configs.js';
import { runOf } from '../metric/runs.js';

test.each([
  [{ bound: 'final(x)', min: 27, max: 31 }, 'is 28 at 3 s, limit 31, margin 3; is 28 at 3 s, lower limit 27, margin 1'],
  [{ bound: 'final(x)', max: 29 }, 'is 28 at 3 s, limit 29, margin 1'],
  [{ bound: 'final(x)', min: 29 }, 'is 28 at 3 s, lower limit 29'],
  [{ bound: 'max(x)', min: 31 }, 'is 30 at 2 s, lower limit 31'],
  [{ bound: 'min(x)', max: 1 }, 'is 2 at 0 s, limit 1'],
  [{ bound: 'mean(x)', min: 21 }, 'is 20, lower limit 21'],
  [{ bound: 'max(x)', max: 29 }, 'reached 30 at 2 s, limit 29'],
  [{ bound: 'min(x)', min: 3 }, 'fell to 2 at 0 s, limit 3'],
])('only a peak is said to be reached or fallen to: %j', (g, reason) => {
  const scenario = scenarioOf({ objective: undefined, signals: { x: 'x' }, guardrails: { g } });
  const measurement = measureRun(runOf({ x: [2, 20, 30, 28] }), [scenario]);
  expect(scoreRun(scenario, measurement).guardrails[0]?.reason).toBe(reason);
});
