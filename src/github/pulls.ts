import { shortHash } from '../shared/words.js';
import { unlessMissing, type GitHubRepo } from './client.js';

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
  labels: string[];
}

/** The commit that a verdict is about, and how it came to be judged. It comes from an event, never from evidence. */
export type Subject = {
  headSha: string;
  /** Left out until it has been looked up; null if there is none. */
  pull?: Pull | null;
} & (
  | { kind: 'pull-request'; /** Where the head lives, to find a fork's pull request by. */ from?: HeadBranch }
  | { kind: 'merge-group'; ref: string; /** Null where the event does not say. */ baseSha: string | null }
  /** A push to the default branch. */
  | { kind: 'push'; branch: string; /** Null where the event does not say. */ before: string | null }
  /** Any other head, which is compared with its merge base with the default branch. */
  | { kind: 'branch'; defaultBranch: string }
);

interface HeadBranch {
  owner: string;
  branch: string;
}

/** A pull request as events and the REST API give it. */
export interface PullPayload {
  number: number;
  node_id?: string;
  state?: string;
  head: { sha: string; ref: string };
  base: { sha: string; ref: string };
  labels?: { name: string }[];
}

/** A workflow run as events and the REST API give it. */
export interface RunPayload {
  event: string;
  head_sha: string;
  head_branch: string | null;
  created_at?: string;
  head_repository?: { owner?: { login: string } | null } | null;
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
    labels: labels.map(({ name }) => name),
  };
}

/** What a workflow run measured. */
export function subjectOfRun(run: RunPayload, defaultBranch: string): Subject {
  const { event, head_sha: headSha, head_branch: branch } = run;
  if (event === 'pull_request' || event === 'pull_request_review') {
    const owner = run.head_repository?.owner?.login;
    return { kind: 'pull-request', headSha, from: owner && branch ? { owner, branch } : undefined };
  }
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
  /** Whether something that noted `id` was about this base. The first release noted none. */
  is: (id: string | undefined) => boolean;
  /** Whether the run began on this base. A re-run keeps its old one. */
  hasRun: (run: RunPayload) => boolean;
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
  const id = shortHash(`${changes.length} ${pull.baseRef}`);
  return {
    id,
    is: (noted) => (noted === undefined ? changes.length === 0 : noted === id),
    hasRun: ({ created_at = '' }) => changes.every(({ time }) => Date.parse(created_at) >= time),
  };
}

/** An open pull request that has this head. Only the whole list shows those of forks. */
export async function openPullAt({ octokit, owner, repo }: GitHubRepo, headSha: string): Promise<number | undefined> {
  const pulls = await octokit.paginate(octokit.rest.pulls.list, { owner, repo, state: 'open', per_page: 100 });
  return pulls.find(({ head }) => head.sha === headSha)?.number;
}

/** The pull request that has this head, that this merge group queues, or that this push merged. */
export async function pullOf(github: GitHubRepo, subject: Subject): Promise<Pull | null> {
  if (subject.pull !== undefined) return subject.pull;
  const { octokit, owner, repo } = github;
  const { headSha } = subject;
  const list = { owner, repo, per_page: 100 };
  const ofCommit = () =>
    octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, { ...list, commit_sha: headSha });

  if (subject.kind === 'merge-group') {
    const queued = parseQueueRef(subject.ref);
    return queued && getPull(github, queued.number);
  }
  if (subject.kind === 'push') {
    const merged = (await ofCommit()).find(
      ({ state, merged_at, base }) => state !== 'open' && merged_at !== null && base.ref === subject.branch,
    );
    return merged ? toPull(merged) : null;
  }
  // Neither a workflow run nor its commit lists a fork's pull request.
  const head = subject.kind === 'pull-request' && subject.from && `${subject.from.owner}:${subject.from.branch}`;
  const pulls = await (head ? octokit.paginate(octokit.rest.pulls.list, { ...list, head, state: 'all' }) : ofCommit());
  // A review's run can name the base repository as its head's.
  if (head && pulls.length === 0) pulls.push(...(await octokit.paginate(octokit.rest.pulls.list, list)));
  // Pull requests that share a head share its check, so a side branch's rules must not answer for the default branch's.
  const rank = ({ state, base }: (typeof pulls)[number]): number =>
    (state === 'closed' ? 2 : 0) + (base.ref === base.repo?.default_branch ? 0 : 1);
  const [first] = pulls.filter((pull) => pull.head.sha === headSha).sort((a, b) => rank(a) - rank(b));
  return first ? toPull(first) : null;
}
