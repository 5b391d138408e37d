// How often each side fails, and what kind of sample that rests on, as a Result gives them.
import type { Sides } from '../gate/sides.js';
import { rarityHiddenBy } from '../score/seed-counts.js';
import type { Reliability, SamplingResult } from './types.js';

export function reliabilityOf(sides: Sides | null): Reliability[] {
  if (!sides || (sides.head.cases.length < 2 && sides.rates.every(({ way }) => way !== 'or-else'))) return [];
  return sides.rates.map(({ way, guardrail, share, base, head, shown, baseCase }) => {
    const kind = typeof way === 'number' ? 'guardrail' : way;
    return { kind, guardrail, share, base, head, shown, baseCase };
  });
}

export function samplingResultOf(sides: Sides | null): SamplingResult | null {
  if (!sides?.sampling) return null;
  const { known, fresh, isTied, isOneRun, isProvisional, end } = sides.sampling;
  return { known, fresh, isTied, isOneRun, isProvisional, end, hiddenRarity: rarityHiddenBy(known + fresh) };
}
