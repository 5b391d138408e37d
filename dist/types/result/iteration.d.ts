import type { Scenario } from '../config/types.js';
import { type Numbers } from '../gate/compare.js';
import type { Clause, ScenarioResult } from './types.js';
export interface IterationOutcome {
    status: 'keep' | 'revert';
    reason: string;
    /** The metric less the best's, in the objective's own units and sign. Null if either has none. */
    delta: number | null;
    /** Whether it is kept and better, not only as good. */
    gained: boolean;
}
interface JudgedCandidate {
    clauses: Clause[];
    /** The scenario to improve; undefined if it was not replayed. */
    scenario: Pick<ScenarioResult, 'name' | 'gained' | 'seeds' | 'base'> | undefined;
    /** The score that the best was kept with, and the candidate's. */
    recorded: Numbers;
    candidate: Numbers;
    /** Whether a proof is still to come. */
    isKeptForNow: boolean;
    unit: string | null;
}
/** A loop has nobody to unblock a candidate, so it reverts whatever the gate does not keep. */
export declare function iterationOutcome(judged: JudgedCandidate): IterationOutcome;
/** How the scenario's score compares, if that was tested and passes. */
export declare function scoreReasonIn(clauses: Clause[], scenario: string): string;
export declare function objectionsIn(clauses: Clause[]): string;
/** Why a replay of the best does not bear out its record; null if it does. */
export declare function disagreement(recorded: Numbers, replayed: Numbers, scenario: Scenario): string | null;
export type FinalScore = {
    metric: number | null;
    total: number;
    reproduced: true;
} | {
    metric: null;
    total: null;
    reproduced: false;
    reason: string;
    unreproducedScoreForDiagnosis: number;
}
/** Nothing ever scored, so there is nothing to reproduce. */
 | {
    metric: null;
    total: null;
    reproduced: null;
    reason: string;
};
/** What a stop report may say of the best. `failure` is why its last replay does not bear it out, if it does not. */
export declare function finalScore(best: Numbers, failure: string | null): FinalScore;
export {};
