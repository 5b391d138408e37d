import type { FactReading } from '../facts/types.js';
import { isWorse, type Finding, type Verdict } from './findings.js';

/** What the facts do to the verdict. Of a fact that several shards ran, the worst reading counts. */
export function decideFacts(readings: FactReading[]): { facts: FactReading[]; findings: Finding[] } {
  const worst = new Map<string, FactReading>();
  for (const fact of readings) {
    const key = `${fact.source} ${fact.name}`;
    const other = worst.get(key);
    if (!other || isWorse(verdictOn(fact), verdictOn(other))) worst.set(key, fact);
  }
  const facts = [...worst.values()];
  const findings = facts.flatMap(findingsOn);
  if (findings.length > 0) return { facts, findings };
  return { facts, findings: [{ code: 'facts-hold', verdict: 'keep', count: facts.length }] };
}

function findingsOn(fact: FactReading): Finding[] {
  if (fact.status === 'holds') return [];
  if (fact.status === 'unknown') return [{ code: 'fact-unknown', verdict: verdictOn(fact), fact }];
  return [{ code: 'fact-failed', verdict: verdictOn(fact), fact }];
}

function verdictOn(fact: FactReading): Verdict {
  if (fact.status === 'holds') return 'keep';
  if (fact.status === 'unknown') return 'blocked';
  return fact.onBase === 'failed' || fact.onBase === 'unknown' ? 'blocked' : 'revert';
}
