// A rate is taken between real samples. A step that is too short, or a value that is stale, makes it too high.
import type { Run } from '../log/run.js';
import { presence } from './absent.js';
import { ONE_LOOP, hold, sparseTimeline, type Samples, type Timeline } from './timeline.js';
import { childrenOf, functionOf, isComparison, isReducer, keysIn, parameterOf } from './tree.js';
import type { Tree } from './types.js';

/** The steps at which some key of a tree was really sampled, once for each loop. */
export function sampledStepsOf(tree: Tree, run: Run, timeline: Timeline): Timeline {
  const keys = keysIn(tree, isReducer);
  const series = keys.flatMap((key) => run.series.get(key) ?? []);
  const present = presence(keys, run, timeline);
  const hasOtherSteps = timeline.hasFrames
    ? series.length > 0 && series.every(({ sparse }) => sparse)
    : series.length > 1;
  if (!hasOtherSteps) return present ? sparseTimeline(timeline, present) : timeline;
  const ends = loopEnds(series, run.times);
  const keeps = new Float64Array(timeline.steps).map((step, index) => (ends[step] ?? 1) * (present?.[index] ?? 1));
  return sparseTimeline(timeline, keeps);
}

/** The parts of a tree that are measured numbers, and may be sampled less often than the others. */
export function sparseNumbersIn(tree: Tree, run: Run): Tree[] {
  const keys = keysIn(tree, isReducer);
  const isSparse = (key: string): boolean => {
    const series = run.series.get(key);
    return series?.kind === 'number' && !series.absent && (run.frames === null || series.sparse === true);
  };
  function within(part: Tree): Tree[] {
    const shape = functionOf(part)?.shape;
    if (part.kind === 'key' || shape === 'series') return keysIn(part, isReducer).every(isSparse) ? [part] : [];
    if (isComparison(part) || shape === 'reducer' || shape === 'timing') return [];
    if (part.kind === 'call') return part.args.filter((_, i) => parameterOf(part, i) !== 'condition').flatMap(within);
    const isLogic = 'operator' in part && ['&&', '||', '!'].includes(part.operator);
    return isLogic ? [] : childrenOf(part).flatMap(within);
  }
  return keys.length > 1 ? within(tree) : [];
}

/**
 * A value for each step of the timeline, moving evenly from each sample to the next, as its own rate says that it does.
 * After the last sample it goes on for as long as the next would have taken.
 */
export function evenedOut(samples: Samples, timeline: Timeline): Samples {
  const { steps, times } = timeline;
  const held = hold(samples, timeline);
  const sampleSteps = hold({ steps: samples.steps, values: Float64Array.from(samples.steps) }, timeline);
  const values = held.slice();
  let from = 0;
  let slope = 0;
  let interval = 0;
  const fillUpTo = (end: number): void => {
    for (let i = from + 1; i < end; i++) values[i] = held[from]! + slope * Math.min(interval, times[i]! - times[from]!);
  };
  for (let to = 1; to < steps.length; to++) {
    if (sampleSteps[to] === sampleSteps[from]) continue;
    interval = times[to]! - times[from]!;
    slope = interval > 0 ? (held[to]! - held[from]!) / interval : 0;
    fillUpTo(to);
    from = to;
  }
  fillUpTo(steps.length);
  return { steps, values };
}

/** 1 at each step at which a loop wrote the last of these keys. A key that is written again opens the next loop. */
function loopEnds(series: Samples[], times: Float64Array): Uint8Array {
  const ends = new Uint8Array(times.length);
  const writtenBefore = new Int32Array(times.length).fill(-1);
  for (const { steps } of series) {
    steps.forEach((step, i) => {
      ends[step] = 1;
      if (i > 0) writtenBefore[step] = Math.max(writtenBefore[step]!, steps[i - 1]!);
    });
  }
  for (let step = 0, first = -1, last = -1; step < times.length; step++) {
    if (ends[step] === 0) continue;
    if (writtenBefore[step]! < first && times[step]! - times[first]! < ONE_LOOP) ends[last] = 0;
    else first = step;
    last = step;
  }
  return ends;
}
