// How often each side fails, and how much the seeds can show.
import type { Reliability, Result, ScenarioResult } from '../result/types.js';
import { percent } from '../result/wording/seeds.js';
import { listed } from '../shared/words.js';
import { table, text, type Block, type Cell, type Section } from './blocks.js';
import { labelOf } from './title.js';

const SHOWN = { better: { text: 'better', tone: 'good' }, worse: { text: 'worse', tone: 'bad' } } as const;

/**
 * "three holds 93 % (88 to 96 %) -> 65 % (55 to 74 %); unfinished 7 % on both sides": each share, and how often
 * `or-else` stood in. Empty if the scenario has neither.
 */
export function describeReliability({ reliability }: ScenarioResult, detail: 'intervals' | 'rates' | 'cell'): string {
  const allowed = reliability.filter(
    ({ kind, share, head }) => (kind === 'or-else' || share !== null) && head.cases > 0,
  );
  const each = allowed.map((entry) => {
    const { base, head } = entry;
    const of = (count: Reliability['head']): string =>
      rateOf(entry, count) + (detail === 'intervals' && count.interval ? ` (${intervalOf(entry, count)})` : '');
    if (!base || base.cases === 0) return `${subjectOf(entry)} ${of(head)}`;
    if (of(base) !== of(head)) return `${subjectOf(entry)} ${of(base)} -> ${of(head)}`;
    return `${subjectOf(entry)} ${of(head)}${detail === 'cell' ? '' : ' on both sides'}`;
  });
  return each.join('; ');
}

/** For the top of a report of one scenario. Several have a column in their table. */
export function reliabilityBlocks({ scenarios: [only, another] }: Result): Block[] {
  const words = only && !another ? describeReliability(only, 'intervals') : '';
  return words ? [text(`${words}.`, 'Reliability')] : [];
}

export function reliabilitySection(result: Result): Section {
  const rows = result.scenarios.flatMap((scenario) =>
    scenario.reliability.map((entry): Cell[] => [
      [labelOf(result, scenario), subjectOf(entry)].filter(Boolean).join(': '),
      entry.base ? cellOf(entry, entry.base) : '',
      cellOf(entry, entry.head),
      entry.share === null ? '' : percent(entry.share),
      entry.shown ? SHOWN[entry.shown] : '',
    ]),
  );
  const hasOrElse = result.scenarios.some(({ reliability }) => reliability.some(({ kind }) => kind === 'or-else'));
  const note = hasOrElse ? [text('A run is unfinished if its objective has no value, so that or-else stands in.')] : [];
  const limits = result.verdict === 'keep' ? [] : limitsOfSeeds(result).map((words) => text(`${words}.`));
  const blocks = [...table(['Rate', 'Base', 'Head', 'Share', 'Shown'], rows), ...note, ...limits];
  return { title: 'Reliability', folded: result.scenarios.length > 1, blocks };
}

/** What the seeds cannot show, in sentences without a full stop. It is said once, for the scenario with the fewest. */
export function limitsOfSeeds(result: Result): string[] {
  const sampled = result.scenarios.flatMap(({ name, head, sampling }) =>
    head && sampling ? { ...sampling, name } : [],
  );
  const alike = sampled.filter(({ isOneRun }) => isOneRun).map(({ name }) => name);
  const [fewest] = sampled.filter(({ isOneRun }) => !isOneRun).sort((a, b) => a.hiddenRarity - b.hiddenRarity);
  const sentences: string[] = [];
  if (fewest) {
    const { known, fresh, hiddenRarity } = fewest;
    // A title counts only the fresh seeds, so this says why its number is another.
    const both = fresh > 0 ? 'Known and fresh together, ' : '';
    sentences.push(`${both}${known + fresh} seeds can hide a fault that strikes 1 run in ${hiddenRarity}`);
  }
  if (alike.length > 0) sentences.push(`Every seed gives the same run of ${listed(alike)}, which is judged as one run`);
  return sentences;
}

function subjectOf({ guardrail }: Reliability): string {
  return guardrail === null ? 'unfinished' : `${guardrail} holds`;
}

/** A guardrail is counted by the cases in which it holds, as its share is. */
function rateOf({ guardrail }: Reliability, { failed, cases }: Reliability['head']): string {
  return percent((guardrail === null ? failed : cases - failed) / cases);
}

function intervalOf({ guardrail }: Reliability, { interval }: Reliability['head']): string {
  const ends = (interval ?? []).map((end) => (guardrail === null ? end : 1 - end)).sort((a, b) => a - b);
  return ends.map(percent).join(' to ').replace(' % to', ' to');
}

function cellOf(entry: Reliability, count: Reliability['head']): string {
  const { failed, cases, interval } = count;
  if (cases === 0) return 'never asked';
  const seen = `${entry.guardrail === null ? failed : cases - failed} of ${cases}, ${rateOf(entry, count)}`;
  return interval ? `${seen} (${intervalOf(entry, count)})` : seen;
}
