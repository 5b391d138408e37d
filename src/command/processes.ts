import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import os from 'node:os';
import { execa } from 'execa';
import pidtree from 'pidtree';
import { codeOf } from '../shared/errors.js';

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Ends a process that leads its own group, the group, and, where `ps` can list them, descendants that left the group. */
export async function endProcessTree(pid: number): Promise<void> {
  if (process.platform === 'win32') {
    await execa('taskkill', ['/pid', String(pid), '/t', '/f'], { reject: false });
    return;
  }
  const descendants = await pidtree(pid).catch(() => []);
  for (const target of [pid, ...descendants].flatMap((member) => [-member, member])) {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // It has ended already, or leads no group.
    }
  }
}

/** Reads process ids, negative once they have ended, and ends the rest when its input closes: when simgate has died. */
const WATCHER = `
const running = new Set();
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (pid) => (pid > 0 ? running.add(+pid) : running.delete(-pid)))
  .on('close', () => {
    for (const pid of running) {
      if (process.platform === 'win32') require('node:child_process').spawnSync('taskkill', ['/t', '/f', '/pid', pid]);
      else try { process.kill(-pid, 'SIGKILL'); } catch {}
    }
  });`;

let watcher: Socket | undefined;

/**
 * Has a process group ended if this process dies, until the function that it gives is called. A command that outlived `kill -9`
 * would go on writing logs, or editing the tree, under the next check or loop.
 */
export function endIfOrphaned(pid: number): () => void {
  const input = (watcher ??= startWatcher());
  input.write(`${pid}\n`);
  return () => void input.write(`${-pid}\n`);
}

function startWatcher(): Socket {
  const child = spawn(process.execPath, ['--input-type=commonjs', '-e', WATCHER], {
    cwd: os.tmpdir(),
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  // Without the watcher, commands still run.
  child.on('error', () => undefined).unref();
  return (child.stdin as Socket).on('error', () => undefined).unref();
}
