// What a series comes to. The terminal, the page and MILESTONES.md all say this.
import { difference, formatAmount, formatNumber, withUnit } from '../shared/numbers.js';
import { shortSha } from '../shared/words.js';
import { stands } from './best.js';
import { describeScore, formatterFor } from './row-words.js';
import type { Row } from './rows.js';
import type { Series } from './series.js';

const BETWEEN_SENTENCES = /(?<=\.) (?=[A-Z])/;

export interface SeriesSummary {
  /** Without a full stop. */
  heading: string;
  sentences: string[];
}

export function summaryOf(series: Series): SeriesSummary {
  const { best, doubt, stopReport } = series;
  if (doubt) return { heading: `The best is not known: ${doubt}`, sentences: [] };
  const commit = best && [shortSha(best.commit), best.description].filter(Boolean).join(' ');
  const place =
    commit && `Best: ${commit}${best.extra.proof === 'pending' ? ' (kept for now, and not yet proven)' : ''}`;
  const sentences = stopReport
    ? [place, ...stopReport.detail.split(BETWEEN_SENTENCES)]
    : [place, ...reliabilityOf(series), latestOf(series)];
  return { heading: stopReport?.title ?? headingOf(series), sentences: sentences.flatMap((it) => it || []) };
}

/** "Best 0.64 s: 0.24 s (27%) better than the baseline, 0.88 s". */
function headingOf({ rows, best, unit, objective }: Series): string {
  const first = rows.find((row) => stands(row) && row.metric !== null);
  if (!best || !first || best.metric === null || first.metric === null) return 'No score has passed';
  const format = formatterFor([first, best]);
  const lead = `Best ${describeScore(best, unit, format)}`;
  const start = first.status === 'baseline' ? 'the baseline' : 'the first score that passed';
  if (best === first) return `${lead}: ${whyFirstIsBest(best)}`;

  const baseline = withUnit(format(first.metric), unit);
  // Scores on different seeds cannot be subtracted.
  if (best.extra.seeds) return `${lead}; ${start} was ${baseline} on other seeds`;
  const change = difference(best.metric, first.metric);
  if (change === 0) return `${lead}: the same as ${start}, but with less penalty`;
  const share = first.metric === 0 ? '' : ` (${formatNumber(Math.abs((100 * change) / first.metric), 2)}%)`;
  const size = `${formatAmount(Math.abs(change), unit)}${share}`;
  // The best has the highest total, which penalties can part from the metric.
  const isWorse = objective.startsWith(change > 0 ? 'minimize' : 'maximize');
  if (isWorse) return `${lead}: ${size} worse than ${start}, ${baseline}, but with less penalty`;
  return `${lead}: ${size} better than ${start}, ${baseline}`;
}

function whyFirstIsBest({ status, extra }: Row): string {
  if (status !== 'baseline') return 'it works, where the baseline had no score';
  return extra.milestone ? 'the first score on record that passed' : 'no gain on the baseline';
}

function reliabilityOf({ best }: Series): string[] {
  return best?.extra.reliability ? [`Reliability: ${best.extra.reliability}`] : [];
}

/** Only the default branch can stay behind its best. */
function latestOf({ rows, best, unit, id }: Series): string {
  const latest = rows.findLast(({ metric }) => metric !== null);
  if (id === '' || !latest || !best || latest === best) return '';
  const score = describeScore(latest, unit, formatterFor([best, latest]));
  const more = [!stands(latest) && latest.status, latest.extra.reliability].filter(Boolean).join('; ');
  return `Latest: ${score}${more ? ` (${more})` : ''}`;
}
