// Who accepted a commit's rule changes, or the commit as the new baseline: by a label, or by a button of the App.
import type { Acceptance } from '../gate/gate.js';
import { messageOf } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import { WORKFLOWS_APP, listChecks } from './check-run.js';
import { parseState, type AcceptPress } from './check-state.js';
import { statusOf, unlessMissing, type GitHubRepo } from './client.js';
import { BASE_CHANGES, currentBase, isCurrentBase, listEvents, pullOf, type Pull, type Subject } from './pulls.js';
import { canWrite } from './repository.js';
import { isOfPullRequest, listRuns } from './runs.js';

export type AcceptKind = AcceptPress['what'];

/** As the gate takes them. Null where nobody asked. */
export type Acceptances = Record<AcceptKind, Acceptance | null>;

/** The presses that the App has noted on a commit. */
type PressesOn = (sha: string) => Promise<AcceptPress[]>;

const LABELS: Record<AcceptKind, string> = { acceptRules: 'simgate:accept-rules', rebaseline: 'simgate:rebaseline' };

/** The most pull requests that a merge queue lands at once. */
const MOST_MERGED = 100;

const AGAIN = 'remove the label and add it again';

/** GitHub ignores the letter case of labels. */
export function isAcceptLabel(name: string | undefined): boolean {
  return Object.values(LABELS).includes(name?.toLowerCase() ?? '');
}

/** What is accepted of the subject's commit, or of the head of the pull request that it queues or merges. */
export async function findAcceptances(
  github: GitHubRepo,
  subject: Subject,
  pressesOn: PressesOn,
): Promise<Acceptances> {
  const presses = await pressesThatCount(github, subject, pressesOn);
  const find = async (kind: AcceptKind): Promise<Acceptance | null> => {
    const press = presses.find(({ what }) => what === kind);
    if (press) return { kind: 'accepted', by: press.by };
    return subject.pull ? acceptanceByLabel(github, subject.pull, LABELS[kind]) : null;
  };
  return { acceptRules: await find('acceptRules'), rebaseline: await find('rebaseline') };
}

async function pressesThatCount(
  github: GitHubRepo,
  { headSha, pull }: Subject,
  pressesOn: PressesOn,
): Promise<AcceptPress[]> {
  // A press that names a base was for a pull request, and counts only through that one.
  const own = headSha === pull?.headSha ? [] : (await pressesOn(headSha)).filter(({ base }) => base === undefined);
  const onHead = pull ? await pressesOn(pull.headSha) : [];
  if (!pull || onHead.length === 0) return own;
  const base = await currentBase(github, pull).catch(() => null);
  return [...own, ...onHead.filter((press) => base !== null && isCurrentBase(press.base, base))];
}

/**
 * For the Action, which does not know the App's id. Any workflow can post a check, a pull request's own too, so those
 * do not count. What cannot be read is no acceptance.
 */
export function pressesOfAnyApp(github: GitHubRepo, checkName: string): PressesOn {
  return async (sha) => {
    const checks = await listChecks(github, sha, checkName).catch(() => []);
    const ofApps = checks.filter(({ app }) => app?.slug !== undefined && app.slug !== WORKFLOWS_APP);
    const presses = ofApps.flatMap(({ external_id }) => parseState(external_id).accepts ?? []);
    const writers = new Set<string>();
    for (const login of new Set(presses.map(({ by }) => by))) {
      if (await canWrite(github, login).catch(() => false)) writers.add(login);
    }
    return presses.filter(({ by }) => writers.has(by));
  };
}

/** Null, with no request, if the pull request lacks the label. */
async function acceptanceByLabel(github: GitHubRepo, pull: Pull, label: string): Promise<Acceptance | null> {
  if (!pull.labels.some((name) => name.toLowerCase() === label)) return null;
  try {
    return await readLabel(github, pull, label);
  } catch (error) {
    const fix = statusOf(error) === 403 ? ' The token needs "pull-requests: read" and "actions: read".' : '';
    return {
      kind: 'refused',
      reason: `The label ${label} could not be checked with GitHub (${messageOf(error)}).${fix}`,
    };
  }
}

async function readLabel(github: GitHubRepo, pull: Pull, label: string): Promise<Acceptance | null> {
  const refused = (why: string): Acceptance => ({ kind: 'refused', reason: `The label ${label} ${why}` });
  const events = await listEvents(github, pull);
  const newest = events.findLast((event) => event.label?.name?.toLowerCase() === label);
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
  // The commit may have run on another branch long before it came to this one, which can have been renamed since.
  const here = runs.filter((run) => run.head_branch === pull.headRef);
  const times = (here.length > 0 ? here : runs.filter(isOfPullRequest)).map((run) => Date.parse(run.created_at));
  return times.length > 0 ? Math.min(...times) : null;
}

/**
 * A merge queue can land several pull requests in one push. If one before the last was accepted, its commit is the new
 * base: those after it are compared with that, and so get neither the blame for what it changed nor its waiver.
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
    const acceptances = await findAcceptances(github, { ...push, headSha, pull }, pressesOfAnyApp(github, checkName));
    if (Object.values(acceptances).some((acceptance) => acceptance?.kind === 'accepted')) return headSha;
  }
  return null;
}
