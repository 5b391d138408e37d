import type { Plan, RunId, RunRecord, RunSet, Side } from './evidence.js';
import type { ScenarioRules } from './rules.js';
import { type ScenarioDecision, type ScenarioOptions } from './scenario.js';
export interface ScenarioRuns {
    rules: ScenarioRules;
    /** Its plan grows as the gate asks for seeds. Two sets of rules for one scenario may share it. */
    runSet: RunSet;
}
export interface PlannedRun extends RunId {
    rules: ScenarioRules;
}
/** Runs of one side, which one start of a command can make. */
export interface Batch {
    side: Side;
    runs: PlannedRun[];
    /** To be told of each run once it is recorded. True if the rest should wait until the gate has been asked again. */
    isEnough(run: PlannedRun, record: RunRecord): boolean;
}
export interface SeedOptions {
    /** Fresh seeds follow from it. By default they follow from what the known seeds measured. */
    key?: string;
    /** At most so many fresh seeds, if that is fewer than `max-seeds`. */
    most?: number;
    /** Just this many times `seeds` fresh seeds, at once, and no known ones. */
    onceTimes?: number;
}
export interface BatchOptions {
    /** Asked anew each time, since the base may turn out not to be there. */
    optionsFor(rules: ScenarioRules): ScenarioOptions;
    seeds?: SeedOptions;
    /** The time in seconds. */
    now(): number;
    /** Is told of a scenario that gets further seeds, as it stood before them. */
    onMoreSeeds?(decision: ScenarioDecision, plan: Plan, secondsLeft: number): void;
}
/** Returns the decision on each scenario that it reached. Once the change is shown not to compile, it reaches no more. */
export declare function batchesOf(scenarios: ScenarioRuns[], options: BatchOptions): Generator<Batch, ScenarioDecision[]>;
