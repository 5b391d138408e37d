import { runsInReplay } from '../facts/run.js';
import { hasScore, type Numbers } from '../gate/compare.js';
import { finalScore, type FinalScore } from '../result/iteration.js';
import { factsLeftToPullRequest } from './start.js';
import {
  branchName,
  numbersOf,
  reasonToStop,
  rulesOf,
  secondsSpent,
  type Best,
  type Ending,
  type FreshReport,
  type Iteration,
  type State,
} from './state.js';

interface Common {
  version: 1;
  scenario: string;
  objective: { direction: 'minimize' | 'maximize'; expression: string; unit: string | null };
  branch: string;
  goalFile: string;
  resultsFile: string;
  target: number | null;
  targetChanges: State['targetChanges'];
  baseline: Numbers & { commit: string };
  milestones: (Iteration['milestones'][number] & { iteration: number; commit: string })[];
  counts: { iterations: number; kept: number; reverted: number; milestones: number };
  seconds: number;
  facts: { run: string[]; supplied: { name: string; word: string }[]; leftToPullRequest: string[] };
  rows: Iteration[];
  notes: string[];
}

type BestPlace = Pick<Best, 'iteration' | 'commit'>;

export interface StopReport extends Common {
  stopped: Ending['stopped'];
  best: BestPlace & FinalScore;
  /** The baseline and the best on one more set of fresh seeds. Null without seeds. */
  fresh: FreshReport | null;
}

/** A loop that has not ended. */
export interface Status extends Common {
  stopped: null;
  /** Why it should be stopped now, if it should. */
  due: Ending['stopped'] | null;
  driver: State['driver'];
  /** The process that is working on it. */
  pid: number | null;
  best: BestPlace & Numbers & Pick<Best, 'scenarios'>;
}

export type LoopReport = StopReport | Status;

export function reportOf(state: State, pid: number | null = null): LoopReport {
  const { config, objective } = rulesOf(state);
  const { ending, iterations: rows, supplied } = state;
  const { iteration = 0, commit = state.start, scenarios = [], unreproduced = null } = state.best ?? {};
  const numbers = numbersOf(state.best, state.scenario);
  const milestones = rows.flatMap((row) =>
    row.milestones.map((milestone) => ({ iteration: row.iteration, commit: row.commit, ...milestone })),
  );
  const count = (wanted: Iteration['status']): number => rows.filter(({ status }) => status === wanted).length;
  const [kept, reverted] = [count('keep'), count('revert')];
  const common: Common = {
    version: 1,
    scenario: state.scenario,
    objective: { direction: objective.direction, expression: objective.expression.source, unit: objective.unit },
    branch: branchName(state),
    goalFile: state.files.goal,
    resultsFile: state.files.results,
    target: state.goal.target,
    targetChanges: state.targetChanges,
    baseline: { commit: state.start, metric: rows[0]?.metric ?? null, total: rows[0]?.total ?? null },
    milestones,
    counts: { iterations: kept + reverted, kept, reverted, milestones: milestones.length },
    seconds: Math.round(ending || pid !== null || state.driver === 'start' ? secondsSpent(state) : state.clock.spent),
    facts: {
      run: config.facts.filter(({ kind }) => runsInReplay(kind)).map(({ name }) => name),
      supplied: supplied.map(({ name, word }) => ({ name, word })),
      leftToPullRequest: factsLeftToPullRequest(config, supplied),
    },
    rows,
    notes: ending?.notes ?? state.notes,
  };
  if (!ending) {
    const best = { iteration, commit, ...numbers, scenarios };
    const due = pid === null && state.driver === 'run' ? null : reasonToStop(state, objective);
    return { ...common, stopped: null, due, driver: state.driver, pid, best };
  }

  const { stopped, failure, fresh } = ending;
  // A score on record was picked for being good. That on the last fresh seeds was not.
  const final = fresh && failure === null ? fresh.best : { ...numbers, total: numbers.total ?? unreproduced };
  const best = { iteration, commit, ...finalScore(final, failure) };
  if (best.reproduced !== false) {
    const { metric, total } = fresh?.baseline ?? common.baseline;
    return { ...common, stopped, baseline: { commit: state.start, metric, total }, best, fresh };
  }
  // The rows, the milestones, the means and a baseline that was never beaten would all give the score by another door.
  const beaten = !hasScore(common.baseline) || rows.some(({ gained }) => gained);
  const baseline = beaten ? common.baseline : { ...common.baseline, metric: null, total: null };
  const none = { metric: null, total: null, mean: null, interval: null };
  const shares = fresh && { ...fresh, baseline: none, best: none, improvement: null, interval: null };
  return { ...common, stopped, baseline, best, fresh: shares, milestones: [], rows: [] };
}
