// Verdicts over known and fresh seeds, on a robot that may fail now and then.
import { describe, expect, test } from '@jest/globals';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { mergeShards } from '../../src/gate/shards.js';
import { toJson } from '../../src/shared/json.js';
import { THREE, checkAuto, judgeAuto, noisy, normal, uniform, type Robot } from './auto.js';

type Situation = Parameters<typeof checkAuto>[0];

const seeded = (more = {}) => ({ seeds: 30, 'max-seeds': 600, ...more });
const grid = { cases: { alliance: ['red', 'blue'] } };
const orElse = (tolerance: unknown = '2%') => ({ objective: { 'or-else': 15, tolerance } });
const share = (wanted: string) => ({ guardrails: { three: { ...THREE, share: wanted } } });
const peak = (kind = 'no-higher') => ({ guardrails: { peak: { [kind]: 'final(key("peak"))', tolerance: 0.5 } } });

const DROPS = { scored: 2 };
const on =
  (when: (values: any, repeat: number) => boolean, run: object = DROPS): Robot =>
  (values, repeat) =>
    when(values, repeat) ? run : {};
const onSeeds = (seeds: number[], run?: object) => on(({ seed }) => seeds.includes(seed), run);
const often = (rate: number, stream = 0, run?: object) => on(({ seed }) => uniform('fails', stream, seed) < rate, run);
/** With its own luck, and failing so often. */
const failing = (rate: number, stream: number, run?: object, time = 12) =>
  noisy(time, stream, often(rate, stream, run));
const peaking = (mean: (values: any) => number, stream: number) =>
  noisy(12, 0, (values) => ({ peak: mean(values) + 0.3 * normal(stream, values.seed) }));
/** Only in the case that is run first. */
function once(run: object): Robot {
  let first: number;
  return on(({ seed }) => (first ??= seed) === seed, run);
}

const SIX_POINTS = { cases: { at: [1, 2, 3, 4, 5, 6] }, seeds: 10 };
const DEAD_AT_3 = noisy(
  12,
  0,
  on(({ at }) => at === 3),
);
const REBASELINE = { rebaseline: { kind: 'accepted', by: 'mentor' } };
const loop = { scenario: 'auto', best: null };
const violated = (onBase: string) => `guardrail-violated/${onBase} score-unchecked/violated`;
const KNOWN = 'head 30, base 30';
const FRESH = 'head 30, base 30, head 33, base 33';

// The situation, its verdict, what is found, and the starts that it takes.
const TABLE: [string, Situation, string, string, string?][] = [
  ['a tie', {}, 'keep', 'compared/equal', KNOWN],
  ['a tie with a cached base', { cached: noisy() }, 'keep', 'compared/equal', 'head 30'],
  ['a tie with or-else', { rules: orElse('1%') }, 'keep', 'compared/equal', `${KNOWN}, head 84, base 84`],
  [
    'a tie with or-else, cached',
    { rules: orElse('1%'), cached: noisy() },
    'keep',
    'compared/equal',
    'head 30, head 84',
  ],
  [
    'a tie that breaks after the first seeds',
    {
      rules: orElse('1%'),
      head: noisy(
        12,
        0,
        on(({ seed }) => seed > 30 && seed % 5 === 0, { time: null }),
      ),
    },
    'revert',
    'compared/worse',
  ],
  [
    'the same numbers from other runs',
    { base: ({ seed }) => ({ peak: seed }), head: ({ seed }) => ({ peak: -seed }) },
    'keep',
    'compared/equal',
    `${KNOWN}, head 3, base 3`,
  ],
  ['a gain', { head: noisy(11.5, 1) }, 'keep', 'compared/milestone', FRESH],
  [
    'a gain with a cached base',
    { head: noisy(11.5, 1), cached: noisy() },
    'keep',
    'compared/milestone',
    'head 30, head 33, base 33',
  ],
  ['a sure gain under the milestone', { head: noisy(11.95) }, 'keep', 'compared/gain', FRESH],
  [
    'a gain on the known seeds only',
    { head: ({ seed }) => noisy(seed > 5000 ? 13 : 11)({ seed }, 1) },
    'revert',
    'compared/worse',
    FRESH,
  ],
  ['other luck', { head: noisy(12, 1) }, 'keep', 'compared/tolerated'],
  ['a loss of 2 %', { head: noisy(12.24, 1) }, 'revert', 'compared/worse'],
  ['a loss that a stale cache hid', { head: noisy(12.5), cached: noisy(13) }, 'revert', 'compared/worse'],
  ['a loss at the tolerance', { head: noisy(12.12, 1) }, 'blocked', 'compared/undecided'],
  ['such a loss, accepted', { head: noisy(12.12, 1), options: REBASELINE }, 'keep', 'compared/undecided', FRESH],
  [
    'a rare great loss that the first fresh seeds miss',
    {
      head: noisy(
        12,
        0,
        on(({ seed }) => seed === 7 || (seed > 30 && uniform('slow', 3, seed) < 0.04), { time: 30 }),
      ),
    },
    'blocked',
    'compared/undecided',
  ],
  [
    'a base that does not reproduce',
    { base: (values, repeat) => noisy(12, repeat)(values, 1), head: noisy(11) },
    'keep',
    'compared/milestone',
  ],
  [
    'a loss against such a base',
    { base: (values, repeat) => noisy(12, repeat)(values, 1), head: noisy(13) },
    'blocked',
    'compared/worse',
  ],
  [
    'a change that does not reproduce',
    { head: (values, repeat) => noisy(11, repeat)(values, 1) },
    'blocked',
    'not-reproduced/values score-unchecked/unreproduced',
  ],
  ['a new scenario', { isNew: true }, 'keep', 'new-scenario', 'head 30, head 33'],
  ['no tolerance', { rules: { objective: { tolerance: undefined } } }, 'blocked', 'tolerance-missing'],
  ['a seed without a log', { head: noisy(11, 0, onSeeds([7], { fails: 'no-log' })) }, 'blocked', 'no-log', 'head 30'],
  [
    'a crash, and another on the base',
    {
      base: noisy(12, 0, onSeeds([9], { fails: 'crash' })),
      head: noisy(12, 1, onSeeds([2], { fails: 'crash' })),
      oneByOne: true,
    },
    'blocked',
    'command-failed/failed',
  ],
  [
    'a dropped frame, once',
    {
      head: noisy(
        12,
        0,
        on(({ seed }, repeat) => seed === 7 && repeat === 1, { frames: 2 }),
      ),
    },
    'blocked',
    'not-reproduced/violation score-unchecked/unreproduced',
    `${KNOWN}, head 1`,
  ],

  ['ignored seeds', { base: () => ({}), head: () => ({ time: 11 }) }, 'blocked', 'seeds-ignored compared/milestone'],
  ['a change that begins to use its seed', { base: () => ({}), head: noisy(11) }, 'keep', 'compared/milestone'],

  [
    'blame: one seed fails, and the others tie',
    { head: noisy(12, 0, onSeeds([19])), oneByOne: true },
    'revert',
    violated('holds'),
    KNOWN,
  ],
  [
    'blame: the same, with a cached base',
    { head: noisy(12, 0, onSeeds([19])), cached: noisy() },
    'revert',
    violated('holds'),
    'head 30, base 1',
  ],
  [
    'blame: the same, and the base now fails too',
    { base: noisy(12, 0, onSeeds([19])), cached: noisy() },
    'blocked',
    violated('same-fault'),
  ],
  [
    'blame: one seed never finishes',
    { head: noisy(12, 0, onSeeds([7], { time: null })) },
    'revert',
    'objective-undefined/holds',
    KNOWN,
  ],
  [
    'blame: one seed fails with other luck',
    { head: noisy(12, 1, onSeeds([19])) },
    'blocked',
    violated('could-be-luck'),
    `${KNOWN}, head 30, base 33, head 90, base 90, head 180, base 180`,
  ],
  [
    'blame: equal counts say nothing of luck',
    { base: ({ seed }) => ({ peak: seed }), head: ({ seed }) => ({ peak: -seed, scored: seed === 19 ? 2 : 3 }) },
    'blocked',
    violated('could-be-luck'),
  ],
  [
    'blame: every case fails, with the fewest seeds',
    { rules: { seeds: 5, 'max-seeds': 5 }, head: failing(1, 1) },
    'revert',
    violated('less-often'),
  ],
  ['blame: both fail as often', { base: failing(0.1, 0), head: failing(0.1, 1) }, 'blocked', violated('could-be-luck')],
  [
    'blame: the change fails more often',
    { base: failing(0.05, 0), head: failing(0.3, 1) },
    'revert',
    violated('less-often'),
  ],
  [
    'blame: the failures move to another grid point',
    {
      rules: grid,
      base: noisy(
        12,
        0,
        on(({ alliance }) => alliance === 'red'),
      ),
      head: noisy(
        12,
        1,
        on(({ alliance }) => alliance === 'blue'),
      ),
    },
    'revert',
    violated('less-often'),
  ],

  ['repair: of one known seed', { base: noisy(12, 0, onSeeds([19])), head: noisy() }, 'keep', 'compared/equal'],
  [
    'repair: of one known seed, at a loss',
    { base: noisy(12, 0, onSeeds([19])), head: noisy(14) },
    'revert',
    'compared/worse',
  ],
  ['repair: of 1 run in 10', { base: failing(0.1, 0), head: noisy(12, 1) }, 'keep', 'repaired/tolerated'],
  ['repair: of 1 run in 10, at a loss', { base: failing(0.1, 0), head: noisy(14) }, 'keep', 'repaired/worse'],
  [
    'repair: the first robot to finish',
    { rules: { seeds: 5 }, base: ({ seed }) => ({ time: null, peak: seed }), head: noisy() },
    'keep',
    'repaired',
  ],
  [
    'repair: too few seeds to show it',
    { rules: { seeds: 5, 'max-seeds': 5 }, base: ({ seed }) => ({ time: null, peak: seed }), head: noisy() },
    'blocked',
    'not-compared/violated',
  ],
  [
    'repair: misses within a share are none',
    { rules: share('50%'), base: failing(0.3, 0), head: noisy(14) },
    'revert',
    'compared/worse',
  ],
  [
    'repair: of a share that the base is short of',
    { rules: share('90%'), base: failing(0.5, 0), head: noisy(14) },
    'keep',
    'repaired/worse',
  ],

  [
    'or-else: other luck',
    { rules: orElse('4%'), base: failing(0.05, 0, { time: null }), head: failing(0.05, 1, { time: null }) },
    'keep',
    'compared/tolerated',
  ],
  [
    'or-else: more failures',
    { rules: orElse(), base: failing(0.05, 0, { time: null }), head: failing(0.3, 1, { time: null }) },
    'revert',
    'compared/worse',
  ],

  [
    'share: met on both sides',
    { rules: share('80%'), base: failing(0.07, 0), head: failing(0.07, 1) },
    'keep',
    'compared/tolerated',
  ],
  [
    'share: met on the known seeds only',
    {
      rules: share('90%'),
      head: noisy(
        11,
        0,
        on(({ seed }) => seed > 5000 && uniform(seed) < 0.3),
      ),
    },
    'revert',
    violated('less-often'),
  ],
  [
    'share: in doubt to the end',
    { rules: share('90%'), head: failing(0.11, 1) },
    'blocked',
    'guardrail-unknown compared/tolerated',
  ],
  [
    'share: short on both sides, and tied',
    { rules: share('95%'), base: failing(0.3, 0) },
    'keep',
    'compared/equal',
    `${KNOWN}, head 198, base 198`,
  ],
  [
    'share: short on both sides, with other luck',
    { rules: share('95%'), base: failing(0.3, 0), head: failing(0.3, 1) },
    'blocked',
    violated('could-be-luck'),
  ],
  [
    'share: raised above what a tied robot shows',
    { rules: share('50%'), edited: share('95%'), base: failing(0.3, 0) },
    'blocked',
    violated('same-fault'),
  ],
  [
    'share: one dead grid point',
    {
      rules: { cases: { at: [1, 2, 3, 4, 5, 6] }, seeds: 10, ...share('70%') },
      head: noisy(
        12,
        0,
        on(({ at }) => at === 3),
      ),
    },
    'revert',
    violated('less-often'),
  ],
  [
    'share: a dead grid point, where the first seeds show that the whole holds',
    { rules: { ...SIX_POINTS, ...share('30%') }, head: DEAD_AT_3 },
    'revert',
    violated('less-often'),
  ],
  [
    'share: the same, with too few seeds to show it',
    { rules: { ...SIX_POINTS, 'max-seeds': 10, ...share('30%') }, head: DEAD_AT_3 },
    'blocked',
    'guardrail-unknown compared/equal',
  ],
  [
    'share: one that is dead on both sides',
    {
      rules: { cases: { at: [1, 2, 3, 4, 5, 6] }, seeds: 10, ...share('60%') },
      base: noisy(
        12,
        0,
        on(({ at }) => at === 3),
      ),
      head: noisy(
        11,
        0,
        on(({ at }) => at === 3),
      ),
    },
    'keep',
    'compared/milestone',
  ],
  [
    'share: unknown in one case',
    { rules: { guardrails: { x: { bound: 'final(key("x"))', min: 1, share: '50%' } } } },
    'blocked',
    'guardrail-unknown compared/equal',
    KNOWN,
  ],

  [
    'no-higher: other luck',
    { rules: peak(), base: peaking(() => 20, 2), head: peaking(() => 20, 3) },
    'keep',
    'compared/equal',
  ],
  [
    'no-higher: higher',
    { rules: peak(), base: peaking(() => 20, 2), head: peaking(() => 21.5, 3) },
    'revert',
    violated('holds'),
    FRESH,
  ],
  [
    'no-higher: lower',
    { rules: peak(), base: peaking(() => 20, 2), head: peaking(() => 18, 3) },
    'keep',
    'compared/equal',
  ],
  [
    'no-higher: at the tolerance',
    { rules: peak(), base: peaking(() => 20, 2), head: peaking(() => 20.5, 3) },
    'blocked',
    'guardrail-unknown compared/equal',
  ],
  [
    'no-higher: accepted',
    { rules: peak(), base: peaking(() => 20, 2), head: peaking(() => 25, 3), options: REBASELINE },
    'keep',
    'compared/equal',
  ],
  [
    'no-higher: higher on red, and as much lower on blue',
    {
      rules: { ...grid, ...peak() },
      base: peaking(() => 20, 2),
      head: peaking(({ alliance }) => (alliance === 'red' ? 30 : 10), 3),
    },
    'revert',
    violated('holds'),
  ],
  [
    'no-higher: infinite',
    { rules: peak(), head: noisy(12, 0, () => ({ peak: Infinity })) },
    'revert',
    violated('less-often'),
  ],
  [
    'no-lower: lower',
    { rules: peak('no-lower'), base: peaking(() => 20, 2), head: peaking(() => 18, 3) },
    'revert',
    violated('holds'),
  ],

  [
    'limit: crossed by a loss that is shown',
    { rules: { objective: { limit: 12.05 } }, head: noisy(12.1) },
    'revert',
    violated('holds'),
  ],
  [
    'limit: crossed by the base too',
    { rules: { objective: { limit: 11.5 } }, head: noisy(12.1) },
    'blocked',
    violated('same-fault'),
  ],

  [
    'sampled: nothing is known, or run again',
    { rules: { reproduce: 'sampled' }, head: noisy(11, 1) },
    'keep',
    'compared/milestone',
    KNOWN,
  ],
  [
    'sampled: a dropped frame in one case',
    { rules: { reproduce: 'sampled' }, head: noisy(12, 0, once({ frames: 2 })) },
    'blocked',
    'not-reproduced/violation score-unchecked/unreproduced',
    KNOWN,
  ],
  [
    'sampled: one violation on the base',
    { rules: { reproduce: 'sampled' }, base: noisy(12, 0, once(DROPS)), head: noisy() },
    'keep',
    'compared/equal',
  ],

  [
    'required: a small loss is no gain',
    { head: noisy(12.02, 1), options: { requireImprovement: true } },
    'revert',
    'no-gain compared/tolerated',
  ],
  [
    'required: a small gain gets more seeds',
    { head: noisy(11.95, 1), options: { requireImprovement: true } },
    'keep',
    'compared/gain',
  ],
  [
    'required: a clear gain that the seeds are too few to show',
    { rules: { ...orElse('10%'), 'max-seeds': 30 }, head: noisy(11.9), options: { requireImprovement: true } },
    'blocked',
    'gain-not-shown compared/tolerated',
  ],
  [
    'required: seeds that cannot tell a gain from a loss',
    { rules: { ...orElse('1%'), 'max-seeds': 30 }, head: noisy(12, 1), options: { requireImprovement: true } },
    'blocked',
    'compared/undecided gain-not-shown',
  ],
  [
    'a short cut with a clear gain that the seeds are too few to show',
    {
      rules: { ...orElse('10%'), 'max-seeds': 30 },
      head: noisy(11.9),
      change: { shortCuts: [{ sign: 'variable', name: 'SIMGATE_RUN', file: 'a.js', line: 1, old: null, new: 'x' }] },
    },
    'blocked',
    'rules-changed compared/tolerated',
  ],
];

const checked = new Map<Situation, ReturnType<typeof checkAuto>>();
function check(situation: Situation) {
  if (!checked.has(situation)) checked.set(situation, checkAuto({ ...situation, rules: seeded(situation.rules) }));
  return checked.get(situation)!;
}
const named = (name: string) => check(TABLE.find(([it]) => it === name)![1]);

test.each(TABLE.map(([name, ...rest]) => [name, rest] as const))('%s', (_name, [situation, verdict, codes, starts]) => {
  const result = check(situation);
  expect([result.verdict, result.codes, starts && result.starts]).toEqual([verdict, codes, starts]);
});

test.each(['a gain', 'a loss at the tolerance', 'blame: both fail as often', 'share: short on both sides, and tied'])(
  '%s, judged again from its upload',
  (name) => {
    const { evidence, result } = named(name);
    expect(toJson(judgeAuto(parseEvidence(toJson(evidence), 'It')).result)).toBe(toJson(result));
  },
);

test.each<[string, (plan: any) => void]>([
  ['no fresh seeds', (plan) => (plan.freshSeeds = [])],
  ['too few', (plan) => (plan.freshSeeds.length = 29)],
  ['a seed that was not run', (plan) => plan.freshSeeds.push(77_777)],
])('evidence of a gain whose plan has %s is not kept', (_name, edit) => {
  const evidence = structuredClone(named('a gain').evidence);
  edit(evidence.scenarios[0].runSets[0].plan);
  expect([judgeAuto(evidence).verdict, judgeAuto(evidence, REBASELINE).verdict]).toEqual(['blocked', 'blocked']);
});

test('a rebaseline, which needs fewer seeds, does not waive a violation that a later seed has shown', () => {
  let runs = 0;
  const { verdict, evidence } = check({
    head: noisy(
      12.12,
      1,
      on(() => ++runs === 400),
    ),
  });
  expect([verdict, judgeAuto(evidence, REBASELINE).codes]).toEqual(['blocked', violated('could-be-luck')]);
});

describe('the Result', () => {
  test('of a gain rests on the fresh seeds, and lists the known ones too', () => {
    const { milestone, interval, improvement, seeds, cases, differences, sampling } = named('a gain');
    expect(milestone!.brief).toMatch(/^auto 12 s -> 11\.5 s \(gain 0\.\d+ to 0\.\d+ s, 30 seeds\)$/);
    expect(interval![0] < improvement! && improvement! < interval![1]).toBe(true);
    expect([seeds, cases.length, sampling]).toMatchObject([30, 60, { known: 30, fresh: 30, hiddenRarity: 21 }]);
    expect(differences.map(({ seed }) => seed)).toEqual(cases.filter((it) => it.fresh).map((it) => it.values.seed));
  });

  test('of other luck calls no loss a gain', () => {
    const clause = named('other luck').result.clauses.find(({ code }) => code === 'compared')!;
    expect(clause.brief).toMatch(/\(between a loss of 0\.\d+ s and a gain of 0\.\d+ s, \d+ seeds\)$/);
  });

  test('gives how often or-else stood in, and a shown rise in the title', () => {
    const { head, base, reliability, result } = named('or-else: more failures');
    const [rate] = reliability;
    expect(rate).toMatchObject({
      kind: 'or-else',
      shown: 'worse',
      head: { failed: Math.round(head!.orElse! * rate.head.cases) },
    });
    expect(base!.orElse).toBe(rate.base!.failed / rate.base!.cases);
    expect(rate.head.interval![0] < 0.3 && 0.3 < rate.head.interval![1]).toBe(true);
    expect(result.clauses[0].brief).toMatch(/, unfinished [\d.]+ % -> \d+ %$/);
  });

  test('of a fault that could be luck gives both rates, a case of the base, and a share that the robot then passes', () => {
    const { reason, next } = named('blame: both fail as often').result.clauses[0];
    expect(reason).toMatch(
      /On fresh seeds the change fails in \d+ of 300 cases, and the base in \d+ of 300\. The base fails in the case seed\d+\./,
    );
    expect(reason).toMatch(/That happens in \d+ cases: seed/);
    const [, wanted] = /"share: (\d+%)" in the config, which is a rule change/.exec(next!)!;
    expect(check({ rules: share(wanted), base: failing(0.1, 0), head: failing(0.1, 1) }).verdict).toBe('keep');
  });

  test('names the worst case, and no other, in the title, the reason and the command', () => {
    const { guardrail, result } = check({ head: noisy(12, 0, ({ seed }) => ({ scored: { 4: 2, 19: 1 }[seed] })) });
    expect(guardrail('three')).toMatchObject({ case: 'seed19', failing: ['seed4', 'seed19'] });
    expect(result.clauses[0]).toMatchObject({
      brief: 'three is 1, lower limit 3 (seed19 and 1 more)',
      next: expect.stringContaining('simgate run --scenario auto --case seed19'),
    });
  });

  test('of a required gain that is not shown gives the seeds that would show it', () => {
    expect(named('required: a clear gain that the seeds are too few to show').result.clauses[0].reason).toMatch(
      /The seeds suggest one in auto\. It would take about \d+ seeds/,
    );
  });

  test('says that seeds were left out only if the base violates a guardrail in them', () => {
    const words = (situation: Situation) =>
      check(situation)
        .result.clauses.map(({ reason }) => reason)
        .join();
    expect(words({ base: failing(0.01, 0), head: noisy(11) })).toContain('compared on the others');
    expect(words({ rules: { objective: { limit: 11.5 } }, head: noisy(11) })).not.toContain('compared on the others');
  });

  test('gives no milestone for a budget that the base exceeds only with a known seed', () => {
    const rules = { guardrails: { soft: { bound: 'final(key("peak"))', max: 25, penalty: 1 } } };
    expect(check({ rules, base: noisy(12, 0, onSeeds([7], { peak: 30 })), head: noisy() }).milestone).toBeNull();
  });

  test('of a repair gives the loss that it cost', () => {
    expect(named('repair: of 1 run in 10, at a loss').milestone).toMatchObject({
      kind: 'repaired',
      brief: expect.stringMatching(/^auto is repaired, three holds \d+ % -> 100 %, at a loss of 2 s$/),
    });
  });

  test('of a rise in a share is a milestone', () => {
    const { milestone } = check({ rules: share('50%'), base: failing(0.3, 0), head: noisy(12, 1) });
    expect(milestone).toMatchObject({
      kind: 'more-reliable',
      brief: expect.stringMatching(/three holds \d+ % -> 100 %$/),
    });
  });

  test('names the grid point at which a share or a mean fails', () => {
    expect(named('share: one dead grid point').guardrail('three')).toMatchObject({
      point: '3',
      share: 0,
      case: expect.stringMatching(/^3-seed/),
    });
    expect(named('no-higher: higher on red, and as much lower on blue').guardrail('peak').reason).toMatch(
      /^is [\d.]+ on average at red, and the base's is [\d.]+: a change of [\d.]+ to [\d.]+ over 30 seeds, tolerance 0.5$/,
    );
  });

  test.each([
    'a base that does not reproduce',
    'repair: of one known seed',
    'sampled: one violation on the base',
    'other luck',
  ])('credits no gain for %s', (name) =>
    expect(named(name)).toMatchObject({ verdict: 'keep', milestone: null, gained: false }),
  );
});

describe("a loop's candidate", () => {
  const explore = (situation: Situation) => check({ ...situation, options: { loop } });

  test('is kept for now if it looks better, on fresh seeds alone, and earns no milestone', () => {
    const { verdict, milestone, sampling, result } = explore({ rules: orElse(), head: noisy(11.95, 1) });
    expect([verdict, milestone, sampling]).toMatchObject(['keep', null, { known: 0, fresh: 150, isProvisional: true }]);
    expect(result.clauses.find(({ code }) => code === 'compared')!.reason).toContain('but the seeds do not show it');
  });

  test.each<[string, Situation]>([
    ['looks worse', { rules: orElse(), head: noisy(12.1, 1) }],
    ['is seen short of a share', { rules: share('95%'), head: failing(0.1, 1, DROPS, 11) }],
    ['violates a guardrail once', { head: noisy(11, 1, once(DROPS)) }],
  ])('is not kept if it %s', (_name, situation) => expect(explore(situation).verdict).not.toBe('keep'));
});

describe('shards', () => {
  const shardsOf = (situation: Situation, count = 4) =>
    Array.from({ length: count }, (_, at) => check({ ...situation, shard: { index: at + 1, count } }).evidence) as [
      any,
      ...any[],
    ];
  const merged = (situation: Situation, count?: number) => judgeAuto(mergeShards(...shardsOf(situation, count)));

  test.each([
    'a tie',
    'a tie with or-else',
    'a gain',
    'a gain with a cached base',
    'a gain on the known seeds only',
    'a change that does not reproduce',
    'ignored seeds',
    'blame: the same, with a cached base',
    'blame: both fail as often',
    'no-higher: higher',
  ])('%s comes to the same', (name) => {
    const { verdict, codes } = merged(TABLE.find(([it]) => it === name)![1]);
    expect([verdict, codes]).toEqual([named(name).verdict, named(name).codes]);
  });

  test('a crash in every case reverts, whichever grid point each begins with', () => {
    expect(merged({ rules: grid, head: () => ({ fails: 'crash' }), oneByOne: true }, 3).codes).toBe(
      'command-failed/holds',
    );
  });

  test('a violation in one reverts, though another finds its cache stale', () => {
    expect(merged({ cached: noisy(13), head: noisy(12, 0, onSeeds([4])) }).codes).toBe(violated('holds'));
  });

  test('a missing one blocks', () => {
    const [first, ...others] = shardsOf({});
    expect(judgeAuto(mergeShards(first, ...others.slice(1))).finding).toMatchObject({
      code: 'runs-missing',
      needs: { length: 15 },
    });
  });

  test('they cannot add seeds, and say how many it takes', () => {
    const { finding, result } = merged({ head: noisy(12.12, 1) });
    expect(result.clauses.filter(({ next }) => next).map(({ code }) => code)).toEqual(['seeds-missing']);
    expect([finding.seeds, finding.enough > 30]).toEqual([30, true]);
  });
});
