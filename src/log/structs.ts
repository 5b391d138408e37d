import { entryOf } from '../shared/maps.js';
import { LIMITS, pastLimit } from './file.js';

type Primitive = 'boolean' | 'char' | 'int' | 'uint' | 'float';

/** One number or text at a fixed place in a payload. */
export interface Member {
  /** Such as "/translation/x". Empty for a value that is no struct. */
  path: string;
  /** As the log names it. */
  type: string;
  primitive: Primitive;
  offset: number;
  bytes: number;
  /** For a bit-field, its width and its lowest bit within those bytes; else 0. */
  bits: number;
  shift: number;
}

export type Layout = { kind: 'valid'; size: number; members: Member[] } | { kind: 'invalid'; reason: string };

interface Declaration {
  type: string;
  name: string;
  length: number | null;
  bits: number | null;
}

const PRIMITIVES = new Map<string, [Primitive, number]>([
  ['bool', ['boolean', 1]],
  ['char', ['char', 1]],
  ...[1, 2, 4, 8].flatMap((bytes): [string, [Primitive, number]][] => [
    [`int${8 * bytes}`, ['int', bytes]],
    [`uint${8 * bytes}`, ['uint', bytes]],
  ]),
  ['float', ['float', 4]],
  ['float32', ['float', 4]],
  ['double', ['float', 8]],
  ['float64', ['float', 8]],
]);

const ENUM = /^(?:enum ?)?\{([^{}]*)\} ?/;
const ENUM_VALUE = /^ ?[^ =]+ ?= ?-?\d+ ?$/;
const DECLARATION = /^([^ ,:[\]{}]+) ([^ ,:[\]{}]+) ?(?:\[ ?(\d+) ?\]|: ?(\d+))?$/;

class InvalidSchema extends Error {}

/** The member of a value that is just one primitive, such as `int32`. */
export function plainMember(name: string): Member | null {
  const [primitive, bytes] = PRIMITIVES.get(name) ?? [];
  if (!primitive || !bytes) return null;
  return { path: '', type: name === 'bool' ? 'boolean' : name, primitive, offset: 0, bytes, bits: 0, shift: 0 };
}

/** Lays out the struct types of one log, with nested structs and arrays written out. */
export class StructLayouts {
  private readonly known = new Map<string, Layout>();
  private readonly depths = new Map<string, number>();
  private members = 0;

  constructor(
    private readonly file: string,
    private readonly schemaOf: (type: string) => string | undefined,
  ) {}

  layoutOf(type: string, within: readonly string[] = []): Layout {
    if (within.includes(type)) return { kind: 'invalid', reason: `the schema of ${type} contains itself` };
    if (within.length + (this.depths.get(type) ?? 1) > LIMITS.structDepth) {
      throw pastLimit(this.file, LIMITS.structDepth, 'levels of nested structs', `Flatten ${within[0] ?? type}.`);
    }
    return entryOf(this.known, type, () => this.build(type, [...within, type]));
  }

  private build(type: string, within: readonly string[]): Layout {
    const schema = this.schemaOf(type);
    if (schema === undefined) return { kind: 'invalid', reason: `the log has no schema for ${type}` };
    try {
      return this.place(type, parseSchema(schema), within);
    } catch (error) {
      if (!(error instanceof InvalidSchema)) throw error;
      return { kind: 'invalid', reason: `the schema of ${type} is invalid: ${error.message}` };
    }
  }

  private place(struct: string, declarations: Declaration[], within: readonly string[]): Layout {
    const members: Member[] = [];
    let size = 0;
    let depth = 1;
    let unit: { bytes: number; used: number } | null = null;
    for (const { type, name, length, bits } of declarations) {
      const path = `/${name}`;
      const plain = plainMember(type);
      if (plain && bits !== null) {
        const fits: boolean = unit !== null && unit.used + bits <= 8 * unit.bytes;
        if (!unit || !fits || (unit.bytes !== plain.bytes && plain.primitive !== 'boolean')) {
          unit = { bytes: plain.bytes, used: 0 };
          size += unit.bytes;
        }
        members.push({ ...plain, path, offset: size - unit.bytes, bytes: unit.bytes, bits, shift: unit.used });
        unit.used += bits;
        continue;
      }
      unit = null;
      if (plain?.primitive === 'char') {
        members.push({ ...plain, path, type: 'string', offset: size, bytes: length ?? 1 });
        size += length ?? 1;
        continue;
      }
      const inner: Layout = plain
        ? { kind: 'valid', size: plain.bytes, members: [plain] }
        : this.layoutOf(type, within);
      if (inner.kind === 'invalid') return inner;
      if (!plain) depth = Math.max(depth, 1 + (this.depths.get(type) ?? 1));
      this.count((length ?? 1) * Math.max(1, inner.members.length), struct);
      for (let index = 0; index < (length ?? 1); index++, size += inner.size) {
        const prefix = length === null ? path : `${path}/${index}`;
        for (const each of inner.members)
          members.push({ ...each, path: prefix + each.path, offset: size + each.offset });
      }
    }
    this.depths.set(struct, depth);
    return { kind: 'valid', size, members };
  }

  private count(members: number, struct: string): void {
    this.members += members;
    if (this.members > LIMITS.structMembers) {
      throw pastLimit(this.file, LIMITS.structMembers, 'struct members', `Check the array lengths in ${struct}.`);
    }
  }
}

function parseSchema(schema: string): Declaration[] {
  const texts = schema.split(';').map((text) => text.replace(/\s+/g, ' ').trim());
  const declarations = texts.filter(Boolean).map(parseDeclaration);
  const names = new Set<string>();
  for (const { name } of declarations) {
    if (names.has(name)) throw new InvalidSchema(`it has two members named ${name}`);
    names.add(name);
  }
  return declarations;
}

function parseDeclaration(text: string): Declaration {
  const invalid = (why: string): InvalidSchema => new InvalidSchema(`"${text.slice(0, 80)}" ${why}`);
  const [prefix = '', values] = ENUM.exec(text) ?? [];
  const [, type, name, length, bits] = DECLARATION.exec(text.slice(prefix.length)) ?? [];
  if (!type || !name) throw invalid('is not one member; members are written "type name" and parted by semicolons');
  const plain = plainMember(type);
  const isInteger = plain?.primitive === 'int' || plain?.primitive === 'uint';
  if (values !== undefined) {
    if (!isInteger) throw invalid('is an enum, but not an integer');
    const listed = values.split(',').filter((value) => value.trim());
    if (!listed.every((value) => ENUM_VALUE.test(value))) throw invalid('does not list its enum as name=number');
  }
  if (Number(length) === 0) throw invalid('is an array of no length');
  const widest = isInteger ? 8 * plain.bytes : Number(plain?.primitive === 'boolean');
  if (Number(bits) === 0 || Number(bits) > widest) throw invalid('is a bit-field that its type cannot hold');
  return { type, name, length: length ? Number(length) : null, bits: bits ? Number(bits) : null };
}
