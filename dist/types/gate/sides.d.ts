import type { Scenario } from '../config/types.js';
import { type CaseState } from './case-state.js';
import { type CaseOptions } from './case-states.js';
import type { RunId, RunSet } from './evidence.js';
import { type FailureRate } from './seeds/failure-rates.js';
import type { NoBase } from './findings.js';
import type { PlannedCases } from './plan.js';
import type { ScenarioRules } from './rules.js';
import { type Sampling } from './seeds/sampling.js';
import { type SideState } from './side-state.js';
import { type CasePair } from './ties.js';
export type BaseState = SideState | Extract<NoBase, {
    kind: 'absent' | 'unavailable';
}>;
export interface Sides {
    /** The rules that judge the change, and that say which cases there are. */
    scenario: Scenario;
    /** Null for a scenario without seeds. */
    sampling: Sampling | null;
    head: SideState;
    base: BaseState;
    /** The base's cases by id, scored by the change's rules to see whether it has the same faults. */
    baseByHeadRules: Map<string, CaseState>;
    /** The cases in which both sides have a log. */
    pairs: CasePair[];
    /** Empty until every case has been run. */
    rates: FailureRate[];
    /** The run of the base that would confirm its cached runs; none if they need none. */
    confirmation: RunId[];
}
export interface SidesOptions extends CaseOptions {
    isProvisional: boolean;
}
export declare function hasLogs(base: BaseState): base is Exclude<BaseState, NoBase>;
export declare function sidesOf(rules: ScenarioRules, scenario: Scenario, planned: PlannedCases, runSet: RunSet, options: SidesOptions): Sides;
