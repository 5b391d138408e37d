// Signals for a picture: several lines on one time axis, thinned together.
import type { Scenario } from '../config/types.js';
import type { Run, KeySeries } from '../log/run.js';
import { membersOf } from '../metric/keys.js';
import { hold, timelineOf, type Samples } from '../metric/timeline.js';
import type { Trace } from './types.js';

/** A value holds until the next time. One that is not finite begins a gap. */
export interface Line {
  times: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** Lines that share their times, with a column for each. Every finite value is the true one at its time. */
export interface AlignedLines {
  times: number[];
  columns: number[][];
  /** If not, every change of a value is there, so a value is also true until the next time. */
  isThinned: boolean;
}

export const NO_LINE: Line = { times: [], values: [] };

/** A log's clock is exact to a microsecond. */
const TICKS_PER_SECOND = 1e6;
/** How many samples stay on each side of a moment that matters, so that a reader who zooms in sees the real shape. */
const AROUND_A_MOMENT = 10;
const MOST_TRACES = 12;
const TRACE_POINTS = 160;

export function toTick(time: number): number {
  return Math.round(time * TICKS_PER_SECOND) / TICKS_PER_SECOND;
}

/** A key from its first value to the end of the log. Text is given as the indexes of its labels. */
export function lineOf(run: Run, key: string): Line {
  const series = run.series.get(key);
  if (!series) return NO_LINE;
  const { steps, values } = withGaps(series);
  return untilEnd({ times: Float64Array.from(steps, (step) => run.times[step] ?? run.start), values }, run.end);
}

function lineOfEachFrame(run: Run, key: string): Line {
  const series = run.series.get(key);
  if (!series) return NO_LINE;
  const timeline = timelineOf(run, [series], false, series.steps[0]);
  return { times: timeline.times, values: hold(withGaps(series), timeline) };
}

/** The line with its last value held until `end`. */
export function untilEnd(line: Line, end: number): Line {
  const last = line.times.length - 1;
  if (last < 0 || line.times[last]! >= end) return line;
  return { times: [...Array.from(line.times), end], values: [...Array.from(line.values), line.values[last]!] };
}

/** NaN wherever the key has lost its value. */
function withGaps({ steps, values, absent }: KeySeries): Samples {
  return { steps, values: absent ? values.map((value, index) => (absent[index] ? NaN : value)) : values };
}

/**
 * The times at which some line changes or ends; with `keepsRepeats`, those of every sample. A line is NaN before its
 * first time and after its last.
 */
export function alignLines(lines: Line[], keepsRepeats = false): AlignedLines {
  const times: number[] = [];
  const columns = lines.map((): number[] => []);
  const taken = lines.map(() => 0);
  const ends = lines.map((line) => toTick(line.times[line.times.length - 1] ?? -Infinity));
  const end = Math.max(...ends);
  // One step past its last sample, a line that ends early begins a gap.
  const nextTimeOf = ({ times: own }: Line, index: number): number => {
    if (own.length === 0 || taken[index]! > own.length) return Infinity;
    return toTick(own[taken[index]!] ?? ends[index]! + 1 / TICKS_PER_SECOND);
  };
  const row = lines.map(() => NaN);
  for (;;) {
    const next = lines.map(nextTimeOf);
    const time = Math.min(...next);
    if (!(time <= end)) return { times, columns, isThinned: false };
    let isNews = keepsRepeats || ends.includes(time);
    lines.forEach(({ values }, index) => {
      if (next[index] !== time) return;
      const value = values[taken[index]!++] ?? NaN;
      isNews ||= !Object.is(value, row[index]);
      row[index] = value;
    });
    if (!isNews) continue;
    times.push(time);
    row.forEach((value, index) => columns[index]!.push(value));
  }
}

/**
 * At most about `points` of the times, besides those around the `moments`. Both ends stay, and each line's extremes in
 * each slice of the run, and enough that no line crosses a gap. All lines keep the same times, so equal ones stay equal.
 */
export function thinLines(lines: AlignedLines, points: number, moments: number[] = []): AlignedLines {
  const { times, columns } = lines;
  if (times.length <= points) return lines;
  const around = moments.flatMap((moment) => indexesAround(times, moment));
  // A slice gives up to two points for each line, and more at gaps; lines that agree give the same ones.
  let extremes: number[];
  let count: number;
  let slices = points / 2;
  do {
    extremes = endsAndExtremes(columns, Math.max(1, Math.floor(slices) - 1));
    count = withGapEdges(columns, extremes).length;
    slices *= Math.min(0.9, points / count);
  } while (count > points && slices >= 1);
  const indexes = withGapEdges(columns, [...extremes, ...around]);
  return {
    times: indexes.map((index) => times[index]!),
    columns: columns.map((values) => valuesAt(values, indexes)),
    isThinned: true,
  };
}

/** A time that was kept for another line may lie between two gaps of this one, which then are drawn as one. */
function valuesAt(values: number[], indexes: number[]): number[] {
  return indexes.map((from, position) =>
    values.slice(from + 1, indexes[position + 1]).some(isGap) ? NaN : values[from]!,
  );
}

function isGap(value: number): boolean {
  return !Number.isFinite(value);
}

function indexesAround(times: number[], moment: number): number[] {
  const at = times.findLastIndex((time) => time <= toTick(moment));
  const [first, last] = [Math.max(0, at - AROUND_A_MOMENT), Math.min(times.length - 1, at + AROUND_A_MOMENT)];
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

function endsAndExtremes(columns: number[][], slices: number): number[] {
  const length = columns[0]!.length;
  const kept = [0, length - 1];
  for (const values of columns) {
    for (let slice = 0; slice < slices; slice++) {
      const [from, to] = [Math.floor((slice * length) / slices), Math.floor(((slice + 1) * length) / slices)];
      kept.push(...extremesOf(values, from, to));
    }
  }
  return kept;
}

/** Where the first lowest and highest finite values are; nowhere, if the slice is all gap. */
function extremesOf(values: number[], from: number, to: number): number[] {
  let [low, high] = [-1, -1];
  for (let i = from; i < to; i++) {
    const value = values[i]!;
    if (isGap(value)) continue;
    if (low < 0 || value < values[low]!) low = i;
    if (high < 0 || value > values[high]!) high = i;
  }
  return low < 0 ? [] : [low, high];
}

/** The indexes in order and, between each two, where a line's first gap begins and where its last one has ended. */
function withGapEdges(columns: number[][], indexes: number[]): number[] {
  const inOrder = (all: number[]): number[] => [...new Set(all)].sort((a, b) => a - b);
  const sorted = inOrder(indexes);
  const edges = columns
    .filter((values) => values.some(isGap))
    .flatMap((values) =>
      sorted.flatMap((from, position) => {
        const span = values.slice(from, (sorted[position + 1] ?? from) + 1);
        const offsets = [span.findIndex(isGap), span.findLastIndex(isGap) + 1];
        return offsets.filter((offset) => offset > 0 && offset < span.length).map((offset) => from + offset);
      }),
    );
  return inOrder([...sorted, ...edges]);
}

/** The first few signals that are numbers, for each of the runs, which must have been read with the signals' keys. */
export function tracesOf(runs: (Run | null)[], { signals }: Pick<Scenario, 'signals'>): Trace[][] {
  const traces = runs.map((): Trace[] => []);
  // The trace of a short run has a point for each frame, and that of a long one only the changes.
  const isShort = runs.every((run) => (run?.frames ?? 0) <= TRACE_POINTS && run?.frames !== null);
  const lineIn = isShort ? lineOfEachFrame : lineOf;
  for (const [key, name] of [...numberSignals(runs, signals)].slice(0, MOST_TRACES)) {
    const lines = runs.map((run) => (run?.series.get(key)?.kind === 'number' ? lineIn(run, key) : NO_LINE));
    const { times, columns, isThinned } = thinLines(alignLines(lines, isShort), TRACE_POINTS);
    lines.forEach((line, index) => {
      const [start, end] = [toTick(line.times[0] ?? NaN), toTick(line.times[line.times.length - 1] ?? NaN)];
      const isOwn = (_: number, position: number): boolean => times[position]! >= start && times[position]! <= end;
      const values = columns[index]!.filter(isOwn);
      if (!values.some(Number.isFinite)) return;
      traces[index]!.push({ name, key, times: times.filter(isOwn), values, ...(isThinned && { thinned: true }) });
    });
  }
  return traces;
}

/** By its key, the name of each signal, or member of a family, that is a number in some run. */
function numberSignals(runs: (Run | null)[], signals: Scenario['signals']): Map<string, string> {
  const names = new Map<string, string>();
  for (const signal of signals) {
    for (const run of runs.filter((it) => it !== null)) {
      for (const [match, key] of membersOf(signal.key, run) ?? [['', signal.key] as const]) {
        if (run.series.get(key)?.kind !== 'number' || names.has(key)) continue;
        names.set(key, `${signal.name} ${match}`.trim());
      }
    }
  }
  return names;
}
