// Writes RLOG and WPILOG files for tests, from the formats' descriptions and with none of the readers' code.
import fs from 'node:fs';
import path from 'node:path';
import { folder } from './product.js';

/** A value with its type spelled out. A Buffer is written as it is, whatever the type. */
export interface Typed {
  type: string;
  value: unknown;
}

/** A bare number is a double, a bigint an int64, a Buffer raw bytes, and an array has the type of its first element. */
export type LogValue = Typed | number | bigint | boolean | string | Buffer | number[] | bigint[] | boolean[] | string[];
export type Values = Record<string, LogValue>;

export interface Frame {
  time: number;
  values: Values;
}

export const typed = (type: string, value: unknown): Typed => ({ type, value });

/** Frames 0.02 s apart, from 0.02 s. */
export const frames = (...list: Values[]): Frame[] => list.map((values, i) => ({ time: (i + 1) / 50, values }));

/** The schema keys of these struct types. */
export const schemas = (texts: Record<string, string>): Values =>
  Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [`/.schema/struct:${name}`, typed('structschema', text)]),
  );

export const POSE_SCHEMAS = schemas({
  Pose2d: 'Translation2d translation;Rotation2d rotation',
  Translation2d: 'double x;double y',
  Rotation2d: 'double value',
});

export const doubles = (...values: number[]) => Buffer.from(Float64Array.from(values).buffer);
export const pose = (x: number, y: number, heading: number) => typed('struct:Pose2d', doubles(x, y, heading));

/** Writes a log into a new folder, and returns its path. */
export function logFile(content: Buffer | string, name = 'run.log') {
  const file = path.join(folder(), name);
  fs.writeFileSync(file, content);
  return file;
}

type Order = 'BE' | 'LE';
const TYPE_NAMES: Record<string, string> = { number: 'double', bigint: 'int64', boolean: 'boolean', string: 'string' };

function withType(value: LogValue): Typed {
  if (Buffer.isBuffer(value)) return typed('raw', value);
  if (Array.isArray(value)) return typed(`${TYPE_NAMES[typeof (value[0] ?? 0)]}[]`, value);
  return typeof value === 'object' ? value : typed(TYPE_NAMES[typeof value]!, value);
}

function integer(value: number | bigint, bytes: number, order: Order) {
  const all = Buffer.alloc(8);
  all.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)));
  return order === 'LE' ? all.subarray(0, bytes) : all.subarray(0, bytes).reverse();
}

function sized(text: string | Buffer, bytes: number, order: Order) {
  return Buffer.concat([integer(Buffer.byteLength(text), bytes, order), Buffer.from(text)]);
}

function payload({ type, value }: Typed, order: Order): Buffer {
  if (Buffer.isBuffer(value)) return value;
  if (typeof value === 'string') return Buffer.from(value);
  if (Array.isArray(value)) {
    if (type !== 'string[]') return Buffer.concat(value.map((each) => payload(typed(type.slice(0, -2), each), order)));
    return Buffer.concat([integer(value.length, 4, order), ...value.map((text) => sized(text, 4, order))]);
  }
  if (type === 'boolean' || type === 'byte') return Buffer.of(Number(value));
  if (type.startsWith('int')) return integer(value as number, type === 'int32' ? 4 : 8, order);
  const bytes = Buffer.from((type === 'float' ? Float32Array : Float64Array).of(value as number).buffer);
  return order === 'LE' ? bytes : bytes.reverse();
}

const u16 = (value: number) => integer(value, 2, 'BE');
const REVISION_1_TYPES = 'null boolean boolean[] int32 int32[] double double[] string string[] byte raw'.split(' ');

function revision1Value({ type, value }: Typed) {
  const code = Buffer.of(REVISION_1_TYPES.indexOf(type));
  if (type === 'null') return code;
  if (type === 'string' || type === 'raw') return Buffer.concat([code, sized(value as string, 2, 'BE')]);
  if (!Array.isArray(value)) return Buffer.concat([code, payload({ type, value }, 'BE')]);
  const items = type === 'string[]' ? value.map((text) => sized(text, 2, 'BE')) : [payload({ type, value }, 'BE')];
  return Buffer.concat([code, u16(value.length), ...items]);
}

/** An RLOG, as PsiKit writes it, but with every value that is given, changed or not. */
export function rlog(list: Frame[], revision: 1 | 2 = 2) {
  const ids = new Map<string, number>();
  const parts: Buffer[] = [Buffer.of(revision)];
  for (const { time, values } of list) {
    parts.push(Buffer.of(0), payload(typed('double', time), 'BE'));
    for (const [key, given] of Object.entries(values)) {
      const value = withType(given);
      if (!ids.has(key)) {
        parts.push(Buffer.of(1), u16(ids.size), sized(key, 2, 'BE'));
        if (revision === 2) parts.push(sized(value.type, 2, 'BE'));
        ids.set(key, ids.size);
      }
      const body = revision === 2 ? sized(payload(value, 'BE'), 2, 'BE') : revision1Value(value);
      parts.push(Buffer.of(2), u16(ids.get(key)!), body);
    }
  }
  return Buffer.concat(parts);
}

/** A WPILOG, record by record. `widest` gives every header field its greatest width, where writers use the least. */
export class WpilogWriter {
  private readonly parts: Buffer[];
  private readonly ids = new Map<string, number>();

  constructor(
    extraHeader = '',
    private readonly widest = false,
  ) {
    this.parts = [Buffer.from('WPILOG'), integer(0x0100, 2, 'LE'), sized(extraHeader, 4, 'LE')];
  }

  record(id: number, seconds: number, body: Buffer) {
    const fields = [id, body.length, Math.round(seconds * 1e6)].map((value, index) => {
      const least = value < 0 ? 8 : Math.ceil(value.toString(16).length / 2);
      return integer(value, this.widest ? [4, 4, 8][index]! : least, 'LE');
    });
    const widths = fields.reduce((bits, field, index) => bits | ((field.length - 1) << (2 * index)), 0);
    this.parts.push(Buffer.of(widths), ...fields, body);
    return this;
  }

  start(id: number, key: string, type: string) {
    const texts = [key, type, ''].map((text) => sized(text, 4, 'LE'));
    return this.record(0, 0, Buffer.concat([Buffer.of(0), integer(id, 4, 'LE'), ...texts]));
  }

  finish(id: number, seconds = 0) {
    return this.record(0, seconds, Buffer.concat([Buffer.of(1), integer(id, 4, 'LE')]));
  }

  setMetadata(id: number, text: string) {
    return this.record(0, 0, Buffer.concat([Buffer.of(2), integer(id, 4, 'LE'), sized(text, 4, 'LE')]));
  }

  value(id: number, seconds: number, value: LogValue) {
    return this.record(id, seconds, payload(withType(value), 'LE'));
  }

  /** Writes values by key, and starts an entry for each new key. */
  values(seconds: number, values: Values) {
    for (const [key, value] of Object.entries(values)) {
      if (!this.ids.has(key)) this.start(this.ids.set(key, this.ids.size + 1).size, key, withType(value).type);
      this.value(this.ids.get(key)!, seconds, value);
    }
    return this;
  }

  bytes() {
    return Buffer.concat(this.parts);
  }
}

/** A WPILOG with frames, as AdvantageKit writes it. */
export function wpilog(list: Frame[], widest = false) {
  const writer = new WpilogWriter('AdvantageKit', widest);
  for (const { time, values } of list)
    writer.values(time, { '/Timestamp': BigInt(Math.round(time * 1e6)) }).values(time, values);
  return writer.bytes();
}

/** A WPILOG without frames, as DataLogManager writes it. The times may be in any order. */
export function dataLog(list: Frame[], widest = false) {
  return list.reduce((writer, { time, values }) => writer.values(time, values), new WpilogWriter('', widest)).bytes();
}

/** A Road Runner value. An object is a struct, a bigint an int64, and `typed` gives an 'int32' or an 'enum A B'. */
export type Message = number | bigint | boolean | string | Typed | Message[] | { [member: string]: Message };

const i32 = (value: number) => integer(value, 4, 'BE');

function roadRunnerValue(given: any): { schema: Buffer[]; value: Buffer[]; arrays: number } {
  if (Array.isArray(given)) {
    const { schema, arrays } = roadRunnerValue(given[0] ?? 0);
    const value = [i32(given.length), ...given.flatMap((each) => roadRunnerValue(each).value)];
    return { schema: [i32(7), ...schema], value, arrays: arrays + 1 };
  }
  if (typeof given === 'object' && !('type' in given)) {
    const members = Object.entries(given).map(([name, member]) => ({ name, ...roadRunnerValue(member) }));
    return {
      schema: [
        i32(0),
        i32(members.length),
        ...members.flatMap(({ name, schema }) => [sized(name, 4, 'BE'), ...schema]),
      ],
      value: members.flatMap(({ value }) => value),
      arrays: members.reduce((sum, { arrays }) => sum + arrays, 0),
    };
  }
  const { type, value } = withType(given);
  const [kind, ...names] = type.split(' ');
  if (kind === 'enum') {
    const schema = [i32(6), i32(names.length), ...names.map((name) => sized(name, 4, 'BE'))];
    return { schema, value: [i32(names.indexOf(value as string))], arrays: 0 };
  }
  const bytes = type === 'string' ? sized(value as string, 4, 'BE') : payload({ type, value }, 'BE');
  return {
    schema: [i32(1 + ['int32', 'int64', 'double', 'string', 'boolean'].indexOf(type))],
    value: [bytes],
    arrays: 0,
  };
}

/** A Road Runner log of these messages. A channel has the schema of its first. */
export function roadRunnerLog(messages: [channel: string, message: Message][], version = 1) {
  const channels: string[] = [];
  const parts: Buffer[] = [Buffer.from('RR'), u16(version)];
  for (const [channel, message] of messages) {
    const { schema, value, arrays } = roadRunnerValue(message);
    if (!channels.includes(channel)) {
      parts.push(i32(0), sized(channel, 4, 'BE'), ...schema, Buffer.alloc(version === 0 ? 4 * arrays : 0));
      channels.push(channel);
    }
    parts.push(i32(1), i32(channels.indexOf(channel)), ...value);
  }
  return Buffer.concat(parts);
}

/** `System.nanoTime()` this many seconds after a start that is too large for a double. */
export const nanos = (seconds: number) => 2n ** 60n + 1n + BigInt(Math.round(seconds * 1e9));
