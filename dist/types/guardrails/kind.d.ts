import { type Fields, type Schema, type YamlSection } from '../yaml/section.js';
import type { LogSource } from '../log/source.js';
import type { Run } from '../log/run.js';
import type { Stretch } from '../metric/stretches.js';
import type { Expression, ExpressionValue, Measured, OtherRuns, Reading } from '../metric/types.js';
import type { GuardrailOutcome, GuardrailStatus } from './outcome.js';
/**
 * `Rule` is what a guardrail of this kind holds besides its name. `Keys` are its keys in simgate.yml, its name first.
 * `Value` is what is kept of each log. It holds no limit, so that a tighter one can be judged without the log.
 */
export interface GuardrailKind<Rule, Keys extends Fields = Fields, Value = ExpressionValue> {
    keys: Keys;
    /** Of each list one key must be there, or the message is given. */
    needs?: [keys: string[], message: string][];
    /** Null if a problem was noted. */
    read(section: YamlSection<Keys>, expression: (key: string, check?: ExpressionCheck) => Expression | null): Rule | null;
    /** The rule as it would be written in the file. Two rules mean the same if this is the same. */
    written(rule: Rule, spell: (expression: Expression) => string): Record<string, unknown>;
    /** For each field that a change may tighten at once, whether it does. */
    tightens?: {
        [Field in keyof Rule]?: (old: Rule[Field], now: Rule[Field]) => boolean;
    };
    expressions(rule: Rule): Expression[];
    /** Left out, the reading of its one expression is kept. Else the value's `kind` is the guardrail's. */
    measures?: {
        /** Names the reading in evidence: all that shapes it, and no limit. */
        id(rule: Rule, volatile: string[]): string;
        schema: Schema<Value>;
        measure(rule: Rule, logs: Logs): Measured<Value>;
    };
    /** With the base's own readings, which `check` gets, or with its log, which `measure` gets. */
    comparesWith?: 'base-readings' | 'base-log';
    /** Gets a value that is known and defined; of a family, that of one member. */
    check(rule: Rule, value: Value, base: BaseReadings): GuardrailOutcome;
}
export interface Logs {
    run: Run;
    others: OtherRuns;
    /** The run's file and the base's, for a rule that compares them whole. */
    files: {
        log?: LogSource;
        baseLog?: LogSource;
    };
    volatile: string[];
}
/** The same reading in each of the base's runs, or why the rule holds without them, or why it is unknown. */
export type BaseReadings = {
    kind: 'readings';
    readings: Reading[];
} | {
    kind: 'none' | 'unknown';
    reason: string;
};
/** Why a sound expression cannot stand under this key; null if it can. */
export type ExpressionCheck = (expression: Expression, key: string) => string | null;
export declare const TOLERANCE: import("../yaml/section.js").Field<string | number>;
export declare const oneNumber: ExpressionCheck;
export declare function outcome(status: GuardrailStatus, reason: string, more?: Partial<GuardrailOutcome>): GuardrailOutcome;
export declare function unknown(reason: string): GuardrailOutcome;
export declare const aCondition: ExpressionCheck;
/** Why a value is not one number. */
export declare function notOneNumber({ source }: Expression, { kind }: {
    kind: string;
}): string;
/** When one of these conditions or signals is first NaN; null if none ever is. */
export declare function firstNaN(...signals: Stretch[][]): number | null;
export declare function foundNaN(time: number | null): GuardrailOutcome;
/** " (amps is 90)", or nothing for a condition that reads no key. */
export declare function inBrackets(values?: string): string;
/** ", margin 0.5", or nothing past the limit. */
export declare function withMargin(margin: number): string;
/** Seconds against their limit, with the words for both. A log's clock is only exact to a microsecond. */
export declare function againstSeconds(seconds: number, limit: number): {
    margin: number;
    shown: string;
    limited: string;
};
/** " at 0.6 s", or nothing for a number that comes from no one frame. */
export declare function atTime(time: number | null): string;
export interface Extreme {
    value: number;
    time: number | null;
    /** Whether the signal went no further this way, as opposed to a number such as its final value. */
    isPeak: boolean;
}
/** Judges the lowest and the highest value of an expression, unless it is text or ever NaN. */
export declare function checkRange(expression: Expression, reading: ExpressionValue, judge: (low: Extreme, high: Extreme) => GuardrailOutcome): GuardrailOutcome;
/** A value against one limit. The margin is 0, not negative, where only rounding puts it past. */
export declare function against({ value, time, isPeak }: Extreme, side: 'min' | 'max', limit: number, note?: string): GuardrailOutcome & {
    margin: number;
};
