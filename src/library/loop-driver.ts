import { hasScore } from '../gate/compare.js';
import { finalScore, iterationOutcome, type FinalScore, type IterationOutcome } from '../result/iteration.js';
import type { Clause, Milestone as Earned } from '../result/types.js';
import { milestoneOf } from '../result/wording/milestone.js';
import { whyUnknown } from '../result/wording/phrases.js';
import { UserError } from '../shared/errors.js';
import { formatNumber, withUnit } from '../shared/numbers.js';
import { isGateOptions, isSubmission, judgeRuns, type GateOptions, type Submission } from './gate.js';
import type { Objective } from './objective.js';
import { isPlain, requireCall } from './arguments.js';
import { RunResult } from './run-result.js';
import { Scorer, type Score } from './scorer.js';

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
  score: Score;
  clauses: Clause[];
  milestone: Milestone | null;
}

/** Is offered candidates and keeps the best. It never chooses an edit, runs a simulation or touches a file. */
export class LoopDriver {
  readonly baseline: Score;
  private readonly offered: Offer[] = [];
  private kept: { run: RunResult; score: Score; description: string };

  constructor(
    private readonly scorer: Scorer,
    baseline: RunResult,
    private readonly options: GateOptions = {},
  ) {
    requireCall(
      scorer instanceof Scorer && baseline instanceof RunResult && isGateOptions(options),
      "new LoopDriver(scorer, baselineRun, { facts: ['tests'], requireImprovement })",
    );
    this.baseline = scorer.score(baseline);
    if (this.baseline.total === null) {
      throw new UserError(`Nothing could be compared with the baseline: ${whyUnknown(this.baseline)}`);
    }
    this.kept = { run: baseline, score: this.baseline, description: 'the baseline' };
  }

  get best(): { run: RunResult; score: Score; description: string } {
    return { ...this.kept };
  }

  get offers(): Offer[] {
    return [...this.offered];
  }

  get milestones(): Milestone[] {
    return this.offered.flatMap(({ milestone }) => milestone ?? []);
  }

  /** Judges a run against the best. On 'revert', undoing the edit is the caller's job. */
  offer(description: string, run: RunResult, more: Pick<Submission, 'facts' | 'rerun' | 'baseRerun'>): Offer {
    const { scorer } = this;
    const submission = { ...more, base: this.kept.run, head: run };
    requireCall(
      isPlain(more, ['rerun', 'baseRerun', 'facts']) && isSubmission(submission),
      'offer(description, run, { rerun, facts: { tests: true } }), where `rerun` is a second run of the same code',
    );
    const { scenario: name, unit } = scorer.objective;
    const best = this.kept.score;
    const { judgement, decision } = judgeRuns(scorer, submission, { ...this.options, loop: { scenario: name, best } });
    const { clauses, head, improvement } = judgement;
    const scenario = decision.scenarios[0]!;
    const candidate = scenario.sides?.head.kind === 'scored' ? head : { metric: null, total: null };
    const outcome = iterationOutcome({ clauses, best, candidate, gained: scenario.gained === true, unit });
    const earned = milestoneOf(scenario, `What changed: "${description}".`);
    const milestone = earned && new Milestone(earned, improvement ?? Infinity);
    if (outcome.status === 'keep') this.kept = { run, score: head, description };
    const offer = { iteration: this.offered.length + 1, description, ...outcome, score: head, clauses, milestone };
    this.offered.push(offer);
    return offer;
  }

  /** `replay` is a fresh run of the best's code, which must reproduce it. */
  stopReport(replay: RunResult): StopReport {
    requireCall(replay instanceof RunResult, "stopReport(replay), with a fresh run of the best's code");
    const { run, score, description } = this.kept;
    const best = finalScore(score, hasScore(score) ? this.scorer.whyNotReproduced(run, replay) : null);
    return new StopReport(this.scorer.objective, best, description, this.offers);
  }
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
  ) {
    const kept = offers.filter(({ status }) => status === 'keep').length;
    this.reproduced = best.reproduced === true;
    this.milestones = this.reproduced ? offers.flatMap(({ milestone }) => milestone ?? []) : [];
    this.counts = { iterations: offers.length, kept, reverted: offers.length - kept };
    const outcome = best.reproduced
      ? `${withUnit(formatNumber(best.metric ?? NaN), unit)}, reproduced.`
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
