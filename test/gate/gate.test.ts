// How scenarios and facts add up to one verdict, and which cases a scenario has.
import { describe, expect, test } from '@jest/globals';
import { decideAll, scenarioOptions } from '../../src/gate/gate.js';
import { looksAt } from '../../src/gate/looks.js';
import { casesOfShard } from '../../src/gate/shards.js';
import { autoConfig, rulesOf } from './auto.js';

const scenario = (name: string, gained: boolean | null, ...findings: object[]): any => ({
  rules: { name, base: {} },
  gained,
  findings,
});
const codesOf = ({ findings }) => findings.map(({ code, verdict }) => `${code} ${verdict}`);

describe('a change that does not compile', () => {
  const failed = (verdict: string, compileError?: object) =>
    scenario('a', null, { code: 'command-failed', verdict, failure: { compileError } });
  const waiting = scenario('b', null, { code: 'runs-missing', verdict: 'blocked' });
  const facts: any[] = [
    { name: 'lint', source: 'run', status: 'unknown' },
    { name: 'tests', source: 'supplied', status: 'unknown' },
    { name: 'style', source: 'run', status: 'failed', onBase: 'failed' },
  ];

  test('is not asked for the runs and commands that were spared', () => {
    expect(decideAll([waiting, failed('revert', { line: 1 })], facts, {}).findings).toMatchObject([
      { code: 'command-failed', scenario: 'a' },
      { code: 'not-replayed', verdict: 'blocked', scenario: 'b' },
      { code: 'fact-unknown', fact: { name: 'tests' } },
      { code: 'fact-failed' },
    ]);
  });

  test.each([
    ['the base does not either', failed('blocked', { line: 1 })],
    ['it only crashes', failed('revert')],
  ])('still is if %s', (_name, first) => {
    expect(codesOf(decideAll([first, waiting], facts, {})).slice(1, 3)).toEqual([
      'runs-missing blocked',
      'fact-unknown blocked',
    ]);
  });
});

test.each<[string, any[], string[], string?]>([
  ['one gain is enough', [scenario('a', false), scenario('b', true)], []],
  ['ties are none', [scenario('a', false), scenario('b', false)], ['no-gain revert']],
  ['an unknown may be one', [scenario('a', false), scenario('b', null)], ['gain-not-shown blocked']],
  [
    'a revert says enough',
    [scenario('a', false), scenario('b', false, { code: 'compared', verdict: 'revert' })],
    ['compared revert'],
  ],
  ["the loop's must be in its own scenario", [scenario('a', false), scenario('b', true)], ['no-gain revert'], 'a'],
  ['and is enough there', [scenario('a', false), scenario('b', true)], [], 'b'],
])('where a gain is required, %s', (_name, scenarios, codes, improved = '') => {
  const loop = improved ? { scenario: improved, best: null } : undefined;
  expect(codesOf(decideAll(scenarios, [], { requireImprovement: true, loop }))).toEqual([...codes, 'facts-hold keep']);
});

test('more seeds are spent on a gain only in a scenario that must show one', () => {
  const wants = (options: object, accepted = false) =>
    !!scenarioOptions({ name: 'a', accepted } as any, { requireImprovement: true, ...options }, null)
      .requireImprovement;
  const loops = ['a', 'b'].map((name) => wants({ loop: { scenario: name } }));
  expect([wants({}), wants({ requireImprovement: false }), wants({}, true), ...loops]).toEqual([
    true,
    false,
    false,
    true,
    false,
  ]);
});

test('a scenario named like a member of every object has no fresh seeds', () => {
  const seedsOf = (name: string) => scenarioOptions({ name } as any, { seeds: { a: [7] } }, null).seeds;
  expect([seedsOf('a'), seedsOf('constructor')]).toEqual([[7], undefined]);
});

describe('the cases', () => {
  const looksOf = (rules: any, options = {}) =>
    looksAt(rules, rules.strict, options).map((look) => {
      const { head, base, seeds, risk } = look();
      return { head: head.map(({ id }) => id), base: base.map(({ id }) => id), seeds, risk };
    });
  const seeded = () => rulesOf(autoConfig({ seeds: 5, 'max-seeds': 10 }));
  const five = ['seed1', 'seed2', 'seed3', 'seed4', 'seed5'];

  test('double, and the looks share the risk', () => {
    expect(looksOf(seeded())).toMatchObject([
      { head: five, base: five, seeds: 5, risk: 0.005 },
      { head: { length: 10 }, seeds: 10 },
    ]);
  });

  test('are the seeds given, all at once if every case is wanted', () => {
    const seeds = [11, 12, 13, 14, 15, 16];
    expect(looksOf(seeded(), { seeds }).map((look) => look.head.at(-1))).toEqual(['seed15', 'seed16']);
    expect(looksOf(seeded(), { seeds, everyCase: true })).toMatchObject([{ seeds: 6, risk: 0.01 }]);
    expect(looksOf(seeded(), { everyCase: true })).toMatchObject([{ head: five }]);
  });

  test('are those of the files that its own pattern matches on each side', () => {
    const caseFiles = [
      { pattern: 'other/*', base: ['x'], head: ['x'] },
      { pattern: 'm/*', base: ['a', 'gone'], head: ['a', 'b'] },
    ];
    const config = autoConfig({ cases: { match: { files: 'm/*' } } });
    expect(looksOf(rulesOf(config, config, { caseFiles }))).toMatchObject([
      { head: ['a', 'b'], base: ['a'], seeds: null },
    ]);
    expect(looksOf(rulesOf(null, config, { caseFiles }))).toMatchObject([{ base: [] }]);
  });

  test("are dealt out to shards, the base's own too after a rebaseline", () => {
    const rules = rulesOf(
      autoConfig({ cases: { at: ['x', 'y'] } }),
      autoConfig({ cases: { at: ['a', 'b', 'c'] } }),
      {},
      true,
    );
    const shards = [1, 2].map((index) => looksOf(rules, { only: casesOfShard({ index, count: 2 }, [rules]) })[0]);
    expect(shards).toMatchObject([
      { head: ['a', 'c'], base: ['y'] },
      { head: ['b'], base: ['x'] },
    ]);
  });
});
