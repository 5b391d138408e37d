// The rules that a change edits, and who accepted what.
import type { RuleChange } from '../config/types.js';
import { acceptanceOf } from '../gate/gate.js';
import type { Result } from '../result/types.js';
import { describeEdits, describeHarnessEffect, isOfConfig } from '../result/wording/rule-changes.js';
import { groupsOf } from '../shared/maps.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { table, text, type Block, type Section } from './blocks.js';

/** For the top of a report: each changed rule, old beside new. Until they are accepted, their clause shows edited files. */
export function changedRuleBlocks(result: Result): Block[] {
  const { ruleChanges } = result;
  const inConfig = ruleTable(ruleChanges.filter(isOfConfig));
  const { accepted, by } = acceptanceOf(result);
  if (ruleChanges.length === 0) return [];
  if (accepted === 'nothing') return inConfig.length > 0 ? [text('', 'Rule changes'), ...inConfig] : [];
  return [
    text(accepted === 'rules' ? `${by} accepted these.` : '', 'Accepted rule changes'),
    ...inConfig,
    ...editBlocks(ruleChanges),
  ];
}

export function harnessEffectBlocks(result: Result): Block[] {
  const effects = result.scenarios.flatMap(({ name, harnessEffect, objective }) =>
    harnessEffect ? { name, words: describeHarnessEffect(harnessEffect, objective?.unit ?? null) } : [],
  );
  return Array.from(
    groupsOf(effects, ({ words }) => words),
    ([words, alike]) =>
      text(words, result.scenarios.length > 1 ? `Harness of ${listed(alike.map(({ name }) => name))}` : 'Harness'),
  );
}

export function shortCutBlocks({ shortCuts = [] }: Result): Block[] {
  if (shortCuts.length === 0) return [];
  return [text('Nothing gained, so they need no accepting.', 'Edits of the measurement'), ...editBlocks(shortCuts)];
}

function editBlocks(changes: RuleChange[]): Block[] {
  const edits = describeEdits(changes);
  return edits === null ? [] : [{ kind: 'output', text: edits, keeps: 'start' }];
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
