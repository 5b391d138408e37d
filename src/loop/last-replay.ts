// The replay that ends a loop, which alone gives its stop report a score.
import { hasScore } from '../gate/compare.js';
import { disagreement, objectionsIn } from '../result/iteration.js';
import type { Result, ScenarioResult, SideResult } from '../result/types.js';
import { shortSha } from '../shared/words.js';
import { numbersIn, replay, scenarioIn } from './evaluate.js';
import type { Loop } from './loop.js';
import { numbersOf, type Best, type Ending, type FreshReport, type Rules } from './state.js';

/** Replays the best in a clean checkout. With seeds, it is compared with the baseline on one more fresh set. */
export async function confirmBest(loop: Loop, best: Best): Promise<Pick<Ending, 'failure' | 'fresh'>> {
  const { state, rules } = loop;
  if (!hasScore(numbersOf(best, state.scenario))) {
    return { failure: `Nothing was kept, and the baseline has no score. ${state.iterations[0]?.reason}`, fresh: null };
  }
  const seeds = rules.config.scenarios.some((it) => it.seeds !== null) ? { onceTimes: 10 } : undefined;
  loop.progress(`Replaying the best, ${shortSha(best.commit)}, once more${seeds ? ', on fresh seeds' : ''}`);
  const baseSha = seeds && best.iteration > 0 ? state.start : null;
  const result = await replay(loop, {
    commit: best.commit,
    baseSha,
    judging: {},
    seeds,
    earlierRuns: best.runs,
    isCold: true,
  });
  const own = scenarioIn(result, state.scenario);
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
    if (problem !== null) return `${name}: ${objections || problem}`;
  }
  return null;
}

/** What the last fresh seeds showed of the baseline and the best. Without a base, the baseline is the best. */
function freshReportOf({ seeds, cases, base, head, improvement, interval }: ScenarioResult): FreshReport | null {
  if (seeds === null || !head) return null;
  const before = base ?? head;
  const numbersOf = ({ metric, total, mean, interval }: SideResult): FreshReport['best'] => ({
    metric,
    total,
    mean,
    interval,
  });
  const shareOf = (side: SideResult, name: string): number | null => {
    const { share, failing, status } = side.guardrails.find((it) => it.name === name) ?? {};
    // One that is judged by its mean, or not at all, has no cases to count.
    const isCounted = failing && status !== 'unknown' && (failing.length > 0 || status !== 'violated');
    return share ?? (isCounted ? 1 - failing.length / cases.length : null);
  };
  return {
    seeds,
    baseline: numbersOf(before),
    best: numbersOf(head),
    improvement,
    interval,
    guardrails: head.guardrails.map(({ name, status }) => ({
      name,
      status,
      share: shareOf(head, name),
      baselineShare: shareOf(before, name),
    })),
  };
}
