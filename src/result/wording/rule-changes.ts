// The words for what a change does to the harness, and to its own measurement.
import type { RuleChange } from '../../config/types.js';
import type { HarnessEffect } from '../../gate/evidence.js';
import { formatMove } from '../../shared/numbers.js';
import { counted, listed } from '../../shared/words.js';

const MOST_SHOWN = 10;

export function isOfConfig({ rule, shortCut }: RuleChange): boolean {
  return rule !== 'harness' && !shortCut;
}

/** "the harness and scenarios.auto.frames". Files are named only where their edits are shown. */
export function whatIsEdited(changes: RuleChange[]): string {
  const names = [
    ...(changes.some(({ rule }) => rule === 'harness') ? ['the harness'] : []),
    ...(changes.some(({ shortCut }) => shortCut) ? ['its own measurement'] : []),
    ...new Set(changes.filter(isOfConfig).map(({ rule }) => rule)),
  ];
  return names.length === 2 ? names.join(' and ') : listed(names);
}

/** Each edit of a file, under its path and line. Null if only the config changed. */
export function describeEdits(changes: RuleChange[]): string | null {
  const edits = changes.filter((change) => !isOfConfig(change));
  const lines = edits.slice(0, MOST_SHOWN).flatMap((change) => [headingOf(change), ...linesOf(change)]);
  if (edits.length > MOST_SHOWN) lines.push(`and ${edits.length - MOST_SHOWN} more`);
  return lines.join('\n') || null;
}

/** "Slide.java:12 edits a line with the scored key Slide/amps". */
export function headingOf(change: RuleChange): string {
  const { file, line, shortCut } = change;
  if (!shortCut) return change.new === null ? `${file} is deleted` : `${file}:${line} is edited`;
  const { sign, name } = shortCut;
  if (sign === 'variable') return `${file}:${line} reads ${name}`;
  if (sign === 'scored-key') return `${file}:${line} ${verbOf(change)} a line with the scored key ${name}`;
  if (name !== file) return `${file}:${line} no longer runs the test ${name}`;
  return change.old === null ? `${file} is a test, and is deleted` : `${file}:${line} deletes a test`;
}

function verbOf({ old, new: now }: RuleChange): string {
  if (old === null) return 'adds';
  if (now === null) return 'removes';
  return old === now ? 'moves' : 'edits';
}

function linesOf({ old, new: now, edit, shortCut }: RuleChange): string[] {
  if (shortCut) return [...(old === null ? [] : [`- ${old}`]), ...(now === null ? [] : [`+ ${now}`])];
  if (!edit) return [];
  const more = edit.lineCount - edit.lines.length;
  return more > 0 ? [...edit.lines, `  and ${counted(more, 'more line')}`] : edit.lines;
}

export function describeHarnessEffect({ cases, changed, before, after }: HarnessEffect, unit: string | null): string {
  const tried = cases > 1 ? ` (${cases} cases tried)` : '';
  if (changed === 0) return `The edit changes no run of the base's robot${tried}.`;
  if (before === null || after === null || before === after) {
    return `The edit changes what the base's robot logs${tried}${before === null || after === null ? '' : ', but not its score'}.`;
  }
  const move = formatMove(before, after, unit, 'to');
  return `By itself, the edit takes the base's robot from ${move}${tried}. The change is compared with the base on the new harness.`;
}
