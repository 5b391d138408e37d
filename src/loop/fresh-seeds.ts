// What the loop shows of its fresh seeds.
import type { ScenarioResult, SideResult } from '../result/types.js';
import type { FreshReport } from './state.js';

/** A reason names its failing case, and so a seed, which would invite a proposer to mend that seed alone. */
export function hideSeeds(text: string, used: readonly number[]): string {
  const seeds = new Set(used.map(String));
  return text.replace(/\d+/g, (number) => (seeds.has(number) ? '(fresh)' : number));
}

/** What the last fresh seeds showed of the baseline and the best. Without a base, the baseline is the best. */
export function freshReportOf({ seeds, cases, base, head, improvement, interval }: ScenarioResult): FreshReport | null {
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
