import { type CompareOptions, type ScoreDecision } from './compare.js';
import type { RunId, RunRecord, RunSet } from './evidence.js';
import { type Finding } from './findings.js';
import { type LookOptions } from './looks.js';
import type { ScenarioRules } from './rules.js';
import { type Sides } from './sides.js';
export interface ScenarioOptions extends LookOptions, CompareOptions {
    /** Why the base cannot be replayed, if it cannot. */
    baseProblem: string | null;
}
export interface ScenarioDecision extends Omit<ScoreDecision, 'finding'> {
    rules: ScenarioRules;
    findings: Finding[];
    /** The runs that the verdict still waits for. A scheduler makes them and asks again, until there is none. */
    needs: RunId[];
    /** Null if nothing was replayed. */
    sides: Sides | null;
}
export declare function notReplayed(rules: ScenarioRules, ...findings: Finding[]): ScenarioDecision;
export declare function decideScenario(rules: ScenarioRules, runs: RunSet, options: ScenarioOptions): ScenarioDecision;
/** Whether the gate should be asked again before more cases are run. */
export declare function maySettle({ strict, scoreRun }: ScenarioRules, { side, outcome }: RunRecord): boolean;
