// `each` makes one scenario of each value. All but the comparison of two configs sees only those.
import type { Config, Scenario } from './types.js';

/** One scenario for each value under the name `each`; the scenario itself if it has no such list. */
export function splitByEach(scenario: Scenario, each = scenario.each): Scenario[] {
  const axis = scenario.grid.find(({ name }) => name === each);
  if (!axis || 'files' in axis) return [scenario];
  return axis.values.map((value) => ({
    ...scenario,
    name: `${scenario.name}/${String(value)}`,
    each,
    grid: scenario.grid.map((other) => (other === axis ? { ...axis, values: [value] } : other)),
  }));
}

/** The base's config with each `each` that the change adds, since that applies at once. */
export function withAddedEach(base: Config, head: Config): Config {
  const scenarios = base.written.flatMap((scenario) =>
    splitByEach(scenario, scenario.each ?? head.written.find(({ name }) => name === scenario.name)?.each),
  );
  return { ...base, scenarios };
}

/** One side's config, split as the one in force is, so that the two have scenarios of the same names. */
export function splitLike(config: Config, inForce: Config): Config {
  const scenarios = config.written.flatMap((scenario) => {
    const wanted = inForce.scenarios.find(({ writtenName }) => writtenName === scenario.name)?.each;
    const canFollow = wanted === null || scenario.grid.some(({ name }) => name === wanted);
    return splitByEach(scenario, canFollow ? wanted : scenario.each);
  });
  return { ...config, scenarios };
}

/** The names by which --scenario picks it: its own, and the one that it has in the file. */
export function namesOf({ name, writtenName }: Pick<Scenario, 'name' | 'writtenName'>): string[] {
  return name === writtenName ? [name] : [writtenName, name];
}

/** Whether these names pick the scenario. No names pick every one. */
export function isPicked(scenario: Pick<Scenario, 'name' | 'writtenName'>, names: readonly string[]): boolean {
  return names.length === 0 || namesOf(scenario).some((name) => names.includes(name));
}
