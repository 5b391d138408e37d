import type { RuleChange, RuleComparison } from '../config/types.js';
import type { FactReading } from '../facts/types.js';
import type { Configs } from './configs.js';
import type { Evidence } from './evidence.js';
import type { Finding } from './findings.js';
import type { Accepted } from './rules.js';
export interface RulesDecision extends RuleComparison {
    findings: Finding[];
    /** The signs of a short cut that are no rule change, since nothing gained. */
    shortCuts: RuleChange[];
}
export interface RuleOptions {
    accepted: Accepted;
    /** Who accepted the rules, if anyone did. */
    by: string | null;
    hasGain: boolean;
    /** The loop reverts a short cut, with a gain or without. */
    isLoop: boolean;
    facts: FactReading[];
}
export declare function decideRules(configs: Configs, evidence: Evidence, options: RuleOptions): RulesDecision;
