import { existsSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { hasCases, runsEachCase } from '../config/cases.js';
import { batchesOf, type Batch, type BatchOptions, type PlannedRun, type SeedOptions } from '../gate/batches.js';
import type { Evidence, FactCommand, ScenarioEvidence } from '../gate/evidence.js';
import { doesNotCompile } from '../gate/findings.js';
import { scenarioOptions, type JudgeOptions } from '../gate/gate.js';
import { baseFailsOnNewHarness, decideOnEitherHarness } from '../gate/harness.js';
import type { Shard } from '../gate/plan.js';
import type { Configs } from '../gate/configs.js';
import type { RulesInForce, ScenarioRules } from '../gate/rules.js';
import type { ScenarioDecision } from '../gate/scenario.js';
import { describeProgress } from '../result/wording/progress.js';
import { UserError } from '../shared/errors.js';
import { entryOf, groupsOf } from '../shared/maps.js';
import { valuesKeyOf } from './batch.js';
import type { CachedLogs, RunCache } from './cache.js';
import type { Checkout, Commands } from './checkout.js';
import { FactRuns, type FactRunOptions } from './fact-runs.js';
import { NeededLogs } from './needed-logs.js';
import type { RecordedRuns } from './recorded-runs.js';
import { recordLogFiles, type LogFile } from './scenario-logs.js';
import type { ComparedCheckouts } from './side-checkouts.js';

export interface SchedulerOptions extends FactRunOptions, ComparedCheckouts {
  configs: Configs;
  cache: RunCache | null;
  commands: Commands;
  judging: JudgeOptions;
  seeds: SeedOptions;
  shard?: Shard;
}

/** Makes the runs that the gate asks for, until it asks for none. */
export class Scheduler {
  readonly factCommands: FactCommand[];
  baseProblem: string | null = null;
  /** By the scenario's name, the gate's last word; and by its path in the config, each reference log. */
  readonly decisions = new Map<string, ScenarioDecision>();
  readonly references = new Map<string, string>();
  private readonly recorded = new Map<string, RecordedRuns<LogFile>>();
  private readonly cached = new Map<ScenarioRules, Promise<CachedLogs>>();
  private readonly neededLogs = new NeededLogs();
  private readonly facts: FactRuns;

  constructor(private readonly options: SchedulerOptions) {
    this.facts = new FactRuns(options, () => this.openBase());
    this.factCommands = this.facts.commands;
  }

  runsOf(name: string): RecordedRuns<LogFile> {
    const { base, head } = this.options.configs;
    const scenarios = [base, head].flatMap((config) => config?.scenarios.find((it) => it.name === name) ?? []);
    return entryOf(this.recorded, name, () => recordLogFiles(scenarios, (log) => this.references.get(log)));
  }

  /** Enough for a verdict, without what only a report needs. */
  evidenceOf(name: string): ScenarioEvidence {
    const { runSets } = this.runsOf(name);
    return { name, runSets, harnessDigest: '', behaviour: null, traces: { base: [], head: [] } };
  }

  /** Begins with the seeds of an earlier check, so that the cases that failed there are tried here. */
  useSeedsOf(evidence: Evidence, scenarios: ScenarioRules[]): void {
    for (const rules of scenarios) {
      const runSet = this.runsOf(rules.name).runSetOf(rules);
      const earlier = evidence.scenarios.find(({ name }) => name === rules.name)?.runSets;
      const plan = earlier?.find(({ name }) => name === runSet.name)?.plan;
      if (plan) runSet.plan = { ...structuredClone(plan), end: null };
    }
  }

  /**
   * The first set of rules is the one in force; the others are those that a label would put in its place. What the change
   * adds runs last, so that its commands cannot prepare the ground for the base's.
   */
  async settle(ruleSets: RulesInForce[]): Promise<void> {
    const scenarios = ruleSets.flatMap((rules) => rules.scenarios);
    const facts = ruleSets.flatMap(({ facts, setup }) => facts.map((fact) => ({ fact, setup })));
    // A scenario that is a Gradle test replaces the results that an earlier step left.
    for (const { fact, setup } of facts)
      if (fact.kind === 'junit' && fact.command === null) await this.facts.run(fact, setup);
    const decisions = await this.settleOnEitherHarness(scenarios.filter(({ base }) => base));
    if (!doesNotCompile(decisions.flatMap(({ findings }) => findings))) {
      for (const { fact, setup } of facts) await this.facts.run(fact, setup);
      decisions.push(...(await this.settleScenarios(scenarios.filter(({ base }) => !base))));
    }
    for (const rules of scenarios.toReversed()) {
      const decision = decisions.find((it) => it.rules === rules || it.rules === rules.newHarness?.without);
      if (decision) this.decisions.set(rules.name, decision);
    }
  }

  /** The checkout in which the base runs this scenario. */
  baseOf(rules: ScenarioRules): Checkout | null {
    return this.options.onNewHarness(rules) ?? this.options.base;
  }

  /** A shard cannot know whether the base fails on the new harness in another one, so it runs both harnesses. */
  private async settleOnEitherHarness(scenarios: ScenarioRules[]): Promise<ScenarioDecision[]> {
    const first = await this.settleScenarios(scenarios);
    const failing = first.filter((decision) => this.options.shard ?? baseFailsOnNewHarness(decision));
    const all = [
      ...first,
      ...(await this.settleScenarios(failing.flatMap(({ rules }) => rules.newHarness?.without ?? []))),
    ];
    return first.map((own) => decideOnEitherHarness(own.rules, (rules) => all.find((it) => it.rules === rules) ?? own));
  }

  private async settleScenarios(scenarios: ScenarioRules[]): Promise<ScenarioDecision[]> {
    const { judging, shard, seeds, commands } = this.options;
    for (const rules of scenarios) await this.findReference(rules);
    const options: BatchOptions = {
      optionsFor: (rules) => ({ ...scenarioOptions(rules, judging, this.baseProblem), shard }),
      seeds,
      now: () => performance.now() / 1000,
      onMoreSeeds: (...progress) => commands.progress(describeProgress(...progress)),
    };
    const runSets = scenarios.map((rules) => ({ rules, runSet: this.runsOf(rules.name).runSetOf(rules) }));
    const batches = batchesOf(runSets, options);
    for (;;) {
      const { done, value } = batches.next();
      if (done) return value;
      if (!(await this.takeFromCache(value))) await this.readingAhead(value, this.makeRuns(value));
    }
  }

  private async makeRuns(batch: Batch): Promise<void> {
    const checkoutOf = ({ rules }: PlannedRun): Checkout | null =>
      batch.side === 'head' ? this.options.head : this.baseOf(rules);
    for (const [checkout, runs] of groupsOf(batch.runs, checkoutOf)) {
      const opened = batch.side === 'head' ? checkout : await this.openBase(checkout);
      await opened?.runBatch(runs, (run, finished) => {
        const recorded = this.runsOf(run.rules.name);
        const record = recorded.add(run.rules, run, finished);
        this.neededLogs.dropUnneeded(recorded, run);
        return !batch.isEnough(run, record);
      });
    }
  }

  /** The reference log is the base's copy, unless the change's is accepted. */
  private async findReference({ strict: { reference }, usesBaseReference }: ScenarioRules): Promise<void> {
    if (!reference) return;
    const checkouts = [usesBaseReference ? await this.openBase() : null, this.options.head];
    for (const checkout of checkouts.toReversed()) {
      const file = checkout && path.join(await checkout.folder(), reference.log);
      if (file && existsSync(file)) this.references.set(reference.log, file);
    }
  }

  /** The scenario's own copies, since measuring writes on them. Only known seeds can have run before. */
  private cachedLogs(rules: ScenarioRules): Promise<CachedLogs> {
    const { cache } = this.options;
    const base = this.baseOf(rules);
    const { plan } = this.runsOf(rules.name).runSetOf(rules);
    const hasKnownCases = rules.strict.seeds === null || plan.knownSeeds > 0;
    return entryOf(this.cached, rules, async () => {
      if (!cache || !base || !rules.base || !hasKnownCases) return new Map<string, LogFile>();
      return structuredClone(await cache.load(base.sha, rules.base));
    });
  }

  /** While the first command for all cases runs, there is nothing else to do but measure the base's cached logs. */
  private async readingAhead({ runs }: Batch, running: Promise<void>): Promise<void> {
    let hasEnded = false;
    const end = (): boolean => (hasEnded = true);
    running.then(end, end);
    for (const [rules, own] of groupsOf(runs, (run) => run.rules)) {
      if (this.cached.has(rules) || runsEachCase(rules.head.scenario)) continue;
      const logs = await this.cachedLogs(rules);
      for (const log of own.flatMap((run) => logs.get(valuesKeyOf(run.case)) ?? [])) {
        await setImmediate();
        if (!hasEnded) this.runsOf(rules.name).readAhead(log);
      }
    }
    return running;
  }

  /** Whether it had any of these runs. */
  private async takeFromCache({ side, runs }: Batch): Promise<boolean> {
    let hasAny = false;
    for (const [rules, own] of groupsOf(side === 'base' ? runs : [], (run) => run.rules)) {
      if (await this.takeScenarioFromCache(rules, own)) hasAny = true;
    }
    return hasAny;
  }

  /** The cache answers only for a case in which the base has no run yet. */
  private async takeScenarioFromCache(rules: ScenarioRules, runs: PlannedRun[]): Promise<boolean> {
    const { commands } = this.options;
    const recorded = this.runsOf(rules.name);
    const wanted = runs.filter((run) => !recorded.caseOf(rules, run.case.id).runs.some(({ side }) => side === 'base'));
    if (wanted.length === 0) return false;
    const logs = await this.cachedLogs(rules);
    const found = wanted.flatMap((run) => {
      const log = logs.get(valuesKeyOf(run.case));
      return log ? { run, log } : [];
    });
    if (found.length === 0) return false;
    commands.progress(`Taking the base's runs of ${rules.name} from the cache.`);
    for (const { run, log } of found) recorded.add(rules, run, { kind: 'log', log }, true);
    const seconds = found.reduce((sum, { log }) => sum + log.seconds, 0);
    const cases = hasCases(rules.strict) ? found.length : undefined;
    commands.replays.push({ side: 'base', step: 'run', names: [rules.name], number: 1, cases, cached: true, seconds });
    return true;
  }

  /** Null if the base cannot be had; `baseProblem` then says why. */
  async openBase(base = this.options.base): Promise<Checkout | null> {
    try {
      if (!base) throw new UserError('there is no base commit');
      await base.folder();
      return base;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.baseProblem = error.message;
      return null;
    }
  }
}
