import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { isPicked } from '../config/each.js';
import { requireValid } from '../config/load.js';
import type { Config, ObjectiveRule, Scenario } from '../config/types.js';
import type { Numbers } from '../gate/compare.js';
import type { LoopPolicy, LoopProgress } from '../gate/loop-policy.js';
import type { Repository } from '../git/repository.js';
import { UserError, messageOf } from '../shared/errors.js';
import { toJson } from '../shared/json.js';
import { exceeds, formatAmount } from '../shared/numbers.js';
import { whenUnlocked } from '../shared/retry.js';

export const STATE_VERSION = 1;

const metric = z.number().nullable();
const total = z.union([metric, z.literal('-Infinity').transform(() => -Infinity)]);
// Too few seeds give an interval without ends.
const interval = z.tuple([z.number(), z.number()]).nullable().catch(null);

// A field with a default is one that an earlier release did not store.
const iterationSchema = z.object({
  /** A row that goes back has the number of the iteration before it. */
  iteration: z.number(),
  commit: z.string(),
  /** Keeps the commit reachable. Null for the baseline. */
  ref: z.string().nullable(),
  metric,
  delta: metric,
  total,
  /** How many seeds the metric is the mean of, and its interval. */
  seeds: metric.default(null),
  interval: interval.default(null),
  /** Its total less the best's, on the same seeds, and the interval of that. */
  improvement: metric.catch(null),
  improvementInterval: interval.default(null),
  reliability: z.string().default(''),
  /** With seeds, what has become of a row that was kept for now. A row that goes back has 'failed'. */
  proof: z.enum(['pending', 'passed', 'undone', 'failed']).nullable().default(null),
  status: z.enum(['baseline', 'keep', 'revert']),
  description: z.string(),
  reason: z.string(),
  /** The end of a failed command's output. */
  detail: z.string().nullable(),
  gained: z.boolean(),
  target: metric,
  milestones: z.array(z.object({ scenario: z.string(), kind: z.string(), brief: z.string(), text: z.string() })),
  notes: z.array(z.string()),
});

const guardrailSchema = z.object({
  name: z.string(),
  status: z.string(),
  reason: z.string(),
  margin: metric.catch(null),
});

const bestSchema = z.object({
  iteration: z.number(),
  commit: z.string(),
  /** How often its scenarios have run, so that the last replay carries on counting SIMGATE_RUN. */
  runs: z.number(),
  /** The total of a baseline that did not reproduce. */
  unreproduced: metric,
  scenarios: z.array(z.object({ name: z.string(), metric, total, guardrails: z.array(guardrailSchema) })),
  seeds: metric.default(null),
  interval: interval.default(null),
  reliability: z.string().default(''),
  why: z.array(z.string()).default([]),
});

const freshSideSchema = z.object({ metric, total, mean: metric, interval });

const failureCountSchema = z.object({ failed: z.number(), cases: z.number(), interval });

const freshSchema = z.object({
  seeds: z.number(),
  baseline: freshSideSchema,
  best: freshSideSchema,
  improvement: metric,
  interval,
  /** A share is that of the cases in which it held. */
  guardrails: z.array(z.object({ name: z.string(), status: z.string(), share: metric, baselineShare: metric })),
  /** How often each side fails a guardrail or, where that is null, does not finish. */
  reliability: z
    .array(
      z.object({ guardrail: z.string().nullable(), base: failureCountSchema.nullable(), head: failureCountSchema }),
    )
    .default([]),
});

const endingSchema = z.object({
  stopped: z.enum(['target', 'budget', 'time', 'patience', 'request', 'baseline']),
  /** Why the last replay did not bear the best out. */
  failure: z.string().nullable(),
  /** With seeds, what the last replay gave. */
  fresh: freshSchema.nullable().default(null),
  notes: z.array(z.string()),
});

const stateSchema = z.object({
  version: z.literal(STATE_VERSION),
  /** When it began, as it appears in its refs. */
  id: z.string(),
  /** The command that began it. */
  driver: z.enum(['run', 'start']),
  branch: z.string(),
  /** The commit that it began on. */
  start: z.string(),
  /** The rules are fixed at the start. */
  config: z.object({ path: z.string(), text: z.string() }),
  scenario: z.string(),
  requireImprovement: z.boolean(),
  supplied: z.array(z.object({ name: z.string(), word: z.string(), status: z.enum(['holds', 'failed', 'unknown']) })),
  /** From the repository's root if they are inside it, so that it can be moved. */
  files: z.object({ goal: z.string(), results: z.string() }),
  /** The results' further columns. A loop keeps those that it began with. */
  columns: z.array(z.string()).default(['reason', 'target', 'milestone', 'notes']),
  budget: z.object({ iterations: metric, seconds: metric, patience: metric }),
  /** The seconds spent up to the time `since`. The time between a kill and a restart does not count. */
  clock: z.object({ spent: z.number(), since: z.number() }),
  /** As it was last read without a problem. */
  goal: z.object({ text: z.string(), target: metric }),
  targetChanges: z.array(z.object({ iteration: z.number(), from: metric, to: metric })),
  /** A digest of each file under `carry`, as it was at the first row. */
  carried: z.record(z.string(), z.string()).optional(),
  /** Whether the robot is known to run in a checkout. The first release ran it in the user's folder. */
  runsInCheckout: z.boolean().default(false),
  /** For the next row. */
  notes: z.array(z.string()),
  iterations: z.array(iterationSchema),
  /** Null until the baseline is scored. */
  best: bestSchema.nullable(),
  /** The rest of a LoopProgress. */
  milestones: z.array(bestSchema).default([]),
  proof: z.enum(['passed', 'undecided', 'untried']).default('passed'),
  iterationsSinceProof: z.number().default(0),
  /** What the last proof showed, and why the last candidate's runs failed, if it was reverted. */
  lastProof: z.string().default(''),
  lastWhy: z.array(z.string()).default([]),
  /** Where the branch still is, while the loop goes back. */
  leaving: z.string().nullable().default(null),
  /** Whether it was interrupted and left the tree clean, so that any change there is a person's. */
  paused: z.boolean(),
  ending: endingSchema.nullable(),
});

export type LoopState = z.infer<typeof stateSchema>;
export type Iteration = z.infer<typeof iterationSchema>;
export type Best = z.infer<typeof bestSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type FreshReport = z.infer<typeof freshSchema>;
export type LoopBudget = LoopState['budget'];

/** In the git folder, where no proposer's `git clean` reaches. Each working tree has its own. */
export function loopFolder(repository: Repository): string {
  return path.join(repository.gitDir, 'simgate', 'loop');
}

export function stateFile(folder: string): string {
  return path.join(folder, 'state.json');
}

export async function loadState(folder: string): Promise<LoopState | null> {
  const file = stateFile(folder);
  if (!fs.existsSync(file)) return null;
  const refusal = (problem: string, fix = ''): UserError =>
    new UserError(`${file} ${problem}. ${fix}To begin a new loop, delete it; commits, refs and results stay.`);
  const text = await whenUnlocked(file, () => fs.readFileSync(file, 'utf8'));
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (error) {
    throw refusal(`cannot be read (${messageOf(error)})`);
  }
  if (z.object({ version: z.number().gt(STATE_VERSION) }).safeParse(stored).success) {
    throw refusal('was written by a newer simgate', 'Update simgate to carry on. ');
  }
  const parsed = stateSchema.safeParse(stored);
  if (!parsed.success) throw refusal(`is damaged at "${parsed.error.issues[0]?.path.join('.')}"`);
  return withMilestones(parsed.data);
}

/** An earlier release kept only what was shown to be no worse, so its best is one to go back to. */
function withMilestones(state: LoopState): LoopState {
  const { best, milestones, iterations, start, scenario } = state;
  if (!best || milestones.length > 0) return state;
  if (best.iteration === 0) return { ...state, milestones: [best] };
  const { metric = null, total = null } = iterations[0] ?? {};
  const scenarios = [{ name: scenario, metric, total, guardrails: [] }];
  const baseline = bestSchema.parse({ iteration: 0, commit: start, runs: 0, unreproduced: null, scenarios: [] });
  return { ...state, milestones: [{ ...baseline, scenarios }, best] };
}

export function saveState(folder: string, state: LoopState): Promise<void> {
  return writeAtomically(stateFile(folder), toJson(state));
}

/** A kill or a power cut leaves the old content or the new, never a part. */
export function writeAtomically(file: string, content: string | Buffer): Promise<void> {
  // write-file-atomic makes its temporary names from CommonJS's __filename, which a bundled ES module lacks.
  Object.assign(globalThis, { __filename: 'simgate' });
  return whenUnlocked(file, () => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    writeFileAtomic.sync(file, content);
  });
}

/** What a loop is judged by, from the config that it fixed at its start. */
export interface LoopRules {
  config: Config;
  /** The scenario whose objective is the metric. */
  scenario: Scenario;
  objective: ObjectiveRule;
}

export function rulesOf({ config: { text, path }, scenario: name }: Pick<LoopState, 'config' | 'scenario'>): LoopRules {
  const config = requireValid(text, path);
  const scenario = scenarioNamed(config, name);
  if (!scenario?.objective) {
    throw new UserError(
      `The scenario "${name}" has no objective, so the loop has nothing to improve. Add one to ${path}.`,
    );
  }
  return { config, scenario, objective: scenario.objective };
}

/** Under `each` with recorded files, the config alone has one scenario that stands for them all. */
export function scenarioNamed({ scenarios }: Config, name: string): Scenario | undefined {
  return scenarios.find((scenario) => isPicked(scenario, [name]));
}

export function policyOf({ scenario, requireImprovement }: LoopState, { config }: LoopRules): LoopPolicy {
  return { scenario, requireImprovement, hasSeeds: config.scenarios.some(({ seeds }) => seeds !== null) };
}

export function progressOf({ best, milestones, proof, iterationsSinceProof }: LoopState): LoopProgress<Best> {
  const [baseline, ...later] = milestones;
  if (!best || !baseline) throw new Error('The baseline has not been scored.');
  return { best, milestones: [baseline, ...later], proof, iterationsSinceProof };
}

/** The number of the iteration that has no row yet. */
export function nextIteration({ iterations }: LoopState): number {
  return (iterations.at(-1)?.iteration ?? -1) + 1;
}

/** The last of these rows that gained and still stands. */
export function lastGainIn(rows: Iteration[]): Iteration | undefined {
  return rows.findLast(({ gained, proof }) => gained && proof !== 'undone');
}

export function numbersOf(best: Best | null, scenario: string): Numbers {
  const { metric = null, total = null } = best?.scenarios.find(({ name }) => name === scenario) ?? {};
  return { metric, total };
}

/** "0.64 s", or `otherwise` where there is no number. */
export function formatScore(value: number | null, unit: string | null, otherwise = 'no score'): string {
  return value === null ? otherwise : formatAmount(value, unit, 6);
}

/** The same for a metric. The further digits of a mean over seeds are noise. */
export function formatMetric(metric: number | null, { seeds }: { seeds: number | null }, unit: string | null): string {
  return metric === null || seeds === null ? formatScore(metric, unit) : formatAmount(metric, unit);
}

export function branchName({ branch }: LoopState): string {
  return branch.replace(/^refs\/heads\//, '');
}

export function secondsSpent({ clock, ending, paused }: LoopState): number {
  return clock.spent + (ending || paused ? 0 : (Date.now() - clock.since) / 1000);
}

/** Why the loop should end now, if it should. */
export function reasonToStop(state: LoopState, { direction }: ObjectiveRule): Ending['stopped'] | null {
  const { metric } = numbersOf(state.best, state.scenario);
  return metric !== null && reaches(metric, state.goal.target, direction) ? 'target' : spentBudget(state);
}

export function reaches(metric: number, target: number | null, direction: ObjectiveRule['direction']): boolean {
  return target !== null && !(direction === 'minimize' ? exceeds(metric, target) : exceeds(target, metric));
}

export function spentBudget(state: LoopState): Ending['stopped'] | null {
  const { budget, iterations } = state;
  const done = nextIteration(state) - 1;
  const lastGain = iterations.findLast(({ gained }) => gained)?.iteration ?? 0;
  if (done >= (budget.iterations ?? Infinity)) return 'budget';
  if (secondsSpent(state) >= (budget.seconds ?? Infinity)) return 'time';
  return done - lastGain >= (budget.patience ?? Infinity) ? 'patience' : null;
}
