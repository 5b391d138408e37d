import type { Lookup } from '../facts/lookup.js';
import type { FactReading } from '../facts/types.js';
import type { LoopOptions } from './compare.js';
import type { Evidence, SuppliedFact } from './evidence.js';
import { type Finding, type Verdict } from './findings.js';
import { type RulesDecision } from './rule-changes.js';
import { type Configs } from './configs.js';
import { type Accepted, type ScenarioRules } from './rules.js';
import { type ScenarioDecision, type ScenarioOptions } from './scenario.js';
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
{
    kind: 'accepted';
    by: string;
}
/** Asked for, but it does not count; `reason` says why and what to do. */
 | {
    kind: 'refused';
    reason: string;
};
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
export declare function decide(evidence: Evidence, options?: JudgeOptions): EvidenceDecision;
export declare function acceptanceOf(options: Pick<JudgeOptions, 'acceptRules' | 'rebaseline'>): {
    accepted: Accepted;
    by: string | null;
};
/** Puts the scenarios, the facts and the findings on the rules together. */
export declare function decideAll(scenarios: ScenarioDecision[], readings: FactReading[], { requireImprovement, loop, leftOut, }: Pick<JudgeOptions, 'requireImprovement' | 'loop'> & {
    leftOut?: ScenarioRules[];
}, onRules?: Finding[]): Decision;
/** The part of the options that bears on one scenario. */
export declare function scenarioOptions({ name, isRebaselined }: ScenarioRules, options: JudgeOptions, baseProblem: string | null): ScenarioOptions;
