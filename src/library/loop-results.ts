// What a LoopDriver hands back.
import type { FinalScore, IterationOutcome } from '../result/iteration.js';
import type { Clause, Milestone as Earned } from '../result/types.js';
import { UserError } from '../shared/errors.js';
import { formatAmount } from '../shared/numbers.js';
import type { Judgement } from './gate.js';
import type { Objective } from './objective.js';
import type { Score } from './scorer.js';

/** A step forward that is worth reading about. */
export class Milestone {
  readonly kind: Earned['kind'];
  /** "slide 0.88 s -> 0.64 s". */
  readonly brief: string;
  /** The objective before and after, why that is better, and what changed. */
  readonly text: string;

  /** @internal */
  constructor(
    earned: Earned,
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
  /** With seeds, a finalist's score is that of the fresh ones. */
  score: Score;
  /** Of the improvement, and how many seeds it took. Both are null without seeds. */
  interval: readonly [number, number] | null;
  seeds: number | null;
  clauses: Clause[];
  milestone: Milestone | null;
}

/** The end of a loop. It gives no score that did not reproduce. */
export class StopReport {
  readonly reproduced: boolean;
  /** Empty unless the best reproduced, since their text holds its score. */
  readonly milestones: Milestone[];
  readonly counts: { iterations: number; kept: number; reverted: number };
  readonly text: string;

  /** @internal */
  constructor(
    { scenario, unit }: Objective,
    private readonly best: FinalScore,
    description: string,
    offers: Offer[],
    /** With seeds, the baseline and the best on one more fresh set. Without a kept candidate only `head` was run. */
    readonly fresh: Judgement | null = null,
  ) {
    const kept = offers.filter(({ status }) => status === 'keep').length;
    this.reproduced = best.reproduced === true;
    this.milestones = this.reproduced ? offers.flatMap(({ milestone }) => milestone ?? []) : [];
    this.counts = { iterations: offers.length, kept, reverted: offers.length - kept };
    const outcome = best.reproduced
      ? `${formatAmount(best.metric ?? NaN, unit)}, ${fresh ? `on ${fresh.seeds} fresh seeds` : 'reproduced'}.`
      : `no score. ${best.reason}`;
    this.text = [
      `${scenario}: ${outcome}`,
      `The best is ${description}. ${kept} kept, ${this.counts.reverted} reverted.`,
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
