import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parseConfig } from '../../src/config/parse.js';
import { measureLog } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { scenarioOf } from '../config/configs.js';
import { folder } from '../support/product.js';
import { config } from '../support/robot.js';

const cases = { auto: ['one', 'four'], volts: ['11.5', '12.0'], red: [true, false], slip: { from: 0, to: 1 } };
const withRule = (rule) => ({
  log: '{case}.csv',
  cases,
  seeds: 5,
  frames: undefined,
  objective: undefined,
  signals: { x: 'x', state: 'state', goal: { is: 'if(case("auto") == "four", 4, 1)' } },
  guardrails: { rule },
});
const FOUR = { auto: 'four', volts: '12.0', red: true, slip: 0.25, seed: 3 };

function check(rule, caseValues) {
  const file = path.join(folder(), 'a.csv');
  fs.writeFileSync(file, 'time,x,state\n0,0,one\n1,2,one\n2,3,four\n');
  const scenario = scenarioOf(withRule(rule));
  return scoreRun(scenario, measureLog(file, [scenario], { caseValues }).measurement).guardrails[0];
}

test.each([
  ['final(x) - goal', -1],
  ['case("volts") + case("slip") + case("seed")', 15.25],
  ['if(case("red"), 7, 8)', 7],
  ['time_when(state == case("auto"))', 2],
])('%s is %d in its case', (bound, worst) => expect(check({ bound, max: 99 }, FOUR).worst).toBe(worst));

test('a rule over time reads its case too', () => {
  const statusIn = (auto) => check({ never: 'x > goal' }, { ...FOUR, auto }).status;
  expect([statusIn('four'), statusIn('one')]).toEqual(['holds', 'violated']);
});

test("a rule is unknown where the log's case is", () => {
  expect(check({ bound: 'goal', max: 99 })).toMatchObject({
    status: 'unknown',
    reason: expect.stringContaining('case("auto") has no value'),
  });
});

test.each([
  ['case("atuo")', 'did you mean case("auto")?'],
  ['case(auto)', 'one name in quotes'],
  ['case("auto") + 1', 'is text'],
  ['if(case("auto") == "Four", 1, 0)', 'is never "Four". Did you mean "four"?'],
  ['if(case("volts") == "12", 1, 0)', 'cannot be compared'],
])('%s is refused', (bound, message) => {
  expect(parseConfig(config(withRule({ bound, max: 1 })))).toMatchObject({
    problems: [{ message: expect.stringContaining(message) }],
  });
});
