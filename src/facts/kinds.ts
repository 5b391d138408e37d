import type { FactRule } from '../config/types.js';
import type { FactCommand, SuppliedFact } from '../gate/evidence.js';
import { readJunit, type TestReport } from './junit.js';
import { readLookup, type Lookup } from './lookup.js';
import { readCommand } from './run.js';
import { readAbsent, readSupplied } from './supplied.js';

/** What a fact came to. Whether that keeps, blocks or reverts is for the gate to say. */
export type FactReading = {
  name: string;
  source: FactRule['kind'];
  /** Where the value came from, and what it was. */
  reason: string;
  tests?: TestReport;
  /** Why a fact that holds shows less than it seems to. */
  caveat?: string;
} & (
  | { status: 'holds' }
  | { status: 'failed'; onBase: 'holds' | 'failed' | 'unknown' | 'not-asked'; output?: string }
  | { status: 'unknown'; brief?: string; advice: string }
);

/** All that facts are read from. */
export interface FactSources {
  supplied: SuppliedFact[];
  commands: FactCommand[];
  lookups: Lookup[];
}

/** Null if its source has nothing on it, so that it must be supplied. */
type Reader<Kind> = (rule: FactRule & { kind: Kind }, sources: FactSources) => FactReading | null;

const KINDS: { [Kind in FactRule['kind']]: Reader<Kind> } = {
  supplied: () => null,
  run: readCommand,
  check: readLookup,
  approvals: readLookup,
  junit: readJunit,
};

/** Every supplied fact, declared or not, and then the other declared ones. */
export function readFacts(rules: FactRule[], sources: FactSources): FactReading[] {
  const names = sources.supplied.map(({ name }) => name);
  const undeclared = names.filter((name) => !rules.some((rule) => rule.name === name));
  const declared = rules.flatMap(
    (rule) =>
      (KINDS[rule.kind] as Reader<FactRule['kind']>)(rule, sources) ??
      (names.includes(rule.name) ? [] : readAbsent(rule.name, rule.kind, undeclared)),
  );
  return [...sources.supplied.map(readSupplied), ...declared];
}
