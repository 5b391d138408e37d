import { exceeds } from '../shared/numbers.js';
import { longestOf, stretchesOf } from './stretches.js';
import { secondsHeld, type Timeline } from './timeline.js';

/** What a reducer works on: at least one picked step, and no NaN among those. */
interface Input {
  values: Float64Array;
  /** Rising indexes into `values` and the timeline. */
  picked: Uint32Array;
  timeline: Timeline;
  percent: number;
}

/** `index` is the step that the number comes from, if it comes from one. Null: the condition is never met. */
type Reduced = { value: number; index: number | null } | null;

export type Reducer = (input: Input) => Reduced;

export function overall(value: number): Reduced {
  return { value, index: null };
}

export function valueAt({ values }: Input, index: number): Reduced {
  return { value: values[index]!, index };
}

export function timeAt({ timeline }: Input, index: number): Reduced {
  return index < 0 ? null : overall(timeline.times[index]!);
}

export function extreme(input: Input, sign: 1 | -1): Reduced {
  const { values, picked } = input;
  let best = picked[0]!;
  for (let i = 1; i < picked.length; i++) if (sign * values[picked[i]!]! > sign * values[best]!) best = picked[i]!;
  return valueAt(input, best);
}

export function integral({ values, picked, timeline }: Input): Reduced {
  let sum = 0;
  for (let i = 0; i < picked.length; i++) {
    const seconds = secondsHeld(timeline, picked[i]!);
    if (seconds > 0) sum += values[picked[i]!]! * seconds;
  }
  return overall(sum);
}

/** Each frame weighs the same. Without frames a sample weighs the time it held, unless none held for any time. */
function weigher({ picked, timeline }: Input): (index: number) => number {
  const held = (index: number): number => secondsHeld(timeline, index);
  return !timeline.hasFrames && !timeline.isSparse && picked.some((index) => held(index) > 0) ? held : () => 1;
}

export function average(input: Input, power: 1 | 2): number {
  const { values, picked } = input;
  const weigh = weigher(input);
  let [sum, total] = [0, 0];
  for (let i = 0; i < picked.length; i++) {
    const weight = weigh(picked[i]!);
    const value = values[picked[i]!]!;
    if (weight > 0) sum += (power === 2 ? value * value : value) * weight;
    total += weight;
  }
  return sum / total;
}

/** By nearest rank: the least value at or below which that share of the weight lies. */
export function percentile(input: Input): Reduced {
  const { values, picked, percent } = input;
  const weigh = weigher(input);
  const sorted = new Float64Array(picked.length).map((_, i) => values[picked[i]!]!).sort();
  const reaches = (limit: number): boolean => {
    let [below, total] = [0, 0];
    for (let i = 0; i < picked.length; i++) {
      const weight = weigh(picked[i]!);
      if (values[picked[i]!]! <= limit) below += weight;
      total += weight;
    }
    return !exceeds((total * percent) / 100, below);
  };
  // Bisecting the sorted values is several times quicker than sorting values and weights together.
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reaches(sorted[middle]!)) high = middle;
    else low = middle + 1;
  }
  return overall(sorted[low]!);
}

export function longest({ values, timeline }: Input): Reduced {
  const stretch = longestOf(stretchesOf(values, timeline));
  if (!stretch) return overall(0);
  const index = timeline.steps.findIndex((step, i) => step === stretch.step && timeline.times[i] === stretch.from);
  return { value: stretch.to - stretch.from, index };
}
