// zod/mini, because `simgate score` pays for every module that it loads.
import * as z from 'zod/mini';
import { nearest } from '../shared/words.js';
import type { ConfigProblem, Entry } from './document.js';
import { parseDuration } from '../shared/duration.js';

/** A zod schema. The library's declarations reach these types, and its users do not have zod's. */
export interface Schema<Value> {
  safeParse(input: unknown): { success: boolean; data?: Value };
}

/** One key of simgate.yml. */
export interface Field<Value = unknown> {
  schema: Schema<Value>;
  /** Completes "It must be ...". */
  expected: string;
  /** For editors and the manual. */
  description: string;
}

export type Fields = Record<string, Field>;

type ValueOf<Key> = Key extends Field<infer Value> ? Value : never;

export function fieldOf<Value>(schema: Schema<Value>, expected: string): (description: string) => Field<Value> {
  return (description) => ({ schema, expected, description });
}

const filled = z.string().check(z.regex(/\S/));
export const words: Schema<string> = filled;
export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> =>
  z.int().check(z.gte(least), z.lte(most));

const percentage = z.string().check(z.regex(/^ *(\d+\.?\d*|\.\d+) *% *$/));

/** The common sorts of key. Each takes the key's description. */
export const field = {
  command: fieldOf(words, 'a command'),
  expression: fieldOf(words, 'an expression'),
  number: fieldOf(z.number(), 'a number'),
  amount: fieldOf(z.number().check(z.gte(0)), 'a number, 0 or more'),
  count: fieldOf(whole(1), 'a whole number, 1 or more'),
  patterns: fieldOf(z.nullable(z.union([filled, z.array(filled)])), 'a pattern or a list of patterns'),
  somePatterns: fieldOf(z.union([filled, z.array(filled).check(z.minLength(1))]), 'a pattern or a list of patterns'),
  tolerance: fieldOf(
    z.union([z.number().check(z.gte(0)), percentage]),
    'a number, 0 or more, or a percentage such as 1%',
  ),
  seconds: fieldOf(z.union([z.number().check(z.gte(0)), filled]), 'a number of seconds, or a time such as 250ms'),
  share: fieldOf(
    z.union([z.number().check(z.gt(0), z.lte(1)), percentage]),
    'a percentage such as 95%, or a number up to 1',
  ),
  /** Read by a table of its own. */
  nested: fieldOf(z.unknown(), 'a mapping'),
};

const CUT_AT_COMMA =
  'Between { and } a comma ends a value: put an expression that has one in single quotes, and write decimals with a point.';

export function problemAt({ line, path }: Entry, message: string): ConfigProblem {
  return { line, message: path === '' ? message : `${path}: ${message}` };
}

export function wrongValue(entry: Entry, expected: string): ConfigProblem {
  return problemAt(entry, `${entry.path === '' ? 'The file' : 'It'} must be ${expected}, but is ${describe(entry)}.`);
}

function describe({ value, spelling }: Entry): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 60))}`;
  if (!Array.isArray(value)) return spelling ?? (value === null ? 'empty' : 'a mapping');
  return value.every((item) => typeof item === 'string' && item.trim())
    ? 'a list'
    : 'a list with an empty or unquoted item';
}

/** The value of an entry if it is what the field expects; else undefined, and a problem. */
export function valueOf<Value>(
  entry: Entry,
  { schema, expected }: Field<Value>,
  problems: ConfigProblem[],
): Value | undefined {
  // To YAML the command `true` is a boolean and the check `2025` a number.
  const parsed = [entry.value, entry.spelling ?? entry.value].map((value) => schema.safeParse(value));
  const data = parsed.find(({ success }) => success)?.data;
  if (data !== undefined) return data;
  const isQuotedNumber = typeof entry.value === 'string' && schema.safeParse(Number(entry.value || NaN)).success;
  problems.push(wrongValue(entry, isQuotedNumber ? `${expected}, without quotes` : expected));
  return undefined;
}

/** The entries of a mapping from names to things. One that is left out or left empty has none. */
export function namedEntries(entry: Entry | undefined, things: string, problems: ConfigProblem[]): Entry[] {
  if (!entry || entry.value === null) return [];
  if (!(entry.value instanceof Map)) problems.push(wrongValue(entry, `a mapping of names to ${things}`));
  const entries = entry.entries();
  for (const { name, line } of entries) {
    if (name.trim() === '') problems.push(problemAt({ ...entry, line }, 'A name cannot be empty.'));
  }
  return entries;
}

/** A mapping with fixed keys. Each is checked by itself, so that one mistake hides no other. */
export class YamlSection<Table extends Fields> {
  private readonly entries = new Map<string, Entry>();
  /** Keys that seem to be there under a wrong spelling. That they are missing is not said as well. */
  private readonly misspelled = new Set<string>();
  private readonly isMapping: boolean;

  constructor(
    readonly own: Entry,
    private readonly table: Table,
    example: string,
    readonly problems: ConfigProblem[],
    /** Where else keys belong, for one that is indented wrongly. */
    private readonly homes: [Fields, string][],
  ) {
    this.isMapping = own.value instanceof Map;
    if (!this.isMapping) problems.push(wrongValue(own, example));
    for (const entry of own.entries()) {
      const { name, line } = entry;
      if (Object.hasOwn(table, name)) this.entries.set(name, entry);
      else problems.push(problemAt({ ...own, line }, `Unknown key "${name.slice(0, 80)}". ${this.adviceOn(entry)}`));
    }
  }

  get lines(): Record<string, number> {
    return Object.fromEntries(Array.from(this.entries, ([name, { line }]) => [name, line]));
  }

  entry(key: keyof Table & string): Entry | undefined {
    return this.entries.get(key);
  }

  get<Key extends keyof Table & string>(key: Key): ValueOf<Table[Key]> | undefined {
    const entry = this.entry(key);
    return entry && valueOf(entry, this.table[key] as Field<ValueOf<Table[Key]>>, this.problems);
  }

  /** Notes a problem at a key, or at the section if it does not have that key. */
  refuse(key: (keyof Table & string) | null, message: string): void {
    this.problems.push(problemAt((key === null ? undefined : this.entry(key)) ?? this.own, message));
  }

  /** Notes a problem unless one of these keys is there. */
  need(keys: (keyof Table & string)[], message: string): void {
    if (this.isMapping && !keys.some((key) => this.entries.has(key) || this.misspelled.has(key))) {
      this.refuse(null, message);
    }
  }

  /** Which of these keys is there. It must be exactly one. */
  oneOf<Key extends keyof Table & string>(keys: Key[]): Key | undefined {
    this.need(keys, `It needs one of ${keys.join(', ')}.`);
    const [first, second] = keys.filter((key) => this.entries.has(key));
    if (second !== undefined) this.refuse(null, `It has both ${first} and ${second}, and can have only one.`);
    return first;
  }

  private adviceOn({ name, isStray }: Entry): string {
    const keys = Object.keys(this.table);
    const here = `The keys here are ${keys.join(', ')}.`;
    const home = this.homes.find(([table]) => Object.hasOwn(table, name));
    if (home) return `It belongs ${home[1]}; check its indentation. ${here}`;
    // What a comma leaves of an expression is short, and so near to every short key.
    if (isStray && !/^[a-z-]{3,}(:|$)|^is:/.test(name)) return CUT_AT_COMMA;
    const meant =
      keys.find((key) => name.startsWith(`${key}:`)) ??
      nearest(name, keys)[0] ??
      keys.find((key) => name.startsWith(key));
    if (meant === undefined) return isStray ? CUT_AT_COMMA : here;
    this.misspelled.add(meant);
    return name.startsWith(`${meant}:`) ? 'Put a space after the colon.' : `Did you mean "${meant}"?`;
  }
}

export function listOf(value: string | string[] | null | undefined): string[] {
  return [value ?? []].flat();
}

/** Paths as Windows spells them work everywhere. A backslash before a bracket still escapes it. */
export function pathPattern(pattern: string): string {
  return pattern
    .trim()
    .replace(/\\(?![()[\]{}])/g, '/')
    .replace(/^(\.\/)+(?=[^/])/, '');
}

/** The order of patterns means nothing, unless one of them excludes. */
export function patternsOf(patterns: string[]): string[] | null {
  if (patterns.length === 0) return null;
  return patterns.some((pattern) => pattern.startsWith('!')) ? patterns : [...new Set(patterns)].sort();
}

/** The value of a key that is a `field.seconds`; null if it is left out or wrong. */
export function secondsAt<Key extends string>(
  section: YamlSection<Record<Key, Field<number | string>>>,
  key: Key,
): number | null {
  const written = section.get(key) as number | string | undefined;
  if (typeof written !== 'string') return written ?? null;
  const seconds = parseDuration(written);
  if (seconds === null) section.problems.push(wrongValue(section.entry(key)!, field.seconds('').expected));
  // 350ms must be the same rule as 0.35.
  return seconds && Number(seconds.toPrecision(15));
}
