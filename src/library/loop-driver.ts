import { randomUUID } from 'node:crypto';
import { hasScore } from '../gate/compare.js';
import * as policy from '../gate/loop-policy.js';
import type { LoopPolicy, LoopProgress, ProofTrials, LoopTrial, TrialResult } from '../gate/loop-policy.js';
import { disagreement, finalScore, iterationOutcome, objectionsIn, type FinalScore } from '../result/iteration.js';
import { sideResultOf } from '../result/side.js';
import type { Clause } from '../result/types.js';
import { describeProof } from '../result/wording/loop.js';
import { milestoneOf } from '../result/wording/milestone.js';
import { whyUnknown } from '../result/wording/phrases.js';
import { UserError } from '../shared/errors.js';
import { listed } from '../shared/words.js';
import { isPlain, requireCall } from './arguments.js';
import { isGateOptions, isSubmission, judgeRuns, judgeSimulation } from './gate.js';
import type { Facts, GateOptions, JudgedRuns, Judgement, Simulation, Submission } from './gate.js';
import { Milestone, StopReport, type LoopProof, type Offer } from './loop-results.js';
import { RunResult } from './run-result.js';
import { Scorer, type Score } from './scorer.js';

/** The baseline, or a candidate that was kept. */
interface KeptRun<Candidate> {
  iteration: number;
  run: Candidate;
  score: Score;
  description: string;
}

interface SimulatedTrial<Candidate> extends TrialResult<KeptRun<Candidate>>, JudgedRuns {
  clauses: Clause[];
}

type OfferOptions = Pick<Submission, 'facts' | 'rerun' | 'baseRerun'>;

/**
 * Is offered candidates and keeps the best. It never chooses an edit or touches a file. A candidate is a finished run,
 * or a function that runs it in any case. It is the same of the two as the baseline.
 */
export class LoopDriver<Candidate extends RunResult | Simulation = RunResult> {
  readonly baseline: Score;
  private readonly policy: LoopPolicy;
  private readonly offered: Offer[] = [];
  private progress: LoopProgress<KeptRun<Candidate>>;
  /** By the iteration of the best that earned each. */
  private readonly earned = new Map<number, Milestone>();
  /** What was kept since the last milestone. */
  private changes: string[] = [];

  constructor(
    private readonly scorer: Scorer,
    start: Candidate,
    private readonly options: GateOptions = {},
  ) {
    requireCall(
      scorer instanceof Scorer && (start instanceof RunResult || typeof start === 'function') && isGateOptions(options),
      "new LoopDriver(scorer, baselineRun, { facts: ['tests'], requireImprovement })",
    );
    this.policy = {
      scenario: scorer.objective.scenario,
      hasSeeds: scorer.scenario.seeds !== null,
      requireImprovement: options.requireImprovement ?? false,
    };
    if (start instanceof RunResult) {
      scorer.requireOneCase('new LoopDriver(scorer, simulation)');
      this.baseline = scorer.score(start);
    } else {
      this.baseline = this.simulate(policy.baselineTrial({ run: start }, this.policy)).judgement.head;
    }
    if (this.baseline.total === null) {
      throw new UserError(`Nothing could be compared with the baseline: ${whyUnknown(this.baseline)}`);
    }
    const baseline = { iteration: 0, run: start, score: this.baseline, description: 'the baseline' };
    this.progress = policy.firstProgress(baseline);
  }

  /** With seeds, a proof that fails makes this an earlier one again, so read it after each offer and after `stopReport`. */
  get best(): { run: Candidate; score: Score; description: string } {
    const { run, score, description } = this.progress.best;
    return { run, score, description };
  }

  get offers(): Offer[] {
    return [...this.offered];
  }

  get milestones(): Milestone[] {
    return [...this.earned.values()];
  }

  /** Judges a candidate against the best. On 'revert', undoing the edit is the caller's job. */
  offer(description: string, run: Candidate, more?: OfferOptions): Offer {
    const { scorer, progress } = this;
    const judged = this.judge(run, more);
    const { clauses, head: score, interval, seeds } = judged.judgement;
    const { sides, gained } = judged.scenario;
    const base = sideResultOf(sides?.base, scorer.scenario);
    const outcome = iterationOutcome({
      clauses,
      scenario: { name: this.policy.scenario, gained: gained === true, seeds, base },
      recorded: progress.best.score,
      candidate: sides?.head.kind === 'scored' ? score : { metric: null, total: null },
      isKeptForNow: this.policy.hasSeeds,
      unit: scorer.objective.unit,
    });
    const iteration = this.offered.length + 1;
    const kept = outcome.status === 'keep' ? { iteration, run, score, description } : null;
    this.progress = policy.afterCandidate(progress, kept, this.policy);
    if (kept) this.changes = this.policy.hasSeeds ? [...this.changes, description] : [description];

    const earlier = this.milestones.length;
    this.noteMilestone(judged);
    const proof = this.proveIfDue(false);
    const milestone = this.milestones[earlier] ?? null;
    const offer = { iteration, description, ...outcome, score, interval, seeds, clauses, milestone, proof };
    this.offered.push(offer);
    return offer;
  }

  /** `replay` is a fresh run of the best's code, which must reproduce it. A simulation needs none: it is called again. */
  stopReport(replay?: RunResult): StopReport {
    const { run, score } = this.progress.best;
    if (run instanceof RunResult) {
      requireCall(replay instanceof RunResult, "stopReport(replay), with a fresh run of the best's code");
      return this.reportOf(finalScore(score, hasScore(score) ? this.scorer.whyNotReproduced(run, replay) : null));
    }
    requireCall(replay === undefined, 'stopReport(), since the driver runs the simulation itself');
    const lastProof = this.proveIfDue(true);
    const proofs = lastProof ? [lastProof] : [];
    while (hasScore(this.progress.best.score)) {
      const proof = this.runTrials(policy.stopTrials(this.progress, this.policy));
      const { judgement } = proof.result;
      if (proof.outcome !== 'failed')
        return this.reportOf(this.finalScoreOf(judgement), proofs, this.policy.hasSeeds ? judgement : null);
      proofs.push({ outcome: proof.outcome, reason: describeProof(proof, this.policy.scenario) });
    }
    return this.reportOf(finalScore(this.progress.best.score, null), proofs);
  }

  private finalScoreOf({ head, clauses }: Judgement): FinalScore {
    const { score } = this.progress.best;
    // Other seeds give another mean, which takes the place of the record.
    const problem = disagreement(this.policy.hasSeeds ? head : score, head, this.scorer.scenario);
    return problem === null ? finalScore(head, null) : finalScore(score, objectionsIn(clauses) || problem);
  }

  private reportOf(best: FinalScore, proofs: LoopProof[] = [], fresh: Judgement | null = null): StopReport {
    const { offers, milestones } = this;
    const { description } = this.progress.best;
    return new StopReport(this.scorer.objective, { best, description, offers, milestones, proofs, fresh });
  }

  private proveIfDue(isLast: boolean): LoopProof | null {
    if (!policy.isProofDue(this.progress, isLast)) return null;
    const proof = this.runTrials(policy.proofTrials(this.progress, this.policy, isLast));
    if (proof.outcome === 'gain') this.noteMilestone(proof.result);
    if (proof.outcome === 'gain' || proof.outcome === 'failed') this.changes = [];
    return { outcome: proof.outcome, reason: describeProof(proof, this.policy.scenario) };
  }

  private noteMilestone({ scenario, judgement }: JudgedRuns): void {
    const earned = milestoneOf(scenario, `What changed: ${listed(this.changes.map((change) => `"${change}"`))}.`);
    if (earned) this.earned.set(this.progress.best.iteration, new Milestone(earned, judgement.improvement ?? Infinity));
  }

  private runTrials(
    trials: ProofTrials<KeptRun<Candidate>, SimulatedTrial<Candidate>>,
  ): policy.Proof<KeptRun<Candidate>, SimulatedTrial<Candidate>> {
    let step = trials.next();
    while (!step.done) step = trials.next(this.resultOf(step.value));
    this.progress = step.value.progress;
    const undone = [...this.earned.keys()].filter((iteration) => iteration > this.progress.best.iteration);
    for (const iteration of undone) this.earned.delete(iteration);
    return step.value;
  }

  private resultOf(trial: LoopTrial<KeptRun<Candidate>>): SimulatedTrial<Candidate> {
    const judged = this.simulate(trial);
    const { verdict, clauses, interval, base, head } = judged.judgement;
    const { gained, milestone } = judged.scenario;
    const scenario = { name: this.policy.scenario, gained: gained === true, milestone, interval, base, head };
    return { ...judged, verdict, clauses, scenarios: [scenario], head: { ...trial.head, score: head } };
  }

  private judge(run: Candidate, more?: OfferOptions): JudgedRuns {
    const { best } = this.progress;
    const trial = policy.candidateTrial<{ run: Candidate }>({ head: { run }, best, recorded: best.score }, this.policy);
    if (best.run instanceof RunResult) {
      const submission = { ...more, base: best.run, head: run as RunResult };
      requireCall(
        isPlain(more, ['rerun', 'baseRerun', 'facts']) && isSubmission(submission),
        'offer(description, run, { rerun, facts: { tests: true } }), where `rerun` is a second run of the same code',
      );
      return judgeRuns(this.scorer, submission, { ...this.options, ...trial.judging });
    }
    const facts: Facts = more?.facts ?? {};
    requireCall(
      typeof run === 'function' && isPlain(more ?? {}, ['facts']) && isPlain(facts),
      'offer(description, simulation, { facts: { tests: true } })',
    );
    return this.simulate(trial, facts);
  }

  /** Only a candidate has facts. */
  private simulate({ head, base, judging, seeds }: LoopTrial<{ run: Candidate }>, facts?: Facts): JudgedRuns {
    const bothSides: Simulation = (request) =>
      ((request.side === 'base' && base ? base : head).run as Simulation)(request);
    return judgeSimulation(this.scorer, bothSides, facts ?? {}, {
      ...judging,
      facts: facts && this.options.facts,
      hasBase: base !== null,
      seeds: { ...seeds, key: randomUUID() },
    });
  }
}
