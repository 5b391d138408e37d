import type { FactRule } from '../config/types.js';
import type { CommandOutcome, FactCommand } from '../gate/evidence.js';
import { listed } from '../shared/words.js';
import type { FactReading, FactSources } from './kinds.js';

/** A fact that is true if its command passes. */
export function readCommand({ name, command }: FactRule & { kind: 'run' }, { commands }: FactSources): FactReading {
  const fact = { name, source: 'run' } as const;
  const ran = commands.find((it) => it.command === command);
  if (!ran) return { ...fact, status: 'unknown', reason: 'its command was not run', advice: 'Replay again.' };
  const { head } = ran;
  if (ran.dependsOn) return { ...fact, ...dependingOn(ran.dependsOn) };
  if (head.kind === 'passed') return { ...fact, ...holding(`"${command}" passed`, head) };
  const onBase = onBaseOf(ran, ({ kind }) => kind === 'failed');
  return { ...fact, status: 'failed', reason: `"${head.command}" ${head.ending}`, output: head.output, onBase };
}

export function holding(reason: string, outcome: CommandOutcome): { status: 'holds'; reason: string; caveat?: string } {
  const caveat = outcome.kind === 'passed' && outcome.caveat;
  return caveat ? { status: 'holds', reason: `${reason}, but ${caveat}`, caveat } : { status: 'holds', reason };
}

/** The files may be an earlier step's output that the fact is about, or may hide what it is meant to show. */
export function dependingOn(ignored: string[]): { status: 'unknown'; brief: string; reason: string; advice: string } {
  return {
    status: 'unknown',
    brief: `depends on the ignored ${listed(ignored)}`,
    reason: `it passes in only one of a clean checkout and your folder, which also holds the ignored ${listed(ignored)}`,
    advice: 'List the ignored files that it needs under "carry", and delete the rest.',
  };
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
