import type { Scenario } from '../../config/types.js';
import { type ScoredCase } from '../../score/over-cases.js';
import { type Observations, type SeedsNeeded } from '../../score/statistics.js';
import type { RunScore } from '../../score/types.js';
import type { Fault } from '../case-state.js';
import type { Side } from '../evidence.js';
import { type Sampling } from './sampling.js';
import { type CasePair } from '../ties.js';
/** A run fails by a fault, which a `share` may allow, or by needing `or-else`. */
export type WayToFail = Fault | 'or-else';
export interface FailureCount {
    failed: number;
    /** For a `when`, those in which it was asked. */
    cases: number;
}
export interface FailureRate {
    way: WayToFail;
    /** The guardrail's name, and its share if it has one. */
    guardrail: string | null;
    share: number | null;
    /** On the seeds that count, at the grid points that both sides run. */
    head: FailureCount;
    base: FailureCount | null;
    /** Whether the change is shown to fail more often, or less. */
    shown: 'worse' | 'better' | null;
    /** The grid points at which it is shown to fail more often. */
    worseAt: string[];
    /** If nothing is shown: whether the seeds so far suggest that it fails less often, and the seeds that would tell. */
    looksBetter: boolean;
    moreSeeds: SeedsNeeded | null;
    /** A case in which the base fails, with any seed. */
    baseCase: string | null;
}
export interface RateInput {
    scenario: Scenario;
    sampling: Sampling | null;
    head: ScoredCase[];
    /** Empty if the base has no logs. */
    pairs: CasePair[];
}
export declare function failsIn(score: RunScore, way: WayToFail): boolean;
export declare function waysToFail({ guardrails }: RunScore): WayToFail[];
/** A rate for `or-else`, for each share, and for every other way in which either side failed. */
export declare function failureRatesOf(input: RateInput): FailureRate[];
/** The cases of each side that a rate is of: those of the seeds that count, at the grid points that both sides run. */
export declare function casesOfRates({ sampling, head, pairs }: Omit<RateInput, 'scenario'>): Record<Side, ScoredCase[]>;
/**
 * For each seed, the share of its cases that fail. The cases of one seed share their luck, so it is the seeds that are
 * counted. One in which a `when` was asked at only some grid points counts that much less.
 */
export declare function failuresBySeed(cases: ScoredCase[], way: WayToFail): Observations;
