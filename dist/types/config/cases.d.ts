import type { CaseRange, CaseValue, GridAxis, Scenario } from './types.js';
/** A grid point with a seed. A scenario without cases or seeds has one, whose id is empty. */
export interface Case {
    /** Such as "red-11.5-seed7": safe as a file name, and unlike any other in the scenario. */
    id: string;
    /** The id without the seed. */
    point: string;
    /** By name, with `seed` and what it draws from each range, if there is one. */
    values: Record<string, CaseValue>;
    seed: number | null;
}
type Cases = Pick<Scenario, 'grid' | 'ranges' | 'seeds'>;
export declare const PLAIN_CASE: Case;
export declare const MAX_CASES = 10000;
export declare const DEFAULT_MAX_SEEDS = 5000;
export declare function hasCases({ grid, seeds }: Pick<Scenario, 'grid' | 'seeds'>): boolean;
/** Every combination of the grid's values, without a seed. `files` has the paths for each name that takes files. */
export declare function gridPointsOf({ grid, seeds }: Pick<Scenario, 'grid' | 'seeds'>, files?: Record<string, string[]>): Case[];
/** How many grid points the lists make. A pattern for files counts as one, since only a checkout can say more. */
export declare function countPoints(grid: GridAxis[]): number;
/** `max-seeds`, or as many as the limit on cases allows at this many grid points. Null without seeds. */
export declare function mostSeedsOf({ seeds, maxSeeds }: Pick<Scenario, 'seeds' | 'maxSeeds'>, points: number): number | null;
export declare function withSeed({ point, values }: Case, seed: number, ranges?: readonly CaseRange[]): Case;
/** The names under `cases`: the lists and files, then the ranges. */
export declare function caseNamesOf({ grid, ranges }: Pick<Scenario, 'grid' | 'ranges'>): string[];
/** Whether one start of the command can serve both: they have the same `run`, and the same names under `cases`. */
export declare function sharesStart(a: Scenario, b: Scenario): boolean;
/** The text for each `{name}` in `run` and `log`. Without cases or seeds there is none. */
export declare function placeholdersOf({ id, values }: Case): Record<string, string>;
/** Whether the command runs once for each case, as opposed to once for all that SIMGATE_CASES lists. */
export declare function runsEachCase(scenario: Cases & Pick<Scenario, 'run'>): boolean;
/** Whether two cases could have the same log path, so that they may only run one after the other. */
export declare function sharesLogPath({ grid, seeds, log }: Cases & Pick<Scenario, 'log'>): boolean;
/** Null if this many grid points, with the seeds that `key` gives, stay within the limit. */
export declare function whyTooMany(points: number, seeds: number | null, key: 'seeds' | 'max-seeds'): string | null;
/** The patterns of the files that a change may not edit: the scenario's own, its recorded matches and its reference. */
export declare function harnessOf({ harness, grid, reference }: Scenario): string[];
export {};
