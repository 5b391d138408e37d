import type { Hash } from 'node:crypto';
import { sha256 } from '../shared/hash.js';
import { viewed } from './file.js';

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
