// Where the checkouts of each project lie between checks, and when they are removed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as z from 'zod/mini';
import { tryLock } from '../command/lock.js';
import { UserError, messageOf } from '../shared/errors.js';
import { relativeInside } from '../shared/paths.js';
import { shortHash } from '../shared/words.js';

const LIMITS = { projects: 10, bytes: 8 * 2 ** 30, days: 30 };
/** A project that was checked this lately is likely to be checked again, however many others there are. */
const RECENT_MS = 10 * 60_000;
const DAY_MS = 24 * 60 * 60_000;
const NOTE = 'project.json';
const noteSchema = z.object({ root: z.string(), bytes: z.number(), used: z.number() });
const PROJECT_FOLDER = /^[0-9a-f]{8}$/;

export interface ProjectFolder {
  path: string;
  /** Gives the folder up, and removes what is over the limits. */
  release(): void;
}

/** The folder for the checkouts of the working tree at `root`; null if another process has it. */
export function takeProjectFolder(root: string, limits = LIMITS): ProjectFolder | null {
  const store = openStore(root);
  // Short, since Gradle's paths in a checkout come near the 260 characters that Windows allows.
  const folder = path.join(store, shortHash(root, 8));
  const lock = tryLock(`${folder}-lock`);
  if (lock.kind !== 'taken') return null;
  fs.mkdirSync(folder, { recursive: true });
  const release = (): void => {
    try {
      const note = { root, bytes: sizeOf(folder), used: Date.now() };
      fs.writeFileSync(path.join(folder, NOTE), JSON.stringify(note));
    } catch {
      // Without a note, the folder counts as one that a killed check left.
    }
    lock.release();
    removeUnwanted(store, limits);
  };
  return { path: folder, release };
}

/** Inside the project, a checkout would pass for the user's own files: to git, to a log's glob and to a build tool. */
function openStore(root: string): string {
  const user = process.getuid?.();
  try {
    const temporary = fs.realpathSync.native(os.tmpdir());
    if (relativeInside(root, temporary) !== null) throw new Error(`${temporary} is inside the project`);
    const store = path.join(temporary, user === undefined ? 'simgate' : `simgate-${user}`);
    fs.mkdirSync(store, { recursive: true, mode: 0o700 });
    const stats = fs.lstatSync(store);
    if (!stats.isDirectory() || stats.uid !== (user ?? stats.uid)) throw new Error(`${store} is not your own folder`);
    return store;
  } catch (error) {
    throw new UserError(
      `There is no place for the checkouts (${messageOf(error)}). ` +
        'Set TMPDIR (on Windows, TEMP) to a folder outside the project that you can write to.',
    );
  }
}

/** Keeps the projects that were checked last, as far as the limits allow. */
function removeUnwanted(store: string, limits: typeof LIMITS): void {
  const projects = namesIn(store)
    .filter((name) => PROJECT_FOLDER.test(name))
    .map((name) => ({ folder: path.join(store, name), ...noteIn(path.join(store, name)) }))
    .sort((a, b) => b.used - a.used);
  const kept = { projects: 0, bytes: 0 };
  for (const { folder, root, bytes, used } of projects) {
    const idle = Date.now() - used;
    const fits = kept.bytes + bytes <= limits.bytes && (kept.projects < limits.projects || idle < RECENT_MS);
    if (fits && idle < limits.days * DAY_MS && fs.existsSync(root)) {
      kept.projects++;
      kept.bytes += bytes;
    } else removeUnlessInUse(folder);
  }
}

function noteIn(folder: string): z.infer<typeof noteSchema> {
  try {
    return noteSchema.parse(JSON.parse(fs.readFileSync(path.join(folder, NOTE), 'utf8')));
  } catch {
    return { root: '', bytes: 0, used: 0 };
  }
}

function removeUnlessInUse(folder: string): void {
  try {
    const lock = tryLock(`${folder}-lock`);
    if (lock.kind !== 'taken') return;
    try {
      // What a kill leaves of the folder must not pass for a whole checkout.
      fs.rmSync(path.join(folder, 'records'), { recursive: true, force: true });
      fs.rmSync(folder, { recursive: true, force: true });
    } finally {
      lock.release();
    }
    fs.rmdirSync(`${folder}-lock`);
  } catch {
    // On Windows, a Gradle daemon may hold a file. A later check tries again.
  }
}

function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

function sizeOf(file: string): number {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return namesIn(file).reduce((sum, name) => sum + sizeOf(path.join(file, name)), 0);
}
