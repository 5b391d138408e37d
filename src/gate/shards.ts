import { worstOfEach } from '../facts/supplied.js';
import { UserError } from '../shared/errors.js';
import { groupsOf } from '../shared/maps.js';
import type { Evidence, RunSet, ScenarioEvidence } from './evidence.js';
import { seedCountOf } from './plan.js';

/** The evidence of a job matrix as one. A missing shard leaves its scenarios or cases without runs, which blocks. */
export function mergeShards(first: Evidence, ...others: Evidence[]): Evidence {
  const shards = [first, ...others];
  if (others.some((shard) => identityOf(shard) !== identityOf(first))) {
    throw new UserError('The jobs of this run measured different commits or rules. Give them all the same checkout.');
  }
  const parts = groupsOf(
    shards.flatMap((shard) => shard.scenarios),
    ({ name }) => name,
  );
  const scenarios = Array.from(parts.values(), mergeScenario);
  const changes = shards.map((shard) => shard.change);
  return {
    ...first,
    dirty: shards.some((shard) => shard.dirty),
    change: {
      ...first.change,
      watched: changes.some((change) => change.watched),
      harness: distinct(changes.flatMap((change) => change.harness)),
      unmatched: distinct(changes.flatMap((change) => change.unmatched)),
    },
    baseProblem: shards.find((shard) => shard.baseProblem !== null)?.baseProblem ?? null,
    requireImprovement: shards.some((shard) => shard.requireImprovement),
    supplied: worstOfEach(shards.flatMap((shard) => shard.supplied)),
    commands: distinct(shards.flatMap((shard) => shard.commands)),
    scenarios,
    replays: shards.flatMap((shard) => shard.replays),
    culprit: shards.find((shard) => shard.culprit !== null)?.culprit ?? null,
  };
}

/** The plots are those of the shard that found a fault. */
function mergeScenario(parts: ScenarioEvidence[]): ScenarioEvidence {
  const rankOf = ({ shown }: ScenarioEvidence): number =>
    Number(shown !== undefined) + Number(shown?.hasFault === true);
  const shown = parts.reduce((found, part) => (rankOf(part) > rankOf(found) ? part : found));
  const runSets = groupsOf(
    parts.flatMap((part) => part.runSets),
    ({ name }) => name,
  );
  const harnessEffect = parts.find((part) => part.harnessEffect?.changed)?.harnessEffect ?? shown.harnessEffect;
  return { ...shown, harnessEffect, runSets: Array.from(runSets.values(), (sets) => mergeRunSets(shown.name, sets)) };
}

function mergeRunSets(scenario: string, sets: RunSet[]): RunSet {
  const cases = sets.flatMap((set) => set.cases);
  // Choosing between two measurements could hide the one that failed.
  if (new Set(cases.map(({ id }) => id)).size < cases.length) {
    throw new UserError(
      `Several jobs measured the scenario "${scenario}". Name it in the "scenarios" input of only one, or give each its own "shard".`,
    );
  }
  // Every shard has the whole plan. If one has more seeds than the others, their runs of those are missing, which blocks.
  return {
    ...sets.reduce((largest, set) => (seedCountOf(set.plan) > seedCountOf(largest.plan) ? set : largest)),
    cases,
  };
}

function identityOf({ baseSha, headSha, testedSha, configs }: Evidence): string {
  return JSON.stringify([baseSha, headSha, testedSha, configs.path, configs.base, configs.head]);
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
