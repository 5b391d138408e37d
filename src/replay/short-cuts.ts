// The three signs that a change edits its own measurement. docs/trust.md says what they catch and what they do not.
import { diffArrays } from 'diff';
import type { Config } from '../config/types.js';
import type { ShortCut } from '../gate/evidence.js';
import { keysOf } from '../guardrails/kinds.js';
import { familyPattern } from '../log/keys.js';
import { codeLinesOf, stringsIn, type CodeLine } from './code-lines.js';

/** Past this many added and removed lines, a file counts as written anew. Comparing takes the square of it. */
const MOST_LINE_EDITS = 2000;
const LONGEST_LINE = 200;
const VARIABLE = /\bSIMGATE_[A-Z_]*/g;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|androidTest)\//;
const TEST_NAME = /(Tests?|[._](test|spec))\.\w+$|(^|\/)test_[^/]+$/;
/** An FTC team's MotorTest is an OpMode, and lies with the robot's own code. */
const ROBOT_SOURCES = /(^|\/)src\/main\//;
const START_OF_TEST = /@(Parameterized|Repeated)?Test\b|^(async )?def test|^(test|it|TEST(_[FP])?|TEST_CASE)\(/;

export interface EditedSource {
  /** From the repository's root. */
  path: string;
  text: string;
}

/** A file of code that the change adds, edits, moves or deletes. */
export type EditedCode = { old: EditedSource; now: EditedSource | null } | { old: null; now: EditedSource };

/** The keys that an objective or a guardrail reads. */
export function scoredKeysOf({ scenarios }: Config): string[] {
  const keys = scenarios.flatMap((it) => [...(it.objective?.expression.keys ?? []), ...it.guardrails.flatMap(keysOf)]);
  return [...new Set(keys)];
}

export function findShortCuts(files: EditedCode[], scoredKeys: string[]): ShortCut[] {
  const keyIn = keyFinder(scoredKeys);
  return [...files.flatMap((file) => [...editedKeys(file, keyIn), ...addedVariables(file)]), ...deletedTests(files)];
}

type KeyFinder = (line: CodeLine) => string | undefined;

/** A string names a key if it is the key's whole name, or its last parts. */
function keyFinder(keys: string[]): KeyFinder {
  const endings = keys.flatMap((key) =>
    key
      .split('/')
      .map((_, index, parts) => parts.slice(index).join('/'))
      // The star of a family would by itself match any string.
      .filter((ending) => /[^*/]/.test(ending))
      .map((ending) => ({ key, ending, family: familyPattern(ending) })),
  );
  return ({ code }) => {
    const names = stringsIn(code).map((text) => text.replace(/^\//, ''));
    return endings.find(({ ending, family }) => names.some((name) => name === ending || family?.test(name)))?.key;
  };
}

function editedKeys(file: EditedCode, keyIn: KeyFinder): ShortCut[] {
  const [before, after] = [linesOf(file.old), linesOf(file.now)];
  if (!before.some(keyIn) && !after.some(keyIn)) return [];
  let { removed, added } = compareLines(before, after);
  // Of two lines that swap places, one comparison blames the first, and the reverse comparison the second.
  if (!removed.some(keyIn) && !added.some(keyIn)) ({ removed: added, added: removed } = compareLines(after, before));

  const unpaired = removed.filter(keyIn);
  const found: ShortCut[] = [];
  for (const line of added) {
    const key = keyIn(line);
    if (key === undefined) continue;
    const index = unpaired.findIndex((it) => keyIn(it) === key);
    const [old] = index < 0 ? [] : unpaired.splice(index, 1);
    found.push(shortCutOf('scored-key', key, file, old, line));
  }
  return [...found, ...unpaired.map((line) => shortCutOf('scored-key', keyIn(line) ?? '', file, line, undefined))];
}

/** A line that read the variable before, and is only edited, adds no reading. */
function addedVariables(file: EditedCode): ShortCut[] {
  if (!file.now?.text.includes('SIMGATE_')) return [];
  const variablesIn = ({ code }: CodeLine): string[] => code.match(VARIABLE) ?? [];
  const { removed, added } = compareLines(linesOf(file.old), linesOf(file.now));
  const readBefore = removed.flatMap(variablesIn);
  const found: ShortCut[] = [];
  for (const line of added) {
    for (const name of variablesIn(line)) {
      const index = readBefore.indexOf(name);
      if (index >= 0) readBefore.splice(index, 1);
      else found.push(shortCutOf('variable', name, file, undefined, line));
    }
  }
  return found;
}

/** A file of tests that is gone; and tests that are taken out of a file, unless as many are added. */
function deletedTests(files: EditedCode[]): ShortCut[] {
  const holdsTests = (source: EditedSource | null): boolean =>
    source !== null &&
    !ROBOT_SOURCES.test(source.path) &&
    (TEST_FOLDER.test(source.path) || TEST_NAME.test(source.path));
  const isStart = ({ code }: CodeLine): boolean => START_OF_TEST.test(code);
  const testsIn = (source: EditedSource | null): number =>
    holdsTests(source) ? linesOf(source).filter(isStart).length : 0;
  const areFewer = files.reduce((sum, { old, now }) => sum + testsIn(now) - testsIn(old), 0) < 0;
  return files.flatMap((file): ShortCut[] => {
    const { old, now } = file;
    if (old === null || !holdsTests(old)) return [];
    if (!holdsTests(now))
      return [{ sign: 'deleted-test', name: old.path, file: old.path, line: 1, old: null, new: null }];
    if (!areFewer || testsIn(now) >= testsIn(old)) return [];
    const lines = linesOf(old);
    return compareLines(lines, linesOf(now))
      .removed.filter(isStart)
      .map((line) => {
        // The name follows Java's annotation.
        const named = /^@\w+$/.test(line.code) ? (lines.find(({ number }) => number > line.number) ?? line) : line;
        return shortCutOf('deleted-test', old.path, file, named, undefined);
      });
  });
}

function linesOf(source: EditedSource | null): CodeLine[] {
  return source ? codeLinesOf(source.path, source.text) : [];
}

/** Spaces make no difference, so that neither a formatter nor a line ending edits a line. */
function compareLines(before: CodeLine[], after: CodeLine[]): { removed: CodeLine[]; added: CodeLine[] } {
  const packed = (line: CodeLine): CodeLine & { packed: string } => ({ ...line, packed: line.code.replace(/\s/g, '') });
  const parts = diffArrays(before.map(packed), after.map(packed), {
    comparator: (a, b) => a.packed === b.packed,
    maxEditLength: MOST_LINE_EDITS,
  });
  if (!parts) return { removed: before, added: after };
  return {
    removed: parts.flatMap((part) => (part.removed ? part.value : [])),
    added: parts.flatMap((part) => (part.added ? part.value : [])),
  };
}

function shortCutOf(
  sign: ShortCut['sign'],
  name: string,
  file: EditedCode,
  old: CodeLine | undefined,
  now: CodeLine | undefined,
): ShortCut {
  const { path } = file.old === null ? file.now : (file.now ?? file.old);
  const shown = (line: CodeLine | undefined): string | null => line?.text.slice(0, LONGEST_LINE) ?? null;
  return { sign, name, file: path, line: (now ?? old)?.number ?? 1, old: shown(old), new: shown(now) };
}
