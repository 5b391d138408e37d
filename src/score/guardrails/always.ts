import { field } from '../../config/section.js';
import type { Expression } from '../../metric/types.js';
import { atTime, checkRange, outcome, unknown, type GuardrailKind } from './kind.js';

export const always: GuardrailKind<{ expression: Expression }> = {
  keys: { always: field.expression('A condition that must be true in every frame.') },
  read(_, readExpression) {
    const expression = readExpression('always', ({ source, type }) =>
      type === 'number' ? `${source} is a number, and always needs a condition. Compare it, or use bound.` : null,
    );
    return expression && { expression };
  },
  written: ({ expression }, spell) => ({ always: spell(expression) }),
  expressions: ({ expression }) => [expression],
  check: ({ expression }, measurement) =>
    checkRange(expression, measurement, (low, high) => {
      if ([low, high].some(({ value }) => value !== 0 && value !== 1)) {
        return unknown(`${expression.source} is a number, where a condition is needed; compare it with something`);
      }
      if (low.value === 1) return outcome('holds', expression.shape === 'frames' ? 'is true throughout' : 'is true');
      const brief = `is false${atTime(low.time)}`;
      return outcome('violated', `${brief}: ${expression.source}`, { brief, time: low.time });
    }),
};
