import { difference } from '../shared/numbers.js';

export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='] as const;
export type ComparisonOperator = (typeof COMPARISONS)[number];
export type Infix = ComparisonOperator | '+' | '-' | '*' | '/' | '&&' | '||';

/** A value for each step of a timeline, or one for all. Conditions are 0, 1 or, where an input is NaN, NaN. */
export type StepValues = Float64Array | number;

/** No log stamps time more finely than a microsecond. */
export const HALF_A_TICK = 5e-7;
/** Far enough after a moment to count as another. */
export const JUST_AFTER = 4 * HALF_A_TICK;

export const PREFIX = { '-': (a: number): number => 0 - a, '!': (a: number): number => 1 - a };

export const BINARY: Record<Infix, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  // A side that settles the answer hides a NaN on the other, so `!valid || distance > 2` guards a sensor.
  '&&': (a, b) => (a === 0 || b === 0 ? 0 : a * b),
  '||': (a, b) => (a === 1 || b === 1 ? 1 : a + b),
  '==': (a, b) => unlessNaN(a === b, a, b),
  '!=': (a, b) => unlessNaN(a !== b, a, b),
  '<': (a, b) => unlessNaN(a < b, a, b),
  '<=': (a, b) => unlessNaN(a <= b, a, b),
  '>': (a, b) => unlessNaN(a > b, a, b),
  '>=': (a, b) => unlessNaN(a >= b, a, b),
};

function unlessNaN(holds: boolean, a: number, b: number): number {
  return Number.isNaN(a) || Number.isNaN(b) ? NaN : Number(holds);
}

/** A clock summed from 0.02 s steps is not exact, so `t >= 1` must not miss the frame stamped 0.9999999999999999. */
export function isSameTime(a: number, b: number): boolean {
  return Math.abs(a - b) < HALF_A_TICK && difference(a, b) === 0;
}

export function compareTimes(operator: ComparisonOperator): (a: number, b: number) => number {
  const compare = BINARY[operator];
  return (a, b) => compare(isSameTime(a, b) ? b : a, b);
}

export function mapValues(values: StepValues, apply: (a: number) => number): StepValues {
  if (typeof values === 'number') return apply(values);
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = apply(values[i]!);
  return result;
}

export function combineValues(
  left: StepValues,
  right: StepValues,
  apply: (a: number, b: number) => number,
): StepValues {
  if (typeof left === 'number') return mapValues(right, (b) => apply(left, b));
  const result = new Float64Array(left.length);
  if (typeof right === 'number') for (let i = 0; i < left.length; i++) result[i] = apply(left[i]!, right);
  else for (let i = 0; i < left.length; i++) result[i] = apply(left[i]!, right[i]!);
  return result;
}
