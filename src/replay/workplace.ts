import path from 'node:path';
import type { Scenario } from '../config/types.js';
import type { CommandOutcome, Failure, Replay, Side } from '../gate/evidence.js';
import type { Replayable } from '../gate/rulebook.js';
import { checkOut } from '../git/checkout.js';
import { formatNumber } from '../shared/numbers.js';
import { shortSha } from '../shared/words.js';
import type { Carried } from './files.js';
import { runCommand } from '../command/run.js';
import { watchForLog, type FoundLog } from './fresh-log.js';
import type { ReplayOptions } from './options.js';
import type { Scratch } from './scratch.js';

/** `setup` and facts have no timeout of their own, and may have a whole build to do: they get at least this. */
const SHORTEST_BUILD_TIMEOUT = 600;

/** What all the workplaces of one check share. */
export interface Surroundings {
  options: ReplayOptions;
  scratch: Scratch;
  carried: Carried;
  /** Every scenario that may be replayed on each side, so that one run can serve all that share its command. */
  scenarios: Record<Side, Scenario[]>;
  /** Grows by one entry for each command that runs. */
  replays: Replay[];
}

export interface FinishedRun {
  outcome: Failure | FoundLog;
  seconds: number;
}

/** One version of the code, in which each command runs at most once. A temporary checkout is made when first needed. */
export class Workplace {
  private folder: string | undefined;
  private readonly outcomes = new Map<string, { outcome: CommandOutcome; seconds: number }>();
  private readonly logs = new Map<string, FoundLog>();

  constructor(
    private readonly around: Surroundings,
    readonly side: Side,
    readonly sha: string,
    private readonly kind: 'own-folder' | 'checkout' | 'bisect',
  ) {}

  /** The folder that holds the config. Throws a UserError if the code cannot be checked out. */
  async open(): Promise<string> {
    if (this.folder !== undefined) return this.folder;
    const { options, scratch, carried } = this.around;
    let { root } = options.repository;
    if (this.kind !== 'own-folder') {
      // Gradle names a project, and so its outputs, after its folder.
      root = path.join(scratch.folder(), path.basename(root) || 'repository');
      await checkOut(options.repository, this.sha, root, (folder) => scratch.discard(folder));
      carried.copyInto(root);
    }
    return (this.folder = path.join(root, path.posix.dirname(options.configPath)));
  }

  async run({ setup, scenario }: Replayable, number: number): Promise<FinishedRun> {
    const prepared = await this.setUp(setup);
    if (prepared.kind === 'failed') return { outcome: prepared, seconds: 0 };

    const key = JSON.stringify([setup, scenario.run, number]);
    let ran = this.outcomes.get(key);
    if (!ran) {
      const sharing = [scenario, ...this.around.scenarios[this.side].filter(({ run }) => run === scenario.run)];
      const folder = await this.open();
      const watches = [...new Set(sharing.map(({ log }) => log))].map(
        (log) => [log, watchForLog(log, folder)] as const,
      );
      const names = [...new Set(sharing.map(({ name }) => name))];
      ran = await this.execute(key, scenario.run, { step: 'run', names, number }, longestTimeout(sharing));
      for (const [log, collect] of watches) this.logs.set(key + log, collect(this.around.scratch.folder()));
    }
    const log = this.logs.get(key + scenario.log) ?? { kind: 'no-log', reason: `${scenario.log} was not looked for` };
    return { outcome: ran.outcome.kind === 'failed' ? ran.outcome : log, seconds: ran.seconds };
  }

  async runFact(name: string, command: string, setup: string | null): Promise<CommandOutcome> {
    const prepared = await this.setUp(setup);
    return prepared.kind === 'failed' ? prepared : this.build('fact', [name], command);
  }

  private async setUp(setup: string | null): Promise<CommandOutcome> {
    return setup === null ? { kind: 'passed' } : this.build('setup', [], setup);
  }

  private async build(step: 'setup' | 'fact', names: string[], command: string): Promise<CommandOutcome> {
    const key = JSON.stringify([step, command]);
    const timeout = Math.max(SHORTEST_BUILD_TIMEOUT, longestTimeout(this.around.scenarios[this.side]));
    return (this.outcomes.get(key) ?? (await this.execute(key, command, { step, names, number: null }, timeout)))
      .outcome;
  }

  private async execute(
    key: string,
    command: string,
    { step, names, number }: Pick<Replay, 'step' | 'names' | 'number'>,
    timeoutSeconds: number,
  ): Promise<{ outcome: CommandOutcome; seconds: number }> {
    const { progress, secrets, signal, earlierRuns = 0 } = this.around.options;
    const cwd = await this.open();
    const where =
      this.kind === 'bisect' ? `commit ${shortSha(this.sha)}` : `the ${this.side === 'head' ? 'change' : 'base'}`;
    const what =
      step === 'run' ? `${names.join(', ')} (run ${number})` : step === 'fact' ? `the fact ${names.join()}` : 'setup';
    progress?.(`Running ${what} on ${where}: ${command}`);
    const env = { SIMGATE_RUN: String((number ?? 1) + (this.side === 'head' ? earlierRuns : 0)) };
    const { ending, output, seconds } = await runCommand(command, { cwd, timeoutSeconds, env, secrets, signal });
    if (ending !== null) progress?.(`  It ${ending} (${formatNumber(seconds, 2)} s).`);

    const entry = this.kind === 'bisect' ? { step: this.kind, names: [shortSha(this.sha)] } : { step, names };
    this.around.replays.push({ side: this.side, ...entry, number, cached: false, seconds });
    const outcome: CommandOutcome =
      ending === null
        ? { kind: 'passed' }
        : { kind: 'failed', step: step === 'setup' ? step : 'run', command, ending, output };
    this.outcomes.set(key, { outcome, seconds });
    return { outcome, seconds };
  }
}

function longestTimeout(scenarios: readonly Scenario[]): number {
  return Math.max(0, ...scenarios.map(({ timeoutSeconds }) => timeoutSeconds));
}
