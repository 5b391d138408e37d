// The results file. The state is the record, and this is written from it.
import fs from 'node:fs';
import path from 'node:path';
import {
  IMPROVEMENT_COLUMNS,
  SEED_COLUMNS,
  formatTable,
  improvementCells,
  numberCell,
  parseTable,
  seedCells,
} from '../history/rows.js';
import type { Row } from '../history/rows.js';
import { UserError, messageOf } from '../shared/errors.js';
import { difference } from '../shared/numbers.js';
import { whenUnlocked } from '../shared/retry.js';
import { numbered } from './files.js';
import { reportOf, type StoppedLoop } from './report.js';
import { rulesOf, writeAtomically, type Iteration, type LoopRules, type LoopState } from './state.js';
import { stopSentences, titleOf } from './summary.js';

/** The row of the commit that the loop hands over has the stop report. */
const STOP_COLUMNS = [
  'stop-report',
  'stop-detail',
  'stop-metric',
  'stop-improvement',
  'stop-improvement-low',
  'stop-improvement-high',
] as const;

export const RESULTS_COLUMNS = [
  ...['reason', 'target', 'milestone', 'notes', 'objective', 'unit'],
  ...SEED_COLUMNS,
  ...IMPROVEMENT_COLUMNS,
  ...['reliability', 'proof'],
  ...STOP_COLUMNS,
];

/** A spreadsheet may hold the results all night, which must not slow the loop down. */
const RESULTS_WAIT_SECONDS = 2;

/** Refuses a file that is something else, since a new loop renames it. */
export function requireResultsFile(file: string): void {
  try {
    const content = contentOf(file);
    // A file that begins with a header is taken for results even if a kill has cut its last row short.
    const header = /^iteration\tcommit\t.*\n/.exec(content.toString())?.[0];
    const { extraColumns } = parseTable(header ?? content, file);
    if (extraColumns.includes('series')) throw new Error("It is the default branch's history.");
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
  } catch (error) {
    throw new UserError(`The results cannot go to ${file}. Name another file with --results.\n${messageOf(error)}`);
  }
}

/** Gives an earlier loop's results the first free numbered name, and returns it. */
export async function archiveResults(file: string): Promise<string | null> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.size) return null;
  const name = freeName(file);
  await whenUnlocked(file, () => fs.renameSync(file, name));
  return name;
}

/**
 * Appends what the file lacks, which also completes a half-written row; or writes it anew, where a proof or the stop
 * report has added to earlier rows. A file that someone has edited is first copied into `folder`; that path is returned.
 */
export function writeResults(file: string, state: LoopState, folder: string): Promise<string | null> {
  const wanted = resultsOf(state);
  const write = async (): Promise<string | null> => {
    const found = contentOf(file);
    const copy = isEdited(found, wanted, folder) ? freeName(path.join(folder, 'saved', path.basename(file))) : null;
    if (startsWith(wanted, found)) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.appendFileSync(file, wanted.subarray(found.length), { flush: true });
    } else {
      // Opened first, so that a file that stays locked is not copied again at every row.
      fs.closeSync(fs.openSync(file, 'r+'));
      if (copy) await writeAtomically(copy, found);
      fs.writeFileSync(file, wanted, { flush: true });
    }
    await writeAtomically(lastWrittenIn(folder), wanted);
    return copy;
  };
  return whenUnlocked(file, write, RESULTS_WAIT_SECONDS);
}

/** Whether the file lacks the last of the state, as when it was locked while the loop ended. */
export function resultsAreBehind(file: string, state: LoopState, folder: string): boolean {
  const [found, wanted] = [contentOf(file), resultsOf(state)];
  return fs.existsSync(file) && !found.equals(wanted) && !isEdited(found, wanted, folder);
}

function isEdited(found: Buffer, wanted: Buffer, folder: string): boolean {
  return !startsWith(wanted, found) && !startsWith(contentOf(lastWrittenIn(folder)), found);
}

function lastWrittenIn(folder: string): string {
  return path.join(folder, 'results-as-written.tsv');
}

function contentOf(file: string): Buffer {
  return fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
}

function resultsOf(state: LoopState): Buffer {
  const { objective } = rulesOf(state);
  const rows = state.iterations.map((iteration) => rowOf(iteration, objective));
  const report = reportOf(state);
  const handedOver = rows.find(({ iteration }) => iteration === report.best.iteration);
  if (report.stopped && handedOver) Object.assign(handedOver.extra, stopCells(report));
  return Buffer.from(formatTable({ extraColumns: state.columns, rows }));
}

function stopCells(report: StoppedLoop): Record<(typeof STOP_COLUMNS)[number], string> {
  const { best, baseline, fresh } = report;
  const [low = null, high = null] = fresh?.interval ?? [];
  const gain = fresh ? fresh.improvement : difference(best.total ?? NaN, baseline.total ?? NaN);
  return {
    'stop-report': titleOf(report),
    'stop-detail': stopSentences(report).join(' '),
    'stop-metric': numberCell(best.metric),
    'stop-improvement': numberCell(gain),
    'stop-improvement-low': numberCell(low),
    'stop-improvement-high': numberCell(high),
  };
}

function startsWith(whole: Buffer, start: Buffer): boolean {
  return start.equals(whole.subarray(0, start.length));
}

function freeName(file: string): string {
  let number = 1;
  while (fs.existsSync(numbered(file, number))) number++;
  return numbered(file, number);
}

function rowOf(
  { iteration, commit, metric, delta, status, description, ...rest }: Iteration,
  { direction, expression, unit }: LoopRules['objective'],
): Row {
  const extra = {
    reason: rest.reason,
    target: String(rest.target ?? ''),
    milestone: rest.milestones.map(({ brief }) => brief).join('; '),
    notes: rest.notes.join(' '),
    objective: `${direction} ${expression.source}`,
    unit: unit ?? '',
    ...seedCells(rest.seeds, rest.interval),
    ...improvementCells(rest.improvement, rest.improvementInterval),
    reliability: rest.reliability,
    proof: rest.proof ?? '',
  };
  return { iteration, commit, metric, delta, status, description, extra };
}
