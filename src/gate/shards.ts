import { isFalse } from '../facts/junit.js';
import { worstOfEach } from '../facts/supplied.js';
import { UserError } from '../shared/errors.js';
import type { Evidence, FactCommand } from './evidence.js';

/** The evidence of a job matrix as one. A missing shard leaves its scenarios without evidence, which blocks. */
export function mergeShards(first: Evidence, ...others: Evidence[]): Evidence {
  const shards = [first, ...others];
  if (others.some((shard) => identityOf(shard) !== identityOf(first))) {
    throw new UserError('The jobs of this run measured different commits or rules. Give them all the same checkout.');
  }
  const scenarios = shards.flatMap((shard) => shard.scenarios);
  const names = new Set<string>();
  for (const { name } of scenarios) {
    // Choosing between two measurements could hide the one that failed.
    if (names.has(name)) {
      throw new UserError(
        `Several jobs measured the scenario "${name}". Name it in the "scenarios" input of only one.`,
      );
    }
    names.add(name);
  }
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
    commands: worstCommands(shards.flatMap((shard) => shard.commands)),
    scenarios,
    replays: shards.flatMap((shard) => shard.replays),
    culprit: shards.find((shard) => shard.culprit !== null)?.culprit ?? null,
  };
}

function identityOf({ baseSha, headSha, testedSha, configs }: Evidence): string {
  return JSON.stringify([baseSha, headSha, testedSha, configs.path, configs.base, configs.head]);
}

/** A command that fails only on the change reverts it; one that fails on the base too only blocks. */
function commandSeverity({ head, base }: FactCommand): number {
  if (isFalse(head)) return base && isFalse(base) ? 2 : 3;
  return head.tests && !(head.tests.kind === 'read' && head.tests.passed > 0) ? 1 : 0;
}

function worstCommands(commands: FactCommand[]): FactCommand[] {
  const worstLast = commands.toSorted((a, b) => commandSeverity(a) - commandSeverity(b));
  return [...new Map(worstLast.map((fact) => [JSON.stringify([fact.command, fact.junit]), fact])).values()];
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
