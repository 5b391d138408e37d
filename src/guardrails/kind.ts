// What a kind of guardrail is, and the parts that several kinds share.
import { field, type Fields, type Schema, type YamlSection } from '../yaml/section.js';
import type { LogSource } from '../log/source.js';
import type { Run } from '../log/run.js';
import { HALF_A_TICK } from '../metric/operators.js';
import type { Stretch } from '../metric/stretches.js';
import type { Expression, ExpressionValue, Measured, OtherRuns, Reading } from '../metric/types.js';
import { difference, formatNumber, formatWithLimit } from '../shared/numbers.js';
import type { GuardrailOutcome, GuardrailStatus } from './outcome.js';

/**
 * `Rule` is what a guardrail of this kind holds besides its name. `Keys` are its keys in simgate.yml, its name first.
 * `Value` is what is kept of each log. It holds no limit, so that a tighter one can be judged without the log.
 */
export interface GuardrailKind<Rule, Keys extends Fields = Fields, Value = ExpressionValue> {
  keys: Keys;
  /** Of each list one key must be there, or the message is given. */
  needs?: [keys: string[], message: string][];
  /** Null if a problem was noted. */
  read(
    section: YamlSection<Keys>,
    expression: (key: string, check?: ExpressionCheck) => Expression | null,
  ): Rule | null;
  /** The rule as it would be written in the file. Two rules mean the same if this is the same. */
  written(rule: Rule, spell: (expression: Expression) => string): Record<string, unknown>;
  /** For each field that a change may tighten at once, whether it does. */
  tightens?: { [Field in keyof Rule]?: (old: Rule[Field], now: Rule[Field]) => boolean };
  expressions(rule: Rule): Expression[];
  /** Left out, the reading of its one expression is kept. Else the value's `kind` is the guardrail's. */
  measures?: {
    /** Names the reading in evidence: all that shapes it, and no limit. */
    id(rule: Rule, volatile: string[]): string;
    schema: Schema<Value>;
    measure(rule: Rule, logs: Logs): Measured<Value>;
  };
  /** With the base's own readings, which `check` gets, or with its log, which `measure` gets. */
  comparesWith?: 'base-readings' | 'base-log';
  /** Gets a value that is known and defined; of a family, that of one member. */
  check(rule: Rule, value: Value, base: BaseReadings): GuardrailOutcome;
}

export interface Logs {
  run: Run;
  others: OtherRuns;
  /** The run's file and the base's, for a rule that compares them whole. */
  files: { log?: LogSource; baseLog?: LogSource };
  volatile: string[];
}

/** The same reading in each of the base's runs, or why the rule holds without them, or why it is unknown. */
export type BaseReadings = { kind: 'readings'; readings: Reading[] } | { kind: 'none' | 'unknown'; reason: string };

/** Why a sound expression cannot stand under this key; null if it can. */
export type ExpressionCheck = (expression: Expression, key: string) => string | null;

export const TOLERANCE = field.tolerance("How far from the base's value it may go: a number or a percentage.");

export const oneNumber: ExpressionCheck = ({ source, shape, type }, key) => {
  if (shape === 'number') return null;
  const reducers = type === 'boolean' ? ['time_when', 'duration'] : [key === 'no-lower' ? 'min' : 'max', 'final'];
  const examples = reducers.map((reducer) => `${reducer}(${source})`).join(' or ');
  return `${source} has a value in each frame, and ${key} needs one number, such as ${examples}.`;
};

export function outcome(status: GuardrailStatus, reason: string, more?: Partial<GuardrailOutcome>): GuardrailOutcome {
  const penalty = status === 'violated' ? Infinity : 0;
  return { status, penalty, reason, brief: reason, worst: null, time: null, limit: null, margin: null, ...more };
}

export function unknown(reason: string): GuardrailOutcome {
  return outcome('unknown', `is unknown: ${reason}`, { brief: 'is unknown' });
}

export const aCondition: ExpressionCheck = ({ source, type }, key) =>
  type === 'number' ? `${source} is a number, and ${key} needs a condition. Compare it, or use bound.` : null;

/** Why a value is not one number. */
export function notOneNumber({ source }: Expression, { kind }: { kind: string }): string {
  return kind === 'text'
    ? `${source} is text, where a number is needed`
    : `${source} has a value in each frame, where one number is needed`;
}

/** When one of these conditions or signals is first NaN; null if none ever is. */
export function firstNaN(...signals: Stretch[][]): number | null {
  const times = signals.flatMap((stretches) => stretches.find(({ value }) => Number.isNaN(value))?.from ?? []);
  return times.length === 0 ? null : Math.min(...times);
}

export function foundNaN(time: number | null): GuardrailOutcome {
  return outcome('violated', `is NaN${atTime(time)}`, { brief: 'is NaN', worst: NaN, time });
}

/** " (amps is 90)", or nothing for a condition that reads no key. */
export function inBrackets(values = ''): string {
  return values && ` (${values})`;
}

/** ", margin 0.5", or nothing past the limit. */
export function withMargin(margin: number): string {
  return margin < 0 ? '' : `, margin ${formatNumber(margin)}`;
}

/** Seconds against their limit, with the words for both. A log's clock is only exact to a microsecond. */
export function againstSeconds(seconds: number, limit: number): { margin: number; shown: string; limited: string } {
  const margin = Math.abs(limit - seconds) < HALF_A_TICK ? 0 : limit - seconds;
  const [shown, shownLimit] = formatWithLimit(margin === 0 ? limit : seconds, limit);
  return { margin, shown: `${shown} s`, limited: `the limit is ${shownLimit} s` };
}

/** " at 0.6 s", or nothing for a number that comes from no one frame. */
export function atTime(time: number | null): string {
  return time === null ? '' : ` at ${formatNumber(time, 6)} s`;
}

export interface Extreme {
  value: number;
  time: number | null;
  /** Whether the signal went no further this way, as opposed to a number such as its final value. */
  isPeak: boolean;
}

/** Judges the lowest and the highest value of an expression, unless it is text or ever NaN. */
export function checkRange(
  expression: Expression,
  reading: ExpressionValue,
  judge: (low: Extreme, high: Extreme) => GuardrailOutcome,
): GuardrailOutcome {
  if (reading.kind === 'text') return unknown(notOneNumber(expression, reading));
  const isNumber = reading.kind === 'number';
  const [low, high] = (['min', 'max'] as const).map((end): Extreme => {
    if (!isNumber) return { ...(reading.nan ?? reading[end]), isPeak: true };
    const { tree } = expression;
    return { value: reading.value, time: reading.at?.time ?? null, isPeak: tree.kind === 'call' && tree.name === end };
  }) as [Extreme, Extreme];
  const found = Number.isNaN(low.value) ? foundNaN(low.time) : judge(low, high);
  // The frames that have a value can show a violation, but cannot rule one out.
  return !isNumber && reading.gap && found.status !== 'violated' ? unknown(reading.gap) : found;
}

/** A value against one limit. The margin is 0, not negative, where only rounding puts it past. */
export function against(
  { value, time, isPeak }: Extreme,
  side: 'min' | 'max',
  limit: number,
  note = '',
): GuardrailOutcome & { margin: number } {
  const margin = side === 'max' ? difference(limit, value) : difference(value, limit);
  const [shown, shownLimit] = formatWithLimit(value, limit);
  const peakVerb = side === 'max' ? 'reached' : 'fell to';
  const verb = isPeak ? peakVerb : 'is';
  const stated = `${verb} ${shown}`;
  const limited = `${side === 'max' || (isPeak && margin < 0) ? 'limit' : 'lower limit'} ${shownLimit}`;
  const reason = `${stated}${atTime(time)}, ${limited}${note}${withMargin(margin)}`;
  const details = { brief: `${stated}, ${limited}`, worst: value, time, limit };
  return { ...outcome(margin < 0 ? 'violated' : 'holds', reason, details), margin };
}
