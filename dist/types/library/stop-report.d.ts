import type { FinalScore } from '../result/iteration.js';
import type { Judgement } from './gate.js';
import type { Objective } from './objective.js';
import type { Milestone, Offer } from './offer.js';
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
