// Runs as plain data, for the tests of expressions and scores.
import type { Run, KeySeries } from '../../src/log/run.js';

type Value = number | boolean | string;
/** A value for each step; null where the key is not written. */
export type Columns = Record<string, (Value | null)[]>;

function seriesOf(column: (Value | null)[]): KeySeries {
  const steps = [...column.keys()].filter((step) => column[step] !== null);
  const written = steps.map((step) => column[step]!);
  const labels = [...new Set(written.filter((value) => typeof value === 'string'))];
  const values = written.map((value) => (typeof value === 'string' ? labels.indexOf(value) : Number(value)));
  const kind = typeof written[0] as KeySeries['kind'];
  return { kind, steps: Uint32Array.from(steps), values: Float64Array.from(values), labels };
}

/** A run with frames, by default at 0, 1, 2, ... seconds. */
export function runOf(columns: Columns, times?: number[], rest: Partial<Run> = {}): Run {
  const stamps = times ?? [...Array(Math.max(0, ...Object.values(columns).map(({ length }) => length))).keys()];
  return {
    format: 'csv',
    truncated: false,
    frames: stamps.length,
    start: stamps[0] ?? 0,
    end: stamps.at(-1) ?? 0,
    times: Float64Array.from(stamps),
    keys: () => Object.keys(columns),
    isReplay: Object.keys(columns).some((key) => key.startsWith('ReplayOutputs/')),
    series: new Map(Object.entries(columns).map(([key, column]) => [key, seriesOf(column)])),
    unreadable: new Map(),
    nonFinite: [],
    undecoded: [],
    ...rest,
  };
}
