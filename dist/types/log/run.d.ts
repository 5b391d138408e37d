/** What a log holds, whatever its format. Keys are spelled as in the log, less one leading slash. */
export interface Run {
    format: 'rlog' | 'wpilog' | 'roadrunner' | 'csv';
    /** The file ends inside a record. What came before it has been read. */
    truncated: boolean;
    /** The number of frames; null for a log that has none. */
    frames: number | null;
    /** The times in seconds of the first and last frame, or of the earliest and latest sample. 0 if there is none. */
    start: number;
    end: number;
    /**
     * The time in seconds of each step. With frames, a step is a frame. Without, there is a step for each time at which
     * a key that was asked for has a sample, in time order, and as many equal ones as one key has samples at that time.
     */
    times: Float64Array;
    /** Whether the time moves on less often than twice a second. Many values may then share one time. */
    hasCoarseClock?: boolean;
    /** Every key that has a value, with struct members and array elements; for suggestions. */
    keys(): string[];
    /** Whether the log has keys under ReplayOutputs/. */
    isReplay: boolean;
    /** The keys that were asked for and that have a value. */
    series: Map<string, KeySeries>;
    /** Why a key that was asked for is in the log but gives no series: an invalid schema, a whole array, raw bytes. */
    unreadable: Map<string, string>;
    /** Each key, member or element that is ever NaN or infinite, with its first such value. Empty unless asked for. */
    nonFinite: NonFinite[];
    /** Keys that may hold numbers but could not be scanned. Empty unless the scan was asked for. */
    undecoded: Undecoded[];
    /**
     * If it was asked for. Logs with the same digest have no divergence. Logs without one nearly always have the same
     * digest, but not in two formats, nor if only one repeats a value. The times of frames are no part of either.
     */
    digest?: string;
}
/** The samples of one key. A value holds from its step until the next sample's. */
export interface KeySeries {
    kind: 'number' | 'boolean' | 'string';
    /** Strictly rising indexes into `Run.times`. Of several values in one frame the last stands. */
    steps: Uint32Array;
    /** Numbers; booleans as 0 and 1; strings as indexes into `labels`. */
    values: Float64Array;
    /** The distinct strings, for kind 'string'. */
    labels: string[];
    /**
     * Only for a key that loses its value: its entry is finished, or its array is too short. 1 for each sample from
     * which it has none. Such a sample repeats the last value.
     */
    absent?: Uint8Array;
    /** Whether it is a column of a table with empty cells, in which it was not sampled. */
    sparse?: boolean;
}
export interface NonFinite {
    key: string;
    value: number;
    time: number;
    frame: number | null;
}
export interface Undecoded {
    key: string;
    reason: string;
}
export interface ReadOptions {
    /** The keys to decode, less one leading slash. One with `*` also stands for each that matches it. */
    keys: readonly string[];
    /** Whether to look for NaN and infinities in every key. */
    scanFinite: boolean;
    /** Asks for `Run.digest`, which leaves out these patterns and the known volatile keys. */
    digest?: {
        volatile: readonly string[];
    };
    /** How much of the file is read at a time. The result is the same for any size. */
    chunkBytes?: number;
}
/** The first place at which two runs part. Values are spelled for people. */
export interface Divergence {
    /** From 0; null in logs without frames. */
    frame: number | null;
    time: number | null;
    /** Null if the runs differ only in their number of frames. */
    key: string | null;
    a: string;
    b: string;
}
/** One key that differs between two runs. */
export interface KeyDifference {
    key: string;
    first: Divergence;
    /** Where the two are furthest apart; for text, the first difference. */
    largest: Divergence;
    /** The largest gap as a share of the range that the key covers in both runs; 1 for text or a key on one side only. */
    share: number;
}
export interface LogDifference {
    /** Null if the runs agree. */
    divergence: Divergence | null;
    /** Earliest first. */
    keys: KeyDifference[];
    frames: [number | null, number | null];
    truncated: [boolean, boolean];
}
