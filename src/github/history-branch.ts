import pRetry from 'p-retry';
import type { Result } from '../result/types.js';
import { MILESTONES_FILE, renderMilestones } from '../history/render.js';
import { HISTORY_BRANCH, HISTORY_FILE, HISTORY_PLACE, withResult } from '../history/record.js';
import { formatTable, parseTable } from '../history/rows.js';
import { shortSha } from '../shared/words.js';
import { isLostWrite, statusOf, unlessMissing, type GitHubRepo } from './client.js';
import { readLargeFileAt } from './repository.js';

/** A lost race means that another writer won, so this many can race. */
const MOST_ATTEMPTS = 40;
/** 422 is also how GitHub refuses for good, as under a branch rule. Then the tip stays where it is. */
const MOST_ATTEMPTS_AT_ONE_TIP = 6;
/** A lost race, and an object that a lagging server does not have yet. */
const TRANSIENT_STATUSES = [404, 409, 422];

/** The text of the history; null if there is none. */
export async function readHistory(github: GitHubRepo): Promise<string | null> {
  return (await readLargeFileAt(github, HISTORY_BRANCH, HISTORY_FILE))?.toString() ?? null;
}

/** Records a push to the default branch. Each attempt starts from the branch as it is, and finds a write that landed. */
export async function appendHistory(github: GitHubRepo, result: Result): Promise<void> {
  let tip: string | null = null;
  let attemptsAtTip = 0;
  const attempt = async (): Promise<void> => {
    attemptsAtTip++;
    const found = await tipOf(github);
    if (found !== tip) [tip, attemptsAtTip] = [found, 1];
    await appendAt(github, tip, result);
  };
  await pRetry(attempt, {
    retries: MOST_ATTEMPTS - 1,
    minTimeout: 150,
    factor: 1.5,
    maxTimeout: 30_000,
    randomize: true,
    shouldRetry: ({ error }) =>
      (isLostWrite(error) || TRANSIENT_STATUSES.includes(statusOf(error))) && attemptsAtTip < MOST_ATTEMPTS_AT_ONE_TIP,
  });
}

async function tipOf({ octokit, owner, repo }: GitHubRepo): Promise<string | null> {
  const ref = await unlessMissing(octokit.rest.git.getRef({ owner, repo, ref: `heads/${HISTORY_BRANCH}` }));
  return ref?.data.object.sha ?? null;
}

async function appendAt(github: GitHubRepo, tip: string | null, result: Result): Promise<void> {
  const { octokit, owner, repo } = github;
  const { git } = octokit.rest;
  const baseTree = tip === null ? undefined : (await git.getCommit({ owner, repo, commit_sha: tip })).data.tree.sha;
  const history = parseTable(tip && baseTree ? await historyAt(github, tip, baseTree) : '', HISTORY_PLACE);
  const table = withResult(history, result, new Date().toISOString().slice(0, 10));
  if (!table) return;

  const files = { [HISTORY_FILE]: formatTable(table), [MILESTONES_FILE]: renderMilestones(table.rows) };
  const entries = Object.entries(files).map(
    ([path, content]) => ({ path, content, mode: '100644', type: 'blob' }) as const,
  );
  const { data: tree } = await git.createTree({ owner, repo, base_tree: baseTree, tree: entries });
  // No subject is quoted: a mention in a commit message would notify, and "fixes #1" would link.
  const message = `Record ${shortSha(result.headSha)}: ${result.verdict}`;
  const { data: commit } = await git.createCommit({ owner, repo, message, tree: tree.sha, parents: tip ? [tip] : [] });
  const move = { owner, repo, sha: commit.sha };
  if (tip) await git.updateRef({ ...move, ref: `heads/${HISTORY_BRANCH}`, force: false });
  else await git.createRef({ ...move, ref: `refs/heads/${HISTORY_BRANCH}` });
}

/** The tree has the last word, so that a 404 from a lagging server is never taken for an empty history. */
async function historyAt(github: GitHubRepo, commit: string, tree: string): Promise<Buffer | string> {
  const { octokit, owner, repo } = github;
  const history = await readLargeFileAt(github, commit, HISTORY_FILE);
  if (history) return history;
  const { data } = await octokit.rest.git.getTree({ owner, repo, tree_sha: tree });
  if (!data.tree.some(({ path }) => path === HISTORY_FILE)) return '';
  throw Object.assign(new Error(`GitHub did not give ${HISTORY_PLACE}`), { status: 404 });
}
