// How scenarios and facts add up to one verdict.
import { describe, expect, test } from '@jest/globals';
import { decideAll, scenarioOptions } from '../../src/gate/gate.js';

const scenario = (name: string, gained: boolean | null, ...findings: object[]): any => ({
  rules: { name, base: {}, strict: {} },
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
  const wants = (options: object, isRebaselined = false) =>
    !!scenarioOptions({ name: 'a', isRebaselined } as any, { requireImprovement: true, ...options }, null)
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
