import type { Scenario } from '../config/types.js';
import type { RunScore } from './types.js';
export type Numbers = Pick<RunScore, 'metric' | 'total'>;
/** With seeds, `no-higher` and `no-lower` are about a mean, so no finite value violates them by itself. */
export declare function rulesForOneCase(scenario: Scenario): Scenario;
/** A case that misses a guardrail with a `share` still has a score. One with a value that no mean can hold has none. */
export declare function scoreOfOneCase(scenario: Scenario, score: RunScore): RunScore;
/** The objective, and the total without the infinite penalty of a violation. */
export declare function numbersOf({ objective: rule }: Scenario, { objective, guardrails }: RunScore): Numbers;
/** Whether the objective had no value in this run, so that `or-else` stood in. */
export declare function usesOrElse({ objective }: RunScore): boolean;
