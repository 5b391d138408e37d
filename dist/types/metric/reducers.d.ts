import { type Timeline } from './timeline.js';
/** What a reducer works on: at least one picked step, and no NaN among those. */
interface Input {
    values: Float64Array;
    /** Rising indexes into `values` and the timeline. */
    picked: Uint32Array;
    timeline: Timeline;
    percent: number;
}
/** `index` is the step that the number comes from, if it comes from one. Null: the condition is never met. */
type Reduced = {
    value: number;
    index: number | null;
} | null;
export type Reducer = (input: Input) => Reduced;
export declare function overall(value: number): Reduced;
export declare function valueAt({ values }: Input, index: number): Reduced;
export declare function timeAt({ timeline }: Input, index: number): Reduced;
export declare function extreme(input: Input, sign: 1 | -1): Reduced;
export declare function integral({ values, picked, timeline }: Input): Reduced;
export declare function average(input: Input, power: 1 | 2): number;
/** By nearest rank: the least value at or below which that share of the weight lies. */
export declare function percentile(input: Input): Reduced;
export declare function longest({ values, timeline }: Input): Reduced;
export {};
