import { runsEachCase, sharesLogPath, whyTooMany } from './cases.js';
import type { Entry } from './document.js';
import { FILES, sectionOf, type SCENARIO } from './schema.js';
import { namedEntries, pathPattern, problemAt, wrongValue, type Section } from './section.js';
import type { CaseValue, ConfigProblem, GridAxis, Scenario } from './types.js';

type Running = Pick<Scenario, 'run' | 'log' | 'grid' | 'seeds' | 'maxSeeds' | 'jobs'>;

/** These are columns of the SIMGATE_CASES file already. */
const RESERVED_NAMES = ['case', 'seed', 'log'];
const MAX_SEEDS_FACTOR = 4;
const AXIS = "a list such as [red, blue], or { files: 'matches/*.wpilog' }";

/** What a scenario runs, and in which cases. */
export function readRunning(section: Section<typeof SCENARIO>): Running {
  const { problems } = section;
  section.need(['run'], 'It needs run: the command that runs the simulation.');
  section.need(['log'], 'It needs log: the path of the log that the command writes.');
  const known = problems.length;
  const [seeds = null, maxSeeds] = [section.get('seeds'), section.get('max-seeds')];
  const running = {
    run: section.get('run')?.trim() ?? '',
    log: pathPattern(section.get('log') ?? ''),
    grid: namedEntries(section.entry('cases'), 'lists of values', problems).map((entry) => readAxis(entry, problems)),
    seeds,
    maxSeeds: seeds === null ? null : (maxSeeds ?? MAX_SEEDS_FACTOR * seeds),
    jobs: section.get('jobs') ?? 1,
  };
  if (problems.length > known) return running;

  if (maxSeeds !== undefined && seeds === null) section.refuse('max-seeds', 'It goes with seeds. Add seeds: 30.');
  if (seeds !== null && running.maxSeeds! < seeds) section.refuse('max-seeds', `It must be at least seeds, ${seeds}.`);
  for (const key of ['run', 'log'] as const) {
    if (seeds !== null || running.grid.length === 0 || !running[key].includes('{seed}')) continue;
    section.refuse(key, 'It has {seed}, but the scenario has no seeds. Add seeds: 30, or remove {seed}.');
  }
  const tooMany = whyTooMany(
    running.grid.map((axis) => ('files' in axis ? 1 : axis.values.length)),
    running.maxSeeds,
  );
  const together = !runsEachCase(running)
    ? 'one command runs all the cases'
    : running.jobs > 1
      ? `${running.jobs} cases run at once`
      : null;
  if (tooMany !== null) section.refuse(seeds === null ? 'cases' : 'seeds', tooMany);
  else if (together !== null && running.log !== '' && sharesLogPath(running)) {
    section.refuse(
      'log',
      `Two cases would write the same file, since ${together}. Put {case} in the path, as in out/{case}.csv.`,
    );
  }
  return running;
}

function readAxis(entry: Entry, problems: ConfigProblem[]): GridAxis {
  const { name } = entry;
  if (RESERVED_NAMES.includes(name.toLowerCase())) {
    const fix = name.toLowerCase() === 'seed' ? 'Write seeds: 30 in the scenario, or choose' : 'Choose';
    problems.push(problemAt(entry, `simgate uses the name ${name.toLowerCase()} itself. ${fix} another name.`));
  } else if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name)) {
    problems.push(
      problemAt(
        entry,
        'A placeholder could not have this name. Use letters, digits, _ and -, and start with a letter.',
      ),
    );
  }
  if (!Array.isArray(entry.value)) {
    const section = sectionOf(entry, FILES, AXIS, problems);
    section.need(['files'], 'It needs files: a pattern for the recorded matches.');
    return { name, files: pathPattern(section.get('files') ?? '') };
  }
  if (entry.value.length === 0) problems.push(problemAt(entry, 'With an empty list no case would run. Add a value.'));
  const values = new Map<string, CaseValue>();
  for (const item of entry.items()) {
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
  return { name, values: [...values.values()] };
}
