import type { Scenario } from '../config/types.js';
import type { OverallScore, ScoredCase } from '../score/over-cases.js';
import type { Failure } from '../shared/failure.js';
import { type CaseState, type Mismatch } from './case-state.js';
import type { RunId, Side } from './evidence.js';
/** A run that finished, and did worse than the `or-else` that stands in for one that does not. */
export interface WorseThanOrElse {
    side: Side;
    case: string;
    metric: number;
}
type SideOutcome = {
    kind: 'failed';
    failure: Failure;
} | {
    kind: 'no-log';
    reason: string;
}
/** It takes more runs to say. */
 | {
    kind: 'open';
} | {
    kind: 'unreproduced';
    mismatch: Mismatch;
} | {
    kind: 'unknown';
    worseThanOrElse?: WorseThanOrElse;
} | {
    kind: 'violated';
} | {
    kind: 'scored';
};
export type SideState = SideOutcome & {
    cases: CaseState[];
    /** Over the cases that have a log; null if none has. */
    score: OverallScore | null;
    /** The first runs that it lacks, and the runs that must still reproduce it. */
    missing: RunId[];
    repeats: RunId[];
};
export interface SideInput {
    scenario: Scenario;
    cases: CaseState[];
    score: OverallScore | null;
    /** The ids of the cases to run again, if none has been yet: `casesToRepeat`. */
    toRepeat: () => Set<string>;
    /** Set if `or-else` stood in on this side, and is no penalty. */
    worseThanOrElse?: WorseThanOrElse;
}
export declare function sideOf(side: Side, input: SideInput): SideState;
export declare function hasViolatedCase(cases: CaseState[]): boolean;
/** The cases that have a log, each with the score that stands for it. */
export declare function scoredCases(cases: CaseState[]): ScoredCase[];
/** The two best gains and the worst, among the cases that both sides have run and in which they differ. */
export declare function casesToRepeat(scenario: Scenario, head: CaseState[], base: CaseState[]): Set<string>;
export {};
