import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { UserError, codeOf, messageOf } from '../shared/errors.js';
import { howToName, type NamedClock } from './clock.js';
import { findDialect } from './csv/dialect.js';
import { RowsOutOfOrder, csvReaders } from './csv/reader.js';
import { shapeOf, type Shape } from './decode.js';
import { LIMITS, haveSameBytes, pastLimit, type OpenFile } from './file.js';
import { NO_VALUE, type LogEntry, type FormatReader, type OnSample } from './reader.js';
import { Rlog1Reader, Rlog2Reader } from './rlog.js';
import { RoadRunnerReader } from './roadrunner.js';
import { StructLayouts } from './structs.js';
import { WpilogReader, hasCycles } from './wpilog.js';
import { pathOf, type LogSource } from './source.js';

/** Small enough to stay in the processor's cache between the read and the scan. */
const CHUNK_BYTES = 256 * 1024;
const SCHEMA_KEY = /(?:^|[/:])\.schema\/struct:(.+)$/s;

const EXPORT_IT = 'Open it in AdvantageScope and export it as WPILOG.';
/** What people mistake for a log, by its first bytes. */
const OTHER_KINDS: [RegExp, string][] = [
  [
    /^version https:\/\/git-lfs/,
    'a Git LFS pointer, not the log itself. Run "git lfs pull", or give actions/checkout "lfs: true".',
  ],
  [/^PK\W\W/, 'a ZIP archive or a spreadsheet, not a log. Unpack it, or save the sheet as CSV.'],
  [/^\xd0\xcf.\xe0/, 'an Excel workbook, not a log. Save the sheet as CSV.'],
  [/^.\x8b/, 'a gzip archive, not a log. Unpack it first.'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'an image, not a log.'],
  [/^%PDF/, 'a PDF, not a log.'],
  [/^\s*<(!doctype|html|\?xml)/i, 'an HTML or XML page, not a log. If it was downloaded, fetch the raw file.'],
  [/^\s*(\{\s*"|\[\s*[{[])/, 'JSON, not a log. Write it as CSV with a time column.'],
  [/^\0+$/, 'filled with zeros where a log should start. Record the log again.'],
];

/** An open log file. */
export interface Log {
  file: OpenFile;
  /** A new pass from the start. */
  read(): FormatReader;
  shapeOf(entry: LogEntry): Shape;
}

/** Opens a log, whose format is told by its content, and closes it after `use`, which may be called twice. */
export function withLog<T>(source: LogSource, use: (log: Log) => T, chunkBytes?: number): T {
  const path = pathOf(source);
  const clock = typeof source === 'string' ? null : source.clock;
  const file = openFile(path, chunkBytes);
  const attempt = (sorted: boolean): T => {
    const newReader = readerFor(file, clock ?? {}, sorted);
    const read = clock?.unit === 's' ? (): FormatReader => newReader().allowSlowSteps() : newReader;
    const layouts = new StructLayouts(path, schemaFinder(read));
    return use({ file, read, shapeOf: (entry) => shapeOf(entry, (struct) => layouts.layoutOf(struct)) });
  };
  try {
    return attempt(false);
  } catch (error) {
    if (error instanceof RowsOutOfOrder && error.file === file) return attempt(true);
    throw error;
  } finally {
    closeSync(file.descriptor);
  }
}

/** False for files that are empty or too large to be logs. */
export function areSameBytes(a: string, b: string): boolean {
  const { size } = statSync(a);
  if (size === 0 || size > LIMITS.fileBytes || size !== statSync(b).size) return false;
  const [one, other] = [openFile(a), openFile(b)];
  try {
    return haveSameBytes(one, other);
  } finally {
    for (const { descriptor } of [one, other]) closeSync(descriptor);
  }
}

function openFile(path: string, chunkBytes = CHUNK_BYTES): OpenFile {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) {
      throw new UserError(`${path} is ${stats.isDirectory() ? 'a folder' : 'a pipe or device'}. Name a log file.`);
    }
    if (stats.size === 0) throw new UserError(`${path} is empty. Check that the run closes its log before it exits.`);
    if (stats.size > LIMITS.fileBytes) throw pastLimit(path, LIMITS.fileBytes / 2 ** 30, 'GiB', 'Log a shorter run.');
    return { path, chunkBytes, descriptor: openSync(path, 'r'), size: stats.size };
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (codeOf(error) === 'ENOENT') throw new UserError(`${path} does not exist. Check the path.`);
    throw new UserError(`${path} cannot be read: ${messageOf(error)}`);
  }
}

function readerFor(file: OpenFile, clock: NamedClock, sorted: boolean): () => FormatReader {
  const head = Buffer.alloc(64);
  const start = head.toString('latin1', 0, readSync(file.descriptor, head, 0, head.length, 0));
  if ('WPILOG'.startsWith(start.slice(0, 6))) {
    const framed = hasCycles(file);
    return () => new WpilogReader(file, framed);
  }
  // An RLOG has no magic but its revision, and then the tag of a time or a key.
  const [revision, tag = 0] = head;
  if (revision === 1 && tag <= 1) return () => new Rlog1Reader(file);
  if (revision === 2 && tag <= 1) return () => new Rlog2Reader(file);
  // The recorder's own times may be minutes apart, and no unit is smaller than their nanoseconds.
  if (start.startsWith('RR\0')) return () => new RoadRunnerReader(file).allowSlowSteps();
  const [, kind] = OTHER_KINDS.find(([magic]) => magic.test(start)) ?? [];
  if (kind) throw new UserError(`${file.path} is ${kind}`);
  const dialect = findDialect(file, clock);
  if (dialect) return csvReaders(file, dialect, sorted);
  if (/\.(hoot|revlog|dslog|dsevents)$/i.test(file.path)) {
    throw new UserError(`${file.path} is in a vendor's own log format. ${EXPORT_IT}`);
  }
  if (clock.column !== undefined) {
    throw new UserError(`${file.path} has no column ${clock.column}, which is named as its clock. Correct the name.`);
  }
  throw new UserError(
    `${file.path} is not a log: it is no RLOG (revision 1 or 2), no WPILOG, no Road Runner log, and no CSV with a time column. ` +
      'A CSV needs a header row with a column named Timestamp, time or t, and at least one other. ' +
      `If its time has another name, give that with ${howToName('column', 'NAME')}.`,
  );
}

/**
 * A schema often comes after the values that need it. A second pass runs ahead just as far as the schema, so that no
 * value has to be kept waiting in memory.
 */
function schemaFinder(read: () => FormatReader): (struct: string) => string | undefined {
  const schemas = new Map<string, string>();
  const onSample: OnSample = ({ key, type }, { bytes, at, size }) => {
    const struct = type === 'structschema' ? SCHEMA_KEY.exec(key)?.[1] : undefined;
    if (struct !== undefined && !schemas.has(struct)) schemas.set(struct, bytes.toString('utf8', at, at + size));
    return NO_VALUE;
  };
  let ahead: FormatReader | undefined;
  return (struct) => {
    ahead ??= read();
    while (!schemas.has(struct) && ahead.next(onSample));
    return schemas.get(struct);
  };
}
