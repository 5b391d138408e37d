import * as z from 'zod/mini';
import { field, secondsAt } from '../yaml/section.js';
import { measureRule } from '../metric/evaluate.js';
import { shownStretchOf } from '../metric/explain.js';
import { whyClockStands } from '../metric/stopped-clock.js';
import { longestOf, type Stretch } from '../metric/stretches.js';
import type { ShownStretch, Expression } from '../metric/types.js';
import { formatNumber } from '../shared/numbers.js';
import { shownStretch, number, text } from './stored-values.js';
import {
  aCondition,
  againstSeconds,
  atTime,
  firstNaN,
  foundNaN,
  inBrackets,
  outcome,
  unknown,
  withMargin,
} from './kind.js';
import type { GuardrailKind } from './kind.js';

/** Without `seconds` the condition may not be true at all, not even in the last frame, which lasts no time. */
type Never = { expression: Expression; seconds: number | null };

const keys = {
  never: field.expression('A condition that must never be true, or never for long.'),
  for: field.seconds('The longest that it may be true without a break, such as 0.25 or 250ms.'),
};

const schema = z.object({
  kind: z.literal('never'),
  first: z.nullable(shownStretch),
  longest: z.nullable(shownStretch),
  nanAt: z.nullable(number),
  /** Why the log does not show how long anything lasted. */
  stoppedClock: z.optional(text),
});

export const never: GuardrailKind<Never, typeof keys, z.output<typeof schema>> = {
  keys,
  read(section, readExpression) {
    const [seconds, expression] = [secondsAt(section, 'for'), readExpression('never', aCondition)];
    return expression && { expression, seconds };
  },
  written: ({ expression, seconds }, spell) => ({ never: spell(expression), for: seconds }),
  tightens: { seconds: (old, now) => (now ?? -Infinity) < (old ?? -Infinity) },
  expressions: ({ expression }) => [expression],
  measures: {
    id: ({ expression }) => `never ${expression.canonical}`,
    schema,
    measure: ({ expression }, { run, others }) =>
      measureRule([expression], run, others, (evaluation, tree) => {
        const stretches = evaluation.stretchesOf(tree, 'condition');
        const shown = (stretch?: Stretch | null): ShownStretch | null =>
          stretch ? shownStretchOf(stretch, tree, evaluation.run) : null;
        return {
          kind: 'never',
          first: shown(stretches.find(({ value }) => value === 1)),
          longest: shown(longestOf(stretches)),
          nanAt: firstNaN(stretches),
          stoppedClock: whyClockStands([tree], run) ?? undefined,
        };
      }),
  },
  check({ expression, seconds: limit }, { first, longest, nanAt, stoppedClock }) {
    if (nanAt !== null) return foundNaN(nanAt);
    const stretch = limit === null ? first : longest;
    if (!stretch)
      return outcome('holds', `never has ${expression.source}`, {
        brief: 'never happens',
        ...(limit !== null && { worst: 0, limit, margin: limit }),
      });
    const { from, to, values } = stretch;
    if (limit === null) {
      const brief = `is broken${atTime(from)}`;
      return outcome('violated', `${brief}: ${expression.source}${inBrackets(values)}`, {
        brief,
        time: from,
        window: { from, to },
      });
    }
    if (stoppedClock !== undefined) return unknown(stoppedClock);
    const { margin, shown, limited } = againstSeconds(to - from, limit);
    const reason = `had ${expression.source} for ${shown}, from ${formatNumber(from, 6)} s${inBrackets(values)}; ${limited}${withMargin(margin)}`;
    const details = { brief: `lasted ${shown}, limit ${limit} s`, worst: to - from, time: from, limit, margin };
    return margin < 0
      ? outcome('violated', reason, { ...details, window: { from, to } })
      : outcome('holds', reason, details);
  },
};
