import {
  checkRunOf,
  concludeCheck,
  listChecks,
  startCheck,
  type CheckOutput,
  type CheckReport,
  type CheckRun,
} from '../github/check-run.js';
import { formatState, parseState, type CheckState } from '../github/check-state.js';
import type { GitHubRepo } from '../github/client.js';
import type { AppSettings } from './settings.js';

/** The App's newest check run on a commit, which is the one that counts. */
export interface OwnCheck extends CheckRun {
  name: string;
  headSha: string;
  state: CheckState;
  /** Null while it is pending. */
  conclusion: string | null;
  summary: string;
  startedAt: number;
}

/** What the check should say. */
export type CheckContent = ({ kind: 'pending' } & CheckOutput) | ({ kind: 'concluded' } & CheckReport);

/** The newest check run that this process made on each commit. GitHub's list can lag, and show an older verdict. */
const created = new Map<string, number>();
const MOST_REMEMBERED = 5000;

const keyOf = ({ owner, repo }: GitHubRepo, sha: string): string => `${owner}/${repo}@${sha}`;

/** Anyone's workflow can post a check of the same name and external id, so only this App's counts. */
export async function findOwnCheck(
  github: GitHubRepo,
  { appId, checkName }: Pick<AppSettings, 'appId' | 'checkName'>,
  ref: string,
): Promise<OwnCheck | null> {
  const { octokit, owner, repo } = github;
  const listed = (await listChecks(github, ref, checkName, appId)).find(({ app }) => !app || app.id === appId);
  const check_run_id = created.get(keyOf(github, ref)) ?? 0;
  const run =
    check_run_id > (listed?.id ?? 0) ? (await octokit.rest.checks.get({ owner, repo, check_run_id })).data : listed;
  if (!run) return null;
  return {
    ...checkRunOf(run),
    name: checkName,
    headSha: ref,
    state: parseState(run.external_id),
    conclusion: run.status === 'completed' ? run.conclusion : null,
    summary: run.output?.summary ?? '',
    startedAt: run.started_at ? Date.parse(run.started_at) : Date.now(),
  };
}

export async function createOwnCheck(
  github: GitHubRepo,
  target: { name: string; headSha: string; state: CheckState },
  output: CheckOutput,
): Promise<OwnCheck> {
  const { name, headSha, state } = target;
  const run = await startCheck(github, { name, headSha, externalId: formatState(state) }, output);
  created.set(keyOf(github, headSha), run.id);
  for (const oldest of created.keys()) if (created.size > MOST_REMEMBERED) created.delete(oldest);
  return {
    ...run,
    name,
    headSha,
    state,
    conclusion: null,
    summary: output.summary,
    startedAt: Date.now(),
  };
}

export function conclusionOf(content: CheckContent): string | null {
  return content.kind === 'concluded' ? content.conclusion : null;
}

export function readsAs(check: OwnCheck, content: CheckContent): boolean {
  return content.summary.trim() === check.summary.trim() && conclusionOf(content) === check.conclusion;
}

/**
 * Writes only what differs, and returns the check as it then is. GitHub has no way to reopen a completed check run, and
 * keeps its annotations, so a new one takes its place.
 */
export async function publish(
  github: GitHubRepo,
  check: OwnCheck,
  state: CheckState,
  content: CheckContent,
): Promise<OwnCheck> {
  const { octokit, owner, repo } = github;
  const { title, summary } = content;
  const differs = !readsAs(check, content);
  if (differs && check.conclusion !== null) {
    const next = await createOwnCheck(github, { ...check, state: { ...state, after: check.id } }, content);
    return publish(github, next, next.state, content);
  }
  const externalId = formatState(state);
  if (differs && content.kind === 'concluded') {
    await concludeCheck(github, check, { ...content, externalId });
  } else if (differs || externalId !== formatState(check.state)) {
    const output = differs ? { title, summary } : undefined;
    await octokit.rest.checks.update({ owner, repo, check_run_id: check.id, external_id: externalId, output });
  }
  return { ...check, state, conclusion: conclusionOf(content), summary };
}
