import type { Signals, ToleranceSpec } from '../config/specs.js';
import type { ObjectiveRule } from '../config/types.js';
import type { Reading } from '../metric/types.js';
import { type Names } from './arguments.js';
import { type RunResult } from './run-result.js';
/** Null is undefined, as the time of what never happens is. If it throws MetricNotFoundError, the objective is unknown. */
export type ObjectiveFunction = (run: RunResult) => number | null;
type Metric = string | ObjectiveFunction;
/** An objective as simgate.yml has it, with the name of its scenario and the names that it uses. */
export type ObjectiveOptions = ({
    minimize: Metric;
} | {
    maximize: Metric;
}) & Names & {
    scenario: string;
    signals?: Signals;
    unit?: string;
    /** A loss up to this much still passes a Gate, but never a LoopDriver. */
    tolerance?: ToleranceSpec;
    /** A gain of at least this is a milestone; by default, any gain above the tolerance. */
    milestone?: number;
    over?: 'mean' | 'worst';
    'or-else'?: number;
    limit?: number;
};
/** What "better" means in one scenario. */
export declare class Objective {
    readonly scenario: string;
    readonly direction: 'minimize' | 'maximize';
    /** For a function, its name. */
    readonly expression: string;
    readonly unit: string | null;
    /** @internal */
    readonly rule: ObjectiveRule;
    /** @internal Without one, a noisy simulation's tolerance is its `within`. */
    readonly hasTolerance: boolean;
    /** @internal */
    readonly compute: ObjectiveFunction | null;
    constructor(options: ObjectiveOptions);
}
/** @internal */
export declare function readingOf(compute: ObjectiveFunction, run: RunResult): Reading;
export {};
