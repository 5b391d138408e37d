// Two scores of one scenario and one objective, held against each other.
import type { Scenario } from '../config/types.js';
import type { Numbers } from '../score/one-case.js';
import type { Interval } from '../score/statistics.js';
import { difference, exceeds } from '../shared/numbers.js';
import { toleranceAt } from '../shared/tolerance.js';

export type { Numbers };

export interface Comparison {
  base: Numbers;
  head: Numbers;
  /** The change's total less the base's. */
  improvement: number;
  /** A loss up to this much passes. */
  tolerance: number;
  outcome: 'milestone' | 'gain' | 'equal' | 'tolerated' | 'undecided' | 'worse';
  /** With seeds, the improvement is the mean of these differences. */
  sample: { differences: SeedDifference[]; interval: Interval } | null;
}

export interface SeedDifference {
  seed: number;
  improvement: number;
}

/** The gate of a loop's candidate: no loss passes, and with seeds, what looks better is kept for now. */
export interface LoopOptions {
  /** The scenario to improve. */
  scenario: string;
  /** Its best so far, which counts beside its replay; null while the baseline is scored. */
  best: Numbers | null;
  /** Set for a best that is put to a check's whole test. */
  isProof?: boolean;
}

export function hasScore<T extends Numbers>(numbers: T): numbers is T & { total: number } {
  return Number.isFinite(numbers.total);
}

function noiseOf({ reproduce }: Scenario): number {
  return reproduce.kind === 'noisy' ? reproduce.within : 0;
}

/** Whether one total is above another by more than the simulation's noise. */
export function isGain(from: number, to: number, scenario: Scenario): boolean {
  return exceeds(difference(to, from), noiseOf(scenario));
}

/** Whether a replay bears a recorded score out. */
export function isSameScore(a: Numbers, b: Numbers, scenario: Scenario): boolean {
  return hasScore(a) && hasScore(b) && !isGain(a.total, b.total, scenario) && !isGain(b.total, a.total, scenario);
}

/** The loss that the scenario's own rules let pass. */
export function toleranceFor(scenario: Scenario, base: Numbers): number {
  return scenario.objective ? toleranceAt(scenario.objective.tolerance, base.metric ?? 0) : noiseOf(scenario);
}

/** Whether a gain of this size, once it is shown, is a milestone. */
export function reachesMilestone(gain: number, scenario: Scenario, base: Numbers): boolean {
  const threshold = scenario.objective?.milestone ?? null;
  return threshold === null ? exceeds(gain, toleranceFor(scenario, base)) : !exceeds(threshold, gain);
}

/** Bigger totals are better. `interval` is that of their difference, if they are means. */
export function compareTotals(
  base: Numbers,
  head: Numbers,
  scenario: Scenario,
  noLoss = false,
  interval?: Interval,
): Comparison {
  const improvement = difference(head.total ?? NaN, base.total ?? NaN);
  const [low, high] = interval ?? [improvement, improvement];
  const tolerance = noLoss ? 0 : toleranceFor(scenario, base);
  const outcomeOf = (): Comparison['outcome'] => {
    if (Number.isNaN(improvement) || exceeds(-high, tolerance)) return 'worse';
    if (exceeds(-low, tolerance)) return 'undecided';
    if (low === 0 && high === 0) return 'equal';
    if (low <= 0) return 'tolerated';
    return reachesMilestone(improvement, scenario, base) ? 'milestone' : 'gain';
  };
  return { base, head, improvement, tolerance, outcome: outcomeOf(), sample: null };
}
