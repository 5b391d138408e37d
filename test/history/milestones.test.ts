import { expect, test } from '@jest/globals';
import { renderMilestones } from '../../src/history/render.js';
import { parseRows } from '../../src/history/rows.js';
import { cmark, tagsOf, textOf } from '../report/cmark.js';
import { testWith } from '../support/tools.js';
import { historyOf, push, sha } from './pushes.js';

const pageOf = (...results: Parameters<typeof historyOf>[0]) =>
  renderMilestones(parseRows(historyOf(results), 'history.tsv'));
const link = (number: number) => `[${sha(number).slice(0, 7)}](../../commit/${sha(number)})`;

test('lists each series and its milestones, newest first', () => {
  const page = pageOf(
    push(1, 3),
    push(2, 2, { milestone: 'One.' }),
    push(3, 1, { milestone: 'Two.' }),
    push(4, 9, { series: 'b' }),
  );
  expect(page.split('\n').filter(Boolean).slice(2)).toEqual([
    '## slide, series 2 of 2: minimize time_when(done)',
    'Best 9 s: no gain on the baseline',
    `Best: ${sha(4).slice(0, 7)} Push 4`,
    'No milestone yet.',
    '## slide, series 1 of 2: minimize time_when(done)',
    'Best 1 s: 2 s (67%) better than the baseline, 3 s',
    `Best: ${sha(3).slice(0, 7)} Push 3`,
    `- ${link(3)} (2026-03-14) Two.`,
    `- ${link(2)} (2026-03-14) One.`,
  ]);
});

testWith('cmark-gfm')('names and subjects stay text', () => {
  const text = '= a | `b` <script> *c* [d](e) @mentor #1';
  const html = cmark(pageOf(push(1, 3, { names: [text], milestone: `${text}\n# ${text}` })));
  expect(tagsOf(html)).toEqual(['a', 'h1', 'h2', 'li', 'p', 'ul']);
  expect(textOf(html).split(text)).toHaveLength(4);
  expect(html).not.toContain('@mentor');
});
