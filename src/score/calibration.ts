// What a scenario's spread means for a check: the tolerance that so many seeds can hold it to.
import { toleranceAt, toleranceOf, writtenTolerance } from '../shared/tolerance.js';
import type { Scenario } from '../config/types.js';
import { scoreOverCases, type ScoredCase } from './over-cases.js';
import { rarityHiddenBy, seedsToSee } from './seed-counts.js';
import { RISK, estimateOf, seedsToClear } from './statistics.js';

export interface Calibration {
  scenario: string;
  seeds: number;
  /** Null without an objective, or if some case has no value. */
  metric: { mean: number; spread: number; min: number; max: number } | null;
  /** The cases in which the objective has no value. */
  withoutValue: string[];
  guardrails: { name: string; share: number; failing: string[] }[];
  /** `minutes` is for both sides, with no run in the cache. */
  tolerances: { tolerance: string; amount: number; seeds: number; minutes: number }[];
  /** A fault of 1 run in `rarity` shows within `seeds`, 19 times in 20. */
  rarities: { rarity: number; seeds: number }[];
  hiddenRarity: number;
}

const TOLERANCES = ['0.5%', '1%', '2%', '5%'];
const FEWEST_SEEDS = 5;
/** With the default `max-seeds` there are three looks. */
const RISK_OF_A_LOOK = RISK / 3;
/** How often a change without effect may need a second look. */
const SECOND_LOOKS = 0.2;

/** `cases` hold every grid point with each seed, and took `seconds` to run. */
export function calibrate(scenario: Scenario, cases: ScoredCase[], seconds: number, rarities: number[]): Calibration {
  const { samples } = scoreOverCases(scenario, cases);
  const values = samples.map(({ metric }) => metric ?? NaN);
  const { mean, spread } = estimateOf(values, RISK);
  const metric = values.includes(NaN) ? null : { mean, spread, min: Math.min(...values), max: Math.max(...values) };
  const own = scenario.objective?.tolerance;
  const written = new Set([...TOLERANCES, ...(own?.amount ? [writtenTolerance(own)!] : [])]);
  const tolerances = Array.from(written, (tolerance) => {
    const amount = toleranceAt(toleranceOf(tolerance), mean);
    // At worst a change draws all the noise anew, and the difference of two sides then spreads this much.
    const seeds = Math.max(FEWEST_SEEDS, seedsToClear(amount, Math.SQRT2 * spread, RISK_OF_A_LOOK, SECOND_LOOKS));
    return { tolerance: String(tolerance), amount, seeds, minutes: (2 * seeds * seconds) / samples.length / 60 };
  });
  const guardrails = cases[0]!.score.guardrails.map(({ name }, index) => {
    const failing = cases.filter(({ score }) => {
      const { status, notTriggered } = score.guardrails[index]!;
      return status === 'violated' || (status === 'unknown' && !notTriggered);
    });
    return { name, share: 1 - failing.length / cases.length, failing: failing.map((it) => it.case.id) };
  });
  return {
    scenario: scenario.name,
    seeds: samples.length,
    metric,
    withoutValue: cases.filter(({ score }) => 'reason' in score.objective).map((it) => it.case.id),
    guardrails,
    tolerances: metric ? tolerances.sort((a, b) => a.amount - b.amount) : [],
    rarities: rarities.map((rarity) => ({ rarity, seeds: seedsToSee(rarity) })),
    hiddenRarity: rarityHiddenBy(samples.length),
  };
}
