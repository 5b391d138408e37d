// Which starts of a command make a batch of runs. Nothing here runs anything.
import { caseNamesOf, placeholdersOf, runsEachCase, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { entryOf } from '../shared/maps.js';
import { logPath } from './fresh-log.js';

/** One log that a command is to write. Scenarios that ask for the same one share it. */
export interface CaseLog {
  /** The first of those scenarios. */
  scenario: Scenario;
  case: Case;
  repeat: number;
  /** Its absolute path, which may be a glob. */
  file: string;
}

export function caseLogOf(scenario: Scenario, it: Case, repeat: number, cwd: string): CaseLog {
  return { scenario, case: it, repeat, file: logPath(scenario.log, placeholdersOf(it), cwd) };
}

/** The logs that each start of the command writes. All of `logs` are of scenarios that share a start. */
export function startsOf<Log extends CaseLog>(logs: Log[]): Log[][] {
  const starts = new Map<string | number, Log[]>();
  const usesOfPath = new Map<string, number>();
  for (const log of logs) {
    if (runsEachCase(log.scenario)) {
      entryOf(starts, `${log.repeat} ${valuesKeyOf(log.case)}`, () => []).push(log);
      continue;
    }
    // One start cannot write a path twice, so a second run that has the same path waits for the next.
    const file = comparablePathOf(log);
    const uses = usesOfPath.get(file) ?? 0;
    usesOfPath.set(file, uses + 1);
    entryOf(starts, uses, () => []).push(log);
  }
  return [...starts.values()];
}

/** Whether two of the starts write to one path, so that they may only run one after the other. */
export function shareAPath(starts: CaseLog[][]): boolean {
  const paths = starts.flatMap((logs) => [...new Set(logs.map((log) => comparablePathOf(log)))]);
  return new Set(paths).size < paths.length;
}

/** Equal for two cases that give a command the same values. */
export function valuesKeyOf({ id, values }: Case): string {
  const names = Object.keys(values).sort();
  return JSON.stringify([id, ...names.map((name) => [name, String(values[name])])]);
}

/** The text of the SIMGATE_CASES file. No cell is quoted, so that splitting at tabs reads it. */
export function casesTableOf(logs: [CaseLog, ...CaseLog[]]): string {
  const names = caseNamesOf(logs[0].scenario);
  const rows = logs.map((log) => cellsOf(log, names));
  return [['case', 'log', 'seed', ...names], ...rows].map((row) => `${row.join('\t')}\n`).join('');
}

/** Null if the case can have a row in that file. The config refuses such values, but a recorded file has any name. */
export function whyNoRow(log: CaseLog): string | null {
  const cell = cellsOf(log, caseNamesOf(log.scenario)).find((text) => /[\t\n\r\u0085\u2028\u2029]/.test(text));
  if (cell === undefined) return null;
  return `${JSON.stringify(cell)} has a tab or a line break in it, so SIMGATE_CASES cannot list it. Rename it`;
}

function cellsOf({ case: it, file }: CaseLog, names: string[]): string[] {
  return [it.id, file, it.seed ?? '', ...names.map((name) => it.values[name])].map(String);
}

/** Windows and macOS take two names that differ in letter case for one file. */
function comparablePathOf({ file }: CaseLog): string {
  return file.toLowerCase();
}
