import { context } from '@actions/github';
import { GitHub, defaults } from '@actions/github/lib/utils';
import { isAcceptLabel } from '../github/acceptance.js';
import { Transport, clientOptions, type GitHubRepo } from '../github/client.js';
import { subjectOfRun, toPull, type PullPayload, type Subject } from '../github/pulls.js';
import type { WorkflowRun } from '../github/runs.js';
import { UserError } from '../shared/errors.js';
import { shortHash } from '../shared/words.js';
import type { Inputs, Mode } from './inputs.js';

/** The job that this step runs in. */
export interface Job {
  inputs: Inputs;
  trigger: Trigger;
  github: GitHubRepo;
  attempt: number;
  /** Tells this step from every other that judges the commit, and is the same in its next run. */
  stepId: string;
  serverUrl: string;
  /** With a run's id after a slash, it is that run's page. */
  runsUrl: string;
  /** The page of this workflow run. */
  runUrl: string;
  workspace: string;
}

export function readJob(inputs: Inputs): Job {
  const { eventName, runId, runAttempt, apiUrl, serverUrl } = context;
  if (!eventName) {
    throw new UserError('This is a GitHub Action, and no workflow is running. On your own machine, run: simgate check');
  }
  const { owner, repo } = context.repo;
  const runsUrl = `${serverUrl}/${owner}/${repo}/actions/runs`;
  const trigger = triggerOf(context as WorkflowEvent, inputs.mode);
  // A workflow can judge one commit both as a branch and as a pull request, against different bases.
  const asBranch = trigger.kind === 'change' && trigger.subject.kind === 'branch';
  const { config, scenarios, checkName, matrix } = inputs;
  const step = [context.workflow, context.job, context.action, matrix, config, scenarios, checkName, asBranch];
  return {
    inputs,
    trigger,
    stepId: shortHash(JSON.stringify(step)),
    github: connect(apiUrl, inputs.token, context.repo),
    attempt: runAttempt || 1,
    serverUrl,
    runsUrl,
    runUrl: `${runsUrl}/${runId}`,
    workspace: process.env.GITHUB_WORKSPACE ?? process.cwd(),
  };
}

/** Without a token, only what is public can be read. */
export function connect(apiUrl: string, token: string, repository: { owner: string; repo: string }): GitHubRepo {
  // The toolkit's fetch uses the runner's proxy. A runner is billed while it waits, and an hourly limit takes an hour.
  const transport = new Transport({ fetch: defaults.request?.fetch as typeof fetch, longestWaitSeconds: 120 });
  return { ...repository, octokit: new GitHub({ ...clientOptions(apiUrl, transport), auth: token || undefined }) };
}

/** What the runner says of the event that started the workflow. */
interface WorkflowEvent {
  eventName: string;
  sha: string;
  ref: string;
  runId: number;
  payload: {
    action?: string;
    repository?: { default_branch?: string };
    pull_request?: PullPayload;
    merge_group?: { head_sha: string; base_sha: string };
    workflow_run?: WorkflowRun;
    changes?: { base?: unknown };
    label?: { name?: string };
    review?: { state?: string };
    before?: string;
    deleted?: boolean;
  };
}

export interface ChangeTrigger {
  kind: 'change';
  subject: Subject;
  /** The workflow run that measures it. */
  runId: number;
  /** Whether the job runs on the default branch, whose caches every branch can restore. */
  onDefaultBranch: boolean;
  /** Started by a person or a schedule, for the sake of the replay. */
  requested: boolean;
  /** What is new: code to replay, a review or a label that accepts the change, or nothing that bears on a verdict. */
  brings: 'code' | 'approval' | 'nothing';
  /** Under workflow_run, the run that measured. */
  run?: WorkflowRun;
}

type Trigger =
  | ChangeTrigger
  | { kind: 'nothing'; reason: string }
  /** An event of a pull request that is merged or closed, such as a late label. */
  | { kind: 'closed'; headSha: string }
  /** `headSha` is where the check goes, if the event is about a change. */
  | { kind: 'refused'; reason: string; headSha: string | null };

const NO_COMMIT = /^0*$/;

/** What the event asks for. Which commit and pull request a verdict is about comes from here alone. */
function triggerOf({ eventName, sha, ref, runId, payload }: WorkflowEvent, mode: Mode): Trigger {
  const branch = ref.replace(/^refs\/heads\//, '');
  // A schedule's payload may lack the repository, but a schedule only runs on the default branch.
  const defaultBranch = payload.repository?.default_branch ?? branch;
  const onDefaultBranch = ref === `refs/heads/${defaultBranch}`;
  const change = (subject: Subject): ChangeTrigger => ({
    kind: 'change',
    subject,
    runId,
    onDefaultBranch,
    requested: false,
    brings: 'code',
  });
  const { pull_request: pull, merge_group: group, workflow_run: run, before = '', action } = payload;

  if (pull && (eventName === 'pull_request' || eventName === 'pull_request_review')) {
    if (pull.state === 'closed') return { kind: 'closed', headSha: pull.head.sha };
    const subject = { kind: 'pull-request', headSha: pull.head.sha, pull: toPull(pull) } as const;
    return { ...change(subject), onDefaultBranch: false, brings: broughtBy(eventName, payload) };
  }
  if (group && eventName === 'merge_group') {
    return change({ kind: 'merge-group', headSha: group.head_sha, ref, baseSha: group.base_sha });
  }
  if (eventName === 'push' && payload.deleted) return { kind: 'nothing', reason: 'this push deletes a branch or tag' };
  if (eventName === 'push' && onDefaultBranch) {
    return change({ kind: 'push', headSha: sha, branch, before: NO_COMMIT.test(before) ? null : before });
  }
  if (eventName === 'push' || eventName === 'workflow_dispatch' || eventName === 'schedule') {
    return { ...change({ kind: 'branch', headSha: sha, defaultBranch }), requested: eventName !== 'push' };
  }
  if (run && eventName === 'workflow_run') {
    if (mode !== 'report') return privileged(eventName, run.head_sha, 'Set "mode: report" in this workflow');
    if (action === 'completed') return { ...change(subjectOfRun(run, defaultBranch)), runId: run.id, run };
    return { kind: 'nothing', reason: 'the measuring workflow has not completed' };
  }
  if (pull && eventName === 'pull_request_target') {
    return privileged(eventName, pull.head.sha, 'Use "mode: report" under workflow_run');
  }
  const reason =
    `simgate cannot tell which change the event "${eventName}" is about. Under "on" in the workflow, use ` +
    'pull_request, pull_request_review, merge_group, push, workflow_dispatch or schedule.';
  return { kind: 'refused', reason, headSha: null };
}

function broughtBy(
  eventName: string,
  { action, changes, label, review }: WorkflowEvent['payload'],
): ChangeTrigger['brings'] {
  if (eventName === 'pull_request_review') return review?.state === 'commented' ? 'nothing' : 'approval';
  if (action === 'labeled' || action === 'unlabeled') return isAcceptLabel(label?.name) ? 'approval' : 'nothing';
  return action === 'edited' && !changes?.base ? 'nothing' : 'code';
}

function privileged(eventName: string, headSha: string, fix: string): Trigger {
  const reason =
    `simgate never runs code under ${eventName}, where a fork's code would get the repository's secrets. ` +
    `${fix}, and "mode: measure" under pull_request.`;
  return { kind: 'refused', reason, headSha };
}
