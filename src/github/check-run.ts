import type { Verdict } from '../result/types.js';
import type { Annotation } from '../report/annotations.js';
import { clip, escapeMarkdown } from '../report/escape.js';
import { statusOf, writeOnce, type GitHubClient, type GitHubRepo } from './client.js';

/** GitHub's limits. It documents the summary's in characters, but counts bytes. */
const MOST_SUMMARY_BYTES = 65_535;
const MOST_ANNOTATIONS = 50;
const MOST_MESSAGE_BYTES = 64_000;
const MOST_TITLE_BYTES = 255;

/** `neutral` and `skipped` would satisfy a required check, so blocked is neither. */
export const CONCLUSIONS = {
  keep: 'success',
  revert: 'failure',
  blocked: 'action_required',
} as const satisfies Record<Verdict, string>;

export type Conclusion = (typeof CONCLUSIONS)[Verdict] | 'neutral' | 'cancelled';

const WORST_FIRST: (Conclusion | 'pending')[] = [
  'failure',
  'action_required',
  'cancelled',
  'pending',
  'neutral',
  'success',
];

/** The first of the worst. A commit has one check, however many pull requests have it as their head. */
export function worstOf<T>([first, ...others]: [T, ...T[]], conclusionOf: (item: T) => Conclusion | 'pending'): T {
  const rank = (item: T): number => WORST_FIRST.indexOf(conclusionOf(item));
  return others.reduce((worst, item) => (rank(item) < rank(worst) ? item : worst), first);
}

/** The App as which every workflow posts. */
export const WORKFLOWS_APP = 'github-actions';

export interface CheckTarget {
  name: string;
  headSha: string;
  /** Tells this check run from others of its name, and so finds it again when a reply is lost. */
  externalId: string;
}

export interface CheckRun {
  id: number;
  url: string | null;
  /** How many annotations it has. */
  annotations: number;
}

export interface CheckButton {
  /** At most 20, 40 and 20 characters. */
  label: string;
  description: string;
  identifier: string;
}

export interface CheckOutput {
  title: string;
  summary: string;
  detailsUrl?: string;
}

export interface CheckReport extends CheckOutput {
  conclusion: Conclusion;
  /** Most important first: those past GitHub's limit for one request are dropped. */
  annotations?: Annotation[];
  /** At most three. Only an App hears them pressed. */
  buttons?: CheckButton[];
  /** A new external id, which then lands together with the conclusion. */
  externalId?: string;
}

/** A report leaves room for one short paragraph above it. */
export function withNote(note: string | undefined, markdown: string): string {
  return note ? `> ${escapeMarkdown(clip(note, 250))}\n\n${markdown}` : markdown;
}

export type ListedCheck = Awaited<
  ReturnType<GitHubClient['rest']['checks']['listForRef']>
>['data']['check_runs'][number];

/** A commit's check runs of one name, newest first. GitHub's own "latest" holds only within one suite. */
export async function listChecks(
  { octokit, owner, repo }: GitHubRepo,
  ref: string,
  name: string,
  appId?: number,
): Promise<ListedCheck[]> {
  const query = { owner, repo, ref, check_name: name, app_id: appId, filter: 'all', per_page: 100 } as const;
  const runs = await octokit.paginate(octokit.rest.checks.listForRef, query);
  return runs.filter((run) => run.name === name).sort((a, b) => b.id - a.id);
}

/** The newest check run of this name and external id on the commit. */
export async function findCheck(github: GitHubRepo, target: CheckTarget): Promise<CheckRun | null> {
  const runs = await listChecks(github, target.headSha, target.name);
  const newest = runs.find((run) => run.external_id === target.externalId);
  return newest ? checkRunOf(newest) : null;
}

/** Creates a check run that is in progress. However many replies are lost, it creates one. */
export function startCheck(github: GitHubRepo, target: CheckTarget, output: CheckOutput): Promise<CheckRun> {
  const { octokit, owner, repo } = github;
  return writeOnce(async (again) => {
    const landed = again ? await findCheck(github, target) : null;
    if (landed) return landed;
    const { data } = await octokit.rest.checks.create({
      owner,
      repo,
      name: target.name,
      head_sha: target.headSha,
      external_id: target.externalId,
      status: 'in_progress',
      details_url: output.detailsUrl,
      output: textOf(output),
    });
    return checkRunOf(data);
  });
}

/** Concludes a check run, or concludes it anew. An annotation that it has already is not sent again. */
export async function concludeCheck(github: GitHubRepo, check: CheckRun, report: CheckReport): Promise<CheckRun> {
  const { octokit, owner, repo } = github;
  const wanted = (report.annotations ?? []).slice(0, MOST_ANNOTATIONS).map(annotationOf);
  try {
    return await writeOnce(async (again) => {
      const annotations = again || check.annotations > 0 ? await notYetOn(github, check, wanted) : wanted;
      const { data } = await octokit.rest.checks.update({
        owner,
        repo,
        check_run_id: check.id,
        status: 'completed',
        conclusion: report.conclusion,
        external_id: report.externalId,
        details_url: report.detailsUrl,
        output: { ...textOf(report), annotations },
        actions: report.buttons,
      });
      return checkRunOf(data);
    });
  } catch (error) {
    // An annotation that GitHub refuses must not cost the verdict.
    if (statusOf(error) !== 422 || wanted.length === 0) throw error;
    return concludeCheck(github, check, { ...report, annotations: [] });
  }
}

export function checkRunOf(run: {
  id: number;
  html_url: string | null;
  output?: { annotations_count: number };
}): CheckRun {
  return { id: run.id, url: run.html_url, annotations: run.output?.annotations_count ?? 0 };
}

function textOf({ title, summary }: CheckOutput) {
  return { title: cut(title, MOST_TITLE_BYTES), summary: cut(summary, MOST_SUMMARY_BYTES) };
}

function annotationOf({ path, line, level, title, message }: Annotation) {
  return {
    path,
    start_line: Math.max(1, line),
    end_line: Math.max(1, line),
    annotation_level: level,
    title: cut(title, MOST_TITLE_BYTES),
    message: cut(message, MOST_MESSAGE_BYTES),
  };
}

type SentAnnotation = ReturnType<typeof annotationOf>;

/** Updates append annotations. If GitHub cannot say which it has, none is better than each twice. */
async function notYetOn({ octokit, owner, repo }: GitHubRepo, check: CheckRun, wanted: SentAnnotation[]) {
  if (wanted.length === 0) return wanted;
  const present = await octokit
    .paginate(octokit.rest.checks.listAnnotations, { owner, repo, check_run_id: check.id, per_page: 100 })
    .catch(() => wanted);
  return wanted.filter(
    (one) =>
      !present.some((it) => it.path === one.path && it.start_line === one.start_line && it.message === one.message),
  );
}

/** The start of `text`, cut between characters. */
function cut(text: string, mostBytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(mostBytes)).read);
}
