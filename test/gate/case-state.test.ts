// What the runs of one side add up to in one case.
import { expect, test } from '@jest/globals';
import { PLAIN_CASE } from '../../src/config/cases.js';
import { countedRuns, stateOfCase, totalsOf } from '../../src/gate/case-state.js';
import { scoreRun } from '../../src/score/scorer.js';
import { THREE, autoConfig, base, cached, head, rulesOf, runSetOf, type Made } from './auto.js';

const caseOf = (made: Made[], written = {}) => {
  const rules = rulesOf(autoConfig(written));
  return { rules: rules.strict, evidence: runSetOf(rules, made).cases[0] };
};

function stateOf(made: Made[], written = {}, side = made[0].side): any {
  const { rules, evidence } = caseOf(made, written);
  const counted = countedRuns(evidence, true);
  return stateOfCase(side, { case: PLAIN_CASE, evidence, counted, rules, score: (it) => scoreRun(rules, it) });
}

const again = { repeat: 1 };

test.each<[string, Made[], boolean, number[]]>([
  ['a timeout gives way to its second try', [head({ fails: 'hang' }), head(again)], true, [1]],
  ['a second timeout stands', [head({ fails: 'hang' }), head({ ...again, fails: 'hang' })], true, [1]],
  ['a crash is not undone by another try', [head({ fails: 'crash' }), head(again)], true, [0, 1]],
  ['a cached run gives way to one made now', [cached(), base(again)], true, [1]],
  ['a cached run stands beside a later repeat', [cached(), base()], true, [0, 1]],
  ["and beside the change's run", [cached(), head()], true, [0, 1]],
  ['unless the cache is dropped', [cached(), base()], false, [1]],
])('%s', (_name, made, withCached, indexes) => {
  const { evidence } = caseOf(made);
  expect(countedRuns(evidence, withCached).map((run) => evidence.runs.indexOf(run))).toEqual(indexes);
});

const noisy = { reproduce: { runs: 3, within: 1 } };
const sampled = { seeds: 5, reproduce: 'sampled' };
const [short, dropped, crash, hang] = [{ frames: 2 }, { scored: 2 }, { fails: 'crash' }, { fails: 'hang' }] as const;
const unreproduced = (mismatch: object) => ({ kind: 'unreproduced', mismatch: { case: PLAIN_CASE, ...mismatch } });

test.each<[string, Made[], object, object]>([
  ['a lone run', [head()], {}, { kind: 'scored', total: -12, reproduced: false }],
  ['a run that agrees with the base', [head(), base()], {}, { kind: 'scored', reproduced: true }],
  ['one that does not', [head(), base({ peak: 1 })], {}, { kind: 'scored', reproduced: false }],
  [
    'one with its values at other times',
    [head({ values: 'x' }), base({ values: 'x', time: 11 })],
    {},
    { reproduced: false },
  ],
  ['two runs that agree', [head(), head()], {}, { kind: 'scored', total: -12, reproduced: true }],
  ['two that do not', [head(), head({ peak: 1 })], {}, unreproduced({ cause: 'values', at: { frame: 1 } })],
  [
    'a third that does not',
    [head(), head(), head({ peak: 1 })],
    {},
    unreproduced({ cause: 'values', at: { frame: 1 } }),
  ],
  [
    'two totals',
    [head({ values: 'x' }), head({ values: 'x', time: 11 })],
    {},
    unreproduced({ cause: 'total', totals: [-12, -11], at: null }),
  ],
  ['no log', [head(), head({ fails: 'no-log' })], {}, { kind: 'no-log', reason: 'no log', repeat: 2 }],
  ['a crash', [head(), head(crash)], {}, { kind: 'failed', repeat: 2, retry: false }],
  ['a first timeout', [head(hang), base(hang)], {}, { kind: 'failed', retry: true }],
  ['a first timeout of the second run', [head(), head(hang)], {}, { kind: 'failed', repeat: 2, retry: true }],
  ['a first timeout in place of a cached run', [cached(), base({ ...hang, ...again })], {}, { retry: true }],
  ['a second timeout', [head(hang), head({ ...hang, ...again })], {}, { kind: 'failed', retry: false }],
  ['a cold start', [head(hang), head(again), head({ repeat: 2 })], {}, { kind: 'scored', reproduced: true }],
  [
    'a later timeout that does not come again',
    [head(), head(hang), head({ repeat: 2 })],
    {},
    unreproduced({ cause: 'timeout', repeat: 2 }),
  ],
  ["the other side's timeout", [head(), head(), base(), base(hang)], {}, { kind: 'scored' }],
  ['a violation', [head(), head(dropped)], {}, { kind: 'violated', faults: [0], repeat: 2 }],
  ['a missed objective', [head({ time: null })], {}, { kind: 'violated', faults: ['objective'] }],
  ['an objective missed by a short run', [head({ ...short, time: null })], {}, { kind: 'open' }],
  ['a violation in a short run', [head({ ...short, ...dropped })], {}, { kind: 'violated', faults: [0] }],
  ['a short run', [head(short)], {}, { kind: 'open' }],
  ['a violation on a volatile key', [head(dropped)], { volatile: ['scored'] }, { kind: 'open' }],
  ['two short runs', [head(short), head(short)], {}, { kind: 'violated', faults: [1], repeat: 1 }],
  [
    'one short run of two',
    [head(), head(short)],
    {},
    unreproduced({ cause: 'violation', repeat: 2, runs: 2, at: { frame: 1 } }),
  ],
  ['a violation on the base', [base(dropped)], {}, { kind: 'open' }],
  ['one that the base shows twice', [base(dropped), base(dropped)], {}, { kind: 'violated', faults: [0] }],
  ['sampled: a lone run', [head()], sampled, { kind: 'scored', reproduced: true }],
  ['sampled: a violation on the base', [base(dropped)], sampled, { kind: 'violated' }],
  [
    'an unknown objective',
    [head()],
    { objective: { minimize: 'max(key("x"))' } },
    { kind: 'unknown', score: { total: null } },
  ],
  ['noisy: too few runs', [head(), head()], noisy, { kind: 'open' }],
  ['noisy: a short run among too few', [head(short), head()], noisy, { kind: 'open' }],
  [
    'noisy: a spread of just `within`',
    [head(), head({ time: 13 }), head({ time: 12.25 })],
    noisy,
    { kind: 'scored', total: -12.25, score: { metric: 12.25, objective: { status: 'measured', value: 12.25 } } },
  ],
  [
    'noisy: a wider one',
    [head(), head({ time: 13.5 }), head()],
    noisy,
    unreproduced({ cause: 'spread', totals: [-12, -13.5, -12], within: 1 }),
  ],
])('%s', (_name, made, written, state) => expect(stateOf(made, written)).toMatchObject(state));

test('a side that has not run is open', () => expect(stateOf([head()], {}, 'base').kind).toBe('open'));

test('a noisy score has the terms of its middle run, and each guardrail of its worst', () => {
  const { score } = stateOf(
    [head({ time: 13, scored: 5 }), head({ time: 12.5, scored: 4 }), head({ time: 12 })],
    noisy,
  );
  expect([score.breakdown, score.guardrails[0].margin]).toEqual([[{ name: 'objective', points: -12.5 }], 0]);
});

test('without an objective, a noisy score has no metric', () => {
  const written = { ...noisy, objective: null, guardrails: { three: THREE } };
  expect(stateOf([head(), head(), head()], written).score).toMatchObject({
    metric: null,
    objective: { status: 'none' },
  });
});

test('a run that is violated or unknown has no total to show', () => {
  expect(totalsOf([{ total: 0 }, { total: null }, { total: -Infinity }, { total: -2 }] as any)).toEqual([0, -2]);
});
