// The decision on one scenario: its findings, and the runs and seeds that it still needs.
import { missingTolerances } from '../config/parse-rules.js';
import type { Scenario } from '../config/types.js';
import { failureFinding } from './blame.js';
import { failedCasesOf, totalsOf } from './case-state.js';
import type { CaseOptions } from './case-states.js';
import type { Comparison } from './compare.js';
import { decideScore } from './decide-score.js';
import type { RunId, RunSet } from './evidence.js';
import { faultFindings } from './faults.js';
import { isWorse, verdictOf, type Finding } from './findings.js';
import { needsOf } from './needs.js';
import { plannedCases, type Shard } from './plan.js';
import { removedValueFinding } from './removed-values.js';
import { scoresDifferentKeys } from './renamed-keys.js';
import type { ScenarioRules } from './rules.js';
import { countedSeeds, type Sampling } from './seeds/sampling.js';
import type { CompareOptions, ScoreDecision } from './score-decision.js';
import { firstSeeds, seedRequestOf, type SeedRequest } from './seeds/requests.js';
import type { SideState } from './side-state.js';
import { sidesOf, type Sides } from './sides.js';

export interface ScenarioOptions extends CaseOptions, CompareOptions {
  /** Decide on this part of the cases alone, and run all that the whole may need of them. */
  shard?: Shard;
}

type ScenarioFindings = Omit<ScoreDecision, 'finding'> & { findings: Finding[] };

export interface ScenarioDecision extends ScenarioFindings {
  rules: ScenarioRules;
  /** The runs that the verdict still waits for, and the seeds that it would like added. `batchesOf` sees to both. */
  needs: RunId[];
  seedRequests: SeedRequest[];
  /** The comparison on the runs so far, even while the verdict waits for more. */
  soFar?: Comparison | null;
  /** Null if nothing was replayed. */
  sides: Sides | null;
}

const UNSCORED = { comparison: null, gained: null, milestone: null };

export function notReplayed(rules: ScenarioRules, ...findings: Finding[]): ScenarioDecision {
  return { rules, findings, needs: [], seedRequests: [], sides: null, ...UNSCORED };
}

export function decideScenario(rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision {
  if (!rules.incomparable && scoresDifferentKeys(rules, runs)) {
    return { ...decideScenario({ ...rules, incomparable: 'signals' }, runs, options), rules };
  }
  const problems = missingTolerances(rules.strict);
  if (problems.length > 0) return notReplayed(rules, { code: 'tolerance-missing', verdict: 'blocked', problems });
  const strict = decideBy(rules.strict, rules, runs, options);
  const verdict = verdictOf(strict.findings);
  // What reverts one shard's cases may not revert them all.
  const isSettled = verdict === 'revert' && !options.shard;
  if (rules.strict === rules.head.scenario || strict.needs.length > 0 || isSettled) return strict;

  // What the change adds can only lower a verdict, so it must not hide or improve what the base's own rules give.
  const own = decideBy(rules.head.scenario, rules, runs, options);
  const seedRequests = [...strict.seedRequests, ...own.seedRequests];
  if (own.needs.length > 0) return { ...own, seedRequests };
  if (isWorse(verdictOf(own.findings), verdict)) {
    const findings = [...own.findings, ...strict.findings.filter((it) => it.verdict !== 'keep')];
    return { ...own, seedRequests, findings };
  }
  return { ...strict, seedRequests, gained: strict.gained && own.gained, milestone: own.milestone && strict.milestone };
}

function decideBy(scenario: Scenario, rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision {
  const { plan } = runs;
  const isProvisional = options.loop !== undefined;
  const planned = plannedCases(plan, rules, scenario, options.shard);
  if (planned.points === 0) return notReplayed(rules, { code: 'no-cases', verdict: 'blocked' });
  const seeds = planned.knownSeeds + planned.freshSeeds;
  if (scenario.seeds !== null && seeds < scenario.seeds) {
    const decision = notReplayed(rules, { code: 'seeds-missing', verdict: 'blocked', seeds, enough: scenario.seeds });
    return { ...decision, seedRequests: [firstSeeds(scenario, scenario.seeds, isProvisional)] };
  }
  if (planned.head.length === 0) return notReplayed(rules, { code: 'no-cases', verdict: 'blocked' });

  const sides = sidesOf(rules, scenario, planned, runs, { ...options, isProvisional });
  const found = findingsOf(rules, sides, options);
  const needs = needsOf(found.findings, sides, options.shard !== undefined);
  const { sampling } = sides;
  // Only runs that repeat a case can wait for the next seeds.
  const canAsk = sampling !== null && needs.every(({ repeat }) => repeat > 1) && !isWaiting(found.findings);
  const request = canAsk ? seedRequestOf(found.findings, sides, sampling) : null;
  const decision = { rules, sides, needs, seedRequests: request ? [request] : [], soFar: found.comparison };
  if (needs.length > 0)
    return { ...decision, ...UNSCORED, findings: [{ code: 'runs-missing', verdict: 'blocked', needs }] };
  return { ...decision, ...(request && sampling ? withSeedsMissing(found, request, sampling) : found) };
}

function isWaiting(findings: Finding[]): boolean {
  return findings.some(({ code }) => code === 'runs-missing');
}

/** What the findings come to if the seeds that they ask for are never run. */
function withSeedsMissing(found: ScenarioFindings, request: SeedRequest, sampling: Sampling): ScenarioFindings {
  const { end, fresh, isTied } = sampling;
  const enough = Math.max(request.least, request.likely);
  const missing: Finding = { code: 'seeds-missing', verdict: 'blocked', seeds: countedSeeds(sampling), enough };
  // Known seeds prove nothing, and ties are kept only once there are enough or no more can be run.
  const isTooEarly = fresh < request.least || (isTied && end === null);
  if (isTooEarly) return { ...UNSCORED, findings: [{ ...missing, seeds: isTied ? missing.seeds : fresh }] };
  const isInDoubt = found.findings.some(({ verdict, moreSeeds }) => verdict === 'blocked' && moreSeeds);
  const isViolated = found.findings.some((finding) => 'onBase' in finding);
  if (end === 'one-batch' && isInDoubt && !isViolated) return { ...found, findings: [missing, ...found.findings] };
  return found;
}

function findingsOf(rules: ScenarioRules, sides: Sides, options: CompareOptions): ScenarioFindings {
  const { head } = sides;
  const unscored = (...findings: Finding[]): ScenarioFindings => ({
    ...UNSCORED,
    findings: [...findings, reproductionOf(head)],
  });
  const noGuardrails = { code: 'guardrails-unchecked', verdict: 'keep', why: 'no-log' } as const;
  const unchecked = { code: 'score-unchecked', verdict: 'keep' } as const;

  const [failed, ...alsoFailed] = failedCasesOf(head.cases);
  if (failed) {
    const why = failed.logged ? 'failed' : 'no-log';
    const inRemovedValue = removedValueFinding(rules, sides.scenario, [failed, ...alsoFailed]);
    return unscored({ ...noGuardrails, why }, inRemovedValue ?? failureFinding(sides, [failed, ...alsoFailed]));
  }
  const lacking = head.cases.filter((it) => it.kind === 'no-log');
  if (head.kind === 'no-log' && lacking[0]) {
    const cases = lacking.map((it) => it.case.id);
    const where = { case: lacking[0].case, repeat: lacking[0].repeat };
    return unscored(noGuardrails, { code: 'no-log', verdict: 'blocked', reason: head.reason, where, cases });
  }
  const { score } = head;
  if (score && head.kind === 'violated') {
    const faults = faultFindings(rules, score, sides);
    if (faults.at(-1)?.code === 'objective-undefined') return unscored(...faults);
    return unscored(...faults, { ...unchecked, why: 'violated' });
  }
  if (score && head.kind === 'unknown') {
    const finished = head.worseThanOrElse;
    const why: Finding = finished
      ? { code: 'or-else-too-good', verdict: 'blocked', finished }
      : { code: 'score-unknown', verdict: 'blocked', score };
    return unscored(...faultFindings(rules, score, sides), why);
  }
  if (score && head.kind === 'unreproduced') {
    const shown = head.mismatch.cause === 'violation' ? head.mismatch.score : score;
    return unscored(...faultFindings(rules, shown, sides), { ...unchecked, why: 'unreproduced' });
  }
  if (score && head.kind === 'scored') {
    const { finding, ...decided } = decideScore(rules, score, sides, options);
    return { ...decided, findings: [...faultFindings(rules, score, sides), reproductionOf(head), finding] };
  }
  return {
    ...UNSCORED,
    findings: [{ code: 'runs-missing', verdict: 'blocked', needs: [...head.missing, ...head.repeats] }],
  };
}

function reproductionOf(head: SideState): Finding {
  const { cases } = head;
  const totalsIn = (id: string | undefined): number[] => totalsOf(cases.find((it) => it.case.id === id)?.scores ?? []);
  if (head.kind === 'scored') {
    const repeated = cases.filter(({ runs }) => runs.length > 1).length;
    return { code: 'reproduced', verdict: 'keep', totals: totalsIn(cases[0]?.case.id), cases: cases.length, repeated };
  }
  if (head.kind !== 'unreproduced') return { code: 'reproduction-unchecked', verdict: 'keep', why: 'no-score' };
  const { mismatch } = head;
  return { code: 'not-reproduced', verdict: 'blocked', mismatch, totals: totalsIn(mismatch.case.id) };
}
