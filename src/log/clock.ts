import { formatNumber } from '../shared/numbers.js';

/** How many of each unit make a second. */
export const PER_SECOND = { s: 1, ms: 1e3, us: 1e6, ns: 1e9 };
export type TimeUnit = keyof typeof PER_SECOND;
export const TIME_UNITS = Object.keys(PER_SECOND) as [TimeUnit, ...TimeUnit[]];

/** What the user says about the time of a CSV. What is left out comes from its header. */
export interface NamedClock {
  column?: string;
  unit?: TimeUnit;
}

/** How to name the clock, for messages. */
export function howToName(part: keyof NamedClock, value: string): string {
  return `clock: { ${part}: ${value} } in the config, or --clock-${part} ${value}`;
}

/** Seconds since 1970 stay below this until the year 2286. */
const LATEST_SECONDS = 1e10;
/** A real robot's loop has stalled for some seconds, and a debugger holds it for minutes. */
const LONGEST_PAUSE = 600;
const DAY = 86_400;
/** A few rows may be the events of one auto, which lasts this many seconds at most. */
const LONGEST_AUTO = 30;
const FEW_STEPS = 2;
const ROUNDING = 1e-6;
/** No robot's loop is faster. */
export const SHORTEST_TICK = 1e-4;
const COARSE_TICK = 0.5;

/** The times in a log, and whether they can be seconds. If they are not, every speed is a thousand times too low. */
export class Clock {
  /** The earliest and latest time so far. */
  start = Infinity;
  end = -Infinity;
  /** A robot's loop is faster than this. Counted in milliseconds, it is not. Infinite where the unit is stated. */
  slowStep = 1;
  private second = Infinity;
  private lastButOne = -Infinity;
  private previous = NaN;
  private steps = 0;
  private ticks = 0;
  private slowSteps = 0;
  private slowerSteps = 0;

  stamp(time: number): void {
    if (time === this.previous) return;
    if (this.start <= this.end) this.countStep(Math.abs(time - this.previous));
    this.previous = time;
    if (time > this.lastButOne && time !== this.end) {
      this.lastButOne = Math.min(time, this.end);
      this.end = Math.max(time, this.end);
    }
    if (time < this.second && time !== this.start) {
      this.second = Math.max(time, this.start);
      this.start = Math.min(time, this.start);
    }
  }

  private countStep(seconds: number): void {
    this.steps++;
    if (seconds >= SHORTEST_TICK) this.ticks++;
    if (seconds > this.slowStep - ROUNDING) this.slowSteps++;
    if (seconds > this.slowStep + ROUNDING) this.slowerSteps++;
  }

  /** Whether it moves on far too seldom to time a loop. */
  get isCoarse(): boolean {
    return this.ticks * COARSE_TICK <= this.end - this.start;
  }

  /** One time at an end of the log that lies further off than all the rest is long. */
  timeJump(framed: boolean): string | null {
    const { start, second, lastButOne, end } = this;
    const isJump = (step: number, rest: number): boolean => step > LONGEST_PAUSE && step > 2 * rest;
    if (lastButOne <= start || this.hasMostlySlowSteps()) return null;
    if (isJump(end - lastButOne, lastButOne - start)) return `the time jumps from ${span(lastButOne, end)}`;
    // Without frames, values that were set long before the log began are ordinary.
    return framed && isJump(second - start, end - second) ? `the time jumps from ${span(start, second)}` : null;
  }

  /** What shows that the times may be in a smaller unit than seconds; null if nothing does. */
  whyNotSeconds(): string | null {
    const { start, end, steps } = this;
    if (start > end) return null;
    const isTooLong = Math.max(-start, end) > LATEST_SECONDS || (end - start > DAY && (end - start) / steps > 0.1);
    const isFewEvents = end - start <= LONGEST_AUTO * this.slowStep && this.slowerSteps <= FEW_STEPS;
    const isSlowLoop = this.hasMostlySlowSteps() && !isFewEvents;
    if (!isTooLong && !isSlowLoop) return null;
    const pace = steps > 1 ? `, in steps of about ${seconds((end - start) / steps)}` : '';
    return `the time runs from ${span(start, end)}${pace}`;
  }

  private hasMostlySlowSteps(): boolean {
    return 2 * this.slowSteps > this.steps;
  }
}

function span(from: number, to: number): string {
  return `${seconds(from)} to ${seconds(to)}`;
}

function seconds(time: number): string {
  return `${formatNumber(time)} s`;
}
