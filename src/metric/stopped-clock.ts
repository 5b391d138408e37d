// A log that writes its values but not the time shows every stretch as lasting 0 s.
import { SHORTEST_TICK } from '../log/clock.js';
import type { Run } from '../log/run.js';
import { formatNumber } from '../shared/numbers.js';
import { functionOf, keysIn, partsOf } from './tree.js';
import type { Tree } from './types.js';

/** A key is often written twice at one time: a default, and then its value. */
const MOST_VALUES_A_MOMENT = 2;
const WEIGHED_BY_TIME = ['mean', 'rms', 'percentile'];

/** Whether a tree's value hangs on how much time passes between samples. */
export function needsClock(tree: Tree, run: Run): boolean {
  return partsOf(tree).some((part) => {
    if (part.kind !== 'call') return part.kind === 'time';
    if (functionOf(part)?.gives === 'time' || part.name === 'rate' || part.name === 'integral') return true;
    return run.frames === null && WEIGHED_BY_TIME.includes(part.name);
  });
}

/** Why the log does not show when the keys of these trees took their values, with the fix; null if it does. */
export function whyClockStands(trees: Tree[], run: Run): string | null {
  if (!run.hasCoarseClock) return null;
  // A row of a table may hold one sample, but any other frame is a loop, even if nothing changed in it.
  const byFrames = run.frames !== null && run.format !== 'csv';
  for (const key of trees.flatMap((tree) => keysIn(tree))) {
    const steps = run.series.get(key)?.steps ?? [];
    const times = byFrames ? run.times : Float64Array.from(steps, (step) => run.times[step] ?? NaN);
    const moments = times.filter((time, i) => time - (times[i - 1] ?? -Infinity) >= SHORTEST_TICK);
    if (times.length <= MOST_VALUES_A_MOMENT * moments.length) continue;
    const when =
      moments.length === 1 ? `all at ${formatNumber(times[0] ?? 0, 6)} s` : `at only ${moments.length} times`;
    const stamp = run.format === 'roadrunner' ? 'System.nanoTime() to the channel TIMESTAMP' : 'a finer timestamp';
    return `the clock stands still: ${key} has ${times.length} values, ${when}. Write ${stamp} in each loop`;
  }
  return null;
}
