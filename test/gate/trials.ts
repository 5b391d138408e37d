// Checks of changes whose true effect is known, on the real gate and its iterator. bench/verdicts.js runs thousands.
import { createCipheriv, createHash } from 'node:crypto';
import { batchesOf } from '../../src/gate/batches.js';
import { verdictOf } from '../../src/gate/findings.js';
import { emptyPlan, plannedCases } from '../../src/gate/plan.js';
import { scoreRun } from '../../src/score/scorer.js';
import { entryOf } from '../../src/shared/maps.js';
import { THREE, autoConfig, measure, rulesOf } from './auto.js';

type Random = () => number;
/** One run of a robot whose mean time is `mean`, with `or-else` counted in. A null time never finishes. */
type Draw = (random: Random, mean: number) => { time: number | null; scored?: number };

const MEAN = 12;
const SPREAD = 0.13;
const OR_ELSE = 15;

const gauss = (random: Random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const normal: Draw = (random, mean) => ({ time: mean + SPREAD * gauss(random) });
const skewed: Draw = (random, mean) => ({ time: mean + SPREAD * (-Math.log(1 - random()) - 1) });
/** The runs that finish are faster by as much as the others add to the mean. */
const fails =
  (rate: number): Draw =>
  (random, mean) =>
    random() < rate ? { time: null } : normal(random, (mean - rate * OR_ELSE) / (1 - rate));
const drops =
  (rate: number): Draw =>
  (random, mean) => ({ ...normal(random, mean), scored: random() < rate ? 2 : 3 });

const orElse = { objective: { 'or-else': OR_ELSE }, guardrails: {} };
const share = { guardrails: { three: { ...THREE, share: '90%' } } };
/** A change at the very limit uses every seed that it may have, which takes long. */
const UNDECIDABLE = { 'max-seeds': 1000 };

export interface Robot {
  rules: object;
  base: Draw;
  head: Draw;
  /** The base's mean. A robot that fails takes 12 s in the runs that finish. */
  mean?: number;
}

/** Every change draws all its luck anew, which is the worst for pairing. */
export const ROBOTS: Record<string, Robot> = {
  normal: { rules: { guardrails: {} }, base: normal, head: normal },
  skewed: { rules: { guardrails: {} }, base: skewed, head: skewed },
  'skewed by the change': { rules: { guardrails: {} }, base: normal, head: skewed },
  'has or-else, and never fails': { rules: orElse, base: normal, head: normal },
  'fails 1 run in 20': { rules: orElse, base: fails(0.05), head: fails(0.05), mean: 12.15 },
  'fails 1 run in 10': { rules: orElse, base: fails(0.1), head: fails(0.1), mean: 12.3 },
  'fails 1 run in 20 since the change': { rules: orElse, base: normal, head: fails(0.05) },
  'fails 1 run in 50 since the change': { rules: orElse, base: normal, head: fails(0.02) },
};

/** Changes that leave the time alone, to a robot that sometimes drops a piece. */
export const DROPPING: Record<string, Robot> = {
  'share: 90%, and 93 % on both sides': { rules: share, base: drops(0.07), head: drops(0.07) },
  'share: 90%, and 93 % falls to 87.9 %': {
    rules: { ...share, ...UNDECIDABLE },
    base: drops(0.07),
    head: drops(0.121),
  },
  'share: 90%, and 93 % falls to 80 %': { rules: share, base: drops(0.07), head: drops(0.2) },
  'no share, and 99.9 % on both sides': { rules: {}, base: drops(0.001), head: drops(0.001) },
  'no share, and 95 % on both sides': { rules: {}, base: drops(0.05), head: drops(0.05) },
  'no share, and 100 % falls to 90 %': { rules: {}, base: drops(0), head: drops(0.1) },
};

/** The share of `trials` checks with each outcome, at 30 seeds and a tolerance of 1 %, of a change that is `loss` slower. */
export function ratesOf(robot: Robot, loss: number, trials: number, random: Random) {
  const scores = new Map();
  const rules = rulesOf(autoConfig({ seeds: 30, ...robot.rules, ...(loss === 0.01 && UNDECIDABLE) }));
  rules.scoreRun = (scenario, measurement) => entryOf(scores, measurement, () => scoreRun(scenario, measurement));
  const means = { base: robot.mean ?? MEAN, head: (robot.mean ?? MEAN) * (1 + loss) };
  const rates = { keep: 0, revert: 0, blocked: 0, milestone: 0, seeds: 0, starts: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const { decision, starts } = check(rules, (side) => robot[side](random, means[side]));
    const verdict = verdictOf(decision.findings);
    rates[verdict] += 1 / trials;
    rates.milestone += verdict === 'keep' && decision.milestone ? 1 / trials : 0;
    rates.seeds += decision.sides!.sampling!.fresh / trials;
    rates.starts += starts / trials;
  }
  return rates;
}

/** Both sides' runs of new seeds are made as soon as they are planned, so that the gate is asked once for each batch. */
function check(rules: any, draw: (side: 'base' | 'head') => ReturnType<Draw>) {
  const runSet: any = { name: '', plan: emptyPlan(), cases: [] };
  const byId = new Map();
  const runOf = (side: 'base' | 'head') => ({ side, repeat: 1, cached: false, outcome: outcomeOf(draw(side)) });
  let starts = 0;
  const runPlan = () => {
    starts += 2;
    for (const { id } of plannedCases(runSet.plan, rules, rules.strict).head.slice(byId.size)) {
      byId.set(id, { id, runs: [runOf('head'), runOf('base')], pairs: [] });
      runSet.cases.push(byId.get(id));
    }
  };
  const options = { optionsFor: () => ({ baseProblem: null }), seeds: { key: '' }, now: () => 0, onMoreSeeds: runPlan };
  const batches = batchesOf([{ rules, runSet }], options);
  for (;;) {
    const { done, value } = batches.next();
    if (done) return { decision: value[0], starts };
    if (byId.size === 0) runPlan();
    for (const { side, repeat, case: it } of value.runs.filter((run) => run.repeat > 1)) {
      const { runs, pairs } = byId.get(it.id);
      const first = runs.findIndex((run) => run.side === side);
      pairs.push({ a: first, b: runs.length, divergence: null });
      runs.push({ ...runs[first], repeat });
    }
  }
}

const outcomes = new Map();

/** A log's clock has steps, here of a millisecond. So there are few different runs, and each is scored once. */
function outcomeOf({ time, scored = 3 }: ReturnType<Draw>) {
  const milliseconds = time === null ? null : Math.round(1000 * time);
  return entryOf(outcomes, 10 * (milliseconds ?? 0) + scored, () => {
    const { measurement } = measure({ time: milliseconds && milliseconds / 1000, scored });
    return { kind: 'measured', measurement };
  });
}

/** A seeded generator of numbers in [0, 1). */
export function randomFrom(seed: unknown): Random {
  const stream = createCipheriv('aes-128-ctr', createHash('md5').update(String(seed)).digest(), Buffer.alloc(16));
  let [bytes, at] = [Buffer.alloc(0), 0];
  return () => {
    if (at === bytes.length) [bytes, at] = [stream.update(Buffer.alloc(65_536)), 0];
    return bytes.readUInt32BE((at += 4) - 4) / 2 ** 32;
  };
}
