import { describe, expect, test } from '@jest/globals';
import { requireValid } from '../../src/config/load.js';
import { compareRules, withAdditions } from '../../src/config/rule-changes.js';
import type { Config } from '../../src/config/types.js';
import { SLIDE, config } from '../support/robot.js';
import { configOf, scenarioOf } from './configs.js';

const compare = (base: Config, head: Config | null) => compareRules(base, head, 'robot/simgate.yml');
const only = (g: object) => ({ guardrails: { g } });

/** The rules that changed, and with a + those that were added. */
function differences(base: Config, head: Config) {
  const { changes, additions } = compare(base, head);
  return [...changes.map(({ rule }) => rule), ...additions.map(({ rule }) => `+${rule}`)];
}

test('what is free, and what means the same, is no difference', () => {
  const base = configOf(
    { harness: ['a/x', 'b'], volatile: ['v'] },
    { watch: ['x', 'y'], facts: { a: 'supplied', b: { run: 'b' } } },
  );
  const head = configOf(
    {
      run: `${SLIDE.run}\n`,
      log: './out/run.csv',
      timeout: '1h',
      harness: ['b', 'a\\x', 'b'],
      volatile: '/v',
      signals: { mode: '/RealOutputs/Slide/state', unused: 'k' },
      objective: { minimize: "time_when( (mode=='HOLDING') )", unit: 'seconds', milestone: 3, tolerance: 0 },
      guardrails: { travel: { max: 30, min: 0, bound: 'key("RealOutputs/Slide/height")' } },
      reproduce: 'exact',
      'allow-truncated': false,
      'allow-non-finite': [],
    },
    { watch: ['y', 'x'], facts: { b: { run: 'b' }, a: 'supplied' }, carry: [] },
  );
  expect(differences(base, head)).toEqual([]);
});

test.each<[string, unknown, unknown]>([
  ['run', 'a', 'b'],
  ['log', 'a', 'b'],
  ['frames', 30, 31],
  ['frames', 30, undefined],
  ['harness', ['a'], ['a', 'b']],
  ['harness', ['a'], undefined],
  ['harness', ['a/**', '!a/b'], ['!a/b', 'a/**']],
  ['objective', { minimize: 'max(height)' }, { maximize: 'max(height)' }],
  ['objective', { minimize: 'max(height)' }, { minimize: 'min(height)' }],
  ['objective', { minimize: 'max(height)' }, { minimize: 'max(height)', tolerance: 1 }],
  ['objective', { minimize: 'max(height)', tolerance: 2 }, { minimize: 'max(height)', tolerance: 1 }],
  ['objective', { minimize: 'max(height)' }, undefined],
  ['reproduce', 'exact', { runs: 2, within: 0 }],
  ['reproduce', { runs: 2, within: 0 }, { runs: 3, within: 0 }],
  ['volatile', ['a'], ['b']],
  ['allow-non-finite', [], ['a']],
  ['allow-truncated', false, true],
])("a scenario's %s, between %j and %j, is a change both ways", (key, one, other) => {
  const [a, b] = [configOf({ [key]: one }), configOf({ [key]: other })];
  expect([differences(a, b), differences(b, a)]).toEqual([[`scenarios.slide.${key}`], [`scenarios.slide.${key}`]]);
});

test('a wider within is a change', () => {
  const noisy = (within: number) => configOf({ objective: undefined, reproduce: { runs: 2, within } });
  expect(differences(noisy(1), noisy(2))).toEqual(['scenarios.slide.reproduce']);
});

test.each<[string, unknown, unknown]>([
  ['setup', 'a', 'b'],
  ['setup', 'a', undefined],
  ['watch', ['a'], ['b']],
  ['watch', ['a'], undefined],
  ['carry', ['a'], undefined],
])('%s, between %j and %j, is a change both ways', (key, one, other) => {
  const [a, b] = [configOf({}, { [key]: one }), configOf({}, { [key]: other })];
  expect([differences(a, b), differences(b, a)]).toEqual([[key], [key]]);
});

test('a fact may be added, but not altered or removed', () => {
  const forms = [
    'supplied',
    { run: 'a' },
    { run: 'b' },
    { check: 'a' },
    { check: 'b' },
    { approvals: 1 },
    { approvals: 2 },
  ];
  const configs = forms.map((f) => configOf({}, { facts: { f } }));
  for (const base of configs) {
    for (const head of configs) expect(differences(base, head)).toEqual(base === head ? [] : ['facts.f']);
    expect(differences(base, configOf())).toEqual(['facts.f']);
    expect(differences(configOf(), base)).toEqual(['+facts.f']);
  }
});

test('a scenario may be added, but not removed or renamed', () => {
  const named = (...names: string[]) =>
    configOf({}, { scenarios: Object.fromEntries(names.map((name) => [name, SLIDE])) });
  expect(differences(named('a'), named('constructor', 'a'))).toEqual(['+scenarios.constructor']);
  expect(differences(named('a', 'b'), named('b'))).toEqual(['scenarios.a']);
  expect(differences(named('a'), named('b'))).toEqual(['scenarios.a', '+scenarios.b']);
  expect(compare(named('a', 'b'), named('b')).changes[0]).toMatchObject({ scenario: 'a', new: null, line: 2 });
});

describe('a guardrail', () => {
  const RULE = 'scenarios.slide.guardrails.g';
  const bound = (min?: number, max?: number, penalty?: number) => ({ bound: 'height', min, max, penalty });

  test.each<[object, object]>([
    [bound(0, 30), bound(0, 29.999)],
    [bound(0, 30), bound(0.001, 30)],
    [bound(0, 30), bound(1, 29)],
    [bound(undefined, 30), bound(-5, 30)],
    [bound(0), bound(0, 30)],
    [bound(undefined, 30), bound(0, 30)],
    [bound(-9), bound(-9, 0)],
    [bound(0, 30, 2), bound(0, 29, 2)],
  ])('%j is tightened by %j, and loosened the other way', (loose, tight) => {
    expect(differences(configOf(only(loose)), configOf(only(tight)))).toEqual([`+${RULE}`]);
    expect(differences(configOf(only(tight)), configOf(only(loose)))).toEqual([RULE]);
  });

  test.each<[object, object]>([
    [bound(0, 30), bound(1, 31)],
    [bound(0, 30), bound(0, 29, 2)],
    [bound(0, 30), bound(0, 30, 0)],
    [bound(0, 30, 1), bound(0, 30, 2)],
    [bound(0, 30), { bound: 'height / 2', min: 0, max: 29 }],
    [bound(0, 30), { updated: 'height' }],
    [{ always: 'height' }, { updated: 'height' }],
    [{ always: 'height < 2' }, { always: 'height < 1' }],
    [{ 'no-higher': 'max(height)' }, { 'no-lower': 'max(height)' }],
    [{ 'no-higher': 'max(height)' }, { 'no-higher': 'max(height)', tolerance: 1 }],
  ])('between %j and %j is one change both ways', (one, other) => {
    const [a, b] = [configOf(only(one)), configOf(only(other))];
    expect([differences(a, b), differences(b, a)]).toEqual([[RULE], [RULE]]);
  });

  test('is loosened by the smallest step', () => {
    expect(differences(configOf(only(bound(0, 30))), configOf(only(bound(0, 30 + 1e-12))))).toEqual([RULE]);
  });

  test('may be added, but not removed', () => {
    const [none, one] = [configOf({ guardrails: {} }), configOf(only(bound(0, 30)))];
    expect(compare(none, one)).toMatchObject({ changes: [], additions: [{ rule: RULE, old: null }] });
    const line = none.scenarios[0]!.lines.guardrails;
    expect(compare(one, none)).toMatchObject({ changes: [{ rule: RULE, new: null, line }], additions: [] });
  });
});

test('a change is shown old beside new, at its line', () => {
  const text = `# A comment\n${config({ guardrails: { travel: { bound: 'height', min: 0, max: 40 } } })}`;
  expect(compare(configOf(), requireValid(text, 'simgate.yml')).changes).toEqual([
    {
      rule: 'scenarios.slide.guardrails.travel',
      scenario: 'slide',
      old: '{ bound: height, min: 0, max: 30 }',
      new: '{ bound: height, min: 0, max: 40 }',
      file: 'robot/simgate.yml',
      line: text.split('\n').indexOf('      travel:') + 1,
    },
  ]);
  expect(compare(configOf(), configOf({ run: 'a\nb' })).changes[0]).toMatchObject({
    old: 'node sim.mjs',
    new: '"a\\nb"',
    line: 4,
  });
});

test.each<[object, object, string | null, string | null]>([
  [
    {},
    { objective: { maximize: 'max(height) +\n  1', over: 'worst', 'or-else': 0, limit: 2, tolerance: '1%' } },
    '{ minimize: time_when(state == "HOLDING") }',
    '{ maximize: max(height) + 1, tolerance: 1%, over: worst, or-else: 0, limit: 2 }',
  ],
  [{}, { objective: { minimize: 'max(height)  \n+ 1' } }, expect.any(String), '{ minimize: max(height) + 1 }'],
  [{}, { seeds: 5, log: '{case}' }, null, '{ seeds: 5, max-seeds: 5000 }'],
  [
    {},
    { cases: { b: ['y', 'z', 'x'], a: { files: 'm/*' } }, log: '{case}' },
    null,
    '{ a: { files: m/* }, b: [ x, y, z ] }',
  ],
  [{}, { reproduce: { runs: 3, within: 0.5 }, objective: undefined }, 'exact', '{ runs: 3, within: 0.5 }'],
  [{}, { run: 'sim --flag '.repeat(20).trim() }, 'node sim.mjs', 'sim --flag '.repeat(20).trim()],
])('between %j and %j, the two sides read as in the file', (before, after, old, now) => {
  expect(compare(configOf(before), configOf(after)).changes).toContainEqual(expect.objectContaining({ old, new: now }));
});

test('each difference points at its line in the change, or at the nearest that is left', () => {
  const base = `version: 1
setup: a
carry: [a]
facts: { kept: supplied, gone: supplied }
scenarios:
  gone: { run: sim, log: out }
  kept: { run: sim, log: out, frames: 1, guardrails: { gone: { bound: t, max: 1 } } }`;
  const head = `version: 1
setup: b
facts:
  kept: { run: a }
scenarios:
  added: { run: other, log: there }
  kept:
    run: sim
    log: out`;
  const { changes, additions } = compare(requireValid(base, 'f'), requireValid(head, 'f'));
  expect([...changes, ...additions].map((it) => [it.rule, it.scenario, it.line, it.old, it.new])).toEqual([
    ['setup', null, 2, 'a', 'b'],
    ['carry', null, 1, '[ a ]', null],
    ['facts.kept', null, 4, 'supplied', '{ run: a }'],
    ['facts.gone', null, 3, 'supplied', null],
    ['scenarios.gone', 'gone', 5, '{ run: sim, log: out }', null],
    ['scenarios.kept.frames', 'kept', 7, '1', null],
    ['scenarios.kept.guardrails.gone', 'kept', 7, '{ bound: t, max: 1 }', null],
    ['scenarios.added', 'added', 6, null, '{ run: other, log: there }'],
  ]);
});

test('repointing a signal changes the rules that use it, and shows the keys', () => {
  const { changes } = compare(configOf(), configOf({ signals: { ...SLIDE.signals, height: 'Slide/target' } }));
  expect(changes).toMatchObject([
    { old: expect.stringContaining('RealOutputs/Slide/height'), new: expect.stringContaining('Slide/target') },
  ]);
  expect(differences(configOf(), configOf({ signals: { ...SLIDE.signals, state: 's' } }))).toEqual([
    'scenarios.slide.objective',
  ]);
});

test('a deleted config is one change', () => {
  expect(compare(configOf(), null)).toMatchObject({
    changes: [{ old: '{ scenarios: [ slide ] }', new: null, file: 'robot/simgate.yml', line: 1 }],
    additions: [],
  });
});

describe('withAdditions', () => {
  const bound = (limits: object) => only({ bound: 'height', ...limits });

  test.each<[object, object, object]>([
    [
      { min: 0, max: 30 },
      { min: 0, max: 25 },
      { min: 0, max: 25 },
    ],
    [
      { min: 0, max: 30 },
      { min: 1, max: 30 },
      { min: 1, max: 30 },
    ],
    [
      { min: 0, max: 30 },
      { min: 1, max: 40 },
      { min: 1, max: 30 },
    ],
    [{ min: 0, max: 30 }, { max: 25 }, { min: 0, max: 25 }],
    [{ max: 30 }, { min: -1 }, { min: -1, max: 30 }],
    [{ max: 30 }, { max: 0 }, { min: null, max: 0 }],
  ])('of %j and %j takes the tighter of each limit', (base, head, expected) => {
    expect(withAdditions(scenarioOf(bound(base)), scenarioOf(bound(head))).guardrails).toMatchObject([
      { ...expected, penalty: null },
    ]);
  });

  test.each<[object, object]>([
    [bound({ max: 30 }), bound({ max: 30 })],
    [bound({ max: 30 }), bound({ max: 40 })],
    [bound({ max: 30 }), bound({ max: 20, penalty: 1 })],
    [bound({ max: 30 }), bound({ max: 20, bound: 'height / 9' })],
    [bound({ max: 30 }), { guardrails: {}, frames: 1 }],
    [bound({ max: 30, penalty: 1 }), bound({ max: 20, penalty: 1 })],
    [only({ always: 'height < 2' }), only({ always: 'height < 3' })],
  ])('leaves %j as it is for %j', (rules, head) => {
    const base = scenarioOf(rules);
    expect(withAdditions(base, scenarioOf(head))).toBe(base);
  });

  test("puts added guardrails after the base's, charges nothing for them, and takes nothing else", () => {
    const base = scenarioOf();
    const guardrails = {
      soft: { bound: 'height', max: 1, penalty: 5 },
      hard: { bound: 'height', max: 2 },
      moved: { updated: 'height' },
    };
    const head = scenarioOf({ guardrails: { ...guardrails, ...SLIDE.guardrails }, frames: 1, objective: undefined });
    const [soft, hard, moved] = head.guardrails;
    expect(withAdditions(base, head)).toEqual({
      ...base,
      guardrails: [base.guardrails[0], { ...soft, penalty: 0 }, hard, moved],
    });
  });
});

describe('an edit of a scenario with cases', () => {
  const log = 'out/{case}.csv';
  const cases = { alliance: ['red', 'blue'], volts: [11.5, 12.8] };
  const objective = (more = {}) => ({ objective: { minimize: 'max(height)', tolerance: 1, limit: 12, ...more } });
  const share = (share?: unknown) => ({ guardrails: { g: { bound: 'height', max: 1, share } } });
  const before = { log, cases, seeds: 10, 'max-seeds': 40, ...objective(), ...share('90%') };
  const volts = (...volts: number[]) => ({ cases: { ...cases, volts } });
  const grid = (...values: number[]) => ({ grid: [{}, { values }] });

  test.each<[object, string, object | null]>([
    [{ jobs: 4, budget: '1h', ...share(0.9) }, 'free', null],
    [{ cases: { volts: [12.8, 11.5], alliance: ['blue', 'red'] } }, 'free', null],
    [{ seeds: 20 }, 'addition', { seeds: 20, maxSeeds: 40 }],
    [{ 'max-seeds': 50 }, 'addition', { seeds: 10, maxSeeds: 50 }],
    [{ seeds: 20, 'max-seeds': 30 }, 'change', { seeds: 20, maxSeeds: 40 }],
    [{ seeds: 5 }, 'change', null],
    [{ seeds: undefined, 'max-seeds': undefined }, 'change', null],
    [volts(9, 11.5, 12.8), 'addition', grid(11.5, 12.8, 9)],
    [volts(9, 11.5), 'change', grid(11.5, 12.8, 9)],
    [volts(11.5), 'change', null],
    [{ cases: { volts: cases.volts } }, 'change', null],
    [{ cases: { ...cases, more: [1] } }, 'change', null],
    [{ cases: { ...cases, volts: { files: '*' } } }, 'change', null],
    [objective({ limit: 11 }), 'addition', { objective: { limit: 11 } }],
    [objective({ limit: 11, tolerance: 2 }), 'change', { objective: { limit: 11, tolerance: { amount: 1 } } }],
    [objective({ limit: 11, minimize: 'min(height)' }), 'change', null],
    [objective({ limit: 13, minimize: undefined, maximize: 'max(height)' }), 'change', null],
    [objective({ limit: 11, minimize: undefined, maximize: 'max(height)' }), 'change', null],
    [{ objective: undefined }, 'change', null],
    [objective({ limit: 13 }), 'change', null],
    [objective({ limit: undefined }), 'change', null],
    [objective({ over: 'worst' }), 'change', null],
    [objective({ 'or-else': 0 }), 'change', null],
    [objective({ tolerance: '1%' }), 'change', null],
    [share('95%'), 'addition', { guardrails: [{ share: 0.95 }] }],
    [share(), 'addition', { guardrails: [{ share: null }] }],
    [share('80%'), 'change', null],
    [{ reproduce: 'sampled' }, 'change', null],
  ])('to %j is %s', (edit, effect, applied) => {
    const [base, head] = [configOf(before), configOf({ ...before, ...edit })];
    const { changes, additions } = compareRules(base, head, 'f');
    expect([changes.length, additions.length]).toEqual([Number(effect === 'change'), Number(effect === 'addition')]);
    const strict = withAdditions(base.scenarios[0]!, head.scenarios[0]!);
    if (applied) expect(strict).toMatchObject({ ...applied });
    else expect(strict).toBe(base.scenarios[0]);
  });

  test.each([{ seeds: 5 }, { cases }, share(0.99)])('that brings in %j is a change, and is not applied', (edit) => {
    const plain = { log, ...objective(), ...share() };
    const [base, head] = [configOf(plain), configOf({ ...plain, ...edit })];
    expect(compareRules(base, head, 'f')).toMatchObject({ changes: [{}], additions: [] });
    expect(withAdditions(base.scenarios[0]!, head.scenarios[0]!)).toBe(base.scenarios[0]);
  });

  test('tightens the limit of a maximized objective by raising it', () => {
    const at = (limit?: number) => scenarioOf({ objective: { maximize: 'max(height)', limit } });
    expect([at(), at(1), at(3)].map((base) => withAdditions(base, at(2)).objective!.limit)).toEqual([2, 2, 3]);
    expect(withAdditions(at(-1), at()).objective!.limit).toBe(-1);
  });

  test('may give a minimized objective its first limit', () => {
    const at = (limit?: number) => configOf({ objective: { minimize: 'max(height)', limit } });
    expect(differences(at(), at(2))).toEqual(['+scenarios.slide.objective']);
  });

  test('takes no values for a name that the base fills from files', () => {
    const matches = (match: object) => configOf({ log, cases: { match } });
    const base = matches({ files: 'a/*' });
    for (const head of [matches({ files: 'b/*' }), matches(['a/1'])]) {
      expect(differences(base, head)).toEqual(['scenarios.slide.cases']);
      expect(withAdditions(base.scenarios[0]!, head.scenarios[0]!)).toBe(base.scenarios[0]);
    }
  });
});
