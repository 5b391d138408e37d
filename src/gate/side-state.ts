// What the cases of one side add up to.
import type { Scenario } from '../config/types.js';
import type { Baseline, Measurement, Score } from '../score/types.js';
import { cacheStatusOf } from './cached-runs.js';
import { countedRuns, measurementsOf, stateOfCase, type CaseInput, type CaseState } from './case-state.js';
import type { CaseRuns, RunId, RunSet, Side } from './evidence.js';
import type { NoBase } from './findings.js';
import type { ScenarioRules } from './rules.js';

/** The state of the case that decides, with the score of all the cases. */
export type SideState = CaseState & {
  cases: CaseState[];
  /** The first runs that it lacks, and the runs that would reproduce it. */
  missing: RunId[];
  repeats: RunId[];
};

export type Base = SideState | Extract<NoBase, { kind: 'absent' | 'unavailable' }>;
export type BaseWithLogs = Exclude<Base, NoBase>;

export interface Sides {
  head: SideState;
  base: Base;
  /** The run of the base that would confirm its cached runs; none if they need none. */
  confirmation: RunId[];
}

export function hasLogs(base: Base): base is BaseWithLogs {
  return 'cases' in base && base.kind !== 'failed' && base.kind !== 'no-log';
}

/** The lowest repeat that a side has not made in this case. */
export function nextRun(side: Side, { id, runs }: CaseState): RunId {
  let repeat = 1;
  while (runs.some((run) => run.repeat === repeat)) repeat++;
  return { side, case: id, repeat };
}

/** `headRules` score the change; the base is scored by its own. */
export function sidesOf(rules: ScenarioRules, headRules: Scenario, runs: RunSet, baseProblem: string | null): Sides {
  const cache = cacheStatusOf(rules, runs);
  const evidence: CaseRuns = runs.cases.find(({ id }) => id === '') ?? { id: '', runs: [], pairs: [] };
  const inputOf = (scenario: Scenario, baseline?: Baseline): CaseInput => ({
    evidence,
    counted: countedRuns(evidence, cache !== 'dropped'),
    rules: scenario,
    score: (measurement: Measurement): Score => rules.scoreRun(scenario, measurement, baseline),
  });
  let base: Base = { kind: 'absent' };
  if (rules.base && baseProblem !== null) base = { kind: 'unavailable', reason: baseProblem };
  else if (rules.base) base = sideOf('base', stateOfCase('base', inputOf(rules.base.scenario)));
  const head = sideOf('head', stateOfCase('head', inputOf(headRules, baselineOf(rules, base))));
  return { head, base, confirmation: cache === 'unconfirmed' && hasLogs(base) ? [nextRun('base', base)] : [] };
}

function sideOf(side: Side, only: CaseState): SideState {
  const isOpen = only.kind === 'open' || (only.kind === 'scored' && !only.reproduced);
  const next = isOpen ? [nextRun(side, only)] : [];
  const [missing, repeats] = only.runs.length === 0 ? [next, []] : [[], next];
  return { ...only, ...(isOpen && { kind: 'open' }), cases: [only], missing, repeats };
}

function baselineOf({ accepted, incomparable }: ScenarioRules, base: Base): Baseline | undefined {
  if (base.kind === 'absent') return undefined;
  const runs = hasLogs(base) ? measurementsOf(base.runs) : [];
  if (accepted) return { runs, relative: { kind: 'anew' } };
  if (runs.length > 0 && incomparable === null) return { runs, relative: { kind: 'compare' } };
  const reason = runs.length === 0 ? 'the base has no log' : `its ${incomparable} changed`;
  return { runs, relative: { kind: 'unknown', reason } };
}
