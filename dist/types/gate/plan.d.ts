import { type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { Change, Plan, Side } from './evidence.js';
import type { ScenarioRules } from './rules.js';
/** The part `index` of `count`, from 1. */
export interface Shard {
    index: number;
    count: number;
}
export interface PlannedCases extends Record<Side, Case[]> {
    /** How many grid points the change runs, and how many seeds of each kind. */
    points: number;
    knownSeeds: number;
    freshSeeds: number;
}
export declare function emptyPlan(): Plan;
export declare function seedCountOf({ knownSeeds, freshSeeds }: Plan): number;
/** Adds the grid points that these rules need. A point keeps the id that it has in the plan. */
export declare function addPoints(plan: Plan, rules: ScenarioRules): void;
/** The cases of each side, seed by seed, the known ones first. The base runs only the points that its own config has. */
export declare function plannedCases(plan: Plan, rules: ScenarioRules, scenario: Scenario, shard?: Shard): PlannedCases;
export declare function isFresh({ seed }: Case, { knownSeeds }: Pick<Plan, 'knownSeeds'>): boolean;
/** For each name under `cases` that takes files, those that this side has. */
export declare function caseFilesOf({ grid }: Scenario, caseFiles: Change['caseFiles'], side: Side): Record<string, string[]>;
