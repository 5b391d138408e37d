import { entryOf } from '../shared/maps.js';
import { formatNumber } from '../shared/numbers.js';
import { counted } from '../shared/words.js';
import { isSame, type Value } from './decode.js';
import { digestKeys, uncomparedKeys } from './digest.js';
import { haveSameBytes } from './file.js';
import { withLog, type Log } from './open.js';
import type { LogSource } from './source.js';
import { NO_VALUE, type FormatReader } from './reader.js';
import type { Divergence, KeyDifference, LogDifference } from './run.js';
import { streamValues, type DecodedKey, type Tracker } from './values.js';

type DiffExtent = 'first' | 'all';
type Skips = Tracker<unknown>['skips'];

/** Where two runs first part outside the volatile keys; null if they agree. Both logs are streamed. */
export function firstDivergence(fileA: LogSource, fileB: LogSource, volatile: readonly string[]): Divergence | null {
  return withLog(fileA, (a) => withLog(fileB, (b) => compareLogs(a, b, volatile, 'first'))).divergence;
}

/** Every key that differs between two runs, outside the volatile ones. */
export function diffRuns(fileA: LogSource, fileB: LogSource, volatile: readonly string[]): LogDifference {
  return withLog(fileA, (a) => withLog(fileB, (b) => compareLogs(a, b, volatile, 'all')));
}

/** Decoding every value is several times slower than reading, so it is kept for the keys whose digests differ. */
function compareLogs(a: Log, b: Log, volatile: readonly string[], extent: DiffExtent): LogDifference {
  const isUncompared = uncomparedKeys(volatile);
  const skips: Skips = (key, entry) => entry.volatile || isUncompared(key);
  const reader = a.read();
  if (haveSameBytes(a.file, b.file)) {
    while (reader.next(() => NO_VALUE));
    return { divergence: null, keys: [], ...lengthsOf(reader, reader) };
  }
  // Frames that differ mostly do so early, before a digest could have been made.
  if (extent === 'first' && reader.framed) return compareValues(a, b, skips, extent);
  const [digestA, digestB] = [digestKeys(a, volatile), digestKeys(b, volatile)];
  const equal = new Set([...(digestA.keys ?? [])].flatMap(([key, it]) => (digestB.keys?.get(key) === it ? key : [])));
  if (
    digestA.reader.frames === digestB.reader.frames &&
    [digestA, digestB].every(({ keys }) => keys?.size === equal.size)
  ) {
    return { divergence: null, keys: [], ...lengthsOf(digestA.reader, digestB.reader) };
  }
  return compareValues(a, b, (key, entry) => equal.has(entry.key) || skips(key, entry), extent);
}

/** The comparison that says what it means for two logs to agree. All else is a short cut to its answer. */
export function compareValues(a: Log, b: Log, skips: Skips, extent: DiffExtent): LogDifference {
  return a.read().framed && b.read().framed ? compareFrames(a, b, skips, extent) : compareSequences(a, b, skips);
}

const MOST_SHOWN_CHARACTERS = 60;

/** The values that a key has in the two runs at one place. Undefined: it has none there. */
interface DifferingValues {
  frame: number | null;
  time: number;
  a: Value | undefined;
  b: Value | undefined;
}

/** What is learnt about one key as two runs are compared. */
class KeyComparison {
  private first: DifferingValues | null = null;
  private largest: DifferingValues | null = null;
  private distance = -1;
  private low = Infinity;
  private high = -Infinity;
  private cannotBeMeasured = false;

  constructor(private readonly part: DecodedKey) {}

  /** Widens the range that the key covers. */
  cover(value: Value): void {
    if (typeof value === 'string') return;
    const number = Number(value);
    if (number < this.low && number > -Infinity) this.low = number;
    if (number > this.high && number < Infinity) this.high = number;
  }

  differ(frame: number | null, time: number, a: Value | undefined, b: Value | undefined): void {
    const distance = typeof a === 'string' || typeof b === 'string' ? NaN : Math.abs(Number(a) - Number(b));
    if (!this.first) this.first = { frame, time, a, b };
    if (!Number.isFinite(distance)) this.cannotBeMeasured = true;
    else if (distance > this.distance) [this.distance, this.largest] = [distance, { frame, time, a, b }];
  }

  /** Null if the runs agree on this key. */
  get difference(): KeyDifference | null {
    if (!this.first) return null;
    const share = this.cannotBeMeasured ? 1 : this.distance / (this.high - this.low);
    const [first, largest] = [this.spell(this.first), this.spell(this.largest ?? this.first)];
    return { key: this.part.key, first, largest, share: Number.isNaN(share) ? 1 : share };
  }

  private spell({ frame, time, a, b }: DifferingValues): Divergence {
    return { frame, time, key: this.part.key, a: this.spellValue(a, b), b: this.spellValue(b, a) };
  }

  /** Short, but never so short that it looks like `other`. */
  private spellValue(value: Value | undefined, other: Value | undefined): string {
    if (value === undefined) return 'no value';
    if (typeof value === 'string') {
      const shown = excerpt(value, typeof other === 'string' ? other : '');
      return this.part.undecoded === null ? JSON.stringify(shown) : shown || 'no bytes';
    }
    if (typeof value !== 'number' || typeof other !== 'number') return String(value);
    let digits = 4;
    while (digits < 17 && formatNumber(value, digits) === formatNumber(other, digits)) digits++;
    return formatNumber(value, digits);
  }
}

/** The part of a long text around the place where it parts from another. */
function excerpt(text: string, other: string): string {
  let shared = 0;
  while (shared < text.length && text[shared] === other[shared]) shared++;
  const start = shared < MOST_SHOWN_CHARACTERS ? 0 : shared - MOST_SHOWN_CHARACTERS / 2;
  const end = start + MOST_SHOWN_CHARACTERS;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** A key's value in each run, in the frame being compared. */
class HeldValues extends KeyComparison {
  a: Value | undefined = undefined;
  b: Value | undefined = undefined;
  written = false;
}

function compareFrames(logA: Log, logB: Log, skips: Skips, extent: DiffExtent): LogDifference {
  const keys = new Map<string, HeldValues>();
  const written: HeldValues[] = [];
  const tracker = (isA: boolean): Tracker<HeldValues> => ({
    skips,
    open: (part) => entryOf(keys, part.key, () => new HeldValues(part)),
    add(held, value) {
      if (isA) held.a = value;
      else held.b = value;
      if (!held.written) written.push(held);
      held.written = true;
    },
  });
  const [a, b] = [streamValues(logA, tracker(true)), streamValues(logB, tracker(false))];
  for (let parted = false; !parted || extent === 'all';) {
    const [moreA, moreB] = [a.next(), b.next()];
    if (!moreA && !moreB) break;
    if (moreA !== moreB) {
      const { frame, end: time } = (moreA ? a : b).reader;
      const differences = differencesOf(keys);
      while (a.next() || b.next());
      const lengths = { a: counted(a.reader.frames, 'frame'), b: counted(b.reader.frames, 'frame') };
      const divergence = differences.divergence ?? { frame, time, key: null, ...lengths };
      return { ...differences, divergence, ...lengthsOf(a.reader, b.reader) };
    }
    for (let held = written.pop(); held; held = written.pop()) {
      held.written = false;
      if (held.a !== undefined) held.cover(held.a);
      if (isSame(held.a, held.b)) continue;
      if (held.b !== undefined) held.cover(held.b);
      held.differ(a.reader.frame, a.reader.end, held.a, held.b);
      parted = true;
    }
  }
  return { ...differencesOf(keys), ...lengthsOf(a.reader, b.reader) };
}

/** The changes of a key that one run has shown and the other has yet to. */
class Sequences extends KeyComparison {
  private readonly last: [Value | undefined, Value | undefined] = [undefined, undefined];
  private leader = 0;
  private values: Value[] = [];
  private times: number[] = [];
  private matched = 0;

  add(side: 0 | 1, value: Value, time: number): void {
    if (isSame(value, this.last[side])) return;
    this.last[side] = value;
    this.cover(value);
    if (this.matched === this.values.length) this.leader = side;
    if (side === this.leader) {
      this.values.push(value);
      this.times.push(time);
      return;
    }
    this.match(value, time);
    if (this.matched > 64 && 2 * this.matched >= this.values.length) {
      [this.values, this.times] = [this.values.slice(this.matched), this.times.slice(this.matched)];
      this.matched = 0;
    }
  }

  /** The run whose changes have run out holds its last value. */
  finish(): void {
    while (this.matched < this.values.length) this.match(this.last[this.leader === 0 ? 1 : 0], Infinity);
  }

  private match(value: Value | undefined, time: number): void {
    const [waiting, since = time] = [this.values[this.matched], this.times[this.matched++]];
    if (isSame(waiting, value)) return;
    if (this.leader === 0) this.differ(null, Math.min(since, time), waiting, value);
    else this.differ(null, Math.min(since, time), value, waiting);
  }
}

/** Without frames, the times of samples come from a real clock, so only each key's sequence of values counts. */
function compareSequences(logA: Log, logB: Log, skips: Skips): LogDifference {
  const keys = new Map<string, Sequences>();
  const tracker = (side: 0 | 1): Tracker<Sequences> => ({
    skips,
    open: (part) => entryOf(keys, part.key, () => new Sequences(part)),
    add: (sequences, value, time) => sequences.add(side, value, time),
  });
  const [a, b] = [streamValues(logA, tracker(0)), streamValues(logB, tracker(1))];
  for (let more = true; more;) more = [a.next(), b.next()].includes(true);
  for (const sequences of keys.values()) sequences.finish();
  return { ...differencesOf(keys), ...lengthsOf(a.reader, b.reader) };
}

function differencesOf(comparisons: Map<string, KeyComparison>): Pick<LogDifference, 'divergence' | 'keys'> {
  const keys = [...comparisons.values()].flatMap(({ difference }) => difference ?? []).sort(earliestFirst);
  return { divergence: keys[0]?.first ?? null, keys };
}

function lengthsOf(a: FormatReader, b: FormatReader): Pick<LogDifference, 'frames' | 'truncated'> {
  return { frames: [a.framed ? a.frames : null, b.framed ? b.frames : null], truncated: [a.truncated, b.truncated] };
}

/** The order within a frame is arbitrary, so names settle it. */
function earliestFirst({ first: a, key: keyA }: KeyDifference, { first: b, key: keyB }: KeyDifference): number {
  return (a.frame ?? a.time ?? 0) - (b.frame ?? b.time ?? 0) || (keyA < keyB ? -1 : 1);
}
