import { CsvError, Parser, type Options } from 'csv-parse';
import { UserError } from '../../shared/errors.js';
import { FileWindow, LIMITS, type OpenFile } from '../file.js';

export interface Row {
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
export interface Part {
  fromLine?: number;
  toLine?: number;
  toByte?: number;
}

/** The rows that are not blank. Returns false if the file ends inside a quoted cell. */
export function* rowsOf(file: OpenFile, { delimiter, quoted }: Syntax, part: Part): Generator<Row, boolean> {
  const { fromLine = 1, toLine = Infinity, toByte = Infinity } = part;
  const rows: Row[] = [];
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
  // The stream is driven by hand because logs are read synchronously, and csv-parse/sync needs the whole file at once.
  const parser = new Parser(options);
  // The option on_record would do, but it builds an object of counts for each row, which doubles the time.
  parser.push = ({ record, raw }: { record: string[]; raw: string }): boolean => {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ cells, line: parser.info.lines, raw });
    return true;
  };
  let failure: Error | null | undefined;
  const done = (error?: Error | null): void => void (failure = error);
  const window = new FileWindow(file);
  while (!failure && window.offset < toByte && parser.info.lines < toLine && window.has(1)) {
    const end = Math.min(window.end, window.at + SLICE_BYTES);
    parser._transform(Buffer.from(window.bytes.subarray(window.at, end)), 'utf8', done);
    window.at = end;
    yield* rows.splice(0);
  }
  if (!failure && window.remaining === 0) parser._flush(done);
  yield* rows;
  if (failure instanceof CsvError && failure.code === 'CSV_QUOTE_NOT_CLOSED') return false;
  if (failure) throw new UserError(`${file.path} is not valid CSV: ${failure.message.slice(0, 200)}`);
  return true;
}

/** Whether the file has this cell in quotes. csv-parse would tell, but only by a callback that makes it several times slower. */
export function isQuotedAt({ raw }: Row, column: number, { delimiter, quoted }: Syntax): boolean {
  if (!quoted || !raw.includes('"')) return false;
  const cells = raw.replace(/"[^"]*"/g, '"').split(delimiter);
  return cells[column]?.trimStart().startsWith('"') ?? false;
}
