// A trial of the loop, run by the check's own replay and gate, and what the loop keeps of its Result.
import { randomUUID } from 'node:crypto';
import type { Numbers } from '../gate/compare.js';
import type { SuppliedFact } from '../gate/evidence.js';
import type { LoopTrial } from '../gate/loop-policy.js';
import type { Repository } from '../git/repository.js';
import { replayChange, type ReplayOptions } from '../replay/replay.js';
import { judge } from '../result/judge.js';
import type { Clause, Result, ScenarioResult } from '../result/types.js';
import { describeSuccess } from '../result/wording/loop.js';
import { loopFolder, type Best, type Iteration, type LoopState } from './state.js';
import { explain } from './why.js';

export interface LoopContext {
  repository: Repository;
  progress: (line: string) => void;
  signal: AbortSignal;
}

interface LoopTrialOptions extends Pick<ReplayOptions, 'earlierRuns'> {
  supplied?: SuppliedFact[];
  /** The head's own config, null if it has none. By default it is the one that the loop began with. */
  config?: string | null;
  /** Take no run and no build from an earlier replay. */
  isCold?: boolean;
}

export interface LoopReplay extends Result {
  /** Why the head's runs fail and where their time goes, for the brief. */
  why: string[];
}

export function replayTrial(
  { repository, state, progress, signal }: LoopContext & { state: LoopState },
  { head, base, judging, seeds }: LoopTrial<{ commit: string }>,
  { supplied, config = state.config.text, isCold, earlierRuns }: LoopTrialOptions = {},
): Promise<LoopReplay> {
  const { path, text } = state.config;
  const baseSha = base?.commit ?? null;
  const options: ReplayOptions = {
    // Every row needs a score, and a `watch` that is too narrow must not let a loss through.
    commits: { repository, baseSha, testedSha: head.commit, isCheckedOut: !isCold, ignoreWatch: true },
    configs: { path, base: base && text, head: config },
    judging: { ...judging, supplied },
    commands: { progress: (line) => progress(`    ${line}`), signal },
    cache: !isCold && { saveHead: true },
    seeds: { ...seeds, key: randomUUID() },
    earlierRuns,
  };
  return replayChange(options, ({ evidence, logs }) => {
    const result = judge(evidence, options.judging);
    return { ...result, why: explain(result, logs, loopFolder(repository)) };
  });
}

export function scenarioIn(result: Result | null, name: string): ScenarioResult | undefined {
  return result?.scenarios.find((scenario) => scenario.name === name);
}

export function numbersIn(result: Result | null, scenario: string): Numbers {
  const { metric = null, total = null } = scenarioIn(result, scenario)?.head ?? {};
  return { metric, total };
}

export type RowScore = Pick<
  Iteration,
  'metric' | 'total' | 'seeds' | 'interval' | 'improvement' | 'improvementInterval' | 'reliability'
>;

export function scoreIn(result: Result | null, name: string): RowScore {
  const scenario = scenarioIn(result, name);
  const numbers = numbersIn(result, name);
  return {
    ...numbers,
    seeds: scenario?.seeds ?? null,
    interval: numbers.metric === null ? null : (scenario?.head?.interval ?? null),
    improvement: scenario?.improvement ?? null,
    improvementInterval: scenario?.interval?.every(Number.isFinite) ? scenario.interval : null,
    reliability: describeSuccess(scenario?.reliability ?? []),
  };
}

export function bestOf(result: LoopReplay, scenario: string, iteration: number): Best {
  const scenarios = result.scenarios.map(({ name, head }) => ({
    name,
    ...numbersIn(result, name),
    guardrails: (head?.guardrails ?? []).map(({ name, status, reason, margin }) => ({ name, status, reason, margin })),
  }));
  const runs = Math.max(0, ...result.scenarios.map(({ head }) => head?.runs ?? 0));
  const unreproduced = scenarioIn(result, scenario)?.head?.unreproducedScoreForDiagnosis ?? null;
  const { seeds, interval, reliability } = scoreIn(result, scenario);
  const { testedSha: commit, why } = result;
  return { iteration, commit, runs, unreproduced, scenarios, seeds, interval, reliability, why };
}

export function milestonesIn({ scenarios }: Result): Iteration['milestones'] {
  return scenarios.flatMap(({ name, milestone }) =>
    milestone ? { scenario: name, kind: milestone.kind, brief: milestone.brief, text: milestone.text } : [],
  );
}

/** A reproduction clause's detail is a config to paste, which the loop would revert. */
export function outputIn(clauses: Clause[]): string | null {
  return (
    clauses.find(({ verdict, kind, detail }) => verdict !== 'keep' && kind !== 'reproduction' && detail)?.detail ?? null
  );
}

/** What only a person can mend. A proposer can mend a guardrail, or a run that does not reproduce. */
export function adviceIn(clauses: Clause[]): string[] {
  return clauses.flatMap(({ kind, next }) => (kind === 'guardrails' || kind === 'reproduction' ? [] : (next ?? [])));
}

/** A baseline that violates a guardrail or is noisy can be beaten. One that the gate cannot compare with cannot. */
export function canBeBeaten({ clauses, scenarios }: Result): boolean {
  if (clauses.some(({ kind, verdict }) => kind === 'rules' && verdict !== 'keep')) return false;
  return scenarios.every(({ head }) => head !== null && (head.total !== null || head.reproduced === false));
}
