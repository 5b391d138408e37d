// A change may rename a key in the robot and under `signals`. Each side's log then has only one of the two names.
import type { Scenario } from '../config/types.js';
import type { Run } from '../log/run.js';
import type { RenamedKey } from './types.js';

/** The keys that this run lacks, where one of its `own` configs points the same signal at a key that it has. */
export function renamedKeysOf(run: Run, scenarios: Scenario[], own: Scenario[] = []): RenamedKey[] {
  const signals = scenarios.flatMap((scenario) => scenario.signals);
  const lacking = signals.filter(({ key }) => !run.series.has(key) && !run.unreadable.has(key));
  return lacking.flatMap(({ name, key }) => {
    const logged = own.flatMap((it) => it.signals).find((it) => it.name === name && run.series.has(it.key));
    return logged ? { key, loggedAs: logged.key } : [];
  });
}

/** The run with each of those keys under both names, so that either config can score it. */
export function withRenamedKeys(run: Run, renamed: RenamedKey[]): Run {
  if (renamed.length === 0) return run;
  const series = new Map(run.series);
  for (const { key, loggedAs } of renamed) {
    const samples = run.series.get(loggedAs);
    if (samples) series.set(key, samples);
  }
  return { ...run, keys: () => run.keys(), series };
}
