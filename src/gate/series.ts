// The name of a series of scores that can be compared with each other. Histories store it, so it must not change.
import { createHash } from 'node:crypto';
import { hasCases } from '../config/cases.js';
import { objectiveIdentity } from './accepted-rules.js';
import { byName, type Replayable } from './rules.js';

export function seriesOf(replayable: Replayable, harnessDigest: string): string {
  return digestOf(meaningOf(replayable), harnessDigest);
}

/** The name that the series has in older histories, where the order of the names under `cases` counted. */
export function formerSeriesOf(replayable: Replayable, harnessDigest: string): string | undefined {
  const former = digestOf(meaningOf(replayable, replayable.scenario.grid), harnessDigest);
  return former === seriesOf(replayable, harnessDigest) ? undefined : former;
}

function digestOf(meaning: Record<string, string>, harnessDigest: string): string {
  const identity = JSON.stringify([meaning, harnessDigest]);
  return createHash('sha256').update(identity).digest('hex').slice(0, 12);
}

/** All that gives a total its meaning. */
function meaningOf({ setup, scenario }: Replayable, grid = byName(scenario.grid)): Record<string, string> {
  const penalties = scenario.guardrails.flatMap((rule) =>
    rule.kind === 'bound' && rule.penalty !== null
      ? [JSON.stringify([rule.expression.canonical, rule.min, rule.max, rule.penalty])]
      : [],
  );
  const { ranges, seeds, objective } = scenario;
  const axes = grid.map((axis) => [axis.name, 'files' in axis ? axis.files : axis.values.map(String).sort()]);
  // What the first release did not know is left out where it is not used, so that its series carry on.
  const extras = [objective?.over === 'worst' ? 'worst' : null, objective?.orElse ?? null];
  return {
    ...(hasCases(scenario) && { cases: JSON.stringify([axes, seeds !== null, ...byName(ranges)]) }),
    objective: objectiveIdentity(objective) + (extras.some((it) => it !== null) ? JSON.stringify(extras) : ''),
    command: JSON.stringify([setup, scenario.run, scenario.log, ...(scenario.clock ? [scenario.clock] : [])]),
    harness: JSON.stringify(scenario.harness.toSorted()),
    penalties: penalties.sort().join(),
  };
}
