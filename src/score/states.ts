// The states that a run went through, in a form small enough to store for thousands of cases.
import type { Scenario } from '../config/types.js';
import type { Run, KeySeries } from '../log/run.js';
import { toTick } from './trace.js';
import type { StateHistory } from './types.js';

const MOST_SIGNALS = 3;
/** Text with more values than this, or longer ones, is a message and no state. */
export const MOST_STATES = 40;
const LONGEST_STATE = 80;
const MOST_CHANGES = 60;
/** The time in each state is rounded to a microsecond, so their sum is off by less than this many seconds. */
const ROUNDING = 1e-4;

/** For the first few text signals, beginning with those that an objective reads. */
export function stateHistoriesOf(run: Run, scenarios: Scenario[]): StateHistory[] {
  const keys = new Set([
    ...scenarios.flatMap(({ objective }) => objective?.expression.keys ?? []),
    ...scenarios.flatMap(({ signals }) => signals.map(({ key }) => key)),
  ]);
  const states = [...keys].flatMap((key) => {
    const series = run.series.get(key);
    return series && isState(series) ? { key, series } : [];
  });
  return states.slice(0, MOST_SIGNALS).map(({ key, series }) => historyOf(run, key, series));
}

/** Null before the first value, and after the last change that was stored. */
export function stateAt({ names, changes, cutAt = Infinity }: StateHistory, time: number): string | null {
  const moment = toTick(time);
  if (moment >= cutAt) return null;
  const change = changes.split(' ').findLast((it) => parseFloat(it) <= moment);
  return names[Number(change?.split(':')[1])] ?? null;
}

/** Whether a time is that of the run's last frame. */
export function isAtEnd({ changes, seconds }: StateHistory, time: number): boolean {
  const end = seconds.reduce((sum, own) => sum + own, parseFloat(changes));
  return time > end - ROUNDING;
}

function isState({ kind, labels }: KeySeries): boolean {
  return kind === 'string' && labels.length <= MOST_STATES && labels.every(({ length }) => length <= LONGEST_STATE);
}

function historyOf(run: Run, key: string, { steps, values, labels }: KeySeries): StateHistory {
  const times: number[] = [];
  const visits: number[] = [];
  for (let i = 0; i < values.length; i++) {
    if (i > 0 && values[i] === values[i - 1]) continue;
    times.push(toTick(run.times[steps[i]!]!));
    visits.push(values[i]!);
  }
  const seconds = labels.map(() => 0);
  visits.forEach((visit, index) => (seconds[visit]! += (times[index + 1] ?? run.end) - times[index]!));
  return {
    key,
    names: labels,
    seconds: seconds.map(toTick),
    last: visits.at(-1) ?? 0,
    changes: visits
      .slice(0, MOST_CHANGES)
      .map((visit, index) => `${times[index]}:${visit}`)
      .join(' '),
    ...(times.length > MOST_CHANGES && { cutAt: times[MOST_CHANGES] }),
  };
}
