// A label, a review or a new title brings no code, but skipping the job would pass it. So the step judges the last
// run's evidence again. A replay could turn out better by luck, so none of them may start one just to get a verdict.
import { worstOfEach } from '../facts/supplied.js';
import type { Evidence, SuppliedFact } from '../gate/evidence.js';
import { isRefusal } from '../github/client.js';
import { findEvidence, type EvidenceSearch, type MeasuredRun } from '../github/find-evidence.js';
import { attemptOf, isOfPullRequest, listRuns, passedOrFailed } from '../github/runs.js';
import { UserError, messageOf } from '../shared/errors.js';
import { listed } from '../shared/words.js';
import { uploadEvidence } from './artifacts.js';
import type { ChangeTrigger, Job } from './job.js';
import { say } from './runner.js';

export interface FromLastRun {
  /** The step's facts, each no better than it was: a test that fails now counts, and one that passes only now does not. */
  supplied: SuppliedFact[];
  /** For the report, where that makes a difference. */
  notes: string[];
  /** What the last verdict rests on, if it can be judged again. */
  last?: { runId: number; evidence: Evidence };
}

/**
 * What the step takes over from its last run, which named its artifact with `prefix`. Where a verdict that may be red
 * cannot be repeated, that is a UserError.
 */
export async function fromLastRun(job: Job, change: ChangeTrigger, prefix: string): Promise<FromLastRun> {
  const { facts, mode } = job.inputs;
  const nothing = { supplied: facts, notes: [] };
  // Whoever re-runs the job asks for a fresh verdict.
  if (change.brings === 'code' || job.attempt > 1) return nothing;
  const search = await findLastEvidence(job, change, prefix).catch((error: unknown) => {
    const rights = isRefusal(error) ? '. The job needs "actions: read" and "pull-requests: read"' : '';
    throw cannotRepeat(change, `that could not be read (${messageOf(error)})${rights}`);
  });
  if (search.kind === 'not-started') return nothing;

  const { run } = search;
  const isMeasuring = mode === 'measure';
  const taken = search.kind === 'measured' ? worstFacts(facts, search, change) : nothing;
  // A report takes the newest evidence of whichever attempt.
  if (search.kind === 'measured' && (search.attempt === attemptOf(run) || (isMeasuring && passedOrFailed(run)))) {
    return { ...taken, last: { runId: run.id, evidence: search.evidence } };
  }
  // A measuring run passes whatever it found.
  const mayBeRed =
    (passedOrFailed(run) || search.kind === 'unreadable') && (isMeasuring || run.conclusion !== 'success');
  if (change.brings === 'nothing' && mayBeRed) {
    throw cannotRepeat(change, `the run ${run.id} left no evidence of it, or that has expired or is damaged`);
  }
  return taken;
}

export async function keepForNextRun(job: Job, prefix: string, evidence: Evidence): Promise<void> {
  await uploadEvidence(`${prefix}${job.attempt}`, evidence).catch((error: unknown) =>
    say(`The evidence was not kept for the next label or review (${messageOf(error)}).`),
  );
}

async function findLastEvidence(
  { github }: Job,
  { runId, subject }: ChangeTrigger,
  prefix: string,
): Promise<EvidenceSearch> {
  const runs = await listRuns(github, subject.headSha);
  const own = runs.find(({ id }) => id === runId);
  if (!own) throw new Error("GitHub's list of runs is out of date: it lacks this one");
  const others = runs.filter((run) => run !== own && run.path === own.path && isOfPullRequest(run));
  return (await findEvidence(github, subject, others, { prefix, beforeRunsEnd: true })).search;
}

function worstFacts(facts: SuppliedFact[], { evidence, run }: MeasuredRun, change: ChangeTrigger): FromLastRun {
  const supplied = worstOfEach([...evidence.supplied, ...facts]);
  const holdsNow = (name: string): boolean => facts.some((fact) => fact.name === name && fact.status === 'holds');
  const names = supplied.filter(({ name, status }) => status !== 'holds' && holdsNow(name)).map(({ name }) => name);
  if (names.length === 0) return { supplied, notes: [] };
  const why = `A label or a review does not clear what did not pass in the run ${run.id}: ${listed(names, 3)}.`;
  return { supplied, notes: [`${why} ${howToStartAfresh(change)}`] };
}

function cannotRepeat(change: ChangeTrigger, why: string): UserError {
  return new UserError(
    `A label, a review or a new title only repeats the last verdict, and ${why}.\n${howToStartAfresh(change)}`,
  );
}

function howToStartAfresh({ runId }: ChangeTrigger): string {
  return `For a fresh verdict, choose "Re-run all jobs" on the run ${runId}, or push a commit.`;
}
