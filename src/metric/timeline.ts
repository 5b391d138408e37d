import type { Run, KeySeries } from '../log/run.js';

/** One loop of a robot writes its keys one after another, within this many seconds. */
export const ONE_LOOP = 0.015;

export type Samples = Pick<KeySeries, 'steps' | 'values'>;

/** The frames over which an expression has a value; in a log without frames, the samples of its keys. */
export interface Timeline {
  /** Indexes into `Run.times`, in order. One past its last stands for the end of the log. */
  steps: Uint32Array;
  times: Float64Array;
  /** What `t` is within a comparison, where that differs from `times`. */
  comparedTimes?: Float64Array;
  /** When each step begins, where `times` has been moved to a later moment within it. */
  starts?: Float64Array;
  /** Its steps are single moments, such as the rises of a condition, and weigh the same. */
  isSparse?: true;
  /** The time until which the last value holds. */
  end: number;
  hasFrames: boolean;
}

/**
 * The steps `from` one on. Without frames only the sources' own samples count, so that the result does not depend on
 * what else was read. The clock moves on after the last sample, so a timeline that `readsClock` closes at the end of
 * the log.
 */
export function timelineOf(run: Run, sources: Samples[], readsClock: boolean, from = 0): Timeline {
  const count = run.times.length;
  const { end } = run;
  const every = {
    steps: everyStepOf(run).subarray(from),
    times: run.times.subarray(from),
    end,
    hasFrames: run.frames !== null,
  };
  if (every.hasFrames) return every;
  if (sources.length === 0) {
    return { steps: Uint32Array.of(0, count), times: Float64Array.of(run.start, end), end, hasFrames: false };
  }

  // Most keys are written at every step.
  if (sources.some(({ steps }) => steps.length === count) && (!readsClock || run.times[count - 1] === end))
    return every;

  const sampled = new Uint8Array(count + 1);
  for (const { steps } of sources) for (let i = 0; i < steps.length; i++) sampled[steps[i]!] = 1;
  const last = sampled.lastIndexOf(1);
  if (readsClock && last >= from && run.times[last]! < end) sampled[count] = 1;
  const steps = new Uint32Array(Math.max(0, count + 1 - from));
  const times = new Float64Array(steps.length);
  let length = 0;
  for (let step = from; step <= count; step++) {
    if (sampled[step] === 0) continue;
    steps[length] = step;
    times[length++] = step < count ? run.times[step]! : end;
  }
  return { steps: steps.subarray(0, length), times: times.subarray(0, length), end, hasFrames: false };
}

const everyStep = new WeakMap<Run, Uint32Array>();

function everyStepOf(run: Run): Uint32Array {
  let steps = everyStep.get(run);
  if (steps) return steps;
  everyStep.set(run, (steps = new Uint32Array(run.times.length)));
  for (let i = 0; i < steps.length; i++) steps[i] = i;
  return steps;
}

/** The value that holds at each step of the timeline. It may share memory with the samples. */
export function hold({ steps, values }: Samples, timeline: Timeline): Float64Array {
  const wanted = timeline.steps;
  // Most keys are written in every frame. With frames both lists rise strictly, so their ends show whether they have gaps.
  const isUnbroken = (list: Uint32Array): boolean =>
    list[0] === wanted[0] && list.at(-1)! - list[0]! === wanted.length - 1 && list.length === wanted.length;
  if (timeline.hasFrames && isUnbroken(steps) && isUnbroken(wanted)) return values;
  const held = new Float64Array(wanted.length);
  for (let i = 0, sample = 0; i < wanted.length; i++) {
    while (sample + 1 < steps.length && steps[sample + 1]! <= wanted[i]!) sample++;
    held[i] = values[sample]!;
  }
  return held;
}

/** The seconds from a step to the next. */
export function secondsHeld({ times, end }: Timeline, index: number): number {
  return Math.max(0, (index + 1 < times.length ? times[index + 1]! : end) - times[index]!);
}

export function placeOf(timeline: Timeline, index: number): { time: number; frame: number | null } {
  return { time: timeline.times[index]!, frame: timeline.hasFrames ? timeline.steps[index]! : null };
}

/** The backward difference for each second. Steps of equal time all look back to the last earlier one. */
export function rateOf(values: Float64Array, { steps, times }: Timeline): Samples {
  const rate = { steps: new Uint32Array(steps.length), values: new Float64Array(steps.length) };
  let length = 0;
  for (let i = 1, earlier = -1; i < steps.length; i++) {
    if (times[i] !== times[i - 1]) earlier = i - 1;
    if (earlier < 0) continue;
    rate.steps[length] = steps[i]!;
    rate.values[length++] = (values[i]! - values[earlier]!) / (times[i]! - times[earlier]!);
  }
  return { steps: rate.steps.subarray(0, length), values: rate.values.subarray(0, length) };
}

/** Only the steps at which `keeps` is not 0. */
export function sparseTimeline(timeline: Timeline, keeps: Float64Array): Timeline {
  return { ...stepsAt(timeline, indexesOf(keeps)), isSparse: true };
}

/** Where the flags are not 0. */
export function indexesOf(flags: Float64Array): Uint32Array {
  const indexes: number[] = [];
  for (let i = 0; i < flags.length; i++) if (flags[i] !== 0) indexes.push(i);
  return Uint32Array.from(indexes);
}

/** The steps at these indexes, which may repeat. */
export function stepsAt(timeline: Timeline, indexes: Uint32Array): Timeline {
  const { times, starts, comparedTimes } = timeline;
  const steps = new Uint32Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) steps[i] = timeline.steps[indexes[i]!]!;
  return {
    ...timeline,
    steps,
    times: valuesAt(times, indexes),
    starts: starts && valuesAt(starts, indexes),
    comparedTimes: comparedTimes && valuesAt(comparedTimes, indexes),
  };
}

function valuesAt(values: Float64Array, indexes: Uint32Array): Float64Array {
  const picked = new Float64Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) picked[i] = values[indexes[i]!]!;
  return picked;
}

/** The value that holds at one step; undefined before the first sample. */
export function valueAtStep({ steps, values }: Samples, step: number): number | undefined {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[middle]! <= step) low = middle + 1;
    else high = middle;
  }
  return values[low - 1];
}

/** The values, with another in place of those before the step `first`. */
export function withStandIn(
  values: Float64Array | number,
  { steps }: Timeline,
  first: number,
  standIn: number,
): Float64Array | number {
  if (typeof values === 'number' || (steps[0] ?? first) >= first) return values;
  return values.map((value, i) => ((steps[i] ?? first) < first ? standIn : value));
}
