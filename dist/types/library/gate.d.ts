import { type Case } from '../config/cases.js';
import { type SeedOptions } from '../gate/batches.js';
import type { LoopOptions } from '../gate/compare.js';
import { type ScenarioDecision } from '../gate/scenario.js';
import type { CaseResult, Clause, FactResult, Reliability, Verdict } from '../result/types.js';
import { RunResult } from './run-result.js';
import { Scorer, type Score } from './scorer.js';
/** What no log holds: a boolean, or a word such as "success". Null, undefined and "skipped" are unknown. */
export type Facts = Record<string, boolean | string | null | undefined>;
export interface GateOptions {
    /** The facts that must be supplied. One that is supplied gates even if it is not listed. */
    facts?: readonly string[];
    requireImprovement?: boolean;
}
export interface Submission {
    base: RunResult;
    /** A second run of the base. Without it you vouch that the base reproduces, but a base with a fault blocks. */
    baseRerun?: RunResult;
    head: RunResult;
    /** A second, independent run of the change. Without it, only a run that agrees with the base's is kept. */
    rerun?: RunResult;
    facts?: Facts;
}
export interface RunRequest {
    /** Its `values` are by name, with `seed` if there is one. */
    case: Case;
    side: 'base' | 'head';
    /** 1, or more where a run is made again to see that it reproduces. */
    repeat: number;
}
/** Makes a new run each time, which is closed once it has been judged. Null: it wrote no log. */
export type Simulation = (request: RunRequest) => RunResult | null;
export interface Judgement {
    verdict: Verdict;
    /** Every clause, those that decide the verdict first. */
    clauses: Clause[];
    facts: FactResult[];
    base: Score;
    head: Score;
    /** The change's total less the base's; null if they cannot be compared. */
    improvement: number | null;
    /** Of the improvement, and how many seeds it took. Both are null without seeds. */
    interval: readonly [number, number] | null;
    seeds: number | null;
    /** Empty without cases or seeds. */
    cases: CaseResult[];
    /** How often each side fails: for `orElse`, for each share, and for every other way in which a case failed. */
    reliability: Reliability[];
}
/** Says keep, revert or blocked of a run, against a base. */
export declare class Gate {
    private readonly scorer;
    private readonly options;
    constructor(scorer: Scorer, options?: GateOptions);
    judge(submission: Submission): Judgement;
    /** Calls `simulate` for each run that the verdict needs, of either side, as `simgate check` would run the command. */
    check(simulate: Simulation, more?: {
        facts?: Facts;
    }): Judgement;
}
/** @internal */
export interface JudgedRuns {
    judgement: Judgement;
    /** With a milestone only if the whole verdict earns it. */
    scenario: ScenarioDecision;
}
type JudgingOptions = GateOptions & {
    loop?: LoopOptions;
};
type SimulationOptions = JudgingOptions & {
    hasBase: boolean;
    seeds?: SeedOptions;
};
/** @internal */
export declare function judgeSimulation(scorer: Scorer, simulate: Simulation, facts: Facts, options: SimulationOptions): JudgedRuns;
/** @internal Hands the runs to the one gate. */
export declare function judgeRuns(scorer: Scorer, { base, baseRerun, head, rerun, facts }: Submission, options: JudgingOptions): JudgedRuns;
export declare function isGateOptions(options: GateOptions): boolean;
export declare function isSubmission(submission: Submission): boolean;
export {};
