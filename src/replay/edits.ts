// What a change does inside its files: the first lines of each edit of the harness, and its short cuts.
import { structuredPatch } from 'diff';
import type { Config } from '../config/types.js';
import type { ChangedFile, HarnessEdit, ShortCut, Side } from '../gate/evidence.js';
import { movedFiles, textsOf } from '../git/changes.js';
import type { Repository } from '../git/repository.js';
import type { TreeEntry } from '../git/tree.js';
import { isCode } from './code-lines.js';
import { findShortCuts, scoredKeysOf, type EditedCode, type EditedSource } from './short-cuts.js';

const MOST_LISTED = 100;
const SHOWN = { files: 20, lines: 8, characters: 160 };
/** Past this many added and removed lines, an edit is not shown. */
const MOST_LINE_EDITS = 1000;
/** A recorded match may be huge, and its bytes would tell a reader nothing. */
const BINARY_LOG = /\.(rlog|wpilog|log)$/i;

export interface EditOptions {
  repository: Repository;
  shas: Record<Side, string>;
  trees: Record<Side, TreeEntry[]>;
  /** The base's. Rules that the change adds can only lower its verdict, so their keys need no guard. */
  config: Config;
  /** The changed files: those that belong to a harness, and the rest. */
  harness: ChangedFile[];
  others: ChangedFile[];
}

export async function readEdits(options: EditOptions): Promise<{ harnessEdits: HarnessEdit[]; shortCuts: ShortCut[] }> {
  const { repository, shas, trees, config } = options;
  const code = options.others.filter((it) => isCode(it.path));
  const shown = options.harness
    .filter((it) => it.status === 'edited' && !BINARY_LOG.test(it.path))
    .slice(0, SHOWN.files);
  const wanted = new Set([...code, ...shown].map((it) => it.path));
  const entriesOf = (side: Side): Map<string, TreeEntry> =>
    new Map(trees[side].filter((it) => wanted.has(it.path) && it.kind !== 'submodule').map((it) => [it.path, it]));
  const entries = { base: entriesOf('base'), head: entriesOf('head') };
  const texts = await textsOf(repository, [...entries.base.values(), ...entries.head.values()]);
  const sourceOf = (side: Side, path: string): EditedSource | null => {
    const text = texts.get(entries[side].get(path)?.id ?? '');
    return text === undefined ? null : { path, text };
  };

  const has = (status: ChangedFile['status']): boolean => code.some((it) => it.status === status);
  const oldPaths =
    has('added') && has('deleted') ? await movedFiles(repository, shas.base, shas.head) : new Map<string, string>();
  const movedAway = new Set(code.flatMap(({ path }) => oldPaths.get(path) ?? []));
  const edited = code.flatMap(({ path }): EditedCode | [] => {
    const [old, now] = [sourceOf('base', oldPaths.get(path) ?? path), sourceOf('head', path)];
    if (movedAway.has(path)) return [];
    if (old) return { old, now };
    return now ? { old, now } : [];
  });
  return {
    harnessEdits: shown.flatMap(({ path }) => firstLinesOf(sourceOf('base', path), sourceOf('head', path)) ?? []),
    shortCuts: findShortCuts(edited, scoredKeysOf(config)).slice(0, MOST_LISTED),
  };
}

function firstLinesOf(old: EditedSource | null, now: EditedSource | null): HarnessEdit | null {
  if (!old || !now || old.text.includes('\0') || now.text.includes('\0')) return null;
  const settings = { context: 0, stripTrailingCr: true, maxEditLength: MOST_LINE_EDITS };
  const hunks = structuredPatch('', '', old.text, now.text, '', '', settings)?.hunks ?? [];
  const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => !line.startsWith('\\'));
  if (!hunks[0]) return null;
  return {
    path: now.path,
    line: Math.max(1, hunks[0].newStart),
    lines: lines.slice(0, SHOWN.lines).map((line) => `${line[0]} ${line.slice(1).trim()}`.slice(0, SHOWN.characters)),
    lineCount: lines.length,
  };
}
