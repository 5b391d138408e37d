import type { ConfigProblem, RuleChange } from '../config/types.js';
import type { FactReading } from '../facts/types.js';
import type { Numbers } from '../score/one-case.js';
import type { GuardrailResult, RunScore } from '../score/types.js';
import type { Failure } from '../shared/failure.js';
import type { Mismatch } from './case-state.js';
import type { Comparison } from './compare.js';
import type { RunId } from './evidence.js';
import type { FailureRate } from './seeds/failure-rates.js';
import type { Incomparable, RemovedValue } from './rules.js';
import type { MoreSeeds } from './seeds/sampling.js';
import type { WorseThanOrElse } from './side-state.js';
export type Verdict = 'keep' | 'revert' | 'blocked';
/** Why the base has no log. */
export type NoBase = {
    kind: 'absent';
} | {
    kind: 'unavailable';
    reason: string;
} | {
    kind: 'failed';
    failure: Failure;
} | {
    kind: 'no-log';
    reason: string;
};
/** What the base shows of a fault of the change. Only 'holds' and 'less-often' make the change its cause. */
export type OnBase = NoBase | {
    kind: 'holds' | 'same-fault' | 'sometimes' | 'unknown' | 'unreproduced';
}
/** With seeds: the base is shown to fail less often, or the difference could be luck. */
 | {
    kind: 'less-often' | 'could-be-luck';
};
/** Why a score has nothing to be compared with. */
export type NoComparison = Exclude<NoBase, {
    kind: 'absent';
}> | {
    kind: 'incomparable';
    part: Incomparable;
} | {
    kind: 'unknown';
    score: RunScore;
}
/** With seeds: the base is free of its fault with hardly any. */
 | {
    kind: 'violated';
    score: RunScore;
}
/** `worst` is the total of the base's worst run, if any run has one. */
 | {
    kind: 'unreproduced';
    mismatch: Mismatch;
    worst: number | null;
    total: number;
};
/** The run that showed a fault. */
export type Where = Omit<RunId, 'side'>;
type Empty = Record<never, never>;
export interface FindingData {
    'config-invalid': {
        problems: ConfigProblem[];
    };
    'base-config-invalid': {
        problems: ConfigProblem[];
    };
    'no-config': Empty;
    'no-such-scenario': {
        name: string;
    };
    'pattern-unmatched': {
        pattern: string;
    };
    'rules-changed': {
        changes: RuleChange[];
    };
    'rules-accepted': {
        changes: RuleChange[];
        by: string;
    };
    /** `edits` are the keys of the config, and the files, that a loop's candidate touches. */
    'rules-fixed': {
        edits: string[];
    };
    'tolerance-missing': {
        problems: ConfigProblem[];
    };
    'rules-unchanged': Empty;
    'facts-hold': {
        count: number;
    };
    'fact-unknown': {
        fact: FactReading & {
            status: 'unknown';
        };
    };
    'fact-failed': {
        fact: FactReading & {
            status: 'failed';
        };
    };
    'guardrails-hold': {
        count: number;
        overBudget: number;
    };
    'guardrail-unknown': {
        guardrail: GuardrailResult;
        lacksBase: boolean;
    };
    'guardrail-violated': {
        guardrail: GuardrailResult;
        where?: Where;
        onBase: OnBase;
        rate?: FailureRate;
    };
    'guardrails-unchecked': {
        why: 'unwatched' | 'no-log' | 'failed' | 'violated-once';
    };
    reproduced: {
        totals: number[];
        cases: number;
        repeated: number;
    };
    'not-reproduced': {
        mismatch: Mismatch;
        totals: number[];
    };
    'runs-missing': {
        needs: RunId[];
    };
    'seeds-missing': {
        seeds: number;
        enough: number;
    };
    'seeds-ignored': Empty;
    'reproduction-unchecked': {
        why: 'unwatched' | 'no-score';
    };
    'no-evidence': Empty;
    'not-replayed': Empty;
    'no-cases': Empty;
    /** `logged` are the guardrails on the log of that case, if the command left a whole one. */
    'command-failed': {
        failure: Failure;
        logged?: GuardrailResult[];
        where?: Where;
        onBase: OnBase;
    };
    'removed-value-fails': {
        failure: Failure;
        values: RemovedValue[];
    };
    'no-log': {
        reason: string;
        where: Where;
        cases: string[];
    };
    'objective-undefined': {
        reason: string;
        where?: Where;
        cases: string[];
        onBase: OnBase;
        rate?: FailureRate;
    };
    'score-unknown': {
        score: RunScore;
    };
    'or-else-too-good': {
        finished: WorseThanOrElse;
    };
    'score-unchecked': {
        why: 'unwatched' | 'violated' | 'unreproduced';
    };
    'new-scenario': Empty;
    'not-compared': {
        why: NoComparison;
    };
    'no-worse': {
        mismatch: Mismatch;
        worst: number;
        total: number;
    };
    /** With seeds, `rate` shows the fault that is gone, and `comparison` is over the seeds in which the base is free of it. */
    repaired: {
        base: RunScore;
        rate?: FailureRate;
        comparison?: Comparison;
    };
    /** `baseFlaw` is set where the base has a fault of its own. */
    compared: {
        comparison: Comparison;
        baseFlaw?: 'violated' | 'unreproduced';
        /** If the seeds cannot decide: a tolerance with which they would. */
        widerTolerance?: number;
    };
    'best-moved': {
        recorded: Numbers;
        replayed: Numbers;
    };
    'no-gain': Empty;
    'gain-not-shown': Empty;
}
export type Code = keyof FindingData;
/** One thing that the gate found, and what it does to the verdict. */
export type Finding<C extends Code = Code> = {
    [K in C]: FindingBase & {
        code: K;
    } & FindingData[K];
}[C];
export interface FindingBase {
    verdict: Verdict;
    scenario?: string;
    /** The runs that could still change it. */
    needs?: RunId[];
    /** Set if more seeds could change it. */
    moreSeeds?: MoreSeeds;
}
export declare function isWorse(a: Verdict, b: Verdict): boolean;
export declare function verdictOf(findings: readonly {
    verdict: Verdict;
}[]): Verdict;
/** Once the change is shown not to compile, no other command can change the verdict, or is likely to get any further. */
export declare function doesNotCompile(findings: readonly Finding[]): boolean;
export declare function decisiveFirst(findings: readonly Finding[]): Finding[];
export {};
