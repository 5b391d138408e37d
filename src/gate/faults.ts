// The findings on a side's guardrails and objective: each violation with its blame, and each guardrail that is unknown.
import { hasCases } from '../config/cases.js';
import { guardrailAt, worstFirst, type OverallScore } from '../score/over-cases.js';
import type { GuardrailResult, RunScore } from '../score/types.js';
import { blameAllSeeds, blameFailures } from './seeds/blame.js';
import { blameAllCases, blameViolation, isRelative, type Blame, type ViolatedCase } from './blame.js';
import type { Fault } from './case-state.js';
import type { Finding } from './findings.js';
import type { ScenarioRules } from './rules.js';
import { seedsForAll } from './seeds/sampling.js';
import { hasLogs, type Sides } from './sides.js';

/** If nothing is violated or unknown, one finding says so. `score` is the change's, or that of the run that is shown. */
export function faultFindings(rules: ScenarioRules, score: RunScore, sides: Sides): Finding[] {
  const findings = score.guardrails.flatMap(
    (guardrail, index) => guardrailFinding(rules, guardrail, index, sides) ?? [],
  );
  if (findings.length === 0) findings.push(noFault(score));
  const unfinished = casesWith('objective', sides);
  if (unfinished.length > 0 && score.objective.status === 'undefined') {
    const cases = unfinished.map((it) => it.case.id);
    const blame = blameCases('objective', unfinished, sides);
    findings.push({ code: 'objective-undefined', reason: score.objective.reason, cases, ...blame });
  }
  return findings;
}

function guardrailFinding(
  rules: ScenarioRules,
  guardrail: GuardrailResult,
  index: number,
  sides: Sides,
): Finding | null {
  const { head, base, scenario } = sides;
  const failing = casesWith(index, sides);
  if (failing.length > 0) {
    const blame = blameCases(index, failing, sides);
    const named = failing.find((it) => it.case.id === blame.where?.case.id);
    // The finding speaks of one case throughout: the worst of those that it blames.
    const inCase = named && hasCases(scenario) && { ...guardrailAt(named.score, index), case: named.case.id };
    const shown = inCase ? { ...inCase, failing: guardrail.failing } : guardrail;
    return { code: 'guardrail-violated', guardrail: shown, ...blame };
  }
  // A violation has settled the verdict, so what is in doubt is no finding; nor, if it stopped the rest, is any mean.
  const isSettled = head.kind === 'violated' && head.cases.some(({ kind }) => kind === 'violated');
  const isOfAllCases = guardrail.counts !== undefined || guardrail.means !== undefined || guardrail.kind === 'limit';
  if (head.kind === 'violated' && head.score && guardrail.status === 'violated' && isOfAllCases) {
    if (isSettled && (!sides.sampling || head.missing.length > 0)) return null;
    return { code: 'guardrail-violated', guardrail, ...blameAll(index, head.score, sides) };
  }
  const { status, moreSeeds } = guardrail;
  if (status !== 'unknown' || (isSettled && moreSeeds)) return null;
  const hasNoBase = base.kind !== 'absent' && !rules.isRebaselined && (rules.incomparable !== null || !hasLogs(base));
  const lacksBase = hasNoBase && isRelative(index, scenario);
  return { code: 'guardrail-unknown', verdict: 'blocked', guardrail, lacksBase, moreSeeds };
}

/** The cases of the change in which this fault counts, the worst first. */
function casesWith(fault: Fault, { head }: Sides): ViolatedCase[] {
  if (head.kind !== 'violated') return [];
  const cases = head.cases.filter((it) => it.kind === 'violated').filter(({ faults }) => faults.includes(fault));
  if (fault === 'objective') return cases;
  return cases.sort((a, b) => worstFirst(guardrailAt(a.score, fault), guardrailAt(b.score, fault)));
}

function blameCases(fault: Fault, failing: ViolatedCase[], sides: Sides): Blame {
  if (!sides.sampling) return blameViolation(fault, failing, sides);
  const [worst] = failing;
  return { ...blameFailures(fault, sides), where: worst && { case: worst.case, repeat: worst.repeat } };
}

function blameAll(index: number, score: OverallScore, sides: Sides): Blame {
  if (sides.sampling) return blameAllSeeds(index, score, sides, sides.sampling);
  return blameAllCases(index, guardrailAt(score, index), sides);
}

function noFault({ guardrails }: RunScore): Finding {
  if (guardrails.some(({ status }) => status === 'violated')) {
    return { code: 'guardrails-unchecked', verdict: 'keep', why: 'violated-once' };
  }
  const overBudget = guardrails.filter(({ status }) => status === 'over-budget').length;
  const moreSeeds = seedsForAll(guardrails.map((guardrail) => guardrail.moreSeeds));
  return { code: 'guardrails-hold', verdict: 'keep', count: guardrails.length, overBudget, moreSeeds };
}
