import type { Scenario } from '../config/types.js';
import type { Expression } from '../metric/types.js';
import type { Baseline, Measurement } from './types.js';
/** Why a pass cannot be trusted, given what the base's logs held; null if it can. */
export declare function whyDoubtful(expressions: Expression[], head: Measurement, { runs, relative }: Baseline): string | null;
/** For each string that a rule compares a key with, and that the key takes in none of these runs. */
export declare function warningsOf({ objective, guardrails }: Scenario, runs: Measurement[]): string[];
