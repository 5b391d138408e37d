import type { Scenario } from '../config/types.js';
import type { OverallScore } from '../score/over-cases.js';
import { type Interval } from '../score/statistics.js';
import type { Score } from '../score/types.js';
import type { Finding } from './findings.js';
import type { ScenarioRules } from './rules.js';
import { type Sides } from './sides.js';
export type Numbers = Pick<Score, 'metric' | 'total'>;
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
        differences: Difference[];
        interval: Interval;
    } | null;
}
export interface Difference {
    seed: number;
    improvement: number;
}
/** The loop's stricter gate: no loss passes, and the best's recorded score counts beside its replay. */
export interface LoopOptions {
    /** The scenario to improve. */
    scenario: string;
    /** Its best so far; null while the baseline is scored. */
    best: Numbers | null;
}
export interface CompareOptions {
    loop?: LoopOptions;
    /** Set if the seeds are not the scenario's own. */
    seeds?: number[];
    requireImprovement?: boolean;
}
export interface ScoreDecision {
    finding: Finding;
    comparison: Comparison | null;
    /** Whether the change is better beyond the noise; null where that cannot be told. */
    gained: boolean | null;
    milestone: {
        kind: 'first-working';
        base: Score;
        metric: number | null;
    }
    /** `mended` are the guardrails that are within budget again. */
     | {
        kind: 'gain' | 'within-budget';
        mended: string[];
    } | null;
}
export declare function hasScore<T extends Numbers>(numbers: T): numbers is T & {
    total: number;
};
/** Whether one total is above another by more than the simulation's noise. */
export declare function isGain(from: number, to: number, scenario: Scenario): boolean;
/** Whether a replay bears a recorded score out. */
export declare function isSameScore(a: Numbers, b: Numbers, scenario: Scenario): boolean;
export declare function decideScore(rules: ScenarioRules, own: OverallScore, sides: Sides, options: CompareOptions): ScoreDecision;
/** Compares two totals of one scenario and one objective. Bigger is better. `interval` is that of their difference. */
export declare function compareTotals(base: Numbers, head: Numbers, scenario: Scenario, noLoss?: boolean, interval?: Interval): Comparison;
