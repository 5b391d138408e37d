// Until its rules are accepted, a change is asked to run the values that it removes from `cases`. A robot that no longer
// has that auto fails there, which shows nothing against it.
import { runsEachCase } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { FailedCase } from './blame.js';
import type { Finding } from './findings.js';
import type { RemovedValue, ScenarioRules } from './rules.js';

/** Null unless every failure may come from a removed value. A command for all cases fails for all at once. */
export function removedValueFinding(rules: ScenarioRules, scenario: Scenario, failed: FailedCase[]): Finding | null {
  const { removedValues: values = [] } = rules;
  const isIn = ({ case: it }: FailedCase, { name, value }: RemovedValue): boolean => String(it.values[name]) === value;
  const isExplained = (own: FailedCase): boolean =>
    own.failure.step === 'run' &&
    !own.failure.compileError &&
    values.some((removed) => !runsEachCase(scenario) || isIn(own, removed));
  const [first] = failed;
  if (!first || !failed.every(isExplained)) return null;
  return { code: 'removed-value-fails', verdict: 'blocked', failure: first.failure, values };
}
