// Runs and scores the code in one folder, with no base and no verdict: for `simgate run` and `simgate calibrate`.
import fs from 'node:fs';
import path from 'node:path';
import { lockWorkingTree } from '../command/lock.js';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';
import { runsEachCase, sharesStart, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { Repository } from '../git/repository.js';
import { isWhole } from '../score/failed-runs.js';
import { measureLog } from '../score/measure.js';
import { scoreRun } from '../score/scorer.js';
import type { RunScore, StateHistory } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import type { BatchRun } from './case-runner.js';
import { Checkout, type Commands } from './checkout.js';
import { freePaths } from './files.js';
import type { ScenarioCases } from './find-case.js';
import type { FinishedRun } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';

interface LoggedRun {
  score: RunScore;
  states: StateHistory[];
  log: string;
  digest?: string;
}

export type CaseRun = { case: Case } & (
  | ({ kind: 'scored' } & LoggedRun)
  /**
   * `isOfAll` is set where setup, or one command for all cases, failed: nothing shows which case is the cause.
   * `logged` is set where a failed command left a whole log.
   */
  | { kind: 'problem'; problem: string; output: string; isOfAll: boolean; logged?: LoggedRun }
);

export interface OneSideOptions extends Pick<Commands, 'progress' | 'signal' | 'jobs'> {
  /** The folder that holds the config. */
  folder: string;
  /** How often to run each case. */
  repeats?: number;
}

/**
 * Each scenario's runs, in the order of the repeats and the cases, and the seconds that they took. A failed command ends
 * them. `setup` runs once, and so does a command that can serve several scenarios.
 */
export async function runScenarios(
  setup: string | null,
  wanted: ScenarioCases[],
  options: OneSideOptions,
): Promise<{ runs: Map<Scenario, CaseRun[]>; seconds: number }> {
  const { folder, repeats = 1 } = options;
  const repository = await Repository.openIfAny(folder);
  const unlock = repository && (await lockWorkingTree(repository, options));
  const scratch = makeTemporaryFolder();
  const commands: Commands = {
    ...options,
    replays: [],
    newFile: freePaths(() => fs.mkdtempSync(path.join(scratch, 'logs-'))),
  };
  const checkout = new Checkout(
    { side: 'head', sha: '', open: () => Promise.resolve(folder), scenarios: wanted.map(({ scenario }) => scenario) },
    commands,
  );
  const runs = new Map(wanted.map(({ scenario }): [Scenario, CaseRun[]] => [scenario, []]));
  const allScored = (): boolean => [...runs.values()].flat().every(({ kind }) => kind === 'scored');
  try {
    for (let repeat = 1; repeat <= repeats && allScored(); repeat++) {
      for (const group of groupsOf(wanted)) {
        const batch = group.flatMap(({ scenario, cases }) => {
          const rules = { name: scenario.name, head: { setup, scenario }, base: null };
          return cases.map((it) => ({ rules, case: it, repeat, scenario }));
        });
        const done = new Map<BatchRun, CaseRun>();
        await checkout.runBatch(batch, (run, finished) => {
          done.set(run, scoreCase(run.scenario, run.case, finished, folder));
          return finished.kind !== 'failed' || group.length > 1;
        });
        for (const run of batch) {
          const made = done.get(run);
          if (made) runs.get(run.scenario)?.push(made);
        }
      }
    }
  } finally {
    unlock?.();
    removeTemporaryFolder(scratch);
  }
  return {
    runs,
    seconds: commands.replays.reduce((sum, { step, seconds }) => (step === 'run' ? sum + seconds : sum), 0),
  };
}

/** A scenario with a command for each case stays by itself, so that its failure ends no other's runs. */
function groupsOf(wanted: ScenarioCases[]): ScenarioCases[][] {
  const groups: ScenarioCases[][] = [];
  for (const one of wanted) {
    const sharing = groups.find((group) => group.some(({ scenario }) => sharesStart(scenario, one.scenario)));
    if (sharing && !runsEachCase(one.scenario)) sharing.push(one);
    else groups.push([one]);
  }
  return groups;
}

/** Whether there are several runs of each grid point, and all logged the same values for the same total. */
export function areAlike(runs: (CaseRun & { kind: 'scored' })[]): boolean {
  const points = new Set(runs.map((it) => it.case.point));
  const kinds = new Set(runs.map((it) => `${it.case.point} ${it.digest} ${it.score.total}`));
  return runs.length > points.size && kinds.size === points.size;
}

function scoreCase(scenario: Scenario, it: Case, run: FinishedRun<LogFile>, folder: string): CaseRun {
  const problem = { case: it, kind: 'problem', output: '', isOfAll: false } as const;
  if (run.kind === 'no-log') return { ...problem, problem: run.reason };
  if (run.kind === 'log') return scoreLog(scenario, it, run.log, folder);
  const left = run.log && scoreLog(scenario, it, run.log, folder);
  return {
    ...problem,
    problem: `"${run.command}" ${run.ending}`,
    output: run.output,
    isOfAll: run.step === 'setup' || !runsEachCase(scenario),
    logged: left?.kind === 'scored' && isWhole(left.score) ? left : undefined,
  };
}

function scoreLog(scenario: Scenario, it: Case, log: LogFile, folder: string): CaseRun {
  const { file, source = file } = log;
  try {
    const referenceLog = (reference: string): string => path.join(folder, reference);
    const { measurement, digest } = measureLog(log, [scenario], {
      referenceLog,
      caseValues: it.values,
      digest: scenario,
    });
    const { states = [] } = measurement;
    return { case: it, kind: 'scored', score: scoreRun(scenario, measurement), states, log: source, digest };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const problem = `the log cannot be read: ${error.message.replaceAll(file, source)}`;
    return { case: it, kind: 'problem', problem, output: '', isOfAll: false };
  } finally {
    fs.rmSync(file);
  }
}
