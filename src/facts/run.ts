import type { FactRule } from '../config/facts.js';
import type { CommandOutcome, FactCommand, FactReading, FactStatus } from './types.js';

export type CommandRule = Extract<FactRule, { kind: 'run' | 'junit' }>;

/** Whether simgate finds such a fact out itself, in a checkout. */
export function runsInReplay(kind: FactRule['kind']): boolean {
  return kind === 'run' || kind === 'junit';
}

export function isCommandOf(rule: CommandRule, ran: FactCommand): boolean {
  if (ran.command !== (rule.command ?? '')) return false;
  return JSON.stringify(ran.junit) === JSON.stringify(rule.kind === 'junit' ? rule.junit : undefined);
}

/** Whether the command or one of its tests failed. */
export function isFalse(outcome: CommandOutcome): boolean {
  return outcome.kind === 'failed' || (outcome.tests?.kind === 'read' && outcome.tests.failed > 0);
}

/** A fact that is true if its command passes. */
export function readCommand({ name, kind }: CommandRule, ran: FactCommand): FactReading {
  const { command, head, dependsOn } = ran;
  const fact = { name, source: kind };
  if (dependsOn) {
    const cause = { kind: 'ignored-files', files: dependsOn, failsWithout: isFalse(head) } as const;
    return { ...fact, status: 'unknown', cause };
  }
  if (head.kind === 'passed')
    return { ...fact, status: 'holds', cause: { kind: 'command-passed', command }, caveat: head.caveat };
  return { ...fact, status: 'failed', cause: { kind: 'command-failed', failure: head }, onBase: statusOnBase(ran) };
}

export function statusOnBase({ head, base }: FactCommand): FactStatus {
  // A base whose setup fails never got as far as the command.
  if (base === null || (failsInSetup(base) && !failsInSetup(head))) return 'unknown';
  return isFalse(base) ? 'failed' : 'holds';
}

function failsInSetup(outcome: CommandOutcome): boolean {
  return outcome.kind === 'failed' && outcome.step === 'setup';
}
