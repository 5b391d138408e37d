// A change that edits the harness is compared with the base's robot on the new harness, if that has a score there.
import type { ScenarioRules } from './rules.js';
import type { ScenarioDecision } from './scenario.js';

/** `decideBy` judges the scenario by one set of rules, on that set's own runs. */
export function decideOnEitherHarness(
  rules: ScenarioRules,
  decideBy: (rules: ScenarioRules) => ScenarioDecision,
): ScenarioDecision {
  const onNew = decideBy(rules);
  if (!rules.newHarness || !baseFailsOnNewHarness(onNew)) return onNew;
  const onOwn = decideBy(rules.newHarness.without);
  // Then the harness is not what broke the base, and the change repairs it.
  const violatesOnBoth = onNew.sides?.base.kind === 'violated' && onOwn.sides?.base.kind === 'violated';
  return violatesOnBoth ? onNew : onOwn;
}

/** A harness on which only the base fails must not make any change a first working answer. */
export function baseFailsOnNewHarness({ sides, comparison, milestone }: ScenarioDecision): boolean {
  if (!sides) return false;
  const { base, head } = sides;
  if (base.kind === 'failed' || base.kind === 'no-log') return true;
  if (head.kind !== 'scored') return false;
  if (base.kind === 'violated') return comparison === null || milestone?.kind === 'repaired';
  return base.kind === 'unknown';
}
