// What a job replays: its checkout, the commits to compare, and their configs.
import fs from 'node:fs';
import path from 'node:path';
import { Repository } from '../git/repository.js';
import { findAcceptedCommit } from '../github/acceptance.js';
import type { Subject } from '../github/pulls.js';
import { verifyPullBase } from '../github/verify-base.js';
import { readConfigs } from '../replay/config-texts.js';
import type { ReplayOptions } from '../replay/replay.js';
import { UserError } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import { commitsOf, graphOfCheckout, isOwnBase } from './commits.js';
import { scenariosOf } from './inputs.js';
import type { ChangeTrigger, Job } from './job.js';
import { actionsCache, orWarn, say } from './runner.js';

export async function replayOptions(job: Job, change: ChangeTrigger, signal: AbortSignal): Promise<ReplayOptions> {
  const { inputs, serverUrl, workspace } = job;
  const { subject } = change;
  const { token } = inputs;
  const configFile = path.resolve(fs.realpathSync.native(workspace), inputs.config);
  const credentials = token ? { serverUrl, token } : undefined;
  const repository = await Repository.open(checkoutOf(configFile), { trusted: true, credentials, signal });
  const { baseSha, testedSha } = await commitsOf(repository, await fromAcceptedCommit(job, subject));
  const requireImprovement = inputs.requireImprovement && !isOwnBase(subject, baseSha);
  const { headSha } = subject;
  const commits = {
    repository,
    baseSha,
    testedSha,
    headSha,
    isCheckedOut: true,
    ignoreWatch: change.requested,
  } as const;
  const configs = await readConfigs(commits, repository.pathOf(configFile));
  if (subject.kind === 'pull-request' && subject.pull && baseSha !== null) {
    const compared = { baseSha, headSha, testedSha, configs };
    await verifyPullBase(job.github, graphOfCheckout(repository), compared, subject.pull);
  }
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
  say(`The base is ${shortSha(before)}, a commit of this push that was accepted.`);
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
