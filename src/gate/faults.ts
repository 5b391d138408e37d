// Violations and failed commands, and whether the change is their cause.
import type { Scenario } from '../config/types.js';
import { comparesWithBase } from '../guardrails/kinds.js';
import { scoreOverCases } from '../score/over-cases.js';
import { isLopsided } from '../score/statistics.js';
import type { Score } from '../score/types.js';
import { faultsOf, hasFault, type CaseState, type Fault } from './case-state.js';
import type { RunId } from './evidence.js';
import type { Finding, OnBase, Verdict, Where } from './findings.js';
import type { ScenarioRules } from './rules.js';
import { nextRun, scoreOfCase } from './side-state.js';
import { hasLogs, type Sides } from './sides.js';

type Violated = CaseState & { kind: 'violated' };
type Failed = CaseState & { kind: 'failed' };

interface Blame {
  verdict: Verdict;
  onBase: OnBase;
  needs: RunId[];
  where?: Where;
}

const HOLDS = { kind: 'holds' } as const;
const nextOnBase = (state: CaseState): RunId => nextRun('base', state);

function blamed(onBase: OnBase, needs: RunId[] = []): Blame {
  return { verdict: onBase.kind === 'holds' && needs.length === 0 ? 'revert' : 'blocked', onBase, needs };
}

/** A finding for each violation that counts and each guardrail that is unknown; or one that says that all hold. */
export function faultFindings(rules: ScenarioRules, score: Score, sides: Sides): Finding[] {
  const { head, base, look } = sides;
  const violated = head.kind === 'violated' ? head.cases.filter((it) => it.kind === 'violated') : [];
  const failing = new Map<Fault, Violated[]>(violated.flatMap(({ faults }) => faults.map((fault) => [fault, []])));
  for (const state of violated) for (const fault of state.faults) failing.get(fault)!.push(state);
  const together = new Set(head.kind === 'violated' && violated.length === 0 ? faultsOf(score) : []);
  const noBase = base.kind !== 'absent' && !rules.accepted && (rules.incomparable !== null || !hasLogs(base));

  const findings = score.guardrails.flatMap((guardrail, index): Finding | [] => {
    const cases = failing.get(index);
    if (cases) return { code: 'guardrail-violated', guardrail, ...blameViolation(index, cases, sides) };
    if (together.has(index)) return { code: 'guardrail-violated', guardrail, ...blameTogether(index, score, sides) };
    const { status, seedsToDecide } = guardrail;
    // What is in doubt on the cases so far is no finding once a violation has stopped the rest.
    if (status !== 'unknown' || (violated.length > 0 && seedsToDecide)) return [];
    const lacksBase = noBase && isRelative(index, look.scenario);
    return { code: 'guardrail-unknown', verdict: 'blocked', guardrail, lacksBase, seedsToDecide };
  });
  if (findings.length === 0) findings.push(noFault(score));
  const unfinished = failing.get('objective');
  if (unfinished && score.objective.status === 'undefined') {
    const blame = blameViolation('objective', unfinished, sides);
    const cases = unfinished.map((it) => it.case.id);
    findings.push({ code: 'objective-undefined', reason: score.objective.reason, cases, ...blame });
  }
  return findings;
}

function noFault({ guardrails }: Score): Finding {
  if (guardrails.some(({ status }) => status === 'violated')) {
    return { code: 'guardrails-unchecked', verdict: 'keep', why: 'violated-once' };
  }
  const overBudget = guardrails.filter(({ status }) => status === 'over-budget').length;
  return { code: 'guardrails-hold', verdict: 'keep', count: guardrails.length, overBudget };
}

/** One seed's luck says little, so a fault is the change's only if the base is free of it at that grid point with every seed. */
function blameAtPoints<Own extends Violated | Failed>(
  failing: Own[],
  sides: Sides,
  blame: (own: Own, atPoint: CaseState[]) => Blame,
): Blame {
  const points = new Map(failing.toReversed().map((own) => [own.case.point, { own, atPoint: [] as CaseState[] }]));
  for (const state of sides.baseByHeadRules.values()) points.get(state.case.point)?.atPoint.push(state);
  const { base } = sides;
  const blames = [...points.values()].toReversed().map(({ own, atPoint }) => {
    const where = { case: own.case, repeat: own.repeat };
    if (!hasLogs(base)) return { ...blamed(base), where };
    return { ...(atPoint.length === 0 ? blamed({ kind: 'absent' }) : blame(own, atPoint)), where };
  });
  const decisive =
    blames.find(({ verdict }) => verdict === 'revert') ?? blames.find(({ needs }) => needs.length > 0) ?? blames[0]!;
  // First runs are asked for together, since one start of the command may serve them all.
  const firsts = blames.flatMap(({ needs }) => needs.filter(({ side, repeat }) => side === 'base' && repeat === 1));
  return decisive.verdict === 'revert' || firsts.length === 0 ? decisive : { ...decisive, needs: firsts };
}

function blameViolation(fault: Fault, failing: Violated[], sides: Sides): Blame {
  const { base, confirmation, look } = sides;
  const rivals = 'cases' in base ? base.cases : [];
  const rivalsById = new Map(rivals.map((state) => [state.case.id, state]));
  const isFlaky = rivals.some(({ kind }) => kind === 'unreproduced');
  return blameAtPoints(failing, sides, (own, atPoint) => {
    const sharing = atPoint.find(({ scores }) => scores.some((score) => hasFault(score, fault)));
    if (sharing) {
      // A violation on the base counts once it is seen twice, in any one case.
      const again = sharing.runs.length === 1 && base.kind === 'open' ? [nextOnBase(sharing)] : [];
      const isAlways = sharing.scores.every((score) => hasFault(score, fault));
      return blamed({ kind: isAlways ? 'same-fault' : 'sometimes' }, again);
    }
    const isUnknown = (score: Score): boolean => {
      const result = fault === 'objective' ? score.objective : score.guardrails[fault];
      return result?.status === 'unknown' && !('notTriggered' in result);
    };
    if (atPoint.some(({ scores }) => scores.some(isUnknown))) return blamed({ kind: 'unknown' });
    const lacking = atPoint.filter(
      ({ case: { id }, runs }) => runs.length < (id === own.case.id ? chancesOf(own, look.scenario) : 1),
    );
    if (lacking.length > 0) return blamed(HOLDS, lacking.map(nextOnBase));
    const rival = rivalsById.get(own.case.id);
    // An outage may have begun after another case confirmed the cache, so the base runs this very case now.
    if (looksLikeOutage(own.score) && rival?.runs.every(({ cached }) => cached))
      return blamed(HOLDS, [nextOnBase(rival)]);
    if (!isRelative(fault, look.scenario)) return blamed(HOLDS);

    // The limit is the base's own number, so that number must have reproduced.
    if (isFlaky) return blamed({ kind: 'unreproduced' });
    const isOpen = rival?.kind === 'open' || (rival?.kind === 'scored' && !rival.reproduced);
    return blamed(HOLDS, isOpen ? [nextOnBase(rival)] : confirmation);
  });
}

/** For a share, a limit or a paired test, which the cases violate together. */
function blameTogether(index: number, own: Score, { base, baseByHeadRules, confirmation, look }: Sides): Blame {
  if (!hasLogs(base)) return blamed(base);
  if (base.kind === 'open') return blamed(HOLDS, [...base.missing, ...base.repeats]);
  if (base.kind === 'unreproduced') return blamed({ kind: 'unreproduced' });
  if (base.missing.length > 0) return blamed(HOLDS, base.missing);
  const cases = Array.from(baseByHeadRules.values(), (state) => ({ case: state.case, score: scoreOfCase(state)! }));
  const theirs =
    cases.length > 0 ? scoreOverCases(look.scenario, cases, { risk: look.risk }).guardrails[index] : undefined;
  if (theirs?.status === 'holds') return blamed(HOLDS, confirmation);
  if (theirs?.status !== 'violated' && !theirs?.seedsToDecide) return blamed({ kind: 'unknown' });
  // A base that may fall short by chance does not excuse a change that plainly fails more often.
  const [now, before] = [new Set(own.guardrails[index]?.failing), new Set(theirs.failing)];
  const count = (these: Set<string>, others: Set<string>): number => [...these].filter((id) => !others.has(id)).length;
  const isWorse = theirs.status === 'unknown' && isLopsided(count(now, before), count(before, now), look.risk);
  return isWorse ? blamed(HOLDS, confirmation) : blamed({ kind: 'same-fault' });
}

/** The base gets as many chances to show a fault as the change had. */
function chancesOf({ repeat }: Violated | Failed, { reproduce }: Scenario): number {
  return reproduce.kind === 'noisy' ? reproduce.runs : repeat;
}

function isRelative(fault: Fault, { guardrails }: Scenario): boolean {
  const rule = fault === 'objective' ? undefined : guardrails[fault];
  return rule !== undefined && comparesWithBase(rule);
}

/** A run that ended early, or in which something never happened. Whatever else it violates may come from that. */
function looksLikeOutage(score: Score): boolean {
  return (
    hasFault(score, 'objective') ||
    score.guardrails.some(
      ({ kind, status, worst, time }) => status === 'violated' && (kind === 'complete' || (worst ?? time) === null),
    )
  );
}

/** A download that is down would fail the base too, so only runs of the base that were made now can clear it. */
export function failureFinding(sides: Sides): Finding {
  const failed = sides.head.cases.filter((it) => it.kind === 'failed');
  const again = failed.flatMap(({ retry, repeat, case: it }): RunId | [] =>
    retry ? { side: 'head', case: it, repeat } : [],
  );
  const chances = new Map(failed.map((own) => [own.case.id, own.retry ? 1 : chancesOf(own, sides.look.scenario)]));
  const blame = blameAtPoints(failed, sides, (_, atPoint) => {
    const lacking = atPoint.filter(({ case: { id }, runs }) =>
      chances.has(id) ? runs.filter(({ cached }) => !cached).length < chances.get(id)! : runs.length === 0,
    );
    return blamed(HOLDS, lacking.length > 0 ? lacking.map(nextOnBase) : again);
  });
  const { failure } = failed.find((own) => own.case === blame.where?.case)!;
  const needs = blame.onBase.kind === 'absent' ? again : blame.needs;
  return {
    code: 'command-failed',
    failure: { ...failure, output: failure.output || failed[0]!.failure.output },
    ...blame,
    needs,
  };
}
