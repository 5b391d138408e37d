// The decision on one scenario: its findings, or the runs that it still needs.
import type { Scenario } from '../config/types.js';
import { totalsOf } from './case-state.js';
import { decideScore, type LoopOptions, type ScoreDecision } from './compare.js';
import type { RunId, RunSet } from './evidence.js';
import { failureFinding, faultFindings } from './faults.js';
import { isWorse, verdictOf, type Finding } from './findings.js';
import type { ScenarioRules } from './rules.js';
import { sidesOf, type Sides, type SideState } from './side-state.js';

export interface ScenarioOptions {
  /** Why the base cannot be replayed, if it cannot. */
  baseProblem: string | null;
  loop?: LoopOptions;
}

export interface ScenarioDecision extends Omit<ScoreDecision, 'finding'> {
  rules: ScenarioRules;
  findings: Finding[];
  /** The runs that the verdict still waits for. A scheduler makes them and asks again, until there is none. */
  needs: RunId[];
  /** Null if nothing was replayed. */
  sides: Sides | null;
}

export const UNSCORED = { comparison: null, gained: null, milestone: null };

export function decideScenario(rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision {
  const strict = decideBy(rules.strict, rules, runs, options);
  const verdict = verdictOf(strict.findings);
  if (rules.strict === rules.head.scenario || strict.needs.length > 0 || verdict === 'revert') return strict;

  // What the change adds can only lower a verdict, so it must not hide what the base's own rules give.
  const own = decideBy(rules.head.scenario, rules, runs, options);
  if (own.needs.length > 0) return own;
  if (!isWorse(verdictOf(own.findings), verdict)) return strict;
  return { ...own, findings: [...own.findings, ...strict.findings.filter((it) => it.verdict !== 'keep')] };
}

function decideBy(scenario: Scenario, rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision {
  const sides = sidesOf(rules, scenario, runs, options.baseProblem);
  const { findings, ...score } = findingsOf(scenario, rules, sides, options.loop);
  const needs = needsOf(findings, sides);
  if (needs.length === 0) return { rules, sides, needs, findings, ...score };
  return { rules, sides, needs, findings: [{ code: 'runs-missing', verdict: 'blocked', needs }], ...UNSCORED };
}

/** The fewest runs that could change the verdict, in the order in which they are worth making. */
function needsOf(findings: Finding[], { head, base, confirmation }: Sides): RunId[] {
  // Nothing outranks a revert, and one for a guardrail has had all that it needs of the base.
  const reverts = findings.filter(({ verdict }) => verdict === 'revert');
  if (reverts.some(({ code }) => code === 'guardrail-violated') || head.kind === 'no-log') return [];
  if (reverts.length > 0) return confirmation;
  const asked = findings.find(({ needs }) => needs?.length)?.needs;
  if (head.kind === 'failed' || head.runs.length === 0) return asked ?? head.missing;
  const baseRetry: RunId[] =
    base.kind === 'failed' && base.retry ? [{ side: 'base', case: base.id, repeat: base.repeat }] : [];
  const lists = [
    head.missing,
    'missing' in base ? base.missing : [],
    baseRetry,
    head.repeats,
    asked ?? [],
    confirmation,
  ];
  return lists.find((runs) => runs.length > 0) ?? [];
}

type Found = Pick<ScenarioDecision, 'findings' | keyof typeof UNSCORED>;

function findingsOf(scenario: Scenario, rules: ScenarioRules, sides: Sides, loop?: LoopOptions): Found {
  const { head, base } = sides;
  const unscored = (...findings: Finding[]): Found => ({ ...UNSCORED, findings: [...findings, reproductionOf(head)] });
  const noGuardrails = { code: 'guardrails-unchecked', verdict: 'keep', why: 'no-log' } as const;
  const unchecked = { code: 'score-unchecked', verdict: 'keep' } as const;
  switch (head.kind) {
    case 'open':
      return { ...UNSCORED, findings: [] };
    case 'failed':
      return unscored(noGuardrails, failureFinding(head, scenario, sides));
    case 'no-log': {
      const where = { case: head.id, repeat: head.repeat };
      return unscored(noGuardrails, { code: 'no-log', verdict: 'blocked', reason: head.reason, where });
    }
    case 'violated': {
      const faults = faultFindings(rules, scenario, head.score, sides);
      return head.faults.includes('objective')
        ? unscored(...faults)
        : unscored(...faults, { ...unchecked, why: 'violated' });
    }
    case 'unknown': {
      const { score } = head;
      return unscored(...faultFindings(rules, scenario, score, sides), {
        code: 'score-unknown',
        verdict: 'blocked',
        score,
      });
    }
    case 'unreproduced': {
      const shown = head.scores.reduce((a, b) => (a.status === 'scored' ? b : a));
      return unscored(...faultFindings(rules, scenario, shown, sides), { ...unchecked, why: 'unreproduced' });
    }
    case 'scored': {
      const { finding, ...score } = decideScore(rules, head, base, loop);
      return {
        ...score,
        findings: [...faultFindings(rules, scenario, head.score, sides), reproductionOf(head), finding],
      };
    }
  }
}

function reproductionOf(head: SideState): Finding {
  const totals = totalsOf(head.scores);
  if (head.kind === 'scored') return { code: 'reproduced', verdict: 'keep', totals };
  if (head.kind === 'unreproduced')
    return { code: 'not-reproduced', verdict: 'blocked', mismatch: head.mismatch, totals };
  return { code: 'reproduction-unchecked', verdict: 'keep', why: 'no-score' };
}
