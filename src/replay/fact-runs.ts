import { existsSync } from 'node:fs';
import type { FactRule } from '../config/types.js';
import { isCommandOf, isFalse, type CommandRule } from '../facts/run.js';
import { testListsSchema } from '../facts/stored.js';
import type { CommandOutcome, FactCommand, TestLists } from '../facts/types.js';
import type { Configs } from '../gate/configs.js';
import type { RunCache } from './cache.js';
import type { Checkout, Commands } from './checkout.js';
import { readTestResults } from './test-results.js';

export interface FactRunOptions {
  configs: Configs;
  head: Checkout;
  base: Checkout | null;
  cache: RunCache | null;
  commands: Commands;
  /** The config's folder among the user's own files, where an earlier step may have left test results. */
  userFolder?: string;
  /** The commit that `head` holds, if that will be the base of later checks. */
  nextBaseSha?: string;
}

type FactCall = Pick<FactCommand, 'command' | 'junit'>;

/** Runs the commands of `run` and `junit` facts, each once. */
export class FactRuns {
  readonly commands: FactCommand[] = [];

  /** `openBase` gives null if the base cannot be checked out. */
  constructor(
    private readonly options: FactRunOptions,
    private readonly openBase: () => Promise<Checkout | null>,
  ) {}

  async run(fact: FactRule, setup: string | null): Promise<void> {
    if (fact.kind !== 'run' && fact.kind !== 'junit') return;
    if (this.commands.some((ran) => isCommandOf(fact, ran))) return;
    this.commands.push(await this.commandOf(fact, setup));
  }

  private async commandOf(fact: CommandRule, setup: string | null): Promise<FactCommand> {
    const { configs, userFolder, nextBaseSha, head: change } = this.options;
    const call = { command: fact.command ?? '', ...(fact.kind === 'junit' && { junit: fact.junit }) };
    if (fact.kind === 'junit' && fact.command === null) {
      const tests = readTestResults(fact.junit, userFolder ?? (await change.folder()));
      return { ...call, head: { kind: 'passed', tests }, base: null };
    }
    const baseSetup = configs.base ? configs.base.setup : setup;
    let head = await change.runFact(fact.name, call, setup);
    let base: CommandOutcome | null = null;
    if (isFalse(head)) {
      // An outage can fail a test, so no cached pass puts the blame on the change.
      base = await this.runOnBase(fact.name, call, baseSetup);
      // A timeout may be a cold start, so the change gets a second try once the base has come to its end.
      if (base && !(base.kind === 'failed' && base.timedOut)) head = await change.runFact(fact.name, call, setup, 2);
    } else if (head.tests?.kind === 'read' && this.baseHasTests(fact.name)) {
      base = await this.cachedOnBase(fact.name, call, baseSetup, head.tests);
      base ??= await this.runOnBase(fact.name, call, baseSetup);
    }
    if (nextBaseSha) await this.save(nextBaseSha, call, setup, head);
    return { ...call, head, base };
  }

  private baseHasTests(name: string): boolean {
    return this.options.configs.base?.facts.some((fact) => fact.name === name && fact.kind === 'junit') ?? false;
  }

  private async runOnBase(name: string, call: FactCall, setup: string | null): Promise<CommandOutcome | null> {
    const base = this.options.base && (await this.openBase());
    if (!base || !existsSync(await base.folder())) return null;
    const outcome = await base.runFact(name, call, setup);
    await this.save(base.sha, call, setup, outcome);
    return outcome;
  }

  /** They count only if the change passes one of them too: after an update, a test runner may name every test anew. */
  private async cachedOnBase(
    name: string,
    call: FactCall,
    setup: string | null,
    ofChange: TestLists,
  ): Promise<CommandOutcome | null> {
    const { base, cache, commands } = this.options;
    const tests = base && testListsSchema.safeParse(await cache?.loadData(base.sha, [setup, call])).data;
    const passing = new Set(ofChange.passing?.map((test) => test.name));
    if (!tests?.passing?.some((test) => passing.has(test.name))) return null;
    commands.progress(`Taking the base's results of the fact ${name} from the cache.`);
    commands.replays.push({ side: 'base', step: 'fact', names: [name], number: null, cached: true, seconds: 0 });
    return { kind: 'passed', tests };
  }

  /** A run with a failure may have ended early, and would hide the tests that it did not come to. */
  private async save(sha: string, call: FactCall, setup: string | null, outcome: CommandOutcome): Promise<void> {
    if (outcome.tests?.kind === 'read' && !isFalse(outcome))
      await this.options.cache?.saveData(sha, [setup, call], outcome.tests);
  }
}
