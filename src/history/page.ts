import { table, text, type Cell, type Tone } from '../report/blocks.js';
import { figure, html, htmlBlock, htmlPage } from '../report/html-page.js';
import { counted, shortSha } from '../shared/words.js';
import { passed, rank } from './best.js';
import { SEEDS_NOTE, titlesOf } from './render.js';
import { describeDelta, describeScore, describeStatus, formatterFor } from './row-words.js';
import { intervalOf, type Row } from './rows.js';
import { goesBack, type Series } from './series.js';
import { summaryOf } from './summary.js';

/** What assets/history.js draws for a row, and says of it under the pointer. */
interface HistoryPoint {
  iteration: number;
  metric: number | null;
  interval: [number, number] | null;
  bestSoFar: number | null;
  kind: 'best' | 'kept' | 'undone' | 'reverted' | 'blocked';
  isMilestone: boolean;
  heading: string;
  lines: string[];
}

const TONES = new Map<string, Tone>([
  ['keep', 'good'],
  ['revert', 'bad'],
  ['blocked', 'warning'],
]);
const LEGEND: Record<HistoryPoint['kind'], string> = {
  best: '★ best',
  kept: '● kept',
  undone: '○ undone',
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
  const scoreOf = (row: Row): string => describeScore(row, unit, format);
  const { heading, sentences } = summaryOf(series);
  return `<section class="series">
<header class="lead"><p class="origin">${html(title)}</p><h2>${html(heading)}</h2>
<p>${[...sentences, tallyOf(rows)].map(html).join('<br>')}</p></header>
${rows.some(({ metric }) => metric !== null) ? chartOf(series, scoreOf) : ''}
${milestoneList(rows)}
${tableOf(series, scoreOf)}
</section>`;
}

function tallyOf(rows: Row[]): string {
  const count = (status: string): number => rows.filter((row) => row.status === status && !goesBack(row)).length;
  const undone = rows.filter(({ extra }) => extra.proof === 'undone').length;
  const tally = [
    `${count('keep')} kept${undone > 0 ? ` (${undone} of them undone by a proof)` : ''}`,
    `${count('revert')} reverted`,
    count('blocked') > 0 && `${count('blocked')} blocked`,
    counted(rows.filter(({ extra }) => extra.milestone).length, 'milestone'),
  ];
  return tally.filter(Boolean).join(', ');
}

function chartOf({ rows, best, unit, objective }: Series, scoreOf: (row: Row) => string): string {
  const bestSoFar = best ? rank(rows).bestSoFar : [];
  const points = rows.map((row, index): HistoryPoint => {
    const { iteration, metric, status, commit, description, extra } = row;
    const origin = [shortSha(commit), extra.date, description].filter(Boolean).join(' ');
    return {
      iteration,
      metric,
      interval: intervalOf(row, 'metric'),
      bestSoFar: bestSoFar[index]?.metric ?? null,
      kind: row === best ? 'best' : kindOf(row),
      isMilestone: Boolean(extra.milestone),
      heading: `#${iteration} ${describeStatus(status, extra.proof)}: ${scoreOf(row)}`,
      lines: [origin, extra.reason, extra.milestone && `Milestone: ${extra.milestone}`].flatMap((line) => line || []),
    };
  });
  const keys = Object.entries(LEGEND).filter(([kind]) => points.some((point) => point.kind === kind));
  const legend = [
    best && '<span class="kept">━ best so far</span>',
    ...keys.map(([kind, label]) => `<span class="${kind}">${label}</span>`),
    points.some(({ isMilestone }) => isMilestone) && '<span class="best">◆ milestone</span>',
    points.some(({ interval }) => interval) && '<span>│ interval of the mean</span>',
    /^m(in|ax)imize/.test(objective) && `<span>${objective.startsWith('min') ? 'lower' : 'higher'} is better</span>`,
  ];
  return figure('history', legend.filter(Boolean).join(' '), { unit, points });
}

function kindOf(row: Row): HistoryPoint['kind'] {
  if (row.extra.proof === 'undone') return 'undone';
  if (passed(row)) return 'kept';
  return row.status === 'blocked' ? 'blocked' : 'reverted';
}

function milestoneList(rows: Row[]): string {
  const items = rows.flatMap(({ iteration, commit, extra: { milestone } }) =>
    milestone ? `<li><strong>#${iteration} ${html(shortSha(commit))}</strong> ${html(milestone)}</li>` : [],
  );
  return items.length > 0 ? `<h3>Milestones</h3><ul class="milestones">${items.reverse().join('')}</ul>` : '';
}

/** Few columns with several lines each, so that it fits a narrow window. */
function tableOf({ rows, best, unit }: Series, scoreOf: (row: Row) => string): string {
  const lines = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n');
  const cells = rows.toReversed().map((row): Cell[] => {
    const { iteration, commit, status, description, extra } = row;
    const marks = [row === best && 'best', extra.milestone && 'milestone'];
    const label = [describeStatus(status, extra.proof), ...marks].filter(Boolean).join(', ');
    const tone = extra.proof === 'undone' ? 'warning' : TONES.get(status);
    return [
      lines(`#${iteration} ${shortSha(commit)}`, extra.date),
      tone ? { text: label, tone } : label,
      lines(scoreOf(row), extra.reliability),
      describeDelta(row, unit),
      lines(description, extra.reason),
    ];
  });
  const note = rows.some(({ extra }) => extra.seeds) ? [text(SEEDS_NOTE)] : [];
  const list = [...note, ...table(['Commit', 'Status', 'Score', 'Delta', 'Description'], cells)]
    .map(htmlBlock)
    .join('');
  return `<details open><summary>${counted(rows.length, 'row')}, newest first</summary>${list}</details>`;
}
