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
const every = (nth: number) => on(({ seed }) => seed % nth === 0, { scored: 2 });
const share = (wanted = '95%') => ({ guardrails: { three: { ...THREE, share: wanted } } });
const peak = (tolerance = 0.5, kind = 'no-higher') => ({
  guardrails: { peak: { [kind]: 'final(key("peak"))', tolerance } },
});
const peaking = (mean: number, stream: number) =>
  noisy(12, 0, (values) => ({ peak: noisy(mean, stream, undefined, 0.3)(values, 1).time }));
const REBASELINE = { rebaseline: { kind: 'accepted', by: 'mentor' } };
const loop = { scenario: 'auto', best: { metric: 1, total: -1 } };
const fresh = { auto: Array.from({ length: 120 }, (_, at) => 1000 + at) };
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
    'blocked',
    SHARED,
    '',
  ],
  [
    'sampled: a frame that the base drops once earns no milestone',
    { rules: seeded({ reproduce: 'sampled' }), base: noisy(12, 0, onSeeds([7], { frames: 2 })), head: noisy() },
    'keep',
    'compared/equal',
    'head 30, base 30',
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
    'revert',
    VIOLATED,
    '',
  ],
  [
    'cases that a rebaseline brings in',
    { edited: grid(), options: REBASELINE, base: steady() },
    'keep',
    'not-compared/cases',
    'head 4, base 1, head 2',
  ],

  ['seeds: no change', { rules: seeded() }, 'keep', 'compared/equal', 'head 30, base 30'],
  ['seeds: no change, cached', { rules: seeded(), cached: noisy() }, 'keep', 'compared/equal', 'head 30'],
  [
    'seeds: a gain',
    { rules: seeded(), head: noisy(11.5, 1) },
    'keep',
    'compared/milestone',
    'head 30, base 30, head 3, base 3',
  ],
  [
    'seeds: a gain, cached',
    { rules: seeded(), head: noisy(11.5, 1), cached: noisy() },
    'keep',
    'compared/milestone',
    'head 30, head 3, base 3',
  ],
  [
    'seeds: a loss that a stale cache hid',
    { rules: seeded(), head: noisy(12.5), cached: noisy(13) },
    'revert',
    'compared/worse',
    '',
  ],
  [
    'seeds: a sure gain under the milestone',
    { rules: seeded(), head: noisy(11.95) },
    'keep',
    'compared/gain',
    'head 30, base 30, head 3, base 3',
  ],
  ['seeds: other luck', { rules: seeded(), head: noisy(12, 1) }, 'keep', 'compared/tolerated', ''],
  ['seeds: a loss of 2 %', { rules: seeded(), head: noisy(12.24, 1) }, 'revert', 'compared/worse', ''],
  [
    'seeds: a loss that is accepted',
    { rules: seeded(), head: noisy(12.12, 1), options: REBASELINE },
    'keep',
    'compared/undecided',
    'head 30, base 30, head 3, base 3',
  ],
  [
    'seeds: a loss at the tolerance',
    { rules: seeded(), head: noisy(12.12, 1) },
    'blocked',
    'compared/undecided',
    'head 30, base 30, head 30, base 30, head 60, base 60, head 3, base 3',
  ],
  [
    'seeds: a last look that is not a doubling',
    { rules: seeded({ 'max-seeds': 45 }), head: noisy(12.12, 1) },
    'blocked',
    'compared/undecided',
    'head 30, base 30, head 15, base 15, head 3, base 3',
  ],
  [
    'seeds: one that fails',
    { rules: seeded(), head: noisy(12, 0, onSeeds([19])) },
    'revert',
    VIOLATED,
    'head 30, base 30',
  ],
  [
    'seeds: one that fails stops the rest',
    { rules: seeded(), head: noisy(12, 0, onSeeds([4])), oneByOne: true },
    'revert',
    VIOLATED,
    'head 4, base 30',
  ],
  [
    'seeds: every case is wanted',
    { rules: seeded(), head: noisy(12, 0, onSeeds([4])), oneByOne: true, options: { everyCase: true } },
    'revert',
    VIOLATED,
    'head 4, head 26, base 30',
  ],
  [
    'seeds: one that fails, and another on the base',
    { rules: seeded(), base: noisy(12, 0, onSeeds([3])), head: noisy(12, 1, onSeeds([19])) },
    'blocked',
    SHARED,
    'head 30, base 30, base 1',
  ],
  [
    'seeds: a crash, and another on the base',
    {
      rules: seeded(),
      base: noisy(12, 0, onSeeds([9], { fails: 'crash' })),
      head: noisy(12, 1, onSeeds([2], { fails: 'crash' })),
      oneByOne: true,
    },
    'blocked',
    'command-failed/failed',
    'head 2, base 9',
  ],
  [
    'seeds: the repair of one',
    { rules: seeded(), base: noisy(12, 0, onSeeds([19])), head: noisy() },
    'keep',
    'repaired',
    '',
  ],
  [
    'seeds: other luck beside an unlucky base',
    { rules: seeded(), base: noisy(12, 0, onSeeds([19])), head: noisy(12, 1) },
    'keep',
    'compared/tolerated',
    '',
  ],
  [
    'seeds: a loss beside an unlucky base',
    { rules: seeded(), base: noisy(12, 0, onSeeds([19])), head: noisy(14) },
    'blocked',
    'compared/worse',
    '',
  ],
  [
    'seeds: a slower robot that mends a broken base',
    { rules: seeded(), base: noisy(12, 0, every(3)), head: noisy(14) },
    'keep',
    'repaired',
    '',
  ],
  [
    'seeds: the first robot to finish',
    { rules: { seeds: 5 }, base: (values) => ({ time: null, peak: values.seed }), head: noisy() },
    'keep',
    'repaired',
    '',
  ],
  [
    'seeds: a base that does not reproduce',
    { rules: seeded(), base: (values, repeat) => noisy(12, repeat)(values, 1), head: noisy(11) },
    'keep',
    'compared/milestone',
    '',
  ],
  [
    'seeds: one without a log',
    { rules: seeded(), head: noisy(11, 0, onSeeds([7], { fails: 'no-log' })) },
    'blocked',
    'no-log',
    'head 30',
  ],
  [
    'seeds: one that never finishes',
    { rules: seeded(), head: noisy(12, 0, onSeeds([7], { time: null })) },
    'revert',
    'objective-undefined/holds',
    'head 30, base 30',
  ],
  [
    'seeds: or-else',
    { rules: seeded({ objective: { 'or-else': 15, tolerance: 2 } }), head: noisy(12, 0, onSeeds([7], { time: null })) },
    'keep',
    'compared/tolerated',
    'head 30, base 30, head 1, base 1',
  ],
  [
    'seeds: a dropped frame, once',
    {
      rules: seeded(),
      head: noisy(
        12,
        0,
        on(({ seed }, repeat) => seed === 7 && repeat === 1, { frames: 2 }),
      ),
    },
    'blocked',
    'not-reproduced/violation score-unchecked/unreproduced',
    'head 30, base 30, head 1',
  ],
  [
    'seeds: ignored',
    { rules: seeded(), base: steady(), head: steady(11) },
    'blocked',
    'score-unknown',
    'head 30, base 30',
  ],
  [
    'seeds: ignored at every grid point',
    { rules: seeded(grid()), base: steady(12, onRed({ time: 13 })) },
    'blocked',
    'score-unknown',
    'head 120, base 120',
  ],
  [
    'seeds: ignored by the base',
    { rules: seeded(), base: steady(), head: noisy(11) },
    'blocked',
    'not-compared/unknown',
    '',
  ],
  [
    'seeds: the same score from other runs',
    { rules: seeded(), base: steady(12, ({ seed }) => ({ peak: seed })) },
    'keep',
    'compared/equal',
    'head 30, base 30',
  ],
  [
    'seeds: no tolerance',
    { rules: seeded({ objective: { tolerance: undefined } }) },
    'blocked',
    'tolerance-missing',
    '',
  ],
  ['seeds: a new scenario', { rules: seeded(), isNew: true }, 'keep', 'new-scenario', 'head 30, head 3'],
  [
    'share: 1 in 30',
    { rules: seeded(share()), head: noisy(12, 0, onSeeds([19])) },
    'keep',
    'compared/equal',
    'head 30, base 30, head 1, base 1',
  ],
  [
    'share: 1 in 3',
    { rules: seeded(share()), head: noisy(12, 0, every(3)) },
    'revert',
    VIOLATED,
    'head 30, base 30, head 3, base 3',
  ],
  [
    'share: short by chance',
    { rules: seeded(share()), head: noisy(12, 0, onSeeds([4, 19])) },
    'keep',
    'compared/equal',
    'head 30, base 30, head 30, base 30, head 2, base 2',
  ],
  [
    'share: in doubt to the end',
    { rules: seeded(share()), head: noisy(12, 0, every(15)) },
    'blocked',
    'guardrail-unknown compared/equal',
    '',
  ],
  [
    'share: short on both sides',
    { rules: seeded(share()), base: noisy(12, 0, every(3)) },
    'blocked',
    SHARED,
    'head 30, base 30',
  ],
  [
    'share: far worse than a base in doubt',
    { rules: seeded(share()), base: noisy(12, 0, every(15)), head: noisy(12, 0, every(2)) },
    'revert',
    VIOLATED,
    '',
  ],
  [
    'share: a little worse than a base in doubt',
    { rules: seeded(share()), base: noisy(12, 0, every(6)), head: noisy(12, 0, every(4)) },
    'blocked',
    SHARED,
    '',
  ],
  [
    'share: unknown in one case',
    { rules: seeded({ guardrails: { x: { bound: 'final(key("x"))', min: 1, share: '50%' } } }) },
    'blocked',
    'guardrail-unknown compared/equal',
    'head 30, base 30',
  ],
  [
    'no-higher: other luck',
    { rules: seeded(peak()), base: peaking(20, 2), head: peaking(20, 3) },
    'keep',
    'compared/equal',
    '',
  ],
  [
    'no-higher: higher',
    { rules: seeded(peak()), base: peaking(20, 2), head: peaking(21.5, 3) },
    'revert',
    VIOLATED,
    'head 30, base 30, head 3, base 3',
  ],
  [
    'no-higher: lower',
    { rules: seeded(peak()), base: peaking(20, 2), head: peaking(18, 3) },
    'keep',
    'compared/equal',
    '',
  ],
  [
    'no-higher: at the tolerance',
    { rules: seeded(peak()), base: peaking(20, 2), head: peaking(20.5, 3) },
    'blocked',
    'guardrail-unknown compared/equal',
    '',
  ],
  [
    'no-higher: accepted',
    { rules: seeded(peak()), base: peaking(20, 2), head: peaking(25, 3), options: REBASELINE },
    'keep',
    'compared/equal',
    '',
  ],
  [
    'no-lower: lower',
    { rules: seeded(peak(0.5, 'no-lower')), base: peaking(20, 2), head: peaking(18, 3) },
    'revert',
    VIOLATED,
    '',
  ],
  [
    'sampled: nothing is run again',
    { rules: seeded({ reproduce: 'sampled' }), head: noisy(11, 1) },
    'keep',
    'compared/milestone',
    'head 30, base 30',
  ],
  [
    'sampled: a dropped frame in one case',
    { rules: seeded({ reproduce: 'sampled' }), head: noisy(12, 0, onSeeds([7], { frames: 2 })) },
    'blocked',
    'not-reproduced/violation score-unchecked/unreproduced',
    'head 30, base 30',
  ],
  [
    'sampled: dropped frames in two',
    { rules: seeded({ reproduce: 'sampled' }), head: noisy(12, 0, onSeeds([7, 8], { frames: 2 })) },
    'revert',
    VIOLATED,
    'head 30, base 30',
  ],
  [
    'sampled: a violation in one case',
    { rules: seeded({ reproduce: 'sampled' }), head: noisy(12, 0, onSeeds([7])) },
    'revert',
    VIOLATED,
    'head 30, base 30',
  ],
  [
    'required: other luck is no gain',
    { rules: seeded(), head: noisy(12.02, 1), options: { requireImprovement: true } },
    'revert',
    'no-gain compared/tolerated',
    '',
  ],
  [
    'required: a small gain gets more seeds',
    { rules: seeded(), head: noisy(11.93, 1), options: { requireImprovement: true } },
    'keep',
    'compared/gain',
    '',
  ],
  [
    'loop: a candidate that looks better is a finalist',
    { rules: seeded(), head: noisy(11.93, 1), options: { loop } },
    'keep',
    'compared/gain',
    'head 30, base 30, head 3, base 3',
  ],
  [
    'loop: one that looks worse is not',
    { rules: seeded(), head: noisy(12.01), options: { loop } },
    'revert',
    'compared/worse',
    'head 30, base 30, head 3, base 3',
  ],
  [
    'loop: a tie on fresh seeds',
    { rules: seeded(), options: { loop, seeds: fresh } },
    'keep',
    'compared/equal',
    'head 30, base 30',
  ],
  [
    'loop: a share that only the first fresh seeds meet',
    {
      rules: seeded(share()),
      head: noisy(
        11,
        0,
        on(({ seed }) => seed >= 1030 && seed % 8 === 0, { scored: 2 }),
      ),
      options: { loop, seeds: fresh },
    },
    'blocked',
    'guardrail-unknown compared/milestone',
    '',
  ],
  [
    'loop: other luck on fresh seeds',
    { rules: seeded(), head: noisy(12, 1), options: { loop, seeds: fresh } },
    'blocked',
    'compared/undecided',
    '',
  ],
  [
    'loop: learned seeds',
    {
      rules: seeded(),
      head: noisy(
        11,
        0,
        on(({ seed }) => seed > 120, { time: 13 }),
      ),
      options: { loop, seeds: fresh },
    },
    'blocked',
    'score-unknown',
    '',
  ],
];

test.each(TABLE)('%s', (_name, situation, verdict, codes, starts) => {
  const checked = checkAuto(situation);
  expect([checked.verdict, checked.codes, starts && checked.starts]).toEqual([verdict, codes, starts]);
});

test.each(TABLE.filter(([name]) => /^(files|limit|share: 1 in|seeds: ignored$)/.test(name)))(
  '%s, judged again from its upload',
  (_name, situation) => {
    const { evidence, result } = checkAuto(situation);
    expect(toJson(judgeAuto(parseEvidence(toJson(evidence), 'It')).result)).toBe(toJson(result));
  },
);

test('a rebaseline, which needs fewer seeds, does not waive a violation that a later seed has shown', () => {
  const { verdict, evidence } = checkAuto({ rules: seeded(), head: noisy(12.12, 1, onSeeds([45])), oneByOne: true });
  expect([verdict, judgeAuto(evidence, REBASELINE).codes]).toEqual(['revert', VIOLATED]);
});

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

  test('with seeds, a gain that is the same in each is certain', () => {
    const checked = checkAuto({
      rules: seeded(grid()),
      base: noisy(12, 0, undefined, 2),
      head: noisy(11.5, 0, undefined, 2),
    });
    expect([checked.seeds, checked.cases.length, checked.differences.length, checked.gained]).toEqual([
      30,
      120,
      30,
      true,
    ]);
    for (const number of [checked.improvement, ...checked.interval!]) expect(number).toBeCloseTo(0.5, 9);
    expect(checked.tolerance).toBeCloseTo(checked.base!.metric! / 100, 9);
  });

  test('the title says it in a line', () => {
    const { milestone, interval, improvement } = checkAuto({ rules: seeded(), head: noisy(11.5, 1) });
    expect(milestone!.brief).toMatch(/^auto 12 s -> 11\.5 s \(gain 0\.\d+ to 0\.\d+ s, 30 seeds\)$/);
    expect(interval![0] < improvement! && improvement! < interval![1]).toBe(true);
  });

  test('failing cases are named, with the command that replays one', () => {
    const { guardrail, result, cases, head } = checkAuto({ rules: seeded(), head: noisy(12, 0, onSeeds([4, 19])) });
    expect(guardrail('three').failing).toEqual(['seed4', 'seed19']);
    expect(result.clauses[0].next).toContain('simgate run --scenario auto --case seed4');
    expect([cases[3].head!.total, head!.metric, head!.total]).toEqual([-Infinity, null, -Infinity]);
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

  test('a share, and the seeds that would decide what is in doubt', () => {
    expect(
      checkAuto({ rules: seeded(share()), head: noisy(12, 0, onSeeds([19])) }).guardrail('three').share,
    ).toBeCloseTo(29 / 30);
    const doubtful = [
      { rules: seeded(share()), head: noisy(12, 0, every(15)) },
      { rules: seeded(), head: noisy(12.12, 1) },
    ];
    for (const { finding, seeds } of doubtful.map(checkAuto))
      expect([seeds, finding.seedsToDecide > 120]).toEqual([120, true]);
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

  test.each(
    TABLE.filter(
      ([name, { options, oneByOne }]) =>
        /^(grid|limit|files|seeds: (a gain|one that fails|a loss beside|ignored$)|share: 1 in)/.test(name) &&
        !options &&
        !oneByOne,
    ),
  )('%s comes to the same', (_name, situation) => {
    const [whole, merged] = [checkAuto(situation), judgeAuto(mergeShards(...shardsOf(situation)))];
    const needsMore = whole.seeds !== merged.seeds;
    expect([merged.verdict, needsMore ? merged.finding.code : merged.codes]).toEqual(
      needsMore ? ['blocked', 'seeds-missing'] : [whole.verdict, whole.codes],
    );
  });

  test('a crash in every case reverts, whichever grid point each begins with', () => {
    const situation = { rules: seeded(grid()), head: () => ({ fails: 'crash' as const }), oneByOne: true };
    expect(judgeAuto(mergeShards(...shardsOf(situation, 3))).codes).toBe('command-failed/holds');
  });

  test('a violation in one reverts, though another finds its cache stale', () => {
    const situation = { rules: seeded(), cached: noisy(13), head: noisy(12, 0, onSeeds([4])) };
    expect(judgeAuto(mergeShards(...shardsOf(situation))).codes).toBe(VIOLATED);
  });

  test('a missing one blocks', () => {
    const [first, ...others] = shardsOf({ rules: seeded() });
    expect(judgeAuto(mergeShards(first, ...others.slice(1)))).toMatchObject({
      verdict: 'blocked',
      finding: { code: 'runs-missing', needs: { length: 8 } },
    });
  });

  test('they cannot add seeds, and say how many it takes', () => {
    const { finding, result } = judgeAuto(mergeShards(...shardsOf({ rules: seeded(), head: noisy(12.12, 1) })));
    expect(result.clauses.filter(({ next }) => next).map(({ code }) => code)).toEqual(['seeds-missing']);
    expect(finding).toMatchObject({ code: 'seeds-missing', seeds: 30, next: 60 });
    expect(finding.enough).toBeGreaterThan(30);
  });
});
