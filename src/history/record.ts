import type { Result, ScenarioResult } from '../result/types.js';
import { clip, oneLine } from '../report/escape.js';
import type { BestOnRecord } from '../report/scores.js';
import { describeSuccess } from '../result/wording/loop.js';
import { difference } from '../shared/numbers.js';
import { listed } from '../shared/words.js';
import { passed } from './best.js';
import {
  IMPROVEMENT_COLUMNS,
  SEED_COLUMNS,
  improvementCells,
  numberCell,
  parseRows,
  seedCells,
  type Row,
  type Table,
} from './rows.js';
import { seriesIn, seriesKey } from './series.js';

export const HISTORY_BRANCH = 'simgate-history';
export const HISTORY_FILE = 'history.tsv';
/** How git names it, which is also how messages do. */
export const HISTORY_PLACE = `${HISTORY_BRANCH}:${HISTORY_FILE}`;

/** Columns are read by name, so a later release may add some; it may never rename one. */
const EXTRA_COLUMNS = [
  'scenario',
  'date',
  'reason',
  'milestone',
  'objective',
  'unit',
  'total',
  'series',
  'config',
  'base',
  ...SEED_COLUMNS,
  ...IMPROVEMENT_COLUMNS,
  'reliability',
] as const;
const LONGEST_TEXT = 1000;

/** For each scenario of the result, the best score that the history holds in the same series. */
export function bestOnRecord(tsv: string | null, result: Result): BestOnRecord[] {
  const bests = new Map(
    seriesIn(withPresentSeries(parseRows(tsv ?? '', HISTORY_PLACE), result)).flatMap(({ best, doubt }) =>
      best && !doubt ? [[seriesKey(best), best]] : [],
    ),
  );
  return result.scenarios.flatMap((scenario) => {
    const { metric = null, commit = '' } = bests.get(seriesKey(rowOf(result, scenario, ''))) ?? {};
    return metric === null ? [] : [{ scenario: scenario.name, metric, commit }];
  });
}

/** The history with a row for each scenario of a push; null if it has them already. `date` is such as 2026-03-14. */
export function withResult(history: Table, result: Result, date: string): Table | null {
  let rows = withPresentSeries(history.rows, result);
  for (const scenario of result.scenarios) {
    const row = rowOf(result, scenario, date);
    // Where evidence is missing, so is the harness's digest. That must not look like a new series.
    const last = !scenario.head && !passed(row) && rowsOfScenario(rows, row).at(-1);
    rows = withRow(rows, last ? { ...row, extra: { ...row.extra, series: last.extra.series ?? '' } } : row);
  }
  return rows === history.rows
    ? null
    : { extraColumns: [...new Set([...history.extraColumns, ...EXTRA_COLUMNS])], rows };
}

/** Carries on a series that an earlier release gave another name. The same list if there is none. */
function withPresentSeries(rows: Row[], { scenarios }: Result): Row[] {
  const renamed = new Map(
    scenarios.flatMap(({ formerSeries, series }) => (formerSeries ? [[`s${formerSeries}`, `s${series}`]] : [])),
  );
  if (!rows.some(({ extra }) => renamed.has(extra.series ?? ''))) return rows;
  return rows.map((row) => {
    const series = renamed.get(row.extra.series ?? '');
    return series === undefined ? row : { ...row, extra: { ...row.extra, series } };
  });
}

/** All but what depends on the rows before it. The status is the whole push's: a gain beside a failure sets no record. */
function rowOf(result: Result, scenario: ScenarioResult, date: string): Row {
  const { name, head, milestone, objective, series, seeds, improvement, interval, reliability } = scenario;
  const { commits, commitCount } = result.change;
  const decisive = result.clauses.filter(({ verdict }) => verdict === result.verdict && verdict !== 'keep');
  const clause = decisive.find((it) => it.scenario === name) ?? decisive[0];
  const accepted = result.rebaseline?.kind === 'accepted' ? `accepted as baseline by ${result.rebaseline.by}` : '';
  const extra: Record<(typeof EXTRA_COLUMNS)[number], string> = {
    scenario: oneLine(name),
    date,
    reason: clip(clause?.brief ?? (head ? accepted : 'not replayed'), LONGEST_TEXT),
    milestone: clip(milestone?.text ?? '', LONGEST_TEXT),
    objective: objective ? `${objective.direction} ${objective.expression}` : '',
    unit: objective?.unit ?? '',
    total: numberCell(head?.total ?? null),
    // The letter keeps a spreadsheet from reading a digest such as 52e04 as a number.
    series: `s${series}`,
    config: oneLine(result.config),
    base: result.baseSha ?? '',
    ...seedCells(seeds, head && head.metric !== null ? head.interval : null),
    ...improvementCells(improvement, interval),
    reliability: clip(describeSuccess(reliability), LONGEST_TEXT),
  };
  const description = clip(listed(commits.map(({ subject }) => subject).reverse(), 3, commitCount), LONGEST_TEXT);
  return {
    iteration: 0,
    commit: result.headSha,
    metric: head?.metric ?? null,
    delta: pairedDeltaOf(scenario),
    status: result.verdict,
    description,
    extra,
  };
}

/** Means compare only on the same seeds, which only the push's own base has run. */
function pairedDeltaOf({ seeds, base, head }: ScenarioResult): number | null {
  const [before = null, after = null] = [base?.mean, head?.metric];
  return seeds === null || before === null || after === null ? null : difference(after, before);
}

function rowsOfScenario(rows: Row[], row: Row): Row[] {
  return rows.filter(({ extra }) => extra.scenario === row.extra.scenario && extra.config === row.extra.config);
}

function withRow(rows: Row[], row: Row): Row[] {
  const own = rowsOfScenario(rows, row);
  const earlier = own.find(({ commit }) => commit === row.commit);
  if (!earlier) {
    const later = descendants(own, row.commit);
    const first = own.findIndex((other) => later.has(other));
    const tail = first < 0 ? [] : own.slice(first);
    return appended(rows, tail, [...tail.filter((other) => !later.has(other)), row, ...later]);
  }
  // A re-run corrects a row that did not pass, as after a runner's failure. Any other row stands.
  if (passed(earlier) || row.status === earlier.status || row.status === 'blocked') return rows;
  const later = own.slice(own.indexOf(earlier) + 1);
  return appended(rows, [earlier, ...later], [{ ...row, extra: { ...earlier.extra, ...row.extra } }, ...later]);
}

/** The rows of later pushes whose jobs finished first. Left ahead of this one, they would make the trend jump back. */
function descendants(rows: Row[], commit: string): Set<Row> {
  const line = new Set([commit]);
  return new Set(rows.filter((row) => line.has(row.extra.base ?? '') && line.add(row.commit)));
}

function appended(rows: Row[], removed: Row[], added: Row[]): Row[] {
  const gone = new Set(removed);
  const all = rows.filter((row) => !gone.has(row));
  for (const row of added) all.push(following(all, row));
  return all;
}

/** The row, numbered in its series and measured from that series' best so far. */
function following(rows: Row[], row: Row): Row {
  const key = seriesKey(row);
  const [series] = seriesIn(rows.filter((other) => seriesKey(other) === key));
  const best = series?.best?.metric ?? null;
  return {
    ...row,
    iteration: (series?.rows ?? []).reduce((next, { iteration }) => Math.max(next, iteration + 1), 0),
    delta: row.extra.seeds ? row.delta : deltaFrom(series?.doubt ? null : best, row),
    status: statusAfter(best, row),
  };
}

function deltaFrom(best: number | null, { metric }: Row): number | null {
  return best === null || metric === null ? null : difference(metric, best);
}

function statusAfter(best: number | null, row: Row): string {
  if (!passed(row)) return row.status;
  return best === null && row.metric !== null ? 'baseline' : 'keep';
}
