// Edits of the rules of a scenario with several autos.
import { expect, test } from '@jest/globals';
import { judge } from '../../src/result/judge.js';
import { autoConfig, checkAuto } from './auto.js';
import { emptyEvidence } from './evidence.js';

test('a rule change blocks every scenario that the rule judges', () => {
  const rules = { cases: { at: ['near', 'far'] }, each: 'at' };
  const texts = { path: 'simgate.yml', base: autoConfig(rules), head: autoConfig({ ...rules, guardrails: {} }) };
  const unmeasured = { runSets: [], harnessDigest: '', behaviour: null, traces: { base: [], head: [] } };
  const scenarios = ['auto/near', 'auto/far'].map((name) => ({ name, ...unmeasured }));
  const result = judge(emptyEvidence(texts, { watched: false }, { scenarios }));
  expect(result.scenarios.map(({ verdict }) => verdict)).toEqual(['blocked', 'blocked']);
});

test.each([
  ['sim', 'far', 'blocked', 'rules-changed removed-value-fails'],
  ['sim {at}', 'far', 'blocked', 'rules-changed removed-value-fails'],
  ['sim {at}', 'near', 'revert', 'command-failed/holds rules-changed'],
])('with the value far removed, "%s" that crashes at %s is %s', (run, crashesAt, verdict, codes) => {
  const result = checkAuto({
    rules: { run, cases: { at: ['near', 'far'] } },
    edited: { cases: { at: ['near'] } },
    base: () => ({}),
    head: ({ at }) => (at === crashesAt ? { fails: 'crash' } : {}),
  });
  expect([result.verdict, result.codes]).toEqual([verdict, codes]);
});
