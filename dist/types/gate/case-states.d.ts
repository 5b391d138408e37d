import type { Scenario } from '../config/types.js';
import { type CacheStatus } from './cached-runs.js';
import { type CaseState } from './case-state.js';
import type { RunSet } from './evidence.js';
import type { PlannedCases } from './plan.js';
import type { ScenarioRules } from './rules.js';
export interface CaseStates {
    head: CaseState[];
    /** Empty if the base is not replayed. */
    base: CaseState[];
    /** The base's cases, scored by the change's rules to see whether it has the same faults. */
    baseByHeadRules: CaseState[];
    baseHasLogs: boolean;
    cache: CacheStatus;
}
export interface CaseOptions {
    /** Why the base cannot be replayed, if it cannot. */
    baseProblem: string | null;
    /** The caller says that the base reproduces, so one run of it without a fault is enough. */
    trustsBase?: boolean;
}
export declare function statesOfCases(rules: ScenarioRules, scenario: Scenario, planned: PlannedCases, runSet: RunSet, { baseProblem, trustsBase }: CaseOptions): CaseStates;
