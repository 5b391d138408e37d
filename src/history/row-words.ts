// A row's cells in words, for the terminal and for the page.
import { describeGains } from '../result/wording/phrases.js';
import { difference, formatChange, formatNumber, formatPair, formatRange, withUnit } from '../shared/numbers.js';
import { intervalOf, type Row } from './rows.js';

export type MetricFormat = (metric: number | null) => string;

/** `proof` is the cell of that column. */
export function describeStatus(status: string, proof?: string | null): string {
  if (proof === 'pending') return `${status} for now`;
  return proof === 'undone' ? `${status}, undone` : status;
}

/** "9 s (8.9 to 9.1 s, 30 seeds)". */
export function describeScore(row: Row, unit: string, format: MetricFormat): string {
  if (row.metric === null) return 'no score';
  const interval = intervalOf(row, 'metric');
  const range = interval ? ` (${formatRange(interval, unit)}, ${row.extra.seeds} seeds)` : '';
  return `${withUnit(format(row.metric), unit)}${range}`;
}

/** "-0.5 s (gain 0.43 to 0.58 s)". */
export function describeDelta(row: Row, unit: string): string {
  if (row.delta === null) return '';
  const interval = intervalOf(row, 'improvement');
  if (!interval) return formatChange(row.delta, unit);
  if (interval.every((end) => end === 0)) return 'every case ties';
  // A gain is of the total, which penalties can part from the metric.
  const isOfMetric = difference(Math.abs(row.delta), Math.abs(Number(row.extra.improvement))) === 0;
  return `${formatChange(row.delta, unit, 2)} (${describeGains(interval, isOfMetric ? unit : 'points')})`;
}

/** Gives each metric as many digits as it takes to look different from its neighbours in size. */
export function formatterFor(rows: Row[]): MetricFormat {
  // The further digits of a mean over seeds are noise.
  const exact = rows.filter(({ extra }) => !extra.seeds);
  const sorted = [...new Set(exact.flatMap(({ metric }) => metric ?? []))].sort((a, b) => a - b);
  const texts = new Map(
    sorted.map((value, index) => {
      const [below] = formatPair(value, sorted[index - 1] ?? value);
      const [above] = formatPair(value, sorted[index + 1] ?? value);
      return [value, below.length > above.length ? below : above];
    }),
  );
  return (metric) => (metric === null ? '' : (texts.get(metric) ?? formatNumber(metric)));
}
