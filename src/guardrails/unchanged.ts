import * as z from 'zod/mini';
import { field, listOf, patternsOf } from '../yaml/section.js';
import { toleranceOf, writtenTolerance, type Tolerance } from '../shared/tolerance.js';
import { isSchemaKey, keyMatcher, normalizeKey, volatileMatcher } from '../log/keys.js';
import { oldRecording } from '../metric/keys.js';
import { LEAST_SHARE, NO_BASE_LOG, describeCompared, overlapOf } from '../metric/other-runs.js';
import type { Single } from '../metric/types.js';
import { UserError } from '../shared/errors.js';
import { difference, formatWithLimit } from '../shared/numbers.js';
import { counted, listed } from '../shared/words.js';
import { gap, gapsBetween, type Gap } from './gaps.js';
import { count, list, text } from './stored-values.js';
import { TOLERANCE, atTime, outcome, unknown, withMargin, type GuardrailKind, type Logs } from './kind.js';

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
  largest: z.nullable(gap),
  largestPercent: z.nullable(gap),
});
type Gaps = z.output<typeof schema>;

export const unchanged: GuardrailKind<Unchanged, typeof keys, Gaps> = {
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
  check({ tolerance }, gaps: Single<Gaps> & Gaps) {
    const { keyCount, lacking, lackingCount, compared } = gaps;
    if (lackingCount > 0) {
      const brief = `lacks ${listed(lacking, MOST_KEYS_NAMED, lackingCount)}`;
      return outcome('violated', `${brief}, which the base has`, { brief, keys: lacking });
    }
    const worst = tolerance.percent ? gaps.largestPercent : gaps.largest;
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

    if (compared && compared.share < LEAST_SHARE) {
      return unknown(`the logs have only ${describeCompared(compared)} in common, and at least half is needed`);
    }
    const brief = `found ${counted(keyCount, 'key')} ${worst ? 'within the tolerance' : 'the same as on the base'}`;
    const reason = where ? `${brief}; at worst ${where}${withMargin(details.margin)}` : brief;
    return outcome('holds', reason, { ...details, brief });
  },
};

function measure({ patterns }: Unchanged, { run, files: { log, baseLog }, volatile }: Logs): Single<Gaps> {
  const [matches, isVolatile] = [keyMatcher(patterns), volatileMatcher(volatile)];
  const skips = (key: string): boolean => isSchemaKey(key) || isVolatile(key);
  const noMatch = `no key outside the volatile ones matches ${patterns.join(' or ')}`;
  const own = run.keys().filter((key) => matches(key) && !skips(key));
  const stale = oldRecording(own, run);
  if (stale !== null) return { kind: 'unknown', reason: stale };
  const ofBase = (reason: string): Single<Gaps> => ({ kind: 'unknown', reason, ofBase: true });
  const nothingToCompare = (reason: string): Single<Gaps> =>
    own.length > 0 ? ofBase(reason) : { kind: 'unknown', reason: noMatch };
  if (log === undefined || baseLog === undefined) return nothingToCompare(NO_BASE_LOG);
  try {
    const { keys, base, change } = gapsBetween(baseLog, log, matches, skips);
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
      // Of the longer run, so that a change that ends early does not look whole.
      compared:
        base.end - base.start > change.end - change.start ? overlapOf(base, change, 0) : overlapOf(change, base, 0),
    };
  } catch (error) {
    if (error instanceof UserError) return ofBase(error.message);
    throw error;
  }
}

/** Of equal ones the earliest, which is nearest to the cause. */
function largestOf(gaps: (Gap | null)[]): Gap | null {
  return gaps.filter((gap) => gap !== null).sort((a, b) => b.size - a.size || a.time - b.time)[0] ?? null;
}
