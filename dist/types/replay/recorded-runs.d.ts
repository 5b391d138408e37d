import type { Scenario } from '../config/types.js';
import type { CaseRuns, RunId, RunOutcome, RunRecord, RunSet } from '../gate/evidence.js';
import { type ScenarioRules } from '../gate/rules.js';
import type { Divergence } from '../log/run.js';
/** A log is a file to the command, and a RunResult to the library. Both calls may throw a UserError. */
export interface LogReader<Log> {
    /** `base` is the base's log of the same case, if a rule needs it. `earlier` are all the case's logs so far. */
    measure(log: Log, base?: Log, earlier?: Log[]): Omit<RunOutcome & {
        kind: 'measured';
    }, 'kind'>;
    /** Undefined if the two must not count as separate runs. */
    compare(a: Log, b: Log, scenario: Scenario): Divergence | null | undefined;
}
export type FinishedRun<Log> = {
    kind: 'log';
    log: Log;
} | Exclude<RunOutcome, {
    kind: 'measured';
}>;
/** The runs of one scenario as they come in: measured, compared with each other, and written down as evidence. */
export declare class RecordedRuns<Log> {
    private readonly reader;
    readonly runSets: RunSet[];
    private readonly cases;
    private readonly logs;
    constructor(reader: LogReader<Log>);
    runSetOf({ head }: ScenarioRules): RunSet;
    caseOf(rules: ScenarioRules, id: string): CaseRuns;
    logOf(run: RunRecord | undefined): Log | undefined;
    /** For a reader that remembers what it has measured. `add` reports whatever is wrong with the log. */
    readAhead(log: Log): void;
    add(rules: ScenarioRules, { case: { id }, side, repeat }: RunId, finished: FinishedRun<Log>, cached?: boolean): RunRecord;
    /** A run of the base that was made now comes before a cached one. */
    private baseLogOf;
    /** The change runs first, so a rule that reads the base's log is measured once that is there. */
    private measureAgainst;
    /** Under `exact`, holds the next run's log against every earlier one of its case that was replayed the same way. */
    private pairsWith;
}
