import type { Run, Series } from '../log/run.js';
import { hold, timelineOf, type Samples } from '../metric/timeline.js';
import type { Trace } from '../score/types.js';

/** How many samples stay on each side of a moment that matters, so that a reader who zooms in sees the real shape. */
const AROUND_A_MOMENT = 10;

/**
 * A signal in at most `points` points (12 or more), besides those around the `moments`. A value that is not finite
 * begins a gap. Null if the key has no finite number.
 */
export function traceOf(run: Run, name: string, key: string, points: number, moments: number[] = []): Trace | null {
  const series = run.series.get(key);
  if (!series || series.kind === 'string') return null;
  const timeline = timelineOf(run, [series], true, series.steps[0] ?? Infinity);
  const all = hold(withGaps(series), timeline);
  const kept = thin(timeline.times, all, points, moments);
  const [times, values] = [kept.map((index) => timeline.times[index]!), kept.map((index) => all[index]!)];
  if (!values.some(Number.isFinite)) return null;
  return { name, key, times, values, ...(kept.length < all.length && { thinned: true }) };
}

/** NaN wherever the key has lost its value. */
export function withGaps({ steps, values, absent }: Series): Samples {
  return { steps, values: absent ? values.map((value, index) => (absent[index] ? NaN : value)) : values };
}

/** The indexes to draw: both ends, each stretch's extremes, the moments, and enough that no line crosses a gap. */
export function thin(times: Float64Array, values: Float64Array, points: number, moments: number[]): number[] {
  if (values.length <= points) return [...values.keys()];
  const hasGaps = !values.every(Number.isFinite);
  // A stretch gives two points, and each of those may bring the two edges of a gap.
  const stretches = Math.max(1, Math.floor(points / (hasGaps ? 6 : 2)) - 1);
  const kept = new Set([0, values.length - 1]);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const from = Math.floor((stretch * values.length) / stretches);
    const to = Math.floor(((stretch + 1) * values.length) / stretches);
    let [low, high] = [from, from];
    for (let i = from; i < to; i++) {
      if (!Number.isFinite(values[i])) continue;
      if (!Number.isFinite(values[low])) low = high = i;
      if (values[i]! < values[low]!) low = i;
      if (values[i]! > values[high]!) high = i;
    }
    kept.add(low).add(high);
  }
  for (const moment of moments) {
    const at = times.findLastIndex((time) => time <= moment);
    const last = Math.min(values.length - 1, at + AROUND_A_MOMENT);
    for (let i = Math.max(0, at - AROUND_A_MOMENT); i <= last; i++) kept.add(i);
  }
  const sorted = [...kept].sort((a, b) => a - b);
  return hasGaps ? sorted.flatMap((index, i) => [index, ...gapEdges(values, index, sorted[i + 1] ?? index)]) : sorted;
}

/** Between two indexes, where the first gap begins and where the last one has ended. */
function gapEdges(values: Float64Array, from: number, to: number): number[] {
  const span = values.subarray(from, to + 1);
  const isGap = (value: number): boolean => !Number.isFinite(value);
  return [span.findIndex(isGap), span.findLastIndex(isGap) + 1]
    .map((offset) => from + offset)
    .filter((index) => index > from && index < to);
}
