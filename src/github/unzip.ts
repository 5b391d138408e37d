import { crc32 } from 'node:zlib';
import { Unzip, UnzipInflate } from 'fflate';
import { messageOf } from '../shared/errors.js';

export type Unzipped =
  { kind: 'file'; bytes: Buffer } | { kind: 'damaged'; reason: string } | { kind: 'too-large' } | { kind: 'absent' };

/** Deflate packs about a thousand to one at most, so this bounds what is unpacked past the limit. */
const STEP_BYTES = 4096;
/** In the directory at a zip's end, a file's checksum stands this far before its name (APPNOTE.TXT, 4.3.12). */
const CHECKSUM_BEFORE_NAME = 30;

/** One file of a zip. The sizes that a zip declares can lie, so this counts the bytes as they come out. */
export function unzipFile(zip: Buffer, name: string, mostBytes: number): Unzipped {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let isWhole = false;
  const reader = new Unzip((file) => {
    if (file.name !== name) return;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
      isWhole = final;
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length && size <= mostBytes && !isWhole; at += STEP_BYTES) {
      reader.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    }
  } catch (error) {
    return { kind: 'damaged', reason: messageOf(error) };
  }
  if (size > mostBytes) return { kind: 'too-large' };
  if (!isWhole) return { kind: 'absent' };

  // fflate does not look at checksums.
  const bytes = Buffer.concat(chunks);
  const checksumAt = zip.lastIndexOf(name) - CHECKSUM_BEFORE_NAME;
  if (checksumAt < 0 || zip.readUInt32LE(checksumAt) !== crc32(bytes)) {
    return { kind: 'damaged', reason: 'its checksum is wrong' };
  }
  return { kind: 'file', bytes };
}
