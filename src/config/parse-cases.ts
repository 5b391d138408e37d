import {
  DEFAULT_MAX_SEEDS,
  MAX_CASES,
  caseNamesOf,
  countPoints,
  runsEachCase,
  sharesLogPath,
  whyTooMany,
} from './cases.js';
import type { Entry } from '../yaml/document.js';
import { parseDuration } from '../shared/duration.js';
import { listed, nearest } from '../shared/words.js';
import { DEFAULT_BUDGET, DEFAULT_TIMEOUT, FILES, RANGE, SCENARIO, sectionOf } from './schema.js';
import { namedEntries, pathPattern, problemAt, wrongValue, type YamlSection } from '../yaml/section.js';
import type { CaseRange, CaseValue, ConfigProblem, GridAxis, Scenario } from './types.js';

type RunSettings = Pick<
  Scenario,
  'run' | 'log' | 'grid' | 'ranges' | 'each' | 'seeds' | 'maxSeeds' | 'budgetSeconds' | 'jobs' | 'timeoutSeconds'
>;
type ScenarioSection = YamlSection<typeof SCENARIO>;

/** These are columns of the SIMGATE_CASES file already. */
const RESERVED_NAMES = ['case', 'seed', 'log'];
/** Node's timers hold no more. */
const MAX_DAYS = 24;
/** Each gets a row in the report, and a series in the history. */
const MAX_SCENARIOS_OF_EACH = 200;
const CASE_VALUES = "a list such as [red, blue], a range such as { from: 11.5, to: 13 }, or { files: 'logs/*.wpilog' }";

/** What a scenario runs, in which cases, and for how long. */
export function readRunSettings(section: ScenarioSection): RunSettings {
  const { problems } = section;
  section.need(['run'], 'It needs run: the command that runs the simulation.');
  section.need(['log'], 'It needs log: the path of the log that the command writes.');
  const timeoutSeconds = readTime(section, 'timeout', DEFAULT_TIMEOUT);
  const budgetSeconds = readTime(section, 'budget', DEFAULT_BUDGET);
  const problemsBefore = problems.length;
  const cases = namedEntries(section.entry('cases'), 'lists of values', problems).map((entry) =>
    readCaseValues(entry, problems),
  );
  const grid = cases.filter((it): it is GridAxis => !('from' in it));
  const seeds = section.get('seeds') ?? null;
  const writtenMaxSeeds = section.get('max-seeds') ?? null;
  const settings = {
    run: section.get('run')?.trim() ?? '',
    log: pathPattern(section.get('log') ?? ''),
    grid,
    ranges: cases.filter((it) => 'from' in it),
    each: section.get('each')?.trim() ?? null,
    seeds,
    maxSeeds: seeds === null ? null : (writtenMaxSeeds ?? Math.max(seeds, DEFAULT_MAX_SEEDS)),
    budgetSeconds,
    jobs: section.get('jobs') ?? 1,
    timeoutSeconds,
  };
  if (problems.length > problemsBefore) return settings;

  if (seeds === null) refuseWhatNeedsSeeds(section, settings);
  else if (writtenMaxSeeds !== null && writtenMaxSeeds < seeds) {
    section.refuse('max-seeds', `It must be at least seeds, ${seeds}.`);
  }
  const badEach = whyBadEach(settings);
  if (badEach !== null) section.refuse('each', badEach);
  const points = countPoints(grid.filter(({ name }) => name !== settings.each));
  const tooMany = whyTooMany(points, seeds, 'seeds') ?? whyTooMany(points, writtenMaxSeeds, 'max-seeds');
  if (tooMany !== null) section.refuse(seeds === null ? 'cases' : 'seeds', tooMany);
  else refuseSharedLog(section, settings);
  return settings;
}

function whyBadEach(settings: RunSettings): string | null {
  const { each, grid, ranges } = settings;
  if (each === null) return null;
  if (ranges.some(({ name }) => name === each)) return `${each} is a range, which has no end of values. List them.`;
  const axis = grid.find(({ name }) => name === each);
  if (!axis) {
    const names = caseNamesOf(settings);
    if (names.length === 0) return `It names a list under cases. Add cases: { ${each}: [one, two] }.`;
    const [meant] = nearest(each, names);
    return `There is no ${each} under cases. ${meant ? `Did you mean "${meant}"?` : `It has ${listed(names, 10)}.`}`;
  }
  const count = countPoints([axis]);
  return count > MAX_SCENARIOS_OF_EACH
    ? `${each} has ${count} values, and the limit is ${MAX_SCENARIOS_OF_EACH}.`
    : null;
}

function readTime(section: ScenarioSection, key: 'timeout' | 'budget', otherwise: string): number {
  const entry = section.entry(key);
  const seconds = parseDuration(section.get(key) ?? otherwise);
  if (entry && seconds === null) section.problems.push(wrongValue(entry, SCENARIO[key].expected));
  else if (seconds === 0 || (seconds ?? 0) > MAX_DAYS * 86_400) {
    section.refuse(key, `It must be more than 0 and at most ${MAX_DAYS} days.`);
  }
  return seconds ?? 0;
}

function refuseWhatNeedsSeeds(section: ScenarioSection, settings: RunSettings): void {
  for (const key of ['max-seeds', 'budget'] as const) {
    if (section.entry(key)) section.refuse(key, 'It goes with seeds. Add seeds: 30.');
  }
  for (const { name } of settings.ranges) {
    section.refuse('cases', `${name} is a range, from which each seed draws a value. Add seeds: 30, or list values.`);
  }
  for (const key of ['run', 'log'] as const) {
    if (settings.grid.length === 0 || !settings[key].includes('{seed}')) continue;
    section.refuse(key, 'It has {seed}, but the scenario has no seeds. Add seeds: 30, or remove {seed}.');
  }
}

function refuseSharedLog(section: ScenarioSection, settings: RunSettings): void {
  const isOneCommand = !runsEachCase(settings);
  if (settings.log === '' || (!isOneCommand && settings.jobs === 1)) return;
  // Under `each` there may be millions of cases in all, and two seeds show a path that leaves the seed out.
  const seeds = settings.seeds && Math.min(settings.seeds, Math.ceil(MAX_CASES / countPoints(settings.grid)) + 1);
  if (!sharesLogPath({ ...settings, seeds })) return;
  const cause = isOneCommand ? 'one command runs all the cases' : `${settings.jobs} cases run at once`;
  section.refuse(
    'log',
    `Two cases would write the same file, since ${cause}. Put {case} in the path, as in out/{case}.csv.`,
  );
}

/** What stands under one name of `cases`. */
function readCaseValues(entry: Entry, problems: ConfigProblem[]): GridAxis | CaseRange {
  const { name } = entry;
  refuseBadName(entry, problems);
  if (Array.isArray(entry.value)) return { name, values: readList(entry, problems) };
  const section = sectionOf(entry, { ...FILES, ...RANGE }, CASE_VALUES, problems);
  if (!section.entry('from') && !section.entry('to')) {
    section.need(['files', 'from', 'to'], `It must be ${CASE_VALUES}.`);
    return { name, files: pathPattern(section.get('files') ?? '') };
  }
  section.need(['from'], 'A range needs from: its lowest value.');
  section.need(['to'], 'A range needs to: its highest value.');
  if (section.entry('files')) section.refuse('files', 'files does not go with from and to. Remove one or the other.');
  const [from, to] = [section.get('from'), section.get('to')];
  if (from === undefined || to === undefined) return { name, from: 0, to: 1 };
  if (from >= to) section.refuse('to', `It must be above from, ${from}. For one fixed value, write [${from}].`);
  else if (to - from === Infinity) section.refuse('to', 'The range is too wide to draw from. Narrow it.');
  return { name, from, to };
}

function refuseBadName(entry: Entry, problems: ConfigProblem[]): void {
  const name = entry.name.toLowerCase();
  if (RESERVED_NAMES.includes(name)) {
    const fix = name === 'seed' ? 'Write seeds: 30 in the scenario, or choose' : 'Choose';
    problems.push(problemAt(entry, `simgate uses the name ${name} itself. ${fix} another name.`));
  } else if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(entry.name)) {
    const rule = 'Use letters, digits, _ and -, and start with a letter.';
    problems.push(problemAt(entry, `A placeholder could not have this name. ${rule}`));
  }
}

function readList(entry: Entry, problems: ConfigProblem[]): CaseValue[] {
  const items = entry.items();
  if (items.length === 0) problems.push(problemAt(entry, 'With an empty list no case would run. Add a value.'));
  const values = new Map<string, CaseValue>();
  for (const item of items) {
    const text = item.spelling ?? item.value;
    if (typeof text !== 'string') problems.push(wrongValue(item, 'text, a number, true or false'));
    else if (/[\p{Cc}\u2028\u2029]/u.test(text)) {
      problems.push(
        problemAt(item, 'A value cannot hold a tab, a line break or another control character. Remove it.'),
      );
    } else if (values.has(text)) problems.push(problemAt(item, `${text.slice(0, 60)} is here twice. Remove one.`));
    // The command gets a value exactly as it is written, so 007 and 1.10 stay text.
    else values.set(text, String(item.value) === text ? (item.value as CaseValue) : text);
  }
  return [...values.values()];
}
