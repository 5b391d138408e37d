import type { Scenario } from '../config/types.js';
import { type OverallScore, type OverOptions } from '../score/over-cases.js';
import type { Score } from '../score/types.js';
import { type CaseState, type Mismatch } from './case-state.js';
import type { Failure, RunId, Side } from './evidence.js';
type Kind = {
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
    ignoresSeeds?: boolean;
} | {
    kind: 'violated';
} | {
    kind: 'scored';
};
export type SideState = Kind & {
    cases: CaseState[];
    /** Over the cases that have a log; null if none has. */
    score: OverallScore | null;
    /** The first runs that it lacks, and the runs that would reproduce it. */
    missing: RunId[];
    repeats: RunId[];
};
export interface SideOptions extends OverOptions {
    scenario: Scenario;
    /** The ids of the cases to run again, from `casesToRepeat`. */
    repeated: Set<string>;
    /** False for a part of the cases, which may be alike by chance. */
    isWhole: boolean;
}
/** The lowest repeat that a side has not made in this case. */
export declare function nextRun(side: Side, state: CaseState): RunId;
/** The score that stands for a case: of runs that did not reproduce, the worst that has a total. */
export declare function scoreOfCase(state: CaseState): Score | undefined;
/** The two best gains and the worst, among the cases in which the sides do not reproduce each other. */
export declare function casesToRepeat(scenario: Scenario, head: CaseState[], base: CaseState[]): Set<string>;
export declare function sideOf(side: Side, cases: CaseState[], options: SideOptions): SideState;
/** Whether the first runs of two cases logged the same values for the same total. */
export declare function isAlike(a: CaseState, b: CaseState | undefined): boolean;
export {};
