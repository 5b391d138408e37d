import type { FactRule } from '../config/types.js';
import type { FactStatus } from '../gate/evidence.js';
import type { FactReading, FactSources } from './kinds.js';
/** A `check` or `approvals` fact as GitHub has it. */
export interface Lookup {
    /** The rule that was looked up; the two configs may give one name different rules. */
    rule: FactRule;
    status: FactStatus;
    /** Such as "check run build concluded failure" or "0 of 1 approvals". */
    reason: string;
    /** Whether the same check fails on the base too. */
    failsOnBase: boolean;
}
export declare function isLookedUp({ kind }: FactRule): boolean;
export declare function readLookup(rule: FactRule, { lookups }: FactSources): FactReading | null;
