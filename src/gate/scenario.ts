// The decision on one scenario: its findings, or the runs that it still needs.
import { missingTolerances } from '../config/parse-rules.js';
import type { Scenario } from '../config/types.js';
import { scoreOfOneCase } from '../score/over-cases.js';
import { totalsOf } from './case-state.js';
import { decideScore, type CompareOptions, type ScoreDecision } from './compare.js';
import type { RunId, RunRecord, RunSet } from './evidence.js';
import { failureFinding, faultFindings } from './faults.js';
import { isWorse, verdictOf, type Finding } from './findings.js';
import { looksAt, type Look, type LookOptions } from './looks.js';
import type { ScenarioRules } from './rules.js';
import type { SideState } from './side-state.js';
import { sidesOf, type Sides } from './sides.js';

export interface ScenarioOptions extends LookOptions, CompareOptions {
  /** Why the base cannot be replayed, if it cannot. */
  baseProblem: string | null;
}

export interface ScenarioDecision extends Omit<ScoreDecision, 'finding'> {
  rules: ScenarioRules;
  findings: Finding[];
  /** The runs that the verdict still waits for. A scheduler makes them and asks again, until there is none. */
  needs: RunId[];
  /** Null if nothing was replayed. */
  sides: Sides | null;
}

const UNSCORED = { comparison: null, gained: null, milestone: null };

export function notReplayed(rules: ScenarioRules, ...findings: Finding[]): ScenarioDecision {
  return { rules, findings, needs: [], sides: null, ...UNSCORED };
}

export function decideScenario(rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision {
  const problems = missingTolerances(rules.strict);
  if (problems.length > 0) return notReplayed(rules, { code: 'tolerance-missing', verdict: 'blocked', problems });
  const strict = decideBy(rules.strict, rules, runs, options);
  const verdict = verdictOf(strict.findings);
  // What reverts one shard's cases may not revert them all.
  const isSettled = verdict === 'revert' && !options.only;
  if (rules.strict === rules.head.scenario || strict.needs.length > 0 || isSettled) return strict;

  // What the change adds can only lower a verdict, so it must not hide or improve what the base's own rules give.
  const own = decideBy(rules.head.scenario, rules, runs, options);
  if (own.needs.length > 0) return own;
  if (isWorse(verdictOf(own.findings), verdict)) {
    return { ...own, findings: [...own.findings, ...strict.findings.filter((it) => it.verdict !== 'keep')] };
  }
  return { ...strict, gained: strict.gained && own.gained, milestone: own.milestone && strict.milestone };
}

/** Whether the gate should be asked again before more cases are run. */
export function maySettle({ strict, scoreRun }: ScenarioRules, { side, outcome }: RunRecord): boolean {
  if (outcome.kind !== 'measured') return outcome.kind === 'failed' || side === 'base';
  return side === 'head' && scoreOfOneCase(strict, scoreRun(strict, outcome.measurement)).status === 'violated';
}

/** Looks at more seeds for as long as something is in doubt. */
function decideBy(scenario: Scenario, rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision {
  const [first, ...later] = looksAt(rules, scenario, options);
  const started = new Map(runs.cases.map(({ id, runs }) => [id, runs.filter(({ side }) => side === 'head')]));
  // Of a loop's many tries, one soon meets a share on a few seeds by luck, so a share must hold on all the fresh ones.
  const wantsAllSeeds = options.loop && options.seeds && scenario.guardrails.some(({ share }) => share);
  /** A fault that some seed has shown counts, even if fewer seeds would now do, as after a rebaseline. */
  const hasFaultAfter = ({ head }: Look): boolean =>
    scenario === rules.strict &&
    started.size > head.length &&
    later.at(-1)!()
      .head.slice(head.length)
      .some(({ id }) => started.get(id)?.some((run) => maySettle(rules, run)));
  let look = first!();
  for (const nextLook of later) {
    const decision = decideAt(look, false, rules, runs, options);
    if (decision.needs.length > 0) return decision;
    const verdict = verdictOf(decision.findings);
    const wanted = decision.findings.map(({ seedsToDecide = 0 }) => seedsToDecide);
    const enough = Math.max(0, ...wanted, wantsAllSeeds && verdict === 'keep' ? scenario.maxSeeds! : 0);
    if (verdict === 'revert' || (enough === 0 && !hasFaultAfter(look))) {
      if (scenario.reproduce.kind !== 'exact') return decision;
      break;
    }
    const next = nextLook();
    const lacking = next.head.slice(look.head.length).filter(({ id }) => !started.get(id)?.length);
    if (lacking.length > 0 && !hasFaultAfter(look)) {
      const needs = lacking.map((it): RunId => ({ side: 'head', case: it, repeat: 1 }));
      const finding: Finding = {
        code: 'seeds-missing',
        verdict: 'blocked',
        seeds: look.seeds!,
        next: next.seeds!,
        enough,
      };
      return { ...decision, findings: [finding, ...decision.findings], needs };
    }
    look = next;
  }
  return decideAt(look, true, rules, runs, options);
}

function decideAt(
  look: Look,
  withRepeats: boolean,
  rules: ScenarioRules,
  runs: RunSet,
  options: ScenarioOptions,
): ScenarioDecision {
  const { baseProblem, only, everyCase = false } = options;
  if (look.head.length === 0) return notReplayed(rules, { code: 'no-cases', verdict: 'blocked' });
  const sides = sidesOf(rules, look, runs, { baseProblem, withRepeats, isWhole: !only });
  const { findings, ...score } = findingsOf(rules, sides, options);
  const needs = needsOf(findings, withRepeats ? sides : { ...sides, confirmation: [] }, everyCase);
  if (needs.length === 0) return { rules, sides, needs, findings, ...score };
  return { rules, sides, needs, findings: [{ code: 'runs-missing', verdict: 'blocked', needs }], ...UNSCORED };
}

/** The fewest runs that could change the verdict: the first of these lists that is not empty. */
function needsOf(findings: Finding[], { head, base, confirmation }: Sides, everyCase: boolean): RunId[] {
  const firstOf = (...lists: RunId[][]): RunId[] => lists.find((runs) => runs.length > 0) ?? [];
  const asked = firstOf(...findings.map(({ needs = [] }) => needs));
  const baseCases = 'cases' in base ? base.cases : [];
  const missing = firstOf(head.missing, 'cases' in base ? base.missing : []);
  // A fault in another shard may need the base's runs of these cases.
  if (head.kind === 'failed' || head.kind === 'no-log')
    return firstOf(asked, ...(everyCase ? [missing, confirmation] : []));
  // Nothing outranks a revert, and one for a guardrail has had all that it needs of the base.
  const reverts = findings.filter(({ verdict }) => verdict === 'revert');
  if (reverts.length > 0) {
    if (everyCase) return firstOf(missing, confirmation);
    return reverts.some(({ code }) => code === 'guardrail-violated') ? [] : confirmation;
  }
  const retries = baseCases.flatMap((it): RunId | [] =>
    it.kind === 'failed' && it.retry ? { side: 'base', case: it.case, repeat: it.repeat } : [],
  );
  return firstOf(
    head.kind === 'violated' && !everyCase ? asked : [],
    missing,
    retries,
    head.repeats,
    asked,
    confirmation,
  );
}

type Found = Pick<ScenarioDecision, 'findings' | keyof typeof UNSCORED>;

function findingsOf(rules: ScenarioRules, sides: Sides, options: CompareOptions): Found {
  const { head } = sides;
  const unscored = (...findings: Finding[]): Found => ({ ...UNSCORED, findings: [...findings, reproductionOf(head)] });
  const noGuardrails = { code: 'guardrails-unchecked', verdict: 'keep', why: 'no-log' } as const;
  const unchecked = { code: 'score-unchecked', verdict: 'keep' } as const;
  if (head.kind === 'failed') return unscored(noGuardrails, failureFinding(sides));
  if (head.kind === 'no-log') {
    const lacking = head.cases.filter((it) => it.kind === 'no-log');
    const cases = lacking.map((it) => it.case.id);
    const where = { case: lacking[0]!.case, repeat: lacking[0]!.repeat };
    return unscored(noGuardrails, { code: 'no-log', verdict: 'blocked', reason: head.reason, where, cases });
  }
  const { score } = head;
  if (head.kind === 'open' || !score) return { ...UNSCORED, findings: [] };
  switch (head.kind) {
    case 'violated': {
      const faults = faultFindings(rules, score, sides);
      return faults.at(-1)?.code === 'objective-undefined'
        ? unscored(...faults)
        : unscored(...faults, { ...unchecked, why: 'violated' });
    }
    case 'unknown':
      return unscored(...faultFindings(rules, score, sides), {
        code: 'score-unknown',
        verdict: 'blocked',
        score,
        ignoresSeeds: head.ignoresSeeds,
      });
    case 'unreproduced': {
      const shown = head.mismatch.cause === 'violation' ? head.mismatch.score : score;
      return unscored(...faultFindings(rules, shown, sides), { ...unchecked, why: 'unreproduced' });
    }
    case 'scored': {
      const { finding, ...decided } = decideScore(rules, score, sides, options);
      return { ...decided, findings: [...faultFindings(rules, score, sides), reproductionOf(head), finding] };
    }
  }
}

function reproductionOf(head: SideState): Finding {
  const { cases } = head;
  if (head.kind === 'scored') {
    const repeated = cases.filter(({ runs }) => runs.length > 1).length;
    return { code: 'reproduced', verdict: 'keep', totals: totalsOf(cases[0]!.scores), cases: cases.length, repeated };
  }
  if (head.kind !== 'unreproduced') return { code: 'reproduction-unchecked', verdict: 'keep', why: 'no-score' };
  const { mismatch } = head;
  const totals = totalsOf(cases.find((it) => it.case === mismatch.case)!.scores);
  return { code: 'not-reproduced', verdict: 'blocked', mismatch, totals };
}
