import { type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { Side } from './evidence.js';
import type { ScenarioRules } from './rules.js';
export interface LookOptions {
    /** These take the place of the seeds 1 to `max-seeds`. */
    seeds?: number[];
    /** One look, in which every case is run even if a violation has settled the verdict. */
    everyCase?: boolean;
    /** Only these cases, as for a shard. */
    only?: (id: string) => boolean;
}
export interface Look extends Record<Side, Case[]> {
    /** The rules that judge the change, and that say which cases there are. */
    scenario: Scenario;
    /** How many; null for a scenario without. */
    seeds: number | null;
    /** The risk of a wrong verdict is split evenly between the looks. */
    risk: number;
}
/** A function for each look, since a later one has many cases and is seldom needed. */
export declare function looksAt(rules: ScenarioRules, scenario: Scenario, options: LookOptions): (() => Look)[];
