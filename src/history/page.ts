import { table, text, type Cell, type Tone } from '../report/blocks.js';
import { figure, html, htmlBlock, htmlPage } from '../report/html-page.js';
import { difference, formatAmount, formatChange, formatNumber, formatRange, withUnit } from '../shared/numbers.js';
import { counted, shortSha } from '../shared/words.js';
import { passed, rank } from './best.js';
import { formatterFor, titlesOf } from './render.js';
import { intervalOf, type Row } from './rows.js';
import type { Series } from './series.js';

/** What assets/history.js draws for a row, and says of it under the pointer. */
interface Point {
  iteration: number;
  metric: number | null;
  interval: [number, number] | null;
  bestSoFar: number | null;
  kind: 'best' | 'kept' | 'reverted' | 'blocked';
  heading: string;
  lines: string[];
}

const TONES: Partial<Record<string, Tone>> = { keep: 'good', revert: 'bad', blocked: 'warning' };
const LEGEND: Record<Point['kind'], string> = {
  best: '★ best',
  kept: '● kept',
  reverted: '✕ reverted',
  blocked: '◇ blocked',
};

/** The page of `simgate history --html`: a chart and a table for each series, the newest first. */
export function renderHistoryHtml(all: Series[]): string {
  const titles = titlesOf(all);
  const sections = all.map((series, index) => sectionOf(series, titles[index] ?? '')).reverse();
  const body = sections.length > 0 ? sections.join('\n') : htmlBlock(text('Nothing is on record yet.'));
  return htmlPage('History', `<h1>History</h1>\n${body}`, ['history.css', 'history.js']);
}

function sectionOf(series: Series, title: string): string {
  const { rows, unit } = series;
  const format = formatterFor(rows);
  const scoreOf = (row: Row): string => {
    const interval = intervalOf(row);
    const range = interval ? ` (${formatRange(interval, unit)}, ${row.extra.seeds} seeds)` : '';
    return row.metric === null ? 'no score' : `${withUnit(format(row.metric), unit)}${range}`;
  };
  const count = (status: string): number => rows.filter((row) => row.status === status).length;
  const tally = [
    `${count('keep')} kept`,
    `${count('revert')} reverted`,
    count('blocked') > 0 && `${count('blocked')} blocked`,
    counted(rows.filter(({ extra }) => extra.milestone).length, 'milestone'),
  ];
  const best = series.best && [shortSha(series.best.commit), series.best.description].filter(Boolean).join(' ');
  return `<section class="series">
<header class="lead"><p class="origin">${html(title)}</p><h2>${html(headingOf(series, format))}</h2>
<p>${best ? `Best: ${html(best)}<br>` : ''}${tally.filter(Boolean).join(', ')}</p></header>
${series.rows.some(({ metric }) => metric !== null) ? chartOf(series, scoreOf) : ''}
${tableOf(series, scoreOf)}
</section>`;
}

/** "Best 0.64 s: 0.24 s (27%) better than the baseline, 0.88 s". */
function headingOf({ rows, best, unit, objective }: Series, format: (metric: number) => string): string {
  const from = rows.find((row) => passed(row) && row.metric !== null);
  if (!best || !from || best.metric === null || from.metric === null) return 'No score has passed';
  const start = from.status === 'baseline' ? 'the baseline' : 'the first score that passed';
  const lead = `Best ${withUnit(format(best.metric), unit)}`;
  const change = difference(best.metric, from.metric);
  if (change === 0) return `${lead}: no gain on ${start}`;
  const share = from.metric === 0 ? '' : ` (${formatNumber(Math.abs((100 * change) / from.metric), 2)}%)`;
  const size = `${formatAmount(Math.abs(change), unit)}${share}`;
  const baseline = `${start}, ${withUnit(format(from.metric), unit)}`;
  // The best has the highest total, which penalties can part from the metric.
  const isWorse = objective.startsWith(change > 0 ? 'minimize' : 'maximize');
  return isWorse
    ? `${lead}: ${size} worse than ${baseline}, but with less penalty`
    : `${lead}: ${size} better than ${baseline}`;
}

function chartOf({ rows, best, unit, objective }: Series, scoreOf: (row: Row) => string): string {
  const { bestSoFar } = rank(rows);
  const points = rows.map((row, index): Point => {
    const { iteration, metric, status, commit, description, extra } = row;
    return {
      iteration,
      metric,
      interval: intervalOf(row),
      bestSoFar: bestSoFar[index]?.metric ?? null,
      kind: row === best ? 'best' : passed(row) ? 'kept' : status === 'blocked' ? 'blocked' : 'reverted',
      heading: `#${iteration} ${status}: ${scoreOf(row)}`,
      lines: [[shortSha(commit), extra.date, description].filter(Boolean).join(' '), reasonOf(row)].filter(Boolean),
    };
  });
  const keys = Object.entries(LEGEND).filter(([kind]) => points.some((point) => point.kind === kind));
  const legend = [
    '<span class="kept">━ best so far</span>',
    ...keys.map(([kind, label]) => `<span class="${kind}">${label}</span>`),
    points.some(({ interval }) => interval) ? '<span>│ interval of the mean</span>' : '',
    /^m(in|ax)imize/.test(objective)
      ? `<span>${objective.startsWith('min') ? 'lower' : 'higher'} is better</span>`
      : '',
  ];
  return figure('history', legend.join(' '), { unit, points });
}

function tableOf({ rows, best, unit }: Series, scoreOf: (row: Row) => string): string {
  const dated = rows.some(({ extra }) => extra.date);
  const cells = rows.toReversed().map((row): Cell[] => {
    const { iteration, commit, delta, status, description, extra } = row;
    const label = [status, row === best && 'best', extra.milestone && 'milestone'].filter(Boolean).join(', ');
    const tone = TONES[status];
    return [
      `#${iteration} ${shortSha(commit)}`,
      ...(dated ? [extra.date ?? ''] : []),
      tone ? { text: label, tone } : label,
      scoreOf(row),
      delta === null ? '' : formatChange(delta, unit),
      description,
      reasonOf(row),
    ];
  });
  const header = ['Commit', ...(dated ? ['Date'] : []), 'Status', 'Score', 'Delta', 'Description', 'Reason'];
  const list = table(header, cells).map(htmlBlock).join('');
  return `<details open><summary>${counted(rows.length, 'row')}, newest first</summary>${list}</details>`;
}

function reasonOf({ extra }: Row): string {
  return extra.reason || (extra.milestone ?? '');
}
