// What the runs of one side add up to in one case.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { keysOf } from '../guardrails/kinds.js';
import { volatileMatcher } from '../log/keys.js';
import type { Divergence } from '../log/run.js';
import { isWhole, mostTellingOf } from '../score/failed-runs.js';
import { guardrailAt, worstOf } from '../score/over-cases.js';
import type { Measurement, RunScore } from '../score/types.js';
import type { Failure } from '../shared/failure.js';
import { difference, exceeds, median } from '../shared/numbers.js';
import type { CaseRuns, RunId, RunRecord, Side } from './evidence.js';

/** What a run can violate: the guardrail at this index of its score, or the objective. */
export type Fault = number | 'objective';

/** How runs of the same code failed to agree. */
export type Mismatch = { case: Case; at: Divergence | null } & (
  | { cause: 'values'; at: Divergence }
  | { cause: 'total'; totals: number[] }
  | { cause: 'spread'; totals: number[]; within: number }
  | { cause: 'violation'; score: RunScore; repeat: number; runs: number }
  | { cause: 'timeout'; repeat: number }
);

export type CaseOutcome =
  /** `retry` is set for a first timeout, which a cold start may have caused. `logged` is what a whole log showed. */
  | { kind: 'failed'; failure: Failure; repeat: number; retry: boolean; logged?: RunScore }
  | { kind: 'no-log'; reason: string; repeat: number }
  /** It takes another run to say. */
  | { kind: 'open' }
  | { kind: 'violated'; score: RunScore; faults: Fault[]; repeat: number }
  /** The total is unknown, so there is nothing to reproduce. */
  | { kind: 'unknown'; score: RunScore }
  | { kind: 'unreproduced'; mismatch: Mismatch }
  /** `reproduced` is false for a lone run that no other agrees with. */
  | { kind: 'scored'; score: RunScore; total: number; reproduced: boolean };

export type CaseState = CaseOutcome & {
  case: Case;
  runs: RunRecord[];
  scores: RunScore[];
  /** Whether its first run logged the same values as a run of the other side. */
  agreesWithOtherSide: boolean;
};

export interface CaseInput {
  case: Case;
  evidence: CaseRuns;
  /** Both sides' runs that count. */
  counted: RunRecord[];
  rules: Scenario;
  score: (measurement: Measurement) => RunScore;
  /** One run without a fault counts as reproduced. */
  isTrusted?: boolean;
}

interface ScoredRun {
  run: RunRecord;
  score: RunScore;
}

export function stateOfCase(side: Side, input: CaseInput): CaseState {
  const { counted, evidence } = input;
  const runs = counted.filter((run) => run.side === side);
  const scored: ScoredRun[] = [];
  for (const run of runs) {
    if (run.outcome.kind === 'measured') scored.push({ run, score: input.score(run.outcome.measurement) });
  }
  const [first] = runs;
  const agreeing = first
    ? counted.filter((run) => run.side !== side && divergenceOf(evidence, first, run) === null)
    : [];
  const outcome =
    withoutLog(runs, input) ?? violation(side, scored, input.rules) ?? reproduction(scored, agreeing, input);
  const scores = scored.map(({ score }) => score);
  return { case: input.case, runs, scores, agreesWithOtherSide: agreeing.length > 0, ...outcome };
}

/** The failed cases, beginning with the one that says most about the failure. */
export function failedCasesOf(cases: CaseState[]): (CaseState & { kind: 'failed' })[] {
  const failed = cases.filter((it) => it.kind === 'failed');
  const first = mostTellingOf(failed, ({ logged }) => logged);
  return first ? [first, ...failed.filter((it) => it !== first)] : failed;
}

/** The lowest repeat that a side has not made in this case. */
export function nextRun(side: Side, state: CaseState): RunId {
  let repeat = 1;
  while (state.runs.some((run) => run.repeat === repeat)) repeat++;
  return { side, case: state.case, repeat };
}

/** The score that stands for a case: of runs that did not reproduce, the worst that has a total. */
export function scoreOfCase(state: CaseState): RunScore | undefined {
  if ('score' in state) return state.score;
  const lowest = Math.min(...totalsOf(state.scores));
  return state.scores.find(({ total }) => total === lowest) ?? state.scores[0];
}

/** The runs that count: of two tries at one run the later, and cached ones only if `withCached`. */
export function countedRuns({ runs }: CaseRuns, withCached: boolean): RunRecord[] {
  return runs.filter((run) => {
    const lastTry = runs.findLast((other) => !other.cached && other.side === run.side && other.repeat === run.repeat);
    if (!lastTry) return withCached;
    return lastTry === run || (!run.cached && !timedOut(run));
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

export function hasFault({ objective, guardrails }: RunScore, fault: Fault): boolean {
  return fault === 'objective' ? objective.status === 'undefined' : guardrails[fault]?.penalty === Infinity;
}

export function faultsOf(score: RunScore): Fault[] {
  if (score.status !== 'violated') return [];
  return [...score.guardrails.keys(), 'objective' as const].filter((fault) => hasFault(score, fault));
}

/** A logger can drop frames and a busy machine can stretch a loop, so these count only if a second run shows them too. */
export function mayBeChance(fault: Fault, score: RunScore, { guardrails, volatile }: Scenario): boolean {
  const complete = score.guardrails.findIndex(({ kind }) => kind === 'complete');
  if (fault === 'objective') return hasFault(score, complete);
  const rule = guardrails[fault];
  return rule ? keysOf(rule).some(volatileMatcher(volatile)) : fault === complete;
}

/** The totals of the runs that have one. */
export function totalsOf(scores: readonly RunScore[]): number[] {
  return scores.map(({ total }) => total ?? NaN).filter(Number.isFinite);
}

function withoutLog(runs: RunRecord[], { evidence, score }: CaseInput): CaseOutcome | null {
  for (const run of runs) {
    const { outcome, side, repeat } = run;
    if (outcome.kind === 'no-log') return { ...outcome, repeat };
    if (outcome.kind !== 'failed') continue;
    const tries = evidence.runs.filter((it) => it.side === side && it.repeat === repeat && !it.cached).length;
    const { measurement, ...failure } = outcome;
    const failed = { kind: 'failed', failure, repeat, retry: timedOut(run) && tries === 1 } as const;
    const logged = measurement && score(measurement);
    return logged && isWhole(logged) ? { ...failed, logged } : failed;
  }
  return null;
}

/** A violation on the base counts only if it is seen twice, since it switches the comparison off. */
function violation(side: Side, scored: ScoredRun[], rules: Scenario): CaseOutcome | null {
  for (const { run, score } of scored) {
    const counts = (fault: Fault): boolean => {
      if (rules.reproduce.kind === 'sampled') return true;
      if (side === 'head' && !mayBeChance(fault, score, rules)) return true;
      return scored.some((other) => other.run !== run && hasFault(other.score, fault));
    };
    const faults = faultsOf(score).filter(counts);
    if (faults.length > 0) return { kind: 'violated', score, faults, repeat: run.repeat };
  }
  return null;
}

/** `agreeing` are the other side's runs that agree with the first of these. */
function reproduction(scored: ScoredRun[], agreeing: RunRecord[], input: CaseInput): CaseOutcome {
  const { evidence, rules } = input;
  const [first, ...others] = scored;
  if (!first) return { kind: 'open' };
  const { reproduce } = rules;
  const hasEnoughRuns = scored.length >= (reproduce.kind === 'noisy' ? reproduce.runs : 2);
  const partings = others.map(({ run }) => divergenceOf(evidence, first.run, run));
  const place = { case: input.case, at: partings[0] ?? null };
  const unreproduced = (mismatch: Mismatch): CaseOutcome => ({ kind: 'unreproduced', mismatch });

  const once = scored.find(({ score }) => score.status === 'violated');
  if (once && !hasEnoughRuns) return { kind: 'open' };
  if (once) {
    return unreproduced({
      ...place,
      cause: 'violation',
      score: once.score,
      repeat: once.run.repeat,
      runs: scored.length,
    });
  }
  const scores = scored.map(({ score }) => score);
  const unknown = scores.find(({ total }) => total === null);
  if (unknown) return { kind: 'unknown', score: unknown };
  // Only a side's first run can have been a cold start.
  const hung = evidence.runs.find((run) => run.side === first.run.side && run.repeat > 1 && timedOut(run));
  if (hung) return unreproduced({ ...place, cause: 'timeout', repeat: hung.repeat });

  const totals = totalsOf(scores);
  const [total, lowest, highest] = [median(totals), Math.min(...totals), Math.max(...totals)];
  const score = others.length > 0 ? medianScore(scores, total) : first.score;
  const reproduced = { kind: 'scored', score, total, reproduced: true } as const;
  if (reproduce.kind === 'sampled' || (input.isTrusted && others.length === 0)) return reproduced;
  if (reproduce.kind === 'noisy') {
    const { within } = reproduce;
    if (!hasEnoughRuns) return { kind: 'open' };
    return exceeds(highest, lowest + within) ? unreproduced({ ...place, cause: 'spread', totals, within }) : reproduced;
  }
  if (!hasEnoughRuns) {
    const theirs = totalsOf(measurementsOf(agreeing).map(input.score));
    return { ...reproduced, reproduced: theirs.some((other) => difference(other, total) === 0) };
  }
  if (partings.includes(undefined)) return { kind: 'open' };
  const at = partings.find(Boolean);
  if (at) return unreproduced({ ...place, cause: 'values', at });
  return difference(lowest, highest) === 0 ? reproduced : unreproduced({ ...place, cause: 'total', totals });
}

/** Several runs as one score: the median of their numbers, and each guardrail as it stood in its worst run. */
function medianScore(scores: readonly RunScore[], total: number): RunScore {
  const gap = (score: RunScore): number => Math.abs((score.total ?? NaN) - total);
  const middle = scores.reduce((best, score) => (gap(score) < gap(best) ? score : best));
  const guardrails = middle.guardrails.map((own, index) =>
    worstOf([own, ...scores.map((score) => guardrailAt(score, index))]),
  );
  if (middle.objective.status !== 'measured') return { ...middle, total, guardrails };
  const metric = median(scores.map((score) => score.metric ?? NaN));
  return { ...middle, total, metric, objective: { ...middle.objective, value: metric }, guardrails };
}
