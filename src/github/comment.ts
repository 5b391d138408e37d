import { shortHash } from '../shared/words.js';
import { statusOf, unlessMissing, writeOnce, type GitHubRepo } from './client.js';

/** Who a workflow's own token writes as. */
const ACTIONS_BOT = 'github-actions[bot]';

interface PullComment {
  id: number;
  body?: string;
  /** Null for a deleted account. */
  user?: { login: string } | null;
}

/**
 * Keeps one comment for a check on a pull request, edited in place. With `onlyIfExists` none is posted, but one that an
 * earlier push left is brought up to date.
 */
export async function keepComment(
  github: GitHubRepo,
  pullNumber: number,
  checkName: string,
  markdown: string,
  { onlyIfExists = false }: { onlyIfExists?: boolean } = {},
): Promise<void> {
  const { octokit, owner, repo } = github;
  const { issues } = octokit.rest;
  // A digest, since a name could end the HTML comment. Comments that are on GitHub are found by it: it must not change.
  const marker = `<!-- simgate ${shortHash(checkName)} -->`;
  const body = `${marker}\n${markdown}`;

  await writeOnce(async (again) => {
    const [oldest, ...doubles] = await ownComments(github, pullNumber, marker);
    // Someone can delete the comment after it was listed.
    const kept =
      oldest &&
      (oldest.body === body ||
        (await unlessMissing(issues.updateComment({ owner, repo, comment_id: oldest.id, body }))));
    if (!kept && !onlyIfExists) {
      await issues.createComment({ owner, repo, issue_number: pullNumber, body });
      // The list may have lagged behind an earlier attempt's post.
      if (again) doubles.push(...(await ownComments(github, pullNumber, marker)).slice(0, -1));
    }
    for (const { id } of doubles) await unlessMissing(issues.deleteComment({ owner, repo, comment_id: id }));
  });
}

/** Anyone can paste the marker, and the token may edit anyone's comment, so the author decides. */
async function ownComments(github: GitHubRepo, pullNumber: number, marker: string): Promise<PullComment[]> {
  const { octokit, owner, repo } = github;
  const query = { owner, repo, issue_number: pullNumber, per_page: 100 };
  const all: PullComment[] = await octokit.paginate(octokit.rest.issues.listComments, query);
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  const byWorkflow = ({ user = { login: ACTIONS_BOT } }: PullComment): boolean => user?.login === ACTIONS_BOT;
  if (marked.every(byWorkflow)) return marked;
  const self = await loginOf(github);
  return marked.filter((comment) => byWorkflow(comment) || comment.user?.login === self);
}

/** Only GraphQL tells an App's token who it is. Where that is closed to it, the token is taken for a workflow's. */
async function loginOf({ octokit }: GitHubRepo): Promise<string> {
  try {
    return (await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
  } catch (error) {
    if (statusOf(error) >= 500) throw error;
    return ACTIONS_BOT;
  }
}
