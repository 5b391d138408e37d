import type { Evidence } from '../gate/evidence.js';
import { UserError } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import type { GitHubRepo } from './client.js';
import { parseQueueRef, pullOf, type Pull, type Subject } from './pulls.js';
import { graphOnGitHub } from './repository.js';
import { isAncestor, isSameText, verifyPullBase, type CommitGraph } from './verify-base.js';

/**
 * Holds evidence against what GitHub knows: its commits must be the subject's, and its rules those that are committed.
 * The measurements themselves cannot be checked. Throws a UserError that says what does not fit.
 */
export async function verifyEvidence(
  github: GitHubRepo,
  evidence: Evidence,
  subject: Subject,
  configPath: string,
): Promise<void> {
  const { headSha, testedSha, baseSha, configs } = evidence;
  const graph = graphOnGitHub(github);
  if (headSha !== subject.headSha) {
    refuse(`is for another commit: ${shortSha(headSha)}, not ${shortSha(subject.headSha)}`);
  }
  if (evidence.dirty) refuse('was measured with uncommitted changes');
  if (configs.path !== configPath) refuse(`is for other rules: ${configs.path}, not ${configPath}`);

  if (subject.kind === 'pull-request') {
    const pull = await pullOf(github, subject);
    if (!pull) refuse(`is for ${shortSha(headSha)}, which is no longer the head of a pull request`, '');
    await verifyPullCommits(github, graph, evidence, pull);
  } else if (testedSha !== headSha) {
    refuse(`was measured on another commit: ${shortSha(testedSha)}, not ${shortSha(headSha)}`);
  } else if (!(await isRightBase(graph, baseSha, subject))) {
    refuseBase(baseSha, `the base of ${shortSha(headSha)}`);
  }

  for (const [sha, file, text] of [
    [baseSha, configs.basePath ?? configPath, configs.base],
    [testedSha, configPath, configs.head],
    // A config has moved only if the base has none in the new place.
    ...(configs.basePath === undefined ? [] : [[baseSha, configPath, null] as const]),
  ] as const) {
    if (!isSameText(text, sha && (await graph.readFile(sha, file)))) {
      refuse(`is for other rules than those in ${file} at ${sha ? shortSha(sha) : 'the base'}`);
    }
  }
}

async function verifyPullCommits(
  github: GitHubRepo,
  graph: CommitGraph,
  evidence: Evidence,
  pull: Pull,
): Promise<void> {
  const { headSha, testedSha, baseSha } = evidence;
  const branch = pull.baseRef;
  if (baseSha === null) refuseBase(baseSha, `a commit of ${branch}`);
  if (testedSha !== headSha && (await graph.parents(testedSha)).join() !== [baseSha, headSha].join()) {
    refuse(
      `was measured on ${shortSha(testedSha)}, which is no merge of ${shortSha(headSha)} into ${shortSha(baseSha)}`,
    );
  }
  if (testedSha === headSha && baseSha !== (await graph.mergeBase(pull.baseSha, headSha))) {
    if (baseSha !== (await graph.mergeBase(branch, headSha))) refuseBase(baseSha, `the merge base with ${branch}`);
  }
  await verifyPullBase(github, graph, { ...evidence, baseSha }, pull);
}

async function isRightBase(
  graph: CommitGraph,
  baseSha: string | null,
  subject: Exclude<Subject, { kind: 'pull-request' }>,
): Promise<boolean> {
  const { headSha } = subject;
  switch (subject.kind) {
    case 'merge-group':
      if (subject.baseSha !== null) return baseSha === subject.baseSha;
      return baseSha === parseQueueRef(subject.ref)?.baseSha || baseSha === (await graph.parents(headSha))[0];
    case 'push':
      if (baseSha === subject.before) return true;
      if (baseSha === null || (await isAncestor(graph, headSha, baseSha))) return false;
      // The workflow is the default branch's own. Its run does not say what came before the push, and its base can be
      // an accepted commit within the push.
      if (subject.before === null) return true;
      return (await isAncestor(graph, subject.before, baseSha)) && isAncestor(graph, baseSha, headSha);
    case 'branch':
      return baseSha !== null && baseSha === (await graph.mergeBase(subject.defaultBranch, headSha));
  }
}

function refuseBase(baseSha: string | null, needed: string): never {
  const fix = "Leave the checkout's ref at its default, then push again or update the branch.";
  refuse(`compares with ${baseSha ? shortSha(baseSha) : 'no base'}, not with ${needed}`, fix);
}

function refuse(why: string, fix = 'Replay again.'): never {
  throw new UserError(`The evidence ${why}. ${fix}`.trim());
}
