import { field } from '../yaml/section.js';
import type { Expression } from '../metric/types.js';
import { formatNumber } from '../shared/numbers.js';
import { against, checkRange, type GuardrailKind } from './kind.js';
import { boundEndOf, type GuardrailOutcome } from './outcome.js';

/** Without a penalty it is hard. */
export type Bound = { expression: Expression; min: number | null; max: number | null; penalty: number | null };

const keys = {
  bound: field.expression('An expression that must stay within min and max.'),
  min: field.number('The lowest value that a bound allows.'),
  max: field.number('The highest value that a bound allows.'),
  penalty: field.amount('Makes a bound soft: the points charged for each unit past it.'),
};

export const bound: GuardrailKind<Bound, typeof keys> = {
  keys,
  needs: [[['min', 'max'], 'A bound needs a min, a max or both.']],
  read(section, readExpression) {
    const [min = null, max = null, penalty = null] = [section.get('min'), section.get('max'), section.get('penalty')];
    if (min !== null && max !== null && min > max) {
      section.refuse('min', `The bound is inverted: min ${min} is above max ${max}, so nothing could hold. Swap them.`);
    }
    const expression = readExpression('bound');
    return expression && { expression, min, max, penalty };
  },
  written: ({ expression, min, max, penalty }, spell) => ({ bound: spell(expression), min, max, penalty }),
  tightens: {
    min: (old, now) => (now ?? -Infinity) > (old ?? -Infinity),
    max: (old, now) => (now ?? Infinity) < (old ?? Infinity),
  },
  expressions: ({ expression }) => [expression],
  check: ({ expression, min, max, penalty }, reading) =>
    checkRange(expression, reading, (low, high) => {
      const ends = [];
      if (max !== null) ends.push(against(high, 'max', max));
      if (min !== null) ends.push(against(low, 'min', min));
      const nearest = ends.reduce((a, b) => (b.margin < a.margin ? b : a));
      const other = ends.find((end) => end !== nearest);
      const worst = other ? withOtherEnd(nearest, other) : nearest;
      const charge = -worst.margin * (penalty ?? Infinity);
      if (worst.status === 'holds' || !Number.isFinite(charge)) return worst;
      const reason = `${worst.reason}, penalty ${formatNumber(charge)}`;
      return { ...worst, status: 'over-budget', penalty: charge, reason };
    }),
};

/** A slide that rests on its lower limit must not hide how near it came to the upper one. */
function withOtherEnd<Outcome extends GuardrailOutcome>(nearest: Outcome, other: GuardrailOutcome): Outcome {
  if (nearest.status !== 'holds') return { ...nearest, otherEnd: boundEndOf(other) };
  const otherEnd = { ...boundEndOf(other), reason: `${nearest.reason}; ${other.reason}` };
  return { ...nearest, reason: `${other.reason}; ${nearest.reason}`, otherEnd };
}
