import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { type Cause } from './causes.js';
import type { RunScore, StateHistory } from './types.js';
/** The run that stands for one case of one side. */
export interface ExplainedRun {
    case: Case;
    score: RunScore;
    states: StateHistory[];
}
/** The cases that fail in one way. A case that fails in two ways is in two of these. */
export interface FailingCases {
    /** Null for the runs that never reach the objective, whether or not `or-else` stood in. */
    guardrail: string | null;
    /** Their ids, the worst first. A scenario without cases has one, whose id is empty. */
    cases: string[];
    /** How many cases put it to the test. */
    of: number;
    /** Empty if nothing stands out. */
    causes: Cause[];
    states: FailingStates[];
}
/** The states of one text signal in which runs failed, the commonest first. */
export interface FailingStates {
    signal: string;
    /** Whether each is the state at the end of its run, as opposed to when the rule broke. */
    atEnd: boolean;
    counts: {
        state: string;
        cases: number;
    }[];
}
export interface TimeInStates {
    signal: string;
    /** The mean seconds of a run, in the order in which the states first came. Null for a side that was not run. */
    states: {
        state: string;
        base: number | null;
        head: number;
        isLast: boolean;
    }[];
}
/** Noise is given a cause at most this often, in all of a report. */
export declare const CAUSE_RISK = 0.05;
/** For each guardrail that some run violates, in the config's order; then for the objective. */
export declare function failuresOf(scenario: Scenario, runs: ExplainedRun[], risk?: number): FailingCases[];
/** For each of the same failures, its runs with the worst first. */
export declare function failingRunsOf(runs: ExplainedRun[]): ExplainedRun[][];
/** The one whose total is in the middle. */
export declare function typicalOf<Item>(items: Item[], totalOf: (item: Item) => number | null): Item | undefined;
/** For each text signal that the objective reads. Where the base was run, only the cases of both sides count. */
export declare function timeInStatesOf(scenario: Scenario, head: ExplainedRun[], base: ExplainedRun[]): TimeInStates[];
