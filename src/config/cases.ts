import { sha256 } from '../shared/hash.js';
import { UserError } from '../shared/errors.js';
import { idsOf } from './case-ids.js';
import type { CaseRange, CaseValue, GridAxis, Scenario } from './types.js';

/** A grid point with a seed. A scenario without cases or seeds has one, whose id is empty. */
export interface Case {
  /** Such as "red-11.5-seed7": safe as a file name, and unlike any other in the scenario. */
  id: string;
  /** The id without the seed. */
  point: string;
  /** By name, with `seed` and what it draws from each range, if there is one. */
  values: Record<string, CaseValue>;
  seed: number | null;
}

type Cases = Pick<Scenario, 'grid' | 'ranges' | 'seeds'>;

export const PLAIN_CASE: Case = { id: '', point: '', values: {}, seed: null };
export const MAX_CASES = 10_000;
export const DEFAULT_MAX_SEEDS = 5000;
/** A range has at least 10 to this power of steps: enough to be even, and short enough to read. */
const RANGE_DIGITS = 4;

export function hasCases({ grid, seeds }: Pick<Scenario, 'grid' | 'seeds'>): boolean {
  return grid.length > 0 || seeds !== null;
}

/** Every combination of the grid's values, without a seed. `files` has the paths for each name that takes files. */
export function gridPointsOf(
  { grid, seeds }: Pick<Scenario, 'grid' | 'seeds'>,
  files: Record<string, string[]> = {},
): Case[] {
  const lists = grid.map((axis) => ('files' in axis ? (files[axis.name] ?? []).toSorted() : axis.values));
  const points = lists.reduce((product, { length }) => product * length, 1);
  const tooMany = whyTooMany(points, seeds, 'seeds');
  if (tooMany !== null) throw new UserError(tooMany);
  const combinations = combinationsOf<CaseValue>(lists);
  const ids = idsOf(
    grid,
    combinations.map((values) => values.map(String)),
  );
  return combinations.map((values, index) => {
    const id = ids[index] ?? '';
    return { id, point: id, values: Object.fromEntries(grid.map(({ name }, i) => [name, values[i]!])), seed: null };
  });
}

/** How many grid points the lists make. A pattern for files counts as one, since only a checkout can say more. */
export function countPoints(grid: GridAxis[]): number {
  return grid.reduce((product, axis) => product * ('files' in axis ? 1 : axis.values.length), 1);
}

/** `max-seeds`, or as many as the limit on cases allows at this many grid points. Null without seeds. */
export function mostSeedsOf({ seeds, maxSeeds }: Pick<Scenario, 'seeds' | 'maxSeeds'>, points: number): number | null {
  if (seeds === null || maxSeeds === null) return null;
  return Math.max(seeds, Math.min(maxSeeds, Math.floor(MAX_CASES / points)));
}

export function withSeed({ point, values }: Case, seed: number, ranges: readonly CaseRange[] = []): Case {
  const all = { ...values };
  for (const range of ranges) all[range.name] = drawFrom(range, seed);
  all.seed = seed;
  return { id: point === '' ? `seed${seed}` : `${point}-seed${seed}`, point, values: all, seed };
}

/** From the seed and the name alone, so that both sides, every grid point and every machine get the same. */
function drawFrom({ name, from, to }: CaseRange, seed: number): number {
  const fraction = sha256().update(`${name} ${seed}`).digest().readUInt32BE() / 2 ** 32;
  const magnitude = Number((to - from).toExponential().split('e')[1]);
  const decimals = Math.min(100, Math.max(0, RANGE_DIGITS - magnitude));
  const rounded = Number((from + fraction * (to - from)).toFixed(decimals));
  // Adding 0 turns -0 into 0, which is what a command would be given.
  return Math.min(to, Math.max(from, rounded)) + 0;
}

/** The names under `cases`: the lists and files, then the ranges. */
export function caseNamesOf({ grid, ranges }: Pick<Scenario, 'grid' | 'ranges'>): string[] {
  return [...grid, ...ranges].map(({ name }) => name);
}

/** Whether one start of the command can serve both: they have the same `run`, and the same names under `cases`. */
export function sharesStart(a: Scenario, b: Scenario): boolean {
  if (a.run !== b.run || hasCases(a) !== hasCases(b)) return false;
  return caseNamesOf(a).sort().join() === caseNamesOf(b).sort().join();
}

/** The text for each `{name}` in `run` and `log`. Without cases or seeds there is none. */
export function placeholdersOf({ id, values }: Case): Record<string, string> {
  const texts = Object.entries(values).map(([name, value]): [string, string] => [name, String(value)]);
  return id === '' ? {} : { case: id, ...Object.fromEntries(texts) };
}

/** Whether the command runs once for each case, as opposed to once for all that SIMGATE_CASES lists. */
export function runsEachCase(scenario: Cases & Pick<Scenario, 'run'>): boolean {
  const names = ['case', 'seed', ...caseNamesOf(scenario)];
  return !hasCases(scenario) || names.some((name) => scenario.run.includes(`{${name}}`));
}

/** Whether two cases could have the same log path, so that they may only run one after the other. */
export function sharesLogPath({ grid, seeds, log }: Cases & Pick<Scenario, 'log'>): boolean {
  if (log.includes('{case}')) return false;
  const firstSeeds = seeds === null ? [] : [{ name: 'seed', values: Array.from({ length: seeds }, (_, i) => i + 1) }];
  const axes = [...grid, ...firstSeeds];
  if (axes.some((axis) => 'files' in axis && !log.includes(`{${axis.name}}`))) return true;
  const lists = axes.filter((axis) => 'values' in axis);
  const paths = combinationsOf<CaseValue>(lists.map(({ values }) => values)).map((values) =>
    lists.reduce((path, { name }, i) => path.split(`{${name}}`).join(String(values[i])), log).toLowerCase(),
  );
  return new Set(paths).size < paths.length;
}

/** Null if this many grid points, with the seeds that `key` gives, stay within the limit. */
export function whyTooMany(points: number, seeds: number | null, key: 'seeds' | 'max-seeds'): string | null {
  const count = points * (seeds ?? 1);
  if (count <= MAX_CASES) return null;
  const [at, fix] = seeds === null ? ['', ''] : [` at ${key} ${seeds}`, `, or lower ${key}`];
  return `The scenario has ${count} cases${at}, and the limit is ${MAX_CASES}. Use fewer values${fix}.`;
}

/** The patterns of the files that a change may not edit: the scenario's own, its recorded matches and its reference. */
export function harnessOf({ harness, grid, reference }: Scenario): string[] {
  const log = reference?.log.replace(/(?<!\\)[()[\]{}]/g, '\\$&');
  return [...harness, ...grid.flatMap((axis) => ('files' in axis ? [axis.files] : [])), ...(log ? [log] : [])];
}

function combinationsOf<Value>(lists: Value[][]): Value[][] {
  return lists.reduce<Value[][]>((rows, list) => rows.flatMap((row) => list.map((value) => [...row, value])), [[]]);
}
