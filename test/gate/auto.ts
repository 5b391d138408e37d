// An auto with cases and seeds, checked by the real gate on made-up readings: no log, no git and no command.
import { createHash } from 'node:crypto';
import type { Case } from '../../src/config/cases.js';
import { batchesOf } from '../../src/gate/batches.js';
import { decide, scenarioOptions } from '../../src/gate/gate.js';
import { isFresh } from '../../src/gate/plan.js';
import { parseConfigs } from '../../src/gate/configs.js';
import { rulesInForce } from '../../src/gate/rules.js';
import { decideScenario } from '../../src/gate/scenario.js';
import { RecordedRuns } from '../../src/replay/recorded-runs.js';
import { judge } from '../../src/result/judge.js';
import { describeProgress } from '../../src/result/wording/progress.js';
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
  seeds?: object;
  /** What a start takes, and each run in it. */
  seconds?: [start: number, run: number];
}

/** Makes the runs that the gate asks for. `starts` has one entry for each list, such as "head 30". */
export function replay(rules: any, replays: Replays) {
  const {
    base = noisy(),
    head = base,
    cached,
    options = {},
    shard,
    oneByOne,
    startsCold,
    seeds,
    seconds = [0, 0],
  } = replays;
  const recorded = new RecordedRuns<Run>(READER);
  const runSet = recorded.runSetOf(rules);
  const asked = { ...scenarioOptions(rules, options, null), shard };
  const starts: string[] = [];
  const progress: string[] = [];
  let time = 0;
  const batches = batchesOf([{ rules, runSet }], {
    optionsFor: () => asked,
    seeds: { key: 'test', ...seeds },
    now: () => time,
    onMoreSeeds: (...told) => progress.push(describeProgress(...told)),
  });
  for (const batch of batches) {
    if (starts.length > 200) throw new Error('The gate never stops asking.');
    const inCache = (it: Case) =>
      isFresh(it, runSet.plan) || recorded.caseOf(rules, it.id).runs.some(({ side }) => side === 'base')
        ? undefined
        : cached?.(it.values, 1, it.id);
    const fromCache = batch.side === 'base' ? batch.runs.filter((run) => inCache(run.case)) : [];
    for (const run of fromCache) recorded.add(rules, run, finish(inCache(run.case)!), true);
    if (fromCache.length > 0) continue;
    let made = 0;
    for (const run of batch.runs) {
      const did = { base, head }[run.side](run.case.values, run.repeat);
      const record = recorded.add(
        rules,
        run,
        finish(startsCold && starts.length + made === 0 ? { fails: 'hang' } : did),
      );
      made++;
      if (oneByOne && batch.isEnough(run, record)) break;
    }
    time += seconds[0] + made * seconds[1];
    starts.push(`${batch.side} ${made}`);
  }
  return { decision: decideScenario(rules, runSet, asked), starts, recorded, progress, time };
}

export const rulesOf = (base: string | null, head = base, change: any = {}, accepted = false) =>
  rulesInForce(
    parseConfigs({ path: 'simgate.yml', base, head }),
    { harness: [], ...change },
    accepted ? 'rebaseline' : 'nothing',
  ).scenarios[0];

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
  const { starts, recorded, progress, time } = replay(
    rulesOf(texts.base, texts.head, change, !!replays.options?.rebaseline),
    replays,
  );
  const { runSets } = recorded;
  const scenarios = [{ name: 'auto', runSets, harnessDigest: '', behaviour: null, traces: { base: [], head: [] } }];
  return {
    ...judgeAuto(emptyEvidence(texts, change, { scenarios }), replays.options),
    starts: starts.join(', '),
    progress,
    time,
  };
}
