import type { FactRule } from '../config/facts.js';
import type { FactReading, Lookup } from './types.js';

export type { Lookup };

export function isLookedUp({ kind }: FactRule): boolean {
  return kind === 'check' || kind === 'approvals';
}

/** None if nobody asked GitHub. */
export function readLookup(rule: FactRule, lookups: Lookup[]): FactReading[] {
  const lookup = lookups.find((it) => identityOf(it.rule) === identityOf(rule));
  if (!lookup) return [];
  const { status, reason, failsOnBase } = lookup;
  const fact = { name: rule.name, source: rule.kind, cause: { kind: 'looked-up', reason } } as const;
  if (status === 'failed') return [{ ...fact, status, onBase: failsOnBase ? 'failed' : 'holds' }];
  return [{ ...fact, status }];
}

function identityOf(rule: FactRule): string {
  return JSON.stringify([rule.name, rule.kind, 'check' in rule && rule.check, 'approvals' in rule && rule.approvals]);
}
