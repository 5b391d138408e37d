/** Something that the user can put right. The message gives the cause, the place and the fix; no stack is shown. */
export declare class UserError extends Error {
    name: string;
}
/** The message of anything thrown. */
export declare function messageOf(error: unknown): string;
/** The `code` of a system error, such as ENOENT. */
export declare function codeOf(error: unknown): string | undefined;
/** The work was stopped from outside, and has been cleaned up. */
export declare class Interrupted extends Error {
    name: string;
    constructor();
}
export declare function stopIfInterrupted(signal: AbortSignal | undefined): void;
/** Turns Ctrl-C, Ctrl-Break and their kin into a signal, so that the work can end its commands and remove its checkouts first. */
export declare function interruptSignal(): AbortSignal;
