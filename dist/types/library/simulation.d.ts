import type { Case } from '../config/cases.js';
import { type ScenarioDecision, type ScenarioOptions } from '../gate/scenario.js';
import { RunResult } from './run-result.js';
import type { Scorer } from './scorer.js';
export interface RunRequest {
    /** Its `values` are by name, with `seed` if there is one. */
    case: Case;
    side: 'base' | 'head';
    /** 1, or more where a run is made again to see that it reproduces. */
    repeat: number;
}
/** Makes a new run each time, which is closed once it has been judged. Null: it wrote no log. */
export type Simulation = (request: RunRequest) => RunResult | null;
type Options = Omit<ScenarioOptions, 'baseProblem'> & {
    hasBase: boolean;
};
/** @internal */
export declare function decideBySimulating(scorer: Scorer, simulate: Simulation, { hasBase, ...given }: Options): ScenarioDecision & {
    warnings: string[];
};
export {};
