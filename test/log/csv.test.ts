import { folder } from '../support/product.js';
import { rowsOf } from '../../src/log/csv/rows.js';
import fc from 'fast-check';
import path from 'node:path';
import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { diffRuns } from '../../src/log/diff.js';
import { logFile } from '../support/log-writers.js';
import { read, stepsOf, valuesIn, valuesOf } from './reading.js';

const CLEAN = 'time,x,on,state\n0.5,1.5,true,UP\n1,-2,false,DOWN\n';

describe('a table gives the same run', () => {
  test.each<[string, string | Buffer]>([
    ['when clean', CLEAN],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with CR', CLEAN.replaceAll('\n', '\r')],
    ['without a last line ending', CLEAN.trimEnd()],
    ['with a BOM', `\uFEFF${CLEAN}`],
    [
      "as Excel's Unicode text",
      Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
    ],
    ['with semicolons', CLEAN.replaceAll(',', ';')],
    ['with semicolons and decimal commas', `sep=;\n${CLEAN.replaceAll(',', ';').replaceAll('.', ',')}`],
    ['with quoted decimal commas', CLEAN.replace(/(\d)\.(\d)/g, '"$1,$2"')],
    ['with spaces', CLEAN.replaceAll(',', ' , ')],
    ['with every cell quoted', CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ['with a separator at the end of each row', CLEAN.replaceAll('\n', ',\n')],
    ['with title rows', `Slide test\nTime,of the run\n\n${CLEAN}`],
    ['with empty rows and comments', CLEAN.replaceAll('\n', '\n\n,,,\n# note\n')],
    ['with TRUE and False', CLEAN.replace('true', 'TRUE').replace('false', 'False')],
    ['with the time last, in milliseconds', 'x,on,state,time_ms\n1.5,true,UP,500\n-2,false,DOWN,1000\n'],
    ['with a row of units', 'time,x,on,state\n[ms],in,,\n500,1.5,true,UP\n1000,-2,false,DOWN\n'],
    ['with its time column twice', 'time,x,Time,on,state\n0.5,1.5,0.5,true,UP\n1,-2,1,false,DOWN\n'],
    ["with a stopwatch's times", CLEAN.replace('0.5,', '00:00.5,').replace('\n1,', '\n00:01.0,')],
    ['with a row of units but none for the time', CLEAN.replace('\n', '\n-,in,,\n')],
    ['with a temperature named T', 'T,x,on,state,Time\n9,1.5,true,UP,0.5\n8,-2,false,DOWN,1\n'],
    ...['t', 'Timestamp', 'TIME (s)', 'time [sec]', '# time', 'seconds', 'runtime'].map((name): [string, string] => [
      `with the time named ${name}`,
      CLEAN.replace('time', name),
    ]),
  ])('%s', (_how, content) => {
    const run = read(content, 'x', 'on', 'state');
    expect(run).toMatchObject({ format: 'csv', frames: 2, truncated: false, start: 0.5, end: 1 });
    expect(['x', 'on', 'state'].map((key) => valuesOf(run, key))).toEqual([
      [1.5, -2],
      [1, 0],
      ['UP', 'DOWN'],
    ]);
    expect(run.series.get('on')?.kind).toBe('boolean');
  });
});

test.each([
  ['NaN', NaN],
  ['nan', NaN],
  ['-nan(ind)', NaN],
  ['#DIV/0!', NaN],
  ['inf', Infinity],
  ['-Infinity', -Infinity],
  ['1e999', Infinity],
])('the cell %s is not finite', (cell, value) => {
  expect(read(`t,x\n0,1\n1,${cell}\n2,1\n`).nonFinite).toEqual([{ key: 'x', value, time: 1, frame: 1 }]);
});

test('blank lines are passed over, however many', () => {
  expect(valuesIn(`t,x\n0,1\n${'\n'.repeat(200_000)}1,2\n`, 'x')).toEqual([1, 2]);
});

test('an empty cell and a null are skipped, never zero', () => {
  const run = read('t,x,y\n0,null,null\n1,5,1\n2,,1\n3,null,1\n4,6,1\n', 'x');
  expect([valuesOf(run, 'x'), stepsOf(run, 'x')]).toEqual([
    [5, 6],
    [1, 4],
  ]);
  expect(run.undecoded).toEqual([{ key: 'x', reason: expect.stringContaining('NaN') }]);
});

test('thousands separators are read where the file shows which mark is which', () => {
  expect(valuesIn('t,x\n0.5,"1,234"\n1,"1,234.5"\n', 'x')).toEqual([1234, 1234.5]);
  expect(valuesIn('t;x\n0,5;1.234\n1;1,234\n', 'x')).toEqual([1234, 1.234]);
});

test('a word among numbers makes the key unreadable; a number among words is a word', () => {
  const run = read('t,x,state\n0,1,UP\n1,N/A,5\n2,3,DOWN\n', 'x', 'state');
  expect(run.unreadable.get('x')).toContain('"N/A"');
  expect(valuesOf(run, 'state')).toEqual(['UP', '5', 'DOWN']);
});

test('a script may quote as RFC 4180 does, under any header', () => {
  const content = 'Timestamp,__proto__,"a,b"\n0,"say ""hi"", twice\nthen stop",1\n';
  expect([valuesIn(content, '__proto__'), valuesIn(content, 'a,b')]).toEqual([['say "hi", twice\nthen stop'], [1]]);
});

test("AdvantageScope's table holds JSON", () => {
  const content = [
    'Timestamp,/s,/a,/names',
    '0,null,null,null',
    '1,"false",[1; 2],["a"; "b; c"]',
    '2,"a \\"b\\"",[3],[]',
  ];
  const run = read(content.join('\n'), 's', 'a/0', 'a/length', 'names/1');
  expect(run).toMatchObject({ frames: 3, truncated: false, undecoded: [] });
  expect([...run.series.keys()].map((key) => valuesOf(run, key))).toEqual([
    ['false', 'a "b"'],
    [1, 3],
    [2, 1],
    ['b; c'],
  ]);
});

test('an array that the export cut short has no length, and is named as not scanned', () => {
  const run = read('Timestamp,a\n0,[1; 2; ...]\n1,[3; 4]...', 'a/1', 'a/length');
  expect([valuesOf(run, 'a/1'), valuesOf(run, 'a/length'), run.undecoded[0]?.key]).toEqual([[2, 4], undefined, 'a']);
});

test.each([
  ['AdvantageScope', 'Timestamp,Key,Value\n1,/x,1\n1,/s,"5"\n2,/x,2\n2,/a,[7; 8]'],
  ["DataLogTool's table", 'Timestamp,"/x","/s","/a"\n2,2\n1,,"5"\n1,1\n2,,,7;8\n'],
  ['DataLogTool', 'Timestamp,Name,Value\n2,"/x",2\n1,"/s","5"\n1,"/x",1\n2,"/a",7;8\n'],
])('%s has a sample in each row, and no frames', (_tool, content) => {
  const run = read(content, 'x', 's', 'a/1');
  expect([run.frames, [...run.times]]).toEqual([null, [1, 2]]);
  expect(['x', 's', 'a/1'].map((key) => valuesOf(run, key))).toEqual([[1, 2], ['5'], [8]]);
});

test("a key of AdvantageScope's list may hold commas", () => {
  expect(valuesIn('Timestamp,Key,Value\n1,/at (x, y),1\n1,/s,"a"\n2,/at (x, y),2', 'at (x, y)')).toEqual([1, 2]);
});

test.each([
  't,x,y\n0,1,2\n1,5',
  't,x,y\n0,1,2\n1,5,',
  't,x,y\n0,1,2\n1,5,-',
  't,x,y\n0,1,2\n1,5,2e-',
  't,x,y\n0,1,2\n1,5,"UP',
  't,x,y\n0,1,2\n1,5,2\0\0\0',
  'Timestamp,x,y\n0,1,"UP"\n1,5,"U',
  'Timestamp,x,y\n0,1,true\n1,5,fal',
  'Timestamp,x,y\n0,1,[1]\n1,5,[1; 2',
])('%j is cut in its last row, which is left out', (content) => {
  const run = read(content, 'x');
  expect([run.truncated, run.frames, valuesOf(run, 'x')]).toEqual([true, 1, [1]]);
});

test.each([
  ['t,x,y\n0,1\n1,2,3\n', /:2: this row has 2 cells, but the header has 3/],
  ['t,x\n0,1,5\n1,2\n', /:2: this row has 3 cells/],
  ['t,x\n0,1\nTotal,1\n', /:3: the time is "Total"/],
  ['t,x\n12:01,1\n', /:2: the time is "12:01"/],
  ['t,x\n0,1\n0.02,2\n0,1\n0.02,2\n', /:4: the time goes back.*one run/],
  ['Time,l,Time,r\n0,0,0,0\n1,1,0.5,9\n', /:3: there are two clocks, Time \(column 1\) and Time \(column 3\)/],
  ['Time,l,time.1,r\n0,0,0,0\n,,0.5,9\n', /:3: there are two clocks/],
  ['t,x\n0,1\n,1\n', /:3: the time is missing/],
  ['t,x\n2,1\n1,1\n', /:3: the time goes back.*Sort the rows/],
  ['t,x,/x\n0,1,2\n', /two columns are named x/],
  ['t\tx\n0\t1,234\n', /:2: 1,234 may mean 1.234 or 1234/],
])('%j is refused with its line', (content, message) => expect(() => read(content)).toThrow(message));

test.each([
  ['FTC Dashboard', '14:03:59.980', '14:04:00.480'],
  ['midnight', '23:59:59.750', '00:00:00.250'],
  ['a 12-hour clock', '12:59:59.5 PM', '1:00:00 PM'],
  ['dates', '2025-02-28 23:59:59.5', '2025-03-01T01:00:00+01:00'],
])('the times of %s are half a second apart', (_what, first, second) => {
  const { start, end } = read(`time,x\n${first},1\n${second},2\n`);
  expect(end - start).toBeCloseTo(0.5, 6);
});

test.each([
  ['far back, from one key to another', 't,a,b\n5,1,\n-3,,7\n6,2,\n', [-3, 5, 6], [1, 2]],
  ['slightly back, in every key', 't,a\n0,1\n0.04,3\n0.02,2\n', [0, 0.02, 0.04], [1, 2, 3]],
])('rows that go %s are sorted', (_how, content, times, values) => {
  const run = read(content, 'a');
  expect([[...run.times], valuesOf(run, 'a')]).toEqual([times, values]);
  expect(diffRuns(logFile(content), logFile(`${content}\n`), []).divergence).toBeNull();
});

test.each([
  'Timestamp,Name,Value\n1,"a",9\n2,"a",4;7\n3,"a",\n4,"a",5\n',
  'Timestamp,Name,Value\n1,a,9\n2,a,4;7\n3,a,\n4,a,5\n',
  'Timestamp,"a","b"\n1,9\n2,4;7\n3,\n4,5\n',
])("DataLogTool's arrays of one and of none are arrays: %j", (content) => {
  expect(valuesIn(content, 'a/length')).toEqual([1, 2, 0, 1]);
  expect(valuesIn(content, 'a/0')).toEqual([9, 4, 5]);
});

test.each([
  ['/Arm/angle (deg, raw)', '/b'],
  ['NT:/at x,y,z', 'NT:/b'],
  ['RealOutputs/at (x,y)', 'RealOutputs/b'],
  ['left, right', 'b'],
])("the key %s of AdvantageScope's table is not quoted", (key, other) => {
  const content = `Timestamp,${key},${other}\n0,1,5\n1,2,6\n`;
  expect([key, other].map((each) => valuesIn(content, each.replace(/^\//, '')))).toEqual([
    [1, 2],
    [5, 6],
  ]);
});

test('"" is text in a column of text, and no value in one of numbers', () => {
  const run = read('t,"a,b",s,x\n0,"p,q","",1\n1,r,UP,""\n2,r,,2\n3,r,"",3\n', 's', 'x');
  expect(valuesOf(run, 's')).toEqual(['', 'UP', '']);
  expect(valuesOf(run, 'x')).toEqual([1, 2, 3]);
});

test('in a list, a row without a value is empty text for a key of text', () => {
  expect(valuesIn('t,key,value\n0,s,UP\n1,s,\n', 's')).toEqual(['UP', '']);
});

test('a small table without quotes is split into the rows that the parser gives', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1.,;|# \t\r\n\\'), minLength: 2, maxLength: 40 });
  const property = fc.property(
    text,
    fc.constantFrom(...',;\t|'),
    fc.integer({ min: 1, max: 3 }),
    (text, delimiter, fromLine) => {
      const file = path.join(scratch, 'plain.csv');
      fs.writeFileSync(file, text);
      const descriptor = fs.openSync(file, 'r');
      const [split, parsed] = [text.length, 1].map((chunkBytes) => {
        const rows = rowsOf(
          { path: file, descriptor, size: text.length, chunkBytes },
          { delimiter, quoted: true },
          { fromLine },
        );
        return Array.from(rows, ({ cells, line, raw }) => [cells, line, raw.trim(), /[\r\n]$/.test(raw)]);
      });
      fs.closeSync(descriptor);
      expect(split).toEqual(parsed);
    },
  );
  const scratch = folder();
  fc.assert(property, { seed: 1, numRuns: 500 });
});
