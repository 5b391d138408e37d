import { cacheableRuns } from '../gate/cached-runs.js';
import type { Side } from '../gate/evidence.js';
import { runSettingsOf, type Replayable, type ScenarioRules } from '../gate/rules.js';
import { valuesKeyOf } from './batch.js';
import type { CachedLogs, RunCache } from './cache.js';
import type { Scheduler } from './scheduler.js';

export interface FillOptions {
  cache: RunCache;
  scheduler: Scheduler;
  /** The change's commit, if it will be a base and was replayed as it is committed. */
  nextBaseSha: string | undefined;
  watched: boolean;
}

/** Keeps the base's runs of a scenario, and the change's if it will be a base. */
export async function fillCache(rules: ScenarioRules, options: FillOptions): Promise<void> {
  const { cache, scheduler, nextBaseSha, watched } = options;
  const { written } = rules;
  const base = scheduler.baseOf(rules);
  if (!watched) {
    // A commit that changes nothing under `watch` behaves as its base does.
    if (nextBaseSha && written && base) await cache.save(nextBaseSha, written, await cache.load(base.sha, written));
    return;
  }
  const recorded = scheduler.runsOf(rules.name);
  const keep = async (side: Side, sha: string, replayable: Replayable): Promise<void> => {
    const runs = cacheableRuns(rules, recorded.runSetOf(rules), side);
    if (!runs) return;
    const logs: CachedLogs = new Map();
    for (const [it, run] of runs) {
      const log = recorded.logOf(run);
      if (log) logs.set(valuesKeyOf(it), log);
    }
    await cache.save(sha, replayable, logs);
  };
  if (base && rules.base) await keep('base', base.sha, rules.base);
  if (nextBaseSha && written && runSettingsOf(written) === runSettingsOf(rules.head))
    await keep('head', nextBaseSha, written);
}
