import type { Case } from '../config/cases.js';
import type { Interval } from '../score/statistics.js';
import type { ConfigProblem, FactRule, Reproduce, RuleChange } from '../config/types.js';
import type { TestReport } from '../facts/types.js';
import type { Behaviour, Change, Culprit, FactStatus, HarnessEffect, Replay, ShownRun, Side } from '../gate/evidence.js';
import type { FailureCount, FailureRate } from '../gate/seeds/failure-rates.js';
import type { Code, Verdict } from '../gate/findings.js';
import type { Acceptance } from '../gate/gate.js';
import type { Sampling } from '../gate/seeds/sampling.js';
import type { Divergence } from '../log/run.js';
import type { GuardrailResult, ObjectiveResult, RunScore, Trace } from '../score/types.js';
import type { FailingCases, TimeInStates } from '../score/why.js';
export type { Verdict };
/** One thing that the gate looked at. All text is plain, and may hold users' words. */
export interface Clause {
    kind: 'facts' | 'rules' | 'guardrails' | 'reproduction' | 'score';
    /** What was found, for programs; the words may change. */
    code: Code;
    scenario: string | null;
    verdict: Verdict;
    /** False for a clause that was not put to the test, such as the score of a run that crashed. It lowers no verdict. */
    reached: boolean;
    /** A few words for a title: "travel reached 30.55, limit 30". */
    brief: string;
    /** One or two whole sentences. */
    reason: string;
    /** What to do about it; null if it holds. */
    next: string | null;
    /** The end of a command's output, or a config to paste: shown as a block. */
    detail: string | null;
    /** The line to annotate: in `file`, from the repository's root, or else in the change's config. */
    line: number | null;
    file?: string;
}
export interface FactResult {
    name: string;
    status: FactStatus;
    source: FactRule['kind'];
    /** Where the value came from, and what it was. */
    reason: string;
    /** For a `junit` fact whose results were read. */
    tests?: TestReport;
    /** Why a fact that holds shows less than it seems to. */
    caveat?: string;
}
/** One side of a scenario. */
export interface SideResult {
    /** Null if violated, unknown or not reproduced. */
    metric: number | null;
    /** -Infinity if violated; null if unknown or not reproduced. */
    total: number | null;
    /** Null where it was not put to the test: a violation, a failed command, or a single run that settled the verdict. */
    reproduced: boolean | null;
    /** The mean objective, even where a guardrail is violated, and with seeds its 98 % interval. */
    mean: number | null;
    interval: Interval | null;
    /** The share of its cases in which `or-else` stood in, on the seeds that count. Null without `or-else`. */
    orElse: number | null;
    /** Empty if there is no log. */
    guardrails: GuardrailResult[];
    objective: ObjectiveResult;
    breakdown: RunScore['breakdown'];
    runs: number;
    cached: boolean;
    /** The lowest and highest total of a noisy scenario's runs. */
    spread: {
        min: number;
        max: number;
    } | null;
    /** Why there is no log. */
    problem: string | null;
    unreproducedScoreForDiagnosis?: number | null;
    divergence?: Divergence | null;
}
export interface CaseResult {
    id: string;
    values: Case['values'];
    /** Whether its seed is a fresh one. */
    fresh: boolean;
    /** Null if that side was not run. `metric` is the objective's value, even where a guardrail is violated. */
    base: Pick<SideResult, 'metric' | 'total'> | null;
    head: CaseResult['base'];
}
/** How often each side fails in one way: `or-else` stands in, the objective has no value, or a guardrail is missed. */
export interface Reliability extends Pick<FailureRate, 'guardrail' | 'share' | 'shown' | 'baseCase'> {
    kind: 'or-else' | 'objective' | 'guardrail';
    /** `interval` is of the rate at which it fails, and null without fresh seeds. */
    head: FailureCount & {
        interval: Interval | null;
    };
    base: Reliability['head'] | null;
}
export interface SamplingResult extends Pick<Sampling, 'known' | 'fresh' | 'isTied' | 'isOneRun' | 'isProvisional' | 'end'> {
    /** So many seeds can hide a fault that strikes 1 run in this many. */
    hiddenRarity: number;
}
export interface MilestoneResult {
    kind: 'gain' | 'first-working' | 'within-budget' | 'repaired' | 'more-reliable';
    /** "slide 0.88 s -> 0.64 s". */
    brief: string;
    /** What changed, the objective before and after, and why this is better. */
    text: string;
    /** The same without the numbers of `brief`, to stand under it. */
    why: string;
}
/** A run that a report shows, with its own results. */
export type ShownResult = ShownRun & Pick<RunScore, 'guardrails' | 'objective'>;
export interface ScenarioResult {
    name: string;
    verdict: Verdict;
    /** The change's total less the base's; null if they are not comparable. */
    improvement: number | null;
    /** With seeds: the interval of the improvement, how many were used, and the paired difference in each. */
    interval: Interval | null;
    seeds: number | null;
    differences: {
        seed: number;
        improvement: number;
    }[];
    /** Null without seeds. */
    sampling: SamplingResult | null;
    /** An entry for `or-else`, for each share, and for every other way in which a case of either side failed. */
    reliability: Reliability[];
    /** The loss that would have passed. */
    tolerance: number | null;
    /** Empty for a scenario without cases or seeds. */
    cases: CaseResult[];
    /** The names under `cases` that make up the grid. The other `values` of a case come from its seed. */
    axes: string[];
    /** Each way in which the change fails, and what those cases share. */
    failures: FailingCases[];
    timeInStates: TimeInStates[];
    /** The run that decided the verdict, which `behaviour` and `traces` are of. */
    shown: ShownResult | null;
    /** The worst case of each other failure, and a typical case. */
    alsoShown: ShownResult[];
    /** Rules that may check nothing. They do not block. */
    warnings: string[];
    /** Whether the change is better beyond the noise. */
    gained: boolean;
    /** Null unless the whole verdict is keep. */
    milestone: MilestoneResult | null;
    /** Null if that side was not replayed. */
    base: SideResult | null;
    head: SideResult | null;
    objective: {
        direction: 'minimize' | 'maximize';
        expression: string;
        unit: string | null;
        over: 'mean' | 'worst';
    } | null;
    reproduce: Reproduce;
    /** Equal for two results if their objective, penalties, command and harness files are the same. */
    series: string;
    /** The name of the same series in a history of an earlier release, if it is another. */
    formerSeries?: string;
    behaviour: Behaviour | null;
    /** Where the change edits the harness: what that edit does by itself. `improvement` leaves it out. */
    harnessEffect?: HarnessEffect;
    traces: Record<Side, Trace[]>;
}
export interface Result {
    version: 1;
    verdict: Verdict;
    baseSha: string | null;
    headSha: string;
    testedSha: string;
    dirty: boolean;
    /** The config's path from the repository's root. */
    config: string;
    /** What is wrong with the change's config, if anything. */
    configProblems: ConfigProblem[];
    /** Every clause, those that decide the verdict first. */
    clauses: Clause[];
    facts: FactResult[];
    /** These block, unless they are accepted. */
    ruleChanges: RuleChange[];
    /** Added scenarios, facts, guardrails and harness files, and tighter bounds. */
    ruleAdditions: RuleChange[];
    /** Signs of a short cut in a change without a gain. With a gain they are rule changes. */
    shortCuts?: RuleChange[];
    acceptRules?: Acceptance | null;
    rebaseline: Acceptance | null;
    requireImprovement: boolean;
    scenarios: ScenarioResult[];
    /** Scenarios that the config has and that this call left out. */
    leftOut: string[];
    change: Pick<Change, 'commits' | 'commitCount' | 'files' | 'fileCount' | 'watched' | 'unmatchedAlternatives'>;
    /** The git command that undoes the change. Null unless something that was replayed shows it to be the cause. */
    revertCommand: string | null;
    culprit: Culprit | null;
    replays: Replay[];
    /** Where `simgate check` has left the logs that the report shows, until the project's next check. */
    logFolder?: string;
}
