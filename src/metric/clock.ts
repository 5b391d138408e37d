import { isSameTime } from './operators.js';
import type { Timeline } from './timeline.js';
import { childrenOf, functionOf, isComparison, sourcesOf, type Tree } from './tree.js';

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
  const cut = parts.reduce((steps, part) => cutAtZeros(steps, gapOf(part), valuesOf), timeline);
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
  const { steps, times, end } = timeline;
  const ends = times.map((_, i) => times[i + 1] ?? end);
  const [atStart, atEnd] = [valuesOf(tree, timeline), valuesOf(tree, { ...timeline, times: ends, starts: times })];
  const crossed = Uint32Array.from(steps.keys()).filter((i) => atStart[i]! * atEnd[i]! < 0);
  if (crossed.length === 0) return timeline;

  const [before, after] = [Float64Array.from(crossed, (i) => times[i]!), Float64Array.from(crossed, (i) => ends[i]!)];
  const probe = { ...timeline, steps: crossed.map((i) => steps[i]!), starts: before.slice() };
  for (let round = 0; round < HALVINGS; round++) {
    const middles = before.map((time, k) => (time + after[k]!) / 2);
    valuesOf(tree, { ...probe, times: middles }).forEach((value, k) => {
      (value * atStart[crossed[k]!]! > 0 ? before : after)[k] = middles[k]!;
    });
  }

  const zeros = new Map(Array.from(crossed, (i, k) => [i, Number(after[k]!.toFixed(12))]));
  return rebuilt(timeline, (i) => {
    const zero = zeros.get(i);
    return zero === undefined || isSameTime(zero, times[i]!) || isSameTime(zero, ends[i]!) ? null : zero;
  });
}

/** Comparisons read the clock in the middle of a stretch, where none of them turns. */
function withStretches(timeline: Timeline): Timeline {
  const { times } = timeline;
  const parted = rebuilt(timeline, (i) => (times[i]! < (times[i + 1] ?? timeline.end) ? times[i]! : null));
  return { ...parted, comparedTimes: parted.times.map((time, i) => (time + (parted.times[i + 1] ?? time)) / 2) };
}

/** `held(c)` is highest just before `c` turns false, so each stretch is read once more at its very end. */
function withEnds(timeline: Timeline): Timeline {
  const { steps, times, comparedTimes = times } = timeline;
  const lasts = (i: number): boolean => times[i]! < (times[i + 1] ?? times[i]!);
  const origins = Uint32Array.from([...steps.keys()].flatMap((i) => (lasts(i) ? [i, i] : i)));
  const from = (list: Float64Array): Float64Array => Float64Array.from(origins, (i) => list[i]!);
  return {
    ...rebuilt(timeline, (i) => (lasts(i) ? times[i + 1]! : null)),
    starts: from(times),
    comparedTimes: from(comparedTimes),
  };
}

/** Each step, followed by one with the same samples at the time that `extra` gives for it, if any. */
function rebuilt(timeline: Timeline, extra: (index: number) => number | null): Timeline {
  const steps = new Uint32Array(2 * timeline.steps.length);
  const times = new Float64Array(steps.length);
  let length = 0;
  timeline.steps.forEach((step, i) => {
    for (const time of [timeline.times[i]!, extra(i)]) {
      if (time === null) continue;
      steps[length] = step;
      times[length++] = time;
    }
  });
  return { ...timeline, steps: steps.subarray(0, length), times: times.subarray(0, length) };
}
