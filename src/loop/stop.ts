// The replay that ends a loop, which alone gives its stop report a score.
import { hasScore } from '../gate/compare.js';
import { stopTrials } from '../gate/loop-policy.js';
import { disagreement, objectionsIn } from '../result/iteration.js';
import type { Result, ScenarioResult, SideResult } from '../result/types.js';
import { shortSha } from '../shared/words.js';
import type { Loop } from './loop.js';
import { goBack, runTrials } from './proofs.js';
import { numbersIn, scenarioIn } from './replays.js';
import {
  numbersOf,
  progressOf,
  scenarioNamed,
  type Best,
  type Ending,
  type FreshReport,
  type LoopRules,
} from './state.js';

/**
 * Replays the best in a clean checkout. With seeds, it is compared with the baseline on one more fresh set. Null if that
 * sent the loop back to an earlier best.
 */
export async function replayBest(loop: Loop): Promise<Pick<Ending, 'failure' | 'fresh'> | null> {
  const { state, rules, policy } = loop;
  const progress = progressOf(state);
  const { best } = progress;
  if (!hasScore(numbersOf(best, state.scenario))) {
    return { failure: `Nothing was kept, and the baseline has no score. ${state.iterations[0]?.reason}`, fresh: null };
  }
  loop.progress(`Replaying the best, ${shortSha(best.commit)}, once more${policy.hasSeeds ? ', on fresh seeds' : ''}`);
  const proof = await runTrials(loop, stopTrials(progress, policy), { isCold: true });
  if (proof.outcome === 'failed') {
    await goBack(loop, proof);
    return null;
  }
  const own = scenarioIn(proof.result, state.scenario);
  return { failure: failureOf(rules, best, proof.result), fresh: own ? freshReportOf(own) : null };
}

/** Why the replay does not bear the best out; null if it does. */
function failureOf(rules: LoopRules, best: Best, result: Result): string | null {
  for (const recorded of best.scenarios.filter(hasScore)) {
    const { name } = recorded;
    const scenario = scenarioNamed(rules.config, name) ?? rules.scenario;
    const replayed = numbersIn(result, name);
    // Other seeds give another mean, which takes the place of the record.
    const problem = disagreement(scenario.seeds === null ? recorded : replayed, replayed, scenario);
    const objections = objectionsIn(result.clauses.filter((clause) => clause.scenario === name));
    if (problem !== null) return `${name}: ${objections || problem}`;
  }
  return null;
}

/** What the last fresh seeds showed of the baseline and the best. Without a base, the baseline is the best. */
function freshReportOf(scenario: ScenarioResult): FreshReport | null {
  const { seeds, cases, base, head, improvement, interval, reliability } = scenario;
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
    reliability: reliability.map((rate) => ({ guardrail: rate.guardrail, base: rate.base, head: rate.head })),
  };
}
