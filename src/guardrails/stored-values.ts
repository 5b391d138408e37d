// The parts of the schemas by which stored readings are read back. Anyone may have written them.
import * as z from 'zod/mini';

/** JSON spells NaN and the infinities as text. */
export const number = z.union(
  [z.number(), z.pipe(z.enum(['NaN', 'Infinity', '-Infinity']), z.transform(Number))],
  'expected a number',
);
export const text = z.string();
export const count = z.int().check(z.gte(0));
export const shownStretch = z.object({ from: number, to: number, values: text });

/** Stops at the first bad item: `z.array` would build an issue for each of a hostile million. */
export function list<Item>(item: z.core.$ZodType<Item>): z.ZodMiniType<Item[]> {
  const each = z.transform((items: unknown[], context) => {
    const parsed: Item[] = [];
    for (const [index, input] of items.entries()) {
      const { success, data, error } = z.safeParse(item, input);
      if (!success) {
        const { message = '', path = [] } = error.issues[0] ?? {};
        context.issues.push({ code: 'custom', input, message, path: [index, ...path] });
        return z.NEVER;
      }
      parsed.push(data);
    }
    return parsed;
  });
  return z.pipe(z.array(z.unknown()), each);
}
