// How often each side fails, in each way that it can: one notion for blame, repairs, shares and `or-else`.
import type { Scenario } from '../../config/types.js';
import { usesOrElse } from '../../score/one-case.js';
import { casesThatAsk, type ScoredCase } from '../../score/over-cases.js';
import {
  RISK,
  seedsToClear,
  sideShown,
  summaryOf,
  type Interval,
  type Observations,
  type SeedsNeeded,
} from '../../score/statistics.js';
import type { RunScore } from '../../score/types.js';
import { groupsOf } from '../../shared/maps.js';
import { meanOf } from '../../shared/numbers.js';
import type { Fault } from '../case-state.js';
import type { Side } from '../evidence.js';
import { isCounted, type Sampling } from './sampling.js';
import { casesOfSide, type CasePair } from '../ties.js';

/** A difference of this many standard errors is worth more seeds: chance gives one about 1 time in 40. */
const SUGGESTIVE_ERRORS = 2;

/** A run fails by a fault, which a `share` may allow, or by needing `or-else`. */
export type WayToFail = Fault | 'or-else';

export interface FailureCount {
  failed: number;
  /** For a `when`, those in which it was asked. */
  cases: number;
}

export interface FailureRate {
  way: WayToFail;
  /** The guardrail's name, and its share if it has one. */
  guardrail: string | null;
  share: number | null;
  /** On the seeds that count, at the grid points that both sides run. */
  head: FailureCount;
  base: FailureCount | null;
  /** Whether the change is shown to fail more often, or less. */
  shown: 'worse' | 'better' | null;
  /** The grid points at which it is shown to fail more often. */
  worseAt: string[];
  /** If nothing is shown: whether the seeds so far suggest that it fails less often, and the seeds that would tell. */
  looksBetter: boolean;
  moreSeeds: SeedsNeeded | null;
  /** A case in which the base fails, with any seed. */
  baseCase: string | null;
}

export interface RateInput {
  scenario: Scenario;
  sampling: Sampling | null;
  head: ScoredCase[];
  /** Empty if the base has no logs. */
  pairs: CasePair[];
}

export function failsIn(score: RunScore, way: WayToFail): boolean {
  if (way === 'or-else') return usesOrElse(score);
  if (way === 'objective') return score.objective.status === 'undefined';
  return score.guardrails[way]?.status === 'violated';
}

export function waysToFail({ guardrails }: RunScore): WayToFail[] {
  return ['or-else', 'objective', ...guardrails.keys()];
}

/** A rate for `or-else`, for each share, and for every other way in which either side failed. */
export function failureRatesOf(input: RateInput): FailureRate[] {
  const { scenario, head, pairs } = input;
  const [first] = head;
  if (!first) return [];
  const ways = waysToFail(first.score);
  const seen = ways.filter(
    (way) => head.some(({ score }) => failsIn(score, way)) || pairs.some(({ base }) => failsIn(base, way)),
  );
  const isAllowedFor = (way: WayToFail): boolean =>
    way === 'or-else' ? typeof scenario.objective?.orElse === 'number' : shareOf(scenario, way) !== null;
  // Any one of them may give a revert or a milestone, as the objective may, so they share half of the risk.
  const risk = RISK / 2 / Math.max(1, seen.length);
  const cases = casesOfRates(input);
  return ways
    .filter((way) => seen.includes(way) || isAllowedFor(way))
    .map((way) => ({
      way,
      guardrail: typeof way === 'number' ? (first.score.guardrails[way]?.name ?? null) : null,
      share: shareOf(scenario, way),
      head: countOf(cases.head, way),
      base: cases.base.length > 0 ? countOf(cases.base, way) : null,
      ...compareRates(way, input, risk),
      baseCase: pairs.find(({ base }) => failsIn(base, way))?.case.id ?? null,
    }));
}

function shareOf({ guardrails }: Scenario, way: WayToFail): number | null {
  return typeof way === 'number' ? (guardrails[way]?.share ?? null) : null;
}

/** The cases of each side that a rate is of: those of the seeds that count, at the grid points that both sides run. */
export function casesOfRates({ sampling, head, pairs }: Omit<RateInput, 'scenario'>): Record<Side, ScoredCase[]> {
  const counted = pairs.filter((pair) => isCounted(pair.case, sampling));
  if (counted.length === 0) return { base: [], head: head.filter((it) => isCounted(it.case, sampling)) };
  return {
    base: casesOfSide('base', counted),
    head: casesOfSide('head', counted),
  };
}

function countOf(cases: ScoredCase[], way: WayToFail): FailureCount {
  const asked = typeof way === 'number' ? casesThatAsk(cases, way) : cases;
  return { failed: asked.filter(({ score }) => failsIn(score, way)).length, cases: asked.length };
}

/**
 * For each seed, the share of its cases that fail. The cases of one seed share their luck, so it is the seeds that are
 * counted. One in which a `when` was asked at only some grid points counts that much less.
 */
export function failuresBySeed(cases: ScoredCase[], way: WayToFail): Observations {
  const [values, weights]: [number[], number[]] = [[], []];
  for (const grid of groupsOf(cases, (it) => it.case.seed).values()) {
    const asked = typeof way === 'number' ? casesThatAsk(grid, way) : grid;
    if (asked.length === 0) continue;
    values.push(asked.filter(({ score }) => failsIn(score, way)).length / asked.length);
    weights.push(asked.length / grid.length);
  }
  return { values, weights, bounds: [0, 1] };
}

type ExtraFailures = Observations & { bounds: Interval };
type RateComparison = Pick<FailureRate, 'shown' | 'worseAt' | 'looksBetter' | 'moreSeeds'>;

function compareRates(way: WayToFail, { sampling, pairs }: RateInput, risk: number): RateComparison {
  const nothing = { shown: null, worseAt: [], looksBetter: false, moreSeeds: null };
  const counted = pairs.filter((pair) => isCounted(pair.case, sampling));
  if (!sampling || counted.length === 0) return nothing;

  const points = groupsOf(counted, (pair) => pair.case.point);
  // With a grid, half of the risk goes to the whole, and half to its points.
  const ownRisk = points.size > 1 ? risk / 2 : risk;
  const sideOf = (extra: ExtraFailures, at: number): ReturnType<typeof sideShown> =>
    sampling.fresh > 0 ? sideShown(extra, 0, at) : null;
  const worseAt = (points.size > 1 ? [...points] : [])
    .filter(([, atPoint]) => sideOf(extraFailures(atPoint, way), ownRisk / points.size) === 'above')
    .map(([point]) => point);
  const extra = extraFailures(counted, way);
  const side = sideOf(extra, ownRisk);
  if (side) return { ...nothing, shown: side === 'above' ? 'worse' : 'better', worseAt };
  const { mean, error } = summaryOf(extra);
  // Failures that no seed has drawn yet may still come, so no number of seeds is too few to try.
  const moreSeeds = { likely: seedsToClear(extra, 0, ownRisk).likely, fewest: 0 };
  return { ...nothing, worseAt, looksBetter: mean + SUGGESTIVE_ERRORS * error < 0, moreSeeds };
}

/** For each seed, the share of its cases that the change fails, less the share that the base fails. */
function extraFailures(pairs: CasePair[], way: WayToFail): ExtraFailures {
  const extraIn = ({ head, base }: CasePair): number => Number(failsIn(head, way)) - Number(failsIn(base, way));
  const grids = groupsOf(pairs, (pair) => pair.case.seed).values();
  return { values: Array.from(grids, (grid) => meanOf(grid.map(extraIn))), bounds: [-1, 1] };
}
