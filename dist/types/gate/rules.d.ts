import type { FactRule, Scenario } from '../config/types.js';
import { scoreRun } from '../score/scorer.js';
import type { Configs } from './configs.js';
import type { Change } from './evidence.js';
/** What a person has accepted. A rebaseline accepts the rules too. */
export type Accepted = 'nothing' | 'rules' | 'rebaseline';
/** A scenario, with the `setup` of the config that it stands in. */
export interface Replayable {
    setup: string | null;
    scenario: Scenario;
    /** Its runs are measured against a reference log that the base does not have. */
    hasOwnReference?: boolean;
}
/** The part of a scenario that differs between the sides, or a base whose config is invalid. */
export type Incomparable = 'objective' | 'command' | 'harness' | 'signals' | 'cases' | 'invalid-base';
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
    isRebaselined: boolean;
    /** Set if the base is replayed on the change's harness. */
    newHarness?: NewHarness;
    /** Set if the change may have edited the reference log, and nobody has accepted that. */
    usesBaseReference?: boolean;
    /** The values that the change takes out of the lists under `cases`, while nobody has accepted that. */
    removedValues?: RemovedValue[];
    /** The library has its own, which also asks the user's functions. */
    scoreRun: typeof scoreRun;
}
export interface RemovedValue {
    name: string;
    value: string;
}
export interface NewHarness {
    /** The files that the base takes from the change. */
    files: string[];
    /** Whether the base has none of them. */
    areAdded: boolean;
    /** The rules with the base on its own harness, for when it has no score on the new one. */
    without: ScenarioRules;
}
export interface RulesInForce {
    setup: string | null;
    facts: FactRule[];
    scenarios: ScenarioRules[];
}
type HarnessChange = Pick<Change, 'harness' | 'harnessForBase' | 'caseFiles'>;
export declare function rulesInForce(configs: Configs, change: HarnessChange, accepted: Accepted): RulesInForce;
export declare function byName<T extends {
    name: string;
}>(all: T[]): T[];
/** Equal for two scenarios whose runs, and the agreement between them, can stand in for each other. */
export declare function runSettingsOf({ setup, scenario, hasOwnReference }: Replayable): string;
/** Evidence keeps a set of runs under this name, so it must not change. */
export declare function runSetNameOf({ head, newHarness }: ScenarioRules): string;
export {};
