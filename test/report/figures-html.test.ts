import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { stringify } from 'yaml';
import { dataOf, inBrowser, open, saved, timesAt, figuresOf, valuesOf } from './pages.js';
import { replayed } from './results.js';
import { config } from '../support/robot.js';

type Row = Record<string, number | string>;

/** A table with a row for each 0.02 s. */
function tableOf(frames: number, rowAt: (frame: number) => Row, start = 0) {
  const rows = Array.from({ length: frames }, (_, frame) => ({ Timestamp: start + frame / 50, ...rowAt(frame) }));
  return [Object.keys(rows[0]!), ...rows.map(Object.values)].map((row) => `${row.join(',')}\n`).join('');
}

const poseOf = (name: string, x: number, y: number): Row => ({
  [`${name}/translation/x`]: x,
  [`${name}/translation/y`]: y,
  [`${name}/rotation/value`]: 0,
});

function pageOf(scenario: object, logs: { base: string; head: string; reference?: string }) {
  const rules = stringify({ version: 1, scenarios: { auto: { run: 'sim', log: 'run.csv', ...scenario } } });
  return replayed({ rules, base: [logs.base], head: [logs.head], reference: logs.reference }).page();
}

const fieldsOf = (html: string) => [...html.matchAll(/Path on the field<\/h3> <code>(.*?)</g)].map(([, key]) => key);

test('of several runs, the one that violated is plotted, and named', () => {
  const rules = config({ reproduce: { runs: 3, within: 0.5 } });
  const { result, page } = replayed({ rules, head: [{}, { seconds: 0.9 }, { peak: 31 }] });
  const html = page();
  const [height] = dataOf(html);
  expect(Math.max(...valuesOf(height, 'head'))).toBe(result.scenarios[0]!.head!.guardrails[0]!.worst);
  expect(height.marks).toMatchObject([{ time: 2.5, value: 31 }]);
  expect(html).toMatch(/Signals of slide<\/h2>.*\n<p class="origin">In run 3 of the head and run 1 of the base/);
  expect(html).not.toContain('over the head');
});

test('a thinned plot keeps a violation that is no extreme, crosses no gap, and says that it is thinned', () => {
  const logOf = (bump: number) =>
    tableOf(30_000, (frame) => ({
      height: frame === 20_001 ? NaN : frame === 12_345 ? bump : 10 * Math.sin(frame),
      parked: Number(frame === 12_345),
    }));
  const guardrails = { low: { bound: 'max(height, parked == 1)', max: 1 } };
  const scenario = { signals: { height: 'height', parked: 'parked' }, 'allow-non-finite': ['height'], guardrails };
  const html = pageOf(scenario, { base: logOf(0), head: logOf(1.5) });
  const height = figuresOf(html).find(({ caption }) => caption.startsWith('Marked'));
  const [x, y] = [height.times, valuesOf(height, 'head')];
  expect(x.length).toBeLessThan(20_100);
  expect(y[x.indexOf(246.9)]).toBe(1.5);
  expect(height.marks).toMatchObject([{ time: 246.9, value: 1.5 }]);
  expect(x.slice(y.indexOf(null)).slice(0, 2)).toEqual([400.02, 400.04]);
  expect(html).toContain('Thinned to fit');
});

test("a family's members are plotted, the one at fault first and with its window", () => {
  const logOf = (amps: number) =>
    tableOf(100, (frame) => ({ 'M0/amps': 20, 'M1/amps': frame >= 50 && frame < 75 ? amps : 20 }));
  const guardrails = { breaker: { never: 'amps > 80', for: 0.25 }, fuse: { bound: 'amps', max: 120 } };
  const html = pageOf({ signals: { amps: 'M*/amps' }, guardrails }, { base: logOf(20), head: logOf(90) });
  expect(figuresOf(html)).toMatchObject([
    { name: 'M1/amps > 80', marks: [{ spans: [[1, 1.5]], value: 0.5 }], limits: [{ at: 0.25 }] },
    { name: 'amps 1', marks: [{ spans: [[1, 1.5]] }], limits: [{ at: 80 }, { at: 120 }] },
    { name: 'amps 0', marks: [], limits: [{ at: 80 }, { at: 120 }] },
  ]);
});

test('a derived signal is plotted with its bound and its fault, and one that reads the base only for the head', () => {
  const logOf = (step: number) => tableOf(100, (frame) => ({ x: frame < 50 ? 0 : step, M0: 1, M1: 2 }));
  const signals = {
    x: 'x',
    each: 'M*',
    speed: { is: 'rate(x)' },
    ahead: { is: 'x - base(x)' },
    moved: { is: 'x > 0' },
    last: { is: 'final(x)' },
    doubled: { is: '2 * each' },
  };
  const guardrails = { slow: { bound: 'max(abs(speed))', max: 60 } };
  const html = pageOf({ signals, guardrails }, { base: logOf(1), head: logOf(2) });
  const figures = figuresOf(html);
  expect(figures.map(({ name }) => name)).toEqual(['abs(speed)', 'x', 'speed', 'each 0', 'each 1', 'ahead', 'moved']);
  expect(html).toContain('<h3>speed</h3> <code>rate(x)</code>');
  const [judged, x, speed, , , ahead, moved] = figures;
  expect(x.limits).toEqual([]);
  expect(judged).toMatchObject({ limits: [{ at: 60 }], marks: [{ time: 1, value: 100, spans: [[1, 1.02]] }] });
  expect([speed.times, valuesOf(speed, 'base')]).toEqual([
    [0.02, 1, 1.02, 1.98],
    [0, 50, 0, 0],
  ]);
  expect(ahead).toMatchObject({ times: [0, 1, 1.98], lines: [{ role: 'head', values: [0, 1, 1] }] });
  expect(moved.states).toEqual(['false', 'true']);
});

test('a Pose3d is drawn from above, with its turn about the upright axis', () => {
  // A quarter turn to the left, with the nose pitched by 0.2 rad.
  const [c, s] = [Math.cos(0.1) * Math.SQRT1_2, Math.sin(0.1) * Math.SQRT1_2];
  const log = tableOf(3, (frame) => {
    const place = { 'translation/x': frame, 'translation/y': 2, 'translation/z': 1 };
    const turn = { 'rotation/q/w': c, 'rotation/q/x': -s, 'rotation/q/y': s, 'rotation/q/z': c };
    return Object.fromEntries(
      Object.entries({ ...place, ...turn }).map(([key, value]) => [`Robot/pose/${key}`, value]),
    );
  });
  const html = pageOf({}, { base: log, head: log });
  expect(fieldsOf(html)).toEqual(['Robot/pose']);
  expect(dataOf(html)[0].paths[1]).toMatchObject({ x: [0, 1, 2], y: [2, 2, 2], heading: Array(3).fill(1.570796) });
});

test("a Field2d's robot is drawn, with its heading in radians; its trajectory and other arrays are not", () => {
  const array = (name: string, ...values: number[]) => Object.fromEntries(values.map((it, i) => [`${name}/${i}`, it]));
  const log = tableOf(3, (frame) => ({
    'Field/.type': 'Field2d',
    ...array('Field/Robot', frame, 2, 90),
    ...array('Field/path', frame, 0, 0, 1, 1, 0),
    ...array('Drive/currents', frame, 1, 1),
  }));
  const html = pageOf({}, { base: log, head: log });
  expect(fieldsOf(html)).toEqual(['Field/Robot']);
  expect(dataOf(html)[0].paths[1]).toMatchObject({ x: [0, 1, 2], y: [2, 2, 2], heading: Array(3).fill(1.570796) });
});

test("the reference is overlaid on the run's clock", () => {
  const logOf = (late: number) => tableOf(200, (frame) => ({ enabled: Number(frame >= late), height: frame - late }));
  const scenario = { signals: { height: 'height' }, reference: { log: 'q12.csv', align: 'key("enabled") == 1' } };
  const [height] = dataOf(pageOf(scenario, { base: logOf(10), head: logOf(10), reference: logOf(60) }));
  const timeOfZero = (role: string) => height.times[valuesOf(height, role).indexOf(0)];
  expect(['reference', 'head'].map(timeOfZero)).toEqual([0.2, 0.2]);
});

test('the scored pose comes first, and one that stands still is left out', () => {
  const log = tableOf(50, (frame) => ({
    ...Object.assign({}, ...[1, 2, 3, 4].map((n) => poseOf(`Robot/parkedPose${n}`, n, n))),
    ...poseOf('Odometry/robotPose', frame, 0),
    ...poseOf('Vision/truth', frame, 1),
  }));
  const objective = { maximize: 'final(key("Vision/truth/translation/x"))' };
  expect(fieldsOf(pageOf({ objective }, { base: log, head: log }))).toEqual(['Vision/truth', 'Odometry/robotPose']);
});

test("Road Runner's poses are drawn, and so are two keys that a rule holds against a zone", () => {
  const log = tableOf(50, (frame) => {
    const members = (name: string) => ({ [`${name}/x`]: frame, [`${name}/y`]: 2, [`${name}/heading`]: 1 });
    return { ...members('TARGET_POSE'), ...members('ESTIMATED_POSE'), east: frame, north: 0 };
  });
  const html = pageOf(
    { zones: { reef: REEF }, guardrails: { out: { never: 'inside(key("east"), key("north"), reef)' } } },
    { base: log, head: log },
  );
  expect(fieldsOf(html)).toEqual(['east, north', 'ESTIMATED_POSE', 'TARGET_POSE']);
  expect(dataOf(html).flatMap(({ zones }) => zones?.length ?? [])).toEqual([1, 0, 0]);
});

test('a key that is renamed in the robot and in the config is one plot of both sides', () => {
  const configOf = (key: string) => config({ frames: undefined, objective: undefined, signals: { height: key } });
  const logOf = (key: string, peak: number) => tableOf(9, (frame) => ({ [key]: frame === 4 ? peak : 1 }));
  const sides = { base: [logOf('old', 24)], head: [logOf('new', 25)] };
  const [height, ...others] = figuresOf(
    replayed({ rules: configOf('old'), headConfig: configOf('new'), ...sides }).page(),
  );
  expect(['base', 'head'].map((role) => Math.max(...valuesOf(height, role)))).toEqual([24, 25]);
  expect(others).toEqual([]);
});

/** Both sides log the same wave, except that the change has a bump near its end. */
function waveOf(frames: number) {
  const logOf = (bump: number) =>
    tableOf(frames, (frame) => ({ x: Math.sin(frame / 3) + (frame === frames - 9 ? bump : 0) }));
  return pageOf({ signals: { x: 'x' } }, { base: logOf(0), head: logOf(5) });
}

test('a log that fits the page is not thinned', () => {
  const [plot] = dataOf(waveOf(7500));
  expect([plot.isThinned, plot.times.length]).toEqual([false, 7500]);
});

inBrowser('the cursor gives the true values of the time that it names, thinned or not', async () => {
  for (const frames of [200, 21_000]) {
    const { page, troubles } = await open(saved(waveOf(frames)));
    for (const share of [0.113, 0.499, 0.77]) {
      const [time] = await timesAt(page, share);
      const [, base, head] = await page.locator('.u-value').allTextContents();
      expect([Number(base), head]).toEqual([expect.closeTo(Math.sin(Math.floor(time! * 50 + 1e-6) / 3), 6), base]);
    }
    expect(await page.getByText('Thinned').count()).toBe(frames > 200 ? 1 : 0);
    expect(troubles).toEqual([]);
  }
});

// prettier-ignore
const REEF = [[3, 1], [5, 1], [5, 3], [3, 3]];
const STATES = ['IDLE', 'DRIVING_TO_THE_FAR_SIDE_OF_THE_REEF_WITH_A_CORAL_IN_THE_INTAKE', 'DRIVING_TO_THE_FAR_STATION'];

/** A robot that cuts through the reef, on a clock that counts from 1970 if `start` says so. */
function throughTheReef(start = 0) {
  const logOf = (bend: number) =>
    tableOf(
      200,
      (frame) => ({
        ...poseOf('Drive/pose', frame / 25, bend * Math.sin(frame / 64)),
        state: STATES[(frame % 150) >> 6]!,
      }),
      start,
    );
  const signals = { x: 'Drive/pose/translation/x', y: 'Drive/pose/translation/y', state: 'state' };
  const guardrails = {
    clear: { never: 'inside(x, y, reef)' },
    'near-wall': { bound: 'y', max: 1.6 },
    'on-field': { bound: 'y', min: -1, max: 1.61 },
  };
  const scenario = { signals, zones: { reef: REEF }, reference: { log: 'q12.csv' }, guardrails };
  return saved(pageOf(scenario, { base: logOf(0.5), head: logOf(1.5), reference: logOf(0.7) }));
}

const widthOfZone = async (page: Page) => (await page.locator('path.zone').boundingBox())!.width;

inBrowser("the page names the commit and the rule, and shades the rule's window", async () => {
  const { page, troubles } = await open(throughTheReef());
  expect(await page.locator('.lead').textContent()).toMatch(
    /Rule: clear: .*never: .?inside\(x, y, reef\)[^]*"Raise the gain"/,
  );
  const alphaAt = (time: number) =>
    page.evaluate(`(() => {
      const over = document.querySelector('.u-over'), canvas = document.querySelector('canvas');
      const left = over.offsetLeft + (over.offsetWidth * ${time}) / 3.98;
      return canvas.getContext('2d').getImageData(left, over.offsetTop + 2, 1, 1).data[3];
    })()`);
  expect([await alphaAt(0.7), await alphaAt(1.8), await alphaAt(3.3)]).toEqual([0, 41, 0]);
  expect(await page.locator('.field g').evaluateAll((all) => all.map((it) => it.getAttribute('class')))).toEqual([
    'reference',
    'base',
    'head',
  ]);
  expect(await page.locator('.field .fault').count()).toBe(1);
  expect(troubles).toEqual([]);
});

inBrowser('the field zooms, by its buttons and with the plots, and moves their cursor', async () => {
  const { page, troubles } = await open(throughTheReef());
  const whole = await widthOfZone(page);
  await page.locator('.field .head circle').hover({ force: true });
  expect(new Set(await page.locator('.u-series:first-child .u-value').allTextContents())).toEqual(new Set(['0.00 s']));

  await page.getByRole('button', { name: 'Enlarge the field' }).click();
  expect((await widthOfZone(page)) / whole).toBeCloseTo(2, 1);
  const zone = (await page.locator('path.zone').boundingBox())!;
  await page.locator('.drawing > svg').hover();
  const { x, y, width, height } = (await page.locator('.drawing > svg').boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 30, y + height / 2);
  await page.mouse.up();
  expect((await page.locator('path.zone').boundingBox())!.x - zone.x).toBeCloseTo(30, -1);

  await page.getByRole('button', { name: 'Zoom in' }).click({ clickCount: 2 });
  expect(await widthOfZone(page)).toBeGreaterThan(2.5 * whole);
  await page.getByRole('button', { name: 'Show everything' }).click();
  expect(await widthOfZone(page)).toBeCloseTo(whole);
  expect((await timesAt(page, 0.5))[0]).toBeCloseTo(2, 1);
  expect(troubles).toEqual([]);
});

inBrowser('on a phone every state has its whole name, and no labels overlap', async () => {
  const { page, troubles } = await open(throughTheReef(1.7e9), { viewport: { width: 360, height: 700 } });
  await timesAt(page, 0.5);
  expect(await page.locator('.states span').allTextContents()).toEqual(['true', 'false', ...STATES.toReversed()]);
  const labels = await page.locator('.states span, .limit span, svg text').all();
  const boxes = await Promise.all(labels.map(async (label) => (await label.boundingBox())!));
  const overlap = (a: any, b: any) =>
    a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((a) => a.x < 0 || a.x + a.width > 360 || boxes.some((b) => overlap(a, b)))).toEqual([]);
  expect(await page.locator('.limit span').count()).toBe(3);
  expect(troubles).toEqual([]);
});
