import { field } from '../yaml/section.js';
import type { Expression } from '../metric/types.js';
import { aCondition, atTime, checkRange, inBrackets, outcome, unknown, type GuardrailKind } from './kind.js';

export const always: GuardrailKind<{ expression: Expression }> = {
  keys: { always: field.expression('A condition that must be true in every frame.') },
  read(_, readExpression) {
    const expression = readExpression('always', aCondition);
    return expression && { expression };
  },
  written: ({ expression }, spell) => ({ always: spell(expression) }),
  expressions: ({ expression }) => [expression],
  check: ({ expression }, reading) =>
    checkRange(expression, reading, (low, high) => {
      if ([low, high].some(({ value }) => value !== 0 && value !== 1)) {
        return unknown(`${expression.source} is a number, where a condition is needed; compare it with something`);
      }
      if (low.value === 1) return outcome('holds', expression.shape === 'frames' ? 'is true throughout' : 'is true');
      const brief = `is false${atTime(low.time)}`;
      const shownStretch = reading.kind === 'frames' ? reading.whileFalse : undefined;
      const details = {
        brief,
        time: low.time,
        ...(shownStretch && { window: { from: shownStretch.from, to: shownStretch.to } }),
      };
      return outcome('violated', `${brief}: ${expression.source}${inBrackets(shownStretch?.values)}`, details);
    }),
};
