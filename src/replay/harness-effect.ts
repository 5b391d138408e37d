// What a harness edit does by itself: the base's robot on its own harness, beside the same robot on the change's.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { scoreOfCase } from '../gate/case-state.js';
import type { HarnessEffect } from '../gate/evidence.js';
import type { ScenarioDecision } from '../gate/scenario.js';
import { firstDivergence } from '../log/diff.js';
import { measureLog } from '../score/measure.js';
import { scoreRun } from '../score/scorer.js';
import type { Score } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { difference, meanOf } from '../shared/numbers.js';
import type { RecordedRuns } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';

/** Enough to read the effect off, in one short start. */
const MOST_CASES = 20;

export interface RunOnNewHarness {
  case: Case;
  log: LogFile;
  value: number | null;
}

/** The base's first runs on the change's harness. */
export function runsOnNewHarness({ sides }: ScenarioDecision, recorded: RecordedRuns<LogFile>): RunOnNewHarness[] {
  const states = sides && 'cases' in sides.base ? sides.base.cases : [];
  const runs = states.flatMap((state) => {
    const log = recorded.logOf(state.runs[0]);
    return log ? { case: state.case, log, value: objectiveOf(scoreOfCase(state)) } : [];
  });
  return runs.slice(0, MOST_CASES);
}

/** `ownLogOf` gives a case's log on the base's own harness. Undefined if one of them is missing or cannot be read. */
export function harnessEffectOf(
  scenario: Scenario,
  runs: RunOnNewHarness[],
  ownLogOf: (it: Case) => LogFile | undefined,
): HarnessEffect | undefined {
  const before: (number | null)[] = [];
  let changed = 0;
  try {
    for (const run of runs) {
      const log = ownLogOf(run.case);
      if (!log) return undefined;
      const { measurement } = measureLog(log, [scenario], { caseValues: run.case.values });
      const value = objectiveOf(scoreRun(scenario, measurement));
      before.push(value);
      const hasMoved = value !== null && run.value !== null && difference(value, run.value) !== 0;
      if (hasMoved || firstDivergence(log, run.log, scenario.volatile) !== null) changed++;
    }
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
  return { cases: runs.length, changed, before: meanOfAll(before), after: meanOfAll(runs.map(({ value }) => value)) };
}

function objectiveOf(score: Score | null | undefined): number | null {
  return score?.objective.status === 'measured' ? score.objective.value : null;
}

function meanOfAll(values: (number | null)[]): number | null {
  return values.every((value) => value !== null) ? meanOf(values) : null;
}
