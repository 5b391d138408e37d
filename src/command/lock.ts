// proper-lockfile makes the lock, and takes it for abandoned once it has not been renewed for some seconds. A file
// beside it names its owner: a process that is busy or suspended keeps its lock, and one that was killed loses it at once.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { codeOf, stopIfInterrupted } from '../shared/errors.js';
import { isRunning } from './processes.js';

const POLL_MS = 200;
const LOCK = 'held';

/** `pid` is null in the moment before a new owner has named itself. */
export type Lock = { kind: 'taken'; release: () => void } | { kind: 'held'; pid: number | null };

export function tryLock(folder: string): Lock {
  const lockfilePath = path.join(folder, LOCK);
  fs.mkdirSync(folder, { recursive: true });
  for (const owner of ownersIn(folder)) {
    if (isAlive(folder, owner)) return { kind: 'held', pid: parseInt(owner) };
    // Of several that find it dead, only one can remove its file.
    if (remove(path.join(folder, owner))) fs.rmSync(lockfilePath, { recursive: true, force: true });
  }
  let unlock: () => void;
  try {
    // Users may delete these folders at any time, which must not end the process.
    unlock = lockfile.lockSync(folder, { lockfilePath, realpath: false, onCompromised: () => undefined });
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw error;
    return { kind: 'held', pid: lockHolder(folder) };
  }
  const own = path.join(folder, String(process.pid));
  fs.writeFileSync(own, '');
  const release = (): void => {
    remove(own);
    try {
      unlock();
    } catch {
      // It was deleted, or will count as abandoned.
    }
  };
  return { kind: 'taken', release };
}

/** The id of the running process that has the lock. */
export function lockHolder(folder: string): number | null {
  const owner = ownersIn(folder).find((name) => isAlive(folder, name));
  return owner === undefined ? null : parseInt(owner);
}

function ownersIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => parseInt(name) > 0) : [];
}

function isAlive(folder: string, owner: string): boolean {
  // After a power cut, the id may belong to another program.
  const booted = Date.now() - os.uptime() * 1000;
  const claimed = fs.statSync(path.join(folder, owner), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return claimed >= booted && isRunning(parseInt(owner));
}

function remove(file: string): boolean {
  try {
    fs.unlinkSync(file);
    return true;
  } catch {
    return false;
  }
}

/** Waits until no other check or run works in this tree, since two would read each other's logs. */
export async function lockWorkingTree(
  { gitDir }: { gitDir: string },
  { signal, progress }: { signal?: AbortSignal; progress?: (line: string) => void },
): Promise<() => void> {
  const folder = path.join(gitDir, 'simgate', 'checks');
  for (let hasTold = false; ;) {
    let lock: Lock;
    try {
      lock = tryLock(folder);
    } catch {
      // A git folder that is mounted read-only must not stop a check.
      return () => undefined;
    }
    if (lock.kind === 'taken') return lock.release;
    if (!hasTold && lock.pid !== null) {
      progress?.(`Waiting for simgate in process ${lock.pid}. If that is another program, delete ${folder}.`);
      hasTold = true;
    }
    await sleep(POLL_MS);
    stopIfInterrupted(signal);
  }
}
