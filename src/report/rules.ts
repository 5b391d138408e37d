// The rules that a change edits, and who accepted what.
import type { RuleChange } from '../config/types.js';
import type { Result } from '../result/types.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { table, text, type Block, type Section } from './blocks.js';

/** For the top of a report: each changed rule, old beside new. */
export function changedRuleBlocks(result: Result): Block[] {
  const { ruleChanges, rebaseline, acceptRules } = result;
  if (ruleChanges.length === 0) return [];
  const isAccepted = rebaseline?.kind === 'accepted' || acceptRules?.kind === 'accepted';
  return [text('', isAccepted ? 'Accepted rule changes' : 'Rule changes'), ...ruleTable(ruleChanges)];
}

export function rulesSection({ ruleAdditions }: Result): Section {
  const title = `Rules that apply at once: ${ruleAdditions.length} added or tightened`;
  return { title, folded: true, blocks: ruleTable(ruleAdditions) };
}

function ruleTable(changes: RuleChange[]): Block[] {
  const rows = changes.map((change) => [change.rule, change.old ?? 'none', change.new ?? 'none']);
  return table(['Rule', 'Old', 'New'], rows);
}

/** `said` is what the report says already. */
export function rebaselineBlocks({ rebaseline, headSha, ruleChanges, scenarios }: Result, said: string): Block[] {
  if (rebaseline === null) return [];
  if (rebaseline.kind === 'refused') {
    return said.includes(rebaseline.reason) ? [] : [text(rebaseline.reason, 'Rebaseline not accepted')];
  }
  const worse = scenarios.filter(({ improvement }) => improvement !== null && improvement < 0).map(({ name }) => name);
  const waived = [
    ...(ruleChanges.length > 0 ? [counted(ruleChanges.length, 'rule change')] : []),
    ...(worse.length > 0 ? [`a worse score in ${listed(worse)}`] : []),
  ];
  const what = `${shortSha(headSha)} as the new baseline${waived.length > 0 ? `, with ${waived.join(' and ')}` : ''}`;
  return [text(`${rebaseline.by} accepted ${what}. Guardrails, facts and reproduction still apply.`, 'Rebaseline')];
}
