import { entryOf } from '../shared/maps.js';
import { withLog } from './open.js';
import type { LogSource } from './source.js';
import { extentOf, isReplayKey } from './read.js';
import type { LogEntry } from './reader.js';
import type { Run } from './run.js';
import { isSame, type Value } from './decode.js';
import { streamValues, type DecodedKey } from './values.js';
import { arraysAround, volatileMatcher } from './keys.js';

const MOST_DISTINCT_TEXTS = 32;

export interface LogSummary extends Pick<Run, 'format' | 'frames' | 'truncated' | 'start' | 'end' | 'isReplay'> {
  /** Every key that has a value, with members and elements as keys of their own, in order of name. */
  keys: KeySummary[];
}

export type KeySummary = {
  key: string;
  /** As the log names it. */
  type: string;
  /** Whether it is one of the keys that are known to differ between equal runs. */
  volatile: boolean;
  /** Its entry is finished or its array too short when the log ends, so `final` is only the last value that it had. */
  lost?: true;
} & (
  NumberSummary | TextSummary | /** An array or struct. */ { kind: 'group' } | { kind: 'undecoded'; reason: string }
);

/** Booleans count as 0 and 1. */
export interface NumberSummary {
  kind: 'number' | 'boolean';
  first: number;
  final: number;
  /** These two leave NaN out, and are NaN only if every value is. */
  min: number;
  max: number;
  /** Each frame from its first weighs the same; without frames, by time held. */
  mean: number;
  /** How often its value changes. */
  changes: number;
  /** How many of its samples are NaN or infinite. */
  nonFinite: number;
}

interface TextSummary {
  kind: 'string';
  first: string;
  final: string;
  changes: number;
  /** Its first distinct values, each with the time at which it first appears. */
  values: { text: string; time: number }[];
  /** Whether it takes further values than those. */
  moreValues: boolean;
  /** How many of its samples are NaN or infinite: a column of a CSV can mix numbers with text. */
  nonFinite: number;
}

/** What a log holds, from one pass that keeps no series. */
export function summarizeLog(file: LogSource): LogSummary {
  return withLog(file, (log) => {
    const statistics = new Map<string, KeyStatistics>();
    const groups = new Map<string, string>();
    const partsBy = new Map<LogEntry, KeyStatistics[]>();
    const elementsBy = new Map<string, { index: number; ofKey: KeyStatistics }[]>();
    const { reader, next } = streamValues<KeyStatistics>(log, {
      skips: () => false,
      open(part) {
        if (part.key !== part.entry.key) groups.set(part.entry.key, part.entry.type);
        const ofKey = entryOf(statistics, part.key, () => new KeyStatistics(part));
        ofKey.undecoded ??= part.undecoded;
        entryOf(partsBy, part.entry, () => []).push(ofKey);
        for (const { lengthKey, index } of arraysAround(part.key))
          entryOf(elementsBy, lengthKey, () => []).push({ index, ofKey });
        return ofKey;
      },
      add(ofKey, value, time): void {
        const [place, before] = [reader.framed ? reader.frame : time, ofKey.final];
        ofKey.add(value, place, time);
        if (!ofKey.isLength || value === before || !Number.isInteger(Number(value))) return;
        for (const each of elementsBy.get(ofKey.part.key) ?? []) each.ofKey.setLost(each.index >= Number(value), place);
      },
    });
    const finishedAt = new Map<KeyStatistics, number>();
    reader.onFinish = (entry, time) => {
      const place = reader.framed ? reader.frames : time;
      for (const ofKey of partsBy.get(entry) ?? []) {
        ofKey.setLost(true, place);
        finishedAt.set(ofKey, place);
      }
    };
    while (next());
    for (const [ofKey, place] of finishedAt) {
      if (place >= reader.teardown && ofKey.lostAt === place) ofKey.setLost(false, place);
    }

    const isVolatile = volatileMatcher([]);
    const end = reader.framed ? reader.frames : reader.end;
    const keys: KeySummary[] = Array.from(statistics, ([key, ofKey]) => ({
      key,
      ...ofKey.summary(end),
      volatile: isVolatile(key) || ofKey.part.entry.volatile,
    }));
    for (const [key, type] of groups) {
      if (!statistics.has(key)) keys.push({ key, type, kind: 'group', volatile: isVolatile(key) });
    }
    return {
      format: reader.format,
      ...extentOf(reader),
      isReplay: keys.some(({ key }) => isReplayKey(key)),
      keys: keys.sort((a, b) => byName(a.key, b.key)),
    };
  });
}

/** Members stay under their struct, and element 2 comes before element 10. */
function byName(a: string, b: string): number {
  const [partsA, partsB] = [a.split('/'), b.split('/')];
  const index = partsA.findIndex((part, at) => part !== partsB[at]);
  const [nameA, nameB] = [partsA[index], partsB[index]];
  if (nameA === undefined || nameB === undefined) return partsA.length - partsB.length;
  const [numberA, numberB] = [nameA, nameB].map((name) => (/^\d+$/.test(name) ? Number(name) : Infinity));
  return numberA! - numberB! || (nameA < nameB ? -1 : 1);
}

/** The running figures of one key. A place is a frame, or in a log without frames a time. */
class KeyStatistics {
  undecoded: string | null = null;
  private first: Value | undefined;
  final: Value | undefined;
  private place = NaN;
  lostAt: number | null = null;
  private sum = 0;
  private weight = 0;
  private min = NaN;
  private max = NaN;
  private changes = 0;
  private nonFinite = 0;
  private onlyBooleans = true;
  private readonly texts = new Map<string, number>();

  readonly isLength: boolean;

  constructor(readonly part: DecodedKey) {
    this.isLength = part.key.endsWith('/length');
  }

  add(value: Value, place: number, time: number): void {
    if (this.undecoded !== null) return;
    if (this.first === undefined) this.first = value;
    else if (!isSame(value, this.final)) this.changes++;
    if (typeof value === 'string') {
      if (this.texts.size <= MOST_DISTINCT_TEXTS && !this.texts.has(value)) this.texts.set(value, time);
    } else {
      const number = Number(value);
      if (!(number >= this.min) && !Number.isNaN(number)) this.min = number;
      if (!(number <= this.max) && !Number.isNaN(number)) this.max = number;
      if (!Number.isFinite(number)) this.nonFinite++;
      this.onlyBooleans &&= typeof value === 'boolean';
    }
    this.setLost(false, place);
    this.final = value;
  }

  /** Weighs the value that was held until `place`, and notes whether there is one from there on. */
  setLost(isLost: boolean, place: number): void {
    if (this.lostAt === null && place > this.place) {
      this.sum += Number(this.final) * (place - this.place);
      this.weight += place - this.place;
    }
    this.lostAt = isLost ? (this.lostAt ?? place) : null;
    this.place = place;
  }

  summary(
    end: number,
  ): { type: string; lost?: true } & (NumberSummary | TextSummary | { kind: 'undecoded'; reason: string }) {
    const { changes, nonFinite, min, max } = this;
    const { type } = this.part;
    if (this.undecoded !== null) return { type, kind: 'undecoded', reason: this.undecoded };
    const lost = (this.lostAt ?? end) < end && ({ lost: true } as const);
    if (this.texts.size > 0) {
      const values = [...this.texts].slice(0, MOST_DISTINCT_TEXTS).map(([text, time]) => ({ text, time }));
      const texts = { first: String(this.first), final: String(this.final), values, ...lost };
      const moreValues = this.texts.size > values.length;
      return { type: Number.isNaN(min) ? type : 'string', kind: 'string', ...texts, moreValues, changes, nonFinite };
    }
    const [first, final] = [Number(this.first), Number(this.final)];
    this.setLost(true, end);
    const mean = this.weight > 0 && (min !== max || nonFinite > 0) ? this.sum / this.weight : final;
    const kind = this.onlyBooleans ? 'boolean' : 'number';
    return { type, kind, first, final, min, max, mean, changes, nonFinite, ...lost };
  }
}
