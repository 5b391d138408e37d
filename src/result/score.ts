import type { RunScore } from '../score/types.js';
import type { SideResult } from './types.js';
import { withWordedGuardrails } from './wording/seeds.js';

/** A score that nothing has reproduced. */
export function sideOfScore(score: RunScore & { orElse?: number | null }): SideResult {
  const { metric, total, guardrails, objective, breakdown, orElse = null } = withWordedGuardrails(score);
  const numbers = { metric, total, reproduced: null, mean: null, interval: null, orElse };
  return { ...numbers, guardrails, objective, breakdown, runs: 1, cached: false, spread: null, problem: null };
}
