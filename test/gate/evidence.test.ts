import { expect, test } from '@jest/globals';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { judge } from '../../src/result/judge.js';
import { mergeShards } from '../../src/gate/shards.js';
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
  const plan = {
    points: [{ id: '', values: {} }],
    knownSeeds: 0,
    freshSeeds: [],
    end: 'one-batch',
    secondsPerSeed: null,
  };
  expect(evidence).toEqual({
    ...rest,
    version: version + 2,
    scenarios: [{ ...scenario, runSets: [{ name: recipe, plan, cases, trustsCache: true }] }],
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
  expect(() => parse({ version: 4 })).toThrow('Update the simgate that judges');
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
    expect(merged).toMatchObject({ supplied: failing.supplied, requireImprovement: true });
    expect(merged.commands).toEqual(expect.arrayContaining([...passing.commands, ...failing.commands]));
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

const failed = { kind: 'failed', step: 'setup', command: 'make', ending: 'timed out', timedOut: true, output: '' };
const read = (passed: number, failed = 0) => ({ kind: 'read', passed, failed, skipped: 0, failing: [], skipping: [] });

test('every optional part is read back', () => {
  const evidence = stored();
  const named = { name: 'lifts', message: 'too low', file: 'LiftTest.java', line: 7 };
  const compileError = { file: 'Lift.java', line: 3, message: "';' expected" };
  const unreadable = { kind: 'unreadable', reason: 'it is cut off' };
  evidence.commands = [
    { command: 'test', junit: ['*.xml'], head: { ...failed, compileError, tests: unreadable }, base: null },
    { command: '', head: { kind: 'passed', tests: { ...read(1, 1), failing: [named] } }, base: { kind: 'passed' } },
    { command: 'lint', head: { kind: 'passed', caveat: 'a pipe' }, base: null, dependsOn: ['local.json'] },
  ];
  evidence.supplied = ['holds', 'failed', 'unknown'].map((status) => ({ name: status, word: '', status }));
  evidence.replays = ['setup', 'run', 'fact', 'bisect'].map((step) => ({ ...evidence.replays[0], step, cases: 2 }));
  Object.assign(evidence.change, {
    files: ['added', 'edited', 'deleted'].map((status) => ({ path: status, status })),
    harness: [{ path: 'plant.js', status: 'added', scenario: 'slide', namedBy: 'head' }],
    unmatched: [{ pattern: 'x', scenario: null, namedBy: 'base' }],
    caseFiles: [{ pattern: 'm/*', base: [], head: ['m/a'] }],
  });
  const [scenario] = evidence.scenarios;
  scenario.shown = { case: '', repeat: 1, baseRepeat: 2, hasFault: true };
  scenario.traces.head[0].thinned = true;
  const runs = [failed, { kind: 'no-log', reason: 'none' }].map((outcome) => ({
    ...caseIn(evidence).runs[0],
    outcome,
  }));
  scenario.runSets[0].cases.push({ id: 'other', runs, pairs: [] });
  expect(parse(evidence)).toEqual(evidence);
});

test.each([
  ['[]', 'It is not valid evidence (the file: '],
  ['{"version": 4}', 'It is evidence of version 4, and this simgate reads up to 3.'],
])('%s is refused', (json, message) => expect(() => parseEvidence(json, 'It')).toThrow(message));

test('merged shards have all their cases and replays, and the plots of the one that found a fault', () => {
  const shardOf = (id: string, shown?: object, more = {}) => {
    const evidence = stored(more);
    caseIn(evidence).id = id;
    evidence.scenarios[0].shown = shown && { case: id, ...shown };
    return evidence;
  };
  const culprit = { commits: [], tried: 1, skipped: 0, note: null };
  const harness = ['a.js', 'b.js'].map((path) => ({ path, status: 'added', scenario: 'slide', namedBy: 'base' }));
  const change = { ...stored().change, harness };
  const shards = [
    shardOf('a'),
    shardOf('b', {}, { change }),
    shardOf('c', { hasFault: true }, { culprit, change }),
  ] as const;
  const merged = mergeShards(...shards);
  expect(merged).toMatchObject({ culprit, change, dirty: false, requireImprovement: false, baseProblem: null });
  expect(merged.scenarios).toMatchObject([
    { shown: { case: 'c' }, runSets: [{ cases: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] }] },
  ]);
  expect(merged.replays).toHaveLength(3 * stored().replays.length);
  expect(mergeShards(shards[0], shards[1]).scenarios[0].shown!.case).toBe('b');
});
