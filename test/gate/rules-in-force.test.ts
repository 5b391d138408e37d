// Which rules judge a change, and what is said of its edits to them.
import { expect, test } from '@jest/globals';
import { decideRules } from '../../src/gate/rule-changes.js';
import { parseConfigs } from '../../src/gate/configs.js';
import { runSettingsOf } from '../../src/gate/rules.js';
import { seriesOf } from '../../src/gate/series.js';
import { THREE, autoConfig, rulesOf } from './auto.js';
import { emptyEvidence } from './evidence.js';

const soft = (max: number, key = 'peak') => ({ bound: `final(key("${key}"))`, max, penalty: 1 });
const harness = (status: string, namedBy = 'base', path = 'plant.js') => ({ path, status, scenario: 'auto', namedBy });

test.each<[object, object, string | null]>([
  [{}, { cases: { at: [1] } }, 'cases'],
  [{ cases: { at: [1] } }, { cases: { at: [1, 2] } }, null],
  [{ cases: { at: [1] } }, { cases: { at: [2] } }, 'cases'],
  [{ cases: { at: [1, 2] } }, { cases: { at: [2, 1] } }, null],
  [{ cases: { at: [1] } }, { cases: { at: [1] }, seeds: 5 }, 'cases'],
  [{ cases: { at: { files: 'a/*' } } }, { cases: { at: { files: 'b/*' } } }, 'cases'],
  [{ seeds: 5 }, { seeds: 9 }, null],
  [{ seeds: 5 }, { seeds: 5, objective: { over: 'worst' } }, null],
  [{}, { objective: { 'or-else': 15 } }, null],
  [{}, { objective: null }, 'objective'],
  [{}, { run: 'other' }, 'command'],
  [{ harness: ['a', 'b'] }, { harness: ['b', 'a'] }, null],
  [{ guardrails: { a: soft(1) } }, { guardrails: { a: soft(2) } }, null],
  [{ guardrails: { a: soft(1), b: soft(2) } }, { guardrails: { b: soft(2), a: soft(1), three: THREE } }, null],
])('after a rebaseline from %j to %j, what keeps the scores apart is %s', (before, after, part) => {
  expect(rulesOf(autoConfig(before), autoConfig(after), {}, true).incomparable).toBe(part);
});

test('the names that histories and evidence store stay what they are', () => {
  const seeded = { cases: { at: [2, 1] }, seeds: 5, volatile: ['b', 'a'], objective: { over: 'worst' } };
  const [plain, withCases] = [{ objective: null }, seeded].map((it) => rulesOf(autoConfig(it)).head);
  expect([plain, withCases].map((it) => [seriesOf(it, ''), runSettingsOf(it)])).toEqual([
    ['ba3676185f5c', '[null,"sim","{case}.csv",{"kind":"exact"},[]]'],
    ['340230e3b6a8', '[null,"sim","{case}.csv",{"kind":"exact"},["a","b"],"at"]'],
  ]);
});

test('the change sets the unit and the milestone, unless it has another objective', () => {
  const objectiveOf = (objective: object | null) => rulesOf(autoConfig(), autoConfig({ objective })).strict.objective;
  const free = { unit: 'sec', milestone: 2 };
  expect(objectiveOf(free)).toMatchObject(free);
  for (const other of [{ ...free, minimize: 'final(key("peak"))' }, null]) {
    expect(objectiveOf(other)).toMatchObject({ unit: 's', milestone: null });
  }
});

test('runs against an edited reference cannot stand in for those against the old one', () => {
  const reference = { reference: { log: 'q1.csv' } };
  const settings = (written: object, files: object[], accepted: boolean) =>
    runSettingsOf(rulesOf(autoConfig(written), undefined, { harness: files }, accepted).head);
  const edited = [harness('edited')];
  const others = [settings(reference, [], true), settings(reference, edited, false), settings({}, edited, true)];
  expect(new Set(others).size).toBe(1);
  expect(settings(reference, edited, true)).toBe(others[0].replace(/]$/, ',true]'));
});

function decisionOn(base: string | null, head: string | null, change = {}, by: string | null = null) {
  const texts = { path: 'simgate.yml', base, head };
  return decideRules(parseConfigs(texts), emptyEvidence(texts, change), {
    accepted: by ? 'rules' : 'nothing',
    by,
    hasGain: false,
    isLoop: false,
    facts: [],
  });
}
const [same, looser] = [autoConfig(), autoConfig({ guardrails: {} })];
const unmatched = (pattern: string, scenario: string | null, namedBy: string) => ({ pattern, scenario, namedBy });

test.each<[string, Parameters<typeof decisionOn>, object]>([
  ['no edit', [same, same], { changes: [], additions: [], findings: [{ code: 'rules-unchanged', verdict: 'keep' }] }],
  ['a first config', [null, same], { changes: [], additions: [], findings: [{ code: 'rules-unchanged' }] }],
  ['a rebaseline of nothing', [same, same, {}, 'ada'], { findings: [{ code: 'rules-unchanged' }] }],
  [
    'an accepted edit',
    [same, looser, {}, 'ada'],
    { findings: [{ code: 'rules-accepted', verdict: 'keep', by: 'ada', changes: { length: 1 } }] },
  ],
  [
    'an invalid config',
    [same, 'version: 9'],
    { changes: [], additions: [], findings: [{ code: 'config-invalid', verdict: 'blocked' }] },
  ],
  [
    'patterns that match nothing, each once',
    [
      same,
      same,
      { unmatched: [unmatched('a', null, 'base'), unmatched('a', null, 'head'), unmatched('a', 'auto', 'base')] },
    ],
    {
      findings: [
        { pattern: 'a', scenario: undefined },
        { pattern: 'a', scenario: 'auto' },
      ],
    },
  ],
  [
    'a harness file of two scenarios',
    [same, same, { harness: [harness('edited'), { ...harness('edited'), scenario: 'other' }] }],
    { changes: [{ file: 'plant.js', scenario: null }] },
  ],
  [
    'harness files',
    [same, same, { harness: ['edited', 'deleted', 'added'].map((it) => harness(it, 'base', it)) }],
    {
      changes: [
        { old: 'edited', new: 'edited (edited)' },
        { old: 'deleted', new: null },
      ],
      additions: [{ rule: 'harness', scenario: 'auto', old: null, new: 'added' }],
    },
  ],
])('what is said of %s', (_name, given, decision) => expect(decisionOn(...given)).toMatchObject(decision));
