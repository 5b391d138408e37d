import { expect, test } from '@jest/globals';
import { differencesHtml } from '../../src/report/page/differences.js';
import { dataOf, inBrowser, open, saved } from './pages.js';
import { replayed } from './results.js';
import { faster, overshooting, seeded, usual, withShare } from './seeded.js';

const gain = replayed({ rules: seeded(), base: usual, head: faster });

test('the plots are of the failing case, with its own worst moment', () => {
  const html = replayed({ rules: withShare('95%'), base: usual, head: overshooting(2) }).page();
  expect(html).toMatch(/<p class="origin">In the case red-seed\d*0 ·/);
  expect(dataOf(html)[0].marks).toMatchObject([{ time: 2.5, value: 33 }]);
});

test('ten thousand seeds still make a small picture, which says what a dot is', () => {
  const differences = Array.from({ length: 10_000 }, (_, seed) => ({ seed, improvement: Math.sin(seed) }));
  const html = differencesHtml({ ...gain.result.scenarios[0]!, differences });
  expect(html.length).toBeLessThan(60_000);
  expect(html).toMatch(/A dot is up to \d+ seeds/);
});

inBrowser('the differences, their interval and the tolerance are drawn to one scale, on a phone too', async () => {
  const { page, troubles } = await open(saved(gain.page()), { viewport: { width: 360, height: 700 } });
  const { differences, interval, tolerance } = gain.result.scenarios[0]!;
  const edges = async (part: string) => {
    const boxes = await page
      .locator(`.differences ${part}`)
      .evaluateAll((all: any[]) => all.map((it) => it.getBBox()).map(({ x, width }) => [x, x + width]));
    return boxes as [number, number][];
  };
  const [[[zero]], [[limit]], [bar]] = [
    await edges('.zero'),
    await edges('line.tolerance'),
    await edges('.interval line'),
  ];
  const gainAt = (x: number) => ((x - zero) * tolerance!) / (zero - limit);
  expect(bar!.map(gainAt)).toEqual(interval!.map((end) => expect.closeTo(end, 2)));
  const dots = (await edges('circle')).map(([left, right]) => gainAt((left + right) / 2));
  const gains = differences.map(({ improvement }) => improvement);
  expect(dots.sort()).toEqual(gains.sort().map((it) => expect.closeTo(it, 2)));
  expect(await page.locator('section', { hasText: 'The grid' }).locator('td:first-child').allTextContents()).toEqual([
    'red',
    'blue',
  ]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(troubles).toEqual([]);
});
