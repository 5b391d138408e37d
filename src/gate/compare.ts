// A reproduced score, held against the base's.
import { toleranceAt } from '../config/tolerance.js';
import type { Scenario } from '../config/types.js';
import type { Score } from '../score/types.js';
import { difference, exceeds } from '../shared/numbers.js';
import { totalsOf } from './case-state.js';
import type { Finding, NoComparison } from './findings.js';
import type { ScenarioRules } from './rules.js';
import { hasLogs, type Base, type SideState } from './side-state.js';

export type Numbers = Pick<Score, 'metric' | 'total'>;

export interface Comparison {
  base: Numbers;
  head: Numbers;
  /** The change's total less the base's. */
  improvement: number;
  /** A loss up to this much passes. */
  tolerance: number;
  outcome: 'milestone' | 'gain' | 'equal' | 'tolerated' | 'worse';
}

/** The loop's stricter gate: no loss passes, and the best's recorded score counts beside its replay. */
export interface LoopOptions {
  /** The scenario to improve. */
  scenario: string;
  /** Its best so far; null while the baseline is scored. */
  best: Numbers | null;
}

export interface ScoreDecision {
  finding: Finding;
  comparison: Comparison | null;
  /** Whether the change is better beyond the noise; null where that cannot be told. */
  gained: boolean | null;
  milestone:
    | { kind: 'first-working'; base: Score; metric: number | null }
    /** `mended` are the guardrails that are within budget again. */
    | { kind: 'gain' | 'within-budget'; mended: string[] }
    | null;
}

export function hasScore<T extends Numbers>(numbers: T): numbers is T & { total: number } {
  return Number.isFinite(numbers.total);
}

/** Whether one total is above another by more than the simulation's noise. */
export function isGain(from: number, to: number, { reproduce }: Scenario): boolean {
  return exceeds(difference(to, from), reproduce.kind === 'noisy' ? reproduce.within : 0);
}

/** Whether a replay bears a recorded score out. */
export function isSameScore(a: Numbers, b: Numbers, scenario: Scenario): boolean {
  return hasScore(a) && hasScore(b) && !isGain(a.total, b.total, scenario) && !isGain(b.total, a.total, scenario);
}

export function decideScore(
  rules: ScenarioRules,
  head: SideState & { kind: 'scored' },
  base: Base,
  loop?: LoopOptions,
): ScoreDecision {
  const { scenario } = rules.head;
  const only = (finding: Finding): ScoreDecision => ({ finding, comparison: null, gained: null, milestone: null });
  const notCompared = (why: NoComparison): ScoreDecision =>
    only({ code: 'not-compared', verdict: rules.accepted ? 'keep' : 'blocked', why });

  if (rules.incomparable) return notCompared({ kind: 'incomparable', part: rules.incomparable });
  if (base.kind === 'absent') return only({ code: 'new-scenario', verdict: 'keep' });
  if (!hasLogs(base)) return notCompared(base);
  if (base.kind === 'open') return only({ code: 'runs-missing', verdict: 'blocked', needs: base.repeats });
  if (base.kind === 'unknown') return notCompared({ kind: 'unknown', score: base.score });

  const best = loop?.scenario === rules.name ? loop.best : null;
  const recorded = best && hasScore(best) ? best : null;
  if (base.kind === 'scored') {
    // Help from outside the commits, which no candidate may be credited with.
    if (recorded && isGain(recorded.total, base.total, scenario)) {
      return only({ code: 'best-moved', verdict: 'blocked', recorded, replayed: base.score });
    }
    // A best that now does worse than its record must not let small losses add up.
    const rival = recorded && recorded.total > base.total ? recorded : base.score;
    return compared(rules, rival, head.score, mendedBudgets(base.score, head.score), loop);
  }
  if (recorded) return compared(rules, recorded, head.score, [], loop);
  if (base.kind === 'violated') {
    const finding = { code: 'repaired', verdict: 'keep', base: base.score } as const;
    const milestone = { kind: 'first-working', base: base.score, metric: head.score.metric } as const;
    return { finding, comparison: null, gained: true, milestone };
  }

  // A run that violated something has no total; counting it as the worst would let any change through.
  const totals = totalsOf(base.scores);
  const worst = totals.length === 0 ? null : Math.min(...totals);
  const seen = { mismatch: base.mismatch, total: head.total };
  if (worst === null || exceeds(worst, head.total)) return notCompared({ kind: 'unreproduced', worst, ...seen });
  // For the loop, the first score that reproduces is a step forward.
  return { ...only({ code: 'no-worse', verdict: 'keep', worst, ...seen }), gained: best ? true : null };
}

function compared(
  rules: ScenarioRules,
  base: Numbers,
  head: Numbers,
  mended: string[],
  loop?: LoopOptions,
): ScoreDecision {
  const { scenario } = rules.head;
  const comparison = compareTotals(base, head, scenario, loop !== undefined);
  const { outcome, improvement } = comparison;
  const kind = outcome === 'milestone' ? 'gain' : mended.length > 0 && improvement >= 0 ? 'within-budget' : null;
  return {
    finding: { code: 'compared', verdict: outcome === 'worse' && !rules.accepted ? 'revert' : 'keep', comparison },
    comparison,
    gained: isGain(0, improvement, scenario),
    milestone: kind && { kind, mended },
  };
}

/** Compares two totals of one scenario and one objective. Bigger is better. */
export function compareTotals(
  base: Numbers,
  head: Numbers,
  { objective, reproduce }: Scenario,
  noLoss = false,
): Comparison {
  const allowed = objective
    ? toleranceAt(objective.tolerance, base.metric ?? 0)
    : reproduce.kind === 'noisy'
      ? reproduce.within
      : 0;
  const threshold = objective?.milestone ?? null;
  const improvement = difference(head.total ?? NaN, base.total ?? NaN);
  const numbers = { base, head, improvement, tolerance: noLoss ? 0 : allowed };
  if (improvement === 0) return { ...numbers, outcome: 'equal' };
  if (improvement > 0) {
    const reached = threshold === null ? exceeds(improvement, allowed) : !exceeds(threshold, improvement);
    return { ...numbers, outcome: reached ? 'milestone' : 'gain' };
  }
  // Written so that a NaN is worse, not tolerated.
  return { ...numbers, outcome: improvement < 0 && !exceeds(-improvement, numbers.tolerance) ? 'tolerated' : 'worse' };
}

function mendedBudgets(base: Score, head: Score): string[] {
  const over = new Set(base.guardrails.filter(({ status }) => status === 'over-budget').map(({ name }) => name));
  return head.guardrails.filter(({ name, status }) => status === 'holds' && over.has(name)).map(({ name }) => name);
}
