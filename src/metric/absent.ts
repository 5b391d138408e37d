// A key loses its value when its entry is finished or its array shrinks. The last value must not stand in for it.
import { arraysAround } from '../log/keys.js';
import type { Run } from '../log/run.js';
import { UserError } from '../shared/errors.js';
import { formatNumber } from '../shared/numbers.js';
import { hold, sparseTimeline, type Timeline } from './timeline.js';
import { definitionOf, firstArgumentOf, isReducer, keysIn, partsOf, takesFamily } from './tree.js';
import type { Call, Tree } from './types.js';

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
  const [array] = arraysAround(key);
  const fix = array ? `Test ${array.lengthKey} too, or use` : 'Use';
  return `${whyLost([key], run)}. ${fix} min or max of that key alone, which skip that time`;
}

/** When and why the first of these keys that ever lacks a value does so; null if none does. */
export function whyLost(keys: string[], run: Run): string | null {
  for (const key of keys) {
    const series = run.series.get(key);
    const step = series?.steps[series.absent?.indexOf(1) ?? -1];
    if (step === undefined) continue;
    const cause = arraysAround(key).length > 0 ? 'its array is too short' : 'its entry is finished';
    return `${key} has no value at ${formatNumber(run.times[step] ?? NaN, 6)} s: ${cause}`;
  }
  return null;
}

/** The steps outside a tree's gaps. */
export function withoutGaps(tree: Tree, run: Run, timeline: Timeline): Timeline {
  const present = presence(keysWithGaps(tree, run), run, timeline);
  if (present && !present.includes(1)) requireValues(tree, run);
  return present ? sparseTimeline(timeline, present) : timeline;
}

/** 1 at each step at which every key of the trees has a value; null if they always do. */
export function presence(keys: string[], run: Run, timeline: Timeline): Float64Array | null {
  let present: Float64Array | null = null;
  for (const { steps, absent } of keys.map((key) => run.series.get(key)!)) {
    if (!absent) continue;
    const has = hold({ steps, values: Float64Array.from(absent, (flag) => 1 - flag) }, timeline);
    present = present ? present.map((all: number, index: number) => all * has[index]!) : has;
  }
  return present;
}

/** The steps that a reducer may use. Leaving one out must not hide what another key shows in it. */
export function stepsWithValues(call: Call, run: Run, timeline: Timeline): Float64Array | null {
  const of = firstArgumentOf(call);
  const isCondition = definitionOf(call).takes[0] === 'condition';
  if (partsOf(of).some(takesFamily) || (isCondition && keysOf(of).length > 1)) requireValues(of, run);
  return presence(isCondition ? keysWithGaps(of, run) : call.args.flatMap(keysOf), run, timeline);
}
