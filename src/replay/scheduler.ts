import { existsSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { hasCases, runsEachCase } from '../config/cases.js';
import type { FactCommand, RunId, ScenarioEvidence } from '../gate/evidence.js';
import { doesNotCompile, type Finding } from '../gate/findings.js';
import { scenarioOptions, type JudgeOptions } from '../gate/gate.js';
import type { Configs, Rules, ScenarioRules } from '../gate/rules.js';
import { decideScenario, maySettle, type ScenarioDecision } from '../gate/scenario.js';
import { UserError } from '../shared/errors.js';
import { entryOf } from '../shared/maps.js';
import type { CachedLogs, RunCache } from './cache.js';
import type { Checkout, Commands } from './checkout.js';
import { FactRuns, type FactRunOptions } from './fact-runs.js';
import type { RecordedRuns } from './recorded-runs.js';
import { recordLogFiles, type LogFile } from './scenario-logs.js';

export interface SchedulerOptions extends FactRunOptions {
  configs: Configs;
  head: Checkout;
  base: Checkout | null;
  cache: RunCache | null;
  commands: Commands;
  judging: JudgeOptions;
  /** For a shard: by the scenario's name, whether a case is its own. */
  only?: (scenario: string) => (id: string) => boolean;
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

  /** What the change adds runs last, so that its commands cannot prepare the ground for the base's. */
  async settle({ scenarios, facts, setup }: Rules): Promise<void> {
    // A scenario that is a Gradle test replaces the results that an earlier step left.
    for (const fact of facts) if (fact.kind === 'junit' && fact.command === null) await this.facts.run(fact, setup);
    for (const rules of scenarios.filter(({ base }) => base))
      if (doesNotCompile(await this.settleScenario(rules))) return;
    for (const fact of facts) await this.facts.run(fact, setup);
    for (const rules of scenarios.filter(({ base }) => !base)) await this.settleScenario(rules);
  }

  private async settleScenario(rules: ScenarioRules): Promise<Finding[]> {
    const { judging, only } = this.options;
    const runs = this.runsOf(rules.name).runSetOf(rules);
    await this.findReference(rules);
    // Asking the gate takes time, so faults that settle nothing make it ever more patient.
    for (let patience = 1; ;) {
      const options = scenarioOptions(rules, judging, this.baseProblem);
      const decision = decideScenario(
        rules,
        runs,
        only ? { ...options, only: only(rules.name), everyCase: true } : options,
      );
      this.decisions.set(rules.name, decision);
      const { needs, findings } = decision;
      if (needs.length === 0) return findings;
      if (await this.takeFromCache(rules, needs)) continue;
      if (await this.readingAhead(rules, this.makeRuns(rules, needs, patience))) patience *= 2;
    }
  }

  /** Makes the needed runs that are like the first. True if it stopped early, after `patience` runs with a fault. */
  private async makeRuns(rules: ScenarioRules, needs: RunId[], patience: number): Promise<boolean> {
    const { side, repeat } = needs[0]!;
    const checkout = side === 'head' ? this.options.head : await this.openBase();
    if (!checkout) return false;
    const recorded = this.runsOf(rules.name);
    let faults = 0;
    const runs = needs.filter((need) => need.side === side && need.repeat === repeat).map((it) => ({ ...it, rules }));
    await checkout.runBatch(runs, (run, finished) => {
      if (maySettle(rules, recorded.add(rules, run, finished))) faults++;
      return faults < patience;
    });
    return faults >= patience;
  }

  /** The reference log is the base's copy, unless a rebaseline accepts the change's. */
  private async findReference({ strict: { reference }, incomparable, accepted }: ScenarioRules): Promise<void> {
    if (!reference) return;
    const checkouts = [incomparable === 'harness' && !accepted ? await this.openBase() : null, this.options.head];
    for (const checkout of checkouts.toReversed()) {
      const file = checkout && path.join(await checkout.folder(), reference.log);
      if (file && existsSync(file)) this.references.set(reference.log, file);
    }
  }

  /** The scenario's own copies, since measuring writes on them. Fresh seeds cannot have run before. */
  private cachedLogs(rules: ScenarioRules): Promise<CachedLogs> {
    const { cache, base, judging } = this.options;
    const isCached = cache && base && !scenarioOptions(rules, judging, null).seeds;
    return entryOf(this.cached, rules, async () =>
      isCached && rules.base ? structuredClone(await cache.load(base.sha, rules.base)) : new Map<string, LogFile>(),
    );
  }

  /** While the first command for all cases runs, there is nothing else to do but measure the base's cached logs. */
  private async readingAhead<T>(rules: ScenarioRules, running: Promise<T>): Promise<T> {
    if (this.cached.has(rules) || runsEachCase(rules.head.scenario)) return running;
    let hasEnded = false;
    const end = (): boolean => (hasEnded = true);
    running.then(end, end);
    for (const log of (await this.cachedLogs(rules)).values()) {
      await setImmediate();
      if (!hasEnded) this.runsOf(rules.name).readAhead(log);
    }
    return running;
  }

  /** The cache answers only for a case in which the base has no run yet. */
  private async takeFromCache(rules: ScenarioRules, needs: RunId[]): Promise<boolean> {
    const { commands } = this.options;
    const recorded = this.runsOf(rules.name);
    const wanted = needs.filter(
      (need) => need.side === 'base' && !recorded.caseOf(rules, need.case.id).runs.some(({ side }) => side === 'base'),
    );
    if (wanted.length === 0) return false;
    const logs = await this.cachedLogs(rules);
    const found = wanted.filter((need) => logs.has(need.case.id));
    if (found.length === 0) return false;
    commands.progress(`Taking the base's runs of ${rules.name} from the cache.`);
    for (const need of found) recorded.add(rules, need, { kind: 'log', log: logs.get(need.case.id)! }, true);
    const seconds = found.reduce((sum, need) => sum + logs.get(need.case.id)!.seconds, 0);
    const cases = hasCases(rules.strict) ? found.length : undefined;
    commands.replays.push({ side: 'base', step: 'run', names: [rules.name], number: 1, cases, cached: true, seconds });
    return true;
  }

  /** Null if the base cannot be had; `baseProblem` then says why. */
  private async openBase(): Promise<Checkout | null> {
    const { base } = this.options;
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
