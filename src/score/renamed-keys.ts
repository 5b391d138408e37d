// A change may rename a key in the robot and under `signals`. Each side's log then has only one of the two names.
import type { Scenario } from '../config/types.js';
import type { Run } from '../log/run.js';
import type { RenamedKey } from './types.js';

/** The keys that this run lacks, where the other config points the same signal at one that it has. */
export function renamedKeysOf(run: Run, scenarios: Scenario[]): RenamedKey[] {
  const signals = scenarios.flatMap((scenario) => scenario.signals);
  const lacking = signals.filter(({ key }) => !run.series.has(key) && !run.unreadable.has(key));
  return lacking.flatMap(({ name, key }) => {
    const other = signals.find((it) => it.name === name && run.series.has(it.key));
    return other ? { key, loggedAs: other.key } : [];
  });
}

/** The run with each of those keys under both names, so that either config can score it. */
export function withRenamedKeys(run: Run, scenarios: Scenario[]): Run {
  const renamed = renamedKeysOf(run, scenarios);
  if (renamed.length === 0) return run;
  const series = new Map(run.series);
  for (const { key, loggedAs } of renamed) {
    const samples = run.series.get(loggedAs);
    if (samples) series.set(key, samples);
  }
  return { ...run, keys: () => run.keys(), series };
}
