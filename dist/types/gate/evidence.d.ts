import type { Case } from '../config/cases.js';
import type { CommandOutcome, FactCommand, FactStatus, SuppliedFact } from '../facts/types.js';
import type { Divergence, KeyDifference } from '../log/run.js';
import type { Measurement, Trace } from '../score/types.js';
import type { CompileError, Failure } from '../shared/failure.js';
export type { CommandOutcome, CompileError, FactCommand, FactStatus, Failure, SuppliedFact };
export declare const EVIDENCE_VERSION = 3;
export type Side = 'base' | 'head';
/** What the replays showed, as plain data that can be judged again, with newer facts, without running anything. */
export interface Evidence {
    version: typeof EVIDENCE_VERSION;
    /** Null where there is nothing to compare with: a first commit, or the start of a loop. */
    baseSha: string | null;
    /** The commit that the verdict is about; for a pull request, its head. */
    headSha: string;
    /** The commit that was replayed: `headSha`, or a pull request's test merge. */
    testedSha: string;
    /** Whether uncommitted changes were replayed on top of it. */
    dirty: boolean;
    configs: ConfigTexts;
    change: Change;
    /** Why the base cannot be replayed fairly, such as a submodule that cannot be fetched. */
    baseProblem: string | null;
    requireImprovement: boolean;
    supplied: SuppliedFact[];
    commands: FactCommand[];
    scenarios: ScenarioEvidence[];
    /** The commands that ran and the runs taken from the cache, in order. */
    replays: Replay[];
    culprit: Culprit | null;
    ignoredFiles?: IgnoredFiles;
    /** The Action's note of what it was asked, by which its next run knows whether this evidence answers that too. */
    measuredFor?: string;
}
/** Where a command failed: files that git ignores and `carry` does not list, from the config's folder. */
export interface IgnoredFiles {
    /** Those that the command or its output names. */
    named: string[];
    all: string[];
}
/** The text of simgate.yml on each side; null where that side has none. */
export interface ConfigTexts {
    /** From the repository's root, with forward slashes. */
    path: string;
    /** Where the base has it, if the change has moved it. */
    basePath?: string;
    base: string | null;
    head: string | null;
}
export interface Commit {
    sha: string;
    subject: string;
    /** Whether it has several parents, so that reverting it needs `-m 1`. */
    merge: boolean;
}
export interface ChangedFile {
    /** From the repository's root, with forward slashes. */
    path: string;
    status: 'added' | 'edited' | 'deleted';
}
export interface Change {
    /** The change's own commits along first parents, oldest first. Both lists are cut short; the counts are not. */
    commits: Commit[];
    commitCount: number;
    files: ChangedFile[];
    fileCount: number;
    /** Whether a file under `watch`, a harness file or the config changed. */
    watched: boolean;
    /** The changed files that either side's config names as a scenario's harness. */
    harness: (ChangedFile & {
        scenario: string;
        namedBy: Side;
    })[];
    /** The `watch` (no scenario) and `harness` patterns that match a tracked file on neither side. */
    unmatched: {
        pattern: string;
        scenario: string | null;
        namedBy: Side;
    }[];
    /** Alternatives in the braces of such a pattern that match none, each written out as a pattern. */
    unmatchedAlternatives?: string[];
    /** What each `files` pattern under `cases` matches on each side, from the config's folder. */
    caseFiles?: ({
        pattern: string;
    } & Record<Side, string[]>)[];
    /** Evidence of versions 1 and 2 lacks it, since their bases ran only on their own harness. */
    harnessForBase?: HarnessForBase[];
    harnessEdits?: HarnessEdit[];
    shortCuts?: ShortCut[];
}
/** The files that the base takes from the change, to run a scenario on the change's harness. */
export interface HarnessForBase {
    /** Its name in the base's config. */
    scenario: string;
    files: string[];
    /** Whether the base lacks them all. */
    areAdded: boolean;
}
/** How an edit of a harness file begins. */
export interface HarnessEdit {
    path: string;
    line: number;
    /** The first of `lineCount` lines, each after a - or a +. */
    lines: string[];
    lineCount: number;
}
/** A sign that the change edits its own measurement, outside the harness. */
export interface ShortCut {
    sign: 'scored-key' | 'variable' | 'deleted-test';
    /** The key, the variable, or the test or its file. */
    name: string;
    /** From the repository's root. The line of what is removed is the base's. */
    file: string;
    line: number;
    /** The line before and after. */
    old: string | null;
    new: string | null;
}
export type RunOutcome = 
/** Two logs with the same `digest` hold the same values. */
{
    kind: 'measured';
    measurement: Measurement;
    digest?: string;
}
/** A failed assertion leaves a whole log. Its `measurement` is for the report: no verdict reads it. */
 | (Failure & {
    measurement?: Measurement;
})
/** The command passed but left no fresh log, several, or one that cannot be read. */
 | {
    kind: 'no-log';
    reason: string;
};
/** Names one run of a scenario. `repeat` is its SIMGATE_RUN. */
export interface RunId {
    side: Side;
    case: Case;
    repeat: number;
}
export interface RunRecord extends Omit<RunId, 'case'> {
    cached: boolean;
    outcome: RunOutcome;
}
/** The runs of both sides in one case, in the order in which they were made. */
export interface CaseRuns {
    id: string;
    runs: RunRecord[];
    /** Under `exact`, each pair of runs with logs, by their indexes in `runs`. A null divergence means that they agree. */
    pairs: {
        a: number;
        b: number;
        divergence: Divergence | null;
    }[];
}
/** What a check runs of one scenario: every grid point with every seed. The gate makes it, and adds seeds as it needs them. */
export interface Plan {
    points: Pick<Case, 'id' | 'values'>[];
    /** The known seeds are 1 to this. */
    knownSeeds: number;
    freshSeeds: number[];
    /** Why no seeds were added although some were wanted. `out-of-reach`: many times those that were left. */
    end: 'max-seeds' | 'budget' | 'out-of-reach' | 'one-batch' | null;
    /** What one more seed would take, on both sides. Null if it was not timed. */
    secondsPerSeed: number | null;
}
/** The runs of one scenario, with the change replayed one way. The base is always replayed by its own config. */
export interface RunSet {
    /** How the change was replayed; see `runSetNameOf`. */
    name: string;
    plan: Plan;
    cases: CaseRuns[];
    /** Set on evidence of version 1, whose writer made no run to confirm cached ones. */
    trustsCache?: boolean;
}
/** How a run of the change differs from the base's. In a divergence, `a` is the base and `b` the change. */
export interface Behaviour {
    divergence: Divergence | null;
    /** The keys that differ most, largest first, and how many differ in all. */
    keys: KeyDifference[];
    keyCount: number;
}
/** A run of the change that a report shows, beside the base's run of the same case. */
export interface ShownRun {
    case: string;
    repeat: number;
    baseRepeat?: number;
    /** Whether a finding that lowers the verdict names it. */
    hasFault: boolean;
    /** Whether it was picked for being in the middle of the cases that pass. */
    isTypical?: boolean;
}
/** The base's robot on its own harness, beside the same on the change's. Only for reports: no verdict reads it. */
export interface HarnessEffect {
    /** How many cases were tried, and in how many of them the two logs differ. */
    cases: number;
    changed: number;
    /** The mean of the objective; null where a run has none. */
    before: number | null;
    after: number | null;
}
export interface ScenarioEvidence {
    name: string;
    /** One, or two if the change's config replays it differently. None if nothing that is watched changed. */
    runSets: RunSet[];
    /** A digest of the change's harness files. */
    harnessDigest: string;
    harnessEffect?: HarnessEffect;
    /** The run of the change that decided the verdict, which `behaviour` and `traces` are of. */
    shown?: ShownRun;
    /** The other runs that a page offers. */
    alsoShown?: ShownRun[];
    behaviour: Behaviour | null;
    traces: Record<Side, Trace[]>;
}
export interface Replay {
    side: Side;
    step: 'setup' | 'run' | 'fact' | 'bisect';
    /** The scenarios or the fact that it served; for 'bisect', the commit. */
    names: string[];
    number: number | null;
    /** How many cases it served, in a scenario that has them. */
    cases?: number;
    cached: boolean;
    /** For a cached run, what it took when it ran. */
    seconds: number;
}
/** What bisecting a reverted change found. */
export interface Culprit {
    /** The first bad commit; several if commits that could not be judged hide it; none if every commit passes. */
    commits: Commit[];
    tried: number;
    skipped: number;
    /** Why there is no commit, where there is none. */
    note: string | null;
}
