import { existsSync } from 'node:fs';
import type { FactRule } from '../config/types.js';
import { needsBase } from '../facts/junit.js';
import type { LoopOptions } from '../gate/compare.js';
import type { FactCommand, RunId, ScenarioEvidence } from '../gate/evidence.js';
import { doesNotCompile, type Finding } from '../gate/findings.js';
import type { Configs, Rules, ScenarioRules } from '../gate/rules.js';
import { decideScenario } from '../gate/scenario.js';
import { UserError } from '../shared/errors.js';
import type { RunCache } from './cache.js';
import type { Checkout, Commands } from './checkout.js';
import type { RecordedRuns } from './recorded-runs.js';
import { recordLogFiles, type LogFile } from './scenario-logs.js';
import { readTestResults } from './test-results.js';

export interface SchedulerOptions {
  configs: Configs;
  head: Checkout;
  /** Where the change's facts run, if not in `head`. */
  facts?: Checkout;
  base: Checkout | null;
  cache: RunCache | null;
  commands: Commands;
  loop?: LoopOptions;
}

/** Makes the runs that the gate asks for, until it asks for none. */
export class Scheduler {
  readonly factCommands: FactCommand[] = [];
  baseProblem: string | null = null;
  private readonly recorded = new Map<string, RecordedRuns<LogFile>>();

  constructor(private readonly options: SchedulerOptions) {}

  runsOf(name: string): RecordedRuns<LogFile> {
    const { base, head } = this.options.configs;
    const scenarios = [base, head].flatMap((config) => config?.scenarios.find((it) => it.name === name) ?? []);
    if (!this.recorded.has(name)) this.recorded.set(name, recordLogFiles(scenarios));
    return this.recorded.get(name)!;
  }

  /** Enough for a verdict, without what only a report needs. */
  evidenceOf(name: string): ScenarioEvidence {
    const { runSets } = this.runsOf(name);
    return { name, runSets, harnessDigest: '', behaviour: null, traces: { base: [], head: [] } };
  }

  /** What the change adds runs last, so that its commands cannot prepare the ground for the base's. */
  async settle({ scenarios, facts, setup }: Rules): Promise<void> {
    // A scenario that is a Gradle test replaces the results that an earlier step left.
    for (const fact of facts) if (fact.kind === 'junit' && fact.command === null) await this.runFact(fact, setup);
    for (const rules of scenarios.filter(({ base }) => base))
      if (doesNotCompile(await this.settleScenario(rules))) return;
    for (const fact of facts) await this.runFact(fact, setup);
    for (const rules of scenarios.filter(({ base }) => !base)) await this.settleScenario(rules);
  }

  private async settleScenario(rules: ScenarioRules): Promise<Finding[]> {
    const runs = this.runsOf(rules.name).runSetOf(rules);
    for (;;) {
      const { needs, findings } = decideScenario(rules, runs, {
        baseProblem: this.baseProblem,
        loop: this.options.loop,
      });
      if (needs.length === 0) return findings;
      if (await this.takeFromCache(rules, needs)) continue;
      for (const need of needs) await this.makeRun(rules, need);
    }
  }

  private async makeRun(rules: ScenarioRules, need: RunId): Promise<void> {
    const checkout = need.side === 'head' ? this.options.head : await this.openBase();
    if (!checkout) return;
    const recorded = this.runsOf(rules.name);
    const tries = recorded
      .caseOf(rules, need.case)
      .runs.filter((run) => run.side === need.side && run.repeat === need.repeat);
    recorded.add(rules, need, await checkout.run(rules[need.side]!, need.repeat, tries.length + 1));
  }

  /** The cache answers only for a case in which the base has no run yet. */
  private async takeFromCache(rules: ScenarioRules, needs: RunId[]): Promise<boolean> {
    const { cache, base, commands } = this.options;
    const recorded = this.runsOf(rules.name);
    const wanted = needs.filter(
      (need) => need.side === 'base' && !recorded.caseOf(rules, need.case).runs.some(({ side }) => side === 'base'),
    );
    if (!cache || !base || !rules.base || wanted.length === 0) return false;
    const logs = await cache.load(base.sha, rules.base);
    const found = wanted.filter((need) => logs.has(need.case));
    if (found.length === 0) return false;
    commands.progress(`Taking the base's runs of ${rules.name} from the cache.`);
    for (const need of found) recorded.add(rules, need, { kind: 'log', log: { ...logs.get(need.case)! } }, true);
    const seconds = found.reduce((sum, need) => sum + logs.get(need.case)!.seconds, 0);
    commands.replays.push({ side: 'base', step: 'run', names: [rules.name], number: 1, cached: true, seconds });
    return true;
  }

  /** A timeout may be a cold start, so the change gets a second try once the base has passed. */
  private async runFact(fact: FactRule, setup: string | null): Promise<void> {
    if (fact.kind !== 'run' && fact.kind !== 'junit') return;
    const what = { command: fact.command ?? '', ...(fact.kind === 'junit' && { junit: fact.junit }) };
    if (
      this.factCommands.some(({ command, junit }) => command === what.command && String(junit) === String(what.junit))
    )
      return;
    const { configs, facts = this.options.head } = this.options;
    if (fact.kind === 'junit' && fact.command === null) {
      const tests = readTestResults(fact.junit, await facts.folder());
      this.factCommands.push({ ...what, head: { kind: 'passed', tests }, base: null });
      return;
    }
    let head = await facts.runFact(fact.name, what, setup);
    const checkout = needsBase(head) && this.options.base ? await this.openBase() : null;
    const canRun = checkout && existsSync(await checkout.folder());
    const base = canRun ? await checkout.runFact(fact.name, what, configs.base ? configs.base.setup : setup) : null;
    if (base?.kind === 'passed') head = await facts.runFact(fact.name, what, setup, 2);
    this.factCommands.push({ ...what, head, base });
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
