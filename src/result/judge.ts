// The gate's decision as a Result: worded, and with what a report shows beside it.
import { namesOf } from '../config/each.js';
import { measurementsOf } from '../gate/case-state.js';
import { warningsOf } from '../score/idle-rules.js';
import type { Commit, Evidence } from '../gate/evidence.js';
import { verdictOf } from '../gate/findings.js';
import { decide, type Decision, type EvidenceDecision, type JudgeOptions } from '../gate/gate.js';
import { formerSeriesOf, seriesOf } from '../gate/series.js';
import type { ScenarioDecision } from '../gate/scenario.js';
import { reliabilityOf, samplingResultOf } from './reliability.js';
import { caseResultsOf, seedsOf, sideResultOf } from './side.js';
import type { Clause, FactResult, Result, ScenarioResult } from './types.js';
import { explanationOf } from './why.js';
import { clauseOf } from './wording/clause.js';
import type { Context } from './wording/types.js';
import { factResultOf } from './wording/facts.js';
import { milestoneOf, whatChanged } from './wording/milestone.js';

/** Long enough to stay unique, short enough to read on a phone. */
const HASH_LENGTH = 12;

export function judge(evidence: Evidence, options: JudgeOptions = {}): Result {
  const decision = decide(evidence, options);
  const { configs, rules, isChangeAtFault } = decision;
  const { baseSha, headSha, testedSha, dirty, replays, ignoredFiles } = evidence;
  const { commits, commitCount, files, fileCount, watched, unmatchedAlternatives } = evidence.change;
  const { acceptRules = null, rebaseline = null } = options;
  return {
    version: 1,
    verdict: decision.verdict,
    baseSha,
    headSha,
    testedSha,
    dirty,
    config: evidence.configs.path,
    configProblems: configs.headProblems,
    clauses: clausesOf(decision, {
      path: evidence.configs.path,
      config: configs.head,
      acceptRules,
      rebaseline,
      ignoredFiles,
    }),
    facts: factsOf(decision),
    ruleChanges: rules.changes,
    ruleAdditions: rules.additions,
    shortCuts: rules.shortCuts,
    acceptRules,
    rebaseline,
    requireImprovement: decision.requireImprovement,
    scenarios: decision.scenarios.map((scenario) => scenarioResult(scenario, decision, evidence)),
    leftOut: decision.leftOut,
    change: { commits, commitCount, files, fileCount, watched, unmatchedAlternatives },
    revertCommand: isChangeAtFault ? revertCommandOf(evidence) : null,
    culprit: isChangeAtFault ? evidence.culprit : null,
    replays,
  };
}

export function clausesOf({ findings, scenarios }: Decision, context: Context): Clause[] {
  const byName = new Map(scenarios.map((decision) => [decision.rules.name, decision]));
  const lackSeeds = new Set(findings.filter(({ code }) => code === 'seeds-missing').map(({ scenario }) => scenario));
  return findings.map((finding) => {
    const { rules, sides } = byName.get(finding.scenario ?? '') ?? {};
    const about = { scenario: rules?.strict, sampling: sides?.sampling, rates: sides?.rates };
    const clause = clauseOf(finding, { ...context, ...about });
    // The advice on a doubt is for one that lasts until max-seeds, and shards stop short of that.
    return finding.moreSeeds && lackSeeds.has(finding.scenario) ? { ...clause, next: null } : clause;
  });
}

export function factsOf({ facts }: Decision): FactResult[] {
  return facts.map(factResultOf);
}

function scenarioResult(scenario: ScenarioDecision, decision: EvidenceDecision, evidence: Evidence): ScenarioResult {
  const { rules, sides, comparison } = scenario;
  const { name } = rules;
  const { objective, reproduce } = rules.head.scenario;
  const measured = evidence.scenarios.find((it) => it.name === name);
  const own = decision.findings.filter((it) =>
    it.code === 'rules-changed'
      ? it.changes.some((change) => namesOf(rules.strict).includes(change.scenario ?? name))
      : it.scenario === name,
  );
  return {
    name,
    verdict: verdictOf(own),
    improvement: comparison?.improvement ?? null,
    interval: comparison?.sample?.interval ?? null,
    seeds: seedsOf(sides),
    differences: comparison?.sample?.differences ?? [],
    sampling: samplingResultOf(sides),
    reliability: reliabilityOf(sides),
    tolerance: comparison?.tolerance ?? null,
    cases: caseResultsOf(sides),
    ...explanationOf(scenario, measured, decision.scenarios.length),
    warnings: warningsOf(
      rules.strict,
      measurementsOf((measured?.runSets ?? []).flatMap(({ cases }) => cases.flatMap(({ runs }) => runs))),
    ),
    gained: scenario.gained === true,
    milestone: milestoneOf(scenario, whatChanged(evidence.change, evidence.dirty)),
    base: sideResultOf(sides?.base, rules.strict),
    head: sideResultOf(sides?.head, rules.strict),
    objective: objective && {
      direction: objective.direction,
      expression: objective.expression.source,
      unit: objective.unit,
      over: objective.over,
    },
    reproduce,
    series: seriesOf(rules.head, measured?.harnessDigest ?? ''),
    formerSeries: formerSeriesOf(rules.head, measured?.harnessDigest ?? ''),
    harnessEffect: rules.newHarness && measured?.harnessEffect,
    behaviour: measured?.behaviour ?? null,
    traces: measured?.traces ?? { base: [], head: [] },
  };
}

/**
 * The git command that undoes the change and loses nothing; of a bisected change, only its first bad commit. Where
 * there is uncommitted work, nothing shows that the commits are at fault, so only that work is put aside.
 */
function revertCommandOf({ change, culprit, dirty, baseSha, headSha }: Evidence): string | null {
  if (culprit?.commits.length === 1) return revertOf(culprit.commits);
  if (dirty) return 'git stash --include-untracked';
  if (change.commitCount === 0) return null;
  if (change.commits.length === change.commitCount) return revertOf(change.commits);
  return `git revert --no-edit --no-merges ${baseSha?.slice(0, HASH_LENGTH)}..${headSha.slice(0, HASH_LENGTH)}`;
}

function revertOf(commits: Commit[]): string {
  const hashes = commits.toReversed().map(({ sha }) => sha.slice(0, HASH_LENGTH));
  return ['git revert --no-edit', ...(commits.some(({ merge }) => merge) ? ['-m 1'] : []), ...hashes].join(' ');
}
