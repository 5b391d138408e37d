// The one place that turns a finding into words: a table for each kind of clause, with an entry for each code.
import type { Config, Scenario } from '../../config/types.js';
import type { IgnoredFiles } from '../../gate/evidence.js';
import type { FailureRate } from '../../gate/failure-rates.js';
import type { Code, Finding } from '../../gate/findings.js';
import type { Acceptance } from '../../gate/gate.js';
import type { Sampling } from '../../gate/sampling.js';
import type { Clause } from '../types.js';
import { adviceToCarry } from './carry.js';
import { FACTS } from './facts.js';
import { RULES } from './rules.js';
import { GUARDRAILS, REPRODUCTION } from './runs.js';
import { SCORE } from './score.js';

/** What a finding is worded against. */
export interface Context {
  /** The config's path, and the change's own config, for line numbers. */
  path: string;
  config: Config | null;
  acceptRules?: Acceptance | null;
  rebaseline: Acceptance | null;
  ignoredFiles?: IgnoredFiles;
  /** Set for the library, whose caller makes the runs and has no config for a command to read. */
  inCode?: true;
  /** The rules that judged the finding's scenario. */
  scenario?: Scenario;
  /** Its seeds, and how often each side failed. */
  sampling?: Sampling | null;
  rates?: FailureRate[];
}

export type Words = Pick<Clause, 'brief' | 'reason'> &
  Partial<Pick<Clause, 'next' | 'detail' | 'file' | 'line' | 'reached'>>;

export interface ScenarioContext extends Context {
  /** The scenario's name and unit. */
  name: string;
  unit: string | null;
  /** The line of one of the scenario's keys, or of a guardrail; else of the scenario. */
  lineOf: (key: string, guardrail?: string) => number | null;
}

export type Wording<C extends Code = Code> = { [K in C]: (finding: Finding<K>, context: ScenarioContext) => Words };

const TABLES = { rules: RULES, facts: FACTS, guardrails: GUARDRAILS, reproduction: REPRODUCTION, score: SCORE };
const WORDING: Wording = { ...RULES, ...FACTS, ...GUARDRAILS, ...REPRODUCTION, ...SCORE };

export function clauseOf(finding: Finding, context: Context): Clause {
  const { code, verdict, scenario = null } = finding;
  const written = context.config?.scenarios.find(({ name }) => name === scenario);
  const lineOf: ScenarioContext['lineOf'] = (key, guardrail) =>
    written
      ? (written.guardrails.find(({ name }) => name === guardrail)?.line ?? written.lines[key] ?? written.line)
      : null;
  const own = { ...context, name: scenario ?? '', unit: context.scenario?.objective?.unit ?? null, lineOf };
  const { brief, reason, next: step, detail = null, file, line = null, reached = true } = wordsOf(finding, own);
  const next = [adviceToCarry(finding, context.ignoredFiles), step].filter(Boolean).join(' ') || null;
  const kind = (Object.keys(TABLES) as Clause['kind'][]).find((name) => code in TABLES[name])!;
  return { kind, code, scenario, verdict, reached, brief, reason, next, detail, line, ...(file && { file }) };
}

function wordsOf<C extends Code>(finding: Finding<C>, context: ScenarioContext): Words {
  return WORDING[finding.code](finding, context);
}
