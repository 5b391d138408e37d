// The cases of a working tree: all of them, the one with an id, or the one that wrote a log.
import path from 'node:path';
import picomatch from 'picomatch';
import { fillIn } from '../command/placeholders.js';
import { gridPointsOf, placeholdersOf, withSeed, type Case } from '../config/cases.js';
import { waitsForFiles, withFiles } from '../config/each.js';
import type { Config, Scenario } from '../config/types.js';
import { UserError } from '../shared/errors.js';
import { relativePath } from '../shared/paths.js';
import { listed, nearest } from '../shared/words.js';
import { filesMatching, literally, logPatternsOf, normalized } from './patterns.js';

export interface ScenarioCases {
  scenario: Scenario;
  cases: Case[];
}

const SEED_IN_ID = /(?:^|-)seed-?(\d{1,15})$/i;

/** The config, with a scenario for each file on disk where `each` asks for that. */
export function withFilesOnDisk(config: Config, folder: string): Config {
  return config.scenarios.some(waitsForFiles) ? withFiles(config, (pattern) => filesOnDisk(pattern, folder)) : config;
}

function filesOnDisk(pattern: string, folder: string): string[] {
  return filesMatching(pattern, folder).map((file) => relativePath(folder, file));
}

/** The scenario's cases with these seeds; `files` are those on disk. */
export function casesOnDisk(scenario: Scenario, folder: string, seeds: number[] | null): Case[] {
  const files = scenario.grid.flatMap((axis): [string, string[]][] => {
    if (!('files' in axis)) return [];
    const found = filesOnDisk(axis.files, folder);
    if (found.length === 0) throw new UserError(`${axis.files} matches no file in ${folder}. Correct the pattern.`);
    return [[axis.name, found]];
  });
  const points = gridPointsOf({ ...scenario, seeds: seeds?.length ?? null }, Object.fromEntries(files));
  return seeds ? seeds.flatMap((seed) => points.map((point) => withSeed(point, seed, scenario.ranges))) : points;
}

/** The case with this id, which may have any seed, in each scenario that has it. A UserError if none has. */
export function casesWithId(scenarios: Scenario[], folder: string, id: string): ScenarioCases[] {
  const seed = Number(SEED_IN_ID.exec(id)?.[1] ?? 1);
  const all = scenarios.map((scenario) => ({ scenario, cases: casesAt(scenario, folder, [seed]) }));
  const found = all.flatMap(({ scenario, cases }) =>
    cases.filter((it) => it.id === id).map((it) => ({ scenario, cases: [it] })),
  );
  if (found.length > 0) return found;
  const cases = all.flatMap(({ cases }) => cases).filter((it) => it.id !== '');
  const meant = nearestCase(id, cases);
  if (meant) throw new UserError(`There is no case "${id}". Did you mean "${meant.id}"?`);
  const ids = [...new Set(cases.map((it) => it.id))];
  const known =
    ids.length > 0 ? `There are ${listed(ids, 6)}.` : 'The scenario has no cases or seeds; leave --case out.';
  throw new UserError(`There is no case "${id}". ${known}`);
}

/** The cases that write their log to this file, in each scenario that has one. */
export function casesOfLog(scenarios: Scenario[], folder: string, log: string): ScenarioCases[] {
  const file = relativePath(folder, path.resolve(log));
  // Any number in the path may be the seed.
  const seeds = new Set((file.match(/\d{1,15}/g) ?? []).map(Number)).add(1);
  return scenarios.flatMap((scenario) => {
    const pattern = normalized(scenario.log);
    if (!picomatch.isMatch(file, logPatternsOf([{ log: pattern }]), { dot: true })) return [];
    const cases = casesAt(scenario, folder, [...seeds]).filter((it) =>
      picomatch.isMatch(file, fillIn(pattern, placeholdersOf(it), literally), { dot: true }),
    );
    return cases.length > 0 ? { scenario, cases } : [];
  });
}

/** Each seed is looked at alone, so that their number does not count towards the limit on cases. */
function casesAt(scenario: Scenario, folder: string, seeds: number[]): Case[] {
  if (scenario.seeds === null) return casesOnDisk(scenario, folder, null);
  return seeds.flatMap((seed) => casesOnDisk(scenario, folder, [seed]));
}

/** Only the grid point is compared: the seed is the same in all, and would make any two look alike. */
function nearestCase(id: string, cases: Case[]): Case | undefined {
  const point = id.replace(SEED_IN_ID, '');
  const wordsOf = (text: string): string =>
    text
      .replace(/--\w+$/, '')
      .toLowerCase()
      .split('-')
      .sort()
      .join();
  const sameWords = cases.find((it) => wordsOf(it.point) === wordsOf(point));
  if (sameWords) return sameWords;
  // Where no seed was recognized, the slip may be in the seed.
  const names = new Map(
    cases.flatMap((it) => (point === id ? [it.point, it.id] : [it.point]).map((name) => [name, it])),
  );
  const [meant] = nearest(point, names.keys());
  return meant === undefined ? undefined : names.get(meant);
}
