import type { NamedClock } from '../log/clock.js';
import type { Run } from '../log/run.js';
import type { Infix } from './operators.js';
import type { Zone } from './zones.js';
/** `signal` is the name by which the user called it. */
export type Tree = {
    signal?: string;
} & ({
    kind: 'literal';
    value: number | boolean | string;
} | {
    kind: 'key';
    key: string;
} | {
    kind: 'time';
} | {
    kind: 'zone';
    corners: Zone['corners'];
} | {
    kind: 'prefix';
    operator: '-' | '!';
    of: Tree;
} | {
    kind: 'infix';
    operator: Infix;
    left: Tree;
    right: Tree;
} | CaseCall | Call);
/** case("NAME"). A literal takes its place before the tree is worked out. */
export type CaseCall = {
    kind: 'case';
    name: string;
    type: 'number' | 'boolean' | 'string';
};
/** `name` is one of FUNCTIONS. A call of `reference` holds the log that it reads. */
export type Call = {
    kind: 'call';
    name: string;
    args: Tree[];
    reference?: Reference;
};
/** 'any' is a key, or its first or final value, before a log shows what it holds. */
export type ValueType = 'number' | 'boolean' | 'string' | 'any';
/** A parsed and checked expression, with its signals resolved to keys. */
export interface Expression {
    /** As the user wrote it. */
    source: string;
    /** The same for two expressions that differ only in spacing, brackets, quotes or the names of signals. */
    canonical: string;
    /** 'number' gives one number for the run; 'frames' gives a value in each frame. */
    shape: 'number' | 'frames';
    /** The log keys that it reads, in any log. One with `*` stands for a family. */
    keys: string[];
    /** Each key that it compares with a string, and that string. */
    comparedStrings: {
        key: string;
        text: string;
    }[];
    type: ValueType;
    tree: Tree;
}
/** A value, and when it was first seen. */
export interface Moment {
    value: number;
    time: number;
    frame: number | null;
}
/** A stretch of time, and the values of a condition's keys at its start: "amps is 90, state is \"UP\"". */
export interface ShownStretch {
    from: number;
    to: number;
    values: string;
}
export type NoValue = 
/** A missing key, or text where a number is needed. `ofBase`: the cause lies in the base's log, or its absence. */
{
    kind: 'unknown';
    reason: string;
    ofBase?: true;
}
/** A condition that is never met, or a reducer that picks no frame. */
 | {
    kind: 'undefined';
    reason: string;
};
/** What an expression came to on one run: all that a rule needs of it, as plain data. */
export type Reading = NoValue
/** May be NaN. `at` is set where the number comes from one frame, as for `max`. */
 | {
    kind: 'number';
    value: number;
    at: Omit<Moment, 'value'> | null;
}
/**
 * `min` and `max` leave NaN out; `nan` is the first NaN. `whileFalse` is a condition's first false stretch.
 * `gap` says why a key has no value in some frames, which are left out.
 */
 | {
    kind: 'frames';
    min: Moment;
    max: Moment;
    nan: Moment | null;
    changes: boolean;
    whileFalse?: ShownStretch;
    gap?: string;
} | {
    kind: 'text';
    first: string;
    changes: boolean;
};
export type NumberReading = Extract<Reading, {
    kind: 'number';
}>;
export type FramesReading = Extract<Reading, {
    kind: 'frames';
}>;
export type ExpressionValue = Exclude<Reading, NoValue>;
/** The time that a run and another log both cover, its share of the run, and how far the other's clock is ahead. */
export interface Compared {
    seconds: number;
    share: number;
    shift: number;
}
/** What a rule comes to with the part of the run that it leaves out, and `why` that is left out. */
export interface WholeRunReading<Value> {
    why: string;
    reading: Value | NoValue;
}
export type Single<Value> = NoValue | (Value & {
    compared?: Compared;
    wholeRun?: WholeRunReading<Value>;
});
/** A rule that uses a family has a value for each of its members. */
export type Measured<Value> = Single<Value> | {
    kind: 'family';
    members: {
        keys: string[];
        reading: Single<Value>;
    }[];
};
/** The logs that `base()` and `reference()` read. Each is read when it is needed, and may throw a UserError. */
export interface OtherRuns {
    base?: () => Run;
    reference?: (reference: Reference) => Run | undefined;
    /** What `case()` reads. */
    caseValues?: CaseValues;
}
export type CaseValues = Readonly<Record<string, string | number | boolean>>;
/** What an expression may name besides the signals that are keys. */
export interface Scope {
    derived?: readonly {
        name: string;
        is: string;
    }[];
    zones?: readonly Zone[];
    reference?: Reference | null;
    /** The names under `cases`. One without `values` takes recorded files. */
    grid?: readonly {
        name: string;
        values?: readonly CaseValues[string][];
    }[];
    ranges?: readonly {
        name: string;
    }[];
    seeds?: number | null;
}
export interface Reference {
    log: string;
    clock?: NamedClock | null;
    align: Expression | null;
}
