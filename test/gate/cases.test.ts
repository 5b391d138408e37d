import { describe, expect, test } from '@jest/globals';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { mergeShards } from '../../src/gate/shards.js';
import { toJson } from '../../src/shared/json.js';
import { THREE, checkAuto, judgeAuto, noisy, type Robot } from './auto.js';

type Situation = Parameters<typeof checkAuto>[0];

const grid = (more = {}) => ({ cases: { alliance: ['red', 'blue'], volts: [11, 13] }, ...more });
const seeded = (more = {}) => ({ seeds: 30, ...more });
const steady =
  (time = 12, more: Robot = () => ({})): Robot =>
  (values, repeat) => ({ time, ...more(values, repeat) });
const on =
  (when: (values: any, repeat: number) => boolean, run: object): Robot =>
  (values, repeat) =>
    when(values, repeat) ? run : {};
const onRed = (run: object) => on(({ alliance }) => alliance === 'red', run);
const onSeeds = (seeds: number[], run: object = { scored: 2 }) => on(({ seed }) => seeds.includes(seed), run);
const share = (wanted = '95%') => ({ guardrails: { three: { ...THREE, share: wanted } } });
const peak = (tolerance = 0.5, kind = 'no-higher') => ({
  guardrails: { peak: { [kind]: 'final(key("peak"))', tolerance } },
});
const REBASELINE = { rebaseline: { kind: 'accepted', by: 'mentor' } };
const VIOLATED = 'guardrail-violated/holds score-unchecked/violated';
const SHARED = 'guardrail-violated/same-fault score-unchecked/violated';
const files = {
  rules: { cases: { match: { files: 'm/*' } } },
  change: { caseFiles: [{ pattern: 'm/*', base: ['m/a'], head: ['m/a', 'm/b'] }] },
};
const onAdded = (run: object) => on(({ match }) => match === 'm/b', run);

// The situation, its verdict, what is found, and the lists of runs that it takes.
const TABLE: [string, Situation, string, string, string][] = [
  ['grid: no change', { rules: grid(), base: steady() }, 'keep', 'compared/equal', 'head 4, base 4'],
  [
    'grid: a gain',
    { rules: grid(), base: steady(), head: steady(11) },
    'keep',
    'compared/milestone',
    'head 4, base 4, head 3, base 3',
  ],
  [
    'grid: a gain in the mean',
    { rules: grid(), base: steady(), head: steady(10, onRed({ time: 13 })) },
    'keep',
    'compared/milestone',
    'head 4, base 4, head 3, base 3',
  ],
  [
    'grid: a loss in the worst point',
    { rules: grid({ objective: { over: 'worst' } }), base: steady(), head: steady(10, onRed({ time: 13 })) },
    'revert',
    'compared/worse',
    'head 4, base 4, head 3, base 3',
  ],
  [
    'grid: only the cases that differ are run again',
    { rules: grid(), base: steady(), head: steady(12, onRed({ time: 11 })) },
    'keep',
    'compared/milestone',
    'head 4, base 4, head 2, base 2',
  ],
  [
    'grid: a best gain that does not come again',
    {
      rules: grid(),
      base: steady(),
      head: steady(
        11,
        on(({ volts, alliance }, repeat) => volts === 13 && alliance === 'blue' && repeat === 1, { time: 5 }),
      ),
    },
    'blocked',
    'not-reproduced/values score-unchecked/unreproduced',
    'head 4, base 4, head 3',
  ],
  [
    'grid: a violation',
    { rules: grid(), base: steady(), head: steady(11, onRed({ scored: 2 })) },
    'revert',
    VIOLATED,
    'head 4, base 2',
  ],
  [
    'grid: a violation stops the other cases',
    { rules: grid(), base: steady(), head: steady(11, onRed({ scored: 2 })), oneByOne: true },
    'revert',
    VIOLATED,
    'head 1, base 1',
  ],
  [
    'grid: a violation that the base has too',
    { rules: grid(), base: steady(12, onRed({ scored: 2 })) },
    'blocked',
    SHARED,
    'head 4, base 2, base 1, base 2',
  ],
  [
    'grid: a violation that spreads',
    { rules: grid(), base: steady(12, onRed({ scored: 2 })), head: steady(12, () => ({ scored: 2 })), oneByOne: true },
    'revert',
    VIOLATED,
    '',
  ],
  [
    'grid: a repair',
    { rules: grid(), base: steady(12, onRed({ scored: 2 })), head: steady(13) },
    'keep',
    'repaired',
    'head 4, base 4, head 3, base 3',
  ],
  [
    'grid: a higher peak in one case',
    { rules: grid(peak()), base: steady(), head: steady(12, onRed({ peak: 21 })) },
    'revert',
    VIOLATED,
    'head 4, base 4, base 1',
  ],
  [
    'grid: a share that is met',
    { rules: grid(share('50%')), base: steady(), head: steady(12, onRed({ scored: 2 })) },
    'keep',
    'compared/equal',
    'head 4, base 4, head 2, base 2',
  ],
  [
    'grid: a share that is not',
    { rules: grid(share('75%')), base: steady(), head: steady(12, onRed({ scored: 2 })) },
    'revert',
    VIOLATED,
    'head 4, base 4, head 2, base 2',
  ],
  [
    'grid: a share that the base misses too',
    { rules: grid(share('75%')), base: steady(12, onRed({ scored: 2 })) },
    'blocked',
    SHARED,
    'head 4, base 4',
  ],
  [
    'grid: a crash in one case',
    { rules: grid(), base: steady(), head: steady(12, onRed({ fails: 'crash' })), oneByOne: true },
    'revert',
    'command-failed/holds',
    'head 1, base 1',
  ],
  [
    'grid: a cold start',
    {
      rules: grid(),
      base: steady(),
      startsCold: true,
      oneByOne: true,
    },
    'keep',
    'compared/equal',
    'head 1, base 1, head 1, head 3, base 3',
  ],
  [
    'grid: a base without one log',
    { rules: grid(), base: steady(12, onRed({ fails: 'no-log' })), head: steady(), oneByOne: true },
    'blocked',
    'not-compared/no-log',
    'head 4, base 1, head 3',
  ],
  [
    'grid: noisy runs',
    { rules: grid({ reproduce: { runs: 2, within: 0.5 } }), base: (_, repeat) => ({ time: 12 + repeat / 10 }) },
    'keep',
    'compared/equal',
    'head 4, base 4, head 4, base 4',
  ],
  [
    'grid: a flaky base',
    { rules: grid(), base: (_, repeat) => ({ time: 12 + repeat }), head: steady(13.5) },
    'keep',
    'no-worse/values',
    'head 4, base 4, head 3, base 3',
  ],
  [
    'limit: met',
    { rules: grid({ objective: { tolerance: '1%', limit: 12.15 } }), base: steady(), head: steady(12.1) },
    'keep',
    'compared/tolerated',
    '',
  ],
  [
    'limit: passed by a loss within the tolerance',
    { rules: grid({ objective: { tolerance: '1%', limit: 12.15 } }), base: steady(12.1), head: steady(12.2) },
    'revert',
    VIOLATED,
    '',
  ],
  [
    'limit: passed by the base too',
    { rules: { objective: { limit: 11 } }, base: steady() },
    'blocked',
    SHARED,
    'head 1, base 1',
  ],
  [
    'limit: met again',
    { rules: { objective: { limit: 11 } }, base: steady(), head: steady(11) },
    'keep',
    'repaired',
    'head 1, base 1, head 1, base 1',
  ],
  ['limit: tightened by the change', { edited: { objective: { limit: 11.5 } }, base: steady() }, 'blocked', SHARED, ''],
  [
    'files: an added one has no part in the metric',
    { ...files, base: steady(), head: steady(12, onAdded({ time: 1 })) },
    'keep',
    'compared/equal',
    'head 2, base 1, head 1',
  ],
  [
    'files: an added one must hold the guardrails',
    { ...files, base: steady(), head: steady(12, onAdded({ scored: 2 })) },
    'blocked',
    'guardrail-violated/absent score-unchecked/violated',
    'head 2, base 1',
  ],
  [
    'files: added ones cannot make up a share',
    {
      rules: { ...files.rules, ...share('50%') },
      change: files.change,
      base: steady(),
      head: steady(
        12,
        on(({ match }) => match === 'm/a', { scored: 2 }),
      ),
    },
    'revert',
    VIOLATED,
    '',
  ],
  [
    'files: the first ones',
    { ...files, change: { caseFiles: [{ pattern: 'm/*', base: [], head: ['m/a'] }] } },
    'keep',
    'new-scenario',
    'head 1, head 1',
  ],
  [
    'cache: an outage that begins after it is confirmed',
    {
      rules: grid(),
      cached: steady(),
      base: steady(
        12,
        on(({ alliance }) => alliance === 'blue', { time: null }),
      ),
    },
    'blocked',
    'objective-undefined/same-fault',
    '',
  ],
  [
    'grid: a flaky base is not run again in every case',
    { rules: grid(peak()), base: (_, repeat) => ({ peak: 20 + repeat }), head: steady(12, () => ({ peak: 30 })) },
    'blocked',
    'guardrail-violated/unreproduced score-unchecked/violated',
    'head 4, base 4, base 1',
  ],
  [
    'no-higher: higher at the one point where the base has a value',
    {
      rules: seeded(grid(peak())),
      base: noisy(12, 0, onRed({ peak: null })),
      head: noisy(12, 0, () => ({ peak: 30 })),
    },
    'revert',
    VIOLATED,
    '',
  ],
  [
    'cache: a toolchain that breaks one grid point on both sides',
    { rules: grid(), cached: steady(), base: steady(12, onRed({ scored: 2 })) },
    'blocked',
    SHARED,
    '',
  ],
  [
    'or-else: better than a run of the base that finished',
    { rules: { objective: { 'or-else': 15 } }, base: steady(16), head: () => ({ time: null }) },
    'blocked',
    'or-else-too-good',
    '',
  ],
  [
    'or-else: better than the first run that finishes',
    { rules: { objective: { 'or-else': 15 } }, base: () => ({ time: null }), head: steady(16) },
    'blocked',
    'or-else-too-good',
    '',
  ],
  [
    'or-else: too good, but not used',
    { rules: { objective: { 'or-else': 15 } }, base: steady(16) },
    'keep',
    'compared/equal',
    '',
  ],
  ['files: none', { ...files, change: {} }, 'blocked', 'no-cases', ''],
  [
    'an added value cannot hide a loss',
    {
      rules: { cases: { alliance: ['blue'] } },
      edited: { cases: { alliance: ['blue', 'red'] } },
      base: steady(),
      head: steady(13, onRed({ time: 5 })),
    },
    'revert',
    'compared/worse',
    '',
  ],
  [
    'an added value applies at once',
    {
      rules: { cases: { alliance: ['blue'] } },
      edited: { cases: { alliance: ['blue', 'red'] } },
      base: steady(),
      head: steady(12, onRed({ scored: 2 })),
    },
    'blocked',
    'guardrail-violated/absent score-unchecked/violated',
    '',
  ],
  [
    'cases that a rebaseline brings in',
    { edited: grid(), options: REBASELINE, base: steady() },
    'keep',
    'not-compared/cases',
    'head 4, head 3',
  ],
];

test.each(TABLE)('%s', (_name, situation, verdict, codes, starts) => {
  const checked = checkAuto(situation);
  expect([checked.verdict, checked.codes, starts && checked.starts]).toEqual([verdict, codes, starts]);
});

test.each(TABLE.filter(([name]) => /^(files|limit)/.test(name)))(
  '%s, judged again from its upload',
  (_name, situation) => {
    const { evidence, result } = checkAuto(situation);
    expect(toJson(judgeAuto(parseEvidence(toJson(evidence), 'It')).result)).toBe(toJson(result));
  },
);

describe('the numbers', () => {
  test('of a grid', () => {
    const head = steady(10, onRed({ time: 13 }));
    const mean = checkAuto({ rules: grid(), base: steady(), head });
    expect(mean).toMatchObject({
      improvement: 0.5,
      interval: null,
      seeds: null,
      head: { metric: 11.5, total: -11.5, runs: 7 },
    });
    expect(mean.cases[0]).toEqual({
      id: 'red-11',
      values: { alliance: 'red', volts: 11 },
      fresh: false,
      base: { metric: 12, total: -12 },
      head: { metric: 13, total: -13 },
    });
    const worst = (direction) =>
      checkAuto({
        rules: grid({ objective: { minimize: undefined, [direction]: 'final(key("time"))', over: 'worst' } }),
        base: steady(),
        head,
      }).head;
    expect([worst('minimize'), worst('maximize')]).toMatchObject([
      { metric: 13, total: -13 },
      { metric: 10, total: 10 },
    ]);
  });

  test('each end of a bound has the margin of the case that comes nearest to it', () => {
    const rules = grid({ guardrails: { travel: { bound: 'final(key("peak"))', min: 0, max: 30 } } });
    const base = ({ alliance, volts }) => ({ peak: alliance === 'red' ? 1 : 2 * volts });
    expect(checkAuto({ rules, base }).guardrail('travel')).toMatchObject({
      margin: 1,
      case: 'red-11',
      otherEnd: { limit: 30, margin: 4 },
    });
  });

  test('a penalty is the mean of those of the cases', () => {
    const rules = grid({ guardrails: { soft: { bound: 'final(key("peak"))', max: 20, penalty: 2 } } });
    const { head, guardrail } = checkAuto({ rules, base: steady(), head: steady(10, onRed({ peak: 21 })) });
    expect([head!.total, head!.metric, guardrail('soft').penalty]).toEqual([-11, 10, 1]);
  });

  test.each([
    ['sim {seed}', 'crash in the case seed1. On', 'simgate run --scenario auto --case seed1'],
    ['sim', 'crash. On', 'simgate run --scenario auto'],
  ])('when "%s" fails, a case is named only if the command ran it alone', (run, reason, command) => {
    const [clause] = checkAuto({ rules: seeded({ run }), head: () => ({ fails: 'crash' }) }).result.clauses;
    expect([clause.reason, clause.next!.split('run: ')[1]]).toEqual([expect.stringContaining(reason), command]);
  });

  test('a mean is not taken over the cases that were run before a stop', () => {
    const { head, base, cases } = checkAuto({
      rules: grid(),
      base: steady(),
      head: steady(11, onRed({ scored: 2 })),
      oneByOne: true,
    });
    expect([head, base]).toMatchObject([
      { mean: null, total: -Infinity },
      { metric: null, total: null },
    ]);
    expect(cases[1]).toMatchObject({ base: null, head: null });
  });

  test.each<[string, Situation]>([
    [
      'a base that does not reproduce',
      { rules: seeded(), base: (values, repeat) => noisy(12, repeat)(values, 1), head: noisy(11) },
    ],
    ['a base that failed by bad luck', { rules: seeded(), base: noisy(12, 0, onSeeds([19])), head: noisy(12, 1) }],
    [
      'a value that the change adds',
      {
        rules: { cases: { alliance: ['blue'] } },
        edited: { cases: { alliance: ['blue', 'red'] } },
        base: steady(),
        head: steady(12, onRed({ time: 5 })),
      },
    ],
    [
      'other luck that leaves every score the same',
      {
        rules: seeded(),
        base: steady(12, ({ seed }) => ({ peak: seed, scored: seed === 19 ? 2 : 3 })),
        head: steady(12, ({ seed }) => ({ peak: -seed })),
      },
    ],
  ])('no gain is credited for %s', (_name, situation) => {
    expect(checkAuto(situation)).toMatchObject({ verdict: 'keep', milestone: null, gained: false });
  });
});

describe('shards', () => {
  const shardsOf = (situation: Situation, count = 4) =>
    Array.from({ length: count }, (_, at) => checkAuto({ ...situation, shard: { index: at + 1, count } }).evidence) as [
      any,
      ...any[],
    ];

  test.each(TABLE.filter(([name, { options, oneByOne }]) => /^(grid|limit|files)/.test(name) && !options && !oneByOne))(
    '%s comes to the same',
    (_name, situation) => {
      const [whole, merged] = [checkAuto(situation), judgeAuto(mergeShards(...shardsOf(situation)))];
      expect([merged.verdict, merged.codes]).toEqual([whole.verdict, whole.codes]);
    },
  );
});
