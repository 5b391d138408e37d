import { runCommand, type CommandOptions, type CommandResult } from '../command/run.js';
import type { Scenario } from '../config/types.js';
import type { CommandOutcome, FactCommand, Replay, Side } from '../gate/evidence.js';
import { formatNumber } from '../shared/numbers.js';
import { counted, shortSha } from '../shared/words.js';
import { CaseRunner, type BatchRun, type CaseRunOptions, type OnRun, type Step } from './case-runner.js';
import { runForTestResults } from './test-results.js';

/** `setup` and facts have no timeout of their own, and may have a whole build to do: they get at least this. */
const SHORTEST_BUILD_TIMEOUT = 600;

/** What all the commands of one check share. */
export interface Commands extends CaseRunOptions, Pick<CommandOptions, 'secrets'> {
  /** One line for each step. It may hold users' text. */
  progress: (line: string) => void;
  /** Grows by one entry for each step. */
  replays: Replay[];
}

export interface CheckoutOptions {
  side: Side;
  sha: string;
  /** Makes the folder that holds the config. Throws a UserError if the code cannot be checked out. */
  open: () => Promise<string>;
  /** Every scenario that may be replayed here, so that one run can serve all that share its command. */
  scenarios: Scenario[];
  isBisecting?: boolean;
  isOnNewHarness?: boolean;
  /** Added to SIMGATE_RUN, for code that has run before. */
  earlierRuns?: number;
}

const SETUP: Step = { step: 'setup', names: [], number: null };

/** One version of the code, in which each command runs once for each case and repeat. */
export class Checkout {
  private opened: Promise<string> | undefined;
  private readonly builds = new Map<string, { outcome: CommandOutcome; attempt: number }>();
  private readonly cases: CaseRunner;

  constructor(
    private readonly options: CheckoutOptions,
    private readonly commands: Commands,
  ) {
    this.cases = new CaseRunner(this, options.side, options.scenarios, commands);
  }

  get sha(): string {
    return this.options.sha;
  }

  folder(): Promise<string> {
    return (this.opened ??= this.options.open());
  }

  /** The runs may be of several scenarios. Those that can share a start of their command do. */
  runBatch<Run extends BatchRun>(runs: Run[], onRun: OnRun<Run>): Promise<void> {
    return this.cases.runBatch(runs, onRun);
  }

  /** Runs `setup`, unless it has run. `attempt` is 2 to try again what timed out. */
  setUp(setup: string | null, attempt: number): Promise<CommandOutcome> {
    return this.build(SETUP, setup, attempt);
  }

  async runFact(
    name: string,
    { command, junit }: Pick<FactCommand, 'command' | 'junit'>,
    setup: string | null,
    attempt = 1,
  ): Promise<CommandOutcome> {
    const prepared = await this.setUp(setup, attempt);
    return prepared.kind === 'failed'
      ? prepared
      : this.build({ step: 'fact', names: [name], number: null }, command, attempt, junit);
  }

  private async build(step: Step, command: string | null, attempt: number, junit?: string[]): Promise<CommandOutcome> {
    if (command === null) return { kind: 'passed' };
    const key = JSON.stringify([step.step, command, junit]);
    const earlier = this.builds.get(key);
    const isRetry = earlier?.outcome.kind === 'failed' && earlier.outcome.timedOut && earlier.attempt < attempt;
    if (earlier && !isRetry) return earlier.outcome;
    const timeout = Math.max(SHORTEST_BUILD_TIMEOUT, longestTimeout(this.options.scenarios));
    const options = this.commandOptions(await this.folder(), timeout, 1);
    const run = async (): Promise<CommandResult & { outcome: CommandOutcome }> => {
      const result = await this.timed(step, command, () => runCommand(command, options));
      return { ...result, outcome: this.outcomeOf(step.step === 'setup' ? 'setup' : 'run', command, result) };
    };
    const outcome = junit ? await runForTestResults(junit, options.cwd, run) : (await run()).outcome;
    this.builds.set(key, { outcome, attempt });
    return outcome;
  }

  commandOptions(cwd: string, timeoutSeconds: number, repeat: number): CommandOptions {
    const { secrets, signal } = this.commands;
    return {
      cwd,
      timeoutSeconds,
      secrets,
      signal,
      env: { SIMGATE_RUN: String(repeat + (this.options.earlierRuns ?? 0)) },
    };
  }

  /** Announces a step, and lists it among the replays with its time. */
  async timed<T>(entry: Step, command: string, work: () => Promise<T>): Promise<T> {
    const { side, sha, isBisecting } = this.options;
    const { step, names, number, cases } = entry;
    const where = isBisecting ? `commit ${shortSha(sha)}` : `the ${side === 'head' ? 'change' : 'base'}`;
    const harness = this.options.isOnNewHarness ? ", with the change's harness" : '';
    const run = `${names.join(', ')} (${cases ? `${counted(cases, 'case')}, ` : ''}run ${number})`;
    await this.folder();
    this.commands.progress(
      `Running ${{ run, fact: `the fact ${names.join()}`, setup: 'setup' }[step]} on ${where}${harness}: ${command}`,
    );
    const started = performance.now();
    const result = await work();
    const bisected = isBisecting && ({ step: 'bisect', names: [shortSha(sha)] } satisfies Partial<Replay>);
    this.commands.replays.push({
      side,
      ...entry,
      ...bisected,
      cached: false,
      seconds: (performance.now() - started) / 1000,
    });
    return result;
  }

  outcomeOf(step: 'setup' | 'run', command: string, result: CommandResult): CommandOutcome {
    const { ending, timedOut, output, seconds, compileError } = result;
    if (ending === null) return { kind: 'passed' };
    this.commands.progress(`  It ${ending} (${formatNumber(seconds, 2)} s).`);
    return { kind: 'failed', step, command, ending, timedOut, output, ...(compileError && { compileError }) };
  }
}

function longestTimeout(scenarios: readonly Scenario[]): number {
  return Math.max(0, ...scenarios.map(({ timeoutSeconds }) => timeoutSeconds));
}
