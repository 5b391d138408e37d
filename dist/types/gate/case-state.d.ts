import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { Divergence } from '../log/run.js';
import type { Measurement, Score } from '../score/types.js';
import type { CaseRuns, Failure, RunRecord, Side } from './evidence.js';
/** What a run can violate: the guardrail at this index of its score, or the objective. */
export type Fault = number | 'objective';
/** How runs of the same code failed to agree. */
export type Mismatch = {
    case: Case;
    at: Divergence | null;
} & ({
    cause: 'values';
    at: Divergence;
} | {
    cause: 'total';
    totals: number[];
} | {
    cause: 'spread';
    totals: number[];
    within: number;
} | {
    cause: 'violation';
    score: Score;
    repeat: number;
    runs: number;
} | {
    cause: 'timeout';
    repeat: number;
});
export type State = 
/** `retry` is set for a first timeout, which a cold start may have caused. */
{
    kind: 'failed';
    failure: Failure;
    repeat: number;
    retry: boolean;
} | {
    kind: 'no-log';
    reason: string;
    repeat: number;
}
/** It takes another run to say. */
 | {
    kind: 'open';
} | {
    kind: 'violated';
    score: Score;
    faults: Fault[];
    repeat: number;
}
/** The total is unknown, so there is nothing to reproduce. */
 | {
    kind: 'unknown';
    score: Score;
} | {
    kind: 'unreproduced';
    mismatch: Mismatch;
}
/** `reproduced` is false for a lone run that no other agrees with. */
 | {
    kind: 'scored';
    score: Score;
    total: number;
    reproduced: boolean;
};
export type CaseState = State & {
    case: Case;
    runs: RunRecord[];
    scores: Score[];
};
/** The runs that count: of two tries at one run the later, and cached ones only if `withCached`. */
export declare function countedRuns({ runs }: CaseRuns, withCached: boolean): RunRecord[];
export declare function measurementsOf(runs: readonly RunRecord[]): Measurement[];
/** Where two runs part: null if they agree, undefined if they were not compared. */
export declare function divergenceOf({ runs, pairs }: CaseRuns, one: RunRecord, other: RunRecord): Divergence | null | undefined;
export declare function hasFault({ objective, guardrails }: Score, fault: Fault): boolean;
export declare function faultsOf(score: Score): Fault[];
/** A logger can drop frames and a busy machine can stretch a loop, so these count only if a second run shows them too. */
export declare function mayBeChance(fault: Fault, score: Score, { guardrails, volatile }: Scenario): boolean;
/** The totals of the runs that have one. */
export declare function totalsOf(scores: readonly Score[]): number[];
export interface CaseInput {
    case: Case;
    evidence: CaseRuns;
    /** Both sides' runs that count. */
    counted: RunRecord[];
    rules: Scenario;
    score: (measurement: Measurement) => Score;
}
export declare function stateOfCase(side: Side, input: CaseInput): CaseState;
