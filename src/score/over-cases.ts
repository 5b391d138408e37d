// The scores of many cases as one: the metric over the grid and the seeds, and each guardrail over all the cases.
import { boundEndOf } from '../guardrails/outcome.js';
import { hasCases, type Case } from '../config/cases.js';
import { toleranceAt } from '../shared/tolerance.js';
import type { GuardrailRule, Scenario } from '../config/types.js';
import { difference, exceeds, formatNumber, formatPair, meanOf } from '../shared/numbers.js';
import { counted } from '../shared/words.js';
import { outcome, unknown } from '../guardrails/kind.js';
import { pairedTestOf } from '../guardrails/kinds.js';
import { limitOn, tally } from './scorer.js';
import { RISK, estimateOf, isShort, seedsToClear, seedsToShowShort } from './statistics.js';
import type { GuardrailOutcome, GuardrailResult, GuardrailStatus, ObjectiveResult, Score } from './types.js';

export interface ScoredCase {
  case: Case;
  score: Score;
}

/** The grid's numbers for one seed, violations aside. They are null if some case has none. */
export interface Sample {
  seed: number | null;
  metric: number | null;
  total: number | null;
  /** Whether some guardrail is violated in one of its cases, or the objective is undefined. */
  hasFault: boolean;
}

export interface OverallScore extends Score {
  /** One for each seed; just one without seeds. */
  samples: Sample[];
}

export interface OverOptions {
  /** The risk that this look may take. */
  risk?: number;
  /** The base's cases by id, for the guardrails that get a paired test. */
  base?: Map<string, Score>;
  /** The cases that make up the metric. By default all do. */
  isCompared?: (id: string) => boolean;
}

const SEVERITY: GuardrailStatus[] = ['violated', 'unknown', 'over-budget', 'holds'];

/** The result that is nearest to its limit, or furthest past it. */
export function worstOf<Result extends GuardrailOutcome>(results: readonly Result[]): Result {
  const order = (a: Result, b: Result): number =>
    SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) || (a.margin ?? 0) - (b.margin ?? 0);
  const worst = results.reduce((found, result) => (order(result, found) < 0 ? result : found));
  if (!worst.otherEnd) return worst;
  // Of a bound with two ends, another result may come nearer to the other one.
  const nearest = results
    .flatMap((result) => [result, result.otherEnd ?? result])
    .filter((end) => end.limit === worst.otherEnd!.limit)
    .reduce((nearest, end) => ((end.margin ?? 0) < (nearest.margin ?? 0) ? end : nearest), worst.otherEnd);
  return { ...worst, otherEnd: boundEndOf(nearest) };
}

/** The rules for a single one of many seeds, which cannot fail a paired test by itself. */
export function rulesForOneCase(scenario: Scenario): Scenario {
  const open = { tolerance: { amount: Infinity, percent: false } };
  const guardrails = scenario.guardrails.map((rule) => (pairedTestOf(rule) ? { ...rule, ...open } : rule));
  return scenario.seeds === null ? scenario : { ...scenario, guardrails };
}

/** A case that misses a guardrail with a `share` still has a score. */
export function scoreOfOneCase(scenario: Scenario, score: Score): Score {
  const isShared = ({ status }: GuardrailResult, index: number): boolean =>
    status === 'violated' && Boolean(scenario.guardrails[index]?.share);
  if (!score.guardrails.some(isShared)) return score;
  const guardrails = score.guardrails.map((it, index) => (isShared(it, index) ? { ...it, penalty: 0 } : it));
  return { ...tally(scenario, score.objective, guardrails), warnings: score.warnings };
}

/** `cases` are one or more scores from `scoreOfOneCase`. A `limit` comes last among the guardrails. */
export function scoreOverCases(scenario: Scenario, cases: ScoredCase[], options: OverOptions = {}): OverallScore {
  const { isCompared = () => true } = options;
  const compared = cases.some((it) => isCompared(it.case.id)) ? cases.filter((it) => isCompared(it.case.id)) : cases;
  const grids = bySeed(compared);
  const samples = grids.map((grid) => sampleOf(scenario, grid));
  const counting = grids.flatMap((grid) => deciding(scenario, grid, ({ score }) => numbersOf(scenario, score).total));
  const { score: first } = cases[0]!;
  const guardrails = first.guardrails.map((_, index) => {
    const result = guardrailOverCases(scenario, index, cases, options);
    const charges = counting.map(({ score }) => score.guardrails[index]!.penalty);
    return result.status === 'over-budget' ? { ...result, penalty: meanOf(charges) } : result;
  });
  const objective = objectiveOverCases(cases, samples);
  const score = tally(scenario, objective, [...guardrails, ...limitOn(scenario, objective)]);
  const total = Number.isFinite(score.total) ? meanOf(samples.map((sample) => sample.total ?? NaN)) : score.total;
  return { ...score, total, samples, warnings: first.warnings };
}

/** A simulation that ignores its seed must not pass for as many proofs as it has seeds. */
export function withSeedsIgnored(score: OverallScore): OverallScore {
  const reason = 'every seed gives the same run, so the simulation does not use its seed';
  return {
    ...score,
    status: 'unknown',
    objective: { status: 'unknown', reason },
    metric: null,
    total: null,
    breakdown: [],
  };
}

/** The objective, and the total without the infinite penalty of a violation. */
export function numbersOf(
  { objective: rule }: Scenario,
  { objective, guardrails }: Score,
): Pick<Sample, 'metric' | 'total'> {
  if (objective.status !== 'measured' && objective.status !== 'none') return { metric: null, total: null };
  const metric = objective.status === 'measured' ? objective.value : null;
  const points = rule?.direction === 'minimize' ? 0 - (metric ?? 0) : (metric ?? 0);
  return { metric, total: guardrails.reduce((sum, { penalty }) => (penalty < Infinity ? sum - penalty : sum), points) };
}

function bySeed(cases: ScoredCase[]): ScoredCase[][] {
  const grids = new Map<number | null, ScoredCase[]>(cases.map((it) => [it.case.seed, []]));
  for (const it of cases) grids.get(it.case.seed)!.push(it);
  return [...grids.values()];
}

/** The cases of a grid that count under `over`: all of them, or the one with the fewest points. */
function deciding(scenario: Scenario, grid: ScoredCase[], pointsOf: (it: ScoredCase) => number | null): ScoredCase[] {
  if (scenario.objective?.over !== 'worst') return grid;
  return [grid.reduce((worst, it) => ((pointsOf(it) ?? -Infinity) < (pointsOf(worst) ?? -Infinity) ? it : worst))];
}

/** One number for a grid, of which `sign` times more is better. Null if some case has none. */
function overGrid(
  scenario: Scenario,
  grid: ScoredCase[],
  valueOf: (it: ScoredCase) => number | null,
  sign = 1,
): number | null {
  if (grid.some((it) => valueOf(it) === null)) return null;
  return meanOf(deciding(scenario, grid, (it) => sign * valueOf(it)!).map((it) => valueOf(it)!));
}

function sampleOf(scenario: Scenario, grid: ScoredCase[]): Sample {
  const sign = scenario.objective?.direction === 'minimize' ? -1 : 1;
  return {
    seed: grid[0]!.case.seed,
    metric: overGrid(scenario, grid, ({ score }) => numbersOf(scenario, score).metric, sign),
    total: overGrid(scenario, grid, ({ score }) => numbersOf(scenario, score).total),
    hasFault: grid.some(
      ({ score }) => score.status === 'violated' || score.guardrails.some((it) => it.status === 'violated'),
    ),
  };
}

/** A mean is never taken over the cases that happen to have a value. */
function objectiveOverCases(cases: ScoredCase[], samples: Sample[]): ObjectiveResult {
  const all = cases.map(({ score }) => score.objective);
  const lacking = all.find(({ status }) => status === 'undefined') ?? all.find(({ status }) => status !== 'measured');
  if (lacking || all.length === 1) return lacking ?? all[0]!;
  return { status: 'measured', value: meanOf(samples.map(({ metric }) => metric ?? NaN)) };
}

function guardrailOverCases(
  scenario: Scenario,
  index: number,
  cases: ScoredCase[],
  options: OverOptions,
): GuardrailResult {
  const resultOf = ({ score }: ScoredCase): GuardrailResult => score.guardrails[index]!;
  // A `when` that is true in some case has been put to the test.
  const triggered = cases.filter((it) => !resultOf(it).notTriggered);
  const tested = triggered.length > 0 ? triggered : cases;
  const worst = worstOf(tested.map(resultOf));
  const rule = scenario.guardrails[index];
  if (!hasCases(scenario) && !rule?.share) return worst;

  const idsWith = (status: GuardrailStatus): string[] =>
    tested.filter((it) => resultOf(it).status === status).map((it) => it.case.id);
  const [failing, doubtful] = [idsWith('violated'), idsWith('unknown')];
  const inCase = (result: GuardrailResult): GuardrailResult => {
    const isIt = ({ status, margin, reason }: GuardrailResult): boolean =>
      status === result.status && Object.is(margin, result.margin) && reason === result.reason;
    const { id } = tested.find((it) => isIt(resultOf(it)))!.case;
    return { ...result, reason: `${result.reason}, in the case ${id}`, case: id, failing };
  };
  if (rule?.share && doubtful.length > 0)
    return inCase(tested.map(resultOf).find(({ status }) => status === 'unknown')!);
  const { name, kind, case: id } = inCase(worst);
  if (rule?.share) {
    // Easy files that the change adds must not thin out the failures among the base's.
    const groups = [cases, cases.filter((it) => options.isCompared?.(it.case.id))].filter(({ length }) => length > 0);
    const shares = groups.map((group) => shareOutcome(scenario, rule.share!, group, index, options));
    return { name, kind, ...worstOf(shares), case: id, failing };
  }
  const paired =
    rule && scenario.seeds !== null && worst.status === 'holds' && pairedOutcome(scenario, rule, index, cases, options);
  return paired ? { name, kind, ...paired, failing } : inCase(worst);
}

function shareOutcome(
  scenario: Scenario,
  wanted: number,
  cases: ScoredCase[],
  index: number,
  { risk = RISK }: OverOptions,
): GuardrailOutcome {
  const held = cases.filter(({ score }) => score.guardrails[index]!.status !== 'violated').length;
  const share = held / cases.length;
  const [percent, needed] = formatPair(100 * share, 100 * wanted);
  const reason = `holds in ${held} of ${counted(cases.length, 'case')} (${percent} %), and must in ${needed} %`;
  const details = { share, worst: share, limit: wanted, margin: difference(share, wanted) };
  if (!exceeds(wanted, share)) return outcome('holds', reason, details);
  // The cases of one seed share their luck, so it is the seeds that are counted.
  if (scenario.seeds === null || isShort(share, bySeed(cases).length, wanted, risk))
    return outcome('violated', reason, details);
  return {
    ...unknown(`it ${reason}, which could be chance`),
    ...details,
    seedsToDecide: seedsToShowShort(share, wanted, risk),
  };
}

/** `no-higher` and `no-lower` over seeds get the objective's test. Each key of a family gets its own. */
function pairedOutcome(
  scenario: Scenario,
  rule: GuardrailRule,
  index: number,
  cases: ScoredCase[],
  options: OverOptions,
): GuardrailOutcome | null {
  const keys = new Set(cases.flatMap(({ score }) => score.guardrails[index]!.members?.map(({ key }) => key) ?? []));
  if (keys.size === 0) return pairedTest(scenario, rule, (score) => score?.guardrails[index]?.worst, cases, options);
  // Any one key may revert the change, so they share the risk.
  const shared = { ...options, risk: (options.risk ?? RISK) / keys.size };
  const outcomes = [...keys].flatMap((key) => {
    const valueIn = (score?: Score): number | null | undefined =>
      score?.guardrails[index]?.members?.find((it) => it.key === key)?.worst;
    const found = pairedTest(scenario, rule, valueIn, cases, shared);
    return found ? { ...found, keys: [key], reason: `(${key}) ${found.reason}`, brief: `(${key}) ${found.brief}` } : [];
  });
  return outcomes.length > 0 ? worstOf(outcomes) : null;
}

function pairedTest(
  scenario: Scenario,
  rule: GuardrailRule,
  valueIn: (score?: Score) => number | null | undefined,
  cases: ScoredCase[],
  { base, risk = RISK }: OverOptions,
): GuardrailOutcome | null {
  const test = pairedTestOf(rule);
  if (!test) return null;
  const sign = test.direction === 'minimize' ? -1 : 1;
  const onBase = (it: ScoredCase): number => valueIn(base?.get(it.case.id)) ?? NaN;
  const onHead = (it: ScoredCase): number => valueIn(it.score) ?? NaN;
  // A grid point at which the base has no value must not switch the test off at the others.
  const pairs = bySeed(cases.filter((it) => Number.isFinite(onBase(it) + onHead(it)))).map((grid) => ({
    head: overGrid(scenario, grid, onHead, sign)!,
    base: overGrid(scenario, grid, onBase, sign)!,
  }));
  if (pairs.length < 2) return null;

  const [value, before] = [meanOf(pairs.map(({ head }) => head)), meanOf(pairs.map((pair) => pair.base))];
  const tolerance = toleranceAt(test.tolerance, before);
  const { mean, spread, interval } = estimateOf(
    pairs.map((pair) => sign * difference(pair.head, pair.base)),
    risk,
  );
  const [shown, shownBefore] = formatPair(value, before);
  const moved = interval
    .map((end) => sign * end)
    .sort((a, b) => a - b)
    .map((end) => formatNumber(end, 2));
  const brief = `is ${shown} on average, and the base's is ${shownBefore}`;
  const reason = `${brief}: a change of ${moved.join(' to ')} over ${pairs.length} seeds, tolerance ${formatNumber(tolerance)}`;
  const details = { worst: value, limit: before - sign * tolerance, margin: mean + tolerance };
  if (!exceeds(-interval[0], tolerance)) return outcome('holds', reason, { ...details, brief });
  if (exceeds(-interval[1], tolerance)) return outcome('violated', reason, { ...details, brief });
  return { ...unknown(`it ${reason}`), ...details, seedsToDecide: seedsToClear(mean + tolerance, spread, risk) };
}
