import type { Case } from '../config/cases.js';
import type { RunRecord, RunSet, Side } from './evidence.js';
import type { ScenarioRules } from './rules.js';
/** Cached runs count once a run of either side has reproduced one. They are dropped if a run of the base fails to. */
export type CacheStatus = 'counts' | 'unconfirmed' | 'dropped';
export declare function cacheStatusOf(rules: ScenarioRules, { cases, trustsCache }: RunSet): CacheStatus;
/** A side's run of each known case that is worth keeping. Null if the cache has nothing to learn. */
export declare function cacheableRuns(rules: ScenarioRules, runSet: RunSet, side: Side): [Case, RunRecord][] | null;
