import { expect, test } from '@jest/globals';
import { parseFactFlags, parseFactLines, suppliedFact } from '../../src/facts/supplied.js';
import { config } from '../support/robot.js';
import { REBASELINE, check, type Situation } from './check.js';

test.each([
  ['holds', ['true', 'Success', 'PASS', ' passed ']],
  ['failed', ['false', 'failure', 'Fail', 'failed']],
  ['unknown', ['skipped', 'Cancelled', '']],
])('the words for %s', (status, words) => {
  expect(words.map((word) => suppliedFact('tests', word).status)).toEqual(words.map(() => status));
});

test('another word, or no name, is a wrong call', () => {
  expect(() => parseFactFlags(['tests=yes'])).toThrow(/"tests" has the value "yes".*success/);
  expect(() => parseFactFlags(['tests'])).toThrow(/needs a name and a value/);
  expect(() => parseFactLines('tests=success')).toThrow(/tests: success/);
});

test('lines as people type them', () => {
  expect(parseFactLines('# from the job\r\n\r\n unit: fast : "Success"\r\nlint:\r\n')).toEqual([
    { name: 'unit: fast', word: 'Success', status: 'holds' },
    { name: 'lint', word: '', status: 'unknown' },
  ]);
});

test('a name given twice keeps its worse value, in either order', () => {
  const statuses = (...flags: string[]) => parseFactFlags(flags).map(({ status }) => status);
  expect([statuses('a=fail', 'a=pass'), statuses('a=pass', 'a=fail'), statuses('a=pass', 'a=')]).toEqual([
    ['failed'],
    ['failed'],
    ['unknown'],
  ]);
});

const declaring = (rule) => config({}, { facts: { it: rule } });
const supplied = (...flags: string[]) => ({ supplied: parseFactFlags(flags) });
const [passed, failed] = [
  { kind: 'passed' },
  { kind: 'failed', step: 'run', command: 'lint', ending: 'exited with code 1', output: 'Tab' },
];
const ran = (head, base, command = 'lint'): Situation => ({
  rules: declaring({ run: 'lint' }),
  evidence: { commands: [{ command, head, base }] },
});
const lookedUp = (status, failsOnBase = false, check = 'build'): Situation => ({
  rules: declaring({ check: 'build' }),
  options: {
    lookups: [{ rule: { name: 'it', kind: 'check', check, line: 9 }, status, reason: 'seen', failsOnBase }],
  },
});

const approvals = (count, status): Situation => ({
  rules: declaring({ approvals: 2 }),
  options: { lookups: [{ rule: { name: 'it', kind: 'approvals', approvals: count }, status, reason: 'seen' }] },
});

// The situation, its verdict, and whether a revert command is given.
test.each<[string, Situation, string, boolean]>([
  ['supplied and true', { rules: declaring('supplied'), evidence: supplied('it=true') }, 'keep', false],
  ['supplied and false', { rules: declaring('supplied'), evidence: supplied('it=false') }, 'revert', false],
  ['skipped', { evidence: supplied('it=skipped') }, 'blocked', false],
  ['not supplied', { rules: declaring('supplied'), evidence: supplied('other=true') }, 'blocked', false],
  [
    'not supplied to the loop',
    { rules: declaring('supplied'), options: { loop: { scenario: 'slide', best: null } } },
    'blocked',
    false,
  ],
  ['undeclared and false', { evidence: supplied('it=false') }, 'revert', false],
  ['false, and nothing watched', { evidence: supplied('it=false'), change: { watched: false } }, 'revert', false],
  ['false, after a rebaseline', { evidence: supplied('it=false'), options: REBASELINE }, 'revert', false],
  ['replaced by a newer value', { evidence: supplied('it=skipped'), options: supplied('it=true') }, 'keep', false],
  ['false beside a newer one', { evidence: supplied('it=false'), options: supplied('other=true') }, 'revert', false],
  ['added by the change', { headConfig: declaring('supplied') }, 'blocked', false],
  [
    'added beside one that holds',
    {
      baseConfig: declaring('supplied'),
      headConfig: config({}, { facts: { it: 'supplied', more: 'supplied' } }),
      evidence: supplied('it=true'),
    },
    'blocked',
    false,
  ],
  ['empty', { evidence: supplied('it=') }, 'blocked', false],
  ['enough approvals', approvals(2, 'holds'), 'keep', false],
  ['too few approvals', approvals(2, 'unknown'), 'blocked', false],
  ['enough approvals for a lower number', approvals(1, 'holds'), 'blocked', false],
  ['a command that passes', ran(passed, null), 'keep', false],
  ['a command that fails', ran(failed, passed), 'revert', true],
  ['a command that fails on the base too', ran(failed, failed), 'blocked', false],
  ['a command that could not be tried on the base', ran(failed, null), 'blocked', false],
  ['another command', ran(passed, null, 'true'), 'blocked', false],
  [
    'a failing command that --fact calls true',
    { ...ran(failed, passed), options: supplied('it=true') },
    'revert',
    true,
  ],
  ['a check that passes', lookedUp('holds'), 'keep', false],
  ['a check that fails', lookedUp('failed'), 'revert', true],
  ['a check that fails on the base too', lookedUp('failed', true), 'blocked', false],
  ['a check that is still running', lookedUp('unknown'), 'blocked', false],
  ['another check', lookedUp('holds', false, 'easy'), 'blocked', false],
  ['approvals that nobody looked up', { rules: declaring({ approvals: 1 }) }, 'blocked', false],
  ['approvals given with --fact', { rules: declaring({ approvals: 1 }), evidence: supplied('it=true') }, 'keep', false],
  [
    'approvals in the loop',
    { rules: declaring({ approvals: 1 }), options: { loop: { scenario: 'slide', best: null } } },
    'keep',
    false,
  ],
])('%s', (_name, situation, verdict, hasCommand) => {
  const { result, expectSameElsewhere } = check(situation);
  expectSameElsewhere();
  expect([result.verdict, result.revertCommand !== null]).toEqual([verdict, hasCommand]);
  expect(result.facts.some(({ status }) => status !== 'holds')).toBe(verdict !== 'keep');
  expect(result.clauses.find(({ kind }) => kind === 'facts').verdict).toBe(verdict);
});

test('a false supplied fact says that the base was not tested, and a slip in its name is pointed out', () => {
  expect(check({ evidence: supplied('it=false') }).clause.reason).toContain('The base was not tested');
  expect(check({ rules: declaring('supplied'), evidence: supplied('It=true') }).clause.next).toContain('named It');
});

test.each([
  ['run', 'run', 'failed'],
  ['setup', 'setup', 'failed'],
  ['run', 'setup', 'unknown'],
])('a fact whose %s fails on the change, and its %s on the base, is %s there', (onHead, onBase, status) => {
  const { finding } = check(ran({ ...failed, step: onHead }, { ...failed, step: onBase }));
  expect(finding).toMatchObject({ code: 'fact-failed', verdict: 'blocked', fact: { onBase: status } });
});
