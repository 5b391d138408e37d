import type { Scenario } from '../config/types.js';
import type { Numbers } from '../score/one-case.js';
import type { Interval } from '../score/statistics.js';
export type { Numbers };
export interface Comparison {
    base: Numbers;
    head: Numbers;
    /** The change's total less the base's. */
    improvement: number;
    /** A loss up to this much passes. */
    tolerance: number;
    outcome: 'milestone' | 'gain' | 'equal' | 'tolerated' | 'undecided' | 'worse';
    /** With seeds, the improvement is the mean of these differences. */
    sample: {
        differences: SeedDifference[];
        interval: Interval;
    } | null;
}
export interface SeedDifference {
    seed: number;
    improvement: number;
}
/** The gate of a loop's candidate: no loss passes, and with seeds, what looks better is kept for now. */
export interface LoopOptions {
    /** The scenario to improve. */
    scenario: string;
    /** Its best so far, which counts beside its replay; null while the baseline is scored. */
    best: Numbers | null;
    /** Set for a best that is put to a check's whole test. */
    isProof?: boolean;
}
export declare function hasScore<T extends Numbers>(numbers: T): numbers is T & {
    total: number;
};
/** Whether one total is above another by more than the simulation's noise. */
export declare function isGain(from: number, to: number, scenario: Scenario): boolean;
/** Whether a replay bears a recorded score out. */
export declare function isSameScore(a: Numbers, b: Numbers, scenario: Scenario): boolean;
/** The loss that the scenario's own rules let pass. */
export declare function toleranceFor(scenario: Scenario, base: Numbers): number;
/** Whether a gain of this size, once it is shown, is a milestone. */
export declare function reachesMilestone(gain: number, scenario: Scenario, base: Numbers): boolean;
/** Bigger totals are better. `interval` is that of their difference, if they are means. */
export declare function compareTotals(base: Numbers, head: Numbers, scenario: Scenario, noLoss?: boolean, interval?: Interval): Comparison;
