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
const results = (passed: number, failing: string[] = [], skipping: string[] = []) => ({
  kind: 'passed',
  tests: {
    kind: 'read',
    passed,
    failed: failing.length,
    skipped: skipping.length,
    failing: failing.map(named),
    skipping: skipping.map(named),
  },
});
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
  ["the base's setup failed", [results(1, ['a']), { ...CRASH, step: 'setup' }], 'blocked'],
  ['there is no base', [results(1, ['a'])], 'blocked'],
  ['the command failed, though its tests passed', [{ ...results(1), ...CRASH }, results(1)], 'revert'],
  ['the command failed without results', [{ ...NONE, ...CRASH }, results(1)], 'revert'],
  ["an earlier step's test failed", [results(1, ['a']), null, ''], 'revert'],
  ['there is no test', [results(0)], 'blocked'],
  ['every test was skipped', [results(0, [], ['a']), results(1)], 'blocked'],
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

test("a shard's failure is not hidden by another's pass", () => {
  const [good, bad] = [evidenceOf(results(1)), evidenceOf(results(1, ['a']), results(2))];
  const merged = (first: typeof good, second: typeof good) => judge(mergeShards(first, { ...second, scenarios: [] }));
  expect([merged(good, bad).verdict, merged(bad, good).verdict]).toEqual(['revert', 'revert']);
});
