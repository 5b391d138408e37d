import fs from 'node:fs';
import path from 'node:path';
import { judge } from '../result/judge.js';
import { Repository } from '../git/repository.js';
import { isRefusal } from '../github/client.js';
import { fetchEvidence } from '../github/evidence.js';
import { lookUpGitHub } from '../github/facts.js';
import { readHistory } from '../github/history-branch.js';
import { getPull, pullOf, type Subject } from '../github/pulls.js';
import { findAcceptance, findRebaseline } from '../github/rebaseline.js';
import { bestOnRecord } from '../history/record.js';
import { readConfigs, replayChange, type Replayed, type ReplayOptions } from '../replay/replay.js';
import { renderHtml } from '../report/html.js';
import { UserError, messageOf } from '../shared/errors.js';
import { uploadEvidence, uploadReport } from './artifacts.js';
import { commitsOf } from './commits.js';
import { scenariosOf, type Mode } from './inputs.js';
import type { ChangeTrigger, Job } from './job.js';
import type { StepCheck } from './publish.js';
import type { Judged, Outcome } from './report.js';
import { actionsCache, orWarn, say } from './runner.js';

interface Task {
  job: Job;
  change: ChangeTrigger;
  check: StepCheck;
  signal: AbortSignal;
}

export const WORK_OF_MODE: Record<Mode, (task: Task) => Promise<Outcome>> = {
  async check(task) {
    const { job } = task;
    const options = await replayOptions(task);
    await startCheck(task, options.commits.baseSha);
    const subject = await withPull(task);
    const acceptedBy = await findAcceptance(job.github, subject, job.inputs.checkName);
    const rebaseline = await findRebaseline(job.github, subject.pull ?? null, acceptedBy);
    return replayChange({ ...options, judging: { ...options.judging, rebaseline } }, (replayed) =>
      judged(job, subject, replayed, acceptedBy),
    );
  },

  async measure(task) {
    const { job } = task;
    const options = await replayOptions(task);
    return replayChange({ ...options, prepareRebaseline: true }, async ({ evidence, logs }) => {
      const artifact = await uploadEvidence(job, evidence, options.judging.scenarios ?? []);
      return { kind: 'measured', evidence, artifact, links: await uploadReport(job, logs) };
    });
  },

  async report(task) {
    const { job, change } = task;
    const subject = await withPull(task);
    const configPath = path.posix.normalize(job.inputs.config);
    const evidence = await fetchEvidence(job.github, change.runId, subject, configPath).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      const rights = '"actions: read", "contents: read" and "pull-requests: read"';
      throw new UserError(`GitHub refused to show the evidence (${messageOf(error)}). The job needs ${rights}.`);
    });
    await startCheck(task, evidence.baseSha);
    const acceptedBy = await findAcceptance(job.github, subject, job.inputs.checkName);
    const outcome = await judged(job, subject, { evidence, logs: [] }, acceptedBy);
    const measuring = { label: 'Logs of the measuring run', url: `${job.runsUrl}/${change.runId}#artifacts` };
    return { ...outcome, links: [...outcome.links, measuring] };
  },
};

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
  const { baseSha, testedSha } = await commitsOf(repository, change.subject, job.eventSha);
  const requireImprovement = inputs.requireImprovement && !isOwnBase(change.subject, baseSha);
  const { headSha } = change.subject;
  const commits = {
    repository,
    baseSha,
    testedSha,
    headSha,
    place: 'workspace',
    ignoreWatch: change.requested,
  } as const;
  const configs = await readConfigs(commits, repository.pathOf(configFile));
  return {
    commits,
    configs,
    judging: { supplied: inputs.facts, scenarios: scenariosOf(inputs.scenarios, configs), requireImprovement },
    commands: { progress: say, secrets: token ? [token] : [], signal },
    cache: { remote: actionsCache(workspace, change.onDefaultBranch), saveHead: change.onDefaultBranch },
    bisect: inputs.bisect,
  };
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
async function withPull({ job: { github }, change: { subject } }: Task): Promise<Subject> {
  if (!subject.pull) {
    const failure = 'The pull request of this commit, and so its label, could not be looked up';
    const found = await orWarn(failure, async () => ({ pull: await pullOf(github, subject) }), 'pull-requests: read');
    return { ...subject, ...found };
  }
  // A re-run gets the old event, which lacks a label that was added since.
  const now = await getPull(github, subject.pull.number).catch(() => null);
  const added = now?.headSha === subject.headSha ? now.labels : [];
  return { ...subject, pull: { ...subject.pull, labels: [...subject.pull.labels, ...added] } };
}

/** GitHub's facts are read last, since other checks and reviews come in while the scenarios run. */
async function judged(job: Job, subject: Subject, { evidence, logs }: Replayed, acceptedBy?: string): Promise<Judged> {
  const { github, inputs } = job;
  const { configs, baseSha } = evidence;
  const result = judge(evidence, {
    ...(await lookUpGitHub(github, subject, configs, { baseSha, checkName: inputs.checkName, acceptedBy })),
    supplied: inputs.facts,
    scenarios: scenariosOf(inputs.scenarios, configs),
    requireImprovement: inputs.requireImprovement && !isOwnBase(subject, baseSha),
  });
  const replayed = result.scenarios.some(({ head }) => head !== null);
  const page = (): string => renderHtml(result, logs, configs, { merged: subject.kind === 'push' });
  const links = replayed ? await uploadReport(job, logs, page) : [];
  const record =
    replayed && subject.kind === 'pull-request'
      ? await orWarn('The history could not be read', async () => bestOnRecord(await readHistory(github), result))
      : null;
  return { kind: 'judged', result, subject, links, record: record ?? [] };
}
