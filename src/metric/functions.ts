import { exceeds } from '../shared/numbers.js';
import { combineValues, mapValues, type Values } from './operators.js';
import { rateOf, secondsHeld, type Samples, type Timeline } from './timeline.js';

/** A 'value' may be text, and gives the result its type. A 'picker' picks frames; a 'percent' is a plain number. */
export type Parameter = 'number' | 'condition' | 'value' | 'picker' | 'percent';

export type FunctionDefinition = {
  takes: Parameter[];
  /** A last argument that may be left out. A 'number' there may also be repeated. */
  optional?: 'picker' | 'number';
  /** By default a number. A time compares with some slack, since a summed clock is not exact. */
  gives?: 'time';
  /** Its line in the manual. */
  help: string;
} & (
  | { shape: 'each'; apply: (args: Values[]) => Values }
  /** Its value in one frame depends on other frames. */
  | { shape: 'series'; derive: (values: Float64Array, timeline: Timeline) => Samples }
  | { shape: 'reducer'; reduce: Reducer }
);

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

/** Every function of an expression, in the order of the manual. */
export const FUNCTIONS: Record<string, FunctionDefinition> = {
  abs: ofNumber('The size of x.', Math.abs),
  sqrt: ofNumber('The square root.', Math.sqrt),
  hypot: {
    shape: 'each',
    takes: ['number', 'number'],
    optional: 'number',
    help: 'The length of a vector of two or more parts.',
    // Math.hypot(Infinity, NaN) is Infinity, which would lose the NaN.
    apply: (sides) =>
      sides.reduce((x, y) => combineValues(x, y, (a, b) => (isNaN(a) || isNaN(b) ? NaN : Math.hypot(a, b)))),
  },
  wrap: ofNumber('An angle in radians, brought into (-pi, pi].', (angle) => {
    const rest = angle % (2 * Math.PI);
    return rest > Math.PI ? rest - 2 * Math.PI : rest <= -Math.PI ? rest + 2 * Math.PI : rest;
  }),
  rate: {
    shape: 'series',
    takes: ['number'],
    help: 'The change since the frame before, for each second. The first frame has none.',
    derive: rateOf,
  },
  first: reducer(['value'], 'The first value.', (input) => valueAt(input, input.picked[0]!)),
  final: reducer(['value'], 'The last value. Like first, it also takes text.', (input) =>
    valueAt(input, input.picked.at(-1)!),
  ),
  min: reducer(['number'], 'The lowest value.', (input) => extreme(input, -1)),
  max: reducer(['number'], 'The highest value.', (input) => extreme(input, 1)),
  mean: reducer(['number'], 'The average.', (input) => overall(average(input, 1))),
  rms: reducer(['number'], 'The root of the mean square.', (input) => overall(Math.sqrt(average(input, 2)))),
  percentile: reducer(['number', 'percent'], 'The value at p percent, by nearest rank.', percentile),
  integral: reducer(['number'], 'The sum of each value times the step to the next frame.', integral),
  duration: timing('The seconds for which c is true.', integral),
  time_when: timing('When c is first true.', (input) => timeAt(input, input.values.indexOf(1))),
  settle_time: timing('From when c stays true to the end.', (input) =>
    timeAt(input, input.values.at(-1) === 1 ? input.values.lastIndexOf(0) + 1 : -1),
  ),
  count: {
    shape: 'reducer',
    takes: ['condition'],
    help: 'How often c becomes true, the first frame included.',
    reduce: ({ values }) => overall(values.reduce((sum, value, i) => sum + (values[i - 1] === 1 ? 0 : value), 0)),
  },
};

function ofNumber(help: string, apply: (x: number) => number): FunctionDefinition {
  return { shape: 'each', takes: ['number'], help, apply: ([x]) => mapValues(x!, apply) };
}

function reducer(takes: Parameter[], help: string, reduce: Reducer): FunctionDefinition {
  return { shape: 'reducer', takes, optional: 'picker', help, reduce };
}

function timing(help: string, reduce: Reducer): FunctionDefinition {
  return { shape: 'reducer', takes: ['condition'], gives: 'time', help, reduce };
}

function overall(value: number): Reduced {
  return { value, index: null };
}

function valueAt({ values }: Input, index: number): Reduced {
  return { value: values[index]!, index };
}

function timeAt({ timeline }: Input, index: number): Reduced {
  return index < 0 ? null : overall(timeline.times[index]!);
}

function extreme(input: Input, sign: 1 | -1): Reduced {
  const { values, picked } = input;
  let best = picked[0]!;
  for (let i = 1; i < picked.length; i++) if (sign * values[picked[i]!]! > sign * values[best]!) best = picked[i]!;
  return valueAt(input, best);
}

function integral({ values, picked, timeline }: Input): Reduced {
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
  return !timeline.hasFrames && picked.some((index) => held(index) > 0) ? held : () => 1;
}

function average(input: Input, power: 1 | 2): number {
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
function percentile(input: Input): Reduced {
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
