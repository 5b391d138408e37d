import type { Conclusion } from './check-run.js';
import { writeOnce, type GitHubRepo } from './client.js';
import { openPullsAt, type Pull } from './pulls.js';

const MOST_DESCRIPTION_CHARACTERS = 140;
const MOST_CORRECTIONS = 3;

const WORST_FIRST = ['failure', 'error', 'pending', 'success'] as const;
type StatusState = (typeof WORST_FIRST)[number];

const STATES: Record<Conclusion, StatusState> = {
  success: 'success',
  neutral: 'success',
  failure: 'failure',
  action_required: 'error',
  cancelled: 'error',
};

export interface StatusTarget {
  sha: string;
  context: string;
  stepId: string;
  /** The pull request that the step judges. Several can have one head, and each has a verdict of its own. */
  pull?: number;
  /** The page of the run's attempt, which also tells the step's statuses from those of its other runs. */
  url: string;
}

/** What one step said of the commit. Steps with one check-name share a status, so each one's link ends with this. */
interface StepMark extends Pick<StatusTarget, 'stepId' | 'pull' | 'url'> {
  state: StatusState;
}

const STEP_MARK = /^(.*)#step-(\w+)-(\w+)(?:-pull-(\d+))?$/;

/** Not the check's own name: where a check run and a status share one, a branch rule requires both. */
export function statusNameOf(checkName: string): string {
  return `${checkName}/verdict`;
}

/** Newest first. GitHub ignores the letter case of their names. */
export async function listStatuses(
  { octokit, owner, repo }: GitHubRepo,
  ref: string,
  name: string,
): Promise<{ state: string; target_url: string | null }[]> {
  const query = { owner, repo, ref, per_page: 100 };
  const statuses = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, query);
  return statuses.filter(({ context }) => context.toLowerCase() === name.toLowerCase());
}

export function startStatus(github: GitHubRepo, target: StatusTarget, title: string): Promise<void> {
  return post(github, target, 'pending', 'pending', title);
}

/**
 * Sets the status to the worst of what each step last said of the commit, so that no pass hides a failure. False if a
 * later run of this step has begun: that knows more, so the last word is its own.
 */
export async function concludeStatus(
  github: GitHubRepo,
  target: StatusTarget,
  conclusion: Conclusion,
  title: string,
): Promise<boolean> {
  const own: StepMark = { ...target, state: STATES[conclusion] };
  const open = await openPullsOf(github, target);
  let posted: StatusState | undefined;
  // Two steps can end at the same moment, so each looks again after its post.
  for (let posts = 0; posts <= MOST_CORRECTIONS; posts++) {
    const marks = await listMarks(github, target).catch((error: unknown) => {
      if (own.state === 'success' && !posted) throw error;
      return null;
    });
    if (posted && !marks) break;
    const begun = (marks ?? []).filter((mark) => keyOf(mark) === keyOf(own) && mark.state === 'pending');
    if (begun.findIndex(({ url }) => url === own.url) > 0) return false;
    const worst = worstMark([own, ...othersThatCount(marks ?? [], own, open)]) ?? own;
    if (posted === worst.state) break;
    await post(github, target, worst.state, own.state, worst === own ? title : heldBackBy(worst, own));
    posted = worst.state;
  }
  return true;
}

/** Another open pull request that has the same head, and for which this step did not pass. */
export async function findFailedPull(github: GitHubRepo, target: StatusTarget): Promise<number | undefined> {
  const marks = (await listMarks(github, target)).filter(({ stepId }) => stepId === target.stepId);
  if (marks.every(({ pull }) => pull === target.pull)) return undefined;
  const others = othersThatCount(marks, target, await openPullsOf(github, target));
  return others.find(({ state }) => state === 'failure' || state === 'error')?.pull;
}

/** Null where that is not known, and so none is taken for closed. A list without the step's own is out of date. */
async function openPullsOf(github: GitHubRepo, { sha, pull }: StatusTarget): Promise<Pull[] | null> {
  const open = await openPullsAt(github, sha).catch(() => null);
  return pull === undefined || open?.some(({ number }) => number === pull) ? open : null;
}

/** Newest first. */
async function listMarks(github: GitHubRepo, { sha, context }: StatusTarget): Promise<StepMark[]> {
  return (await listStatuses(github, sha, context)).flatMap(({ target_url }) => {
    const [, url, stepId, word, pull] = STEP_MARK.exec(target_url ?? '') ?? [];
    const state = WORST_FIRST.find((it) => it === word);
    return url && stepId && state ? [{ url, stepId, state, pull: pull ? Number(pull) : undefined }] : [];
  });
}

function keyOf({ stepId, pull }: Pick<StepMark, 'stepId' | 'pull'>): string {
  return `${stepId} ${pull}`;
}

/** The last word of every other step, and of this one on every other open pull request. */
function othersThatCount(marks: StepMark[], own: Omit<StepMark, 'state'>, open: Pull[] | null): StepMark[] {
  const last = new Map<string, StepMark>();
  // A pass against another branch must not answer for the default branch, even before that one's run has begun.
  for (const { number, intoDefault } of open ?? []) {
    const awaited: StepMark = { stepId: own.stepId, pull: number, url: '', state: 'pending' };
    if (intoDefault && own.pull !== undefined) last.set(keyOf(awaited), awaited);
  }
  for (const mark of marks.toReversed()) last.set(keyOf(mark), mark);
  last.delete(keyOf(own));
  const isOpen = (pull: number): boolean => open?.some(({ number }) => number === pull) ?? true;
  return [...last.values()].filter(({ pull }) => pull === undefined || isOpen(pull));
}

function worstMark(marks: StepMark[]): StepMark | undefined {
  return marks.toSorted((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state))[0];
}

function heldBackBy({ pull, state, url }: StepMark, own: StepMark): string {
  if (pull !== undefined && own.pull !== undefined && pull !== own.pull) {
    const why = state === 'pending' ? 'has no verdict yet' : 'has not passed';
    return `Pull request ${pull} has the same head commit, and ${why}.`;
  }
  const run = /runs\/(\d+)/.exec(url)?.[1];
  if (state === 'pending') return `A step with this check-name has not ended in the run ${run}.`;
  return `A step with this check-name did not pass in the run ${run}. Re-run that, or if the step is gone, push a commit.`;
}

/** Only the newest status of a name counts, so one that lands twice does no harm. */
async function post(
  { octokit, owner, repo }: GitHubRepo,
  { sha, context, stepId, pull, url }: StatusTarget,
  state: StatusState,
  own: StatusState,
  title: string,
): Promise<void> {
  // GitHub refuses characters of four bytes here, such as most emoji.
  const description = title.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD').slice(0, MOST_DESCRIPTION_CHARACTERS);
  const target_url = `${url}#step-${stepId}-${own}${pull === undefined ? '' : `-pull-${pull}`}`;
  await writeOnce(() =>
    octokit.rest.repos.createCommitStatus({ owner, repo, sha, context, description, state, target_url }),
  );
}
