import type { Run, KeySeries } from '../log/run.js';
/** One loop of a robot writes its keys one after another, within this many seconds. */
export declare const ONE_LOOP = 0.015;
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
export declare function timelineOf(run: Run, sources: Samples[], readsClock: boolean, from?: number): Timeline;
/** The value that holds at each step of the timeline. It may share memory with the samples. */
export declare function hold({ steps, values }: Samples, timeline: Timeline): Float64Array;
/** The seconds from a step to the next. */
export declare function secondsHeld({ times, end }: Timeline, index: number): number;
export declare function placeOf(timeline: Timeline, index: number): {
    time: number;
    frame: number | null;
};
/** The backward difference for each second. Steps of equal time all look back to the last earlier one. */
export declare function rateOf(values: Float64Array, { steps, times }: Timeline): Samples;
/** Only the steps at which `keeps` is not 0. */
export declare function sparseTimeline(timeline: Timeline, keeps: Float64Array): Timeline;
/** Where the flags are not 0. */
export declare function indexesOf(flags: Float64Array): Uint32Array;
/** The steps at these indexes, which may repeat. */
export declare function stepsAt(timeline: Timeline, indexes: Uint32Array): Timeline;
/** The value that holds at one step; undefined before the first sample. */
export declare function valueAtStep({ steps, values }: Samples, step: number): number | undefined;
/** The values, with another in place of those before the step `first`. */
export declare function withStandIn(values: Float64Array | number, { steps }: Timeline, first: number, standIn: number): Float64Array | number;
