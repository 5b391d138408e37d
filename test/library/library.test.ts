import fs from 'node:fs';
import { afterAll, describe, expect, test } from '@jest/globals';
import {
  EnvelopeGuardrails,
  Gate,
  Guardrail,
  LoopDriver,
  MetricNotFoundError,
  Objective,
  RunResult,
  Scorer,
  UserError,
} from '../../src/index.js';
import { frames, logFile, rlog, wpilog, type Values } from '../support/log-writers.js';

const opened: RunResult[] = [];
afterAll(() => opened.forEach((run) => run.close()));

function read(file: string, expectedFrames?: number) {
  opened.push(RunResult.fromLog('test', file, expectedFrames));
  return opened.at(-1)!;
}
const runOf = (...list: Values[]) => read(logFile(rlog(frames(...list))));
/** A run whose objective is `cost`, and whose height peaks at `peak`. */
const costs = (cost: number, peak = 10) => runOf({ cost: 9, height: peak }, { cost, height: 0 });

const COST = { scenario: 'auto', minimize: 'final(key("cost"))' };
const travel = EnvelopeGuardrails.withinBound('height', -Infinity, 30);
const scorerOf = (more = {}, options = {}) => new Scorer(new Objective({ ...COST, ...more }), [travel], options);

describe('RunResult', () => {
  test.each([rlog, wpilog])('gives the values of a key, even after its file is overwritten', (write) => {
    const key = 'a "b" \\c';
    const file = logFile(write(frames({ [key]: 1, state: 'A' }, { [key]: 5 }, { [key]: 3 })));
    const run = read(file, 3);
    fs.writeFileSync(file, 'gone');
    expect([run.finalValue(key), run.maxValue(`/${key}`), run.minValue(key), run.meanValue(key)]).toEqual([3, 5, 1, 3]);
    expect([run.hasKey(key), run.hasKey('state'), run.hasKey('b'), run.isComplete()]).toEqual([
      true,
      true,
      false,
      true,
    ]);
    expect(run.value('time_when(s == "B")', { s: 'state' })).toBeNaN();
    for (const missing of ['b', 'state']) expect(() => run.finalValue(missing)).toThrow(MetricNotFoundError);
  });

  test('has a whole array as a key, but not a folder of keys', () => {
    const run = runOf({ 'Drive/amps': [1, 2] });
    const keys = ['Drive/amps', 'Drive/amps/1', 'Drive/amps/2', 'Drive'];
    expect(keys.map((key) => run.hasKey(key))).toEqual([true, true, false, false]);
  });

  test('is not complete with other frames than expected, or cut off', () => {
    const bytes = rlog(frames({ x: 1 }, { x: 2 }));
    expect([read(logFile(bytes), 3), read(logFile(bytes.subarray(0, -3)))].map((run) => run.isComplete())).toEqual([
      false,
      false,
    ]);
  });

  test('refuses what it cannot read, by name', () => {
    const csv = logFile('time,x\n0,1\n', 'run.csv');
    expect(() => RunResult.fromRlog('a', csv)).toThrow('is CSV, not RLOG');
    expect(() => RunResult.fromLog('a', `${csv}.none`)).toThrow('run.csv.none does not exist');
    expect(() => RunResult.fromLog('a', csv, 1.5)).toThrow('whole number');
  });
});

describe('guardrails', () => {
  test.each<[string, Guardrail, Values]>([
    ['holds', EnvelopeGuardrails.withinBound('x', 0, 2), { x: 2 }],
    ['violated', EnvelopeGuardrails.withinBound('x', 0, 2), { x: NaN }],
    ['unknown', EnvelopeGuardrails.withinBound('y', 0, 2), { x: 1 }],
    ['over-budget', EnvelopeGuardrails.underBudget('x', 1, 2), { x: 2 }],
    ['violated', EnvelopeGuardrails.endsAtRest('x', 0.1), { x: -0.2 }],
    ['violated', EnvelopeGuardrails.isUpdated('x'), { x: 1 }],
    ['violated', EnvelopeGuardrails.noNonFiniteValues(), { x: [1, Infinity] }],
    ['holds', EnvelopeGuardrails.runIsComplete(), { x: 1 }],
    ['unknown', EnvelopeGuardrails.loopTimeUnderBudget(20), { x: 1 }],
    ['unknown', EnvelopeGuardrails.loopTimeUnderBudget(20), { 'RealOutputs/LoggedRobot/FullCycleMS': 0 }],
    ['holds', EnvelopeGuardrails.loopTimeUnderBudget(20), { 'RealOutputs/LoggedRobot/UserCodeMS': 19 }],
    ['violated', EnvelopeGuardrails.loopTimeUnderBudget(20, 'loop'), { loop: 21 }],
    ['unknown', new Guardrail('own', (run) => run.maxValue('y') < 1), { x: 1 }],
    ['violated', new Guardrail('own', (run) => run.maxValue('x') < 1), { x: 1 }],
  ])('case %# is %s', (status, guardrail, values) => {
    expect(guardrail.evaluate(runOf(values, values)).status).toBe(status);
  });

  test.each<[string, () => unknown]>([
    ['inverted', () => EnvelopeGuardrails.withinBound('x', 2, 1)],
    ['min', () => EnvelopeGuardrails.withinBound('x', NaN, 1)],
    ['each frame', () => new Objective({ scenario: 'a', minimize: 'key("x")' })],
    ['must not be async', () => new Guardrail('own', (() => Promise.resolve(true)) as any).evaluate(costs(1))],
    [
      'finite penalty',
      () => new Guardrail('own', () => ({ status: 'over-budget', reason: '', penalty: -1 })).evaluate(costs(1)),
    ],
  ])('a rule that could never work is refused: %s', (message, make) => {
    expect(make).toThrow(UserError);
    expect(make).toThrow(message);
  });
});

describe('Scorer', () => {
  test('sums the objective and every penalty, and lets no function be bought off', () => {
    const soft = [
      EnvelopeGuardrails.underBudget('height', 8, 0.5),
      new Guardrail('own', () => ({ status: 'over-budget', reason: 'is high', penalty: 3 })),
    ];
    const score = new Scorer(new Objective(COST), soft).score(costs(2));
    expect([score.status, score.metric, score.total]).toEqual(['scored', 2, -6]);
    expect(score.breakdown.map(({ points }) => points)).toEqual([-2, -1, -3]);
    expect(new Scorer(new Objective(COST), [() => false]).score(costs(2))).toMatchObject({
      metric: null,
      total: -Infinity,
    });
  });

  test('scores compare only within one scenario and one objective', () => {
    const others = [{ unit: 's' }, { scenario: 'teleop' }, { minimize: 'max(key("cost"))' }];
    const score = scorerOf().score(costs(1));
    expect(others.map((more) => score.isComparableTo(scorerOf(more).score(costs(2))))).toEqual([true, false, false]);
  });
});

describe('rules over space and other runs', () => {
  const path = (...x: number[]) => runOf(...x.map((x) => ({ x, y: 0, cost: 1 })));
  const signals = { x: 'x', y: 'y', twice: { is: '2 * x' } };

  test('take derived signals, zones and a reference anywhere on the disk', () => {
    const zones = {
      wall: [
        [5, -1],
        [6, -1],
        [6, 1],
        [5, 1],
      ],
    } as const;
    const reference = {
      log: logFile(rlog(frames({ x: 9 }, { x: 0 }, { x: 1 }, { x: 2.5 })), 'q #1.rlog'),
      align: 'x == 0',
    };
    const run = path(0, 1, 2);
    expect(
      new Guardrail('clear', { bound: 'distance(twice, y, wall)', min: 0 }, signals, { zones }).evaluate(run).margin,
    ).toBe(1);
    expect([run.value('max(twice)', signals), run.value('max(reference(x) - x)', signals, { reference })]).toEqual([
      4, 0.5,
    ]);
    const objective = new Objective({ scenario: 'a', signals, reference, minimize: 'max(reference(x) - x)' });
    expect(new Scorer(objective).score(run).metric).toBe(0.5);
  });

  test.each([
    { unchanged: '**', tolerance: 0.5 },
    { bound: 'abs(x - base(x))', max: 0.5 },
  ])('%j compares with the base', (spec) => {
    const guardrail = new Guardrail('same', spec, signals);
    const [base, far] = [path(0, 1), path(0, 2)];
    expect([guardrail.evaluate(far).status, guardrail.evaluate(far, base).status]).toEqual(['holds', 'violated']);
    const scorer = new Scorer(new Objective(COST), [guardrail]);
    expect([base, far, undefined].map((other) => scorer.score(far, other).status)).toEqual([
      'violated',
      'scored',
      'scored',
    ]);
    const verdictOn = (x: number) => new Gate(scorer).judge({ base, head: path(0, x), rerun: path(0, x) }).verdict;
    expect([verdictOn(1.25), verdictOn(2)]).toEqual(['keep', 'revert']);
  });
});

describe('an objective that is a function', () => {
  const scoreOf = (minimize: any, more = {}) =>
    new Scorer(new Objective({ scenario: 'auto', minimize, ...more })).score(costs(2));

  test('scores, with or-else and a limit, and is unknown without its key', () => {
    const cost = (run: RunResult) => run.finalValue('cost');
    expect([scoreOf(cost).total, scoreOf(() => null, { 'or-else': 7 }).total]).toEqual([-2, -7]);
    const others = [
      scoreOf(cost, { limit: 1 }),
      scoreOf(() => null),
      scoreOf(() => NaN),
      scoreOf((run) => run.finalValue('none')),
    ];
    expect(others.map(({ status }) => status)).toEqual(['violated', 'violated', 'violated', 'unknown']);
    expect([scoreOf(cost), scoreOf(() => 2)].map((other) => scoreOf(cost).isComparableTo(other))).toEqual([
      true,
      false,
    ]);
  });

  test.each([() => undefined, () => Promise.resolve(1), () => '1'])('must give a number, case %#', (minimize) => {
    expect(() => scoreOf(minimize, { 'or-else': 1 })).toThrow('must return a number');
  });
});

describe('Gate', () => {
  test.each<[string, string, () => Parameters<Gate['judge']>[0]]>([
    ['a gain', 'keep', () => ({ base: costs(2), head: costs(1), rerun: costs(1) })],
    ['a loss within the tolerance', 'keep', () => ({ base: costs(2), head: costs(2.5), rerun: costs(2.5) })],
    ['a loss', 'revert', () => ({ base: costs(2), head: costs(3), rerun: costs(3) })],
    ['a new violation', 'revert', () => ({ base: costs(2), head: costs(1, 31) })],
    ["the base's violation", 'blocked', () => ({ base: costs(2, 31), head: costs(1, 31) })],
    ['a fault in one run of the base', 'blocked', () => ({ base: costs(2, 31), head: costs(5), rerun: costs(5) })],
    [
      'a first working answer',
      'keep',
      () => ({ base: costs(2, 31), baseRerun: costs(2, 31), head: costs(5), rerun: costs(5) }),
    ],
    ['an unknown guardrail', 'blocked', () => ({ base: costs(2), head: runOf({ cost: 1 }) })],
    ['an unknown objective', 'blocked', () => ({ base: costs(2), head: runOf({ height: 1 }) })],
    ['an unknown base', 'blocked', () => ({ base: runOf({ height: 1 }), head: costs(2), rerun: costs(2) })],
    ['a gain without a rerun', 'blocked', () => ({ base: costs(2), head: costs(1) })],
    ['a run that agrees with the base', 'keep', () => ({ base: costs(2), head: costs(2) })],
    ['a rerun that differs', 'blocked', () => ({ base: costs(2), head: costs(1), rerun: costs(1, 11) })],
    ['a false fact', 'revert', () => ({ base: costs(2), head: costs(1), rerun: costs(1), facts: { tests: false } })],
    [
      'a skipped fact',
      'blocked',
      () => ({ base: costs(2), head: costs(1), rerun: costs(1), facts: { tests: 'skipped' } }),
    ],
  ])('%s is %s', (_, verdict, submission) => {
    expect(new Gate(scorerOf({ tolerance: 0.5 })).judge(submission()).verdict).toBe(verdict);
  });
});

describe('LoopDriver', () => {
  test('keeps gains and equals but no loss, whatever the tolerance', () => {
    const driver = new LoopDriver(scorerOf({ tolerance: 0.5 }), costs(4));
    const offers = [2, 2.25, 2, 3].map((cost) => driver.offer(`cost ${cost}`, costs(cost), { rerun: costs(cost) }));
    expect(offers.map(({ status, delta }) => `${status} ${delta}`)).toEqual([
      'keep -2',
      'revert 0.25',
      'keep 0',
      'revert 1',
    ]);
    expect(driver.milestones.map((milestone) => milestone.improvement())).toEqual([2]);
    expect(driver.milestones[0]!.text).toMatch(/4.*2.*"cost 2"/);
    expect(driver.offer('luck', costs(1), { rerun: costs(3) })).toMatchObject({ status: 'revert', delta: null });
    expect(
      new LoopDriver(scorerOf(), costs(4), { requireImprovement: true }).offer('same', costs(4), { rerun: costs(4) })
        .status,
    ).toBe('revert');
  });

  test('reports a score only if the best reproduces', () => {
    const driver = new LoopDriver(scorerOf(), costs(4));
    driver.offer('better', costs(2), { rerun: costs(2) });
    const good = driver.stopReport(costs(2));
    expect([good.reportedScore(), good.reportedMetric(), good.unreproducedScoreForDiagnosis()]).toEqual([-2, 2, null]);
    for (const replay of [costs(2, 11), driver.best.run]) {
      const bad = driver.stopReport(replay);
      expect(() => bad.reportedScore()).toThrow('did not reproduce');
      expect([bad.unreproducedScoreForDiagnosis(), bad.milestones]).toEqual([-2, []]);
    }
  });

  test('a noisy best reproduces within its noise', () => {
    const driver = new LoopDriver(scorerOf({}, { within: 0.5 }), costs(4));
    expect([4.5, 4.6].map((cost) => driver.stopReport(costs(cost)).reproduced)).toEqual([true, false]);
  });

  test('needs a baseline that can be compared with', () => {
    expect(() => new LoopDriver(scorerOf(), runOf({ height: 1 }))).toThrow('no key cost');
  });
});

describe('a JavaScript caller who guesses wrong is shown the call, and nothing passes', () => {
  const runs = () => ({ base: costs(2), head: costs(1), rerun: costs(1) });
  const gate = (options?: any): any => new Gate(scorerOf(), options);
  const driver = (): any => new LoopDriver(scorerOf(), costs(2));
  const wrong = (value: unknown): any => value;
  test.each<[string, () => unknown]>([
    ['new Gate(', () => gate({ tests: false })],
    ['new Gate(', () => gate({ facts: { tests: false } })],
    ['judge(', () => gate().judge({ ...runs(), tests: false })],
    ['judge(', () => gate().judge(runs(), { tests: false })],
    ['judge(', () => gate().judge({ ...runs(), facts: new Map([['tests', false]]) })],
    ['judge(', () => gate().judge({ head: costs(1) })],
    ['offer(', () => driver().offer('a', costs(1), { rerun: costs(1), fact: { tests: false } })],
    ['offer(', () => driver().offer(costs(1))],
    ['stopReport(', () => driver().stopReport()],
    ['new LoopDriver(', () => new LoopDriver(scorerOf(), wrong(undefined))],
    ['new Scorer(', () => new Scorer(new Objective(COST), wrong(travel))],
    ['new Scorer(', () => scorerOf({}, { wthin: 1 })],
    ['score(', () => scorerOf().score(wrong('run.rlog'))],
    ['new Objective(', () => new Objective({ scenario: 'a', maximize: 'final(t)', tolerance: wrong(() => 1) })],
    ['new Guardrail(', () => new Guardrail(wrong(() => false))],
    ['check(', () => gate().check(runs())],
    ['check(', () => gate().check(() => costs(1), { tests: false })],
    ['check(simulation)', () => new Gate(scorerOf({}, { cases: { a: [1, 2] } })).judge(runs())],
    ['new LoopDriver(scorer, simulation)', () => new LoopDriver(scorerOf({}, { cases: { a: [1, 2] } }), costs(1))],
    ['new Guardrail(', () => new Guardrail('a', { always: 't > 0' }, {}, wrong({ reef: [] }))],
    ['fromLog(', () => RunResult.fromRlog('run.rlog', wrong(150))],
  ])('%s case %#', (call, guess) => {
    expect(guess).toThrow(UserError);
    expect(guess).toThrow(call);
  });
});
