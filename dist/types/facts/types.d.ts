import type { FactRule } from '../config/facts.js';
import type { Failure } from '../shared/failure.js';
export type FactStatus = 'holds' | 'failed' | 'unknown';
export interface SuppliedFact {
    name: string;
    /** The word that was handed in, such as "success". */
    word: string;
    status: FactStatus;
}
/** A `check` or `approvals` fact as GitHub has it. */
export interface Lookup {
    /** The rule that was looked up; the two configs may give one name different rules. */
    rule: FactRule;
    status: FactStatus;
    /** Such as "check run build concluded failure" or "0 of 1 approvals". */
    reason: string;
    /** Whether the same check fails on the base too. */
    failsOnBase: boolean;
}
export interface NamedTest {
    name: string;
    message: string;
    /** From the config's folder; null if its source was not found. */
    file: string | null;
    line: number | null;
    /** It is no test, but the failure of a whole class or file. */
    isSuite?: true;
}
export interface TestCounts {
    passed: number;
    failed: number;
    skipped: number;
}
/** The tests in one side's JUnit files. A very long list is cut short; the counts are not. */
export interface TestLists extends TestCounts {
    kind: 'read';
    /** Evidence of versions 1 and 2 lacks it. */
    passing?: NamedTest[];
    failing: NamedTest[];
    skipping: NamedTest[];
}
export type TestResults = TestLists | {
    kind: 'unreadable';
    reason: string;
};
/** `tests` are the results of a `junit` fact. Only evidence of version 2 has a `caveat`, on a pipe that could hide a failure. */
export type CommandOutcome = ({
    kind: 'passed';
    caveat?: string;
} | Failure) & {
    tests?: TestResults;
};
/** A fact's command. The base has an outcome if the change's is false, or if there are tests to compare. */
export interface FactCommand {
    /** Empty for a `junit` fact without one. */
    command: string;
    junit?: string[];
    head: CommandOutcome;
    base: CommandOutcome | null;
    /** Only in evidence of version 2: ignored files with which it ended otherwise than in a clean checkout. */
    dependsOn?: string[];
}
/** All that facts are read from. */
export interface FactSources {
    supplied: SuppliedFact[];
    commands: FactCommand[];
    lookups: Lookup[];
}
/** The change's tests beside the base's. A list is null where the base's tests are not known well enough to tell. */
export interface TestReport extends TestCounts {
    /** The first few, beginning with those that only the change fails. */
    failing: NamedTest[];
    newlyFailing: NamedTest[] | null;
    newlySkipped: NamedTest[] | null;
    /** With their files and lines on the base. Also null if the fact is false, since a failure can end a run early. */
    deleted: NamedTest[] | null;
}
/** What was seen of a fact. */
export type FactCause = {
    kind: 'supplied';
    word: string;
}
/** `nearName` is a supplied name that may be a slip for this one. */
 | {
    kind: 'not-supplied';
    nearName: string | null;
} | {
    kind: 'looked-up';
    reason: string;
} | {
    kind: 'not-run';
} | {
    kind: 'command-passed';
    command: string;
} | {
    kind: 'command-failed';
    failure: Failure;
} | {
    kind: 'no-results';
    command: string | null;
    reason: string;
} | {
    kind: 'tests';
    tests: TestReport;
    skipping: NamedTest[];
} | {
    kind: 'ignored-files';
    files: string[];
    failsWithout: boolean;
};
/** What the base shows of a fact that is false on the change. */
export type FactOnBase = FactStatus | 'not-asked';
/** What a fact came to. Whether that keeps, blocks or reverts is for the gate to say. */
export type FactReading = {
    name: string;
    source: FactRule['kind'];
    cause: FactCause;
    tests?: TestReport;
    caveat?: string;
} & ({
    status: 'holds';
} | {
    status: 'unknown';
} | {
    status: 'failed';
    onBase: FactOnBase;
});
