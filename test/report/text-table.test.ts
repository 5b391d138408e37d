import { expect, test } from '@jest/globals';
import { loadStringWidth, textTable, wrap } from '../../src/report/text-table.js';

await loadStringWidth();

const lines = (...parts: string[]) => parts.join('\n');

test('columns align, to the right where asked', () => {
  const rows = [
    ['key', 'max', 'type'],
    ['height', '30.55', 'double'],
    ['高さ', '1'],
  ];
  expect(textTable(rows, { right: [1] })).toBe(lines('key       max  type', 'height  30.55  double', '高さ        1'));
  expect(textTable([])).toBe('');
});

test('a long cell wraps under itself', () => {
  expect(textTable([['travel', 'reached 30.55 at 0.6 s, limit 30']], { width: 26 })).toBe(
    lines('travel  reached 30.55 at', '        0.6 s, limit 30'),
  );
});

test('a key is never split', () => {
  const key = 'RealOutputs/Drive/Module0/appliedVolts';
  expect(
    textTable(
      [
        [key, '1'],
        ['x', '2'],
      ],
      { width: 20 },
    ),
  ).toBe(lines(`${key}  1`, `${'x'.padEnd(key.length)}  2`));
});

test('a cell cannot move the cursor or start a line', () => {
  expect(textTable([['a\nb\tc', '\x1B[2Jd']])).toBe('a b c  d');
});

test('wrapping never makes a line that a runner would obey', () => {
  expect(wrap('some words ::error::here', 10)).toEqual(['some words ::error::here']);
});
