import type { Signals } from '../config/specs.js';
import type { Scenario } from '../config/types.js';
import type { NamedClock } from '../log/clock.js';
import type { Divergence, Run } from '../log/run.js';
import type { Measurement } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { type Names } from './arguments.js';
/** A number was asked of a key that the log does not have, or that holds no number. It is never a zero. */
export declare class MetricNotFoundError extends UserError {
    name: string;
}
/** A finished run, read from its log. */
export declare class RunResult {
    readonly name: string;
    readonly path: string;
    readonly expectedFrames: number | null;
    private readonly clock;
    readonly format: Run['format'];
    /** Null for a log that has no frames. */
    readonly frames: number | null;
    /** Keys are decoded when they are asked for, and the next run may write to the same path, so this is a copy. */
    private readonly copy;
    private readonly outline;
    private constructor();
    /** Reads an RLOG, WPILOG, Road Runner or CSV file. `clock` names a CSV's time column and its unit. */
    static fromLog(name: string, path: string, expectedFrames?: number, clock?: NamedClock): RunResult;
    /** Reads an RLOG file, and refuses any other. */
    static fromRlog(name: string, path: string, expectedFrames?: number): RunResult;
    /** Every key that has a value, with struct members and array elements. */
    keys(): string[];
    /** True for a whole struct or array too, though only its parts give numbers. */
    hasKey(key: string): boolean;
    /** Whether the log is not cut off, and has exactly the expected frames if any were given. */
    isComplete(): boolean;
    finalValue(key: string): number;
    maxValue(key: string): number;
    minValue(key: string): number;
    meanValue(key: string): number;
    /** The number that an expression gives; NaN where it is undefined, such as the time of what never happens. */
    value(source: string, signals?: Signals, names?: Names): number;
    /** Where this run and another first part, outside the volatile keys; null if they agree. */
    divergenceFrom(other: RunResult, volatile?: readonly string[]): Divergence | null;
    /** Removes the copy of the log now. That happens anyway once the run is unreachable or the process exits. */
    close(): void;
    /** @internal The digest shows a simulation that ignores its seed. */
    measure(scenario: Scenario, base?: RunResult): {
        measurement: Measurement;
        digest?: string;
    };
    private read;
    private file;
}
