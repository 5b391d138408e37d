import { UserError } from '../../shared/errors.js';
import { counted } from '../../shared/words.js';
import { normalizeKey } from '../keys.js';
import { LogReader, type Entry, type OnSample } from '../reader.js';
import type { Value } from '../decode.js';
import type { OpenFile } from '../file.js';
import { isAdvantageScopeCell, isAmbiguous, parseBoolean, parseJsonString, parseNumber, splitArray } from './cells.js';
import { withWholeKey, type Dialect } from './dialect.js';
import { rowsOf, type Row } from './rows.js';

const NULL_MAY_BE_NAN = 'it is null in places, which is how AdvantageScope exports NaN and the infinities';

/** DataLogTool quotes names and text and nothing else, so its "5" is text. */
const DATALOGTOOL_TEXT = /^\s*[-+\d.e]+,"(?:[^"]|"")*","/;
const START_OF_JSON = /^(["[]|(t|tr|tru|f|fal|fals|n|nu|nul)$)/;
const TYPES = { number: 'double', bigint: 'int64', boolean: 'boolean', string: 'string' };

/** A CSV has no types, so each key has an entry for each type that its cells turn out to have. */
type Entries = Partial<Record<string, Entry>>;

/** A row of a table is a frame. A list has no frames. */
export class CsvReader extends LogReader {
  readonly format = 'csv';
  readonly framed: boolean;
  private readonly rows: Generator<Row, boolean>;
  private readonly columns: string[];
  private readonly byName = new Map<string, Entries>();
  /** The next row is known early, since only the last can be cut off. */
  private ahead: IteratorResult<Row, boolean>;
  private line = 0;
  private lastCellWasEmpty = false;
  private scratch = scratchOf(64);

  constructor(
    file: OpenFile,
    private readonly dialect: Dialect,
  ) {
    super(file);
    this.framed = dialect.list === null;
    this.columns = dialect.header.cells.map((name, column) => name || `column ${column + 1}`);
    this.rows = rowsOf(file, dialect, { fromLine: dialect.lastHeaderLine + 1 });
    this.ahead = this.rows.next();
  }

  next(onSample: OnSample): boolean {
    const row = this.nextRow();
    if (!row) return false;
    const { cells, raw } = row;
    const { list, time, quoted } = this.dialect;
    const seconds = this.timeOf(cells[time.column] ?? '');
    if (list) {
      const [name = '', cell = ''] = [cells[list.key], cells[list.value]];
      this.stamp(seconds);
      if (quoted && DATALOGTOOL_TEXT.test(raw)) this.emit(name, cell, onSample);
      else this.readCell(name, cell, onSample);
      return true;
    }
    if (seconds < this.end) {
      throw this.damaged(
        `the time goes back from ${this.end} s to ${seconds} s. Sort the rows by time, earliest first`,
      );
    }
    this.openFrame(seconds);
    this.columns.forEach((name, column) => {
      if (column !== time.column) this.readCell(name, cells[column] ?? '', onSample);
    });
    return true;
  }

  private nextRow(): Row | null {
    const { list, quoted } = this.dialect;
    const width = this.columns.length;
    while (!this.ahead.done) {
      const row = list && !quoted ? withWholeKey(this.ahead.value) : this.ahead.value;
      const { cells } = row;
      this.ahead = this.rows.next();
      this.line = row.line;
      if (cells[0]?.startsWith('#') && (cells.length !== width || cells[0].startsWith('# '))) continue;
      if (this.ahead.done && this.isCut(row)) {
        this.truncated = true;
        return null;
      }
      if (cells.length < this.namedColumns || cells.slice(width).some(Boolean)) {
        const fix = 'Give every row one cell for each column, and quote a name or a cell that holds the separator';
        throw this.damaged(`this row has ${counted(cells.length, 'cell')}, but the header has ${width}. ${fix}`);
      }
      this.lastCellWasEmpty ||= !cells[width - 1];
      return row;
    }
    this.truncated ||= !this.ahead.value;
    return null;
  }

  /** A header may end in a separator that the rows do not have. */
  private get namedColumns(): number {
    return this.dialect.header.cells.findLastIndex(Boolean) + 1;
  }

  /** A last row that is cut inside its last number or word cannot be told from a whole one. */
  private isCut({ cells, raw }: Row): boolean {
    if (cells.length < this.namedColumns || raw.endsWith('\0')) return true;
    if (/[\r\n]$/.test(raw)) return false;
    const last = cells[this.namedColumns - 1] ?? '';
    if (!this.dialect.quoted && !isAdvantageScopeCell(last) && START_OF_JSON.test(last)) return true;
    return last === '' ? !this.lastCellWasEmpty && !raw.endsWith('"') : /^-?([\d.,]+e[+-]?)?$/i.test(last);
  }

  private timeOf(cell: string): number {
    const time = this.numberOf(cell);
    if (time !== null && Number.isFinite(time)) return time / this.dialect.time.perSecond;
    const found = cell ? `is ${JSON.stringify(cell.slice(0, 40))}` : 'is missing';
    throw this.damaged(`the time ${found}. Write it as a plain number, such as 1.25, or remove the row`);
  }

  private numberOf(cell: string): number | null {
    const { decimalMark } = this.dialect;
    if (decimalMark === null && cell.includes(',') && isAmbiguous(cell)) {
      const readings = `${cell.replace(',', '.')} or ${cell.replace(',', '')}`;
      throw this.damaged(`${cell} may mean ${readings}. Save the file with decimal points and no thousands separators`);
    }
    return parseNumber(cell, decimalMark);
  }

  private readCell(name: string, cell: string, onSample: OnSample, isElement = false): void {
    if (cell === '') return;
    if (cell === 'null' || cell === 'NULL') {
      // Before its first value a key of a table is null too.
      if (isElement || !this.framed || this.byName.has(name))
        this.hiddenValues.set(normalizeKey(name), NULL_MAY_BE_NAN);
      return;
    }
    const number = this.numberOf(cell);
    if (number !== null) return this.emit(name, exactInteger(cell, number) ?? number, onSample);
    const value = parseBoolean(cell) ?? (isElement || !this.dialect.quoted ? parseJsonString(cell) : null);
    const array = value === null && splitArray(cell, '.');
    if (!array) return this.emit(name, value ?? cell, onSample);
    if (array.cut) this.hiddenValues.set(normalizeKey(name), 'the export stops after 500 of its elements');
    else this.emit(`${name}/length`, array.items.length, onSample);
    array.items.forEach((item, index) => this.readCell(`${name}/${index}`, item, onSample, true));
  }

  /** Writes a value as a WPILOG would hold it, so that all formats are decoded in one way. */
  private emit(name: string, value: Value, onSample: OnSample): void {
    const size = typeof value === 'string' ? Buffer.byteLength(value) : typeof value === 'boolean' ? 1 : 8;
    if (size > this.scratch.bytes.length) this.scratch = scratchOf(size);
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
    return new UserError(`${this.file.path}:${this.line}: ${cause}.`);
  }
}

function scratchOf(size: number): { bytes: Buffer; view: DataView } {
  const buffer = new ArrayBuffer(size);
  return { bytes: Buffer.from(buffer), view: new DataView(buffer) };
}

/** An int64 that a double would round. */
function exactInteger(cell: string, number: number): bigint | null {
  if (Math.abs(number) < 2 ** 53 || !/^-?\d+$/.test(cell)) return null;
  return BigInt.asIntN(64, BigInt(cell)) === BigInt(cell) ? BigInt(cell) : null;
}
