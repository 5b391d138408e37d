import type { FinalScore, IterationOutcome } from '../result/iteration.js';
import type { Clause, Milestone as Earned } from '../result/types.js';
import type { Judgement } from './gate.js';
import type { Objective } from './objective.js';
import type { Score } from './scorer.js';
/** A step forward that is worth reading about. */
export declare class Milestone {
    private readonly gain;
    readonly kind: Earned['kind'];
    /** "slide 0.88 s -> 0.64 s". */
    readonly brief: string;
    /** The objective before and after, why that is better, and what changed. */
    readonly text: string;
    /** @internal */
    constructor(earned: Earned, gain: number);
    /** The rise in the total over the best before it. Infinity for the first working answer. */
    improvement(): number;
    toString(): string;
}
/** What became of one candidate. */
export interface Offer extends IterationOutcome {
    /** From 1. */
    iteration: number;
    description: string;
    /** With seeds, a finalist's score is that of the fresh ones. */
    score: Score;
    /** Of the improvement, and how many seeds it took. Both are null without seeds. */
    interval: readonly [number, number] | null;
    seeds: number | null;
    clauses: Clause[];
    milestone: Milestone | null;
}
/** The end of a loop. It gives no score that did not reproduce. */
export declare class StopReport {
    private readonly best;
    /** With seeds, the baseline and the best on one more fresh set. Without a kept candidate only `head` was run. */
    readonly fresh: Judgement | null;
    readonly reproduced: boolean;
    /** Empty unless the best reproduced, since their text holds its score. */
    readonly milestones: Milestone[];
    readonly counts: {
        iterations: number;
        kept: number;
        reverted: number;
    };
    readonly text: string;
    /** @internal */
    constructor({ scenario, unit }: Objective, best: FinalScore, description: string, offers: Offer[], 
    /** With seeds, the baseline and the best on one more fresh set. Without a kept candidate only `head` was run. */
    fresh?: Judgement | null);
    /** The best's total, where bigger is better. Throws unless the best reproduced. */
    reportedScore(): number;
    /** The best's objective, in its own units and sign. Throws unless the best reproduced. */
    reportedMetric(): number;
    /** The total that failed to reproduce; null if none did. It is not a result. */
    unreproducedScoreForDiagnosis(): number | null;
    toString(): string;
    private confirmed;
}
