import { hasCases } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { failedCasesOf, scoreOfCase, totalsOf, type CaseState } from '../gate/case-state.js';
import { isFresh } from '../gate/plan.js';
import { countedSeeds } from '../gate/seeds/sampling.js';
import type { BaseState, Sides } from '../gate/sides.js';
import { unknown } from '../guardrails/kind.js';
import { withoutNumbers } from '../score/failed-runs.js';
import { numbersOf } from '../score/one-case.js';
import type { OverallScore } from '../score/over-cases.js';
import { estimateOf, type Interval } from '../score/statistics.js';
import { meanOf, median } from '../shared/numbers.js';
import { sideOfScore } from './score.js';
import type { CaseResult, SideResult } from './types.js';

const NO_LOG: OverallScore = {
  status: 'unknown',
  objective: { status: 'unknown', reason: 'there is no log' },
  metric: null,
  total: null,
  breakdown: [],
  guardrails: [],
  warnings: [],
  samples: [],
  orElse: null,
};

/** The mean objective over the seeds, violations aside, and its interval. Both are null if some seed has no value. */
export function meanOverSeeds(
  { samples }: OverallScore,
  { objective }: Scenario,
): Pick<SideResult, 'mean' | 'interval'> {
  const values = samples.map(({ metric }) => metric ?? NaN);
  if (values.length === 0 || values.includes(NaN)) return { mean: null, interval: null };
  if (values.length === 1) return { mean: meanOf(values), interval: null };
  const ends = objective && objective.orElse !== null ? [...values, objective.orElse].sort((a, b) => a - b) : null;
  const bounds: Interval | null = ends && [ends[0] ?? NaN, ends.at(-1) ?? NaN];
  return { mean: meanOf(values), interval: estimateOf({ values, bounds }).interval };
}

/** Null for a side that was not run. */
export function sideResultOf(state: BaseState | undefined, scenario: Scenario): SideResult | null {
  const { reproduce } = scenario;
  if (!state || !('cases' in state)) return null;
  const runs = state.cases.flatMap((it) => it.runs);
  if (runs.length === 0) return null;
  const totals = state.cases.length === 1 ? totalsOf(state.cases[0]!.scores) : [];
  const side = (score: OverallScore): SideResult => ({
    ...sideOfScore(score),
    runs: runs.length,
    cached: runs.every(({ cached }) => cached),
    spread:
      reproduce.kind === 'noisy' && totals.length > 1 ? { min: Math.min(...totals), max: Math.max(...totals) } : null,
  });
  const score = state.score ?? NO_LOG;
  const withheld = { metric: null, total: null, breakdown: [] };
  const isReproduced = state.kind === 'scored' && state.repeats.length === 0;
  switch (state.kind) {
    case 'failed': {
      const [first] = failedCasesOf(state.cases);
      const logged = first?.logged && withoutNumbers(first.logged, first.case.id);
      return { ...side({ ...NO_LOG, ...logged }), problem: `${state.failure.command} ${state.failure.ending}` };
    }
    case 'no-log':
      return { ...side(NO_LOG), problem: state.reason };
    case 'unreproduced': {
      const { mismatch } = state;
      const { guardrails } =
        mismatch.cause === 'violation'
          ? mismatch.score
          : (state.cases.find((it) => it.case.id === mismatch.case.id)?.scores[0] ?? score);
      return {
        ...side({ ...score, guardrails }),
        ...withheld,
        reproduced: false,
        objective: { status: 'unknown', reason: 'the runs did not reproduce' },
        unreproducedScoreForDiagnosis:
          totals.length > 0 ? median(totals) : Number.isFinite(score.total) ? score.total : null,
        divergence: mismatch.at,
      };
    }
    default:
      if (state.kind === 'unknown' && state.worseThanOrElse) {
        const reason = 'or-else stood in, and is better than a run that finished';
        return { ...side(score), ...withheld, objective: { status: 'unknown', reason } };
      }
      // A mean is never taken over the cases that happened to be run.
      if (state.missing.length > 0 || state.cases.some(({ scores }) => scores.length === 0)) {
        const objective = { status: 'unknown', reason: 'not every case was run' } as const;
        const guardrails = score.guardrails.map((it) =>
          it.status === 'violated' ? it : { ...it, ...unknown(objective.reason) },
        );
        return {
          ...side({ ...score, guardrails }),
          ...withheld,
          objective,
          total: score.total === -Infinity ? score.total : null,
        };
      }
      return { ...side(score), ...meanOverSeeds(score, scenario), reproduced: isReproduced || null };
  }
}

/** Empty for a scenario without cases. */
export function caseResultsOf(sides: Sides | null): CaseResult[] {
  if (!sides || !hasCases(sides.scenario)) return [];
  const { head, base, scenario, sampling } = sides;
  const onBase = new Map(('cases' in base ? base.cases : []).map((state) => [state.case.id, state]));
  const resultOf = (state: CaseState | undefined): CaseResult['head'] => {
    if (!state?.runs.length) return null;
    const score = state.kind === 'unreproduced' ? undefined : scoreOfCase(state);
    return { metric: score ? numbersOf(scenario, score).metric : null, total: score?.total ?? null };
  };
  return head.cases.map((state) => {
    const { id, values } = state.case;
    const fresh = sampling !== null && isFresh(state.case, { knownSeeds: sampling.known });
    return { id, values, fresh, base: resultOf(onBase.get(id)), head: resultOf(state) };
  });
}

/** How many seeds the verdict rests on; null without seeds. */
export function seedsOf(sides: Sides | null): number | null {
  return sides?.sampling ? countedSeeds(sides.sampling) : null;
}
