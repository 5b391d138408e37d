import { expect, test } from '@jest/globals';
import { Guardrail, LoopDriver, Objective, RunResult, Scorer, type Simulation } from '../../src/index.js';
import { frames, logFile, rlog } from '../support/log-writers.js';

/** The noise is the same on both sides, so no verdict is luck. */
const robot =
  (behave: (seed: number) => { time: number; scored?: number }): Simulation =>
  ({ case: { seed } }) => {
    const { time, scored = 3 } = behave(seed ?? 0);
    return RunResult.fromLog('run', logFile(rlog(frames({ time: time + ((seed ?? 0) % 997) / 9970, scored }))));
  };
const takes = (time: number) => robot(() => ({ time }));

const objective = new Objective({ scenario: 'auto', minimize: 'final(key("time"))', tolerance: '1%' });
const three = new Guardrail('three', { bound: 'final(key("scored"))', min: 3 });
const driverOf = (options = {}) => new LoopDriver(new Scorer(objective, [three], { seeds: 6 }), takes(12), options);

/** Offers losses until a proof is due, and returns the offer that it followed. */
function untilProof(driver: LoopDriver<Simulation>) {
  for (;;) {
    const offer = driver.offer('slower', takes(20));
    if (offer.proof) return offer;
  }
}

test('a candidate is judged on fresh seeds, and earns its milestone only in a proof', () => {
  const driver = driverOf();
  const learned = robot((seed) => ({ time: seed <= 5000 ? 10 : 13 }));
  const offers = [learned, takes(11)].map((it, index) => driver.offer(`idea ${index}`, it));
  expect(offers).toMatchObject([
    { status: 'revert', delta: expect.closeTo(1) },
    { status: 'keep', delta: expect.closeTo(-1), milestone: null, reason: expect.stringMatching(/^Kept for now/) },
  ]);
  const report = driver.stopReport();
  expect([report.reportedMetric(), report.fresh!.improvement]).toEqual([report.fresh!.head.metric, expect.closeTo(1)]);
  expect(report.text).toMatch(/on 60 fresh seeds \(against the baseline: gain 1\)[^]*Milestone:.*"idea 1"/);
});

test('a proof that fails goes back to the last milestone, and no further', () => {
  const driver = driverOf();
  driver.offer('faster', takes(11));
  expect(untilProof(driver)).toMatchObject({ proof: { outcome: 'gain' }, milestone: { kind: 'gain' } });
  const failsKnownSeeds = robot((seed) => ({ time: 10, scored: seed <= 6 ? 2 : 3 }));
  expect(driver.offer('risky', failsKnownSeeds).status).toBe('keep');
  expect(untilProof(driver).proof).toEqual({ outcome: 'failed', reason: expect.stringContaining('to iteration 1') });
  expect([driver.best.description, driver.milestones.length]).toEqual(['faster', 1]);
});

test("a fault that only the stop report's seeds find undoes the milestone too", () => {
  const driver = driverOf();
  let isBroken = false;
  driver.offer(
    'fragile',
    robot(() => ({ time: 11, scored: isBroken ? 2 : 3 })),
  );
  expect(driver.stopReport().milestones).toHaveLength(1);
  isBroken = true;
  const report = driver.stopReport();
  expect([driver.best.description, report.milestones, report.reportedMetric() > 12]).toEqual([
    'the baseline',
    [],
    true,
  ]);
  expect(report.text).toContain('went back to the baseline');
});

test('a tie passes its last proof, and earns no milestone', () => {
  const driver = driverOf();
  driver.offer('a comment', takes(12));
  expect(untilProof(driver).proof?.outcome).toBe('undecided');
  expect([driver.stopReport().milestones, driver.best.description]).toEqual([[], 'a comment']);
});

test('without seeds, a best whose cases have moved has no score', () => {
  let time = 11;
  const driver = new LoopDriver(new Scorer(objective, [], { cases: { a: [1, 2] } }), takes(12));
  expect(
    driver.offer(
      'faster',
      robot(() => ({ time })),
    ),
  ).toMatchObject({ status: 'keep', milestone: { kind: 'gain' } });
  expect(driver.stopReport().reportedMetric()).toBeCloseTo(11);
  time = 10;
  expect(driver.stopReport().reproduced).toBe(false);
});
