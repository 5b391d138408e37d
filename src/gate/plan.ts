// The plan of a check: its grid points, and its known and fresh seeds. Evidence stores it, so whoever judges the
// evidence knows which runs it must hold.
import { MAX_CASES, caseNamesOf, gridPointsOf, mostSeedsOf, withSeed, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { entryOf } from '../shared/maps.js';
import type { Change, Plan, Side } from './evidence.js';
import type { ScenarioRules } from './rules.js';

/** The part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface PlannedCases extends Record<Side, Case[]> {
  /** How many grid points the change runs, and how many seeds of each kind. */
  points: number;
  knownSeeds: number;
  freshSeeds: number;
}

export function emptyPlan(): Plan {
  return { points: [], knownSeeds: 0, freshSeeds: [], end: null, secondsPerSeed: null };
}

export function seedCountOf({ knownSeeds, freshSeeds }: Plan): number {
  return knownSeeds + freshSeeds.length;
}

/** Adds the grid points that these rules need. A point keeps the id that it has in the plan. */
export function addPoints(plan: Plan, rules: ScenarioRules): void {
  const planned = new Set(plan.points.map(keyOf));
  const ids = new Set(plan.points.map(({ id }) => id.toLowerCase()));
  for (const point of pointsOf(rules.strict, rules, 'head')) {
    if (planned.has(keyOf(point))) continue;
    // Rules that a label would accept may have another point with the same id.
    let { id } = point;
    while (ids.has(id.toLowerCase())) id += '_';
    ids.add(id.toLowerCase());
    plan.points.push({ id, values: point.values });
  }
}

/** Drawing from ranges takes time, and the gate is asked many times. */
const madeCases = new WeakMap<Scenario, Map<string, Map<number, Case>>>();

/** The cases of each side, seed by seed, the known ones first. The base runs only the points that its own config has. */
export function plannedCases(plan: Plan, rules: ScenarioRules, scenario: Scenario, shard?: Shard): PlannedCases {
  const places = new Map(plan.points.map((point, place) => [keyOf(point), { id: point.id, place }]));
  const onBase = new Set(pointsOfBase(rules, scenario).map(keyOf));
  const madeByPoint = entryOf(madeCases, scenario, () => new Map<string, Map<number, Case>>());
  const points = pointsOf(scenario, rules, 'head').map((written) => {
    const { id = written.id, place = 0 } = places.get(keyOf(written)) ?? {};
    const point = { ...written, id, point: id };
    const made = entryOf(madeByPoint, `${id} ${keyOf(point)}`, () => new Map<number, Case>());
    const caseWith = (seed: number | null): Case =>
      seed === null ? point : entryOf(made, seed, () => withSeed(point, seed, scenario.ranges));
    return { caseWith, place, isOnBase: onBase.has(keyOf(point)) };
  });

  // The base's own rules look at no more seeds than they allow, so a higher `max-seeds` can only lower a verdict.
  const most =
    mostSeedsOf(plan.end === 'one-batch' ? { ...scenario, maxSeeds: MAX_CASES } : scenario, points.length) ?? 0;
  const known = Array.from({ length: Math.min(plan.knownSeeds, most) }, (_, index) => index + 1);
  const fresh = plan.freshSeeds.slice(0, most);
  const counts = { points: points.length, knownSeeds: known.length, freshSeeds: fresh.length };
  const planned: PlannedCases = { head: [], base: [], ...counts };
  for (const [row, seed] of (scenario.seeds === null ? [null] : [...known, ...fresh]).entries()) {
    for (const { caseWith, place, isOnBase } of points) {
      if (shard && (row + place) % shard.count !== shard.index - 1) continue;
      const it = caseWith(seed);
      planned.head.push(it);
      if (isOnBase) planned.base.push(it);
    }
  }
  return planned;
}

export function isFresh({ seed }: Case, { knownSeeds }: Pick<Plan, 'knownSeeds'>): boolean {
  return seed !== null && seed > knownSeeds;
}

/** A base whose command takes other names, or no seed, cannot be given any of the change's cases. */
function pointsOfBase(rules: ScenarioRules, scenario: Scenario): Case[] {
  const base = rules.base?.scenario;
  const shapeOf = (it: Scenario): string => JSON.stringify([caseNamesOf(it).sort(), it.seeds === null]);
  return base && shapeOf(base) === shapeOf(scenario) ? pointsOf(base, rules, 'base') : [];
}

function pointsOf(scenario: Scenario, { caseFiles }: ScenarioRules, side: Side): Case[] {
  return gridPointsOf(scenario, caseFilesOf(scenario, caseFiles, side));
}

/** For each name under `cases` that takes files, those that this side has. */
export function caseFilesOf({ grid }: Scenario, caseFiles: Change['caseFiles'], side: Side): Record<string, string[]> {
  const files: Record<string, string[]> = {};
  for (const axis of grid) {
    if ('files' in axis) files[axis.name] = caseFiles?.find(({ pattern }) => pattern === axis.files)?.[side] ?? [];
  }
  return files;
}

/** Equal for two points that give a command the same values, in whatever order their names are written. */
function keyOf({ values }: Pick<Case, 'values'>): string {
  const names = Object.keys(values).sort();
  return JSON.stringify(names.map((name) => [name, String(values[name])]));
}
