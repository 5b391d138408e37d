import { existsSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { globSync } from 'tinyglobby';

/** A pattern as Windows users may type it, with forward slashes. */
export function normalized(pattern: string): string {
  return path.posix.normalize(pattern.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

/** Brackets in a name, as in "run (1)", are part of the name before they are part of a glob. */
function readings(pattern: string): string[] {
  return [pattern, pattern.replace(/[()[\]{}!+@|]/g, '\\$&')];
}

function isExclusion(pattern: string): boolean {
  return pattern.startsWith('!');
}

interface Pattern {
  /** A folder's name covers what is in it. */
  matches(file: string): boolean;
  /** Whether it spells out a path into this folder. */
  leadsInto(folder: string): boolean;
  /** Whether it could match something in this folder. */
  mayReach(folder: string): boolean;
}

/** Reads a pattern written in `home`, for paths from the repository's root. */
function compile(written: string, home: string): Pattern {
  const pattern = normalized(written.replace(/^!/, ''));
  const literal = path.posix.join(home, pattern);
  const { base, glob } = picomatch.scan(pattern.replace(/^\//, ''));
  const start = path.posix.join(home, base).replace(/\/$/, '');
  const prefix = start === '.' ? '' : `${start}/`;
  const globs = readings(glob).flatMap((it) => [it, `${it}/**`]);
  const matchesRest = glob === '' ? () => true : picomatch(globs, { dot: true });
  const leadsInto = (folder: string): boolean => prefix.startsWith(`${folder}/`);
  return {
    matches: (file) =>
      `${file}/`.startsWith(`${literal}/`) || (file.startsWith(prefix) && matchesRest(file.slice(prefix.length))),
    leadsInto,
    mayReach: (folder) => leadsInto(folder) || (folder.startsWith(prefix) && /\*\*|\//.test(glob)),
  };
}

/**
 * Tests paths from the repository's root against patterns written in `folder`. `!` leaves files out, and the last
 * pattern that matches decides. Nothing is known of what the `closed` submodules hold, so any pattern that could reach
 * into one covers it.
 */
export function fileMatcher(
  patterns: readonly string[],
  folder: string,
  closed: readonly string[],
): (file: string) => boolean {
  const compiled = patterns.map((it) => ({ ...compile(it, folder), includes: !isExclusion(it) }));
  // A list that only leaves files out starts from all of them.
  const byDefault = patterns.length > 0 && patterns.every(isExclusion);
  return (file) =>
    closed.includes(file)
      ? byDefault || compiled.some((it) => it.includes && (it.matches(file) || it.mayReach(file)))
      : (compiled.findLast((it) => it.matches(file))?.includes ?? byDefault);
}

/** The patterns that name none of `files`, and no place in a `closed` submodule. */
export function deadPatterns(
  patterns: readonly string[],
  folder: string,
  files: readonly string[],
  closed: readonly string[],
): string[] {
  return patterns.filter((written) => {
    const pattern = compile(written, folder);
    return (
      !isExclusion(written) && !files.some((it) => pattern.matches(it)) && !closed.some((it) => pattern.leadsInto(it))
    );
  });
}

/** The files on disk that a path or a glob names, as absolute paths. */
export function filesMatching(pattern: string, cwd: string): string[] {
  return filesMatchingGlobs(readings(normalized(pattern)), cwd);
}

export function filesMatchingGlobs(globs: string[], cwd: string): string[] {
  if (!existsSync(cwd)) return [];
  return globSync(globs, { cwd, absolute: true, dot: true, ignore: ['**/.git/**'] })
    .map((file) => path.resolve(file))
    .sort();
}

/** A glob that matches just this text. */
export function literally(text: string): string {
  return text.replace(/[()[\]{}!+@|*?"\\]/g, '\\$&');
}
