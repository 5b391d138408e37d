import type { Score } from '../score/types.js';
import type { SideResult } from './types.js';

/** A score that nothing has reproduced. */
export function sideOfScore({ metric, total, guardrails, objective, breakdown }: Score): SideResult {
  const numbers = { metric, total, reproduced: null, mean: null, interval: null };
  return { ...numbers, guardrails, objective, breakdown, runs: 1, cached: false, spread: null, problem: null };
}
