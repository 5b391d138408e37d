import type { IterationOutcome } from '../result/iteration.js';
import type { Clause, Milestone as Earned } from '../result/types.js';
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
