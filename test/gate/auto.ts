// An auto with cases and seeds, checked by the real gate on made-up readings: no log, no git and no command.
import { createCipheriv, createHash } from 'node:crypto';
import type { Case } from '../../src/config/cases.js';
import { decide, scenarioOptions } from '../../src/gate/gate.js';
import { parseConfigs, rulesInForce } from '../../src/gate/rules.js';
import { decideScenario, maySettle } from '../../src/gate/scenario.js';
import { casesOfShard } from '../../src/gate/shards.js';
import { RecordedRuns } from '../../src/replay/recorded-runs.js';
import { judge } from '../../src/result/judge.js';
import { codesOf, emptyEvidence } from './evidence.js';

/** What one run did. A null `time` never finishes. */
export interface Run {
  time?: number | null;
  scored?: number | null;
  peak?: number | null;
  frames?: number;
  /** The values that its key "state" takes. */
  states?: string[];
  /** Two runs with the same `values` agree, whatever their numbers. */
  values?: string;
  fails?: 'crash' | 'hang' | 'no-log';
}
export type Robot = (values: any, repeat: number) => Run;

/** A number in (0, 1) that is the same for the same words. */
export const uniform = (...words: unknown[]) =>
  (createHash('md5').update(words.join()).digest().readUInt32BE() + 0.5) / 2 ** 32;
export const normal = (...words: unknown[]) =>
  Math.sqrt(-2 * Math.log(uniform(...words, 'r'))) * Math.cos(2 * Math.PI * uniform(...words, 'a'));

/** Takes `time` on average. Two robots of one `stream` have the same luck with each seed. */
export const noisy =
  (time = 12, stream = 0, more: Robot = () => ({}), spread = 0.1): Robot =>
  (values, repeat) => ({ time: time + spread * normal(stream, values.seed), ...more(values, repeat) });

export const THREE = { bound: 'final(key("scored"))', min: 3 };

export function autoConfig({ objective = {}, ...scenario }: any = {}) {
  const goal = objective && {
    minimize: 'final(key("time"))',
    unit: 's',
    tolerance: scenario.seeds && '1%',
    ...objective,
  };
  const auto = {
    run: 'sim',
    log: '{case}.csv',
    frames: 3,
    objective: goal ?? undefined,
    guardrails: { three: THREE },
    ...scenario,
  };
  return JSON.stringify({ version: 1, scenarios: { auto } });
}

export function measure({ time = 12, scored = 3, peak = 20, frames = 3, states, values }: Run): any {
  const readings = Object.entries({ time, scored, peak }).map(([key, value]) => ({
    expression: `final(key("${key}"))`,
    reading: value === null ? { kind: 'undefined', reason: 'it never happens' } : { kind: 'number', value, at: null },
  }));
  const strings = states ? [{ key: 'state', values: states }] : [];
  const measurement = { frames, truncated: false, nonFinite: [], undecoded: [], strings, readings };
  return { measurement, digest: values ?? `${time} ${scored} ${peak} ${frames}` };
}

const READER = {
  measure,
  compare: (a: Run, b: Run) =>
    measure(a).digest === measure(b).digest ? null : { frame: 1, time: 1, key: 'time', a: '', b: '' },
};

function finish(run: Run): any {
  if (run.fails === 'no-log') return { kind: 'no-log', reason: 'no log' };
  const failure = {
    kind: 'failed',
    step: 'run',
    command: 'sim',
    ending: run.fails,
    output: '',
    timedOut: run.fails === 'hang',
  };
  return run.fails ? failure : { kind: 'log', log: run };
}

/** A run that has been made. It is the next repeat of its side in the case `id`, unless `repeat` says otherwise. */
export type Made = Run & { side: 'base' | 'head'; id?: string; repeat?: number; cached?: boolean };
export const head = (run: Partial<Made> = {}): Made => ({ side: 'head', ...run });
export const base = (run: Partial<Made> = {}): Made => ({ side: 'base', ...run });
export const cached = (run: Partial<Made> = {}): Made => base({ cached: true, ...run });

export function runSetOf(rules: any, made: Made[]) {
  const recorded = new RecordedRuns<Run>(READER);
  for (const { side, id = '', repeat, cached, ...run } of made) {
    const next = recorded.caseOf(rules, id).runs.filter((it) => it.side === side).length + 1;
    recorded.add(rules, { side, case: { id } as Case, repeat: repeat ?? next }, finish(run), cached);
  }
  return recorded.runSetOf(rules);
}

export interface Replays {
  base?: Robot;
  head?: Robot;
  /** Undefined for a case that the cache lacks. */
  cached?: (values: any, repeat: number, id: string) => Run | undefined;
  options?: any;
  shard?: { index: number; count: number };
  /** As with a command for each case: the gate is asked again after a fault. */
  oneByOne?: boolean;
  /** The very first run times out. */
  startsCold?: boolean;
}

/** Makes the runs that the gate asks for. `starts` has one entry for each list, such as "head 30". */
export function replay(
  rules: any,
  { base = noisy(), head = base, cached, options = {}, shard, oneByOne, startsCold }: Replays,
) {
  const recorded = new RecordedRuns<Run>(READER);
  const asked = {
    ...scenarioOptions(rules, options, null),
    ...(shard && { only: casesOfShard(shard, [rules]), everyCase: true }),
  };
  const starts: string[] = [];
  for (;;) {
    const decision = decideScenario(rules, recorded.runSetOf(rules), asked);
    const [first] = decision.needs;
    if (!first) return { decision, starts, recorded };
    if (starts.length > 200) throw new Error('The gate never stops asking.');
    const inCache = ({ id, values }: Case) =>
      recorded.caseOf(rules, id).runs.some(({ side }) => side === 'base') ? undefined : cached?.(values, 1, id);
    const fromCache = first.side === 'base' ? decision.needs.filter((need) => inCache(need.case)) : [];
    for (const need of fromCache) recorded.add(rules, need, finish(inCache(need.case)!), true);
    if (fromCache.length > 0) continue;
    let made = 0;
    for (const need of decision.needs) {
      const did = { base, head }[need.side](need.case.values, need.repeat);
      const run = recorded.add(rules, need, finish(startsCold && starts.length + made === 0 ? { fails: 'hang' } : did));
      made++;
      if (oneByOne && maySettle(rules, run)) break;
    }
    starts.push(`${first.side} ${made}`);
  }
}

export const rulesOf = (base: string | null, head = base, change: any = {}, accepted = false) =>
  rulesInForce(parseConfigs({ path: 'simgate.yml', base, head }), { harness: [], ...change }, accepted).scenarios[0];

export function judgeAuto(evidence: any, options: any = {}) {
  const result = judge(evidence, options);
  const { findings } = decide(evidence, options);
  const [scenario] = result.scenarios;
  const guardrail = (name: string) => scenario.head!.guardrails.find((it) => it.name === name)!;
  return {
    ...scenario,
    verdict: result.verdict,
    result,
    evidence,
    guardrail,
    finding: findings[0] as any,
    codes: codesOf(findings, result),
  };
}

/** `rules` are the scenario's keys on the base, and `edited` those that the change replaces. */
export function checkAuto({
  rules = {},
  edited = {},
  change,
  isNew,
  ...replays
}: Replays & { rules?: object; edited?: object; change?: object; isNew?: boolean }) {
  const texts = {
    path: 'simgate.yml',
    base: isNew ? null : autoConfig(rules),
    head: autoConfig({ ...rules, ...edited }),
  };
  const { starts, recorded } = replay(rulesOf(texts.base, texts.head, change, !!replays.options?.rebaseline), replays);
  const { runSets } = recorded;
  const scenarios = [{ name: 'auto', runSets, harnessDigest: '', behaviour: null, traces: { base: [], head: [] } }];
  return { ...judgeAuto(emptyEvidence(texts, change, { scenarios }), replays.options), starts: starts.join(', ') };
}

const MEAN = 11.86;
const SPREAD = 0.13;
const gauss = (random: () => number) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const tail = (random: () => number) => -Math.log(1 - random()) - 1;
/** A run that does not finish costs 15 s. The rest are faster by as much as that adds to the mean. */
const failing = (random: () => number) => (random() < 0.05 ? 15 - MEAN : SPREAD * gauss(random) - (15 - MEAN) / 19);

/** What each side adds to its mean time in one run. Every change draws all its luck anew, which is the worst for pairing. */
export const ROBOTS: Record<string, ((random: () => number) => number)[]> = {
  normal: [(random) => SPREAD * gauss(random), (random) => SPREAD * gauss(random)],
  skewed: [(random) => SPREAD * tail(random), (random) => SPREAD * tail(random)],
  'skewed by the change': [(random) => SPREAD * gauss(random), (random) => SPREAD * tail(random)],
  'fails 1 run in 20': [failing, failing],
  'fails 1 run in 20 since the change': [(random) => SPREAD * gauss(random), failing],
};

/** The share of `trials` checks with each outcome, at 30 seeds and a tolerance of 1 %, of a change that is `loss` slower. */
export function ratesOf(robot: string, loss: number, trials: number, random: () => number) {
  const rules = rulesOf(autoConfig({ seeds: 30, reproduce: 'sampled', guardrails: {} }));
  const [onBase, onHead] = ROBOTS[robot];
  const rates = { keep: 0, revert: 0, blocked: 0, milestone: 0, seeds: 0 };
  // Every seed that the gate could ask for is there from the start, so that it is asked once.
  const runOf = (side: string) => ({
    side,
    repeat: 1,
    cached: false,
    outcome: { kind: 'measured', measurement: measure({}).measurement },
  });
  const cases: any[] = Array.from({ length: 120 }, (_, at) => ({
    id: `seed${at + 1}`,
    runs: ['base', 'head'].map(runOf),
    pairs: [],
  }));
  for (let trial = 0; trial < trials; trial++) {
    for (const { runs } of cases) {
      const [base, head] = runs.map(({ outcome }) => outcome.measurement.readings[0].reading);
      [base.value, head.value] = [MEAN + onBase(random), MEAN * (1 + loss) + onHead(random)];
    }
    const { findings, milestone, sides } = decideScenario(rules, { recipe: '', cases }, { baseProblem: null });
    rates[findings.at(-1)!.verdict] += 1 / trials;
    rates.milestone += milestone ? 1 / trials : 0;
    rates.seeds += sides!.look.seeds! / trials;
  }
  return rates;
}

/** A seeded generator of numbers in [0, 1). */
export function randomFrom(seed: unknown) {
  const stream = createCipheriv('aes-128-ctr', createHash('md5').update(String(seed)).digest(), Buffer.alloc(16));
  let [bytes, at] = [Buffer.alloc(0), 0];
  return () => {
    if (at === bytes.length) [bytes, at] = [stream.update(Buffer.alloc(65_536)), 0];
    return bytes.readUInt32BE((at += 4) - 4) / 2 ** 32;
  };
}
