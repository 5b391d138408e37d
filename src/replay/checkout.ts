import path from 'node:path';
import type { GradleTask } from '../command/gradle.js';
import { runCommand, type CommandOptions } from '../command/run.js';
import type { Scenario } from '../config/types.js';
import type { CommandOutcome, FactCommand, Replay, Side } from '../gate/evidence.js';
import type { Replayable } from '../gate/rules.js';
import { formatNumber } from '../shared/numbers.js';
import { shortSha } from '../shared/words.js';
import { copyFile } from './files.js';
import { watchForLogs } from './fresh-log.js';
import type { FinishedRun } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';
import { runForTestResults } from './test-results.js';

/** `setup` and facts have no timeout of their own, and may have a whole build to do: they get at least this. */
const SHORTEST_BUILD_TIMEOUT = 600;

/** What all the commands of one check share. */
export interface Commands extends Pick<CommandOptions, 'secrets' | 'signal'> {
  /** One line for each step. It may hold users' text. */
  progress: (line: string) => void;
  /** Grows by one entry for each command that runs. */
  replays: Replay[];
  /** A new empty folder, for copies of logs. */
  newFolder: () => string;
}

export interface CheckoutOptions {
  side: Side;
  sha: string;
  /** Makes the folder that holds the config. Throws a UserError if the code cannot be checked out. */
  open: () => Promise<string>;
  /** Every scenario that may be replayed here, so that one run can serve all that share its command. */
  scenarios: Scenario[];
  isBisecting?: boolean;
  /** Added to SIMGATE_RUN, for code that has run before. */
  earlierRuns?: number;
}

type Step = Pick<Replay, 'names' | 'number'> & { step: 'setup' | 'run' | 'fact' };

/** One version of the code, in which each command runs once. `attempt` is 2 to try one that timed out again. */
export class Checkout {
  private opened: Promise<string> | undefined;
  private readonly outcomes = new Map<string, { outcome: CommandOutcome; attempt: number }>();
  private readonly logs = new Map<string, FinishedRun<LogFile>>();

  constructor(
    private readonly options: CheckoutOptions,
    private readonly commands: Commands,
  ) {}

  get sha(): string {
    return this.options.sha;
  }

  folder(): Promise<string> {
    return (this.opened ??= this.options.open());
  }

  async run({ setup, scenario }: Replayable, repeat: number, attempt: number): Promise<FinishedRun<LogFile>> {
    const prepared = await this.build('setup', [], setup, attempt);
    if (prepared.kind === 'failed') return prepared;
    const key = JSON.stringify([setup, scenario.run, repeat]);
    const outcome = await this.once(key, attempt, async () => {
      const sharing = [scenario, ...this.options.scenarios.filter(({ run }) => run === scenario.run)];
      const folder = await this.folder();
      const watches = [...new Set(sharing.map(({ log }) => log))].map(
        (log) => [log, watchForLogs([{ pattern: log }], folder)] as const,
      );
      const step: Step = { step: 'run', names: [...new Set(sharing.map(({ name }) => name))], number: repeat };
      const { outcome, seconds } = await this.execute(scenario.run, step, longestTimeout(sharing));
      for (const [log, collect] of watches) {
        const found = collect()[0]!;
        const file = path.join(this.commands.newFolder(), found.kind === 'log' ? path.basename(found.file) : '');
        if (found.kind === 'log') copyFile(found.file, file);
        this.logs.set(key + log, found.kind === 'log' ? { kind: 'log', log: { file, seconds } } : found);
      }
      return outcome;
    });
    return outcome.kind === 'failed' ? outcome : structuredClone(this.logs.get(key + scenario.log)!);
  }

  async runFact(
    name: string,
    { command, junit }: Pick<FactCommand, 'command' | 'junit'>,
    setup: string | null,
    attempt = 1,
  ): Promise<CommandOutcome> {
    const prepared = await this.build('setup', [], setup, attempt);
    return prepared.kind === 'failed' ? prepared : this.build('fact', [name], command, attempt, junit);
  }

  private async build(
    step: Step['step'],
    names: string[],
    command: string | null,
    attempt: number,
    junit?: string[],
  ): Promise<CommandOutcome> {
    if (command === null) return { kind: 'passed' };
    const timeout = Math.max(SHORTEST_BUILD_TIMEOUT, longestTimeout(this.options.scenarios));
    const run = (): ReturnType<Checkout['execute']> => this.execute(command, { step, names, number: null }, timeout);
    return this.once(JSON.stringify([step, command, junit]), attempt, async () =>
      junit ? runForTestResults(junit, await this.folder(), run) : (await run()).outcome,
    );
  }

  private async once(key: string, attempt: number, run: () => Promise<CommandOutcome>): Promise<CommandOutcome> {
    const earlier = this.outcomes.get(key);
    const isRetry = earlier?.outcome.kind === 'failed' && earlier.outcome.timedOut && earlier.attempt < attempt;
    if (!earlier || isRetry) this.outcomes.set(key, { outcome: await run(), attempt });
    return this.outcomes.get(key)!.outcome;
  }

  private async execute(
    command: string,
    { step, names, number }: Step,
    timeoutSeconds: number,
  ): Promise<{ outcome: CommandOutcome; seconds: number; tasks: GradleTask[] }> {
    const { side, sha, isBisecting, earlierRuns = 0 } = this.options;
    const { progress, secrets, signal, replays } = this.commands;
    const cwd = await this.folder();
    const where = isBisecting ? `commit ${shortSha(sha)}` : `the ${side === 'head' ? 'change' : 'base'}`;
    const what = { run: `${names.join(', ')} (run ${number})`, fact: `the fact ${names.join()}`, setup: 'setup' }[step];
    progress(`Running ${what} on ${where}: ${command}`);
    const env = { SIMGATE_RUN: String((number ?? 1) + earlierRuns) };
    const { ending, timedOut, output, seconds, tasks, compileError } = await runCommand(command, {
      cwd,
      timeoutSeconds,
      env,
      secrets,
      signal,
    });
    const entry = isBisecting ? { step: 'bisect' as const, names: [shortSha(sha)] } : { step, names };
    replays.push({ side, ...entry, number, cached: false, seconds });
    if (ending === null) return { outcome: { kind: 'passed' }, seconds, tasks };
    progress(`  It ${ending} (${formatNumber(seconds, 2)} s).`);
    return {
      outcome: {
        kind: 'failed',
        step: step === 'setup' ? step : 'run',
        command,
        ending,
        timedOut,
        output,
        ...(compileError && { compileError }),
      },
      seconds,
      tasks,
    };
  }
}

function longestTimeout(scenarios: readonly Scenario[]): number {
  return Math.max(0, ...scenarios.map(({ timeoutSeconds }) => timeoutSeconds));
}
