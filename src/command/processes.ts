import { execFile, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import os from 'node:os';
import pidtree from 'pidtree';
import { codeOf, messageOf } from '../shared/errors.js';

export type Environment = Record<string, string | undefined>;

export interface ProgramOptions {
  cwd?: string;
  /** Besides this process's own. */
  env?: Environment;
  input?: string;
  signal?: AbortSignal;
  timeout?: number;
}

export interface ProgramReply {
  ok: boolean;
  stdout: string;
  stderr: string;
  isMissing?: boolean;
}

/** Runs a tool to its end, and never throws. A check starts git dozens of times, and execa more than doubles that cost. */
export function runProgram(name: string, args: string[], options: ProgramOptions = {}): Promise<ProgramReply> {
  const { cwd, input, signal, timeout } = options;
  const settings = { cwd, env: { ...process.env, ...options.env }, timeout, maxBuffer: Infinity, windowsHide: true };
  return new Promise<ProgramReply>((resolve) => {
    // Given the signal itself, execFile would answer before the tool has ended.
    const stop = (): void => void child.kill();
    const child = execFile(name, args, settings, (error, stdout, stderr) => {
      signal?.removeEventListener('abort', stop);
      resolve({ ok: !error, stdout, stderr: stderr.trim(), isMissing: error?.code === 'ENOENT' });
    });
    signal?.addEventListener('abort', stop);
    child.stdin?.on('error', () => undefined).end(input);
  }).catch((error: unknown) => ({ ok: false, stdout: '', stderr: messageOf(error) }));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** A tool that hangs must not switch a timeout off. */
const TOOL_MS = 10_000;

/** Ends a process that leads its own group, the group, and the descendants that left the group or outlived it. */
export async function endProcessTree(pid: number, started: Date): Promise<void> {
  if (process.platform !== 'win32') {
    // A slim container has no `ps`. The group is then all that can be found.
    const descendants = await pidtree(pid).catch(() => []);
    return [pid, ...descendants].flatMap((member) => [-member, member]).forEach(kill);
  }
  const { ok } = await runProgram('taskkill', ['/pid', String(pid), '/t', '/f'], { timeout: TOOL_MS });
  if (!ok) (await descendantsOnWindows(pid, started)).forEach(kill);
}

/** Not by pidtree: Windows reuses ids and keeps a dead parent's, so an older process can seem to be a child. */
async function descendantsOnWindows(pid: number, started: Date): Promise<number[]> {
  const query =
    `Get-CimInstance Win32_Process | Where-Object CreationDate -ge ([datetime]'${started.toISOString()}') | ` +
    "ForEach-Object { '{0} {1}' -f $_.ParentProcessId, $_.ProcessId }";
  const { stdout } = await runProgram('powershell', ['-NoProfile', '-Command', query], { timeout: TOOL_MS });
  const pairs = [...stdout.matchAll(/(\d+) (\d+)/g)];
  const tree = new Set([pid]);
  for (const member of tree)
    for (const [, parent, child] of pairs) if (Number(parent) === member) tree.add(Number(child));
  return [...tree].slice(1);
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already, or leads no group.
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
