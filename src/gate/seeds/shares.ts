// Whether fresh seeds show that a guardrail holds as often as its `share` asks.
import { casesThatAsk, shareSeen, worstOf, type ScoredCase } from '../../score/over-cases.js';
import { MOST_SEEDS_ESTIMATED, RISK, estimateOf, seedsToClear, type Observations } from '../../score/statistics.js';
import type { GuardrailResult } from '../../score/types.js';
import { groupsOf } from '../../shared/maps.js';
import { exceeds } from '../../shared/numbers.js';
import { failuresBySeed, type FailureCount } from './failure-rates.js';
import { estimateFrom, observed, worstOfTests, type Sampling } from './sampling.js';

const WIDEST_MARGIN = 0.02;

const HOLDS = { status: 'holds', penalty: 0 } as const;
const IN_DOUBT = { status: 'unknown', penalty: 0 } as const;
const VIOLATED = { status: 'violated', penalty: Infinity } as const;

export interface ShareQuestion {
  /** What was seen of the guardrail, its index, and its share. */
  seen: GuardrailResult;
  index: number;
  wanted: number;
  sampling: Sampling;
}

/** How far below its share a guardrail may truly be, and pass. No number of seeds could show "not below it at all". */
export function marginOf(share: number): number {
  return Math.min(WIDEST_MARGIN, 1 - share);
}

/** A share that a robot with these failures would pass: one margin below what they show. Null if none is worth asking. */
export function shareToAsk({ failed, cases }: FailureCount): number | null {
  const values = Array.from({ length: cases }, (_, index) => Number(index < failed));
  const shown = 1 - estimateOf({ values, bounds: [0, 1] }).interval[1];
  const share = Math.floor(100 * (shown - marginOf(shown))) / 100;
  return share > 0 ? share : null;
}

/** The share must be shown in each of these groups of cases. */
export function testShare(question: ShareQuestion, groups: ScoredCase[][]): GuardrailResult {
  const results = groups.map((cases) => testGroup(question, cases));
  return worstOfTests(results);
}

function testGroup({ seen, index, wanted, sampling }: ShareQuestion, cases: ScoredCase[]): GuardrailResult {
  const asked = casesThatAsk(cases, index);
  if (asked.length === 0) return { ...seen, ...IN_DOUBT, moreSeeds: { likely: MOST_SEEDS_ESTIMATED, fewest: 0 } };
  const held = heldBySeed(cases, index);
  const { interval } = estimateFrom(held, sampling);
  const result = { ...seen, ...shareSeen(asked, index, wanted), ...(sampling.fresh > 0 && { interval }) };
  if (exceeds(wanted, interval[1])) return { ...result, ...VIOLATED };

  const floor = wanted - marginOf(wanted);
  const looksGood = result.status === 'holds';
  if (looksGood && !exceeds(floor, interval[0])) return result;
  // Seeds in which a `when` was not asked say nothing, and must be run all the same.
  const seedsPerValue = new Set(cases.map((it) => it.case.seed)).size / held.values.length;
  const toPass = seedsToClear(observed(held, sampling), floor);
  const toDecide = looksGood ? toPass : seedsToClear(observed(held, sampling), wanted);
  const moreSeeds = {
    likely: Math.ceil(seedsPerValue * toDecide.likely),
    fewest: Math.ceil(seedsPerValue * Math.min(toPass.fewest, toDecide.fewest)),
  };
  return { ...result, ...(looksGood && sampling.isProvisional ? HOLDS : IN_DOUBT), moreSeeds };
}

/**
 * The grid point at which the share is furthest short, of those that `isAtFault`. Null if there is none. The whole can be
 * shown to hold with fewer seeds than it takes to show that one point does not, so a point that looks short is in doubt.
 */
export function testShareAtPoints(
  { seen, index, wanted, sampling }: ShareQuestion,
  cases: ScoredCase[],
  isAtFault: (point: string) => boolean,
): GuardrailResult | null {
  const points = groupsOf(casesThatAsk(cases, index), (it) => it.case.point);
  const short: GuardrailResult[] = [];
  for (const [point, asked] of points) {
    const share = shareSeen(asked, index, wanted);
    if (share.status === 'holds' || !isAtFault(point)) continue;
    const [held, risk] = [heldBySeed(asked, index), RISK / points.size];
    const { mean, error, interval } = estimateFrom(held, sampling, risk);
    const failing = new Set(seen.failing);
    const worstCase = asked.find((it) => it.case.id === seen.case) ?? asked.find((it) => failing.has(it.case.id));
    const result = { ...seen, ...share, interval, point, case: worstCase?.case.id };
    if (exceeds(wanted, interval[1])) short.push(result);
    else if (!sampling.isProvisional && exceeds(wanted - marginOf(wanted), mean + error)) {
      short.push({ ...result, ...IN_DOUBT, moreSeeds: seedsToClear(held, wanted, risk) });
    }
  }
  return short.length > 0 ? worstOf(short) : null;
}

function heldBySeed(cases: ScoredCase[], index: number): Observations {
  const failures = failuresBySeed(cases, index);
  return { ...failures, values: failures.values.map((failed) => 1 - failed) };
}
