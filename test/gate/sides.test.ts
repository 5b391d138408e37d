// How the cases of a side add up, where the verdict alone would not show a slip.
import { expect, test } from '@jest/globals';
import { THREE, checkAuto, noisy } from './auto.js';

const points = { cases: { at: [1, 2, 3, 4, 5, 6] } };

test('the two best gains and the worst are the cases that run again', () => {
  const [before, gains] = [
    [20, 10, 30, 15, 40, 25],
    [2, 1, 3, 6, 4, 5],
  ];
  const { evidence } = checkAuto({
    rules: points,
    base: ({ at }) => ({ time: before[at - 1] }),
    head: ({ at }) => ({ time: before[at - 1] - gains[at - 1] }),
  });
  const repeated = evidence.scenarios[0].runSets[0].cases.filter(({ runs }) => runs.length === 4).map(({ id }) => id);
  expect(repeated).toEqual(['2', '4', '6']);
});

test.each([
  ['a missed objective', {}, { time: null }],
  ['a share', { guardrails: { three: { ...THREE, share: '95%' } } }, { scored: 2 }],
])('%s at one grid point of every seed is mended by a slower robot', (_name, rules, fault) => {
  const base = noisy(12, 0, ({ at }) => (at === 2 ? fault : {}));
  const checked = checkAuto({ rules: { cases: { at: [1, 2] }, seeds: 10, ...rules }, base, head: noisy(14) });
  expect([checked.verdict, checked.codes]).toEqual(['keep', 'repaired']);
});

test('a guardrail is shown as it stood in its worst case, whatever the margins', () => {
  const rules = { ...points, guardrails: { peak: { bound: 'final(key("peak"))', max: 20, penalty: 1 } } };
  const { guardrail } = checkAuto({ rules, base: () => ({}), head: ({ at }) => ({ peak: at === 3 ? null : 25 }) });
  expect(guardrail('peak')).toMatchObject({ status: 'violated', case: '3' });
});

test('nothing is held against a base that lacks the log of one case', () => {
  const rules = { ...points, guardrails: { peak: { 'no-higher': 'final(key("peak"))' } } };
  const { verdict, guardrail } = checkAuto({
    rules,
    base: ({ at }) => (at === 6 ? { fails: 'no-log' } : {}),
    head: () => ({ peak: 25 }),
  });
  expect([verdict, guardrail('peak').status]).toEqual(['blocked', 'unknown']);
});

test('under sampled, runs that differ from the base have still been shown', () => {
  const { head, result } = checkAuto({ rules: { seeds: 10, reproduce: 'sampled' }, head: noisy(11, 1) });
  expect([result.verdict, head!.runs, head!.reproduced]).toEqual(['keep', 10, true]);
});
