import { readSync } from 'node:fs';
import { UserError } from '../../shared/errors.js';
import type { NamedClock } from '../clock.js';
import type { OpenFile } from '../file.js';
import { normalizeKey } from '../keys.js';
import {
  decimalMarkOf,
  isAdvantageScopeCell,
  parseBoolean,
  parseClockTime,
  parseNumber,
  splitArray,
  type DecimalMark,
} from './cells.js';
import { isQuotedAt, rowsOf, type CsvRow, type Syntax } from './rows.js';
import { clockColumnsOf, clockOf, sameNamedColumns, unitIn, type CsvClock } from './time-column.js';

export interface Dialect extends Syntax {
  header: CsvRow;
  lastHeaderLine: number;
  time: CsvClock;
  /** The clock's column, and any of the same name. */
  timeColumns: number[];
  /** In a list each row is one sample. So it is in DataLogTool's table, whose rows stop at their value: 'samples'. */
  layout: 'table' | 'list' | 'samples';
  /** The columns of a list. */
  list: { key: number; value: number } | null;
  byDataLogTool: boolean;
  /** Whether the first rows have text in the column of this name. */
  hasText: (name: string) => boolean;
  decimalMark: DecimalMark;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How much of a file is looked at to find its header and its habits. */
const HEAD = { toLine: 1000, toByte: 4 * 2 ** 20 };
const HEAD_ROWS = 200;
const KEY_START = /^(\/|NT:|DS:)/;

/** How a CSV is written; null if no row names a time column. */
export function findDialect(file: OpenFile, clock: NamedClock): Dialect | null {
  let fallback: Dialect | null = null;
  for (const delimiter of DELIMITERS) {
    const rows = headOf(file, { delimiter, quoted: true });
    for (const [index, header] of rows.entries()) {
      if (header.cells.length < 2 || clockColumnsOf(header, clock).length === 0) continue;
      const dialect = dialectUnder(file, header, rows.slice(index + 1), delimiter, clock);
      const firstTime = rows.find(({ line }) => line > dialect.lastHeaderLine)?.cells[dialect.time.column] ?? '';
      const hasTimes = (parseNumber(firstTime, dialect.decimalMark) ?? parseClockTime(firstTime)) !== null;
      // A title above the header may hold the word "time" too, but no times stand under it.
      if (hasTimes) return checked(file, asAdvantageScope(file, dialect) ?? dialect);
      fallback ??= dialect;
    }
  }
  return fallback;
}

function dialectUnder(file: OpenFile, header: CsvRow, rows: CsvRow[], delimiter: string, clock: NamedClock): Dialect {
  const columns = clockColumnsOf(header, clock);
  const units = unitRowOf(rows, columns[0] ?? 0);
  const body = units ? rows.slice(1) : rows;
  const decimalMark = decimalMarkOf(body, delimiter);
  const time = clockOf(file.path, { header, units, body, decimalMark }, columns, clock);
  const syntax = { delimiter, quoted: true };
  const list = listColumnsOf(header.cells);
  const isSamples = !list && isTableOfSamples(header, body, syntax);
  const tableLayout = isSamples ? 'samples' : 'table';
  const isText = (cell = ''): boolean =>
    !/^(|null)$/i.test(cell) &&
    (parseNumber(cell, decimalMark) ?? parseBoolean(cell) ?? splitArray(cell, '.')) === null;
  let textColumns: Set<string> | undefined;
  const findTextColumns = (): Set<string> =>
    new Set(header.cells.filter((_, column) => body.some((row) => isText(row.cells[column]))));
  return {
    delimiter,
    quoted: true,
    header,
    lastHeaderLine: (units ?? header).line,
    time,
    timeColumns: [time.column, ...sameNamedColumns(header, time.column)],
    layout: list ? 'list' : tableLayout,
    list,
    byDataLogTool: isSamples || /^timestamp,name,value,*$/i.test(header.cells.join()),
    hasText: (name) => (textColumns ??= findTextColumns()).has(name),
    decimalMark,
  };
}

/** A row of units may stand between the header and the data. It may have none for the time. */
function unitRowOf([first, second]: CsvRow[], timeColumn: number): CsvRow | null {
  const cell = first?.cells[timeColumn];
  if (!first || cell === undefined) return null;
  const isBlank = (cell === '' || cell === '-') && !/\d/.test(first.raw) && second !== undefined;
  return isBlank || unitIn(cell) !== null ? first : null;
}

function isTableOfSamples(header: CsvRow, body: CsvRow[], syntax: Syntax): boolean {
  const hasOneValue = ({ cells }: CsvRow): boolean => !cells.slice(1, -1).some(Boolean);
  return (
    header.cells[0] === 'Timestamp' && isQuotedAt(header, 1, syntax) && body.every(hasOneValue) && body.some(isShort)
  );

  function isShort({ cells }: CsvRow): boolean {
    // With one key, every row is as long as the header, and only an array shows whose table it is.
    return cells.length < header.cells.length || (cells.length === 2 && cells[1]!.includes(';'));
  }
}

function headOf(file: OpenFile, syntax: Syntax): CsvRow[] {
  const rows: CsvRow[] = [];
  try {
    for (const row of rowsOf(file, syntax, HEAD)) if (rows.push(row) === HEAD_ROWS) break;
  } catch (error) {
    // This may be the wrong syntax. If it is the right one, the reader meets the same fault and reports it.
    if (!(error instanceof UserError)) throw error;
  }
  return rows;
}

function listColumnsOf(names: string[]): Dialect['list'] {
  const key = names.findIndex((name) => /^(key|name)$/i.test(name));
  const value = names.findIndex((name) => /^value$/i.test(name));
  return names.filter(Boolean).length === 3 && key >= 0 && value >= 0 ? { key, value } : null;
}

/** AdvantageScope's cells are JSON, in which "false" is text and a quote is \". Only the cells can show that. */
function asAdvantageScope(file: OpenFile, dialect: Dialect): Dialect | null {
  const { list, delimiter, byDataLogTool } = dialect;
  const [first, second] = dialect.header.cells;
  if (delimiter !== ',' || first !== 'Timestamp' || byDataLogTool || (list && second !== 'Key')) return null;
  const body = headOf(file, { delimiter, quoted: false }).filter(({ line }) => line > dialect.header.line);
  const header = list ? dialect.header : withWholeKeys(dialect.header, body[0]?.cells.length ?? Infinity);
  const rows = list ? body.map(withWholeKey) : body;
  // The last row may be cut off.
  const whole = rows.length > 1 ? rows.slice(0, -1) : rows;
  const fits = ({ cells }: CsvRow): boolean =>
    cells.length === header.cells.length &&
    !cells[0]?.startsWith('"') &&
    cells.every((cell, column) => (column === list?.key ? !cell.startsWith('"') : isAdvantageScopeCell(cell)));
  const shows = header !== dialect.header || whole.some(({ raw }) => /"|null/.test(raw)) || !endsWithNewline(file);
  if (!shows || !whole.every(fits)) return null;
  // Where keys were joined, the columns have moved.
  const time = header === dialect.header ? dialect.time : { ...dialect.time, others: [] };
  return { ...dialect, header, time, timeColumns: [time.column], quoted: false, decimalMark: '.' };
}

/** The header of AdvantageScope's table, whose keys are not quoted, with the pieces of those that hold commas joined. */
function withWholeKeys(header: CsvRow, columns: number): CsvRow {
  if (header.cells.length <= columns) return header;
  const [time = '', ...pieces] = header.raw.trim().split(',');
  const continuations: ((key: string, piece: string) => boolean)[] = [
    (key, piece) => KEY_START.test(key) && !KEY_START.test(piece),
    (key, piece) => piece.startsWith(' ') || key.split(/[([{]/).length > key.split(/[)\]}]/).length,
  ];
  const readings = continuations.map((continues) => {
    const keys: string[] = [];
    for (const piece of pieces)
      keys.push(keys.length > 0 && continues(keys.at(-1)!, piece) ? `${keys.pop()},${piece}` : piece);
    return [time, ...keys].map((name) => name.trim());
  });
  const cells = readings.find(({ length }) => length === columns);
  return cells ? { ...header, cells } : header;
}

/** A row of AdvantageScope's list. A key is not quoted, and is the only cell that can hold a comma. */
export function withWholeKey(row: CsvRow): CsvRow {
  const { cells, raw } = row;
  if (cells.length <= 3) return row;
  return { ...row, cells: [cells[0]!, raw.slice(raw.indexOf(',') + 1, raw.lastIndexOf(',')).trim(), cells.at(-1)!] };
}

function endsWithNewline({ descriptor, size }: OpenFile): boolean {
  const last = Buffer.alloc(1);
  readSync(descriptor, last, 0, 1, size - 1);
  return last.toString() === '\n';
}

function checked(file: OpenFile, dialect: Dialect): Dialect {
  const { header, timeColumns } = dialect;
  const seen = new Set<string>();
  for (const key of header.cells.filter((name, column) => name && !timeColumns.includes(column)).map(normalizeKey)) {
    if (seen.has(key)) throw new UserError(`${file.path}:${header.line}: two columns are named ${key}. Rename one.`);
    seen.add(key);
  }
  return dialect;
}
