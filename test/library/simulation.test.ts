import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Gate, Guardrail, Objective, RunResult, Scorer, type Simulation } from '../../src/index.js';
import { frames, logFile, rlog, type Values } from '../support/log-writers.js';

const luck = (...words: unknown[]) => createHash('md5').update(words.join()).digest().readUInt32BE() / 2 ** 32 - 0.5;
const runOf = (values: Values) => RunResult.fromLog('run', logFile(rlog(frames({ scored: 3, ...values }))));

/** Takes `time` on average. */
const robot =
  (time: number, more: (values: any) => Values = () => ({})): Simulation =>
  ({ case: { values } }) =>
    runOf({ time: time + 0.2 * luck(values.seed), ...more(values) });

const objective = (more = {}) =>
  new Objective({ scenario: 'auto', minimize: 'final(key("time"))', tolerance: '1%', ...more });
const three = (more = {}) => new Guardrail('three', { bound: 'final(key("scored"))', min: 3, ...more });
const seeded = (guardrails = [three()], options = {}) => new Scorer(objective(), guardrails, { seeds: 6, ...options });
const check = (scorer: Scorer, base: Simulation, head: Simulation) =>
  new Gate(scorer).check((request) => (request.side === 'base' ? base : head)(request));

test('a gain over seeds has an interval, and each case its numbers', () => {
  const judgement = check(seeded(undefined, { cases: { alliance: ['red', 'blue'] } }), robot(12), robot(11));
  expect(judgement).toMatchObject({ verdict: 'keep', seeds: 6, interval: [expect.closeTo(1), expect.closeTo(1)] });
  expect([judgement.head.status, judgement.base.metric! - judgement.head.metric!]).toEqual([
    'scored',
    expect.closeTo(1),
  ]);
  expect(judgement.cases).toHaveLength(24);
  expect(judgement.cases[0]).toMatchObject({ id: 'red-seed1', head: { metric: 11 + 0.2 * luck(1) } });
});

test('a failing seed reverts, and is named; a share excuses it', () => {
  const drops = robot(12, ({ seed }) => ({ scored: seed === 2 ? 2 : 3 }));
  const { verdict, head, clauses } = check(seeded(), robot(12), drops);
  expect([verdict, head.status, head.violations()[0]!.failing]).toEqual(['revert', 'violated', ['seed2']]);
  expect(clauses[0]!.next).toContain('run the case seed2.');
  expect(check(seeded([three({ share: '80%' })]), robot(12), drops).verdict).toBe('keep');
});

test.each<[string, Simulation, number | null]>([
  ['ignores its seed', () => runOf({ time: 11 }), 11],
  ['writes no log for one seed', (request) => (request.case.seed === 3 ? null : robot(11)(request)), null],
  ['does not reproduce', (request) => robot(11 - request.repeat / 100)(request), null],
])('a simulation that %s is blocked', (_, head, metric) => {
  expect(check(seeded(), robot(12), head)).toMatchObject({ verdict: 'blocked', head: { metric } });
});

test('each seed draws its value from a range', () => {
  const { cases } = check(seeded([], { cases: { volts: { from: 11, to: 13 } } }), robot(12), robot(12));
  expect(new Set(cases.map(({ values }) => values.volts).filter((volts: any) => volts > 11 && volts < 13)).size).toBe(
    6,
  );
});

test('with seeds, no-higher holds each key of a family to its own base', () => {
  const scorer = seeded([new Guardrail('amps', { 'no-higher': 'max(key("m*"))', tolerance: 1 })]);
  const draws = (m0: number) => robot(12, ({ seed }) => ({ m0: m0 + luck(seed, m0), m1: 50 + luck(seed) }));
  expect(check(scorer, draws(10), draws(9)).verdict).toBe('keep');
  const { verdict, head } = check(scorer, draws(10), draws(20));
  expect([verdict, head.violations()[0]!.keys]).toEqual(['revert', ['m0']]);
});

test('what could pass for more proof than it is, is refused', () => {
  const one = runOf({ time: 1 });
  expect(() =>
    check(
      seeded(),
      () => one,
      () => one,
    ),
  ).toThrow('a new RunResult each time');
  expect(() => one.finalValue('time')).toThrow('was closed');
  expect(() => check(seeded(), robot(12), (async () => runOf({})) as any)).toThrow('not async');
  expect(() => new Scorer(objective({ tolerance: undefined }), [], { seeds: 5 })).toThrow(
    'the objective needs a tolerance',
  );
  expect(() => seeded([new Guardrail('peak', { 'no-higher': 'max(t)' })])).toThrow('peak needs a tolerance');
  expect(() => seeded([], { within: 1 })).toThrow('do not go with seeds');
});
