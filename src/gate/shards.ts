import { worstOfEach } from '../facts/supplied.js';
import { UserError } from '../shared/errors.js';
import type { Evidence, ScenarioEvidence } from './evidence.js';
import { looksAt } from './looks.js';
import type { ScenarioRules } from './rules.js';

/** The part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Deals out the cases of one scenario, which `variants` has under each set of rules that may judge it. */
export function casesOfShard({ index, count }: Shard, variants: ScenarioRules[]): (id: string) => boolean {
  const looks = variants.map((rules) => looksAt(rules, rules.strict, { everyCase: true })[0]!());
  const ids = new Set(looks.flatMap(({ head, base }) => [...head, ...base]).map(({ id }) => id));
  const own = new Set([...ids].filter((_, at) => at % count === index - 1));
  return (id) => own.has(id);
}

/** The evidence of a job matrix as one. A missing shard leaves its scenarios or cases without runs, which blocks. */
export function mergeShards(first: Evidence, ...others: Evidence[]): Evidence {
  const shards = [first, ...others];
  if (others.some((shard) => identityOf(shard) !== identityOf(first))) {
    throw new UserError('The jobs of this run measured different commits or rules. Give them all the same checkout.');
  }
  const scenarios = groupsOf(
    shards.flatMap((shard) => shard.scenarios),
    ({ name }) => name,
  ).map(mergeScenario);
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
  const shown = parts.find((part) => part.shown?.hasFault) ?? parts.find((part) => part.shown) ?? parts[0]!;
  const runSets = groupsOf(
    parts.flatMap((part) => part.runSets),
    ({ recipe }) => recipe,
  ).map((sets) => {
    const cases = sets.flatMap((set) => set.cases);
    // Choosing between two measurements could hide the one that failed.
    if (new Set(cases.map(({ id }) => id)).size < cases.length) {
      throw new UserError(
        `Several jobs measured the scenario "${shown.name}". Name it in the "scenarios" input of only one, or give each its own "shard".`,
      );
    }
    return { ...sets[0]!, cases };
  });
  return { ...shown, runSets };
}

function groupsOf<T>(items: T[], keyOf: (item: T) => string): T[][] {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

function identityOf({ baseSha, headSha, testedSha, configs }: Evidence): string {
  return JSON.stringify([baseSha, headSha, testedSha, configs.path, configs.base, configs.head]);
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
