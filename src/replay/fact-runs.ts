import { existsSync } from 'node:fs';
import type { FactRule } from '../config/types.js';
import { isCommandOf, isFalse } from '../facts/junit.js';
import type { FactCommand } from '../gate/evidence.js';
import type { Configs } from '../gate/rules.js';
import type { Checkout } from './checkout.js';
import { maySkipAnew, readTestResults } from './test-results.js';

export interface FactRunOptions {
  configs: Configs;
  head: Checkout;
  base: Checkout | null;
  /** The config's folder among the user's own files, where an earlier step may have left test results. */
  userFolder?: string;
  /** Takes a path from the config's folder. */
  isChanged: (file: string) => boolean;
}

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
    const what = { command: fact.command ?? '', ...(fact.kind === 'junit' && { junit: fact.junit }) };
    const { configs, isChanged, userFolder, head: change } = this.options;
    if (fact.kind === 'junit' && fact.command === null) {
      const tests = readTestResults(fact.junit, userFolder ?? (await change.folder()));
      this.commands.push({ ...what, head: { kind: 'passed', tests }, base: null });
      return;
    }
    let head = await change.runFact(fact.name, what, setup);
    // Only the base can show who broke a test, and whether a skip is new.
    const needsBase = isFalse(head) || maySkipAnew(head.tests, await change.folder(), isChanged);
    const checkout = needsBase && this.options.base ? await this.openBase() : null;
    const canRun = checkout && existsSync(await checkout.folder());
    const base = canRun ? await checkout.runFact(fact.name, what, configs.base ? configs.base.setup : setup) : null;
    // A timeout may be a cold start, so the change gets a second try once the base has passed.
    if (base?.kind === 'passed') head = await change.runFact(fact.name, what, setup, 2);
    this.commands.push({ ...what, head, base });
  }
}
