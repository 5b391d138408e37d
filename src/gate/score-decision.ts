// What a comparison of scores comes to: a finding, and perhaps a milestone.
import type { RunScore } from '../score/types.js';
import { isGain, type Comparison, type LoopOptions } from './compare.js';
import type { FailureRate } from './seeds/failure-rates.js';
import type { Finding, NoComparison, Verdict } from './findings.js';
import type { ScenarioRules } from './rules.js';

export interface CompareOptions {
  loop?: LoopOptions;
  requireImprovement?: boolean;
}

export type EarnedMilestone =
  | { kind: 'first-working'; base: RunScore; metric: number | null }
  /** `mended` are the guardrails that are within budget again. */
  | { kind: 'gain' | 'within-budget'; mended: string[] }
  /** With seeds: a fault of the base that is gone, or a share that has risen. */
  | { kind: 'repaired' | 'more-reliable'; rate: FailureRate };

export interface ScoreDecision {
  finding: Finding;
  comparison: Comparison | null;
  /** Whether the change is better beyond the noise; null where that cannot be told. */
  gained: boolean | null;
  milestone: EarnedMilestone | null;
}

export function withoutComparison(finding: Finding): ScoreDecision {
  return { finding, comparison: null, gained: null, milestone: null };
}

export function notCompared({ isRebaselined }: ScenarioRules, why: NoComparison): ScoreDecision {
  return withoutComparison({ code: 'not-compared', verdict: isRebaselined ? 'keep' : 'blocked', why });
}

export function firstWorking(base: RunScore, head: RunScore): ScoreDecision {
  return {
    finding: { code: 'repaired', verdict: 'keep', base },
    comparison: null,
    gained: true,
    milestone: { kind: 'first-working', base, metric: head.metric },
  };
}

export function decideComparison(
  rules: ScenarioRules,
  comparison: Comparison,
  scores: { base: RunScore; head: RunScore },
): ScoreDecision & { finding: Finding<'compared'> } {
  const lowest = comparison.sample?.interval[0] ?? comparison.improvement;
  const mended = mendedBudgets(scores.base, scores.head, comparison.sample !== null);
  let milestone: EarnedMilestone | null = null;
  if (mended.length > 0 && lowest >= 0) milestone = { kind: 'within-budget', mended };
  if (comparison.outcome === 'milestone') milestone = { kind: 'gain', mended };
  return {
    finding: { code: 'compared', verdict: rules.isRebaselined ? 'keep' : verdictOn(comparison), comparison },
    comparison,
    gained: isGain(0, lowest, rules.head.scenario),
    milestone,
  };
}

function verdictOn({ outcome }: Comparison): Verdict {
  if (outcome === 'worse') return 'revert';
  return outcome === 'undecided' ? 'blocked' : 'keep';
}

/** With seeds, only the fresh ones are charged a penalty, and only they can earn a milestone. */
function mendedBudgets(base: RunScore, head: RunScore, hasSeeds: boolean): string[] {
  const charged = base.guardrails.filter(
    ({ status, penalty }) => status === 'over-budget' && (penalty > 0 || !hasSeeds),
  );
  const over = new Set(charged.map(({ name }) => name));
  return head.guardrails.filter(({ name, status }) => status === 'holds' && over.has(name)).map(({ name }) => name);
}
