import type { FactRule } from '../config/types.js';
import type { CommandOutcome, FactCommand } from '../gate/evidence.js';
import { counted, listed } from '../shared/words.js';
import type { FactReading, FactSources } from './kinds.js';
import { dependingOn, holding, onBaseOf } from './run.js';

export interface NamedTest {
  name: string;
  message: string;
  /** From the config's folder; null if its source was not found. */
  file: string | null;
  line: number | null;
}

/** What one side's JUnit files held. The lists are cut short; the counts are not. */
export type TestResults =
  | { kind: 'read'; passed: number; failed: number; skipped: number; failing: NamedTest[]; skipping: NamedTest[] }
  | { kind: 'unreadable'; reason: string };

export interface TestReport {
  passed: number;
  failed: number;
  skipped: number;
  failing: NamedTest[];
  /** Null where the base's tests were not run, so that it cannot be told. */
  newlySkipped: NamedTest[] | null;
}

type Rule = FactRule & { kind: 'junit' };

/** A fact that is true if its command passes, some test ran, and none failed. */
export function readJunit(rule: Rule, { commands }: FactSources): FactReading {
  const { name, command } = rule;
  const ran = commands.find((it) => isCommandOf(rule, it));
  const results = ran?.head.tests;
  const tests = results?.kind === 'read' ? reportOf(results, ran?.base?.tests) : undefined;
  const fact = { name, source: 'junit', ...(tests && { tests }) } as const;
  if (ran?.dependsOn) return { ...fact, ...dependingOn(ran.dependsOn, isFalse(ran.head)) };
  if (ran && isFalse(ran.head)) {
    const onBase = command === null ? 'not-asked' : onBaseOf(ran, isFalse);
    return { ...fact, status: 'failed', ...whyFalse(ran.head, tests), onBase };
  }
  if (!results) return { ...fact, status: 'unknown', reason: 'its tests were not run', advice: 'Replay again.' };
  if (results.kind === 'unreadable') {
    const advice = `${command === null ? 'Run the tests in an earlier step' : `Check that "${command}" runs the tests`}, and that junit names the XML files that they leave.`;
    return { ...fact, status: 'unknown', brief: 'has no results', reason: results.reason, advice };
  }
  const names = (list: NamedTest[]): string =>
    listed(
      list.map((test) => test.name),
      5,
    );
  const [label, skipped] = tests?.newlySkipped ? ['newly skipped', tests.newlySkipped] : ['skipped', results.skipping];
  const reason = countsOf(results) + (skipped.length > 0 ? `; ${label}: ${names(skipped)}` : '');
  if (results.passed > 0) return { ...fact, ...holding(reason, ran.head) };
  const advice = 'Enable a test, or correct the filter that leaves them all out.';
  return { ...fact, status: 'unknown', brief: 'ran no test', reason: `no test ran (${reason})`, advice };
}

/** Without `run`, the command is empty. */
export function isCommandOf(
  { command, junit }: { command: string | null; junit?: string[] },
  ran: FactCommand,
): boolean {
  return ran.command === (command ?? '') && JSON.stringify(ran.junit) === JSON.stringify(junit);
}

export function isFalse(outcome: CommandOutcome): boolean {
  return outcome.kind === 'failed' || (outcome.tests?.kind === 'read' && outcome.tests.failed > 0);
}

function whyFalse(head: CommandOutcome, tests: TestReport | undefined): { reason: string; output: string } {
  if (head.kind === 'failed' && !tests?.failed)
    return { reason: `"${head.command}" ${head.ending}`, output: head.output };
  const { failing, failed } = tests!;
  const lines = failing.map(({ name, message }) => (message ? `${name}: ${message}` : name));
  const more = failed > failing.length ? [`and ${failed - failing.length} more`] : [];
  const names = listed(
    failing.map(({ name }) => name),
    3,
    failed,
  );
  return { reason: `${names} failed (${countsOf(tests!)})`, output: [...lines, ...more].join('\n') };
}

function reportOf(head: TestResults & { kind: 'read' }, base: TestResults | undefined): TestReport {
  const { passed, failed, skipped, failing, skipping } = head;
  const before = base?.kind === 'read' ? new Set(base.skipping.map(({ name }) => name)) : null;
  const newlySkipped = before ? skipping.filter(({ name }) => !before.has(name)) : skipped === 0 ? [] : null;
  return { passed, failed, skipped, failing, newlySkipped };
}

function countsOf({ passed, failed, skipped }: Omit<TestReport, 'failing' | 'newlySkipped'>): string {
  return [`${counted(passed, 'test')} passed`, failed > 0 && `${failed} failed`, skipped > 0 && `${skipped} skipped`]
    .filter(Boolean)
    .join(', ');
}
