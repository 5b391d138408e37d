import type { RenamedKey } from '../score/types.js';
import type { RunSet, Side } from './evidence.js';
import type { ScenarioRules } from './rules.js';

/**
 * Whether one side was scored on another key than the other side. That is fair only after a rename, where each side
 * lacks the other's key. If the harness renames it, both sides log the new one.
 */
export function scoresDifferentKeys({ strict }: ScenarioRules, { cases }: RunSet): boolean {
  const renamed: Partial<Record<Side, Map<string, RenamedKey>>> = {};
  for (const { side, outcome } of cases.flatMap(({ runs }) => runs)) {
    if (outcome.kind !== 'measured') continue;
    const keys = (renamed[side] ??= new Map());
    for (const it of outcome.measurement.renamedKeys ?? []) keys.set(it.key, it);
  }
  const { base, head } = renamed;
  if (!base || !head) return false;
  const isOneSided = (own: Map<string, RenamedKey>, other: Map<string, RenamedKey>): boolean =>
    strict.signals.some(({ key }) => {
      const loggedAs = own.get(key)?.loggedAs;
      return loggedAs !== undefined && !other.has(loggedAs) && other.get(key)?.loggedAs !== loggedAs;
    });
  return isOneSided(base, head) || isOneSided(head, base);
}
