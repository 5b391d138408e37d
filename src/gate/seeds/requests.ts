// Which seeds a scenario's findings ask to have added to its plan.
import type { Scenario } from '../../config/types.js';
import { seedsToSee } from '../../score/seed-counts.js';
import { RISK, type SeedsNeeded } from '../../score/statistics.js';
import { meanOf } from '../../shared/numbers.js';
import { toleranceFor } from '../compare.js';
import type { Finding } from '../findings.js';
import { BLAME_FACTOR, MOST_TIED_SEEDS, seedsForAll, type MoreSeeds, type Sampling } from './sampling.js';
import { marginOf } from './shares.js';
import { hasViolatedCase } from '../side-state.js';
import type { Sides } from '../sides.js';

/**
 * A loop's candidate that is close gets up to so many seeds. With fewer, rare failures pass for gains, and more would cost
 * the night. Each batch is so many times the last, since each costs two starts.
 */
const EXPLORING = { most: 150, growth: 2.5 };

/** All counts are of the seeds of that kind in all, not of those to add. */
export interface SeedRequest extends SeedsNeeded {
  kind: 'known' | 'fresh';
  /** Without so many there is no verdict, so they are run whatever the budget. */
  least: number;
  most: number;
}

/** Known seeds are of no use where no seed pins a run down, or where a proposer has had time to learn them. */
export function firstSeeds({ reproduce }: Scenario, seeds: number, isProvisional: boolean): SeedRequest {
  const kind = reproduce.kind === 'sampled' || isProvisional ? 'fresh' : 'known';
  return { kind, least: seeds, likely: seeds, fewest: seeds, most: seeds };
}

/** Null if the findings stand as they are. Every planned case has been run. */
export function seedRequestOf(findings: Finding[], sides: Sides, sampling: Sampling): SeedRequest | null {
  const { head } = sides;
  const { least, fresh, isProvisional } = sampling;
  if (head.kind !== 'scored' && head.kind !== 'violated') return null;
  if (findings.some(({ verdict, moreSeeds }) => verdict === 'revert' && !moreSeeds)) return null;

  const isRed = findings.some(cannotPass);
  const wish = wishOf(findings, fresh);
  if (!wish && sampling.isTied) return isRed ? null : moreTiedSeeds(sides, sampling);
  if (!wish && hasViolatedCase(head.cases)) return null;
  if (isRed && isProvisional) return null;

  let most = Math.min(sampling.most, wish?.most ?? Infinity);
  if (isRed) most = Math.min(most, BLAME_FACTOR * least);
  if (isProvisional) most = Math.min(most, mostToExplore(least));
  const { likely = least, fewest = 0 } = wish ?? {};
  if (fresh < least) return { kind: 'fresh', least, likely, fewest, most: Math.max(least, most) };
  if (!wish || (fresh >= most && most < sampling.most)) return null;
  // A candidate is not proved, so it does not matter how many seeds a proof would take.
  if (isProvisional) return { kind: 'fresh', least, likely: EXPLORING.growth * fresh, fewest: 0, most };
  return { kind: 'fresh', least, likely, fewest: isRed ? 0 : fewest, most };
}

/** Further seeds that do not even double the first say too little more to be worth their runs. */
function mostToExplore(least: number): number {
  return 2 * least <= EXPLORING.most ? EXPLORING.most : least;
}

/** Whether no number of seeds can turn this finding into a pass. A change in which a violation was seen is never kept. */
function cannotPass(finding: Finding): boolean {
  if (finding.code === 'guardrail-violated' || finding.code === 'objective-undefined') return true;
  return finding.verdict !== 'keep' && !finding.moreSeeds;
}

/** Enough for every open question; if there is none, for the nearest thing that would be good to know. */
function wishOf(findings: Finding[], fresh: number): MoreSeeds | undefined {
  const wishing = findings.filter(({ moreSeeds }) => moreSeeds && fresh < (moreSeeds.most ?? Infinity));
  const questions = wishing.filter(({ verdict }) => verdict !== 'keep').flatMap(({ moreSeeds }) => moreSeeds ?? []);
  const needed = seedsForAll(questions);
  if (needed) return { ...needed, most: Math.max(...questions.map(({ most = Infinity }) => most)) };
  return wishing.flatMap(({ moreSeeds }) => moreSeeds ?? []).sort((a, b) => a.likely - b.likely)[0];
}

/** Ties hide a rare failure. So they go on until one that would matter would have shown, 99 times in 100. */
function moreTiedSeeds({ scenario, head }: Sides, sampling: Sampling): SeedRequest | null {
  const { least, known, fresh, most } = sampling;
  if (sampling.isOneRun || sampling.isProvisional) return null;
  const rarities = scenario.guardrails.flatMap(({ share }) => (share === null ? [] : 1 / marginOf(share)));
  const orElse = scenario.objective?.orElse ?? null;
  if (orElse !== null) {
    // Of the first seeds only, so that the number does not move as seeds are added.
    const metric = meanOf((head.score?.samples ?? []).slice(0, least).map((sample) => sample.metric ?? orElse));
    rarities.push(Math.abs(orElse - metric) / toleranceFor(scenario, { metric, total: null }) || 1);
  }
  const wanted = Math.min(MOST_TIED_SEEDS, most, Math.max(0, ...rarities.map((rarity) => seedsToSee(rarity, RISK))));
  if (known + fresh >= wanted) return null;
  const { kind } = firstSeeds(scenario, least, false);
  const total = wanted - (kind === 'known' ? fresh : known);
  return { kind, least: 0, likely: total, fewest: 0, most: total };
}
