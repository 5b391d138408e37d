import type { NamedClock } from '../log/clock.js';
import type { Expression, Reference } from '../metric/types.js';
import type { Zone } from '../metric/zones.js';
import type { GuardrailRule } from '../guardrails/kinds.js';
import type { FactRule } from './facts.js';
import type { Tolerance } from '../shared/tolerance.js';
import type { ConfigProblem } from '../yaml/document.js';
export type { ConfigProblem, FactRule, GuardrailRule, Tolerance };
/** A checked simgate.yml, with its defaults filled in. Every `line` counts from 1. */
export interface Config {
    setup: string | null;
    /** Null: every file is watched. */
    watch: string[] | null;
    carry: string[];
    facts: FactRule[];
    /** Those that are run and judged: one with `each` stands here once for each value. */
    scenarios: Scenario[];
    /** The scenarios as the file has them. */
    written: Scenario[];
    /** The line of each top-level key that the file has. */
    lines: Record<string, number>;
}
export interface Scenario {
    /** Under `each`, such as "autos/park". */
    name: string;
    /** Its name in the file, such as "autos". */
    writtenName: string;
    line: number;
    run: string;
    log: string;
    clock: NamedClock | null;
    /** What `cases` lists. Every combination is a grid point. */
    grid: GridAxis[];
    /** The ranges under `cases`. They add no grid points. */
    ranges: CaseRange[];
    /** The name under `cases` whose values are judged each by itself. */
    each: string | null;
    seeds: number | null;
    /** As written, or the default; null without seeds. A large grid leaves room for fewer: ask `mostSeedsOf`. */
    maxSeeds: number | null;
    /** How long further seeds may take, once the first are done. */
    budgetSeconds: number;
    jobs: number;
    frames: number | null;
    timeoutSeconds: number;
    harness: string[];
    /** Keys less one leading slash. One with `*` is a family. */
    signals: {
        name: string;
        key: string;
    }[];
    /** The signals that are expressions. */
    derived: {
        name: string;
        is: string;
    }[];
    zones: Zone[];
    reference: Reference | null;
    objective: ObjectiveRule | null;
    guardrails: GuardrailRule[];
    reproduce: Reproduce;
    volatile: string[];
    allowNonFinite: string[];
    allowTruncated: boolean;
    /** The line of each key that the scenario has, by its name in the file. */
    lines: Record<string, number>;
}
export type CaseValue = string | number | boolean;
export type GridAxis = {
    name: string;
    values: CaseValue[];
}
/** `found` are the paths that the pattern `files` matches, where `each` needs them. */
 | {
    name: string;
    files: string;
    found?: string[];
};
/** Each seed draws one value from it. */
export interface CaseRange {
    name: string;
    from: number;
    to: number;
}
export type Reproduce = {
    kind: 'exact';
} | {
    kind: 'sampled';
} | {
    kind: 'noisy';
    runs: number;
    within: number;
};
export interface ObjectiveRule {
    direction: 'minimize' | 'maximize';
    expression: Expression;
    unit: string | null;
    /** As given; else `within` for a noisy scenario; else 0. */
    tolerance: Tolerance;
    /** Null: any gain above the tolerance. */
    milestone: number | null;
    over: 'mean' | 'worst';
    orElse: number | null;
    limit: number | null;
}
export type ParsedConfig = {
    kind: 'valid';
    config: Config;
} | {
    kind: 'invalid';
    problems: ConfigProblem[];
};
/** One difference between the base's rules and the change's. */
export interface RuleChange {
    /** Such as "scenarios.auto.guardrails.travel"; for a harness file, "harness"; for a short cut, "measurement". */
    rule: string;
    /** Null for a rule that belongs to no scenario. */
    scenario: string | null;
    /** Each on one line, as it would be written in the file. Null where that side does not have it. */
    old: string | null;
    new: string | null;
    /** Where to annotate it in the change: the config or a harness file, from the repository's root. */
    file: string;
    line: number;
    /** For an edited harness file: the first of `lineCount` lines of the edit, each after a - or a +. */
    edit?: {
        lines: string[];
        lineCount: number;
    };
    /** Which sign it is, and the key, the variable or the test. */
    shortCut?: {
        sign: 'scored-key' | 'variable' | 'deleted-test';
        name: string;
    };
}
export interface RuleComparison {
    /** These block. */
    changes: RuleChange[];
    /** Added scenarios, facts and guardrails, tighter limits, and more cases. These apply at once. */
    additions: RuleChange[];
}
