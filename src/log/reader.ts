import { UserError } from '../shared/errors.js';
import { Clock, howToName } from './clock.js';
import type { EntryDigest } from './entry-digest.js';
import { FileWindow, LIMITS, pastLimit, viewed, type OpenFile, type Viewed } from './file.js';
import { normalizeKey } from './keys.js';
import type { Run } from './run.js';

const LONGEST_TEARDOWN = 0.25;

/** How the numbers and lengths in a payload are written. Structs are little-endian in all three. */
type Encoding = 'little-endian' | 'big-endian' | 'rlog-1';

/** A key as the log declares it. Several entries may share a key. */
export interface LogEntry {
  /** Counts from 0 within one reader, whatever ids the file uses. */
  index: number;
  key: string;
  type: string;
  encoding: Encoding;
  /** Whether the format itself says that it comes from the wall clock. */
  volatile: boolean;
  /** The last answer to one of its samples. */
  interest: Interest;
  /** Takes the values that a reader skips, if a digest is being made. */
  digest: EntryDigest | null;
}

/** One value, still in the reader's buffer. The object is reused, so it is only good during the call that gets it. */
export interface RawSample extends Viewed {
  at: number;
  size: number;
  time: number;
}

export type OnSample = (entry: LogEntry, sample: RawSample) => Interest;

/** One pass over a log, a frame at a time, so that two logs can be read side by side. */
export abstract class FormatReader {
  abstract readonly format: Run['format'];
  abstract readonly framed: boolean;
  /** The frames that have been opened so far. */
  frames = 0;
  truncated = false;
  /** Keys whose numbers the file itself does not show in full, each with the reason. */
  readonly hiddenValues = new Map<string, string>();
  /** Told when the log ends an entry, whose last value then holds no longer. */
  onFinish: (entry: LogEntry, time: number) => void = () => {};
  protected readonly sample: RawSample = { ...viewed(Buffer.alloc(0)), at: 0, size: 0, time: 0 };
  protected howToGiveSeconds = `Give the logger's time source the unit that it asks for. If the steps are really so slow, say so with ${howToName('unit', 's')}`;
  protected readonly clock = new Clock();
  private readonly entries = new Map<string, LogEntry>();

  constructor(protected readonly file: OpenFile) {}

  /** Hands over the samples of the next frame, or without frames the next few. False if nothing was left. */
  next(onSample: OnSample): boolean {
    if (this.readNext(onSample)) return true;
    const { clock, framed, file } = this;
    const jump = clock.timeJump(framed);
    if (jump) throw new UserError(`${file.path} is damaged: ${jump}. Remove that time, or record the log again.`);
    const doubt = clock.whyNotSeconds();
    if (doubt) throw new UserError(`${file.path}: ${doubt}, so it may not be in seconds. ${this.howToGiveSeconds}.`);
    return false;
  }

  /** For a log whose unit is stated, and so cannot be mistaken. */
  allowSlowSteps(): this {
    this.clock.slowStep = Infinity;
    return this;
  }

  protected abstract readNext(onSample: OnSample): boolean;

  /** The earliest and latest time so far, in seconds. */
  get start(): number {
    return this.clock.start;
  }

  get end(): number {
    return this.clock.end;
  }

  get hasCoarseClock(): boolean {
    return this.clock.isCoarse;
  }

  /**
   * The frame, or without frames the time, from which the log only ends. A robot that shuts down finishes its entries
   * a moment before it closes the log, and they lose no value by that.
   */
  get teardown(): number {
    return this.framed ? this.frames : this.end - Math.min(LONGEST_TEARDOWN, (this.end - this.start) / 10);
  }

  /** The frame, from 0, that samples now belong to. */
  get frame(): number {
    return Math.max(0, this.frames - 1);
  }

  protected declare(name: string, type: string, encoding: Encoding): LogEntry {
    const key = normalizeKey(name);
    const identity = `${type.length} ${type}${key}`;
    let entry = this.entries.get(identity);
    if (!entry) {
      if (this.entries.size === LIMITS.keys) throw pastLimit(this.file.path, LIMITS.keys, 'keys', 'Log fewer keys.');
      entry = { index: this.entries.size, key, type, encoding, volatile: false, interest: EVERY_VALUE, digest: null };
      this.entries.set(identity, entry);
    }
    return entry;
  }

  /** A step back in time would count against every integral and duration, so it is refused. */
  protected openFrame(time: number): void {
    if (!Number.isFinite(time)) throw this.damaged(`frame ${this.frames} has the time ${time}`);
    if (time < this.end) throw this.damaged(`the time goes back from ${this.end} s to ${time} s`);
    if (++this.frames > LIMITS.frames) throw pastLimit(this.file.path, LIMITS.frames, 'frames', 'Log a shorter run.');
    this.stamp(time);
  }

  protected stamp(time: number): void {
    this.sample.time = time;
    this.clock.stamp(time);
  }

  protected sampleAt({ bytes, view }: Viewed, at: number, size: number): RawSample {
    const { sample } = this;
    sample.bytes = bytes;
    sample.view = view;
    sample.at = at;
    sample.size = size;
    return sample;
  }

  protected abstract damaged(cause: string): UserError;
}

/** A reader of a format whose records are found by their bytes. */
export abstract class BinaryReader extends FormatReader {
  protected readonly window = new FileWindow(this.file);

  protected damaged(cause: string): UserError {
    return new UserError(`${this.file.path} is damaged at byte ${this.window.offset}: ${cause}. Record the log again.`);
  }
}

/**
 * Which later values of an entry are wanted. A reader may skip the others without a call, which is what makes it fast.
 * It is one number so that the hot loops can test it in one step.
 */
export type Interest = number;

export const EVERY_VALUE: Interest = 0;
export const NO_VALUE: Interest = -1;

/** These bits of a double's top 16 are all set in NaN and the infinities, and in nothing else. */
export const DOUBLE_EXPONENT = 0x7ff0;

/** Every value but those of this size that hold only finite doubles. The size is a multiple of 8, so bit 0 is free. */
export function unlessFinite(size: number, littleEndian: boolean): Interest {
  return size === 0 ? EVERY_VALUE : size | Number(littleEndian);
}

export function isWanted(interest: Interest, view: DataView, at: number, size: number): boolean {
  if (interest === NO_VALUE) return false;
  if (interest === EVERY_VALUE || (interest & ~1) !== size) return true;
  const littleEndian = (interest & 1) === 1;
  for (let top = littleEndian ? at + 6 : at; top < at + size; top += 8) {
    const bits = littleEndian ? view.getUint16(top, true) : view.getUint16(top);
    if ((bits & DOUBLE_EXPONENT) === DOUBLE_EXPONENT) return true;
  }
  return false;
}

/**
 * For each id of a file, whether its values can be passed over if they are one finite double. Most of a log is such
 * values, and a flat table is much quicker to ask than the entries.
 */
export class SkippableIds {
  readonly flags = new Uint8Array(2 ** 16);

  constructor(private readonly oneDouble: Interest) {}

  /** Call it whenever the id's entry, or that entry's interest, may have changed. */
  update(id: number, entry: LogEntry | undefined): void {
    if (id < this.flags.length) this.flags[id] = Number(entry?.interest === this.oneDouble && entry.digest === null);
  }
}
