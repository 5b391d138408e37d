import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  gridPointsOf,
  harnessOf,
  placeholdersOf,
  mostSeedsOf,
  runsEachCase,
  sharesStart,
  withSeed,
} from '../../src/config/cases.js';
import { missingTolerances } from '../../src/config/parse-rules.js';
import { parseConfig } from '../../src/config/parse.js';
import { compareRules } from '../../src/config/rule-changes.js';
import { gridPointsOfVersion2 } from '../../src/config/version-2-ids.js';
import { toleranceAt } from '../../src/shared/tolerance.js';
import { pairedTestOf } from '../../src/guardrails/kinds.js';
import { config } from '../support/robot.js';
import { configOf, scenarioOf } from './configs.js';

const log = 'out/{case}.csv';
const cases = { alliance: ['red', 'blue'], volts: [11.5, 12.8] };
const idsOf = (...lists: string[][]) =>
  gridPointsOf({ grid: lists.map((values, i) => ({ name: `n${i}`, values })), seeds: null }).map(({ id }) => id);

describe('cases', () => {
  test('are every combination, with a seed', () => {
    const scenario = scenarioOf({ log, cases, seeds: 30 });
    expect(scenario).toMatchObject({ seeds: 30, maxSeeds: 5000, budgetSeconds: 900, jobs: 1 });
    const points = gridPointsOf(scenario);
    expect(points.map(({ id }) => id)).toEqual(['red-11.5', 'red-12.8', 'blue-11.5', 'blue-12.8']);
    const one = withSeed(points[0]!, 7);
    expect(one).toEqual({
      id: 'red-11.5-seed7',
      point: 'red-11.5',
      values: { alliance: 'red', volts: 11.5, seed: 7 },
      seed: 7,
    });
    expect(placeholdersOf(one)).toEqual({ case: 'red-11.5-seed7', alliance: 'red', volts: '11.5', seed: '7' });
  });

  test('are one, with no placeholder, in a scenario that names none', () => {
    const scenario = scenarioOf({ run: 'sim {case} {seed}' });
    const points = gridPointsOf(scenario);
    expect(points).toEqual([{ id: '', point: '', values: {}, seed: null }]);
    expect([placeholdersOf(points[0]!), runsEachCase(scenario), withSeed(points[0]!, 3).id]).toEqual([
      {},
      true,
      'seed3',
    ]);
  });

  test.each([
    ['sim {volts}', true],
    ['sim {case}', true],
    ['sim {seed}', true],
    ['sim {other}', false],
  ])('%s runs for each: %s', (run, each) => expect(runsEachCase(scenarioOf({ run, log, cases, seeds: 5 }))).toBe(each));

  test('come from files, which are harness, up to the limit', () => {
    const scenario = scenarioOf({ log, harness: 'sim.js', cases: { match: { files: '.\\matches\\*.wpilog' } } });
    expect(harnessOf(scenario)).toEqual(['sim.js', 'matches/*.wpilog']);
    expect(gridPointsOf(scenario, { match: ['matches/q2.wpilog', 'matches/Q1.wpilog'] })).toMatchObject([
      { id: 'Q1', values: { match: 'matches/Q1.wpilog' } },
      { id: 'q2' },
    ]);
    expect(() => gridPointsOf(scenario, { match: Array.from({ length: 10_001 }, String) })).toThrow('10001 cases');
  });

  test('keep a value as it is written', () => {
    const text =
      'version: 1\nscenarios:\n  s:\n    run: sim {v}\n    log: a.csv\n    cases: { v: [007, 1.10, 2.5, true, True] }';
    expect(parseConfig(text)).toMatchObject({
      config: { scenarios: [{ grid: [{ values: ['007', '1.10', 2.5, true, 'True'] }] }] },
    });
  });

  test('have ids that are distinct in any letter case, safe and short', () => {
    const awkward = fc.constantFrom(
      'a',
      'A',
      'a-b',
      'b',
      'b-c',
      'c',
      '',
      '-1',
      '1',
      'con',
      'nul.x',
      'a.',
      '..',
      'x'.repeat(99),
    );
    const list = fc.uniqueArray(fc.oneof(awkward, fc.string({ unit: 'grapheme' })), { minLength: 1, maxLength: 8 });
    const holds = (lists: string[][]) => {
      const ids = idsOf(...lists);
      expect(new Set(ids.map((id) => id.toLowerCase())).size).toBe(ids.length);
      for (const id of ids) expect(id).toMatch(/^(?!(con|nul)(\.|$))\w[\w.-]{0,60}(?<!\.)$/i);
    };
    fc.assert(fc.property(fc.array(list, { minLength: 1, maxLength: 2 }), holds), { seed: 1 });
  });

  test('have ids that keep their spelling, with a suffix only where two would collide', () => {
    expect(idsOf(['farOne', 'Two Piece/left', 'é', '-1'], ['far-3'])).toEqual(
      ['farOne', 'Two-Piece-left', 'e', 'minus1'].map((id) => `${id}-far-3`),
    );
    expect(idsOf(['a b', 'A-b', 'c']).map((id) => id.replace(/--\w{10}$/, '+'))).toEqual(['a-b+', 'A-b+', 'c']);
  });

  test('have the ids of their day in evidence of version 2', () => {
    const points = gridPointsOfVersion2(scenarioOf({ log, cases: { auto: ['farOne', 'near'] } }));
    expect(points.map(({ id }) => id)).toEqual(['farone--b930d119be', 'near']);
  });
});

test('max-seeds is 5000, or as many as the limit on cases allows', () => {
  const mostAt = (points: number, written = {}) => mostSeedsOf(scenarioOf({ log, seeds: 30, ...written }), points);
  expect([mostAt(1), mostAt(3), mostAt(1, { seeds: 6000 }), mostAt(1, { 'max-seeds': 10_000 })]).toEqual([
    5000, 3333, 6000, 10_000,
  ]);
});

describe('a range', () => {
  const scenario = scenarioOf({ log, seeds: 5, cases: { volts: { from: 11.5, to: 13 }, side: ['a', 'b'] } });
  const [a, b] = gridPointsOf(scenario);

  test('gives a seed the same value at every grid point and in every release', () => {
    expect([withSeed(a!, 7, scenario.ranges), withSeed(b!, 7, scenario.ranges)]).toMatchObject([
      { id: 'a-seed7', values: { side: 'a', volts: 12.8274, seed: 7 } },
      { id: 'b-seed7', values: { volts: 12.8274 } },
    ]);
  });

  test('is drawn from evenly, and apart from another', () => {
    const ranges = ['x', 'y'].map((name) => ({ name, from: -1, to: 1 }));
    const quadrants = [0, 0, 0, 0];
    for (let seed = 1; seed <= 2000; seed++) {
      const { x, y } = withSeed(a!, seed, ranges).values;
      quadrants[Number(Number(x) > 0) * 2 + Number(Number(y) > 0)]!++;
    }
    for (const count of quadrants) expect(Math.abs(count - 500)).toBeLessThan(60);
  });
});

test('scenarios share a start if they have the same command and the same names under cases', () => {
  const sharesWith = (other: object) => sharesStart(scenarioOf({ log, cases }), scenarioOf({ log, cases, ...other }));
  const others = [{ cases: { volts: [1], alliance: ['red'] } }, { seeds: 5 }, { run: 'other' }, { cases: { a: [1] } }];
  expect(others.map(sharesWith)).toEqual([true, true, false, false]);
});

test.each<[object, string]>([
  [{ seeds: 4 }, 'seeds: It must be a whole number from 5'],
  [{ seeds: 30, 'max-seeds': 29 }, 'at least seeds, 30'],
  [{ 'max-seeds': 30 }, 'It goes with seeds'],
  [{ budget: '1m' }, 'It goes with seeds'],
  [{ seeds: 5, budget: 10 }, 'a time with its unit'],
  [{ cases, seeds: 2501 }, '10004 cases at seeds 2501'],
  [{ cases, seeds: 5, 'max-seeds': 2501 }, '10004 cases at max-seeds 2501'],
  [{ cases: { v: { from: 1, to: 2 } } }, 'v is a range'],
  [{ seeds: 5, cases: { v: { from: 2, to: 1 } } }, 'above from, 2'],
  [{ seeds: 5, cases: { v: { from: 2 } } }, 'needs to'],
  [{ seeds: 5, cases: { v: { from: 1, to: 2, files: '*' } } }, 'does not go with from'],
  [{ seeds: 5, cases: { v: { from: 1, to: 2 } }, log: '{v}.csv' }, 'the same file'],
  [
    { cases: Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((name) => [name, [1, 2, 3]])) },
    'the limit is 10000',
  ],
  [{ reproduce: 'sampled' }, 'Add seeds'],
  [{ seeds: 5, reproduce: { runs: 2, within: 1 } }, 'do not go with seeds'],
  [{ cases: { seed: [1] } }, 'Write seeds: 30'],
  [{ cases: { log: [1] } }, 'uses the name log'],
  [{ cases: { 'a b': [1] } }, 'could not have this name'],
  [{ cases: { a: [1, '1'] } }, '1 is here twice'],
  [{ cases: { a: ['x\ty'] } }, 'cannot hold a tab'],
  [{ cases: { a: [] } }, 'no case would run'],
  [{ cases: { a: [null] } }, 'but is empty'],
  [{ cases: { a: 'red' } }, 'a list such as [red, blue]'],
  [{ cases: { a: { file: 'x' } } }, 'Did you mean "files"?'],
  [{ cases, run: 'sim {seed}' }, 'has no seeds'],
  [{ cases, log: 'out/{volts}.csv' }, 'one command runs all the cases'],
  [{ cases, seeds: 5, run: 'sim {case}', jobs: 2, log: '{alliance}{volts}.csv' }, '2 cases run at once'],
  [{ cases: { a: [1, 11], b: [1, 11] }, log: '{a}{b}.csv' }, 'the same file'],
  [{ cases: { a: ['x', 'X'] }, log: '{a}.csv' }, 'the same file'],
  [{ cases: { a: { files: '*' } }, log: 'a.csv' }, 'the same file'],
  [{ guardrails: { g: { bound: 'height', max: 1, share: 95 } } }, 'a percentage such as 95%'],
  [{ guardrails: { g: { bound: 'height', max: 1, share: '101%' } } }, 'at most 100%'],
  [{ guardrails: { g: { bound: 'height', max: 1, share: '0%' } } }, 'above 0%'],
  [{ guardrails: { g: { bound: 'height', max: 1, penalty: 1, share: 0.5 } } }, 'does not go with a penalty'],
  [{ guardrails: { g: { 'no-lower': 'max(height)', share: 0.5 } } }, 'does not go with no-lower'],
  [{ objective: { minimize: 'max(height)', over: 'best' } }, 'mean or worst'],
  [{ objective: { minimize: 'max(height)', tolerance: '-1%' } }, 'a percentage such as 1%'],
])('%j is refused', (scenario, message) => {
  expect(parseConfig(config({ log, ...scenario }))).toMatchObject({
    problems: [{ message: expect.stringContaining(message) }],
  });
});

test.each([
  { cases, run: 'sim {case}', log: 'one.csv' },
  { cases, seeds: 5, log: '{alliance}/{volts}-{seed}.csv' },
  { cases: { only: [1] }, log: 'one.csv' },
  { log, seeds: 2500, reproduce: 'sampled' },
])('%j is valid', (scenario) => expect(parseConfig(config(scenario)).kind).toBe('valid'));

describe('tolerances', () => {
  const rules = (tolerance?: unknown) => ({
    log,
    objective: { minimize: 'max(height)', tolerance },
    guardrails: { g: { 'no-lower': 'min(height)', tolerance }, h: { updated: 'height' } },
  });

  test("may be a percentage of the size of the base's value", () => {
    const { objective, guardrails } = scenarioOf(rules('2.5 %'));
    expect([toleranceAt(objective!.tolerance, -200), toleranceAt({ amount: 3, percent: false }, 200)]).toEqual([5, 3]);
    expect(guardrails.map(pairedTestOf)).toEqual([
      { direction: 'maximize', tolerance: { amount: 2.5, percent: true } },
      null,
    ]);
  });

  test('are missed only with seeds, and the first is a rule change', () => {
    const [lacking, given] = [configOf({ ...rules(), seeds: 5 }), configOf({ ...rules(0), seeds: 5 })];
    expect(missingTolerances(lacking.scenarios[0]!).map(({ message }) => message)).toEqual([
      expect.stringMatching(/objective: .*simgate calibrate/),
      expect.stringContaining('guardrails.g: '),
    ]);
    expect([given.scenarios[0]!, scenarioOf(rules())].flatMap(missingTolerances)).toEqual([]);
    expect(compareRules(lacking, given, 'f').changes).toHaveLength(2);
  });
});

test('a JUnit fact takes patterns, with or without a command', () => {
  const facts = { a: { junit: 'a\\*.xml' }, b: { run: 'test', junit: ['x', 'y'] } };
  expect(configOf({}, { facts }).facts).toMatchObject([
    { kind: 'junit', command: null, junit: ['a/*.xml'] },
    { kind: 'junit', command: 'test', junit: ['x', 'y'] },
  ]);
  const edited = configOf({}, { facts: { ...facts, b: { run: 'test' } } });
  expect(compareRules(configOf({}, { facts }), edited, 'f').changes).toMatchObject([
    { old: '{ run: test, junit: [ x, y ] }' },
  ]);
});
