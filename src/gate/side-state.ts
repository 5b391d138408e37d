// What the cases of one side add up to.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import {
  numbersOf,
  scoreOverCases,
  withSeedsIgnored,
  type OverallScore,
  type OverOptions,
} from '../score/over-cases.js';
import type { Score } from '../score/types.js';
import { difference } from '../shared/numbers.js';
import { faultsOf, mayBeChance, type CaseState, type Mismatch } from './case-state.js';
import type { Failure, RunId, Side } from './evidence.js';

/** Under `exact`, at most so many cases of a side are run again. */
const MOST_REPEATED = 3;

type Kind =
  | { kind: 'failed'; failure: Failure }
  | { kind: 'no-log'; reason: string }
  /** It takes more runs to say. */
  | { kind: 'open' }
  | { kind: 'unreproduced'; mismatch: Mismatch }
  | { kind: 'unknown'; ignoresSeeds?: boolean }
  | { kind: 'violated' }
  | { kind: 'scored' };

export type SideState = Kind & {
  cases: CaseState[];
  /** Over the cases that have a log; null if none has. */
  score: OverallScore | null;
  /** The first runs that it lacks, and the runs that would reproduce it. */
  missing: RunId[];
  repeats: RunId[];
};

export interface SideOptions extends OverOptions {
  scenario: Scenario;
  /** The ids of the cases to run again, from `casesToRepeat`. */
  repeated: Set<string>;
  /** False for a part of the cases, which may be alike by chance. */
  isWhole: boolean;
}

/** The lowest repeat that a side has not made in this case. */
export function nextRun(side: Side, state: CaseState): RunId {
  let repeat = 1;
  while (state.runs.some((run) => run.repeat === repeat)) repeat++;
  return { side, case: state.case, repeat };
}

/** The score that stands for a case: of runs that did not reproduce, the worst that has a total. */
export function scoreOfCase(state: CaseState): Score | undefined {
  if ('score' in state) return state.score;
  const scored = state.scores.filter(({ total }) => Number.isFinite(total));
  return scored.toSorted((a, b) => a.total! - b.total!)[0] ?? state.scores[0];
}

/** The two best gains and the worst, among the cases in which the sides do not reproduce each other. */
export function casesToRepeat(scenario: Scenario, head: CaseState[], base: CaseState[]): Set<string> {
  const totalOf = (state?: CaseState): number => (state?.scores[0] && numbersOf(scenario, state.scores[0]).total) ?? 0;
  const others = new Map(base.map((state) => [state.case.id, state]));
  const own = new Set(head.map((state) => state.case.id));
  const ids = [...head, ...base.filter((state) => !own.has(state.case.id))]
    .filter((state) => !(state.kind === 'scored' && state.reproduced && state.runs.length === 1))
    .map((state) => ({ id: state.case.id, gain: totalOf(state) - totalOf(others.get(state.case.id)) }))
    .sort((a, b) => b.gain - a.gain)
    .map(({ id }) => id);
  return new Set([...ids.slice(0, MOST_REPEATED - 1), ...ids.slice(-1)]);
}

export function sideOf(side: Side, cases: CaseState[], options: SideOptions): SideState {
  const { scenario, repeated } = options;
  const scored = cases.flatMap((state) => {
    const score = scoreOfCase(state);
    return score ? { case: state.case, score } : [];
  });
  const score = scored.length === 0 ? null : scoreOverCases(scenario, scored, options);
  const missing = cases.filter(({ runs }) => runs.length === 0).map((state) => nextRun(side, state));
  const open = cases.filter(({ kind, runs }) => kind === 'open' && runs.length > 0);
  const unrepeated = cases.filter((it) => it.kind === 'scored' && !it.reproduced && repeated.has(it.case.id));
  const again = scenario.reproduce.kind === 'noisy' ? open : [...open, ...unrepeated].slice(0, MOST_REPEATED);
  const state = (kind: Kind, more: Partial<SideState> = {}): SideState =>
    ({ ...kind, cases, score, missing, repeats: [], ...more }) as SideState;
  const first = <K extends CaseState['kind']>(kind: K): (CaseState & { kind: K }) | undefined =>
    cases.find((it): it is CaseState & { kind: K } => it.kind === kind);

  const [failed, noLog, unreproduced] = [first('failed'), first('no-log'), first('unreproduced')];
  if (failed) return state({ kind: 'failed', failure: failed.failure }, { missing: [] });
  if (noLog && side === 'base') return state({ kind: 'no-log', reason: noLog.reason }, { missing: [] });
  const fluke = flukeAmong(cases, scenario);
  if (first('violated') && !fluke) return state({ kind: 'violated' });
  if (missing.length > 0) return state({ kind: 'open' });
  if (noLog) return state({ kind: 'no-log', reason: noLog.reason });
  const mismatch = unreproduced?.mismatch ?? fluke;
  if (mismatch) return state({ kind: 'unreproduced', mismatch });
  const waiting = state({ kind: 'open' }, { repeats: again.map((it) => nextRun(side, it)) });
  if (open.length > 0) return waiting;
  if (!score || first('unknown')) return state({ kind: 'unknown' });
  if (options.isWhole && ignoresSeeds(cases))
    return state({ kind: 'unknown', ignoresSeeds: true }, { score: withSeedsIgnored(score) });
  if (again.length > 0) return waiting;
  // A share, a limit and a paired test are violated by the cases together.
  return state({ kind: score.status === 'violated' ? 'violated' : 'scored' });
}

/** Under `sampled` nothing is run again, so a fault that may be chance counts once a second case shows it. */
function flukeAmong(cases: CaseState[], scenario: Scenario): Mismatch | null {
  const [only, another] = cases.filter((it) => it.kind === 'violated');
  if (scenario.reproduce.kind !== 'sampled' || !only || another) return null;
  const { score } = only;
  if (!faultsOf(score).every((fault) => mayBeChance(fault, score, scenario))) return null;
  return { case: only.case, at: null, cause: 'violation', score, repeat: 1, runs: cases.length };
}

/** Whether the first runs of two cases logged the same values for the same total. */
export function isAlike(a: CaseState, b: CaseState | undefined): boolean {
  const [one, other] = [a.runs[0]?.outcome, b?.runs[0]?.outcome];
  if (one?.kind !== 'measured' || other?.kind !== 'measured' || one.digest === undefined) return false;
  return one.digest === other.digest && difference(a.scores[0]!.total!, b!.scores[0]!.total!) === 0;
}

/** Whether, at each grid point, every seed logged the same values for the same total. */
function ignoresSeeds(cases: CaseState[]): boolean {
  const firsts = new Map<Case['point'], CaseState>(cases.toReversed().map((state) => [state.case.point, state]));
  return cases.length > firsts.size && cases.every((state) => isAlike(state, firsts.get(state.case.point)));
}
