import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatTable, parseRows, parseTable, type Row } from '../../src/history/rows.js';
import { seriesIn } from '../../src/history/series.js';
import { oneLine } from '../../src/report/escape.js';

const row = (fields: Partial<Row> = {}): Row => ({
  iteration: 1,
  commit: 'abc1234',
  metric: 0.64,
  delta: -0.24,
  status: 'keep',
  description: 'Raise kP',
  extra: {},
  ...fields,
});
const HEADER = 'iteration\tcommit\tmetric\tdelta\tstatus\tdescription';
const LINE = '1\tabc1234\t0.64\t-0.24\tkeep\tRaise kP';
const CLEAN = `${HEADER}\n${LINE}\n`;
const formatRow = (one: Row, extraColumns: string[]) => formatTable({ extraColumns, rows: [one] }).replace(/.*\n/, '');

test('writes the six columns, then the further ones', () => {
  expect(formatTable({ extraColumns: ['target'], rows: [] })).toBe(`${HEADER}\ttarget\n`);
  expect(formatRow(row({ extra: { target: '-1.5' } }), ['target', 'constructor'])).toBe(`${LINE}\t-1.5\t\n`);
});

test('writes numbers without rounding noise, and nothing where there is no score', () => {
  expect(formatRow(row({ metric: 0.6400000000000002, delta: 0.64 - 0.8800000000000004 }), [])).toBe(`${LINE}\n`);
  expect(formatRow(row({ metric: null, delta: -Infinity }), [])).toBe('1\tabc1234\t\t\tkeep\tRaise kP\n');
});

test.each(['=SUM(A1)', '+1', '-2+3', '@mentor', ' \t=1', '＝1', "'=1"])('%j stays text in a spreadsheet', (text) => {
  const cells = formatRow(row({ description: text, extra: { note: `${text} x` } }), ['note'])
    .trimEnd()
    .split('\t');
  expect(cells.slice(5)).toEqual([`'${text.trim()}`, `'${text.trim()} x`]);
});

test('any text makes one line of as many cells as the header, and reads back', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a 1\t\n\r"\',;=-@\\é\u2028\u001b😀') });
  fc.assert(
    fc.property(text, text, (description, note) => {
      const written = formatTable({
        extraColumns: ['__proto__'],
        rows: [row({ description, extra: { ['__proto__']: note } })],
      });
      expect(written.split(/[\r\n\u2028]/).map((line) => line.split('\t').length)).toEqual([7, 7, 1]);
      const [read] = parseRows(written, 'r.tsv');
      expect([read?.description, Object.entries(read!.extra)]).toEqual([
        oneLine(description),
        [['__proto__', oneLine(note)]],
      ]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.each<[string, string | Buffer]>([
  ['CRLF and a byte order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['mixed line endings', `${HEADER}\r\n${LINE}\n`],
  ['a spreadsheet’s Unicode text', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['commas', CLEAN.replaceAll('\t', ',')],
  ['semicolons and decimal commas', CLEAN.replaceAll('\t', ';').replaceAll('.', ',')],
  ['a title and empty rows', `Our results\n\n${HEADER}\n\t\t\n${LINE}\n\n`],
  ['capitals and spaces', `${HEADER.toUpperCase()}\n${LINE.replace('keep', ' Keep ')}`],
  ['empty columns', `\t${HEADER}\t\n\t${LINE}\t\n`],
  ['a repeated header', `${CLEAN}${HEADER}\n`],
  [
    'other column order',
    'status\tdescription\titeration\tcommit\tmetric\tdelta\nkeep\tRaise kP\t1\tabc1234\t6.4E-01\t−0.24',
  ],
])('reads a file with %s', (_, text) => {
  expect(parseRows(text, 'r.tsv')).toEqual([row()]);
});

test('rows that a spreadsheet has sorted by their metric have the same best', () => {
  const rows = [0.9, 0.8, 0.7].map((metric, iteration) => row({ iteration, metric }));
  expect(seriesIn(rows.toReversed())).toMatchObject([{ best: { metric: 0.7 }, rows }]);
});

test('an empty file has no rows', () => {
  expect(parseRows('\n', 'r.tsv')).toEqual([]);
});

test('columns that people added survive, with or without a name', () => {
  const table = parseTable(`${HEADER}\tNote\tnote\n${LINE}\ta\tb\tc\n`, 'r.tsv');
  expect(formatTable(table)).toBe(`${HEADER}\tnote\tnote 8\tcolumn 9\n${LINE}\ta\tb\tc\n`);
});

test('1,234 is read only where the file shows what a comma means', () => {
  expect(() => parseRows(CLEAN.replace('0.64', '1,234'), 'r.tsv')).toThrow(
    'r.tsv:2: the metric "1,234" can be read two ways',
  );
  expect(parseRows(CLEAN.replace('0.64', '1,234').replace('.', ','), 'r.tsv')[0]?.metric).toBe(1.234);
});

test.each([
  ['time\tx\n1\t2\n', 'r.tsv: no line is a header'],
  [CLEAN.replace('metric', 'score'), 'r.tsv:1: the header has no column "metric"'],
  [CLEAN.replace('0.64', 'fast'), 'r.tsv:2: the metric "fast" is not a number'],
  [`${CLEAN}\nTotal\t\t0.64\n`, 'r.tsv:4: the iteration "Total" is not a whole number'],
  [CLEAN.replace('Raise', '"Raise'), 'Correct the quotation marks'],
])('refuses %j', (text, message) => {
  expect(() => parseRows(text, 'r.tsv')).toThrow(message);
});
