import { unlessMissing, type GitHubRepo } from './client.js';

/** A workflow run as events and the REST API give it. */
export interface WorkflowRun {
  id: number;
  name?: string | null;
  /** The workflow's file. */
  path: string;
  event: string;
  head_sha: string;
  head_branch: string | null;
  head_repository?: { owner?: { login: string } | null } | null;
  status: string | null;
  conclusion: string | null;
  run_attempt?: number;
  check_suite_id?: number;
  created_at: string;
  /** When its newest attempt began. */
  run_started_at?: string;
  html_url: string;
}

/** The workflow runs of a commit. The list comes from a search index, which can lack runs for days. */
export function listRuns({ octokit, owner, repo }: GitHubRepo, head_sha: string): Promise<WorkflowRun[]> {
  return octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { owner, repo, head_sha, per_page: 100 });
}

export async function getRun({ octokit, owner, repo }: GitHubRepo, run_id: number): Promise<WorkflowRun> {
  return (await octokit.rest.actions.getWorkflowRun({ owner, repo, run_id })).data;
}

/** The list, with runs that an event told of, which it may lack or still show as going. */
export async function listRunsWith(github: GitHubRepo, sha: string, known: WorkflowRun[]): Promise<WorkflowRun[]> {
  const listed = (await unlessMissing(listRuns(github, sha))) ?? [];
  const progress = (run: WorkflowRun): number => attemptOf(run) * 2 + Number(hasEnded(run));
  const furthestLast = [...known, ...listed].sort((a, b) => progress(a) - progress(b));
  return [...new Map(furthestLast.map((run) => [run.id, run])).values()];
}

/** A re-run makes an old run the newest. */
export function newestFirst(runs: WorkflowRun[]): WorkflowRun[] {
  const startOf = (run: WorkflowRun): number => Date.parse(run.run_started_at ?? run.created_at);
  return runs.toSorted((a, b) => startOf(b) - startOf(a) || b.id - a.id);
}

export function attemptOf(run: WorkflowRun): number {
  return run.run_attempt ?? 1;
}

export function hasEnded(run: WorkflowRun): boolean {
  return run.status === 'completed';
}

/** GitHub also calls a run completed that was cancelled or skipped, or that waits for approval and has not begun. */
export function passedOrFailed(run: WorkflowRun): boolean {
  return hasEnded(run) && ['success', 'failure', 'timed_out'].includes(run.conclusion ?? '');
}

export function isOfPullRequest({ event }: WorkflowRun): boolean {
  return event === 'pull_request' || event === 'pull_request_review';
}
