import type { NamedClock } from './clock.js';
/** The path of a log, or that with the clock that is named for it. Only a CSV can have another clock than its own. */
export type LogSource = string | {
    file: string;
    clock?: NamedClock | null;
};
export declare function pathOf(source: LogSource): string;
