// The ways to drive a loop: `run`, with a proposer, and `start`, `offer` and `stop`, for an agent that drives itself.
import fs from 'node:fs';
import path from 'node:path';
import { lockHolder, tryLock } from '../command/lock.js';
import { Interrupted, UserError, stopIfInterrupted } from '../shared/errors.js';
import { listed } from '../shared/words.js';
import { tryBestInCheckout } from './evaluate.js';
import { resultsAreBehind } from './files.js';
import { confirmBest } from './last-replay.js';
import { Loop, type Proposal, type LoopContext } from './loop.js';
import { briefOf, propose, type Proposer } from './proposer.js';
import { beginLoop, wrongBranchError, resumeLoop, type Settings } from './start.js';
import {
  formatScore,
  loadState,
  loopFolder,
  reasonToStop,
  secondsSpent,
  spentBudget,
  stateFile,
  writeAtomically,
  type Best,
  type State,
} from './state.js';
import { currentBranch } from './working-tree.js';

const DEFAULT_ITERATIONS = 10;

export const NO_LOOP =
  'No loop has begun in this working tree. Begin one with "simgate loop start" or "simgate loop run".';

export function runLoop(context: LoopContext, settings: Settings, proposer: Proposer): Promise<State> {
  return withLock(context, async (unfinished) => {
    if (unfinished?.state.driver === 'start') throw stillOpenError(unfinished.state);
    const budget = { ...settings.budget, iterations: settings.budget.iterations ?? DEFAULT_ITERATIONS };
    if (unfinished) await resumeLoop(unfinished, settings);
    const loop = unfinished ?? (await begin(context, { ...settings, budget }, 'run'));
    const { state } = loop;
    try {
      while (state.best && !state.ending) await iterate(loop, state.best, proposer);
    } catch (error) {
      // Ctrl-C in a terminal also reaches git, whose failure is then no news.
      if (!context.signal.aborted) throw error;
      await pause(loop);
      throw new Interrupted();
    }
    return state;
  });
}

export function startLoop(context: LoopContext, settings: Settings): Promise<State> {
  return withLock(context, async (unfinished) => {
    if (unfinished) throw stillOpenError(unfinished.state);
    return (await begin(context, settings, 'start')).state;
  });
}

/** An offer that is interrupted leaves the edits where they are, to be offered again. */
export function offerToLoop(context: LoopContext, proposal: Proposal): Promise<State> {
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
    await requireBestRuns(loop, loop.state.best);
    loop.readGoal();
    announce(loop);
    await loop.offer(loop.state.best, proposal);
    return state;
  });
}

/** Ends the loop. If it has ended already, its report is given again. */
export function stopLoop(context: LoopContext): Promise<State> {
  return withLock(context, async (loop) => {
    if (!loop?.state.best) {
      const ended = await loadState(loopFolder(context.repository));
      if (!ended?.ending) throw new UserError(NO_LOOP);
      const last = new Loop(context, ended);
      if (resultsAreBehind(last.resultsFile, ended)) await last.writeResults();
      return ended;
    }
    const { state, tree, bestCommit } = loop;
    if (state.driver === 'run') {
      if (!state.paused && (await tree.onlyLoopMovedBranch(bestCommit))) await loop.recover();
      state.clock.since = Date.now();
    }
    const { files } = await tree.snapshot(bestCommit);
    if (files.length > 0) loop.note(`Changes that the loop has not scored were left as they are: ${listed(files)}.`);
    loop.readGoal();
    await loop.end(reasonToStop(state, loop.rules.objective) ?? 'request', await confirmBest(loop, loop.state.best));
    return state;
  });
}

/** The id of a process that is working on the loop. */
export function runningLoop(folder: string): number | null {
  return lockHolder(path.join(folder, 'lock'));
}

/** Holds the lock while `work` has the unfinished loop, if there is one. */
async function withLock(context: LoopContext, work: (unfinished: Loop | null) => Promise<State>): Promise<State> {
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
    return await work(state?.best && !state.ending ? new Loop(context, state) : null);
  } finally {
    lock.release();
  }
}

async function begin(context: LoopContext, settings: Settings, driver: State['driver']): Promise<Loop> {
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

async function iterate(loop: Loop, best: Best, proposer: Proposer): Promise<void> {
  const { state, rules } = loop;
  await requireBestRuns(loop, best);
  stopIfInterrupted(loop.signal);
  loop.readGoal();
  const stopped = reasonToStop(state, rules.objective);
  if (stopped) return loop.end(stopped, await confirmBest(loop, best));
  announce(loop);

  const brief = path.join(loop.folder, 'brief.md');
  await writeAtomically(brief, briefOf(state, rules, best));
  loop.stage('generate', proposer.command);
  const secondsLeft = Math.ceil((state.budget.seconds ?? Infinity) - secondsSpent(state));
  const limited = { ...proposer, timeoutSeconds: Math.max(1, Math.min(proposer.timeoutSeconds, secondsLeft)) };
  const proposal = await propose(limited, { SIMGATE_ITERATION: String(loop.next), SIMGATE_BRIEF: brief }, loop.signal);
  stopIfInterrupted(loop.signal);
  await loop.offer(best, proposal);
}

async function requireBestRuns(loop: Loop, best: Best): Promise<void> {
  const problem = await tryBestInCheckout(loop, best);
  if (problem === null) return;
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

function stillOpenError({ driver }: State): UserError {
  const carryOn = driver === 'run' ? 'the same "simgate loop run"' : '"simgate loop offer"';
  return new UserError(
    `A loop that "simgate loop ${driver}" began is still open in this working tree. ` +
      `Carry on with ${carryOn}, or end it with "simgate loop stop".`,
  );
}
