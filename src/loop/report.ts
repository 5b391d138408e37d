import { runsInReplay } from '../facts/run.js';
import { hasScore, type Numbers } from '../gate/compare.js';
import { finalScore, type FinalScore } from '../result/iteration.js';
import { factsLeftToPullRequest } from './facts.js';
import {
  branchName,
  lastGainIn,
  numbersOf,
  reasonToStop,
  rulesOf,
  secondsSpent,
  type Best,
  type Ending,
  type FreshReport,
  type Iteration,
  type LoopState,
} from './state.js';

interface ReportBase {
  version: 1;
  scenario: string;
  objective: { direction: 'minimize' | 'maximize'; expression: string; unit: string | null };
  branch: string;
  goalFile: string;
  resultsFile: string;
  target: number | null;
  targetChanges: LoopState['targetChanges'];
  baseline: Numbers & { commit: string };
  milestones: (Iteration['milestones'][number] & { iteration: number; commit: string })[];
  /** `undone` are those of the kept that a proof took off the branch again. */
  counts: { iterations: number; kept: number; reverted: number; undone: number; milestones: number };
  seconds: number;
  facts: { run: string[]; supplied: { name: string; word: string }[]; leftToPullRequest: string[] };
  rows: Iteration[];
  notes: string[];
}

interface BestPlace extends Pick<Best, 'iteration' | 'commit'> {
  /** The iteration that made the last gain. Those that were kept after it only tie. */
  lastGain: number | null;
}

export interface StoppedLoop extends ReportBase {
  stopped: Ending['stopped'];
  best: BestPlace & FinalScore;
  /** The baseline and the best on one more set of fresh seeds. Null without seeds. */
  fresh: FreshReport | null;
}

/** A loop that has not ended. */
export interface LoopStatus extends ReportBase {
  stopped: null;
  /** Why it should be stopped now, if it should. */
  due: Ending['stopped'] | null;
  driver: LoopState['driver'];
  /** The process that is working on it. */
  pid: number | null;
  best: BestPlace & Numbers & Pick<Best, 'scenarios' | 'seeds' | 'reliability'> & { isProven: boolean };
}

/** What became of one offer. */
export interface OfferAnswer {
  row: Iteration;
  /** What the proof that followed it showed, if one was due. */
  lastProof: string | null;
  /** Its own, or that proof's. */
  milestones: Iteration['milestones'];
}

export type LoopReport = StoppedLoop | LoopStatus;

export function reportOf(state: LoopState, pid: number | null = null): LoopReport {
  const { config, objective } = rulesOf(state);
  const { ending, iterations: rows, supplied } = state;
  const { iteration = 0, commit = state.start, scenarios = [], unreproduced = null } = state.best ?? {};
  const place = { iteration, commit, lastGain: lastGainIn(rows)?.iteration ?? null };
  const numbers = numbersOf(state.best, state.scenario);
  const milestones = rows.flatMap((row) =>
    row.milestones.map((milestone) => ({ iteration: row.iteration, commit: row.commit, ...milestone })),
  );
  const kept = rows.filter(({ status }) => status === 'keep').length;
  const reverted = rows.filter(({ status, proof }) => status === 'revert' && proof !== 'failed').length;
  const undone = rows.filter(({ proof }) => proof === 'undone').length;
  const common: ReportBase = {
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
    counts: { iterations: kept + reverted, kept, reverted, undone, milestones: milestones.length },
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
    const { seeds = null, reliability = '' } = state.best ?? {};
    const best = { ...place, ...numbers, scenarios, seeds, reliability, isProven: state.proof === 'passed' };
    const due = pid === null && state.driver === 'run' ? null : reasonToStop(state, objective);
    return { ...common, stopped: null, due, driver: state.driver, pid, best };
  }

  const { stopped, failure, fresh } = ending;
  // A score on record was picked for being good. That on the last fresh seeds was not.
  const final = fresh && failure === null ? fresh.best : { ...numbers, total: numbers.total ?? unreproduced };
  const best = { ...place, ...finalScore(final, failure) };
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
