import { readSync } from 'node:fs';
import { UserError } from '../../shared/errors.js';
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
import { isQuotedAt, rowsOf, type Row, type Syntax } from './rows.js';

export interface Dialect extends Syntax {
  header: Row;
  lastHeaderLine: number;
  /** `perSecond` is null if nothing shows the unit. `twins` are further columns of the same name. */
  time: { column: number; perSecond: number | null; twins: number[] };
  /** In a list each row is one sample. So it is in DataLogTool's table, whose rows stop at their value: 'samples'. */
  layout: 'table' | 'list' | 'samples';
  /** The columns of a list. */
  list: { key: number; value: number } | null;
  byDataLogTool: boolean;
  /** The columns in which the first rows have text. */
  textColumns: Set<string>;
  decimalMark: DecimalMark;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How much of a file is looked at to find its header and its habits. */
const HEAD = { toLine: 1000, toByte: 4 * 2 ** 20 };
const HEAD_ROWS = 200;
const KEY_START = /^(\/|NT:|DS:)/;

/** The most telling name comes first: beside "time", a "T" is a temperature. */
const TIME_NAMES = ['timestamp', 'time', 'simtime', 'elapsedtime', 'timeelapsed', 'elapsed', 'runtime', 't', ''];
const TIME_UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1],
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
      const time = header.cells.length > 1 && timeColumnOf(header.cells);
      if (!time) continue;
      const { dialect, hasTimes } = dialectUnder(header, rows.slice(index + 1), time, delimiter);
      // A title above the header may hold the word "time" too, but no times stand under it.
      if (hasTimes) return checked(file, asAdvantageScope(file, dialect) ?? dialect);
      fallback ??= dialect;
    }
  }
  return fallback;
}

function dialectUnder(
  header: Row,
  rows: Row[],
  named: Dialect['time'],
  delimiter: string,
): { dialect: Dialect; hasTimes: boolean } {
  // A row of units may stand between the header and the data.
  const unit = rows[0]?.cells[named.column];
  const inUnitRow = unit ? unitOf(wordOf(unit)) : null;
  const hasUnitRow = inUnitRow !== null || (/^-?$/.test(unit ?? '0') && !/\d/.test(rows[0]!.raw) && rows.length > 1);
  const body = hasUnitRow ? rows.slice(1) : rows;
  const cells = body.flatMap((row) => row.cells);
  const decimalMark = decimalMarkOf(cells, delimiter);
  const stamps = body.map((row) => row.cells[named.column] ?? '');
  const numbers = stamps.map((cell) => parseNumber(cell, decimalMark) ?? NaN);
  const isClock = parseClockTime(stamps[0] ?? '') !== null;
  const perSecond = isClock ? 1 : (inUnitRow ?? named.perSecond ?? (areEpochMillis(numbers) ? 1e3 : null));
  const syntax = { delimiter, quoted: true };
  const list = listColumnsOf(header.cells);
  const isSamples = !list && isTableOfSamples(header, body, syntax);
  const isText = (cell = ''): boolean =>
    !/^(|null)$/i.test(cell) &&
    (parseNumber(cell, decimalMark) ?? parseBoolean(cell) ?? splitArray(cell, '.')) === null;
  const dialect: Dialect = {
    ...syntax,
    header,
    lastHeaderLine: (hasUnitRow ? rows[0]! : header).line,
    time: { ...named, perSecond },
    layout: list ? 'list' : isSamples ? 'samples' : 'table',
    list,
    byDataLogTool: isSamples || /^timestamp,name,value,*$/i.test(header.cells.join()),
    textColumns: new Set(header.cells.filter((_, column) => body.some((row) => isText(row.cells[column])))),
    decimalMark,
  };
  return { dialect, hasTimes: isClock || !Number.isNaN(numbers[0]) };
}

/** `System.currentTimeMillis()`, from 2001 to 2096. `nanoTime()` passes through the same numbers, in far longer steps. */
function areEpochMillis(times: number[]): boolean {
  // The last row may be cut off.
  const whole = times.length > 2 ? times.slice(0, -1) : times;
  return whole.every((time, index) => time >= 1e12 && time < 4e12 && time - (times[index - 1] ?? time) < 1e5);
}

function isTableOfSamples(header: Row, body: Row[], syntax: Syntax): boolean {
  const hasOneValue = ({ cells }: Row): boolean => !cells.slice(1, -1).some(Boolean);
  return (
    header.cells[0] === 'Timestamp' && isQuotedAt(header, 1, syntax) && body.every(hasOneValue) && body.some(isShort)
  );

  function isShort({ cells }: Row): boolean {
    // With one key, every row is as long as the header, and only an array shows whose table it is.
    return cells.length < header.cells.length || (cells.length === 2 && cells[1]!.includes(';'));
  }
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
      if (!perSecond && word !== name) continue;
      // Tools number a repeated name: Time.1. Beside "t", a "T" is a temperature.
      const isTwin = (other: number): boolean =>
        name === 't' ? names[other] === names[column] : words[other]!.replace(/\d$/, '') === word;
      return { column, perSecond, twins: [...words.keys()].filter((other) => other !== column && isTwin(other)) };
    }
  }
  return null;
}

function wordOf(name: string): string {
  return name.toLowerCase().replace(/[\s_()[\]#./-]/g, '');
}

/** How many of a unit of time make a second. */
function unitOf(word: string): number | null {
  return TIME_UNITS.find(([spelling]) => spelling.test(word))?.[1] ?? null;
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
  const fits = ({ cells }: Row): boolean =>
    cells.length === header.cells.length &&
    !cells[0]?.startsWith('"') &&
    cells.every((cell, column) => (column === list?.key ? !cell.startsWith('"') : isAdvantageScopeCell(cell)));
  const shows = header !== dialect.header || whole.some(({ raw }) => /"|null/.test(raw)) || !endsWithNewline(file);
  const time = { ...dialect.time, twins: [] };
  return shows && whole.every(fits) ? { ...dialect, header, time, quoted: false, decimalMark: '.' } : null;
}

/** The header of AdvantageScope's table, whose keys are not quoted, with the pieces of those that hold commas joined. */
function withWholeKeys(header: Row, columns: number): Row {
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
  const clocks = [time.column, ...time.twins];
  const seen = new Set<string>();
  for (const key of header.cells.filter((name, column) => name && !clocks.includes(column)).map(normalizeKey)) {
    if (seen.has(key)) throw new UserError(`${file.path}:${header.line}: two columns are named ${key}. Rename one.`);
    seen.add(key);
  }
  return dialect;
}
