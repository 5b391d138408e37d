// What a sample of seeds shows of a mean. Both methods give a confidence sequence: an interval that may be looked at
// after any seed, as often as one likes, without adding to the risk.
import { difference, meanOf } from '../shared/numbers.js';

/** The chance that one end of an interval is ever wrong. So each kind of wrong verdict is given at most this often. */
export const RISK = 0.01;

/** Past this many seeds, an estimate of how many would decide says nothing. */
export const MOST_SEEDS_ESTIMATED = 100_000;

/**
 * The parts of its wealth that each bettor stakes on every seed. A large stake wins soonest where the values hardly
 * vary, and a small one where some are as bad as can be. Each is about half of the last, so one is always near the best.
 */
const STAKES = [0.95, 0.5, 0.25, 0.125, 0.06];

/** The precision of the prior on mean / spread. At 0.5 the interval is narrowest for a few dozen seeds. */
const PRIOR_PRECISION = 0.5;

/** A mean is seldom off by more than this many standard errors: 1 time in 100, to one side. */
export const UNLUCKY_ERRORS = 2.33;

/** Halving this often finds an end of an interval to nine digits of the bounds. */
const HALVINGS = 30;

export type Interval = [low: number, high: number];

/** One value for each seed. */
export interface Observations {
  values: readonly number[];
  /** The lowest and highest value that a seed could give. Null if nothing says. */
  bounds: Interval | null;
  /** How much each value counts, from 0 to 1. They need bounds. Left out, all count fully. */
  weights?: readonly number[];
}

export interface Estimate {
  mean: number;
  /** The standard deviation of the values, and that of their mean. */
  spread: number;
  error: number;
  interval: Interval;
}

/** About how many seeds, in all, would put a mean clear of a limit. */
export interface SeedsNeeded {
  /** If the mean is where it seems to be. */
  likely: number;
  /** If the seeds so far have been as unlucky as they can well be. */
  fewest: number;
}

export function estimateOf(observations: Observations, risk = RISK): Estimate {
  const { values, bounds } = observations;
  const summary = summaryOf(observations);
  const { mean, spread } = summary;
  if (bounds)
    return { ...summary, interval: [lowestMean(observations, risk), -lowestMean(negated(observations), risk)] };
  const reach = spread === 0 ? 0 : spread * reachOf(values.length, risk);
  return { ...summary, interval: [mean - reach, mean + reach] };
}

/** Whether the interval of values with bounds lies wholly above or below `limit`. It is quicker than finding its ends. */
export function sideShown(
  observations: Observations & { bounds: Interval },
  limit: number,
  risk = RISK,
): 'above' | 'below' | null {
  const [worst, best] = observations.bounds;
  if (wealthOf(observations, limit, worst) >= 1 / risk) return 'above';
  return wealthOf(negated(observations), -limit, -best) >= 1 / risk ? 'below' : null;
}

/** The seeds that show on which side of `limit` the mean lies. */
export function seedsToClear(observations: Observations, limit: number, risk = RISK): SeedsNeeded {
  const { mean, error } = summaryOf(observations);
  const luck = UNLUCKY_ERRORS * error;
  const [above, from] = mean >= limit ? [observations, limit] : [negated(observations), -limit];
  return { likely: seedsToShowAbove(above, from, risk), fewest: seedsToShowAbove(above, from - luck, risk) };
}

/** The highest limit that so many seeds would likely show the mean to be above. */
export function limitClearedBy(observations: Observations, seeds: number, risk = RISK): number {
  const { mean, spread } = summaryOf(observations);
  if (!observations.bounds) return mean - spread * reachOf(seeds, risk);
  return lastWhere(observations.bounds[0], mean, (limit) => seedsToShowAbove(observations, limit, risk) <= seeds);
}

export function summaryOf({ values, weights }: Observations): Omit<Estimate, 'interval'> {
  const weightAt = (index: number): number => weights?.[index] ?? 1;
  const sumOf = (term: (value: number) => number): number =>
    values.reduce((sum, value, index) => sum + weightAt(index) * term(value), 0);
  const count = sumOf(() => 1);
  const mean = weights ? sumOf((value) => value) / count : meanOf(values);
  const spread = count > 1 ? Math.sqrt(sumOf((value) => difference(value, mean) ** 2) / (count - 1)) : 0;
  return { mean, spread, error: spread / Math.sqrt(count) };
}

function negated({ values, bounds, weights }: Observations): Observations {
  return { values: values.map((value) => -value), bounds: bounds && [-bounds[1], -bounds[0]], weights };
}

/**
 * Half the width of the interval of values without bounds, in standard deviations. It is the t confidence sequence of
 * Wang and Ramdas, "Anytime-valid t-tests and confidence sequences for Gaussian means with unknown variance",
 * arXiv:2310.03722.
 */
function reachOf(count: number, risk: number): number {
  const precision = count + PRIOR_PRECISION;
  const root = (((2 * risk) ** 2 * PRIOR_PRECISION) / precision) ** (1 / count);
  const room = root * precision - PRIOR_PRECISION;
  if (room <= 0) return Infinity;
  return Math.sqrt(((count - 1) / count) * ((precision * (1 - root)) / room));
}

/**
 * The low end of the interval of values with bounds, by Waudby-Smith and Ramdas, "Estimating means of bounded random
 * variables by betting", arXiv:2010.09686. Bettors stake on each seed being above a limit, at odds that are fair if the
 * limit is the mean. At fair odds, wealth grows to 1 / risk only that rarely. The worst value costs a whole stake, so
 * a bad run that no seed has drawn yet is allowed for.
 */
function lowestMean(observations: Observations, risk: number): number {
  const { mean } = summaryOf(observations);
  const worst = observations.bounds?.[0] ?? -Infinity;
  if (!(mean > worst)) return worst;
  return lastWhere(worst, mean, (limit) => wealthOf(observations, limit, worst) >= 1 / risk);
}

/** The mean wealth of the bettors, who each began with 1. */
function wealthOf({ values, weights }: Observations, limit: number, worst: number): number {
  let sum = 0;
  for (const stake of STAKES) {
    const odds = stake / (limit - worst);
    let wealth = 1;
    for (let index = 0; index < values.length; index++) {
      wealth *= 1 + odds * (weights?.[index] ?? 1) * ((values[index] ?? limit) - limit);
    }
    sum += wealth;
  }
  return sum / STAKES.length;
}

function seedsToShowAbove(observations: Observations, limit: number, risk: number): number {
  const { values, bounds, weights } = observations;
  if (!bounds) {
    const { mean, spread } = summaryOf(observations);
    const isTooFew = (seeds: number): boolean => spread * reachOf(seeds, risk) > mean - limit;
    return Math.ceil(lastWhere(2, MOST_SEEDS_ESTIMATED, isTooFew));
  }
  const [worst] = bounds;
  if (limit <= worst) return 0;
  const growths = STAKES.map((stake) => {
    const odds = stake / (limit - worst);
    return meanOf(values.map((value, index) => Math.log1p(odds * (weights?.[index] ?? 1) * (value - limit))));
  });
  const best = Math.max(...growths);
  if (!(best > 0)) return MOST_SEEDS_ESTIMATED;
  // The best bettor alone must bring the mean wealth to 1 / risk.
  return Math.min(MOST_SEEDS_ESTIMATED, Math.ceil(Math.log(STAKES.length / risk) / best));
}

/** Where a condition that holds near `from` stops holding, on the way to `to`. */
function lastWhere(from: number, to: number, holds: (value: number) => boolean): number {
  let [yes, no] = [from, to];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (yes + no) / 2;
    if (holds(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}
