import { parseState, type CheckButton, type CheckState } from '../github/check-run.js';
import type { GitHubRepo } from '../github/client.js';
import type { Pull } from '../github/pulls.js';
import { canWrite } from '../github/repository.js';
import { messageOf } from '../shared/errors.js';
import { isTransient } from './clients.js';
import type { CommitState, WorkflowRun } from './commit-state.js';
import { log } from './log.js';
import type { OwnCheck } from './own-check.js';
import { fieldsOf, type Job, type Press } from './queue.js';

export const BUTTONS: Record<Press['button'], CheckButton> = {
  replay: { identifier: 'replay', label: 'Replay again', description: 'Run the measuring workflow again' },
  accept: {
    identifier: 'accept',
    label: 'Accept as baseline',
    description: 'Accept this commit as an intended change',
  },
  revert: { identifier: 'revert', label: 'Open revert PR', description: 'Open a pull request that undoes it' },
};

const REVERT = `mutation ($pullRequestId: ID!, $body: String!) {
  revertPullRequest(input: { pullRequestId: $pullRequestId, body: $body }) { revertPullRequest { number } }
}`;

/** The commit after its buttons were pressed. */
export interface Pressed {
  commit: CommitState;
  state: CheckState;
  /** What could not be done, to show on the check. */
  notes: string[];
}

/** Does what was asked. A press can come twice, even across a restart, and is done once. */
export async function press(github: GitHubRepo, job: Job, check: OwnCheck, before: Pressed): Promise<Pressed> {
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

async function act(github: GitHubRepo, pressed: Press, check: OwnCheck, now: Pressed): Promise<Pressed> {
  const { state, commit } = now;
  const { subject, measuring } = commit;
  switch (pressed.button) {
    case 'accept':
      if (state.accepted !== undefined) return now;
      if (commit.base && !commit.base.is(parseState(pressed.externalId).base)) {
        throw new Error('it was pressed for another base branch. To accept the change on this one, press it again.');
      }
      return { ...now, state: { ...state, accepted: pressed.sender } };
    case 'replay': {
      if (measuring.kind === 'not-started') throw new Error('no workflow has measured this commit.');
      if (measuring.kind === 'running' || hasRunSince(pressed, measuring.run)) return now;
      const { octokit, owner, repo } = github;
      await octokit.rest.actions.reRunWorkflow({ owner, repo, run_id: measuring.run.id });
      return { ...now, commit: { ...commit, measuring: { kind: 'running', run: measuring.run } } };
    }
    case 'revert':
      if (state.revert !== undefined || subject.kind !== 'push' || !subject.pull || check.conclusion !== 'failure')
        return now;
      return { ...now, state: { ...state, revert: await openRevert(github, subject.pull, check, pressed.sender) } };
  }
}

function hasRunSince({ externalId }: Press, { id, run_attempt = 1 }: WorkflowRun): boolean {
  const { run, attempt } = parseState(externalId);
  return run !== undefined && (run !== id || run_attempt > (attempt ?? 1));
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
