import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { folder } from '../support/product.js';
import { Repo, config, logOf, robot } from '../support/robot.js';
import { dataOf, inBrowser, open, timesAt } from './pages.js';
import { HOSTILE } from './results.js';

/** A robot that drives an arc, with one spike in its height halfway. */
const DRIVE = `import fs from 'node:fs';
const [{ peak = 24, frames = 200 }] = JSON.parse(fs.readFileSync('robot/robot.json', 'utf8'));
const pose = ['translation/x', 'translation/y', 'rotation/value'].map((member) => 'Drive/pose/' + member);
const rows = [['Timestamp', 'Slide/height', 'Slide/state', ...pose].join(',')];
for (let frame = 0; frame < frames; frame++) {
  const turn = (frame / frames) * peak / 10;
  const height = frame === frames / 2 ? peak : 10 + Math.sin(frame);
  rows.push([frame / 50, height, frame < 50 ? 'UP' : '</script><b>', Math.sin(turn), 1 - Math.cos(turn), turn].join(','));
}
fs.mkdirSync('out', { recursive: true });
fs.writeFileSync('out/run.csv', rows.join('\\n') + '\\n');
`;

const RULES = {
  run: 'node sim.mjs',
  log: 'out/run.csv',
  signals: { height: 'Slide/height', state: 'Slide/state' },
  guardrails: { [HOSTILE]: { bound: 'height', max: 30 } },
};

async function reportOf(repo: Repo) {
  const file = path.join(folder(), 'report.html');
  await repo.simgate(['check', '--html', file]);
  return file;
}

const overshoot = (frames?: number) => {
  const files = { 'sim.mjs': DRIVE, 'simgate.yml': stringify({ version: 1, scenarios: { [HOSTILE]: RULES } }) };
  return reportOf(
    new Repo({ ...files, ...robot({ frames }) }).propose(robot({ frames, peak: 30.55 }), 'change', HOSTILE),
  );
};

let shared: Promise<string> | undefined;

test('a long log gives a small page that still has the spike, its bound and its mark', async () => {
  const html = fs.readFileSync(await overshoot(100_000), 'utf8');
  expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
  expect(html).toContain('<h3>height</h3> <code>Slide/height</code>');
  const [height] = dataOf(html);
  expect(height.lines.map(({ values }: any) => Math.max(...values))).toEqual([24, 30.55]);
  expect(height).toMatchObject({ limits: [{ at: 30 }], marks: [{ time: 1000, value: 30.55, tone: 'bad' }] });
});

test('hundreds of signals still give a page under 2 MB, which says what it left out', async () => {
  const keys = Array.from({ length: 300 }, (_, index) => `k${index}`);
  const rows = Array.from({ length: 1000 }, (_, frame) => [
    1.7e9 + frame / 7,
    ...keys.map((_, k) => Math.sin(frame + k) / 1e5),
  ]);
  const scenario = { ...RULES, guardrails: {}, signals: Object.fromEntries(keys.map((key) => [key, key])) };
  const repo = new Repo({
    'log.csv': [['Timestamp', ...keys], ...rows].map((row) => `${row.join(',')}\n`).join(''),
    'sim.mjs': `import fs from 'node:fs'; fs.cpSync('log.csv', 'out/run.csv');`,
    'simgate.yml': stringify({ version: 1, scenarios: { wide: scenario } }),
  });
  const html = fs.readFileSync(await reportOf(repo.propose({ 'a.txt': '' })), 'utf8');
  expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
  expect(dataOf(html)).toHaveLength(120);
  expect(html).toContain('180 more did not fit on the page.');
});

inBrowser("the page draws each signal and both paths, loads nothing, and shows users' text as text", async () => {
  const { page, troubles } = await open(await (shared ??= overshoot()));
  expect(await page.locator('h1').textContent()).toBe(`Revert: ${HOSTILE} reached 30.55, limit 30`);
  expect((await page.locator('figure h3').allTextContents()).slice(0, 3)).toEqual([
    'height',
    'Path on the field',
    'state',
  ]);
  expect(await page.locator('figure.plot canvas').count()).toBe(await page.locator('figure.plot').count());
  expect(await page.locator('figure.field code').textContent()).toBe('Drive/pose');
  expect(await page.locator('figure.field g .path').count()).toBe(2);
  await timesAt(page, 0.9);
  expect(await page.locator('figure.plot').nth(1).locator('.u-value').last().textContent()).toBe('</script><b>');
  expect(troubles).toEqual([]);
});

inBrowser('the plots and the field share one cursor and one zoom', async () => {
  const { page, troubles } = await open(await (shared ??= overshoot()));
  const atRest = await page.locator('.field .legend').textContent();
  const [first, ...others] = await timesAt(page, 0.1);
  expect(first).toBeCloseTo(0.4, 1);
  expect(new Set(others)).toEqual(new Set([first]));
  expect(await page.locator('.field .legend').textContent()).not.toBe(atRest);

  await timesAt(page, 0.5);
  await page.mouse.down();
  await timesAt(page, 0.75);
  await page.mouse.up();
  for (const time of await timesAt(page, 0.1)) expect(time).toBeCloseTo(2.1, 1);
  await page.getByRole('button', { name: 'Show everything' }).click();
  expect((await timesAt(page, 0.1))[0]).toBe(first);
  expect(troubles).toEqual([]);
});

inBrowser('it fits a phone in light and dark, where a button zooms to the violation', async () => {
  const backgrounds = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    const { page } = await open(await (shared ??= overshoot()), { colorScheme, viewport: { width: 360, height: 700 } });
    for (const summary of await page.locator('summary').all()) await summary.click();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    backgrounds.push(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
    await page.getByRole('button', { name: 'Zoom in' }).click({ clickCount: 5 });
    expect((await timesAt(page, 0.9))[0]).toBeCloseTo(2.05, 1);
  }
  expect(backgrounds).toEqual(['rgb(255, 255, 255)', 'rgb(13, 17, 23)']);
});

inBrowser('a change that crashes still gets a page, with its output and the base', async () => {
  const { page, troubles } = await open(await reportOf(new Repo().propose(robot({ crash: HOSTILE }))));
  expect(await page.locator('pre.output').textContent()).toContain(HOSTILE);
  expect(await page.locator('figure').first().locator('.u-label').allTextContents()).toEqual(['time', 'base']);
  expect(troubles).toEqual([]);
});

test("the base's copy of the reference log is overlaid", async () => {
  const rules = config({ reference: { log: 'matches/q12.csv' } });
  const repo = new Repo({ 'simgate.yml': rules, 'matches/q12.csv': logOf({ peak: 27 }) });
  const [height] = dataOf(fs.readFileSync(await reportOf(repo.propose(robot({ peak: 25 }))), 'utf8'));
  const peaks = height.lines.map(({ role, values }: any) => [role, Math.max(...values)]);
  expect(Object.fromEntries(peaks)).toEqual({ reference: 27, base: 24, head: 25 });
});
