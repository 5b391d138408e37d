import fs from 'node:fs';
import path from 'node:path';
import { basename, dirname, join } from 'node:path/posix';
import type { Repository } from '../git/repository.js';
import { SEED_COLUMNS, formatTable, parseTable, seedCells, type Row } from '../history/rows.js';
import { UserError, messageOf } from '../shared/errors.js';
import { whenUnlocked } from '../shared/retry.js';
import { rulesOf, writeAtomically, type Iteration, type Rules, type State } from './state.js';

export const DEFAULT_FILES = { goal: 'research.md', results: 'autoresearch-results.tsv' };

/** What Vim, Emacs, Excel and LibreOffice keep beside a file that is open; the file's own name is captured. */
const COMPANIONS = [/^\.(.+)\.sw[a-p]$/, /^(.+)~$/, /^\.?#(.+?)#?$/, /^~\$(.+)$/, /^\.~lock\.(.+)#$/];

/** A path as git spells it; an absolute one if it is outside the repository. */
export function storedPath(repository: Repository, file: string): string {
  try {
    return repository.pathOf(file);
  } catch {
    return path.resolve(file);
  }
}

/** The goal, the results and their kin, which are never part of a change. */
export function isOwnFile({ goal, results }: State['files'], file: string): boolean {
  const folder = dirname(file);
  const names = [basename(file), ...COMPANIONS.flatMap((pattern) => pattern.exec(basename(file))?.[1] ?? [])];
  return names.some(
    (name) => join(folder, name) === goal || (folder === dirname(results) && isResultsName(name, results)),
  );
}

export const RESULTS_COLUMNS = ['reason', 'target', 'milestone', 'notes', 'objective', 'unit', ...SEED_COLUMNS];
/** A spreadsheet may hold the results all night, which must not slow the loop down. */
const RESULTS_WAIT_SECONDS = 2;

/** "results.tsv" and 2 give "results.2.tsv". */
function numbered(file: string, number: number): string {
  const { dir, name, ext } = path.parse(file);
  return path.join(dir, `${name}.${number}${ext}`);
}

/** Whether `name` is the results file's own name, or one of its numbered ones. */
function isResultsName(name: string, file: string): boolean {
  const number = /(\d+)$/.exec(name.slice(0, name.length - path.extname(file).length))?.[1];
  return [file, numbered(file, Number(number))].some((candidate) => path.basename(candidate) === name);
}

/** Refuses a file that is something else, since a new loop renames it. */
export function requireResultsFile(file: string): void {
  try {
    const content = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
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
 * Appends what the file lacks, which also completes a half-written row. The state is the record, so a file that
 * someone has edited is copied into `folder` and written anew; the copy's path is returned.
 */
export function writeResults(file: string, state: State, folder: string): Promise<string | null> {
  const wanted = resultsOf(state);
  const copy = freeName(path.join(folder, 'saved', path.basename(file)));
  const write = async (): Promise<string | null> => {
    const found = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
    if (startsWith(wanted, found)) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.appendFileSync(file, wanted.subarray(found.length), { flush: true });
      return null;
    }
    // Opened first, so that a file that stays locked is not copied again at every row.
    fs.closeSync(fs.openSync(file, 'r+'));
    await writeAtomically(copy, found);
    fs.writeFileSync(file, wanted, { flush: true });
    return copy;
  };
  return whenUnlocked(file, write, RESULTS_WAIT_SECONDS);
}

/** Whether the file lacks its last rows, as when it was locked while the loop ended. */
export function resultsAreBehind(file: string, state: State): boolean {
  const wanted = resultsOf(state);
  const found = fs.existsSync(file) ? fs.readFileSync(file) : wanted;
  return found.length < wanted.length && startsWith(wanted, found);
}

function resultsOf(state: State): Buffer {
  const { objective } = rulesOf(state);
  const rows = state.iterations.map((iteration) => rowOf(iteration, objective));
  return Buffer.from(formatTable({ extraColumns: state.columns, rows }));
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
  { direction, expression, unit }: Rules['objective'],
): Row {
  const extra = {
    reason: rest.reason,
    target: String(rest.target ?? ''),
    milestone: rest.milestones.map(({ brief }) => brief).join('; '),
    notes: rest.notes.join(' '),
    objective: `${direction} ${expression.source}`,
    unit: unit ?? '',
    ...seedCells(rest.seeds, rest.interval),
  };
  return { iteration, commit, metric, delta, status, description, extra };
}
