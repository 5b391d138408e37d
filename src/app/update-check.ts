import { formatState, type CheckState } from '../github/check-state.js';
import { statusOf, type GitHubRepo } from '../github/client.js';
import { prefixOfConfig } from '../github/evidence-artifacts.js';
import type { EvidenceQuery } from '../github/find-evidence.js';
import { appendHistory } from '../github/history-branch.js';
import { readFileAt } from '../github/repository.js';
import { messageOf } from '../shared/errors.js';
import { press } from './buttons.js';
import { WAITING, assessCommit, problemContent, type Assessment } from './check-content.js';
import { isTransient, type AppClients } from './clients.js';
import { readCommit, type CommitState } from './commit-state.js';
import { withRoomForEvidence, type WaitForRoom } from './large-evidence.js';
import { log } from './log.js';
import { conclusionOf, createOwnCheck, findOwnCheck, publish, readsAs, type OwnCheck } from './own-check.js';
import { fieldsOf, type CommitJob, type LaterJob } from './queue.js';
import type { AppSettings } from './settings.js';

/** After this many failures a fact that GitHub cannot give is shown as unknown, so that no old pass outlives it. */
const FAILURES_BEFORE_UNKNOWN = 3;
/** About seven hours of trying. */
const MOST_FAILURES = 50;
/** A server that lags answers 404 or 422 as if for good, so a refusal too is tried again, for about a quarter hour. */
const MOST_REFUSALS = 10;
const LONGEST_BACKOFF_SECONDS = 600;
/** A read can lag behind a delivery, and nothing shows that it did. So the App looks again until nothing changes. */
const SECOND_LOOK_SECONDS = 20;

/** Brings a commit's check up to date, and says when to come back if it must. It never rejects. */
export async function updateCheck(
  clients: AppClients,
  settings: AppSettings,
  job: CommitJob,
): Promise<LaterJob | null> {
  try {
    const seconds = await withRoomForEvidence((waitForRoom) => update(clients, settings, job, waitForRoom));
    if (seconds === null) return null;
    const lookAt = Date.now() + seconds * 1000;
    return { job: { ...job, presses: [], onlyChecks: true, delivered: false, failures: 0, lookAt }, seconds };
  } catch (error) {
    const failures = (job.failures ?? 0) + 1;
    const fields = { ...fieldsOf(job), error: messageOf(error), failures };
    if (statusOf(error) === 0 || failures > (isTransient(error) ? MOST_FAILURES : MOST_REFUSALS)) {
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
async function update(
  clients: AppClients,
  settings: AppSettings,
  job: CommitJob,
  waitForRoom: WaitForRoom,
): Promise<number | null> {
  const { octokit, missedRead } = await clients.open(job.installation);
  const github = { octokit, owner: job.owner, repo: job.repo };
  const found = await findOwnCheck(github, settings, job.sha);
  const secondsToLook = job.lookAt === undefined ? null : Math.max(0, job.lookAt - Date.now()) / 1000;
  if (job.onlyChecks && !found?.state.checks && secondsToLook !== 0) return secondsToLook;

  const secondLook = Math.min(SECOND_LOOK_SECONDS, settings.intervalSeconds);
  const lookAfterEvent = job.delivered ? secondLook : null;
  const evidence = { prefix: prefixOfConfig(settings.configPath), beforeParsing: waitForRoom };
  const commit = await readOrReport(github, job, found, evidence);
  if (!commit) return lookAfterEvent;
  if (commit.outdated && found?.conclusion && !job.presses?.length) return lookAfterEvent;
  if (found && isBeingMerged(found, commit)) return settings.intervalSeconds;
  if (!found && !(await isGated(github, settings, job, commit))) return lookAfterEvent;

  const state = found?.state ?? stateAbout(commit.subjects[0], { v: 1 });
  const check = found ?? (await createOwnCheck(github, { name: settings.checkName, headSha: job.sha, state }, WAITING));
  const pressed = await press(github, job, check, { subjects: commit.subjects, state, notes: [] });
  // A verdict whose run no longer counts, as after a change of the base, waits anew.
  const waitingSince = check.conclusion !== null && state.run !== undefined ? Date.now() : check.startedAt;
  const secondsToWait = settings.waitSeconds - (Date.now() - waitingSince) / 1000;
  const shown = await assessCommit(github, settings, pressed, secondsToWait > 0);

  const missed = Object.assign(new Error('GitHub failed to give a fact'), { status: 503 });
  if (missedRead() && (job.failures ?? 0) < FAILURES_BEFORE_UNKNOWN) throw missed;
  const { content, result } = shown;
  const next = nextState(shown, pressed.state);
  if (settings.history && isNewVerdictOnPush(shown, check, next)) next.historyDue = true;
  const updated = await publish(github, check, next, content);
  const hasChanged = !readsAs(check, content);
  if (hasChanged) {
    log('info', 'check updated', {
      ...fieldsOf(job),
      conclusion: updated.conclusion ?? 'pending',
      title: content.title,
    });
  }
  if (missedRead()) throw missed;
  if (settings.history && result && updated.state.historyDue) {
    await appendHistory(github, result);
    await publish(github, updated, { ...updated.state, historyDue: undefined }, content);
  }

  if (content.kind === 'concluded') {
    // Another look would take away the note on a press that did not work.
    if (pressed.notes.length > 0) return null;
    return hasChanged ? secondLook : lookAfterEvent;
  }
  const deadline = shown.found.search.kind === 'not-started' && secondsToWait > 0 ? secondsToWait : Infinity;
  return Math.min(lookAfterEvent ?? settings.intervalSeconds, deadline);
}

/** Where GitHub refuses to show the commit, the check must neither wait for ever nor keep an old pass. */
async function readOrReport(
  github: GitHubRepo,
  job: CommitJob,
  check: OwnCheck | null,
  evidence: EvidenceQuery,
): Promise<CommitState | null> {
  try {
    return await readCommit(github, job, check?.state ?? { v: 1 }, evidence);
  } catch (error) {
    const mayLag = statusOf(error) === 404 && (job.failures ?? 0) < FAILURES_BEFORE_UNKNOWN;
    const problem = problemContent(`The App could not read this commit's runs or pull request: ${messageOf(error)}`);
    if (check && !isTransient(error) && !mayLag) await publish(github, check, check.state, problem);
    throw error;
  }
}

/** A merge group's commit keeps its pass while its push is measured, or every merge would show red for a while. */
function isBeingMerged({ conclusion, state }: OwnCheck, { subjects: [{ subject, search }] }: CommitState): boolean {
  return (
    conclusion === 'success' && subject.kind === 'push' && search.kind === 'running' && search.run.id !== state.run
  );
}

/** The base counts too: deleting the config must not switch the gate off. */
async function isGated(
  github: GitHubRepo,
  { configPath }: AppSettings,
  job: CommitJob,
  { subjects, outdated }: CommitState,
): Promise<boolean> {
  if (outdated && subjects.every(({ search }) => search.kind === 'not-started')) return false;
  if (subjects.some(({ search }) => search.kind === 'measured' || search.kind === 'unreadable')) return true;
  for (const ref of [...subjects.map(({ subject }) => subject.pull?.baseRef ?? job.defaultBranch), job.sha]) {
    if ((await readFileAt(github, ref, configPath)) !== null) return true;
  }
  log('info', `no check: the repository has no ${configPath}; SIMGATE_CONFIG names another path`, fieldsOf(job));
  return false;
}

/** Notes which pull request or merge group the check is about. */
function stateAbout({ subject, base }: Assessment['found'], state: CheckState): CheckState {
  const group = subject.kind === 'merge-group' ? subject.baseSha : undefined;
  return { ...state, pull: subject.pull?.number, group, base: base?.id ?? state.base };
}

function nextState({ found, result }: Assessment, before: CheckState): CheckState {
  const { search } = found;
  const state = stateAbout(found, before);
  if (search.kind === 'not-started') return { ...state, run: undefined, attempt: undefined };
  if (search.kind === 'running') return state;
  const checks = result?.facts.some(({ source }) => source === 'check');
  return { ...state, run: search.run.id, attempt: search.run.run_attempt, checks };
}

/** Only that goes into the history, so that a row which someone deleted does not come back at the next look. */
function isNewVerdictOnPush({ found, result, content }: Assessment, check: OwnCheck, next: CheckState): boolean {
  if (!result || found.subject.kind !== 'push') return false;
  const restsOn = ({ run, attempt, accepts }: CheckState): string => formatState({ v: 1, run, attempt, accepts });
  return conclusionOf(content) !== check.conclusion || restsOn(next) !== restsOn(check.state);
}
