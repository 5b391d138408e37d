const UNITS: [RegExp, number][] = [
  [/^ms$/, 0.001],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^(d|days?)$/, 86_400],
];
const PART = /(\d+(?:\.\d+)?) *([a-z]+) */gy;

/** The seconds in "90s", "10m" or "1h 30m". Null for anything else; a bare number could be seconds or minutes. */
export function parseDuration(text: string): number | null {
  const spelled = text.trim().toLowerCase();
  let [seconds, length] = [0, 0];
  for (const [part, amount, unit = ''] of spelled.matchAll(PART)) {
    seconds += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
    length += part.length;
  }
  return length > 0 && length === spelled.length && Number.isFinite(seconds) ? seconds : null;
}

/** "0.25s", "90s", "10m", "1h 2m 5s": what `parseDuration` reads. Longer times have fewer decimals. */
export function formatDuration(seconds: number): string {
  const rounded = Number(seconds < 10 ? seconds.toPrecision(2) : seconds.toFixed(seconds < 60 ? 1 : 0));
  if (rounded < 120 && rounded !== 60) return `${Number(rounded.toFixed(3))}s`;
  const parts = { h: Math.floor(rounded / 3600), m: Math.floor(rounded / 60) % 60, s: rounded % 60 };
  return Object.entries(parts)
    .flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []))
    .join(' ');
}
