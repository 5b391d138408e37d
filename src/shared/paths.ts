import path from 'node:path';

/** The path from a folder, with forward slashes, as git and configs spell it. */
export function relativePath(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}

/** The same, but null if the file is not in the folder. */
export function relativeInside(folder: string, file: string): string | null {
  const relative = relativePath(folder, file);
  return `${relative}/`.startsWith('../') || path.isAbsolute(relative) ? null : relative;
}
