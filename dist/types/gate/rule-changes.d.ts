import type { RuleComparison } from '../config/types.js';
import type { Evidence } from './evidence.js';
import type { Finding } from './findings.js';
import type { Configs } from './rules.js';
export interface RulesDecision extends RuleComparison {
    findings: Finding[];
}
/** `acceptedBy` gave a rebaseline. */
export declare function decideRules(configs: Configs, evidence: Evidence, acceptedBy: string | null): RulesDecision;
