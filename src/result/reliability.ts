// How often each side fails, and what kind of sample that rests on, as a Result gives them.
import type { Side } from '../gate/evidence.js';
import { casesOfRates, failuresBySeed, type FailureCount } from '../gate/seeds/failure-rates.js';
import { estimateFrom } from '../gate/seeds/sampling.js';
import { scoredCases } from '../gate/side-state.js';
import type { Sides } from '../gate/sides.js';
import { rarityHiddenBy } from '../score/seed-counts.js';
import type { Reliability, SamplingResult } from './types.js';

export function reliabilityOf(sides: Sides | null): Reliability[] {
  if (!sides || (sides.head.cases.length < 2 && sides.rates.every(({ way }) => way !== 'or-else'))) return [];
  const { sampling, pairs, rates } = sides;
  const cases = casesOfRates({ sampling, pairs, head: scoredCases(sides.head.cases) });
  return rates.map(({ way, guardrail, share, base, head, shown, baseCase }) => {
    const withInterval = (count: FailureCount, side: Side): Reliability['head'] => {
      const isSampled = sampling !== null && sampling.fresh > 0 && count.cases > 0;
      return {
        ...count,
        interval: isSampled ? estimateFrom(failuresBySeed(cases[side], way), sampling).interval : null,
      };
    };
    const kind = typeof way === 'number' ? 'guardrail' : way;
    return {
      kind,
      guardrail,
      share,
      base: base && withInterval(base, 'base'),
      head: withInterval(head, 'head'),
      shown,
      baseCase,
    };
  });
}

export function samplingResultOf(sides: Sides | null): SamplingResult | null {
  if (!sides?.sampling) return null;
  const { known, fresh, isTied, isOneRun, isProvisional, end } = sides.sampling;
  return { known, fresh, isTied, isOneRun, isProvisional, end, hiddenRarity: rarityHiddenBy(known + fresh) };
}
