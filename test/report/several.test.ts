import { expect, test } from '@jest/globals';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { inBrowser, open, saved } from './pages.js';
import { replayed } from './results.js';
import { seeded } from './seeded.js';

const AUTOS = ['park', 'one', 'two', 'three', 'four', 'far', 'near', 'middle'];
const rules = seeded({ seeds: undefined, cases: { auto: AUTOS, alliance: ['red', 'blue'] }, each: 'auto' });
const head = ({ auto, alliance }: any) =>
  ({ four: { peak: alliance === 'red' ? 31 : 24 }, two: { seconds: 0.8 } })[auto as 'two'] ?? {};
const { result, page } = replayed({ rules, head });

test('a report of eight autos leads with a row for each, the worst first', () => {
  const lines = renderTerminal(result, { color: false, width: 100 }).split('\n');
  expect(lines[0]).toBe('Revert: slide/four: travel reached 31, limit 30 (four-red)');
  expect(lines.slice(2, 10).map((line) => line.split(' ')[0])).toEqual(
    [...new Set(['four', 'two', ...AUTOS])].map((auto) => `slide/${auto}`),
  );
  expect(lines.length).toBeLessThanOrEqual(28);
});

test('an auto in which nothing moved has its row and no more', () => {
  const reports = [
    renderMarkdown(result, { target: 'summary' }).split('What ran')[0]!,
    renderTerminal(result, { color: false, width: 100 }, { verbose: true }).split('What ran')[0]!,
  ];
  for (const report of reports) {
    expect(report.match(/slide\/park/g)).toHaveLength(1);
    expect(report).toMatch(/slide\/two: travel/);
  }
});

test('eight unchanged autos get their table and one line', () => {
  const lines = renderTerminal(replayed({ rules }).result, { color: false, width: 100 }).split('\n');
  expect(lines).toHaveLength(12);
  expect(lines[10]).toMatch(/^24 guardrails hold\. Nothing to fix/);
});

inBrowser('on a phone only the auto at fault starts open, and a link opens and draws any other', async () => {
  const { page: tab, troubles } = await open(saved(page()), { viewport: { width: 360, height: 700 } });
  expect(await tab.locator('details.scenario[open] > summary').allTextContents()).toEqual(['Plots of slide/four']);
  expect(await tab.evaluate('document.documentElement.scrollHeight')).toBeLessThan(6000);
  await tab.getByRole('link', { name: 'slide/park' }).click();
  const plot = tab.locator('details.scenario:target canvas').first();
  await plot.waitFor();
  const { y, width } = (await plot.boundingBox())!;
  expect([y < 700, width > 250]).toEqual([true, true]);
  expect(await tab.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(troubles).toEqual([]);
});
