import { readSync } from 'node:fs';
import { UserError } from '../../shared/errors.js';
import { normalizeKey } from '../keys.js';
import type { OpenFile } from '../file.js';
import { decimalMarkOf, isAdvantageScopeCell, parseNumber, type DecimalMark } from './cells.js';
import { rowsOf, type Row, type Syntax } from './rows.js';

export interface Dialect extends Syntax {
  header: Row;
  lastHeaderLine: number;
  time: { column: number; perSecond: number };
  /** The columns of a list, which has one sample in each row. Null for a table. */
  list: { key: number; value: number } | null;
  decimalMark: DecimalMark;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How much of a file is looked at to find its header and its habits. */
const HEAD = { toLine: 1000, toByte: 4 * 2 ** 20 };
const HEAD_ROWS = 200;

/** The most telling name comes first: beside "time", a "T" is a temperature. */
const TIME_NAMES = ['timestamp', 'time', 'simtime', 'elapsedtime', 'timeelapsed', 'elapsed', 'runtime', 't', ''];
const TIME_UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)?$/, 1],
  [/^(ms|msecs?|millis|milliseconds?)$/, 1e3],
  [/^([uµμ]s|usecs?|micros|microseconds?)$/, 1e6],
  [/^(ns|nanos|nanoseconds?)$/, 1e9],
];

/** How a CSV is written; null if no row names a time column. */
export function findDialect(file: OpenFile): Dialect | null {
  let fallback: Dialect | null = null;
  for (const delimiter of DELIMITERS) {
    const rows = headOf(file, { delimiter, quoted: true });
    for (const [index, header] of rows.entries()) {
      const named = header.cells.length > 1 && timeColumnOf(header.cells);
      if (!named) continue;
      // A row of units may stand between the header and the data.
      const unit = rows[index + 1]?.cells[named.column];
      const perSecond = unit ? unitOf(wordOf(unit) || unit) : undefined;
      const time = { ...named, perSecond: perSecond ?? named.perSecond };
      const body = rows.slice(index + (perSecond ? 2 : 1));
      const { line: lastHeaderLine } = rows[index + (perSecond ? 1 : 0)] ?? header;
      const cells = body.flatMap((row) => row.cells);
      const decimalMark = decimalMarkOf(cells, delimiter);
      const list = listColumnsOf(header.cells);
      const dialect = { delimiter, quoted: true, header, lastHeaderLine, time, list, decimalMark };
      // A title above the header may hold the word "time" too, but no times stand under it.
      if (body[0] && parseNumber(body[0].cells[time.column] ?? '', decimalMark) === null) fallback ??= dialect;
      else return checked(file, asAdvantageScope(file, dialect) ?? dialect);
    }
  }
  return fallback;
}

function headOf(file: OpenFile, syntax: Syntax): Row[] {
  const rows: Row[] = [];
  try {
    for (const row of rowsOf(file, syntax, HEAD)) if (rows.push(row) === HEAD_ROWS) break;
  } catch (error) {
    // This may be the wrong syntax. If it is the right one, the reader meets the same fault and reports it.
    if (!(error instanceof UserError)) throw error;
  }
  return rows;
}

function timeColumnOf(names: string[]): Dialect['time'] | null {
  const words = names.map((name) => (name.startsWith('/') ? '' : wordOf(name)));
  for (const name of TIME_NAMES) {
    for (const [column, word] of words.entries()) {
      // A unit alone names a time too, but not one as short as "s".
      if (!word.startsWith(name) || (name === '' && word.length < 'millis'.length)) continue;
      const perSecond = unitOf(word.slice(name.length));
      if (perSecond) return { column, perSecond };
    }
  }
  return null;
}

function wordOf(name: string): string {
  return name.toLowerCase().replace(/[\s_()[\]#./-]/g, '');
}

/** How many of a unit of time make a second. */
function unitOf(word: string): number | undefined {
  return TIME_UNITS.find(([spelling]) => spelling.test(word))?.[1];
}

function listColumnsOf(names: string[]): Dialect['list'] {
  const key = names.findIndex((name) => /^(key|name)$/i.test(name));
  const value = names.findIndex((name) => /^value$/i.test(name));
  return names.filter(Boolean).length === 3 && key >= 0 && value >= 0 ? { key, value } : null;
}

/** AdvantageScope's cells are JSON, in which "false" is text and a quote is \". Only the cells can show that. */
function asAdvantageScope(file: OpenFile, dialect: Dialect): Dialect | null {
  const { header, list, delimiter } = dialect;
  if (delimiter !== ',' || header.cells[0] !== 'Timestamp' || (list && header.cells[1] !== 'Key')) return null;
  const body = headOf(file, { delimiter, quoted: false }).filter(({ line }) => line > header.line);
  const rows = list ? body.map(withWholeKey) : body;
  // The last row may be cut off.
  const whole = rows.length > 1 ? rows.slice(0, -1) : rows;
  const fits = ({ cells }: Row): boolean =>
    cells.length === header.cells.length &&
    !cells[0]?.startsWith('"') &&
    cells.every((cell, column) => (column === list?.key ? !cell.startsWith('"') : isAdvantageScopeCell(cell)));
  const shows = whole.some(({ raw }) => /"|null/.test(raw)) || !endsWithNewline(file);
  return shows && whole.every(fits) ? { ...dialect, quoted: false, decimalMark: '.' } : null;
}

/** A row of AdvantageScope's list. A key is not quoted, and is the only cell that can hold a comma. */
export function withWholeKey(row: Row): Row {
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
  const { header, time } = dialect;
  const seen = new Set<string>();
  for (const key of header.cells.filter((name, column) => name && column !== time.column).map(normalizeKey)) {
    if (seen.has(key)) throw new UserError(`${file.path}:${header.line}: two columns are named ${key}. Rename one.`);
    seen.add(key);
  }
  return dialect;
}
