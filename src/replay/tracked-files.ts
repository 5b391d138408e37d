import path from 'node:path';
import type { ConfigTexts, Side } from '../gate/evidence.js';
import type { Link } from '../git/changes.js';
import type { TreeEntry } from '../git/tree.js';
import { deadAlternatives, deadPatterns, fileMatcher, pathsThrough } from './patterns.js';

/** The files of both sides, to hold either config's patterns against. Links are followed. */
export class TrackedFiles {
  private readonly pathsOf: (file: string) => string[];
  /** Every path under which a file of either side can be read. */
  private readonly paths: string[];
  private readonly closedSubmodules: string[];
  /** The folder of each side's config. */
  private readonly homes: Record<Side, string>;

  constructor(
    private readonly trees: Record<Side, TreeEntry[]>,
    private readonly links: Link[],
    texts: ConfigTexts,
  ) {
    const entries = [...trees.head, ...trees.base];
    this.pathsOf = pathsThrough(links);
    this.paths = [...new Set(entries.map((it) => it.path))].flatMap(this.pathsOf);
    this.closedSubmodules = entries.filter(({ kind }) => kind === 'submodule').map((it) => it.path);
    this.homes = { base: path.posix.dirname(texts.basePath ?? texts.path), head: path.posix.dirname(texts.path) };
  }

  /** Those of `files` that the patterns of this side's config cover. */
  matching<T extends { path: string }>(files: T[], patterns: string[], side: Side): T[] {
    // Where the config has moved, the base's patterns hold in both places.
    const homes = new Set([this.homes[side], this.homes.head]);
    const matchers = Array.from(homes, (home) => fileMatcher(patterns, home, this.closedSubmodules));
    return files.filter((it) => this.pathsChangedWith(it.path).some((file) => matchers.some((match) => match(file))));
  }

  /** The patterns that match a file on neither side. */
  unmatched(patterns: string[], side: Side): string[] {
    return deadPatterns(patterns, this.homes[side], this.paths, this.closedSubmodules);
  }

  /** The same for each alternative in braces, in those of the change's patterns that do match. */
  unmatchedAlternatives(patterns: string[]): string[] {
    const unmatched = this.unmatched(patterns, 'head');
    const others = patterns.filter((it) => !unmatched.includes(it));
    return deadAlternatives(others, this.homes.head, this.paths, this.closedSubmodules);
  }

  /** The files of one side that a pattern names, as paths from its config's folder. */
  under(pattern: string, side: Side): string[] {
    const home = this.homes[side];
    const files = this.trees[side].map((it) => it.path).filter(fileMatcher([pattern], home, []));
    return files.map((file) => path.posix.relative(`/${home}`, `/${file}`));
  }

  /** A link that is changed changes all that is read through it. */
  private pathsChangedWith(file: string): string[] {
    return this.pathsOf(file).flatMap((own) => {
      if (!this.links.some((link) => link.path === own)) return own;
      return [own, ...this.paths.filter((it) => it.startsWith(`${own}/`)).flatMap(this.pathsOf)];
    });
  }
}
