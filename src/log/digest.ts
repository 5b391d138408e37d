import type { Hash } from 'node:crypto';
import { sha256 } from '../shared/hash.js';
import type { Shape } from './decode.js';
import { FileWindow, viewed } from './file.js';
import { isSchemaKey, volatileMatcher } from './keys.js';
import type { Log } from './open.js';
import { NO_VALUE, type LogEntry, type FormatReader, type RawSample } from './reader.js';

/** One call of the hash for each value would cost ten times the reading, so values are gathered first. */
const BLOCK_BYTES = 2048;
/** Most keys of a small log never need more. */
const FIRST_BLOCK_BYTES = 128;
/** Leads a value whose distance in frames and size are written out, in 4 bytes each. */
const LONG_HEADER = 0xff;
const LONG_HEADER_BYTES = 9;

/** The bytes of one entry's values, in order, each with its frame. Ids, times and other keys play no part. */
export class EntryDigest {
  inOrder = true;
  private block = viewed(Buffer.allocUnsafe(FIRST_BLOCK_BYTES)).view;
  private room = FIRST_BLOCK_BYTES;
  private used = 0;
  private hash: Hash | null = null;
  private frame = 0;
  private time = -Infinity;
  private size = -1;

  /** In a log without frames, the frame is always 0. */
  add(view: DataView, at: number, size: number, frame: number, time: number): void {
    if (time < this.time) this.inOrder = false;
    this.time = time;
    if (this.used + LONG_HEADER_BYTES + size > this.room) this.makeRoom(LONG_HEADER_BYTES + size);
    const { block } = this;
    let { used } = this;
    const distance = frame - this.frame;
    this.frame = frame;
    if (size === this.size && distance < LONG_HEADER) block.setUint8(used++, distance);
    else used = this.writeLongHeader(distance, size);
    const end = at + size;
    for (; at + 8 <= end; at += 8, used += 8) {
      block.setInt32(used, view.getInt32(at, true), true);
      block.setInt32(used + 4, view.getInt32(at + 4, true), true);
    }
    while (at < end) block.setUint8(used++, view.getUint8(at++));
    this.used = used;
  }

  /** Ends the digest. A short entry stands for itself, which saves a small log a hash for each key. */
  finish(): string {
    const rest = Buffer.from(this.block.buffer, this.block.byteOffset, this.used);
    return this.hash ? `#${this.hash.update(rest).digest('hex')}` : `=${rest.toString('latin1')}`;
  }

  private writeLongHeader(distance: number, size: number): number {
    this.block.setUint8(this.used, LONG_HEADER);
    this.block.setUint32(this.used + 1, distance);
    this.block.setUint32(this.used + 5, (this.size = size));
    return this.used + LONG_HEADER_BYTES;
  }

  private makeRoom(bytes: number): void {
    const gathered = new Uint8Array(this.block.buffer, this.block.byteOffset, this.used);
    const room = Math.max(BLOCK_BYTES, bytes);
    if (room > this.room) [this.block, this.room] = [viewed(Buffer.allocUnsafe(room)).view, room];
    if (this.used + bytes <= this.room) return new Uint8Array(this.block.buffer, this.block.byteOffset).set(gathered);
    (this.hash ??= sha256()).update(gathered);
    this.used = 0;
  }
}

/** Whether a key is left out of a comparison. Schemas count through the values that they decode. */
export function uncomparedKeys(volatile: readonly string[]): (key: string) => boolean {
  const isVolatile = volatileMatcher(volatile);
  return (key) => isSchemaKey(key) || isVolatile(key);
}

/** What one pass shows of a log, such that two logs which show the same have no divergence. */
export class LogDigest {
  private readonly entries: LogEntry[] = [];
  private readonly seen: (true | undefined)[] = [];
  private readonly skips: (key: string) => boolean;

  constructor(
    private readonly log: Log,
    private readonly reader: FormatReader,
    private readonly volatile: readonly string[],
  ) {
    this.skips = uncomparedKeys(volatile);
  }

  /** Takes each sample that the reader hands over. It adds those that it skips to `entry.digest` itself. */
  add(entry: LogEntry, { view, at, size, time }: RawSample): void {
    if (!this.seen[entry.index] && !entry.volatile && !this.skips(entry.key)) {
      entry.digest = new EntryDigest();
      this.entries.push(entry);
    }
    this.seen[entry.index] = true;
    entry.digest?.add(view, at, size, this.reader.frame, time);
  }

  /**
   * Ends the digest of each key. Null if the keys cannot be told one by one: where two entries give values to one
   * key, or a key's records are out of time order, it matters how they lie in the file.
   */
  byKey(): Map<string, string> | null {
    const shapes = new Map(this.entries.map((entry) => [entry.key, this.log.shapeOf(entry)]));
    const dependsOnFileOrder = ({ key, digest }: LogEntry): boolean =>
      (!this.reader.framed && !digest!.inOrder) ||
      [...key.matchAll(/\//g)].some(({ index }) => hasParts(shapes.get(key.slice(0, index))));
    if (shapes.size < this.entries.length || this.entries.some(dependsOnFileOrder)) return null;
    return new Map(
      this.entries.map(({ key, type, encoding, digest }) => {
        const layout = type.startsWith('struct:') ? shapes.get(key) : null;
        return [key, JSON.stringify([this.reader.framed, type, encoding, layout]) + digest!.finish()];
      }),
    );
  }

  /** Ends the digest of the whole log. */
  whole(): string {
    const keys = this.byKey();
    const { frames, truncated } = this.reader;
    const hash = sha256().update(JSON.stringify([this.volatile, frames, truncated, keys === null]));
    const parts = [...(keys ?? [])].map(([key, digest]) => `${key.length} ${digest.length} ${key}${digest}`);
    hash.update(parts.sort().join(''));
    for (const window = keys ? null : new FileWindow(this.log.file); window?.has(1); window.at = window.end) {
      hash.update(window.bytes.subarray(window.at, window.end));
    }
    return hash.digest('hex');
  }
}

function hasParts(shape: Shape | undefined): boolean {
  return shape?.kind === 'texts' || (shape?.kind === 'packed' && (shape.isArray || shape.members[0]?.path !== ''));
}

/** A pass for the digest alone. */
export function digestKeys(
  log: Log,
  volatile: readonly string[],
): { reader: FormatReader; keys: Map<string, string> | null } {
  const reader = log.read();
  const digest = new LogDigest(log, reader, volatile);
  while (reader.next((entry, sample) => (digest.add(entry, sample), NO_VALUE)));
  return { reader, keys: digest.byKey() };
}
