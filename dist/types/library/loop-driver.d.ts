import type { GateOptions, Simulation, Submission } from './gate.js';
import { Milestone, StopReport, type Offer } from './loop-results.js';
import { RunResult } from './run-result.js';
import { Scorer, type Score } from './scorer.js';
type OfferOptions = Pick<Submission, 'facts' | 'rerun' | 'baseRerun'>;
/**
 * Is offered candidates and keeps the best. It never chooses an edit or touches a file. A candidate is a finished run,
 * or a function that runs it in any case. It is the same of the two as the baseline.
 */
export declare class LoopDriver<Candidate extends RunResult | Simulation = RunResult> {
    private readonly scorer;
    private readonly options;
    readonly baseline: Score;
    private readonly policy;
    private readonly offered;
    private progress;
    /** By the iteration of the best that earned each. */
    private readonly earned;
    /** What was kept since the last milestone. */
    private changes;
    constructor(scorer: Scorer, start: Candidate, options?: GateOptions);
    /** With seeds, a proof that fails makes this an earlier one again, so read it after each offer and after `stopReport`. */
    get best(): {
        run: Candidate;
        score: Score;
        description: string;
    };
    get offers(): Offer[];
    get milestones(): Milestone[];
    /** Judges a candidate against the best. On 'revert', undoing the edit is the caller's job. */
    offer(description: string, run: Candidate, more?: OfferOptions): Offer;
    /** `replay` is a fresh run of the best's code, which must reproduce it. A simulation needs none: it is called again. */
    stopReport(replay?: RunResult): StopReport;
    private finalScoreOf;
    private reportOf;
    private proveIfDue;
    private noteMilestone;
    private runTrials;
    private resultOf;
    private judge;
    /** Only a candidate has facts. */
    private simulate;
}
export {};
