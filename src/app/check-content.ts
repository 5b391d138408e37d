// What the App's check says of a commit, and which buttons it offers.
import type { Evidence } from '../gate/evidence.js';
import { decide, type JudgeOptions } from '../gate/gate.js';
import { findAcceptances, type AcceptKind } from '../github/acceptance.js';
import { CONCLUSIONS, withNote, worstOf, type CheckButton } from '../github/check-run.js';
import type { AcceptPress, CheckState } from '../github/check-state.js';
import type { GitHubRepo } from '../github/client.js';
import { lookUpFacts } from '../github/facts.js';
import { evidenceToJudge, sharedHeadNotes, type SubjectEvidence } from '../github/find-evidence.js';
import { readHistory } from '../github/history-branch.js';
import type { Subject } from '../github/pulls.js';
import type { WorkflowRun } from '../github/runs.js';
import { bestOnRecord } from '../history/record.js';
import { annotationsOf } from '../report/annotations.js';
import { renderMarkdown, renderProblem, type BestOnRecord } from '../report/markdown.js';
import { titleOf } from '../report/title.js';
import { judge } from '../result/judge.js';
import type { Result, Verdict } from '../result/types.js';
import { UserError, messageOf } from '../shared/errors.js';
import { BUTTONS, type AfterPresses } from './buttons.js';
import { isTransient } from './clients.js';
import { log } from './log.js';
import { findOwnCheck, type CheckContent } from './own-check.js';
import type { AppSettings } from './settings.js';

export const WAITING: CheckContent = {
  kind: 'pending',
  title: 'Waiting for the replay',
  summary: 'simgate judges this commit when the workflow that measures it ends.',
};

const WAITING_FOR_CHECKS: CheckContent = {
  kind: 'pending',
  title: 'Waiting for other checks',
  summary: 'The replay is done. simgate judges this merge group when the checks that are among its facts end.',
};

/** What the check would say of the commit in one of its parts. */
export interface Assessment {
  found: SubjectEvidence;
  content: CheckContent;
  /** Null without evidence. */
  result: Result | null;
}

/** The worst of the commit's assessments. With `mayWait`, a measuring workflow that has not started may still do so. */
export async function assessCommit(
  github: GitHubRepo,
  settings: AppSettings,
  { subjects, state, notes }: AfterPresses,
  mayWait: boolean,
): Promise<Assessment> {
  const [first, ...others] = subjects;
  const all: [Assessment, ...Assessment[]] = [await assess(github, settings, first, state, mayWait)];
  for (const other of others) all.push(await assess(github, settings, other, state, mayWait));
  const worst = worstOf(all, ({ content }) => (content.kind === 'concluded' ? content.conclusion : 'pending'));
  const note = notes.at(-1) ?? sharedHeadNotes(subjects, worst.found.subject)[0];
  return { ...worst, content: { ...worst.content, summary: withNote(note, worst.content.summary) } };
}

export function problemContent(message: string, run?: WorkflowRun): CheckContent {
  const { title, markdown } = renderProblem(message);
  return {
    kind: 'concluded',
    conclusion: CONCLUSIONS.blocked,
    title,
    summary: run ? `${markdown}\n[The measuring run](${run.html_url})\n` : markdown,
    detailsUrl: run?.html_url,
    buttons: run ? [BUTTONS.replay] : [],
  };
}

async function assess(
  github: GitHubRepo,
  settings: AppSettings,
  found: SubjectEvidence,
  state: CheckState,
  mayWait: boolean,
): Promise<Assessment> {
  const { search } = found;
  if (search.kind === 'running' || (search.kind === 'not-started' && (mayWait || search.othersRunning))) {
    return { found, content: WAITING, result: null };
  }
  try {
    return await judgeEvidence(github, settings, found, state);
  } catch (error) {
    if (isTransient(error)) throw error;
    const message =
      error instanceof UserError ? error.message : `The evidence could not be judged: ${messageOf(error)}`;
    const run = search.kind === 'not-started' ? undefined : search.run;
    return { found, content: problemContent(message, run), result: null };
  }
}

/** Judges the evidence with the facts of this moment. Evidence that is missing or does not fit is a UserError. */
async function judgeEvidence(
  github: GitHubRepo,
  settings: AppSettings,
  found: SubjectEvidence,
  state: CheckState,
): Promise<Assessment> {
  const { subject } = found;
  const { checkName, configPath } = settings;
  const { evidence, run } = await evidenceToJudge(github, found, configPath);
  const pressesOn = async (sha: string): Promise<AcceptPress[]> =>
    (sha === subject.headSha ? state : (await findOwnCheck(github, settings, sha))?.state)?.accepts ?? [];
  const lookups = await lookUpFacts(github, subject, evidence.configs, { baseSha: evidence.baseSha, checkName });
  const options = { lookups, ...(await findAcceptances(github, subject, pressesOn)) };
  const result = judge(evidence, options);
  // Any conclusion but success throws the pull request out of the queue, where judging again comes too late.
  if (subject.kind === 'merge-group' && result.verdict === 'blocked' && lookups.some(({ running }) => running)) {
    return { found, content: WAITING_FOR_CHECKS, result };
  }

  const merged = subject.kind === 'push';
  const links = [{ label: 'The measuring run', url: run.html_url }];
  if (state.revert !== undefined) {
    const url = run.html_url.replace(/actions\/runs\/.*/, `pull/${state.revert}`);
    links.push({ label: 'The revert pull request', url });
  }
  const record = settings.history && !merged ? await recordOf(github, result) : [];
  const content: CheckContent = {
    kind: 'concluded',
    conclusion: CONCLUSIONS[result.verdict],
    title: titleOf(result),
    summary: renderMarkdown(result, { target: 'check', links, merged, record }),
    detailsUrl: run.html_url,
    annotations: annotationsOf(result, merged),
    buttons: buttonsOf(subject, result, state, (kind) => wouldLiftAny(result, evidence, options, kind)),
  };
  return { found, content, result };
}

function buttonsOf(
  subject: Subject,
  result: Result,
  state: CheckState,
  wouldLift: (kind: AcceptKind) => boolean,
): CheckButton[] {
  const buttons = [BUTTONS.replay];
  if (result.verdict === 'keep' || subject.kind === 'merge-group') return buttons;
  const canRevert = subject.kind === 'push' && subject.pull && result.revertCommand !== null && !state.revert;
  // GitHub shows three buttons, and a rebaseline accepts the rules too.
  if (canRevert) buttons.push(BUTTONS.revert);
  else if (result.ruleChanges.length > 0 && wouldLift('acceptRules')) buttons.push(BUTTONS['accept-rules']);
  if (wouldLift('rebaseline')) buttons.push(BUTTONS.accept);
  return buttons;
}

/** Accepting waives no guardrail or fact, so its button is offered only where the gate would then object to less. */
function wouldLiftAny(result: Result, evidence: Evidence, options: JudgeOptions, kind: AcceptKind): boolean {
  const now = objectionsIn(result.clauses);
  const then = objectionsIn(decide(evidence, { ...options, [kind]: { kind: 'accepted', by: '' } }).findings);
  const count = (all: string[], one: string): number => all.filter((it) => it === one).length;
  return now.some((objection) => count(then, objection) < count(now, objection));
}

function objectionsIn(findings: { code: string; verdict: Verdict; scenario?: string | null }[]): string[] {
  return findings.filter(({ verdict }) => verdict !== 'keep').map(({ code, scenario }) => `${code} ${scenario ?? ''}`);
}

/** A history that someone's edit has damaged must not block every pull request. */
async function recordOf(github: GitHubRepo, result: Result): Promise<BestOnRecord[]> {
  try {
    return bestOnRecord(await readHistory(github), result);
  } catch (error) {
    log('warn', 'history not read', { repository: `${github.owner}/${github.repo}`, error: messageOf(error) });
    return [];
  }
}
