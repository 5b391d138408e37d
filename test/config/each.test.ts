import { describe, expect, test } from '@jest/globals';
import { gridPointsOf } from '../../src/config/cases.js';
import { pickScenarios } from '../../src/config/load.js';
import { parseConfig } from '../../src/config/parse.js';
import { compareRules } from '../../src/config/rule-changes.js';
import { parseConfigs } from '../../src/gate/configs.js';
import { rulesInForce } from '../../src/gate/rules.js';
import { formerSeriesOf, seriesOf } from '../../src/gate/series.js';
import { config } from '../support/robot.js';
import { configOf, scenarioOf } from './configs.js';

const log = 'out/{case}.csv';
const AUTOS = { log, cases: { auto: ['park', 'farOne'], side: ['red', 'blue'] }, each: 'auto' };
const NAME = scenarioOf().name;
const namesOf = (scenarios) => scenarios.map(({ name }) => name.replace(NAME, 'autos'));

function inForce(base, head, accepted = false) {
  const configs = parseConfigs({ path: 'simgate.yml', base: config(base), head: config(head) });
  const { scenarios } = rulesInForce(configs, { harness: [] }, accepted ? 'rules' : 'nothing');
  const { changes, additions } = compareRules(configs.base, configs.head, 'simgate.yml');
  const keyOf = ({ rule }) => rule.split('.').at(-1);
  return {
    compared: namesOf(scenarios.filter((it) => it.base && it.written && !it.incomparable)),
    others: namesOf(scenarios.filter((it) => !it.base || !it.written || it.incomparable)),
    changes: changes.map(keyOf),
    additions: additions.map(keyOf),
  };
}

describe('each', () => {
  test('makes a scenario of each value, with the rest of the grid and a limit on cases of its own', () => {
    const { scenarios } = configOf({ ...AUTOS, seeds: 5000 });
    expect(namesOf(scenarios)).toEqual(['autos/park', 'autos/farOne']);
    expect(gridPointsOf(scenarios[1]).map(({ id }) => id)).toEqual(['farOne-red', 'farOne-blue']);
  });

  test('is picked by either name', () => {
    const pick = (name) => namesOf(pickScenarios(configOf(AUTOS), [name]));
    expect([pick(NAME), pick(`${NAME}/park`)]).toEqual([['autos/park', 'autos/farOne'], ['autos/park']]);
    expect(() => pick(`${NAME}/farone`)).toThrow(`Did you mean "${NAME}/farOne"?`);
  });

  const [both, whole] = [['autos/park', 'autos/farOne'], { ...AUTOS, each: undefined }];
  const more = { ...AUTOS, cases: { ...AUTOS.cases, auto: ['wall', 'park', 'farOne'] } };

  test('applies at once where it is added', () => {
    expect(inForce(whole, AUTOS)).toEqual({ compared: both, others: [], changes: [], additions: ['each'] });
  });

  test('stays in force where it is removed, until that is accepted', () => {
    expect(inForce(AUTOS, whole)).toEqual({ compared: both, others: [], changes: ['each'], additions: [] });
    expect(inForce(AUTOS, whole, true)).toMatchObject({ compared: ['autos'], others: [] });
  });

  test('makes a new scenario of an added value, and a rule change of a removed one', () => {
    expect(inForce(AUTOS, more)).toEqual({ compared: both, others: ['autos/wall'], changes: [], additions: ['cases'] });
    expect(inForce(more, AUTOS).changes).toEqual(['cases']);
  });

  test('names an edited rule once', () => {
    expect(inForce(AUTOS, { ...AUTOS, frames: 7 }).changes).toEqual(['frames']);
  });

  test('gives each value a series, which another value does not end', () => {
    const series = (scenario) => configOf(scenario).scenarios.map((it) => seriesOf({ setup: null, scenario: it }, ''));
    expect(new Set(series(more)).size).toBe(3);
    expect(series(more).slice(1)).toEqual(series(AUTOS));
  });

  test.each([
    [{ ...AUTOS, each: 'autos' }, 'Did you mean "auto"?'],
    [{ each: 'auto' }, 'Add cases'],
    [{ ...AUTOS, seeds: 5, cases: { auto: { from: 1, to: 2 } } }, 'is a range'],
    [{ ...AUTOS, log: 'out/{side}.csv' }, 'the same file'],
    [{ ...AUTOS, cases: { auto: Array.from({ length: 201 }, (_, i) => i) } }, 'the limit is 200'],
  ])('%j is refused', (scenario, message) => {
    expect(parseConfig(config(scenario))).toMatchObject({ problems: [{ message: expect.stringContaining(message) }] });
  });

  test('is refused where another scenario has the name that it makes', () => {
    const scenarios = { a: { run: 'x', ...AUTOS }, 'a/park': { run: 'x', log } };
    expect(parseConfig(JSON.stringify({ version: 1, scenarios }))).toMatchObject({
      problems: [{ message: expect.stringContaining('a scenario a/park') }],
    });
  });
});

describe('a series', () => {
  const of = (cases) => ({ setup: null, scenario: scenarioOf({ log, seeds: 5, cases }) });

  test('does not depend on the order of the names under cases', () => {
    const [sorted, other] = [of({ a: [1], b: [2] }), of({ b: [2], a: [1] })];
    expect(seriesOf(other, '')).toBe(seriesOf(sorted, ''));
    expect([formerSeriesOf(sorted, ''), formerSeriesOf(other, '')]).toEqual([undefined, expect.any(String)]);
  });

  test('ends with an edited range', () => {
    expect(seriesOf(of({ v: { from: 1, to: 2 } }), '')).not.toBe(seriesOf(of({ v: { from: 1, to: 3 } }), ''));
  });
});

test('a share of 100 % is no share', () => {
  const shareOf = (share) => scenarioOf({ log, seeds: 5, guardrails: { g: { bound: 'height', max: 1, share } } });
  expect(['100%', 1, '99%'].map((share) => shareOf(share).guardrails[0].share)).toEqual([null, null, 0.99]);
});

test("the budget is the change's to set", () => {
  const texts = { path: 'f', base: config({ log, seeds: 5 }), head: config({ log, seeds: 5, budget: '1m' }) };
  const configs = parseConfigs(texts);
  expect(compareRules(configs.base, configs.head, 'f')).toEqual({ changes: [], additions: [] });
  expect(rulesInForce(configs, { harness: [] }, 'nothing').scenarios[0].strict.budgetSeconds).toBe(60);
});
