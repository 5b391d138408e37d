// How far each key of one log strays from the same key in another, at equal times. Both logs are streamed.
import * as z from 'zod/mini';
import { isSame, type Value } from '../log/decode.js';
import { arraysAround } from '../log/keys.js';
import { withLog, type Log } from '../log/open.js';
import type { LogSource } from '../log/source.js';
import { extentOf } from '../log/read.js';
import { NO_VALUE, type LogEntry } from '../log/reader.js';
import type { Run } from '../log/run.js';
import { streamValues, type DecodedKey, type Tracker } from '../log/values.js';
import { HALF_A_TICK } from '../metric/operators.js';
import { entryOf } from '../shared/maps.js';
import { difference, formatPair } from '../shared/numbers.js';
import { number, text } from './stored-values.js';

/** `size` is infinite where values cannot be subtracted: text, a flag, a NaN, or no value. */
export const valueDifference = z.object({ key: text, time: number, size: number, base: text, change: text });
export type ValueDifference = z.output<typeof valueDifference>;

export interface LargestDifferences {
  key: string;
  /** Whether each side has the key at all. */
  inBase: boolean;
  inChange: boolean;
  largest: ValueDifference | null;
  /** The largest as a percentage of the base's value at that time. */
  largestPercent: ValueDifference | null;
}

export type Extent = Pick<Run, 'start' | 'end' | 'frames'>;

/** `tie` counts the earlier frames that have the same time. An element that its array has lost has no value. */
type TimedValue = { time: number; tie: number; value: Value | undefined };

/** Where a key's samples go. An array's length also tells its elements, which get no sample when they are lost. */
type Track = { merge?: KeyMerge; elements: { index: number; merge: KeyMerge }[] };

/** How far one log has been read. */
interface Progress {
  start: number;
  end: number;
  /** Without frames, the time from which a finished entry loses no value. */
  teardown: number;
  tie: number;
  isFramed: boolean;
  isDone: boolean;
}

const MOST_SHOWN_CHARACTERS = 60;

export function differencesBetween(
  baseLog: LogSource,
  log: LogSource,
  takes: (key: string) => boolean,
  skips: (key: string) => boolean,
): { keys: LargestDifferences[]; base: Extent; change: Extent } {
  return withLog(baseLog, (base) =>
    withLog(log, (change) => {
      const sides = [unread(base), unread(change)] as const;
      const keys = new Map<string, KeyMerge>();
      const tracks = new Map<string, Track>();
      const trackOf = (key: string): Track => entryOf(tracks, key, () => ({ elements: [] }));
      const mergesOfEntry = new Map<LogEntry, KeyMerge[]>();
      const trackerOf = (side: 0 | 1): Tracker<Track> => ({
        skips: (key, entry) => entry.volatile || skips(key),
        open(part) {
          const { key, entry } = part;
          if (takes(key) && !keys.has(key)) {
            const merge = (trackOf(key).merge = new KeyMerge(part, sides));
            keys.set(key, merge);
            for (const { lengthKey, index } of arraysAround(key))
              if (lengthKey.startsWith(`${entry.key}/`)) trackOf(lengthKey).elements.push({ index, merge });
          }
          const merge = keys.get(key);
          if (merge) entryOf(mergesOfEntry, entry, () => []).push(merge);
          return merge || key.endsWith('/length') ? trackOf(key) : null;
        },
        add(track, value, time) {
          const { isFramed, end, tie } = sides[side];
          const sample = { time, value, tie: isFramed && time === end ? tie + 1 : 0 };
          track.merge?.add(side, sample);
          for (const { index, merge } of track.elements)
            if (index >= Number(value)) merge.add(side, { ...sample, value: undefined });
        },
      });
      const streams = [streamValues(base, trackerOf(0)), streamValues(change, trackerOf(1))] as const;
      for (const side of [0, 1] as const) {
        streams[side].reader.onFinish = (entry, time) => {
          if (time >= sides[side].teardown) return;
          for (const merge of mergesOfEntry.get(entry) ?? []) merge.add(side, { time, tie: 0, value: undefined });
        };
      }
      for (const [a, b] = sides; !a.isDone || !b.isDone;) {
        const side = a.isDone || (!b.isDone && isBefore(b.end, b.tie, a.end, a.tie)) ? 1 : 0;
        const [progress, { next, reader }] = [sides[side], streams[side]];
        progress.isDone = !next();
        progress.tie = reader.end === progress.end ? progress.tie + 1 : 0;
        progress.end = reader.end;
      }
      return {
        keys: Array.from(keys.values(), (merge) => merge.finish()),
        base: extentOf(streams[0].reader),
        change: extentOf(streams[1].reader),
      };
    }),
  );
}

/** Without frames the earliest sample may stand anywhere in the file. */
function unread(log: Log): Progress {
  const reader = log.read();
  while (reader.next(() => NO_VALUE) && !reader.framed);
  return {
    start: reader.start,
    end: -Infinity,
    teardown: reader.framed ? -Infinity : reader.teardown,
    tie: 0,
    isFramed: reader.framed,
    isDone: false,
  };
}

function isBefore(time: number, tie: number, otherTime: number, otherTie: number): boolean {
  return Math.abs(time - otherTime) < HALF_A_TICK ? tie < otherTie : time < otherTime;
}

/** One key's samples from both logs, taken in time order. Only those that the other log has yet to reach are kept. */
class KeyMerge {
  private readonly waiting: [TimedValue[], TimedValue[]] = [[], []];
  private readonly taken: [number, number] = [0, 0];
  private readonly held: [Value | undefined, Value | undefined] = [undefined, undefined];
  private last: TimedValue | undefined;
  private readonly found: LargestDifferences;
  /** No tolerance excuses an array of another length. */
  private readonly isExact: boolean;

  constructor(
    { key, entry }: DecodedKey,
    private readonly sides: readonly [Progress, Progress],
  ) {
    this.found = { key, inBase: false, inChange: false, largest: null, largestPercent: null };
    this.isExact = entry.type.endsWith('[]') && key === `${entry.key}/length`;
  }

  add(side: 0 | 1, sample: TimedValue): void {
    if (sample.value !== undefined) this.found[side === 0 ? 'inBase' : 'inChange'] = true;
    this.waiting[side].push(sample);
    this.merge();
  }

  finish(): LargestDifferences {
    this.merge();
    this.compare(Infinity);
    return this.found;
  }

  private merge(): void {
    const { waiting, taken, sides } = this;
    for (;;) {
      const [a, b] = [waiting[0][taken[0]], waiting[1][taken[1]]];
      const side = !a || (b && isBefore(b.time, b.tie, a.time, a.tie)) ? 1 : 0;
      const [sample, other] = side === 0 ? [a, sides[1]] : [b, sides[0]];
      if (!sample) return;
      const isOtherPast = other.isDone || (other.isFramed && !isBefore(other.end, other.tie, sample.time, sample.tie));
      if (!(a && b) && !isOtherPast) return;
      if (this.last && isBefore(this.last.time, this.last.tie, sample.time, sample.tie)) this.compare(sample.time);
      [this.last, this.held[side]] = [sample, sample.value];
      if (2 * ++taken[side] >= waiting[side].length)
        [waiting[side], taken[side]] = [waiting[side].slice(taken[side]), 0];
    }
  }

  /** Compares the values that hold from the last sample `until` the next, if both logs cover some of that time. */
  private compare(until: number): void {
    const [base, change] = this.held;
    if (!this.last || base === undefined || isSame(base, change)) return;
    const start = Math.max(this.sides[0].start, this.sides[1].start);
    const time = Math.max(start, this.last.time);
    if (this.last.time < start - HALF_A_TICK && until < start + HALF_A_TICK) return;
    if (this.sides.some(({ isDone, end }) => isDone && time > end + HALF_A_TICK)) return;
    const size = this.isExact ? Infinity : sizeOf(base, change);
    const percent = (100 * size) / Math.abs(Number(base));
    for (const [which, measure] of [
      ['largest', size],
      ['largestPercent', Number.isNaN(percent) ? Infinity : percent],
    ] as const) {
      if (measure <= (this.found[which]?.size ?? 0)) continue;
      this.found[which] = { key: this.found.key, time, size: measure, ...spellBoth(base, change) };
    }
  }
}

function sizeOf(base: Value, change: Value | undefined): number {
  const isNumber = (value?: Value): boolean => typeof value === 'number' || typeof value === 'bigint';
  if (!isNumber(base) || !isNumber(change)) return Infinity;
  const size =
    typeof base === 'bigint' && typeof change === 'bigint' ? Number(base - change) : Number(base) - Number(change);
  return Number.isNaN(size) ? Infinity : Math.abs(size);
}

function spellBoth(base: Value, change: Value | undefined): Pick<ValueDifference, 'base' | 'change'> {
  const spell = (value?: Value): string =>
    typeof value === 'string'
      ? JSON.stringify(value.slice(0, MOST_SHOWN_CHARACTERS))
      : String(value ?? 'without a value');
  const canRound = typeof base === 'number' && typeof change === 'number' && difference(base, change) !== 0;
  const [shownBase, shownChange] = canRound ? formatPair(base, change) : [spell(base), spell(change)];
  return { base: shownBase, change: shownChange };
}
