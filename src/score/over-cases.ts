// The scores of many cases as one: the metric over the grid and the seeds, and each guardrail over all the cases. It says
// what was seen. Whether that is shown beyond chance is for the gate.
import { hasCases, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { outcome } from '../guardrails/kind.js';
import { boundEndOf } from '../guardrails/outcome.js';
import { groupsOf } from '../shared/maps.js';
import { difference, exceeds, meanOf } from '../shared/numbers.js';
import { numbersOf, usesOrElse, type Numbers } from './one-case.js';
import { limitOn, tally } from './scorer.js';
import type { GuardrailOutcome, GuardrailResult, GuardrailStatus, ObjectiveResult, RunScore } from './types.js';

export interface ScoredCase {
  case: Case;
  score: RunScore;
}

/** The grid's numbers for one seed, violations aside. They are null if some case has none. */
export interface SeedScore extends Numbers {
  seed: number | null;
  /** Whether one of its cases violates a guardrail without a share, or has no objective. */
  isViolated: boolean;
}

export interface OverallScore extends RunScore {
  /** One for each seed that counts; just one without seeds. */
  samples: SeedScore[];
  /** The share of those seeds' cases in which `or-else` stood in. Null if the objective has no `or-else`. */
  orElse: number | null;
}

export interface OverOptions {
  /** Whether both sides run this grid point. Only those make up the metric. By default all do. */
  isCompared?: (it: Case) => boolean;
  /** Whether this seed counts towards the metric and the shares. A violation counts in any. By default all do. */
  isCounted?: (it: Case) => boolean;
  /** Puts what was seen of the guardrail at this index to a further test. */
  test?: (seen: GuardrailResult, index: number) => GuardrailResult;
}

const SEVERITY: GuardrailStatus[] = ['violated', 'unknown', 'over-budget', 'holds'];

/** Below 0 if `a` is nearer to its limit than `b`, or further past it. */
export function worstFirst(a: GuardrailOutcome, b: GuardrailOutcome): number {
  return SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) || (a.margin ?? 0) - (b.margin ?? 0) || 0;
}

/** The result that is nearest to its limit, or furthest past it. */
export function worstOf<Result extends GuardrailOutcome>(results: readonly Result[]): Result {
  const worst = results.reduce((found, result) => (worstFirst(result, found) < 0 ? result : found));
  const { otherEnd } = worst;
  if (!otherEnd) return worst;
  // Of a bound with two ends, another result may come nearer to the other one.
  const nearest = results
    .flatMap((result) => [result, result.otherEnd ?? result])
    .filter((end) => end.limit === otherEnd.limit)
    .reduce((nearest, end) => ((end.margin ?? 0) < (nearest.margin ?? 0) ? end : nearest), otherEnd);
  if (nearest === otherEnd) return worst;
  // The reason of a bound that holds tells of both ends, and must not give this run's value for the nearest.
  const reason = worst.status === 'holds' ? `${nearest.brief}, in another run; ${worst.brief}` : worst.reason;
  return { ...worst, reason, otherEnd: boundEndOf(nearest) };
}

/** Every score of one scenario has a result for each guardrail, at the same index. */
export function guardrailAt({ guardrails }: RunScore, index: number): GuardrailResult {
  const result = guardrails[index];
  if (!result) throw new Error(`A score has no guardrail at ${index}.`);
  return result;
}

/** `cases` are one or more scores from `scoreOfOneCase`. A `limit` comes last among the guardrails. */
export function scoreOverCases(scenario: Scenario, cases: ScoredCase[], options: OverOptions = {}): OverallScore {
  const [first] = cases;
  if (!first) throw new Error('There is no case to score.');
  const counted = someOrAll(cases, options.isCounted);
  const compared = someOrAll(counted, options.isCompared);
  const grids = [...groupsOf(compared, (it) => it.case.seed).values()];
  const samples = grids.map((grid) => seedScoreOf(scenario, grid));
  const guardrails = first.score.guardrails.map((_, index) => {
    const seen = guardrailOverCases(scenario, index, cases, [compared, counted]);
    if (seen.status === 'over-budget') return { ...seen, penalty: meanPenalty(scenario, grids, index) };
    return options.test?.(seen, index) ?? seen;
  });
  const objective = objectiveOverCases(cases, samples);
  const score = tally(scenario, objective, [...guardrails, ...limitOn(scenario, objective)]);
  const total = Number.isFinite(score.total) ? meanOf(samples.map((sample) => sample.total ?? NaN)) : score.total;
  const hasOrElse = typeof scenario.objective?.orElse === 'number';
  const orElse = hasOrElse ? compared.filter((it) => usesOrElse(it.score)).length / compared.length : null;
  return { ...score, total, samples, orElse, warnings: first.score.warnings };
}

/** The cases that are wanted; all of them, if none is. */
function someOrAll(cases: ScoredCase[], isWanted?: (it: Case) => boolean): ScoredCase[] {
  const wanted = isWanted ? cases.filter((it) => isWanted(it.case)) : cases;
  return wanted.length > 0 ? wanted : cases;
}

function seedScoreOf(scenario: Scenario, grid: ScoredCase[]): SeedScore {
  const [first] = grid;
  const { metric, total } =
    first && grid.length === 1 ? numbersOf(scenario, first.score) : numbersOfGrid(scenario, grid);
  const isViolated = grid.some(({ score }) => score.status === 'violated');
  return { seed: first?.case.seed ?? null, metric, total, isViolated };
}

/** The means over a grid, or under `over: worst` its worst values. Null if some case has none. */
function numbersOfGrid(scenario: Scenario, grid: ScoredCase[]): Numbers {
  const numbers = grid.map(({ score }) => numbersOf(scenario, score));
  const overGrid = (key: keyof Numbers, worst: typeof Math.min): number | null => {
    const values = numbers.map((it) => it[key]).filter((value) => value !== null);
    if (values.length < grid.length) return null;
    return scenario.objective?.over === 'worst' ? worst(...values) : meanOf(values);
  };
  const worstMetric = scenario.objective?.direction === 'minimize' ? Math.max : Math.min;
  return { metric: overGrid('metric', worstMetric), total: overGrid('total', Math.min) };
}

/** Under `over: worst`, only the case with the lowest total of each seed is charged. */
function meanPenalty(scenario: Scenario, grids: ScoredCase[][], index: number): number {
  const totalOf = ({ score }: ScoredCase): number => numbersOf(scenario, score).total ?? -Infinity;
  const lowestOf = (grid: ScoredCase[]): ScoredCase => grid.reduce((a, b) => (totalOf(b) < totalOf(a) ? b : a));
  const charged = scenario.objective?.over === 'worst' ? grids.map(lowestOf) : grids.flat();
  return meanOf(charged.map(({ score }) => guardrailAt(score, index).penalty));
}

/** A mean is never taken over the cases that happen to have a value. */
function objectiveOverCases(cases: ScoredCase[], samples: SeedScore[]): ObjectiveResult {
  const all = cases.map(({ score }) => score.objective);
  const lacking = all.find(({ status }) => status === 'undefined') ?? all.find(({ status }) => status !== 'measured');
  const only = all.length === 1 ? all[0] : undefined;
  return lacking ?? only ?? { status: 'measured', value: meanOf(samples.map(({ metric }) => metric ?? NaN)) };
}

/** A share must hold in each of `groups`, so that easy files that a change adds cannot thin out the failures. */
function guardrailOverCases(
  scenario: Scenario,
  index: number,
  cases: ScoredCase[],
  groups: ScoredCase[][],
): GuardrailResult {
  const resultOf = ({ score }: ScoredCase): GuardrailResult => guardrailAt(score, index);
  // A `when` that is true in some case has been put to the test.
  const asked = casesThatAsk(cases, index);
  const tested = asked.length > 0 ? asked : cases;
  const worst = worstOf(tested.map(resultOf));
  const wanted = scenario.guardrails[index]?.share ?? null;
  if (!hasCases(scenario) && wanted === null) return worst;

  const worstCase = tested.reduce((found, it) => (worstFirst(resultOf(it), resultOf(found)) < 0 ? it : found));
  const failing = tested.filter((it) => resultOf(it).status === 'violated').map((it) => it.case.id);
  if (wanted === null) return { ...worst, case: worstCase.case.id, failing };

  const doubtful = tested.find((it) => resultOf(it).status === 'unknown');
  if (doubtful) return { ...resultOf(doubtful), case: doubtful.case.id, failing };
  const askedGroups = groups.map((group) => casesThatAsk(group, index)).filter(({ length }) => length > 0);
  const shares = (askedGroups.length > 0 ? askedGroups : [tested]).map((group) => ({
    ...outcome('holds', worst.reason),
    ...shareSeen(group, index, wanted),
  }));
  return { name: worst.name, kind: worst.kind, ...worstOf(shares), case: worstCase.case.id, failing };
}

/** A `when` counts only in the cases in which it was asked. */
export function casesThatAsk(cases: ScoredCase[], index: number): ScoredCase[] {
  return cases.filter(({ score }) => !guardrailAt(score, index).notTriggered);
}

/** How often a guardrail held in these cases, each of which asks it, against the share that is wanted. */
export function shareSeen(
  cases: ScoredCase[],
  index: number,
  wanted: number,
): Pick<GuardrailOutcome, 'status' | 'penalty' | 'worst' | 'limit' | 'margin' | 'share' | 'counts'> {
  const held = cases.filter(({ score }) => guardrailAt(score, index).status !== 'violated').length;
  const share = held / cases.length;
  const counts = { held, asked: cases.length };
  const numbers = { share, counts, worst: share, limit: wanted, margin: difference(share, wanted) };
  if (exceeds(wanted, share)) return { status: 'violated', penalty: Infinity, ...numbers };
  return { status: 'holds', penalty: 0, ...numbers };
}
