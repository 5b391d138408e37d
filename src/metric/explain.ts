// What a reason says about the values of an expression's keys.
import type { KeySeries, Run } from '../log/run.js';
import { formatNumber } from '../shared/numbers.js';
import { listed } from '../shared/words.js';
import { whyLost } from './absent.js';
import type { Stretch } from './stretches.js';
import { valueAtStep } from './timeline.js';
import { comparedStringsOf, isReducer, keysIn, partsOf, spell } from './tree.js';
import type { ShownStretch, Tree } from './types.js';

const MOST_VALUES_SHOWN = 4;
const MOST_CHARACTERS_SHOWN = 60;

/** The strings that a key takes, in order of appearance. */
export function stringsOf({ values, labels }: KeySeries): string[] {
  if (labels.length === 0) return [];
  const taken = new Set<number>();
  for (let i = 0; i < values.length; i++) if (i === 0 || values[i] !== values[i - 1]) taken.add(values[i]!);
  return Array.from(taken, (label) => labels[label]!);
}

/** A stretch, with what the keys of `tree` held at its start. */
export function shownStretchOf({ step, from, to }: Stretch, tree: Tree, run: Run): ShownStretch {
  const keys = new Map(
    partsOf(tree, isReducer).flatMap((part) => (part.kind === 'key' ? [[spell(part), part.key]] : [])),
  );
  const values = [...keys].slice(0, MOST_VALUES_SHOWN).map(([name, key]) => {
    const series = run.series.get(key);
    const value = series && valueAtStep(series, step);
    if (!series || value === undefined) return `${name} has no value`;
    if (series.kind === 'string') return `${name} is ${quoted(series.labels[value])}`;
    return `${name} is ${series.kind === 'boolean' ? value === 1 : formatNumber(value, 6)}`;
  });
  return { from, to, values: values.join(', ') };
}

/** Why a condition may never be met, in brackets, or nothing. The usual cause is a misspelled state. */
export function hintOnCondition(condition: Tree, run: Run): string {
  for (const { key, text } of comparedStringsOf(condition)) {
    const series = run.series.get(key);
    const taken = series ? stringsOf(series) : [];
    if (!taken.includes(text)) return ` (${key} takes only ${listed(taken.map(quoted), 6)})`;
  }
  const lost = whyLost(keysIn(condition), run);
  return lost === null ? '' : ` (${lost})`;
}

function quoted(text = ''): string {
  return JSON.stringify(text.slice(0, MOST_CHARACTERS_SHOWN));
}
