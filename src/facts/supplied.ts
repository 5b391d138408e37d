import type { FactRule } from '../config/facts.js';
import { UserError } from '../shared/errors.js';
import { nearest } from '../shared/words.js';
import type { FactReading, FactStatus, SuppliedFact } from './types.js';

const WORDS: Record<FactStatus, string[]> = {
  failed: ['false', 'failure', 'fail', 'failed'],
  unknown: ['skipped', 'cancelled', ''],
  holds: ['true', 'success', 'pass', 'passed'],
};
const WORST_FIRST: FactStatus[] = ['failed', 'unknown', 'holds'];

export function suppliedFact(name: string, word: string): SuppliedFact {
  const status = WORST_FIRST.find((candidate) => WORDS[candidate].includes(word.trim().toLowerCase()));
  if (status === undefined) {
    throw new UserError(
      `The fact "${name}" has the value "${word}", which is neither true nor false. ` +
        `Use ${WORDS.holds.join(', ')}; or ${WORDS.failed.join(', ')}; or skipped or cancelled if it is not known.`,
    );
  }
  return { name, word: word.trim(), status };
}

/** One fact for each name. A name given twice keeps its worse value, so that a pass cannot hide a failure. */
export function worstOfEach(facts: readonly SuppliedFact[]): SuppliedFact[] {
  const byName = new Map<string, SuppliedFact>();
  for (const fact of facts) {
    const earlier = byName.get(fact.name);
    if (!earlier || WORST_FIRST.indexOf(fact.status) < WORST_FIRST.indexOf(earlier.status)) byName.set(fact.name, fact);
  }
  return [...byName.values()];
}

/** The values of `--fact NAME=VALUE`. */
export function parseFactFlags(flags: readonly string[]): SuppliedFact[] {
  return worstOfEach(flags.map((flag) => split(flag, '=', '--fact tests=passed')));
}

/** The lines `name: value` of the Action's input. Empty lines and comments are passed over. */
export function parseFactLines(text: string): SuppliedFact[] {
  const lines = text.split('\n').map((line) => line.trim());
  return worstOfEach(lines.filter((line) => /^[^#]/.test(line)).map((line) => split(line, ':', 'tests: success')));
}

/** At the last separator: a name is any text, and a value never holds one. */
function split(text: string, separator: string, example: string): SuppliedFact {
  const at = text.lastIndexOf(separator);
  const unquoted = (part: string): string => part.trim().replace(/^(["'])(.*)\1$/, '$2');
  const name = unquoted(text.slice(0, Math.max(at, 0)));
  if (name === '') throw new UserError(`The fact "${text}" needs a name and a value, as in: ${example}`);
  return suppliedFact(name, unquoted(text.slice(at + 1)));
}

export function readSupplied({ name, word, status }: SuppliedFact): FactReading {
  const fact = { name, source: 'supplied', cause: { kind: 'supplied', word } } as const;
  return status === 'failed' ? { ...fact, status, onBase: 'not-asked' } : { ...fact, status };
}

/** A declared fact that nobody handed in. `undeclared` are the names that were, one of which may be a slip. */
export function readAbsent({ name, kind }: FactRule, undeclared: string[]): FactReading {
  const [nearName = null] = nearest(name, undeclared);
  return { name, source: kind, status: 'unknown', cause: { kind: 'not-supplied', nearName } };
}
