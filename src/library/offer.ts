import type { IterationOutcome } from '../result/iteration.js';
import type { Clause, Milestone as Earned } from '../result/types.js';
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
