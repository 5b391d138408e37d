// Words for what a loop's proofs, its stop report and the rows of a history show.
import { hasScore, type Numbers } from '../../gate/compare.js';
import type { FailureCount } from '../../gate/seeds/failure-rates.js';
import type { Proof } from '../../gate/loop-policy.js';
import { objectionsIn, scoreReasonIn } from '../iteration.js';
import type { Clause, Reliability } from '../types.js';
import { unitOfChange } from './phrases.js';
import { percent } from './seeds.js';

/** "the baseline", "iteration 7". */
export function versionName({ iteration }: { iteration: number }): string {
  return iteration === 0 ? 'the baseline' : `iteration ${iteration}`;
}

export function describeProof(
  { outcome, result, base, progress }: Proof<{ iteration: number }, { clauses: Clause[] }>,
  scenario: string,
): string {
  const proof = base ? `The proof against ${versionName(base)}` : 'The proof';
  const why = objectionsIn(result.clauses) || scoreReasonIn(result.clauses, scenario);
  switch (outcome) {
    case 'gain':
      return `${proof} shows a gain: ${why}`;
    case 'passed':
      return `${proof} shows no gain, but it passes: ${why}`;
    case 'undecided':
      return `${proof} shows no gain that passes yet, so the best is still kept only for now: ${why}`;
    case 'failed':
      return `${proof} did not pass, so the loop went back to ${versionName(progress.best)}: ${why}`;
  }
}

export type ReliabilitySeen = Pick<Reliability, 'guardrail' | 'base' | 'head'>;

/** "finishes in 94 % of 200 cases; three holds in 95 % of 200 cases". Empty if nothing can fail. */
export function describeSuccess(rates: ReliabilitySeen[]): string {
  return rates.map(successOf).join('; ');
}

/** The same, each with its interval and the baseline's share. */
export function describeReliability(rates: ReliabilitySeen[]): string {
  const described = rates.map((rate) => {
    const { interval } = rate.head;
    const range = interval && `truly ${percent(1 - interval[1])} to ${percent(1 - interval[0])}`;
    const more = [range, rate.base && `the baseline ${shareOf(rate.base)}`].filter(Boolean).join(', ');
    return more ? `${successOf(rate)} (${more})` : successOf(rate);
  });
  return described.join('; ');
}

function successOf({ guardrail, head }: ReliabilitySeen): string {
  if (head.cases === 0) return `${guardrail} is never asked`;
  return `${guardrail === null ? 'finishes' : `${guardrail} holds`} in ${shareOf(head)} of ${head.cases} cases`;
}

function shareOf({ failed, cases }: FailureCount): string {
  return percent(1 - failed / Math.max(1, cases));
}

/** The objective's unit, unless penalties had a part in the gain. */
export function unitOfGain(base: Numbers, head: Numbers, unit: string | null): string | null {
  return hasScore(base) && hasScore(head) ? unitOfChange(base, head, unit) : unit;
}
