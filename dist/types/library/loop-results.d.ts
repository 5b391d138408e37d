import type { FinalScore, IterationOutcome } from '../result/iteration.js';
import type { Clause, MilestoneResult } from '../result/types.js';
import type { Judgement } from './gate.js';
import type { Objective } from './objective.js';
import type { Score } from './scorer.js';
/** A step forward that is worth reading about. */
export declare class Milestone {
    private readonly gain;
    readonly kind: MilestoneResult['kind'];
    /** "slide 0.88 s -> 0.64 s". */
    readonly brief: string;
    /** The objective before and after, why that is better, and what changed. */
    readonly text: string;
    /** @internal */
    constructor(earned: MilestoneResult, gain: number);
    /** The rise in the total over the best before it. Infinity for the first working answer. */
    improvement(): number;
    toString(): string;
}
/** What became of one candidate. */
export interface Offer extends IterationOutcome {
    /** From 1. */
    iteration: number;
    description: string;
    /** With seeds, it is that of fresh ones. */
    score: Score;
    /** Of the improvement, and how many seeds it took. Both are null without seeds. */
    interval: readonly [number, number] | null;
    seeds: number | null;
    clauses: Clause[];
    /** With seeds only a proof earns one, and it is of all that was kept since the last. */
    milestone: Milestone | null;
    /** The proof of the best that followed this offer, if one was due. */
    proof: LoopProof | null;
}
/** With seeds, what is kept for now is put to a check's whole test from time to time. */
export interface LoopProof {
    /** After 'failed', the driver's `best` is the last milestone again. */
    outcome: 'gain' | 'passed' | 'undecided' | 'failed';
    reason: string;
}
/** @internal */
export interface LoopSummary {
    best: FinalScore;
    description: string;
    offers: Offer[];
    milestones: Milestone[];
    /** Those that ended the loop. */
    proofs: LoopProof[];
    fresh: Judgement | null;
}
/** The end of a loop. It gives no score that did not reproduce. */
export declare class StopReport {
    readonly reproduced: boolean;
    /** Empty unless the best reproduced, since their text holds its score. */
    readonly milestones: Milestone[];
    readonly counts: {
        iterations: number;
        kept: number;
        reverted: number;
    };
    /** With seeds, the baseline and the best on one more fresh set. If the baseline is the best, only `head` was run. */
    readonly fresh: Judgement | null;
    readonly text: string;
    private readonly best;
    /** @internal */
    constructor({ scenario, unit }: Objective, { best, description, offers, milestones, proofs, fresh }: LoopSummary);
    /** The best's total, where bigger is better. Throws unless the best reproduced. */
    reportedScore(): number;
    /** The best's objective, in its own units and sign. Throws unless the best reproduced. */
    reportedMetric(): number;
    /** The total that failed to reproduce; null if none did. It is not a result. */
    unreproducedScoreForDiagnosis(): number | null;
    toString(): string;
    private confirmed;
}
