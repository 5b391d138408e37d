// "mode: report" runs no code. It judges the evidence that other jobs uploaded.
import path from 'node:path';
import type { Evidence } from '../gate/evidence.js';
import { CONCLUSIONS, worstOf } from '../github/check-run.js';
import { prefixOfConfig } from '../github/evidence-artifacts.js';
import {
  evidenceToJudge,
  findEvidence,
  findEvidenceOfPulls,
  sharedHeadNotes,
  type SubjectEvidence,
} from '../github/find-evidence.js';
import { openPullsAt, type Subject } from '../github/pulls.js';
import { getRun, isOfPullRequest, listRunsWith, type WorkflowRun } from '../github/runs.js';
import type { Result } from '../result/types.js';
import { UserError } from '../shared/errors.js';
import { CLOSED, withPull } from './current-pull.js';
import type { ChangeTrigger, Job } from './job.js';
import { judgeNow, logsOfRun, outcomeOfResult } from './judge-evidence.js';
import { fromLastRun, keepForNextRun, type FromLastRun } from './last-run.js';
import type { StepWork } from './replay-modes.js';
import type { StepOutcome } from './report.js';

type SubjectVerdict =
  | { kind: 'judged'; subject: Subject; result: Result; evidence: Evidence; runId: number; notes: string[] }
  | { kind: 'problem'; subject: Subject; message: string };

export async function reportOnEvidence(work: StepWork): Promise<StepOutcome> {
  const { job, change } = work;
  const all = await findMeasured(job, change, await withPull(job, change.subject));
  const [first, ...others] = all;
  // A run that began after its pull request was closed has measured nothing.
  const isClosed = first.subject.kind === 'pull-request' && first.subject.pull?.open === false;
  if (isClosed && first.search.kind !== 'measured') return CLOSED;

  const verdicts: [SubjectVerdict, ...SubjectVerdict[]] = [await judgeMeasured(work, first)];
  for (const other of others) verdicts.push(await judgeMeasured(work, other));
  const worst = worstOf(verdicts, (it) => CONCLUSIONS[it.kind === 'judged' ? it.result.verdict : 'blocked']);
  const notes = sharedHeadNotes(all, worst.subject);
  if (worst.kind === 'problem') return { kind: 'problem', message: [worst.message, ...notes].join('\n') };
  const extras = { links: [logsOfRun(job, worst.runId)], notes: [...notes, ...worst.notes] };
  return outcomeOfResult(job, worst.subject, worst.result, { evidence: worst.evidence, logs: [] }, extras);
}

/** A report in the measuring run judges that run. One under workflow_run speaks for every pull request with the head. */
async function findMeasured(
  job: Job,
  { run, runId }: ChangeTrigger,
  subject: Subject,
): Promise<[SubjectEvidence, ...SubjectEvidence[]]> {
  const { github } = job;
  const query = { prefix: prefixOfConfig(configPathOf(job)) };
  if (!run) {
    // Its measuring jobs have ended, though the run has not.
    const own = { ...(await getRun(github, runId)), status: 'completed', conclusion: null };
    return [await findEvidence(github, subject, [own], query)];
  }
  const runs = (await listRunsWith(github, subject.headSha, [run])).filter((other) => measuresTheSame(run, other));
  if (subject.kind !== 'pull-request' || !subject.pull) return [await findEvidence(github, subject, runs, query)];

  const { pull } = subject;
  const open = await openPullsAt(github, subject.headSha);
  const isMissing = pull.open && !open.some(({ number }) => number === pull.number);
  const [first = pull, ...others] = isMissing ? [pull, ...open] : open;
  return findEvidenceOfPulls(github, [first, ...others], runs, query);
}

function measuresTheSame(a: WorkflowRun, b: WorkflowRun): boolean {
  if (a.path !== b.path) return false;
  return isOfPullRequest(a) ? isOfPullRequest(b) : a.event === b.event && a.head_branch === b.head_branch;
}

async function judgeMeasured({ job, change, check }: StepWork, found: SubjectEvidence): Promise<SubjectVerdict> {
  const { subject } = found;
  try {
    const { evidence, run } = await evidenceToJudge(job.github, found, configPathOf(job));
    await check.start(evidence.baseSha);
    const { supplied, notes } = await factsOfReport(job, change, evidence);
    const result = await judgeNow(job, subject, evidence, supplied);
    return { kind: 'judged', subject, result, evidence, runId: run.id, notes };
  } catch (error) {
    if (error instanceof UserError) return { kind: 'problem', subject, message: error.message };
    throw error;
  }
}

/** The report's own facts are in no measuring job's evidence, so it leaves them for its next run itself. */
async function factsOfReport(job: Job, change: ChangeTrigger, evidence: Evidence): Promise<FromLastRun> {
  if (job.inputs.facts.length === 0 || !change.subject.pull) return { supplied: job.inputs.facts, notes: [] };
  const prefix = `simgate-reported-${job.stepId}-`;
  const taken = await fromLastRun(job, change, prefix);
  await keepForNextRun(job, prefix, { ...evidence, scenarios: [], supplied: taken.supplied });
  return taken;
}

function configPathOf({ inputs }: Job): string {
  return path.posix.normalize(inputs.config);
}
