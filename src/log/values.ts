import { entryOf } from '../shared/maps.js';
import { LIMITS, pastLimit, viewed } from './file.js';
import type { Log } from './open.js';
import { EVERY_VALUE, NO_VALUE, type LogEntry, type FormatReader, type OnSample, type RawSample } from './reader.js';
import { UNDECODED, decode, describeSlot, whyUndecoded, type Shape, type Value } from './decode.js';

/** A key, member or element that has a value. */
export interface DecodedKey {
  key: string;
  type: string;
  entry: LogEntry;
  /** Why its values come as hexadecimal bytes; null if they are decoded. */
  undecoded: string | null;
}

/** Keeps one track for each key. */
export interface Tracker<Track> {
  /** Keys that need not be decoded. */
  skips(key: string, entry: LogEntry): boolean;
  /** Null for a key whose values are not wanted. */
  open(part: DecodedKey): Track | null;
  add(track: Track, value: Value, time: number): void;
}

interface ValueStream {
  reader: FormatReader;
  /** Decodes the next frame, or without frames the next few samples. False if nothing was left. */
  next: () => boolean;
}

/** Decodes every value of a log, and keeps none. Each key's values come in time order. */
export function streamValues<Track>(log: Log, tracker: Tracker<Track>): ValueStream {
  const reader = log.read();
  const decoders: (OnSample | undefined)[] = [];
  let parts = 0;

  function decoderFor(entry: LogEntry): OnSample {
    if (tracker.skips(entry.key, entry)) return () => NO_VALUE;
    const shape = log.shapeOf(entry);
    const tracks: (Track | null | undefined)[] = [];
    let current: RawSample;
    const visit = (slot: number, value: Value): void => {
      let track = tracks[slot - UNDECODED];
      if (track === undefined) track = tracks[slot - UNDECODED] = open(entry, shape, slot, current.size);
      if (track !== null) tracker.add(track, value, current.time);
    };
    const decodeAny: OnSample = (_entry, sample) => {
      current = sample;
      decode(shape, sample, visit);
      return EVERY_VALUE;
    };
    if (entry.type !== 'double') return decodeAny;
    // Most of a log is plain doubles, which are worth a short cut.
    const littleEndian = entry.encoding === 'little-endian';
    return (_entry, sample) => {
      const track = tracks[0 - UNDECODED];
      if (!track || sample.size !== 8) return decodeAny(entry, sample);
      tracker.add(track, sample.view.getFloat64(sample.at, littleEndian), sample.time);
      return EVERY_VALUE;
    };
  }

  function open(entry: LogEntry, shape: Shape, slot: number, bytes: number): Track | null {
    if (++parts > LIMITS.decodedKeys) {
      throw pastLimit(log.file.path, LIMITS.decodedKeys, 'keys, members and elements', `Log less under ${entry.key}.`);
    }
    const { key, type } = describeSlot(entry, shape, slot);
    if (tracker.skips(key, entry)) return null;
    return tracker.open({ key, type, entry, undecoded: slot === UNDECODED ? whyUndecoded(entry, shape, bytes) : null });
  }

  const onSample: OnSample = (entry, sample) => (decoders[entry.index] ??= decoderFor(entry))(entry, sample);
  const disordered = reader.framed ? new Set<string>() : disorderedKeys(log, tracker);
  return { reader, next: disordered.size > 0 ? sorting(reader, disordered, onSample) : () => reader.next(onSample) };
}

/** Records are often out of order between keys. Within one key that is rare, but no format forbids it. */
function disorderedKeys(log: Log, tracker: Pick<Tracker<never>, 'skips'>): Set<string> {
  const clocks = new Map<string, { time: number }>();
  const byEntry: ({ time: number } | undefined)[] = [];
  const disordered = new Set<string>();
  const onSample: OnSample = (entry, { time }) => {
    const { index, key } = entry;
    if (!byEntry[index] && tracker.skips(key, entry)) return NO_VALUE;
    const clock = (byEntry[index] ??= entryOf(clocks, key, () => ({ time })));
    if (time < clock.time) disordered.add(key);
    clock.time = time;
    return EVERY_VALUE;
  };
  for (const reader = log.read(); reader.next(onSample););
  return disordered;
}

/** Holds the samples of these keys back, and hands them over in time order once the rest has been read. */
function sorting(reader: FormatReader, keys: Set<string>, onSample: OnSample): () => boolean {
  const held: [LogEntry, RawSample][] = [];
  const hold: OnSample = (entry, sample) => {
    if (!keys.has(entry.key)) return onSample(entry, sample);
    const bytes = Buffer.from(sample.bytes.subarray(sample.at, sample.at + sample.size));
    held.push([entry, { ...sample, ...viewed(bytes), at: 0 }]);
    return EVERY_VALUE;
  };
  return () => {
    if (reader.next(hold)) return true;
    const samples = held.splice(0).sort(([, a], [, b]) => a.time - b.time);
    for (const [entry, sample] of samples) onSample(entry, sample);
    return samples.length > 0;
  };
}
