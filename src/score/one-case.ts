// How one case among many is scored: what only all the cases together can violate is left to them.
import type { Scenario } from '../config/types.js';
import { outcome } from '../guardrails/kind.js';
import { pairedTestOf } from '../guardrails/kinds.js';
import { tally } from './scorer.js';
import type { GuardrailResult, RunScore } from './types.js';

export type Numbers = Pick<RunScore, 'metric' | 'total'>;

/** With seeds, `no-higher` and `no-lower` are about a mean, so no finite value violates them by itself. */
export function rulesForOneCase(scenario: Scenario): Scenario {
  if (scenario.seeds === null) return scenario;
  const tolerance = { amount: Infinity, percent: false };
  const guardrails = scenario.guardrails.map((rule) => (pairedTestOf(rule) ? { ...rule, tolerance } : rule));
  return { ...scenario, guardrails };
}

/** A case that misses a guardrail with a `share` still has a score. One with a value that no mean can hold has none. */
export function scoreOfOneCase(scenario: Scenario, score: RunScore): RunScore {
  const guardrails = score.guardrails.map((result, index) => {
    const rule = scenario.guardrails[index];
    if (!rule) return result;
    const checked = scenario.seeds !== null && pairedTestOf(rule) ? refuseInfinity(result) : result;
    return rule.share && checked.status === 'violated' ? { ...checked, penalty: 0 } : checked;
  });
  if (guardrails.every((result, index) => result === score.guardrails[index])) return score;
  return { ...tally(scenario, score.objective, guardrails), warnings: score.warnings };
}

function refuseInfinity(result: GuardrailResult): GuardrailResult {
  const { name, kind, time, status, members = [result] } = result;
  const infinite = members.find(({ worst }) => worst !== null && !Number.isFinite(worst));
  if (status !== 'holds' || !infinite) return result;
  return { name, kind, ...outcome('violated', `is ${infinite.worst}`, { worst: infinite.worst, time }) };
}

/** The objective, and the total without the infinite penalty of a violation. */
export function numbersOf({ objective: rule }: Scenario, { objective, guardrails }: RunScore): Numbers {
  if (objective.status !== 'measured' && objective.status !== 'none') return { metric: null, total: null };
  const metric = objective.status === 'measured' ? objective.value : null;
  let total = rule?.direction === 'minimize' ? 0 - (metric ?? 0) : (metric ?? 0);
  for (const { penalty } of guardrails) if (penalty < Infinity) total -= penalty;
  return { metric, total };
}

/** Whether the objective had no value in this run, so that `or-else` stood in. */
export function usesOrElse({ objective }: RunScore): boolean {
  return objective.status === 'measured' && objective.orElse !== undefined;
}
