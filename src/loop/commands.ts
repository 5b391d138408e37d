// The ways to drive a loop: `run`, with a proposer, and `start`, `offer` and `stop`, for an agent that drives itself.
import fs from 'node:fs';
import path from 'node:path';
import { lockHolder, tryLock } from '../command/lock.js';
import { Interrupted, UserError, stopIfInterrupted } from '../shared/errors.js';
import { listed, shortSha } from '../shared/words.js';
import { briefOf } from './brief.js';
import type { Proposal } from './candidate.js';
import { Loop } from './loop.js';
import { finishGoingBack, proveIfDue } from './proofs.js';
import { propose, type Proposer } from './proposer.js';
import { outputIn, type LoopContext } from './replays.js';
import type { OfferAnswer } from './report.js';
import { resultsAreBehind } from './results-file.js';
import { beginLoop, wrongBranchError, resumeLoop, type LoopSettings } from './start.js';
import {
  formatScore,
  loadState,
  loopFolder,
  reasonToStop,
  secondsSpent,
  spentBudget,
  stateFile,
  writeAtomically,
  type LoopState,
} from './state.js';
import { replayBest } from './stop.js';
import { currentBranch } from './working-tree.js';

const DEFAULT_ITERATIONS = 10;

export const NO_LOOP =
  'No loop has begun in this working tree. Begin one with "simgate loop start" or "simgate loop run".';

export function runLoop(context: LoopContext, settings: LoopSettings, proposer: Proposer): Promise<LoopState> {
  return withLock(context, async (unfinished) => {
    if (unfinished?.state.driver === 'start') throw stillOpenError(unfinished.state);
    const budget = { ...settings.budget, iterations: settings.budget.iterations ?? DEFAULT_ITERATIONS };
    if (unfinished) await resumeLoop(unfinished, settings);
    const loop = unfinished ?? (await begin(context, { ...settings, budget }, 'run'));
    const { state } = loop;
    try {
      while (!state.ending) await iterate(loop, proposer);
    } catch (error) {
      // Ctrl-C in a terminal also reaches git, whose failure then says nothing.
      if (!context.signal.aborted) throw error;
      await pause(loop);
      throw new Interrupted();
    }
    return state;
  });
}

export function startLoop(context: LoopContext, settings: LoopSettings): Promise<LoopState> {
  return withLock(context, async (unfinished) => {
    if (unfinished) throw stillOpenError(unfinished.state);
    return (await begin(context, settings, 'start')).state;
  });
}

/** An offer that is interrupted before its row leaves the edits where they are, to be offered again. */
export function offerToLoop(
  context: LoopContext,
  proposal: Proposal,
): Promise<{ state: LoopState; offered: OfferAnswer }> {
  return withLock(context, async (loop) => {
    if (!loop?.state.best)
      throw new UserError('No loop is open in this working tree. Begin one with "simgate loop start".');
    const { state, repository } = loop;
    if (state.driver === 'run') throw stillOpenError(state);
    if ((await currentBranch(repository)) !== state.branch) throw wrongBranchError(state);
    if (spentBudget(state)) {
      throw new UserError(
        'The budget is spent, so your changes were not evaluated or touched. Run "simgate loop stop".',
      );
    }
    await requireBestRuns(loop);
    loop.readGoal();
    announce(loop);
    const row = await loop.offer(proposal);
    // An agent that is told to stop at the target must have reached it.
    const earned = await proveIfDue(loop, reasonToStop(state, loop.rules.objective) === 'target');
    return { state, offered: { row, lastProof: earned && state.lastProof, milestones: earned ?? row.milestones } };
  });
}

/** Ends the loop. If it has ended already, its report is given again. */
export function stopLoop(context: LoopContext): Promise<LoopState> {
  return withLock(context, async (loop) => {
    if (!loop?.state.best) {
      const ended = await loadState(loopFolder(context.repository));
      if (!ended?.ending) throw new UserError(NO_LOOP);
      const last = new Loop(context, ended);
      if (resultsAreBehind(last.resultsFile, ended, last.folder)) await last.writeResults();
      return ended;
    }
    const { state, tree, bestCommit } = loop;
    if (state.driver === 'run') {
      if (!state.paused && (await tree.onlyLoopMovedBranch(bestCommit))) await loop.recover();
      state.clock.since = Date.now();
    }
    loop.readGoal();
    await proveIfDue(loop, true);
    let last = await replayBest(loop);
    while (!last) last = await replayBest(loop);
    const { files } = await tree.snapshot(loop.bestCommit);
    if (files.length > 0) loop.note(`Changes that the loop has not scored were left as they are: ${listed(files)}.`);
    await loop.end(reasonToStop(state, loop.rules.objective) ?? 'request', last);
    return state;
  });
}

/** The id of a process that is working on the loop. */
export function runningLoop(folder: string): number | null {
  return lockHolder(path.join(folder, 'lock'));
}

/** Holds the lock while `work` has the unfinished loop, if there is one. */
async function withLock<T>(context: LoopContext, work: (unfinished: Loop | null) => Promise<T>): Promise<T> {
  const folder = loopFolder(context.repository);
  const lock = tryLock(path.join(folder, 'lock'));
  if (lock.kind === 'held') {
    const owner = lock.pid === null ? '' : `, as process ${lock.pid}`;
    throw new UserError(
      `A loop is already running in this working tree${owner}. Wait for it or end it with Ctrl-C; ` +
        `"simgate loop status" shows how far it is. If that process is not simgate, delete ${path.join(folder, 'lock')}.`,
    );
  }
  try {
    const state = await loadState(folder);
    const unfinished = state?.best && !state.ending ? new Loop(context, state) : null;
    if (unfinished) await finishGoingBack(unfinished);
    return await work(unfinished);
  } finally {
    lock.release();
  }
}

async function begin(context: LoopContext, settings: LoopSettings, driver: LoopState['driver']): Promise<Loop> {
  // A loop that was killed in its baseline has nothing to carry on with, but its replay may have left files.
  const earlier = await loadState(loopFolder(context.repository));
  if (earlier && !earlier.best) await abandon(new Loop(context, earlier));
  const loop = await beginLoop(context, settings, driver);
  try {
    await loop.scoreBaseline();
  } catch (error) {
    await abandon(loop);
    stopIfInterrupted(context.signal);
    throw error;
  }
  return loop;
}

/** Left behind, the state would have the next start take a person's edits for the leavings of a kill. */
async function abandon(loop: Loop): Promise<void> {
  if (await loop.tree.onlyLoopMovedBranch(loop.bestCommit)) await loop.recover();
  fs.rmSync(stateFile(loop.folder));
}

/** One step: a proof, the end of the loop, or an iteration. Going back can take away the reason to stop. */
async function iterate(loop: Loop, proposer: Proposer): Promise<void> {
  const { state, rules } = loop;
  await requireBestRuns(loop);
  stopIfInterrupted(loop.signal);
  loop.readGoal();
  const stopped = reasonToStop(state, rules.objective);
  if (await proveIfDue(loop, stopped !== null)) return;
  if (stopped) {
    const last = await replayBest(loop);
    if (last) await loop.end(stopped, last);
    return;
  }
  announce(loop);

  const brief = path.join(loop.folder, 'brief.md');
  await writeAtomically(brief, briefOf(state, rules));
  loop.stage('generate', proposer.command);
  const secondsLeft = Math.ceil((state.budget.seconds ?? Infinity) - secondsSpent(state));
  const limited = { ...proposer, timeoutSeconds: Math.max(1, Math.min(proposer.timeoutSeconds, secondsLeft)) };
  const proposal = await propose(limited, { SIMGATE_ITERATION: String(loop.next), SIMGATE_BRIEF: brief }, loop.signal);
  stopIfInterrupted(loop.signal);
  await loop.offer(proposal);
}

/** A stored loop may have scored its best with the user's ignored files, in their folder or from a copy. */
async function requireBestRuns(loop: Loop): Promise<void> {
  const ignoredCopy = path.join(loop.folder, 'ignored');
  if (loop.state.runsInCheckout && !fs.existsSync(ignoredCopy)) return;
  loop.progress(`Trying the best, ${shortSha(loop.bestCommit)}, in a checkout`);
  const { scenarios, clauses } = await loop.replayAlone(loop.bestCommit);
  const lacking = scenarios.find(({ head }) => head?.problem !== null);
  if (!lacking) {
    fs.rmSync(ignoredCopy, { recursive: true, force: true, maxRetries: 5 });
    loop.state.runsInCheckout = true;
    return loop.save();
  }
  const problem = `${lacking.name}: ${lacking.head?.problem ?? 'it was not run'}\n${outputIn(clauses) ?? ''}`.trimEnd();
  if (loop.state.driver === 'run') loop.state.paused = true;
  await loop.save();
  throw new UserError(
    'The best does not run in a checkout, so no candidate can be compared with it. Nothing was evaluated or touched. ' +
      'End this loop with "simgate loop stop", list the ignored files that it needs under `carry`, commit that, and ' +
      `begin a new loop.\n${problem}`,
  );
}

async function pause(loop: Loop): Promise<void> {
  await loop.recover();
  loop.state.paused = true;
  await loop.save();
  loop.progress('The tree holds the best so far. The same command carries on; "simgate loop stop" ends the loop.');
}

function announce(loop: Loop): void {
  const { files, goal, budget } = loop.state;
  loop.progress(`Iteration ${loop.next}${budget.iterations === null ? '' : ` of ${budget.iterations}`}`);
  loop.stage('read', `${files.goal}: the target is ${formatScore(goal.target, loop.rules.objective.unit, 'not set')}`);
}

function stillOpenError({ driver }: LoopState): UserError {
  const carryOn = driver === 'run' ? 'the same "simgate loop run"' : '"simgate loop offer"';
  return new UserError(
    `A loop that "simgate loop ${driver}" began is still open in this working tree. ` +
      `Carry on with ${carryOn}, or end it with "simgate loop stop".`,
  );
}
