import { escapeMarkdown, oneLine } from '../report/escape.js';
import { sparkline } from '../report/charts.js';
import { textTable, wrap } from '../report/text-table.js';
import { formatChange, withUnit } from '../shared/numbers.js';
import { counted, shortSha } from '../shared/words.js';
import { HISTORY_FILE } from './record.js';
import { describeStatus, formatterFor } from './row-words.js';
import type { Row } from './rows.js';
import { seriesIn, type Series } from './series.js';
import { summaryOf } from './summary.js';

const SPARKLINE_WIDTH = 40;
const MILESTONE_MARK = '★';

export const SEEDS_NOTE =
  "With seeds, two rows' metrics are of different seeds, so each delta is from the row's own base on the same ones.";

/** A heading for each series, with as much as it takes to tell them apart. */
export function titlesOf(all: readonly Series[]): string[] {
  const severalConfigs = all.some(({ config }) => config !== all[0]?.config);
  return all.map((series) => {
    const { config, scenario, objective } = series;
    const own = all.filter((other) => other.config === config && other.scenario === scenario);
    const name = [scenario || 'Results', severalConfigs && `in ${config}`].filter(Boolean).join(' ');
    const place = own.length > 1 ? `, series ${own.indexOf(series) + 1} of ${own.length}` : '';
    return oneLine(`${name}${place}${objective && `: ${objective}`}`);
  });
}

/** Each series for the terminal: its trend, and a table of its last `most` rows. */
export function renderTrends(all: readonly Series[], { width, most }: { width: number; most: number }): string {
  const titles = titlesOf(all);
  const sections = all.map((series, index) => {
    const metrics = series.rows.flatMap(({ metric }) => metric ?? []);
    const trend = metrics.length > 1 ? `${sparkline(metrics, SPARKLINE_WIDTH)} ` : '';
    const [shown, hidden] = [series.rows.slice(-most), series.rows.length - most];
    const { heading, sentences } = summaryOf(series);
    const milestones = shown.flatMap(({ iteration, extra }) =>
      extra.milestone ? `${MILESTONE_MARK} ${iteration}: ${extra.milestone}` : [],
    );
    const wrapped = (lines: string[]): string[] => lines.flatMap((line) => wrap(oneLine(line), width));
    return [
      ...wrapped([titles[index] ?? '', `${trend}${heading}`, ...sentences]),
      '',
      tableOf(shown, series.unit, width),
      ...(hidden > 0 ? [`--all shows ${counted(hidden, 'earlier row')} too.`] : []),
      ...(milestones.length > 0 ? ['', ...wrapped(milestones)] : []),
    ].join('\n');
  });
  const marked = all.some(({ rows }) => rows.slice(-most).some(({ extra }) => extra.milestone));
  const seeded = all.some(({ rows }) => rows.some(({ extra }) => extra.seeds));
  const split = all.some((a) => all.some((b) => a !== b && a.config === b.config && a.scenario === b.scenario));
  const notes = [
    `Delta is from the best so far.${marked ? ` ${MILESTONE_MARK} is a milestone.` : ''}`,
    ...(seeded ? [SEEDS_NOTE] : []),
    ...(split ? ['A new series starts when the objective, a penalty, the command or the harness changes.'] : []),
  ];
  return [...sections, notes.flatMap((note) => wrap(note, width)).join('\n')].join('\n\n');
}

function tableOf(rows: Row[], unit: string, width: number): string {
  const format = formatterFor(rows);
  const dated = rows.some(({ extra }) => extra.date);
  const cells = rows.map(({ iteration, commit, metric, delta, status, description, extra }) => [
    String(iteration),
    ...(dated ? [extra.date ?? ''] : []),
    shortSha(commit),
    metric === null ? '' : withUnit(format(metric), unit),
    delta === null ? '' : formatChange(delta, null, extra.seeds ? 2 : undefined),
    `${describeStatus(status, extra.proof)}${extra.milestone ? ` ${MILESTONE_MARK}` : ''}`,
    extra.reason && !(extra.milestone || status === 'baseline') ? `${description} (${extra.reason})` : description,
  ]);
  const header = ['#', ...(dated ? ['Date'] : []), 'Commit', 'Metric', 'Delta', 'Status', 'Description'];
  return textTable([header, ...cells], { width, right: ['#', 'Metric', 'Delta'].map((name) => header.indexOf(name)) });
}

export const MILESTONES_FILE = 'MILESTONES.md';

/** The page is made from the rows alone, so that it cannot disagree with them. */
export function renderMilestones(rows: readonly Row[]): string {
  const all = seriesIn(rows).filter(({ best, rows }) => best !== null || rows.some(({ extra }) => extra.milestone));
  const titles = titlesOf(all);
  const sections = all.map((series, index) => `## ${escapeMarkdown(titles[index] ?? '')}\n\n${sectionOf(series)}`);
  const intro = `Newest first. simgate writes this page anew from [${HISTORY_FILE}](${HISTORY_FILE}), so edits to it are lost.`;
  return `${['# Milestones', intro, ...sections.reverse()].join('\n\n')}\n`;
}

function sectionOf(series: Series): string {
  const entries = series.rows.flatMap(({ commit, extra: { milestone, date = '' } }) =>
    milestone ? `- ${linkTo(commit)} (${escapeMarkdown(date)}) ${escapeMarkdown(milestone)}` : [],
  );
  const { heading, sentences } = summaryOf(series);
  const summary = [heading, ...sentences].map((line) => escapeMarkdown(oneLine(line))).join('\n\n');
  return `${summary}\n\n${entries.reverse().join('\n') || 'No milestone yet.'}`;
}

/** Relative to the page's address on GitHub, so that it outlives a renaming of the repository. */
function linkTo(commit: string): string {
  return /^[\da-f]+$/.test(commit) ? `[${shortSha(commit)}](../../commit/${commit})` : escapeMarkdown(commit);
}
