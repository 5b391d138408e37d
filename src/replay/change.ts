import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Config } from '../config/types.js';
import type { Change, ChangedFile, Commit, ConfigTexts, Side } from '../gate/evidence.js';
import { changedBetween, changedSince, commitsBetween, filesOf } from '../git/changes.js';
import type { Repository } from '../git/repository.js';
import { deadPatterns, fileMatcher } from './patterns.js';

const MOST_LISTED = 100;

export interface ChangeOptions {
  repository: Repository;
  /** Full hashes. A null base means that there is nothing to compare with. */
  baseSha: string | null;
  testedSha: string;
  /** The commit that the verdict is about, where it is not `testedSha`: the head of a test merge. */
  headSha?: string;
  /**
   * Where the change is replayed. 'working-tree': the user's folder, with its uncommitted changes. 'workspace': that
   * folder too, but the change and its config are `testedSha` as committed, whatever earlier steps of a job did to it.
   * 'checkout': a temporary checkout of `testedSha`.
   */
  place: 'working-tree' | 'workspace' | 'checkout';
  /** Replay even if nothing under `watch` changed. */
  ignoreWatch?: boolean;
}

export interface ChangeDescription {
  change: Change;
  /** All of them, where `change` lists only the first. */
  commits: Commit[];
  /** How the user's folder differs from the tested commit. */
  uncommitted: ChangedFile[];
  harnessDigest(scenario: string): string;
}

/** What the change touches, and what that means for `watch` and `harness`. Taken before any command has run. */
export async function describeChange(
  options: ChangeOptions,
  texts: ConfigTexts,
  configs: Record<Side, Config | null>,
  scratch: string,
): Promise<ChangeDescription> {
  const { repository, baseSha, testedSha, headSha = testedSha, place } = options;
  const uncommitted = place === 'checkout' ? [] : await changedSince(repository, testedSha, scratch);
  const files =
    baseSha === null
      ? []
      : await (place === 'working-tree'
          ? changedSince(repository, baseSha, scratch)
          : changedBetween(repository, baseSha, testedSha));
  const commits = baseSha === null ? [] : await commitsBetween(repository, baseSha, headSha);

  const headTree = await filesOf(repository, testedSha);
  const entries = [...headTree, ...(baseSha === null ? [] : await filesOf(repository, baseSha))];
  const known = [...new Set([...entries, ...(place === 'working-tree' ? uncommitted : [])].map((it) => it.path))];
  const closed = entries.filter(({ submodule }) => submodule).map((it) => it.path);
  const folder = path.posix.dirname(texts.path);
  const matching = <T extends { path: string }>(these: T[], patterns: string[]): T[] => {
    const matches = fileMatcher(patterns, folder, closed);
    return these.filter((it) => matches(it.path));
  };

  const harness: Change['harness'] = [];
  const unmatched: Change['unmatched'] = [];
  for (const namedBy of ['base', 'head'] satisfies Side[]) {
    const noteUnmatched = (patterns: string[], scenario: string | null): void => {
      const dead = deadPatterns(patterns, folder, known, closed);
      unmatched.push(...dead.map((pattern) => ({ pattern, scenario, namedBy })));
    };
    noteUnmatched(configs[namedBy]?.watch ?? [], null);
    for (const { name, harness: patterns } of configs[namedBy]?.scenarios ?? []) {
      noteUnmatched(patterns, name);
      harness.push(...matching(files, patterns).map((file) => ({ ...file, scenario: name, namedBy })));
    }
  }

  const watch = options.ignoreWatch ? null : (configs.base?.watch ?? null);
  // Git may have given the working tree's copy other line endings.
  const configChanged = texts.base?.replaceAll('\r\n', '\n') !== texts.head?.replaceAll('\r\n', '\n');
  const watched =
    watch === null || configChanged || harness.length + unmatched.length + matching(files, watch).length > 0;
  return {
    change: {
      commits: commits.slice(0, MOST_LISTED),
      commitCount: commits.length,
      files: files.slice(0, MOST_LISTED),
      fileCount: files.length,
      watched,
      harness,
      unmatched,
    },
    commits,
    uncommitted,
    harnessDigest(scenario) {
      const rules = [configs.head, configs.base]
        .flatMap((it) => it?.scenarios ?? [])
        .find(({ name }) => name === scenario);
      const contents = matching(headTree, rules?.harness ?? []).map((it) => `${it.path}\0${it.id}`);
      return createHash('sha256').update(contents.join('\0')).digest('hex');
    },
  };
}
