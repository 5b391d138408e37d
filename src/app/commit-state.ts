// Which part a commit plays, as GitHub has it now, and what was measured for that part.
import type { CheckState } from '../github/check-state.js';
import { statusOf, unlessMissing, type GitHubRepo } from '../github/client.js';
import {
  findEvidence,
  findEvidenceOfPulls,
  type EvidenceQuery,
  type SubjectEvidence,
} from '../github/find-evidence.js';
import { getPull, openPullsAt, parseQueueRef, pullOf, subjectOfRun, type Pull, type Subject } from '../github/pulls.js';
import { getRun, listRunsWith, type WorkflowRun } from '../github/runs.js';
import { measuringWorkflows } from './measuring-workflows.js';
import type { CommitJob } from './queue.js';

export interface CommitState {
  /** One for a push or a merge group, and one for each pull request that counts. Each has its pull request looked up. */
  subjects: [SubjectEvidence, ...SubjectEvidence[]];
  /** Its pull request is closed or has moved on, so a verdict that it has stays. */
  outdated: boolean;
}

/**
 * Null if the commit is nothing to judge. A commit has one check but can play several parts, as when a merge group
 * lands on the default branch; the last part that it has reached counts, whatever the order of the deliveries.
 */
export async function readCommit(
  github: GitHubRepo,
  job: CommitJob,
  state: CheckState,
  evidence: EvidenceQuery,
): Promise<CommitState | null> {
  const { sha: headSha, defaultBranch } = job;
  const all = await knownRuns(github, job, state);
  const runsOf = (kind: Subject['kind']) => all.filter((run) => subjectOfRun(run, defaultBranch).kind === kind);
  const judged = all.find(({ id }) => id === state.run);
  const query = { ...evidence, measures: measuringWorkflows(github, defaultBranch, judged) };

  // A repository need not measure its pushes, so they get a check only once it does.
  const push = { kind: 'push', headSha, branch: defaultBranch, before: null } as const;
  const { search } = await findEvidence(github, push, runsOf('push'), query);
  if (search.kind !== 'not-started') {
    return { subjects: [{ subject: { ...push, pull: await pullOf(github, push) }, search }], outdated: false };
  }

  const ref = job.mergeGroup?.ref ?? runsOf('merge-group')[0]?.head_branch ?? '';
  if (job.mergeGroup || ref !== '' || state.group !== undefined) {
    const number = parseQueueRef(ref)?.number ?? state.pull;
    const pull = number === undefined ? null : await unlessMissing(getPull(github, number));
    const baseSha = job.mergeGroup?.baseSha ?? state.group ?? null;
    const subject = { kind: 'merge-group', headSha, ref, baseSha, pull } as const;
    const found = await findEvidence(github, subject, runsOf('merge-group'), query);
    return { subjects: [found], outdated: pull?.open === false };
  }

  const runs = runsOf('pull-request');
  const pulls = await pullsOfCommit(github, job, state, runs[0]);
  const [first, ...others] = pulls.filter((pull) => pull.open && pull.headSha === headSha);
  if (first) return { subjects: await findEvidenceOfPulls(github, [first, ...others], runs, query), outdated: false };
  const [former] = pulls;
  if (!former) return null;
  // Approvals count for the commit that they were given to, and a label is about the newest one.
  const pull = former.headSha === headSha ? former : { ...former, headSha, labels: [] };
  return { subjects: await findEvidenceOfPulls(github, [pull], runs, query), outdated: true };
}

/** GitHub's list can lack a run that a delivery told of, or the one that the check rests on. */
async function knownRuns(
  github: GitHubRepo,
  { sha, ended = [] }: CommitJob,
  state: CheckState,
): Promise<WorkflowRun[]> {
  const runs = await listRunsWith(github, sha, ended);
  if (state.run === undefined || runs.some(({ id }) => id === state.run)) return runs;
  const judged = await unlessMissing(getRun(github, state.run));
  return judged ? [...runs, judged] : runs;
}

/** Those that the check or a delivery names, which may have moved on, and the open ones that have the commit. */
async function pullsOfCommit(
  github: GitHubRepo,
  job: CommitJob,
  state: CheckState,
  run?: WorkflowRun,
): Promise<Pull[]> {
  const pulls = new Map((await openPullsAt(github, job.sha)).map((pull) => [pull.number, pull]));
  for (const number of new Set([state.pull, job.pull?.number])) {
    if (number === undefined) continue;
    const pull = await getPull(github, number).catch((error: unknown) => {
      if (statusOf(error) === 404 && number === job.pull?.number) return job.pull;
      throw error;
    });
    pulls.set(number, pull);
  }
  if (pulls.size > 0 || !run) return [...pulls.values()];
  const closed = await pullOf(github, subjectOfRun(run, job.defaultBranch));
  return closed ? [closed] : [];
}
