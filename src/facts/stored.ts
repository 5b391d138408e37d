import * as z from 'zod/mini';
import { count, list, text } from '../guardrails/stored-values.js';

const namedTests = list(
  z.object({
    name: text,
    message: text,
    file: z.nullable(text),
    line: z.nullable(count),
    isSuite: z.optional(z.literal(true)),
  }),
);

/** One side's tests, as evidence and the cache hold them. */
export const testListsSchema = z.object({
  kind: z.literal('read'),
  passed: count,
  failed: count,
  skipped: count,
  passing: z.optional(namedTests),
  failing: namedTests,
  skipping: namedTests,
});
