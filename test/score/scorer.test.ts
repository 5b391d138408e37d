import { describe, expect, test } from '@jest/globals';
import type { Run } from '../../src/log/run.js';
import { measureRun } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import type { Baseline } from '../../src/score/types.js';
import { scenarioOf } from '../config/configs.js';
import { runOf, type Columns } from '../metric/runs.js';

interface Setting {
  base?: Columns[];
  relative?: Baseline['relative'];
  run?: Partial<Run>;
}

const BARE = { frames: undefined, objective: undefined, guardrails: {}, signals: { x: 'x', y: 'y', s: 's' } };

function score(rules: object, columns: Columns, { base, relative = { kind: 'compare' }, run }: Setting = {}) {
  const scenario = scenarioOf({ ...BARE, ...rules });
  const baseline = base && { runs: base.map((each) => measureRun(runOf(each), [scenario])), relative };
  return scoreRun(scenario, measureRun(runOf(columns, undefined, run), [scenario]), baseline);
}

const guardrail = (g: object, columns: Columns, setting?: Setting) =>
  score({ guardrails: { g } }, columns, setting).guardrails[0]!;

describe('bound', () => {
  const travel = { bound: 'x', min: 2, max: 30 };

  test.each([
    [[2, 30], 'holds'],
    [[2 - 1e-10, 30 + 1e-9], 'holds'],
    [[2, 30.000001], 'violated'],
    [[1.999999, 30], 'violated'],
    [[5, Infinity], 'violated'],
    [[5, -Infinity], 'violated'],
    [[5, NaN, 6], 'violated'],
    [[NaN], 'violated'],
  ])('on %j %s', (x, status) => {
    expect(guardrail(travel, { x })).toMatchObject({ status, penalty: status === 'holds' ? 0 : Infinity });
  });

  test('gives the worst value, its time, and the margin', () => {
    expect(guardrail(travel, { x: [1.9, 30.55, 5] })).toEqual({
      name: 'g',
      kind: 'bound',
      status: 'violated',
      penalty: Infinity,
      reason: 'reached 30.55 at 1 s, limit 30',
      brief: 'reached 30.55, limit 30',
      worst: 30.55,
      time: 1,
      limit: 30,
      otherEnd: {
        brief: 'fell to 1.9, limit 2',
        worst: 1.9,
        time: 0,
        reason: 'fell to 1.9 at 0 s, limit 2',
        limit: 2,
        margin: expect.closeTo(-0.1),
      },
      margin: expect.closeTo(-0.55),
    });
    expect(guardrail(travel, { x: [31, -3] }).reason).toBe('fell to -3 at 1 s, limit 2');
    expect(guardrail(travel, { x: [10, 29] }).reason).toBe(
      'fell to 10 at 0 s, lower limit 2, margin 8; reached 29 at 1 s, limit 30, margin 1',
    );
    expect(guardrail(travel, { x: [2.5, 29] }).reason).toBe(
      'reached 29 at 1 s, limit 30, margin 1; fell to 2.5 at 0 s, lower limit 2, margin 0.5',
    );
    expect(guardrail(travel, { x: [30.00001] }).brief).toBe('reached 30.00001, limit 30');
    expect(guardrail(travel, { x: [5, NaN] })).toMatchObject({ reason: 'is NaN at 1 s', worst: NaN, time: 1 });
  });

  test('a limit of 0 is a limit, and one that is left out is none', () => {
    expect(guardrail({ bound: 'x', max: 0 }, { x: [1e-12] }).status).toBe('violated');
    expect(guardrail({ bound: 'x', min: 0 }, { x: [-1e-12] }).status).toBe('violated');
    expect(guardrail({ bound: 'x', max: 0 }, { x: [-9, 0] }).status).toBe('holds');
    expect(guardrail({ bound: 'x', min: 0 }, { x: [0, 9] }).status).toBe('holds');
  });

  test('on one number', () => {
    const rule = { bound: 'mean(x)', min: 1, max: 2 };
    expect(guardrail(rule, { x: [0, 4] })).toMatchObject({
      status: 'holds',
      reason: 'is 2, lower limit 1, margin 1; is 2, limit 2, margin 0',
      time: null,
    });
    expect(guardrail(rule, { x: [1, 4] }).status).toBe('violated');
    expect(guardrail(rule, { x: [0, 1] }).status).toBe('violated');
    expect(guardrail({ bound: 'time_when(x > 9)', max: 5 }, { x: [1] })).toMatchObject({
      status: 'violated',
      reason: 'has no value: x > 9 is never true',
    });
  });

  test('with a penalty, charges for each unit past the limit, but never for NaN or infinity', () => {
    const soft = { ...travel, penalty: 2 };
    expect(guardrail(soft, { x: [30] })).toMatchObject({ status: 'holds', penalty: 0 });
    expect(guardrail(soft, { x: [20] })).toMatchObject({ status: 'holds', penalty: 0 });
    expect(guardrail(soft, { x: [33] })).toMatchObject({ status: 'over-budget', penalty: 6 });
    expect(guardrail(soft, { x: [33, -2] }).reason).toBe('fell to -2 at 1 s, limit 2, penalty 8');
    expect(guardrail({ ...soft, penalty: 0 }, { x: [33] })).toMatchObject({ status: 'over-budget', penalty: 0 });
    for (const penalty of [0, 2]) {
      for (const value of [NaN, Infinity]) {
        expect(guardrail({ ...soft, penalty }, { x: [value] })).toMatchObject({
          status: 'violated',
          penalty: Infinity,
        });
      }
    }
  });
});

test.each([
  { bound: 'x', max: 1 },
  { always: 'x' },
  { always: 'x > 1' },
  { 'no-higher': 'final(x)' },
  { 'no-lower': 'max(x)' },
])('%j is unknown for a missing key and for text', (rule) => {
  expect(guardrail(rule, { y: [1] })).toMatchObject({
    status: 'unknown',
    penalty: 0,
    reason: expect.stringContaining('no key x'),
  });
  expect(guardrail(rule, { x: ['a'] })).toMatchObject({ status: 'unknown', reason: expect.stringContaining('text') });
});

test('always', () => {
  expect(guardrail({ always: 'x < 2' }, { x: [0, 1] })).toMatchObject({
    status: 'holds',
    reason: 'is true throughout',
  });
  expect(guardrail({ always: 'x < 2' }, { x: [0, 2, 3, 1] })).toMatchObject({
    status: 'violated',
    reason: 'is false at 1 s: x < 2 (x is 2)',
    window: { from: 1, to: 3 },
    time: 1,
  });
  expect(guardrail({ always: '!(x > 2)' }, { x: [0, NaN] }).status).toBe('violated');
  expect(guardrail({ always: 'x' }, { x: [true, true] }).status).toBe('holds');
  expect(guardrail({ always: 'x' }, { x: [false] }).status).toBe('violated');
  expect(guardrail({ always: 'x' }, { x: [1, 7] }).status).toBe('unknown');
  expect(guardrail({ always: 'x' }, { x: [-1, 1] }).status).toBe('unknown');
  expect(guardrail({ always: 'final(s) == "B"' }, { s: ['A', 'B'] })).toMatchObject({
    status: 'holds',
    reason: 'is true',
  });
  expect(guardrail({ always: 'final(s) == "B"' }, { s: ['B', 'A'] }).status).toBe('violated');
});

test.each([
  [[1, 2, 1], 'holds'],
  [[1, 1, null], 'violated'],
  [[null, 3], 'violated'],
  [[1, 2, NaN], 'violated'],
  [[true, false], 'holds'],
  [['a', 'b'], 'holds'],
  [['a', 'a'], 'violated'],
])('updated on %j %s', (x, status) => expect(guardrail({ updated: 'x' }, { x }).status).toBe(status));

describe.each([
  ['no-higher', 1],
  ['no-lower', -1],
])('%s', (kind, sign) => {
  const at = (value: number) => ({ x: [sign * value] });
  const check = (own: number, setting?: Setting, tolerance: number | string = 0) =>
    guardrail({ [kind]: 'final(x)', tolerance }, at(own), setting);

  test('allows the base, and the tolerance past it', () => {
    const base = [at(10)];
    expect([9, 10, 10 + 1e-9, 10.001].map((own) => check(own, { base }).status)).toEqual([
      'holds',
      'holds',
      'holds',
      'violated',
    ]);
    expect(check(10.5, { base }, 0.5).status).toBe('holds');
    expect(check(10.51, { base }, 0.5)).toMatchObject({ status: 'violated', penalty: Infinity, limit: sign * 10.5 });
    expect(check(11, { base }, 0.5).reason).toContain(`limit ${sign * 10.5} (the base's ${sign * 10}, tolerance 0.5)`);
  });

  test("takes a percentage of the base's value", () => {
    expect(check(21, { base: [at(20)] }, '5%')).toMatchObject({ status: 'holds', limit: sign * 21 });
    expect(check(21.1, { base: [at(20)] }, '5%').reason).toContain('tolerance 5%');
  });

  test('still compares if one run of the base has no value', () => {
    expect(check(11, { base: [at(NaN), at(10)] })).toMatchObject({ status: 'violated', limit: sign * 10 });
  });

  test("takes the base's loosest run", () => {
    const base = [at(10), at(12), at(11)];
    expect([12, 12.1].map((own) => check(own, { base }).status)).toEqual(['holds', 'violated']);
  });

  test('holds where there is nothing to compare with, unless its own value is at fault', () => {
    expect(check(99)).toMatchObject({ status: 'holds', reason: expect.stringContaining('no base'), worst: sign * 99 });
    expect(check(99, { base: [at(1)], relative: { kind: 'anew' } }).status).toBe('holds');
    expect(check(99, { base: [at(NaN)] }).status).toBe('holds');
    expect(guardrail({ [kind]: 'first(x, t > 0)' }, { x: [1, 1] }, { base: [at(1)] }).status).toBe('holds');
    expect(check(NaN).status).toBe('violated');
    expect(check(NaN, { base: [at(NaN)] }).status).toBe('violated');
  });

  test('is unknown where the base is', () => {
    const unknown = (reason: string) => ({ status: 'unknown', reason: expect.stringContaining(reason) });
    expect(check(1, { base: [at(5)], relative: { kind: 'unknown', reason: 'it failed' } })).toMatchObject(
      unknown('it failed'),
    );
    expect(check(1, { base: [] })).toMatchObject(unknown('no run'));
    expect(check(1, { base: [at(NaN), { y: [1] }] })).toMatchObject(unknown('on the base, the log has no key x'));
    expect(check(1, { base: [{ x: ['a'] }] })).toMatchObject(unknown('text'));
  });
});

test.each([
  [{}, {}, 'holds'],
  [{ frames: 3 }, {}, 'holds'],
  [{ frames: 2 }, {}, 'violated'],
  [{ frames: 4 }, {}, 'violated'],
  [{}, { truncated: true }, 'violated'],
  [{ frames: 3 }, { truncated: true }, 'violated'],
  [{ 'allow-truncated': true }, { truncated: true }, 'holds'],
  [{ 'allow-truncated': true, frames: 4 }, { truncated: true }, 'violated'],
  [{}, { frames: null }, 'holds'],
  [{ frames: 3 }, { frames: null }, 'unknown'],
  [{ frames: 3 }, { frames: null, truncated: true }, 'violated'],
])('complete, with %j on a run with %j, %s', (rules, run, status) => {
  const scored = score(rules, { x: [1, 2, 3] }, { run });
  expect(scored.guardrails[0]).toMatchObject({ name: 'complete', kind: 'complete', status });
  expect(scored.status).toBe(status === 'holds' ? 'scored' : status);
});

describe('finite', () => {
  const nonFinite = [
    { key: 'pose/x', value: NaN, time: 2, frame: 2 },
    { key: 'range', value: Infinity, time: 1, frame: 1 },
  ];
  const finite = (allowed: string[], run: Partial<Run>) =>
    score({ 'allow-non-finite': allowed }, { x: [1] }, { run }).guardrails[1]!;

  test('names the earliest key that is not allowed', () => {
    expect(finite([], { nonFinite })).toMatchObject({
      kind: 'finite',
      status: 'violated',
      reason: 'found Infinity in range at 1 s, and more in pose/x',
    });
    expect(finite(['ran*'], { nonFinite })).toMatchObject({ status: 'violated', reason: 'found NaN in pose/x at 2 s' });
    expect(finite(['ran*', '/pose'], { nonFinite }).status).toBe('holds');
  });

  test('names the keys that it could not decode, and holds', () => {
    const undecoded = ['proto', 'allowed'].map((key) => ({ key, reason: 'no schema' }));
    expect(finite(['allowed'], { undecoded })).toMatchObject({
      status: 'holds',
      reason: 'found no NaN or infinity; could not decode proto',
    });
  });
});

describe('the total', () => {
  const objective = { minimize: 'final(x)' };
  const soft = { bound: 'y', max: 1, penalty: 2 };
  const hard = { bound: 'y', max: 1 };

  test('is the signed objective less the penalties', () => {
    expect(score({ objective, guardrails: { soft, fine: { bound: 'y', max: 9 } } }, { x: [5], y: [4] })).toMatchObject({
      status: 'scored',
      objective: { status: 'measured', value: 5 },
      metric: 5,
      total: -11,
      breakdown: [
        { name: 'objective', points: -5 },
        { name: 'soft', points: -6 },
      ],
    });
    expect(score({ objective: { maximize: 'final(x)' }, guardrails: { soft } }, { x: [5], y: [4] }).total).toBe(-1);
    expect(score({ objective }, { x: [0] })).toMatchObject({ metric: 0, total: 0 });
    expect(score({}, { x: [5] })).toMatchObject({
      status: 'scored',
      objective: { status: 'none' },
      metric: null,
      total: 0,
    });
    expect(score({ guardrails: { soft } }, { y: [4] }).total).toBe(-6);
  });

  test('is minus infinity on a violation, whatever else is unknown', () => {
    const violated = { status: 'violated', metric: null, total: -Infinity };
    expect(score({ objective: { maximize: 'final(x)' }, guardrails: { hard } }, { x: [1e308], y: [2] })).toMatchObject(
      violated,
    );
    expect(score({ objective, guardrails: { hard, other: { updated: 's' } } }, { y: [2] })).toMatchObject(violated);
  });

  test.each([
    ['time_when(x > 9)', 1],
    ['final(x)', NaN],
    ['final(x)', Infinity],
    ['final(x)', -Infinity],
  ])('is minus infinity if the objective %s has no finite value on %d', (maximize, value) => {
    expect(score({ objective: { maximize } }, { x: [value] })).toMatchObject({
      status: 'violated',
      objective: { status: 'undefined' },
      metric: null,
      total: -Infinity,
    });
  });

  test('takes or-else for an undefined objective, and for nothing else', () => {
    const of = (x: Columns[string]) => score({ objective: { minimize: 'time_when(x > 9)', 'or-else': 15 } }, { x });
    expect(of([1])).toMatchObject({ status: 'scored', metric: 15, objective: { orElse: 'x > 9 is never true' } });
    expect([of([1, 10]).total, of([NaN]).status, of(['a']).status]).toEqual([-1, 'violated', 'unknown']);
  });

  test('is null if one of its terms is unknown', () => {
    expect(score({ objective }, { y: [1] })).toMatchObject({ status: 'unknown', metric: null, total: null });
    expect(score({ objective }, { x: ['a'] })).toMatchObject({ status: 'unknown', total: null });
    expect(score({ objective, guardrails: { soft } }, { x: [5] })).toMatchObject({
      status: 'unknown',
      metric: 5,
      total: null,
    });
    for (const g of [hard, { ...soft, penalty: 0 }, { updated: 'y' }]) {
      const guardrails = { known: { bound: 'x', max: 9, penalty: 1 }, g };
      expect(score({ objective, guardrails }, { x: [5] })).toMatchObject({ status: 'unknown', total: -5 });
    }
  });

  test("counts a user's guardrail that has a built-in one's name", () => {
    const { status, guardrails } = score({ guardrails: { finite: hard } }, { y: [2] });
    expect(status).toBe('violated');
    expect(guardrails.map(({ kind }) => kind)).toEqual(['bound', 'complete', 'finite']);
  });

  test('is not made from what another expression measured', () => {
    const measured = measureRun(runOf({ x: [1] }), [scenarioOf({ ...BARE, objective })]);
    expect(scoreRun(scenarioOf({ ...BARE, objective: { minimize: 'max(x)' } }), measured)).toMatchObject({
      status: 'unknown',
      objective: { reason: expect.stringContaining('replay again') },
    });
  });
});

describe('a renamed state', () => {
  const parked = { always: 's != "DRIVE" || x < 2' };
  const states = (...s: string[]) => ({ s, x: s.map(() => 1) });
  const base = [states('IDLE', 'DRIVE')];

  test('makes a guardrail that would pass unknown', () => {
    for (const relative of [{ kind: 'compare' }, { kind: 'anew' }] as const) {
      expect(guardrail(parked, states('IDLE', 'GO'), { base, relative })).toMatchObject({
        status: 'unknown',
        reason:
          'is unknown: s is "DRIVE" only on the base, and "GO" only on the change; if the state was renamed, rename it in the config too and rebaseline',
      });
    }
    const soft = { bound: 'duration(s == "DRIVE") + 5', max: 1, penalty: 1 };
    expect(score({ guardrails: { soft } }, states('IDLE', 'GO'), { base })).toMatchObject({
      status: 'unknown',
      total: null,
    });
    expect(guardrail({ always: 's == "DRIVE"' }, states('GO'), { base }).status).toBe('violated');
  });

  test('is found for any string of the expression, in any run of the base', () => {
    const rule = { always: 'y != "UP" && s != "DRIVE"' };
    const runs = [states('IDLE'), ...base].map((run) => ({ y: ['DOWN'], ...run }));
    expect(guardrail(rule, { y: ['DOWN'], ...states('GO') }, { base: runs }).status).toBe('unknown');
  });

  test.each([
    ['a state that is skipped', states('IDLE'), base],
    ['a state that is added', states('IDLE', 'DRIVE', 'GO'), base],
    ['a state that neither side takes', states('GO'), [states('IDLE')]],
    ['a state that another run of the base takes', states('GO'), [...base, states('GO')]],
    ['a key that is new', states('GO'), [{ x: [1] }]],
  ])('is not %s', (_, head, runs) => expect(guardrail(parked, head, { base: runs }).status).toBe('holds'));

  test('may be the empty string, which in a table is an empty cell', () => {
    for (const s of [
      ['IDLE', ''],
      ['IDLE', null],
    ]) {
      expect(guardrail(parked, { s, x: [1, 9] }, { base }).reason).toContain('and "" only on the change');
    }
    expect(guardrail(parked, { s: ['IDLE', null], x: [1, 9] }, { base, run: { format: 'rlog' } }).status).toBe('holds');
  });

  test("does not pass for a loss that is within a percentage of the base's metric", () => {
    const objective = { minimize: 'final(x) + count(s == "DRIVE")', tolerance: '10%' };
    const status = (x: number) =>
      score({ objective }, { s: ['GO'], x: [x] }, { base: [{ s: ['DRIVE'], x: [99] }] }).status;
    expect([status(109), status(111)]).toEqual(['unknown', 'scored']);
  });

  test('does not score a perfect 0', () => {
    const objective = { minimize: 'duration(s == "DRIVE")' };
    expect(score({ objective }, states('GO', 'IDLE'), { base: [states('DRIVE', 'IDLE')] })).toMatchObject({
      status: 'unknown',
      objective: { status: 'unknown' },
      metric: null,
      total: null,
    });
    expect(score({ objective }, states('IDLE', 'IDLE'), { base: [states('DRIVE', 'IDLE')] }).status).toBe('scored');
    expect(score({ objective: { minimize: 'time_when(s == "DRIVE")' } }, states('GO'), { base }).status).toBe(
      'violated',
    );
  });

  test.each([
    ['minimize', 1],
    ['maximize', -1],
  ])('leaves a loss standing, to %s, only where it is a loss by every measure', (direction, sign) => {
    const rules = {
      objective: { [direction]: 'final(x) + 0 * count(s == "DRIVE")', tolerance: 1 },
      guardrails: { soft: { bound: 'y', max: 0, penalty: 1 } },
    };
    const run = (s: string, x: number, y = 0) => ({ s: [s], x: [sign * x], y: [y] });
    const status = (head: Columns, ...runs: Columns[]) => score(rules, head, { base: runs }).objective.status;
    expect(status(run('GO', 6.1), run('DRIVE', 5))).toBe('measured');
    expect(status(run('GO', 6), run('DRIVE', 5))).toBe('unknown');
    expect(status(run('GO', 6.1), run('DRIVE', 5), run('DRIVE', 6))).toBe('unknown');
    expect(status(run('GO', 7), run('DRIVE', 5, 3))).toBe('unknown');
    expect(status(run('GO', 5, 9), run('DRIVE', 5))).toBe('unknown');
    expect(status(run('GO', 7), run('DRIVE', NaN))).toBe('unknown');
    expect(status(run('GO', 7), { s: ['DRIVE'], x: [sign * 5] })).toBe('unknown');
    expect(status({ s: ['GO'], x: [sign * -7] }, run('DRIVE', -9))).toBe('unknown');
  });
});

test('a stored reading of every frame, where a rule needs one number, is unknown', () => {
  const scenario = scenarioOf({ ...BARE, guardrails: { g: { 'no-higher': 'max(x)' } } });
  const head = measureRun(runOf({ x: [1, 2] }), [scenario]);
  const at = { value: 9, time: 0, frame: 0 };
  const reading = { kind: 'frames', min: at, max: at, nan: null, changes: false } as const;
  const base = { ...head, readings: head.readings.map((it) => ({ ...it, reading })) };
  expect(scoreRun(scenario, head, { runs: [base], relative: { kind: 'compare' } }).guardrails[0]).toMatchObject({
    status: 'unknown',
    reason: expect.stringContaining('max(x) has a value in each frame'),
  });
});
