import { CsvError, Parser, type Options } from 'csv-parse';
import { UserError } from '../../shared/errors.js';
import { FileWindow, LIMITS, type OpenFile } from '../file.js';

export interface CsvRow {
  cells: string[];
  /** From 1. */
  line: number;
  /** The row as the file has it. */
  raw: string;
}

export interface Syntax {
  delimiter: string;
  /** False for AdvantageScope, whose cells are JSON and never hold a delimiter. */
  quoted: boolean;
}

/** Rows are parsed a slice at a time, so that few are alive at once. */
const SLICE_BYTES = 4 * 1024;

/** The part of a file that is read. Reading stops soon after either end is passed. */
export interface FileRange {
  fromLine?: number;
  toLine?: number;
  toByte?: number;
}

/**
 * Logs are read synchronously, and csv-parse/sync needs the whole file at once. So this stream keeps its rows in a list,
 * where they are as soon as `write` returns. The option on_record would do, but it doubles the time.
 */
class RowParser extends Parser {
  readonly rows: CsvRow[] = [];
  private hasEnded = false;

  constructor(options: Options) {
    super(options);
    // The reader looks at `errored`.
    this.on('error', () => undefined);
  }

  override push(parsed: { record: string[]; raw: string } | null): boolean {
    this.hasEnded = parsed === null;
    const cells = parsed?.record.map((cell) => cell.trim()) ?? [];
    if (parsed && cells.some(Boolean)) this.rows.push({ cells, line: this.info.lines, raw: parsed.raw });
    return true;
  }

  /** Node ends an idle stream at once. Should a later Node not, the last row must not be lost in silence. */
  finishNow(): void {
    this.end();
    if (!this.hasEnded && !this.errored) throw new Error('This version of Node did not finish reading a table.');
  }
}

let lastPlain: { file: OpenFile; delimiter: string; rows: CsvRow[] | null } | undefined;

/**
 * The rows of a small file that has only printable ASCII and no quote; null for any other. A check reads thousands of
 * those, each in several passes, and to start a parser for each pass takes far longer than to split the file once.
 */
function plainRowsOf(file: OpenFile, delimiter: string): CsvRow[] | null {
  if (file.size > file.chunkBytes) return null;
  if (lastPlain?.file === file && lastPlain.delimiter === delimiter) return lastPlain.rows;
  const window = new FileWindow(file);
  const text = window.has(file.size) ? window.bytes.toString('latin1') : null;
  const rows = text === null || /[^\t\r\n !#-~]/.test(text) ? null : splitRows(text, delimiter);
  lastPlain = { file, delimiter, rows };
  return rows;
}

function splitRows(text: string, delimiter: string): CsvRow[] {
  const rows: CsvRow[] = [];
  let line = 0;
  for (const raw of text.match(/.*(?:\r\n?|\n|$)/g) ?? []) {
    line++;
    const cells = raw.split(delimiter).map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ cells, line, raw });
  }
  return rows;
}

/** The rows that are not blank. Returns false if the file ends inside a quoted cell. */
export function* rowsOf(file: OpenFile, syntax: Syntax, part: FileRange): Generator<CsvRow, boolean> {
  const rows = plainRowsOf(file, syntax.delimiter);
  if (!rows) return yield* parsedRowsOf(file, syntax, part);
  const { fromLine = 1, toLine = Infinity } = part;
  for (const row of rows) if (row.line >= fromLine && row.line <= toLine) yield row;
  return true;
}

function* parsedRowsOf(file: OpenFile, { delimiter, quoted }: Syntax, part: FileRange): Generator<CsvRow, boolean> {
  const { fromLine = 1, toLine = Infinity, toByte = Infinity } = part;
  const options: Options = {
    bom: true,
    delimiter,
    quote: quoted,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    from_line: fromLine,
    ltrim: true,
    raw: true,
    max_record_size: LIMITS.recordBytes,
  };
  const parser = new RowParser(options);
  const window = new FileWindow(file);
  while (!parser.errored && window.offset < toByte && parser.info.lines < toLine && window.has(1)) {
    const end = Math.min(window.end, window.at + SLICE_BYTES);
    parser.write(Buffer.from(window.bytes.subarray(window.at, end)));
    window.at = end;
    yield* parser.rows.splice(0);
  }
  if (!parser.errored && window.remaining === 0) parser.finishNow();
  yield* parser.rows;
  const failure = parser.errored;
  if (failure instanceof CsvError && failure.code === 'CSV_QUOTE_NOT_CLOSED') return false;
  if (failure) throw new UserError(`${file.path} is not valid CSV: ${failure.message.slice(0, 200)}`);
  return true;
}

/** Whether the file has this cell in quotes. csv-parse would tell, but only by a callback that makes it several times slower. */
export function isQuotedAt({ raw }: CsvRow, column: number, { delimiter, quoted }: Syntax): boolean {
  if (!quoted || !raw.includes('"')) return false;
  const cells = raw.replace(/"[^"]*"/g, '"').split(delimiter);
  return cells[column]?.trimStart().startsWith('"') ?? false;
}
