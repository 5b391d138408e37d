import pRetry from 'p-retry';
import { Interrupted, UserError, codeOf, messageOf } from './errors.js';

/** An editor, a virus scanner or another git holds a file for moments. One that holds it this long means to keep it. */
export const LOCK_WAIT_SECONDS = 10;
/** What Windows answers about a file that another program has open. */
const LOCKED = ['EBUSY', 'EPERM', 'EACCES'];

/** Tries `work` again after any failure that `mayPass`, for some seconds. The last failure is thrown. */
export function retry<T>(
  work: () => T | Promise<T>,
  mayPass: (error: Error) => boolean = (error) => !(error instanceof Interrupted),
  seconds = LOCK_WAIT_SECONDS,
): Promise<T> {
  const pauses = { minTimeout: 50, maxTimeout: 1000, retries: Infinity, maxRetryTime: seconds * 1000 };
  return pRetry(work, { ...pauses, shouldRetry: ({ error }) => mayPass(error) });
}

/** Does `work` on a file, and waits for one that is locked for a moment. */
export async function whenUnlocked<T>(file: string, work: () => T | Promise<T>, seconds?: number): Promise<T> {
  const isLocked = (error: unknown): boolean => LOCKED.includes(codeOf(error) ?? '');
  try {
    return await retry(work, isLocked, seconds);
  } catch (error) {
    if (!isLocked(error)) throw error;
    throw new UserError(`${file} is locked or read-only (${messageOf(error)}). Close the program that has it open.`);
  }
}
