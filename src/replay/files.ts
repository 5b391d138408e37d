import { createHash } from 'node:crypto';
import { constants, copyFileSync, createReadStream, existsSync, linkSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { relativeInside } from '../shared/paths.js';
import { filesMatching } from './patterns.js';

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

/** The ignored files, such as local.properties, without which a fresh checkout does not build. */
export interface Carried {
  digest: string;
  /** From the repository's root. */
  files: string[];
  /** `home` is the config's folder in that checkout. */
  copyInto(checkout: string, home: string): void;
}

/** Copies them into `store` at once, since the change's commands may rewrite or remove them before the base runs. */
export async function takeCarried(
  repository: Repository,
  patterns: string[],
  folder: string,
  store: string,
): Promise<Carried> {
  const { root } = repository;
  const found = patterns.flatMap((pattern) => filesMatching(pattern, path.join(root, folder)));
  // A tracked file is the change's code, and must not reach the base.
  const tracked = new Set(found.length > 0 ? fields(await repository.git(['ls-files', '-z'])) : []);
  const files = [...new Set(found.flatMap((file) => relativeInside(root, file) ?? []))]
    .filter((file) => !tracked.has(file))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) {
    copyFile(path.join(root, file), path.join(store, file));
    hash.update(`${file}\0${await digestOfFile(path.join(store, file))}`);
  }
  return {
    digest: hash.digest('hex'),
    files,
    copyInto(checkout, home) {
      for (const file of files) {
        const copy = path.join(checkout, home, path.posix.relative(folder, file));
        if (!existsSync(copy)) copyFile(path.join(store, file), copy);
      }
    },
  };
}
