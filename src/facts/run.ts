import type { FactRule } from '../config/types.js';
import type { CommandOutcome, FactCommand } from '../gate/evidence.js';
import type { FactReading, FactSources } from './kinds.js';

/** A fact that is true if its command passes. */
export function readCommand({ name, command }: FactRule & { kind: 'run' }, { commands }: FactSources): FactReading {
  const fact = { name, source: 'run' } as const;
  const ran = commands.find((it) => it.command === command);
  if (!ran) return { ...fact, status: 'unknown', reason: 'its command was not run', advice: 'Replay again.' };
  const { head } = ran;
  if (head.kind === 'passed') return { ...fact, status: 'holds', reason: `"${command}" passed${caveatOf(head)}` };
  const onBase = onBaseOf(ran, ({ kind }) => kind === 'failed');
  return { ...fact, status: 'failed', reason: `"${head.command}" ${head.ending}`, output: head.output, onBase };
}

export function caveatOf(outcome: CommandOutcome): string {
  return outcome.kind === 'passed' && outcome.caveat ? `, but ${outcome.caveat}` : '';
}

export function onBaseOf(
  { head, base }: FactCommand,
  isFalse: (outcome: CommandOutcome) => boolean,
): 'holds' | 'failed' | 'unknown' {
  const failsInSetup = (outcome: CommandOutcome): boolean => outcome.kind === 'failed' && outcome.step === 'setup';
  // A base whose setup fails never got as far as the command.
  if (base === null || (failsInSetup(base) && !failsInSetup(head))) return 'unknown';
  return isFalse(base) ? 'failed' : 'holds';
}
