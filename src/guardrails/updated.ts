import { field } from '../yaml/section.js';
import type { Expression } from '../metric/types.js';
import { formatNumber } from '../shared/numbers.js';
import type { GuardrailOutcome } from './outcome.js';
import { checkRange, outcome, type GuardrailKind } from './kind.js';

export const updated: GuardrailKind<{ expression: Expression }> = {
  keys: { updated: field.expression('A signal that must change at least once.') },
  read(_, readExpression) {
    const expression = readExpression('updated', ({ source, shape }) =>
      shape === 'number' ? `${source} is one number, which cannot change. Give updated a signal.` : null,
    );
    return expression && { expression };
  },
  written: ({ expression }, spell) => ({ updated: spell(expression) }),
  expressions: ({ expression }) => [expression],
  check({ expression }, reading) {
    const from = (first: string): GuardrailOutcome =>
      'changes' in reading && reading.changes
        ? outcome('holds', 'changes during the run')
        : outcome('violated', `never changes: it is ${first} from first to last`, { brief: 'never changes' });
    if (reading.kind === 'text') return from(JSON.stringify(reading.first));
    // A change is a change, also if the key later loses its value.
    const seen = reading.kind === 'frames' ? { ...reading, gap: undefined } : reading;
    return checkRange(expression, seen, (low) => from(formatNumber(low.value)));
  },
};
