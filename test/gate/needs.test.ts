// What the gate says, and which runs it asks for next, given the runs so far.
import { expect, test } from '@jest/globals';
import { maySettle } from '../../src/gate/needs.js';
import { decideScenario } from '../../src/gate/scenario.js';
import { THREE, autoConfig, base, cached, head, rulesOf, runSetOf, type Made } from './auto.js';

function decisionOn(written: object, made: Made[], options = {}, edited?: object): any {
  const rules = rulesOf(autoConfig(written), autoConfig({ ...written, ...edited }));
  return decideScenario(rules, runSetOf(rules, made), { baseProblem: null, ...options });
}
const needsOf = ({ needs }) => needs.map((it) => `${it.side} ${it.case.id}#${it.repeat}`).join(', ');
const inEach = (ids: string, side: typeof head, run = {}) => [...ids].map((id) => side({ id, ...run }));
const grid = (ids: string, more = {}) => ({ cases: { at: [...ids] }, ...more });

const [a, b] = [{ id: 'a' }, { id: 'b' }];
const [short, dropped, faster, slower] = [{ frames: 2 }, { scored: 2 }, { time: 11 }, { time: 13 }];
const [crash, hang, noLog] = [{ fails: 'crash' }, { fails: 'hang' }, { fails: 'no-log' }] as const;
const noisy = { reproduce: { runs: 2, within: 1 } };
const peak = { guardrails: { peak: { 'no-higher': 'final(key("peak"))' } } };
const limit = { objective: { limit: 12.5 } };
const everyCase = { shard: { index: 1, count: 1 } };

test.each<[string, object, Made[], string, object?]>([
  ['at first', grid('ab'), [], 'head a#1, head b#1'],
  ['once the change has run', grid('ab'), inEach('ab', head), 'base a#1, base b#1'],
  ['when both sides agree', grid('ab'), [...inEach('ab', head), ...inEach('ab', base)], ''],
  ['after a gain in one case', grid('ab'), [head(a), head({ ...b, ...faster }), ...inEach('ab', base)], 'head b#2'],
  ['once that has come again', {}, [head(faster), base(), head(faster)], 'base #2'],
  [
    'after short runs in many cases',
    grid('abcd'),
    [...inEach('abcd', head, short), ...inEach('abcd', base)],
    'head a#2, head b#2, head c#2',
  ],
  [
    'for a noisy robot',
    grid('abcd', noisy),
    [...inEach('abcd', head), ...inEach('abcd', base)],
    'head a#2, head b#2, head c#2, head d#2',
  ],
  ["after the base's first timeout", {}, [head(), base(hang)], 'base #1'],
  ['after its crash', grid('ab'), [...inEach('ab', head), base({ ...a, ...crash })], 'head a#2, head b#2'],
  ['after it left no log', grid('ab'), [...inEach('ab', head), base({ ...a, ...noLog })], 'head a#2, head b#2'],
  ['after the change left no log', grid('ab'), [head({ ...a, ...noLog })], 'head b#1'],
  ['once every case has been tried', grid('ab'), [head({ ...a, ...noLog }), head(b)], ''],
  ['in a shard, after that', grid('ab'), [head({ ...a, ...noLog }), head(b)], 'base a#1, base b#1', everyCase],
  ['after a crash', grid('ab'), [head({ ...a, ...crash })], 'base a#1'],
  ['after one that the base lacks', grid('ab'), [head({ ...a, ...crash }), base(a)], ''],
  ['in a shard, after such a crash', grid('ab'), [head({ ...a, ...crash }), base(a)], 'base b#1', everyCase],
  ['after a crash beside a cached base', {}, [head(crash), cached()], 'base #2'],
  ['after a crash in a second run', {}, [head(), base(faster), head(crash)], 'base #2'],
  ['after a timeout', {}, [head(hang)], 'base #1'],
  ['after a timeout that the base lacks', {}, [head(hang), base()], 'head #1'],
  ['after a timeout of a noisy robot', noisy, [head(hang), base()], 'head #1'],
  ['after a crash of a noisy robot', noisy, [head(crash), base()], 'base #2'],
  ['after a violation', grid('ab'), [head({ ...a, ...dropped })], 'base a#1'],
  ['after one in two cases', grid('abc'), inEach('ab', head, dropped), 'base a#1, base b#1'],
  ['once the base is free of one', grid('abc'), [...inEach('ab', head, dropped), base(b)], ''],
  ['in a shard, after a violation', grid('ab'), [head({ ...a, ...dropped })], 'head b#1', everyCase],
  ['in a shard, after a revert', grid('ab'), [head({ ...a, ...dropped }), base(a)], 'head b#1', everyCase],
  ['when the base shows the violation too', {}, [head(dropped), base(dropped)], 'base #2'],
  [
    'when it does in one case, and has not run the other',
    grid('ab'),
    [...inEach('ab', head, dropped), base({ ...a, ...dropped })],
    'base b#1',
  ],
  ['for a violation beside a cached base', {}, [head(dropped), cached()], ''],
  ['for a shard that has one', {}, [head(dropped), cached()], 'base #2', everyCase],
  ['for a missed objective beside a cached base', {}, [head({ time: null }), cached()], 'base #2'],
  ['for a bound without a value beside one', {}, [head({ scored: null }), cached()], 'base #2'],
  ['for short runs beside one', {}, [head(short), head(short), cached()], 'base #2'],
  ['for a loss beside one', {}, [head(slower), head(slower), cached()], 'base #2'],
  ['for a higher peak', peak, [head({ peak: 21 }), base()], 'base #2'],
  ['for a higher peak of a noisy robot', { ...peak, ...noisy }, [head({ peak: 21 }), base()], 'base #2'],
  ['once the base has shown its peak again', peak, [head({ peak: 21 }), base(), base()], ''],
  ['for a limit that is passed', limit, [head(slower), head(slower)], 'base #1'],
  ['for one that the base meets once', limit, [head(slower), head(slower), base()], 'base #2'],
  ['for one that a cached base meets', limit, [head(slower), head(slower), cached()], 'base #2'],
  ['for a base that cannot be replayed', {}, [head()], 'head #2', { baseProblem: 'it is gone' }],
])('the runs needed %s', (_name, written, made, needs, options = {}) => {
  const decision = decisionOn(written, made, options);
  expect(needsOf(decision)).toBe(needs);
  if (needs === '') return;
  expect(decision).toMatchObject({
    findings: [{ code: 'runs-missing', verdict: 'blocked' }],
    gained: null,
    milestone: null,
  });
});

const twice = (run: Made) => [run, run];
const [holds, noScore] = [
  { code: 'guardrails-hold' },
  { code: 'reproduction-unchecked', verdict: 'keep', why: 'no-score' },
];
const noGuardrails = { code: 'guardrails-unchecked', verdict: 'keep', why: 'no-log' };
const violated = (verdict: string, kind: string, more = {}) => [
  { code: 'guardrail-violated', verdict, onBase: { kind }, ...more },
  { code: 'score-unchecked', verdict: 'keep', why: 'violated' },
  noScore,
];
const soft = { guardrails: { three: THREE, soft: { bound: 'final(key("peak"))', max: 10, penalty: 1 } } };

test.each<[string, object, Made[], object[]]>([
  [
    'a tie that is over a budget',
    grid('ab', soft),
    [...inEach('ab', head), head(a), ...inEach('ab', base)],
    [
      { code: 'guardrails-hold', verdict: 'keep', count: 4, overBudget: 1 },
      { code: 'reproduced', verdict: 'keep', totals: [-22, -22], cases: 2, repeated: 1 },
      { code: 'compared', verdict: 'keep', comparison: { outcome: 'equal' } },
    ],
  ],
  [
    'cases without a log',
    grid('abc'),
    [head(a), ...inEach('bc', head, noLog)],
    [noGuardrails, { code: 'no-log', verdict: 'blocked', cases: ['b', 'c'], where: { case: b, repeat: 1 } }, noScore],
  ],
  [
    'a crash in the second case, of which the base is free',
    grid('ab'),
    [head(a), head({ ...b, ...crash }), base(b)],
    [
      noGuardrails,
      { code: 'command-failed', verdict: 'revert', failure: { ending: 'crash' }, where: { case: b } },
      noScore,
    ],
  ],
  [
    'runs that differ in the second case',
    grid('ab'),
    [head(a), head({ ...b, ...faster }), head({ ...b, time: 10 }), ...inEach('ab', base)],
    [
      holds,
      { code: 'score-unchecked', why: 'unreproduced' },
      { code: 'not-reproduced', totals: [-11, -10], mismatch: { case: b } },
    ],
  ],
  [
    'a short run that does not come again',
    {},
    [head(short), head(), base(faster)],
    [
      { code: 'guardrails-unchecked', verdict: 'keep', why: 'violated-once' },
      {},
      { code: 'not-reproduced', verdict: 'blocked' },
    ],
  ],
  [
    'a violation in two cases',
    grid('ab'),
    [...inEach('ab', head, dropped), ...inEach('ab', base)],
    violated('revert', 'holds', { where: { case: a } }),
  ],
  [
    'one that is new in only the second',
    grid('ab'),
    [...inEach('ab', head, dropped), base({ ...a, ...dropped }), base(b)],
    violated('revert', 'holds', { where: { case: b, repeat: 1 } }),
  ],
  [
    'an objective missed in two cases',
    grid('abc'),
    [head(a), ...inEach('bc', head, { time: null }), ...inEach('bc', base)],
    [holds, { code: 'objective-undefined', verdict: 'revert', reason: 'it never happens', cases: ['b', 'c'] }, noScore],
  ],
  ['a limit that the base meets', limit, [...twice(head(slower)), ...twice(base())], violated('revert', 'holds')],
  ['a limit, and a base that crashes', limit, [...twice(head(slower)), base(crash)], violated('blocked', 'failed')],
  [
    'a limit, and a flaky base',
    limit,
    [...twice(head(slower)), base(), base(faster)],
    violated('blocked', 'unreproduced'),
  ],
  [
    'a limit, and a base without a value',
    limit,
    [...twice(head(slower)), ...twice(base({ time: null }))],
    violated('blocked', 'unknown'),
  ],
])('the findings on %s', (_name, written, made, findings) => {
  expect(decisionOn(written, made).findings).toMatchObject(findings);
});

test("the base's own rules ask for their runs after those of the change's", () => {
  const edited = { guardrails: { three: { ...THREE, min: 4 } } };
  const made = [head(slower), base()];
  expect(needsOf(decisionOn({}, [head(slower)], {}, edited))).toBe('base #1');
  expect(needsOf(decisionOn({}, made, {}, edited))).toBe('head #2');
  const { findings } = decisionOn({}, [...made, ...made], {}, edited);
  expect(findings.filter((it) => it.verdict !== 'keep').map(({ code }) => code)).toEqual([
    'compared',
    'guardrail-violated',
  ]);
});

test("a shard still makes the runs that the base's own rules need, after a revert by an added one", () => {
  const edited = { guardrails: { three: { ...THREE, min: 4 } } };
  const made = [head(), base({ scored: 4 })];
  const [whole, shard] = [{}, everyCase].map((it) => decisionOn({}, made, it, edited));
  expect([needsOf(whole), needsOf(shard)]).toEqual(['', 'head #2']);
});

test.each<[Made, boolean]>([
  [head(), false],
  [head(dropped), true],
  [head(crash), true],
  [head(noLog), false],
  [base(), false],
  [base(dropped), false],
  [base(crash), true],
  [base(noLog), true],
])('after %j, whether the gate is asked before more cases are run', (made, asks) => {
  const rules = rulesOf(autoConfig());
  expect(maySettle(rules, runSetOf(rules, [made]).cases[0].runs[0])).toBe(asks);
});
