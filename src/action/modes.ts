import fs from 'node:fs';
import path from 'node:path';
import type { Evidence, SuppliedFact } from '../gate/evidence.js';
import { judge } from '../result/judge.js';
import { Repository } from '../git/repository.js';
import { isRefusal } from '../github/client.js';
import { evidencePrefix, listEvidence, readEvidence } from '../github/evidence.js';
import { lookUpGitHub } from '../github/facts.js';
import { readHistory } from '../github/history-branch.js';
import { currentBase, getPull, openPullAt, pullOf, type Pull, type Subject } from '../github/pulls.js';
import { findAcceptance, findAcceptedCommit, findRebaseline } from '../github/rebaseline.js';
import { bestOnRecord } from '../history/record.js';
import { readConfigs, replayChange, type Replayed, type ReplayOptions } from '../replay/replay.js';
import { renderHtml } from '../report/html.js';
import { UserError, messageOf } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import { uploadEvidence, uploadReport, type Link } from './artifacts.js';
import { commitsOf } from './commits.js';
import { scenariosOf, type Mode } from './inputs.js';
import type { ChangeTrigger, Job } from './job.js';
import { inherit, purposeOf } from './last-run.js';
import type { StepCheck } from './publish.js';
import type { Judged, Outcome } from './report.js';
import { actionsCache, orWarn, say } from './runner.js';

interface Task {
  job: Job;
  change: ChangeTrigger;
  check: StepCheck;
  signal: AbortSignal;
}

const CLOSED: Outcome = { kind: 'nothing', reason: 'the pull request is closed' };

export const WORK_OF_MODE: Record<Mode, (task: Task) => Promise<Outcome>> = {
  async check(task) {
    const { job } = task;
    const subject = await withPull(task);
    const options = await replayOptions(task);
    await startCheck(task, options.commits.baseSha);
    const acceptedBy = await findAcceptance(job.github, subject, job.inputs.checkName);
    const rebaseline = await findRebaseline(job.github, subject.pull ?? null, acceptedBy);
    // Not a measuring job's name, since the App would judge it. It is for the next run of this very step.
    const prefix = `simgate-checked-${job.stepId}-`;
    const accepting = { ...options, judging: { ...options.judging, rebaseline } };
    return replayUnlessMeasured(task, accepting, prefix, async (replayed, links) => {
      await currentPull(task);
      const outcome = await judged(job, subject, replayed, acceptedBy);
      if (subject.kind === 'pull-request') await keepForNextRun(job, prefix, replayed.evidence);
      return { ...outcome, links: [...outcome.links, ...links] };
    });
  },

  async measure(task) {
    const { job } = task;
    const options = await replayOptions(task);
    const prefix = evidencePrefix(options.configs.path, options.judging.scenarios ?? [], job.inputs.shard);
    const artifact = `${prefix}${job.attempt}`;
    return replayUnlessMeasured(task, { ...options, prepareRebaseline: true }, prefix, async (replayed, links) => {
      const { evidence, logs } = replayed;
      await uploadEvidence(artifact, evidence).catch((error: unknown) => {
        const fix = /\b409\b/.test(messageOf(error))
          ? 'Another job of this run measured the same; give each job its own "scenarios" or "shard".'
          : 'Run the job again, or use "mode: check", which needs no artifacts.';
        throw new UserError(`The evidence could not be uploaded (${messageOf(error)}). ${fix}`);
      });
      // This result only picks the logs: the verdict needs facts that a measuring job does not have.
      const uploaded = await uploadReport(job, judge(evidence, options.judging), logs);
      return { kind: 'measured', evidence, artifact, links: [...uploaded, ...links] };
    });
  },

  async report(task) {
    const { job, change } = task;
    const subject = await withPull(task);
    const evidence = await evidenceOfRun(task, subject).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      const rights = '"actions: read", "contents: read" and "pull-requests: read"';
      throw new UserError(`GitHub refused to show the evidence (${messageOf(error)}). The job needs ${rights}.`);
    });
    if (!evidence) return CLOSED;
    await startCheck(task, evidence.baseSha);
    const acceptedBy = await findAcceptance(job.github, subject, job.inputs.checkName);
    const supplied = await factsOfReport(task, evidence);
    const outcome = await judged(job, subject, { evidence, logs: [] }, acceptedBy, supplied);
    return { ...outcome, links: [...outcome.links, logsOfRun(job, change.runId)] };
  },
};

/** GitHub shows the job's own result on the head, where a pass would count for every pull request that has it. */
export async function leaveClosed({ github }: Job, headSha: string): Promise<Outcome> {
  const number = await openPullAt(github, headSha);
  if (number === undefined) return CLOSED;
  throw new UserError(
    `This run is for a closed pull request, and must not pass for pull request ${number}, which has the same head. ` +
      'If this job is required there, close and reopen that one to start a run of its own.',
  );
}

/** The report's own facts are in no measuring job's evidence, so it leaves them for its next run itself. */
async function factsOfReport({ job, change }: Task, evidence: Evidence): Promise<SuppliedFact[]> {
  if (job.inputs.facts.length === 0 || !change.subject.pull) return job.inputs.facts;
  const prefix = `simgate-reported-${job.stepId}-`;
  const { supplied } = await inherit(job, change, prefix);
  await keepForNextRun(job, prefix, { ...evidence, scenarios: [], supplied });
  return supplied;
}

async function keepForNextRun(job: Job, prefix: string, evidence: Evidence): Promise<void> {
  await uploadEvidence(`${prefix}${job.attempt}`, evidence).catch((error: unknown) =>
    say(`The evidence was not kept for the next label or review (${messageOf(error)}).`),
  );
}

/** Null for a run that began after its pull request was closed, and so has measured nothing. */
async function evidenceOfRun({ job: { github, inputs }, change }: Task, subject: Subject): Promise<Evidence | null> {
  const configPath = path.posix.normalize(inputs.config);
  const artifacts = await listEvidence(github, change.runId, configPath);
  const { pull, kind } = subject;
  if (kind === 'pull-request' && pull && change.run) {
    if (!pull.open && artifacts.length === 0) return null;
    if (!(await currentBase(github, pull)).hasRun(change.run)) throw baseChanged(pull);
  }
  return readEvidence(github, artifacts, subject, configPath);
}

function logsOfRun(job: Job, runId: number): Link {
  return { label: 'Logs of the measuring run', url: `${job.runsUrl}/${runId}#artifacts` };
}

/** Hands `use` the evidence that stands, where the event allows that, and else a replay's. */
async function replayUnlessMeasured(
  { job, change }: Task,
  options: ReplayOptions,
  prefix: string,
  use: (replayed: Replayed, links: Link[]) => Promise<Outcome>,
): Promise<Outcome> {
  const { commits, judging } = options;
  const measuredFor = purposeOf(change.subject, judging.rebaseline?.kind === 'accepted');
  const { supplied, standing } = await inherit(job, change, prefix);
  const sameBase = standing?.evidence.baseSha === commits.baseSha;
  if (standing?.evidence.measuredFor === measuredFor && (sameBase || change.news === 'nothing')) {
    say(`Nothing is replayed: the run ${standing.runId} measured this commit.`);
    const evidence = { ...standing.evidence, ...(sameBase && { testedSha: commits.testedSha }), supplied };
    return use({ evidence, logs: [] }, [logsOfRun(job, standing.runId)]);
  }
  return replayChange({ ...options, judging: { ...judging, supplied } }, ({ evidence, logs }) =>
    use({ evidence: { ...evidence, measuredFor }, logs }, []),
  );
}

/** As for a tag or a nightly run on the default branch. It can show no gain, and must not undo the commit's verdict. */
function isOwnBase(subject: Subject, baseSha: string | null): boolean {
  return subject.kind === 'branch' && baseSha === subject.headSha;
}

async function startCheck({ change: { subject }, check }: Task, baseSha: string | null): Promise<void> {
  if (isOwnBase(subject, baseSha)) check.withdraw();
  else await check.start();
}

async function replayOptions({ job, change, signal }: Task): Promise<ReplayOptions> {
  const { inputs, serverUrl, workspace } = job;
  const { token } = inputs;
  const configFile = path.resolve(fs.realpathSync.native(workspace), inputs.config);
  const credentials = token ? { serverUrl, token } : undefined;
  const repository = await Repository.open(checkoutOf(configFile), { trusted: true, credentials, signal });
  const { baseSha, testedSha } = await commitsOf(
    repository,
    await fromAcceptedCommit(job, change.subject),
    job.eventSha,
  );
  const requireImprovement = inputs.requireImprovement && !isOwnBase(change.subject, baseSha);
  const { headSha } = change.subject;
  const commits = {
    repository,
    baseSha,
    testedSha,
    headSha,
    isCheckedOut: true,
    ignoreWatch: change.requested,
  } as const;
  const configs = await readConfigs(commits, repository.pathOf(configFile));
  return {
    commits,
    configs,
    judging: { supplied: inputs.facts, scenarios: scenariosOf(inputs.scenarios, configs), requireImprovement },
    commands: { progress: say, secrets: token ? [token] : [], signal, jobs: inputs.jobs },
    cache: { remote: actionsCache(workspace, change.onDefaultBranch), saveHead: change.onDefaultBranch },
    bisect: inputs.bisect,
    shard: inputs.shard,
  };
}

async function fromAcceptedCommit({ github, inputs }: Job, subject: Subject): Promise<Subject> {
  if (subject.kind !== 'push' || subject.before === null) return subject;
  const failure = 'The pull requests of this push, and so their labels, could not be looked up';
  const before = await orWarn(
    failure,
    () => findAcceptedCommit(github, subject, inputs.checkName),
    'pull-requests: read',
  );
  if (before === null) return subject;
  say(`The base is ${shortSha(before)}, a commit of this push that was accepted as the baseline.`);
  return { ...subject, before };
}

/** The checkout can be a folder of the workspace, and the change can have removed the config's own folder. */
function checkoutOf(configFile: string): string {
  for (let folder = path.dirname(configFile); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, '.git'))) return folder;
  }
  throw new UserError(
    `${configFile} is in no git repository. Put actions/checkout before this step, on a runner with git 2.18 or ` +
      'later. If the checkout has a "path", start the input "config" with it.',
  );
}

/** The subject with its pull request, where GitHub names one. */
async function withPull(task: Task): Promise<Subject> {
  const { github } = task.job;
  const { subject } = task.change;
  if (!subject.pull) {
    const failure = 'The pull request of this commit, and so its label, could not be looked up';
    const found = await orWarn(failure, async () => ({ pull: await pullOf(github, subject) }), 'pull-requests: read');
    return { ...subject, ...found };
  }
  // A re-run gets the old event, which lacks a label that was added since.
  const now = await currentPull(task);
  const added = now?.headSha === subject.headSha ? now.labels : [];
  return { ...subject, pull: { ...subject.pull, labels: [...subject.pull.labels, ...added] } };
}

/** The event's pull request as it is now. A verdict against its old base must not stand for the new one. */
async function currentPull({ job, change: { subject } }: Task): Promise<Pull | null> {
  const now = subject.pull ? await getPull(job.github, subject.pull.number).catch(() => null) : null;
  if (now && now.baseRef !== subject.pull?.baseRef) throw baseChanged(now);
  return now;
}

function baseChanged({ baseRef }: Pull): UserError {
  return new UserError(
    `The pull request's base was changed to ${baseRef} after this run began. A re-run keeps the old base: push a ` +
      'commit, or close and reopen it. With "edited" among the types of pull_request, a new run starts by itself.',
  );
}

/** GitHub's facts are read last, since other checks and reviews come in while the scenarios run. */
async function judged(
  job: Job,
  subject: Subject,
  { evidence, logs }: Replayed,
  acceptedBy?: string,
  supplied: SuppliedFact[] = [],
): Promise<Judged> {
  const { github, inputs } = job;
  const { configs, baseSha } = evidence;
  const result = judge(evidence, {
    ...(await lookUpGitHub(github, subject, configs, { baseSha, checkName: inputs.checkName, acceptedBy })),
    supplied,
    scenarios: scenariosOf(inputs.scenarios, configs),
    requireImprovement: inputs.requireImprovement && !isOwnBase(subject, baseSha),
  });
  const replayed = result.scenarios.some(({ head }) => head !== null);
  const page = (): string => renderHtml(result, logs, configs, { merged: subject.kind === 'push' });
  const links = replayed ? await uploadReport(job, result, logs, page) : [];
  const record =
    replayed && subject.kind === 'pull-request'
      ? await orWarn('The history could not be read', async () => bestOnRecord(await readHistory(github), result))
      : null;
  return { kind: 'judged', result, subject, links, record: record ?? [] };
}
