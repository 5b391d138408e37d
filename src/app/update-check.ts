import type { CheckState } from '../github/check-run.js';
import type { GitHubRepo } from '../github/client.js';
import { appendHistory } from '../github/history-branch.js';
import { readFileAt } from '../github/repository.js';
import { clip, escapeMarkdown } from '../report/escape.js';
import { UserError, messageOf } from '../shared/errors.js';
import { press, type Pressed } from './buttons.js';
import { WAITING, judgeEvidence, problemContent, whyNoEvidence, type Judged } from './check-content.js';
import { isTransient, type AppClients } from './clients.js';
import { readCommit, type CommitState } from './commit-state.js';
import { log } from './log.js';
import { createOwnCheck, findOwnCheck, publish, type OwnCheck, type CheckContent } from './own-check.js';
import { fieldsOf, type Job, type Deferred } from './queue.js';
import type { Settings } from './settings.js';

/** After this many failures a fact that GitHub cannot give is shown as unknown, so that no old pass outlives it. */
const FAILURES_BEFORE_UNKNOWN = 3;
const MOST_FAILURES = 50;
const LONGEST_BACKOFF_SECONDS = 600;

/** Brings a commit's check up to date, and says when to come back if it must. It never rejects. */
export async function updateCheck(clients: AppClients, settings: Settings, job: Job): Promise<Deferred | null> {
  try {
    const seconds = await update(clients, settings, job);
    return seconds === null ? null : { job: { ...job, presses: [], onlyChecks: false, failures: 0 }, seconds };
  } catch (error) {
    const failures = (job.failures ?? 0) + 1;
    const fields = { ...fieldsOf(job), error: messageOf(error), failures };
    if (!isTransient(error) || failures > MOST_FAILURES) {
      log('error', 'job failed', fields);
      return null;
    }
    const backoff = Math.min(2 ** (failures - 1), LONGEST_BACKOFF_SECONDS) * (0.5 + Math.random() / 2);
    const seconds = clients.pausedSeconds(job.installation) + backoff;
    log('warn', 'job put off', { ...fields, seconds: Math.ceil(seconds) });
    return { job: { ...job, onlyChecks: false, failures }, seconds };
  }
}

/** Returns in how many seconds to look again; null if the check is settled. */
async function update(clients: AppClients, settings: Settings, job: Job): Promise<number | null> {
  const { octokit, missedRead } = await clients.open(job.installation);
  const github = { octokit, owner: job.owner, repo: job.repo };
  const found = await findOwnCheck(github, settings, job.sha);
  if (job.onlyChecks && !found?.state.checks) return null;

  const remembered = found?.state ?? { v: 1 };
  const commit = await readCommit(github, job, remembered, settings.configPath).catch(async (error: unknown) => {
    // Trying again would not help, and the check must neither wait for ever nor keep an old pass.
    const problem = problemContent(`The App could not read this commit's runs or pull request: ${messageOf(error)}`);
    if (found && !isTransient(error)) await publish(github, found, remembered, problem);
    throw error;
  });
  if (!commit) return null;
  const { subject, outdated, base } = commit;
  if (outdated && found && !isPending(found) && !job.presses?.length) return null;
  if (found && isBeingMerged(found, commit)) return settings.intervalSeconds;
  if (!found && !(await isGated(github, settings, job, commit))) return null;

  const group = subject.kind === 'merge-group' ? subject.baseSha : undefined;
  const accepted = !base || base.is(remembered.base) ? remembered.accepted : undefined;
  const known = { ...remembered, pull: subject.pull?.number, group, base: base?.id ?? remembered.base, accepted };
  const target = { name: settings.checkName, headSha: job.sha, state: known };
  const check = found ?? (await createOwnCheck(github, target, WAITING));
  const pressed = await press(github, job, check, { commit, state: known, notes: [] });
  // A verdict whose run no longer counts, as after a change of the base, waits anew.
  const waitingSince = check.conclusion !== null && known.run !== undefined ? Date.now() : check.startedAt;
  const secondsToWait = settings.waitSeconds - (Date.now() - waitingSince) / 1000;
  const { content, result } = await assess(github, settings, pressed, secondsToWait > 0);

  const missed = Object.assign(new Error('GitHub failed to give a fact'), { status: 503 });
  if (missedRead() && (job.failures ?? 0) < FAILURES_BEFORE_UNKNOWN) throw missed;
  if (await publish(github, check, nextState(pressed, result), withNotes(content, pressed.notes))) {
    const conclusion = content.kind === 'concluded' ? content.conclusion : 'pending';
    log('info', 'check updated', { ...fieldsOf(job), conclusion, title: content.title });
  }
  if (missedRead()) throw missed;
  if (settings.history && result && subject.kind === 'push') await appendHistory(github, result);

  if (content.kind === 'concluded') return null;
  const deadline = pressed.commit.measuring.kind === 'not-started' && secondsToWait > 0 ? secondsToWait : Infinity;
  return Math.min(settings.intervalSeconds, deadline);
}

/** The first release made a completed check wait by its title alone. */
function isPending({ conclusion, title }: OwnCheck): boolean {
  return conclusion === null || title === WAITING.title;
}

/** A merge group's commit keeps its pass while its push is measured, or every merge would show red for a while. */
function isBeingMerged({ conclusion, state }: OwnCheck, { subject, measuring }: CommitState): boolean {
  return (
    conclusion === 'success' &&
    subject.kind === 'push' &&
    measuring.kind === 'running' &&
    measuring.run.id !== state.run
  );
}

/** The base counts too: deleting the config must not switch the gate off. */
async function isGated(github: GitHubRepo, { configPath }: Settings, job: Job, commit: CommitState): Promise<boolean> {
  const { subject, measuring, outdated } = commit;
  if (outdated && measuring.kind === 'not-started') return false;
  if (measuring.kind === 'measured') return true;
  for (const ref of [subject.pull?.baseRef ?? job.defaultBranch, job.sha]) {
    if ((await readFileAt(github, ref, configPath)) !== null) return true;
  }
  log('info', `no check: the repository has no ${configPath}; SIMGATE_CONFIG names another path`, fieldsOf(job));
  return false;
}

async function assess(
  github: GitHubRepo,
  settings: Settings,
  { commit, state }: Pressed,
  mayWait: boolean,
): Promise<Judged> {
  const { measuring } = commit;
  const run = measuring.kind === 'not-started' ? undefined : measuring.run;
  if (measuring.kind === 'running' || (measuring.kind === 'not-started' && (mayWait || measuring.othersRunning))) {
    return { content: WAITING, result: null };
  }
  if (measuring.kind !== 'measured') {
    return { content: problemContent(whyNoEvidence(measuring, settings.configPath), run), result: null };
  }
  try {
    return await judgeEvidence(github, settings, commit, measuring, state);
  } catch (error) {
    if (isTransient(error)) throw error;
    const message =
      error instanceof UserError ? error.message : `The evidence could not be judged: ${messageOf(error)}`;
    return { content: problemContent(message, run), result: null };
  }
}

function nextState({ commit: { measuring }, state }: Pressed, result: Judged['result']): CheckState {
  if (measuring.kind === 'not-started') return { ...state, run: undefined, attempt: undefined };
  if (measuring.kind === 'running') return state;
  const checks = result?.facts.some(({ source }) => source === 'check');
  return { ...state, run: measuring.run.id, attempt: measuring.run.run_attempt, checks };
}

/** The report leaves room for one short paragraph. */
function withNotes(content: CheckContent, notes: string[]): CheckContent {
  const note = notes.at(-1);
  return note ? { ...content, summary: `> ${escapeMarkdown(clip(note, 250))}\n\n${content.summary}` } : content;
}
