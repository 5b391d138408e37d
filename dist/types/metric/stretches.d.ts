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
export declare function stretchesOf(values: Float64Array, { steps, times, end, hasFrames }: Timeline): Stretch[];
/** Whether a stretch has begun by this step and time. Among steps of one time, their order decides. */
export declare function hasBegun(stretch: Stretch | undefined, step: number, time: number): boolean;
/** A value for each step of a timeline that starts no earlier than the stretches. NaN where the condition is. */
export declare function alongStretches(stretches: Stretch[], timeline: Timeline, valueAt: (at: Position) => number): Float64Array;
/** The first of the longest stretches in which a condition is true. */
export declare function longestOf(stretches: Stretch[]): Stretch | null;
