import { setMaxListeners } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import PQueue from 'p-queue';
import { runCommand, type CommandOptions, type CommandResult } from '../command/run.js';
import { pipesOf } from '../command/sh.js';
import { caseNamesOf, hasCases, placeholdersOf, runsEachCase, sharesLogPath, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { CommandOutcome, FactCommand, Replay, Side } from '../gate/evidence.js';
import type { Replayable } from '../gate/rules.js';
import { areSameBytes } from '../log/open.js';
import { messageOf } from '../shared/errors.js';
import { formatNumber } from '../shared/numbers.js';
import { counted, shortSha } from '../shared/words.js';
import { copyFile, linkOrCopy } from './files.js';
import { logPath, runForLogs, type FoundLog } from './fresh-log.js';
import type { FinishedRun } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';
import { runForTestResults } from './test-results.js';

/** `setup` and facts have no timeout of their own, and may have a whole build to do: they get at least this. */
const SHORTEST_BUILD_TIMEOUT = 600;
const PIPE_CAVEAT = 'only the last part of a pipe counts, unless the command starts with "set -o pipefail;"';

/** What all the commands of one check share. */
export interface Commands extends Pick<CommandOptions, 'secrets' | 'signal'> {
  /** One line for each step. It may hold users' text. */
  progress: (line: string) => void;
  /** Takes the place of each scenario's `jobs`. */
  jobs?: number;
  /** Grows by one entry for each step. */
  replays: Replay[];
  /** A temporary path that ends in this name, for a copy of a log. */
  newFile: (name: string) => string;
  /** By its name, the last copy of a log. The next with the same bytes need not be written again. */
  copies?: Map<string, string>;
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

export interface RunRequest extends Replayable {
  cases: Case[];
  repeat: number;
  /** 2 to try again what timed out. */
  attempt: number;
  /** Is told of each run as it ends. If it returns false, no further command is started. */
  onRun: (it: Case, run: FinishedRun<LogFile>) => boolean;
}

type Step = Pick<Replay, 'names' | 'number' | 'cases'> & { step: 'setup' | 'run' | 'fact' };
const SETUP: Step = { step: 'setup', names: [], number: null };
type Remembered<T> = Map<string, { outcome: T; attempt: number }>;

/** One version of the code, in which each command runs once for each case and repeat. */
export class Checkout {
  private opened: Promise<string> | undefined;
  private readonly builds: Remembered<CommandOutcome> = new Map();
  private readonly runs: Remembered<FinishedRun<LogFile>> = new Map();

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

  async run(request: RunRequest): Promise<void> {
    const { setup, scenario, cases, repeat, attempt, onRun } = request;
    const prepared = await this.build(SETUP, setup, attempt);
    if (prepared.kind === 'failed') return void onRun(cases[0]!, prepared);
    const known = (it: Case): FinishedRun<LogFile> | undefined =>
      recall(this.runs, keyOf(request, scenario.log, it), attempt);
    const todo = cases.filter((it) => !known(it));
    for (const it of cases.filter(known)) onRun(it, structuredClone(known(it)!));
    if (todo.length === 0) return;

    const sharing = [scenario, ...this.options.scenarios.filter((other) => sharesRuns(scenario, other))];
    const names = [...new Set(sharing.map(({ name }) => name))];
    const step: Step = { step: 'run', names, number: repeat, ...(hasCases(scenario) && { cases: todo.length }) };
    const jobs = sharing.some(sharesLogPath) ? 1 : (this.commands.jobs ?? scenario.jobs);
    const queue = new PQueue({ concurrency: jobs });
    const errors: unknown[] = [];
    const runGroup = async (group: Case[]): Promise<void> => {
      await this.runOnce(request, sharing, group);
      if (group.map((it) => onRun(it, structuredClone(known(it)!))).includes(false)) queue.clear();
    };
    if (this.commands.signal) setMaxListeners(0, this.commands.signal);
    await this.timed(step, scenario.run, async () => {
      for (const group of runsEachCase(scenario) ? todo.map((it) => [it]) : [todo]) {
        void queue.add(() => runGroup(group).catch((error: unknown) => (errors.push(error), queue.clear())));
      }
      await queue.onIdle();
      step.cases &&= todo.filter(known).length;
    });
    if (errors.length > 0) throw errors[0];
  }

  async runFact(
    name: string,
    { command, junit }: Pick<FactCommand, 'command' | 'junit'>,
    setup: string | null,
    attempt = 1,
  ): Promise<CommandOutcome> {
    const prepared = await this.build(SETUP, setup, attempt);
    return prepared.kind === 'failed'
      ? prepared
      : this.build({ step: 'fact', names: [name], number: null }, command, attempt, junit);
  }

  /** One start of the command, for one case or for all that SIMGATE_CASES lists. */
  private async runOnce(request: RunRequest, sharing: Scenario[], cases: Case[]): Promise<void> {
    const { scenario, repeat, attempt } = request;
    const cwd = await this.folder();
    const only = runsEachCase(scenario) ? cases[0]! : null;
    const options = this.commandOptions(cwd, longestTimeout(sharing) * cases.length, repeat);
    const env = {
      ...options.env,
      SIMGATE_CASE: only?.id || undefined,
      SIMGATE_SEED: only?.seed?.toString(),
      SIMGATE_CASES: only ? undefined : writeCases(scenario, cases, cwd, this.commands.newFile('cases.tsv')),
    };
    const patterns = [...new Set(sharing.map(({ log }) => log))];
    const wanted = patterns.flatMap((pattern) => cases.map((it) => ({ it, pattern, values: placeholdersOf(it) })));
    const result = await runForLogs(
      scenario.run,
      { ...options, env, values: only ? placeholdersOf(only) : {} },
      wanted,
    );
    const ended = this.outcomeOf('run', scenario.run, result);
    for (const [index, { it, pattern }] of wanted.entries()) {
      // The output is the same for all the cases, so the evidence holds it once.
      const failure = ended.kind === 'failed' && (it === cases[0] ? ended : { ...ended, output: '' });
      const outcome = failure || this.copyOf(result.logs[index]!, result.seconds / cases.length);
      this.runs.set(keyOf(request, pattern, it), { outcome, attempt });
    }
  }

  /** The next run may write to the same path. */
  private copyOf(found: FoundLog, seconds: number): FinishedRun<LogFile> {
    if (found.kind === 'no-log') return found;
    const file = this.commands.newFile(path.basename(found.file));
    try {
      const { copies } = this.commands;
      const earlier = copies?.get(path.basename(file));
      if (earlier && areSameBytes(earlier, found.file)) linkOrCopy(earlier, file);
      else copyFile(found.file, file);
      copies?.set(path.basename(file), file);
      return { kind: 'log', log: { file, seconds, source: found.file } };
    } catch (error) {
      return { kind: 'no-log', reason: `the log ${path.basename(file)} cannot be read: ${messageOf(error)}` };
    }
  }

  private async build(step: Step, command: string | null, attempt: number, junit?: string[]): Promise<CommandOutcome> {
    if (command === null) return { kind: 'passed' };
    const key = JSON.stringify([step.step, command, junit]);
    const earlier = recall(this.builds, key, attempt);
    if (earlier) return earlier;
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

  private commandOptions(cwd: string, timeoutSeconds: number, repeat: number): CommandOptions {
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
  private async timed<T>(entry: Step, command: string, work: () => Promise<T>): Promise<T> {
    const { side, sha, isBisecting } = this.options;
    const { step, names, number, cases } = entry;
    const where = isBisecting ? `commit ${shortSha(sha)}` : `the ${side === 'head' ? 'change' : 'base'}`;
    const run = `${names.join(', ')} (${cases ? `${counted(cases, 'case')}, ` : ''}run ${number})`;
    await this.folder();
    this.commands.progress(
      `Running ${{ run, fact: `the fact ${names.join()}`, setup: 'setup' }[step]} on ${where}: ${command}`,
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

  private outcomeOf(step: 'setup' | 'run', command: string, result: CommandResult): CommandOutcome {
    const { ending, timedOut, output, seconds, compileError } = result;
    if (ending === null) return { kind: 'passed', ...(pipesOf(command) === 'last-counts' && { caveat: PIPE_CAVEAT }) };
    this.commands.progress(`  It ${ending} (${formatNumber(seconds, 2)} s).`);
    return { kind: 'failed', step, command, ending, timedOut, output, ...(compileError && { compileError }) };
  }
}

function keyOf({ setup, scenario, repeat }: RunRequest, log: string, { values }: Case): string {
  return JSON.stringify([setup, scenario.run, log, repeat, values]);
}

/** What came of an earlier try, unless that timed out and this is the next. */
function recall<T extends CommandOutcome | FinishedRun<LogFile>>(
  memory: Remembered<T>,
  key: string,
  attempt: number,
): T | undefined {
  const earlier = memory.get(key);
  const outcome: CommandOutcome | FinishedRun<LogFile> | undefined = earlier?.outcome;
  return outcome?.kind === 'failed' && outcome.timedOut && earlier!.attempt < attempt ? undefined : earlier?.outcome;
}

/** A command for all cases is told one log for each, so it serves only the scenarios that read that log. */
function sharesRuns(a: Scenario, b: Scenario): boolean {
  const shapeOf = ({ run, grid, seeds }: Scenario): string =>
    JSON.stringify([run, grid.map(({ name }) => name), seeds !== null]);
  return shapeOf(a) === shapeOf(b) && (runsEachCase(a) || a.log === b.log);
}

/** No cell is quoted, so that splitting at tabs reads it; the config refuses a value that holds one. */
function writeCases(scenario: Scenario, cases: Case[], cwd: string, file: string): string {
  const names = caseNamesOf(scenario);
  const rows = cases.map((it) => [
    it.id,
    logPath(scenario.log, placeholdersOf(it), cwd),
    it.seed ?? '',
    ...names.map((name) => it.values[name]),
  ]);
  writeFileSync(file, [['case', 'log', 'seed', ...names], ...rows].map((row) => `${row.join('\t')}\n`).join(''));
  return file;
}

function longestTimeout(scenarios: readonly Scenario[]): number {
  return Math.max(0, ...scenarios.map(({ timeoutSeconds }) => timeoutSeconds));
}
