import fs from 'node:fs';
import path from 'node:path';
import type { SuppliedFact } from '../gate/evidence.js';
import { afterCandidate, baselineTrial, candidateTrial, firstProgress, type LoopPolicy } from '../gate/loop-policy.js';
import type { Repository } from '../git/repository.js';
import { fileMatcher, logPatternsOf } from '../replay/patterns.js';
import { clip, oneLine } from '../report/escape.js';
import { objectionsIn } from '../result/iteration.js';
import { UserError, messageOf, stopIfInterrupted } from '../shared/errors.js';
import { decodeText } from '../shared/text.js';
import { listed, shortSha } from '../shared/words.js';
import { outcomeOf, whyNoCandidate, withoutReplay, type Proposal } from './candidate.js';
import { carriedDigests } from './carried-files.js';
import { isOwnFile } from './files.js';
import { parseGoal } from './goal.js';
import { adviceIn, bestOf, canBeBeaten, outputIn, replayTrial, scoreIn } from './replays.js';
import type { LoopContext, LoopReplay } from './replays.js';
import { writeResults } from './results-file.js';
import {
  formatMetric,
  formatScore,
  loopFolder,
  nextIteration,
  numbersOf,
  policyOf,
  progressOf,
  rulesOf,
  saveState,
  secondsSpent,
  type Best,
  type Ending,
  type Iteration,
  type LoopRules,
  type LoopState,
} from './state.js';
import { keepLogsOf } from './why.js';
import { WorkingTree } from './working-tree.js';

const LONGEST_DESCRIPTION = 300;

/**
 * One loop in one working tree; its caller holds the lock. An iteration counts once its row is in the state, and all
 * that comes before that can be done again.
 */
export class Loop {
  readonly repository: Repository;
  readonly progress: (line: string) => void;
  readonly signal: AbortSignal;
  readonly folder: string;
  readonly goalFile: string;
  readonly resultsFile: string;
  readonly isOwn = (file: string): boolean => isOwnFile(this.state.files, file);
  readonly rules: LoopRules;
  readonly policy: LoopPolicy;
  readonly tree: WorkingTree;

  constructor(
    { repository, progress, signal }: LoopContext,
    readonly state: LoopState,
  ) {
    this.repository = repository;
    this.progress = progress;
    this.signal = signal;
    this.folder = loopFolder(repository);
    this.goalFile = path.resolve(repository.root, state.files.goal);
    this.resultsFile = path.resolve(repository.root, state.files.results);
    this.rules = rulesOf(state);
    this.policy = policyOf(state, this.rules);
    const isLog = fileMatcher(logPatternsOf(this.rules.config.scenarios), path.posix.dirname(state.config.path), []);
    this.tree = new WorkingTree({
      repository,
      branch: state.branch,
      rules: () => ({ folder: this.folder, isOwn: this.isOwn, isLog, ignoring: [state.start, this.bestCommit] }),
      refPrefix: () => `refs/simgate/loops/${state.id}/${this.next}`,
      onSaved: (what, where) => this.note(`${what}: saved in ${where}.`),
    });
  }

  get next(): number {
    return nextIteration(this.state);
  }

  get bestCommit(): string {
    return this.state.best?.commit ?? this.state.start;
  }

  save(): Promise<void> {
    return saveState(this.folder, this.state);
  }

  stage(name: 'read' | 'generate' | 'evaluate' | 'keep' | 'revert' | 'proof' | 'log' | 'note', text: string): void {
    this.progress(`  ${name.padEnd(9)}${text}`);
  }

  /** Reads the goal anew. A file that is gone or unclear must not end a night's work, so the last goal stands. */
  readGoal(): void {
    const { state, goalFile: file } = this;
    const { unit } = this.rules.objective;
    try {
      if (!fs.existsSync(file)) {
        fs.mkdirSync(path.dirname(file), { recursive: true });
        fs.writeFileSync(file, state.goal.text);
        this.note(`${state.files.goal} was gone, and is back as it was last read.`);
      }
      const goal = this.parseGoalFile();
      const [from, to] = [state.goal.target, goal.target];
      if (goal.text.trim() === '' && from !== null) throw new UserError(`${state.files.goal} is empty.`);
      state.goal = goal;
      if (from === to) return;
      state.targetChanges.push({ iteration: this.next, from, to });
      this.note(`The target changed from ${formatScore(from, unit, 'none')} to ${formatScore(to, unit, 'none')}.`);
    } catch (error) {
      this.note(`${messageOf(error)} The target is still ${formatScore(state.goal.target, unit, 'none')}.`);
    }
  }

  parseGoalFile(): LoopState['goal'] {
    const text = decodeText(fs.readFileSync(this.goalFile));
    const goal = parseGoal(text, this.rules.objective);
    if (goal.kind === 'unclear') throw new UserError(`${this.state.files.goal}:${goal.line}: ${goal.problem}`);
    return { text, target: goal.target };
  }

  /** Writes row 0. If no candidate could ever be compared with it, that ends the loop. */
  async scoreBaseline(): Promise<void> {
    const { state } = this;
    this.progress(`Baseline: ${shortSha(state.start)}`);
    const result = await this.replayAlone(state.start);
    await this.resetTo(state.start);

    const [reason, detail] = [objectionsIn(result.clauses), outputIn(result.clauses)];
    if (reason) this.stage('evaluate', reason);
    for (const advice of adviceIn(result.clauses)) this.note(advice);
    Object.assign(state, firstProgress(bestOf(result, state.scenario, 0)));
    if (!canBeBeaten(result)) state.ending = { stopped: 'baseline', failure: reason, fresh: null, notes: [] };
    const row = {
      iteration: 0,
      status: 'baseline',
      description: 'The starting point',
      delta: null,
      gained: false,
    } as const;
    const score = scoreIn(result, state.scenario);
    await this.log({ ...row, ...score, milestones: [], proof: null, commit: state.start, ref: null, reason, detail });
  }

  replayAlone(commit: string): Promise<LoopReplay> {
    return replayTrial(this, baselineTrial({ commit }, this.policy), { supplied: this.state.supplied });
  }

  /** The last three stages, for whatever is in the working tree: evaluate, keep or revert, log. */
  async offer(proposal: Proposal): Promise<Iteration> {
    const { state, tree, next: iteration } = this;
    const progress = progressOf(state);
    const { best } = progress;
    const description = clip(oneLine(proposal.description), LONGEST_DESCRIPTION) || 'No description';
    const snapshot = await tree.snapshot(best.commit);
    const message = `${description}\n\nIteration ${iteration} of a simgate loop.`;
    const { commit, ref } = await tree.save(snapshot.tree, best.commit, 'candidate', message);

    this.stage('evaluate', `${shortSha(commit)}: ${listed(snapshot.files) || 'no file changed'}`);
    const problem = whyNoCandidate(proposal, snapshot);
    const result = problem ? null : await this.replayCandidate(commit, best, proposal.supplied ?? []);
    stopIfInterrupted(this.signal);
    const outcome = result
      ? outcomeOf(result, best, this.policy, this.rules.objective.unit)
      : withoutReplay(problem, proposal);

    this.stage(outcome.status === 'keep' ? 'keep' : 'revert', outcome.reason);
    const kept = result && outcome.status === 'keep' ? bestOf(result, state.scenario, iteration) : null;
    await this.resetTo(kept ? commit : best.commit);
    Object.assign(state, afterCandidate(progress, kept, this.policy));
    state.lastWhy = kept ? [] : (result?.why ?? []);
    return this.log({ ...outcome, iteration, commit, ref, description });
  }

  /** Saves whatever an interrupted iteration left, and goes back to the best. */
  async recover(): Promise<void> {
    await this.tree.restore(this.bestCommit, 'interrupted', 'What the interrupted iteration left');
    await this.tree.moveBranch(this.bestCommit);
  }

  /** Makes the tree and the branch exactly `commit`. */
  async resetTo(commit: string): Promise<void> {
    const what = 'Files that appeared or changed outside the candidate and that git does not ignore';
    await this.tree.restore(commit, 'leftovers', what);
    await this.tree.moveBranch(commit, this.bestCommit);
  }

  async end(stopped: Ending['stopped'], last: Pick<Ending, 'failure' | 'fresh'>): Promise<void> {
    const { state } = this;
    this.stopClock();
    state.ending = { stopped, ...last, notes: state.notes.splice(0) };
    await this.saveRows();
  }

  /** Saves the state, and brings the results file and the kept logs up to date with it. */
  async saveRows(): Promise<void> {
    const { iterations, milestones, best } = this.state;
    this.stopClock();
    await this.save();
    await this.writeResults();
    // The brief names logs of the last candidate and of the best, which a milestone may become again.
    const named = new Set([...milestones, best, iterations.at(-1)].map((it) => it?.iteration));
    const commits = iterations.filter(({ iteration }) => named.has(iteration)).map(({ commit }) => commit);
    keepLogsOf([this.bestCommit, ...commits], this.folder);
  }

  /** Shown at once, and kept for the next row. */
  note(text: string): void {
    if (this.state.notes.includes(text)) return;
    this.state.notes.push(text);
    this.stage('note', text);
  }

  async writeResults(): Promise<void> {
    const { files } = this.state;
    try {
      const copy = await writeResults(this.resultsFile, this.state, this.folder);
      if (copy) this.note(`${files.results} had been edited, and is written anew. The edited file is ${copy}.`);
    } catch (error) {
      // A spreadsheet on Windows locks the file that it shows. The state has the rows, so the next write catches up.
      this.progress(
        `${files.results} cannot be written now: ${messageOf(error)} No row is lost; the loop's next command adds them.`,
      );
    }
  }

  private async replayCandidate(commit: string, best: Best, given: SuppliedFact[]): Promise<LoopReplay> {
    const { state } = this;
    // The branch holds only what was kept, even if the proposer committed and the loop is killed during the replay.
    await this.tree.moveBranch(best.commit);
    const fromStart = state.supplied.filter(({ name }) => !given.some((fact) => fact.name === name));
    const versions = { head: { commit }, best, recorded: numbersOf(best, state.scenario) };
    return replayTrial(this, candidateTrial<{ commit: string }>(versions, this.policy), {
      supplied: [...fromStart, ...given],
      config: await this.repository.readFile(commit, state.config.path),
    });
  }

  async log(row: Omit<Iteration, 'target' | 'notes'>): Promise<Iteration> {
    const { state } = this;
    // Both files may have been edited during this iteration, which its row must show.
    this.readGoal();
    await this.noteCarriedFiles();
    if (this.next > 0 && state.leaving === null) await this.writeResults();
    const logged = { ...row, target: state.goal.target, notes: state.notes.splice(0) };
    state.iterations.push(logged);
    await this.saveRows();
    const score = formatMetric(row.metric, row, this.rules.objective.unit);
    this.stage('log', `row ${row.iteration} of ${state.files.results}: ${row.status}, ${score}`);
    for (const { brief } of row.milestones) this.progress(`  Milestone: ${brief}`);
    return logged;
  }

  private async noteCarriedFiles(): Promise<void> {
    const now = await carriedDigests(this.repository, this.rules.config, path.posix.dirname(this.state.config.path));
    const atStart = (this.state.carried ??= now);
    const changed = Object.keys({ ...atStart, ...now }).filter((file) => atStart[file] !== now[file]);
    if (changed.length === 0) return;
    this.note(
      `Under \`carry\`, ${listed(changed)} has changed since the start. No revert undoes that, and it may spoil the scores.`,
    );
  }

  private stopClock(): void {
    this.state.clock = { spent: secondsSpent(this.state), since: Date.now() };
  }
}
