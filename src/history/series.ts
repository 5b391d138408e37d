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
  /** The best of the rows that passed. */
  best: Row | null;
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

/** A spreadsheet may have sorted the rows by any column. Where a number comes twice, only the file tells the order. */
function seriesOfRows(given: Row[]): Series {
  const isNumbered = new Set(given.map(({ iteration }) => iteration)).size === given.length;
  const rows = isNumbered ? given.toSorted((a, b) => a.iteration - b.iteration) : given;
  const { config = '', scenario = '', series: id = '', objective = '', unit = '' } = rows.at(-1)!.extra;
  const { bestSoFar, doubt } = rank(rows);
  const best = bestSoFar.at(-1) ?? null;
  return { config, scenario, id, objective, unit, best, ...(doubt !== null && { doubt }), rows };
}

export function seriesKey({ extra }: Row): string {
  return [extra.config, extra.scenario, extra.series].join('\t');
}
