import { UserError } from '../shared/errors.js';
import type { OpenFile } from './file.js';
import { BinaryReader, DOUBLE_EXPONENT, EVERY_VALUE, SkippableIds, isWanted, unlessFinite } from './reader.js';
import type { LogEntry, OnSample } from './reader.js';

const FILE_HEADER_BYTES = 12;
const CONTROL = 0;
const START = 0;
const FINISH = 1;
/** The longest record header, and a double. */
const SKIP_MARGIN = 17 + 8;
/** Without frames, the samples that one call of `next` hands over. */
const BATCH = 256;
/** Only changes are written, and an idle DataLogManager writes every 5 s. */
const SLOW_STEP_WITHOUT_FRAMES = 9;
const ONE_DOUBLE = unlessFinite(8, true);

/**
 * A WPILOG has frames if AdvantageKit wrote it. AdvantageScope's export of one has /Timestamp too, but its records are
 * not in cycles.
 */
export function hasCycles(file: OpenFile): boolean {
  const reader = new WpilogReader(file, false);
  if (reader.writer === 'AdvantageScope') return false;
  let answer: boolean | undefined;
  const onSample: OnSample = (entry) => {
    if (opensCycle(entry)) answer ??= true;
    else if (reader.writer !== 'AdvantageKit') answer ??= false;
    return EVERY_VALUE;
  };
  while (answer === undefined && reader.next(onSample));
  return answer ?? false;
}

function opensCycle({ key, type }: LogEntry): boolean {
  return key === 'Timestamp' && type === 'int64';
}

export class WpilogReader extends BinaryReader {
  readonly format = 'wpilog';
  /** The extra header. */
  readonly writer: string;
  private readonly byId: (LogEntry | undefined)[] = [];
  private readonly skippable = new SkippableIds(ONE_DOUBLE);
  /** For each entry, how many ids stand for it now. */
  private readonly liveIds: number[] = [];
  private cycleEntry: LogEntry | undefined;

  constructor(
    file: OpenFile,
    readonly framed: boolean,
  ) {
    super(file);
    if (!framed) this.clock.slowStep = SLOW_STEP_WITHOUT_FRAMES;
    const { window } = this;
    const end = window.has(FILE_HEADER_BYTES) ? FILE_HEADER_BYTES + window.view.getUint32(8, true) : Infinity;
    if (!window.has(end)) throw this.damaged('it is cut off inside its header');
    const major = window.view.getUint8(7);
    if (major !== 1) throw new UserError(`${file.path} is a WPILOG of version ${major}. Only version 1 can be read.`);
    this.writer = window.bytes.toString('utf8', FILE_HEADER_BYTES, end);
    window.at = end;
  }

  protected readNext(onSample: OnSample): boolean {
    const { window, frames, framed } = this;
    let samples = 0;
    while (!this.truncated && window.has(1) && (framed || samples < BATCH)) {
      const widths = window.view.getUint8(window.at);
      if (widths > 0x7f) throw this.damaged(`no record starts with ${widths}`);
      const sizeAt = 2 + (widths & 3);
      const timeAt = sizeAt + 1 + ((widths >> 2) & 3);
      const payloadAt = timeAt + 1 + (widths >> 4);
      const size = window.has(payloadAt) ? readUint(window.view, window.at + sizeAt, timeAt - sizeAt) : Infinity;
      if (!window.has(payloadAt + size)) {
        this.truncated = true;
        break;
      }
      const { view, at } = window;
      const id = readUint(view, at + 1, sizeAt - 1);
      // A continuation part of a split log opens with values whose entries are not yet started. They have no name.
      const entry = this.byId[id];
      if (entry) {
        if (!framed) this.stamp(readMicros(view, at + timeAt, payloadAt - timeAt) / 1e6);
        else if (entry === this.cycleEntry) {
          if (this.frames > frames) break;
          this.openFrame(readMicros(view, at + timeAt, payloadAt - timeAt) / 1e6);
        }
        const interest = onSample(entry, this.sampleAt(window, at + payloadAt, size));
        if (entry !== this.cycleEntry) entry.interest = interest;
        this.skippable.update(id, entry);
        samples++;
      } else if (id === CONTROL) {
        if (size > 0)
          this.readControl(at + payloadAt, at + payloadAt + size, readMicros(view, at + timeAt, payloadAt - timeAt));
        else if (window.skipZeros()) this.truncated = true;
        else throw this.damaged('a control record is empty');
      }
      if (!this.truncated) window.at = this.skipUnwanted(view, at + payloadAt + size, window.end);
    }
    return samples > 0;
  }

  /** The hot loop: passes over values that nobody wants, and returns where the next other record starts. */
  private skipUnwanted(view: DataView, at: number, end: number): number {
    const { byId, framed, frame } = this;
    let stamped = NaN;
    let widths = -1;
    let idBytes = 0;
    let timeBytes = 0;
    while (at + SKIP_MARGIN <= end) {
      const head = view.getInt32(at, true);
      // Widths seldom change. Keeping them lets the processor start on the next record before it has read this one.
      if ((head & 0xff) !== widths) {
        widths = head & 0xff;
        // Nearly every record has an id of one or two bytes, and a size of one. The rest take the long way.
        if ((widths & 0x8e) !== 0) break;
        idBytes = 1 + (widths & 1);
        timeBytes = 1 + (widths >> 4);
      }
      const entry = byId[idBytes === 1 ? (head >> 8) & 0xff : (head >> 8) & 0xffff];
      if (entry === undefined) break;
      const { interest, digest } = entry;
      const size = idBytes === 1 ? (head >> 16) & 0xff : head >>> 24;
      const payload = at + 2 + idBytes + timeBytes;
      if (interest === ONE_DOUBLE && size === 8) {
        if ((view.getUint16(payload + 6, true) & DOUBLE_EXPONENT) === DOUBLE_EXPONENT) break;
        at =
          digest === null && (framed || timeBytes <= 4)
            ? skipAlike(view, at, payload + 8 - at, end, this.skippable.flags, framed)
            : payload + 8;
      } else {
        if (payload + size > end || isWanted(interest, view, payload, size)) break;
        at = payload + size;
      }
      if (!framed) {
        const micros = readMicros(view, payload - timeBytes, timeBytes);
        if (micros !== stamped) this.stamp((stamped = micros) / 1e6);
      }
      if (digest !== null) digest.add(view, payload, size, frame, this.sample.time);
    }
    return at;
  }

  private readControl(at: number, end: number, micros: number): void {
    const { view, bytes } = this.window;
    const uintAt = (from: number): number => {
      if (from + 4 > end) throw this.damaged('a control record is shorter than its contents');
      return view.getUint32(from, true);
    };
    const kind = view.getUint8(at);
    if (kind !== START && kind !== FINISH) return;
    const id = uintAt(at + 1);
    const ended = this.byId[id];
    this.byId[id] = undefined;
    this.skippable.update(id, undefined);
    if (ended && --this.liveIds[ended.index]! === 0 && kind === FINISH) this.onFinish(ended, micros / 1e6);
    if (kind === FINISH || id === CONTROL) return;
    const nameEnd = at + 9 + uintAt(at + 5);
    const typeEnd = nameEnd + 4 + uintAt(nameEnd);
    uintAt(typeEnd);
    const name = bytes.toString('utf8', at + 9, nameEnd);
    const entry = this.declare(name, bytes.toString('utf8', nameEnd + 4, typeEnd), 'little-endian');
    this.byId[id] = entry;
    this.liveIds[entry.index] = (this.liveIds[entry.index] ?? 0) + 1;
    if (this.framed && opensCycle(entry)) this.cycleEntry = entry;
  }
}

/**
 * Passes over the double at `first`, and the unwanted finite ones after it whose headers differ only in their id. The
 * constant `step` makes this about twice as fast. Without frames the time must be the same too, and the last four
 * bytes of a header must hold all of it.
 */
function skipAlike(
  view: DataView,
  first: number,
  step: number,
  end: number,
  skippable: Uint8Array,
  framed: boolean,
): number {
  const head = view.getInt32(first, true);
  const time = view.getInt32(first + step - 12, true);
  const idBits = head & 1 ? 0xffff00 : 0xff00;
  const last = end - step;
  let at = first + step;
  for (; at <= last; at += step) {
    const next = view.getInt32(at, true);
    if (((next ^ head) & ~idBits) !== 0 || skippable[(next & idBits) >> 8] !== 1) break;
    if (!framed && view.getInt32(at + step - 12, true) !== time) break;
    if ((view.getUint16(at + step - 2, true) & DOUBLE_EXPONENT) === DOUBLE_EXPONENT) break;
  }
  return at;
}

function readUint(view: DataView, at: number, bytes: number): number {
  if (bytes === 1) return view.getUint8(at);
  if (bytes === 2) return view.getUint16(at, true);
  return bytes === 3 ? view.getUint16(at, true) | (view.getUint8(at + 2) << 16) : view.getUint32(at, true);
}

/** The specification names no sign, but DataLogManager writes times before its start as negative 8-byte numbers. */
function readMicros(view: DataView, at: number, bytes: number): number {
  if (bytes <= 4) return readUint(view, at, bytes);
  const high = bytes === 8 ? view.getInt32(at + 4, true) : readUint(view, at + 4, bytes - 4);
  return high * 2 ** 32 + view.getUint32(at, true);
}
