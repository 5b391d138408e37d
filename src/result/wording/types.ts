import type { Config, Scenario } from '../../config/types.js';
import type { IgnoredFiles } from '../../gate/evidence.js';
import type { FailureRate } from '../../gate/seeds/failure-rates.js';
import type { Code, Finding } from '../../gate/findings.js';
import type { Acceptance } from '../../gate/gate.js';
import type { Sampling } from '../../gate/seeds/sampling.js';
import type { Clause } from '../types.js';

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
