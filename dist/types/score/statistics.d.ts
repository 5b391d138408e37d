/** Each kind of wrong verdict is given at most this often, over all looks together. */
export declare const RISK = 0.01;
export type Interval = [low: number, high: number];
export interface Estimate {
    mean: number;
    /** The standard deviation. */
    spread: number;
    interval: Interval;
}
/** How many seeds each look takes: they double, up to `most`. */
export declare function looksOf(first: number, most: number): number[];
/** The mean of two or more values, with its interval. */
export declare function estimateOf(values: readonly number[], risk: number): Estimate;
/** About how many seeds put a mean that is `gap` away from a limit clear of it, all but `miss` of the time. */
export declare function seedsToClear(gap: number, spread: number, risk: number, miss?: number): number;
/** Whether so few of `count` seeds would hold too seldom by chance, if the true share were `wanted`. */
export declare function isShort(share: number, count: number, wanted: number, risk: number): boolean;
export declare function seedsToShowShort(share: number, wanted: number, risk: number): number;
/** The sign test: whether `more` against `fewer` is too lopsided for a fair coin. */
export declare function isLopsided(more: number, fewer: number, risk: number): boolean;
