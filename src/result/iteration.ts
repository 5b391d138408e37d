// The gate's verdict in a loop's words. The command's loop and the library's share it.
import type { Scenario } from '../config/types.js';
import { hasScore, isSameScore, type Numbers } from '../gate/compare.js';
import { difference } from '../shared/numbers.js';
import type { Clause, ScenarioResult } from './types.js';
import { describeMove } from './wording/phrases.js';

export interface IterationOutcome {
  status: 'keep' | 'revert';
  reason: string;
  /** The metric less the best's, in the objective's own units and sign. Null if either has none. */
  delta: number | null;
  /** Whether it is kept and better, not only as good. */
  gained: boolean;
}

interface JudgedCandidate {
  clauses: Clause[];
  /** The scenario to improve; undefined if it was not replayed. */
  scenario: Pick<ScenarioResult, 'name' | 'gained' | 'seeds' | 'base'> | undefined;
  /** The score that the best was kept with, and the candidate's. */
  recorded: Numbers;
  candidate: Numbers;
  /** Whether a proof is still to come. */
  isKeptForNow: boolean;
  unit: string | null;
}

/** A loop has nobody to unblock a candidate, so it reverts whatever the gate does not keep. */
export function iterationOutcome(judged: JudgedCandidate): IterationOutcome {
  const { clauses, scenario, recorded, candidate, isKeptForNow, unit } = judged;
  const { name = '', gained = false, seeds = null, base = null } = scenario ?? {};
  // Means compare only on the same seeds.
  const best = seeds === null ? recorded : { metric: base?.mean ?? null, total: base?.total ?? null };
  const delta = best.metric === null || candidate.metric === null ? null : difference(candidate.metric, best.metric);
  const onSeeds = seeds === null ? '' : scoreReasonIn(clauses, name);
  const objections = objectionsIn(clauses);
  if (objections !== '') return { status: 'revert', reason: `${objections} ${onSeeds}`.trim(), delta, gained: false };
  const reason = onSeeds || whyKept(best, candidate, gained, unit);
  return { status: 'keep', reason: isKeptForNow ? `Kept for now: ${reason}` : reason, delta, gained };
}

function whyKept(best: Numbers, candidate: Numbers, gained: boolean, unit: string | null): string {
  if (!hasScore(best)) return 'It is the first to have a score.';
  const move = describeMove(best, candidate, unit);
  if (gained) return `It is better than the best (${move}).`;
  const isEqual = difference(candidate.total ?? NaN, best.total) === 0;
  return isEqual ? 'It scores the same as the best.' : `Its gain is within the noise (${move}).`;
}

/** How the scenario's score compares, if that was tested and passes. */
export function scoreReasonIn(clauses: Clause[], scenario: string): string {
  const passed = clauses.filter(({ kind, verdict, reached }) => kind === 'score' && verdict === 'keep' && reached);
  return passed.find((clause) => clause.scenario === scenario)?.reason ?? '';
}

export function objectionsIn(clauses: Clause[]): string {
  return clauses.flatMap(({ verdict, reason }) => (verdict === 'keep' ? [] : reason)).join(' ');
}

/** Why a replay of the best does not bear out its record; null if it does. */
export function disagreement(recorded: Numbers, replayed: Numbers, scenario: Scenario): string | null {
  if (isSameScore(recorded, replayed, scenario)) return null;
  if (!hasScore(recorded) || !hasScore(replayed)) return 'The replay has no score.';
  const move = describeMove(recorded, replayed, scenario.objective?.unit ?? null);
  return `The replay gave another score than the one on record (${move}).`;
}

export type FinalScore =
  | { metric: number | null; total: number; reproduced: true }
  | { metric: null; total: null; reproduced: false; reason: string; unreproducedScoreForDiagnosis: number }
  /** Nothing ever scored, so there is nothing to reproduce. */
  | { metric: null; total: null; reproduced: null; reason: string };

/** What a stop report may say of the best. `failure` is why its last replay does not bear it out, if it does not. */
export function finalScore(best: Numbers, failure: string | null): FinalScore {
  const withheld = { metric: null, total: null };
  if (!hasScore(best)) return { ...withheld, reproduced: null, reason: failure ?? 'Nothing has scored.' };
  if (failure === null) return { metric: best.metric, total: best.total, reproduced: true };
  return { ...withheld, reproduced: false, reason: failure, unreproducedScoreForDiagnosis: best.total };
}
