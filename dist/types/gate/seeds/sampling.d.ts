import { type Case } from '../../config/cases.js';
import type { Scenario } from '../../config/types.js';
import { type Estimate, type Observations, type SeedsNeeded } from '../../score/statistics.js';
import type { GuardrailResult } from '../../score/types.js';
import type { CaseStates } from '../case-states.js';
import type { Plan } from '../evidence.js';
import { type PlannedCases } from '../plan.js';
import { type CasePair } from '../ties.js';
/** Ties are kept after at most so many seeds. They miss a fault of 1 run in 65 only 1 time in 100. */
export declare const MOST_TIED_SEEDS = 300;
/** Seeds that only choose between two kinds of red, or look for a repair, stop at this many times `seeds`. */
export declare const BLAME_FACTOR = 10;
export interface Sampling {
    /** The scenario's `seeds`, and the most fresh ones that `max-seeds` allows. */
    least: number;
    most: number;
    /** The most that any `max-seeds` would allow, since a scenario's cases are limited. */
    mostPossible: number;
    /** How many seeds of each kind the plan has. */
    known: number;
    fresh: number;
    /** Whether every case that both sides run ties. */
    isTied: boolean;
    /** Whether every seed gives the change the same run; and whether it does so on the base too. */
    isAlike: boolean;
    isOneRun: boolean;
    /** Set while a loop explores: what the seeds leave in doubt passes if it looks good. */
    isProvisional: boolean;
    end: Plan['end'];
    secondsPerSeed: number | null;
}
/** The seeds that a finding would like. Past `most`, it makes do without. */
export interface MoreSeeds extends SeedsNeeded {
    most?: number;
}
export interface SamplingInput {
    plan: Plan;
    planned: PlannedCases;
    states: CaseStates;
    pairs: CasePair[];
    isProvisional: boolean;
}
/** Null for a scenario without seeds. */
export declare function samplingOf(scenario: Scenario, input: SamplingInput): Sampling | null;
/** Means and shares are taken over the fresh seeds alone, once there are any. */
export declare function isCounted(it: Case, sampling: Sampling | null): boolean;
export declare function countedSeeds({ known, fresh }: Sampling): number;
/** A robot that no seed changes has no unseen bad run to allow for. */
export declare function observed(observations: Observations, { isOneRun }: Sampling): Observations;
/** Known seeds show nothing of a mean, so their interval is as wide as can be. */
export declare function estimateFrom(observations: Observations, sampling: Sampling, risk?: number): Estimate;
/** Enough for all of these; undefined if none wants any. */
export declare function seedsForAll(wishes: (SeedsNeeded | undefined)[]): SeedsNeeded | undefined;
/** The worst of one guardrail's tests. Unless that is a violation, it asks for the seeds that any of them needs. */
export declare function worstOfTests(results: GuardrailResult[]): GuardrailResult;
