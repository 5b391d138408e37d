import type { FactRule } from '../config/facts.js';
import { readJunit } from './junit.js';
import { readLookup } from './lookup.js';
import { isCommandOf, readCommand, type CommandRule } from './run.js';
import { readAbsent, readSupplied } from './supplied.js';
import type { FactCommand, FactReading, FactSources } from './types.js';

/** Every supplied fact, declared or not, and then the other declared ones. A fact that several shards ran is there for each. */
export function readFacts(rules: FactRule[], sources: FactSources): FactReading[] {
  const supplied = sources.supplied.map(({ name }) => name);
  const undeclared = supplied.filter((name) => !rules.some((rule) => rule.name === name));
  const declared = rules.flatMap((rule) => {
    const readings = readingsOf(rule, sources);
    return readings.length > 0 || supplied.includes(rule.name) ? readings : [readAbsent(rule, undeclared)];
  });
  return [...sources.supplied.map(readSupplied), ...declared];
}

/** None if the fact must be supplied. */
function readingsOf(rule: FactRule, { commands, lookups }: FactSources): FactReading[] {
  switch (rule.kind) {
    case 'supplied':
      return [];
    case 'check':
    case 'approvals':
      return readLookup(rule, lookups);
    case 'run':
    case 'junit':
      return readRuns(rule, commands);
  }
}

function readRuns(rule: CommandRule, commands: FactCommand[]): FactReading[] {
  const runs = commands.filter((ran) => isCommandOf(rule, ran));
  if (runs.length === 0) return [{ name: rule.name, source: rule.kind, status: 'unknown', cause: { kind: 'not-run' } }];
  return runs.map((ran) => (rule.kind === 'junit' ? readJunit(rule, ran) : readCommand(rule, ran)));
}
