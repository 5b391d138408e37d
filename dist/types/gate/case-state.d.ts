import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { Divergence } from '../log/run.js';
import type { Measurement, RunScore } from '../score/types.js';
import type { Failure } from '../shared/failure.js';
import type { CaseRuns, RunId, RunRecord, Side } from './evidence.js';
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
    score: RunScore;
    repeat: number;
    runs: number;
} | {
    cause: 'timeout';
    repeat: number;
});
export type CaseOutcome = 
/** `retry` is set for a first timeout, which a cold start may have caused. `logged` is what a whole log showed. */
{
    kind: 'failed';
    failure: Failure;
    repeat: number;
    retry: boolean;
    logged?: RunScore;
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
    score: RunScore;
    faults: Fault[];
    repeat: number;
}
/** The total is unknown, so there is nothing to reproduce. */
 | {
    kind: 'unknown';
    score: RunScore;
} | {
    kind: 'unreproduced';
    mismatch: Mismatch;
}
/** `reproduced` is false for a lone run that no other agrees with. */
 | {
    kind: 'scored';
    score: RunScore;
    total: number;
    reproduced: boolean;
};
export type CaseState = CaseOutcome & {
    case: Case;
    runs: RunRecord[];
    scores: RunScore[];
    /** Whether its first run logged the same values as a run of the other side. */
    agreesWithOtherSide: boolean;
};
export interface CaseInput {
    case: Case;
    evidence: CaseRuns;
    /** Both sides' runs that count. */
    counted: RunRecord[];
    rules: Scenario;
    score: (measurement: Measurement) => RunScore;
    /** One run without a fault counts as reproduced. */
    isTrusted?: boolean;
}
export declare function stateOfCase(side: Side, input: CaseInput): CaseState;
/** The failed cases, beginning with the one that says most about the failure. */
export declare function failedCasesOf(cases: CaseState[]): (CaseState & {
    kind: 'failed';
})[];
/** The lowest repeat that a side has not made in this case. */
export declare function nextRun(side: Side, state: CaseState): RunId;
/** The score that stands for a case: of runs that did not reproduce, the worst that has a total. */
export declare function scoreOfCase(state: CaseState): RunScore | undefined;
/** The runs that count: of two tries at one run the later, and cached ones only if `withCached`. */
export declare function countedRuns({ runs }: CaseRuns, withCached: boolean): RunRecord[];
export declare function measurementsOf(runs: readonly RunRecord[]): Measurement[];
/** Where two runs part: null if they agree, undefined if they were not compared. */
export declare function divergenceOf({ runs, pairs }: CaseRuns, one: RunRecord, other: RunRecord): Divergence | null | undefined;
export declare function hasFault({ objective, guardrails }: RunScore, fault: Fault): boolean;
export declare function faultsOf(score: RunScore): Fault[];
/** A logger can drop frames and a busy machine can stretch a loop, so these count only if a second run shows them too. */
export declare function mayBeChance(fault: Fault, score: RunScore, { guardrails, volatile }: Scenario): boolean;
/** The totals of the runs that have one. */
export declare function totalsOf(scores: readonly RunScore[]): number[];
