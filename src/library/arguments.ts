import { stringify } from 'yaml';
import { parseConfig } from '../config/parse.js';
import type { Scenario } from '../config/types.js';
import { parseExpression } from '../metric/parse.js';
import type { Expression } from '../metric/types.js';
import { UserError } from '../shared/errors.js';

/** Short names for log keys, for use in expressions. */
export type Signals = Record<string, string>;

/** A guardrail as simgate.yml has it. */
export type GuardrailSpec =
  | { bound: string; min?: number; max?: number; penalty?: number }
  | { always: string }
  | { updated: string }
  | { 'no-higher': string; tolerance?: number }
  | { 'no-lower': string; tolerance?: number };

/** @internal Rules that are given in code have no file to point into. */
export const IN_CODE = { path: 'the rules', config: null, rebaseline: null };

/** Rules given in code go through the reader of simgate.yml, so that both accept and refuse the same things. */
export function scenarioOf(keys: Record<string, unknown>): Scenario {
  // Nothing is run. As a noisy scenario it may score a loop time, and the Scorer says how it must reproduce.
  const unused = { run: 'none', log: 'none', reproduce: { runs: 2, within: 1 } };
  const parsed = parseConfig(stringify({ version: 1, scenarios: { library: { ...unused, ...keys } } }));
  if (parsed.kind === 'valid') return parsed.config.scenarios[0]!;
  const messages = parsed.problems.map(({ message }) => message.replaceAll('scenarios.library.', ''));
  throw new UserError(messages.join('\n'));
}

export function expressionOf(source: string, signals: Signals): Expression {
  return parseExpression(
    source,
    Object.entries(signals).map(([name, key]) => ({ name, key })),
  );
}

export function keyExpression(key: string): string {
  if (typeof key !== 'string') throw new UserError(`A log key is a string, not ${String(key)}.`);
  return `key("${key.replace(/["\\]/g, '\\$&')}")`;
}

/**
 * A JavaScript caller has no compiler. A fact or an option in the wrong place must be refused, or it would gate
 * nothing. `call` shows the right way.
 */
export function requireCall(isRight: boolean, call: string): void {
  if (!isRight) throw new UserError(`The arguments do not fit. Call it as ${call}.`);
}

/** Whether `value` is an object literal; if `keys` are given, one with no others. */
export function isPlain(value: unknown, keys?: readonly string[]): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // Not compared with Object.prototype, since a test runner's sandbox has its own.
  const isLiteral = prototype === null || Object.getPrototypeOf(prototype) === null;
  return isLiteral && Object.keys(value).every((key) => keys?.includes(key) ?? true);
}

/** Unlike Array.isArray, it leaves the type of a readonly list alone. */
export function isList(value: unknown): boolean {
  return Array.isArray(value);
}
