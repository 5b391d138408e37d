import { CsvError, parse, type Info } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { decimalMarkOf, parseNumber } from '../log/csv/cells.js';
import { clip, oneLine } from '../report/escape.js';
import { UserError } from '../shared/errors.js';
import { formatNumber } from '../shared/numbers.js';

/** A line of a results file: the loop's, or the history of the default branch. */
export interface Row {
  iteration: number;
  commit: string;
  /** In the objective's own units and sign. Null where there is no score. */
  metric: number | null;
  /** From the best so far; with seeds, from the row's base on the same seeds. */
  delta: number | null;
  /** "baseline", "keep", "revert" or "blocked". */
  status: string;
  description: string;
  /** The further columns, by their names in lower case. */
  extra: Record<string, string>;
}

export interface Table {
  extraColumns: string[];
  rows: Row[];
}

/** Of a metric that is a mean over seeds: how many, and its interval. */
export const SEED_COLUMNS = ['seeds', 'metric-low', 'metric-high'] as const;

/** A row's total less that of its base, on the same seeds, and the interval of that. */
export const IMPROVEMENT_COLUMNS = ['improvement', 'improvement-low', 'improvement-high'] as const;

const COLUMNS = ['iteration', 'commit', 'metric', 'delta', 'status', 'description'];
/** Well inside the slack with which scores are compared, and short of the noise in 0.8800000000000004. */
const DIGITS = 12;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** What a spreadsheet would run. Apostrophes before it count too, so that adding one can always be undone. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
/** 1,234: a thousand and more in some countries, one and a bit in others. */
const GROUPED = /^[+\u2212-]?[1-9]\d{0,2},\d{3}$/;
const OWN_HYPHENATED = /^(stop-)?(metric|improvement)-(low|high)$|^stop-(report|detail|metric|improvement)$/;
const DIRECTION = /direction\W+(higher|lower|max|min)|(higher|lower)[ _-]is[ _-]better/i;

export function formatTable({ extraColumns, rows }: Table): string {
  const header = [...COLUMNS, ...extraColumns].map(textCell);
  return stringify([header, ...rows.map((row) => cellsOf(row, extraColumns))], { delimiter: '\t' });
}

function cellsOf(row: Row, extraColumns: readonly string[]): string[] {
  const extra = new Map(Object.entries(row.extra));
  return [
    String(row.iteration),
    textCell(row.commit),
    numberCell(row.metric),
    numberCell(row.delta),
    textCell(row.status),
    textCell(row.description),
    ...extraColumns.map((name) => extra.get(name) ?? '').map((cell) => (NUMBER.test(cell) ? cell : textCell(cell))),
  ];
}

function textCell(text: string): string {
  const line = oneLine(text);
  return FORMULA.test(line) ? `'${line}` : line;
}

export function numberCell(value: number | null): string {
  return value !== null && Number.isFinite(value) ? formatNumber(value, DIGITS) : '';
}

export function seedCells(
  seeds: number | null,
  interval: [number, number] | null,
): Record<(typeof SEED_COLUMNS)[number], string> {
  const [low = null, high = null] = interval ?? [];
  return { seeds: numberCell(seeds), 'metric-low': numberCell(low), 'metric-high': numberCell(high) };
}

export function improvementCells(
  gain: number | null,
  interval: [number, number] | null,
): Record<(typeof IMPROVEMENT_COLUMNS)[number], string> {
  const [low = null, high = null] = interval ?? [];
  return { improvement: numberCell(gain), 'improvement-low': numberCell(low), 'improvement-high': numberCell(high) };
}

export function intervalOf({ extra }: Row, of: 'metric' | 'improvement'): [number, number] | null {
  const [low, high] = [extra[`${of}-low`], extra[`${of}-high`]];
  return low && high ? [Number(low), Number(high)] : null;
}

/** The rows of a results file, also of one that a spreadsheet saved again. `file` names it in messages. */
export function parseRows(text: string | Buffer, file: string): Row[] {
  return parseTable(text, file).rows;
}

export function parseTable(text: string | Buffer, file: string): Table {
  const { titles, table } = linesOf(text, file);
  const [header, ...body] = table;
  if (!header) return { extraColumns: [], rows: [] };
  const lines = body.filter((line) => !isHeader(line));
  const names = columnNames(header, lines);
  const missing = COLUMNS.find((name) => !names.includes(name));
  if (missing) {
    throw new UserError(
      `${file}:${header.number}: the header has no column "${missing}". It needs ${COLUMNS.join(', ')}.`,
    );
  }

  const extraColumns = names.filter((name) => name !== '' && !COLUMNS.includes(name));
  const records = lines.map(({ number, cells }) => ({
    place: `${file}:${number}`,
    cells: new Map(names.map((name, index) => [name, textOf(cells[index] ?? '')])),
  }));
  const decimalCommas = records
    .flatMap(({ cells }) => [cells.get('metric'), cells.get('delta')])
    .some((cell = '') => /^[^,.]*,[^,.]*$/.test(cell) && !GROUPED.test(cell));
  const rows = records.map(({ place, cells }) => readRow(cells, extraColumns, place, decimalCommas));
  const direction = directionIn(titles);
  if (direction) for (const { extra } of rows) extra.objective ||= direction;
  return { extraColumns, rows };
}

/** Other loops say above the header which way is better: "# metric_direction: higher_is_better". */
function directionIn(titles: ResultsLine[]): 'maximize' | 'minimize' | null {
  const text = titles.flatMap(({ cells }) => cells).join(' ');
  const [, afterDirection, beforeBetter] = DIRECTION.exec(text) ?? [];
  const word = afterDirection ?? beforeBetter;
  if (word === undefined) return null;
  return /^(higher|max)/i.test(word) ? 'maximize' : 'minimize';
}

function readRow(cells: Map<string, string>, extraColumns: string[], place: string, decimalCommas: boolean): Row {
  const text = (name: string): string => cells.get(name) ?? '';
  const refusal = (name: string, problem: string): UserError =>
    new UserError(`${place}: the ${name} "${clip(text(name), 80)}" ${problem}`);
  const number = (name: string): number | null => {
    if (text(name) === '' || text(name) === '-') return null;
    if (GROUPED.test(text(name)) && !decimalCommas)
      throw refusal(name, 'can be read two ways. Write it as 1234 or as 1.234.');
    const value = parseNumber(text(name), decimalMarkOf([{ cells: [text(name)] }], '\t'));
    if (value !== null && Number.isFinite(value)) return value;
    throw refusal(name, 'is not a number. Write it as 1234.5, or leave it empty.');
  };
  if (!/^\d+([.,]0{1,2})?$/.test(text('iteration')))
    throw refusal('iteration', 'is not a whole number. Correct or delete this line.');
  // Totals and gains decide which row is best and intervals are drawn, so they are held to the same spelling as the
  // metrics. In a file without simgate's other columns, "total" and "improvement" are its owner's.
  const numeric = [
    ...['metric-low', 'metric-high'],
    ...(cells.has('series') ? ['total'] : []),
    ...(cells.has('improvement-low') ? IMPROVEMENT_COLUMNS : []),
  ];
  const extra = (name: string): string => {
    if (numeric.includes(name)) return numberCell(number(name));
    return name === 'proof' && cells.has('target') ? text(name).toLowerCase() : text(name);
  };
  return {
    iteration: Number.parseInt(text('iteration')),
    commit: text('commit').toLowerCase(),
    metric: number('metric'),
    delta: number('delta'),
    status: text('status').toLowerCase(),
    description: text('description'),
    extra: Object.fromEntries(extraColumns.map((name) => [name, extra(name)])),
  };
}

/** Undoes `textCell`. */
function textOf(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

interface ResultsLine {
  number: number;
  cells: string[];
}

function isHeader({ cells }: ResultsLine): boolean {
  return COLUMNS.filter((name) => cells.some((cell) => cell.toLowerCase() === name)).length > COLUMNS.length / 2;
}

/** The lines that are not empty: those above the header, and the rest. The separator is the one that makes a header appear. */
function linesOf(text: string | Buffer, file: string): { titles: ResultsLine[]; table: ResultsLine[] } {
  const problems: string[] = [];
  for (const delimiter of ['\t', ';', ',']) {
    try {
      const lines = splitLines(text, delimiter);
      const start = lines.findIndex(isHeader);
      if (start >= 0 || lines.length === 0) return { titles: lines.slice(0, start), table: lines.slice(start) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      problems.push(`${error.message}. Correct the quotation marks.`);
    }
  }
  const noHeader = `no line is a header of the tab-separated columns ${COLUMNS.join(', ')}. Is it a results file?`;
  throw new UserError(`${file}: ${problems[0] ?? noHeader}`);
}

function splitLines(text: string | Buffer, delimiter: string): ResultsLine[] {
  const options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    bom: true,
    relax_quotes: true,
    relax_column_count: true,
  };
  const records = parse(text, { ...options, info: true }) as unknown as { record: string[]; info: Info }[];
  return records
    .map(({ record, info }) => ({ number: info.lines, cells: record.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A column with cells but no name of its own gets one, so that writing the table again loses nothing. */
function columnNames(header: ResultsLine, lines: ResultsLine[]): string[] {
  const given = header.cells.map(columnNameOf);
  const width = lines.reduce((most, line) => Math.max(most, line.cells.length), given.length);
  return Array.from({ length: width }, (_, index) => {
    const name = given[index];
    if (name && given.indexOf(name) === index) return name;
    return lines.some((line) => line.cells[index]) ? `${name || 'column'} ${index + 1}` : '';
  });
}

/** "Metric Low" is metric-low. The names of a user's own columns keep their spaces. */
function columnNameOf(cell: string): string {
  const name = cell.toLowerCase();
  const hyphenated = name.replace(/[ _]+/g, '-');
  return OWN_HYPHENATED.test(hyphenated) ? hyphenated : name;
}
