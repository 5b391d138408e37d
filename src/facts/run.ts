import type { FactRule } from '../config/types.js';
import type { CommandOutcome, FactCommand } from '../gate/evidence.js';
import { listed } from '../shared/words.js';
import type { FactReading, FactSources } from './kinds.js';

/** Whether simgate finds such a fact out itself, in a checkout. */
export function runsInReplay(kind: FactRule['kind']): boolean {
  return kind === 'run' || kind === 'junit';
}

/** A fact that is true if its command passes. */
export function readCommand({ name, command }: FactRule & { kind: 'run' }, { commands }: FactSources): FactReading {
  const fact = { name, source: 'run' } as const;
  const ran = commands.find((it) => it.command === command);
  if (!ran) return { ...fact, status: 'unknown', reason: 'its command was not run', advice: 'Replay again.' };
  const { head } = ran;
  if (ran.dependsOn) return { ...fact, ...dependingOn(ran.dependsOn, head.kind === 'failed') };
  if (head.kind === 'passed') return { ...fact, ...holding(`"${command}" passed`, head) };
  const onBase = onBaseOf(ran, ({ kind }) => kind === 'failed');
  return { ...fact, status: 'failed', reason: `"${head.command}" ${head.ending}`, output: head.output, onBase };
}

export function holding(reason: string, outcome: CommandOutcome): { status: 'holds'; reason: string; caveat?: string } {
  const caveat = outcome.kind === 'passed' && outcome.caveat;
  return caveat ? { status: 'holds', reason: `${reason}, but ${caveat}`, caveat } : { status: 'holds', reason };
}

/** The files may be an earlier step's output that the fact is about, or may hide what it is meant to show. */
export function dependingOn(
  ignored: string[],
  failsWithout: boolean,
): { status: 'unknown'; brief: string; reason: string; advice: string } {
  const [clean, own] = failsWithout ? ['fails', 'passes'] : ['passes', 'fails'];
  return {
    status: 'unknown',
    brief: `${clean} only without ignored files such as ${listed(ignored)}`,
    reason: `it ${clean} in a clean checkout, and ${own} in your folder, which holds ignored files such as ${listed(ignored)}`,
    advice:
      'Delete what earlier builds left, and list under "carry" only inputs that no build writes. Or it may be flaky.',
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
