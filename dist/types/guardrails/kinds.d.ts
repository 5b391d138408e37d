import type { Fields } from '../yaml/section.js';
import type { Tolerance } from '../shared/tolerance.js';
import type { Expression, ExpressionValue } from '../metric/types.js';
import { type Bound } from './bound.js';
import type { GuardrailKind } from './kind.js';
/** Every kind of guardrail, by the key that names it in simgate.yml. */
export declare const KINDS: {
    bound: GuardrailKind<Bound, {
        bound: import("../yaml/section.js").Field<string>;
        min: import("../yaml/section.js").Field<number>;
        max: import("../yaml/section.js").Field<number>;
        penalty: import("../yaml/section.js").Field<number>;
    }, ExpressionValue>;
    always: GuardrailKind<{
        expression: Expression;
    }, Fields, ExpressionValue>;
    updated: GuardrailKind<{
        expression: Expression;
    }, Fields, ExpressionValue>;
    'no-higher': GuardrailKind<{
        expression: Expression;
        tolerance: Tolerance;
    }, {
        tolerance: import("../yaml/section.js").Field<string | number>;
    }, ExpressionValue>;
    'no-lower': GuardrailKind<{
        expression: Expression;
        tolerance: Tolerance;
    }, {
        tolerance: import("../yaml/section.js").Field<string | number>;
    }, ExpressionValue>;
    never: GuardrailKind<{
        expression: Expression;
        seconds: number | null;
    }, {
        never: import("../yaml/section.js").Field<string>;
        for: import("../yaml/section.js").Field<string | number>;
    }, {
        kind: "never";
        first: {
            from: number;
            to: number;
            values: string;
        } | null;
        longest: {
            from: number;
            to: number;
            values: string;
        } | null;
        nanAt: number | null;
        stoppedClock?: string | undefined;
    }>;
    when: GuardrailKind<{
        trigger: Expression;
        response: Expression;
        within: number;
    }, {
        when: import("../yaml/section.js").Field<string>;
        then: import("../yaml/section.js").Field<string>;
        within: import("../yaml/section.js").Field<string | number>;
    }, {
        kind: "when";
        requests: number;
        slowest: {
            from: number;
            to: number;
            values: string;
            ordinal: number;
        } | null;
        unanswered: {
            from: number;
            to: number;
            values: string;
            ordinal: number;
        } | null;
        nanAt: number | null;
    }>;
    order: GuardrailKind<{
        expression: Expression;
        values: string[];
    }, {
        order: import("../yaml/section.js").Field<string>;
        is: import("../yaml/section.js").Field<(string | number | boolean)[]>;
    }, {
        kind: "order";
        rounds: number;
        due: string;
        wrong: {
            value: string;
            from: number;
            to: number;
        } | null;
        nanAt: number | null;
    }>;
    unchanged: GuardrailKind<{
        patterns: string[];
        tolerance: Tolerance;
    }, {
        unchanged: import("../yaml/section.js").Field<string | string[]>;
        tolerance: import("../yaml/section.js").Field<string | number>;
    }, {
        kind: "unchanged";
        keyCount: number;
        lacking: string[];
        lackingCount: number;
        largest: {
            key: string;
            time: number;
            size: number;
            base: string;
            change: string;
        } | null;
        largestPercent: {
            key: string;
            time: number;
            size: number;
            base: string;
            change: string;
        } | null;
        short?: {
            side: "start" | "end";
            change: number;
            base: number;
        } | undefined;
    }>;
};
export type KindName = keyof typeof KINDS;
export declare const KIND_NAMES: KindName[];
export type GuardrailRule = {
    name: string;
    line: number;
    /** Null: it must hold in every case. */
    share: number | null;
} & {
    [Name in KindName]: {
        kind: Name;
    } & NonNullable<ReturnType<(typeof KINDS)[Name]['read']>>;
}[KindName];
/** What a rule of any kind keeps of a log. */
export type GuardrailValue = ExpressionValue | Parameters<(typeof KINDS)[KindName]['check']>[1];
type AnyKind = GuardrailKind<GuardrailRule, Fields, GuardrailValue>;
export declare function kindOf({ kind }: {
    kind: KindName;
}): AnyKind;
export declare function expressionsOf(rule: GuardrailRule): Expression[];
/** The log keys that a rule reads. */
export declare function keysOf(rule: GuardrailRule): string[];
/** Such a rule holds where there is no base, and starts anew at a rebaseline. */
export declare function comparesWithBase(rule: GuardrailRule): boolean;
/** Whether a run of the change must be measured with the base's log of the same case. */
export declare function readsBaseLog(rule: GuardrailRule): boolean;
/** The name of a rule's reading in a Measurement. */
export declare function readingIdOf(rule: GuardrailRule, volatile: string[]): string;
/** The rule, if it is a soft bound: one that charges a penalty, and so is a term of the total. */
export declare function penaltyBoundOf(rule: GuardrailRule): Bound | null;
/** With seeds such a rule gets the objective's test, on the `worst` of its results. */
export declare function pairedTestOf(rule: GuardrailRule): {
    direction: 'minimize' | 'maximize';
    tolerance: Tolerance;
} | null;
export {};
