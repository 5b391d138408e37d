// A key loses its value when its entry is finished or its array shrinks. The last value must not stand in for it.
import { arraysAround } from '../log/keys.js';
import type { Run } from '../log/run.js';
import { UserError } from '../shared/errors.js';
import { formatNumber } from '../shared/numbers.js';
import { ONE_LOOP, hold, sparseTimeline, type Samples, type Timeline } from './timeline.js';
import { functionOf, isReducer, keysIn, partsOf, takesFamily, type Tree } from './tree.js';

/** The keys that a tree reads frame by frame. */
function keysOf(tree: Tree): string[] {
  return keysIn(tree, isReducer);
}

/** Those of them that are without a value at some time. A condition that tests an array's length has seen to that. */
function keysWithGaps(tree: Tree, run: Run): string[] {
  const keys = keysOf(tree);
  const isGuarded = (key: string): boolean => arraysAround(key).some(({ lengthKey }) => keys.includes(lengthKey));
  return keys.filter((key) => run.series.get(key)?.absent && !isGuarded(key));
}

/** For what must hold in every frame: nothing can be said of a frame without a value. */
export function requireValues(tree: Tree, run: Run): void {
  const gap = gapIn(tree, run);
  if (gap !== null) throw new UserError(gap);
}

/** Why a tree has no value at some time, with the fix; null if it always has one. */
export function gapIn(tree: Tree, run: Run): string | null {
  const [key] = keysWithGaps(tree, run);
  if (key === undefined) return null;
  const { steps, absent } = run.series.get(key)!;
  const time = formatNumber(run.times[steps[absent!.indexOf(1)]!]!, 6);
  const [array] = arraysAround(key);
  const cause = array ? `its array is too short. Test ${array.lengthKey} too, or use` : 'its entry is finished. Use';
  return `${key} has no value at ${time} s: ${cause} min or max of that key alone, which skip that time`;
}

/** The steps outside a tree's gaps. */
export function withoutGaps(tree: Tree, run: Run, timeline: Timeline): Timeline {
  const present = presence(keysWithGaps(tree, run), run, timeline);
  if (present && !present.includes(1)) requireValues(tree, run);
  return present ? sparseTimeline(timeline, present) : timeline;
}

/** 1 at each step at which every key of the trees has a value; null if they always do. */
function presence(keys: string[], run: Run, timeline: Timeline): Float64Array | null {
  let present: Float64Array | null = null;
  for (const { steps, absent } of keys.map((key) => run.series.get(key)!)) {
    if (!absent) continue;
    const has = hold({ steps, values: Float64Array.from(absent, (flag) => 1 - flag) }, timeline);
    present = present ? present.map((all: number, index: number) => all * has[index]!) : has;
  }
  return present;
}

/** The steps that a reducer may use. Leaving one out must not hide what another key shows in it. */
export function stepsWithValues(call: Tree & { kind: 'call' }, run: Run, timeline: Timeline): Float64Array | null {
  const of = call.args[0]!;
  const isCondition = functionOf(call)!.takes[0] === 'condition';
  if (partsOf(of).some(takesFamily) || (isCondition && keysOf(of).length > 1)) requireValues(of, run);
  return presence(isCondition ? keysWithGaps(of, run) : call.args.flatMap(keysOf), run, timeline);
}

/**
 * The steps between which a rate is taken: those at which its keys were really sampled. Without frames, or in a table
 * with empty cells, a sample of another key would make the step too short, and the rate too high.
 */
export function sampledStepsOf(tree: Tree, run: Run, timeline: Timeline): Timeline {
  const keys = keysOf(tree);
  const series = keys.map((key) => run.series.get(key)!);
  let keeps = presence(keys, run, timeline);
  if (timeline.hasFrames ? series.length > 0 && series.every(({ sparse }) => sparse) : series.length > 1) {
    const [ends, present] = [loopEnds(series, run.times), keeps];
    keeps = new Float64Array(timeline.steps).map((step, index) => (ends[step] ?? 1) * (present?.[index] ?? 1));
  }
  return keeps ? sparseTimeline(timeline, keeps) : timeline;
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
