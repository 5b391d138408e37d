import type { Scenario } from '../config/types.js';
import type { Baseline, GuardrailResult, Measurement, ObjectiveResult, RunScore } from './types.js';
/** Scores one run by one scenario's rules. Without a baseline, the rules that compare with the base hold. */
export declare function scoreRun(scenario: Scenario, measurement: Measurement, baseline?: Baseline): RunScore;
/** The score of a log that is scored by itself. With cases, the limit is on the metric of them all. */
export declare function withLimit(scenario: Scenario, { objective, guardrails, warnings }: RunScore): RunScore;
/** The objective's `limit`, as a hard guardrail on the metric. */
export declare function limitOn({ objective: rule }: Scenario, objective: ObjectiveResult): GuardrailResult[];
/** Adds the terms up. `guardrails` begins with the scenario's own, in their order. */
export declare function tally(scenario: Scenario, objective: ObjectiveResult, guardrails: GuardrailResult[]): RunScore;
