import type { CaseValue, Scenario } from './types.js';
/** A grid point with a seed. A scenario without cases or seeds has one, whose id is empty. */
export interface Case {
    /** Such as "red-11.5-seed7": safe as a file name, and made from nothing but its own values. */
    id: string;
    /** The id without the seed. */
    point: string;
    /** By name, with `seed` if there is one. */
    values: Record<string, CaseValue>;
    seed: number | null;
}
type Cases = Pick<Scenario, 'grid' | 'seeds' | 'maxSeeds'>;
export declare const PLAIN_CASE: Case;
export declare const MAX_CASES = 10000;
export declare function hasCases({ grid, seeds }: Cases): boolean;
/** Every combination of the grid's values, without a seed. `files` has the paths for each name that takes files. */
export declare function gridPointsOf({ grid, maxSeeds }: Cases, files?: Record<string, string[]>): Case[];
export declare function withSeed({ point, values }: Case, seed: number): Case;
/** The text for each `{name}` in `run` and `log`. Without cases or seeds there is none. */
export declare function placeholdersOf({ id, values }: Case): Record<string, string>;
/** Whether the command runs once for each case, as opposed to once for all that SIMGATE_CASES lists. */
export declare function runsEachCase(scenario: Cases & Pick<Scenario, 'run'>): boolean;
/** Whether two cases could have the same log path, so that they may only run one after the other. */
export declare function sharesLogPath({ grid, maxSeeds, log }: Cases & Pick<Scenario, 'log'>): boolean;
/** Null if lists of these lengths stay within the limit. */
export declare function whyTooMany(lengths: number[], maxSeeds: number | null): string | null;
/** The patterns of the files that a change may not edit: the scenario's own, its recorded matches and its reference. */
export declare function harnessOf({ harness, grid, reference }: Scenario): string[];
export {};
