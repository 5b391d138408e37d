import { execFileSync } from 'node:child_process';
import { afterAll, expect, test } from '@jest/globals';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { renderHistoryHtml } from '../../src/history/page.js';
import { parseRows } from '../../src/history/rows.js';
import { seriesIn } from '../../src/history/series.js';
import { testWith } from '../support/tools.js';
import { historyOf, push } from './pushes.js';

const HOSTILE = '</script><img src=x onerror=alert(1)>';
const tsvOf = (rows: (string | number)[][]) => rows.map((row) => row.join('\t')).join('\n');
const HEADER = ['iteration', 'commit', 'metric', 'delta', 'status', 'description', 'reason'];
const AIM = ['minimize time_when(done)', 's'];
const LOOP = tsvOf([
  [...HEADER, 'objective', 'unit', 'seeds', 'metric-low', 'metric-high'],
  [0, 'aaaaaaa', 12, '', 'baseline', 'Start', '', ...AIM, 30, 11.9, 12.1],
  [1, 'bbbbbbb', '', '', 'revert', HOSTILE, 'It crashed.', ...AIM],
  [2, 'ccccccc', 9, -3, 'keep', 'Raise kP', 'It is better.', ...AIM, 30, '8,9', '9,1'],
  [3, 'ddddddd', 8, -1, 'revert', 'Skip a piece', 'It scored two.', ...AIM],
]);

const pageOf = (tsv: string) => renderHistoryHtml(seriesIn(parseRows(tsv, 'results.tsv')));
const row = (iteration: number, metric: number | string, status: string) => [iteration, 'abc', metric, '', status, 'x'];

const stopped = (title: string, metric: number | string) =>
  tsvOf([
    [...HEADER, 'milestone', 'stop-report', 'stop-detail', 'stop-metric'],
    row(0, 2, 'baseline'),
    [...row(1, 1, 'keep'), '', 'Faster', title, 'Reliability: high.', metric],
  ]);

test('the page gives the stop report and the milestones, and marks no best that has no score', () => {
  expect(pageOf(stopped('auto', 1.1))).toMatch(/Best: abc x<br>Reliability: high\.[^]*◆ milestone[^]*<li>.*Faster/);
  expect(pageOf(stopped('auto', ''))).not.toMatch(/Best: abc|"kind":"best"/);
});

test.each([
  [LOOP, 'Best 9 s (8.9 to 9.1 s, 30 seeds); the baseline was 12 s on other seeds'],
  [stopped('auto: the best did not reproduce', ''), 'auto: the best did not reproduce'],
  [stopped('auto: 2 s to 1.1 s', 1.1), 'auto: 2 s to 1.1 s'],
  [tsvOf([HEADER, row(0, 0, 'baseline'), row(1, 2, 'keep')]), 'Best 2: 2 better than the baseline, 0'],
  [tsvOf([HEADER, row(0, 1, 'baseline'), row(1, 2, 'revert')]), 'Best 1: no gain on the baseline'],
  [tsvOf([HEADER, row(0, '', 'baseline'), row(1, 2, 'keep')]), 'Best 2: it works, where the baseline had no score'],
  [tsvOf([HEADER, row(0, '', 'baseline'), row(1, 2, 'revert')]), 'No score has passed'],
  [historyOf([push(1, 2), push(2, 1), push(3, 1.5)]), 'Best 1 s: 1 s (50%) better than the baseline, 2 s'],
  [
    historyOf([push(1, 2, { penalty: 5 }), push(2, 3)]),
    'Best 3 s: 1 s (50%) worse than the baseline, 2 s, but with less penalty',
  ],
])('the heading gives the best, not the last (%#)', (tsv, heading) => {
  expect(/<h2>(.*)<\/h2>/.exec(pageOf(tsv))?.[1]).toBe(heading);
});

let browser: Browser | undefined;
afterAll(() => browser?.close());

async function open(tsv: string, options: BrowserContextOptions) {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser ??= await chromium.launch({ executablePath });
  const page = await browser.newPage({ offline: true, ...options });
  const troubles: string[] = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('dialog', (dialog) => troubles.push(dialog.message()));
  page.on('request', (request) => troubles.push(request.url()));
  await page.setContent(pageOf(tsv));
  return { page, troubles };
}

/** For a colour of the page, the quarters of the chart's width in which the canvas has it. */
const QUARTERS_WITH = `(name) => {
  const canvas = document.querySelector('canvas'), over = document.querySelector('.u-over');
  const hex = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const { data, width } = canvas.getContext('2d').getImageData(over.offsetLeft, 0, over.clientWidth, canvas.height);
  const found = new Set();
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] > 100 && wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 6))
      found.add(Math.floor((4 * ((at / 4) % width)) / width));
  return [...found].sort();
}`;

testWith('chromium').each<BrowserContextOptions>([
  { viewport: { width: 1200, height: 800 }, colorScheme: 'light' },
  { viewport: { width: 700, height: 800 }, colorScheme: 'light' },
  { viewport: { width: 390, height: 800 }, colorScheme: 'dark' },
])('the chart sets the best and the reverted apart, and tells of each row: %j', async (options) => {
  const { page, troubles } = await open(LOOP, options);
  const readingAt = async (share: number) => {
    const { width, height } = (await page.locator('.u-over').boundingBox())!;
    await page.locator('.u-over').hover({ position: { x: width * share, y: height / 2 } });
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    return page.locator('output > *').allTextContents();
  };
  expect(await readingAt(0.37)).toEqual(['#1 revert: no score', `bbbbbbb ${HOSTILE}`, 'It crashed.']);
  expect(await readingAt(0.62)).toEqual(['#2 keep: 9 s (8.9 to 9.1 s, 30 seeds)', 'ccccccc Raise kP', 'It is better.']);

  const quartersWith = (name: string) => page.evaluate(`(${QUARTERS_WITH})('${name}')`);
  expect(await quartersWith('--good')).toEqual([2]);
  expect(await quartersWith('--bad')).toEqual([1, 3]);
  expect(await quartersWith('--head')).toEqual([0, 1, 2, 3]);

  const newest = await page.locator('tbody tr').first().locator('td').allTextContents();
  expect(newest).toEqual(['#3 ddddddd', 'revert', '8 s', '-1 s', 'Skip a piece\nIt scored two.']);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(options.viewport?.width);
  expect(troubles).toEqual([]);
});
