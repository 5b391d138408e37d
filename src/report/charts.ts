import type { ScenarioResult } from '../result/types.js';
import type { Trace } from '../score/types.js';
import { formatNumber, formatPair } from '../shared/numbers.js';
import { SIDES, type Picture } from './blocks.js';
import { oneLine } from './escape.js';

const CHART_POINTS = 60;
/** Grey, blue and red, which show on light and dark pages alike. */
const CHART_COLOURS = { base: '#8b949e', head: '#2f81f7', limit: '#e5534b' };

/** A scenario's signals: first those that went past a limit, then those that changed. */
export function picturesOf({ traces, shown, head: side }: ScenarioResult): Picture[] {
  const signals = new Map([...traces.head, ...traces.base].map(({ name, key }) => [key, name]));
  const broken = (shown ?? side)?.guardrails.filter(({ margin }) => margin !== null && margin < 0) ?? [];
  const pictures = [...signals].map(([key, name]): Picture => {
    const [base = null, head = null] = SIDES.map((side) => traces[side].find((trace) => trace.key === key));
    const range = rangeOf(head?.values ?? []);
    // A guardrail is about this signal if its worst value is the signal's own extreme, at the same moment.
    const past = broken.find(
      ({ worst, time }) =>
        (worst === range?.max || worst === range?.min) && head?.times[head.values.indexOf(worst)] === time,
    );
    return { name, key, base, head, limit: past?.limit ?? null };
  });
  return pictures.sort(
    (a, b) => Number(a.limit === null) - Number(b.limit === null) || Number(isSame(a)) - Number(isSame(b)),
  );
}

function isSame({ base, head }: Picture): boolean {
  return String([base?.times, base?.values]) === String([head?.times, head?.values]);
}

export function captionOf({ name, key }: Pick<Picture, 'name' | 'key'>): string {
  return name === key ? key : `${name} (${key})`;
}

/** A caption and a sparkline for each side, drawn to one scale of time and value. */
export function sparklinesOf(picture: Picture, width: number): string {
  const scales = scalesOf(picture);
  const [base, head] = SIDES.map((side) => rangeOf(picture[side]?.values ?? []));
  const [lows, highs] = (['min', 'max'] as const).map((end) => formatPair(base?.[end] ?? 0, head?.[end] ?? 0));
  const same = isSame(picture);
  const lines = SIDES.flatMap((side, index) => {
    const trace = picture[side];
    if (!trace || !scales || (same && side === 'base')) return [];
    const bars = sparkline(resample(trace.times, trace.values, width, scales.time), width, scales.value);
    const [low, high] = [lows?.[index], highs?.[index]];
    const extent = rangeOf(trace.values) ? (low === high ? low : `${low} to ${high}`) : 'never finite';
    const limit = side === 'head' && picture.limit !== null ? `, limit ${formatNumber(picture.limit, 12)}` : '';
    return `  ${same ? 'both' : side} ${bars} ${extent}${limit}`;
  });
  return [oneLine(captionOf(picture)), ...lines].join('\n');
}

/** A Mermaid chart, with no users' text in it; null for a signal with gaps, since Mermaid would draw across them. */
export function mermaidOf(picture: Picture): string | null {
  const scales = scalesOf(picture);
  if (!scales || SIDES.some((side) => picture[side]?.values.some((value) => !Number.isFinite(value)))) return null;
  const lines = SIDES.flatMap((side) => {
    const trace = picture[side];
    return trace ? { colour: CHART_COLOURS[side], values: unbroken(trace, scales.time) } : [];
  });
  const { limit } = picture;
  if (limit !== null) lines.push({ colour: CHART_COLOURS.limit, values: Array<number>(CHART_POINTS).fill(limit) });
  const { min, max } = rangeOf(lines.flatMap(({ values }) => values)) ?? scales.value;
  const air = (max - min || Math.abs(max) || 1) / 20;
  const plotColorPalette = lines.map(({ colour }) => colour).join(', ');
  return [
    `%%{init: ${JSON.stringify({ xyChart: { height: 260 }, themeVariables: { xyChart: { plotColorPalette } } })}}%%`,
    'xychart-beta',
    `  x-axis "time (s)" ${decimal(scales.time.min)} --> ${decimal(scales.time.max)}`,
    `  y-axis ${decimal(min - air)} --> ${decimal(max + air)}`,
    ...lines.map(({ values }) => `  line [${values.map(decimal).join(', ')}]`),
  ].join('\n');
}

function scalesOf({ base, head }: Picture): { time: Range; value: Range } | null {
  const time = rangeOf([...(base?.times ?? []), ...(head?.times ?? [])]);
  const value = rangeOf([...(base?.values ?? []), ...(head?.values ?? [])]);
  return time && value && { time, value };
}

/** Mermaid's lines all span the chart, so a shorter run's first and last values reach to its edges. */
function unbroken({ times, values }: Trace, span: Range): number[] {
  let held = values.find(Number.isFinite) ?? 0;
  return resample(times, values, CHART_POINTS, span).map((value) => (held = Number.isFinite(value) ? value : held));
}

/** Mermaid reads no exponents. */
function decimal(value: number): string {
  const finite = Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value));
  return finite.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 7 });
}

export interface Range {
  min: number;
  max: number;
}

const BARS = '▁▂▃▄▅▆▇█';

/** The lowest and highest finite value; null if there is none. */
export function rangeOf(values: Iterable<number>): Range | null {
  let [min, max] = [Infinity, -Infinity];
  for (const value of values) if (Number.isFinite(value)) [min, max] = [Math.min(min, value), Math.max(max, value)];
  return min <= max ? { min, max } : null;
}

/**
 * One value for each of `count` equal slices of `span`. A value holds until the next; a slice with several shows the
 * one furthest from the slice before, and the lowest and highest of all always appear. NaN where there is a gap.
 */
export function resample(times: readonly number[], values: readonly number[], count: number, span: Range): number[] {
  const sliceOf = (index: number): number => {
    const share = ((times[index] ?? span.min) - span.min) / (span.max - span.min) || 0;
    return Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  };
  const slices: number[] = [];
  for (let slice = 0, index = 0; slice < count; slice++) {
    let shown = index < values.length ? (values[index - 1] ?? NaN) : NaN;
    const before = slices.at(-1) ?? NaN;
    const first = index;
    for (; index < values.length && sliceOf(index) <= slice; index++) {
      const value = values[index] ?? NaN;
      if (index === first || Math.abs(value - before) > Math.abs(shown - before)) shown = value;
    }
    slices.push(values.slice(first, index).every(Number.isFinite) ? shown : NaN);
  }
  const range = rangeOf(values);
  if (!range) return slices;
  const [low, high] = [values.indexOf(range.min), values.indexOf(range.max)];
  // Where both extremes fall in one slice, the lowest moves to a neighbour.
  const step = sliceOf(low) === 0 || (low > high && sliceOf(low) < count - 1) ? 1 : -1;
  const crowded = sliceOf(low) === sliceOf(high) && low !== high && count > 1;
  slices[sliceOf(low) + (crowded ? step : 0)] = range.min;
  slices[sliceOf(high)] = range.max;
  return slices;
}

/** A bar for each value, thinned to at most `width`. A value that is not finite leaves a gap. */
export function sparkline(values: readonly number[], width: number, range = rangeOf(values)): string {
  const shown =
    values.length > width ? resample([...values.keys()], values, width, { min: 0, max: values.length }) : values;
  return shown
    .map((value) => {
      if (!range || !Number.isFinite(value)) return ' ';
      const share = (value - range.min) / (range.max - range.min) || 0;
      return BARS.charAt(Math.round(Math.max(0, Math.min(1, share)) * (BARS.length - 1)));
    })
    .join('');
}
