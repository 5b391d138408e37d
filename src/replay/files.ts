import { createHash } from 'node:crypto';
import {
  constants,
  copyFileSync,
  createReadStream,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
} from 'node:fs';
import path from 'node:path';

const CHUNK_BYTES = 2 ** 20;

/** Follows a link, and makes the folder that the copy needs. */
export function copyFile(from: string, to: string): void {
  mkdirSync(path.dirname(to), { recursive: true });
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
}

/** For a file that never changes. A link costs nothing, but cannot cross drives. */
export function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFile(from, to);
  }
}

/** A link is copied, since it may be relative or have another name, and so is a file that cannot be moved. */
export function moveOrCopy(from: string, to: string): void {
  try {
    const stats = lstatSync(from);
    if (stats.isFile() && stats.nlink === 1) return renameSync(from, to);
  } catch {
    // The copy reports what is wrong.
  }
  copyFile(from, to);
}

/** Gives a free path with a wanted name. A folder is made only when a name comes again, since there may be thousands. */
export function freePaths(newFolder: () => string): (name: string) => string {
  const folders: string[] = [];
  const uses = new Map<string, number>();
  return (name) => {
    const used = uses.get(name.toLowerCase()) ?? 0;
    uses.set(name.toLowerCase(), used + 1);
    return path.join((folders[used] ??= newFolder()), name);
  };
}

export async function digestOfFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  if (statSync(file).size <= CHUNK_BYTES) hash.update(readFileSync(file));
  else for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}
