import { judge } from '../result/judge.js';
import type { Result } from '../result/types.js';
import { CONCLUSIONS, type CheckState } from '../github/check-run.js';
import type { GitHubRepo } from '../github/client.js';
import { readEvidence } from '../github/evidence.js';
import { lookUpGitHub } from '../github/facts.js';
import { readHistory } from '../github/history-branch.js';
import { acceptedOnBase } from '../github/rebaseline.js';
import { bestOnRecord } from '../history/record.js';
import { annotationsOf } from '../report/annotations.js';
import { renderMarkdown, renderProblem, type BestOnRecord } from '../report/markdown.js';
import { titleOf } from '../report/title.js';
import { messageOf } from '../shared/errors.js';
import { BUTTONS } from './buttons.js';
import type { MeasuringRun, CommitState, WorkflowRun } from './commit-state.js';
import { log } from './log.js';
import { findOwnCheck, type CheckContent } from './own-check.js';
import type { Settings } from './settings.js';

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

export interface Judged {
  content: CheckContent;
  /** Null without evidence. */
  result: Result | null;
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

/** Why a commit has no evidence, and what to do about it. */
export function whyNoEvidence(
  measuring: Extract<MeasuringRun, { kind: 'no-evidence' | 'not-started' }>,
  configPath: string,
): string {
  if (measuring.kind === 'not-started') {
    return (
      'No workflow has measured this commit, so there is no evidence.\n' +
      'A workflow needs the simgate step with "mode: measure", this event under "on:", and no path filter. ' +
      'After a change of the base branch it needs "edited" among the types of pull_request. ' +
      'A pull request with merge conflicts starts no workflow until they are resolved.'
    );
  }
  const { conclusion } = measuring.run;
  if (conclusion === 'action_required') {
    return 'The measuring workflow waits for approval, so there is no evidence yet.\nSomeone with write access can approve its run.';
  }
  return (
    `The measuring workflow ended (${conclusion}) and left no evidence.\n` +
    `See in its log why the step with "mode: measure" did not finish, and that its "config" is ${configPath}.`
  );
}

/** Judges the evidence with the facts of this moment. Evidence that does not fit is a UserError. */
export async function judgeEvidence(
  github: GitHubRepo,
  settings: Settings,
  { subject }: CommitState,
  { run, artifacts }: Extract<MeasuringRun, { kind: 'measured' }>,
  state: CheckState,
): Promise<Judged> {
  const evidence = await readEvidence(github, artifacts, subject, settings.configPath);
  const acceptedBy = await whoAccepted(github, settings, subject, state);
  const options = { baseSha: evidence.baseSha, checkName: settings.checkName, acceptedBy };
  const { lookups, rebaseline } = await lookUpGitHub(github, subject, evidence.configs, options);
  const result = judge(evidence, { lookups, rebaseline });
  // Any conclusion but success throws the pull request out of the queue, where judging again comes too late.
  if (subject.kind === 'merge-group' && result.verdict === 'blocked' && lookups.some(({ running }) => running)) {
    return { content: WAITING_FOR_CHECKS, result };
  }

  const merged = subject.kind === 'push';
  const waivable =
    rebaseline?.kind !== 'accepted' &&
    subject.kind !== 'merge-group' &&
    waivesAny(result, judge(evidence, { lookups, rebaseline: { kind: 'accepted', by: '' } }));
  const revertible = merged && subject.pull && result.revertCommand !== null && state.revert === undefined;
  const links = [{ label: 'The measuring run', url: run.html_url }];
  if (state.revert !== undefined) {
    links.push({
      label: 'The revert pull request',
      url: run.html_url.replace(/actions\/runs\/.*/, `pull/${state.revert}`),
    });
  }
  const record = settings.history && !merged ? await recordOf(github, result) : [];
  const content: CheckContent = {
    kind: 'concluded',
    conclusion: CONCLUSIONS[result.verdict],
    title: titleOf(result),
    summary: renderMarkdown(result, { target: 'check', links, merged, record }),
    detailsUrl: run.html_url,
    annotations: annotationsOf(result, merged),
    buttons: [BUTTONS.replay, ...(waivable ? [BUTTONS.accept] : []), ...(revertible ? [BUTTONS.revert] : [])],
  };
  return { content, result };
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

/** Who accepted this commit, or the head of the pull request that it queues or merges. */
async function whoAccepted(
  github: GitHubRepo,
  settings: Settings,
  { pull, headSha }: CommitState['subject'],
  { accepted }: CheckState,
): Promise<string | undefined> {
  if (accepted !== undefined || !pull || pull.headSha === headSha) return accepted;
  const onHead = await findOwnCheck(github, settings, pull.headSha);
  return onHead ? acceptedOnBase(github, pull, onHead.state) : undefined;
}

/** A rebaseline waives no guardrail or fact, so the button is offered only where it would lift something. */
function waivesAny(result: Result, accepted: Result): boolean {
  const failing = ({ clauses }: Result): string[] =>
    clauses
      .filter(({ verdict }) => verdict !== 'keep')
      .map(({ kind, scenario, brief }) => `${kind} ${scenario} ${brief}`);
  const left = failing(accepted);
  return failing(result).some((clause) => !left.includes(clause));
}
