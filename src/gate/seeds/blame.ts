// Whether the change is the cause of a fault, where seeds decide what happens. One unlucky draw is no proof: a robot that
// fails 1 run in 1,000 does so on other seeds after any edit.
import { guardrailAt, scoreOverCases, worstFirst, type OverallScore } from '../../score/over-cases.js';
import { seedsToClear } from '../../score/statistics.js';
import type { GuardrailResult } from '../../score/types.js';
import { BASE_HOLDS, blamed, isRelative, isShortOnlyInAddedCases, isUnknownIn, runNowOnBase } from '../blame.js';
import type { Blame } from '../blame.js';
import type { Fault } from '../case-state.js';
import { failsIn, waysToFail } from './failure-rates.js';
import { estimateFrom, isCounted, type Sampling } from './sampling.js';
import { seedDifferencesOf } from './differences.js';
import { scoredCases } from '../side-state.js';
import { hasLogs, type Sides } from '../sides.js';
import { haveSameLuck, type CasePair } from '../ties.js';

/** For a violation in some cases, an undefined objective, or a share that is short. */
export function blameFailures(fault: Fault, sides: Sides): Blame {
  const { head, base, scenario, pairs } = sides;
  if (!hasLogs(base)) return blamed(base);
  if (head.missing.length + base.missing.length > 0) return blamed(BASE_HOLDS, [...head.missing, ...base.missing]);
  const rate = sides.rates.find(({ way }) => way === fault);
  const failing = pairs.filter((pair) => failsIn(pair.head, fault));
  if (failing.length === 0) return blamed({ kind: 'absent' });
  const newlyFailing = failing.filter((pair) => !failsIn(pair.base, fault));
  if (newlyFailing.length === 0) return { ...blamed({ kind: 'same-fault' }, sides.confirmation), rate };
  if (newlyFailing.some((pair) => isUnknownIn(pair.base, fault))) return blamed({ kind: 'unknown' });
  if (base.kind === 'unreproduced' && isRelative(fault, scenario)) return blamed({ kind: 'unreproduced' });

  if (fault !== 'objective')
    newlyFailing.sort((a, b) => worstFirst(guardrailAt(a.head, fault), guardrailAt(b.head, fault)));
  const needs =
    runNowOnBase(
      newlyFailing.map((pair) => pair.case.id),
      sides,
    ) ?? [];
  if (rate && (rate.shown === 'worse' || rate.worseAt.length > 0))
    return { ...blamed({ kind: 'less-often' }, needs), rate };
  const others = pairs.filter((pair) => !hasNewFailure(pair));
  // No case is left that could tie. Luck does that at most 1 time in 1,000, even with the fewest fresh seeds.
  const failsEverywhere = newlyFailing.length === pairs.length && sides.sampling?.fresh !== 0;
  if (failsEverywhere) return { ...blamed({ kind: 'less-often' }, needs), rate };
  if (haveSameLuck(scenario, others)) return { ...blamed(BASE_HOLDS, needs), rate };
  return { ...blamed({ kind: 'could-be-luck' }, needs), rate, moreSeeds: rate?.moreSeeds ?? undefined };
}

function hasNewFailure({ head, base }: CasePair): boolean {
  return waysToFail(head).some((way) => failsIn(head, way) && !failsIn(base, way));
}

/** For a guardrail that the seeds violate together: a share, the limit, or a mean that must be no worse than the base's. */
export function blameAllSeeds(index: number, score: OverallScore, sides: Sides, sampling: Sampling): Blame {
  const { base } = sides;
  if (!hasLogs(base)) return blamed(base);
  if (base.missing.length > 0) return blamed(BASE_HOLDS, base.missing);
  const own = guardrailAt(score, index);
  if (own.counts) {
    return isShortOnlyInAddedCases(index, own, sides) ? blamed({ kind: 'absent' }) : blameFailures(index, sides);
  }
  // The rest hang on the base's own numbers, so those must have reproduced.
  if (base.kind === 'unreproduced') return blamed({ kind: 'unreproduced' });
  const needs = base.repeats.length > 0 ? base.repeats : sides.confirmation;
  return own.means ? blamed(BASE_HOLDS, needs) : { ...blameLimit(own, score, sides, sampling), needs };
}

/** A mean near its limit crosses it by luck, so the change must be shown to be worse than a base that is within it. */
function blameLimit({ kind }: GuardrailResult, head: OverallScore, sides: Sides, sampling: Sampling): Blame {
  const { scenario, baseByHeadRules } = sides;
  const cases = scoredCases([...baseByHeadRules.values()]);
  const base = scoreOverCases(scenario, cases, { isCounted: (it) => isCounted(it, sampling) });
  const theirs = base.guardrails.find((result) => result.kind === kind);
  if (theirs?.status === 'violated') return blamed({ kind: 'same-fault' });
  const seen = seedDifferencesOf(scenario, { base, head }, sampling);
  if (!theirs || !seen) return blamed({ kind: 'unknown' });
  if (estimateFrom(seen.observations, sampling).interval[1] < 0) return blamed(BASE_HOLDS);
  return { ...blamed({ kind: 'could-be-luck' }), moreSeeds: seedsToClear(seen.observations, 0) };
}
