import type { AcceptKind } from '../github/acceptance.js';
import type { CheckButton } from '../github/check-run.js';
import { parseState, type CheckState } from '../github/check-state.js';
import type { GitHubRepo } from '../github/client.js';
import type { SubjectEvidence } from '../github/find-evidence.js';
import { currentBase, isCurrentBase, type Pull } from '../github/pulls.js';
import { canWrite } from '../github/repository.js';
import { attemptOf, type WorkflowRun } from '../github/runs.js';
import { messageOf } from '../shared/errors.js';
import { isTransient } from './clients.js';
import type { CommitState } from './commit-state.js';
import { log } from './log.js';
import type { OwnCheck } from './own-check.js';
import { fieldsOf, type CommitJob, type Press } from './queue.js';

export const BUTTONS: Record<Press['button'], CheckButton> = {
  replay: { identifier: 'replay', label: 'Replay again', description: 'Run the measuring workflow again' },
  'accept-rules': {
    identifier: 'accept-rules',
    label: 'Accept the rules',
    description: 'Judge this commit by its own rules',
  },
  accept: {
    identifier: 'accept',
    label: 'Accept as baseline',
    description: 'Accept its rules, and a worse score too',
  },
  revert: { identifier: 'revert', label: 'Open revert PR', description: 'Open a pull request that undoes it' },
};

const REVERT = `mutation ($pullRequestId: ID!, $body: String!) {
  revertPullRequest(input: { pullRequestId: $pullRequestId, body: $body }) { revertPullRequest { number } }
}`;

/** The commit after its buttons were pressed. */
export interface AfterPresses {
  subjects: CommitState['subjects'];
  state: CheckState;
  /** What could not be done, to show on the check. */
  notes: string[];
}

/** Does what was asked. A press can come twice, even across a restart, and is done once. */
export async function press(
  github: GitHubRepo,
  job: CommitJob,
  check: OwnCheck,
  before: AfterPresses,
): Promise<AfterPresses> {
  let now = before;
  for (const pressed of job.presses ?? []) {
    const { button, sender } = pressed;
    const fields = { ...fieldsOf(job), button, sender };
    try {
      if (await canWrite(github, sender)) {
        now = await act(github, pressed, check, now);
        log('info', 'button pressed', fields);
      } else {
        log('warn', 'button refused: the sender has no write access', fields);
      }
    } catch (error) {
      if (isTransient(error)) throw error;
      log('warn', 'button failed', { ...fields, error: messageOf(error) });
      now = { ...now, notes: [...now.notes, `"${BUTTONS[button].label}" did not work: ${messageOf(error)}`] };
    }
  }
  return now;
}

async function act(github: GitHubRepo, pressed: Press, check: OwnCheck, now: AfterPresses): Promise<AfterPresses> {
  const { state, subjects } = now;
  // The button was on the verdict of one pull request.
  const found =
    subjects.find(({ subject }) => subject.pull?.number === parseState(pressed.externalId).pull) ?? subjects[0];
  const { subject } = found;
  switch (pressed.button) {
    case 'accept-rules':
      return { ...now, state: await accept(github, 'acceptRules', pressed, found, state) };
    case 'accept':
      return { ...now, state: await accept(github, 'rebaseline', pressed, found, state) };
    case 'replay': {
      const replayed = await replay(github, pressed, found);
      const [first, ...others] = subjects;
      const swap = (it: SubjectEvidence): SubjectEvidence => (it === found ? replayed : it);
      return { ...now, subjects: [swap(first), ...others.map(swap)] };
    }
    case 'revert':
      if (state.revert !== undefined || subject.kind !== 'push' || !subject.pull || check.conclusion !== 'failure') {
        return now;
      }
      return { ...now, state: { ...state, revert: await openRevert(github, subject.pull, check, pressed.sender) } };
  }
}

async function accept(
  github: GitHubRepo,
  what: AcceptKind,
  { sender, externalId }: Press,
  { subject: { kind, pull, headSha } }: SubjectEvidence,
  state: CheckState,
): Promise<CheckState> {
  const current = pull?.headSha === headSha ? await currentBase(github, pull) : null;
  if (current && kind === 'pull-request' && !isCurrentBase(parseState(externalId).base, current)) {
    throw new Error('it was pressed for another base branch. To accept the change on this one, press it again.');
  }
  const base = current?.id;
  const { accepts = [] } = state;
  // A rebaseline accepts the rules too, so each base needs only one press noted.
  const earlier = accepts.find((it) => it.base === base);
  if (earlier?.what === what || earlier?.what === 'rebaseline') return state;
  return { ...state, accepts: [...accepts.filter((it) => it !== earlier), { what, by: sender, base }] };
}

async function replay(github: GitHubRepo, pressed: Press, found: SubjectEvidence): Promise<SubjectEvidence> {
  const { search } = found;
  if (search.kind === 'not-started') throw new Error('no workflow has measured this commit.');
  if (search.kind === 'running' || hasRunSince(pressed, search.run)) return found;
  const { octokit, owner, repo } = github;
  await octokit.rest.actions.reRunWorkflow({ owner, repo, run_id: search.run.id });
  return { ...found, search: { kind: 'running', run: search.run } };
}

function hasRunSince({ externalId }: Press, now: WorkflowRun): boolean {
  const { run, attempt = 1 } = parseState(externalId);
  return run !== undefined && (run !== now.id || attemptOf(now) > attempt);
}

/** GitHub names the branch revert-NUMBER-BRANCH, which finds one that a person or a lost reply opened. */
async function openRevert(github: GitHubRepo, pull: Pull, check: OwnCheck, sender: string): Promise<number> {
  const { octokit, owner, repo } = github;
  const { data: open } = await octokit.rest.pulls.list({ owner, repo, base: pull.baseRef, per_page: 100 });
  const existing = open.find(
    ({ head, base }) => head.repo?.id === base.repo.id && head.ref.startsWith(`revert-${pull.number}-`),
  );
  if (existing) return existing.number;
  const body = `Reverts #${pull.number}, in which [simgate found a regression](${check.url}). Asked for by @${sender}.`;
  type Reply = { revertPullRequest: { revertPullRequest: { number: number } } };
  const reply = await octokit.graphql<Reply>(REVERT, { pullRequestId: pull.nodeId, body });
  return reply.revertPullRequest.revertPullRequest.number;
}
