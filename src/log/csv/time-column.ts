// Which column of a CSV is its clock, and in what unit.
import { UserError } from '../../shared/errors.js';
import { PER_SECOND, howToName, type NamedClock, type TimeUnit } from '../clock.js';
import { parseClockTime, parseNumber, type DecimalMark } from './cells.js';
import type { CsvRow } from './rows.js';

export interface TimeColumn {
  column: number;
  /** Null if nothing states it. */
  unit: TimeUnit | null;
}

export interface CsvClock extends TimeColumn {
  /** The other columns that could be the clock. They must agree with it in every row. */
  others: TimeColumn[];
}

/** The first rows of a table, in which its clock is looked for. */
export interface TableHead {
  header: CsvRow;
  /** The row of units under the header, if there is one. */
  units: CsvRow | null;
  body: CsvRow[];
  decimalMark: DecimalMark;
}

const CLOCK_NAMES = ['timestamp', 'time', 'simtime', 'elapsedtime', 'timeelapsed', 'elapsed', 'runtime', 't'];
const TIME_WORD = /^(t|time|timestamp|stamp|clock|elapsed|epoch|uptime|walltime|wallclock|datetime)$/;
const UNIT_NAMES: [RegExp, TimeUnit][] = [
  [/^(s|secs?|seconds?)$/, 's'],
  [/^(ms|msecs?|millis|milliseconds?)$/, 'ms'],
  [/^([uµμ]s|usecs?|micros|microseconds?)$/, 'us'],
  [/^(ns|nanos|nanoseconds?)$/, 'ns'],
];

/** The columns that the user has named as the clock, or else those with a clock's name, such as time or t_ms. */
export function clockColumnsOf({ cells }: CsvRow, named: NamedClock): number[] {
  const wanted = named.column?.trim().toLowerCase();
  const isClock = wanted === undefined ? isClockName : (name: string): boolean => name.toLowerCase() === wanted;
  const columns = [...cells.keys()].filter((column) => isClock(cells[column] ?? ''));
  const spelledSo = columns.filter((column) => cells[column] === named.column);
  return spelledSo.length > 0 ? spelledSo : columns;
}

/** The clock among `columns`, of which there is at least one. */
export function clockOf(path: string, head: TableHead, columns: number[], named: NamedClock): CsvClock {
  const running = columns.length === 1 ? columns : columns.filter((column) => runsForward(stepsOf(head, column)));
  const [column = 0] = [...running, ...columns];
  const alike = named.column === undefined ? risingTimeColumns(head, column) : [];
  const others = [...new Set([...running, ...sameNamedColumns(head.header, column), ...alike])]
    .filter((other) => other !== column)
    .map((other) => ({ column: other, unit: unitOf(head, other) ?? named.unit ?? null }));
  const unit = unitOf(head, column);
  if (unit && named.unit && unit !== named.unit) {
    const stated = `the file gives ${head.header.cells[column]} in ${unit}, but the clock's unit is set to ${named.unit}`;
    throw new UserError(`${path}:${head.header.line}: ${stated}. Correct one of the two.`);
  }
  return { column, unit: unit ?? named.unit ?? null, others };
}

/** The further columns of one name, which tools may have numbered: Time.1. They are no keys. */
export function sameNamedColumns({ cells }: CsvRow, column: number): number[] {
  // Beside "t", a "T" is a temperature.
  const plain = cells.map((name) => (name.length === 1 ? name : lettersOf(name).replace(/\d$/, '')));
  return [...cells.keys()].filter((other) => other !== column && plain[other] === plain[column]);
}

/** "ms" for a cell such as [ms]. */
export function unitIn(cell: string): TimeUnit | null {
  return UNIT_NAMES.find(([spelling]) => spelling.test(lettersOf(cell)))?.[1] ?? null;
}

export function inSeconds(time: number, { unit }: TimeColumn): number {
  return time / PER_SECOND[unit ?? 's'];
}

/** Why a file with two clocks is refused, with the fix. */
export function twoClocks({ cells }: CsvRow, first: number, second: number): string {
  const [one = '', other = ''] = [cells[first], cells[second]];
  const cause = `there are two clocks, ${one} (column ${first + 1}) and ${other} (column ${second + 1}), and they differ here`;
  if (one === other) return `${cause}. Give each sample a row under one time column, or rename the second`;
  return `${cause}. Name the right one with ${howToName('column', 'NAME')}`;
}

function isClockName(name: string): boolean {
  if (name.startsWith('/')) return false;
  if (CLOCK_NAMES.includes(lettersOf(name)) || spelledUnit(name) !== null) return true;
  // A unit alone names a time too, but not one as short as "s".
  return lettersOf(name).length >= 'millis'.length && unitIn(name) !== null;
}

/** The unit in a name such as "time (ms)" or "timestampms". */
function spelledUnit(name: string): TimeUnit | null {
  const letters = lettersOf(name);
  const units = CLOCK_NAMES.map((stem) => (letters.startsWith(stem) ? unitIn(letters.slice(stem.length)) : null));
  return units.find((unit) => unit !== null) ?? null;
}

/** Columns such as wall_clock or fpgaTime that rise from row to row. A key in a folder, such as Shot/time, is none. */
function risingTimeColumns(head: TableHead, clock: number): number[] {
  const { cells } = head.header;
  return [...cells.keys()].filter((column) => {
    if (column === clock) return false;
    const name = cells[column] ?? '';
    const words = wordsOf(name);
    const speaksOfTime =
      words.some((word) => TIME_WORD.test(word)) || (words.length === 2 && unitIn(words.at(-1) ?? ''));
    if (name.includes('/') || !speaksOfTime) return false;
    const steps = stepsOf(head, column);
    return steps.length > 1 && steps.every((step) => step >= 0) && 2 * steps.filter(Boolean).length > steps.length;
  });
}

function runsForward(steps: number[]): boolean {
  return steps.filter((step) => step > 0).length > steps.filter((step) => step < 0).length;
}

/** From each of a column's times to the next. */
function stepsOf({ body, decimalMark }: TableHead, column: number): number[] {
  const times = body.flatMap(({ cells }) => {
    const cell = cells[column] ?? '';
    return parseNumber(cell, decimalMark) ?? parseClockTime(cell) ?? [];
  });
  return times.slice(1).map((time, index) => time - (times[index] ?? time));
}

function unitOf({ header, units, body }: TableHead, column: number): TimeUnit | null {
  const name = header.cells[column] ?? '';
  if (parseClockTime(body[0]?.cells[column] ?? '') !== null) return 's';
  return unitIn(units?.cells[column] ?? '') ?? spelledUnit(name) ?? unitIn(wordsOf(name).at(-1) ?? '');
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_()[\]#./-]/g, '');
}

/** "sim", "time" and "ms" for simTime_ms. */
function wordsOf(name: string): string[] {
  const parted = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return parted.match(/\p{L}+/gu) ?? [];
}
