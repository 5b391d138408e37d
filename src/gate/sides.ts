// Both sides at one look: each run scored, the change's against the base's.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { rulesForOneCase, scoreOfOneCase } from '../score/over-cases.js';
import type { Baseline, Measurement, Score } from '../score/types.js';
import { entryOf } from '../shared/maps.js';
import { cacheStatusOf } from './cached-runs.js';
import { countedRuns, measurementsOf, stateOfCase, type CaseState } from './case-state.js';
import type { CaseRuns, RunId, RunRecord, RunSet, Side } from './evidence.js';
import type { NoBase } from './findings.js';
import type { Look } from './looks.js';
import type { ScenarioRules } from './rules.js';
import { casesToRepeat, nextRun, scoreOfCase, sideOf, type SideState } from './side-state.js';

export type Base = SideState | Extract<NoBase, { kind: 'absent' | 'unavailable' }>;

export interface Sides {
  look: Look;
  head: SideState;
  base: Base;
  /** The base's cases by id, scored by the change's rules to see whether it has the same faults. */
  baseByHeadRules: Map<string, CaseState>;
  /** The run of the base that would confirm its cached runs; none if they need none. */
  confirmation: RunId[];
}

export interface SidesOptions {
  baseProblem: string | null;
  /** False while more seeds may follow, since the cases to run again are picked among all. */
  withRepeats: boolean;
  isWhole: boolean;
}

export function hasLogs(base: Base): base is Exclude<Base, NoBase> {
  return 'cases' in base && base.kind !== 'failed' && base.kind !== 'no-log';
}

export function sidesOf(rules: ScenarioRules, look: Look, runSet: RunSet, options: SidesOptions): Sides {
  const { scenario, risk } = look;
  const { baseProblem, isWhole } = options;
  const cache = cacheStatusOf(rules, runSet);
  const byId = new Map(runSet.cases.map((evidence) => [evidence.id, evidence]));
  const evidenceOf = ({ id }: Case): CaseRuns => byId.get(id) ?? { id, runs: [], pairs: [] };
  const counted = (it: Case): RunRecord[] => countedRuns(evidenceOf(it), cache !== 'dropped');
  const measured = (side: Side, it: Case): Measurement[] =>
    measurementsOf(counted(it).filter((run) => run.side === side));
  const statesOf = (side: Side, by: Scenario, baselineIn?: (it: Case) => Baseline | undefined): CaseState[] => {
    const forOne = rulesForOneCase(by);
    const whole = withAllStrings(look[side].map((it) => measured(side, it)));
    return look[side].map((it) => {
      const baseline = baselineIn?.(it);
      const score = (measurement: Measurement): Score =>
        scoreOfOneCase(by, rules.scoreRun(forOne, whole(measurement), baseline));
      return stateOfCase(side, { case: it, evidence: evidenceOf(it), counted: counted(it), rules: by, score });
    });
  };

  // A base with none of the files has no case to run, as if it lacked the scenario.
  const baseRules = baseProblem === null && look.base.length > 0 ? rules.base?.scenario : undefined;
  const baseCases = baseRules ? statesOf('base', baseRules) : [];
  const baseHasLogs = baseRules && baseCases.every(({ kind }) => kind !== 'failed' && kind !== 'no-log');
  const inBase = new Set(look.base.map(({ id }) => id));
  const wholeBase = withAllStrings(look.base.map((it) => measured('base', it)));
  const headCases = statesOf('head', scenario, (it) =>
    inBase.has(it.id) ? baselineOf(rules, baseHasLogs ? measured('base', it).map(wholeBase) : []) : undefined,
  );
  const rescored = baseRules && baseRules !== scenario ? statesOf('base', scenario) : baseCases;
  const baseByHeadRules = new Map(rescored.map((state) => [state.case.id, state]));

  const repeated =
    options.withRepeats && scenario.reproduce.kind === 'exact'
      ? casesToRepeat(scenario, headCases, baseCases)
      : new Set<string>();
  const common = { risk, repeated, isWhole };
  const absent: Base =
    rules.base && baseProblem !== null ? { kind: 'unavailable', reason: baseProblem } : { kind: 'absent' };
  const base = baseRules ? sideOf('base', baseCases, { ...common, scenario: baseRules }) : absent;
  const rivals = rules.accepted || rules.incomparable ? [] : rescored;
  const head = sideOf('head', headCases, {
    ...common,
    scenario,
    base: new Map(rivals.flatMap((state) => (state.scores[0] ? [[state.case.id, scoreOfCase(state)!]] : []))),
    isCompared: (id) => inBase.has(id),
  });
  const cached = cache === 'unconfirmed' && baseHasLogs ? baseCases.find(({ runs }) => runs[0]?.cached) : undefined;
  return { look, head, base, baseByHeadRules, confirmation: cached ? [nextRun('base', cached)] : [] };
}

function baselineOf({ accepted, incomparable }: ScenarioRules, runs: Measurement[]): Baseline {
  if (accepted) return { runs, relative: { kind: 'anew' } };
  if (runs.length > 0 && incomparable === null) return { runs, relative: { kind: 'compare' } };
  const reason = runs.length === 0 ? 'the base has no log' : `its ${incomparable} changed`;
  return { runs, relative: { kind: 'unknown', reason } };
}

/** One seed may reach a state that another does not. A state counts as renamed only if no case of the side takes it. */
function withAllStrings(cases: Measurement[][]): (measurement: Measurement) => Measurement {
  if (cases.length < 2 || cases.every((runs) => runs.every(({ strings }) => strings.length === 0)))
    return (measurement) => measurement;
  const taken = new Map<string, Set<string>>();
  for (const { key, values } of cases.flat().flatMap(({ strings }) => strings)) {
    const seen = entryOf(taken, key, () => new Set<string>());
    for (const value of values) seen.add(value);
  }
  const strings = Array.from(taken, ([key, values]) => ({ key, values: [...values] }));
  return (measurement) => ({ ...measurement, strings });
}
