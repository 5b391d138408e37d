// Which cases each side runs. With seeds there are several looks, each with twice the seeds of the last.
import { gridPointsOf, withSeed, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { RISK, looksOf } from '../score/statistics.js';
import type { Side } from './evidence.js';
import type { ScenarioRules } from './rules.js';

export interface LookOptions {
  /** These take the place of the seeds 1 to `max-seeds`. */
  seeds?: number[];
  /** One look, in which every case is run even if a violation has settled the verdict. */
  everyCase?: boolean;
  /** Only these cases, as for a shard. */
  only?: (id: string) => boolean;
}

export interface Look extends Record<Side, Case[]> {
  /** The rules that judge the change, and that say which cases there are. */
  scenario: Scenario;
  /** How many; null for a scenario without. */
  seeds: number | null;
  /** The risk of a wrong verdict is split evenly between the looks. */
  risk: number;
}

/** A function for each look, since a later one has many cases and is seldom needed. */
export function looksAt(rules: ScenarioRules, scenario: Scenario, options: LookOptions): (() => Look)[] {
  const { seeds, maxSeeds } = scenario;
  const most = options.seeds?.length ?? (options.everyCase ? seeds : maxSeeds);
  const counts = seeds === null || most === null ? [null] : looksOf(options.everyCase ? most : seeds, most);
  const { base, incomparable } = rules;
  return counts.map((count) => () => {
    const head = casesOf(scenario, rules, 'head', count, options);
    const look = { scenario, head, seeds: count, risk: RISK / counts.length };
    if (!base) return { ...look, base: [] };
    if (incomparable === 'cases')
      return { ...look, base: casesOf(base.scenario, rules, 'base', base.scenario.seeds, options) };
    // A file that the change adds is one that the base cannot run.
    const known = new Set(casesOf(scenario, rules, 'base', count, options).map(({ id }) => id));
    return { ...look, base: head.filter(({ id }) => known.has(id)) };
  });
}

function casesOf(
  scenario: Scenario,
  { caseFiles }: ScenarioRules,
  side: Side,
  count: number | null,
  options: LookOptions,
): Case[] {
  const files = scenario.grid.flatMap((axis): [string, string[]][] =>
    'files' in axis ? [[axis.name, caseFiles.find(({ pattern }) => pattern === axis.files)?.[side] ?? []]] : [],
  );
  const points = gridPointsOf(scenario, Object.fromEntries(files));
  const seeds = Array.from({ length: count ?? 0 }, (_, index) => options.seeds?.[index] ?? index + 1);
  const cases =
    count === null ? points : seeds.flatMap((seed) => points.map((point) => withSeed(point, seed, scenario.ranges)));
  return cases.filter(({ id }) => options.only?.(id) ?? true);
}
