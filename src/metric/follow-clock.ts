import { combineValues, isSameTime } from './operators.js';
import { indexesOf, stepsAt, type Timeline } from './timeline.js';
import { childrenOf, functionOf, isComparison, onlyAtOf, sourcesOf } from './tree.js';
import type { Tree } from './types.js';

type ValuesOf = (tree: Tree, timeline: Timeline) => Float64Array;

/** Enough to narrow any stretch of a log to the rounding of its clock. */
const HALVINGS = 64;

/**
 * Without frames the clock runs on between samples, so a comparison with `t` can turn where no key has one, and a
 * window of time may hold no sample at all. This adds a step at each moment at which one turns. It then parts every
 * step into its instant and the stretch after it, since `t > 2` is false at 2 and true from there on.
 */
export function followClock(timeline: Timeline, trees: Tree[], valuesOf: ValuesOf): Timeline {
  const parts = trees.flatMap(movingParts);
  if (timeline.hasFrames || !parts.some((part) => isComparison(part) || isTiming(part))) return timeline;
  // The inner parts come first: `abs(t - 2) < 1` turns twice, but only once on each side of where `t - 2` does.
  // A timing function itself is never negative, so it passes through no zero.
  const gaps = parts.filter((part) => !isTiming(part)).map(gapOf);
  const cut = gaps.reduce((steps, gap) => cutAtZeros(steps, gap, valuesOf), timeline);
  // What has a value only at single moments has none in the stretches between them.
  if (trees.flatMap(sourcesOf).some(onlyAtOf)) return cut;
  return parts.some(isTiming) ? withEnds(withStretches(cut)) : withStretches(cut);
}

function isTiming(tree: Tree): boolean {
  return functionOf(tree)?.shape === 'timing';
}

/** Whether a source has a value of its own at every moment, as `t` and `held(c)` have. */
export function movesWithClock(source: Tree): boolean {
  return source.kind === 'time' || isTiming(source);
}

/** The parts of a tree that move with the clock, each after its own parts. */
function movingParts(tree: Tree): Tree[] {
  return sourcesOf(tree).some(movesWithClock) ? [...childrenOf(tree).flatMap(movingParts), tree] : [];
}

function gapOf(part: Tree): Tree {
  return isComparison(part) ? { ...part, operator: '-' } : part;
}

/** Adds a step wherever `tree` passes through zero between two steps, while its keys hold their values. */
function cutAtZeros(timeline: Timeline, tree: Tree, valuesOf: ValuesOf): Timeline {
  const { times } = timeline;
  const ends = endsOf(timeline);
  const [atStart, atEnd] = [valuesOf(tree, timeline), valuesOf(tree, { ...timeline, times: ends, starts: times })];
  const crossed = indexesOf(combineValues(atStart, atEnd, (a, b) => Number(a * b < 0)) as Float64Array);
  if (crossed.length === 0) return timeline;

  const probe = stepsAt({ ...timeline, starts: times }, crossed);
  const [before, after] = [probe.times, Float64Array.from(crossed, (i) => ends[i]!)];
  for (let round = 0; round < HALVINGS; round++) {
    const middles = before.map((time, k) => (time + after[k]!) / 2);
    valuesOf(tree, { ...probe, times: middles }).forEach((value, k) => {
      (value * atStart[crossed[k]!]! > 0 ? before : after)[k] = middles[k]!;
    });
  }

  const zeros = new Float64Array(times.length).fill(NaN);
  crossed.forEach((i, k) => {
    const zero = Number(after[k]!.toFixed(12));
    if (!isSameTime(zero, times[i]!) && !isSameTime(zero, ends[i]!)) zeros[i] = zero;
  });
  return withExtraSteps(timeline, zeros);
}

/** Comparisons read the clock in the middle of a stretch, where none of them turns. */
function withStretches(timeline: Timeline): Timeline {
  const extra = combineValues(timeline.times, endsOf(timeline), (time, end) => (time < end ? time : NaN));
  const parted = withExtraSteps(timeline, extra as Float64Array);
  const comparedTimes = parted.times.slice();
  for (let i = 1; i < comparedTimes.length; i++) comparedTimes[i - 1] = (parted.times[i - 1]! + parted.times[i]!) / 2;
  return { ...parted, comparedTimes };
}

/** `held(c)` is highest just before `c` turns false, so each stretch is read once more at its very end. */
function withEnds(timeline: Timeline): Timeline {
  const { times } = timeline;
  const ends = new Float64Array(times.length).fill(NaN);
  for (let i = 1; i < times.length; i++) if (times[i - 1]! < times[i]!) ends[i - 1] = times[i]!;
  return withExtraSteps({ ...timeline, starts: times }, ends);
}

/** The time until which each step lasts. */
function endsOf({ times, end }: Timeline): Float64Array {
  const ends = new Float64Array(times.length).fill(end);
  ends.set(times.subarray(1));
  return ends;
}

/** Each step, followed by a copy of it at the time that `extra` has for it, unless that is NaN. */
function withExtraSteps(timeline: Timeline, extra: Float64Array): Timeline {
  const origins = new Uint32Array(2 * extra.length);
  const times = new Float64Array(origins.length);
  let length = 0;
  for (let i = 0; i < extra.length; i++) {
    origins[length] = i;
    times[length++] = timeline.times[i]!;
    if (Number.isNaN(extra[i])) continue;
    origins[length] = i;
    times[length++] = extra[i]!;
  }
  return { ...stepsAt(timeline, origins.subarray(0, length)), times: times.subarray(0, length) };
}
