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

export interface StatusTarget {
  sha: string;
  context: string;
  /** The page of the run's attempt, which also tells its statuses from those of other runs. */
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

/** Only the newest status of a name counts, so one that lands twice does no harm. */
export async function postStatus(
  { octokit, owner, repo }: GitHubRepo,
  { sha, context, url }: StatusTarget,
  conclusion: keyof typeof STATES,
  title: string,
): Promise<void> {
  // GitHub refuses characters of four bytes here, such as most emoji.
  const description = title.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD').slice(0, MOST_DESCRIPTION_CHARACTERS);
  const status = { owner, repo, sha, context, description, state: STATES[conclusion], target_url: url };
  await writeOnce(() => octokit.rest.repos.createCommitStatus(status));
}

/** Whether another run has begun to judge the commit since this one did. It knows more, so the last word is its own. */
export async function isSuperseded(github: GitHubRepo, { sha, context, url }: StatusTarget): Promise<boolean> {
  const begun = (await listStatuses(github, sha, context)).filter(({ state }) => state === 'pending');
  return begun.findIndex(({ target_url }) => target_url === url) > 0;
}
