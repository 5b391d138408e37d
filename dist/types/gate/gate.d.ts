import { type FactReading } from '../facts/kinds.js';
import { type Lookup } from '../facts/lookup.js';
import type { LoopOptions } from './compare.js';
import type { Evidence, SuppliedFact } from './evidence.js';
import { type Finding, type Verdict } from './findings.js';
import { type RulesDecision } from './rule-changes.js';
import { type Configs, type ScenarioRules } from './rules.js';
import { type ScenarioDecision, type ScenarioOptions } from './scenario.js';
/** What is known when evidence is judged, beyond the evidence. */
export interface JudgeOptions {
    /** Gate beside the evidence's own. Of the same name, these are newer and replace them. */
    supplied?: SuppliedFact[];
    /** The `check` and `approvals` facts as GitHub has them. One that is not here needs a supplied value. */
    lookups?: Lookup[];
    rebaseline?: Rebaseline | null;
    /** Judge only these scenarios. By default all are needed, and one without evidence blocks. */
    scenarios?: string[];
    requireImprovement?: boolean;
    /** By scenario, the seeds that take the place of 1 to `max-seeds`. */
    seeds?: Record<string, number[]>;
    /** Run every case of the first look, even after a violation, and add no seeds. */
    everyCase?: boolean;
    /** The loop also leaves `check` and `approvals` facts to the pull request. */
    loop?: LoopOptions;
}
export type Rebaseline = 
/** `by` is a login, or "--rebaseline". */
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
/** Puts the scenarios, the facts and the findings on the rules together. */
export declare function decideAll(scenarios: ScenarioDecision[], facts: FactReading[], { requireImprovement, loop }: Pick<JudgeOptions, 'requireImprovement' | 'loop'>, onRules?: Finding[]): Decision;
/** The part of the options that bears on one scenario. */
export declare function scenarioOptions({ name, accepted }: ScenarioRules, options: JudgeOptions, baseProblem: string | null): ScenarioOptions;
