// Once the change's rules are accepted, they score the base too. That is what lets a loss still revert.
import { isKeptBy } from '../config/rule-changes.js';
import type { GridAxis, ObjectiveRule, Scenario } from '../config/types.js';
import { penaltyBoundOf } from '../guardrails/kinds.js';
import type { Change } from './evidence.js';

type CaseFiles = NonNullable<Change['caseFiles']>;

/** Null if the change's rules can score both sides. */
export function whatCannotCompare(
  base: Scenario,
  head: Scenario,
  caseFiles: CaseFiles,
): 'command' | 'objective' | 'cases' | null {
  if (base.run !== head.run) return 'command';
  if (!haveSameObjective(base, head)) return 'objective';
  return shareCases(base, head, caseFiles) ? null : 'cases';
}

/**
 * The change's objective and penalties, on the base's grid. Only a hard rule that both configs have can fail the base:
 * a base that failed a new one would count as repaired, and any loss would pass.
 */
export function baseByAcceptedRules(base: Scenario, head: Scenario): Scenario {
  const guardrails = head.guardrails.flatMap((rule) => {
    if (penaltyBoundOf(rule)) return rule;
    const old = base.guardrails.find(({ name }) => name === rule.name);
    return old && !penaltyBoundOf(old) && isKeptBy(old, rule) ? old : [];
  });
  const { objective } = head;
  return {
    ...head,
    grid: base.grid,
    guardrails,
    objective: objective && { ...objective, limit: objective.limit === base.objective?.limit ? objective.limit : null },
    frames: head.frames === base.frames ? head.frames : null,
    allowTruncated: base.allowTruncated || head.allowTruncated,
    allowNonFinite: [...new Set([...base.allowNonFinite, ...head.allowNonFinite])],
    timeoutSeconds: Math.max(base.timeoutSeconds, head.timeoutSeconds),
  };
}

export function objectiveIdentity(objective: ObjectiveRule | null): string {
  return objective ? `${objective.direction} ${objective.expression.canonical}` : '';
}

/** Pointing a signal at another key leaves the expression what it was. */
function haveSameObjective(base: Scenario, head: Scenario): boolean {
  const spelled = (key: string): string => `key(${JSON.stringify(key)})`;
  const newKeys = new Map<string, string>();
  for (const { name, key } of base.signals) {
    const now = head.signals.find((it) => it.name === name);
    if (now) newKeys.set(spelled(key), spelled(now.key));
  }
  const [before, after] = [objectiveIdentity(base.objective), objectiveIdentity(head.objective)];
  return before === after || before.replace(/key\("(?:\\.|[^"\\])*"\)/g, (key) => newKeys.get(key) ?? key) === after;
}

/** Whether the base can run some of the change's cases. */
function shareCases(base: Scenario, head: Scenario, caseFiles: CaseFiles): boolean {
  const namesOf = ({ grid, ranges, seeds }: Scenario): string =>
    JSON.stringify([grid.map(({ name }) => name).sort(), ranges.map(({ name }) => name).sort(), seeds === null]);
  const valuesOf = (axis: GridAxis | undefined, side: 'base' | 'head'): string[] => {
    if (axis && 'values' in axis) return axis.values.map(String);
    return caseFiles.find(({ pattern }) => pattern === axis?.files)?.[side] ?? [];
  };
  const isShared = (axis: GridAxis): boolean => {
    const old = base.grid.find(({ name }) => name === axis.name);
    // Under the same pattern, a file that the change adds is a new case and no rule change.
    if (old && 'files' in old && 'files' in axis && old.files === axis.files) return true;
    const oldValues = new Set(valuesOf(old, 'base'));
    return valuesOf(axis, 'head').some((value) => oldValues.has(value));
  };
  return namesOf(base) === namesOf(head) && head.grid.every(isShared);
}
