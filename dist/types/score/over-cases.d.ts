import { type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { type Numbers } from './one-case.js';
import type { GuardrailOutcome, GuardrailResult, RunScore } from './types.js';
export interface ScoredCase {
    case: Case;
    score: RunScore;
}
/** The grid's numbers for one seed, violations aside. They are null if some case has none. */
export interface SeedScore extends Numbers {
    seed: number | null;
    /** Whether one of its cases violates a guardrail without a share, or has no objective. */
    isViolated: boolean;
}
export interface OverallScore extends RunScore {
    /** One for each seed that counts; just one without seeds. */
    samples: SeedScore[];
    /** The share of those seeds' cases in which `or-else` stood in. Null if the objective has no `or-else`. */
    orElse: number | null;
}
export interface OverOptions {
    /** Whether both sides run this grid point. Only those make up the metric. By default all do. */
    isCompared?: (it: Case) => boolean;
    /** Whether this seed counts towards the metric and the shares. A violation counts in any. By default all do. */
    isCounted?: (it: Case) => boolean;
    /** Puts what was seen of the guardrail at this index to a further test. */
    test?: (seen: GuardrailResult, index: number) => GuardrailResult;
}
/** Below 0 if `a` is nearer to its limit than `b`, or further past it. */
export declare function worstFirst(a: GuardrailOutcome, b: GuardrailOutcome): number;
/** The result that is nearest to its limit, or furthest past it. */
export declare function worstOf<Result extends GuardrailOutcome>(results: readonly Result[]): Result;
/** Every score of one scenario has a result for each guardrail, at the same index. */
export declare function guardrailAt({ guardrails }: RunScore, index: number): GuardrailResult;
/** `cases` are one or more scores from `scoreOfOneCase`. A `limit` comes last among the guardrails. */
export declare function scoreOverCases(scenario: Scenario, cases: ScoredCase[], options?: OverOptions): OverallScore;
/** A `when` counts only in the cases in which it was asked. */
export declare function casesThatAsk(cases: ScoredCase[], index: number): ScoredCase[];
/** How often a guardrail held in these cases, each of which asks it, against the share that is wanted. */
export declare function shareSeen(cases: ScoredCase[], index: number, wanted: number): Pick<GuardrailOutcome, 'status' | 'penalty' | 'worst' | 'limit' | 'margin' | 'share' | 'counts'>;
