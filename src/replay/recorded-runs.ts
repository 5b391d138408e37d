import type { Scenario } from '../config/types.js';
import type { CaseRuns, RunId, RunOutcome, RunRecord, RunSet, Side } from '../gate/evidence.js';
import { emptyPlan } from '../gate/plan.js';
import { runSetNameOf, runSettingsOf, type Replayable, type ScenarioRules } from '../gate/rules.js';
import type { Divergence } from '../log/run.js';
import type { CaseValues } from '../metric/types.js';
import { needsBaseLog } from '../score/measure.js';
import type { Measurement } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import type { Failure } from '../shared/failure.js';
import { entryOf } from '../shared/maps.js';
import { difference } from '../shared/numbers.js';

/** A log is a file to the command, and a RunResult to the library. Both calls may throw a UserError. */
export interface LogReader<Log> {
  /** `base` is the base's log of the same case, if a rule needs it. `earlier` are all the case's logs so far. */
  measure(
    log: Log,
    base?: Log,
    earlier?: Log[],
    values?: CaseValues,
    side?: Side,
  ): Omit<RunOutcome & { kind: 'measured' }, 'kind'>;
  /** Undefined if the two must not count as separate runs. */
  compare(a: Log, b: Log, scenario: Scenario): Divergence | null | undefined;
  /** Removes a log whose digest can stand in for it. False if it must stay. */
  drop?(log: Log): boolean;
}

/** A command that fails may have written its log first. */
export type FinishedRun<Log> =
  { kind: 'log'; log: Log } | (Failure & { log?: Log }) | (RunOutcome & { kind: 'no-log' });

/** Of two runs whose digests differ, where one's log is no longer there to say more. */
const SOMEWHERE: Divergence = { frame: null, time: null, key: null, a: '', b: '' };

const runSettings = new WeakMap<Replayable, string>();

/** The runs of one scenario as they come in: measured, compared with each other, and written down as evidence. */
export class RecordedRuns<Log> {
  readonly runSets: RunSet[] = [];
  private readonly runSetsOfRules = new Map<ScenarioRules, RunSet>();
  private readonly cases = new Map<RunSet, Map<string, CaseRuns>>();
  private readonly logs = new Map<RunRecord, Log>();
  /** These are only shown. No run is compared with one. */
  private readonly logsOfFailures = new Map<RunRecord, Log>();

  constructor(private readonly reader: LogReader<Log>) {}

  runSetOf(rules: ScenarioRules): RunSet {
    return entryOf(this.runSetsOfRules, rules, () => {
      const name = runSetNameOf(rules);
      let runSet = this.runSets.find((it) => it.name === name);
      if (!runSet) this.runSets.push((runSet = { name, plan: emptyPlan(), cases: [] }));
      return runSet;
    });
  }

  caseOf(rules: ScenarioRules, id: string): CaseRuns {
    const runSet = this.runSetOf(rules);
    const byId = entryOf(this.cases, runSet, () => new Map<string, CaseRuns>());
    return entryOf(byId, id, () => {
      const evidence = { id, runs: [], pairs: [] };
      runSet.cases.push(evidence);
      return evidence;
    });
  }

  logOf(run: RunRecord | undefined): Log | undefined {
    return run && (this.logs.get(run) ?? this.logsOfFailures.get(run));
  }

  /** Frees the space of a run's log. Later runs of its case are compared with its digest. */
  drop(run: RunRecord): void {
    const log = this.logs.get(run);
    if (log !== undefined && this.reader.drop?.(log)) this.logs.delete(run);
  }

  /** For a reader that remembers what it has measured. `add` reports whatever is wrong with the log. */
  readAhead(log: Log): void {
    try {
      this.reader.measure(log);
    } catch {
      return;
    }
  }

  add(
    rules: ScenarioRules,
    { case: { id, values }, side, repeat }: RunId,
    finished: FinishedRun<Log>,
    cached = false,
  ): RunRecord {
    const evidence = this.caseOf(rules, id);
    const record = (outcome: RunOutcome): RunRecord => {
      const run = { side, repeat, cached, outcome };
      // A list that is pushed to keeps room for 16 more, which thousands of cases would pay for.
      evidence.runs = evidence.runs.concat(run);
      return run;
    };
    if (finished.kind === 'no-log') return record(finished);
    if (finished.kind === 'failed') {
      const { log, ...failure } = finished;
      const measurement = log === undefined ? undefined : this.measureIfReadable(log, values);
      const run = record(measurement ? { ...failure, measurement } : failure);
      if (log !== undefined && measurement) this.logsOfFailures.set(run, log);
      return run;
    }
    try {
      const base = side === 'head' ? this.baseLogOf(rules, evidence) : undefined;
      const measured = this.reader.measure(
        finished.log,
        base,
        evidence.runs.flatMap((run) => this.logs.get(run) ?? []),
        values,
        side,
      );
      evidence.pairs = evidence.pairs.concat(this.pairsWith(finished.log, measured, side, rules, evidence));
      const run = record({ kind: 'measured', ...measured });
      this.logs.set(run, finished.log);
      if (side === 'base' && this.baseLogOf(rules, evidence) === finished.log)
        this.measureAgainst(finished.log, evidence, values);
      return run;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return record({ kind: 'no-log', reason: `the log cannot be read: ${error.message}` });
    }
  }

  private measureIfReadable(log: Log, values: CaseValues): Measurement | undefined {
    try {
      return this.reader.measure(log, undefined, [], values).measurement;
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  /** A run of the base that was made now comes before a cached one. */
  private baseLogOf({ strict }: ScenarioRules, { runs }: CaseRuns): Log | undefined {
    const logged = needsBaseLog(strict) ? runs.filter((run) => run.side === 'base' && this.logs.has(run)) : [];
    return this.logOf(logged.find(({ cached }) => !cached) ?? logged[0]);
  }

  /** The change runs first, so a rule that reads the base's log is measured once that is there. */
  private measureAgainst(base: Log, { runs }: CaseRuns, values: CaseValues): void {
    for (const run of runs) {
      const log = run.side === 'head' ? this.logs.get(run) : undefined;
      if (log !== undefined) run.outcome = { kind: 'measured', ...this.reader.measure(log, base, [], values, 'head') };
    }
  }

  /** Under `exact`, holds the next run's log against every earlier one of its case that was replayed the same way. */
  private pairsWith(
    log: Log,
    { measurement, digest }: { measurement: Measurement; digest?: string },
    side: RunId['side'],
    rules: ScenarioRules,
    { runs }: CaseRuns,
  ): CaseRuns['pairs'] {
    const own = rules[side];
    if (own?.scenario.reproduce.kind !== 'exact') return [];
    return runs.flatMap((other, a) => {
      const { outcome } = other;
      const theirs = rules[other.side];
      if (!theirs || outcome.kind !== 'measured' || !areRunAlike(theirs, own)) return [];
      // The two sides reproduce each other only with the same score, and nobody asks where else they part.
      if (other.side !== side && differInObjective(own.scenario, measurement, outcome.measurement)) return [];
      const earlier = this.logs.get(other);
      if (earlier === undefined) return { a, b: runs.length, divergence: digest === outcome.digest ? null : SOMEWHERE };
      const divergence = this.reader.compare(earlier, log, own.scenario);
      return divergence === undefined ? [] : { a, b: runs.length, divergence };
    });
  }
}

function areRunAlike(a: Replayable, b: Replayable): boolean {
  const settingsOf = (it: Replayable): string => entryOf(runSettings, it, () => runSettingsOf(it));
  return settingsOf(a) === settingsOf(b);
}

function differInObjective({ objective }: Scenario, ...both: [Measurement, Measurement]): boolean {
  const [a, b] = both.map(
    ({ readings }) => readings.find(({ expression }) => expression === objective?.expression.canonical)?.reading,
  );
  return a?.kind === 'number' && b?.kind === 'number' && Math.abs(difference(a.value, b.value)) > 0;
}
