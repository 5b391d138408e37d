// Adds to the plans of one command's scenarios the seeds that they ask for, as far as `max-seeds` and the budget allow.
import type { Budget } from './budget.js';
import type { Plan } from '../evidence.js';
import { freshSeedsOf } from './fresh-seeds.js';
import type { SeedRequest } from './requests.js';

/** Every batch costs two starts, so it adds at least a third. Estimates are rough, so it at most quadruples the seeds. */
const GROWTH = { least: 4 / 3, most: 4 };
/** The first fresh seeds are sized from the known ones, to at most this many times `seeds`. */
const LARGEST_FIRST_BATCH = 8;
/** A batch of just the size that is needed decides only half the time. */
const SPARE = 1.2;
/**
 * An estimate from few seeds is far too high more often than far too low. So a batch aims this part of the way from the
 * likely need to the lowest. More would save seeds and cost starts: bench/verdicts.js shows both.
 */
const CAUTION = 0.42;
/** A question that needs this many times the seeds that are left, even with luck, is given up. */
const OUT_OF_REACH = 4;

export interface PlanRequests {
  plan: Plan;
  requests: SeedRequest[];
  /** What its fresh seeds follow from. */
  seedKey: () => string;
}

/** What one plan would like to add. `required` of them are added whatever the budget. */
interface Addition extends PlanRequests {
  kind: SeedRequest['kind'];
  required: number;
  further: number;
}

/** A plan that wanted seeds and gets none is ended, with the reason. */
export function addSeeds(wishes: PlanRequests[], budget: Budget, now: number, mostFresh = Infinity): void {
  for (const { plan } of wishes) plan.secondsPerSeed = budget.secondsPerSeed(plan.points.length);
  const secondsFor = ({ plan }: Addition, seeds: number): number => seeds * (plan.secondsPerSeed ?? 0);
  const secondsLeft = budget.secondsLeft(now);
  const additions = wishes.flatMap((wish) => additionFor(wish, secondsLeft, mostFresh) ?? []);
  budget.begin(
    now,
    additions.reduce((sum, it) => sum + secondsFor(it, it.required), 0),
  );

  const wanted = additions.reduce((sum, it) => sum + secondsFor(it, it.further), 0);
  const affordable = wanted > secondsLeft ? secondsLeft / wanted : 1;
  for (const { plan, kind, required, further, seedKey } of additions) {
    const added = required + Math.floor(further * affordable);
    if (added === 0) plan.end = 'budget';
    else if (kind === 'known') plan.knownSeeds += added;
    else plan.freshSeeds = withMoreSeeds(plan.freshSeeds, added, seedKey());
  }
}

/** A plan that bisecting began from the check's has fresh seeds already, which stay. */
export function withMoreSeeds(seeds: number[], added: number, key: string): number[] {
  const total = seeds.length + added;
  return [...new Set([...seeds, ...freshSeedsOf(key, total)])].slice(0, total);
}

function additionFor(wish: PlanRequests, secondsLeft: number, mostFresh: number): Addition | null {
  const { plan } = wish;
  // A side that has stopped tying needs no more known seeds.
  const kind = wish.requests.some((request) => request.kind === 'fresh') ? 'fresh' : 'known';
  const requests = wish.requests.filter((request) => request.kind === kind);
  const count = kind === 'known' ? plan.knownSeeds : plan.freshSeeds.length;
  const least = Math.max(count, ...requests.map((request) => request.least));
  const inBudget = plan.secondsPerSeed ? secondsLeft / plan.secondsPerSeed : Infinity;

  let total = least;
  let end: Plan['end'] = 'max-seeds';
  for (const request of plan.end === null ? requests : []) {
    const most = kind === 'fresh' ? Math.min(request.most, mostFresh) : request.most;
    if (most <= count) continue;
    const left = Math.min(most - count, inBudget);
    if (count > 0 && left >= 1 && request.fewest - count > OUT_OF_REACH * left) end = 'out-of-reach';
    else total = Math.max(total, Math.min(most, nextSize(request, count)));
  }
  if (total > count) return { ...wish, kind, required: least - count, further: total - least };
  plan.end ??= end;
  return null;
}

function nextSize({ kind, least, likely, fewest }: SeedRequest, count: number): number {
  if (kind === 'known') return likely;
  const [smallest, largest] =
    count === 0 ? [least, LARGEST_FIRST_BATCH * least] : [GROWTH.least * count, GROWTH.most * count];
  const wanted = likely <= least ? least : SPARE * likely * (Math.max(fewest, count) / likely) ** CAUTION;
  return Math.ceil(Math.min(largest, Math.max(smallest, wanted)));
}
