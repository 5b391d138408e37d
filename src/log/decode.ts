import type { LogEntry, RawSample } from './reader.js';
import { plainMember, type Layout, type Member } from './structs.js';

/** An integer is a bigint only beyond 2^53, where a number would round it. */
export type Value = number | bigint | boolean | string;

export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  return a === b || Object.is(a, b);
}

/** A number, a struct, or an array of either: `size` bytes for each element. */
export interface Packed {
  kind: 'packed';
  isArray: boolean;
  littleEndian: boolean;
  size: number;
  members: Member[];
}

/** How the payloads of an entry are decoded. */
export type Shape =
  | Packed
  | { kind: 'text' }
  | { kind: 'texts'; lengthBytes: 2 | 4; littleEndian: boolean }
  | { kind: 'opaque'; reason: string };

/**
 * A slot numbers the parts of a payload: the members of each element in turn, from 0. These two stand for an array's
 * length, and for a whole payload that cannot be decoded.
 */
export const LENGTH = -1;
export const UNDECODED = -2;

const TEXT_TYPES = ['string', 'json', 'structschema', 'photonstructschema'];
const PLAIN_TYPES = new Map([
  ...['double', 'float', 'int64', 'int32'].map((type) => [type, type] as const),
  ['boolean', 'bool'],
  ['int', 'int64'],
  ['byte', 'uint8'],
]);

export function shapeOf({ type, encoding }: LogEntry, layoutOf: (struct: string) => Layout): Shape {
  const littleEndian = encoding === 'little-endian';
  if (TEXT_TYPES.includes(type)) return { kind: 'text' };
  if (type === 'string[]') return { kind: 'texts', lengthBytes: encoding === 'rlog-1' ? 2 : 4, littleEndian };
  const isArray = type.endsWith('[]');
  const element = isArray ? type.slice(0, -2) : type;
  if (element.startsWith('struct:')) {
    const layout = layoutOf(element.slice('struct:'.length));
    if (layout.kind === 'invalid') return { kind: 'opaque', reason: layout.reason };
    return { kind: 'packed', isArray, littleEndian: true, size: layout.size, members: layout.members };
  }
  const member = plainMember(PLAIN_TYPES.get(element) ?? '');
  if (member) return { kind: 'packed', isArray, littleEndian, size: member.bytes, members: [member] };
  return { kind: 'opaque', reason: type === 'raw' ? 'it holds raw bytes' : `values of type ${type} are not decoded` };
}

/** The number of elements in a payload; -1 if its size does not fit the type. */
export function elementsIn({ isArray, size }: Packed, bytes: number): number {
  if (!isArray) return bytes === size ? 1 : -1;
  if (bytes === 0) return 0;
  return bytes % size === 0 ? bytes / size : -1;
}

/** Why a payload of this size could not be decoded. */
export function whyUndecoded({ type }: LogEntry, shape: Shape, bytes: number): string {
  if (shape.kind === 'opaque') return shape.reason;
  if (shape.kind !== 'packed') return `a value is not a whole ${type}`;
  return `a value has ${bytes} bytes, but ${type} takes ${shape.size}${shape.isArray ? ' for each element' : ''}`;
}

/** Calls `visit` with each part of a payload. One that cannot be decoded is given as its bytes in hexadecimal. */
export function decode(shape: Shape, sample: RawSample, visit: (slot: number, value: Value) => void): void {
  const { bytes, at, size } = sample;
  if (shape.kind === 'text') return visit(0, bytes.toString('utf8', at, at + size));
  if (shape.kind === 'packed') {
    const count = elementsIn(shape, size);
    if (count >= 0) {
      if (shape.isArray) visit(LENGTH, count);
      for (let element = 0, slot = 0; element < count; element++) {
        const start = at + element * shape.size;
        for (const member of shape.members) visit(slot++, readMember(member, sample, start, shape.littleEndian));
      }
      return;
    }
  }
  const texts = shape.kind === 'texts' && readTexts(shape, sample);
  if (!texts) return visit(UNDECODED, bytes.toString('hex', at, at + size));
  visit(LENGTH, texts.length);
  texts.forEach((text, slot) => visit(slot, text));
}

/** The key and type of one part of an entry's payloads. */
export function describeSlot(entry: LogEntry, shape: Shape, slot: number): { key: string; type: string } {
  if (slot === LENGTH) return { key: `${entry.key}/length`, type: 'int64' };
  if (slot !== UNDECODED && shape.kind === 'texts') return { key: `${entry.key}/${slot}`, type: 'string' };
  const member = shape.kind === 'packed' && slot !== UNDECODED && shape.members[slot % shape.members.length];
  if (!member) return { key: entry.key, type: entry.type };
  const element = shape.isArray ? `/${Math.floor(slot / shape.members.length)}` : '';
  return { key: entry.key + element + member.path, type: member.type };
}

/** The slot of a path within an entry, such as "/0/translation/x"; null if there is none. */
export function slotOf(shape: Shape, path: string): number | null {
  if (shape.kind === 'opaque') return null;
  if (shape.kind === 'text') return path === '' ? 0 : null;
  const isArray = shape.kind === 'texts' || shape.isArray;
  if (isArray && path === '/length') return LENGTH;
  const [prefix, element = '0'] = isArray ? (/^\/(0|[1-9]\d{0,8})(?=\/|$)/.exec(path) ?? []) : [''];
  if (prefix === undefined) return null;
  const paths = shape.kind === 'texts' ? [''] : shape.members.map((member) => member.path);
  const index = paths.indexOf(path.slice(prefix.length));
  return index < 0 ? null : Number(element) * paths.length + index;
}

export function readMember(member: Member, { view, bytes }: RawSample, start: number, littleEndian: boolean): Value {
  const { primitive, bytes: size } = member;
  const at = start + member.offset;
  if (primitive === 'float') return size === 8 ? view.getFloat64(at, littleEndian) : view.getFloat32(at, littleEndian);
  if (primitive === 'char') {
    const zero = bytes.subarray(at, at + size).indexOf(0);
    return bytes.toString('utf8', at, at + (zero < 0 ? size : zero));
  }
  const bits = member.bits || 8 * size;
  if (size === 8) {
    const unit = view.getBigUint64(at, littleEndian) >> BigInt(member.shift);
    const exact = primitive === 'int' ? BigInt.asIntN(bits, unit) : BigInt.asUintN(bits, unit);
    if (primitive === 'boolean') return exact !== 0n;
    return Number.isSafeInteger(Number(exact)) ? Number(exact) : exact;
  }
  const unit = readUnit(view, at, size, littleEndian);
  const topAligned = unit << (32 - bits - member.shift);
  if (primitive === 'int') return topAligned >> (32 - bits);
  return primitive === 'boolean' ? topAligned >>> (32 - bits) !== 0 : topAligned >>> (32 - bits);
}

function readUnit(view: DataView, at: number, bytes: number, littleEndian: boolean): number {
  if (bytes === 1) return view.getUint8(at);
  return bytes === 2 ? view.getUint16(at, littleEndian) : view.getInt32(at, littleEndian);
}

/** Null if the lengths do not add up. In RLOG revision 1 the reader has already taken the count off. */
function readTexts({ lengthBytes, littleEndian }: Shape & { kind: 'texts' }, sample: RawSample): string[] | null {
  const { bytes, view, size } = sample;
  const end = sample.at + size;
  const texts: string[] = [];
  let at = sample.at + (lengthBytes === 4 ? 4 : 0);
  while (at + lengthBytes <= end) {
    const start = at + lengthBytes;
    at = start + (lengthBytes === 4 ? view.getUint32(at, littleEndian) : view.getUint16(at));
    if (at <= end) texts.push(bytes.toString('utf8', start, at));
  }
  return at === end && (lengthBytes === 2 || view.getUint32(sample.at, littleEndian) === texts.length) ? texts : null;
}
