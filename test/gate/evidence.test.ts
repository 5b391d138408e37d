import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { judge } from '../../src/result/judge.js';
import { mergeShards } from '../../src/gate/shards.js';
import { UserError } from '../../src/shared/errors.js';
import { toJson } from '../../src/shared/json.js';
import { STORED_EVIDENCE } from '../support/app.js';

const stored = (more = {}): any => ({ ...parseEvidence(STORED_EVIDENCE, 'It'), ...more });
const parse = (value: unknown) => parseEvidence(toJson(value), 'It');

test('evidence of version 1 still opens, whole, and gives its verdict', () => {
  const evidence = parseEvidence(STORED_EVIDENCE, 'It');
  const { scenarios, version, ...rest } = JSON.parse(STORED_EVIDENCE);
  const [{ trials, ...scenario }] = scenarios;
  const [{ recipe, runs, pairs }] = trials;
  const cases = [{ id: '', pairs, runs: runs.map(({ number, ...run }) => ({ ...run, repeat: number })) }];
  expect(evidence).toEqual({
    ...rest,
    version: version + 1,
    scenarios: [{ ...scenario, runSets: [{ recipe, cases, trustsCache: true }] }],
  });
  expect(judge(evidence)).toMatchObject({
    verdict: 'keep',
    scenarios: [{ base: { metric: 1 }, head: { metric: 0.8 } }],
  });
});

test('non-finite numbers come back as numbers, and text that spells one stays text', () => {
  const evidence = stored();
  evidence.scenarios[0].traces.head = [
    { name: 'NaN', key: 'Infinity', times: [1, 2, 3], values: [NaN, Infinity, -Infinity] },
  ];
  expect(parse(evidence)).toEqual(evidence);
});

test('what is wrong is named', () => {
  const pairedWithItself = stored();
  pairedWithItself.scenarios[0].runSets[0].cases[0].pairs[1].b = 0;
  expect(() => parse(pairedWithItself)).toThrow('scenarios.0.runSets.0.cases.0: expected each pair');
  expect(() => parse(stored({ baseSha: 'main' }))).toThrow("baseSha: expected a commit's full hash");
  expect(() => parse(stored({ replays: Array(500_000).fill({}) }))).toThrow('replays.0.side');
  expect(() => parse({ version: 3 })).toThrow('Update the simgate that judges');
  expect(() => parseEvidence('{', 'It')).toThrow('It is not JSON');
});

const sha = 'a'.repeat(40);
const caseIn = (evidence: any) => evidence.scenarios[0].runSets[0].cases[0];
const measurementIn = (evidence: any) => caseIn(evidence).runs[0].outcome.measurement;

test.each<[string, (evidence: any) => unknown]>([
  ['headSha: expected a commit', (it) => (it.headSha = `x${sha}`)],
  ['testedSha: expected a commit', (it) => (it.testedSha = `${sha}x`)],
  ['baseSha: expected a commit', (it) => (it.baseSha = 'a')],
  ['baseSha: expected a commit', (it) => (it.baseSha = 'x'.repeat(64))],
  ['expected each pair to name two of the runs', (it) => (caseIn(it).pairs[0].b = caseIn(it).runs.length)],
  ['expected a value for each time', (it) => it.scenarios[0].traces.head[0].values.pop()],
  ['expected each case once', (it) => it.scenarios[0].runSets[0].cases.push(caseIn(it))],
  ['undecoded.0.key', (it) => measurementIn(it).undecoded.push({})],
  ['culprit.commits', (it) => (it.culprit = {})],
])('evidence that would be kept is refused for one flaw: %s', (message, spoil) => {
  const evidence = stored();
  spoil(evidence);
  expect(() => parse(evidence)).toThrow(message);
});

test('a SHA-256 repository gives valid evidence', () => {
  expect(parse(stored({ headSha: 'a'.repeat(64) })).headSha).toHaveLength(64);
});

test('evidence with any one value replaced is refused or judged, and never crashes the gate', () => {
  const places = (value: any): [any, string][] =>
    Object.entries(value ?? {}).flatMap(([key, item]) => [
      [value, key] as [any, string],
      ...(typeof item === 'object' && key !== 'traces' ? places(item) : []),
    ]);
  const odd = fc.constantFrom(null, undefined, -1, 0, 9, 'NaN', '', 'base', [], {}, true);
  const property = fc.property(fc.nat(), odd, (index, value) => {
    const evidence = stored();
    const all = places(evidence);
    const [holder, key] = all[index % all.length]!;
    holder[key] = value;
    try {
      expect(['keep', 'revert', 'blocked']).toContain(judge(parse(evidence)).verdict);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  });
  fc.assert(property, { seed: 6, numRuns: 400 });
});

test('shards merge with the worst of each fact, in any order', () => {
  const failure = { kind: 'failed', step: 'run', command: 'lint', ending: 'exited with code 1', output: '' };
  const passing = stored({ commands: [{ command: 'lint', head: { kind: 'passed' }, base: null }] });
  const failing = stored({
    scenarios: [{ ...passing.scenarios[0], name: '__proto__' }],
    supplied: [{ name: 'tests', word: 'skipped', status: 'unknown' }],
    commands: [{ command: 'lint', head: failure, base: { kind: 'passed' } }],
    requireImprovement: true,
  });
  for (const merged of [mergeShards(passing, failing), mergeShards(failing, passing)]) {
    expect(merged).toMatchObject({ supplied: failing.supplied, commands: failing.commands, requireImprovement: true });
    expect(merged.scenarios.map(({ name }) => name).sort()).toEqual(['__proto__', 'slide']);
  }
});

test('shards of different commits, or of one scenario, do not merge', () => {
  expect(() => mergeShards(stored(), stored({ scenarios: [], testedSha: 'f'.repeat(40) }))).toThrow(
    'different commits',
  );
  expect(() => mergeShards(stored(), stored())).toThrow('Several jobs measured the scenario "slide"');
});

test('one shard of three that measured another commit stops the merge', () => {
  const shards = [stored({ scenarios: [] }), stored({ scenarios: [], headSha: 'f'.repeat(40) })];
  expect(() => mergeShards(stored(), ...shards)).toThrow('different commits');
});

test.each([
  [{ harness: [{ path: 'plant.js', status: 'edited', scenario: 'slide', namedBy: 'base' }] }, {}],
  [{ unmatched: [{ pattern: 'typo/**', scenario: null, namedBy: 'base' }] }, {}],
  [{ watched: true }, { dirty: true, baseProblem: 'a submodule is gone' }],
])('what only one shard saw is kept: %j %j', (change, more) => {
  const quiet = stored({ change: { ...stored().change, watched: false } });
  const other = stored({ scenarios: [], change: { ...quiet.change, ...change }, ...more });
  for (const merged of [mergeShards(quiet, other), mergeShards(other, quiet)]) {
    expect(merged).toMatchObject({ change, ...more });
  }
});
