// What a sample of seeds shows. `risk` is always the chance of being wrong in one direction.
import betainc from '@stdlib/math-base-special-betainc';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { difference } from '../shared/numbers.js';

/** Each kind of wrong verdict is given at most this often, over all looks together. */
export const RISK = 0.01;
/** Past this many seeds, an estimate of how many would decide says nothing. */
export const MOST_SEEDS_ESTIMATED = 100_000;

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

export function meanOf(values: readonly number[]): number {
  // Equal values give exactly that value, whatever their count.
  const [first = NaN] = values;
  return first + values.reduce((sum, value) => sum + (value - first), 0) / values.length;
}

/**
 * The mean of two or more values, with Student's interval. A robot that now and then has a bad run gives skewed
 * values, for which that interval is too short on the side of the tail, so that side is widened by Hall's
 * transformation (On the removal of skewness by transformation, 1992).
 */
export function estimateOf(values: readonly number[], risk: number): Estimate {
  const count = values.length;
  const mean = meanOf(values);
  const moment = (power: number): number => values.reduce((sum, value) => sum + difference(value, mean) ** power, 0);
  const spread = Math.sqrt(moment(2) / (count - 1));
  if (spread === 0) return { mean, spread, interval: [mean, mean] };
  const t = tQuantile(1 - risk, count - 1);
  const skew = moment(3) / count / spread ** 3;
  const a = Math.abs(skew) / (6 * Math.sqrt(count));
  const tail = Math.max(t, (1 - Math.cbrt(1 - 6 * a * (t + a))) / (2 * a) || 0);
  const [below, above] = skew < 0 ? [tail, t] : [t, tail];
  const error = spread / Math.sqrt(count);
  return { mean, spread, interval: [mean - below * error, mean + above * error] };
}

/** About how many seeds put a mean that is `gap` away from a limit clear of it, more often than `1 - miss`. */
export function seedsToClear(gap: number, spread: number, risk: number, miss = 0.5): number {
  return fewestSeeds((seeds) => {
    const reach = tQuantile(1 - risk, seeds - 1) + tQuantile(1 - miss, seeds - 1);
    return (reach * spread) / Math.sqrt(seeds) <= Math.abs(gap);
  });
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

/** The commonest fault, as 1 run in N, that so many clean seeds leave unseen 1 time in 20. */
export function rarityHiddenBy(seeds: number): number {
  return Math.ceil(1 / (1 - 0.05 ** (1 / seeds)));
}

/** The seeds that show a fault of 1 run in `rarity` 19 times in 20. */
export function seedsToSee(rarity: number): number {
  return Math.ceil(Math.log(0.05) / Math.log(1 - 1 / rarity));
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
