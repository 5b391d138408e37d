import { BINARY, combineValues, mapValues, type StepValues } from './operators.js';
import { average, extreme, integral, longest, overall, percentile, timeAt, valueAt, type Reducer } from './reducers.js';
import type { Position } from './stretches.js';
import { rateOf, type Samples, type Timeline } from './timeline.js';
import { distanceTo, type Zone } from './zones.js';

export type Parameter =
  | 'number'
  | 'condition'
  /** May be text, and gives the result its type. */
  | 'value'
  /** A number or a condition. The result is a condition if each of these is. */
  | 'branch'
  /** A condition that picks frames. */
  | 'picker'
  /** A plain number from 0 to 100. */
  | 'percent'
  | 'zone'
  /** An expression with a family in it. The function gets one argument for each member. */
  | 'family';

export type FunctionDefinition = {
  takes: Parameter[];
  /** A last argument that may be left out. A 'number' there may also be repeated. */
  optional?: 'picker' | 'number';
  /** By default a number. A time compares with some slack, since a summed clock is not exact. */
  gives?: 'time' | 'boolean';
  /** Its line in the manual. */
  help: string;
} & (
  | { shape: 'each'; apply: (args: StepValues[], zone: Zone['corners']) => StepValues }
  /** It joins a family's members. One that has no value yet counts as `neutral`, which changes nothing. */
  | { shape: 'family'; join: (a: number, b: number) => number; neutral: number }
  /** Its value in one frame depends on other frames. */
  | { shape: 'series'; derive: (values: Float64Array, timeline: Timeline) => Samples }
  /** Its value depends on when a condition last turned, or next will. It has one only where `onlyAt` is not 0. */
  | { shape: 'timing'; valueAt: (at: Position) => number; onlyAt?: (at: Position) => number }
  /** Its argument is read in another log. */
  | { shape: 'other-run' }
  | { shape: 'reducer'; reduce: Reducer }
);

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
    if (rest > Math.PI) return rest - 2 * Math.PI;
    return rest <= -Math.PI ? rest + 2 * Math.PI : rest;
  }),
  rate: {
    shape: 'series',
    takes: ['number'],
    help: 'The change since the frame before, for each second. The first frame has none.',
    derive: rateOf,
  },
  sin: ofNumber('The sine of an angle in radians.', Math.sin),
  cos: ofNumber('The cosine of an angle in radians.', Math.cos),
  atan2: ofTwo('The angle of the point (x, y), in radians.', Math.atan2),
  pow: ofTwo('x to the power of y.', (x, y) => (isNaN(x) ? NaN : x ** y)),
  if: {
    shape: 'each',
    takes: ['condition', 'branch', 'branch'],
    help: 'a where c is true, and b where it is false.',
    apply: (args) => {
      const at = (values: StepValues, i: number): number => (typeof values === 'number' ? values : values[i]!);
      const [c, a, b] = args as [StepValues, StepValues, StepValues];
      const choose = (i: number): number => {
        if (at(c, i) === 1) return at(a, i);
        return at(c, i) === 0 ? at(b, i) : NaN;
      };
      return args.find((values) => typeof values !== 'number')?.map((_, i) => choose(i)) ?? choose(0);
    },
  },
  distance: {
    shape: 'each',
    takes: ['number', 'number', 'zone'],
    help: "The distance to the zone's edge, negative inside.",
    apply: ([xs, ys], zone) => combineValues(xs!, ys!, (x, y) => distanceTo(zone, x, y)),
  },
  inside: {
    shape: 'each',
    takes: ['number', 'number', 'zone'],
    gives: 'boolean',
    help: 'Whether the point is in the zone or on its edge.',
    apply: ([xs, ys], zone) => combineValues(xs!, ys!, (x, y) => BINARY['<='](distanceTo(zone, x, y), 0)),
  },
  sum_of: ofFamily("The sum across a family's keys.", BINARY['+'], 0),
  max_of: ofFamily("The highest of a family's keys.", Math.max, -Infinity),
  min_of: ofFamily("The lowest of a family's keys.", Math.min, Infinity),
  rises: timing('boolean', 'True in the frame in which c becomes true, the first frame included.', (at) =>
    Number(at.rises),
  ),
  falls: timing('boolean', 'True in the frame in which c becomes false after being true.', (at) => Number(at.falls)),
  held: timing('time', 'The seconds since c became true; 0 while it is false.', ({ stretch, time }) =>
    stretch.value === 1 ? time - stretch.from : 0,
  ),
  since: timing(
    'time',
    'The seconds since c was last true; 0 while it is, and infinite before.',
    ({ stretch, time }) => (stretch.value === 1 ? 0 : time - (stretch.trueBefore?.last ?? -Infinity)),
  ),
  until: timing('time', 'The seconds until c is next true; 0 while it is, and infinite after.', ({ stretch, time }) =>
    stretch.value === 1 ? 0 : (stretch.trueAfter?.from ?? Infinity) - time,
  ),
  period: {
    shape: 'timing',
    takes: ['condition'],
    gives: 'time',
    help: 'The seconds from one rise of c to the next. It has a value only at each rise after the first.',
    valueAt: ({ stretch }) => stretch.from - (stretch.trueBefore?.from ?? NaN),
    onlyAt: ({ stretch, rises }) => Number(rises && stretch.trueBefore !== null),
  },
  base: {
    shape: 'other-run',
    takes: ['value'],
    help: "The value of x at this time in the base's run of the same case.",
  },
  reference: { shape: 'other-run', takes: ['value'], help: 'The value of x at this time in the reference log.' },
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
  duration: seconds('The seconds for which c is true.', integral),
  longest: seconds('The seconds of the longest unbroken stretch in which c is true.', longest),
  time_when: seconds('When c is first true.', (input) => timeAt(input, input.values.indexOf(1))),
  settle_time: seconds('From when c stays true to the end.', (input) =>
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

function ofTwo(help: string, apply: (x: number, y: number) => number): FunctionDefinition {
  return { shape: 'each', takes: ['number', 'number'], help, apply: ([x, y]) => combineValues(x!, y!, apply) };
}

function ofFamily(help: string, join: (a: number, b: number) => number, neutral: number): FunctionDefinition {
  return { shape: 'family', takes: ['family'], help, join, neutral };
}

function timing(gives: 'time' | 'boolean', help: string, valueAt: (at: Position) => number): FunctionDefinition {
  return { shape: 'timing', takes: ['condition'], gives, help, valueAt };
}

function reducer(takes: Parameter[], help: string, reduce: Reducer): FunctionDefinition {
  return { shape: 'reducer', takes, optional: 'picker', help, reduce };
}

function seconds(help: string, reduce: Reducer): FunctionDefinition {
  return { shape: 'reducer', takes: ['condition'], gives: 'time', help, reduce };
}
