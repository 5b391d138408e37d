import type { FactRule } from '../config/types.js';
import type { FactStatus } from '../gate/evidence.js';
import type { FactReading, FactSources } from './kinds.js';

/** A `check` or `approvals` fact as GitHub has it. */
export interface Lookup {
  /** The rule that was looked up; the two configs may give one name different rules. */
  rule: FactRule;
  status: FactStatus;
  /** Such as "check run build concluded failure" or "0 of 1 approvals". */
  reason: string;
  /** Whether the same check fails on the base too. */
  failsOnBase: boolean;
}

export function isLookedUp({ kind }: FactRule): boolean {
  return kind === 'check' || kind === 'approvals';
}

export function readLookup(rule: FactRule, { lookups }: FactSources): FactReading | null {
  const lookup = lookups.find((it) => identity(it.rule) === identity(rule));
  if (!lookup) return null;
  const { status, reason, failsOnBase } = lookup;
  const fact = { name: rule.name, source: rule.kind, reason };
  if (status === 'holds') return { ...fact, status };
  if (status === 'failed') return { ...fact, status, onBase: failsOnBase ? 'failed' : 'holds' };
  const advice =
    rule.kind === 'approvals'
      ? 'Ask someone with write access to approve the newest commit.'
      : `Wait for the check that ${rule.name} reads to finish, then run this check again.`;
  return { ...fact, status, advice };
}

function identity(rule: FactRule): string {
  return JSON.stringify([rule.name, rule.kind, 'check' in rule && rule.check, 'approvals' in rule && rule.approvals]);
}
