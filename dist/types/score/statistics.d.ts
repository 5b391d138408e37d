/** The chance that one end of an interval is ever wrong. So each kind of wrong verdict is given at most this often. */
export declare const RISK = 0.01;
/** Past this many seeds, an estimate of how many would decide says nothing. */
export declare const MOST_SEEDS_ESTIMATED = 100000;
/** A mean is seldom off by more than this many standard errors: 1 time in 100, to one side. */
export declare const UNLUCKY_ERRORS = 2.33;
export type Interval = [low: number, high: number];
/** One value for each seed. */
export interface Observations {
    values: readonly number[];
    /** The lowest and highest value that a seed could give. Null if nothing says. */
    bounds: Interval | null;
    /** How much each value counts, from 0 to 1. They need bounds. Left out, all count fully. */
    weights?: readonly number[];
}
export interface Estimate {
    mean: number;
    /** The standard deviation of the values, and that of their mean. */
    spread: number;
    error: number;
    interval: Interval;
}
/** About how many seeds, in all, would put a mean clear of a limit. */
export interface SeedsNeeded {
    /** If the mean is where it seems to be. */
    likely: number;
    /** If the seeds so far have been as unlucky as they can well be. */
    fewest: number;
}
export declare function estimateOf(observations: Observations, risk?: number): Estimate;
/** Whether the interval of values with bounds lies wholly above or below `limit`. It is quicker than finding its ends. */
export declare function sideShown(observations: Observations & {
    bounds: Interval;
}, limit: number, risk?: number): 'above' | 'below' | null;
/** The seeds that show on which side of `limit` the mean lies. */
export declare function seedsToClear(observations: Observations, limit: number, risk?: number): SeedsNeeded;
/** The highest limit that so many seeds would likely show the mean to be above. */
export declare function limitClearedBy(observations: Observations, seeds: number, risk?: number): number;
export declare function summaryOf({ values, weights }: Observations): Omit<Estimate, 'interval'>;
