// How a loop explores, proves and goes back. The command's loop and the library's only run the trials that this asks for.
// Proving each small step would cost the night, so with seeds a candidate that looks better is kept for now, and the best
// is put to a check's whole test from time to time.
import type { Interval } from '../score/statistics.js';
import type { SeedOptions } from './batches.js';
import type { LoopOptions, Numbers } from './compare.js';
import type { Code, Verdict } from './findings.js';

/** A proof costs as much as several candidates, and one that fails undoes every iteration since the last milestone. */
const ITERATIONS_BETWEEN_PROOFS = 25;
/** A proof that these seeds leave undecided is tried again later. The last one has no later, so it gets more. */
const PROOF_SEEDS = { earlier: 1000, last: 2000 };
/** The stop report is of this many times `seeds`. */
const STOP_REPORT_FACTOR = 10;

export interface LoopPolicy {
  /** The scenario to improve. */
  scenario: string;
  /** Whether any scenario has seeds. Without them each verdict is final, and nothing is left to prove. */
  hasSeeds: boolean;
  requireImprovement: boolean;
}

/** A `Version` is the robot at one iteration: a commit, or a function that runs it. */
export interface LoopProgress<Version> {
  best: Version;
  /** What the loop can go back to: the baseline, then each best that a proof showed to be a gain. */
  milestones: [Version, ...Version[]];
  /** How the best stands. */
  proof: 'passed' | 'undecided' | 'untried';
  iterationsSinceProof: number;
}

/** One call of the gate. Its fresh seeds are to be drawn at random. */
export interface LoopTrial<Version> {
  head: Version;
  /** Null to score the head by itself. */
  base: Version | null;
  judging: { loop: LoopOptions; requireImprovement?: boolean };
  seeds?: SeedOptions;
}

/** What the policy reads of the gate's answer. */
export interface TrialResult<Version> {
  verdict: Verdict;
  clauses: { code: Code; verdict: Verdict }[];
  scenarios: TrialScenario[];
  /** The head, with the score that it had in this trial. */
  head: Version;
}

interface TrialScenario {
  name: string;
  gained: boolean;
  milestone: object | null;
  interval: Readonly<Interval> | null;
  base: Numbers | null;
  head: Numbers | null;
}

export interface Proof<Version, Result> {
  /** After 'failed', the loop has gone back. */
  outcome: 'gain' | 'passed' | 'undecided' | 'failed';
  /** The trial that settled it, and what the best was held against there. */
  result: Result;
  base: Version | null;
  progress: LoopProgress<Version>;
}

/** Yields each trial, is given its result, and returns the proof. */
export type ProofTrials<Version, Result> = Generator<LoopTrial<Version>, Proof<Version, Result>, Result>;

export function baselineTrial<Version>(head: Version, { scenario }: LoopPolicy): LoopTrial<Version> {
  return { head, base: null, judging: { loop: { scenario, best: null } } };
}

export function firstProgress<Version>(baseline: Version): LoopProgress<Version> {
  return { best: baseline, milestones: [baseline], proof: 'passed', iterationsSinceProof: 0 };
}

/** `recorded` is the score that the best was kept with. */
export function candidateTrial<Version>(
  { head, best, recorded }: { head: Version; best: Version; recorded: Numbers },
  { scenario, requireImprovement }: LoopPolicy,
): LoopTrial<Version> {
  return { head, base: best, judging: { loop: { scenario, best: recorded }, requireImprovement } };
}

/** `kept` is the candidate, if the gate kept it. */
export function afterCandidate<Version>(
  progress: LoopProgress<Version>,
  kept: Version | null,
  { hasSeeds }: LoopPolicy,
): LoopProgress<Version> {
  const next = { ...progress, iterationsSinceProof: progress.iterationsSinceProof + 1 };
  if (kept === null) return next;
  return { ...next, best: kept, proof: hasSeeds ? 'untried' : 'passed' };
}

/** `isLast` is set once the loop would end. */
export function isProofDue({ proof, iterationsSinceProof }: LoopProgress<unknown>, isLast: boolean): boolean {
  if (isLast) return proof !== 'passed';
  return proof === 'untried' && iterationsSinceProof >= ITERATIONS_BETWEEN_PROOFS;
}

/** The best against the last milestone; and against the baseline, since losses within a tolerance can add up. */
export function* proofTrials<Version, Result extends TrialResult<Version>>(
  progress: LoopProgress<Version>,
  { scenario, requireImprovement }: LoopPolicy,
  isLast: boolean,
): ProofTrials<Version, Result> {
  const { best, milestones } = progress;
  const [baseline] = milestones;
  const milestone = lastOf(milestones);
  const loop = { scenario, best: null, isProof: true };
  const seeds = { most: isLast ? PROOF_SEEDS.last : PROOF_SEEDS.earlier };
  const tried = { ...progress, iterationsSinceProof: 0 };

  const notKept = (result: Result, base: Version): Proof<Version, Result> => {
    if (isLast || isShownWorse(result, scenario))
      return { outcome: 'failed', result, base, progress: backTo(milestones) };
    return { outcome: 'undecided', result, base, progress: { ...tried, proof: 'undecided' } };
  };

  const result = yield { head: best, base: milestone, judging: { loop, requireImprovement }, seeds };
  const hasGained = result.scenarios.some((it) => it.milestone !== null || (it.name === scenario && it.gained));
  const isKept = result.verdict === 'keep' && !isShownWorse(result, scenario);
  if (!isKept || (!hasGained && !isLast)) return notKept(result, milestone);

  if (milestones.length > 1) {
    const whole = yield { head: best, base: baseline, judging: { loop }, seeds };
    if (whole.verdict !== 'keep') return notKept(whole, baseline);
  }
  const proven: LoopProgress<Version> = { ...tried, best: result.head, proof: 'passed' };
  if (!hasGained) return { outcome: 'passed', result, base: milestone, progress: proven };
  return {
    outcome: 'gain',
    result,
    base: milestone,
    progress: { ...proven, milestones: [...milestones, result.head] },
  };
}

/**
 * The trial for the stop report, since a kept score was picked for being good. Its many seeds can find a fault that the
 * proofs missed. Then the loop goes back, and this is run again.
 */
export function* stopTrials<Version extends { iteration: number }, Result extends TrialResult<Version>>(
  progress: LoopProgress<Version>,
  { scenario, hasSeeds }: LoopPolicy,
): ProofTrials<Version, Result> {
  const { best, milestones } = progress;
  const [baseline, ...later] = milestones;
  const base = hasSeeds && best.iteration !== baseline.iteration ? baseline : null;
  const judging = { loop: { scenario, best: null, isProof: true } };
  const result = yield { head: best, base, judging, seeds: { onceTimes: STOP_REPORT_FACTOR } };
  // Going back gains nothing if the baseline is unsafe too.
  const isBaselineSafe = base !== null && !result.scenarios.some((it) => isViolated(it.base));
  if (!isBaselineSafe || !(isReverted(result) || isNewlyUnsafe(result)))
    return { outcome: 'passed', result, base, progress };
  const earlier = later.filter(({ iteration }) => iteration < best.iteration);
  return { outcome: 'failed', result, base, progress: backTo([baseline, ...earlier]) };
}

function backTo<Version>(milestones: LoopProgress<Version>['milestones']): LoopProgress<Version> {
  return { best: lastOf(milestones), milestones, proof: 'passed', iterationsSinceProof: 0 };
}

function lastOf<Version>(milestones: LoopProgress<Version>['milestones']): Version {
  return milestones.at(-1) ?? milestones[0];
}

/** A loop keeps no loss in its own scenario, even one within the tolerance, unless it buys a repair. */
function isShownWorse(result: TrialResult<unknown>, scenario: string): boolean {
  const own = result.scenarios.find(({ name }) => name === scenario);
  const hasLost = own?.interval ? own.interval[1] < 0 && !own.gained && own.milestone === null : false;
  return hasLost || isReverted(result) || isNewlyUnsafe(result);
}

/** A gain that is required and not shown yet may still come. */
function isReverted({ clauses }: TrialResult<unknown>): boolean {
  return clauses.some(({ code, verdict }) => verdict === 'revert' && code !== 'no-gain');
}

/** A check never keeps a change in which a violation was seen, even if that could be luck. */
function isNewlyUnsafe({ scenarios }: TrialResult<unknown>): boolean {
  return scenarios.some(({ base, head }) => isViolated(head) && !isViolated(base));
}

function isViolated(side: Numbers | null): boolean {
  return side?.total === -Infinity;
}
