// A label, a review or a new title brings no code, but skipping the job would pass it. So the step judges the last
// run's evidence again. A replay could turn out better by luck, so none of them may start one just to get a verdict.
import { worstOfEach } from '../facts/supplied.js';
import type { Evidence, SuppliedFact } from '../gate/evidence.js';
import { findLastRun } from '../github/evidence.js';
import type { Subject } from '../github/pulls.js';
import { UserError, messageOf } from '../shared/errors.js';
import type { ChangeTrigger, Job } from './job.js';

interface Inherited {
  /** The step's facts, each no better than it was: a test that fails now counts, and one that passes only now does not. */
  supplied: SuppliedFact[];
  /** What the verdict that stands rests on. */
  standing?: { runId: number; evidence: Evidence };
}

/** What evidence must have been measured for, to be judged again. A rebaseline changes what must be replayed. */
export function purposeOf(subject: Subject, isAccepted: boolean): string {
  return `${pullMark(subject)}${subject.pull?.baseRef} ${isAccepted}`;
}

/** Pull requests can share a head. */
function pullMark({ headSha, pull }: Subject): string {
  return `${headSha} ${pull?.number} `;
}

/**
 * What the step takes over from its last run, which named its artifact with `prefix`. Where the event brings nothing,
 * and a verdict that may be red cannot be repeated, that is a UserError.
 */
export async function inherit(job: Job, { news, runId, subject }: ChangeTrigger, prefix: string): Promise<Inherited> {
  const { facts, mode } = job.inputs;
  // Whoever re-runs the job asks for a fresh verdict.
  if (news === 'code' || job.attempt > 1) return { supplied: facts };
  const isForeign = ({ measuredFor }: Evidence): boolean => measuredFor?.startsWith(pullMark(subject)) === false;
  const query = { runId, headSha: subject.headSha, prefix };
  const last = await findLastRun(job.github, query, isForeign).catch((error: unknown) => {
    if (news === 'consent') return null;
    throw cannotRepeat(`that could not be read (${messageOf(error)}). The job needs "actions: read"`);
  });
  if (!last) return { supplied: facts };

  const { id, evidence, rerun, passed } = last;
  const supplied = worstOfEach([...(evidence?.supplied ?? []), ...facts]);
  const hasEnded = passed !== undefined;
  // A report takes the newest evidence of whichever attempt, and a measuring run passes whatever it found.
  const measures = mode === 'measure';
  if (evidence && (!rerun || (measures && hasEnded))) return { supplied, standing: { runId: id, evidence } };
  if (news === 'nothing' && hasEnded && (measures || !passed)) {
    throw cannotRepeat(`the run ${id} left no evidence of it, or that has expired`);
  }
  return { supplied };
}

function cannotRepeat(why: string): UserError {
  return new UserError(
    `A label, a comment or a new title only repeats the last verdict, and ${why}.\n` +
      'For a fresh verdict, choose "Re-run all jobs" on this run, or push a commit.',
  );
}
