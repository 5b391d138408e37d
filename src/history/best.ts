// Which row of a series is the best, or why the file does not show it.
import { exceeds } from '../shared/numbers.js';
import { intervalOf, type Row } from './rows.js';

/** The last two are what other loops write for a change that they did not keep. */
const NOT_PASSED = ['revert', 'blocked', 'discard', 'crash'];

export interface Ranking {
  /** For each row, the best up to and including it. */
  bestSoFar: (Row | null)[];
  /** Why another row may be the best, with the fix. */
  doubt: string | null;
}

type ScoredRow = Row & { metric: number };

interface RankedRow {
  row: Row;
  points: number;
}

export function passed({ status }: Row): boolean {
  return status === 'baseline' || status === 'keep';
}

/** Whether it passed, and no later proof of the loop undid it. */
export function stands(row: Row): boolean {
  return passed(row) && row.extra.proof !== 'undone';
}

function mayBeBest(row: Row): row is ScoredRow {
  return row.metric !== null && !NOT_PASSED.includes(row.status) && row.extra.proof !== 'undone';
}

export function rank(rows: Row[]): Ranking {
  const candidates = rows.filter(mayBeBest);
  const hasTotals = candidates.some((row) => totalOf(row) !== null);
  const sign = signOf(rows);
  const isInOrder = !hasTotals && (sign === null || rows.some(isFromOwnLoop));

  /** Bigger is better. For a row that lacks its total, the most that it can be: penalties only take away. */
  function pointsOf(row: ScoredRow, index: number): number {
    if (isInOrder) return index;
    return totalOf(row) ?? (sign === null ? Infinity : sign * row.metric);
  }

  const bestSoFar: (Row | null)[] = [];
  const unsure: RankedRow[] = [];
  let leader: RankedRow | null = null;
  let hasFallenBehind = false;
  for (const [index, row] of rows.entries()) {
    hasFallenBehind ||= isSetback(row);
    if (mayBeBest(row)) {
      const ranked = { row, points: pointsOf(row, index) };
      if (!passed(row) || (hasTotals && totalOf(row) === null)) unsure.push(ranked);
      else if (!leader || beats(ranked, leader, hasFallenBehind)) [leader, hasFallenBehind] = [ranked, false];
    }
    bestSoFar.push(leader?.row ?? null);
  }

  const rival = unsure.find(({ points }) => !leader || exceeds(points, leader.points));
  if (rival) return { bestSoFar, doubt: doubtAbout(rival.row) };
  if (isInOrder && !rows.some(isFromOwnLoop) && goesBothWays(candidates.filter(passed))) {
    const fix = 'Put "# metric_direction: higher_is_better", or lower_is_better, above the header';
    return { bestSoFar, doubt: `the kept metrics go both up and down, and no direction is stated. ${fix}` };
  }
  return { bestSoFar, doubt: null };
}

function beats({ row, points }: RankedRow, leader: RankedRow, hasFallenBehind: boolean): boolean {
  const hasMorePoints = exceeds(points, leader.points);
  if (isFromOwnLoop(row)) return !isTie(row);
  const gain = intervalOf(row, 'improvement');
  if (!gain || areClearlyApart(row, leader.row)) return hasMorePoints;
  // Each push has other seeds, so a slightly higher total is luck. Only a gain that its own check showed counts.
  return gain[0] > 0 && !hasFallenBehind;
}

function isTie({ delta, extra }: Row): boolean {
  return (extra.improvement ? Number(extra.improvement) === 0 : delta === 0) && !extra.milestone;
}

function areClearlyApart(a: Row, b: Row): boolean {
  const [first, second] = [intervalOf(a, 'metric'), intervalOf(b, 'metric')];
  return first !== null && second !== null && (exceeds(first[0], second[1]) || exceeds(second[0], first[1]));
}

/** After one, a gain over its base may only win back what was lost. */
function isSetback(row: Row): boolean {
  const [, high = 0] = intervalOf(row, 'improvement') ?? [];
  return high < 0 || (!passed(row) && row.metric === null);
}

/** Only the default branch's history has totals. A column of that name in another file is its owner's. */
function totalOf({ extra }: Row): number | null {
  return extra.series !== undefined && extra.total ? Number(extra.total) : null;
}

function signOf(rows: Row[]): 1 | -1 | null {
  const objective = rows.findLast(({ extra }) => extra.objective)?.extra.objective ?? '';
  if (/^minimi[sz]e/i.test(objective)) return -1;
  return /^maximi[sz]e/i.test(objective) ? 1 : null;
}

/** simgate's loop never keeps a loss, penalties included, so its last gain is its best, whatever the metric. */
function isFromOwnLoop({ extra }: Row): boolean {
  return extra.target !== undefined && extra.milestone !== undefined;
}

function goesBothWays(rows: ScoredRow[]): boolean {
  const steps = new Set(rows.map(({ metric }, index) => Math.sign(metric - (rows[index - 1]?.metric ?? metric))));
  return steps.has(1) && steps.has(-1);
}

function doubtAbout(row: Row): string {
  const name = `iteration ${row.iteration}`;
  if (passed(row)) return `${name} may be the best, but its total is empty. Fill that in, or delete the row`;
  return `${name} may be the best, but its status is "${row.status}". Write baseline, keep, revert or blocked`;
}
