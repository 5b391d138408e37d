import type { NamedClock } from '../log/clock.js';
import { normalizeKey } from '../log/keys.js';
import { isSignalName } from '../metric/parse.js';
import { readsCase } from '../metric/case-values.js';
import { calls } from '../metric/tree.js';
import type { Expression, Reference } from '../metric/types.js';
import { whyNoPolygon, type Zone } from '../metric/zones.js';
import { aCondition } from '../guardrails/kind.js';
import type { Entry } from '../yaml/document.js';
import { readExpression, type CaseNames, type ScenarioNames } from './parse-rules.js';
import { CLOCK, DERIVED, REFERENCE, SIGNAL, ZONE, sectionOf, type SCENARIO } from './schema.js';
import { namedEntries, pathPattern, problemAt, valueOf, type YamlSection } from '../yaml/section.js';
import type { ConfigProblem } from './types.js';

/** All that a scenario's expressions may name: signals, zones, the reference log and the names under `cases`. */
export function readNames(section: YamlSection<typeof SCENARIO>, { grid, ranges, seeds }: CaseNames): ScenarioNames {
  const { problems } = section;
  const zones = namedEntries(section.entry('zones'), 'lists of corners', problems).map((entry) =>
    readZone(entry, problems),
  );
  const names: ScenarioNames = { signals: [], derived: [], zones, reference: null, grid, ranges, seeds };
  const definitions: Entry[] = [];
  for (const entry of namedEntries(section.entry('signals'), 'log keys', problems)) {
    const { name } = entry;
    refuseBadName(entry, 'signal', problems);
    if (!(entry.value instanceof Map)) {
      names.signals.push({ name, key: normalizeKey(valueOf(entry, SIGNAL, problems) ?? name) });
      continue;
    }
    const derived = sectionOf(entry, DERIVED, '', problems);
    derived.need(['is'], 'A signal is a log key, or { is: EXPRESSION }.');
    const is = derived.get('is')?.trim();
    names.derived.push({ name, is: is ?? 't' });
    if (is !== undefined) definitions.push({ ...derived.entry('is')!, value: is, spelling: null });
  }
  const reference = section.entry('reference');
  if (reference) names.reference = readReference(reference, names, problems);
  for (const entry of definitions) readExpression(entry, { ...names, problems });
  return names;
}

function refuseBadName(entry: Entry, thing: string, problems: ConfigProblem[]): void {
  if (isSignalName(entry.name)) return;
  const rule = 'Use letters, digits and _, start with a letter, and avoid t, true, false, null and this.';
  problems.push(problemAt(entry, `An expression could not call a ${thing} by this name. ${rule}`));
}

function readZone(entry: Entry, problems: ConfigProblem[]): Zone {
  refuseBadName(entry, 'zone', problems);
  const written = valueOf(entry, ZONE, problems) as Zone['corners'] | undefined;
  // Some tools repeat the first corner at the end.
  const corners =
    written?.filter((corner, index) => String(corner) !== String(written[(index + 1) % written.length])) ?? [];
  const why = written && whyNoPolygon(corners);
  if (why) problems.push(problemAt(entry, why));
  return { name: entry.name, corners };
}

function readReference(entry: Entry, names: ScenarioNames, problems: ConfigProblem[]): Reference {
  const section = sectionOf(
    entry,
    REFERENCE,
    'a mapping such as { log: matches/q12.wpilog, align: enabled }',
    problems,
  );
  section.need(['log'], 'It needs log: the path of the recorded log.');
  const log = pathPattern(section.get('log') ?? '');
  if (/^(\/|[a-z]:)|\*/i.test(log))
    section.refuse('log', 'It must be one file of the repository, as a path from the folder of the config.');
  const align = readExpression(
    section.entry('align'),
    { ...names, problems },
    (expression, key) => whyBadAlign(expression) ?? aCondition(expression, key),
  );
  return { log, align, clock: readClock(section.entry('clock'), problems) };
}

export function readClock(entry: Entry | undefined, problems: ConfigProblem[]): NamedClock | null {
  if (!entry) return null;
  const section = sectionOf(entry, CLOCK, 'a mapping such as { column: sim_time, unit: ms }', problems);
  section.need(['column', 'unit'], 'It needs a column, a unit or both.');
  return { column: section.get('column')?.trim(), unit: section.get('unit') };
}

function whyBadAlign({ tree }: Expression): string | undefined {
  if (calls(tree, 'base')) return 'align is read in each log by itself, so it cannot use base().';
  return readsCase(tree) ? 'The reference log belongs to no case, so align cannot use case().' : undefined;
}
