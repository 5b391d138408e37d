import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from 'octokit';
import { statusOf, type GitHubClient } from '../github/client.js';
import { toPull } from '../github/pulls.js';
import { readFileAt } from '../github/repository.js';
import { messageOf } from '../shared/errors.js';
import { isTransient, type AppClients } from './clients.js';
import { EVENTS, isPress, jobOfRun } from './deliveries.js';
import { log } from './log.js';
import type { InstalledRepo, CommitJob, JobQueue } from './queue.js';
import type { AppSettings } from './settings.js';

const HOUR_MS = 3_600_000;
/** How long GitHub can deliver again. */
const REDELIVERY_WINDOW_MS = 72 * HOUR_MS;
/** Searches for failed deliveries overlap by this much, since GitHub lists a delivery late and its clock is not ours. */
const OVERLAP_MS = 300_000;
const RETRY_SECONDS = 30;
/** These would be refused again. */
const REFUSED_FOR_GOOD = [400, 413];

/** Finds the work that no delivery brought. A check that is found pending stays in the queue until it is concluded. */
export async function recoverUntil(
  stop: AbortSignal,
  clients: AppClients,
  queue: JobQueue,
  settings: AppSettings,
): Promise<void> {
  const attempt = (work: () => Promise<boolean>): Promise<boolean> =>
    work().catch((error: unknown) => {
      const fix = statusOf(error) === 401 ? "Check APP_ID, PRIVATE_KEY and this machine's clock." : undefined;
      log('error', 'recovery failed', { error: messageOf(error), fix });
      return false;
    });
  const recover = async (): Promise<boolean> => {
    let whole = true;
    for await (const job of openCommits(clients, settings.configPath)) whole = !stop.aborted && queue.add(job) && whole;
    if (whole) log('info', 'recovered');
    return whole;
  };

  let recovered = false;
  let redeliveredAt: number | null = null;
  while (!stop.aborted) {
    recovered ||= await attempt(recover);
    const now = Date.now();
    const since = Math.max(now - REDELIVERY_WINDOW_MS, (redeliveredAt ?? 0) - OVERLAP_MS);
    if (await attempt(() => redeliver(clients.app, since, redeliveredAt === null))) redeliveredAt = now;
    const seconds = Math.min(settings.intervalSeconds, recovered && redeliveredAt === now ? Infinity : RETRY_SECONDS);
    await sleep(seconds * 1000, undefined, { ref: false });
  }
}

/**
 * Asks GitHub, which never retries by itself, to send again what has failed since `since`. With `presses` also the
 * last hour's button presses: unlike all else they cannot be read back, and a crash may have come between the answer
 * and the work. Returns whether every request was made.
 */
async function redeliver(app: Octokit, since: number, presses: boolean): Promise<boolean> {
  const settled = new Set<string>();
  const failed = new Map<string, number | bigint>();
  const pressed = new Map<string, number | bigint>();
  for await (const { data } of app.paginate.iterator('GET /app/hook/deliveries', { per_page: 100 })) {
    const recent = data.filter(({ delivered_at }) => Date.parse(delivered_at) >= since);
    for (const { id, guid, event, action, status_code: status, redelivery, delivered_at } of recent) {
      if ((status >= 200 && status < 300) || REFUSED_FOR_GOOD.includes(status)) settled.add(guid);
      else if (EVENTS.includes(event)) failed.set(guid, id);
      const fresh = !redelivery && Date.parse(delivered_at) > Date.now() - HOUR_MS;
      if (presses && fresh && isPress(event, action)) pressed.set(guid, id);
    }
    if (recent.length < data.length) break;
  }

  const wanted = new Map([...[...failed].filter(([guid]) => !settled.has(guid)), ...pressed]);
  let whole = true;
  for (const [guid, id] of [...wanted].reverse()) {
    // Delivery ids outgrow a double, and Octokit gives those as bigint.
    await app.request(`POST /app/hook/deliveries/${id}/attempts`).catch((error: unknown) => {
      whole &&= !isTransient(error);
      log('warn', 'redelivery failed', { delivery: guid, error: messageOf(error) });
    });
  }
  if (wanted.size > 0) log('info', 'asked for redeliveries', { count: wanted.size });
  return whole;
}

/**
 * A job for every commit whose check can still matter. A delivery that was answered just before a crash counts as
 * delivered, so a concluded check can be behind too.
 */
async function* openCommits(clients: AppClients, configPath: string): AsyncGenerator<CommitJob> {
  const { app } = clients;
  for (const { id, suspended_at } of await app.paginate(app.rest.apps.listInstallations, { per_page: 100 })) {
    if (suspended_at) continue;
    const { octokit } = await clients.open(id);
    const repositories = await octokit.paginate('GET /installation/repositories', { per_page: 100 });
    for (const { owner, name, default_branch: defaultBranch, archived } of repositories) {
      if (archived) continue;
      try {
        yield* openCommitsOf(octokit, { installation: id, owner: owner.login, repo: name, defaultBranch }, configPath);
      } catch (error) {
        if (isTransient(error)) throw error;
        log('warn', 'repository skipped', { repository: `${owner.login}/${name}`, error: messageOf(error) });
      }
    }
  }
}

async function* openCommitsOf(octokit: GitHubClient, at: InstalledRepo, configPath: string): AsyncGenerator<CommitJob> {
  const { owner, repo } = at;
  const list = { owner, repo, per_page: 100 };
  const gated = (await readFileAt({ octokit, owner, repo }, at.defaultBranch, configPath)) !== null;
  const pulls = await octokit.paginate(octokit.rest.pulls.list, { ...list, state: 'open' }, ({ data }) =>
    data.map((pull) => ({ ...at, sha: pull.head.sha, pull: toPull(pull) })),
  );
  // A pull request may be the one that brings the config.
  yield* pulls;
  if (!gated) return;

  const seen = new Set(pulls.map(({ sha }) => sha));
  const { data } = await octokit.rest.actions.listWorkflowRunsForRepo(list);
  for (const run of data.workflow_runs.toReversed()) {
    const job = Date.parse(run.updated_at) > Date.now() - REDELIVERY_WINDOW_MS && jobOfRun(at, run);
    if (!job || seen.has(job.sha)) continue;
    seen.add(job.sha);
    yield job;
  }
  const { data: queued } = await octokit.rest.git.listMatchingRefs({ owner, repo, ref: 'heads/gh-readonly-queue/' });
  yield* queued.map(({ ref, object }) => ({ ...at, sha: object.sha, mergeGroup: { ref, baseSha: null } }));
}
