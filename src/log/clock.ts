import { formatNumber } from '../shared/numbers.js';

/** Seconds since 1970 stay below this until the year 2286. */
const LATEST_SECONDS = 1e10;
/** A real robot's loop has stalled for some seconds, and a debugger holds it for minutes. */
const LONGEST_PAUSE = 600;
/** A loop in milliseconds takes longer steps than this. An idle DataLogManager really writes only every 5 s. */
const SLOW_STEP = 5.5;
/** Fewer slow steps than this may be the events of one auto, each on a row. */
const FEWEST_SLOW_STEPS = 6;
const DAY = 86_400;

/** What shows that a log's times are in the unit that they are read in: its own words, its format, or nothing. */
export type UnitSource = 'named' | 'format' | 'assumed';

/** The times in a log, and whether they can be seconds. If they are not, every speed is a thousand times too low. */
export class Clock {
  /** The earliest and latest time so far. */
  start = Infinity;
  end = -Infinity;
  private second = Infinity;
  private lastButOne = -Infinity;
  private previous = NaN;
  private steps = -1;
  private slowSteps = 0;
  private hugeSteps = 0;

  stamp(time: number): void {
    if (time === this.previous) return;
    this.previous = time;
    if (++this.steps > 0 && time - this.end > SLOW_STEP) {
      this.slowSteps++;
      if (time - this.end > LONGEST_PAUSE) this.hugeSteps++;
    }
    if (time > this.lastButOne && time !== this.end) {
      this.lastButOne = Math.min(time, this.end);
      this.end = Math.max(time, this.end);
    }
    if (time < this.second && time !== this.start) {
      this.second = Math.max(time, this.start);
      this.start = Math.min(time, this.start);
    }
  }

  /** One time at an end of the log that lies further off than all the rest is long. */
  wildTime(framed: boolean): string | null {
    const { start, second, lastButOne, end } = this;
    const isWild = (step: number, rest: number): boolean => step > LONGEST_PAUSE && step > 2 * rest;
    if (this.steps < 2) return null;
    if (isWild(end - lastButOne, lastButOne - start)) return `the time jumps from ${span(lastButOne, end)}`;
    // Without frames, values that were set long before the log began are ordinary.
    return framed && isWild(second - start, end - second) ? `the time jumps from ${span(start, second)}` : null;
  }

  /** Where the unit is named, only the impossible is doubted. Where it is assumed, a few slow steps are enough. */
  whyNotSeconds(unit: UnitSource): string | null {
    const { start, end, steps, slowSteps } = this;
    if (steps < 0) return null;
    const step = (end - start) / steps;
    const isShortAndSlow = unit === 'assumed' && slowSteps >= Math.max(FEWEST_SLOW_STEPS, 0.75 * steps);
    const isSlow = 2 * this.hugeSteps > steps || (steps >= 20 ? 2 * slowSteps >= steps : isShortAndSlow);
    const isImpossible = Math.max(-start, end) > LATEST_SECONDS || (end - start > DAY && step > 0.1);
    if (!isImpossible && (unit === 'named' || !isSlow)) return null;
    return `the time runs from ${span(start, end)}${steps > 1 ? `, in steps of about ${seconds(step)}` : ''}`;
  }
}

function span(from: number, to: number): string {
  return `${seconds(from)} to ${seconds(to)}`;
}

function seconds(time: number): string {
  return `${formatNumber(time)} s`;
}
