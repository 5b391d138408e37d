import type { Run, Series } from '../log/run.js';
export type Samples = Pick<Series, 'steps' | 'values'>;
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
 * From the first step at which every source has a value. Without frames only the sources' own samples count, so
 * that the result does not depend on what else was read. The clock moves on after the last sample, so a timeline
 * that `readsClock` closes at the end of the log.
 */
export declare function timelineOf(run: Run, sources: Samples[], readsClock: boolean): Timeline;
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
/** The value that holds at one step; undefined before the first sample. */
export declare function valueAtStep({ steps, values }: Samples, step: number): number | undefined;
