// Every planned case of both sides, scored: the base's by its own rules, and the change's against the base's.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { expressionsOf } from '../guardrails/kinds.js';
import { rulesForOneCase, scoreOfOneCase } from '../score/one-case.js';
import type { Baseline, Measurement, RunScore } from '../score/types.js';
import { entryOf } from '../shared/maps.js';
import { cacheStatusOf, type CacheStatus } from './cached-runs.js';
import { countedRuns, measurementsOf, stateOfCase, type CaseState } from './case-state.js';
import type { CaseRuns, RunSet, Side } from './evidence.js';
import type { PlannedCases } from './plan.js';
import type { ScenarioRules } from './rules.js';

/** A message names at most so many of the strings that only the change takes. */
const NEW_STRINGS_NAMED = 3;

export interface CaseStates {
  head: CaseState[];
  /** Empty if the base is not replayed. */
  base: CaseState[];
  /** The base's cases, scored by the change's rules to see whether it has the same faults. */
  baseByHeadRules: CaseState[];
  baseHasLogs: boolean;
  cache: CacheStatus;
}

export interface CaseOptions {
  /** Why the base cannot be replayed, if it cannot. */
  baseProblem: string | null;
  /** The caller says that the base reproduces, so one run of it without a fault is enough. */
  trustsBase?: boolean;
}

interface RememberedState {
  /** What it was scored with, and how many runs the case had. */
  context: string;
  runs: number;
  state: CaseState;
}

/** The gate is asked again after every batch, when most cases are as they were. */
const remembered: Record<Side, WeakMap<Scenario, WeakMap<CaseRuns, RememberedState>>> = {
  base: new WeakMap(),
  head: new WeakMap(),
};

export function statesOfCases(
  rules: ScenarioRules,
  scenario: Scenario,
  planned: PlannedCases,
  runSet: RunSet,
  { baseProblem, trustsBase = false }: CaseOptions,
): CaseStates {
  const cache = cacheStatusOf(rules, runSet);
  const byId = new Map(runSet.cases.map((evidence) => [evidence.id, evidence]));
  const evidenceOf = ({ id }: Case): CaseRuns => byId.get(id) ?? { id, runs: [], pairs: [] };
  const measured = (side: Side, it: Case): Measurement[] =>
    measurementsOf(countedRuns(evidenceOf(it), cache !== 'dropped').filter((run) => run.side === side));
  const strings = stringsOverCases(scenario, planned, measured);
  const withStrings = (side: Side, measurement: Measurement): Measurement =>
    strings ? { ...measurement, strings: strings[side] } : measurement;

  function statesOf(
    side: Side,
    by: Scenario,
    more: unknown,
    baselineOf?: (it: Case) => Baseline | undefined,
  ): CaseState[] {
    const memory = entryOf(remembered[side], by, () => new WeakMap<CaseRuns, RememberedState>());
    const context = JSON.stringify([cache === 'dropped', trustsBase, strings, more]);
    const forOneCase = rulesForOneCase(by);
    return planned[side].map((it) => {
      const evidence = evidenceOf(it);
      const earlier = memory.get(evidence);
      if (earlier?.context === context && earlier.runs === evidence.runs.length) return earlier.state;
      const baseline = baselineOf?.(it);
      const score = (measurement: Measurement): RunScore =>
        scoreOfOneCase(by, rules.scoreRun(forOneCase, withStrings(side, measurement), baseline));
      const counted = countedRuns(evidence, cache !== 'dropped');
      const isTrusted = trustsBase && side === 'base';
      const state = stateOfCase(side, { case: it, evidence, counted, rules: by, score, isTrusted });
      memory.set(evidence, { context, runs: evidence.runs.length, state });
      return state;
    });
  }

  const baseRules = baseProblem === null ? rules.base?.scenario : undefined;
  const base = baseRules ? statesOf('base', baseRules, null) : [];
  const baseHasLogs = base.length > 0 && base.every(({ kind }) => kind !== 'failed' && kind !== 'no-log');
  const basePoints = new Set(planned.base.map(({ point }) => point));
  const head = statesOf('head', scenario, [baseHasLogs, rules.isRebaselined, rules.incomparable], (it) => {
    if (!basePoints.has(it.point)) return undefined;
    const runs = baseHasLogs ? measured('base', it).map((run) => withStrings('base', run)) : [];
    return baselineOf(rules, runs);
  });
  const isScoredAlike = scenario === rules.head.scenario && scenario.guardrails === baseRules?.guardrails;
  const baseByHeadRules = baseRules && !isScoredAlike ? statesOf('base', scenario, null) : base;
  return { head, base, baseByHeadRules, baseHasLogs, cache };
}

function baselineOf({ isRebaselined, incomparable }: ScenarioRules, runs: Measurement[]): Baseline {
  if (isRebaselined) return { runs, relative: { kind: 'anew' } };
  if (runs.length === 0) return { runs, relative: { kind: 'unknown', reason: 'the base has no log' } };
  if (incomparable !== null) return { runs, relative: { kind: 'unknown', reason: `its ${incomparable} changed` } };
  return { runs, relative: { kind: 'compare' } };
}

/**
 * One seed may reach a state that another does not, so a state counts as renamed only if no case of the side takes it.
 * That needs only the strings that the rules name, and a few that are new. Null if each run's own strings will do.
 */
function stringsOverCases(
  { objective, guardrails }: Scenario,
  planned: PlannedCases,
  measured: (side: Side, it: Case) => Measurement[],
): Record<Side, Measurement['strings']> | null {
  const expressions = [...(objective ? [objective.expression] : []), ...guardrails.flatMap(expressionsOf)];
  const compared = expressions.flatMap(({ comparedStrings }) => comparedStrings);
  if (planned.head.length < 2 || compared.length === 0) return null;

  const takenBy = (side: Side): Map<string, Set<string>> => {
    const taken = new Map<string, Set<string>>();
    for (const { strings } of planned[side].flatMap((it) => measured(side, it))) {
      for (const { key, values } of strings) {
        const seen = entryOf(taken, key, () => new Set<string>());
        for (const value of values) seen.add(value);
      }
    }
    return taken;
  };
  const [onBase, onHead] = [takenBy('base'), takenBy('head')];
  const named = new Set(compared.map(({ text }) => text));
  const base = Array.from(onBase, ([key, values]) => ({ key, values: [...named].filter((text) => values.has(text)) }));
  const head = Array.from(onHead, ([key, values]) => {
    const added = [...values].filter((value) => !named.has(value) && !onBase.get(key)?.has(value));
    return { key, values: [...[...named].filter((text) => values.has(text)), ...added.slice(0, NEW_STRINGS_NAMED)] };
  });
  return { base, head };
}
