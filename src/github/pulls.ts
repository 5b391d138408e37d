import { shortHash } from '../shared/words.js';
import { unlessMissing, type GitHubRepo } from './client.js';
import { isOfPullRequest, type WorkflowRun } from './runs.js';

export interface Pull {
  number: number;
  /** For GraphQL. */
  nodeId: string;
  open: boolean;
  headSha: string;
  headRef: string;
  /** The base branch's commit as GitHub last noted it. A test merge can be on a newer one. */
  baseSha: string;
  baseRef: string;
  /** Whether `baseRef` is the repository's default branch. */
  intoDefault: boolean;
  isFromFork: boolean;
  labels: string[];
}

/** The commit that a verdict is about, and how it came to be judged. It comes from an event, never from evidence. */
export type Subject = {
  headSha: string;
  /** Left out until it has been looked up; null if there is none. */
  pull?: Pull | null;
} &
  /** A fork's pull request is found by the branch of its `run`. */
  (
    | { kind: 'pull-request'; run?: WorkflowRun }
    | { kind: 'merge-group'; ref: string; /** Null where the event does not say. */ baseSha: string | null }
    /** A push to the default branch. */
    | { kind: 'push'; branch: string; /** Null where the event does not say. */ before: string | null }
    /** Any other head, which is compared with its merge base with the default branch. */
    | { kind: 'branch'; defaultBranch: string }
  );

/** A pull request as events and the REST API give it. */
export interface PullPayload {
  number: number;
  node_id?: string;
  state?: string;
  /** `repo` is null for a fork that was deleted. */
  head: { sha: string; ref: string; repo?: { full_name: string } | null };
  base: { sha: string; ref: string; repo?: { full_name: string; default_branch?: string } | null };
  labels?: { name: string }[];
}

export function toPull({ number, node_id = '', state, head, base, labels = [] }: PullPayload): Pull {
  return {
    number,
    nodeId: node_id,
    open: state !== 'closed',
    headSha: head.sha,
    headRef: head.ref,
    baseSha: base.sha,
    baseRef: base.ref,
    intoDefault: base.ref === base.repo?.default_branch,
    isFromFork: head.repo?.full_name !== base.repo?.full_name,
    labels: labels.map(({ name }) => name),
  };
}

/** What a workflow run measured. */
export function subjectOfRun(run: WorkflowRun, defaultBranch: string): Subject {
  const { event, head_sha: headSha, head_branch: branch } = run;
  if (isOfPullRequest(run)) return { kind: 'pull-request', headSha, run };
  if (event === 'merge_group') return { kind: 'merge-group', headSha, ref: branch ?? '', baseSha: null };
  if (event === 'push' && branch === defaultBranch) return { kind: 'push', headSha, branch, before: null };
  return { kind: 'branch', headSha, defaultBranch };
}

/** What a merge queue's ref, gh-readonly-queue/BRANCH/pr-NUMBER-BASE, says. */
export function parseQueueRef(ref: string): { number: number; baseSha: string } | null {
  const [, number, baseSha] = /\/pr-(\d+)-([0-9a-f]+)$/.exec(ref) ?? [];
  return number && baseSha ? { number: Number(number), baseSha } : null;
}

export async function getPull({ octokit, owner, repo }: GitHubRepo, number: number): Promise<Pull> {
  return toPull((await octokit.rest.pulls.get({ owner, repo, pull_number: number })).data);
}

/** GitHub changes the base by itself when the base branch is merged and deleted. */
export const BASE_CHANGES = ['base_ref_changed', 'automatic_base_change_succeeded'];

/** A pull request's base branch, since it was last changed. */
export interface CurrentBase {
  /** Differs for each branch, and after each change. */
  id: string;
  wasChanged: boolean;
  /** Whether the run began on this base. A re-run keeps its old one. */
  hasRun: (run: WorkflowRun) => boolean;
}

interface PullEvent {
  event: string;
  time: number;
  label?: { name?: string };
  actor: { login: string } | null;
}

/** Oldest first. */
export async function listEvents({ octokit, owner, repo }: GitHubRepo, pull: Pull): Promise<PullEvent[]> {
  const query = { owner, repo, issue_number: pull.number, per_page: 100 };
  const events = await octokit.paginate(octokit.rest.issues.listEvents, query);
  return events.map((event) => ({ ...event, time: Date.parse(event.created_at) })).sort((a, b) => a.time - b.time);
}

export async function currentBase(github: GitHubRepo, pull: Pull): Promise<CurrentBase> {
  const events = (await unlessMissing(listEvents(github, pull))) ?? [];
  const changes = events.filter(({ event }) => BASE_CHANGES.includes(event));
  return {
    id: shortHash(`${changes.length} ${pull.baseRef}`),
    wasChanged: changes.length > 0,
    hasRun: (run) => changes.every(({ time }) => Date.parse(run.created_at) >= time),
  };
}

/** Whether what noted this id of a base, or none, was about the base that the pull request has now. */
export function isCurrentBase(noted: string | undefined, base: CurrentBase): boolean {
  return noted === undefined ? !base.wasChanged : noted === base.id;
}

async function listPulls(github: GitHubRepo, state: 'open' | 'all', head?: string): Promise<Pull[]> {
  const { octokit, owner, repo } = github;
  return (await octokit.paginate(octokit.rest.pulls.list, { owner, repo, state, head, per_page: 100 })).map(toPull);
}

/** The open pull requests that have this head, the default branch's first. Only the whole list shows those of forks. */
export async function openPullsAt(github: GitHubRepo, headSha: string): Promise<Pull[]> {
  return withHead(await listPulls(github, 'open'), headSha);
}

/** The pull requests, closed ones too, from the branch of a run. The run itself lists none of a fork. */
export async function pullsOfBranch(github: GitHubRepo, run: WorkflowRun): Promise<Pull[]> {
  const owner = run.head_repository?.owner?.login;
  return owner && run.head_branch ? listPulls(github, 'all', `${owner}:${run.head_branch}`) : [];
}

/** In a stack, the open pull request whose head is this one's base branch. */
export async function pullBelow(github: GitHubRepo, { baseRef }: Pull): Promise<Pull | undefined> {
  return (await listPulls(github, 'open', `${github.owner}:${baseRef}`))[0];
}

/** Open ones come first, and of those the ones into the default branch. */
function withHead(pulls: Pull[], headSha: string): Pull[] {
  return pulls
    .filter((pull) => pull.headSha === headSha)
    .sort((a, b) => Number(b.open) - Number(a.open) || Number(b.intoDefault) - Number(a.intoDefault));
}

/** The pull request that has this head, that this merge group queues, or that this push merged. */
export async function pullOf(github: GitHubRepo, subject: Subject): Promise<Pull | null> {
  if (subject.pull !== undefined) return subject.pull;
  const { headSha } = subject;
  switch (subject.kind) {
    case 'merge-group': {
      const queued = parseQueueRef(subject.ref);
      return queued && getPull(github, queued.number);
    }
    case 'push': {
      const merged = (await pullsOfCommit(github, headSha)).find(
        ({ state, merged_at, base }) => state !== 'open' && merged_at !== null && base.ref === subject.branch,
      );
      return merged ? toPull(merged) : null;
    }
    case 'pull-request': {
      const [ofBranch] = subject.run ? withHead(await pullsOfBranch(github, subject.run), headSha) : [];
      // A review's run can name the base repository as its head's.
      return ofBranch ?? (await openPullsAt(github, headSha))[0] ?? null;
    }
    case 'branch':
      return withHead((await pullsOfCommit(github, headSha)).map(toPull), headSha)[0] ?? null;
  }
}

function pullsOfCommit({ octokit, owner, repo }: GitHubRepo, commit_sha: string) {
  const query = { owner, repo, commit_sha, per_page: 100 };
  return octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, query);
}
