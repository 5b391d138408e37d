// The two modes that run code: "check" replays and judges, and "measure" replays and uploads evidence.
import { prefixOfJob } from '../github/evidence-artifacts.js';
import { measuredFor } from '../github/find-evidence.js';
import { replayChange, type Replayed, type ReplayOptions } from '../replay/replay.js';
import { judge } from '../result/judge.js';
import { UserError, messageOf } from '../shared/errors.js';
import { uploadEvidence, uploadLogs } from './artifacts.js';
import { currentPull, withPull } from './current-pull.js';
import type { ChangeTrigger, Job } from './job.js';
import { acceptancesOf, judgeNow, logsOfRun, outcomeOfResult } from './judge-evidence.js';
import { fromLastRun, keepForNextRun } from './last-run.js';
import type { StepCheck } from './publish.js';
import { replayOptions } from './replay-options.js';
import type { ReportExtras, StepOutcome } from './report.js';
import { say } from './runner.js';

export interface StepWork {
  job: Job;
  change: ChangeTrigger;
  check: StepCheck;
  signal: AbortSignal;
}

export async function replayAndJudge(work: StepWork): Promise<StepOutcome> {
  const { job, change, check, signal } = work;
  const subject = await withPull(job, change.subject);
  const options = await replayOptions(job, change, signal);
  await check.start(options.commits.baseSha);
  // Not a measuring job's name, since the App would judge it. It is for the next run of this very step.
  const prefix = `simgate-checked-${job.stepId}-`;
  const accepting = { ...options, judging: { ...options.judging, ...(await acceptancesOf(job, subject)) } };
  return replayUnlessMeasured(work, accepting, prefix, async (replayed, extras) => {
    await currentPull(job, change.subject);
    const result = await judgeNow(job, subject, replayed.evidence);
    const outcome = await outcomeOfResult(job, subject, result, replayed, extras);
    if (subject.kind === 'pull-request') await keepForNextRun(job, prefix, replayed.evidence);
    return outcome;
  });
}

export async function measure(work: StepWork): Promise<StepOutcome> {
  const { job, change, signal } = work;
  const options = await replayOptions(job, change, signal);
  const prefix = prefixOfJob(options.configs.path, options.judging.scenarios ?? [], job.inputs.shard);
  const artifact = `${prefix}${job.attempt}`;
  return replayUnlessMeasured(work, { ...options, prepareRebaseline: true }, prefix, async (replayed, { links }) => {
    const { evidence, logs } = replayed;
    await uploadEvidence(artifact, evidence).catch((error: unknown) => {
      const fix = /\b409\b/.test(messageOf(error))
        ? 'Another job of this run measured the same; give each job its own "scenarios" or "shard".'
        : 'Run the job again, or use "mode: check", which needs no artifacts.';
      throw new UserError(`The evidence could not be uploaded (${messageOf(error)}). ${fix}`);
    });
    // This result only picks the logs: the verdict needs facts that a measuring job does not have.
    const uploaded = await uploadLogs(job, judge(evidence, options.judging), logs);
    return { kind: 'measured', evidence, artifact, links: [...uploaded, ...links] };
  });
}

/** Hands `use` the last run's evidence, where the event allows that, and else a replay's. */
async function replayUnlessMeasured(
  { job, change }: StepWork,
  options: ReplayOptions,
  prefix: string,
  use: (replayed: Replayed, extras: ReportExtras) => Promise<StepOutcome>,
): Promise<StepOutcome> {
  const { commits, judging } = options;
  const purpose = measuredFor(change.subject, judging);
  const { supplied, notes, last } = await fromLastRun(job, change, prefix);
  const isSameBase = last?.evidence.baseSha === commits.baseSha;
  if (last?.evidence.measuredFor === purpose && (isSameBase || change.brings === 'nothing')) {
    say(`Nothing is replayed: the run ${last.runId} measured this commit.`);
    const testedSha = isSameBase ? commits.testedSha : last.evidence.testedSha;
    const evidence = { ...last.evidence, testedSha, supplied };
    return use({ evidence, logs: [] }, { links: [logsOfRun(job, last.runId)], notes });
  }
  return replayChange({ ...options, judging: { ...judging, supplied } }, ({ evidence, logs }) =>
    use({ evidence: { ...evidence, measuredFor: purpose }, logs }, { links: [], notes }),
  );
}
