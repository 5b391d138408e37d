// Each claimant writes a file in a folder and then looks for another's. So two never both go ahead, and the claim of a
// process that was killed needs no taking over.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stopIfInterrupted } from '../shared/errors.js';
import { isRunning } from './processes.js';

const POLL_MS = 200;

export type Lock = { kind: 'taken'; release: () => void } | { kind: 'held'; pid: number };

export function tryLock(folder: string): Lock {
  const own = `${process.pid}-${randomUUID()}`;
  const withdraw = (name: string): void => fs.rmSync(path.join(folder, name), { force: true, maxRetries: 5 });
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, own), '');
  const others = fs.readdirSync(folder).filter((name) => name !== own);
  const pid = lockHolder(folder, others);
  (pid === null ? others : [own]).forEach(withdraw);
  return pid === null ? { kind: 'taken', release: () => withdraw(own) } : { kind: 'held', pid };
}

/** The id of a running process that has a claim. */
export function lockHolder(
  folder: string,
  claims = fs.existsSync(folder) ? fs.readdirSync(folder) : [],
): number | null {
  // After a power cut, the id may belong to another program.
  const booted = Date.now() - os.uptime() * 1000;
  const claim = claims.find((name) => {
    const claimed = fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return claimed >= booted && parseInt(name) > 0 && isRunning(parseInt(name));
  });
  return claim === undefined ? null : parseInt(claim);
}

/** Waits until no other check or run works in this tree, since two would read each other's logs. */
export async function lockWorkingTree(
  { gitDir }: { gitDir: string },
  { signal, progress }: { signal?: AbortSignal; progress?: (line: string) => void },
): Promise<() => void> {
  const folder = path.join(gitDir, 'simgate', 'checks');
  for (let tries = 0; ; tries++) {
    let lock: Lock;
    try {
      lock = tryLock(folder);
    } catch {
      // A git folder that is mounted read-only must not stop a check.
      return () => undefined;
    }
    if (lock.kind === 'taken') return lock.release;
    if (tries === 0)
      progress?.(`Waiting for simgate in process ${lock.pid}. If that is another program, delete ${folder}.`);
    await sleep(POLL_MS * (0.5 + Math.random()));
    stopIfInterrupted(signal);
  }
}
