import { setMaxListeners } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { CommandOptions, CommandResult } from '../command/run.js';
import { hasCases, placeholdersOf, runsEachCase, sharesStart, type Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { CommandOutcome, Replay, Side } from '../gate/evidence.js';
import type { Replayable, ScenarioRules } from '../gate/rules.js';
import { stopIfInterrupted } from '../shared/errors.js';
import { entryOf } from '../shared/maps.js';
import { caseLogOf, casesTableOf, shareAPath, startsOf, valuesKeyOf, whyNoRow, type CaseLog } from './batch.js';
import { runForLogs } from './fresh-log.js';
import { sharedFilesOf, takeLog, withOwnFile, withOwnLogFile, type LogCopies } from './log-copies.js';
import type { FinishedRun } from './recorded-runs.js';
import type { LogFile } from './scenario-logs.js';

/** Measuring holds the thread, so it pauses now and then to let Ctrl-C in. */
const LOGS_BETWEEN_PAUSES = 100;

/** One run that the gate asks for. The checkout's side says which of `rules.head` and `rules.base` is run. */
export interface BatchRun {
  rules: Pick<ScenarioRules, 'name' | 'head' | 'base'>;
  case: Case;
  repeat: number;
}

/** Is told of each run as it ends. If it returns false, no further command is started. */
export type OnRun<Run> = (run: Run, finished: FinishedRun<LogFile>) => boolean;

export interface CaseRunOptions extends LogCopies, Pick<CommandOptions, 'signal'> {
  /** Takes the place of each scenario's `jobs`. */
  jobs?: number;
  /** Take the logs of seeds out of the checkout, where nobody looks for them and thousands would pile up. */
  movesLogs?: boolean;
}

export type Step = Pick<Replay, 'names' | 'number' | 'cases'> & { step: 'setup' | 'run' | 'fact' };

/** What the running of cases needs of a checkout. */
interface PlaceToRun {
  folder(): Promise<string>;
  setUp(setup: string | null, attempt: number): Promise<CommandOutcome>;
  commandOptions(cwd: string, timeoutSeconds: number, repeat: number): CommandOptions;
  timed<T>(step: Step, command: string, work: () => Promise<T>): Promise<T>;
  outcomeOf(step: 'run', command: string, result: CommandResult): CommandOutcome;
}

/** A log that is still to be made, and the runs that wait for it. */
interface AwaitedLog<Run> extends CaseLog {
  key: string;
  attempt: number;
  runs: Run[];
}

/** Runs the cases of scenarios in one checkout, with as few starts of their command as it can. */
export class CaseRunner {
  private readonly made = new Map<string, { finished: FinishedRun<LogFile>; attempt: number }>();
  /** How often each run has timed out. To ask for it again is to ask for another try. */
  private readonly timeouts = new Map<string, number>();

  /** `scenarios` are all that may be run here. */
  constructor(
    private readonly checkout: PlaceToRun,
    private readonly side: Side,
    private readonly scenarios: Scenario[],
    private readonly commands: CaseRunOptions,
  ) {}

  /** A failed `setup` is reported once for each scenario, and a failed command for each run that it was to make. */
  async runBatch<Run extends BatchRun>(runs: Run[], onRun: OnRun<Run>): Promise<void> {
    let goesOn = true;
    const report: OnRun<Run> = (run, finished) => {
      if (hasTimedOut(finished)) this.timeouts.set(nameOf(run), this.attemptOf(run));
      if (finished.kind !== 'no-log' && finished.log) finished.log.clock = this.replayableOf(run).scenario.clock;
      if (!onRun(run, finished)) goesOn = false;
      return goesOn;
    };
    for (const { replayable, runs: sharing } of this.groupByCommand(runs)) {
      if (goesOn) await this.runGroup(replayable, sharing, report);
    }
  }

  private groupByCommand<Run extends BatchRun>(runs: Run[]): { replayable: Replayable; runs: Run[] }[] {
    const groups: { replayable: Replayable; runs: Run[] }[] = [];
    const runsOfRules = new Map<Run['rules'], Run[]>();
    for (const run of runs) {
      const runsOfGroup = (): Run[] => {
        const { setup, scenario } = this.replayableOf(run);
        let group = groups.find(
          ({ replayable }) => replayable.setup === setup && sharesStart(replayable.scenario, scenario),
        );
        if (!group) groups.push((group = { replayable: { setup, scenario }, runs: [] }));
        return group.runs;
      };
      entryOf(runsOfRules, run.rules, runsOfGroup).push(run);
    }
    return groups;
  }

  private async runGroup<Run extends BatchRun>(command: Replayable, runs: Run[], report: OnRun<Run>): Promise<void> {
    const { setup, scenario } = command;
    const prepared = await this.checkout.setUp(setup, highest(runs.map((run) => this.attemptOf(run))));
    if (prepared.kind === 'failed') {
      for (const run of firstOfEachScenario(runs)) report(run, prepared);
      return;
    }
    const cwd = await this.checkout.folder();
    const logs = this.logsToMake(setup, cwd, runs, report);
    if (logs.length === 0) return;

    const starts = startsOf(logs);
    const waiting = logs.flatMap((log) => log.runs);
    const jobs = this.commands.jobs ?? highest(waiting.map(({ rules }) => rules.head.scenario.jobs));
    const isSerial = jobs === 1 || !runsEachCase(scenario) || shareAPath(starts);
    const queue = new PQueue({ concurrency: isSerial ? 1 : jobs });
    const countCases = (logs: CaseLog[][]): number => (runsEachCase(scenario) ? logs.length : logs.flat().length);
    const step: Step = {
      step: 'run',
      names: [...new Set(waiting.map(({ rules }) => rules.name))],
      number: highest(logs.map(({ repeat }) => repeat)),
      ...(hasCases(scenario) && { cases: countCases(starts) }),
    };
    const started: CaseLog[][] = [];
    const errors: unknown[] = [];
    const start = async (logs: AwaitedLog<Run>[]): Promise<void> => {
      started.push(logs);
      try {
        if (!(await this.start(command, logs, report))) queue.clear();
      } catch (error) {
        errors.push(error);
        queue.clear();
      }
    };
    if (this.commands.signal) setMaxListeners(0, this.commands.signal);
    await this.checkout.timed(step, scenario.run, async () => {
      for (const logs of starts) void queue.add(() => start(logs));
      await queue.onIdle();
      step.cases &&= countCases(started);
    });
    if (errors.length > 0) throw errors[0];
  }

  /** Reports at once the runs that cannot be made, and those that an earlier start has made for any scenario. */
  private logsToMake<Run extends BatchRun>(
    setup: string | null,
    cwd: string,
    runs: Run[],
    report: OnRun<Run>,
  ): AwaitedLog<Run>[] {
    const logs = new Map<string, AwaitedLog<Run>>();
    for (const run of runs) {
      const log = caseLogOf(this.replayableOf(run).scenario, run.case, run.repeat, cwd);
      const [key, attempt] = [keyOf(setup, log), this.attemptOf(run)];
      const earlier = this.recall(key, attempt);
      const reason = runsEachCase(log.scenario) ? null : whyNoRow(log);
      if (reason !== null) report(run, { kind: 'no-log', reason });
      else if (earlier) report(run, withOwnFile(this.commands, earlier));
      else entryOf(logs, key, () => ({ ...log, key, attempt, runs: [] })).runs.push(run);
    }
    return [...logs.values()];
  }

  private recall(key: string, attempt: number): FinishedRun<LogFile> | undefined {
    const earlier = this.made.get(key);
    if (!earlier) return undefined;
    const { finished } = earlier;
    if (finished.kind !== 'no-log' && finished.log && !existsSync(finished.log.file)) return undefined;
    return hasTimedOut(finished) && earlier.attempt < attempt ? undefined : finished;
  }

  /** One start of the command, for one case or for all that SIMGATE_CASES lists. False if no other should follow. */
  private async start<Run extends BatchRun>(
    { setup, scenario }: Replayable,
    [first, ...others]: AwaitedLog<Run>[],
    report: OnRun<Run>,
  ): Promise<boolean> {
    if (!first) return true;
    const cwd = await this.checkout.folder();
    const sharing = [scenario, ...this.scenarios.filter((other) => sharesStart(scenario, other))];
    const only = runsEachCase(scenario) ? first.case : null;
    const logs = [first, ...others];
    const caseCount = only ? 1 : logs.length;
    const timeout = highest(sharing.map(({ timeoutSeconds }) => timeoutSeconds)) * caseCount;
    const options = this.checkout.commandOptions(cwd, timeout, highest(logs.map(({ repeat }) => repeat)));
    const table = only ? undefined : this.commands.newFile('cases.tsv');
    if (table) writeFileSync(table, casesTableOf([first, ...others]));
    if (only?.seed === null) logs.push(...logsOfOthers(setup, cwd, first, logs, sharing));

    const env = { SIMGATE_CASE: only?.id || undefined, SIMGATE_SEED: only?.seed?.toString(), SIMGATE_CASES: table };
    const result = await runForLogs(
      scenario.run,
      { ...options, env: { ...options.env, ...env }, values: only ? placeholdersOf(only) : {} },
      logs.map((log) => ({ pattern: log.scenario.log, values: placeholdersOf(log.case) })),
    );
    const ended = this.checkout.outcomeOf('run', scenario.run, result);
    // The output is the same for all the cases, so the evidence holds it once for each scenario.
    const withOutput = new Set(firstOfEachScenario(logs.flatMap(({ runs }) => runs)));
    const servesOthers = sharing.some(({ writtenName }) => writtenName !== scenario.writtenName);
    const sharedFiles = sharedFilesOf(result.logs);
    const seconds = result.seconds / caseCount;
    let goesOn = true;
    for (const [index, { key, attempt, runs, case: it }] of logs.entries()) {
      if (index % LOGS_BETWEEN_PAUSES === LOGS_BETWEEN_PAUSES - 1) await setImmediate();
      stopIfInterrupted(this.commands.signal);
      const found = result.logs[index];
      if (!found) continue;
      const isAlone = found.kind === 'log' && !sharedFiles.has(found.file);
      const moves = this.commands.movesLogs === true && it.seed !== null && isAlone;
      const finished = finishedRunOf(ended, () => takeLog(this.commands, found, { seconds, moves }));
      if (it.seed === null || servesOthers) this.made.set(key, { finished, attempt });
      // All get their files before the first may remove its own.
      const all = runs.map((run, at) => ({
        run,
        own: at === 0 ? withOwnLogFile(finished) : withOwnFile(this.commands, finished),
      }));
      for (const { run, own } of all) {
        goesOn = report(run, own.kind === 'failed' && !withOutput.has(run) ? { ...own, output: '' } : own);
      }
    }
    return goesOn;
  }

  private replayableOf({ rules }: BatchRun): Replayable {
    const replayable = rules[this.side];
    if (!replayable) throw new Error(`The base has no scenario ${rules.name} to run.`);
    return replayable;
  }

  private attemptOf(run: BatchRun): number {
    return this.timeouts.size === 0 ? 1 : (this.timeouts.get(nameOf(run)) ?? 0) + 1;
  }
}

/** The logs that the same start writes for scenarios that have not asked yet. They will, and need no start then. */
function logsOfOthers<Run>(
  setup: string | null,
  cwd: string,
  first: AwaitedLog<Run>,
  asked: CaseLog[],
  sharing: Scenario[],
): AwaitedLog<Run>[] {
  const byPattern = new Map(sharing.map((scenario) => [scenario.log, scenario]));
  for (const { scenario } of asked) byPattern.delete(scenario.log);
  return Array.from(byPattern.values(), (scenario) => {
    const log = caseLogOf(scenario, first.case, first.repeat, cwd);
    return { ...log, key: keyOf(setup, log), attempt: first.attempt, runs: [] };
  });
}

function keyOf(setup: string | null, { scenario, case: it, repeat }: CaseLog): string {
  return JSON.stringify([setup, scenario.run, scenario.log, repeat]) + valuesKeyOf(it);
}

function nameOf({ rules, case: { id }, repeat }: BatchRun): string {
  return JSON.stringify([rules.name, id, repeat]);
}

function firstOfEachScenario<Run extends BatchRun>(runs: Run[]): Run[] {
  const first = new Map<Run['rules'], Run>();
  for (const run of runs) entryOf(first, run.rules, () => run);
  return [...first.values()];
}

/** A run that was stopped has no whole log. */
function finishedRunOf(ended: CommandOutcome, take: () => FinishedRun<LogFile>): FinishedRun<LogFile> {
  if (ended.kind === 'failed' && ended.timedOut) return ended;
  const taken = take();
  if (ended.kind !== 'failed') return taken;
  return taken.kind === 'log' ? { ...ended, log: taken.log } : ended;
}

function hasTimedOut(finished: FinishedRun<LogFile>): boolean {
  return finished.kind === 'failed' && finished.timedOut === true;
}

function highest(numbers: number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}
