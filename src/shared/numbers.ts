/** A clock summed from 0.02 s steps is not exact, so every limit is compared with this relative slack. */
const SLACK = 1e-9;

/** Whether `value` is above `limit` by more than rounding explains. False if either is NaN. */
export function exceeds(value: number, limit: number): boolean {
  if (!Number.isFinite(value) || !Number.isFinite(limit)) return value > limit;
  return value - limit > SLACK * Math.max(Math.abs(value), Math.abs(limit));
}

/** `a - b`, but exactly 0 where they differ only by rounding. */
export function difference(a: number, b: number): number {
  return a === b || (Number.isFinite(a - b) && !exceeds(a, b) && !exceeds(b, a)) ? 0 : a - b;
}

export function meanOf(values: readonly number[]): number {
  // Equal values give exactly that value, whatever their count.
  const [first = NaN] = values;
  return first + values.reduce((sum, value) => sum + (value - first), 0) / values.length;
}

/** The middle value; of an even count, the mean of the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const [low = NaN, high = NaN] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === high ? low : (low + high) / 2;
}

/** The smallest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `least`. */
export function roundStepOf(least: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return magnitude * ([1, 2, 5].find((times) => !exceeds(least, times * magnitude)) ?? 10);
}

/** A number with the digits that matter. Digits before the point are never rounded away. */
export function formatNumber(value: number, digits = 4): string {
  if (!Number.isFinite(value)) return String(value);
  const whole = Math.abs(value) >= 1 ? Math.floor(Math.log10(Math.abs(value))) + 1 : 0;
  return String(Number(value.toPrecision(Math.min(17, Math.max(digits, whole)))));
}

/** Two numbers with as many digits as it takes for them to look different, if they are. */
export function formatPair(a: number, b: number, fewestDigits = 4): [string, string] {
  let digits = fewestDigits;
  if (difference(a, b) !== 0) while (digits < 17 && formatNumber(a, digits) === formatNumber(b, digits)) digits++;
  return [formatNumber(a, digits), formatNumber(b, digits)];
}

/** A value and its limit. A limit that is short enough to have been typed is never rounded. */
export function formatWithLimit(value: number, limit: number): [string, string] {
  const typedDigits = [4, 5, 6, 7].find((digits) => Number(formatNumber(limit, digits)) === limit);
  return formatPair(value, limit, typedDigits);
}

/** "0.64 s", or "0.64" without a unit. */
export function withUnit(number: string, unit: string | null): string {
  return unit ? `${number} ${unit}` : number;
}

/** "0.64 s". */
export function formatAmount(value: number, unit: string | null, digits?: number): string {
  return withUnit(formatNumber(value, digits), unit);
}

/** "+0.24 s". */
export function formatChange(value: number, unit: string | null, digits?: number): string {
  return `${value > 0 ? '+' : ''}${formatAmount(value, unit, digits)}`;
}

/** "0.43 to 0.58 s"; one number, if both ends read the same. */
export function formatRange(ends: readonly number[], unit: string | null, digits?: number): string {
  return withUnit([...new Set(ends.map((end) => formatNumber(end, digits)))].join(' to '), unit);
}

/** "0.88 s -> 0.64 s". */
export function formatMove(from: number, to: number, unit: string | null, arrow = '->', digits?: number): string {
  const [before, after] = formatPair(from, to, digits);
  return `${withUnit(before, unit)} ${arrow} ${withUnit(after, unit)}`;
}
