import type { FactRule } from '../config/facts.js';
import type { FactReading, Lookup } from './types.js';
export type { Lookup };
export declare function isLookedUp({ kind }: FactRule): boolean;
/** None if nobody asked GitHub. */
export declare function readLookup(rule: FactRule, lookups: Lookup[]): FactReading[];
