// What a sample of seeds shows. `risk` is always the chance of being wrong in one direction.
import betainc from '@stdlib/math-base-special-betainc';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { difference, meanOf } from '../shared/numbers.js';
import { MOST_SEEDS_ESTIMATED } from './seed-counts.js';

/** Each kind of wrong verdict is given at most this often, over all looks together. */
export const RISK = 0.01;

export type Interval = [low: number, high: number];

export interface Estimate {
  mean: number;
  /** The standard deviation. */
  spread: number;
  interval: Interval;
}

/** How many seeds each look takes: they double, up to `most`. */
export function looksOf(first: number, most: number): number[] {
  return first >= most ? [first] : [first, ...looksOf(Math.min(2 * first, most), most)];
}

/** The mean of two or more values, with its interval. */
export function estimateOf(values: readonly number[], risk: number): Estimate {
  const count = values.length;
  const mean = meanOf(values);
  const moment = (power: number): number => values.reduce((sum, value) => sum + difference(value, mean) ** power, 0);
  const spread = Math.sqrt(moment(2) / (count - 1));
  if (spread === 0) return { mean, spread, interval: [mean, mean] };
  const skew = moment(3) / count / spread ** 3;
  return {
    mean,
    spread,
    interval: [mean - spread * reachOf(count, risk, -skew), mean + spread * reachOf(count, risk, skew)],
  };
}

/**
 * How far an interval reaches to one side, in standard deviations. It is Student's t, widened by the Cornish-Fisher term
 * for the `skew` towards that side: a robot with a rare bad run looks better than it is in most small samples. Such
 * a sample also shows too little skew, so more is assumed than is seen. bench/verdicts.js measures the outcome.
 */
function reachOf(count: number, risk: number, skew = 0): number {
  const t = tQuantile(1 - risk, count - 1);
  const assumed = 0.5 + 2 * Math.max(0, skew);
  return (t + (assumed * (2 * t ** 2 + 1)) / (6 * Math.sqrt(count))) / Math.sqrt(count);
}

/** About how many seeds put a mean that is `gap` away from a limit clear of it, all but `miss` of the time. */
export function seedsToClear(gap: number, spread: number, risk: number, miss = 0.5): number {
  const luckOf = (seeds: number): number => tQuantile(1 - miss, seeds - 1) / Math.sqrt(seeds);
  return fewestSeeds((seeds) => (reachOf(seeds, risk) + luckOf(seeds)) * spread <= Math.abs(gap));
}

/** Whether so few of `count` seeds would hold too seldom by chance, if the true share were `wanted`. */
export function isShort(share: number, count: number, wanted: number, risk: number): boolean {
  // The binomial tail, in a form that also takes a seed that holds at only some of its grid points.
  return share < wanted && betainc(1 - wanted, count * (1 - share), count * share + 1) < risk;
}

export function seedsToShowShort(share: number, wanted: number, risk: number): number {
  return fewestSeeds((seeds) => isShort(share, seeds, wanted, risk));
}

/** The sign test: whether `more` against `fewer` is too lopsided for a fair coin. */
export function isLopsided(more: number, fewer: number, risk: number): boolean {
  return more > fewer && isShort(fewer / (more + fewer), more + fewer, 0.5, risk);
}

function fewestSeeds(isEnough: (seeds: number) => boolean): number {
  let [few, enough] = [4, MOST_SEEDS_ESTIMATED];
  while (enough - few > 1) {
    const middle = Math.floor(Math.sqrt(few * enough)) + 1;
    if (middle === enough) return enough;
    [few, enough] = isEnough(middle) ? [few, middle] : [middle, enough];
  }
  return enough;
}
