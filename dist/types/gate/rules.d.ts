import type { Config, ConfigProblem, FactRule, Scenario } from '../config/types.js';
import { scoreRun } from '../score/scorer.js';
import type { Change, ConfigTexts } from './evidence.js';
/** Both sides' configs. One that is missing or invalid is null. */
export interface Configs {
    base: Config | null;
    head: Config | null;
    baseProblems: ConfigProblem[];
    headProblems: ConfigProblem[];
}
/** A scenario, with the `setup` of the config that it stands in. */
export interface Replayable {
    setup: string | null;
    scenario: Scenario;
    /** Its runs are measured against a reference log that the base does not have. */
    hasOwnReference?: boolean;
}
/** The part of a scenario that differs between the sides, or a base whose config is invalid. */
export type Incomparable = 'objective' | 'command' | 'harness' | 'penalties' | 'cases' | 'invalid-base';
/** How one scenario is judged. */
export interface ScenarioRules {
    name: string;
    /** Replays the change and gives its total. */
    head: Replayable;
    /** The same rules with the guardrails and bounds that the change adds. */
    strict: Scenario;
    /** Null if the base does not have the scenario. */
    base: Replayable | null;
    /** The scenario as the change's own config has it. */
    written: Replayable | null;
    /** What keeps the two totals from being compared, if anything does. */
    incomparable: Incomparable | null;
    caseFiles: NonNullable<Change['caseFiles']>;
    /** Whether a rebaseline accepts the change. */
    accepted: boolean;
    /** The library has its own, which also asks the user's functions. */
    scoreRun: typeof scoreRun;
}
/** The rules in force: the base's with the change's additions, or after a rebaseline the change's own. */
export interface Rules {
    setup: string | null;
    facts: FactRule[];
    scenarios: ScenarioRules[];
}
/** The same two texts are read for every decision on a change, so the last answer is kept. */
export declare function parseConfigs(texts: ConfigTexts): Configs;
export declare function rulesInForce(configs: Configs, change: Pick<Change, 'harness' | 'caseFiles'>, accepted: boolean): Rules;
/** Names the run of scores that can be compared with each other. Histories store it, so its recipe must not change. */
export declare function seriesOf(replayable: Replayable, harnessDigest: string): string;
/** Equal for two scenarios whose runs, and the agreement between them, can stand in for each other. */
export declare function recipeOf({ setup, scenario, hasOwnReference }: Replayable): string;
