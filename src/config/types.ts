import type { output } from 'zod/mini';
import type { Expression } from '../metric/types.js';
import type { GuardrailRule } from '../score/guardrails/kinds.js';
import type { FACT_KINDS } from './schema.js';

export type { GuardrailRule };

/** A checked simgate.yml, with its defaults filled in. Every `line` counts from 1. */
export interface Config {
  setup: string | null;
  /** Null: every file is watched. */
  watch: string[] | null;
  carry: string[];
  facts: FactRule[];
  scenarios: Scenario[];
  /** The line of each top-level key that the file has. */
  lines: Record<string, number>;
}

type FactKinds = typeof FACT_KINDS;
type FactOf<Kind extends keyof FactKinds> = Record<FactKinds[Kind]['property'], output<FactKinds[Kind]['schema']>>;

/** Such as `{ kind: 'run', command }`. */
export type FactRule = { name: string; line: number } & (
  { kind: 'supplied' } | { [Kind in keyof FactKinds]: { kind: Kind } & FactOf<Kind> }[keyof FactKinds]
);

export interface Scenario {
  name: string;
  line: number;
  run: string;
  log: string;
  frames: number | null;
  timeoutSeconds: number;
  harness: string[];
  /** Keys less one leading slash. */
  signals: { name: string; key: string }[];
  objective: ObjectiveRule | null;
  guardrails: GuardrailRule[];
  reproduce: Reproduce;
  volatile: string[];
  allowNonFinite: string[];
  allowTruncated: boolean;
  /** The line of each key that the scenario has, by its name in the file. */
  lines: Record<string, number>;
}

export type Reproduce = { kind: 'exact' } | { kind: 'noisy'; runs: number; within: number };

export interface ObjectiveRule {
  direction: 'minimize' | 'maximize';
  expression: Expression;
  unit: string | null;
  /** As given; else `within` for a noisy scenario; else 0. */
  tolerance: number;
  /** Null: any gain above the tolerance. */
  milestone: number | null;
}

export interface ConfigProblem {
  line: number;
  /** The cause and the fix, without the file and line. */
  message: string;
}

export type ParsedConfig = { kind: 'valid'; config: Config } | { kind: 'invalid'; problems: ConfigProblem[] };

/** One difference between the base's rules and the change's. */
export interface RuleChange {
  /** Such as "scenarios.auto.guardrails.travel"; for a harness file, "harness". */
  rule: string;
  /** Null for a rule that belongs to no scenario. */
  scenario: string | null;
  /** Each on one line, as it would be written in the file. Null where that side does not have it. */
  old: string | null;
  new: string | null;
  /** Where to annotate it in the change: the config or a harness file, from the repository's root. */
  file: string;
  line: number;
}

export interface RuleComparison {
  /** These block. */
  changes: RuleChange[];
  /** Added scenarios, facts and guardrails, and tighter bounds. These apply at once. */
  additions: RuleChange[];
}
