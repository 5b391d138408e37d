import type { Commit } from '../gate/evidence.js';
import type { Clause, Result } from '../result/types.js';
import { HOW_TO_REBASELINE } from '../result/wording/phrases.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { text, type Block } from './blocks.js';
import { marginBlocks, type WrittenRule } from './guardrails.js';
import { limitsOfSeeds, reliabilityBlocks } from './reliability.js';
import { changedRuleBlocks, harnessEffectBlocks, rebaselineBlocks, shortCutBlocks } from './rules.js';
import { scoreTable, worstPointNotes, type BestOnRecord } from './scores.js';
import { inScenario, labelOf, scenariosInDetail } from './title.js';
import { whyBlocks } from './why.js';

export interface ReportContext {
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

/** The top of a report: what happened, and what to do. A short report leaves out the end, so the order matters. */
export function leadOf(result: Result, { merged = false, enforce = true, writtenRule }: ReportContext): Block[] {
  const isSeveral = result.scenarios.length > 1;
  const objections = result.clauses
    .filter(({ verdict }) => verdict !== 'keep')
    .map((clause) => ({ ...clause, next: adviceOf(clause, result, merged) }));
  const [deciding, ...others] = withoutRepeats(objections);
  // What the seeds can hide matters most to a change that passes. Another finds it with the table of rates.
  const limits = result.verdict === 'keep' ? limitsOfSeeds(result) : [];
  const remarks = [...worstPointNotes(result), ...limits, ...notWatched(result), leftOut(result)];
  const notes = (label: string | undefined, all: string[]): Block[] => all.map((words) => text(words, label));
  return [
    ...(isSeveral ? scoreTable(result) : []),
    ...(deciding ? [text(inScenario(result, deciding, deciding.reason))] : scoreBlocks(result)),
    ...(writtenRule ? brokenRules(result, writtenRule) : []),
    ...(deciding ? stepBlocks(deciding) : [text(stepWhenKept(result, merged), 'Next')]),
    ...recommendation(result, merged),
    ...notes('Report only', !enforce && deciding ? ['enforce is false, so this verdict stops nothing.'] : []),
    ...rebaselineBlocks(result, objections.map(({ next }) => next).join(' ')),
    ...harnessEffectBlocks(result),
    ...changedRuleBlocks(result),
    ...shortCutBlocks(result),
    ...droppedTests(result, 'newlySkipped', 'Newly skipped'),
    ...droppedTests(result, 'deleted', 'Deleted tests'),
    ...others.flatMap((clause) => alsoBlocks(result, clause)),
    ...notes('Warning', warningsOf(result)),
    ...(deciding ? scoreBlocks(result) : []),
    ...reliabilityBlocks(result),
    ...whyBlocks(result),
    ...marginBlocks(scenariosInDetail(result), isSeveral),
    ...remarks.filter(Boolean).map((remark) => text(`${remark}.`)),
  ];
}

function droppedTests({ facts }: Result, way: 'newlySkipped' | 'deleted', label: string): Block[] {
  const names = facts.flatMap(({ tests }) => tests?.[way] ?? []).map(({ name }) => name);
  return names.length > 0 ? [text(`${listed(names, 20)}.`, label)] : [];
}

/** Several clauses often share their advice, or the output of one command. */
function withoutRepeats(clauses: Clause[]): Clause[] {
  return clauses.map((clause, index) => {
    const once = (part: 'next' | 'detail'): string | null =>
      clauses.findIndex((other) => other[part] === clause[part]) === index ? clause[part] : null;
    return { ...clause, next: once('next'), detail: once('detail') };
  });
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
export function adviceOf({ code, next }: Clause, { rebaseline }: Result, merged: boolean): string | null {
  if (merged && code === 'rules-changed') return ACCEPT_MERGED;
  if (next === null || (rebaseline?.kind !== 'refused' && !merged)) return next;
  const instead = rebaseline?.kind === 'refused' ? rebaseline.reason : ACCEPT_MERGED;
  const sentences = next.split(/(?<=\.) /);
  return sentences.map((sentence) => (sentence.includes(HOW_TO_REBASELINE) ? instead : sentence)).join(' ');
}

function stepBlocks(clause: Clause): Block[] {
  return [...(clause.next ? nextBlocks(clause.next) : []), ...detailOf(clause)];
}

function alsoBlocks(result: Result, clause: Clause): Block[] {
  const words = [clause.reason, clause.next].filter(Boolean).join(' ');
  const brief = `${inScenario(result, clause, clause.brief)}.`;
  return [{ kind: 'text', label: 'Also', text: inScenario(result, clause, words), brief }, ...detailOf(clause)];
}

function detailOf({ detail, kind }: Clause): Block[] {
  const keeps = kind === 'rules' || kind === 'reproduction' ? 'start' : 'end';
  return detail ? [{ kind: 'output', text: detail, keeps }] : [];
}

/** The command that replays a case gets a block of its own, where no wrapping breaks it. */
function nextBlocks(next: string): Block[] {
  const start = next.indexOf(': simgate run --');
  if (start < 0) return [text(next, 'Next')];
  return [text(next.slice(0, start + 1), 'Next'), { kind: 'command', text: next.slice(start + 2) }];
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

/** What came of each score that passes. The title has a milestone's numbers, and the table those of several scenarios. */
function scoreBlocks(result: Result): Block[] {
  return scenariosInDetail(result).flatMap((scenario) => {
    if (scenario.milestone) return [text(scenario.milestone.why, labelOf(result, scenario))];
    return result.clauses
      .filter((it) => it.scenario === scenario.name && it.kind === 'score' && it.verdict === 'keep' && it.reached)
      .filter(({ code }) => code !== 'compared' || result.scenarios.length === 1)
      .map((clause) =>
        text(inScenario(result, clause, clause.reason), result.verdict === 'keep' ? undefined : 'Score'),
      );
  });
}

function stepWhenKept({ facts }: Result, merged: boolean): string {
  const dropsTests = facts.some(({ tests }) => tests?.newlySkipped?.length || tests?.deleted?.length);
  if (dropsTests) return 'Check that these tests are no longer needed.';
  return merged ? 'Nothing to do.' : 'Merge when you are ready; nothing here needs fixing.';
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
