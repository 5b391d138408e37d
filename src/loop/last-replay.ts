import { hasScore } from '../gate/compare.js';
import { disagreement, objectionsIn } from '../result/iteration.js';
import { shortSha } from '../shared/words.js';
import { CARRY, numbersIn, replay, type Evaluator } from './evaluate.js';
import { numbersOf, type Best } from './state.js';

/** Why a last replay, in a clean checkout, does not bear the best out; null if it does. */
export async function confirmBest(loop: Evaluator, best: Best): Promise<string | null> {
  const { state, rules } = loop;
  if (!hasScore(numbersOf(best, state.scenario))) {
    return `Nothing was kept, and the baseline has no score. ${state.iterations[0]?.reason}`;
  }
  loop.progress(`Replaying the best, ${shortSha(best.commit)}, once more`);
  const result = await replay(loop, { commit: best.commit, earlierRuns: best.runs, place: 'checkout' });
  for (const recorded of best.scenarios.filter(hasScore)) {
    const scenario = rules.config.scenarios.find(({ name }) => name === recorded.name) ?? rules.scenario;
    const problem = disagreement(recorded, numbersIn(result, recorded.name), scenario);
    const objections = objectionsIn(result.clauses.filter((clause) => clause.scenario === recorded.name));
    if (problem !== null) return `${recorded.name}: ${objections || problem} It ran in a clean checkout. ${CARRY}`;
  }
  return null;
}
