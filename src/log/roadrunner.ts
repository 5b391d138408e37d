import { UserError } from '../shared/errors.js';
import { formatNumber } from '../shared/numbers.js';
import { LIMITS, pastLimit, viewed, type Viewed } from './file.js';
import { BinaryReader, isWanted, type LogEntry, type OnSample } from './reader.js';

/** "RR" and a version. Logs may be joined end to end, so one can stand wherever a record can. */
const HEADER = 0x5252_0000;
const CHANNEL = 0;
const MESSAGE = 1;
const MESSAGE_HEADER_BYTES = 8;
const CLOCK_CHANNELS = ['TIMESTAMP', 'OPMODE_PRE_INIT', 'OPMODE_PRE_START', 'OPMODE_POST_STOP'];
const CLOCK_MEMBER = 'timestamp';
/** A message may be stamped some seconds before it is written. A stamp in another unit is much further off. */
const LONGEST_DELAY = 10;
/** The messages that one call of `next` reads. */
const BATCH = 64;

/** `size` is the bytes of a value; null where they differ from one to the next. */
type MessageSchema = { size: number | null } & (
  | { kind: 'plain'; type: string }
  | { kind: 'enum'; names: Viewed[] }
  | { kind: 'struct'; members: { name: string; schema: MessageSchema }[] }
  | { kind: 'array'; element: MessageSchema }
);

/** By tag, from 1. */
const PLAIN: MessageSchema[] = [
  { kind: 'plain', type: 'int32', size: 4 },
  { kind: 'plain', type: 'int64', size: 8 },
  { kind: 'plain', type: 'double', size: 8 },
  { kind: 'plain', type: 'string', size: null },
  { kind: 'plain', type: 'boolean', size: 1 },
];
const TAGS = { struct: 0, enum: 6, array: 7 };

/** A channel, a member or an element. Each number and text is an entry of its own, and so is an array's length. */
interface MessagePart {
  key: string;
  schema: MessageSchema;
  entry: LogEntry | null;
  parts: MessagePart[];
}

interface Channel extends MessagePart {
  /** Nearly every message is a few numbers at fixed places. After the first, the schema is not walked for those. */
  fixed: { clockAt: number; size: number; values: FixedValue[] } | null;
}

interface FixedValue {
  entry: LogEntry;
  size: number;
}

/** The file ends inside a record. */
class CutOff extends Error {}

/** Road Runner's flight recorder. Its messages have no length and no time: both follow from the channel's schema. */
export class RoadRunnerReader extends BinaryReader {
  readonly format = 'roadrunner';
  readonly framed = false;
  private channels: Channel[] = [];
  private version = 0;
  /** How far into the record at the window's start the reading has come. */
  private cursor = 0;
  /** How far into the message its time stands; 0 if it has none. */
  private clockAt = 0;
  private arraysInSchema = 0;
  private partCount = 0;
  /** The halves of the first `System.nanoTime()`. A double could not hold it to the nanosecond. */
  private origin: { high: number; low: number } | null = null;
  /** Where the part of a joined log that is being read begins. */
  private joinedAt = -Infinity;

  /** The channel that gave the latest time. */
  private latestClock = '';

  protected readNext(onSample: OnSample): boolean {
    const { window } = this;
    let records = 0;
    try {
      for (; records < BATCH && !this.truncated && window.has(1); records++, window.at += this.cursor) {
        this.cursor = 0;
        const kind = this.int();
        if (kind === MESSAGE) this.readMessage(onSample);
        else if (kind === CHANNEL) this.readChannel();
        else this.readHeader(kind);
      }
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      this.truncated = true;
    }
    return records > 0;
  }

  private readHeader(kind: number): void {
    this.version = kind - HEADER;
    if (this.version >>> 16 !== 0) throw this.damaged(`no record starts with ${kind}`);
    if (this.version > 1) {
      throw new UserError(
        `${this.file.path} is a Road Runner log of version ${this.version}. Only 0 and 1 can be read.`,
      );
    }
    this.channels = [];
    this.joinedAt = this.end;
  }

  private readChannel(): void {
    const key = this.text().toString();
    this.arraysInSchema = 0;
    const schema = this.readSchema(key, 1);
    // FateWeaver's blank line is a text without a name. The zeros that a crash leaves read as a struct without one.
    if (key === '' && schema.size === 0) {
      throw this.window.skipZeros() ? new CutOff() : this.damaged('a channel has no name and no value');
    }
    if (this.version === 0) this.skip(4 * this.arraysInSchema);
    if (this.channels.push({ key, schema, entry: null, parts: [], fixed: null }) > LIMITS.keys) {
      throw pastLimit(this.file.path, LIMITS.keys, 'channels', 'Log fewer channels.');
    }
  }

  private readSchema(channel: string, depth: number): MessageSchema {
    if (depth > LIMITS.structDepth) {
      throw pastLimit(this.file.path, LIMITS.structDepth, 'levels of nested structs', `Flatten ${channel}.`);
    }
    const tag = this.int();
    if (tag === TAGS.enum) return { kind: 'enum', size: 4, names: this.list(() => viewed(Buffer.from(this.text()))) };
    if (tag === TAGS.array) {
      this.arraysInSchema++;
      return { kind: 'array', size: null, element: this.readSchema(channel, depth + 1) };
    }
    if (tag === TAGS.struct) {
      const members = this.list(() => ({ name: this.text().toString(), schema: this.readSchema(channel, depth + 1) }));
      const size = members.reduce((sum, { schema }) => sum + (schema.size ?? NaN), 0);
      return { kind: 'struct', members, size: Number.isNaN(size) ? null : size };
    }
    const plain = PLAIN[tag - 1];
    if (!plain) throw this.damaged(`the schema of ${channel} has the unknown type ${tag}`);
    return plain;
  }

  /** It is measured first, so that no part of a cut-off message counts, and its time is known before its values. */
  private readMessage(onSample: OnSample): void {
    const id = this.int();
    const channel = this.channels[id];
    if (!channel) throw this.damaged(`a message belongs to channel ${id}, which was never declared`);
    const { window } = this;
    const { key, schema, fixed } = channel;
    this.clockAt = fixed?.clockAt ?? 0;
    if (fixed) this.skip(fixed.size);
    else if (schema.kind !== 'struct') this.skipValue(schema, CLOCK_CHANNELS.includes(key));
    else for (const member of schema.members) this.skipValue(member.schema, member.name === CLOCK_MEMBER);
    this.stamp(this.clockAt > 0 ? this.secondsAt(window.at + this.clockAt, key) : this.sample.time);
    let at = window.at + MESSAGE_HEADER_BYTES;
    if (fixed) {
      for (const { entry, size } of fixed.values) at = this.offer(entry, window, at, size, onSample);
      return;
    }
    this.handOver(channel, at, onSample);
    const values = schema.size === null ? null : fixedValuesOf(channel);
    if (values) channel.fixed = { clockAt: this.clockAt, size: schema.size!, values };
  }

  private skipValue(schema: MessageSchema, isClock = false): void {
    if (isClock && isInt64(schema)) this.clockAt = this.cursor;
    if (schema.size !== null) this.skip(schema.size);
    else if (schema.kind === 'struct') for (const member of schema.members) this.skipValue(member.schema);
    else if (schema.kind === 'array') for (let left = this.count(); left > 0; left--) this.skipValue(schema.element);
    else this.text();
  }

  private secondsAt(at: number, channel: string): number {
    const { view } = this.window;
    const high = view.getInt32(at);
    const low = view.getUint32(at + 4);
    const origin = (this.origin ??= { high, low });
    const seconds = ((high - origin.high) * 2 ** 32 + (low - origin.low)) / 1e9;
    if (seconds < this.joinedAt) {
      throw new UserError(`${this.file.path} joins logs whose times overlap. Read each of them by itself.`);
    }
    if (seconds < this.end - LONGEST_DELAY) throw this.twoClocks(channel, this.end - seconds);
    if (seconds > this.end) this.latestClock = channel;
    return seconds;
  }

  private twoClocks(channel: string, secondsApart: number): UserError {
    const [earlier, later] = [channel, this.latestClock].map((name) =>
      CLOCK_CHANNELS.includes(name) ? name : `${name}/${CLOCK_MEMBER}`,
    );
    return new UserError(
      `${this.file.path} has two clocks: ${earlier} is ${formatNumber(secondsApart)} s behind ${later}. ` +
        `Fill every ${CLOCK_MEMBER} from System.nanoTime(), or give one that holds another time another name.`,
    );
  }

  /** Returns where the value ends. */
  private handOver(part: MessagePart, at: number, onSample: OnSample): number {
    const { window } = this;
    const { key, schema, parts } = part;
    if (schema.kind === 'struct') {
      for (let index = 0; index < schema.members.length; index++) {
        const member = schema.members[index]!;
        at = this.handOver((parts[index] ??= this.partOf(key, member.name, member.schema)), at, onSample);
      }
      return at;
    }
    const entry = (part.entry ??= this.entryOf(part));
    if (schema.kind === 'plain' && schema.size !== null) return this.offer(entry, window, at, schema.size, onSample);
    const number = window.view.getInt32(at);
    if (schema.kind === 'plain') return this.offer(entry, window, at + 4, number, onSample);
    if (schema.kind === 'enum') {
      const name = schema.names[number];
      if (!name) throw this.damaged(`${key} has the value ${number}, which its enum does not list`);
      this.offer(entry, name, 0, name.bytes.length, onSample);
      return at + 4;
    }
    at = this.offer(entry, window, at, 4, onSample);
    for (let index = 0; index < number; index++) {
      at = this.handOver((parts[index] ??= this.partOf(key, String(index), schema.element)), at, onSample);
    }
    return at;
  }

  private offer(entry: LogEntry, source: Viewed, at: number, size: number, onSample: OnSample): number {
    if (isWanted(entry.interest, source.view, at, size))
      entry.interest = onSample(entry, this.sampleAt(source, at, size));
    else if (entry.digest !== null) entry.digest.add(source.view, at, size, 0, this.sample.time);
    return at + size;
  }

  private partOf(parent: string, name: string, schema: MessageSchema): MessagePart {
    if (++this.partCount > LIMITS.decodedKeys) {
      throw pastLimit(this.file.path, LIMITS.decodedKeys, 'members and elements', `Log less under ${parent}.`);
    }
    return { key: `${parent}/${name}`, schema, entry: null, parts: [] };
  }

  private entryOf({ key, schema }: MessagePart): LogEntry {
    if (schema.kind === 'array') return this.declare(`${key}/length`, 'int32', 'big-endian');
    const entry = this.declare(key, schema.kind === 'plain' ? schema.type : 'string', 'big-endian');
    entry.volatile = isInt64(schema) && (CLOCK_CHANNELS.includes(key) || key.endsWith(`/${CLOCK_MEMBER}`));
    return entry;
  }

  /** Returns where in the window the skipped bytes start. */
  private skip(bytes: number): number {
    if (!this.window.has((this.cursor += bytes))) throw new CutOff();
    return this.window.at + this.cursor - bytes;
  }

  private int(): number {
    const at = this.skip(4);
    return this.window.view.getInt32(at);
  }

  private count(): number {
    const count = this.int();
    if (count < 0) throw this.damaged(`a list has the length ${count}`);
    if (count > LIMITS.keys) throw pastLimit(this.file.path, LIMITS.keys, 'items in one list', 'Log shorter arrays.');
    return count;
  }

  private list<T>(read: () => T): T[] {
    return Array.from({ length: this.count() }, read);
  }

  private text(): Buffer {
    const length = this.int();
    if (length < 0) throw this.damaged(`a text has the length ${length}`);
    const at = this.skip(length);
    return this.window.bytes.subarray(at, at + length);
  }
}

function fixedValuesOf({ schema, entry, parts }: MessagePart): FixedValue[] | null {
  if (schema.kind === 'plain') return [{ entry: entry!, size: schema.size! }];
  const members = parts.map(fixedValuesOf);
  return schema.kind === 'struct' && members.every((each) => each !== null) ? members.flat() : null;
}

function isInt64(schema: MessageSchema): boolean {
  return schema === PLAIN[1];
}
