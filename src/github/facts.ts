import type { FactRule } from '../config/types.js';
import type { ConfigTexts, FactStatus } from '../gate/evidence.js';
import type { Lookup } from '../facts/lookup.js';
import type { Acceptance } from '../gate/gate.js';
import { parseConfigs } from '../gate/rules.js';
import { messageOf } from '../shared/errors.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { listChecks } from './check-run.js';
import { statusOf, type GitHubRepo } from './client.js';
import { listStatuses, statusNameOf } from './commit-status.js';
import { pullOf, type Subject } from './pulls.js';
import { findRebaseline } from './rebaseline.js';
import { canWrite } from './repository.js';

interface LookupOptions {
  /** Where to ask whether a failed check fails without the change too. */
  baseSha?: string | null;
  /** simgate's own check, which is never a fact. */
  checkName?: string;
  /** Who pressed the App's "Accept as baseline". */
  acceptedBy?: string;
}

/** `running`: it is unknown only until a check ends. */
type GitHubLookup = Lookup & { running?: boolean };
type Outcome = Pick<GitHubLookup, 'status' | 'reason' | 'running'> & { failsOnBase?: boolean };
type RuleOf<Kind> = Extract<FactRule, { kind: Kind }>;

interface FactKind<Rule> {
  /** What the token needs. */
  rights: string;
  lookUp(github: GitHubRepo, rule: Rule, subject: Subject, options: LookupOptions): Promise<Outcome>;
}

/** Every kind of fact that GitHub holds. */
const FACT_KINDS: { [Kind in FactRule['kind']]?: FactKind<RuleOf<Kind>> } = {
  check: { rights: '"checks: read" and "statuses: read"', lookUp: lookUpCheck },
  approvals: { rights: '"pull-requests: read"', lookUp: lookUpApprovals },
};

const FAILED = ['failure', 'timed_out', 'startup_failure', 'error'];
const DECISIVE_REVIEWS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];

/** The facts and the rebaseline, as GitHub has them now. It never throws: what cannot be looked up does not pass. */
export async function lookUpGitHub(
  github: GitHubRepo,
  subject: Subject,
  configs: ConfigTexts,
  options: LookupOptions = {},
): Promise<{ lookups: GitHubLookup[]; rebaseline: Acceptance | null }> {
  // Left undefined on failure, so that a fact which needs the pull request asks again and reports why.
  const pull = await pullOf(github, subject).catch(() => undefined);
  // The two configs mostly hold the same rules, and each should cost its requests only once.
  const outcomes = new Map<string, Outcome>();
  const lookups: GitHubLookup[] = [];
  const { base, head } = parseConfigs(configs);
  for (const rule of [base, head].flatMap((config) => config?.facts ?? [])) {
    const kind: FactKind<FactRule> | undefined = FACT_KINDS[rule.kind];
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
  return { lookups, rebaseline: await findRebaseline(github, pull ?? null, options.acceptedBy) };
}

function unknown(reason: string): Outcome {
  return { status: 'unknown', reason };
}

async function lookUpCheck(
  github: GitHubRepo,
  { check: name }: RuleOf<'check'>,
  subject: Subject,
  { baseSha, checkName = 'simgate' }: LookupOptions,
): Promise<Outcome> {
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
async function checkOn(github: GitHubRepo, ref: string, name: string): Promise<Outcome | undefined> {
  const outcomes = [...(await newestRuns(github, ref, name)), ...(await newestStatus(github, ref, name))];
  const withStatus = (wanted: FactStatus) => outcomes.find(({ status }) => status === wanted);
  return withStatus('failed') ?? withStatus('unknown') ?? outcomes[0];
}

function statusOfOutcome(outcome: string | null): FactStatus {
  if (outcome === 'success') return 'holds';
  return outcome !== null && FAILED.includes(outcome) ? 'failed' : 'unknown';
}

/** Each App's newest run of that name. */
async function newestRuns(github: GitHubRepo, ref: string, name: string): Promise<Outcome[]> {
  const byApp = new Map((await listChecks(github, ref, name)).reverse().map((run) => [run.app?.id, run]));
  return [...byApp.values()].map(({ status, conclusion }) =>
    status === 'completed'
      ? { status: statusOfOutcome(conclusion), reason: `check run ${name} concluded ${conclusion}` }
      : { status: 'unknown', reason: `check run ${name} is still running`, running: true },
  );
}

async function newestStatus(github: GitHubRepo, ref: string, name: string): Promise<Outcome[]> {
  const state = (await listStatuses(github, ref, name))[0]?.state;
  if (!state) return [];
  const reason = `commit status ${name} is ${state}`;
  return [{ status: statusOfOutcome(state), reason, running: state === 'pending' }];
}

/** Counts the people with write access whose last word is an approval of the pull request's head. */
async function lookUpApprovals(github: GitHubRepo, rule: RuleOf<'approvals'>, subject: Subject): Promise<Outcome> {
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
