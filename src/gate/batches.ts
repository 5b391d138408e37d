// The one iterator that asks the gate and hands out runs. The command, the library, the loop, bisecting and shards only
// make the runs of each batch, add them to the run set, and ask for the next.
import { hasCases, mostSeedsOf, sharesStart } from '../config/cases.js';
import { groupsOf } from '../shared/maps.js';
import { shortHash } from '../shared/words.js';
import { Budget } from './seeds/budget.js';
import type { Plan, RunId, RunRecord, RunSet, Side } from './evidence.js';
import { doesNotCompile } from './findings.js';
import { addSeeds, withMoreSeeds } from './seeds/more-seeds.js';
import { maySettle } from './needs.js';
import { addPoints, seedCountOf } from './plan.js';
import type { ScenarioRules } from './rules.js';
import { decideScenario, type ScenarioDecision, type ScenarioOptions } from './scenario.js';
import { firstSeeds } from './seeds/requests.js';

export interface ScenarioRuns {
  rules: ScenarioRules;
  /** Its plan grows as the gate asks for seeds. Two sets of rules for one scenario may share it. */
  runSet: RunSet;
}

export interface PlannedRun extends RunId {
  rules: ScenarioRules;
}

/** Runs of one side, which one start of a command can make. */
export interface Batch {
  side: Side;
  runs: PlannedRun[];
  /** To be told of each run once it is recorded. True if the rest should wait until the gate has been asked again. */
  isEnough(run: PlannedRun, record: RunRecord): boolean;
}

export interface SeedOptions {
  /** Fresh seeds follow from it. By default they follow from what the known seeds measured. */
  key?: string;
  /** At most so many fresh seeds, if that is fewer than `max-seeds`. */
  most?: number;
  /** Just this many times `seeds` fresh seeds, at once, and no known ones. */
  onceTimes?: number;
}

export interface BatchOptions {
  /** Asked anew each time, since the base may turn out not to be there. */
  optionsFor(rules: ScenarioRules): ScenarioOptions;
  seeds?: SeedOptions;
  /** The time in seconds. */
  now(): number;
  /** Is told of a scenario that gets further seeds, as it stood before them. */
  onMoreSeeds?(decision: ScenarioDecision, plan: Plan, secondsLeft: number): void;
}

/** Returns the decision on each scenario that it reached. Once the change is shown not to compile, it reaches no more. */
export function* batchesOf(scenarios: ScenarioRuns[], options: BatchOptions): Generator<Batch, ScenarioDecision[]> {
  for (const { rules, runSet } of scenarios) addPoints(runSet.plan, rules);
  for (const scenario of scenarios) planOneBatch(scenario, options);
  const decisions: ScenarioDecision[] = [];
  for (const group of groupsByStart(scenarios)) {
    decisions.push(...(yield* batchesOfGroup(group, options)));
    if (doesNotCompile(decisions.flatMap(({ findings }) => findings))) break;
  }
  return decisions;
}

function* batchesOfGroup(group: ScenarioRuns[], options: BatchOptions): Generator<Batch, ScenarioDecision[]> {
  const budget = new Budget(Math.max(...group.map(({ rules }) => rules.head.scenario.budgetSeconds)));
  // Asking the gate takes time, so faults that settle nothing make it ever more patient.
  let patience = 1;
  for (;;) {
    const asked = group.map((it) => ({
      ...it,
      decision: decideScenario(it.rules, it.runSet, options.optionsFor(it.rules)),
    }));
    const lacksFirstRuns = asked.some(({ decision }) => decision.needs.some(({ repeat }) => repeat === 1));
    const wishing = asked.filter(isWishing);
    if (!lacksFirstRuns && wishing.length > 0) {
      grantSeeds(wishing, budget, options);
      continue;
    }
    // A scenario that is about to get seeds runs its cases again in the start that those need.
    const runs = nextRuns(asked.filter((it) => !wishing.includes(it)));
    const side = runs[0]?.side;
    if (!side) return asked.map(({ decision }) => decision);

    let faults = 0;
    const began = options.now();
    const isEnough = (run: PlannedRun, record: RunRecord): boolean => {
      if (maySettle(run.rules, record)) faults++;
      return faults >= patience;
    };
    yield { side, runs, isEnough };
    if (faults >= patience) patience *= 2;
    else if (side === 'head') budget.noteStart(runs.length, options.now() - began);
  }
}

type AskedScenario = ScenarioRuns & { decision: ScenarioDecision };

/** A plan that has ended gets only the seeds without which there is no verdict. */
function isWishing({ runSet: { plan }, decision }: AskedScenario): boolean {
  if (plan.end === 'one-batch') return false;
  return decision.seedRequests.some(
    ({ kind, least }) => plan.end === null || least > (kind === 'known' ? plan.knownSeeds : plan.freshSeeds.length),
  );
}

function grantSeeds(wishing: AskedScenario[], budget: Budget, options: BatchOptions): void {
  const sizes = wishing.map(({ runSet }) => seedCountOf(runSet.plan));
  const wishes = Array.from(
    groupsOf(wishing, ({ runSet }) => runSet),
    ([runSet, sharing]) => ({
      plan: runSet.plan,
      requests: sharing.flatMap(({ decision }) => decision.seedRequests),
      seedKey: () => seedKeyOf(runSet, options),
    }),
  );
  addSeeds(wishes, budget, options.now(), options.seeds?.most);
  for (const [index, { decision, runSet }] of wishing.entries()) {
    const hasGrown = seedCountOf(runSet.plan) !== sizes[index];
    if (hasGrown && decision.sides) options.onMoreSeeds?.(decision, runSet.plan, budget.secondsLeft(options.now()));
  }
}

/** First runs come before repeats, and the change before the base. */
function nextRuns(asked: AskedScenario[]): PlannedRun[] {
  const runs = new Map<string, PlannedRun>();
  for (const { rules, runSet, decision } of asked) {
    const place = asked.findIndex((other) => other.runSet === runSet);
    for (const need of decision.needs) {
      const key = `${place} ${need.side} ${need.case.id}`;
      if (!runs.has(key)) runs.set(key, { ...need, rules });
    }
  }
  const all = [...runs.values()];
  const firsts = all.filter(({ repeat }) => repeat === 1);
  const side = (firsts.length > 0 ? firsts : all).some((run) => run.side === 'head') ? 'head' : 'base';
  return all.filter((run) => run.side === side);
}

/** Scenarios with cases, whose command can serve them all in one start, go through their batches together. */
function groupsByStart(scenarios: ScenarioRuns[]): ScenarioRuns[][] {
  const groups: ScenarioRuns[][] = [];
  for (const it of scenarios) {
    const { setup, scenario } = it.rules.head;
    const isLike = ({ rules: { head }, runSet }: ScenarioRuns): boolean =>
      runSet === it.runSet || (hasCases(scenario) && head.setup === setup && sharesStart(head.scenario, scenario));
    const group = groups.find((others) => others.some(isLike));
    if (group) group.push(it);
    else groups.push([it]);
  }
  return groups;
}

/** A shard cannot ask the others for more, so it runs `seeds` known and as many fresh seeds at once. */
function planOneBatch({ rules, runSet }: ScenarioRuns, options: BatchOptions): void {
  const { plan } = runSet;
  const { strict } = rules;
  const times = options.seeds?.onceTimes;
  if (strict.seeds === null || (times === undefined && !options.optionsFor(rules).shard)) return;
  if (times === undefined && firstSeeds(strict, strict.seeds, false).kind === 'known') {
    plan.knownSeeds = Math.max(plan.knownSeeds, strict.seeds);
  }
  const wanted = mostSeedsOf({ seeds: strict.seeds, maxSeeds: (times ?? 1) * strict.seeds }, plan.points.length) ?? 0;
  plan.freshSeeds = withMoreSeeds(
    plan.freshSeeds,
    Math.max(0, wanted - plan.freshSeeds.length),
    seedKeyOf(runSet, options),
  );
  plan.end = 'one-batch';
}

function seedKeyOf({ cases, plan }: RunSet, { seeds }: BatchOptions): string {
  if (seeds?.key !== undefined) return seeds.key;
  const known = cases.slice(0, plan.knownSeeds * plan.points.length);
  return shortHash(JSON.stringify(known.map(({ runs }) => runs.slice(0, 2).map(({ outcome }) => outcome))), 64);
}
