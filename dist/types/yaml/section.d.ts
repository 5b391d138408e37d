import type { ConfigProblem, Entry } from './document.js';
/** A zod schema. The library's declarations reach these types, and its users do not have zod's. */
export interface Schema<Value> {
    safeParse(input: unknown): {
        success: boolean;
        data?: Value;
    };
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
export declare function fieldOf<Value>(schema: Schema<Value>, expected: string): (description: string) => Field<Value>;
export declare const words: Schema<string>;
export declare const whole: (least: number, most?: number) => Schema<number>;
/** The common sorts of key. Each takes the key's description. */
export declare const field: {
    command: (description: string) => Field<string>;
    expression: (description: string) => Field<string>;
    number: (description: string) => Field<number>;
    amount: (description: string) => Field<number>;
    count: (description: string) => Field<number>;
    patterns: (description: string) => Field<string | string[] | null>;
    somePatterns: (description: string) => Field<string | string[]>;
    tolerance: (description: string) => Field<string | number>;
    seconds: (description: string) => Field<string | number>;
    share: (description: string) => Field<string | number>;
    /** Read by a table of its own. */
    nested: (description: string) => Field<unknown>;
};
export declare function problemAt({ line, path }: Entry, message: string): ConfigProblem;
export declare function wrongValue(entry: Entry, expected: string): ConfigProblem;
/** The value of an entry if it is what the field expects; else undefined, and a problem. */
export declare function valueOf<Value>(entry: Entry, { schema, expected }: Field<Value>, problems: ConfigProblem[]): Value | undefined;
/** The entries of a mapping from names to things. One that is left out or left empty has none. */
export declare function namedEntries(entry: Entry | undefined, things: string, problems: ConfigProblem[]): Entry[];
/** A mapping with fixed keys. Each is checked by itself, so that one mistake hides no other. */
export declare class YamlSection<Table extends Fields> {
    readonly own: Entry;
    private readonly table;
    readonly problems: ConfigProblem[];
    /** Where else keys belong, for one that is indented wrongly. */
    private readonly homes;
    private readonly entries;
    /** Keys that seem to be there under a wrong spelling. That they are missing is not said as well. */
    private readonly misspelled;
    private readonly isMapping;
    constructor(own: Entry, table: Table, example: string, problems: ConfigProblem[], 
    /** Where else keys belong, for one that is indented wrongly. */
    homes: [Fields, string][]);
    get lines(): Record<string, number>;
    entry(key: keyof Table & string): Entry | undefined;
    get<Key extends keyof Table & string>(key: Key): ValueOf<Table[Key]> | undefined;
    /** Notes a problem at a key, or at the section if it does not have that key. */
    refuse(key: (keyof Table & string) | null, message: string): void;
    /** Notes a problem unless one of these keys is there. */
    need(keys: (keyof Table & string)[], message: string): void;
    /** Which of these keys is there. It must be exactly one. */
    oneOf<Key extends keyof Table & string>(keys: Key[]): Key | undefined;
    private adviceOn;
}
export declare function listOf(value: string | string[] | null | undefined): string[];
/** Paths as Windows spells them work everywhere. A backslash before a bracket still escapes it. */
export declare function pathPattern(pattern: string): string;
/** The order of patterns means nothing, unless one of them excludes. */
export declare function patternsOf(patterns: string[]): string[] | null;
/** The value of a key that is a `field.seconds`; null if it is left out or wrong. */
export declare function secondsAt<Key extends string>(section: YamlSection<Record<Key, Field<number | string>>>, key: Key): number | null;
export {};
