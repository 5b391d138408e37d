// Whether the change is the cause of a fault, where no seed decides what happens: the base is run in the same case.
import { hasCases } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { comparesWithBase } from '../guardrails/kinds.js';
import { casesThatAsk, scoreOverCases, shareSeen } from '../score/over-cases.js';
import type { GuardrailResult, RunScore } from '../score/types.js';
import { groupsOf } from '../shared/maps.js';
import { hasFault, nextRun, type CaseState, type Fault } from './case-state.js';
import type { RunId } from './evidence.js';
import type { FailureRate } from './seeds/failure-rates.js';
import type { Finding, OnBase, Verdict, Where } from './findings.js';
import type { MoreSeeds } from './seeds/sampling.js';
import { scoredCases } from './side-state.js';
import { hasLogs, type Sides } from './sides.js';
import { casesOfSide } from './ties.js';

export type ViolatedCase = CaseState & { kind: 'violated' };
export type FailedCase = CaseState & { kind: 'failed' };

export interface Blame {
  verdict: Verdict;
  onBase: OnBase;
  needs: RunId[];
  where?: Where;
  rate?: FailureRate;
  moreSeeds?: MoreSeeds;
}

export const BASE_HOLDS = { kind: 'holds' } as const;

/** The change is blamed only if the base is free of the fault, and no run is still needed to know that. */
export function blamed(onBase: OnBase, needs: RunId[] = []): Blame {
  const isCause = onBase.kind === 'holds' || onBase.kind === 'less-often';
  return { verdict: isCause && needs.length === 0 ? 'revert' : 'blocked', onBase, needs };
}

export function nextOnBase(state: CaseState): RunId {
  return nextRun('base', state);
}

export function isOnlyCached({ runs }: CaseState): boolean {
  return runs.length > 0 && runs.every(({ cached }) => cached);
}

export function isRelative(fault: Fault, { guardrails }: Scenario): boolean {
  const rule = fault === 'objective' ? undefined : guardrails[fault];
  return rule !== undefined && comparesWithBase(rule);
}

export function isUnknownIn(score: RunScore, fault: Fault): boolean {
  if (fault === 'objective') return score.objective.status === 'unknown';
  const result = score.guardrails[fault];
  return result?.status === 'unknown' && !result.notTriggered;
}

/** `failing` are the cases of the change that have the fault, the worst first. */
export function blameViolation(fault: Fault, failing: ViolatedCase[], sides: Sides): Blame {
  const { base, confirmation, scenario } = sides;
  const baseCases = 'cases' in base ? base.cases : [];
  const byOwnRules = new Map(baseCases.map((state) => [state.case.id, state]));
  const isFlaky = baseCases.some(({ kind }) => kind === 'unreproduced');
  return blameAtPoints(failing, sides, (own, theirs) => {
    const { scores, runs } = theirs;
    if (scores.some((score) => hasFault(score, fault))) {
      // A violation on the base counts once it is seen twice, in any one case.
      const again = runs.length === 1 && base.kind === 'open' ? [nextOnBase(theirs)] : [];
      return blamed({ kind: scores.every((score) => hasFault(score, fault)) ? 'same-fault' : 'sometimes' }, again);
    }
    if (scores.some((score) => isUnknownIn(score, fault))) return blamed({ kind: 'unknown' });
    if (runs.length < chancesOf(own, scenario)) return blamed(BASE_HOLDS, [nextOnBase(theirs)]);
    // Another case may have confirmed the cache, and an outage or a new toolchain may have broken only this one.
    if (isOnlyCached(theirs) && (hasCases(scenario) || looksLikeOutage(own.score))) {
      return blamed(BASE_HOLDS, [nextOnBase(theirs)]);
    }
    if (!isRelative(fault, scenario)) return blamed(BASE_HOLDS);

    // The limit is the base's own number, so that number must have reproduced.
    if (isFlaky) return blamed({ kind: 'unreproduced' });
    const state = byOwnRules.get(own.case.id);
    const isOpen = state?.kind === 'open' || (state?.kind === 'scored' && !state.reproduced);
    return blamed(BASE_HOLDS, isOpen ? [nextOnBase(state)] : confirmation);
  });
}

/** For a share or a limit, which the cases violate together. */
export function blameAllCases(index: number, own: GuardrailResult, sides: Sides): Blame {
  const { base, confirmation, scenario } = sides;
  if (!hasLogs(base)) return blamed(base);
  if (base.kind === 'unreproduced') return blamed({ kind: 'unreproduced' });
  const waiting = [...base.missing, ...base.repeats];
  if (waiting.length > 0 || base.kind === 'open') return blamed(BASE_HOLDS, waiting);

  if (isShortOnlyInAddedCases(index, own, sides)) return blamed({ kind: 'absent' });
  const theirs = scoreOverCases(scenario, scoredCases([...sides.baseByHeadRules.values()])).guardrails[index];
  if (theirs?.status === 'violated') return blamed({ kind: 'same-fault' });
  if (theirs?.status !== 'holds') return blamed({ kind: 'unknown' });
  const newlyFailing = (own.failing ?? []).filter((id) => !theirs.failing?.includes(id));
  return blamed(BASE_HOLDS, runNowOnBase(newlyFailing, sides) ?? confirmation);
}

/** A share that is short only with the cases that the change adds says nothing against the change's code. */
export function isShortOnlyInAddedCases(index: number, own: GuardrailResult, { head, pairs }: Sides): boolean {
  if (!own.counts || own.limit === null || own.point !== undefined || pairs.length === head.cases.length) return false;
  const compared = casesOfSide('head', pairs);
  const asked = casesThatAsk(compared, index);
  return asked.length === 0 || shareSeen(asked, index, own.limit).status === 'holds';
}

/** A run of the base in the first of these cases, if all that it has of them is from the cache. */
export function runNowOnBase(ids: string[], { baseByHeadRules }: Sides): RunId[] | null {
  const states = ids.flatMap((id) => baseByHeadRules.get(id) ?? []);
  return states[0] && states.every(isOnlyCached) ? [nextOnBase(states[0])] : null;
}

/** A download that is down would fail the base too, so only runs of the base that were made now can clear it. */
export function failureFinding(sides: Sides, failed: [FailedCase, ...FailedCase[]]): Finding {
  const again = failed
    .filter(({ retry }) => retry)
    .map((it): RunId => ({ side: 'head', case: it.case, repeat: it.repeat }));
  const chances = new Map(failed.map((own) => [own.case.id, own.retry ? 1 : chancesOf(own, sides.scenario)]));
  const lacksRun = ({ case: { id }, runs }: CaseState): boolean => {
    const wanted = chances.get(id);
    return wanted === undefined ? runs.length === 0 : runs.filter(({ cached }) => !cached).length < wanted;
  };
  // One seed's luck says little, so the base must get through that grid point with every seed.
  const blame = blameAtPoints(failed, sides, (_, __, atPoint) => {
    const lacking = atPoint.filter(lacksRun);
    return blamed(BASE_HOLDS, lacking.length > 0 ? lacking.map(nextOnBase) : again);
  });
  const { failure, logged } = failed.find((own) => own.case.id === blame.where?.case.id) ?? failed[0];
  return {
    code: 'command-failed',
    failure: { ...failure, output: failure.output || (failed.find((own) => own.failure.output)?.failure.output ?? '') },
    logged: logged?.guardrails,
    ...blame,
    needs: blame.onBase.kind === 'absent' ? again : blame.needs,
  };
}

/** Blames the first failing case of each grid point. One at which the change is the cause is enough. */
function blameAtPoints<Own extends ViolatedCase | FailedCase>(
  failing: Own[],
  { base, baseByHeadRules }: Sides,
  blame: (own: Own, theirs: CaseState, atPoint: CaseState[]) => Blame,
): Blame {
  const onBase = groupsOf([...baseByHeadRules.values()], (state) => state.case.point);
  const blameOne = (own: Own): Blame => {
    if (!hasLogs(base)) return blamed(base);
    const theirs = baseByHeadRules.get(own.case.id);
    return theirs ? blame(own, theirs, onBase.get(own.case.point) ?? []) : blamed({ kind: 'absent' });
  };
  const blames: Blame[] = [];
  for (const [own] of groupsOf(failing, (state) => state.case.point).values()) {
    if (own) blames.push({ ...blameOne(own), where: { case: own.case, repeat: own.repeat } });
  }
  const reverting = blames.find(({ verdict }) => verdict === 'revert');
  if (reverting) return reverting;
  const open = blames.find(({ needs }) => needs.length > 0) ?? blames[0] ?? blamed({ kind: 'unknown' });
  // First runs are asked for together, since one start of the command may serve them all.
  const firsts = blames.flatMap(({ needs }) => needs.filter(({ side, repeat }) => side === 'base' && repeat === 1));
  return firsts.length > 0 ? { ...open, needs: firsts } : open;
}

/** The base gets as many chances to show a fault as the change had. */
function chancesOf({ repeat }: ViolatedCase | FailedCase, { reproduce }: Scenario): number {
  return reproduce.kind === 'noisy' ? reproduce.runs : repeat;
}

/** A run that ended early, or in which something never happened. Whatever else it violates may come from that. */
function looksLikeOutage(score: RunScore): boolean {
  const isEmpty = ({ kind, status, worst, time }: GuardrailResult): boolean =>
    status === 'violated' && (kind === 'complete' || (worst ?? time) === null);
  return hasFault(score, 'objective') || score.guardrails.some(isEmpty);
}
