import { totalsOf } from '../gate/case-state.js';
import type { Base } from '../gate/side-state.js';
import type { Score } from '../score/types.js';
import { median } from '../shared/numbers.js';
import type { SideResult } from './types.js';

const NO_LOG: Score = {
  status: 'unknown',
  objective: { status: 'unknown', reason: 'there is no log' },
  metric: null,
  total: null,
  breakdown: [],
  guardrails: [],
  warnings: [],
};

/** One log's score, which nothing has reproduced. */
export function sideOfScore({ metric, total, guardrails, objective, breakdown }: Score): SideResult {
  const numbers = { metric, total, reproduced: null };
  return { ...numbers, guardrails, objective, breakdown, runs: 1, cached: false, spread: null, problem: null };
}

/** Null for a side that was not run. */
export function sideResultOf(state: Base | undefined, noisy: boolean): SideResult | null {
  if (!state || !('runs' in state) || state.runs.length === 0) return null;
  const { runs, scores } = state;
  const totals = totalsOf(scores);
  const side = (score: Score = NO_LOG): SideResult => ({
    ...sideOfScore(score),
    runs: runs.length,
    cached: runs.every(({ cached }) => cached),
    spread: noisy && totals.length > 1 ? { min: Math.min(...totals), max: Math.max(...totals) } : null,
  });
  switch (state.kind) {
    case 'failed':
      return { ...side(), problem: `${state.failure.command} ${state.failure.ending}` };
    case 'no-log':
      return { ...side(), problem: state.reason };
    case 'open':
      return side(scores[0]);
    case 'violated':
    case 'unknown':
      return side(state.score);
    case 'scored':
      return { ...side(state.score), reproduced: true };
    case 'unreproduced':
      return {
        ...side(scores.find(({ status }) => status === 'violated') ?? scores[0]),
        metric: null,
        total: null,
        reproduced: false,
        objective: { status: 'unknown', reason: 'the runs did not reproduce' },
        breakdown: [],
        unreproducedScoreForDiagnosis: totals.length > 0 ? median(totals) : null,
        divergence: state.mismatch.at,
      };
  }
}
