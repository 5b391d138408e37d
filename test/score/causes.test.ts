import { expect, test } from '@jest/globals';
import { gridPointsOf, withSeed } from '../../src/config/cases.js';
import { causesOf } from '../../src/score/causes.js';

const ALLIANCES = { name: 'alliance', values: ['red', 'blue'] };
const STARTS = { name: 'start', values: ['left', 'middle', 'right'] };
const RANGES = [
  { name: 'volts', from: 11.5, to: 13 },
  { name: 'slip', from: 0, to: 0.2 },
];
const NAMES = { grid: [ALLIANCES, STARTS], ranges: RANGES };

function randomOf(seed: number) {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function casesOf(seeds: number, names = NAMES) {
  const points = gridPointsOf({ grid: names.grid, seeds });
  return Array.from({ length: seeds }, (_, seed) => points.map((point) => withSeed(point, seed + 1, names.ranges)));
}

function causesWhere(rateOf: (values: any) => number, seeds = 100) {
  const random = randomOf(12_345);
  const trials = casesOf(seeds)
    .flat()
    .map((it) => ({ case: it, fails: random() < rateOf(it.values) }));
  return causesOf(trials, NAMES, 0.05);
}

test.each([
  ['a weak battery', ({ volts }: any) => volts < 11.9, { name: 'volts', from: null, to: 11.9 }],
  ['the top of a range', ({ slip }: any) => slip >= 0.15, { name: 'slip', from: 0.15, to: null }],
  ['the middle of a range', ({ volts }: any) => volts >= 12 && volts < 12.3, { name: 'volts', from: 12, to: 12.3 }],
  ['one start', ({ start }: any) => start === 'middle', { name: 'start', value: 'middle' }],
])('%s is found among other failures, with its counts', (_, isCause, cause) => {
  const causes = causesWhere((values) => (isCause(values) ? 0.75 : 0.02));
  expect(causes).toMatchObject([cause]);
  const { inside, outside } = causes[0]!;
  const planted = casesOf(100)
    .flat()
    .filter(({ values }) => isCause(values)).length;
  expect([inside.cases, outside.cases]).toEqual([planted, 600 - planted]);
  expect(inside.failing / inside.cases).toBeCloseTo(0.75, 0.7);
});

test('two causes are both found, among ten thousand cases too', () => {
  const causes = causesWhere(({ volts, alliance }) => (volts < 11.9 && alliance === 'red' ? 0.9 : 0.01), 1666);
  expect(causes.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([{ value: 'red' }, { to: 11.9 }]);
});

test('a robot that always fails, or fails once, is given no cause', () => {
  expect(causesWhere(() => 1)).toEqual([]);
  const trials = casesOf(100)
    .flat()
    .map((it, index) => ({ case: it, fails: index === 0 }));
  expect(causesOf(trials, NAMES, 0.05)).toEqual([]);
});

/** Which of a seed's cases fail. */
const NOISES: Record<string, (count: number, random: () => number) => boolean[]> = {
  'each case by itself': (count, random) => Array.from({ length: count }, () => random() < 0.1),
  'half of the cases': (count, random) => Array.from({ length: count }, () => random() < 0.5),
  "a seed's cases together": (count, random) => Array(count).fill(random() < 0.15),
  'one case of each seed': (count, random) => {
    const unlucky = Math.floor(random() * count);
    return Array.from({ length: count }, (_, index) => index === unlucky);
  },
};

test.each(Object.keys(NOISES))('noise that fails %s is given a cause at most 1 time in 20', (noise) => {
  const TRIALS = 400;
  for (const names of [NAMES, { grid: [ALLIANCES], ranges: [] }, { grid: [], ranges: RANGES.slice(0, 1) }]) {
    const [seeds, random] = [casesOf(60, names), randomOf(7)];
    const blamed = Array.from({ length: TRIALS }).filter(() => {
      const trials = seeds.flatMap((cases) =>
        NOISES[noise]!(cases.length, random).map((fails, index) => ({ case: cases[index]!, fails })),
      );
      return causesOf(trials, names, 0.05).length > 0;
    });
    expect(blamed.length).toBeLessThanOrEqual(TRIALS / 20);
  }
});
