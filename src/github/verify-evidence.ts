import type { Evidence } from '../gate/evidence.js';
import { UserError } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import type { GitHubRepo } from './client.js';
import { parseQueueRef, pullOf, type Pull, type Subject } from './pulls.js';
import { isAncestor, mergeBaseOf, parentsOf, readFileAt } from './repository.js';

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
  if (headSha !== subject.headSha) {
    refuse(`is for another commit: ${shortSha(headSha)}, not ${shortSha(subject.headSha)}`);
  }
  if (evidence.dirty) refuse('was measured with uncommitted changes');
  if (configs.path !== configPath) refuse(`is for other rules: ${configs.path}, not ${configPath}`);

  if (subject.kind === 'pull-request') {
    const pull = await pullOf(github, subject);
    if (!pull) refuse(`is for ${shortSha(headSha)}, which is no longer the head of a pull request`, '');
    await verifyPullBase(github, evidence, pull);
  } else if (testedSha !== headSha) {
    refuse(`was measured on another commit: ${shortSha(testedSha)}, not ${shortSha(headSha)}`);
  } else if (!(await isRightBase(github, baseSha, subject))) {
    refuseBase(baseSha, `the base of ${shortSha(headSha)}`);
  }

  for (const [sha, file, text] of [
    [baseSha, configs.basePath ?? configPath, configs.base],
    [testedSha, configPath, configs.head],
    // A config has moved only if the base has none in the new place.
    ...(configs.basePath === undefined ? [] : [[baseSha, configPath, null] as const]),
  ] as const) {
    if (!sameText(text, sha && (await readFileAt(github, sha, file)))) {
      refuse(`is for other rules than those in ${file} at ${sha ? shortSha(sha) : 'the base'}`);
    }
  }
}

async function verifyPullBase(github: GitHubRepo, evidence: Evidence, pull: Pull): Promise<void> {
  const { headSha, testedSha, baseSha, configs } = evidence;
  const branch = pull.baseRef;
  if (baseSha === null) refuseBase(baseSha, `a commit of ${branch}`);
  if (testedSha !== headSha && (await parentsOf(github, testedSha))?.join() !== [baseSha, headSha].join()) {
    refuse(
      `was measured on ${shortSha(testedSha)}, which is no merge of ${shortSha(headSha)} into ${shortSha(baseSha)}`,
    );
  }
  if (testedSha === headSha && baseSha !== (await mergeBaseOf(github, pull.baseSha, headSha))) {
    if (baseSha !== (await mergeBaseOf(github, branch, headSha))) refuseBase(baseSha, `the merge base with ${branch}`);
  }
  if (baseSha === pull.baseSha) return;
  if (!(await isAncestor(github, baseSha, branch))) refuseBase(baseSha, `a commit of ${branch}`);
  if (await isAncestor(github, pull.baseSha, baseSha)) return;

  // A test merge may trail its branch. But no change may pick an old base for its lower score or its laxer rules.
  const forkedAt = await mergeBaseOf(github, pull.baseSha, headSha);
  if (forkedAt === null || !(await isAncestor(github, forkedAt, baseSha))) {
    refuseBase(baseSha, `the commit of ${branch} that the change builds on, or a later one`);
  }
  if (!sameText(configs.base, await readFileAt(github, pull.baseSha, configs.basePath ?? configs.path))) {
    refuse(
      `is for other rules: ${configs.path} has changed on ${branch} since ${shortSha(baseSha)}`,
      'Update the branch.',
    );
  }
}

async function isRightBase(
  github: GitHubRepo,
  baseSha: string | null,
  subject: Exclude<Subject, { kind: 'pull-request' }>,
): Promise<boolean> {
  const { headSha } = subject;
  switch (subject.kind) {
    case 'merge-group':
      if (subject.baseSha !== null) return baseSha === subject.baseSha;
      return baseSha === parseQueueRef(subject.ref)?.baseSha || baseSha === (await parentsOf(github, headSha))?.[0];
    case 'push':
      if (baseSha === subject.before) return true;
      if (baseSha === null || (await isAncestor(github, headSha, baseSha))) return false;
      // The workflow is the default branch's own. Its run does not say what came before the push, and its base can be
      // an accepted commit within the push.
      if (subject.before === null) return true;
      return (await isAncestor(github, subject.before, baseSha)) && isAncestor(github, baseSha, headSha);
    case 'branch':
      return baseSha !== null && baseSha === (await mergeBaseOf(github, subject.defaultBranch, headSha));
  }
}

/** Readers differ in whether they keep a byte order mark and the last line break. */
function sameText(a: string | null, b: string | null): boolean {
  const bare = (text: string | null): string | undefined => text?.replace(/^\uFEFF|\r?\n$/g, '');
  return bare(a) === bare(b);
}

function refuseBase(baseSha: string | null, needed: string): never {
  const fix = "Leave the checkout's ref at its default, then push again or update the branch.";
  refuse(`compares with ${baseSha ? shortSha(baseSha) : 'no base'}, not with ${needed}`, fix);
}

function refuse(why: string, fix = 'Replay again.'): never {
  throw new UserError(`The evidence ${why}. ${fix}`.trim());
}
