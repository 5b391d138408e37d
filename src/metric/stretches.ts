import { HALF_A_TICK } from './operators.js';
import type { Timeline } from './timeline.js';

/** An unbroken run of steps in which a value stays the same. It lasts until the next begins, or the log ends. */
export interface Stretch {
  value: number;
  step: number;
  from: number;
  to: number;
  /** The time of its last frame; without frames, `to`. */
  last: number;
  /** The nearest stretches in which a condition is true. */
  trueBefore: Stretch | null;
  trueAfter: Stretch | null;
}

/** Where one step stands among a condition's stretches. */
export interface Position {
  stretch: Stretch;
  time: number;
  rises: boolean;
  falls: boolean;
}

export function stretchesOf(values: Float64Array, { steps, times, end, hasFrames }: Timeline): Stretch[] {
  const stretches: Stretch[] = [];
  let open: Stretch | undefined;
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    if (open && (value === open.value || (isNaN(value) && isNaN(open.value)))) continue;
    const from = times[i]!;
    if (open) [open.to, open.last] = [from, hasFrames ? times[i - 1]! : from];
    const trueBefore = open?.value === 1 ? open : (open?.trueBefore ?? null);
    open = { value, step: steps[i]!, from, to: end, last: end, trueBefore, trueAfter: null };
    stretches.push(open);
  }
  for (let i = stretches.length - 1; i > 0; i--) {
    const next = stretches[i]!;
    stretches[i - 1]!.trueAfter = next.value === 1 ? next : next.trueAfter;
  }
  return stretches;
}

/** Whether a stretch has begun by this step and time. Among steps of one time, their order decides. */
export function hasBegun(stretch: Stretch | undefined, step: number, time: number): boolean {
  if (!stretch) return false;
  return Math.abs(stretch.from - time) < HALF_A_TICK ? stretch.step <= step : stretch.from < time;
}

/** A value for each step of a timeline that starts no earlier than the stretches. NaN where the condition is. */
export function alongStretches(
  stretches: Stretch[],
  timeline: Timeline,
  valueAt: (at: Position) => number,
): Float64Array {
  const { steps, times, starts = times } = timeline;
  const values = new Float64Array(steps.length);
  const at: Position = { stretch: stretches[0]!, time: 0, rises: false, falls: false };
  for (let i = 0, next = 0; i < steps.length; i++) {
    at.rises = at.falls = false;
    for (; hasBegun(stretches[next], steps[i]!, starts[i]!); next++) {
      at.stretch = stretches[next]!;
      if (starts[i]! - at.stretch.from >= HALF_A_TICK) continue;
      at.rises ||= at.stretch.value === 1;
      at.falls ||= at.stretch.value === 0 && stretches[next - 1]?.value === 1;
    }
    at.time = times[i]!;
    values[i] = Number.isNaN(at.stretch.value) ? NaN : valueAt(at);
  }
  return values;
}

/** The first of the longest stretches in which a condition is true. */
export function longestOf(stretches: Stretch[]): Stretch | null {
  let longest: Stretch | null = null;
  for (const stretch of stretches) {
    if (stretch.value === 1 && (!longest || stretch.to - stretch.from > longest.to - longest.from)) longest = stretch;
  }
  return longest;
}
