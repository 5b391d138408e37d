import { UserError } from '../shared/errors.js';
import { unlessMissing, type GitHubClient, type GitHubRepo } from './client.js';

/** A small text file at a commit or branch; null if it is not there. */
export async function readFileAt(github: GitHubRepo, ref: string, path: string): Promise<string | null> {
  const file = await fileAt(github, ref, path);
  if (!file) return null;
  if (!file.bytes) throw new UserError(`${path} is over 1 MB, which is too large to read. Shorten it.`);
  return file.bytes.toString();
}

/** A file of up to 100 MB. */
export async function readLargeFileAt(github: GitHubRepo, ref: string, path: string): Promise<Buffer | null> {
  const { octokit, owner, repo } = github;
  const file = await fileAt(github, ref, path);
  if (!file) return null;
  if (file.bytes) return file.bytes;
  return Buffer.from((await octokit.rest.git.getBlob({ owner, repo, file_sha: file.sha })).data.content, 'base64');
}

/** Above 1 MB GitHub sends no content, which must not be taken for an empty file. */
async function fileAt({ octokit, owner, repo }: GitHubRepo, ref: string, path: string) {
  const data = (await unlessMissing(octokit.rest.repos.getContent({ owner, repo, path, ref })))?.data;
  if (!data || !('content' in data)) return null;
  return { sha: data.sha, bytes: data.encoding === 'none' ? null : Buffer.from(data.content, 'base64') };
}

/** Null if GitHub has no such commit. */
export async function parentsOf({ octokit, owner, repo }: GitHubRepo, sha: string): Promise<string[] | null> {
  const commit = await unlessMissing(octokit.rest.git.getCommit({ owner, repo, commit_sha: sha }));
  return commit && commit.data.parents.map((parent) => parent.sha);
}

/** Null if either is missing or they share no history. */
export async function mergeBaseOf({ octokit, owner, repo }: GitHubRepo, a: string, b: string): Promise<string | null> {
  const query = { owner, repo, basehead: `${a}...${b}`, per_page: 1 };
  return (
    (await unlessMissing(octokit.rest.repos.compareCommitsWithBasehead(query)))?.data.merge_base_commit.sha ?? null
  );
}

/** Whether the commit `sha` is `ref` or in its history. */
export async function isAncestor(github: GitHubRepo, sha: string, ref: string): Promise<boolean> {
  return sha === ref || (await mergeBaseOf(github, sha, ref)) === sha;
}

type RunList = Awaited<ReturnType<GitHubClient['rest']['actions']['listWorkflowRunsForRepo']>>;
type ListedRun = RunList['data']['workflow_runs'][number];

/** The workflow runs of a commit. */
export function listRuns({ octokit, owner, repo }: GitHubRepo, head_sha: string): Promise<ListedRun[]> {
  return octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { owner, repo, head_sha, per_page: 100 });
}

/** `author_association` is no permission, so ask. GitHub gives maintain as "write" and triage as "read". */
export async function canWrite({ octokit, owner, repo }: GitHubRepo, username: string): Promise<boolean> {
  const reply = await unlessMissing(octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
  return reply?.data.permission === 'admin' || reply?.data.permission === 'write';
}
