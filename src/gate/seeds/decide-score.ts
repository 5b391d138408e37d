// The change's score against the base's, where seeds make each a sample.
import { numbersOf } from '../../score/one-case.js';
import type { OverallScore } from '../../score/over-cases.js';
import { UNLUCKY_ERRORS, limitClearedBy, seedsToClear, type Estimate, type Interval } from '../../score/statistics.js';
import { exceeds } from '../../shared/numbers.js';
import { compareTotals, reachesMilestone, type Comparison } from '../compare.js';
import type { FailureRate } from './failure-rates.js';
import type { ScenarioRules } from '../rules.js';
import { BLAME_FACTOR, MOST_TIED_SEEDS, estimateFrom, isCounted, type MoreSeeds, type Sampling } from './sampling.js';
import { decideComparison, firstWorking, notCompared } from '../score-decision.js';
import type { CompareOptions, ScoreDecision } from '../score-decision.js';
import { seedDifferencesOf, type SeedDifferences } from './differences.js';
import type { SideState } from '../side-state.js';
import type { Sides } from '../sides.js';

type SampledSides = Sides & { base: SideState; sampling: Sampling };
type BothScores = { base: OverallScore; head: OverallScore };

interface SeedComparison extends SeedDifferences {
  estimate: Estimate;
  comparison: Comparison;
}

export function decideOverSeeds(
  rules: ScenarioRules,
  scores: BothScores,
  sides: SampledSides,
  options: CompareOptions,
): ScoreDecision {
  const { sampling, base } = sides;
  const compared = compareOverSeeds(rules, scores, sampling, options);
  const baseFaults = faultsOfBase(sides, scores.base);
  const repaired = base.kind === 'violated' ? baseFaults.find((rate) => isRepaired(rate, scores.base)) : undefined;
  if (repaired) return repairOf(repaired, scores, compared?.comparison);

  // A loss is no fault if it buys a repair, so that gets its chance to be shown first.
  const toShowRepair = seedsForRepair(baseFaults, sampling);
  if (!compared) {
    const decision = notCompared(rules, { kind: 'violated', score: scores.base });
    return { ...decision, finding: { ...decision.finding, moreSeeds: toShowRepair } };
  }
  const decision = sampling.isProvisional
    ? decideForNow(rules, compared, scores, sampling)
    : decideForGood(rules, compared, scores, sides, options);
  const { finding } = decision;
  if (base.kind === 'unreproduced') {
    const verdict = finding.verdict === 'revert' ? 'blocked' : finding.verdict;
    return { ...decision, finding: { ...finding, verdict, baseFlaw: 'unreproduced' }, gained: null, milestone: null };
  }
  const wantsRepair = finding.verdict === 'revert' || (!decision.milestone && baseFaults.some(isSeenOnBase));
  const moreSeeds = finding.moreSeeds ?? (wantsRepair ? toShowRepair : undefined);
  const leavesSeedsOut = scores.base.samples.some(({ isViolated }) => isViolated);
  return { ...decision, finding: { ...finding, moreSeeds, ...(leavesSeedsOut && { baseFlaw: 'violated' }) } };
}

function compareOverSeeds(
  { name, head: { scenario } }: ScenarioRules,
  scores: BothScores,
  sampling: Sampling,
  { loop }: CompareOptions,
): SeedComparison | null {
  const seen = seedDifferencesOf(scenario, scores, sampling);
  if (!seen) return null;
  const estimate = estimateFrom(seen.observations, sampling);
  const interval: Interval = sampling.isTied ? [0, 0] : estimate.interval;
  const totals = compareTotals(seen.base, seen.head, scenario, loop?.scenario === name, interval);
  return { ...seen, estimate, comparison: { ...totals, sample: { differences: seen.differences, interval } } };
}

type ComparedDecision = ReturnType<typeof decideComparison>;

function decideForGood(
  rules: ScenarioRules,
  compared: SeedComparison,
  scores: BothScores,
  sides: SampledSides,
  options: CompareOptions,
): ComparedDecision {
  const { comparison, observations, estimate } = compared;
  const decision = decideComparison(rules, comparison, scores);
  const { finding } = decision;
  if (finding.verdict === 'blocked') {
    const moreSeeds = seedsToClear(observations, -comparison.tolerance);
    const inDoubt = { ...finding, moreSeeds, widerTolerance: widerTolerance(compared, sides) };
    return { ...decision, finding: inDoubt, gained: estimate.interval[1] > 0 ? null : false };
  }
  if (comparison.outcome === 'worse' || comparison.outcome === 'undecided' || sides.sampling.isTied) return decision;

  const risen = sides.rates.find((rate) => rate.share !== null && rate.shown === 'better' && holdsMoreOften(rate));
  const milestone = decision.milestone ?? (risen ? ({ kind: 'more-reliable', rate: risen } as const) : null);
  const moreSeeds =
    seedsForRareLoss(compared, sides) ??
    seedsForGain(rules, compared, sides.sampling, options) ??
    (milestone ? undefined : seedsForRise(sides.rates));
  const mayHaveGained = !decision.gained && estimate.mean > UNLUCKY_ERRORS * estimate.error;
  return { ...decision, milestone, finding: { ...finding, moreSeeds }, ...(mayHaveGained && { gained: null }) };
}

/** Proving each small step would cost a loop the night, so what looks good passes, and earns no milestone yet. */
function decideForNow(
  rules: ScenarioRules,
  { comparison, estimate, observations }: SeedComparison,
  scores: BothScores,
  { isTied }: Sampling,
): ComparedDecision {
  const { improvement, tolerance, outcome } = comparison;
  const { finding } = decideComparison(rules, comparison, scores);
  const decision = { finding, comparison, gained: improvement > 0 && !isTied, milestone: null };
  if (outcome !== 'undecided') return decision;
  const verdict = exceeds(-improvement, tolerance) ? 'blocked' : 'keep';
  const mayLookGood = !exceeds(-(improvement + estimate.error), tolerance);
  const moreSeeds = mayLookGood ? seedsToClear(observations, -tolerance) : undefined;
  return { ...decision, finding: { ...finding, verdict, moreSeeds } };
}

/** The ways in which the base fails beyond what the rules allow, as far as the seeds have seen. */
function faultsOfBase({ rates }: SampledSides, base: OverallScore): FailureRate[] {
  return rates.filter(({ way, guardrail, share, baseCase }) => {
    if (way === 'or-else' || baseCase === null) return false;
    if (way === 'objective') return true;
    const own = base.guardrails.find(({ name }) => name === guardrail);
    // Misses within a share that the base meets are no violation.
    return own !== undefined && own.status !== 'holds' && (share === null || own.share !== undefined);
  });
}

function isRepaired({ shown, way, guardrail }: FailureRate, base: OverallScore): boolean {
  const isViolated = base.guardrails.some(({ name, status }) => name === guardrail && status === 'violated');
  return shown === 'better' && (way === 'objective' || isViolated);
}

function repairOf(rate: FailureRate, { base, head }: BothScores, comparison?: Comparison): ScoreDecision {
  if (!comparison) return firstWorking(base, head);
  const finding = { code: 'repaired', verdict: 'keep', base, rate, comparison } as const;
  return { finding, comparison, gained: true, milestone: { kind: 'repaired', rate } };
}

function isSeenOnBase({ head, base }: FailureRate): boolean {
  return base !== null && base.failed > head.failed;
}

/** A `when` that is asked less often fails less often, which is no rise in its share. */
function holdsMoreOften({ head, base }: FailureRate): boolean {
  return base !== null && head.failed / head.cases < base.failed / base.cases;
}

function seedsForRepair(baseFaults: FailureRate[], { least }: Sampling): MoreSeeds | undefined {
  if (baseFaults.length === 0) return undefined;
  const likely = Math.min(...baseFaults.map(({ moreSeeds }) => moreSeeds?.likely ?? 0));
  return { likely, fewest: 0, most: BLAME_FACTOR * least };
}

function seedsForRise(rates: FailureRate[]): MoreSeeds | undefined {
  const rising = rates.find((rate) => rate.share !== null && rate.looksBetter && holdsMoreOften(rate));
  return rising?.moreSeeds ?? undefined;
}

/** While the seeds so far suggest a milestone, or a gain that is required, and do not show it yet. */
function seedsForGain(
  rules: ScenarioRules,
  { comparison, estimate: { mean, error }, observations }: SeedComparison,
  { fresh, least }: Sampling,
  { requireImprovement }: CompareOptions,
): MoreSeeds | undefined {
  if (comparison.outcome !== 'tolerated') return undefined;
  const suggestsMilestone = mean > error && reachesMilestone(mean + error, rules.head.scenario, comparison.base);
  const suggestsGain = mean > error || (mean + error > 0 && fresh < BLAME_FACTOR * least);
  return suggestsMilestone || (requireImprovement && suggestsGain) ? seedsToClear(observations, 0) : undefined;
}

/**
 * Without `or-else`, the interval covers only what the fresh seeds drew. If a known seed drew a loss far beyond all of
 * theirs, they get as many chances to draw it as ties do.
 */
function seedsForRareLoss({ comparison, observations }: SeedComparison, sides: SampledSides): MoreSeeds | undefined {
  const { scenario, sampling, pairs } = sides;
  if (observations.bounds) return undefined;
  let [worstKnown, worstFresh, bestFresh] = [Infinity, Infinity, -Infinity];
  for (const pair of pairs) {
    const gain = (numbersOf(scenario, pair.head).total ?? NaN) - (numbersOf(scenario, pair.base).total ?? NaN);
    if (Number.isNaN(gain)) continue;
    if (isCounted(pair.case, sampling))
      [worstFresh, bestFresh] = [Math.min(worstFresh, gain), Math.max(bestFresh, gain)];
    else worstKnown = Math.min(worstKnown, gain);
  }
  const isFarBeyond = worstKnown < Math.min(0, 2 * worstFresh - bestFresh) - comparison.tolerance;
  return isFarBeyond ? { likely: MOST_TIED_SEEDS, fewest: 0, most: MOST_TIED_SEEDS } : undefined;
}

/** Once no seeds can be added: a tolerance that half of those within reach would likely show the change to keep. */
function widerTolerance({ observations }: SeedComparison, { sampling, scenario }: SampledSides): number | undefined {
  const { end, fresh, most, secondsPerSeed } = sampling;
  if (end === null) return undefined;
  const inBudget = secondsPerSeed ? scenario.budgetSeconds / secondsPerSeed : Infinity;
  const withinReach = end === 'out-of-reach' ? Math.max(fresh, Math.min(most, inBudget)) : fresh;
  const tolerance = -limitClearedBy(observations, withinReach / 2);
  return Number.isFinite(tolerance) ? tolerance : undefined;
}
