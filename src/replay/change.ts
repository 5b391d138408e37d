import { createHash } from 'node:crypto';
import { harnessOf } from '../config/cases.js';
import type { Config, Scenario } from '../config/types.js';
import type { Change, ChangedFile, Commit, ConfigTexts, HarnessForBase, Side } from '../gate/evidence.js';
import { changedFiles, commitsBetween, filesOf, linksAmong } from '../git/changes.js';
import type { Repository } from '../git/repository.js';
import type { TreeEntry } from '../git/tree.js';
import { readEdits } from './edits.js';
import { TrackedFiles } from './tracked-files.js';

const MOST_LISTED = 100;
const SIDES = ['base', 'head'] as const;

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
  const committed = await filesOf(repository, testedSha);
  const trees = {
    base: baseSha === null ? [] : await filesOf(repository, baseSha),
    head: snapshotSha === testedSha ? committed : await filesOf(repository, snapshotSha),
  };
  const files = baseSha === null ? [] : changedFiles(trees.base, trees.head);
  const commits = baseSha === null ? [] : await commitsBetween(repository, baseSha, headSha);
  const entries = new Map([...trees.head, ...trees.base].map((it) => [it.path + it.id, it]));
  const tracked = new TrackedFiles(trees, await linksAmong(repository, [...entries.values()]), texts);

  const harness = SIDES.flatMap((namedBy) =>
    (configs[namedBy]?.scenarios ?? []).flatMap((scenario) =>
      tracked.matching(files, harnessOf(scenario), namedBy).map((it) => ({ ...it, scenario: scenario.name, namedBy })),
    ),
  );
  const unmatched = SIDES.flatMap((namedBy) =>
    patternListsOf(configs[namedBy]).flatMap(({ patterns, scenario }) =>
      tracked.unmatched(patterns, namedBy).map((pattern) => ({ pattern, scenario, namedBy })),
    ),
  );
  const alternatives = patternListsOf(configs.head).flatMap(({ patterns }) => tracked.unmatchedAlternatives(patterns));
  const watch = options.ignoreWatch ? null : (configs.base?.watch ?? null);
  const watched =
    watch === null ||
    hasConfigChanged(texts) ||
    harness.length + unmatched.length + tracked.matching(files, watch, 'base').length > 0;
  const change: Change = {
    commits: commits.slice(0, MOST_LISTED),
    commitCount: commits.length,
    files: files.slice(0, MOST_LISTED),
    fileCount: files.length,
    watched,
    harness,
    unmatched,
    unmatchedAlternatives: [...new Set(alternatives)],
    caseFiles: caseFilesOf(configs, tracked),
  };

  if (watched && baseSha !== null && configs.base !== null) {
    // A file that the base has does not become harness by the change's saying so.
    const ofHarness = new Set(
      harness.filter((it) => it.namedBy === 'base' || it.status === 'added').map((it) => it.path),
    );
    const { harnessEdits, shortCuts } = await readEdits({
      repository,
      shas: { base: baseSha, head: snapshotSha },
      trees,
      config: configs.base,
      harness: files.filter((it) => ofHarness.has(it.path)),
      others: files.filter((it) => !ofHarness.has(it.path)),
    });
    const harnessForBase = configs.base.written.flatMap(
      (it) => harnessForBaseOf(it, configs.head, files, tracked) ?? [],
    );
    Object.assign(change, { harnessEdits, shortCuts, harnessForBase });
  }
  return {
    change,
    commits,
    dirty: changedFiles(committed, trees.head).length > 0,
    files: trees,
    harnessDigest(name) {
      const scenario = [configs.head, configs.base].flatMap((it) => it?.scenarios ?? []).find((it) => it.name === name);
      const own = tracked.matching(trees.head, scenario ? harnessOf(scenario) : [], 'head');
      return createHash('sha256')
        .update(own.map((it) => `${it.path}\0${it.id}`).join('\0'))
        .digest('hex');
    },
  };
}

/** `watch`, and each scenario's harness. */
function patternListsOf(config: Config | null): { patterns: string[]; scenario: string | null }[] {
  const harnesses = (config?.scenarios ?? []).map((it) => ({ patterns: harnessOf(it), scenario: it.name }));
  return [{ patterns: config?.watch ?? [], scenario: null }, ...harnesses];
}

/** Git may have given the working tree's copy other line endings. */
function hasConfigChanged({ basePath, base, head }: ConfigTexts): boolean {
  return basePath !== undefined || base?.replaceAll('\r\n', '\n') !== head?.replaceAll('\r\n', '\n');
}

function caseFilesOf(configs: Record<Side, Config | null>, tracked: TrackedFiles): Change['caseFiles'] {
  const scenarios = SIDES.flatMap((side) => [...(configs[side]?.written ?? []), ...(configs[side]?.scenarios ?? [])]);
  const patterns = new Set(scenarios.flatMap(filePatternsOf));
  return Array.from(patterns, (it) => ({
    pattern: it,
    base: tracked.under(it, 'base'),
    head: tracked.under(it, 'head'),
  }));
}

function filePatternsOf({ grid }: Scenario): string[] {
  return grid.flatMap((axis) => ('files' in axis ? axis.files : []));
}

/**
 * Of the files that the base has, only its own config says which are harness. Otherwise a change could name the robot's
 * code, and so be compared with itself.
 */
function harnessForBaseOf(
  scenario: Scenario,
  head: Config | null,
  changed: ChangedFile[],
  tracked: TrackedFiles,
): HarnessForBase | null {
  const having = (status: ChangedFile['status']): ChangedFile[] => changed.filter((it) => it.status === status);
  const newPatterns = head?.written.find(({ name }) => name === scenario.name)?.harness ?? [];
  const files = new Set([
    ...tracked.matching(changed, scenario.harness, 'base'),
    ...tracked.matching(having('added'), newPatterns, 'head'),
    // A recorded match that only one side has is no case of the base.
    ...filePatternsOf(scenario).flatMap((pattern) => tracked.matching(having('edited'), [pattern], 'base')),
  ]);
  if (files.size === 0) return null;
  const areAdded = [...files].every(({ status }) => status === 'added');
  return { scenario: scenario.name, files: Array.from(files, (it) => it.path).sort(), areAdded };
}
