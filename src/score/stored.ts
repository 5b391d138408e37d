import * as z from 'zod/mini';
import { KINDS } from '../guardrails/kinds.js';
import { count, shownStretch, list, number, text } from '../guardrails/stored-values.js';
import type { Measurement } from './types.js';

const when = { time: number, frame: z.nullable(count) };
const moment = z.object({ value: number, ...when });

const values = [
  z.object({ kind: z.literal('unknown'), reason: text, ofBase: z.optional(z.literal(true)) }),
  z.object({ kind: z.literal('undefined'), reason: text }),
  z.object({ kind: z.literal('number'), value: number, at: z.nullable(z.object(when)) }),
  z.object({
    kind: z.literal('frames'),
    min: moment,
    max: moment,
    nan: z.nullable(moment),
    changes: z.boolean(),
    whileFalse: z.optional(shownStretch),
    gap: z.optional(text),
  }),
  z.object({ kind: z.literal('text'), first: text, changes: z.boolean() }),
  ...Object.values(KINDS).flatMap(({ measures }) => measures?.schema ?? []),
] as z.ZodMiniObject[];

const compared = z.optional(z.object({ seconds: number, share: number, shift: number }));
const wholeRun = z.optional(
  z.object({ why: text, reading: z.discriminatedUnion('kind', values as [z.ZodMiniObject]) }),
);
const singles = values.map((value) => z.extend(value, { compared, wholeRun })) as unknown as [z.ZodMiniObject];
const members = list(z.object({ keys: list(text), reading: z.discriminatedUnion('kind', singles) }));
const reading = z.discriminatedUnion('kind', [...singles, z.object({ kind: z.literal('family'), members })]);

const stateHistory = z.object({
  key: text,
  names: list(text),
  seconds: list(number),
  last: count,
  changes: text,
  cutAt: z.optional(number),
});

/** Reads back what `toJson` wrote of a Measurement, in this release or an earlier one. */
export const measurementSchema = z.object({
  frames: z.nullable(count),
  truncated: z.boolean(),
  nonFinite: list(z.extend(moment, { key: text })),
  undecoded: list(z.object({ key: text, reason: text })),
  readings: list(z.object({ expression: text, reading })),
  strings: list(z.object({ key: text, values: list(text) })),
  families: z.optional(list(z.object({ key: text, members: list(text) }))),
  renamedKeys: z.optional(list(z.object({ key: text, loggedAs: text }))),
  states: z.optional(list(stateHistory)),
}) as unknown as z.ZodMiniType<Measurement>;
