// The one gate. The command, the Action, the App, the loop and the library all get their verdict from `decideAll`.
import { isPicked } from '../config/each.js';
import { readFacts } from '../facts/kinds.js';
import type { Lookup } from '../facts/lookup.js';
import { runsInReplay } from '../facts/run.js';
import { worstOfEach } from '../facts/supplied.js';
import type { FactReading } from '../facts/types.js';
import type { LoopOptions } from './compare.js';
import type { Evidence, SuppliedFact } from './evidence.js';
import { decideFacts } from './facts.js';
import { decisiveFirst, doesNotCompile, verdictOf, type Finding, type Verdict } from './findings.js';
import { decideOnEitherHarness } from './harness.js';
import { editedRulesFinding, isFactJudged } from './loop-rules.js';
import { emptyPlan } from './plan.js';
import { decideRules, type RulesDecision } from './rule-changes.js';
import { parseConfigs, type Configs } from './configs.js';
import { rulesInForce, runSetNameOf, type Accepted, type ScenarioRules } from './rules.js';
import { decideScenario, notReplayed, type ScenarioDecision, type ScenarioOptions } from './scenario.js';
import { ignoringSeeds } from './ties.js';

/** What is known when evidence is judged, beyond the evidence. */
export interface JudgeOptions {
  /** Gate beside the evidence's own. Of the same name, these are newer and replace them. */
  supplied?: SuppliedFact[];
  /** The `check` and `approvals` facts as GitHub has them. One that is not here needs a supplied value. */
  lookups?: Lookup[];
  /** Accepts the rule changes and nothing else. */
  acceptRules?: Acceptance | null;
  /** Accepts a loss, scores that are not comparable and a broken base as well. */
  rebaseline?: Acceptance | null;
  /** Judge only these scenarios. By default all are needed, and one without evidence blocks. */
  scenarios?: string[];
  requireImprovement?: boolean;
  loop?: LoopOptions;
}

export type Acceptance =
  /** `by` is a login, or a flag such as "--rebaseline". */
  | { kind: 'accepted'; by: string }
  /** Asked for, but it does not count; `reason` says why and what to do. */
  | { kind: 'refused'; reason: string };

export interface Decision {
  verdict: Verdict;
  /** Those that decide the verdict come first. */
  findings: Finding[];
  scenarios: ScenarioDecision[];
  facts: FactReading[];
  /** Whether the base was seen to be free of what reverts the change. */
  isChangeAtFault: boolean;
}

export interface EvidenceDecision extends Decision {
  configs: Configs;
  rules: RulesDecision;
  /** Scenarios that the config has and that this call left out. */
  leftOut: string[];
  requireImprovement: boolean;
}

/** The verdict on some evidence. It runs nothing, and whatever the evidence lacks blocks. */
export function decide(evidence: Evidence, options: JudgeOptions = {}): EvidenceDecision {
  const { scenarios: named = [], supplied = [], lookups = [], loop } = options;
  const { accepted, by } = acceptanceOf(options);
  const configs = parseConfigs(evidence.configs, evidence.change.caseFiles);
  const inForce = rulesInForce(configs, evidence.change, accepted);
  const isJudged = ({ strict }: ScenarioRules): boolean => isPicked(strict, named);
  const strangers = named.filter(
    (name) => configs.head && !inForce.scenarios.some((it) => isPicked(it.strict, [name])),
  );

  const older = evidence.supplied.filter(({ name }) => !supplied.some((fact) => fact.name === name));
  const sources = { supplied: worstOfEach([...older, ...supplied]), commands: evidence.commands, lookups };
  const requireImprovement = evidence.requireImprovement || options.requireImprovement === true;
  const edited = loop && editedRulesFinding(configs, evidence.change, evidence.configs.path);
  if (edited) {
    const rules = { changes: [], additions: [], shortCuts: [], findings: [edited] };
    return { ...decideAll([], [], {}, rules.findings), configs, rules, leftOut: [], requireImprovement };
  }
  const leftOut = inForce.scenarios.filter((it) => !isJudged(it));
  const scenarios = inForce.scenarios
    .filter(isJudged)
    .map((scenario) => scenarioIn(evidence, scenario, { ...options, requireImprovement }));
  const facts = readFacts(
    inForce.facts.filter((rule) => isFactJudged(rule, loop)),
    sources,
  );
  const hasGain = scenarios.some(seemsToGain);
  const rules = decideRules(configs, evidence, { accepted, by, hasGain, isLoop: loop !== undefined, facts });
  const decision = decideAll(
    scenarios,
    facts,
    { requireImprovement: requireImprovement && accepted !== 'rebaseline' && evidence.change.watched, loop, leftOut },
    [...rules.findings, ...strangers.map((name): Finding => ({ code: 'no-such-scenario', verdict: 'blocked', name }))],
  );
  return { ...decision, configs, rules, leftOut: leftOut.map(({ name }) => name), requireImprovement };
}

/** A short cut must not pass only because the seeds ran out before its gain was shown. */
function seemsToGain({ gained, milestone, comparison }: ScenarioDecision): boolean {
  return milestone !== null || (gained ?? (comparison?.improvement ?? 0) > 0);
}

export function acceptanceOf(options: Pick<JudgeOptions, 'acceptRules' | 'rebaseline'>): {
  accepted: Accepted;
  by: string | null;
} {
  const { acceptRules, rebaseline } = options;
  if (rebaseline?.kind === 'accepted') return { accepted: 'rebaseline', by: rebaseline.by };
  if (acceptRules?.kind === 'accepted') return { accepted: 'rules', by: acceptRules.by };
  return { accepted: 'nothing', by: null };
}

/** Puts the scenarios, the facts and the findings on the rules together. */
export function decideAll(
  scenarios: ScenarioDecision[],
  readings: FactReading[],
  {
    requireImprovement,
    loop,
    leftOut = [],
  }: Pick<JudgeOptions, 'requireImprovement' | 'loop'> & { leftOut?: ScenarioRules[] },
  onRules: Finding[] = [],
): Decision {
  // A scenario that the change adds is no gain: anyone could add one.
  const mustGain = scenarios.filter(({ rules }) => rules.base && (!loop || rules.name === loop.scenario));
  const replayed = [
    ...ignoredSeedFindings(scenarios, leftOut),
    ...scenarios.flatMap(({ rules, findings }) => findings.map((it) => ({ ...it, scenario: rules.name }))),
    ...(requireImprovement ? gainFindings(mustGain) : []),
  ];
  const { facts, findings: onFacts } = decideFacts(readings);
  const all = [...onRules, ...replayed, ...onFacts];
  const findings = decisiveFirst(doesNotCompile(replayed) ? all.flatMap(afterCompileError) : all);
  const isChangeAtFault =
    verdictOf(replayed) === 'revert' || facts.some((fact) => fact.status === 'failed' && fact.onBase === 'holds');
  const verdict = verdictOf(findings);
  // What a loop keeps for now earns its milestone in a proof.
  const isFinal = verdict === 'keep' && !scenarios.some(({ sides }) => sides?.sampling?.isProvisional);
  const earned = isFinal ? scenarios : scenarios.map((it) => ({ ...it, milestone: null }));
  return { verdict, findings, scenarios: earned, facts, isChangeAtFault };
}

/** What was not run for that reason is not asked for again. */
function afterCompileError(finding: Finding): Finding | [] {
  if (finding.code === 'runs-missing' || finding.code === 'seeds-missing')
    return { code: 'not-replayed', verdict: 'blocked', scenario: finding.scenario };
  return finding.code === 'fact-unknown' && runsInReplay(finding.fact.source) ? [] : finding;
}

function scenarioIn(evidence: Evidence, rules: ScenarioRules, options: JudgeOptions): ScenarioDecision {
  const measured = evidence.scenarios.find(({ name }) => name === rules.name);
  if (!measured) return notReplayed(rules, { code: 'no-evidence', verdict: 'blocked' });
  if (!evidence.change.watched) {
    const codes = ['guardrails-unchecked', 'reproduction-unchecked', 'score-unchecked'] as const;
    return notReplayed(rules, ...codes.map((code) => ({ code, verdict: 'keep', why: 'unwatched' }) as const));
  }
  return decideOnEitherHarness(rules, (it) => {
    const name = runSetNameOf(it);
    const runs = measured.runSets.find((set) => set.name === name) ?? { name, plan: emptyPlan(), cases: [] };
    return decideScenario(it, runs, scenarioOptions(it, options, evidence.baseProblem));
  });
}

/** The part of the options that bears on one scenario. */
export function scenarioOptions(
  { name, isRebaselined }: ScenarioRules,
  options: JudgeOptions,
  baseProblem: string | null,
): ScenarioOptions {
  const { loop } = options;
  const requireImprovement = options.requireImprovement && !isRebaselined && (!loop || loop.scenario === name);
  return { baseProblem, loop: loop?.isProof ? undefined : loop, requireImprovement };
}

function ignoredSeedFindings(scenarios: ScenarioDecision[], leftOut: ScenarioRules[]): Finding[] {
  const all = [...scenarios.map(({ rules }) => rules), ...leftOut].map(({ strict }) => strict);
  const alike = scenarios.filter(({ sides }) => sides?.sampling?.isAlike).map(({ rules }) => rules.strict);
  const ignoring = ignoringSeeds(all, alike);
  return scenarios
    .filter(({ rules }) => ignoring.includes(rules.strict))
    .map(({ rules }) => ({ code: 'seeds-ignored', verdict: 'blocked', scenario: rules.name }));
}

function gainFindings(scenarios: ScenarioDecision[]): Finding[] {
  if (scenarios.length === 0 || scenarios.some(({ gained }) => gained)) return [];
  if (scenarios.some(({ findings }) => verdictOf(findings) === 'revert')) return [];
  if (scenarios.every(({ gained }) => gained === false)) return [{ code: 'no-gain', verdict: 'revert' }];
  const notShown = { code: 'gain-not-shown', verdict: 'blocked' } as const;
  for (const { rules, findings } of scenarios.filter(seemsToGain)) {
    const { moreSeeds } = findings.find(({ code, verdict }) => code === 'compared' && verdict === 'keep') ?? {};
    if (moreSeeds) return [{ ...notShown, scenario: rules.name, moreSeeds }];
  }
  return [notShown];
}
