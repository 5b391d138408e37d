// Checks made-up robots in this process: real logs and the real gate, with no git and no commands.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { parseConfig } from '../../src/config/parse.js';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { acceptanceOf, decide } from '../../src/gate/gate.js';
import { parseConfigs } from '../../src/gate/configs.js';
import { rulesInForce } from '../../src/gate/rules.js';
import { decideScenario } from '../../src/gate/scenario.js';
import { firstDivergence } from '../../src/log/diff.js';
import { RecordedRuns } from '../../src/replay/recorded-runs.js';
import { judge } from '../../src/result/judge.js';
import { measureLog } from '../../src/score/measure.js';
import { toJson } from '../../src/shared/json.js';
import { folder } from '../support/product.js';
import { COMMIT, codesOf, emptyEvidence } from './evidence.js';
import { config, logOf, type Behaviour } from '../support/robot.js';

/** A behaviour; or the text of a log; or null for a run that writes none. */
export type Act = (Behaviour & { hangs?: boolean }) | string | null;

export interface Situation {
  /** What each run does, in the order in which they are made. The last of a list repeats. */
  base?: Act[];
  head?: Act[];
  /** The base's run in the cache. */
  cached?: Act;
  /** The config of both sides, unless `baseConfig` or `headConfig` says otherwise. */
  rules?: string;
  baseConfig?: string | null;
  headConfig?: string | null;
  change?: object;
  evidence?: object;
  options?: any;
  /** Stop replaying after this many runs. */
  budget?: number;
}

export const REBASELINE = { rebaseline: { kind: 'accepted', by: 'mentor' } };
export { COMMIT };

/** The same few logs are read thousands of times in a mutation run. */
function remembered<A extends unknown[], R>(work: (...args: A) => R) {
  const results = new Map<string, R>();
  return (...args: A) => {
    const key = JSON.stringify(args);
    if (!results.has(key)) results.set(key, work(...args));
    return results.get(key)!;
  };
}

export const fileOf = remembered((act: Act) => {
  const file = path.join(folder(), 'run.csv');
  fs.writeFileSync(file, typeof act === 'string' ? act : logOf(act ?? {}));
  return file;
});
const compare = remembered(firstDivergence);
const measure = remembered((file: string, name: string, texts: any) => {
  const configs = [texts.base, texts.head].filter((text) => text !== null).map((text): any => parseConfig(text));
  const scenarios = configs.flatMap(({ config }) => config?.scenarios ?? []).filter((it) => it.name === name);
  return measureLog(file, scenarios).measurement;
});

function finish(act: Act): any {
  if (act === null) return { kind: 'no-log', reason: 'the command passed but wrote no log' };
  if (typeof act === 'string' || !(act.crash || act.hangs)) return { kind: 'log', log: fileOf(act) };
  const ending = act.hangs ? 'timed out after 10m' : 'exited with code 1';
  return { kind: 'failed', step: 'run', command: 'sim', ending, timedOut: !!act.hangs, output: act.crash ?? '' };
}

export function check({ base = [{}], head = [{}], cached, rules = config(), budget = 40, ...rest }: Situation = {}) {
  const { baseConfig = rules, headConfig = rules, options = {} } = rest;
  const texts = { path: 'simgate.yml', base: baseConfig, head: headConfig };
  const evidence = emptyEvidence(texts, rest.change, rest.evidence);
  const runs = { base: 0, head: 0 };
  const inForce = rulesInForce(parseConfigs(texts), evidence.change, acceptanceOf(options).accepted);
  evidence.scenarios ??= inForce.scenarios.map((scenario) => {
    const recorded = new RecordedRuns<string>({
      measure: (file) => ({ measurement: measure(file, scenario.name, texts) }),
      compare: (a, b, { volatile }) => compare(a, b, volatile),
    });
    const made = { base: 0, head: 0 };
    while (evidence.change.watched && runs.base + runs.head < budget) {
      const [need] = decideScenario(scenario, recorded.runSetOf(scenario), { ...options, ...evidence }).needs;
      if (!need) break;
      const { side } = need;
      if (side === 'base' && cached !== undefined && !recorded.caseOf(scenario, '').runs.some((it) => it.cached)) {
        recorded.add(scenario, need, finish(cached), true);
        continue;
      }
      const acts = { base, head }[side];
      recorded.add(scenario, need, finish(acts[Math.min(made[side]++, acts.length - 1)]));
      runs[side]++;
    }
    const { runSets } = recorded;
    return { name: scenario.name, runSets, harnessDigest: '', behaviour: null, traces: { base: [], head: [] } };
  });
  const result = judge(evidence, options);
  const { findings, scenarios } = decide(evidence, options);
  const scenario = result.scenarios[0]!;
  return {
    result,
    evidence,
    runs,
    scenario,
    decision: scenarios[0],
    verdict: result.verdict,
    /** What decides the verdict comes first. */
    finding: findings[0] as any,
    findings: findings as any[],
    clause: result.clauses[0]!,
    codes: codesOf(findings, result),
    /** Uploaded and judged elsewhere, the evidence must come to the same. */
    expectSameElsewhere: () =>
      expect(toJson(judge(parseEvidence(toJson(evidence), 'it'), options))).toBe(toJson(result)),
    guardrail: (name: string) => scenario.head!.guardrails.find((it) => it.name === name)!,
  };
}
