import type { Scenario } from '../../config/types.js';
import { type SeedsNeeded } from '../../score/statistics.js';
import type { Finding } from '../findings.js';
import { type Sampling } from './sampling.js';
import type { Sides } from '../sides.js';
/** All counts are of the seeds of that kind in all, not of those to add. */
export interface SeedRequest extends SeedsNeeded {
    kind: 'known' | 'fresh';
    /** Without so many there is no verdict, so they are run whatever the budget. */
    least: number;
    most: number;
}
/** Known seeds are of no use where no seed pins a run down, or where a proposer has had time to learn them. */
export declare function firstSeeds({ reproduce }: Scenario, seeds: number, isProvisional: boolean): SeedRequest;
/** Null if the findings stand as they are. Every planned case has been run. */
export declare function seedRequestOf(findings: Finding[], sides: Sides, sampling: Sampling): SeedRequest | null;
