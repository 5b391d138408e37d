import type { NonFinite, Undecoded } from '../log/run.js';
import type { Measured } from '../metric/types.js';
import type { GuardrailValue, KindName } from '../guardrails/kinds.js';
import type { GuardrailOutcome, GuardrailStatus } from '../guardrails/outcome.js';
export type { GuardrailOutcome, GuardrailStatus };
/** All that scoring needs of one log, as plain data. It holds no limit, so other limits can judge it again. */
export interface Measurement {
    frames: number | null;
    truncated: boolean;
    nonFinite: NonFinite[];
    undecoded: Undecoded[];
    /** By `Expression.canonical`, or the id that a kind of guardrail gives. */
    readings: {
        expression: string;
        reading: Measured<GuardrailValue>;
    }[];
    /** The strings taken by each key that some expression compares with a string. */
    strings: {
        key: string;
        values: string[];
    }[];
    /** The keys that each family matched. */
    families?: {
        key: string;
        members: string[];
    }[];
    renamedKeys?: RenamedKey[];
    /** Only for reports: no verdict reads them. */
    states?: StateHistory[];
}
/** A signal's key that the log lacks. It was read under the name that the other side's config gives that signal. */
export interface RenamedKey {
    key: string;
    loggedAs: string;
}
/** The states of one text signal in one run. A state is given as its index in `names`. */
export interface StateHistory {
    key: string;
    names: string[];
    /** The time in each state, and the state at the end. */
    seconds: number[];
    last: number;
    /** Each change as its time and the new state, in one text to keep it small: "0:0 1.24:1". A long one stops at `cutAt`. */
    changes: string;
    cutAt?: number;
}
/** The base's runs, for the rules that compare with them. */
export interface Baseline {
    /** Read by `no-higher` and `no-lower` (which take the loosest run), and by the rule on renamed states. */
    runs: Measurement[];
    /** What the rules that compare with the base do: compare, hold because they start here, or stay unknown. */
    relative: {
        kind: 'compare';
    } | {
        kind: 'anew';
    } | {
        kind: 'unknown';
        reason: string;
    };
}
export type GuardrailResult = {
    name: string;
    kind: KindName | 'complete' | 'finite' | 'limit';
} & GuardrailOutcome;
export type ObjectiveResult = {
    status: 'none';
}
/** `orElse` says why the objective was undefined, if the value is that of `or-else`. */
 | {
    status: 'measured';
    value: number;
    orElse?: string;
}
/** Never met, NaN or infinite. */
 | {
    status: 'undefined';
    reason: string;
} | {
    status: 'unknown';
    reason: string;
};
/** One run, scored by one scenario's rules. */
export interface RunScore {
    /** 'violated' (a guardrail, or an undefined objective) outranks 'unknown' (a guardrail or the objective). */
    status: 'scored' | 'violated' | 'unknown';
    objective: ObjectiveResult;
    /** The objective in its own sign; null unless it was measured and nothing is violated. */
    metric: number | null;
    /**
     * Bigger is better: the signed objective (0 without one) less the penalties. -Infinity if violated. Null if the
     * objective, or a guardrail with a penalty above 0, is unknown.
     */
    total: number | null;
    /** The terms of the total: the objective, then each penalty as a negative number. */
    breakdown: {
        name: string;
        points: number;
    }[];
    /** The scenario's own in its order, then `complete`, then `finite`. */
    guardrails: GuardrailResult[];
    /** Rules that may check nothing. They do not block. */
    warnings: string[];
}
/** A signal, thinned for a picture. Thinning keeps the extremes, and a value that is not finite begins a gap. */
export interface Trace {
    name: string;
    key: string;
    times: number[];
    values: number[];
    thinned?: true;
}
