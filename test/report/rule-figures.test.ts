import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { figuresOf, valuesOf } from './pages.js';
import { replayed } from './results.js';

type Row = Record<string, number | string>;

const SIGNALS = {
  angle: 'angle',
  target: 'target',
  amps: 'M*/amps',
  shoot: 'shoot',
  state: 'state',
  nose_x: { is: 'key("x") + 0.5' },
  nose_y: { is: 'key("y")' },
};

const isIn = (frame: number, ...spans: number[][]) => spans.some(([from, to]) => frame >= from! && frame < to!);

/** Ten seconds in frames of 0.1 s. The change misbehaves from 2 to 3 s, and worse from 6 to 8 s. */
function logOf(isChange: boolean) {
  const rows = Array.from({ length: 101 }, (_, frame): Row => {
    const off = isChange ? Number(isIn(frame, [20, 30])) + 2 * Number(isIn(frame, [60, 80])) : 0;
    const step = isChange && isIn(frame, [20, 30], [60, 80]) ? 'C' : 'ABC'[Math.floor(frame / 10) % 3]!;
    return {
      time_s: frame / 10,
      angle: 10 + 5 * off,
      target: 10,
      'M0/amps': 20 + 30 * off,
      'M1/amps': 20,
      shoot: Number(isIn(frame, [10, 12], [20, 22], [60, 62])),
      state: step,
      x: frame / 10,
      y: off > 0 ? 2 : 0,
    };
  });
  return [Object.keys(rows[0]!), ...rows.map(Object.values)].map((row) => `${row.join(',')}\n`).join('');
}

function drawn(rule: object) {
  // prettier-ignore
  const zones = { reef: [[0, 1], [20, 1], [20, 3], [0, 3]] };
  const scenario = { run: 'sim', log: 'run.csv', signals: SIGNALS, zones, guardrails: { rule } };
  const rules = stringify({ version: 1, scenarios: { auto: scenario } });
  const { result, page } = replayed({ rules, base: [logOf(false)], head: [logOf(true)] });
  return { guardrail: result.scenarios[0]!.head!.guardrails[0]!, figures: figuresOf(page()) };
}

// prettier-ignore
const [BOTH, LATER] = [[[2, 3], [6, 8]], [[6, 8]]];

test.each([
  [{ bound: 'abs(angle - target)', max: 3 }, 'abs(angle - target)', 10, [3], BOTH],
  [{ bound: 'sum_of(amps)', min: 0, max: 80 }, 'sum_of(amps)', 100, [0, 80], LATER],
  [{ bound: 'amps', max: 40, penalty: 1 }, 'amps 0', 80, [40], BOTH],
  [{ bound: 'max(angle - target)', max: 3 }, 'angle - target', 10, [3], BOTH],
  [{ bound: 'max(angle, t > 5)', max: 12 }, 'angle', 20, [12], LATER],
  [{ bound: 'integral(angle - target)', max: 15 }, 'integral(angle - target)', 25, [15], [[7.1, 10]]],
  [{ bound: 'duration(angle > 12)', max: 2 }, 'duration(angle > 12)', 3, [2], [[7.1, 10]]],
  [{ bound: 'count(angle > 12)', max: 1 }, 'count(angle > 12)', 2, [1], [[6, 10]]],
  [{ bound: 'longest(angle > 12)', max: 1.5 }, 'angle > 12', 2, [1.5], LATER],
  [{ bound: 'mean(angle)', max: 11 }, 'angle', 20, [11], []],
  [{ bound: 'max(angle) - min(angle)', max: 5 }, 'max(angle) - min(angle)', 10, [5], []],
  [{ 'no-higher': 'max(angle)', tolerance: 1 }, 'angle', 20, [11], BOTH],
  [{ 'no-lower': 'min(target - angle)' }, 'target - angle', 0, [0], BOTH],
  [{ always: 'angle < 12' }, 'angle', 20, [12], BOTH],
  [{ always: 'angle <= target' }, 'angle - target', 10, [0], BOTH],
  [{ always: 'angle < 12 || t < 5' }, 'angle < 12 || t < 5', 1, [], LATER],
  [{ never: '12 < angle' }, 'angle', 20, [12], BOTH],
  [{ never: 'angle > 12', for: 0.5 }, 'angle > 12', 2, [0.5], BOTH],
  [{ never: 'angle > 12', for: 1 }, 'angle > 12', 2, [1], LATER],
  [{ when: 'shoot == 1', then: 'angle < 12', within: 0.5 }, 'from shoot == 1 to angle < 12', 2, [0.5], BOTH],
  [{ unchanged: 'angle', tolerance: 1 }, 'abs(angle - base(angle))', 10, [1], BOTH],
  [{ unchanged: 'angle', tolerance: '60%' }, '100 * abs(angle - base(angle)) / abs(base(angle))', 100, [60], LATER],
])('%j is drawn as its quantity, with its limit and every broken stretch', (rule, name, peak, limits, spans) => {
  const { guardrail, figures } = drawn(rule);
  const [first] = figures;
  expect(first.name).toBe(name);
  expect(first.caption).toContain(`rule ${guardrail.reason}`);
  expect(Math.max(...valuesOf(first, 'head'))).toBeCloseTo(peak, 5);
  expect(first.limits.map(({ at }: any) => at)).toEqual(limits);
  expect(first.marks).toMatchObject([{ spans }]);
});

test('each step out of order is marked, not only the first', () => {
  const [state] = drawn({ order: 'state', is: ['A', 'C', 'B'] }).figures;
  expect(state.name).toBe('state');
  expect(state.marks[0].spans.map(([, to]: number[]) => to)).toEqual([1, 2, 3, 4, 5, 9, 10]);
});

test('a rule that holds is drawn with its limit too, and nothing is marked', () => {
  const { figures } = drawn({ bound: 'abs(angle - target)', max: 30 });
  expect(figures.find(({ name }) => name === 'abs(angle - target)').limits).toMatchObject([{ at: 30 }]);
  expect(figures.flatMap(({ marks }) => marks)).toEqual([]);
});

test('a limit on when something happens is a time, and a signal that never changes is named', () => {
  expect(drawn({ bound: 'time_when(angle > 17)', max: 5 }).figures[0]).toMatchObject({
    name: 'angle > 17',
    limits: [{ axis: 'time', at: 5 }],
  });
  expect(drawn({ updated: 'target' }).figures[0]).toMatchObject({
    name: 'target',
    caption: expect.stringContaining('never changes'),
  });
});

test('every key that is not unchanged gets its stretches', () => {
  const marked = drawn({ unchanged: '**' }).figures.filter(({ caption }) =>
    /rule (found|is broken here)/.test(caption),
  );
  expect(marked.map(({ name }) => name).sort()).toEqual([
    'abs(M0/amps - base(M0/amps))',
    'abs(angle - base(angle))',
    'abs(y - base(y))',
    'state',
  ]);
});

test('a derived point that a rule holds against a zone is drawn on the field, with the zone and the stretches', () => {
  const [field, distance] = drawn({ bound: 'distance(nose_x, nose_y, reef)', min: 0.45 }).figures;
  expect(field).toMatchObject({ name: 'Path on the field', zones: [{ name: 'reef' }], marks: [{ spans: BOTH }] });
  expect(field.paths.at(-1).x[0]).toBe(0.5);
  expect(distance).toMatchObject({ name: 'distance(nose_x, nose_y, reef)', limits: [{ at: 0.45 }] });
});
