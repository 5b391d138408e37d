// Runs the proofs that the gate's policy asks for, and writes down what they show.
import { isProofDue, proofTrials, type Proof, type ProofTrials } from '../gate/loop-policy.js';
import { describeProof, versionName } from '../result/wording/loop.js';
import { stopIfInterrupted } from '../shared/errors.js';
import { difference } from '../shared/numbers.js';
import { listed, shortSha } from '../shared/words.js';
import type { Loop } from './loop.js';
import { bestOf, milestonesIn, outputIn, replayTrial, scenarioIn, scoreIn, type LoopReplay } from './replays.js';
import { RESULTS_COLUMNS } from './results-file.js';
import { lastGainIn, policyOf, progressOf, type Best, type Iteration } from './state.js';

export type ProofReplay = LoopReplay & { head: Best };
type ReplayedProof = Proof<Best, ProofReplay>;

/** `isLast` is set once the loop would end. Returns the milestones that the proof earned; null if none was due. */
export async function proveIfDue(loop: Loop, isLast: boolean): Promise<Iteration['milestones'] | null> {
  const { state, rules } = loop;
  const progress = progressOf(state);
  if (!isProofDue(progress, isLast)) return null;
  loop.progress(`Proving the best, ${shortSha(progress.best.commit)}`);
  const proof = await runTrials(loop, proofTrials(progress, policyOf(state, rules), isLast));
  if (proof.outcome !== 'failed') return recordProof(loop, proof);
  await goBack(loop, proof);
  return [];
}

/** It changes nothing, so one that is interrupted is simply run again. */
export async function runTrials(
  loop: Loop,
  trials: ProofTrials<Best, ProofReplay>,
  { isCold = false } = {},
): Promise<ReplayedProof> {
  let step = trials.next();
  while (!step.done) {
    const { head, base } = step.value;
    if (base) loop.stage('evaluate', `against ${versionName(base)}, ${shortSha(base.commit)}`);
    const result = await replayTrial(loop, step.value, { isCold, earlierRuns: head.runs });
    stopIfInterrupted(loop.signal);
    step = trials.next({ ...result, head: bestOf(result, loop.state.scenario, head.iteration) });
  }
  return step.value;
}

async function recordProof(loop: Loop, proof: ReplayedProof): Promise<Iteration['milestones']> {
  const { state } = loop;
  Object.assign(state, proof.progress);
  state.lastProof = describeProof(proof, state.scenario);
  loop.stage('proof', state.lastProof);
  if (proof.outcome !== 'undecided') {
    for (const row of state.iterations) if (row.proof === 'pending') row.proof = 'passed';
  }
  const milestones = proof.outcome === 'gain' ? milestonesIn(proof.result) : [];
  rowOfMilestone(loop, proof)?.milestones.push(...milestones);
  await loop.saveRows();
  for (const { brief } of milestones) loop.progress(`  Milestone: ${brief}`);
  return milestones;
}

/** The last iteration that gained, and not a tie that was kept after it. */
function rowOfMilestone({ state }: Loop, { base }: ReplayedProof): Iteration | undefined {
  const since = state.iterations.filter(({ iteration }) => iteration > (base?.iteration ?? 0));
  return lastGainIn(since) ?? since.findLast(({ proof }) => proof === 'passed');
}

/** The state goes back first. If the loop is killed before the branch has followed, its next command sees to that. */
export async function goBack(loop: Loop, proof: ReplayedProof): Promise<void> {
  const { state } = loop;
  const { best } = proof.progress;
  const leaving = loop.bestCommit;
  const ref = await loop.tree.saveRef(leaving, 'undone');
  const undone = state.iterations.filter(
    (row) => row.iteration > best.iteration && row.status === 'keep' && row.proof !== 'undone',
  );
  for (const row of undone) Object.assign(row, { proof: 'undone', milestones: [] });
  const reason = describeProof(proof, state.scenario);
  // A loop of an earlier release needs the column that shows what was undone.
  Object.assign(state, proof.progress, { leaving, lastProof: reason, lastWhy: [], columns: RESULTS_COLUMNS });
  loop.stage('revert', reason);

  const score = scoreIn(proof.result, state.scenario);
  const before = scenarioIn(proof.result, state.scenario)?.base?.mean ?? null;
  const numbers = undone.map(({ iteration }) => String(iteration));
  await loop.log({
    ...score,
    iteration: loop.next - 1,
    commit: leaving,
    ref,
    delta: score.metric === null || before === null ? null : difference(score.metric, before),
    status: 'revert',
    description: `Go back to ${versionName(best)}, undoing ${undone.length > 1 ? 'iterations' : 'iteration'} ${listed(numbers, 10)}`,
    reason,
    detail: outputIn(proof.result.clauses),
    gained: false,
    milestones: [],
    proof: 'failed',
  });
  await finishGoingBack(loop);
}

/** Takes what was undone off the branch. A person's commits stay, and so do their edits, or else they are saved. */
export async function finishGoingBack(loop: Loop): Promise<void> {
  const { state, tree, bestCommit } = loop;
  if (state.leaving === null) return;
  if (await tree.isAt(state.leaving)) {
    await tree.moveBack(state.leaving, bestCommit);
  } else if (!(await tree.isAt(bestCommit))) {
    loop.note(
      'The branch has moved or is not checked out, so it still holds the iterations that were undone. Before you merge ' +
        `it, take them out there with: git revert --no-edit ${shortSha(bestCommit)}..${shortSha(state.leaving)}`,
    );
  }
  state.leaving = null;
  await loop.save();
}
