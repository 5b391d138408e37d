// An event shows its pull request as it was. A re-run or a slow run must look at it as it is now.
import { baseChangedMessage } from '../github/find-evidence.js';
import { getPull, openPullsAt, pullOf, type Pull, type Subject } from '../github/pulls.js';
import { UserError } from '../shared/errors.js';
import type { Job } from './job.js';
import type { StepOutcome } from './report.js';
import { orWarn } from './runner.js';

export const CLOSED: StepOutcome = { kind: 'nothing', reason: 'the pull request is closed' };

/** The subject with its pull request, where GitHub names one. */
export async function withPull(job: Job, subject: Subject): Promise<Subject> {
  if (subject.pull) {
    // A re-run gets the old event, which lacks a label that was added since.
    const now = await currentPull(job, subject);
    const added = now?.headSha === subject.headSha ? now.labels : [];
    return { ...subject, pull: { ...subject.pull, labels: [...subject.pull.labels, ...added] } };
  }
  const lookUp = async (): Promise<Subject> => ({ ...subject, pull: await pullOf(job.github, subject) });
  if (subject.kind === 'pull-request') return lookUp();
  const failure = 'The pull request of this commit, and so its label, could not be looked up';
  return (await orWarn(failure, lookUp, 'pull-requests: read')) ?? subject;
}

/** A verdict against the old base must not stand for a new one, so a change of the base is a UserError. */
export async function currentPull({ github }: Job, { pull }: Subject): Promise<Pull | null> {
  const now = pull ? await getPull(github, pull.number).catch(() => null) : null;
  if (now && now.baseRef !== pull?.baseRef) throw new UserError(baseChangedMessage(now));
  return now;
}

/** GitHub shows the job's own result on the head, where a pass would count for every pull request that has it. */
export async function leaveClosed({ github }: Job, headSha: string): Promise<StepOutcome> {
  const [open] = await openPullsAt(github, headSha);
  if (!open) return CLOSED;
  throw new UserError(
    `This run is for a closed pull request, and must not pass for pull request ${open.number}, which has the same ` +
      'head. If this job is required there, close and reopen that one to start a run of its own.',
  );
}
