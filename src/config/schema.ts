import * as z from 'zod/mini';
import { KINDS, KIND_NAMES, kindOf, type KindName } from '../guardrails/kinds.js';
import { TIME_UNITS } from '../log/clock.js';
import { MAX_CASES } from './cases.js';
import type { Entry } from '../yaml/document.js';
import { FACT, FACT_KINDS, FACT_KIND_NAMES } from './facts.js';
import { YamlSection, field, fieldOf, whole, words, type Field, type Fields } from '../yaml/section.js';
import type { ConfigProblem } from './types.js';

const { amount, command, count, expression, nested, number, patterns } = field;
const MAX_RUNS = 100;
/** With fewer, an interval says next to nothing. */
export const MIN_SEEDS = 5;
const seeds = fieldOf(whole(MIN_SEEDS, MAX_CASES), `a whole number from ${MIN_SEEDS} to ${MAX_CASES}`);
const time = fieldOf(words, 'a time with its unit, such as 90s or 10m');
export const DEFAULT_TIMEOUT = '10m';
export const DEFAULT_BUDGET = '15m';

export const TOP = {
  version: fieldOf(z.literal(1), '1')('The version of this format: 1.'),
  setup: command('A command that runs once in each checkout, before the scenarios.'),
  watch: patterns('Files that can change the robot. If none of them changed, nothing is replayed.'),
  carry: patterns('Ignored files to copy into the checkouts of both sides.'),
  facts: nested('What must be true besides the logs, by name.'),
  scenarios: nested('The simulations to replay, by name.'),
};

export const SCENARIO = {
  run: command('The command that runs the simulation and writes the log.'),
  log: fieldOf(words, 'a path or a glob')('A path or a glob that matches exactly one file that the run wrote.'),
  clock: nested("A CSV log's time column and its unit, where its header does not settle them."),
  cases: nested('Lists of values, files or ranges, by name. The scenario runs in every combination of the lists.'),
  each: fieldOf(
    words,
    'a name under cases',
  )('A name under cases. Each of its values is judged as a scenario of its own.'),
  seeds: seeds('Runs each combination with the seeds from 1 to this.'),
  'max-seeds': seeds('The most seeds that a close call may take.'),
  budget: time('How long further seeds may take, once the first are done.'),
  jobs: count('How many cases run at once.'),
  frames: count('The exact number of frames in a complete run.'),
  timeout: time('How long one run may take, such as 90s or 10m.'),
  harness: patterns("The scenario's own test and plant files. Editing or deleting one is a rule change."),
  signals: nested('Short names for log keys, families of keys and expressions.'),
  zones: nested('Polygons on the field, by name: lists of [x, y] corners.'),
  reference: nested('A recorded log, for rules that use reference(x).'),
  objective: nested('The one number that says whether the robot got better.'),
  guardrails: nested('What must hold in every run, by name.'),
  reproduce: nested('How runs of the same code must agree: exact, sampled, or runs and within.'),
  volatile: patterns('Keys that may differ between equal runs, besides the known ones.'),
  'allow-non-finite': patterns('Keys that may be NaN or infinite.'),
  'allow-truncated': fieldOf(z.boolean(), 'true or false')('Whether a log that is cut off may pass.'),
};

export const CLOCK = {
  column: fieldOf(words, 'the name of a column')('The column that holds the time.'),
  unit: fieldOf(z.enum(TIME_UNITS), 's, ms, us or ns')('The unit of that time: s, ms, us or ns.'),
};

export const FILES = {
  files: fieldOf(words, 'a pattern')('A pattern for recorded files, each of which is a value.'),
};

export const RANGE = {
  from: number('The lowest value that a seed can draw.'),
  to: number('The highest value that a seed can draw.'),
};

export const SIGNAL = fieldOf(words, 'a log key, such as RealOutputs/Slide/height')('A key of the log.');

export const DERIVED = { is: expression('An expression, which may use other signals.') };

const MAX_CORNERS = 200;
export const ZONE = fieldOf(
  z.array(z.array(z.number()).check(z.length(2))).check(z.maxLength(MAX_CORNERS)),
  `a list of at most ${MAX_CORNERS} corners, such as [[0, 0], [2, 0], [1, 1.5]]`,
)('The corners of a polygon, in order.');

export const REFERENCE = {
  log: fieldOf(words, 'a path')('The path of the recorded log. Editing it is a rule change.'),
  clock: nested("The recorded log's time column and its unit, if it is a CSV."),
  align: expression(
    'A condition. The clocks are shifted so that it first becomes true at the same moment in both logs.',
  ),
};

export const OBJECTIVE = {
  minimize: expression('An expression that gives one number; lower is better.'),
  maximize: expression('An expression that gives one number; higher is better.'),
  unit: fieldOf(z.string(), 'text, such as s or in')('The unit to show in reports.'),
  tolerance: field.tolerance("A loss up to this much, or this percentage of the base's metric, still passes."),
  milestone: amount('A gain of at least this much is a milestone.'),
  over: fieldOf(
    z.enum(['mean', 'worst']),
    'mean or worst',
  )('How the grid of cases comes to one number: mean or worst.'),
  'or-else': number('The value of a run in which the objective is undefined.'),
  limit: number('The metric may never be worse than this, so small losses cannot add up.'),
};

/** The keys that go with any kind of guardrail. */
export const ANY_GUARDRAIL = { share: field.share('The share of the cases in which it must hold, such as 95%.') };

/** The keys of every kind, those that name one first. */
export const GUARDRAIL: Fields = Object.fromEntries([
  ...KIND_NAMES.map((kind): [string, Field] => [kind, kindOf({ kind }).keys[kind]!]),
  ...KIND_NAMES.flatMap((kind) => Object.entries(kindOf({ kind }).keys)),
  ...Object.entries(ANY_GUARDRAIL),
]);

/** The kinds of guardrail that take a key. */
export function kindsWith(key: string): KindName[] {
  return KIND_NAMES.filter((kind) => Object.hasOwn({ ...KINDS[kind].keys, ...ANY_GUARDRAIL }, key));
}

export const NOISY = {
  runs: fieldOf(whole(2, MAX_RUNS), `a whole number from 2 to ${MAX_RUNS}`)('How many times to run each side.'),
  within: amount('The most by which the totals of those runs may differ.'),
};

const HOMES: [Fields, string][] = [
  [SCENARIO, 'in a scenario'],
  [TOP, 'at the top level'],
  [OBJECTIVE, 'in an objective'],
  [GUARDRAIL, 'in a guardrail'],
];

export function sectionOf<Keys extends Fields>(
  entry: Entry,
  keys: Keys,
  example: string,
  problems: ConfigProblem[],
): YamlSection<Keys> {
  return new YamlSection(entry, keys, example, problems, HOMES);
}

type JsonSchema = Record<string, unknown>;

/** The JSON Schema by which editors complete and check simgate.yml. Expressions are beyond it. */
export function configJsonSchema(): JsonSchema {
  const facts = FACT_KIND_NAMES.map((kind) => ({
    required: [kind],
    propertyNames: { enum: [kind, ...(FACT_KINDS[kind].alsoTakes ?? [])] },
  }));
  const fact = { anyOf: [{ const: 'supplied' }, { ...mapping(FACT), anyOf: facts }] };
  const dependencies = Object.keys(GUARDRAIL).map((key) => {
    const needs = Object.hasOwn(KINDS, key) ? KINDS[key as KindName].needs?.map(([keys]) => keys) : [];
    return [key, { allOf: [kindsWith(key), ...(needs ?? [])].map(anyOf) }] as const;
  });
  const guardrail = {
    ...mapping(GUARDRAIL),
    ...exactlyOne(KIND_NAMES),
    dependencies: Object.fromEntries(dependencies),
  };
  const values = { type: 'array', items: { type: ['string', 'number', 'boolean'] }, minItems: 1, uniqueItems: true };
  const timePattern = '^ *([0-9]+(\\.[0-9]+)? *[A-Za-z]+ *)+$';
  const scenario = mapping(SCENARIO, ['run', 'log'], {
    timeout: { default: DEFAULT_TIMEOUT, pattern: timePattern },
    budget: { default: DEFAULT_BUDGET, pattern: timePattern },
    cases: byName({ anyOf: [values, mapping(FILES, ['files']), mapping(RANGE, ['from', 'to'])] }),
    signals: byName({ anyOf: [described(SIGNAL), mapping(DERIVED, ['is'])] }),
    zones: byName({ ...described(ZONE), minItems: 3 }),
    reference: mapping(REFERENCE, ['log'], { clock: mapping(CLOCK) }),
    clock: mapping(CLOCK),
    objective: { ...mapping(OBJECTIVE), ...exactlyOne(['minimize', 'maximize']) },
    guardrails: byName(guardrail),
    reproduce: { default: 'exact', anyOf: [{ enum: ['exact', 'sampled'] }, mapping(NOISY, ['runs', 'within'])] },
  });
  scenario.dependencies = { 'max-seeds': ['seeds'], budget: ['seeds'], each: ['cases'] };
  return {
    // The draft that editors support in full.
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'simgate.yml',
    description: 'The scenarios, objectives, guardrails and facts by which simgate judges a change.',
    ...mapping(TOP, ['version', 'scenarios'], {
      watch: { not: { const: [] } },
      facts: byName(fact),
      scenarios: { ...byName(scenario), type: 'object', minProperties: 1 },
    }),
  };
}

function described({ schema, description }: Field): JsonSchema {
  const generated: JsonSchema = { ...z.toJSONSchema(schema as z.ZodMiniType, { target: 'draft-7' }) };
  delete generated.$schema;
  return { description, ...generated };
}

function mapping(fields: Fields, required: string[] = [], details: Record<string, JsonSchema> = {}): JsonSchema {
  const properties = Object.entries(fields).map(([key, field]) => [key, { ...described(field), ...details[key] }]);
  return { type: 'object', properties: Object.fromEntries(properties), required, additionalProperties: false };
}

function byName(schema: JsonSchema): JsonSchema {
  return { type: ['object', 'null'], additionalProperties: schema };
}

function exactlyOne(keys: string[]): JsonSchema {
  return { oneOf: keys.map((key) => ({ required: [key] })) };
}

function anyOf(keys: string[]): JsonSchema {
  return { anyOf: keys.map((key) => ({ required: [key] })) };
}
