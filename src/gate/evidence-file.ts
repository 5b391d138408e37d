import * as z from 'zod';
import { testListsSchema } from '../facts/stored.js';
import { list as checkedList } from '../guardrails/stored-values.js';
import { measurementSchema } from '../score/stored.js';
import { UserError, messageOf } from '../shared/errors.js';
import { EVIDENCE_VERSION, type Evidence } from './evidence.js';
import { withPlans } from './old-evidence.js';
import { emptyPlan } from './plan.js';

const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.pipe(z.unknown(), checkedList(item));
const text = z.string();
const count = z.int().nonnegative();
const number = z.union([z.number(), z.enum(['NaN', 'Infinity', '-Infinity']).transform(Number)], 'expected a number');
const sha = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "expected a commit's full hash");
const side = z.enum(['base', 'head']);

const failure = z.object({
  kind: z.literal('failed'),
  step: z.enum(['setup', 'run']),
  command: text,
  ending: text,
  timedOut: z.boolean().optional(),
  compileError: z.object({ file: text, line: count, message: text }).optional(),
  output: text,
});
const tests = z
  .discriminatedUnion('kind', [testListsSchema, z.object({ kind: z.literal('unreadable'), reason: text })])
  .optional();
const commandOutcome = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('passed'), caveat: text.optional(), tests }),
  failure.extend({ tests }),
]);
const runOutcome = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('measured'), digest: text.optional(), measurement: measurementSchema }),
  failure.extend({ measurement: z.optional(measurementSchema) }),
  z.object({ kind: z.literal('no-log'), reason: text }),
]);

const divergence = z.object({
  frame: count.nullable(),
  time: number.nullable(),
  key: text.nullable(),
  a: text,
  b: text,
});

const caseRuns = z
  .object({
    id: text,
    runs: list(z.object({ side, repeat: count, cached: z.boolean(), outcome: runOutcome })),
    pairs: list(z.object({ a: count, b: count, divergence: divergence.nullable() })),
  })
  .refine(({ runs, pairs }) => pairs.every(({ a, b }) => a !== b && Math.max(a, b) < runs.length), {
    error: 'expected each pair to name two of the runs',
  });

/** Far more than a config has. They are counted first, since a record lists an issue for every bad value. */
const MOST_CASE_NAMES = 1000;
const caseValues = z
  .unknown()
  .refine((values) => Object.keys(values ?? {}).length <= MOST_CASE_NAMES, 'expected fewer names')
  .pipe(z.record(text, z.union([text, z.number(), z.boolean()])));

const plan = z
  .object({
    points: list(z.object({ id: text, values: caseValues })),
    knownSeeds: count,
    freshSeeds: list(count),
    end: z.enum(['max-seeds', 'budget', 'out-of-reach', 'one-batch']).nullable(),
    secondsPerSeed: number.nullable(),
  })
  .refine(
    ({ knownSeeds, freshSeeds }) => new Set(freshSeeds.filter((seed) => seed > knownSeeds)).size === freshSeeds.length,
    {
      error: 'expected each seed once',
    },
  )
  .refine(({ points }) => new Set(points.map(({ id }) => id)).size === points.length, 'expected each grid point once');

const runSet = z
  .object({ name: text, plan, cases: list(caseRuns), trustsCache: z.boolean().optional() })
  .refine(({ cases }) => new Set(cases.map(({ id }) => id)).size === cases.length, 'expected each case once');

const behaviour = z.object({
  divergence: divergence.nullable(),
  keys: list(z.object({ key: text, first: divergence, largest: divergence, share: number })),
  keyCount: count,
});

const trace = z
  .object({ name: text, key: text, times: list(number), values: list(number), thinned: z.literal(true).optional() })
  .refine(({ times, values }) => times.length === values.length, 'expected a value for each time');

const shownRun = z.object({
  case: text,
  repeat: count,
  baseRepeat: count.optional(),
  hasFault: z.boolean(),
  isTypical: z.boolean().optional(),
});

const scenario = z.object({
  name: text,
  runSets: list(runSet),
  harnessDigest: text,
  harnessEffect: z
    .object({ cases: count, changed: count, before: number.nullable(), after: number.nullable() })
    .optional(),
  shown: shownRun.optional(),
  alsoShown: list(shownRun).optional(),
  behaviour: behaviour.nullable(),
  traces: z.object({ base: list(trace), head: list(trace) }),
});

const commit = z.object({ sha, subject: text, merge: z.boolean() });
const changedFile = z.object({ path: text, status: z.enum(['added', 'edited', 'deleted']) });

const change = z.object({
  commits: list(commit),
  commitCount: count,
  files: list(changedFile),
  fileCount: count,
  watched: z.boolean(),
  harness: list(changedFile.extend({ scenario: text, namedBy: side })),
  unmatched: list(z.object({ pattern: text, scenario: text.nullable(), namedBy: side })),
  unmatchedAlternatives: list(text).optional(),
  caseFiles: list(z.object({ pattern: text, base: list(text), head: list(text) })).optional(),
  harnessForBase: list(z.object({ scenario: text, files: list(text), areAdded: z.boolean() })).optional(),
  harnessEdits: list(z.object({ path: text, line: count, lines: list(text), lineCount: count })).optional(),
  shortCuts: list(
    z.object({
      sign: z.enum(['scored-key', 'variable', 'deleted-test']),
      name: text,
      file: text,
      line: count,
      old: text.nullable(),
      new: text.nullable(),
    }),
  ).optional(),
});

const replay = z.object({
  side,
  step: z.enum(['setup', 'run', 'fact', 'bisect']),
  names: list(text),
  number: count.nullable(),
  cases: count.optional(),
  cached: z.boolean(),
  seconds: number,
});

const evidenceSchema: z.ZodType<Evidence> = z.object({
  version: z.literal(EVIDENCE_VERSION),
  baseSha: sha.nullable(),
  headSha: sha,
  testedSha: sha,
  dirty: z.boolean(),
  configs: z.object({ path: text, basePath: text.optional(), base: text.nullable(), head: text.nullable() }),
  change,
  baseProblem: text.nullable(),
  requireImprovement: z.boolean(),
  supplied: list(z.object({ name: text, word: text, status: z.enum(['holds', 'failed', 'unknown']) })),
  commands: list(
    z.object({
      command: text,
      junit: list(text).optional(),
      head: commandOutcome,
      base: commandOutcome.nullable(),
      dependsOn: list(text).optional(),
    }),
  ),
  scenarios: list(scenario),
  replays: list(replay),
  culprit: z.object({ commits: list(commit), tried: count, skipped: count, note: text.nullable() }).nullable(),
  ignoredFiles: z.object({ named: list(text), all: list(text) }).optional(),
  measuredFor: text.optional(),
});

/** Version 1 knew no cases: each of its `trials` is a run set with the one case. The rest is the same. */
const version1 = z
  .looseObject({
    scenarios: list(z.looseObject({ trials: list(z.looseObject({ runs: list(z.looseObject({})) })) })),
  })
  .transform((evidence): unknown => ({
    ...evidence,
    scenarios: evidence.scenarios.map((scenario) => ({
      ...scenario,
      runSets: scenario.trials.map(({ recipe, runs, pairs }) => ({
        recipe,
        cases: [{ id: '', runs: runs.map((run) => ({ ...run, repeat: run.number })), pairs }],
        trustsCache: true,
      })),
    })),
  }));

/** Version 2 called a run set's name its recipe, and had no plan. Once the rest is known to be sound, `withPlans` works it out. */
const version2 = z
  .looseObject({ scenarios: list(z.looseObject({ runSets: list(z.looseObject({})) })) })
  .transform((evidence): unknown => ({
    ...evidence,
    version: EVIDENCE_VERSION,
    scenarios: evidence.scenarios.map((scenario) => ({
      ...scenario,
      runSets: scenario.runSets.map(({ recipe, ...runSet }) => ({ ...runSet, name: recipe, plan: emptyPlan() })),
    })),
  }))
  .pipe(evidenceSchema)
  .transform(withPlans);

const OLD_VERSIONS: Record<number, z.ZodType<Evidence>> = { 1: version1.pipe(version2), 2: version2 };

/** Reads what `toJson` wrote of an Evidence. Anyone may have written it; `source` names it in the UserError. */
export function parseEvidence(json: string, source: string): Evidence {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new UserError(`${source} is not JSON (${messageOf(error)}). Replay again.`);
  }
  const version = z.object({ version: z.int() }).safeParse(value).data?.version;
  if (version !== undefined && version > EVIDENCE_VERSION) {
    throw new UserError(
      `${source} is evidence of version ${version}, and this simgate reads up to ${EVIDENCE_VERSION}. ` +
        'Update the simgate that judges to the release that measures.',
    );
  }
  const { success, data, error } = (OLD_VERSIONS[version ?? 0] ?? evidenceSchema).safeParse(value);
  if (success) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  throw new UserError(`${source} is not valid evidence (${path.join('.') || 'the file'}: ${message}). Replay again.`);
}
