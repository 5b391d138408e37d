import * as z from 'zod/mini';
import { field, fieldOf } from '../yaml/section.js';
import { measureRule } from '../metric/evaluate.js';
import type { Evaluation } from '../metric/evaluation.js';
import type { Stretch } from '../metric/stretches.js';
import { spell as spellTree } from '../metric/tree.js';
import type { Expression, NoValue, Tree } from '../metric/types.js';
import { counted } from '../shared/words.js';
import { count, number, text } from './stored-values.js';
import { atTime, firstNaN, foundNaN, outcome, type GuardrailKind } from './kind.js';

/** The values are kept as they are written: a state may be named 1 or True. */
type Order = { expression: Expression; values: string[] };

const keys = {
  order: field.expression('A signal that must step through a list of values, in each round.'),
  is: fieldOf(
    z.array(z.union([z.string(), z.number(), z.boolean()])).check(z.minLength(2)),
    'a list of two or more values, such as [RAISE, PLACE]',
  )('That list. Values that are not in it are left out.'),
};

const schema = z.object({
  kind: z.literal('order'),
  rounds: count,
  /** The value that was due next, and the one that came instead. */
  due: text,
  wrong: z.nullable(z.object({ value: text, from: number, to: number })),
  nanAt: z.nullable(number),
});
type Rounds = z.output<typeof schema>;

export const order: GuardrailKind<Order, typeof keys, Rounds> = {
  keys,
  needs: [[['is'], 'It needs is: the list of values, such as [RAISE, PLACE].']],
  read(section, readExpression) {
    const items = section.get('is') ? section.entry('is')!.items() : [];
    const values = items.map(({ spelling, value }) => spelling ?? String(value));
    const twice = values.find((value, index) => value === values[index + 1]);
    if (twice !== undefined) section.refuse('is', `${twice} follows itself, which no log could show. Remove one.`);
    const expression = readExpression('order', ({ source, shape }) =>
      shape === 'number' ? `${source} is one number, which has no order. Give order a signal.` : null,
    );
    if (!expression) return null;
    const { tree } = expression;
    const comparedStrings =
      tree.kind === 'key' ? values.map((text) => ({ key: tree.key, text })) : expression.comparedStrings;
    return { expression: { ...expression, comparedStrings }, values };
  },
  written: ({ expression, values }, spell) => ({ order: spell(expression), is: values }),
  expressions: ({ expression }) => [expression],
  measures: {
    id: ({ expression, values }) => `order ${expression.canonical} is ${JSON.stringify(values)}`,
    schema,
    measure: ({ expression, values }, { run, others }) =>
      measureRule([expression], run, others, (evaluation, tree) => roundsOf(evaluation, tree, values)),
  },
  check({ expression, values }, { rounds, due, wrong, nanAt }) {
    if (nanAt !== null) return foundNaN(nanAt);
    if (wrong) {
      const { value, from, to } = wrong;
      const brief = `had ${value} where ${due} was due`;
      const reason = `is out of order in round ${rounds + 1}: ${expression.source} became ${value}${atTime(to)}, where ${due} was due`;
      return outcome('violated', reason, { brief, time: to, window: { from, to } });
    }
    if (rounds > 0) return outcome('holds', `is in order for ${counted(rounds, 'whole round')}`);
    const reason = `has no whole round of ${values.join(', ')}: ${due} never came in its turn`;
    return outcome('violated', reason, { brief: `never reached ${due}` });
  },
};

function roundsOf(evaluation: Evaluation, tree: Tree, values: string[]): Rounds | NoValue {
  const stretches = evaluation.stretchesOf(tree);
  const isText = evaluation.isText(tree);
  const codes = values.map((value) => (isText ? evaluation.labels.indexOf(value) : numberOf(value)));
  const name = values[codes.findIndex(Number.isNaN)];
  if (name !== undefined)
    return { kind: 'unknown', reason: `${spellTree(tree)} holds numbers, and the list has ${name}` };
  const nanAt = firstNaN(stretches);
  const listed = new Set(codes);
  // In a list such as [IDLE, MOVE, IDLE], the end of one round is the start of the next.
  const restart = codes[0] === codes.at(-1) ? 1 : 0;
  let [rounds, due] = [0, 0];
  let current: Stretch | undefined;
  for (const stretch of stretches) {
    if (!listed.has(stretch.value) || stretch.value === current?.value) continue;
    if (stretch.value !== codes[due]) {
      const wrong = {
        value: values[codes.indexOf(stretch.value)]!,
        from: (current ?? stretches[0]!).from,
        to: stretch.from,
      };
      return { kind: 'order', rounds, due: values[due]!, wrong, nanAt };
    }
    current = stretch;
    if (++due === codes.length) [rounds, due] = [rounds + 1, restart];
  }
  return { kind: 'order', rounds, due: values[due]!, wrong: null, nanAt };
}

function numberOf(value: string): number {
  const flag = ['false', 'true'].indexOf(value.toLowerCase());
  return flag === -1 ? Number(value.trim() || NaN) : flag;
}
