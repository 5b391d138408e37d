export declare const COMPARISONS: readonly ["==", "!=", "<", "<=", ">", ">="];
export type ComparisonOperator = (typeof COMPARISONS)[number];
export type Infix = ComparisonOperator | '+' | '-' | '*' | '/' | '&&' | '||';
/** A value for each step of a timeline, or one for all. Conditions are 0, 1 or, where an input is NaN, NaN. */
export type StepValues = Float64Array | number;
/** No log stamps time more finely than a microsecond. */
export declare const HALF_A_TICK = 5e-7;
/** Far enough after a moment to count as another. */
export declare const JUST_AFTER: number;
export declare const PREFIX: {
    '-': (a: number) => number;
    '!': (a: number) => number;
};
export declare const BINARY: Record<Infix, (a: number, b: number) => number>;
/** A clock summed from 0.02 s steps is not exact, so `t >= 1` must not miss the frame stamped 0.9999999999999999. */
export declare function isSameTime(a: number, b: number): boolean;
export declare function compareTimes(operator: ComparisonOperator): (a: number, b: number) => number;
export declare function mapValues(values: StepValues, apply: (a: number) => number): StepValues;
export declare function combineValues(left: StepValues, right: StepValues, apply: (a: number, b: number) => number): StepValues;
