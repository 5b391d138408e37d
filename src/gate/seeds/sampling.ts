// What kind of sample the seeds of a scenario are, and so how much they can show.
import { MAX_CASES, mostSeedsOf, type Case } from '../../config/cases.js';
import type { Scenario } from '../../config/types.js';
import { worstOf } from '../../score/over-cases.js';
import { RISK, estimateOf, type Estimate, type Observations, type SeedsNeeded } from '../../score/statistics.js';
import type { GuardrailResult } from '../../score/types.js';
import type { CaseStates } from '../case-states.js';
import type { Plan } from '../evidence.js';
import { isFresh, type PlannedCases } from '../plan.js';
import { areSeedsAlike, isTie, type CasePair } from '../ties.js';

/** Ties are kept after at most so many seeds. They miss a fault of 1 run in 65 only 1 time in 100. */
export const MOST_TIED_SEEDS = 300;

/** Seeds that only choose between two kinds of red, or look for a repair, stop at this many times `seeds`. */
export const BLAME_FACTOR = 10;

export interface Sampling {
  /** The scenario's `seeds`, and the most fresh ones that `max-seeds` allows. */
  least: number;
  most: number;
  /** The most that any `max-seeds` would allow, since a scenario's cases are limited. */
  mostPossible: number;
  /** How many seeds of each kind the plan has. */
  known: number;
  fresh: number;
  /** Whether every case that both sides run ties. */
  isTied: boolean;
  /** Whether every seed gives the change the same run; and whether it does so on the base too. */
  isAlike: boolean;
  isOneRun: boolean;
  /** Set while a loop explores: what the seeds leave in doubt passes if it looks good. */
  isProvisional: boolean;
  end: Plan['end'];
  secondsPerSeed: number | null;
}

/** The seeds that a finding would like. Past `most`, it makes do without. */
export interface MoreSeeds extends SeedsNeeded {
  most?: number;
}

export interface SamplingInput {
  plan: Plan;
  planned: PlannedCases;
  states: CaseStates;
  pairs: CasePair[];
  isProvisional: boolean;
}

/** Null for a scenario without seeds. */
export function samplingOf(scenario: Scenario, input: SamplingInput): Sampling | null {
  const { plan, planned, states, pairs, isProvisional } = input;
  const most = mostSeedsOf(scenario, planned.points);
  if (scenario.seeds === null || most === null) return null;
  const isAlike = areSeedsAlike(states.head);
  return {
    least: scenario.seeds,
    most,
    mostPossible: mostSeedsOf({ ...scenario, maxSeeds: MAX_CASES }, planned.points) ?? most,
    known: planned.knownSeeds,
    fresh: planned.freshSeeds,
    isTied: pairs.length > 0 && pairs.length === planned.base.length && pairs.every((pair) => isTie(scenario, pair)),
    isAlike,
    isOneRun: isAlike && (!states.baseHasLogs || areSeedsAlike(states.base)),
    isProvisional,
    end: plan.end,
    secondsPerSeed: plan.secondsPerSeed,
  };
}

/** Means and shares are taken over the fresh seeds alone, once there are any. */
export function isCounted(it: Case, sampling: Sampling | null): boolean {
  return !sampling || sampling.fresh === 0 || isFresh(it, { knownSeeds: sampling.known });
}

export function countedSeeds({ known, fresh }: Sampling): number {
  return fresh > 0 ? fresh : known;
}

/** A robot that no seed changes has no unseen bad run to allow for. */
export function observed(observations: Observations, { isOneRun }: Sampling): Observations {
  return isOneRun ? { values: observations.values, bounds: null } : observations;
}

/** Known seeds show nothing of a mean, so their interval is as wide as can be. */
export function estimateFrom(observations: Observations, sampling: Sampling, risk = RISK): Estimate {
  const estimate = estimateOf(observed(observations, sampling), risk);
  return sampling.fresh > 0 ? estimate : { ...estimate, interval: observations.bounds ?? [-Infinity, Infinity] };
}

/** Enough for all of these; undefined if none wants any. */
export function seedsForAll(wishes: (SeedsNeeded | undefined)[]): SeedsNeeded | undefined {
  const needed = wishes.filter((wish) => wish !== undefined);
  if (needed.length === 0) return undefined;
  return {
    likely: Math.max(...needed.map(({ likely }) => likely)),
    fewest: Math.max(...needed.map(({ fewest }) => fewest)),
  };
}

/** The worst of one guardrail's tests. Unless that is a violation, it asks for the seeds that any of them needs. */
export function worstOfTests(results: GuardrailResult[]): GuardrailResult {
  const worst = worstOf(results);
  if (worst.status === 'violated') return worst;
  return { ...worst, moreSeeds: seedsForAll(results.map(({ moreSeeds }) => moreSeeds)) };
}
