// `each` makes one scenario of each value. All but the comparison of two configs sees only those.
import type { Config, GridAxis, Scenario } from './types.js';

/**
 * One scenario for each value under the name `each`. It is the scenario itself if it has no such name, or one that takes
 * recorded files which are not known yet.
 */
export function splitByEach(scenario: Scenario, each = scenario.each): Scenario[] {
  const axis = scenario.grid.find(({ name }) => name === each);
  const parts = axis ? partsOf(axis) : [];
  if (parts.length === 0) return [scenario];
  return parts.map(([value, part]) => ({
    ...scenario,
    name: `${scenario.name}/${value}`,
    each,
    grid: scenario.grid.map((other) => (other === axis ? part : other)),
  }));
}

/** A file's path is the pattern of its own scenario, so that no other file is part of that one's harness. */
function partsOf(axis: GridAxis): [value: string, part: GridAxis][] {
  const { name } = axis;
  if ('files' in axis) return (axis.found ?? []).toSorted().map((file) => [file, { name, files: file }]);
  return axis.values.map((value) => [String(value), { name, values: [value] }]);
}

/** Whether `each` has yet to split the scenario, for want of the files that its pattern matches. */
export function waitsForFiles({ name, writtenName, each }: Scenario): boolean {
  return each !== null && name === writtenName;
}

/** The config, once it is known which files each pattern under `cases` matches. */
export function withFiles(config: Config, filesOf: (pattern: string) => string[] | undefined): Config {
  const written = config.written.map((scenario) => ({
    ...scenario,
    grid: scenario.grid.map((axis) => ('files' in axis ? { ...axis, found: filesOf(axis.files) } : axis)),
  }));
  return { ...config, written, scenarios: written.flatMap((scenario) => splitByEach(scenario)) };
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
export function namesOf({ name, writtenName }: Scenario): string[] {
  return name === writtenName ? [name] : [writtenName, name];
}

/** Whether these names pick the scenario. No names pick every one. */
export function isPicked(scenario: Scenario, names: readonly string[]): boolean {
  const mayBeOfIt = (name: string): boolean => waitsForFiles(scenario) && name.startsWith(`${scenario.name}/`);
  return names.length === 0 || names.some((name) => namesOf(scenario).includes(name) || mayBeOfIt(name));
}
