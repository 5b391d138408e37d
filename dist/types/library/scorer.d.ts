import type { CaseValue, Scenario } from '../config/types.js';
import type { ScenarioRules } from '../gate/rules.js';
import { RecordedRuns } from '../replay/recorded-runs.js';
import type { GuardrailResult, ObjectiveResult, RunScore } from '../score/types.js';
import { Guardrail, type GuardrailFunction } from './guardrail.js';
import { Objective } from './objective.js';
import { RunResult } from './run-result.js';
/** These mean what their namesakes in simgate.yml mean. */
export interface ScorerOptions {
    allowNonFinite?: string[];
    allowTruncated?: boolean;
    volatile?: string[];
    /** For a noisy simulation: two runs reproduce if their totals are this close. By default they must agree exactly. */
    within?: number;
    /** Lists of values by name. Every combination is a grid point. From a range, each seed draws one value. */
    cases?: Record<string, readonly CaseValue[] | {
        from: number;
        to: number;
    }>;
    seeds?: number;
    maxSeeds?: number;
    /** 'sampled' is for a simulation that no seed pins down. */
    reproduce?: 'exact' | 'sampled';
}
/** One run, or all the cases of one side, scored. */
export declare class Score implements RunScore {
    private readonly series;
    /** 'violated' outranks 'unknown'. Only 'scored' can pass a gate. */
    readonly status: RunScore['status'];
    readonly objective: ObjectiveResult;
    /** The objective in its own units and sign; null if it has no value or a guardrail is violated. */
    readonly metric: number | null;
    /** Bigger is better. -Infinity if a guardrail is violated; null if it cannot be worked out. */
    readonly total: number | null;
    /** The terms of the total: the objective, then each penalty as a negative number. */
    readonly breakdown: {
        name: string;
        points: number;
    }[];
    readonly guardrails: GuardrailResult[];
    /** Rules that may check nothing. */
    readonly warnings: string[];
    /** @internal */
    constructor(score: RunScore, series: string);
    /** The guardrails that could not be checked. None of them passes. */
    unknowns(): GuardrailResult[];
    violations(): GuardrailResult[];
    /** Whether both are of one scenario, one objective and the same penalties. */
    isComparableTo(other: Score): boolean;
}
/** An objective and its guardrails: the rules of one scenario. */
export declare class Scorer {
    readonly objective: Objective;
    readonly options: ScorerOptions;
    /** @internal */
    readonly scenario: Scenario;
    private readonly functions;
    /** By the run, and then by the base's run that it was measured against. */
    private readonly measurements;
    /** What scoring needs of a run besides its measurement: its expected frames, and what the functions said of it. */
    private readonly extras;
    constructor(objective: Objective, guardrails?: readonly (Guardrail | GuardrailFunction)[], options?: ScorerOptions);
    /** `base` is for the rules that compare with it, and shows a renamed state for what it is. */
    score(run: RunResult, base?: RunResult): Score;
    /** @internal */
    scoreOf(score: RunScore): Score;
    /** @internal */
    requireOneCase(instead: string): void;
    /** Why `rerun` does not reproduce `run`; null if it does. */
    whyNotReproduced(run: RunResult, rerun: RunResult): string | null;
    /** @internal The same rules on both sides, as the gate takes them. */
    rules(): ScenarioRules;
    /** @internal */
    record(): RecordedRuns<RunResult>;
    private scoreMeasured;
    private measure;
    private measureAnew;
}
