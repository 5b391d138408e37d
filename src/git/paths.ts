import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { relativeInside } from '../shared/paths.js';

/** Where a path leads, from `root` and with forward slashes; null if that is outside. Links outside are followed. */
export function pathWithin(root: string, file: string): string | null {
  const real = existsSync(file) ? [realpathSync.native(file)] : [];
  return [file, spelledAsOnDisk(file), ...real].map((it) => relativeInside(root, it)).find((it) => it !== null) ?? null;
}

/** Links to folders are followed. A link to a file is not: git tracks it under its own name. */
export function spelledAsOnDisk(file: string): string {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  if (folder === file) return file;
  if (existsSync(file) && (statSync(file).isDirectory() || !lstatSync(file).isSymbolicLink())) {
    return realpathSync.native(file);
  }
  return path.join(spelledAsOnDisk(folder), name);
}
