// Which evidence counts for a commit. The App, "mode: report" and a step that repeats its last verdict all ask here.
import type { Evidence } from '../gate/evidence.js';
import { UserError } from '../shared/errors.js';
import { listed } from '../shared/words.js';
import type { Acceptances } from './acceptance.js';
import type { GitHubRepo } from './client.js';
import { listEvidence, readEvidence } from './evidence-artifacts.js';
import { currentBase, pullsOfBranch, type CurrentBase, type Pull, type Subject } from './pulls.js';
import { attemptOf, hasEnded, newestFirst, passedOrFailed, type WorkflowRun } from './runs.js';
import { verifyEvidence } from './verify-evidence.js';

export interface EvidenceQuery {
  /** How the artifacts' names begin. */
  prefix: string;
  /** Whether a run is of a workflow that measures. By default each is. */
  measures?: (run: WorkflowRun) => Promise<boolean>;
  /** For a step of a run that is still going. Otherwise such a run's artifacts may be only some of its shards. */
  beforeRunsEnd?: boolean;
  /** Awaited with the size of each artifact's JSON. */
  beforeParsing?: (bytes: number) => Promise<void>;
}

export interface MeasuredRun {
  kind: 'measured';
  run: WorkflowRun;
  evidence: Evidence;
  /** The last attempt of the run that uploaded some of it. */
  attempt: number;
}

export type EvidenceSearch =
  | MeasuredRun
  /** It has expired, or is damaged or too large. */
  | { kind: 'unreadable'; run: WorkflowRun; reason: string }
  | { kind: 'no-evidence'; run: WorkflowRun }
  | { kind: 'running'; run: WorkflowRun }
  /** `isBaseChanged`: there are runs, but for the base branch that the pull request had before. */
  | { kind: 'not-started'; isBaseChanged: boolean; othersRunning: boolean };

/** A commit in one of its parts, such as the head of one pull request, and what was measured for that part. */
export interface SubjectEvidence {
  subject: Subject;
  search: EvidenceSearch;
  /** Set for a pull request that has a run. */
  base?: CurrentBase;
}

/** The evidence of the newest of `runs` that left some for the subject. */
export async function findEvidence(
  github: GitHubRepo,
  subject: Subject,
  runs: WorkflowRun[],
  query: EvidenceQuery,
): Promise<SubjectEvidence> {
  const pull = subject.kind === 'pull-request' ? subject.pull : null;
  const base = pull && runs.length > 0 ? await currentBase(github, pull) : undefined;
  const onThisBase = newestFirst(base ? runs.filter(base.hasRun) : runs);
  const without: WorkflowRun[] = [];
  for (const run of onThisBase) {
    const search = await readRun(github, run, query);
    if (!search) {
      if (hasEnded(run) || !query.beforeRunsEnd) without.push(run);
      continue;
    }
    if (pull && search.kind === 'measured' && (await isOfAnotherPull(github, search.evidence, run, pull))) continue;
    const later = without.filter(({ path }) => path === run.path);
    const instead = later.some(outdatesEarlierRuns) ? searchWithout(later) : null;
    return { subject, base, search: instead ?? search };
  }

  const measuring: WorkflowRun[] = [];
  for (const run of without) if ((await query.measures?.(run)) ?? true) measuring.push(run);
  const isBaseChanged = onThisBase.length < runs.length;
  // A workflow that measures through a reusable one shows itself only by its evidence.
  const othersRunning = !without.every(hasEnded);
  return { subject, base, search: searchWithout(measuring) ?? { kind: 'not-started', isBaseChanged, othersRunning } };
}

/**
 * The same for each pull request that has the commit as its head, less those that do not count. Workflows can be
 * limited to some base branches, so one into another than the default branch counts once a run begins for it.
 */
export async function findEvidenceOfPulls(
  github: GitHubRepo,
  [first, ...others]: [Pull, ...Pull[]],
  runs: WorkflowRun[],
  query: EvidenceQuery,
): Promise<[SubjectEvidence, ...SubjectEvidence[]]> {
  const find = (pull: Pull): Promise<SubjectEvidence> =>
    findEvidence(github, { kind: 'pull-request', headSha: pull.headSha, pull }, runs, query);
  const all: [SubjectEvidence, ...SubjectEvidence[]] = [await find(first)];
  for (const pull of others) all.push(await find(pull));
  const [one, ...more] = all.filter(
    ({ subject, search }) => subject.pull?.intoDefault || search.kind !== 'not-started',
  );
  return one ? [one, ...more] : all;
}

/** Null for a run without evidence. */
async function readRun(github: GitHubRepo, run: WorkflowRun, query: EvidenceQuery): Promise<EvidenceSearch | null> {
  if (!hasEnded(run) && !query.beforeRunsEnd) return null;
  const artifacts = await listEvidence(github, run.id, query.prefix);
  try {
    const evidence = await readEvidence(github, artifacts, query.beforeParsing);
    const attempt = Math.max(...artifacts.map((artifact) => artifact.attempt));
    return evidence && { kind: 'measured', run, evidence, attempt };
  } catch (error) {
    if (error instanceof UserError) return { kind: 'unreadable', run, reason: error.message };
    throw error;
  }
}

/**
 * Earlier evidence could hide why a later run left none, and a re-run means that someone doubts it. But it still counts
 * beside a run that was cancelled, waits for approval or is going, since each label and review starts one.
 */
function outdatesEarlierRuns(run: WorkflowRun): boolean {
  return passedOrFailed(run) || (!hasEnded(run) && attemptOf(run) > 1);
}

/** What runs that left no evidence come to. */
function searchWithout(runs: WorkflowRun[]): EvidenceSearch | null {
  const going = runs.find((run) => !hasEnded(run));
  if (going) return { kind: 'running', run: going };
  const run = runs.find(passedOrFailed) ?? runs[0];
  return run ? { kind: 'no-evidence', run } : null;
}

/** The `measuredFor` of a subject's evidence. What was accepted decides what had to be replayed. */
export function measuredFor({ headSha, pull }: Subject, accepted: Partial<Acceptances>): string {
  const words = [headSha, pull?.number, pull?.baseRef, accepted.rebaseline?.kind === 'accepted'];
  if (accepted.acceptRules?.kind === 'accepted') words.push('rules');
  return words.map(String).join(' ');
}

/** For the report of a commit that has a verdict for each of several pull requests. */
export function sharedHeadNotes(all: SubjectEvidence[], shown: Subject): string[] {
  if (all.length < 2 || !shown.pull) return [];
  const numbers = listed(all.map(({ subject }) => `${subject.pull?.number}`));
  const { number, baseRef } = shown.pull;
  return [
    `Pull requests ${numbers} have the same head commit. This is the worst verdict: that of ${number}, into ${baseRef}.`,
  ];
}

/** GitHub does not say which of the pull requests that share a head a run is for, so the evidence must. */
async function isOfAnotherPull(github: GitHubRepo, evidence: Evidence, run: WorkflowRun, pull: Pull): Promise<boolean> {
  const [head, number] = evidence.measuredFor?.split(' ') ?? [];
  if (head !== undefined) return head === pull.headSha && Number(number) !== pull.number;
  if (evidence.baseSha === pull.baseSha) return false;
  const others = await pullsOfBranch(github, run);
  return others.some(({ headSha, baseSha }) => headSha === pull.headSha && baseSha === evidence.baseSha);
}

/** The evidence, held against what GitHub knows. Where there is none to judge, a UserError says why. */
export async function evidenceToJudge(
  github: GitHubRepo,
  { subject, search }: SubjectEvidence,
  configPath: string,
): Promise<MeasuredRun> {
  if (search.kind !== 'measured') throw new UserError(whyNoEvidence(subject, search, configPath));
  await verifyEvidence(github, search.evidence, subject, configPath);
  return search;
}

function whyNoEvidence(
  { pull }: Subject,
  search: Exclude<EvidenceSearch, { kind: 'measured' }>,
  configPath: string,
): string {
  if (search.kind === 'unreadable') return search.reason;
  if (search.kind === 'not-started') {
    if (search.isBaseChanged && pull) return baseChangedMessage(pull);
    return (
      'No workflow has measured this commit, so there is no evidence.\n' +
      'A workflow needs the simgate step with "mode: measure", this event under "on:", and no path filter. ' +
      'A pull request with merge conflicts starts no workflow until they are resolved.'
    );
  }
  const { id, conclusion } = search.run;
  if (search.kind === 'running') return `The run ${id} is still measuring this commit.\nIts verdict follows.`;
  if (conclusion === 'action_required') {
    return 'The measuring workflow waits for approval, so there is no evidence yet.\nSomeone with write access can approve its run.';
  }
  return (
    `The measuring workflow ${conclusion ? `ended (${conclusion}) and ` : ''}left no evidence.\n` +
    `See in the log of the run ${id} why the step with "mode: measure" did not finish, and that its "config" is ` +
    `${configPath}. Then choose "Re-run all jobs" on that run.`
  );
}

export function baseChangedMessage({ baseRef }: Pull): string {
  return (
    `The pull request's base was changed to ${baseRef} after the run began.\nA re-run keeps the old base: push a ` +
    'commit, or close and reopen it. With "edited" among the types of pull_request, a new run starts by itself.'
  );
}
