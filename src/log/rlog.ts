import type { OpenFile } from './file.js';
import { BinaryReader, DOUBLE_EXPONENT, SkippableIds, isWanted, unlessFinite } from './reader.js';
import type { LogEntry, OnSample } from './reader.js';

const TIME = 0;
const KEY = 1;
const VALUE = 2;
const TIME_BYTES = 9;
const VALUE_HEADER_BYTES = 5;
const DOUBLE_RECORD_BYTES = VALUE_HEADER_BYTES + 8;
const ONE_DOUBLE = unlessFinite(8, false);

/** The frames of an RLOG. The two revisions differ in how they write keys and values. */
abstract class RlogReader extends BinaryReader {
  readonly format = 'rlog';
  readonly framed = true;

  constructor(file: OpenFile) {
    super(file);
    if (this.window.has(1)) this.window.at++;
  }

  /** Each reads the record at the window's start, and is false if the file ends inside it. */
  protected abstract readKey(): boolean;
  protected abstract readValues(onSample: OnSample): boolean;

  protected readNext(onSample: OnSample): boolean {
    const { window, frames } = this;
    while (!this.truncated && window.has(1)) {
      const tag = window.view.getUint8(window.at);
      if (tag === TIME && this.frames > frames) break;
      if (tag === VALUE && this.frames === 0) throw this.damaged('a value comes before the first frame');
      if (tag > VALUE) {
        throw this.damaged(`no record starts with ${tag} (a value of over 65,535 bytes spoils an RLOG in this way)`);
      }
      this.truncated = !this.readRecord(tag, onSample);
    }
    return this.frames > frames;
  }

  private readRecord(tag: number, onSample: OnSample): boolean {
    if (tag === VALUE) return this.readValues(onSample);
    return tag === KEY ? this.readKey() : this.readTime();
  }

  private readTime(): boolean {
    const { window } = this;
    if (!window.has(TIME_BYTES)) return false;
    const time = window.view.getFloat64(window.at + 1);
    // A crash can leave zeros where the last blocks should be. They would read as frames at time 0.
    if (time === 0 && this.end > 0 && window.skipZeros()) return false;
    this.openFrame(time);
    window.at += TIME_BYTES;
    return true;
  }

  /** Where the counted items whose count is `from` bytes into the record end. Infinity if the file ends first. */
  protected endOfCounted(from: number, itemBytes = 1): number {
    const { window } = this;
    return window.has(from + 2) ? from + 2 + itemBytes * window.view.getUint16(window.at + from) : Infinity;
  }

  protected text(from: number, to: number): string {
    return this.window.bytes.toString('utf8', this.window.at + from, this.window.at + to);
  }

  protected get id(): number {
    return this.window.view.getUint16(this.window.at + 1);
  }
}

export class Rlog2Reader extends RlogReader {
  private readonly byId: (LogEntry | undefined)[] = [];
  private readonly skippable = new SkippableIds(ONE_DOUBLE);

  protected readKey(): boolean {
    const nameEnd = this.endOfCounted(3);
    const typeEnd = this.endOfCounted(nameEnd);
    if (!this.window.has(typeEnd)) return false;
    this.byId[this.id] = this.declare(this.text(5, nameEnd), this.text(nameEnd + 2, typeEnd), 'big-endian');
    this.skippable.update(swapped(this.id), undefined);
    this.window.at += typeEnd;
    return true;
  }

  protected readValues(onSample: OnSample): boolean {
    const { window, byId, skippable, frame } = this;
    if (!window.has(this.endOfCounted(3))) return false;
    const { view, end } = window;
    let { at } = window;
    do {
      const id = view.getUint16(at + 1);
      const size = view.getUint16(at + 3);
      if (at + VALUE_HEADER_BYTES + size > end) break;
      const entry = byId[id];
      if (!entry) throw this.damaged(`a value belongs to key ${id}, which was never declared`);
      entry.interest = onSample(entry, this.sampleAt(window, at + VALUE_HEADER_BYTES, size));
      skippable.update(swapped(id), entry);
      at = skipUnwanted(view, at + VALUE_HEADER_BYTES + size, end, byId, skippable.flags, frame);
      window.at = at;
    } while (at + VALUE_HEADER_BYTES <= end && view.getUint8(at) === VALUE);
    return true;
  }
}

/** Passes over values that nobody wants, and returns where the next other record starts. */
function skipUnwanted(
  view: DataView,
  at: number,
  end: number,
  byId: (LogEntry | undefined)[],
  skippable: Uint8Array,
  frame: number,
): number {
  while (at + DOUBLE_RECORD_BYTES <= end && view.getUint8(at) === VALUE) {
    const idAndSize = view.getInt32(at + 1);
    const id = idAndSize >>> 16;
    const afterDoubles = skippable[swapped(id)] === 1 ? skipDoubles(view, at, end, skippable) : at;
    if (afterDoubles > at) {
      at = afterDoubles;
      continue;
    }
    const entry = byId[id];
    const size = idAndSize & 0xffff;
    const payload = at + VALUE_HEADER_BYTES;
    if (entry === undefined || payload + size > end || isWanted(entry.interest, view, payload, size)) break;
    if (entry.digest !== null) entry.digest.add(view, payload, size, frame, 0);
    at = payload + size;
  }
  return at;
}

/**
 * The hot loop. Its constant step lets the processor start on the next record before it has read this one. It reads the
 * big-endian fields as little-endian, which saves a quarter of its time, so it compares them with swapped bytes.
 */
function skipDoubles(view: DataView, at: number, end: number, skippable: Uint8Array): number {
  const sizeOfDouble = swapped(8);
  const exponent = swapped(DOUBLE_EXPONENT);
  for (const last = end - DOUBLE_RECORD_BYTES; at <= last; at += DOUBLE_RECORD_BYTES) {
    const tagAndId = view.getInt32(at, true);
    const sizeAndTop = view.getInt32(at + 3, true);
    if ((tagAndId & 0xff) !== VALUE || skippable[(tagAndId >> 8) & 0xffff] !== 1) break;
    if ((sizeAndTop & 0xffff) !== sizeOfDouble || ((sizeAndTop >> 16) & exponent) === exponent) break;
  }
  return at;
}

function swapped(twoBytes: number): number {
  return ((twoBytes & 0xff) << 8) | (twoBytes >> 8);
}

interface Rlog1Type {
  name: string;
  /** Of the value, or of each item if a count comes first. */
  bytes: number;
  counted: boolean;
}

/** By type byte, from 1. Type 0 is null. */
const TYPES: Rlog1Type[] = [
  { name: 'boolean', bytes: 1, counted: false },
  { name: 'boolean[]', bytes: 1, counted: true },
  { name: 'int32', bytes: 4, counted: false },
  { name: 'int32[]', bytes: 4, counted: true },
  { name: 'double', bytes: 8, counted: false },
  { name: 'double[]', bytes: 8, counted: true },
  { name: 'string', bytes: 1, counted: true },
  { name: 'string[]', bytes: 0, counted: true },
  { name: 'byte', bytes: 1, counted: false },
  { name: 'raw', bytes: 1, counted: true },
];
const HEADER_BYTES = 4;

/** Early AdvantageKit: a key has no type, and each value has one in place of a length. */
export class Rlog1Reader extends RlogReader {
  private readonly byId: ({ name: string; last?: { type: Rlog1Type; entry: LogEntry } } | undefined)[] = [];

  protected readKey(): boolean {
    const end = this.endOfCounted(3);
    if (!this.window.has(end)) return false;
    this.byId[this.id] = { name: this.text(5, end) };
    this.window.at += end;
    return true;
  }

  protected readValues(onSample: OnSample): boolean {
    const { window } = this;
    if (!window.has(HEADER_BYTES)) return false;
    const key = this.byId[this.id];
    if (!key) throw this.damaged(`a value belongs to key ${this.id}, which was never declared`);
    const code = window.view.getUint8(window.at + 3);
    if (code === 0) {
      // AdvantageScope shows a null as zero, which would pass for a motor that had stopped.
      window.at += HEADER_BYTES;
      return true;
    }
    const type = TYPES[code - 1];
    if (!type) throw this.damaged(`${key.name} has a value of the unknown type ${code}`);
    const end = this.endOfValue(type);
    if (!window.has(end)) return false;
    if (key.last?.type !== type) key.last = { type, entry: this.declare(key.name, type.name, 'rlog-1') };
    const start = HEADER_BYTES + (type.counted ? 2 : 0);
    onSample(key.last.entry, this.sampleAt(window, window.at + start, end - start));
    window.at += end;
    return true;
  }

  private endOfValue({ name, bytes, counted }: Rlog1Type): number {
    if (!counted) return HEADER_BYTES + bytes;
    let end = this.endOfCounted(HEADER_BYTES, bytes);
    if (name !== 'string[]' || end === Infinity) return end;
    const count = this.window.view.getUint16(this.window.at + HEADER_BYTES);
    for (let item = 0; item < count; item++) end = this.endOfCounted(end);
    return end;
  }
}
