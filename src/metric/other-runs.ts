// `base(x)` and `reference(x)`: x is worked out in the other log, and brought into the run as one more key.
import type { Run, KeySeries } from '../log/run.js';
import { UserError } from '../shared/errors.js';
import { formatNumber } from '../shared/numbers.js';
import { requireValues } from './absent.js';
import { typeOf } from './check.js';
import { Evaluation, Undefined } from './evaluation.js';
import { withKeysOf } from './keys.js';
import { HALF_A_TICK, JUST_AFTER } from './operators.js';
import { needsClock, whyClockStands } from './stopped-clock.js';
import { firstArgumentOf, readsOtherRun, replaced, sourcesOf, spell } from './tree.js';
import type { Compared, Expression, OtherRuns, Call, Tree } from './types.js';

/** The cause lies in the base's log, or in its absence. */
export class BaseError extends UserError {}

export const NO_BASE_LOG = "the base's log of this case was not at hand; replay again";
export const LEAST_SHARE = 0.5;

type TimeSpan = Pick<Run, 'start' | 'end'>;

/** A value for each of `times`, which are on the run's clock. The other log covers the time from `start` to `end`. */
type Imported = Pick<KeySeries, 'kind' | 'values' | 'labels' | 'sparse'> & TimeSpan & { times: Float64Array };

/** Trees that read no other log, and a run that has what they read there. It ends where the shortest log does. */
export interface JoinedRun {
  trees: Tree[];
  run: Run;
  compared?: Compared;
  /** If some log covers only a part: the whole run, in which what is read there is NaN outside that part. */
  uncovered?: { why: string; run: Run };
}

export function withOtherRuns(trees: Tree[], own: Run, others: OtherRuns): JoinedRun {
  const imports = new Map<string, Imported>();
  let compared: Compared | undefined;

  function bringIn(call: Call, other: Run, shift: number): Tree {
    const tree = withKeysOf(other, firstArgumentOf(call));
    const kind = typeOf(tree, other.series) as KeySeries['kind'];
    const evaluation = new Evaluation(other);
    const { labels } = evaluation;
    const stopped = needsClock(tree, other) ? whyClockStands([tree], other) : null;
    if (stopped !== null) throw new UserError(stopped);
    if (sourcesOf(tree).length === 0) {
      // One number needs no common clock, only runs of a like length.
      if (!call.reference) requireHalf(call, sharedPartOf(own, other, other.start - own.start));
      const { value } = evaluation.number(tree);
      if (kind === 'string') return { kind: 'literal', value: labels[value]! };
      return { kind: 'literal', value: kind === 'boolean' && !isNaN(value) ? value === 1 : value };
    }
    // A recorded match is often much longer than the run, but the base is not.
    const overlap = call.reference ? overlapOf(own, other, shift) : sharedPartOf(own, other, shift);
    requireHalf(call, overlap);
    if (overlap.share < (compared?.share ?? Infinity)) compared = overlap;
    requireValues(tree, other);
    const { values, times, sparse } = samplesIn(evaluation, tree);
    const key = spell(call, 'keys');
    const span = { start: other.start - shift, end: other.end - shift };
    imports.set(key, { kind, labels, values, sparse, times: times.map((time) => time - shift), ...span });
    return { kind: 'key', key };
  }

  function replace(part: Tree): Tree | undefined {
    if (part.kind !== 'call' || !readsOtherRun(part)) return undefined;
    const { reference } = part;
    if (!reference && !others.base) throw new BaseError(NO_BASE_LOG);
    const ownAlignment = reference?.align ? alignmentOf(reference.align, own) : 0;
    try {
      const other = reference ? others.reference?.(reference) : others.base!();
      if (!other) throw new UserError('the file was not found');
      const shift = (reference?.align ? alignmentOf(reference.align, other) : 0) - ownAlignment;
      return { ...bringIn(part, other, shift), signal: spell(part) };
    } catch (error) {
      if (!(error instanceof UserError || error instanceof Undefined)) throw error;
      throw reference
        ? new UserError(`in the reference ${reference.log}, ${error.message}`)
        : new BaseError(`on the base, ${error.message}`);
    }
  }

  const plain = trees.map((tree) => replaced(tree, replace));
  if (imports.size === 0) return { trees: plain, run: own };
  const start = Math.max(own.start, ...Array.from(imports.values(), ({ start }) => start));
  const end = Math.min(own.end, ...Array.from(imports.values(), ({ end }) => end));
  const joined = { trees: plain, run: withImports(own, imports, end), compared };
  if (start < own.start + HALF_A_TICK && end > own.end - HALF_A_TICK) return joined;
  const why = `the other log covers only the time from ${formatNumber(start, 6)} s to ${formatNumber(end, 6)} s. Give what does not read it a guardrail of its own`;
  const padded = new Map(Array.from(imports, ([key, it]) => [key, withNaNOutside(it)]));
  return { ...joined, uncovered: { why, run: withImports(own, padded, own.end) } };
}

function requireHalf({ reference }: Call, overlap: Compared): void {
  if (overlap.share >= LEAST_SHARE) return;
  if (!reference) throw new UserError(tooLittleInCommon(overlap));
  const fix = `${reference.align ? 'check' : 'set'} the reference's align`;
  throw new UserError(`the log covers only ${describeCompared(overlap)}, and at least half is needed; ${fix}`);
}

export function tooLittleInCommon(overlap: Compared): string {
  return `the logs have only ${describeCompared(overlap)} in common, and at least half of the longer run is needed`;
}

/** Columns with empty cells keep their own samples, between which a rate is taken. */
function samplesIn(evaluation: Evaluation, tree: Tree): Pick<Imported, 'values' | 'times' | 'sparse'> {
  const { values, timeline } = evaluation.over(tree);
  const series = sourcesOf(tree).map((source) => source.kind === 'key' && evaluation.run.series.get(source.key));
  if (!series.every((each) => each && each.sparse)) return { values, times: timeline.times };
  const sampled = new Set(series.flatMap((each) => (each ? [...each.steps] : [])));
  const isSampled = (_: number, i: number): boolean => sampled.has(timeline.steps[i] ?? -1);
  return { values: values.filter(isSampled), times: timeline.times.filter(isSampled), sparse: true };
}

function withImports(own: Run, imports: Map<string, Imported>, end: number): Run {
  const run = endingAt(own.frames === null ? withStepsAt(own, [...imports.values()]) : own, end);
  for (const [key, imported] of imports) run.series.set(key, seriesIn(run, imported));
  return run;
}

/** Within its own log, the first value stands in for those before it. */
function withNaNOutside(imported: Imported): Imported {
  const { times, values, start, end } = imported;
  const paddedTimes = new Float64Array(times.length + 3).fill(end + JUST_AFTER);
  paddedTimes.set([-Infinity, start]);
  paddedTimes.set(times, 2);
  const paddedValues = new Float64Array(paddedTimes.length).fill(NaN);
  paddedValues.set([NaN, values[0] ?? NaN]);
  paddedValues.set(values, 2);
  return { ...imported, times: paddedTimes, values: paddedValues, sparse: undefined };
}

/** How far the reference's clock is ahead of the run's. Null if `align` is not true in both. */
export function referenceShift(align: Expression | null, run: Run, reference: Run): number | null {
  try {
    return align ? alignmentOf(align, reference) - alignmentOf(align, run) : 0;
  } catch (error) {
    if (error instanceof UserError || error instanceof Undefined) return null;
    throw error;
  }
}

/** The time that both runs cover, as a share of the longer, so that one that ends early does not look whole. */
export function sharedPartOf(own: TimeSpan, other: TimeSpan, shift: number): Compared {
  if (other.end - other.start <= own.end - own.start) return overlapOf(own, other, shift);
  return { ...overlapOf(other, own, -shift), shift };
}

function overlapOf(own: TimeSpan, other: TimeSpan, shift: number): Compared {
  const common = Math.min(own.end, other.end - shift) - Math.max(own.start, other.start - shift);
  const seconds = Math.max(0, common);
  // A run of one moment is covered whole, or not at all.
  const share = own.end > own.start ? seconds / (own.end - own.start) : Number(common > -HALF_A_TICK);
  return { seconds, share: Number(share.toFixed(9)), shift };
}

export function describeCompared({ seconds, share }: Compared): string {
  return `${formatNumber(seconds)} s, ${Math.floor(100 * share + 1e-6)}% of the run`;
}

function alignmentOf(align: Expression, run: Run): number {
  const stretches = new Evaluation(run).stretchesOf(withKeysOf(run, align.tree), 'condition');
  const first = stretches.find(({ value }) => value === 1);
  if (!first) throw new UserError(`${align.source} is never true, so the logs cannot be aligned`);
  return first.from;
}

/** Without frames the other log's samples are steps too, unless the run has one at that time. */
function withStepsAt(run: Run, imports: Imported[]): Run {
  const extra = Float64Array.from(
    imports.flatMap(({ times }) => Array.from(times, (time) => Math.max(run.start, time))),
  ).sort();
  const times: number[] = [];
  const moved = new Uint32Array(run.times.length);
  for (let step = 0, next = 0; step <= run.times.length; step++) {
    for (; next < extra.length && extra[next]! < (run.times[step] ?? Infinity) - HALF_A_TICK; next++) {
      if (extra[next]! - (times.at(-1) ?? -Infinity) >= HALF_A_TICK) times.push(extra[next]!);
    }
    if (step < run.times.length) moved[step] = times.push(run.times[step]!) - 1;
  }
  const series = Array.from(
    run.series,
    ([key, each]) => [key, { ...each, steps: each.steps.map((step) => moved[step]!) }] as const,
  );
  return { ...run, times: Float64Array.from(times), series: new Map(series) };
}

function endingAt(run: Run, end: number): Run {
  const times = run.times.subarray(0, run.times.findLastIndex((time) => time < end + HALF_A_TICK) + 1);
  const series = Array.from(run.series, ([key, each]) => {
    const length = each.steps.findLastIndex((step) => step < times.length) + 1;
    const [steps, values] = [each.steps.subarray(0, length), each.values.subarray(0, length)];
    const absent = each.absent?.subarray(0, length);
    return [key, { ...each, steps, values, absent: absent?.includes(1) ? absent : undefined }] as const;
  });
  const extent = run.frames === null ? { end } : { end: times.at(-1) ?? end, frames: times.length };
  return { ...run, ...extent, times, series: new Map(series) };
}

/** The value held at each step. Several steps of one time take the other log's values of that time in turn. */
function seriesIn(run: Run, { kind, labels, times, values, sparse }: Imported): KeySeries {
  const series = { steps: new Uint32Array(run.times.length), values: new Float64Array(run.times.length) };
  let [length, next] = [0, 0];
  run.times.forEach((time, step) => {
    const before = next;
    const isDue = (slack: number): boolean => next < times.length && times[next]! < time + slack;
    while (isDue(-HALF_A_TICK)) next++;
    if (run.times[step + 1] !== time) while (isDue(HALF_A_TICK)) next++;
    else if (isDue(HALF_A_TICK)) next++;
    if (next === before) return;
    series.steps[length] = step;
    series.values[length++] = values[next - 1]!;
  });
  return { kind, labels, sparse, steps: series.steps.subarray(0, length), values: series.values.subarray(0, length) };
}
