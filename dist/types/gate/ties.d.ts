import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { type ScoredCase } from '../score/over-cases.js';
import type { RunScore } from '../score/types.js';
import { type CaseState } from './case-state.js';
import type { Side } from './evidence.js';
/** Both sides' scores in one case, by the same rules. */
export interface CasePair {
    case: Case;
    head: RunScore;
    base: RunScore;
    /** Whether the two logs hold the same values. */
    haveEqualLogs: boolean;
}
export declare function pairsOf(head: CaseState[], base: CaseState[]): CasePair[];
export declare function casesOfSide(side: Side, pairs: CasePair[]): ScoredCase[];
/** A case ties if every number that the rules read is the same on both sides. */
export declare function isTie(scenario: Scenario, { head, base }: CasePair): boolean;
/**
 * Whether these ties show that the change left the robot's luck alone. Equal numbers show it only if they vary with the
 * seed: a count of pieces is 3 in every good run, whatever the change did to the noise.
 */
export declare function haveSameLuck(scenario: Scenario, pairs: CasePair[]): boolean;
/** Whether, at each grid point, every seed logged the same values for the same total. */
export declare function areSeedsAlike(cases: CaseState[]): boolean;
/**
 * Of the scenarios whose seeds are `alike`, those whose simulation does not use its seed. One auto that no noise touches
 * is no fault, while the seed matters to another of its command.
 */
export declare function ignoringSeeds(all: Scenario[], alike: Scenario[]): Scenario[];
