// Both sides of one scenario, as the runs so far show them.
import type { Scenario } from '../config/types.js';
import { numbersOf, usesOrElse } from '../score/one-case.js';
import { scoreOverCases, type OverOptions, type ScoredCase } from '../score/over-cases.js';
import { exceeds } from '../shared/numbers.js';
import { nextRun, type CaseState } from './case-state.js';
import { statesOfCases, type CaseOptions } from './case-states.js';
import type { RunId, RunSet, Side } from './evidence.js';
import { failureRatesOf, type FailureRate } from './seeds/failure-rates.js';
import type { NoBase } from './findings.js';
import { testsOfBase, testsOfHead } from './seeds/guardrail-tests.js';
import type { PlannedCases } from './plan.js';
import type { ScenarioRules } from './rules.js';
import { isCounted, samplingOf, type Sampling } from './seeds/sampling.js';
import { casesToRepeat, scoredCases, sideOf, type SideState, type WorseThanOrElse } from './side-state.js';
import { pairsOf, type CasePair } from './ties.js';

export type BaseState = SideState | Extract<NoBase, { kind: 'absent' | 'unavailable' }>;

export interface Sides {
  /** The rules that judge the change, and that say which cases there are. */
  scenario: Scenario;
  /** Null for a scenario without seeds. */
  sampling: Sampling | null;
  head: SideState;
  base: BaseState;
  /** The base's cases by id, scored by the change's rules to see whether it has the same faults. */
  baseByHeadRules: Map<string, CaseState>;
  /** The cases in which both sides have a log. */
  pairs: CasePair[];
  /** Empty until every case has been run. */
  rates: FailureRate[];
  /** The run of the base that would confirm its cached runs; none if they need none. */
  confirmation: RunId[];
}

export interface SidesOptions extends CaseOptions {
  isProvisional: boolean;
}

export function hasLogs(base: BaseState): base is Exclude<BaseState, NoBase> {
  return 'cases' in base && base.kind !== 'failed' && base.kind !== 'no-log';
}

export function sidesOf(
  rules: ScenarioRules,
  scenario: Scenario,
  planned: PlannedCases,
  runSet: RunSet,
  options: SidesOptions,
): Sides {
  const states = statesOfCases(rules, scenario, planned, runSet, options);
  const scored = { head: scoredCases(states.head), base: scoredCases(states.base) };
  const pairs = states.baseHasLogs ? pairsOf(states.head, states.baseByHeadRules) : [];
  const sampling = samplingOf(scenario, { plan: runSet.plan, planned, states, pairs, ...options });
  const isComplete =
    scored.head.length === states.head.length && (!states.baseHasLogs || scored.base.length === states.base.length);
  const rates = isComplete ? failureRatesOf({ scenario, sampling, head: scored.head, pairs }) : [];

  const basePoints = new Set(planned.base.map(({ point }) => point));
  const toRepeat = (): Set<string> => casesToRepeat(scenario, states.head, states.baseHasLogs ? states.base : []);
  const worse = worseThanOrElse(scenario, { head: scored.head, base: rules.incomparable ? [] : scored.base });
  const stateOf = (side: Side, by: Scenario, test: OverOptions['test']): SideState => {
    const over: OverOptions = {
      isCompared: ({ point }) => basePoints.has(point),
      isCounted: (it) => isCounted(it, sampling),
      test: isComplete ? test : undefined,
    };
    const score = scored[side].length > 0 ? scoreOverCases(by, scored[side], over) : null;
    const needsOrElse = scored[side].some((it) => usesOrElse(it.score));
    return sideOf(side, {
      scenario: by,
      cases: states[side],
      score,
      toRepeat,
      ...(needsOrElse && { worseThanOrElse: worse }),
    });
  };

  const headTests = sampling ? testsOfHead({ rules, scenario, sampling, head: scored.head, pairs, rates }) : undefined;
  const baseOf = (): BaseState => {
    if (rules.base && options.baseProblem !== null) return { kind: 'unavailable', reason: options.baseProblem };
    if (!rules.base || states.base.length === 0) return { kind: 'absent' };
    const by = rules.base.scenario;
    return stateOf('base', by, sampling ? testsOfBase(by, sampling, scored.base) : undefined);
  };
  const isUnconfirmed = states.cache === 'unconfirmed' && states.baseHasLogs;
  const cached = isUnconfirmed ? states.base.find(({ runs }) => runs[0]?.cached) : undefined;
  return {
    scenario,
    sampling,
    head: stateOf('head', scenario, headTests),
    base: baseOf(),
    baseByHeadRules: new Map(states.baseByHeadRules.map((state) => [state.case.id, state])),
    pairs,
    rates,
    confirmation: cached ? [nextRun('base', cached)] : [],
  };
}

/** `or-else` must be the worst that a run can be. If it is not, a robot would gain by giving up. */
function worseThanOrElse(scenario: Scenario, scored: Record<Side, ScoredCase[]>): WorseThanOrElse | undefined {
  const { orElse = null, direction } = scenario.objective ?? {};
  if (orElse === null) return undefined;
  let worst: WorseThanOrElse | undefined;
  for (const side of ['head', 'base'] as const) {
    for (const { case: it, score } of scored[side]) {
      const { metric } = numbersOf(scenario, score);
      if (metric === null) continue;
      const limit = worst?.metric ?? orElse;
      if (direction === 'minimize' ? exceeds(metric, limit) : exceeds(limit, metric))
        worst = { side, case: it.id, metric };
    }
  }
  return worst;
}
