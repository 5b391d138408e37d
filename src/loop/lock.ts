import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isRunning } from '../command/processes.js';
import { UserError } from '../shared/errors.js';

/**
 * Each claimant writes a file named by its process id and then looks for another's. So two never both go ahead, and
 * the claim of a process that was killed needs no taking over. Returns the way to release it.
 */
export function lockLoop(folder: string): () => void {
  const own = path.join(claimsFolder(folder), String(process.pid));
  const release = (): void => fs.rmSync(own, { force: true });
  fs.mkdirSync(claimsFolder(folder), { recursive: true });
  fs.writeFileSync(own, '');
  const other = runningLoop(folder);
  if (other === null) {
    for (const pid of claimants(folder).filter((claimant) => !isAlive(folder, claimant))) {
      fs.rmSync(path.join(claimsFolder(folder), String(pid)), { force: true });
    }
    return release;
  }
  release();
  throw new UserError(
    `A loop is already running in this working tree, as process ${other}. Wait for it or end it with Ctrl-C; ` +
      `"simgate loop status" shows how far it is. If that process is not simgate, delete ${claimsFolder(folder)}.`,
  );
}

/** The id of another process that is working on the loop. */
export function runningLoop(folder: string): number | null {
  return claimants(folder).find((pid) => isAlive(folder, pid)) ?? null;
}

function claimsFolder(folder: string): string {
  return path.join(folder, 'lock');
}

function claimants(folder: string): number[] {
  const names = fs.existsSync(claimsFolder(folder)) ? fs.readdirSync(claimsFolder(folder)) : [];
  return names.map(Number).filter((pid) => pid > 0 && pid !== process.pid);
}

function isAlive(folder: string, pid: number): boolean {
  // After a power cut, the id may belong to another program.
  const claimed = fs.statSync(path.join(claimsFolder(folder), String(pid)), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return claimed >= Date.now() - os.uptime() * 1000 && isRunning(pid);
}
