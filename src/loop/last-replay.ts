import { hasScore } from '../gate/compare.js';
import { disagreement, objectionsIn } from '../result/iteration.js';
import type { Result } from '../result/types.js';
import { shortSha } from '../shared/words.js';
import { CARRY, numbersIn, replay, takeFreshSeeds, type Evaluator } from './evaluate.js';
import { freshReportOf } from './fresh-seeds.js';
import { numbersOf, type Best, type Ending, type Rules } from './state.js';

/** Replays the best in a clean checkout. With seeds, it is compared with the baseline on one more fresh set. */
export async function confirmBest(loop: Evaluator, best: Best): Promise<Pick<Ending, 'failure' | 'fresh'>> {
  const { state, rules } = loop;
  if (!hasScore(numbersOf(best, state.scenario))) {
    return { failure: `Nothing was kept, and the baseline has no score. ${state.iterations[0]?.reason}`, fresh: null };
  }
  const seeds = await takeFreshSeeds(loop);
  loop.progress(`Replaying the best, ${shortSha(best.commit)}, once more${seeds ? ', on fresh seeds' : ''}`);
  const baseSha = seeds && best.iteration > 0 ? state.start : null;
  const judging = { seeds, everyCase: seeds !== undefined };
  const result = await replay(loop, {
    commit: best.commit,
    baseSha,
    judging,
    earlierRuns: best.runs,
    place: 'checkout',
  });
  const own = result.scenarios.find(({ name }) => name === state.scenario);
  return { failure: failureOf(rules, best, result), fresh: own ? freshReportOf(own) : null };
}

/** Why the replay does not bear the best out; null if it does. */
function failureOf(rules: Rules, best: Best, result: Result): string | null {
  for (const recorded of best.scenarios.filter(hasScore)) {
    const { name } = recorded;
    const scenario = rules.config.scenarios.find((it) => it.name === name) ?? rules.scenario;
    const replayed = numbersIn(result, name);
    // Other seeds give another mean, which takes the place of the record.
    const problem = disagreement(scenario.seeds === null ? recorded : replayed, replayed, scenario);
    const objections = objectionsIn(result.clauses.filter((clause) => clause.scenario === name));
    const hint = scenario.seeds === null ? ` It ran in a clean checkout. ${CARRY}` : '';
    if (problem !== null) return `${name}: ${objections || problem}${hint}`;
  }
  return null;
}
