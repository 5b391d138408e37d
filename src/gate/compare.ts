// A reproduced score, held against the base's.
import { toleranceAt } from '../shared/tolerance.js';
import type { Scenario } from '../config/types.js';
import type { OverallScore, Sample } from '../score/over-cases.js';
import { estimateOf, isLopsided, seedsToClear, type Interval } from '../score/statistics.js';
import type { Score } from '../score/types.js';
import { difference, exceeds, meanOf } from '../shared/numbers.js';
import type { Finding, NoComparison, Verdict } from './findings.js';
import type { ScenarioRules } from './rules.js';
import { isAlike } from './side-state.js';
import { hasLogs, type Sides } from './sides.js';

export type Numbers = Pick<Score, 'metric' | 'total'>;

export interface Comparison {
  base: Numbers;
  head: Numbers;
  /** The change's total less the base's. */
  improvement: number;
  /** A loss up to this much passes. */
  tolerance: number;
  outcome: 'milestone' | 'gain' | 'equal' | 'tolerated' | 'undecided' | 'worse';
  /** With seeds, the improvement is the mean of these differences. */
  sample: { differences: Difference[]; interval: Interval } | null;
}

export interface Difference {
  seed: number;
  improvement: number;
}

/** The loop's stricter gate: no loss passes, and the best's recorded score counts beside its replay. */
export interface LoopOptions {
  /** The scenario to improve. */
  scenario: string;
  /** Its best so far; null while the baseline is scored. */
  best: Numbers | null;
}

export interface CompareOptions {
  loop?: LoopOptions;
  /** Set if the seeds are not the scenario's own. */
  seeds?: number[];
  requireImprovement?: boolean;
}

export interface ScoreDecision {
  finding: Finding;
  comparison: Comparison | null;
  /** Whether the change is better beyond the noise; null where that cannot be told. */
  gained: boolean | null;
  milestone:
    | { kind: 'first-working'; base: Score; metric: number | null }
    /** `mended` are the guardrails that are within budget again. */
    | { kind: 'gain' | 'within-budget'; mended: string[] }
    | null;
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

export function decideScore(
  rules: ScenarioRules,
  own: OverallScore,
  sides: Sides,
  options: CompareOptions,
): ScoreDecision {
  const { base, look } = sides;
  const notCompared = (why: NoComparison): ScoreDecision =>
    only({ code: 'not-compared', verdict: rules.accepted ? 'keep' : 'blocked', why });

  if (rules.incomparable) return notCompared({ kind: 'incomparable', part: rules.incomparable });
  if (base.kind === 'absent') return only({ code: 'new-scenario', verdict: 'keep' });
  if (!hasLogs(base)) return notCompared(base);
  if (!base.score || base.kind === 'open' || base.missing.length > 0) {
    return only({ code: 'runs-missing', verdict: 'blocked', needs: [...base.missing, ...base.repeats] });
  }
  const theirs = base.score;
  if (base.kind === 'unknown') return notCompared({ kind: 'unknown', score: theirs });
  if (look.seeds !== null) return decideOverSeeds(rules, theirs, own, sides, options);

  const { scenario } = rules.head;
  const best = options.loop?.scenario === rules.name ? options.loop.best : null;
  const recorded = best && hasScore(best) ? best : null;
  const against = (rival: Numbers): ScoreDecision =>
    decided(rules, compareTotals(rival, own, scenario, options.loop !== undefined), mendedBudgets(theirs, own));
  if (base.kind === 'scored') {
    // Help from outside the commits, which no candidate may be credited with.
    if (recorded && isGain(recorded.total, theirs.total!, scenario)) {
      return only({ code: 'best-moved', verdict: 'blocked', recorded, replayed: theirs });
    }
    // A best that now does worse than its record must not let small losses add up.
    return against(recorded && recorded.total > theirs.total! ? recorded : theirs);
  }
  if (recorded) return against(recorded);
  if (base.kind !== 'unreproduced') return repaired(theirs, own);

  // A run that violated something has no total; counting it as the worst would let any change through.
  const worst = hasScore(theirs) ? theirs.total : null;
  const seen = { mismatch: base.mismatch, total: own.total! };
  if (worst === null || exceeds(worst, seen.total)) return notCompared({ kind: 'unreproduced', worst, ...seen });
  // For the loop, the first score that reproduces is a step forward.
  return { ...only({ code: 'no-worse', verdict: 'keep', worst, ...seen }), gained: best ? true : null };
}

function only(finding: Finding): ScoreDecision {
  return { finding, comparison: null, gained: null, milestone: null };
}

function repaired(base: Score, { metric }: Score): ScoreDecision {
  const milestone = { kind: 'first-working', base, metric } as const;
  return { finding: { code: 'repaired', verdict: 'keep', base }, comparison: null, gained: true, milestone };
}

const FAILING: Partial<Record<Comparison['outcome'], Verdict>> = { worse: 'revert', undecided: 'blocked' };

function decided(rules: ScenarioRules, comparison: Comparison, mended: string[]): ScoreDecision {
  const { outcome, improvement, sample } = comparison;
  const verdict = rules.accepted ? 'keep' : (FAILING[outcome] ?? 'keep');
  const lowest = sample?.interval[0] ?? improvement;
  const kind = outcome === 'milestone' ? 'gain' : mended.length > 0 && lowest >= 0 ? 'within-budget' : null;
  return {
    finding: { code: 'compared', verdict, comparison },
    comparison,
    gained: isGain(0, lowest, rules.head.scenario),
    milestone: kind && { kind, mended },
  };
}

/** Both sides ran the same seeds, so what a seed does to both cancels in their difference. */
function decideOverSeeds(
  rules: ScenarioRules,
  base: OverallScore,
  head: OverallScore,
  sides: Sides,
  options: CompareOptions,
): ScoreDecision {
  const { risk } = sides.look;
  const { kind } = sides.base;
  const all = head.samples.map((own, index) => ({ own, theirs: base.samples[index]! }));
  const pairs = all.filter(({ theirs }) => theirs.total !== null);
  const mended = all.filter(({ own, theirs }) => theirs.hasFault && !own.hasFault).length;
  const broken = all.filter(({ own, theirs }) => own.hasFault && !theirs.hasFault).length;
  // A base that fails on a seed or two may be unlucky, and that must not switch the comparison off.
  if (kind === 'violated' && isLopsided(mended, broken, risk)) return repaired(base, head);
  if (pairs.length < 2)
    return kind === 'violated' ? repaired(base, head) : only({ code: 'gain-not-shown', verdict: 'blocked' });

  const differences = pairs.map(({ own, theirs }) => ({
    seed: own.seed!,
    improvement: difference(own.total!, theirs.total!),
  }));
  const improvements = differences.map(({ improvement }) => improvement);
  const { mean, spread, interval: measured } = estimateOf(improvements, risk);
  const isImproved = options.loop?.scenario === rules.name;
  // On the seeds that its proposer can see, a candidate only has to look no worse. Fresh seeds then decide.
  const interval: Interval = isImproved && !options.seeds ? [mean, mean] : measured;
  const numbers = [meanNumbers(pairs.map(({ theirs }) => theirs)), meanNumbers(pairs.map(({ own }) => own))] as const;
  const comparison = compareTotals(...numbers, rules.head.scenario, isImproved, interval);
  const decision = decided(rules, { ...comparison, sample: { differences, interval } }, mendedBudgets(base, head));

  const wantsGain = (isImproved || options.requireImprovement) && !decision.gained && mean > 0;
  const inDoubt = decision.finding.verdict === 'blocked' && !isImproved;
  const seedsToDecide =
    inDoubt || wantsGain ? seedsToClear(inDoubt ? mean + comparison.tolerance : mean, spread, risk) : undefined;
  const finding = { ...decision.finding, seedsToDecide } as Finding<'compared'>;
  if (kind !== 'violated' && kind !== 'unreproduced') return { ...decision, finding };

  const flawed = {
    ...finding,
    baseFlaw: kind,
    verdict: finding.verdict === 'revert' ? 'blocked' : finding.verdict,
  } as const;
  if (kind === 'unreproduced') return { ...decision, finding: flawed, gained: null, milestone: null };
  // If every other seed runs exactly as before, it was not a new draw of luck that mended the failing ones.
  const faulty = new Set(base.samples.filter(({ hasFault }) => hasFault).map(({ seed }) => seed));
  const isRepair =
    mended > 0 &&
    broken === 0 &&
    sides.head.cases.every((own) => faulty.has(own.case.seed) || isAlike(own, sides.baseByHeadRules.get(own.case.id)));
  return isRepair ? repaired(base, head) : { ...decision, finding: flawed };
}

function meanNumbers(samples: Sample[]): Numbers {
  const metric = samples[0]?.metric === null ? null : meanOf(samples.map((sample) => sample.metric!));
  return { metric, total: meanOf(samples.map(({ total }) => total!)) };
}

/** Compares two totals of one scenario and one objective. Bigger is better. `interval` is that of their difference. */
export function compareTotals(
  base: Numbers,
  head: Numbers,
  scenario: Scenario,
  noLoss = false,
  interval?: Interval,
): Comparison {
  const { objective } = scenario;
  const allowed = objective ? toleranceAt(objective.tolerance, base.metric ?? 0) : noiseOf(scenario);
  const improvement = difference(head.total ?? NaN, base.total ?? NaN);
  const [low, high] = interval ?? [improvement, improvement];
  const tolerance = noLoss ? 0 : allowed;
  const outcomeOf = (): Comparison['outcome'] => {
    if (Number.isNaN(improvement) || exceeds(-high, tolerance)) return 'worse';
    if (exceeds(-low, tolerance)) return 'undecided';
    if (low === 0 && high === 0) return 'equal';
    if (low <= 0) return 'tolerated';
    const threshold = objective?.milestone ?? null;
    return (threshold === null ? exceeds(improvement, allowed) : !exceeds(threshold, improvement))
      ? 'milestone'
      : 'gain';
  };
  return { base, head, improvement, tolerance, outcome: outcomeOf(), sample: null };
}

function mendedBudgets(base: Score, head: Score): string[] {
  const over = new Set(base.guardrails.filter(({ status }) => status === 'over-budget').map(({ name }) => name));
  return head.guardrails.filter(({ name, status }) => status === 'holds' && over.has(name)).map(({ name }) => name);
}
