import { hasScore } from '../gate/compare.js';
import { disagreement, objectionsIn } from '../result/iteration.js';
import type { Result } from '../result/types.js';
import { shortSha } from '../shared/words.js';
import { CARRY, numbersIn, replay } from './evaluate.js';
import type { Loop } from './loop.js';
import { numbersOf, type Best } from './state.js';
import { currentBranch } from './working-tree.js';

/**
 * Why a last replay does not bear the best out; null if it does. It runs in a clean checkout, since a gain that
 * rests on an ignored file would not reach the pull request.
 */
export async function confirmBest(loop: Loop, best: Best): Promise<string | null> {
  const { state } = loop;
  if (!hasScore(numbersOf(best, state.scenario))) {
    return `Nothing was kept, and the baseline has no score. ${state.iterations[0]?.reason}`;
  }
  loop.progress(`Replaying the best, ${shortSha(best.commit)}, once more`);
  const last = { commit: best.commit, earlierRuns: best.runs };
  const clean = await replay(loop, { ...last, place: 'checkout' });
  if (!lacksLog(clean) || !(await holdsBest(loop, best)) || (await startRunsClean(loop, best))) {
    const failure = failureOf(loop, best, clean);
    return failure && `${failure} It ran in a clean checkout. ${CARRY}`;
  }

  loop.note(
    `The simulation does not run in a clean checkout, nor did it before the loop, so the last replay was in the ` +
      `working tree. "simgate check" needs a clean checkout. ${CARRY}`,
  );
  const here = await replay(loop, { ...last, place: 'workspace' });
  await loop.resetTo(best.commit);
  return failureOf(loop, best, here);
}

function lacksLog({ scenarios }: Result): boolean {
  return scenarios.some(({ head }) => head?.problem !== null);
}

/** Whether the branch and the working tree are exactly the best. */
async function holdsBest({ repository, state, tree }: Loop, { commit }: Best): Promise<boolean> {
  if ((await currentBranch(repository)) !== state.branch || (await repository.resolve('HEAD')) !== commit) return false;
  const { files, nested, submodules } = await tree.snapshot(commit);
  return files.length + nested.length + submodules.length === 0;
}

/** If it does, then it is a kept change that has made the robot need an ignored file. */
async function startRunsClean(loop: Loop, best: Best): Promise<boolean> {
  const { start } = loop.state;
  if (best.commit === start) return false;
  loop.progress(`Trying the baseline, ${shortSha(start)}, in a clean checkout`);
  return !lacksLog(await replay(loop, { commit: start, place: 'checkout' }));
}

function failureOf({ rules }: Loop, best: Best, result: Result): string | null {
  for (const recorded of best.scenarios.filter(hasScore)) {
    const scenario = rules.config.scenarios.find(({ name }) => name === recorded.name) ?? rules.scenario;
    const replayed = numbersIn(result, recorded.name);
    const problem = disagreement(recorded, replayed, scenario);
    const objections = objectionsIn(result.clauses.filter((clause) => clause.scenario === recorded.name));
    if (problem !== null) return `${recorded.name}: ${objections || problem}`;
  }
  return null;
}
