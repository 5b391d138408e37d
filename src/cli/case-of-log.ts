// Which scenario and case a log is of, for the commands that are given a log.
import path from 'node:path';
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { ScenarioCases } from '../replay/find-case.js';
import { UserError } from '../shared/errors.js';

export interface CaseFlags {
  config: string;
  case?: string;
}

export const CASE_FLAG = [
  '--case <id>',
  "the log's case, for case(); by default the one that writes this log",
] as const;

/** The cases that the log may be of: the one that --case names, or those that write to its path. */
export async function possibleCases(log: string, scenarios: Scenario[], flags: CaseFlags): Promise<ScenarioCases[]> {
  // Most calls need none of this, and it takes time to load.
  const { casesOfLog, casesWithId } = await import('../replay/find-case.js');
  const folder = path.resolve(path.dirname(flags.config));
  return flags.case === undefined ? casesOfLog(scenarios, folder, log) : casesWithId(scenarios, folder, flags.case);
}

/** A UserError unless the log has one case. */
export async function caseValuesOf(log: string, scenarios: Scenario[], flags: CaseFlags): Promise<Case['values']> {
  const cases = (await possibleCases(log, scenarios, flags)).flatMap((it) => it.cases);
  const [only, another] = new Map(cases.map(({ values }) => [JSON.stringify(values), values])).values();
  if (only && !another) return only;
  throw new UserError(
    `case() reads the log's case, and the path ${log} does not say which it is. Name it with --case ID.`,
  );
}
