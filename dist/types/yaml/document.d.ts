export declare const MAX_CONFIG_BYTES: number;
export declare const TOO_LARGE = "The file is larger than 1 MiB, the limit for a config. Is it the right file?";
export interface ConfigProblem {
    line: number;
    /** The cause and the fix, without the file and line. */
    message: string;
}
/** A value of the file, and where it stands. */
export interface Entry {
    /** Its key, spelled as in the file. */
    name: string;
    /** Such as "scenarios.auto.frames"; empty for the whole file. */
    path: string;
    line: number;
    /** A mapping is a Map, so that names keep their order and `__proto__` is one like any other. */
    value: unknown;
    /** How a plain number or boolean is spelled. */
    spelling: string | null;
    /** Whether it is what YAML leaves after a comma in `{ bound: max(a, b) }`: a key without a value. */
    isStray: boolean;
    /** Those of a mapping. */
    entries(): Entry[];
    /** Those of a list. */
    items(): Entry[];
}
/** Reads YAML. Null if it is too broken for its keys to be checked; either way, what is wrong goes to `problems`. */
export declare function readDocument(text: string, problems: ConfigProblem[]): Entry | null;
