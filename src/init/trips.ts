// Where a signal goes somewhere and comes back.
import type { Run } from '../log/run.js';

export interface Trip {
  start: number;
  end: number;
  /** The values that it sets off from and comes back to, the one nearer to the peak first. */
  feet: [number, number];
  peak: number;
}

interface Turn {
  time: number;
  value: number;
}

interface TripSearch {
  from: number;
  /** The whole way that the signal goes. */
  span: number;
  /** 1 for trips upwards, -1 for trips downwards. */
  direction: 1 | -1;
}

/** As shares of the span. A smaller swing may be an overshoot, unless it starts and ends at the first value. */
const LARGE_SWING = 0.25;
const SMALL_SWING = 0.1;
/** A signal that turns more often is oscillating, and a better robot would turn less. */
const MOST_TURNS = 25;

/** `extremes` has a value for each time that the signal is at its furthest, the run's start and end included. */
export function tripsOf(
  run: Run,
  key: string,
  { from, span, direction }: TripSearch,
): { trips: Trip[]; extremes: number[] } {
  const series = run.series.get(key);
  const all = Array.from(series?.values ?? [], (value, index) => ({
    value,
    time: run.times[series?.steps[index] ?? 0] ?? 0,
  }));
  const samples = all.slice(
    Math.max(
      0,
      all.findLastIndex(({ time }) => time <= from),
    ),
  );
  const isHome = ({ value }: Turn): boolean => Math.abs(value - (samples[0]?.value ?? 0)) < SMALL_SWING * span;
  const peaks = new Map<Turn, Trip | null>();
  for (const swing of [LARGE_SWING, SMALL_SWING]) {
    const turns = turnsOf(samples, swing * span);
    if (turns.length > MOST_TURNS) continue;
    turns.forEach((turn, index) => {
      const [before, after] = [turns[index - 1], turns[index + 1]];
      const isPeak = direction * (turn.value - (before ?? after ?? turn).value) > 0;
      const counts = swing === LARGE_SWING || [before, after].every((foot) => foot && isHome(foot));
      if (!isPeak || !counts || peaks.has(turn)) return;
      // Coming home between two trips is no job of its own.
      peaks.set(turn, before && after && !isHome(turn) ? tripOf(before, turn, after) : null);
    });
  }
  return {
    trips: [...peaks.values()].filter((trip) => trip !== null),
    extremes: [...peaks.keys()].map(({ value }) => value),
  };
}

function tripOf(before: Turn, { value: peak }: Turn, after: Turn): Trip {
  const isBeforeNearer = Math.abs(peak - before.value) < Math.abs(peak - after.value);
  const feet: Trip['feet'] = isBeforeNearer ? [before.value, after.value] : [after.value, before.value];
  return { start: before.time, end: after.time, feet, peak };
}

/** Its lowest and highest points in turn, with at least `swing` between them. */
function turnsOf(samples: Turn[], swing: number): Turn[] {
  const turns: Turn[] = [];
  let [low] = samples;
  let high = low;
  let heading = 0;
  if (!low || !high) return [];
  for (const sample of samples) {
    if (sample.value > high.value) high = sample;
    if (sample.value < low.value) low = sample;
    if (heading <= 0 && sample.value - low.value >= swing) {
      turns.push(low);
      [heading, high] = [1, sample];
    } else if (heading >= 0 && high.value - sample.value >= swing) {
      turns.push(high);
      [heading, low] = [-1, sample];
    }
  }
  if (heading === 0) return [];
  return [...turns, heading > 0 ? high : low];
}
