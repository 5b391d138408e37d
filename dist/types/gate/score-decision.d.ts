import type { RunScore } from '../score/types.js';
import { type Comparison, type LoopOptions } from './compare.js';
import type { FailureRate } from './seeds/failure-rates.js';
import type { Finding, NoComparison } from './findings.js';
import type { ScenarioRules } from './rules.js';
export interface CompareOptions {
    loop?: LoopOptions;
    requireImprovement?: boolean;
}
export type EarnedMilestone = {
    kind: 'first-working';
    base: RunScore;
    metric: number | null;
}
/** `mended` are the guardrails that are within budget again. */
 | {
    kind: 'gain' | 'within-budget';
    mended: string[];
}
/** With seeds: a fault of the base that is gone, or a share that has risen. */
 | {
    kind: 'repaired' | 'more-reliable';
    rate: FailureRate;
};
export interface ScoreDecision {
    finding: Finding;
    comparison: Comparison | null;
    /** Whether the change is better beyond the noise; null where that cannot be told. */
    gained: boolean | null;
    milestone: EarnedMilestone | null;
}
export declare function withoutComparison(finding: Finding): ScoreDecision;
export declare function notCompared({ isRebaselined }: ScenarioRules, why: NoComparison): ScoreDecision;
export declare function firstWorking(base: RunScore, head: RunScore): ScoreDecision;
export declare function decideComparison(rules: ScenarioRules, comparison: Comparison, scores: {
    base: RunScore;
    head: RunScore;
}): ScoreDecision & {
    finding: Finding<'compared'>;
};
