// Why a robot fails, and where its time goes, as data. It explains a verdict, and has no part in one.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { entryOf } from '../shared/maps.js';
import { causesOf, type Cause } from './causes.js';
import { worstOf } from './over-cases.js';
import { MOST_STATES, isAtEnd, stateAt } from './states.js';
import { toTick } from './trace.js';
import type { GuardrailResult, RunScore, StateHistory } from './types.js';

/** The run that stands for one case of one side. */
export interface ExplainedRun {
  case: Case;
  score: RunScore;
  states: StateHistory[];
}

/** The cases that fail in one way. A case that fails in two ways is in two of these. */
export interface FailingCases {
  /** Null for the runs that never reach the objective, whether or not `or-else` stood in. */
  guardrail: string | null;
  /** Their ids, the worst first. A scenario without cases has one, whose id is empty. */
  cases: string[];
  /** How many cases put it to the test. */
  of: number;
  /** Empty if nothing stands out. */
  causes: Cause[];
  states: FailingStates[];
}

/** The states of one text signal in which runs failed, the commonest first. */
export interface FailingStates {
  signal: string;
  /** Whether each is the state at the end of its run, as opposed to when the rule broke. */
  atEnd: boolean;
  counts: { state: string; cases: number }[];
}

export interface TimeInStates {
  signal: string;
  /** The mean seconds of a run, in the order in which the states first came. Null for a side that was not run. */
  states: { state: string; base: number | null; head: number; isLast: boolean }[];
}

/** Noise is given a cause at most this often, in all of a report. */
export const CAUSE_RISK = 0.05;

type FailingRuns = Pick<FailingCases, 'guardrail'> & {
  tested: ExplainedRun[];
  /** With the time at which each broke, if there is one. */
  failing: Map<ExplainedRun, number | null>;
};

/** For each guardrail that some run violates, in the config's order; then for the objective. */
export function failuresOf(scenario: Scenario, runs: ExplainedRun[], risk = CAUSE_RISK): FailingCases[] {
  const faults = faultsIn(runs);
  return faults.map((fault) => {
    const { guardrail, tested, failing } = fault;
    const trials = tested.map((run) => ({ case: run.case, fails: failing.has(run) }));
    return {
      guardrail,
      cases: [...failing.keys()].map((run) => run.case.id),
      of: tested.length,
      causes: causesOf(trials, scenario, risk / faults.length),
      states: failingStatesOf(scenario, fault),
    };
  });
}

/** For each of the same failures, its runs with the worst first. */
export function failingRunsOf(runs: ExplainedRun[]): ExplainedRun[][] {
  return faultsIn(runs).map(({ failing }) => [...failing.keys()]);
}

/** The one whose total is in the middle. */
export function typicalOf<Item>(items: Item[], totalOf: (item: Item) => number | null): Item | undefined {
  const inOrder = items.toSorted((a, b) => (totalOf(a) ?? 0) - (totalOf(b) ?? 0) || 0);
  return inOrder[(inOrder.length - 1) >> 1];
}

function faultsIn(runs: ExplainedRun[]): FailingRuns[] {
  const ofGuardrails = (runs[0]?.score.guardrails ?? []).map(({ name }, index) => guardrailFault(name, index, runs));
  return [...ofGuardrails, objectiveFault(runs, ofGuardrails)].filter(({ failing }) => failing.size > 0);
}

function guardrailFault(name: string, index: number, runs: ExplainedRun[]): FailingRuns {
  const results = runs.flatMap((run): (GuardrailResult & { run: ExplainedRun })[] => {
    const result = run.score.guardrails[index];
    return result?.status === 'violated' ? [{ ...result, run }] : [];
  });
  const worstFirst = results.length > 0 ? [worstOf(results), ...results] : [];
  return {
    guardrail: name,
    tested: runs.filter(({ score }) => !score.guardrails[index]?.notTriggered),
    failing: new Map(worstFirst.map(({ run, time }) => [run, time])),
  };
}

/** No such run is worse than another, so one that is the worst of a guardrail comes first, and serves for both. */
function objectiveFault(runs: ExplainedRun[], others: FailingRuns[]): FailingRuns {
  const worstOfOthers = others.flatMap(({ failing }) => [...failing.keys()].slice(0, 1));
  const failing = [...worstOfOthers, ...runs].filter(({ score: { objective } }) =>
    objective.status === 'measured' ? objective.orElse !== undefined : objective.status === 'undefined',
  );
  return { guardrail: null, tested: runs, failing: new Map(failing.map((run) => [run, null])) };
}

function failingStatesOf(scenario: Scenario, { tested, failing }: FailingRuns): FailingStates[] {
  const keys = new Set([...failing.keys()].flatMap(({ states }) => states.map(({ key }) => key)));
  return [...keys].flatMap((key) => {
    const moments = [...failing].flatMap(([run, time]) => {
      const history = historyIn(run, key);
      if (!history) return [];
      const atEnd = time === null || isAtEnd(history, time);
      return { atEnd, state: atEnd ? lastStateOf(history) : stateAt(history, time) };
    });
    const counts = commonestFirst(moments.flatMap(({ state }) => state ?? []));
    const atEnd = moments.every((moment) => moment.atEnd);
    const passing = tested.flatMap((run) => (failing.has(run) ? [] : (historyIn(run, key) ?? [])));
    const [usual] = commonestFirst(passing.flatMap((history) => lastStateOf(history) ?? []));
    // Runs that end as the passing ones do have not parted from them there.
    const isUsual = atEnd && counts.every(({ state }) => state === usual?.state);
    return counts.length === 0 || isUsual ? [] : { signal: signalOf(scenario, key), atEnd, counts };
  });
}

/** For each text signal that the objective reads. Where the base was run, only the cases of both sides count. */
export function timeInStatesOf(scenario: Scenario, head: ExplainedRun[], base: ExplainedRun[]): TimeInStates[] {
  const onBase = new Map(base.map((run) => [run.case.id, run]));
  return (scenario.objective?.expression.keys ?? []).flatMap((key) => {
    const all = head.flatMap((run) => {
      const own = historyIn(run, key);
      return own ? { head: own, base: historyIn(onBase.get(run.case.id), key) } : [];
    });
    const paired = all.filter((pair) => pair.base);
    const ofHead = (paired.length > 0 ? paired : all).map((pair) => pair.head);
    const ofBase = paired.flatMap((pair) => pair.base ?? []);
    const [headSeconds, baseSeconds] = [meanSecondsOf(ofHead), meanSecondsOf(ofBase)];
    const [last] = commonestFirst([...ofBase, ...ofHead].flatMap((history) => lastStateOf(history) ?? []));
    const states = [...new Set([...headSeconds.keys(), ...baseSeconds.keys()])].map((state) => ({
      state,
      base: paired.length > 0 ? (baseSeconds.get(state) ?? 0) : null,
      head: headSeconds.get(state) ?? 0,
      isLast: state === last?.state,
    }));
    return states.length > 0 && states.length <= MOST_STATES ? { signal: signalOf(scenario, key), states } : [];
  });
}

function meanSecondsOf(histories: StateHistory[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { names, seconds } of histories) {
    names.forEach((name, index) => sums.set(name, (sums.get(name) ?? 0) + (seconds[index] ?? 0)));
  }
  return new Map([...sums].map(([name, sum]) => [name, toTick(sum / histories.length)]));
}

function historyIn(run: ExplainedRun | undefined, key: string): StateHistory | undefined {
  return run?.states.find((history) => history.key === key);
}

function lastStateOf({ names, last }: StateHistory): string | null {
  return names[last] ?? null;
}

function commonestFirst(states: string[]): FailingStates['counts'] {
  const counts = new Map<string, FailingStates['counts'][number]>();
  for (const state of states) entryOf(counts, state, () => ({ state, cases: 0 })).cases++;
  return [...counts.values()].sort((a, b) => b.cases - a.cases).slice(0, MOST_STATES);
}

function signalOf({ signals }: Scenario, key: string): string {
  return signals.find((signal) => signal.key === key)?.name ?? key;
}
