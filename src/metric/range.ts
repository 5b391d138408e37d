import { placeOf, type Timeline } from './timeline.js';
import type { FramesReading, Moment } from './types.js';

/** The lowest and the highest of some values, each where it first comes, and the first NaN. */
export function rangeOf(values: Float64Array, timeline: Timeline): FramesReading {
  let [min, max, nan] = [-1, -1, -1];
  let [lowest, highest] = [NaN, NaN];
  for (let i = 0; i < values.length; i++) {
    const value = values[i] ?? NaN;
    if (Number.isNaN(value)) {
      if (nan < 0) nan = i;
      continue;
    }
    if (min < 0 || value < lowest) {
      min = i;
      lowest = value;
    }
    if (max < 0 || value > highest) {
      max = i;
      highest = value;
    }
  }
  const moment = (index: number): Moment => ({ value: values[index] ?? NaN, ...placeOf(timeline, index) });
  if (min < 0) return { kind: 'frames', min: moment(nan), max: moment(nan), nan: moment(nan), changes: false };
  const changes = min !== max || nan >= 0;
  return { kind: 'frames', min: moment(min), max: moment(max), nan: nan < 0 ? null : moment(nan), changes };
}
