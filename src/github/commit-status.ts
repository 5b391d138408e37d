import type { Conclusion } from './check-run.js';
import { writeOnce, type GitHubRepo } from './client.js';

const MOST_DESCRIPTION_CHARACTERS = 140;

const STATES = {
  pending: 'pending',
  success: 'success',
  neutral: 'success',
  failure: 'failure',
  action_required: 'error',
  cancelled: 'error',
} as const satisfies Record<Conclusion | 'pending', string>;

type State = (typeof STATES)[keyof typeof STATES];
const WORST_FIRST: State[] = ['failure', 'error', 'pending', 'success'];

/** Steps with one check-name share a status. So its link ends with the step that posted it, and that step's own state. */
const STEP_MARK = /^(?<url>.*)#step-(?<stepId>\w+)-(?<state>\w+)$/;
const HELD_BACK =
  'Another run or step with this check-name has not passed. Re-run it, or if that step is gone, push a commit.';
const MOST_CORRECTIONS = 3;

export interface StatusTarget {
  sha: string;
  context: string;
  stepId: string;
  /** The page of the run's attempt, which also tells the step's statuses from those of its other runs. */
  url: string;
}

/** Not the check's own name: where a check run and a status share one, a branch rule requires both. */
export function statusNameOf(checkName: string): string {
  return `${checkName}/verdict`;
}

/** Newest first. GitHub ignores the letter case of their names. */
export async function listStatuses(
  { octokit, owner, repo }: GitHubRepo,
  ref: string,
  name: string,
): Promise<{ state: string; target_url: string | null }[]> {
  const query = { owner, repo, ref, per_page: 100 };
  const statuses = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, query);
  return statuses.filter(({ context }) => context.toLowerCase() === name.toLowerCase());
}

export function startStatus(github: GitHubRepo, target: StatusTarget, title: string): Promise<void> {
  return post(github, target, 'pending', 'pending', title);
}

/**
 * Sets the status to the worst of what each step last said of the commit, so that no pass hides a failure. False if a
 * later run of this step has begun: that knows more, so the last word is its own.
 */
export async function concludeStatus(
  github: GitHubRepo,
  target: StatusTarget,
  conclusion: Conclusion,
  title: string,
): Promise<boolean> {
  const own = STATES[conclusion];
  let posted: State | undefined;
  // Two steps can end at the same moment, so each looks again after its post.
  for (let posts = 0; posts <= MOST_CORRECTIONS; posts++) {
    const listed = await listStatuses(github, target.sha, target.context).catch((error: unknown) => {
      if (own === 'success' && !posted) throw error;
      return null;
    });
    // One without a mark, as the first release's, is taken for this step's.
    const marks = (listed ?? []).map(({ state, target_url }) => ({
      url: target_url,
      stepId: target.stepId,
      state,
      ...STEP_MARK.exec(target_url ?? '')?.groups,
    }));
    const begun = marks.filter(({ stepId, state }) => stepId === target.stepId && state === 'pending');
    if (begun.findIndex(({ url }) => url === target.url) > 0) return false;
    const states = new Map(marks.reverse().map(({ stepId, state }) => [stepId, state])).set(target.stepId, own);
    const worst = WORST_FIRST.find((state) => [...states.values()].includes(state)) ?? own;
    if (posted && (!listed || posted === worst)) break;
    await post(github, target, worst, own, worst === own ? title : HELD_BACK);
    posted = worst;
  }
  return true;
}

/** Only the newest status of a name counts, so one that lands twice does no harm. */
async function post(
  { octokit, owner, repo }: GitHubRepo,
  { sha, context, stepId, url }: StatusTarget,
  state: State,
  own: State,
  title: string,
): Promise<void> {
  // GitHub refuses characters of four bytes here, such as most emoji.
  const description = title.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD').slice(0, MOST_DESCRIPTION_CHARACTERS);
  const status = { owner, repo, sha, context, description, state, target_url: `${url}#step-${stepId}-${own}` };
  await writeOnce(() => octokit.rest.repos.createCommitStatus(status));
}
