import * as z from 'zod';

/** A press of one of the App's two buttons that accept a commit. */
const acceptSchema = z.object({
  what: z.enum(['acceptRules', 'rebaseline']),
  by: z.string(),
  /** The id of the pull request's base at that time. */
  base: z.string().optional(),
});

/** What the App remembers of a commit. It is its check run's `external_id`, which anyone can read and only it can write. */
const stateSchema = z.object({
  v: z.literal(1),
  /** The pull request whose verdict the check shows, and the id of its base. */
  pull: z.number().optional(),
  base: z.string().optional(),
  /** Set for a merge group: its base, or null if no event has named it. */
  group: z.string().nullable().optional(),
  /** The measuring run, and the attempt of it, that the check's conclusion rests on. */
  run: z.number().optional(),
  attempt: z.number().optional(),
  /** Whether other checks are among the facts. */
  checks: z.boolean().optional(),
  accepts: z.array(acceptSchema).optional(),
  /** The pull request that reverts the commit. */
  revert: z.number().optional(),
  /** Set from a new verdict on a push until the history has it. A row that someone deletes later stays deleted. */
  historyDue: z.literal(true).optional(),
  /** The completed check run that this one follows, so that no two have the same external id. */
  after: z.number().optional(),
});

/** Checks that are still on GitHub can hold one rebaseline, as `accepted`, in place of the list. */
const storedSchema = stateSchema
  .extend({ accepted: z.string().optional() })
  .transform(({ accepted, ...state }): CheckState => {
    if (accepted === undefined) return state;
    return { ...state, accepts: [{ what: 'rebaseline', by: accepted, base: state.base }] };
  });

export type AcceptPress = z.infer<typeof acceptSchema>;
export type CheckState = z.infer<typeof stateSchema>;

export function formatState(state: CheckState): string {
  return JSON.stringify(stateSchema.parse(state));
}

export function parseState(externalId: string | null | undefined): CheckState {
  try {
    return storedSchema.parse(JSON.parse(externalId ?? ''));
  } catch {
    return { v: 1 };
  }
}
