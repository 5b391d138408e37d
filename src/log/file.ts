import { readSync } from 'node:fs';
import { UserError } from '../shared/errors.js';

/** Well above what teams bring, and low enough that a damaged file cannot use up the machine. */
export const LIMITS = {
  fileBytes: 8 * 2 ** 30,
  /** One value, or one row of a CSV. */
  recordBytes: 64 * 2 ** 20,
  frames: 20_000_000,
  keys: 100_000,
  /** Counted where every value is decoded: keys, with each struct member and array element. */
  decodedKeys: 500_000,
  structDepth: 32,
  /** Over all the struct types that a log uses, with nested structs and arrays written out. */
  structMembers: 100_000,
} as const;

export function pastLimit(file: string, limit: number, what: string, fix: string): UserError {
  return new UserError(`${file} has more than ${limit.toLocaleString('en-US')} ${what}, which is the limit. ${fix}`);
}

export interface OpenFile {
  path: string;
  descriptor: number;
  size: number;
  /** How much is read at a time. */
  chunkBytes: number;
}

/** The same memory, for text and for numbers. */
export interface Viewed {
  bytes: Buffer;
  view: DataView;
}

export function viewed(bytes: Buffer): Viewed {
  return { bytes, view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length) };
}

/** A reused buffer that slides over a file. Several can slide over one file at once. */
export class FileWindow {
  bytes: Buffer;
  view: DataView;
  /** The bytes from `at` to `end` have been read from the file and not yet used. */
  at = 0;
  end = 0;
  /** Where in the file `end` lies. */
  private position = 0;

  constructor(private readonly file: OpenFile) {
    this.bytes = Buffer.allocUnsafeSlow(Math.min(file.chunkBytes, file.size));
    this.view = new DataView(this.bytes.buffer);
  }

  /** Where in the file `at` lies. */
  get offset(): number {
    return this.position - (this.end - this.at);
  }

  get remaining(): number {
    return this.file.size - this.offset;
  }

  /** Makes `count` bytes available from `at`, which may move. False if the file ends before that. */
  has(count: number): boolean {
    return this.end - this.at >= count || this.refill(count);
  }

  /** Uses up the file for as long as it holds zeros. True if it held nothing else. */
  skipZeros(): boolean {
    const zeros = Buffer.alloc(this.bytes.length);
    while (this.has(1)) {
      if (this.bytes.compare(zeros, 0, this.end - this.at, this.at, this.end) !== 0) return false;
      this.at = this.end;
    }
    return true;
  }

  private refill(count: number): boolean {
    // Checked first, so that a damaged length never allocates more than the file holds.
    if (count > this.remaining) return false;
    if (count > LIMITS.recordBytes) {
      throw pastLimit(this.file.path, LIMITS.recordBytes / 2 ** 20, 'MiB in one value', 'Leave that key out of it.');
    }
    const unused = this.bytes.subarray(this.at, this.end);
    if (count > this.bytes.length) {
      this.bytes = Buffer.allocUnsafeSlow(Math.min(2 * count, this.remaining));
      this.view = new DataView(this.bytes.buffer);
    }
    this.end = unused.copy(this.bytes);
    this.at = 0;
    while (this.end < count) {
      const room = Math.min(this.bytes.length - this.end, this.file.size - this.position);
      const read = readSync(this.file.descriptor, this.bytes, this.end, room, this.position);
      if (read === 0) return false;
      this.end += read;
      this.position += read;
    }
    return true;
  }
}

export function haveSameBytes(fileA: OpenFile, fileB: OpenFile): boolean {
  if (fileA.size !== fileB.size) return false;
  const [a, b] = [new FileWindow(fileA), new FileWindow(fileB)];
  while (a.has(1) && b.has(1)) {
    const count = Math.min(a.end - a.at, b.end - b.at);
    if (!a.bytes.subarray(a.at, (a.at += count)).equals(b.bytes.subarray(b.at, (b.at += count)))) return false;
  }
  return a.remaining + b.remaining === 0;
}
