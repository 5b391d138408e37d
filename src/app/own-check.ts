import {
  CONCLUSIONS,
  checkRunOf,
  concludeCheck,
  formatState,
  listChecks,
  parseState,
  startCheck,
  type CheckOutput,
  type CheckReport,
  type CheckRun,
  type CheckState,
} from '../github/check-run.js';
import type { GitHubRepo } from '../github/client.js';
import type { Settings } from './settings.js';

/** The App's one check run on a commit. */
export interface OwnCheck extends CheckRun {
  state: CheckState;
  /** Null while it is pending. */
  conclusion: string | null;
  title: string;
  summary: string;
  startedAt: number;
}

/** What the check should say. */
export type CheckContent = ({ kind: 'pending' } & CheckOutput) | ({ kind: 'concluded' } & CheckReport);

/** Anyone's workflow can post a check of the same name and external id, so only this App's counts. */
export async function findOwnCheck(
  github: GitHubRepo,
  { appId, checkName }: Pick<Settings, 'appId' | 'checkName'>,
  ref: string,
): Promise<OwnCheck | null> {
  const run = (await listChecks(github, ref, checkName, appId)).find(({ app }) => !app || app.id === appId);
  if (!run) return null;
  return {
    ...checkRunOf(run),
    state: parseState(run.external_id),
    conclusion: run.status === 'completed' ? run.conclusion : null,
    title: run.output?.title ?? '',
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
  return { ...run, state, conclusion: null, title: output.title, summary: output.summary, startedAt: Date.now() };
}

/** Writes only what differs, and says whether the check now reads differently. */
export async function publish(
  github: GitHubRepo,
  check: OwnCheck,
  state: CheckState,
  content: CheckContent,
): Promise<boolean> {
  const { octokit, owner, repo } = github;
  const { title, summary } = content;
  const externalId = formatState(state);
  const target = { owner, repo, check_run_id: check.id, external_id: externalId };
  const sameText = summary.trim() === check.summary.trim();
  if (sameText && (content.kind === 'pending' || content.conclusion === check.conclusion)) {
    if (externalId !== formatState(check.state)) await octokit.rest.checks.update(target);
    return false;
  }
  if (content.kind === 'concluded') {
    await concludeCheck(github, check, { ...content, externalId });
    return true;
  }
  // GitHub may keep the conclusion of a check that is set back to pending, so first make it one that does not pass.
  if (check.conclusion !== null) {
    await concludeCheck(github, check, { ...content, conclusion: CONCLUSIONS.blocked, buttons: [], externalId });
  }
  await octokit.rest.checks.update({ ...target, status: 'in_progress', output: { title, summary } });
  return true;
}
