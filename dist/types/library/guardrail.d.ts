import type { GuardrailSpec, Signals } from '../config/specs.js';
import type { GuardrailRule } from '../config/types.js';
import type { GuardrailResult } from '../score/types.js';
import { type Names } from './arguments.js';
import { type RunResult } from './run-result.js';
/** True holds and false is violated. A reason reads on from the guardrail's name: "reached 31 in". */
export type GuardrailAnswer = boolean | {
    status: 'holds' | 'violated' | 'unknown';
    reason: string;
} | {
    status: 'over-budget';
    reason: string;
    penalty: number;
};
/** If it throws MetricNotFoundError, the guardrail is unknown. */
export type GuardrailFunction = (run: RunResult) => GuardrailAnswer;
/** What must hold in a run, whatever the objective gains. */
export declare class Guardrail {
    readonly name: string;
    /** @internal Null for a function, and for the two that are always on. */
    readonly rule: GuardrailRule | null;
    /** @internal */
    readonly check: GuardrailFunction | null;
    /** @internal */
    readonly hasTolerance: boolean;
    constructor(name: string, check: GuardrailFunction);
    constructor(name: string, spec: GuardrailSpec, signals?: Signals, names?: Names);
    /** One of the two that are always on. */
    constructor(name: 'complete' | 'finite');
    /** Without `base`, a rule that compares with the base holds. */
    evaluate(run: RunResult, base?: RunResult): GuardrailResult;
}
