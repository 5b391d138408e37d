// Both sides ran the same seeds, so what a seed does to both cancels in their difference.
import type { Scenario } from '../../config/types.js';
import type { Numbers } from '../../score/one-case.js';
import type { OverallScore, SeedScore } from '../../score/over-cases.js';
import type { Interval, Observations } from '../../score/statistics.js';
import { difference, meanOf } from '../../shared/numbers.js';
import type { SeedDifference } from '../compare.js';
import { observed, type Sampling } from './sampling.js';

export interface SeedDifferences {
  /** Each side's means over those seeds. */
  base: Numbers;
  head: Numbers;
  differences: SeedDifference[];
  observations: Observations;
}

/** Over the seeds in which the base violates nothing. Null if there are too few of them for a spread. */
export function seedDifferencesOf(
  scenario: Scenario,
  scores: { base: OverallScore; head: OverallScore },
  sampling: Sampling,
): SeedDifferences | null {
  const onBase = new Map(scores.base.samples.map((sample) => [sample.seed, sample]));
  const [base, head]: [SeedScore[], SeedScore[]] = [[], []];
  const differences: SeedDifference[] = [];
  for (const own of scores.head.samples) {
    const theirs = onBase.get(own.seed);
    if (!theirs || theirs.isViolated || theirs.total === null) continue;
    base.push(theirs);
    head.push(own);
    differences.push({ seed: own.seed ?? 0, improvement: difference(own.total ?? NaN, theirs.total) });
  }
  if (differences.length < 2) return null;
  const values = differences.map(({ improvement }) => improvement);
  const observations = observed({ values, bounds: boundsOf(scenario, [...base, ...head]) }, sampling);
  return { base: meansOf(base), head: meansOf(head), differences, observations };
}

/** With `or-else` the worst run is known: at most, one side has the best total that was seen, and the other the worst. */
function boundsOf({ objective }: Scenario, samples: SeedScore[]): Interval | null {
  if (!objective || objective.orElse === null) return null;
  let worst = objective.direction === 'minimize' ? -objective.orElse : objective.orElse;
  let best = worst;
  for (const { total } of samples) {
    worst = Math.min(worst, total ?? worst);
    best = Math.max(best, total ?? best);
  }
  return [worst - best, best - worst];
}

function meansOf(samples: SeedScore[]): Numbers {
  const metrics = samples.map(({ metric }) => metric).filter((metric) => metric !== null);
  return {
    metric: metrics.length > 0 ? meanOf(metrics) : null,
    total: meanOf(samples.map(({ total }) => total ?? NaN)),
  };
}
