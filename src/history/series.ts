import { entryOf } from '../shared/maps.js';
import { rank } from './best.js';
import type { Row } from './rows.js';

/** The rows whose scores can be compared: one scenario under one objective, command and harness. */
export interface Series {
  /** These three are empty for the loop's results, which are one series. */
  config: string;
  scenario: string;
  id: string;
  objective: string;
  unit: string;
  /** The row that made the last gain. Null if none passed, or if the loop's stop report gives no score. */
  best: Row | null;
  /** What the loop said as it ended. */
  stopReport?: { title: string; detail: string };
  /** Why another row may be the best, with the fix. */
  doubt?: string;
  rows: Row[];
}

/** In the order of their newest rows, so that a scenario's present series is its last. */
export function seriesIn(rows: readonly Row[]): Series[] {
  const found = new Map<string, Row[]>();
  for (const row of rows.toReversed()) entryOf(found, seriesKey(row), () => []).push(row);
  return [...found.values()].reverse().map((own) => seriesOfRows(own.reverse()));
}

function seriesOfRows(given: Row[]): Series {
  const rows = inOrder(given);
  const { config = '', scenario = '', series: id = '', objective = '', unit = '' } = rows.at(-1)?.extra ?? {};
  const { bestSoFar, doubt } = rank(rows);
  const series = {
    config,
    scenario,
    id,
    objective,
    unit,
    best: bestSoFar.at(-1) ?? null,
    ...(doubt !== null && { doubt }),
  };
  const stop = rows.find(({ extra }) => extra['stop-report'])?.extra;
  if (!stop) return { ...series, rows };
  const stopReport = { title: stop['stop-report'] ?? '', detail: stop['stop-detail'] ?? '' };
  return { ...series, best: stop['stop-metric'] === '' ? null : series.best, stopReport, rows };
}

/** A spreadsheet may have sorted the rows by any column. Where a number comes twice, only the file tells the order. */
function inOrder(rows: Row[]): Row[] {
  const numbers = rows.filter((row) => !goesBack(row)).map(({ iteration }) => iteration);
  if (new Set(numbers).size < numbers.length) return rows;
  return rows.toSorted((a, b) => a.iteration - b.iteration || Number(goesBack(a)) - Number(goesBack(b)));
}

/** Whether it is the row of a loop's proof that failed. It has the number of the iteration before it. */
export function goesBack({ extra }: Row): boolean {
  return extra.proof === 'failed';
}

export function seriesKey({ extra }: Row): string {
  return [extra.config, extra.scenario, extra.series].join('\t');
}
