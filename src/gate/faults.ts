// Violations and failed commands, and whether the change is their cause.
import type { Scenario } from '../config/types.js';
import { comparesWithBase } from '../score/guardrails/kinds.js';
import type { Score } from '../score/types.js';
import { hasFault, measurementsOf, type CaseState, type Fault } from './case-state.js';
import type { RunId } from './evidence.js';
import type { Finding, OnBase, Verdict } from './findings.js';
import type { ScenarioRules } from './rules.js';
import { hasLogs, nextRun, type Sides } from './side-state.js';

type Violated = CaseState & { kind: 'violated' };
type Failed = CaseState & { kind: 'failed' };

interface Blame {
  verdict: Verdict;
  onBase: OnBase;
  needs: RunId[];
}

function blamed(onBase: OnBase, needs: RunId[] = []): Blame {
  return { verdict: onBase.kind === 'holds' && needs.length === 0 ? 'revert' : 'blocked', onBase, needs };
}

/** A finding for each violation that counts and each guardrail that is unknown; or one that says that all hold. */
export function faultFindings(rules: ScenarioRules, scenario: Scenario, score: Score, sides: Sides): Finding[] {
  const { head, base } = sides;
  const violated = head.kind === 'violated' ? head : null;
  const faults = new Set(violated?.faults);
  const where = { case: head.id, repeat: violated?.repeat ?? 1 };
  const onBase = violated && hasLogs(base) ? measurementsOf(base.runs).map((it) => rules.scoreRun(scenario, it)) : [];
  const blame = (fault: Fault): Blame => blameViolation(fault, violated!, onBase, scenario, sides);
  const noBase = base.kind !== 'absent' && !rules.accepted && (rules.incomparable !== null || !hasLogs(base));

  const findings = score.guardrails.flatMap((guardrail, index): Finding | [] => {
    if (faults.has(index)) return { code: 'guardrail-violated', guardrail, where, ...blame(index) };
    if (guardrail.status !== 'unknown') return [];
    return {
      code: 'guardrail-unknown',
      verdict: 'blocked',
      guardrail,
      lacksBase: noBase && isRelative(index, scenario),
    };
  });
  if (findings.length === 0) findings.push(noFault(score));
  const { objective } = score;
  if (objective.status === 'undefined' && faults.has('objective')) {
    findings.push({ code: 'objective-undefined', reason: objective.reason, where, ...blame('objective') });
  }
  return findings;
}

function noFault({ guardrails }: Score): Finding {
  if (guardrails.some(({ penalty }) => penalty === Infinity)) {
    return { code: 'guardrails-unchecked', verdict: 'keep', why: 'violated-once' };
  }
  const overBudget = guardrails.filter(({ status }) => status === 'over-budget').length;
  return { code: 'guardrails-hold', verdict: 'keep', count: guardrails.length, overBudget };
}

function blameViolation(fault: Fault, head: Violated, scores: Score[], scenario: Scenario, sides: Sides): Blame {
  const { base, confirmation } = sides;
  if (!hasLogs(base)) return blamed(base);
  const another = [nextRun('base', base)];
  const times = scores.filter((score) => hasFault(score, fault)).length;
  if (times === 1 && scores.length > 1) return blamed({ kind: 'sometimes' });
  if (times > 0) return blamed({ kind: 'same-fault' }, times === 1 ? another : []);
  const isUnknown = (score: Score): boolean =>
    (fault === 'objective' ? score.objective : score.guardrails[fault])?.status === 'unknown';
  if (scores.some(isUnknown)) return blamed({ kind: 'unknown' });

  const holds = { kind: 'holds' } as const;
  if (scores.length < chancesOf(head, scenario)) return blamed(holds, another);
  if (!isRelative(fault, scenario)) return blamed(holds, looksLikeOutage(head.score) ? confirmation : []);
  // The limit is the base's own number, so that number must have reproduced.
  if (base.kind === 'unreproduced') return blamed({ kind: 'unreproduced' });
  return blamed(holds, base.kind === 'open' ? another : confirmation);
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
export function failureFinding(head: Failed, scenario: Scenario, { base }: Sides): Finding {
  const where = { case: head.id, repeat: head.repeat };
  const finding = { code: 'command-failed', failure: head.failure, where } as const;
  const again: RunId[] = head.retry ? [{ side: 'head', ...where }] : [];
  if (!hasLogs(base)) return { ...finding, ...blamed(base, base.kind === 'absent' ? again : []) };
  const fresh = base.runs.filter(({ cached }) => !cached).length;
  const needs = fresh < (head.retry ? 1 : chancesOf(head, scenario)) ? [nextRun('base', base)] : again;
  return { ...finding, ...blamed({ kind: 'holds' }, needs) };
}
