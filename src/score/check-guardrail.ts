import { describeCompared } from '../metric/other-runs.js';
import type { Measured, Reading, Single } from '../metric/types.js';
import { entryOf } from '../shared/maps.js';
import { exceeds } from '../shared/numbers.js';
import { outcome, unknown, type BaseReadings } from '../guardrails/kind.js';
import {
  KINDS,
  kindOf,
  pairedTestOf,
  readingIdOf,
  readsBaseLog,
  type GuardrailRule,
  type GuardrailValue,
} from '../guardrails/kinds.js';
import type { Baseline, GuardrailOutcome, Measurement } from './types.js';

/** Up to so many, a search is as quick as an index, and each of thousands of runs is spared the memory for one. */
const FEW_READINGS = 32;
const indexes = new WeakMap<Measurement['readings'], Map<string, Measured<GuardrailValue>>>();

function indexOf(readings: Measurement['readings']): Map<string, Measured<GuardrailValue>> {
  return entryOf(indexes, readings, () => new Map(readings.map((it) => [it.expression, it.reading])));
}

/** The stored reading of an expression, or of a kind of guardrail that `measures` for itself. */
export function readingOf(id: string, { readings }: Measurement, kind: string | null = null): Measured<GuardrailValue> {
  const found =
    readings.length <= FEW_READINGS ? readings.find((it) => it.expression === id)?.reading : indexOf(readings).get(id);
  // Evidence may come from anyone, so a reading need not be of the kind that its name promises.
  const fits = (reading: Single<GuardrailValue>): boolean => {
    if ('reason' in reading) return true;
    const isOfKind = kind === null ? !Object.hasOwn(KINDS, reading.kind) : reading.kind === kind;
    return isOfKind && (!reading.wholeRun || fits(reading.wholeRun.reading));
  };
  const notMeasured = { kind: 'unknown', reason: `${id} was not measured in this run; replay again` } as const;
  if (!found) return notMeasured;
  const all = found.kind === 'family' ? found.members.map(({ reading }) => reading) : [found];
  return all.length > 0 && all.every(fits) ? found : notMeasured;
}

/** One guardrail on one run. Of a family, its worst member. */
export function checkGuardrail(
  rule: GuardrailRule,
  volatile: string[],
  run: Measurement,
  baseline?: Baseline,
): GuardrailOutcome {
  const kind = kindOf(rule);
  const read = (measurement: Measurement): Measured<GuardrailValue> =>
    readingOf(readingIdOf(rule, volatile), measurement, kind.measures ? rule.kind : null);
  const noBase = whyNoBase(baseline);
  const onBase = kind.comparesWith === 'base-readings' && !noBase ? baseline!.runs.map(read) : [];

  function checkReading(reading: Single<GuardrailValue>, ofBase: Single<GuardrailValue>[]): GuardrailOutcome {
    if (reading.kind === 'unknown') return unknown(reading.reason);
    if (reading.kind === 'undefined')
      return outcome('violated', `has no value: ${reading.reason}`, { brief: 'has no value' });
    return kind.check(rule, reading, noBase ?? { kind: 'readings', readings: ofBase as Reading[] });
  }

  function check(reading: Single<GuardrailValue>, keys: string[] = []): GuardrailOutcome {
    const isOwnFault = reading.kind === 'unknown' && !reading.ofBase;
    if (noBase && readsBaseLog(rule) && !isOwnFault) {
      return noBase.kind === 'none'
        ? outcome('holds', `holds: ${noBase.reason}`, { brief: 'holds' })
        : unknown(noBase.reason);
    }
    const readings = onBase.flatMap((each) =>
      each.kind === 'family'
        ? each.members.filter((member) => member.keys[0] === keys[0]).map((member) => member.reading)
        : each,
    );
    const found = checkReading(reading, readings);
    if ('reason' in reading) return found;
    const { compared, wholeRun } = reading;
    if (wholeRun && found.penalty < Infinity && (found.status !== 'unknown' || found.notTriggered)) {
      const whole = checkReading(wholeRun.reading, readings.map(wholeRunOf));
      if (exceeds(whole.penalty, found.penalty)) {
        return unknown(`${wholeRun.why}. With the time that is left out, the rule ${whole.reason}`);
      }
    }
    if (!compared || found.status === 'unknown') return found;
    return { ...found, compared, reason: `${found.reason} (compared over ${describeCompared(compared)})` };
  }

  const measured = read(run);
  if (measured.kind !== 'family') return check(measured);
  const members = measured.members.map(({ keys, reading }) => ({ ...check(reading, keys), keys }));
  const paired = pairedTestOf(rule);
  // Without a base to give it a margin, the worst for no-higher is simply the highest.
  const roomOf = ({ margin, worst }: GuardrailOutcome): number =>
    margin ?? (paired ? (paired.direction === 'minimize' ? -1 : 1) * (worst ?? 0) : 0);
  const worst: GuardrailOutcome & { keys: string[] } = members.reduce((a, b) =>
    (rankOf(b) - rankOf(a) || roomOf(a) - roomOf(b)) > 0 ? b : a,
  );
  if (paired) worst.members = members.map(({ keys, worst }) => ({ key: keys[0]!, worst }));
  if (worst.status === 'unknown') return worst;
  const named = (words: string): string => `(${worst.keys.join(' with ')}) ${words}`;
  const otherEnd = worst.otherEnd && {
    otherEnd: { ...worst.otherEnd, reason: named(worst.otherEnd.reason), brief: named(worst.otherEnd.brief) },
  };
  return { ...worst, reason: named(worst.reason), brief: named(worst.brief), ...otherEnd };
}

function wholeRunOf(reading: Single<GuardrailValue>): Single<GuardrailValue> {
  return 'reason' in reading ? reading : (reading.wholeRun?.reading ?? reading);
}

function whyNoBase(baseline?: Baseline): Exclude<BaseReadings, { kind: 'readings' }> | null {
  if (!baseline) return { kind: 'none', reason: 'there is no base to compare it with' };
  const { relative, runs } = baseline;
  if (relative.kind === 'anew') return { kind: 'none', reason: 'the comparison starts anew from here' };
  if (relative.kind === 'unknown') return relative;
  return runs.length === 0 ? { kind: 'unknown', reason: 'the base has no run to compare with' } : null;
}

/** A member that was never asked is no fault while another was. */
function rankOf({ status, notTriggered }: GuardrailOutcome): number {
  return notTriggered ? -1 : ['holds', 'over-budget', 'unknown', 'violated'].indexOf(status);
}
