// The verdict on each of the scenarios that `each` makes.
import { expect, test } from '@jest/globals';
import { judge } from '../../src/result/judge.js';
import { autoConfig } from './auto.js';
import { emptyEvidence } from './evidence.js';

test('a rule change blocks every scenario that the rule judges', () => {
  const rules = { cases: { at: ['near', 'far'] }, each: 'at' };
  const texts = { path: 'simgate.yml', base: autoConfig(rules), head: autoConfig({ ...rules, guardrails: {} }) };
  const unmeasured = { runSets: [], harnessDigest: '', behaviour: null, traces: { base: [], head: [] } };
  const scenarios = ['auto/near', 'auto/far'].map((name) => ({ name, ...unmeasured }));
  const result = judge(emptyEvidence(texts, { watched: false }, { scenarios }));
  expect(result.scenarios.map(({ verdict }) => verdict)).toEqual(['blocked', 'blocked']);
});
