/** `tolerance: 1%` is `{ amount: 1, percent: true }`. */
export interface Tolerance {
    amount: number;
    percent: boolean;
    /** Seeds need a tolerance, and none was given. A check is refused; `run` and `calibrate` are not. */
    missing?: true;
}
export declare const MISSING_TOLERANCE: Tolerance;
/** From a number, or a text such as "1%". */
export declare function toleranceOf(written?: number | string): Tolerance;
/** The tolerance in the units of the base's value. */
export declare function toleranceAt({ amount, percent }: Tolerance, baseValue: number): number;
/** As in the file; null for the default. */
export declare function writtenTolerance({ amount, percent, missing }: Tolerance): number | string | null;
