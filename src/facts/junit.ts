import { compareTests } from './compare-tests.js';
import { readCommand, statusOnBase, type CommandRule } from './run.js';
import type { FactCommand, FactOnBase, FactReading, TestLists, TestReport } from './types.js';

const MOST_FAILING_SHOWN = 50;

/** A fact that is true if its command passes, some test ran, and none failed. */
export function readJunit(rule: CommandRule, ran: FactCommand): FactReading {
  const results = ran.head.tests;
  if (results?.kind !== 'read') return readWithoutTests(rule, ran);
  const tests = reportOf(results, ran);
  const byCommand = { ...readCommand(rule, ran), tests };
  if (ran.dependsOn) return byCommand;
  const cause = { kind: 'tests', tests, skipping: results.skipping } as const;
  const fact = { name: rule.name, source: rule.kind, tests, cause };
  if (tests.failed > 0) return { ...fact, status: 'failed', onBase: failingTestsOnBase(ran, tests) };
  if (byCommand.status === 'failed') return byCommand;
  if (tests.passed === 0) return { ...fact, status: 'unknown' };
  return { ...fact, status: 'holds', caveat: byCommand.caveat };
}

function readWithoutTests(rule: CommandRule, ran: FactCommand): FactReading {
  const byCommand = readCommand(rule, ran);
  // A change that keeps the tests from running has a fault of its own, whichever tests the base fails.
  if (byCommand.status === 'failed' && failsByItsTests(ran)) return { ...byCommand, onBase: 'holds' };
  if (byCommand.status !== 'holds') return byCommand;
  const fact = { name: rule.name, source: rule.kind, status: 'unknown' } as const;
  const results = ran.head.tests;
  if (results?.kind !== 'unreadable') return { ...fact, cause: { kind: 'not-run' } };
  return { ...fact, cause: { kind: 'no-results', command: rule.command, reason: results.reason } };
}

function failsByItsTests({ base }: FactCommand): boolean {
  return base?.tests?.kind === 'read' && base.tests.failed > 0;
}

function failingTestsOnBase(ran: FactCommand, { newlyFailing }: TestReport): FactOnBase {
  if (ran.command === '') return 'not-asked';
  // A base that timed out may not have come to the tests that the change fails.
  const timedOut = ran.base?.kind === 'failed' && ran.base.timedOut;
  return newlyFailing?.length && !timedOut ? 'holds' : statusOnBase(ran);
}

function reportOf(head: TestLists, ran: FactCommand): TestReport {
  const { passed, failed, skipped } = head;
  const base = ran.base?.tests?.kind === 'read' ? ran.base.tests : null;
  const { newlyFailing, newlySkipped, deleted } = compareTests(base, head);
  const failing = [...new Set([...(newlyFailing ?? []), ...head.failing])];
  return {
    passed,
    failed,
    skipped,
    failing: failing.slice(0, MOST_FAILING_SHOWN),
    newlyFailing: newlyFailing?.slice(0, MOST_FAILING_SHOWN) ?? null,
    newlySkipped,
    deleted: failed > 0 || ran.head.kind === 'failed' ? null : deleted,
  };
}
