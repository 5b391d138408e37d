// What a kind of guardrail is, and the parts that several kinds share.
import type { Fields, Section } from '../../config/section.js';
import type { Expression, Reading } from '../../metric/types.js';
import { difference, formatNumber, formatPair } from '../../shared/numbers.js';
import type { Baseline, GuardrailOutcome, GuardrailStatus, Measurement } from '../types.js';

const IS_TEXT = 'is text, where a number is needed';

/** `Rule` is what a guardrail of this kind holds besides its name. `Keys` are its keys in simgate.yml, its name first. */
export interface GuardrailKind<Rule, Keys extends Fields = Fields> {
  keys: Keys;
  /** Of each list one key must be there, or the message is given. */
  needs?: [keys: string[], message: string][];
  /** Null if a problem was noted. */
  read(section: Section<Keys>, expression: (key: string, misfit?: Misfit) => Expression | null): Rule | null;
  /** The rule as it would be written in the file. Two rules mean the same if this is the same. */
  written(rule: Rule, spell: (expression: Expression) => string): Record<string, unknown>;
  /** The fields that a change may tighten at once, and which way is tighter. Null in one is no limit. */
  tighter?: { [Field in keyof Rule]?: 'higher' | 'lower' };
  /** What is measured on each log. */
  expressions(rule: Rule): Expression[];
  comparesWithBase?: true;
  check(rule: Rule, measurement: Measurement, baseline?: Baseline): GuardrailOutcome;
}

/** Why a sound expression cannot stand under this key; null if it can. */
export type Misfit = (expression: Expression, key: string) => string | null;

export const oneNumber: Misfit = ({ source, shape, type }, key) => {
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

const indexes = new WeakMap<Measurement['readings'], Map<string, Reading>>();

export function readingOf({ canonical, source }: Expression, { readings }: Measurement): Reading {
  if (!indexes.has(readings)) indexes.set(readings, new Map(readings.map((it) => [it.expression, it.reading])));
  const found = indexes.get(readings)!.get(canonical);
  return found ?? { kind: 'unknown', reason: `${source} was not measured in this run; replay again` };
}

/** The reading for a rule that needs one number. */
export function numberOf(expression: Expression, run: Measurement): Exclude<Reading, { kind: 'text' | 'frames' }> {
  const reading = readingOf(expression, run);
  if (reading.kind === 'text') return { kind: 'unknown', reason: `${expression.source} ${IS_TEXT}` };
  if (reading.kind !== 'frames') return reading;
  return { kind: 'unknown', reason: `${expression.source} has a value in each frame, where one number is needed` };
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

/** Judges the lowest and the highest value of an expression, unless it is unknown, undefined or ever NaN. */
export function checkRange(
  expression: Expression,
  measurement: Measurement,
  judge: (low: Extreme, high: Extreme) => GuardrailOutcome,
): GuardrailOutcome {
  const reading = readingOf(expression, measurement);
  if (reading.kind === 'unknown') return unknown(reading.reason);
  if (reading.kind === 'text') return unknown(`${expression.source} ${IS_TEXT}`);
  if (reading.kind === 'undefined')
    return outcome('violated', `has no value: ${reading.reason}`, { brief: 'has no value' });
  const isNumber = reading.kind === 'number';
  const [low, high] = (['min', 'max'] as const).map((end): Extreme => {
    if (!isNumber) return { ...(reading.nan ?? reading[end]), isPeak: true };
    const { tree } = expression;
    return { value: reading.value, time: reading.at?.time ?? null, isPeak: tree.kind === 'call' && tree.name === end };
  }) as [Extreme, Extreme];
  if (!Number.isNaN(low.value)) return judge(low, high);
  return outcome('violated', `is NaN${atTime(low.time)}`, { brief: 'is NaN', worst: NaN, time: low.time });
}

/** A value against one limit. The margin is 0, not negative, where only rounding puts it past. */
export function against(
  { value, time, isPeak }: Extreme,
  side: 'min' | 'max',
  limit: number,
  note = '',
): GuardrailOutcome & { margin: number } {
  const margin = side === 'max' ? difference(limit, value) : difference(value, limit);
  const [shown, shownLimit] = formatPair(value, limit);
  const verb = isPeak ? (side === 'max' ? 'reached' : 'fell to') : 'is';
  const stated = `${verb} ${shown}`;
  const limited = `${side === 'max' || (isPeak && margin < 0) ? 'limit' : 'lower limit'} ${shownLimit}`;
  const room = margin < 0 ? '' : `, margin ${formatNumber(margin)}`;
  const reason = `${stated}${atTime(time)}, ${limited}${note}${room}`;
  const details = { brief: `${stated}, ${limited}`, worst: value, time, limit };
  return { ...outcome(margin < 0 ? 'violated' : 'holds', reason, details), margin };
}
