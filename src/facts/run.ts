import type { FactRule } from '../config/types.js';
import type { FactReading, FactSources } from './kinds.js';

/** A fact that is true if its command passes. */
export function readCommand({ name, command }: FactRule & { kind: 'run' }, { commands }: FactSources): FactReading {
  const fact = { name, source: 'run' } as const;
  const ran = commands.find((it) => it.command === command);
  if (!ran) return { ...fact, status: 'unknown', reason: 'its command was not run', advice: 'Replay again.' };
  const { head, base } = ran;
  if (head.kind === 'passed') return { ...fact, status: 'holds', reason: `"${command}" passed` };
  const failed = {
    ...fact,
    status: 'failed',
    reason: `"${head.command}" ${head.ending}`,
    output: head.output,
  } as const;
  if (base?.kind === 'passed') return { ...failed, onBase: 'holds' };
  // A base whose setup fails never got as far as the command.
  return { ...failed, onBase: base && (base.step === 'run' || head.step === 'setup') ? 'failed' : 'unknown' };
}
