import { createHash } from 'node:crypto';
import path from 'node:path';
import { distance } from 'fastest-levenshtein';
import { harnessOf } from '../config/cases.js';
import type { Config } from '../config/types.js';
import type { Change, Commit, ConfigTexts, Side } from '../gate/evidence.js';
import { changedFiles, commitsBetween, filesOf, linksAmong } from '../git/changes.js';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import type { TreeEntry } from '../git/tree.js';
import { readEdits } from './edits.js';
import { deadAlternatives, deadPatterns, fileMatcher, pathsThrough } from './patterns.js';

const MOST_LISTED = 100;

export interface ChangeOptions {
  repository: Repository;
  /** Full hashes. A null base means that there is nothing to compare with. */
  baseSha: string | null;
  testedSha: string;
  /** The commit that the verdict is about, where it is not `testedSha`: the head of a test merge. */
  headSha?: string;
  /** Where the user's working tree is judged: a commit that holds it, uncommitted work included. */
  snapshotSha?: string;
  /** Whether the user's folder holds the change, so that test results which an earlier step left there are its own. */
  isCheckedOut?: boolean;
  /** Replay even if nothing under `watch` changed. */
  ignoreWatch?: boolean;
}

export interface ChangeDescription {
  change: Change;
  /** All of them, where `change` lists only the first. */
  commits: Commit[];
  changed: string[];
  /** Whether the snapshot holds uncommitted work. */
  dirty: boolean;
  files: Record<Side, TreeEntry[]>;
  harnessDigest(scenario: string): string;
}

/** What the change touches, and what that means for `watch` and `harness`. Taken before any command has run. */
export async function describeChange(
  options: ChangeOptions,
  texts: ConfigTexts,
  configs: Record<Side, Config | null>,
): Promise<ChangeDescription> {
  const { repository, baseSha, testedSha, headSha = testedSha, snapshotSha = testedSha } = options;
  const committedTree = await filesOf(repository, testedSha);
  const headTree = snapshotSha === testedSha ? committedTree : await filesOf(repository, snapshotSha);
  const baseTree = baseSha === null ? [] : await filesOf(repository, baseSha);
  const files = baseSha === null ? [] : changedFiles(baseTree, headTree);
  const commits = baseSha === null ? [] : await commitsBetween(repository, baseSha, headSha);

  const entries = [...headTree, ...baseTree];
  const links = await linksAmong(repository, [...new Map(entries.map((it) => [it.path + it.id, it])).values()]);
  const pathsOf = pathsThrough(links);
  const tracked = new Set(entries.map((it) => it.path));
  const known = [...tracked].flatMap(pathsOf);
  const closed = entries.filter(({ kind }) => kind === 'submodule').map((it) => it.path);
  const headFolder = path.posix.dirname(texts.path);
  // Where the config has moved, the base's patterns hold in both places.
  const folders = {
    head: [headFolder],
    base: [...new Set([path.posix.dirname(texts.basePath ?? texts.path), headFolder])],
  };
  const matching = <T extends { path: string }>(these: T[], patterns: string[], side: Side): T[] => {
    const matchers = folders[side].map((folder) => fileMatcher(patterns, folder, closed));
    // A link that is changed changes all that is read through it.
    const readThrough = (file: string): string[] =>
      links.some((link) => link.path === file) ? known.filter((it) => it.startsWith(`${file}/`)) : [];
    return these.filter((it) =>
      pathsOf(it.path)
        .flatMap((file) => [file, ...readThrough(file).flatMap(pathsOf)])
        .some((file) => matchers.some((matches) => matches(file))),
    );
  };

  const harness: Change['harness'] = [];
  const unmatched: Change['unmatched'] = [];
  const unmatchedAlternatives = new Set<string>();
  for (const namedBy of ['base', 'head'] satisfies Side[]) {
    const noteUnmatched = (patterns: string[], scenario: string | null): void => {
      const [folder = '.'] = folders[namedBy];
      const dead = deadPatterns(patterns, folder, known, closed);
      unmatched.push(...dead.map((pattern) => ({ pattern, scenario, namedBy })));
      const alive = namedBy === 'head' ? patterns.filter((it) => !dead.includes(it)) : [];
      for (const it of deadAlternatives(alive, folder, known, closed)) unmatchedAlternatives.add(it);
    };
    noteUnmatched(configs[namedBy]?.watch ?? [], null);
    for (const scenario of configs[namedBy]?.scenarios ?? []) {
      const [{ name }, patterns] = [scenario, harnessOf(scenario)];
      noteUnmatched(patterns, name);
      harness.push(...matching(files, patterns, namedBy).map((file) => ({ ...file, scenario: name, namedBy })));
    }
  }

  const present = { base: baseTree, head: headTree };
  const axes = [configs.base, configs.head]
    .flatMap((config) => (config ? [...config.written, ...config.scenarios] : []))
    .flatMap(({ grid }) => grid);
  const caseFiles = [...new Set(axes.flatMap((axis) => ('files' in axis ? axis.files : [])))].map((pattern) => {
    const on = (side: Side): string[] => filesUnder(folders[side][0]!, pattern, present[side]);
    return { pattern, base: on('base'), head: on('head') };
  });

  const watch = options.ignoreWatch ? null : (configs.base?.watch ?? null);
  // Git may have given the working tree's copy other line endings.
  const configChanged =
    texts.basePath !== undefined || texts.base?.replaceAll('\r\n', '\n') !== texts.head?.replaceAll('\r\n', '\n');
  const watched =
    watch === null || configChanged || harness.length + unmatched.length + matching(files, watch, 'base').length > 0;
  // A file that the base has does not become harness by the change's saying so.
  const ofHarness = new Set(
    harness.filter((it) => it.namedBy === 'base' || it.status === 'added').map((it) => it.path),
  );
  const edits =
    watched && baseSha !== null && configs.base !== null
      ? await readEdits({
          repository,
          shas: { base: baseSha, head: snapshotSha },
          trees: present,
          config: configs.base,
          harness: files.filter((it) => ofHarness.has(it.path)),
          others: files.filter((it) => !ofHarness.has(it.path)),
        })
      : {};
  return {
    change: {
      commits: commits.slice(0, MOST_LISTED),
      commitCount: commits.length,
      files: files.slice(0, MOST_LISTED),
      fileCount: files.length,
      watched,
      harness,
      unmatched,
      unmatchedAlternatives: [...unmatchedAlternatives],
      caseFiles,
      ...edits,
    },
    commits,
    changed: files.map((it) => it.path),
    dirty: changedFiles(committedTree, headTree).length > 0,
    files: present,
    harnessDigest(scenario) {
      const rules = [configs.head, configs.base]
        .flatMap((it) => it?.scenarios ?? [])
        .find(({ name }) => name === scenario);
      const contents = matching(headTree, rules ? harnessOf(rules) : [], 'head').map((it) => `${it.path}\0${it.id}`);
      return createHash('sha256').update(contents.join('\0')).digest('hex');
    },
  };
}

/** The files that a pattern names, as paths from the folder in which it is written. */
function filesUnder(folder: string, pattern: string, files: { path: string }[]): string[] {
  const matches = fileMatcher([pattern], folder, []);
  return [
    ...new Set(files.filter((it) => matches(it.path)).map((it) => path.posix.relative(`/${folder}`, `/${it.path}`))),
  ];
}

/**
 * The base's config, where the change has moved or renamed it: of the configs that the change removes, the one most like
 * its own. Without it, a move would pass for a first config, and shed the base's rules.
 */
export async function findMovedConfig(
  { repository, baseSha, testedSha, snapshotSha = testedSha }: ChangeOptions,
  head: string,
): Promise<{ basePath: string; base: string } | null> {
  if (baseSha === null) return null;
  const search = [
    'grep',
    '-lzIE',
    '(^|[{,])[[:space:]]*"?scenarios"?[[:space:]]*:',
    baseSha,
    '--',
    '*.yml',
    '*.yaml',
    '*.json',
  ];
  const found: { basePath: string; base: string; steps: number }[] = [];
  for (const name of fields((await repository.attempt(search)) ?? '')) {
    const basePath = name.slice(baseSha.length + 1);
    const remains = (await repository.tree(snapshotSha)).some((it) => it.path === basePath);
    const base = remains ? null : await repository.readFile(baseSha, basePath);
    if (base !== null && /\bversion"?\s*:\s*1\b/.test(base))
      found.push({ basePath, base, steps: distance(base, head) });
  }
  const [nearest] = found.sort((a, b) => a.steps - b.steps);
  return nearest ? { basePath: nearest.basePath, base: nearest.base } : null;
}
