import type { Repository } from '../git/repository.js';
import type { Subject } from '../github/pulls.js';
import type { CommitGraph } from '../github/verify-base.js';
import { UserError } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';

interface JobCommits {
  /** Null for the first push to the default branch. */
  baseSha: string | null;
  /** The commit that is checked out. */
  testedSha: string;
}

/** Which commits to compare. A checkout of anything but the subject is refused. */
export async function commitsOf(repository: Repository, subject: Subject): Promise<JobCommits> {
  const testedSha = await repository.resolve('HEAD');
  const pull = subject.kind === 'pull-request' ? subject.pull : null;
  if (testedSha === subject.headSha) return { baseSha: await baseOf(repository, subject), testedSha };

  const [first, ...others] = await repository.parents(testedSha);
  const isTestMerge = pull && first && others.join() === subject.headSha;
  if (isTestMerge) return { baseSha: await fetched(repository, first), testedSha };
  const needed = pull
    ? `neither the pull request's head ${shortSha(subject.headSha)} nor its test merge`
    : `not ${shortSha(subject.headSha)}, which started this run`;
  throw new UserError(
    `The workspace holds the commit ${shortSha(testedSha)}, which is ${needed}. ` +
      'Leave the "ref" of actions/checkout at its default, and make no commit before this step.',
  );
}

async function baseOf(repository: Repository, subject: Subject): Promise<string | null> {
  const { headSha } = subject;
  switch (subject.kind) {
    case 'merge-group':
      return subject.baseSha && fetched(repository, subject.baseSha);
    case 'push':
      return subject.before && fetched(repository, subject.before);
    case 'branch':
      return repository.mergeBase(await tipOf(repository, subject.defaultBranch), headSha);
    case 'pull-request': {
      if (!subject.pull) throw new Error('A pull request that is replayed comes with its event.');
      // The event's base can be stale. But in a re-run after the merge, the branch's tip holds the head itself.
      const tip = await repository.fetchRef(`refs/heads/${subject.pull.baseRef}`);
      const forkedAt = tip && (await repository.mergeBase(tip, headSha));
      if (forkedAt && forkedAt !== headSha) return forkedAt;
      return repository.mergeBase(await fetched(repository, subject.pull.baseSha), headSha);
    }
  }
}

/** As for a tag or a nightly run on the default branch. It can show no gain, and must not undo the commit's verdict. */
export function isOwnBase(subject: Subject, baseSha: string | null): boolean {
  return subject.kind === 'branch' && baseSha === subject.headSha;
}

/** The checkout's history. It is shallow, so each commit is fetched when it is asked about. */
export function graphOfCheckout(repository: Repository): CommitGraph {
  return {
    parents: async (sha) => ((await repository.ensureCommit(sha)) ? repository.parents(sha) : []),
    async mergeBase(a, b) {
      const areHere = (await repository.ensureCommit(a)) && (await repository.ensureCommit(b));
      return areHere ? repository.findMergeBase(a, b) : null;
    },
    tip: (branch) => tipOf(repository, branch),
    readFile: async (sha, file) => repository.readFile(await fetched(repository, sha), file),
  };
}

async function fetched(repository: Repository, sha: string): Promise<string> {
  if (await repository.ensureCommit(sha)) return sha;
  throw unreachable(`The base, commit ${shortSha(sha)},`, ' If a force push removed it, push another commit.');
}

async function tipOf(repository: Repository, branch: string): Promise<string> {
  const tip = await repository.fetchRef(`refs/heads/${branch}`);
  if (tip === null) throw unreachable(`The branch ${branch}`);
  return tip;
}

function unreachable(what: string, more = ''): UserError {
  return new UserError(
    `${what} could not be fetched. Give the job "contents: read", or set "fetch-depth: 0" in actions/checkout.${more}`,
  );
}
