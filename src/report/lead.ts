import type { Commit } from '../gate/evidence.js';
import type { Clause, Result } from '../result/types.js';
import { HOW_TO_REBASELINE, replayCommand } from '../result/wording/phrases.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { text, type Block } from './blocks.js';
import type { WrittenRule } from './guardrails.js';
import type { BestOnRecord } from './scores.js';
import { inScenario, labelOf } from './title.js';

export interface Context {
  record?: BestOnRecord[];
  /** The change is already on the default branch. */
  merged?: boolean;
  /** False if the verdict stops nothing. */
  enforce?: boolean;
  /** Given where the configs are at hand. */
  writtenRule?: WrittenRule;
}

const MOST_RULES = 3;
const STASH =
  'Run this to put your uncommitted work aside, then check again: the fault may lie in a commit. git stash pop brings the work back.';
const ACCEPT_MERGED = 'If it is intended, leave it: the next change is compared with this commit.';

/** The top of a report: what happened, and what to do. */
export function leadOf(result: Result, { merged = false, enforce = true, writtenRule }: Context): Block[] {
  const [deciding, ...others] = result.clauses
    .filter(({ verdict }) => verdict !== 'keep')
    .map((clause) => ({ ...clause, next: adviceOf(clause, result, merged) }));
  const blocks = deciding ? clauseBlocks(result, deciding) : keptBlocks(result, merged);
  if (writtenRule) blocks.splice(1, 0, ...brokenRules(result, writtenRule));
  blocks.push(...recommendation(result, merged));
  // Several clauses often share their advice, or the output of one command.
  const said = new Set([deciding?.next, deciding?.detail]);
  const once = (words: string | null): string | null => (said.has(words) ? null : (said.add(words), words));
  for (const clause of others) {
    const [next, detail] = [once(clause.next), once(clause.detail)];
    blocks.push(text(inScenario(result, clause, next ? `${clause.reason} ${next}` : clause.reason), 'Also'));
    if (detail) blocks.push({ kind: 'output', text: detail });
  }
  const skipped = result.facts.flatMap(({ tests }) => tests?.newlySkipped ?? []).map(({ name }) => name);
  if (skipped.length > 0) blocks.push(text(`${listed(skipped, 20)}.`, 'Newly skipped'));
  const deleted = result.facts.flatMap(({ tests }) => tests?.deleted ?? []).map(({ name }) => name);
  if (deleted.length > 0) blocks.push(text(`${listed(deleted, 20)}.`, 'Deleted tests'));
  blocks.push(...warningsOf(result).map((warning) => text(warning, 'Warning')));
  blocks.push(...rebaselineBlocks(result, [...said].join(' ')));
  blocks.push(...notWatched(result).map((note) => text(`${note}.`)));
  if (result.leftOut.length > 0) blocks.push(text(`${leftOut(result)}.`));
  if (!enforce && deciding) blocks.push(text('enforce is false, so this verdict stops nothing.', 'Report only'));
  return blocks;
}

/** What a green check would otherwise hide: the changed files that no replay covers, and a likely slip in a pattern. */
export function notWatched({ change }: Result): string[] {
  const { watched, files, fileCount, unmatchedAlternatives: slips = [] } = change;
  const names = listed(
    files.map(({ path }) => path),
    10,
    fileCount,
  );
  return [
    ...(watched || fileCount === 0 ? [] : [`Changed, but not under watch: ${names}`]),
    ...(slips.length === 0 ? [] : [`Check the braces in watch or harness: no file matches ${listed(slips)}`]),
  ];
}

/** Rules and facts that may check nothing. */
export function warningsOf(result: Result): string[] {
  const onRules = result.scenarios.flatMap((scenario) =>
    scenario.warnings.map((warning) => [labelOf(result, scenario), warning].filter(Boolean).join(': ')),
  );
  return [...onRules, ...result.facts.flatMap(({ name, caveat }) => (caveat ? `${name} holds, but ${caveat}.` : []))];
}

export function leftOut(result: Result): string {
  return result.leftOut.length > 0 ? `Not judged by this check: ${listed(result.leftOut, 10)}` : '';
}

/** A clause's next step. Adding the label is no advice once it has been refused, or the change has been merged. */
export function adviceOf({ next }: Clause, { rebaseline }: Result, merged: boolean): string | null {
  const instead = rebaseline?.kind === 'refused' ? rebaseline.reason : merged ? ACCEPT_MERGED : null;
  if (next === null || instead === null) return next;
  const sentences = next.split(/(?<=\.) /);
  return sentences.map((sentence) => (sentence.includes(HOW_TO_REBASELINE) ? instead : sentence)).join(' ');
}

function clauseBlocks(result: Result, clause: Clause): Block[] {
  const blocks = [text(inScenario(result, clause, clause.reason))];
  if (clause.next) blocks.push(...nextBlocks(result, clause.next));
  if (clause.detail) blocks.push({ kind: 'output', text: clause.detail });
  return blocks;
}

/** The command that replays a case gets a block of its own, where no wrapping breaks it. */
function nextBlocks({ scenarios, config }: Result, next: string): Block[] {
  const commands = scenarios.flatMap(({ name, cases }) =>
    [...cases.map(({ id }) => id), undefined].map((id) => replayCommand(name, id, config)),
  );
  const command = commands.find((one) => next.endsWith(one));
  if (!command) return [text(next, 'Next')];
  return [text(next.slice(0, -command.length).trimEnd(), 'Next'), { kind: 'command', text: command }];
}

function brokenRules({ scenarios }: Result, writtenRule: WrittenRule): Block[] {
  const rules = scenarios.flatMap(({ name, head }) =>
    (head?.guardrails ?? []).flatMap((guardrail) => {
      const written = guardrail.status === 'violated' && writtenRule(name, guardrail);
      return written ? `${guardrail.name}: ${written}` : [];
    }),
  );
  return [...new Set(rules)].slice(0, MOST_RULES).map((rule) => text(rule, 'Rule'));
}

function keptBlocks({ facts, scenarios }: Result, merged: boolean): Block[] {
  const milestones = scenarios.flatMap(({ milestone }) => (milestone ? text(milestone.text, 'Milestone') : []));
  const usual = merged ? 'Nothing to do.' : 'Merge when you are ready; nothing here needs fixing.';
  const dropsTests = facts.some(({ tests }) => tests?.newlySkipped?.length || tests?.deleted?.length);
  const next = dropsTests ? 'Check that these tests are no longer needed.' : usual;
  return [text(next, 'Next'), ...milestones];
}

function recommendation(result: Result, merged: boolean): Block[] {
  const { culprit, revertCommand, change } = result;
  if (result.verdict !== 'revert') return [];
  const blocks: Block[] = [];
  const named = change.commits.length > 0 ? commitList(change.commits, change.commitCount) : null;
  if (merged) blocks.push(text(`${named ?? shortSha(result.headSha)}.`, 'Already merged'));
  else if (named) blocks.push(text(`${named}${result.dirty ? ', and uncommitted work' : ''}.`, 'Change'));
  if (culprit) {
    const { commits, tried, skipped, note } = culprit;
    const found = `The first bad commit is ${commits.length > 1 ? 'one of ' : ''}${commitList(commits)}.`;
    const cost = `Tried ${counted(tried, 'commit')}${skipped > 0 ? `, skipped ${skipped} that could not be judged` : ''}.`;
    blocks.push(text([commits.length > 0 && found, note, tried > 0 && cost].filter(Boolean).join(' '), 'Bisect'));
  }
  if (revertCommand !== null) {
    const undo = merged ? 'Run this on the default branch, then push.' : 'Run this to undo the change.';
    const advice = revertCommand.startsWith('git stash') ? STASH : undo;
    blocks.push(text(advice, 'Revert recommended'), { kind: 'command', text: revertCommand });
  }
  return blocks;
}

function commitList(commits: Commit[], total = commits.length): string {
  const names = commits.map(({ sha, subject }) => `${shortSha(sha)} "${subject}"`);
  return listed(names, 3, total);
}

function rebaselineBlocks({ rebaseline, headSha, ruleChanges, scenarios }: Result, said: string): Block[] {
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
