// What the gate asks of a loop besides its scores.
import { compareRules } from '../config/rule-changes.js';
import type { FactRule } from '../config/types.js';
import { isLookedUp } from '../facts/lookup.js';
import type { LoopOptions } from './compare.js';
import type { Change } from './evidence.js';
import type { Finding } from './findings.js';
import type { Configs } from './configs.js';

/** A loop's rules are fixed at its start. So even an addition reverts a candidate, and it is not replayed. */
export function editedRulesFinding(
  { base, head }: Configs,
  { harness }: Change,
  configPath: string,
): Finding<'rules-fixed'> | null {
  if (!base) return null;
  const { changes, additions } = compareRules(base, head, configPath);
  const inConfig = head ? [...changes, ...additions].map(({ rule }) => rule) : [configPath];
  const edits = [...new Set([...inConfig, ...harness.map(({ path }) => path)])];
  return edits.length > 0 ? { code: 'rules-fixed', verdict: 'revert', edits } : null;
}

/** What only GitHub knows is left to the pull request. A proof is of a commit whose facts held when it was a candidate. */
export function isFactJudged(fact: FactRule, loop: LoopOptions | undefined): boolean {
  return !loop || !(loop.isProof || isLookedUp(fact));
}
