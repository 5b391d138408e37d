import { type CaseState } from './case-state.js';
import type { RunId, RunSet } from './evidence.js';
import type { NoBase } from './findings.js';
import type { Look } from './looks.js';
import type { ScenarioRules } from './rules.js';
import { type SideState } from './side-state.js';
export type Base = SideState | Extract<NoBase, {
    kind: 'absent' | 'unavailable';
}>;
export interface Sides {
    look: Look;
    head: SideState;
    base: Base;
    /** The base's cases by id, scored by the change's rules to see whether it has the same faults. */
    baseByHeadRules: Map<string, CaseState>;
    /** The run of the base that would confirm its cached runs; none if they need none. */
    confirmation: RunId[];
}
export interface SidesOptions {
    baseProblem: string | null;
    /** False while more seeds may follow, since the cases to run again are picked among all. */
    withRepeats: boolean;
    isWhole: boolean;
}
export declare function hasLogs(base: Base): base is Exclude<Base, NoBase>;
export declare function sidesOf(rules: ScenarioRules, look: Look, runSet: RunSet, options: SidesOptions): Sides;
