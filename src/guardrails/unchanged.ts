import * as z from 'zod/mini';
import { field, listOf, patternsOf } from '../yaml/section.js';
import { toleranceOf, writtenTolerance, type Tolerance } from '../shared/tolerance.js';
import { isSchemaKey, keyMatcher, normalizeKey, volatileMatcher } from '../log/keys.js';
import { oldRecording } from '../metric/keys.js';
import { LEAST_SHARE, NO_BASE_LOG, sharedPartOf, tooLittleInCommon } from '../metric/other-runs.js';
import { HALF_A_TICK } from '../metric/operators.js';
import { ONE_LOOP } from '../metric/timeline.js';
import type { Single } from '../metric/types.js';
import { UserError } from '../shared/errors.js';
import { difference, formatNumber, formatWithLimit } from '../shared/numbers.js';
import { counted, listed } from '../shared/words.js';
import { valueDifference, differencesBetween, type Extent, type ValueDifference } from './differences.js';
import { count, list, number, text } from './stored-values.js';
import { TOLERANCE, atTime, outcome, unknown, withMargin, type GuardrailKind, type Logs } from './kind.js';
import type { GuardrailOutcome } from './outcome.js';

type Unchanged = { patterns: string[]; tolerance: Tolerance };

const MOST_KEYS_NAMED = 3;

const keys = {
  unchanged: field.somePatterns("Keys that must have the base's values at each time."),
  tolerance: TOLERANCE,
};

const schema = z.object({
  kind: z.literal('unchanged'),
  keyCount: count,
  /** The first few of the keys that only the base has, and their number. */
  lacking: list(text),
  lackingCount: count,
  largest: z.nullable(valueDifference),
  largestPercent: z.nullable(valueDifference),
  /** Set where the run starts later than the base's, or starts with it and ends earlier. */
  short: z.optional(z.object({ side: z.enum(['start', 'end']), change: number, base: number })),
});
type UnchangedReading = z.output<typeof schema>;

export const unchanged: GuardrailKind<Unchanged, typeof keys, UnchangedReading> = {
  keys,
  read(section) {
    const patterns = listOf(section.get('unchanged')).map((pattern) => normalizeKey(pattern.trim()));
    if (patterns.some((pattern) => pattern.startsWith('!'))) {
      section.refuse('unchanged', 'A pattern for keys cannot start with !. List the keys to leave out under volatile.');
    }
    return { patterns: patternsOf(patterns) ?? [], tolerance: toleranceOf(section.get('tolerance')) };
  },
  written: ({ patterns, tolerance }) => ({
    unchanged: patterns.length === 1 ? patterns[0] : patterns,
    tolerance: writtenTolerance(tolerance),
  }),
  tightens: { tolerance: (old, now) => now.amount < old.amount && (now.percent === old.percent || now.amount === 0) },
  expressions: () => [],
  comparesWith: 'base-log',
  measures: {
    id: ({ patterns }, volatile) => `unchanged ${JSON.stringify(patterns)} but ${JSON.stringify(volatile.toSorted())}`,
    schema,
    measure,
  },
  check({ tolerance }, found: Single<UnchangedReading> & UnchangedReading) {
    const { keyCount, lacking, lackingCount, compared, short } = found;
    if (lackingCount > 0) {
      const brief = `lacks ${listed(lacking, MOST_KEYS_NAMED, lackingCount)}`;
      return outcome('violated', `${brief}, which the base has`, { brief, keys: lacking });
    }
    const worst = tolerance.percent ? found.largestPercent : found.largest;
    const [size, limit, unit] = [worst?.size ?? 0, tolerance.amount, tolerance.percent ? '%' : ''];
    const details = {
      worst: size,
      limit,
      margin: difference(limit, size),
      ...(worst && { time: worst.time, keys: [worst.key] }),
    };
    const [shown, shownLimit] = formatWithLimit(size, limit);
    const apart = Number.isFinite(size) ? `: ${shown}${unit} apart, tolerance ${shownLimit}${unit}` : '';
    const where =
      worst && `${worst.key} is ${worst.change}${atTime(worst.time)}, where the base has ${worst.base}${apart}`;
    if (details.margin < 0)
      return outcome('violated', `found that ${where}`, { ...details, brief: `found a change in ${worst?.key}` });

    if (short?.side === 'end') return endedEarly(short);
    if (compared && compared.share < LEAST_SHARE) return unknown(tooLittleInCommon(compared));
    if (short) {
      const times = `${formatNumber(short.change, 6)} s, and the base's at ${formatNumber(short.base, 6)} s`;
      return unknown(`the run starts at ${times}. Start both clocks at the same time`);
    }
    const brief = `found ${counted(keyCount, 'key')} ${worst ? 'within the tolerance' : 'the same as on the base'}`;
    const reason = where ? `${brief}; at worst ${where}${withMargin(details.margin)}` : brief;
    return outcome('holds', reason, { ...details, brief });
  },
};

function measure({ patterns }: Unchanged, { run, files: { log, baseLog }, volatile }: Logs): Single<UnchangedReading> {
  const [matches, isVolatile] = [keyMatcher(patterns), volatileMatcher(volatile)];
  const skips = (key: string): boolean => isSchemaKey(key) || isVolatile(key);
  const noMatch = `no key outside the volatile ones matches ${patterns.join(' or ')}`;
  const own = run.keys().filter((key) => matches(key) && !skips(key));
  const stale = oldRecording(own, run);
  if (stale !== null) return { kind: 'unknown', reason: stale };
  const ofBase = (reason: string): Single<UnchangedReading> => ({ kind: 'unknown', reason, ofBase: true });
  const nothingToCompare = (reason: string): Single<UnchangedReading> =>
    own.length > 0 ? ofBase(reason) : { kind: 'unknown', reason: noMatch };
  if (log === undefined || baseLog === undefined) return nothingToCompare(NO_BASE_LOG);
  try {
    const { keys, base, change } = differencesBetween(baseLog, log, matches, skips);
    const inBase = keys.filter((key) => key.inBase);
    if (inBase.length === 0) return nothingToCompare(`on the base, ${noMatch}`);
    const lacking = inBase.filter(({ inChange }) => !inChange).map(({ key }) => key);
    return {
      kind: 'unchanged',
      keyCount: inBase.length,
      lacking: lacking.slice(0, MOST_KEYS_NAMED),
      lackingCount: lacking.length,
      largest: largestOf(inBase.map(({ largest }) => largest)),
      largestPercent: largestOf(inBase.map(({ largestPercent }) => largestPercent)),
      short: shortSideOf(change, base),
      compared: sharedPartOf(change, base, 0),
    };
  } catch (error) {
    if (error instanceof UserError) return ofBase(error.message);
    throw error;
  }
}

function shortSideOf(change: Extent, base: Extent): UnchangedReading['short'] {
  // Without frames, a log starts and ends wherever in a loop its keys are written.
  const slack = change.frames === null || base.frames === null ? ONE_LOOP : HALF_A_TICK;
  const [starts, ends] = [
    { side: 'start', change: change.start, base: base.start },
    { side: 'end', change: change.end, base: base.end },
  ] as const;
  if (change.start > base.start + slack) return starts;
  if (change.end < base.end - slack) return change.start < base.start - slack ? starts : ends;
  // Where the clock stands still, only the frames show it.
  return base.start === base.end && (change.frames ?? Infinity) < (base.frames ?? 0) ? ends : undefined;
}

function endedEarly({ change, base }: { change: number; base: number }): GuardrailOutcome {
  const brief = "ended before the base's run";
  const reason = `${brief}: at ${formatNumber(change, 6)} s, and not at ${formatNumber(base, 6)} s`;
  return outcome('violated', reason, { brief, time: change, window: { from: change, to: base } });
}

/** Of equal ones the earliest, which is nearest to the cause. */
function largestOf(found: (ValueDifference | null)[]): ValueDifference | null {
  return (
    found.filter((valueDifference) => valueDifference !== null).sort((a, b) => b.size - a.size || a.time - b.time)[0] ??
    null
  );
}
