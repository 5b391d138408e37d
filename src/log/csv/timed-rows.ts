import { UserError } from '../../shared/errors.js';
import { counted } from '../../shared/words.js';
import type { OpenFile } from '../file.js';
import { isAdvantageScopeCell, isAmbiguous, parseClockTime, parseNumber } from './cells.js';
import { withWholeKey, type Dialect } from './dialect.js';
import { rowsOf, type CsvRow } from './rows.js';
import { inSeconds, twoClocks, type TimeColumn } from './time-column.js';

export interface TimedRow extends CsvRow {
  /** In seconds. */
  time: number;
}

const START_OF_JSON = /^(["[]|(t|tr|tru|f|fal|fals|n|nu|nul)$)/;
const DAY = 86_400;
/** Two columns that show one clock differ only by their rounding. */
const SAME_CLOCK = 0.001;
/** Two threads that write one table are this far out of step at most. */
const SLIGHT_STEP_BACK = 0.1;
/** Sorting holds every row in memory, at some ten times its size. */
const MOST_SORTED_BYTES = 32 * 2 ** 20;

export function faultAt({ path }: OpenFile, line: number, cause: string): UserError {
  return new UserError(`${path}:${line}: ${cause}.`);
}

export function numberIn(file: OpenFile, { decimalMark }: Dialect, line: number, cell: string): number | null {
  if (decimalMark === null && cell.includes(',') && isAmbiguous(cell)) {
    const readings = `${cell.replace(',', '.')} or ${cell.replace(',', '')}`;
    throw faultAt(
      file,
      line,
      `${cell} may mean ${readings}. Save the file with decimal points and no thousands separators`,
    );
  }
  return parseNumber(cell, decimalMark);
}

/** The whole rows under the header, in the file's order. Returns false if the file is cut off. */
export function* timedRowsOf(file: OpenFile, dialect: Dialect): Generator<TimedRow, boolean> {
  const { header, list, quoted, layout } = dialect;
  const width = header.cells.length;
  // A header may end in a separator that the rows do not have.
  const named = header.cells.findLastIndex(Boolean) + 1;
  const fewestCells = layout === 'samples' ? 2 : named;
  const timeOf = timeReader(file, dialect);
  const rows = rowsOf(file, dialect, { fromLine: dialect.lastHeaderLine + 1 });
  let lastCellWasEmpty = false;
  // The next row is known early, since only the last can be cut off.
  let ahead = rows.next();
  while (!ahead.done) {
    const row = list && !quoted ? withWholeKey(ahead.value) : ahead.value;
    const { cells, line, raw } = row;
    ahead = rows.next();
    if (cells[0]?.startsWith('#') && (cells.length !== width || cells[0].startsWith('# '))) continue;
    const lastCell = cells[layout === 'samples' ? cells.length - 1 : named - 1] ?? '';
    if (ahead.done && (cells.length < fewestCells || isCut(raw, lastCell, quoted, lastCellWasEmpty))) return false;
    if (cells.length < fewestCells || cells.slice(width).some(Boolean)) {
      const fix = 'Give every row one cell for each column, and quote a name or a cell that holds the separator';
      throw faultAt(file, line, `this row has ${counted(cells.length, 'cell')}, but the header has ${width}. ${fix}`);
    }
    lastCellWasEmpty ||= !cells[width - 1];
    yield { cells, line, raw, time: timeOf(row) };
  }
  return ahead.value;
}

/** A last row that is cut inside its last number or word cannot be told from a whole one. */
function isCut(raw: string, last: string, quoted: boolean, mayBeEmpty: boolean): boolean {
  if (raw.endsWith('\0')) return true;
  if (/[\r\n]$/.test(raw)) return false;
  if (!quoted && !isAdvantageScopeCell(last) && START_OF_JSON.test(last)) return true;
  return last === '' ? !mayBeEmpty && !raw.endsWith('"') : /^-?([\d.,]+e[+-]?)?$/i.test(last);
}

function timeReader(file: OpenFile, dialect: Dialect): (row: CsvRow) => number {
  const { time: clock, header } = dialect;
  const secondsIn = ({ cells, line }: CsvRow, time: TimeColumn): number | null => {
    const cell = cells[time.column] ?? '';
    const number = numberIn(file, dialect, line, cell);
    return number !== null && Number.isFinite(number) ? inSeconds(number, time) : parseClockTime(cell);
  };
  const isTimeOfDay = (cell: string, time: number): boolean => time < DAY && cell.includes(':');
  let previous = -Infinity;
  return (row) => {
    const cell = row.cells[clock.column] ?? '';
    const time = secondsIn(row, clock);
    for (const other of clock.others) {
      const otherTime = secondsIn(row, other);
      if (otherTime === null || (time !== null && Math.abs(otherTime - time) <= SAME_CLOCK)) continue;
      throw faultAt(file, row.line, twoClocks(header, clock.column, other.column));
    }
    if (time === null) {
      const found = cell ? `is ${JSON.stringify(cell.slice(0, 40))}` : 'is missing';
      const fix = 'Write it as seconds, such as 1.25, or as 14:03:59.980, or remove the row';
      throw faultAt(file, row.line, `the time ${found}. ${fix}`);
    }
    const isPastMidnight = time < previous - DAY / 2 && isTimeOfDay(cell, time);
    previous = isPastMidnight ? time + DAY : time;
    return previous;
  };
}

/**
 * The rows of a table in time order. Rows in the order of a log's records go back only from one key to another. A
 * clock that starts again means a second run, which sorting would shuffle into the first.
 */
export function* sortedRowsOf(file: OpenFile, dialect: Dialect): Generator<TimedRow, boolean> {
  const rows: TimedRow[] = [];
  const latestOf: number[] = [];
  let latest = -Infinity;
  const source = timedRowsOf(file, dialect);
  let next = source.next();
  for (; !next.done; next = source.next()) {
    const { cells, line, time } = next.value;
    const filled = [...cells.keys()].filter((column) => cells[column] && column !== dialect.time.column);
    const isSlight = latest - time <= SLIGHT_STEP_BACK && time > (rows[0]?.time ?? Infinity);
    const overtakes = !isSlight && filled.some((column) => latestOf[column]! > time);
    if (time < latest && (overtakes || file.size > MOST_SORTED_BYTES)) {
      const fix = 'Keep one run in a file. Sort the rows by time, earliest first';
      throw faultAt(file, line, `the time goes back from ${latest} s to ${time} s. ${fix}`);
    }
    for (const column of filled) latestOf[column] = Math.max(time, latestOf[column] ?? time);
    latest = Math.max(latest, time);
    if (file.size <= MOST_SORTED_BYTES) rows.push(next.value);
  }
  yield* rows.sort((a, b) => a.time - b.time);
  return next.value;
}
