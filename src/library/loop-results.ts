// What a LoopDriver hands back.
import type { FinalScore, IterationOutcome } from '../result/iteration.js';
import type { Clause, MilestoneResult } from '../result/types.js';
import { describeReliability, unitOfGain } from '../result/wording/loop.js';
import { describeGains } from '../result/wording/phrases.js';
import { UserError } from '../shared/errors.js';
import { formatAmount } from '../shared/numbers.js';
import type { Judgement } from './gate.js';
import type { Objective } from './objective.js';
import type { Score } from './scorer.js';

/** A step forward that is worth reading about. */
export class Milestone {
  readonly kind: MilestoneResult['kind'];
  /** "slide 0.88 s -> 0.64 s". */
  readonly brief: string;
  /** The objective before and after, why that is better, and what changed. */
  readonly text: string;

  /** @internal */
  constructor(
    earned: MilestoneResult,
    private readonly gain: number,
  ) {
    ({ kind: this.kind, brief: this.brief, text: this.text } = earned);
  }

  /** The rise in the total over the best before it. Infinity for the first working answer. */
  improvement(): number {
    return this.gain;
  }

  toString(): string {
    return this.text;
  }
}

/** What became of one candidate. */
export interface Offer extends IterationOutcome {
  /** From 1. */
  iteration: number;
  description: string;
  /** With seeds, it is that of fresh ones. */
  score: Score;
  /** Of the improvement, and how many seeds it took. Both are null without seeds. */
  interval: readonly [number, number] | null;
  seeds: number | null;
  clauses: Clause[];
  /** With seeds only a proof earns one, and it is of all that was kept since the last. */
  milestone: Milestone | null;
  /** The proof of the best that followed this offer, if one was due. */
  proof: LoopProof | null;
}

/** With seeds, what is kept for now is put to a check's whole test from time to time. */
export interface LoopProof {
  /** After 'failed', the driver's `best` is the last milestone again. */
  outcome: 'gain' | 'passed' | 'undecided' | 'failed';
  reason: string;
}

/** @internal */
export interface LoopSummary {
  best: FinalScore;
  description: string;
  offers: Offer[];
  milestones: Milestone[];
  /** Those that ended the loop. */
  proofs: LoopProof[];
  fresh: Judgement | null;
}

/** The end of a loop. It gives no score that did not reproduce. */
export class StopReport {
  readonly reproduced: boolean;
  /** Empty unless the best reproduced, since their text holds its score. */
  readonly milestones: Milestone[];
  readonly counts: { iterations: number; kept: number; reverted: number };
  /** With seeds, the baseline and the best on one more fresh set. If the baseline is the best, only `head` was run. */
  readonly fresh: Judgement | null;
  readonly text: string;
  private readonly best: FinalScore;

  /** @internal */
  constructor({ scenario, unit }: Objective, { best, description, offers, milestones, proofs, fresh }: LoopSummary) {
    const kept = offers.filter(({ status }) => status === 'keep').length;
    this.best = best;
    this.fresh = fresh;
    this.reproduced = best.reproduced === true;
    this.milestones = this.reproduced ? milestones : [];
    this.counts = { iterations: offers.length, kept, reverted: offers.length - kept };
    const reliability = describeReliability(fresh?.reliability ?? []);
    this.text = [
      `${scenario}: ${outcomeOf(best, fresh, unit)}`,
      ...(reliability ? [`Reliability: ${reliability}.`] : []),
      `The best is ${description}. ${kept} kept, ${this.counts.reverted} reverted.`,
      ...proofs.filter(({ outcome }) => outcome === 'failed').map(({ reason }) => reason),
      ...this.milestones.map(({ text }) => `Milestone: ${text}`),
    ].join('\n');
  }

  /** The best's total, where bigger is better. Throws unless the best reproduced. */
  reportedScore(): number {
    return this.confirmed().total;
  }

  /** The best's objective, in its own units and sign. Throws unless the best reproduced. */
  reportedMetric(): number {
    return this.confirmed().metric ?? NaN;
  }

  /** The total that failed to reproduce; null if none did. It is not a result. */
  unreproducedScoreForDiagnosis(): number | null {
    return this.best.reproduced === false ? this.best.unreproducedScoreForDiagnosis : null;
  }

  toString(): string {
    return this.text;
  }

  private confirmed(): Extract<FinalScore, { reproduced: true }> {
    if (this.best.reproduced) return this.best;
    throw new UserError(`The best did not reproduce, so it has no score to report. ${this.best.reason}`);
  }
}

function outcomeOf(best: FinalScore, fresh: Judgement | null, unit: string | null): string {
  if (!best.reproduced) return `no score. ${best.reason}`;
  const metric = formatAmount(best.metric ?? NaN, unit);
  if (!fresh) return `${metric}, reproduced.`;
  const gain = fresh.interval && describeGains(fresh.interval, unitOfGain(fresh.base, fresh.head, unit));
  return `${metric}, on ${fresh.seeds} fresh seeds${gain ? ` (against the baseline: ${gain})` : ''}.`;
}
