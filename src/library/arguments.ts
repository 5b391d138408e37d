import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { parseConfig } from '../config/parse.js';
import type { Signals, Zones } from '../config/specs.js';
import type { Scenario } from '../config/types.js';
import type { NamedClock } from '../log/clock.js';
import { parseExpression } from '../metric/parse.js';
import type { Expression } from '../metric/types.js';
import { UserError } from '../shared/errors.js';

/** What an expression may name besides its signals. The reference's `log` is the path of a file. */
export interface Names {
  zones?: Zones;
  reference?: { log: string; align?: string; clock?: NamedClock };
}

/** @internal Rules that are given in code have no file to point into. */
export const IN_CODE = { path: 'the rules', config: null, rebaseline: null, inCode: true } as const;

/** Rules given in code go through the reader of simgate.yml, so that both accept and refuse the same things. */
export function scenarioOf({ reference, ...own }: Names & Record<string, unknown>): Scenario {
  // A config's reference lies in its repository. This one may lie anywhere, so it is named by its URL.
  const keys = {
    ...own,
    reference:
      typeof reference?.log === 'string' ? { ...reference, log: pathToFileURL(reference.log).href } : reference,
  };
  // Nothing is run. As a noisy scenario it may score a loop time, and the Scorer says how it must reproduce.
  const unused = { run: 'none', log: '{case}', reproduce: { runs: 2, within: 1 } };
  const parsed = parseConfig(stringify({ version: 1, scenarios: { library: { ...unused, ...keys } } }));
  if (parsed.kind === 'valid') return parsed.config.scenarios[0]!;
  const messages = parsed.problems.map(({ message }) => message.replaceAll('scenarios.library.', ''));
  throw new UserError(messages.join('\n'));
}

export function expressionOf(source: string, signals: Signals, names?: Names): Expression {
  if (names) {
    const scenario = scenarioOf({ signals, ...names });
    return parseExpression(source, scenario.signals, scenario);
  }
  const entries = Object.entries(signals);
  const keys = entries.flatMap(([name, key]) => (typeof key === 'string' ? { name, key } : []));
  const derived = entries.flatMap(([name, signal]) => (typeof signal === 'string' ? [] : { name, is: signal.is }));
  return parseExpression(source, keys, { derived });
}

export function isNames(value: Names | undefined): boolean {
  return value === undefined || isPlain(value, ['zones', 'reference']);
}

export function keyExpression(key: string): string {
  if (typeof key !== 'string') throw new UserError(`A log key is a string, not ${String(key)}.`);
  return `key("${key.replace(/["\\]/g, '\\$&')}")`;
}

/**
 * A JavaScript caller has no compiler. A fact or an option in the wrong place must be refused, or it would gate
 * nothing. `call` shows the right way.
 */
export function requireCall(isRight: boolean, call: string): asserts isRight {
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
