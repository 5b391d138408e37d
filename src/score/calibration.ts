// What a robot's spread and failures mean for a check: the seeds that each tolerance takes, and the shares that it can meet.
import type { Scenario } from '../config/types.js';
import { toleranceAt, toleranceOf, writtenTolerance } from '../shared/tolerance.js';
import { guardrailAt, scoreOverCases, type ScoredCase } from './over-cases.js';
import { rarityHiddenBy, seedsToSee } from './seed-counts.js';
import { estimateOf, seedsToClear, type Observations } from './statistics.js';

export interface Calibration {
  scenario: string;
  seeds: number;
  /** Null without an objective, or if some case has no value. */
  metric: { mean: number; spread: number; min: number; max: number } | null;
  /** The cases in which the objective has no value. */
  withoutValue: string[];
  /** The share of the cases in which `or-else` stood in; null without one. */
  orElse: number | null;
  guardrails: { name: string; share: number; failing: string[] }[];
  /** `minutes` is for both sides, with no run in the cache. */
  tolerances: { tolerance: string; amount: number; seeds: number; minutes: number }[];
  /** A fault of 1 run in `rarity` shows within `seeds`, 19 times in 20. */
  rarities: { rarity: number; seeds: number }[];
  hiddenRarity: number;
}

const TOLERANCES = ['0.5%', '1%', '2%', '5%', '10%'];
const FEWEST_SEEDS = 5;

/** `cases` hold every grid point with each seed, and took `seconds` to run. */
export function calibrate(scenario: Scenario, cases: ScoredCase[], seconds: number, rarities: number[]): Calibration {
  const { samples, guardrails, orElse } = scoreOverCases(scenario, cases);
  const values = samples.map(({ metric }) => metric ?? NaN);
  const { mean, spread } = estimateOf({ values, bounds: null });
  const metric = values.includes(NaN) ? null : { mean, spread, min: Math.min(...values), max: Math.max(...values) };
  const idsWhere = (isSo: (it: ScoredCase) => boolean): string[] => cases.filter(isSo).map((it) => it.case.id);
  const shares = guardrails.flatMap(({ name, kind }, index) => {
    if (kind === 'limit') return [];
    const asked = idsWhere(({ score }) => !guardrailAt(score, index).notTriggered);
    const failing = idsWhere(({ score }) => {
      const { status, notTriggered } = guardrailAt(score, index);
      return status === 'violated' || (status === 'unknown' && !notTriggered);
    });
    return { name, share: 1 - failing.length / Math.max(1, asked.length), failing };
  });
  return {
    scenario: scenario.name,
    seeds: samples.length,
    metric,
    withoutValue: idsWhere(({ score }) => 'reason' in score.objective),
    orElse,
    guardrails: shares,
    tolerances: metric ? tolerancesOf(scenario, values, mean, seconds / samples.length) : [],
    rarities: rarities.map((rarity) => ({ rarity, seeds: seedsToSee(rarity) })),
    hiddenRarity: rarityHiddenBy(samples.length),
  };
}

function tolerancesOf(
  scenario: Scenario,
  values: number[],
  mean: number,
  secondsPerSeed: number,
): Calibration['tolerances'] {
  const own = scenario.objective?.tolerance;
  const written = new Set<string | number>(TOLERANCES);
  if (own?.amount) written.add(writtenTolerance(own) ?? own.amount);
  const differences = differencesByLuck(values, scenario.objective?.orElse ?? null);
  const tolerances = Array.from(written, (tolerance) => {
    const amount = toleranceAt(toleranceOf(tolerance), mean);
    const seeds = Math.max(FEWEST_SEEDS, seedsToClear(differences, -amount).likely);
    const known = scenario.seeds ?? FEWEST_SEEDS;
    return {
      tolerance: String(tolerance),
      amount,
      seeds,
      minutes: (2 * (known + Math.max(known, seeds)) * secondsPerSeed) / 60,
    };
  });
  return tolerances.sort((a, b) => a.amount - b.amount);
}

/** At worst a change draws all the noise anew. Two sides then differ as two seeds do: here, each seed and the next. */
function differencesByLuck(values: number[], orElse: number | null): Observations {
  const differences = values.map((value, index) => value - (values.at(index - 1) ?? value));
  const range = orElse === null ? null : Math.max(orElse, ...values) - Math.min(orElse, ...values);
  return { values: [...differences, ...differences.map((it) => -it)], bounds: range === null ? null : [-range, range] };
}
