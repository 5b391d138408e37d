import type { Scenario } from '../config/types.js';
import type { CaseRuns, RunId, RunOutcome, RunRecord, RunSet, Side } from '../gate/evidence.js';
import { type ScenarioRules } from '../gate/rules.js';
import type { Divergence } from '../log/run.js';
import type { CaseValues } from '../metric/types.js';
import type { Failure } from '../shared/failure.js';
/** A log is a file to the command, and a RunResult to the library. Both calls may throw a UserError. */
export interface LogReader<Log> {
    /** `base` is the base's log of the same case, if a rule needs it. `earlier` are all the case's logs so far. */
    measure(log: Log, base?: Log, earlier?: Log[], values?: CaseValues, side?: Side): Omit<RunOutcome & {
        kind: 'measured';
    }, 'kind'>;
    /** Undefined if the two must not count as separate runs. */
    compare(a: Log, b: Log, scenario: Scenario): Divergence | null | undefined;
    /** Removes a log whose digest can stand in for it. False if it must stay. */
    drop?(log: Log): boolean;
}
/** A command that fails may have written its log first. */
export type FinishedRun<Log> = {
    kind: 'log';
    log: Log;
} | (Failure & {
    log?: Log;
}) | (RunOutcome & {
    kind: 'no-log';
});
/** The runs of one scenario as they come in: measured, compared with each other, and written down as evidence. */
export declare class RecordedRuns<Log> {
    private readonly reader;
    readonly runSets: RunSet[];
    private readonly runSetsOfRules;
    private readonly cases;
    private readonly logs;
    /** These are only shown. No run is compared with one. */
    private readonly logsOfFailures;
    constructor(reader: LogReader<Log>);
    runSetOf(rules: ScenarioRules): RunSet;
    caseOf(rules: ScenarioRules, id: string): CaseRuns;
    logOf(run: RunRecord | undefined): Log | undefined;
    /** Frees the space of a run's log. Later runs of its case are compared with its digest. */
    drop(run: RunRecord): void;
    /** For a reader that remembers what it has measured. `add` reports whatever is wrong with the log. */
    readAhead(log: Log): void;
    add(rules: ScenarioRules, { case: { id, values }, side, repeat }: RunId, finished: FinishedRun<Log>, cached?: boolean): RunRecord;
    private measureIfReadable;
    /** A run of the base that was made now comes before a cached one. */
    private baseLogOf;
    /** The change runs first, so a rule that reads the base's log is measured once that is there. */
    private measureAgainst;
    /** Under `exact`, holds the next run's log against every earlier one of its case that was replayed the same way. */
    private pairsWith;
}
