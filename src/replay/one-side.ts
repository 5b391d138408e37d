// Runs and scores the code in one folder, with no base and no verdict: for `simgate run` and `simgate calibrate`.
import fs from 'node:fs';
import path from 'node:path';
import { lockWorkingTree } from '../command/lock.js';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';
import { gridPointsOf, runsEachCase, withSeed, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { Replayable } from '../gate/rules.js';
import { Repository } from '../git/repository.js';
import { measureLog } from '../score/measure.js';
import { scoreRun } from '../score/scorer.js';
import type { Score } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { relativePath } from '../shared/paths.js';
import { Checkout, type Commands } from './checkout.js';
import { freePaths } from './files.js';
import { filesMatching } from './patterns.js';
import type { FinishedRun } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';

export type CaseRun = { case: Case } & (
  | { kind: 'scored'; score: Score; log: string; digest?: string }
  /** `isOfAll` is set where setup, or one command for all cases, failed: nothing shows which case is the cause. */
  | { kind: 'problem'; problem: string; output: string; isOfAll: boolean }
);

export interface OneSideOptions extends Pick<Commands, 'progress' | 'signal' | 'jobs'> {
  /** The folder that holds the config. */
  folder: string;
  /** How often to run each case. */
  repeats?: number;
}

/** The scenario's cases with these seeds; `files` are those on disk. */
export function casesOnDisk(scenario: Scenario, folder: string, seeds: number[] | null): Case[] {
  const files = scenario.grid.flatMap((axis): [string, string[]][] => {
    if (!('files' in axis)) return [];
    const found = filesMatching(axis.files, folder).map((file) => relativePath(folder, file));
    if (found.length === 0) throw new UserError(`${axis.files} matches no file in ${folder}. Correct the pattern.`);
    return [[axis.name, found]];
  });
  const points = gridPointsOf({ ...scenario, seeds: seeds?.length ?? null }, Object.fromEntries(files));
  return seeds ? seeds.flatMap((seed) => points.map((point) => withSeed(point, seed, scenario.ranges))) : points;
}

/** The runs, in the order of the repeats and the cases, and the seconds that they took. A failed command ends them. */
export async function runOneSide(
  replayable: Replayable,
  cases: Case[],
  options: OneSideOptions,
): Promise<{ runs: CaseRun[]; seconds: number }> {
  const { folder, repeats = 1 } = options;
  const { scenario } = replayable;
  const repository = await Repository.openIfAny(folder);
  const unlock = repository && (await lockWorkingTree(repository, options));
  const scratch = makeTemporaryFolder();
  const commands: Commands = {
    ...options,
    replays: [],
    newFile: freePaths(() => fs.mkdtempSync(path.join(scratch, 'logs-'))),
  };
  const checkout = new Checkout(
    { side: 'head', sha: '', open: () => Promise.resolve(folder), scenarios: [scenario] },
    commands,
  );
  const rules = { name: scenario.name, head: replayable, base: null };
  const runs: CaseRun[] = [];
  try {
    for (let repeat = 1; repeat <= repeats && runs.every(({ kind }) => kind === 'scored'); repeat++) {
      const done = new Map<Case, CaseRun>();
      await checkout.runBatch(
        cases.map((it) => ({ rules, case: it, repeat })),
        ({ case: it }, run) => {
          done.set(it, scoreCase(scenario, it, run, folder));
          return run.kind !== 'failed';
        },
      );
      runs.push(...cases.flatMap((it) => done.get(it) ?? []));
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

/** Whether there are several runs of each grid point, and all logged the same values for the same total. */
export function areAlike(runs: (CaseRun & { kind: 'scored' })[]): boolean {
  const points = new Set(runs.map((it) => it.case.point));
  const kinds = new Set(runs.map((it) => `${it.case.point} ${it.digest} ${it.score.total}`));
  return runs.length > points.size && kinds.size === points.size;
}

function scoreCase(scenario: Scenario, it: Case, run: FinishedRun<LogFile>, folder: string): CaseRun {
  const problem = (text: string, output = '', isOfAll = false): CaseRun => ({
    case: it,
    kind: 'problem',
    problem: text,
    output,
    isOfAll,
  });
  if (run.kind === 'failed')
    return problem(`"${run.command}" ${run.ending}`, run.output, run.step === 'setup' || !runsEachCase(scenario));
  if (run.kind === 'no-log') return problem(run.reason);
  const { file, source = file } = run.log;
  try {
    const referenceLog = (log: string): string => path.join(folder, log);
    const { measurement, digest } = measureLog(run.log, [scenario], {
      referenceLog,
      caseValues: it.values,
      digest: scenario,
    });
    return { case: it, kind: 'scored', score: scoreRun(scenario, measurement), log: source, digest };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return problem(`the log cannot be read: ${error.message.replaceAll(file, source)}`);
  } finally {
    fs.rmSync(file);
  }
}
