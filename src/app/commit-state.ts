import type { CheckState } from '../github/check-run.js';
import { statusOf, unlessMissing, type GitHubRepo } from '../github/client.js';
import { listEvidence, type EvidenceArtifact } from '../github/evidence.js';
import {
  currentBase,
  getPull,
  parseQueueRef,
  pullOf,
  subjectOfRun,
  type CurrentBase,
  type Pull,
  type RunPayload,
  type Subject,
} from '../github/pulls.js';
import { listRuns, readFileAt } from '../github/repository.js';
import type { Job } from './queue.js';

/** A commit as GitHub has it now. */
export interface CommitState {
  subject: Subject & { pull: Pull | null };
  measuring: MeasuringRun;
  /** Set for a pull request's head that has a workflow run. */
  base?: CurrentBase;
  /** Its pull request is closed or has moved on, so a verdict that it has stays. */
  outdated: boolean;
}

/**
 * Null if the commit is nothing to judge. A commit has one check but can play several parts, as when a merge group
 * lands on the default branch; the last part that it has reached counts, whatever the order of the deliveries.
 */
export async function readCommit(
  github: GitHubRepo,
  job: Job,
  state: CheckState,
  configPath: string,
): Promise<CommitState | null> {
  const { sha: headSha, defaultBranch } = job;
  const all = await knownRuns(github, headSha, job.ended);
  const runsOf = (kind: Subject['kind']) => all.filter((run) => subjectOfRun(run, defaultBranch).kind === kind);
  const measuringOf = (runs: WorkflowRun[]): Promise<MeasuringRun> =>
    findMeasuringRun(github, runs, { configPath, defaultBranch, judgedRun: state.run });

  // A repository need not measure its pushes, so they get a check only once it does.
  const ofPush = await measuringOf(runsOf('push'));
  if (ofPush.kind !== 'not-started') {
    const push = { kind: 'push', headSha, branch: defaultBranch, before: null } as const;
    return { subject: { ...push, pull: await pullOf(github, push) }, measuring: ofPush, outdated: false };
  }

  const ref = job.mergeGroup?.ref ?? runsOf('merge-group')[0]?.head_branch ?? '';
  if (job.mergeGroup || ref !== '' || state.group !== undefined) {
    const number = parseQueueRef(ref)?.number ?? state.pull;
    const pull = number === undefined ? null : await unlessMissing(getPull(github, number));
    const baseSha = job.mergeGroup?.baseSha ?? state.group ?? null;
    const subject = { kind: 'merge-group', headSha, ref, baseSha, pull } as const;
    return { subject, measuring: await measuringOf(runsOf('merge-group')), outdated: pull?.open === false };
  }

  const [run] = runsOf('pull-request');
  const pull =
    (await namedPull(github, job, state)) ?? (run && (await pullOf(github, subjectOfRun(run, defaultBranch))));
  if (!pull) return null;
  const base = run && (await currentBase(github, pull));
  const movedOn = pull.headSha !== headSha;
  return {
    // Approvals count for the commit that they were given to, and the label is about the newest one.
    subject: { kind: 'pull-request', headSha, pull: movedOn ? { ...pull, headSha, labels: [] } : pull },
    measuring: await measuringOf(base ? runsOf('pull-request').filter(base.hasRun) : []),
    base,
    outdated: movedOn || !pull.open,
  };
}

/** Of pull requests that share the commit, the one that could merge it into the default branch answers for it. */
async function namedPull(github: GitHubRepo, job: Job, state: CheckState): Promise<Pull | undefined> {
  const numbers = new Set([state.pull, job.pull?.number].filter((number) => number !== undefined));
  const read = (number: number): Promise<Pull> =>
    getPull(github, number).catch((error: unknown) => {
      if (statusOf(error) === 404 && number === job.pull?.number) return job.pull;
      throw error;
    });
  const pulls = await Promise.all([...numbers].map(read));
  const rank = ({ open, headSha, baseRef }: Pull): number =>
    (open && headSha === job.sha ? 0 : 2) + (baseRef === job.defaultBranch ? 0 : 1);
  return pulls.sort((a, b) => rank(a) - rank(b))[0];
}

export interface WorkflowRun extends RunPayload {
  id: number;
  name?: string | null;
  path: string;
  status: string | null;
  conclusion: string | null;
  run_attempt?: number;
  html_url: string;
}

/** How far the measuring of a commit has come. */
export type MeasuringRun =
  | { kind: 'measured'; run: WorkflowRun; artifacts: EvidenceArtifact[] }
  | { kind: 'running'; run: WorkflowRun }
  | { kind: 'no-evidence'; run: WorkflowRun }
  /** `othersRunning`: a workflow that measures through a reusable one shows itself only by its evidence. */
  | { kind: 'not-started'; othersRunning: boolean };

const MEASURE_INPUT = /^[^#\n]*\bmode['"]?\s*:\s*['"]?measure\b/im;
const MEASURE_NAME = /simgate|measur|simulat|replay/i;

/** Newest first. `ended` are runs that deliveries told of, which the list may lack or still show as going. */
async function knownRuns(github: GitHubRepo, sha: string, ended: WorkflowRun[] = []): Promise<WorkflowRun[]> {
  const listed = (await unlessMissing(listRuns(github, sha))) ?? [];
  const progress = (run: WorkflowRun): number => (run.run_attempt ?? 1) * 2 + Number(hasEnded(run));
  const furthestLast = [...ended, ...listed].sort((a, b) => progress(a) - progress(b));
  return [...new Map(furthestLast.map((run) => [run.id, run])).values()].sort((a, b) => b.id - a.id);
}

/**
 * The newest evidence stands, even while a later run is going, since a label or a review starts one that would measure
 * the same. A re-run is different: someone doubts the evidence.
 */
async function findMeasuringRun(
  github: GitHubRepo,
  runs: WorkflowRun[],
  { configPath, defaultBranch, judgedRun }: { configPath: string; defaultBranch: string; judgedRun?: number },
): Promise<MeasuringRun> {
  const known = new Map(runs.filter(({ id }) => id === judgedRun).map(({ path }) => [path, true]));
  const measures = async (run: WorkflowRun): Promise<boolean> => {
    const answer = known.get(run.path) ?? (await hasMeasureStep(github, run, defaultBranch));
    known.set(run.path, answer);
    return answer;
  };
  const [ended, going] = [runs.filter(hasEnded), runs.filter((run) => !hasEnded(run))];

  for (const run of runs) {
    if (hasEnded(run)) {
      const artifacts = await listEvidence(github, run.id, configPath);
      if (artifacts.length > 0) return { kind: 'measured', run, artifacts };
    } else if ((run.run_attempt ?? 1) > 1 && (await measures(run))) {
      return { kind: 'running', run };
    }
  }
  for (const run of going) if (await measures(run)) return { kind: 'running', run };
  for (const run of ended) if (await measures(run)) return { kind: 'no-evidence', run };
  return { kind: 'not-started', othersRunning: going.length > 0 };
}

function hasEnded(run: WorkflowRun): boolean {
  return run.status === 'completed';
}

/** A test merge takes the workflow from the base where the head has an older one or none. */
async function hasMeasureStep(github: GitHubRepo, run: WorkflowRun, defaultBranch: string): Promise<boolean> {
  // GitHub can add the ref, as in build.yml@main.
  const file = run.path.replace(/(?<=\.ya?ml)@.*/, '');
  let found = false;
  for (const ref of [run.head_sha, defaultBranch]) {
    const text = await readFileAt(github, ref, file);
    if (text !== null && MEASURE_INPUT.test(text)) return true;
    found ||= text !== null;
  }
  // An organisation's required workflow lives in another repository, which leaves only its name to go by.
  return !found && MEASURE_NAME.test(`${run.name} ${run.path}`);
}
