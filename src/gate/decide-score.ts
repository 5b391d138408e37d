// The change's score, held against the base's.
import type { OverallScore } from '../score/over-cases.js';
import { exceeds } from '../shared/numbers.js';
import { compareTotals, hasScore, isGain, type Numbers } from './compare.js';
import { decideOverSeeds } from './seeds/decide-score.js';
import type { ScenarioRules } from './rules.js';
import { decideComparison, firstWorking, notCompared, withoutComparison } from './score-decision.js';
import type { CompareOptions, ScoreDecision } from './score-decision.js';
import type { SideState } from './side-state.js';
import { hasLogs, type Sides } from './sides.js';

export function decideScore(
  rules: ScenarioRules,
  own: OverallScore,
  sides: Sides,
  options: CompareOptions,
): ScoreDecision {
  const { base, sampling, scenario } = sides;
  if (rules.incomparable) return notCompared(rules, { kind: 'incomparable', part: rules.incomparable });
  if (base.kind === 'absent') {
    // A base with none of the files has no case to run, as if it lacked the scenario.
    const isNew = !rules.base || scenario.grid.some((axis) => 'files' in axis);
    if (!isNew) return notCompared(rules, { kind: 'incomparable', part: 'cases' });
    return withoutComparison({ code: 'new-scenario', verdict: 'keep' });
  }
  if (!hasLogs(base)) return notCompared(rules, base);
  if (!base.score || base.kind === 'open' || base.missing.length > 0) {
    return withoutComparison({ code: 'runs-missing', verdict: 'blocked', needs: [...base.missing, ...base.repeats] });
  }
  if (base.kind === 'unknown') {
    const finished = base.worseThanOrElse;
    if (!finished) return notCompared(rules, { kind: 'unknown', score: base.score });
    return withoutComparison({ code: 'or-else-too-good', verdict: rules.isRebaselined ? 'keep' : 'blocked', finished });
  }
  const scores = { base: base.score, head: own };
  const decision = sampling
    ? decideOverSeeds(rules, scores, { ...sides, base, sampling }, options)
    : decideWithoutSeeds(rules, scores, base, options);
  if (base.repeats.length === 0) return decision;
  return { ...decision, finding: { ...decision.finding, needs: base.repeats } };
}

function decideWithoutSeeds(
  rules: ScenarioRules,
  scores: { base: OverallScore; head: OverallScore },
  base: SideState,
  { loop }: CompareOptions,
): ScoreDecision {
  const { scenario } = rules.head;
  const { base: theirs, head: own } = scores;
  const best = loop?.scenario === rules.name ? loop.best : null;
  const recorded = best && hasScore(best) ? best : null;
  const against = (rival: Numbers): ScoreDecision =>
    decideComparison(rules, compareTotals(rival, own, scenario, loop !== undefined), scores);

  if (base.kind === 'scored' && hasScore(theirs)) {
    if (!recorded) return against(theirs);
    // Help from outside the commits, which no candidate may be credited with.
    if (isGain(recorded.total, theirs.total, scenario)) {
      return withoutComparison({ code: 'best-moved', verdict: 'blocked', recorded, replayed: theirs });
    }
    // A best that now does worse than its record must not let small losses add up.
    return against(recorded.total > theirs.total ? recorded : theirs);
  }
  if (recorded) return against(recorded);
  if (base.kind === 'violated') return firstWorking(theirs, own);
  if (base.kind !== 'unreproduced') return notCompared(rules, { kind: 'unknown', score: theirs });

  // A run that violated something has no total; counting it as the worst would let any change through.
  const worst = hasScore(theirs) ? theirs.total : null;
  const seen = { mismatch: base.mismatch, total: own.total ?? NaN };
  if (worst === null || exceeds(worst, seen.total)) return notCompared(rules, { kind: 'unreproduced', worst, ...seen });
  // For the loop, the first score that reproduces is a step forward.
  return { ...withoutComparison({ code: 'no-worse', verdict: 'keep', worst, ...seen }), gained: best ? true : null };
}
