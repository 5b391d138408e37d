import type { CaseOptions } from './case-states.js';
import type { Comparison } from './compare.js';
import type { RunId, RunSet } from './evidence.js';
import { type Finding } from './findings.js';
import { type Shard } from './plan.js';
import type { ScenarioRules } from './rules.js';
import type { CompareOptions, ScoreDecision } from './score-decision.js';
import { type SeedRequest } from './seeds/requests.js';
import { type Sides } from './sides.js';
export interface ScenarioOptions extends CaseOptions, CompareOptions {
    /** Decide on this part of the cases alone, and run all that the whole may need of them. */
    shard?: Shard;
}
type ScenarioFindings = Omit<ScoreDecision, 'finding'> & {
    findings: Finding[];
};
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
export declare function notReplayed(rules: ScenarioRules, ...findings: Finding[]): ScenarioDecision;
export declare function decideScenario(rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision;
export {};
