// A log is taken out of the way as soon as it is written, since the next run may write to the same path.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { areSameBytes } from '../log/open.js';
import { messageOf } from '../shared/errors.js';
import { copyFile, linkOrCopy, moveOrCopy } from './files.js';
import type { FoundLog } from './fresh-log.js';
import type { FinishedRun } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';

export interface LogCopies {
  /** A temporary path that ends in this name, for a copy of a log. */
  newFile: (name: string) => string;
  /** By its name, the last copy of a log. The next with the same bytes need not be written again. */
  copies?: Map<string, string>;
}

/** `seconds` is what the run took. */
export function takeLog(
  { newFile, copies }: LogCopies,
  found: FoundLog,
  { seconds, moves }: { seconds: number; moves: boolean },
): FinishedRun<LogFile> {
  if (found.kind === 'no-log') return found;
  const name = path.basename(found.file);
  const file = newFile(name);
  try {
    if (moves) {
      moveOrCopy(found.file, file);
      return { kind: 'log', log: { file, seconds } };
    }
    const earlier = copies?.get(name);
    if (earlier && existsSync(earlier) && areSameBytes(earlier, found.file)) linkOrCopy(earlier, file);
    else copyFile(found.file, file);
    copies?.set(name, file);
    return { kind: 'log', log: { file, seconds, source: found.file } };
  } catch (error) {
    return { kind: 'no-log', reason: `the log ${name} cannot be read: ${messageOf(error)}` };
  }
}

/** The same run for another scenario. That gets a file of its own, which it may remove once it has measured it. */
export function withOwnFile({ newFile }: LogCopies, finished: FinishedRun<LogFile>): FinishedRun<LogFile> {
  if (finished.kind === 'no-log' || !finished.log) return finished;
  const file = newFile(path.basename(finished.log.file));
  linkOrCopy(finished.log.file, file);
  return { ...finished, log: { ...finished.log, file } };
}

/** The same run and file, for a reader that writes what it measures on the LogFile. */
export function withOwnLogFile(finished: FinishedRun<LogFile>): FinishedRun<LogFile> {
  return finished.kind !== 'no-log' && finished.log ? { ...finished, log: { ...finished.log } } : finished;
}

/** The files that the patterns of more than one log match. */
export function sharedFilesOf(logs: FoundLog[]): Set<string> {
  const [seen, shared] = [new Set<string>(), new Set<string>()];
  for (const log of logs) if (log.kind === 'log') (seen.has(log.file) ? shared : seen).add(log.file);
  return shared;
}
