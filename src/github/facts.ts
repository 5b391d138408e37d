import type { FactRule } from '../config/types.js';
import type { ConfigTexts, FactStatus } from '../gate/evidence.js';
import type { Lookup } from '../facts/lookup.js';
import { parseConfigs } from '../gate/configs.js';
import { messageOf } from '../shared/errors.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { WORKFLOWS_APP, listChecks, type ListedCheck } from './check-run.js';
import { statusOf, type GitHubRepo } from './client.js';
import { listStatuses, statusNameOf } from './commit-status.js';
import { pullOf, type Subject } from './pulls.js';
import { canWrite } from './repository.js';
import { listRuns, type WorkflowRun } from './runs.js';

interface LookupOptions {
  /** Where to ask whether a failed check fails without the change too. */
  baseSha?: string | null;
  /** simgate's own check, which is never a fact. */
  checkName?: string;
}

/** `running`: it is unknown only until a check ends. */
type GitHubLookup = Lookup & { running?: boolean };
type FactAnswer = Pick<GitHubLookup, 'status' | 'reason' | 'running'> & { failsOnBase?: boolean };
type RuleOf<Kind> = Extract<FactRule, { kind: Kind }>;

interface FactOnGitHub<Rule> {
  /** What the token needs. */
  rights: string;
  lookUp(github: GitHubRepo, rule: Rule, subject: Subject, options: LookupOptions): Promise<FactAnswer>;
}

/** Every kind of fact that GitHub holds. */
const FACT_KINDS: { [Kind in FactRule['kind']]?: FactOnGitHub<RuleOf<Kind>> } = {
  check: { rights: '"checks: read", "statuses: read" and "actions: read"', lookUp: lookUpCheck },
  approvals: { rights: '"pull-requests: read"', lookUp: lookUpApprovals },
};

const FAILED = ['failure', 'timed_out', 'startup_failure', 'error'];
const DECISIVE_REVIEWS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];

/** The facts as GitHub has them now. It never throws: what cannot be looked up does not pass. */
export async function lookUpFacts(
  github: GitHubRepo,
  subject: Subject,
  configs: ConfigTexts,
  options: LookupOptions = {},
): Promise<GitHubLookup[]> {
  // Left undefined on failure, so that a fact which needs the pull request asks again and reports why.
  const pull = await pullOf(github, subject).catch(() => undefined);
  // The two configs mostly hold the same rules, and each should cost its requests only once.
  const outcomes = new Map<string, FactAnswer>();
  const lookups: GitHubLookup[] = [];
  const { base, head } = parseConfigs(configs);
  for (const rule of [base, head].flatMap((config) => config?.facts ?? [])) {
    const kind: FactOnGitHub<FactRule> | undefined = FACT_KINDS[rule.kind];
    if (!kind) continue;
    const key = JSON.stringify({ ...rule, name: undefined, line: undefined });
    const outcome =
      outcomes.get(key) ??
      (await kind.lookUp(github, rule, { ...subject, pull }, options).catch((error: unknown) => {
        const fix = statusOf(error) === 403 ? `; the token needs ${kind.rights}` : '';
        return unknown(`GitHub could not be asked (${messageOf(error)})${fix}`);
      }));
    outcomes.set(key, outcome);
    lookups.push({ rule, failsOnBase: false, ...outcome });
  }
  return lookups;
}

function unknown(reason: string): FactAnswer {
  return { status: 'unknown', reason };
}

async function lookUpCheck(
  github: GitHubRepo,
  { check: name }: RuleOf<'check'>,
  subject: Subject,
  { baseSha, checkName = 'simgate' }: LookupOptions,
): Promise<FactAnswer> {
  if (name === checkName || name === statusNameOf(checkName))
    return unknown(`${name} is simgate's own check, which cannot be one of its facts`);
  let found = await checkOn(github, subject.headSha, name);
  if (!found && (subject.kind === 'merge-group' || subject.kind === 'push')) {
    const merged = await pullOf(github, subject);
    found = merged ? await checkOn(github, merged.headSha, name) : undefined;
    if (found && merged) found = { ...found, reason: `${found.reason} on the head of pull request ${merged.number}` };
  }
  if (!found) return unknown(`${shortSha(subject.headSha)} has no check run or commit status named ${name}`);
  const onBase = found.status === 'failed' && baseSha ? await checkOn(github, baseSha, name) : undefined;
  return { ...found, failsOnBase: onBase?.status === 'failed' };
}

/** Several Apps, and a commit status, can share a name; none may hide another's failure. */
async function checkOn(github: GitHubRepo, ref: string, name: string): Promise<FactAnswer | undefined> {
  const outcomes = [...(await newestRuns(github, ref, name)), ...(await newestStatus(github, ref, name))];
  const withStatus = (wanted: FactStatus) => outcomes.find(({ status }) => status === wanted);
  return withStatus('failed') ?? withStatus('unknown') ?? outcomes[0];
}

function statusOfOutcome(outcome: string | null): FactStatus {
  if (outcome === 'success') return 'holds';
  return outcome !== null && FAILED.includes(outcome) ? 'failed' : 'unknown';
}

/**
 * The newest check run of that name from each source: an App, or a workflow on one event. A workflow that runs on both
 * push and pull_request tests two different trees, and GitHub too counts a failure in either.
 */
async function newestRuns(github: GitHubRepo, ref: string, name: string): Promise<FactAnswer[]> {
  const all = await listChecks(github, ref, name);
  // A job is often skipped on one of its events, which says nothing against the other.
  const ran = all.filter(({ conclusion }) => conclusion !== 'skipped');
  const checks = ran.length > 0 ? ran : all;
  const suites = new Set(checks.map(({ check_suite }) => check_suite?.id));
  const runs = suites.size > 1 ? await listRuns(github, ref) : [];

  const newest = new Map<string, ListedCheck>();
  for (const check of checks.toReversed()) newest.set(sourceOf(check, runs), check);
  return [...newest.values()].map(({ status, conclusion }) => {
    if (status !== 'completed') return { ...unknown(`check run ${name} is still running`), running: true };
    return { status: statusOfOutcome(conclusion), reason: `check run ${name} concluded ${conclusion}` };
  });
}

/** Each workflow run has a suite of its own. One whose run is not listed counts by itself. */
function sourceOf({ app, check_suite }: ListedCheck, runs: WorkflowRun[]): string {
  if (app?.slug !== WORKFLOWS_APP) return `app ${app?.id}`;
  const run = runs.find(({ check_suite_id }) => check_suite_id === check_suite?.id);
  return run ? `workflow ${run.path} ${run.event}` : `suite ${check_suite?.id}`;
}

async function newestStatus(github: GitHubRepo, ref: string, name: string): Promise<FactAnswer[]> {
  const state = (await listStatuses(github, ref, name))[0]?.state;
  if (!state) return [];
  const reason = `commit status ${name} is ${state}`;
  return [{ status: statusOfOutcome(state), reason, running: state === 'pending' }];
}

/** Counts the people with write access whose last word is an approval of the pull request's head. */
async function lookUpApprovals(github: GitHubRepo, rule: RuleOf<'approvals'>, subject: Subject): Promise<FactAnswer> {
  const { octokit, owner, repo } = github;
  const pull = await pullOf(github, subject);
  if (!pull) return unknown(`${shortSha(subject.headSha)} belongs to no pull request, so nobody approved it`);
  const query = { owner, repo, pull_number: pull.number, per_page: 100 };
  const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, query);
  const last = new Map(reviews.filter(({ state }) => DECISIVE_REVIEWS.includes(state)).map((r) => [r.user?.login, r]));
  const [current, stale, outsiders]: [string[], string[], string[]] = [[], [], []];
  for (const [login, { state, commit_id }] of last) {
    if (login === undefined || state !== 'APPROVED') continue;
    if (commit_id !== pull.headSha) stale.push(login);
    else ((await canWrite(github, login)) ? current : outsiders).push(login);
  }
  const reason = [
    `${current.length} of ${counted(rule.approvals, 'approval')}${current.length > 0 ? ` (${listed(current)})` : ''}`,
    ...(stale.length > 0 ? [`${listed(stale)} approved another commit`] : []),
    ...(outsiders.length > 0 ? [`${listed(outsiders)} approved without write access`] : []),
  ].join('; ');
  return { status: current.length >= rule.approvals ? 'holds' : 'unknown', reason };
}
