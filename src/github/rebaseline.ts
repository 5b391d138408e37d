import type { Acceptance } from '../gate/gate.js';
import { messageOf } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import { listChecks, parseState, type CheckState } from './check-run.js';
import { statusOf, unlessMissing, type GitHubRepo } from './client.js';
import { BASE_CHANGES, currentBase, listEvents, pullOf, type Pull, type Subject } from './pulls.js';
import { canWrite, listRuns } from './repository.js';

const REBASELINE_LABEL = 'simgate:rebaseline';

/** The most pull requests that a merge queue lands at once. */
const MOST_MERGED = 100;

const AGAIN = 'remove the label and add it again';

/**
 * Whether the pull request's head commit is accepted: by `acceptedBy`, who pressed the App's button, or by the label.
 * Null, with no request, if there is neither.
 */
export async function findRebaseline(
  github: GitHubRepo,
  pull: Pull | null,
  acceptedBy?: string,
): Promise<Acceptance | null> {
  if (acceptedBy !== undefined) return { kind: 'accepted', by: acceptedBy };
  if (!pull?.labels.some(isRebaselineLabel)) return null;
  try {
    return await readLabel(github, pull);
  } catch (error) {
    const fix = statusOf(error) === 403 ? ' The token needs "pull-requests: read" and "actions: read".' : '';
    return refused(`could not be checked with GitHub (${messageOf(error)}).${fix}`);
  }
}

/** GitHub ignores the letter case of labels. */
export function isRebaselineLabel(name: string | undefined): boolean {
  return name?.toLowerCase() === REBASELINE_LABEL;
}

function refused(why: string): Acceptance {
  return { kind: 'refused', reason: `The label ${REBASELINE_LABEL} ${why}` };
}

async function readLabel(github: GitHubRepo, pull: Pull): Promise<Acceptance | null> {
  const events = await listEvents(github, pull);
  const newest = events.findLast(({ label }) => isRebaselineLabel(label?.name));
  if (!newest) return refused(`has no record of who added it; ${AGAIN}.`);
  // A re-run's event still shows a label that has been removed since.
  if (newest.event !== 'labeled') return null;

  const by = newest.actor?.login;
  if (!by || !(await canWrite(github, by))) {
    return refused(`was added by ${by ?? 'a deleted user'}, who has no write access. Someone who has must ${AGAIN}.`);
  }
  const commit = shortSha(pull.headSha);
  const pushed = await firstRunTime(github, pull);
  if (pushed === null) return refused(`cannot be tied to ${commit}, which has no workflow run. Once it has, ${AGAIN}.`);
  const since = events.slice(events.indexOf(newest)).map(({ event }) => event);
  if (since.some((event) => BASE_CHANGES.includes(event))) {
    return refused(`was added before the base was changed to ${pull.baseRef}. To accept the change there, ${AGAIN}.`);
  }
  // A force push can bring back a commit whose first run is older than the label.
  const forced = since.includes('head_ref_force_pushed');
  if (newest.time > pushed && !forced) return { kind: 'accepted', by };
  return refused(`covers one commit, and was added before ${commit} was pushed. To accept this one, ${AGAIN}.`);
}

/** A commit's own dates are its author's to choose; when its first workflow run began is not. */
async function firstRunTime(github: GitHubRepo, pull: Pull): Promise<number | null> {
  const runs = await listRuns(github, pull.headSha);
  // The commit may have run on another branch long before it came to this one.
  const here = runs.filter((run) => run.head_branch === pull.headRef);
  const times = (here.length > 0 ? here : runs).map((run) => Date.parse(run.created_at));
  return times.length > 0 ? Math.min(...times) : null;
}

/** Who pressed "Accept as baseline" on the pull request's head, unless that was against another base. */
export async function acceptedOnBase(github: GitHubRepo, pull: Pull, state: CheckState): Promise<string | undefined> {
  return state.accepted !== undefined && (await currentBase(github, pull)).is(state.base) ? state.accepted : undefined;
}

/** Any workflow can post a check as this App, a pull request's own too. */
const WORKFLOWS = 'github-actions';

/**
 * Who pressed the App's "Accept as baseline" on this commit, or on the head of the pull request that it queues or
 * merges. For the Action, which does not know the App's id. What cannot be read is no acceptance.
 */
export async function findAcceptance(
  github: GitHubRepo,
  { headSha, pull }: Subject,
  checkName: string,
): Promise<string | undefined> {
  for (const sha of new Set([headSha, pull?.headSha ?? headSha])) {
    for (const { app, external_id } of await listChecks(github, sha, checkName).catch(() => [])) {
      if ((app?.slug ?? WORKFLOWS) === WORKFLOWS) continue;
      const state = parseState(external_id);
      const by =
        sha === pull?.headSha ? await acceptedOnBase(github, pull, state).catch(() => undefined) : state.accepted;
      if (by !== undefined && (await canWrite(github, by).catch(() => false))) return by;
    }
  }
  return undefined;
}

/**
 * A merge queue can land several pull requests in one push. If one before the last was accepted, its commit is the new
 * baseline: those after it are compared with that, and so get neither the blame for its loss nor its waiver.
 */
export async function findAcceptedCommit(
  github: GitHubRepo,
  push: Extract<Subject, { kind: 'push' }>,
  checkName: string,
): Promise<string | null> {
  const { octokit, owner, repo } = github;
  const basehead = `${push.before}...${push.headSha}`;
  const compared = await unlessMissing(octokit.rest.repos.compareCommitsWithBasehead({ owner, repo, basehead }));
  const parents = new Map(compared?.data.commits.map(({ sha, parents }) => [sha, parents[0]?.sha]));
  const earlier: string[] = [];
  for (let sha = parents.get(push.headSha); sha && parents.has(sha); sha = parents.get(sha)) earlier.push(sha);
  if (earlier.length === 0) return null;

  // A rebase merge gives a pull request several commits, of which the newest is its result.
  const seen = new Set([(await pullOf(github, push))?.number]);
  for (const headSha of earlier.slice(0, MOST_MERGED)) {
    const pull = await pullOf(github, { ...push, headSha, pull: undefined });
    if (!pull || seen.has(pull.number)) continue;
    seen.add(pull.number);
    const acceptedBy = await findAcceptance(github, { ...push, headSha, pull }, checkName);
    if ((await findRebaseline(github, pull, acceptedBy))?.kind === 'accepted') return headSha;
  }
  return null;
}
