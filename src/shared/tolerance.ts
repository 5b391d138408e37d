/** `tolerance: 1%` is `{ amount: 1, percent: true }`. */
export interface Tolerance {
  amount: number;
  percent: boolean;
  /** Seeds need a tolerance, and none was given. A check is refused; `run` and `calibrate` are not. */
  missing?: true;
}

export const MISSING_TOLERANCE: Tolerance = { amount: 0, percent: false, missing: true };

/** From a number, or a text such as "1%". */
export function toleranceOf(written: number | string = 0): Tolerance {
  const amount = typeof written === 'number' ? written : parseFloat(written);
  return { amount, percent: typeof written === 'string' && amount > 0 };
}

/** The tolerance in the units of the base's value. */
export function toleranceAt({ amount, percent }: Tolerance, baseValue: number): number {
  if (!percent) return amount;
  return Number.isFinite(baseValue) ? (Math.abs(baseValue) * amount) / 100 : 0;
}

/** As in the file; null for the default. */
export function writtenTolerance({ amount, percent, missing }: Tolerance): number | string | null {
  return missing ? 'not given' : percent ? `${amount}%` : amount || null;
}
