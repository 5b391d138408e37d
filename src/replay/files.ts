import { createHash } from 'node:crypto';
import { constants, copyFileSync, createReadStream, linkSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';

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
  for await (const chunk of createReadStream(file, { highWaterMark: Math.min(statSync(file).size + 1, 2 ** 20) }))
    hash.update(chunk as Buffer);
  return hash.digest('hex');
}
