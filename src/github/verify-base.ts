// Whether a pull request is compared with the right commit. A job asks before it replays, and a judge of evidence again.
import type { Evidence } from '../gate/evidence.js';
import { UserError } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import type { GitHubRepo } from './client.js';
import { currentBase, pullBelow, type Pull } from './pulls.js';

/** A repository's history, from a job's checkout or from GitHub. */
export interface CommitGraph {
  /** Empty if there is no such commit. */
  parents(sha: string): Promise<string[]>;
  /** Null if either is missing, or they share no history. */
  mergeBase(a: string, b: string): Promise<string | null>;
  /** Names a branch's newest commit for `mergeBase`. */
  tip(branch: string): Promise<string>;
  readFile(sha: string, path: string): Promise<string | null>;
}

type ComparedCommits = Pick<Evidence, 'headSha' | 'testedSha' | 'configs'> & { baseSha: string };

/** More layers than a stack of pull requests has. It ends the walk down branches that are each other's base. */
const MOST_LAYERS = 100;

const NEW_TEST_MERGE =
  'After a change of the base branch, GitHub can keep the old test merge. Push a commit or update the branch, and ' +
  'leave the "ref" of actions/checkout at its default.';

/** Throws a UserError unless the base is the commit that the pull request would be merged into, or as good as that. */
export async function verifyPullBase(
  github: GitHubRepo,
  graph: CommitGraph,
  { baseSha, headSha, testedSha, configs }: ComparedCommits,
  pull: Pull,
): Promise<void> {
  if (baseSha === pull.baseSha) return;
  const refuse = (why: string, fix: string): UserError =>
    new UserError(`The change was tested against ${shortSha(baseSha)}, ${why}. ${fix}`);
  const onBranch = await commitOfBaseBranch(github, graph, baseSha, pull);
  if (onBranch === null) throw refuse(`which is not on ${pull.baseRef}`, NEW_TEST_MERGE);
  if (await isAncestor(graph, pull.baseSha, onBranch)) return;

  // A test merge may trail its branch. But no change may get an old base, with its lower score or its laxer rules.
  const forkedAt = await graph.mergeBase(pull.baseSha, headSha);
  if (forkedAt === null || !(await isAncestor(graph, forkedAt, onBranch))) {
    throw refuse(`which is older than the commit of ${pull.baseRef} that it builds on`, NEW_TEST_MERGE);
  }
  if (testedSha !== headSha && (await currentBase(github, pull)).wasChanged) {
    throw refuse(`which is an old commit of ${pull.baseRef}`, NEW_TEST_MERGE);
  }
  if (!isSameText(configs.base, await graph.readFile(pull.baseSha, configs.basePath ?? configs.path))) {
    throw refuse(`but ${configs.path} has changed on ${pull.baseRef} since then`, 'Update the branch.');
  }
}

/**
 * `sha` itself if it is on the pull request's base branch. In a stack, GitHub builds a test merge on the test merge of
 * the pull request below, which is on no branch; for such a one, the commit of the base branch that it merges.
 */
async function commitOfBaseBranch(
  github: GitHubRepo,
  graph: CommitGraph,
  sha: string,
  pull: Pull,
  layer = 1,
): Promise<string | null> {
  const tip = await graph.tip(pull.baseRef);
  if (await isAncestor(graph, sha, tip)) return sha;
  // A fork is in no stack, and could make up such a merge with any rules in it.
  if (pull.isFromFork || layer > MOST_LAYERS) return null;
  const [onto, merged] = await graph.parents(sha);
  if (!onto || !merged || !(await isAncestor(graph, merged, tip))) return null;
  const below = await pullBelow(github, pull);
  return below && (await commitOfBaseBranch(github, graph, onto, below, layer + 1)) ? merged : null;
}

/** Whether the commit `sha` is `ref` or in its history. */
export async function isAncestor(graph: CommitGraph, sha: string, ref: string): Promise<boolean> {
  return sha === ref || (await graph.mergeBase(sha, ref)) === sha;
}

/** Readers differ in whether they keep a byte order mark and the last line break. */
export function isSameText(a: string | null, b: string | null): boolean {
  const bare = (text: string | null): string | undefined => text?.replace(/^\uFEFF|\r?\n$/g, '');
  return bare(a) === bare(b);
}
