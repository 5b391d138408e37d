import { existsSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { globSync } from 'tinyglobby';
import type { Link } from '../git/changes.js';

const MOST_PATHS = 20;

/** A pattern as Windows users may type it, with forward slashes. */
export function normalized(pattern: string): string {
  return path.posix.normalize(pattern.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

/** Each log as it is written, and with any case in place of its placeholders. */
export function logPatternsOf(scenarios: readonly { log: string }[]): string[] {
  return scenarios.flatMap(({ log }) => [log, log.replace(/\{[^{},]+\}/g, '*')]);
}

/** Brackets in a name, as in "run (1)", are part of the name before they are part of a glob. */
function readings(pattern: string): string[] {
  return [pattern, bracketsAsText(pattern)];
}

export function bracketsAsText(pattern: string): string {
  return pattern.replace(/[()[\]{}!+@|]/g, '\\$&');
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

/**
 * The patterns that name none of `files` and no place in a `closed` submodule, or only files that the list leaves out
 * again. A list that only leaves files out is dead as a whole if nothing remains.
 */
export function deadPatterns(
  patterns: readonly string[],
  folder: string,
  files: readonly string[],
  closed: readonly string[],
): string[] {
  const inForce = files.filter(fileMatcher(patterns, folder, closed));
  if (patterns.every(isExclusion)) return inForce.length > 0 ? [] : [...patterns];
  return patterns.filter((written) => !isExclusion(written) && !namesAny(written, folder, inForce, closed));
}

/** For each alternative in braces that names no file, the pattern with only that one: "*.jvaa" of "*.{kt,jvaa}". */
export function deadAlternatives(
  patterns: readonly string[],
  folder: string,
  files: readonly string[],
  closed: readonly string[],
): string[] {
  return patterns
    .filter((written) => !isExclusion(written))
    .flatMap((written) =>
      [...written.matchAll(/\{([^{}]*,[^{}]*)\}/g)].flatMap(({ 0: group, 1: list = '', index }) =>
        list.split(',').map((it) => written.slice(0, index) + it + written.slice(index + group.length)),
      ),
    )
    .filter((alternative) => !namesAny(alternative, folder, files, closed));
}

function namesAny(written: string, folder: string, files: readonly string[], closed: readonly string[]): boolean {
  const pattern = compile(written, folder);
  return files.some((it) => pattern.matches(it)) || closed.some((it) => pattern.leadsInto(it));
}

/** Gives the paths under which a file can be read: its own, and those through links. */
export function pathsThrough(links: readonly Link[]): (file: string) => string[] {
  return (file) => {
    const paths = new Set([file]);
    for (const found of paths) {
      // Links that lead in a circle give a file endless paths.
      if (paths.size > MOST_PATHS + links.length) break;
      for (const { path: link, target } of links) {
        if (target === '' || `${found}/`.startsWith(`${target}/`))
          paths.add(path.posix.join(link, found.slice(target.length)));
      }
    }
    return [...paths];
  };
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
