import type { UserError } from '../../shared/errors.js';
import { howToName } from '../clock.js';
import type { Value } from '../decode.js';
import { viewed, type OpenFile } from '../file.js';
import { normalizeKey } from '../keys.js';
import { FormatReader, type LogEntry, type OnSample } from '../reader.js';
import { parseBoolean, parseJsonString, splitArray } from './cells.js';
import type { Dialect } from './dialect.js';
import { isQuotedAt } from './rows.js';
import { faultAt, numberIn, sortedRowsOf, timedRowsOf, type TimedRow } from './timed-rows.js';

const NULL_MAY_BE_NAN = 'it is null in places, which is how AdvantageScope exports NaN and the infinities';
const TYPES = { number: 'double', bigint: 'int64', boolean: 'boolean', string: 'string' };

/** A CSV has no types, so each key has an entry for each type that its cells turn out to have. */
type Entries = Partial<Record<string, LogEntry>>;

/** Nearly every table is in time order, and can be streamed. One that is not is read again, sorted. */
export class RowsOutOfOrder extends Error {
  constructor(readonly file: OpenFile) {
    super(`The rows of ${file.path} are not in time order.`);
  }
}

/** Makes the passes over one CSV. */
export function csvReaders(file: OpenFile, dialect: Dialect, sorted: boolean): () => FormatReader {
  const arrays = dialect.byDataLogTool ? arraysIn(file, dialect) : [];
  return () => new CsvReader(file, dialect, sorted, new Set(arrays));
}

/** DataLogTool writes an array of one as a bare number and an empty one as nothing, so only other rows show which it is. */
function arraysIn(file: OpenFile, dialect: Dialect): string[] {
  const arrays = new Set<string>();
  for (const row of timedRowsOf(file, dialect)) {
    const { name, column } = sampleIn(row, dialect);
    const cell = row.cells[column] ?? '';
    const isArray = cell === '' ? quotesOnlyText(row, dialect) : splitArray(cell, '.') !== null;
    if (isArray && !(quotesOnlyText(row, dialect) && isQuotedAt(row, column, dialect))) arrays.add(name);
  }
  return [...arrays];
}

/** DataLogTool quotes names and text and nothing else, so its "5" is text. A spreadsheet that saves it again does not. */
function quotesOnlyText(row: TimedRow, dialect: Dialect): boolean {
  const namesAreQuoted = dialect.list ? isQuotedAt(row, dialect.list.key, dialect) : true;
  return namesAreQuoted && !isQuotedAt(row, dialect.time.column, dialect);
}

/** Where a row holds one sample: its key, and the column of its value. */
function sampleIn({ cells }: TimedRow, { list, header }: Dialect): { name: string; column: number } {
  if (list) return { name: cells[list.key] ?? '', column: list.value };
  return { name: header.cells[cells.length - 1] ?? '', column: cells.length - 1 };
}

/** A row of a table is a frame. Where each row is one sample, there are no frames. */
class CsvReader extends FormatReader {
  readonly format = 'csv';
  readonly framed: boolean;
  private readonly rows: Generator<TimedRow, boolean>;
  private readonly columns: string[];
  private readonly byName = new Map<string, Entries>();
  private line = 0;
  private scratch = viewed(Buffer.alloc(64));

  constructor(
    file: OpenFile,
    private readonly dialect: Dialect,
    sorted: boolean,
    private readonly arrays: Set<string>,
  ) {
    super(file);
    const { header, layout, time } = dialect;
    this.framed = layout === 'table';
    this.columns = header.cells.map((name, column) => name || `column ${column + 1}`);
    this.rows = (sorted ? sortedRowsOf : timedRowsOf)(file, dialect);
    if (time.unit !== null) this.allowSlowSteps();
    this.howToGiveSeconds =
      `Give the unit of the column ${this.columns[time.column]} (s, ms, us or ns), as with ${howToName('unit', 'ms')}. ` +
      'Or put it in the header: time_s, time_ms for currentTimeMillis(), time_us, or time_ns for nanoTime()';
  }

  protected readNext(onSample: OnSample): boolean {
    const { done, value: row } = this.rows.next();
    if (done) {
      this.truncated ||= row === false;
      return false;
    }
    const { dialect } = this;
    this.line = row.line;
    if (!this.framed) {
      const { name, column } = sampleIn(row, dialect);
      const cell = row.cells[column] ?? '';
      this.stamp(row.time);
      if (quotesOnlyText(row, dialect) && isQuotedAt(row, column, dialect)) this.emit(name, cell, onSample);
      else if (cell === '' && this.arrays.has(name)) this.emit(`${name}/length`, 0, onSample);
      else if (cell === '' && this.byName.get(name)?.string) this.emit(name, '', onSample);
      else this.readCell(name, cell, onSample);
      return true;
    }
    if (row.time < this.end) throw new RowsOutOfOrder(this.file);
    this.openFrame(row.time);
    this.columns.forEach((name, column) => {
      const cell = row.cells[column] ?? '';
      if (dialect.timeColumns.includes(column)) return;
      if (cell !== '') this.readCell(name, cell, onSample);
      else if (this.holdsText(name, row) && isQuotedAt(row, column, dialect)) this.emit(name, '', onSample);
    });
    return true;
  }

  /** Some writers put "" for a missing number too, so only a column that has shown text has empty text. */
  private holdsText(name: string, { raw }: TimedRow): boolean {
    return raw.includes('""') && (this.dialect.hasText(name) || this.byName.get(name)?.string !== undefined);
  }

  private readCell(name: string, cell: string, onSample: OnSample, isElement = false): void {
    if (cell === '') return;
    if (cell === 'null' || cell === 'NULL') {
      // Before its first value a key of a table is null too.
      if (isElement || !this.framed || this.byName.has(name))
        this.hiddenValues.set(normalizeKey(name), NULL_MAY_BE_NAN);
      return;
    }
    const number = numberIn(this.file, this.dialect, this.line, cell);
    const value =
      number === null
        ? (parseBoolean(cell) ?? (isElement || !this.dialect.quoted ? parseJsonString(cell) : null))
        : (exactInteger(cell, number) ?? number);
    const array = value === null ? splitArray(cell, '.') : this.arrays.has(name) && { items: [cell], cut: false };
    if (!array) return this.emit(name, value ?? cell, onSample);
    if (!cell.startsWith('[')) this.arrays.add(name);
    if (array.cut) this.hiddenValues.set(normalizeKey(name), 'the export stops after 500 of its elements');
    else this.emit(`${name}/length`, array.items.length, onSample);
    array.items.forEach((item, index) => this.readCell(`${name}/${index}`, item, onSample, true));
  }

  /** Writes a value as a WPILOG would hold it, so that all formats are decoded in one way. */
  private emit(name: string, value: Value, onSample: OnSample): void {
    const size = bytesOf(value);
    if (size > this.scratch.bytes.length) this.scratch = viewed(Buffer.alloc(size));
    const { bytes, view } = this.scratch;
    if (typeof value === 'number') view.setFloat64(0, value, true);
    else if (typeof value === 'bigint') view.setBigInt64(0, value, true);
    else if (typeof value === 'boolean') view.setUint8(0, Number(value));
    else bytes.write(value);
    const type = TYPES[typeof value as keyof typeof TYPES];
    let entries = this.byName.get(name);
    if (!entries) this.byName.set(name, (entries = {}));
    onSample((entries[type] ??= this.declare(name, type, 'little-endian')), this.sampleAt(this.scratch, 0, size));
  }

  protected damaged(cause: string): UserError {
    return faultAt(this.file, this.line, cause);
  }
}

function bytesOf(value: Value): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  return typeof value === 'boolean' ? 1 : 8;
}

/** An int64 that a double would round. */
function exactInteger(cell: string, number: number): bigint | null {
  if (Math.abs(number) < 2 ** 53 || !/^-?\d+$/.test(cell)) return null;
  return BigInt.asIntN(64, BigInt(cell)) === BigInt(cell) ? BigInt(cell) : null;
}
