// With seeds, `no-higher` and `no-lower` get the objective's test: at every grid point, and for each key of a family.
import { outcome } from '../../guardrails/kind.js';
import { guardrailAt } from '../../score/over-cases.js';
import { RISK, seedsToClear, type Interval } from '../../score/statistics.js';
import type { GuardrailResult, GuardrailStatus, RunScore } from '../../score/types.js';
import { groupsOf } from '../../shared/maps.js';
import { difference, exceeds, meanOf } from '../../shared/numbers.js';
import { toleranceAt, type Tolerance } from '../../shared/tolerance.js';
import { estimateFrom, worstOfTests, type Sampling } from './sampling.js';
import type { CasePair } from '../ties.js';

export interface MeanQuestion {
  /** What was seen of the guardrail, and its index. */
  seen: GuardrailResult;
  index: number;
  direction: 'minimize' | 'maximize';
  tolerance: Tolerance;
  sampling: Sampling;
}

/** One value on both sides, in one case. `key` is the member of a family. */
interface ValuePair {
  id: string;
  point: string;
  key: string | undefined;
  head: number;
  base: number;
}

/** `pairs` are the cases of the seeds that count. */
export function testMeans(question: MeanQuestion, pairs: CasePair[]): GuardrailResult {
  const values = pairs.flatMap((pair) => valuesIn(pair, question.index));
  const groups = [...groupsOf(values, ({ point, key = '' }) => `${point} ${key}`).values()];
  // Any one of them may revert the change, so they share the risk.
  const results = groups.map((group) => testMean(question, group, RISK / groups.length));
  if (results.length === 0) return question.seen;
  return worstOfTests(results);
}

/** A run of the change without a finite value is a violation by itself, so only the base's gaps are left out here. */
function valuesIn({ case: { id, point }, head, base }: CasePair, index: number): ValuePair[] {
  const membersOf = (score: RunScore): { key?: string; worst: number | null }[] => {
    const { members, worst } = guardrailAt(score, index);
    return members ?? [{ worst }];
  };
  const onBase = membersOf(base);
  return membersOf(head)
    .map(({ key, worst }) => ({
      id,
      point,
      key,
      head: worst ?? NaN,
      base: onBase.find((it) => it.key === key)?.worst ?? NaN,
    }))
    .filter((pair) => Number.isFinite(pair.head + pair.base));
}

function testMean(question: MeanQuestion, group: ValuePair[], risk: number): GuardrailResult {
  const { seen, sampling } = question;
  const sign = question.direction === 'minimize' ? -1 : 1;
  const gainIn = ({ head, base }: ValuePair): number => sign * difference(head, base);
  const gains = { values: group.map(gainIn), bounds: null };
  const [head, base] = [meanOf(group.map((it) => it.head)), meanOf(group.map((it) => it.base))];
  const tolerance = toleranceAt(question.tolerance, base);
  const estimate = estimateFrom(gains, sampling, risk);
  const [low, high]: Interval = sampling.isTied ? [0, 0] : estimate.interval;

  const isShown = !exceeds(-low, tolerance);
  const looksGood = !exceeds(-estimate.mean, tolerance);
  let status: GuardrailStatus = isShown || (looksGood && sampling.isProvisional) ? 'holds' : 'unknown';
  if (exceeds(-high, tolerance)) status = 'violated';

  const worstCase = group.reduce((found, it) => (gainIn(it) < gainIn(found) ? it : found));
  const { point, key } = worstCase;
  return {
    name: seen.name,
    kind: seen.kind,
    ...outcome(status, seen.reason, { worst: head, limit: base - sign * tolerance, margin: estimate.mean + tolerance }),
    means: { head, base, tolerance, seeds: group.length },
    interval: sign > 0 ? [low, high] : [0 - high, 0 - low],
    case: worstCase.id,
    failing: [],
    ...(point !== '' && { point }),
    ...(key !== undefined && { keys: [key] }),
    ...(!isShown && status !== 'violated' && { moreSeeds: seedsToClear(gains, -tolerance, risk) }),
  };
}
