import { type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { GuardrailOutcome, Score } from './types.js';
export interface ScoredCase {
    case: Case;
    score: Score;
}
/** The grid's numbers for one seed, violations aside. They are null if some case has none. */
export interface Sample {
    seed: number | null;
    metric: number | null;
    total: number | null;
    /** Whether some guardrail is violated in one of its cases, or the objective is undefined. */
    hasFault: boolean;
}
export interface OverallScore extends Score {
    /** One for each seed; just one without seeds. */
    samples: Sample[];
}
export interface OverOptions {
    /** The risk that this look may take. */
    risk?: number;
    /** The base's cases by id, for the guardrails that get a paired test. */
    base?: Map<string, Score>;
    /** The cases that make up the metric. By default all do. */
    isCompared?: (id: string) => boolean;
}
/** The result that is nearest to its limit, or furthest past it. */
export declare function worstOf<Result extends GuardrailOutcome>(results: readonly Result[]): Result;
/** The rules for a single one of many seeds, which cannot fail a paired test by itself. */
export declare function rulesForOneCase(scenario: Scenario): Scenario;
/** A case that misses a guardrail with a `share` still has a score. */
export declare function scoreOfOneCase(scenario: Scenario, score: Score): Score;
/** `cases` are one or more scores from `scoreOfOneCase`. A `limit` comes last among the guardrails. */
export declare function scoreOverCases(scenario: Scenario, cases: ScoredCase[], options?: OverOptions): OverallScore;
/** A simulation that ignores its seed must not pass for as many proofs as it has seeds. */
export declare function withSeedsIgnored(score: OverallScore): OverallScore;
/** The objective, and the total without the infinite penalty of a violation. */
export declare function numbersOf({ objective: rule }: Scenario, { objective, guardrails }: Score): Pick<Sample, 'metric' | 'total'>;
