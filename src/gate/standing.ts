import type { Scenario } from '../config/types.js';
import type { Divergence } from '../log/run.js';
import { volatileMatcher } from '../log/keys.js';
import { scoreRun } from '../score/scorer.js';
import type { Baseline, GuardrailResult, GuardrailStatus, Measurement, Score } from '../score/types.js';
import { difference, exceeds, formatNumber, formatPair, median } from '../shared/numbers.js';
import type { Failure, RunRecord, Side, Trial } from './evidence.js';

/** What a run can violate: the guardrail at this index of its score, or the objective. */
export type Fault = number | 'objective';

/** What one side's runs add up to. */
export type Standing = { runs: RunRecord[]; scores: Score[] } & (
  | { kind: 'failed'; failure: Failure }
  | { kind: 'no-log'; reason: string }
  /** It takes another run to say. */
  | { kind: 'open' }
  | { kind: 'violated'; score: Score; faults: Fault[] }
  /** The total is unknown, so there is nothing to reproduce. */
  | { kind: 'unknown'; score: Score }
  | { kind: 'unreproduced'; cause: 'values' | 'total' | 'spread' | 'violation'; reason: string; at: Divergence | null }
  | { kind: 'scored'; score: Score; total: number }
);

/** A side's runs. Cached ones stand in only until one is replayed. */
export function runsOf(trial: Trial, side: Side): RunRecord[] {
  const runs = trial.runs.filter((run) => run.side === side);
  return runs.every(({ cached }) => cached) ? runs : runs.filter(({ cached }) => !cached);
}

export function measurementsOf(runs: readonly RunRecord[]): Measurement[] {
  return runs.flatMap(({ outcome }) => (outcome.kind === 'measured' ? [outcome.measurement] : []));
}

export function faultsOf(score: Score): Fault[] {
  const violated = score.guardrails.flatMap(({ status }, index) => (status === 'violated' ? [index] : []));
  return score.objective.status === 'undefined' ? [...violated, 'objective'] : violated;
}

/** Where two runs part: null if they agree, undefined if they were not compared. */
export function divergenceOf(trial: Trial, one: RunRecord, other: RunRecord): Divergence | null | undefined {
  const indexes = [trial.runs.indexOf(one), trial.runs.indexOf(other)];
  return trial.pairs.find(({ a, b }) => a !== b && indexes.includes(a) && indexes.includes(b))?.divergence;
}

export function standingOf(trial: Trial, side: Side, rules: Scenario, baseline?: Baseline): Standing {
  const runs = runsOf(trial, side);
  const scoresOf = (these: RunRecord[]): Score[] => measurementsOf(these).map((it) => scoreRun(rules, it, baseline));
  const scores = scoresOf(runs);
  const known = { runs, scores };
  for (const { outcome } of runs) {
    if (outcome.kind === 'failed') return { ...known, kind: 'failed', failure: outcome };
    if (outcome.kind === 'no-log') return { ...known, kind: 'no-log', reason: outcome.reason };
  }
  const [first, second] = runs;
  if (!first) return { ...known, kind: 'open' };

  const counts = (fault: Fault, score: Score): boolean =>
    (side === 'head' && !mayBeChance(fault, score, rules)) ||
    scores.filter((other) => faultsOf(other).includes(fault)).length > 1;
  for (const score of scores) {
    const faults = faultsOf(score).filter((fault) => counts(fault, score));
    if (faults.length > 0) return { ...known, kind: 'violated', score, faults };
  }

  const { reproduce } = rules;
  const enough = runs.length >= (reproduce.kind === 'noisy' ? reproduce.runs : 2);
  const unreproduced = {
    ...known,
    kind: 'unreproduced',
    at: (second && divergenceOf(trial, first, second)) ?? null,
  } as const;
  const once = scores.find(({ status }) => status === 'violated');
  if (once) {
    const reason = `${describeFault(once)} in only one of ${runs.length} runs`;
    return enough ? { ...unreproduced, cause: 'violation', reason } : { ...known, kind: 'open' };
  }
  const unknown = scores.find(({ total }) => total === null);
  if (unknown) return { ...known, kind: 'unknown', score: unknown };

  const totals = totalsOf(scores);
  const total = median(totals);
  const [lowest, highest] = [Math.min(...totals), Math.max(...totals)];
  const scored = { ...known, kind: 'scored', score: combined(scores, total), total } as const;
  if (reproduce.kind === 'noisy') {
    if (!enough) return { ...known, kind: 'open' };
    if (!exceeds(highest, lowest + reproduce.within)) return scored;
    const [span, within] = formatPair(highest - lowest, reproduce.within);
    const reason = `the totals of ${runs.length} runs span ${span}, more than the ${within} that the config allows`;
    return { ...unreproduced, cause: 'spread', reason };
  }
  if (!enough) {
    const witnesses = trial.runs.filter((run) => divergenceOf(trial, first, run) === null);
    const agreed = totalsOf(scoresOf(witnesses)).some((other) => difference(other, total) === 0);
    return agreed ? scored : { ...known, kind: 'open' };
  }
  for (const run of runs.slice(1)) {
    const at = divergenceOf(trial, first, run);
    if (at === undefined) return { ...known, kind: 'open' };
    if (at) return { ...unreproduced, cause: 'values', at, reason: describeDivergence(at) };
  }
  if (difference(lowest, highest) === 0) return scored;
  const reason = `two runs logged the same values at different times, for totals of ${formatPair(lowest, highest).join(' and ')}`;
  return { ...unreproduced, cause: 'total', reason };
}

/** The totals of the runs that have one. */
export function totalsOf(scores: readonly Score[]): number[] {
  return scores.flatMap(({ total }) => (total !== null && Number.isFinite(total) ? [total] : []));
}

/** A logger can drop frames and a busy machine can stretch a loop, so these count only if a second run shows them too. */
function mayBeChance(fault: Fault, score: Score, rules: Scenario): boolean {
  const isComplete = ({ kind }: GuardrailResult): boolean => kind === 'complete';
  if (fault === 'objective') return score.guardrails.find(isComplete)?.status === 'violated';
  const keys = rules.guardrails[fault]?.expression.keys ?? [];
  return fault === score.guardrails.findIndex(isComplete) || keys.some(volatileMatcher(rules.volatile));
}

export function describeFault(score: Score): string {
  const guardrail = score.guardrails.find(({ status }) => status === 'violated');
  return guardrail ? `${guardrail.name} was violated (${guardrail.brief})` : 'the objective had no value';
}

function describeDivergence({ frame, time, key, a, b }: Divergence): string {
  if (key === null) return `two runs differ in length (${a} against ${b})`;
  const when = [frame === null ? '' : ` in frame ${frame}`, time === null ? '' : ` at ${formatNumber(time)} s`];
  return `two runs part${when.join('')}, where ${key} is ${a} in one and ${b} in the other`;
}

const SEVERITY: GuardrailStatus[] = ['violated', 'unknown', 'over-budget', 'holds'];

/** Several runs as one score: the median of their numbers, and each guardrail as it stood in its worst run. */
function combined(scores: readonly Score[], total: number): Score {
  const gap = (score: Score): number => Math.abs((score.total ?? NaN) - total);
  const middle = scores.reduce((best, score) => (gap(score) < gap(best) ? score : best));
  const worse = (a: GuardrailResult, b: GuardrailResult = a): GuardrailResult =>
    (SEVERITY.indexOf(b.status) - SEVERITY.indexOf(a.status) || (b.margin ?? 0) - (a.margin ?? 0)) < 0 ? b : a;
  const guardrails = middle.guardrails.map((guardrail, index) =>
    scores.reduce((worst, score) => worse(worst, score.guardrails[index]), guardrail),
  );
  const metric = middle.metric === null ? null : median(scores.map((score) => score.metric ?? NaN));
  const objective = metric === null ? middle.objective : ({ status: 'measured', value: metric } as const);
  return { ...middle, total, metric, objective, guardrails };
}
