import { UserError } from '../shared/errors.js';
import { unlessMissing, type GitHubRepo } from './client.js';
import type { CommitGraph } from './verify-base.js';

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

/** The repository's history, as GitHub has it. */
export function graphOnGitHub(github: GitHubRepo): CommitGraph {
  const { octokit, owner, repo } = github;
  return {
    async parents(commit_sha) {
      const commit = await unlessMissing(octokit.rest.git.getCommit({ owner, repo, commit_sha }));
      return commit?.data.parents.map(({ sha }) => sha) ?? [];
    },
    async mergeBase(a, b) {
      const query = { owner, repo, basehead: `${a}...${b}`, per_page: 1 };
      const compared = await unlessMissing(octokit.rest.repos.compareCommitsWithBasehead(query));
      return compared?.data.merge_base_commit.sha ?? null;
    },
    tip: (branch) => Promise.resolve(branch),
    readFile: (sha, path) => readFileAt(github, sha, path),
  };
}

/** `author_association` is no permission, so ask. GitHub gives maintain as "write" and triage as "read". */
export async function canWrite({ octokit, owner, repo }: GitHubRepo, username: string): Promise<boolean> {
  const reply = await unlessMissing(octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
  return reply?.data.permission === 'admin' || reply?.data.permission === 'write';
}
