import { randomUUID } from 'node:crypto';
import { hasScore } from '../gate/compare.js';
import { disagreement, finalScore, iterationOutcome, objectionsIn } from '../result/iteration.js';
import { meanOverSeeds } from '../result/side.js';
import { milestoneOf } from '../result/wording/milestone.js';
import { whyUnknown } from '../result/wording/phrases.js';
import { UserError } from '../shared/errors.js';
import { isPlain, requireCall } from './arguments.js';
import { isGateOptions, isSubmission, judgeRuns, judgeSimulation } from './gate.js';
import type { Facts, GateOptions, Judged, Simulation, Submission } from './gate.js';
import { Milestone, StopReport, type Offer } from './loop-results.js';
import { RunResult } from './run-result.js';
import { Scorer, type Score } from './scorer.js';

/**
 * Is offered candidates and keeps the best. It never chooses an edit or touches a file. A candidate is a finished run,
 * or a function that runs it in any case. It is the same of the two as the baseline.
 */
export class LoopDriver<Candidate extends RunResult | Simulation = RunResult> {
  readonly baseline: Score;
  private readonly offered: Offer[] = [];
  private kept: { run: Candidate; score: Score; description: string };

  constructor(
    private readonly scorer: Scorer,
    private readonly start: Candidate,
    private readonly options: GateOptions = {},
  ) {
    requireCall(
      scorer instanceof Scorer && (start instanceof RunResult || typeof start === 'function') && isGateOptions(options),
      "new LoopDriver(scorer, baselineRun, { facts: ['tests'], requireImprovement })",
    );
    if (start instanceof RunResult) scorer.requireOneCase('new LoopDriver(scorer, simulation)');
    this.baseline =
      start instanceof RunResult
        ? scorer.score(start)
        : judgeSimulation(scorer, start, {}, { hasBase: false }).judgement.head;
    if (this.baseline.total === null) {
      throw new UserError(`Nothing could be compared with the baseline: ${whyUnknown(this.baseline)}`);
    }
    this.kept = { run: start, score: this.baseline, description: 'the baseline' };
  }

  get best(): { run: Candidate; score: Score; description: string } {
    return { ...this.kept };
  }

  get offers(): Offer[] {
    return [...this.offered];
  }

  get milestones(): Milestone[] {
    return this.offered.flatMap(({ milestone }) => milestone ?? []);
  }

  /** Judges a candidate against the best. On 'revert', undoing the edit is the caller's job. */
  offer(description: string, run: Candidate, more?: Pick<Submission, 'facts' | 'rerun' | 'baseRerun'>): Offer {
    const { judgement, decision } = this.judge(run, more);
    const { clauses, head, improvement, interval, seeds } = judgement;
    const scenario = decision.scenarios[0]!;
    const { head: own, base } = scenario.sides ?? {};
    const candidate = own?.kind === 'scored' ? head : { metric: null, total: null };
    // Means compare only on the same seeds.
    const mean = base && 'score' in base && base.score ? meanOverSeeds(base.score, this.scorer.scenario).mean : null;
    const best = seeds === null ? this.kept.score : { metric: mean, total: judgement.base.total };
    const { unit } = this.scorer.objective;
    const outcome = iterationOutcome({ clauses, best, candidate, gained: scenario.gained === true, unit });
    const earned = milestoneOf(scenario, `What changed: "${description}".`);
    const milestone = earned && new Milestone(earned, improvement ?? Infinity);
    if (outcome.status === 'keep') this.kept = { run, score: head, description };
    const iteration = this.offered.length + 1;
    const offer = { iteration, description, ...outcome, score: head, interval, seeds, clauses, milestone };
    this.offered.push(offer);
    return offer;
  }

  /** `replay` is a fresh run of the best's code, which must reproduce it. A simulation needs none: it is called again. */
  stopReport(replay?: RunResult): StopReport {
    const { scorer, start, offers } = this;
    const { run, score, description } = this.kept;
    if (run instanceof RunResult) {
      requireCall(replay instanceof RunResult, "stopReport(replay), with a fresh run of the best's code");
      const best = finalScore(score, hasScore(score) ? scorer.whyNotReproduced(run, replay!) : null);
      return new StopReport(scorer.objective, best, description, offers);
    }
    requireCall(replay === undefined, 'stopReport(), since the driver runs the simulation itself');
    if (!hasScore(score)) return new StopReport(scorer.objective, finalScore(score, null), description, offers);
    const seeds = scorer.scenario.seeds === null ? undefined : { key: randomUUID(), onceTimes: 10 };
    const options = { seeds, hasBase: seeds !== undefined && run !== start };
    const { judgement } = judgeSimulation(scorer, bothSides(start as Simulation, run), {}, options);
    const { head, clauses } = judgement;
    // Other seeds give another mean, which takes the place of the record.
    const problem = disagreement(seeds ? head : score, head, scorer.scenario);
    const best = problem === null ? finalScore(head, null) : finalScore(score, objectionsIn(clauses) || problem);
    return new StopReport(scorer.objective, best, description, offers, seeds ? judgement : null);
  }

  private judge(head: Candidate, more?: Pick<Submission, 'facts' | 'rerun' | 'baseRerun'>): Judged {
    const { scorer, kept } = this;
    const options = { ...this.options, loop: { scenario: scorer.objective.scenario, best: kept.score } };
    if (kept.run instanceof RunResult) {
      const submission = { ...more, base: kept.run, head: head as RunResult };
      requireCall(
        isPlain(more, ['rerun', 'baseRerun', 'facts']) && isSubmission(submission),
        'offer(description, run, { rerun, facts: { tests: true } }), where `rerun` is a second run of the same code',
      );
      return judgeRuns(scorer, submission, options);
    }
    const facts: Facts = more?.facts ?? {};
    requireCall(
      typeof head === 'function' && isPlain(more ?? {}, ['facts']) && isPlain(facts),
      'offer(description, simulation, { facts: { tests: true } })',
    );
    const simulate = bothSides(kept.run, head as Simulation);
    return judgeSimulation(scorer, simulate, facts, { ...options, hasBase: true, seeds: { key: randomUUID() } });
  }
}

function bothSides(base: Simulation, head: Simulation): Simulation {
  return (request) => (request.side === 'base' ? base : head)(request);
}
