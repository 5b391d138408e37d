// What the cases of one side add up to.
import type { Scenario } from '../config/types.js';
import { numbersOf } from '../score/one-case.js';
import type { OverallScore, ScoredCase } from '../score/over-cases.js';
import type { Failure } from '../shared/failure.js';
import { faultsOf, mayBeChance, nextRun, scoreOfCase, type CaseState, type Mismatch } from './case-state.js';
import type { RunId, Side } from './evidence.js';

/** Under `exact`, at most so many cases of a side are run again. */
const MOST_REPEATED = 3;

/** A run that finished, and did worse than the `or-else` that stands in for one that does not. */
export interface WorseThanOrElse {
  side: Side;
  case: string;
  metric: number;
}

type SideOutcome =
  | { kind: 'failed'; failure: Failure }
  | { kind: 'no-log'; reason: string }
  /** It takes more runs to say. */
  | { kind: 'open' }
  | { kind: 'unreproduced'; mismatch: Mismatch }
  | { kind: 'unknown'; worseThanOrElse?: WorseThanOrElse }
  | { kind: 'violated' }
  | { kind: 'scored' };

export type SideState = SideOutcome & {
  cases: CaseState[];
  /** Over the cases that have a log; null if none has. */
  score: OverallScore | null;
  /** The first runs that it lacks, and the runs that must still reproduce it. */
  missing: RunId[];
  repeats: RunId[];
};

export interface SideInput {
  scenario: Scenario;
  cases: CaseState[];
  score: OverallScore | null;
  /** The ids of the cases to run again, if none has been yet: `casesToRepeat`. */
  toRepeat: () => Set<string>;
  /** Set if `or-else` stood in on this side, and is no penalty. */
  worseThanOrElse?: WorseThanOrElse;
}

export function sideOf(side: Side, input: SideInput): SideState {
  const { cases, score } = input;
  const missing = cases.filter(({ runs }) => runs.length === 0).map((state) => nextRun(side, state));
  const outcome = outcomeOf(side, input);
  const isOver = outcome.kind === 'failed' || (outcome.kind === 'no-log' && side === 'base');
  const repeats = needsRepeats(outcome, cases) ? casesToRunAgain(input).map((state) => nextRun(side, state)) : [];
  return { ...outcome, cases, score, missing: isOver ? [] : missing, repeats };
}

function outcomeOf(side: Side, { scenario, cases, score, worseThanOrElse }: SideInput): SideOutcome {
  const failed = cases.find((it) => it.kind === 'failed');
  if (failed) return { kind: 'failed', failure: failed.failure };
  const noLog = cases.find((it) => it.kind === 'no-log');
  if (noLog && side === 'base') return { kind: 'no-log', reason: noLog.reason };
  const chance = chanceViolation(cases, scenario);
  if (hasViolatedCase(cases) && !chance) return { kind: 'violated' };
  if (cases.some(({ runs }) => runs.length === 0)) return { kind: 'open' };
  if (noLog) return { kind: 'no-log', reason: noLog.reason };
  const mismatch = cases.find((it) => it.kind === 'unreproduced')?.mismatch ?? chance;
  if (mismatch) return { kind: 'unreproduced', mismatch };
  if (cases.some(({ kind }) => kind === 'open')) return { kind: 'open' };
  if (!score || cases.some(({ kind }) => kind === 'unknown')) return { kind: 'unknown' };
  if (worseThanOrElse) return { kind: 'unknown', worseThanOrElse };
  // A share, a limit and a mean are violated by the cases together.
  return { kind: score.status === 'violated' ? 'violated' : 'scored' };
}

export function hasViolatedCase(cases: CaseState[]): boolean {
  return cases.some(({ kind }) => kind === 'violated');
}

/** The cases that have a log, each with the score that stands for it. */
export function scoredCases(cases: CaseState[]): ScoredCase[] {
  const scored: ScoredCase[] = [];
  for (const state of cases) {
    const score = scoreOfCase(state);
    if (score) scored.push({ case: state.case, score });
  }
  return scored;
}

/** A side with a run that violates a guardrail has no score to reproduce. */
function needsRepeats({ kind }: SideOutcome, cases: CaseState[]): boolean {
  return kind === 'open' || kind === 'scored' || (kind === 'violated' && !hasViolatedCase(cases));
}

function casesToRunAgain({ scenario, cases, toRepeat }: SideInput): CaseState[] {
  const open = cases.filter(({ kind, runs }) => kind === 'open' && runs.length > 0);
  if (scenario.reproduce.kind === 'noisy') return open;
  // Cases are run again once, in a start that is needed anyway. Seeds that come later do not ask for another.
  const wasRepeated = cases.some((it) => it.runs.length > 1 && !it.agreesWithOtherSide);
  const chosen = wasRepeated || scenario.reproduce.kind !== 'exact' ? new Set<string>() : toRepeat();
  const unrepeated = cases.filter((it) => isLoneRun(it) && chosen.has(it.case.id));
  return [...open, ...unrepeated].slice(0, MOST_REPEATED);
}

function isLoneRun(state: CaseState): boolean {
  return state.kind === 'scored' && !state.reproduced;
}

/** The two best gains and the worst, among the cases that both sides have run and in which they differ. */
export function casesToRepeat(scenario: Scenario, head: CaseState[], base: CaseState[]): Set<string> {
  const totalOf = (state?: CaseState): number => (state?.scores[0] && numbersOf(scenario, state.scores[0]).total) ?? 0;
  const onBase = new Map(base.map((state) => [state.case.id, state]));
  const gains: { id: string; gain: number }[] = [];
  for (const own of head) {
    const theirs = onBase.get(own.case.id);
    if (own.runs.length === 0 || theirs?.runs.length === 0) continue;
    const agrees = own.kind === 'scored' && own.reproduced && own.runs.length === 1;
    if (!agrees || (theirs && isLoneRun(theirs))) gains.push({ id: own.case.id, gain: totalOf(own) - totalOf(theirs) });
  }
  const ids = gains.sort((a, b) => b.gain - a.gain).map(({ id }) => id);
  return new Set([...ids.slice(0, MOST_REPEATED - 1), ...ids.slice(-1)]);
}

/** Under `sampled` nothing is run again, so a fault that may be chance counts once a second case shows it. */
function chanceViolation(cases: CaseState[], scenario: Scenario): Mismatch | null {
  if (scenario.reproduce.kind !== 'sampled') return null;
  const [only, another] = cases.filter((it) => it.kind === 'violated');
  if (!only || another) return null;
  const { score } = only;
  if (!faultsOf(score).every((fault) => mayBeChance(fault, score, scenario))) return null;
  return { case: only.case, at: null, cause: 'violation', score, repeat: 1, runs: cases.length };
}
