// What a harness edit does by itself: the base's robot on its own harness, beside the same robot on the change's.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { scoreOfCase } from '../gate/case-state.js';
import type { HarnessEffect } from '../gate/evidence.js';
import type { ScenarioRules } from '../gate/rules.js';
import type { ScenarioDecision } from '../gate/scenario.js';
import { firstDivergence } from '../log/diff.js';
import { measureLog } from '../score/measure.js';
import { scoreRun } from '../score/scorer.js';
import type { RunScore } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { difference, meanOf } from '../shared/numbers.js';
import { valuesKeyOf } from './batch.js';
import type { RunCache } from './cache.js';
import type { RecordedRuns } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';
import type { Scheduler } from './scheduler.js';

/** Enough to read the effect off, in one short start. */
const MOST_CASES = 20;

interface RunOnNewHarness {
  case: Case;
  log: LogFile;
  value: number | null;
}

/** By the scenario's name. It costs one start of the base, unless cached runs show that the edit changes nothing. */
export async function harnessEffectsOf(
  scheduler: Scheduler,
  baseSha: string | null,
  cache: RunCache | null,
): Promise<Map<string, HarnessEffect | undefined>> {
  const effects = new Map<string, HarnessEffect | undefined>();
  const open: { rules: ScenarioRules; scenario: Scenario; runs: RunOnNewHarness[] }[] = [];
  for (const [name, decision] of scheduler.decisions) {
    const { without: rules, areAdded } = decision.rules.newHarness ?? {};
    if (baseSha === null || !rules?.base || areAdded) continue;
    const runs = runsOnNewHarness(decision, scheduler.runsOf(name));
    if (runs.length === 0) continue;
    const { scenario } = rules.base;
    const cached = await cache?.load(baseSha, rules.base);
    const effect = harnessEffectOf(scenario, runs, (it) => cached?.get(valuesKeyOf(it)));
    if (effect?.changed === 0) effects.set(name, effect);
    else open.push({ rules, scenario, runs });
  }
  if (open.length === 0) return effects;

  const logs = new Map<string, LogFile>();
  const batch = open.flatMap(({ rules, runs }) => runs.map((run) => ({ rules, case: run.case, repeat: 1 })));
  const base = await scheduler.openBase();
  await base?.runBatch(batch, (run, finished) => {
    if (finished.kind === 'log') logs.set(`${run.rules.name} ${run.case.id}`, finished.log);
    return finished.kind !== 'failed';
  });
  for (const {
    rules: { name },
    scenario,
    runs,
  } of open) {
    effects.set(
      name,
      harnessEffectOf(scenario, runs, (it) => logs.get(`${name} ${it.id}`)),
    );
  }
  return effects;
}

/** The base's first runs on the change's harness. */
function runsOnNewHarness({ sides }: ScenarioDecision, recorded: RecordedRuns<LogFile>): RunOnNewHarness[] {
  const states = sides && 'cases' in sides.base ? sides.base.cases : [];
  const runs = states.flatMap((state) => {
    const log = recorded.logOf(state.runs[0]);
    return log ? { case: state.case, log, value: objectiveOf(scoreOfCase(state)) } : [];
  });
  return runs.slice(0, MOST_CASES);
}

/** `ownLogOf` gives a case's log on the base's own harness. Undefined if one of them is missing or cannot be read. */
function harnessEffectOf(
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

function objectiveOf(score: RunScore | null | undefined): number | null {
  return score?.objective.status === 'measured' ? score.objective.value : null;
}

function meanOfAll(values: (number | null)[]): number | null {
  return values.every((value) => value !== null) ? meanOf(values) : null;
}
