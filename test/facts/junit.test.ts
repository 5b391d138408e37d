import { expect, test } from '@jest/globals';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { mergeShards } from '../../src/gate/shards.js';
import { annotationsOf } from '../../src/report/annotations.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { judge } from '../../src/result/judge.js';
import { toJson } from '../../src/shared/json.js';
import { check } from '../gate/check.js';
import { config } from '../support/robot.js';

const named = (name: string) => ({ name, message: `${name} went too far`, file: 'test/ArmTest.java', line: 7 });
const results = (passed: number | string[], failing: string[] = [], skipping: string[] = []) => ({
  kind: 'passed',
  tests: {
    kind: 'read',
    // A number is all that evidence of version 2 has of the tests that passed.
    ...(typeof passed === 'number' ? { passed } : { passed: passed.length, passing: passed.map(named) }),
    failed: failing.length,
    skipped: skipping.length,
    failing: failing.map(named),
    skipping: skipping.map(named),
  },
});
const MANY = Array.from({ length: 60 }, (_, index) => `old${index}`);
const NONE = { kind: 'passed', tests: { kind: 'unreadable', reason: 'no file matches *.xml' } };
const CRASH = { kind: 'failed', step: 'run', command: 'test', ending: 'exited with code 1', output: '' };

function evidenceOf(head: object, base: object | null = null, command = 'test', junit = ['*.xml']) {
  const rules = config({}, { facts: { tests: { junit: '*.xml', ...(command && { run: command }) } } });
  const { evidence } = check({ rules, evidence: { commands: [{ command, junit, head, base }] } } as never);
  // As the App gets it.
  return parseEvidence(toJson(evidence), 'evidence');
}

test.each<[string, Parameters<typeof evidenceOf>, string]>([
  ['a test passed', [results(1)], 'keep'],
  ['a test failed, though the command passed', [results(1, ['a']), results(2)], 'revert'],
  ['a test failed, and the base has none', [results(1, ['a']), NONE], 'revert'],
  ['a test fails on the base too', [results(1, ['a']), results(1, ['a'])], 'blocked'],
  ['the base fails another test', [results(1, ['a', 'b']), results(2, ['a'])], 'revert'],
  ['the base fails another, which the change mends', [results(1, ['b']), results(1, ['a'])], 'revert'],
  ['the base fails more tests', [results(1, ['a']), results(0, ['b', 'a'])], 'blocked'],
  ['the base fails one of two tests with one name', [results(1, ['a', 'a']), results(2, ['a'])], 'revert'],
  ['the base fails 60 others', [results(1, [...MANY, 'a']), results(2, MANY)], 'revert'],
  ['the base timed out', [results(1, ['a']), { ...results(1), ...CRASH, timedOut: true }], 'blocked'],
  ['the base does not compile', [results(1, ['a']), { ...NONE, ...CRASH }], 'blocked'],
  ['the change does not compile, and the base fails a test', [{ ...NONE, ...CRASH }, results(1, ['a'])], 'revert'],
  [
    "the base's list of failures is cut short",
    [results(1, ['b']), { kind: 'passed', tests: { ...results(1, ['a']).tests, failed: 2 } }],
    'blocked',
  ],
  ["the base's setup failed", [results(1, ['a']), { ...CRASH, step: 'setup' }], 'blocked'],
  ['there is no base', [results(1, ['a'])], 'blocked'],
  ['the command failed, though its tests passed', [{ ...results(1), ...CRASH }, results(1)], 'revert'],
  ['the command failed without results', [{ ...NONE, ...CRASH }, results(1)], 'revert'],
  ["an earlier step's test failed", [results(1, ['a']), null, ''], 'revert'],
  ['there is no test', [results(0)], 'blocked'],
  ['every test was skipped', [results(0, [], ['a']), results(1)], 'blocked'],
  ['the results were not looked for', [{ kind: 'passed' }], 'blocked'],
  ['there are no results', [NONE], 'blocked'],
  ['other files were read', [results(1), null, 'test', ['other.xml']], 'blocked'],
])('%s', (_what, given, verdict) => expect(judge(evidenceOf(...given)).verdict).toBe(verdict));

test('a failing test is named with its message, and marked in its file', () => {
  const result = judge(evidenceOf(results(3, ['stops']), results(4)));
  expect(result.facts[0]).toMatchObject({ reason: 'stops failed (3 tests passed, 1 failed)', tests: { failed: 1 } });
  expect(renderMarkdown(result, { target: 'check' })).toContain('stops: stops went too far');
  expect(annotationsOf(result)).toContainEqual(
    expect.objectContaining({ path: 'test/ArmTest.java', line: 7, level: 'failure', message: 'stops went too far' }),
  );
});

test('a test that the change newly skips passes, but is told of even for an unchanged robot', () => {
  const result = judge(evidenceOf(results(1, [], ['old', 'parks']), results(2, [], ['old'])));
  expect([result.verdict, result.facts[0]?.tests?.newlySkipped]).toEqual(['keep', [named('parks')]]);
  expect(renderMarkdown(result, { target: 'check' }).split('<details>')[0]).toMatch(
    /1 test is newly skipped[^]*Newly skipped.*parks/,
  );
  expect(annotationsOf(result)).toMatchObject([{ level: 'warning', title: 'Newly skipped: parks' }]);
});

test('the test that only the change fails is named first', () => {
  const [clause] = judge(evidenceOf(results(1, [...MANY, 'lifts']), results(2, MANY))).clauses;
  expect(clause.reason).toMatch(/is false: lifts, old0, old1 and 58 more failed.* Only the change fails lifts\.$/);
});

test('a deleted test passes, but is named', () => {
  const result = judge(evidenceOf(results(['lifts']), results(['lifts', 'stops'])));
  expect([result.verdict, result.facts[0]?.tests?.deleted]).toEqual(['keep', [named('stops')]]);
  expect(renderMarkdown(result, { target: 'check' }).split('<details>')[0]).toMatch(
    /1 test is deleted[^]*Deleted tests.*stops/,
  );
});

const BROKEN_CLASS = { failed: 1, failing: [{ ...named('A.initializationError'), isSuite: true }] };

test.each<[string, object, object | null, string[] | undefined]>([
  ['a failing test', results(['a']), results(['a'], ['b']), ['b']],
  ['a renamed test', results(['b']), results(['a']), ['a']],
  ['one of two with one name', results(['a']), results(['a', 'a']), ['a']],
  ['a row of a table', results(['a[1]', 'a[3]']), results(['a[1]', 'a[2]', 'a[3]']), ['a[2]']],
  ['no test whose parameter is tuned', results(['A.[1] 0.4', 'b[0.4]']), results(['A.[1] 0.5', 'b[0.5]']), []],
  ['no test that is only skipped or moved', results(['c', 'a'], [], ['b']), results(['a', 'b', 'c']), []],
  [
    'no class that did not load',
    results(['a']),
    { kind: 'passed', tests: { ...results([]).tests, ...BROKEN_CLASS } },
    [],
  ],
  ['nothing after a run that ended early', results(['a'], ['b']), results(['a', 'b', 'c']), undefined],
  ['nothing after a command that failed', { ...results(['a']), ...CRASH }, results(['a', 'b']), undefined],
  [
    'nothing if the list is cut short',
    { kind: 'passed', tests: { ...results(['a']).tests, passed: 2 } },
    results(['a', 'b']),
    undefined,
  ],
  ['nothing if the tests were only counted', results(['a']), results(2), undefined],
  ['nothing without a base', results(['a']), null, undefined],
])('deleted: %s', (_what, head, base, names) => {
  expect(judge(evidenceOf(head, base)).facts[0]?.tests?.deleted?.map(({ name }) => name)).toEqual(names);
});

test('of the results that shards have for one fact, the worst counts', () => {
  const withIgnoredFiles = evidenceOf(results(1));
  withIgnoredFiles.commands[0].dependsOn = ['local.json'];
  const mildestFirst = Object.entries({
    keep: [evidenceOf(results(1))],
    blocked: [evidenceOf(results(0)), evidenceOf(NONE), evidenceOf(CRASH, CRASH), withIgnoredFiles],
    revert: [evidenceOf(results(1, ['a']), results(2)), evidenceOf(results(1, ['a', 'b']), results(2, ['a']))],
  }).flatMap(([verdict, shards]) => shards.map((shard) => ({ verdict, shard })));
  for (const [index, { verdict, shard }] of mildestFirst.entries()) {
    for (const { shard: milder } of mildestFirst.slice(0, index)) {
      const merged = [
        mergeShards(shard, { ...milder, scenarios: [] }),
        mergeShards(milder, { ...shard, scenarios: [] }),
      ];
      expect(merged.map((it) => judge(it))).toMatchObject([0, 1].map(() => ({ verdict, facts: [{ name: 'tests' }] })));
    }
  }
});
