// What the runs of one side add up to in one case.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { Divergence } from '../log/run.js';
import { volatileMatcher } from '../log/keys.js';
import { keysOf } from '../guardrails/kinds.js';
import { worstOf } from '../score/over-cases.js';
import type { Measurement, Score } from '../score/types.js';
import { difference, exceeds, median } from '../shared/numbers.js';
import type { CaseRuns, Failure, RunRecord, Side } from './evidence.js';

/** What a run can violate: the guardrail at this index of its score, or the objective. */
export type Fault = number | 'objective';

/** How runs of the same code failed to agree. */
export type Mismatch = { case: Case; at: Divergence | null } & (
  | { cause: 'values'; at: Divergence }
  | { cause: 'total'; totals: number[] }
  | { cause: 'spread'; totals: number[]; within: number }
  | { cause: 'violation'; score: Score; repeat: number; runs: number }
  | { cause: 'timeout'; repeat: number }
);

export type State =
  /** `retry` is set for a first timeout, which a cold start may have caused. */
  | { kind: 'failed'; failure: Failure; repeat: number; retry: boolean }
  | { kind: 'no-log'; reason: string; repeat: number }
  /** It takes another run to say. */
  | { kind: 'open' }
  | { kind: 'violated'; score: Score; faults: Fault[]; repeat: number }
  /** The total is unknown, so there is nothing to reproduce. */
  | { kind: 'unknown'; score: Score }
  | { kind: 'unreproduced'; mismatch: Mismatch }
  /** `reproduced` is false for a lone run that no other agrees with. */
  | { kind: 'scored'; score: Score; total: number; reproduced: boolean };

export type CaseState = State & { case: Case; runs: RunRecord[]; scores: Score[] };

/** The runs that count: of two tries at one run the later, and cached ones only if `withCached`. */
export function countedRuns({ runs }: CaseRuns, withCached: boolean): RunRecord[] {
  const fresh = runs.filter(({ cached }) => !cached);
  const isSame = (a: RunRecord, b: RunRecord): boolean => a.side === b.side && a.repeat === b.repeat;
  return runs.filter((run) => {
    const standing = fresh.findLast((other) => isSame(run, other));
    return standing ? standing === run || (!run.cached && !timedOut(run)) : withCached;
  });
}

function timedOut({ outcome }: RunRecord): boolean {
  return outcome.kind === 'failed' && outcome.timedOut === true;
}

export function measurementsOf(runs: readonly RunRecord[]): Measurement[] {
  return runs
    .map(({ outcome }) => outcome)
    .filter((outcome) => outcome.kind === 'measured')
    .map(({ measurement }) => measurement);
}

/** Where two runs part: null if they agree, undefined if they were not compared. */
export function divergenceOf(
  { runs, pairs }: CaseRuns,
  one: RunRecord,
  other: RunRecord,
): Divergence | null | undefined {
  const indexes = [runs.indexOf(one), runs.indexOf(other)];
  return pairs.find(({ a, b }) => indexes.includes(a) && indexes.includes(b))?.divergence;
}

export function hasFault({ objective, guardrails }: Score, fault: Fault): boolean {
  return fault === 'objective' ? objective.status === 'undefined' : guardrails[fault]?.penalty === Infinity;
}

export function faultsOf(score: Score): Fault[] {
  if (score.status !== 'violated') return [];
  return [...score.guardrails.keys(), 'objective' as const].filter((fault) => hasFault(score, fault));
}

/** A logger can drop frames and a busy machine can stretch a loop, so these count only if a second run shows them too. */
export function mayBeChance(fault: Fault, score: Score, { guardrails, volatile }: Scenario): boolean {
  const rule = fault === 'objective' ? undefined : guardrails[fault];
  if (rule) return keysOf(rule).some(volatileMatcher(volatile));
  const complete = score.guardrails.findIndex(({ kind }) => kind === 'complete');
  return fault === 'objective' ? hasFault(score, complete) : fault === complete;
}

/** The totals of the runs that have one. */
export function totalsOf(scores: readonly Score[]): number[] {
  return scores.map(({ total }) => total ?? NaN).filter(Number.isFinite);
}

export interface CaseInput {
  case: Case;
  evidence: CaseRuns;
  /** Both sides' runs that count. */
  counted: RunRecord[];
  rules: Scenario;
  score: (measurement: Measurement) => Score;
}

export function stateOfCase(side: Side, input: CaseInput): CaseState {
  const runs = input.counted.filter((run) => run.side === side);
  const scores = measurementsOf(runs).map(input.score);
  const state = withoutLog(runs, input.evidence) ?? violation(side, runs, scores, input.rules);
  return { case: input.case, runs, scores, ...(state ?? reproduction(runs, scores, input)) };
}

function withoutLog(runs: RunRecord[], evidence: CaseRuns): State | null {
  for (const run of runs) {
    const { outcome, side, repeat } = run;
    if (outcome.kind === 'no-log') return { ...outcome, repeat };
    if (outcome.kind !== 'failed') continue;
    const tries = evidence.runs.filter((it) => it.side === side && it.repeat === repeat && !it.cached).length;
    return { kind: 'failed', failure: outcome, repeat, retry: timedOut(run) && tries === 1 };
  }
  return null;
}

/** A violation on the base counts only if it is seen twice, since it switches the comparison off. */
function violation(side: Side, runs: RunRecord[], scores: Score[], rules: Scenario): State | null {
  for (const [index, score] of scores.entries()) {
    const faults = faultsOf(score).filter(
      (fault) =>
        rules.reproduce.kind === 'sampled' ||
        (side === 'head' && !mayBeChance(fault, score, rules)) ||
        scores.some((other, at) => at !== index && hasFault(other, fault)),
    );
    if (faults.length > 0) return { kind: 'violated', score, faults, repeat: runs[index]!.repeat };
  }
  return null;
}

function reproduction(runs: RunRecord[], scores: Score[], input: CaseInput): State {
  const { evidence, counted, rules, score } = input;
  const [first, ...others] = runs;
  if (!first) return { kind: 'open' };
  const { reproduce } = rules;
  const enough = runs.length >= (reproduce.kind === 'noisy' ? reproduce.runs : 2);
  const partings = others.map((run) => divergenceOf(evidence, first, run));
  const place = { case: input.case, at: partings[0] ?? null };
  const unreproduced = (mismatch: Mismatch): State => ({ kind: 'unreproduced', mismatch });

  const once = scores.findIndex(({ status }) => status === 'violated');
  if (once >= 0) {
    const seen = { score: scores[once]!, repeat: runs[once]!.repeat, runs: runs.length };
    return enough ? unreproduced({ ...place, cause: 'violation', ...seen }) : { kind: 'open' };
  }
  const unknown = scores.find(({ total }) => total === null);
  if (unknown) return { kind: 'unknown', score: unknown };
  // Only a side's first run can have been a cold start.
  const hung = evidence.runs.find((run) => run.side === first.side && run.repeat > 1 && timedOut(run));
  if (hung) return unreproduced({ ...place, cause: 'timeout', repeat: hung.repeat });

  const totals = totalsOf(scores);
  const [total, lowest, highest] = [median(totals), Math.min(...totals), Math.max(...totals)];
  const scored = {
    kind: 'scored',
    score: others.length > 0 ? medianScore(scores, total) : scores[0]!,
    total,
    reproduced: true,
  } as const;
  if (reproduce.kind === 'sampled') return scored;
  if (reproduce.kind === 'noisy') {
    if (!enough) return { kind: 'open' };
    const { within } = reproduce;
    return exceeds(highest, lowest + within) ? unreproduced({ ...place, cause: 'spread', totals, within }) : scored;
  }
  if (!enough) {
    const agreeing = measurementsOf(counted.filter((run) => divergenceOf(evidence, first, run) === null));
    return { ...scored, reproduced: totalsOf(agreeing.map(score)).some((other) => difference(other, total) === 0) };
  }
  if (partings.includes(undefined)) return { kind: 'open' };
  const at = partings.find(Boolean);
  if (at) return unreproduced({ ...place, cause: 'values', at });
  return difference(lowest, highest) === 0 ? scored : unreproduced({ ...place, cause: 'total', totals });
}

/** Several runs as one score: the median of their numbers, and each guardrail as it stood in its worst run. */
function medianScore(scores: readonly Score[], total: number): Score {
  const gap = (score: Score): number => Math.abs((score.total ?? NaN) - total);
  const middle = scores.reduce((best, score) => (gap(score) < gap(best) ? score : best));
  const metric = middle.metric === null ? null : median(scores.map((score) => score.metric ?? NaN));
  const objective = metric === null ? middle.objective : ({ status: 'measured', value: metric } as const);
  const guardrails = middle.guardrails.map((own, index) =>
    worstOf([own, ...scores.map((it) => it.guardrails[index]!)]),
  );
  return { ...middle, total, metric, objective, guardrails };
}
