// Pull requests that have the same head commit share its status, its check and the result of its job.
import { expect, test } from '@jest/globals';
import { robot } from '../support/robot.js';
import { Team, ending, type WorkflowEvent } from '../support/runner.js';

/** A commit that ties with the branch `release`, and is a loss on main. */
async function twoPulls() {
  const team = await Team.start();
  const { robot: git, repo } = team;
  git.propose(robot({ seconds: 1.4 }), 'release');
  git.git('checkout', '-q', '-b', 'change');
  git.commit({ 'notes.md': '' });
  const open = (base: string) => team.pullRequest(repo.addPull({ head: 'change', base }));
  return { team, open, passes: () => repo.passes('change', 'simgate/verdict') };
}

test('a pass against another branch turns neither the status, the check nor the job green', async () => {
  const { team, open, passes } = await twoPulls();
  const [main, release] = [open('main'), open('release')];
  expect(ending(await team.step(main))).toEqual([1, 'failure', 'revert']);
  const held = await team.step(release);
  expect([...ending(held), passes()]).toEqual([1, 'action_required', 'keep', false]);
  expect(held.check.output.title).toContain('Pull request 1 has the same head commit');

  main.pull.state = 'closed';
  release.run.run_attempt++;
  expect([...ending(await team.step(release)), passes()]).toEqual([0, 'success', 'keep', true]);
});

test('a pass against another branch leaves the status pending until main has a verdict', async () => {
  const { team, open } = await twoPulls();
  open('main');
  await team.step(open('release'));
  expect(team.repo.statuses.at(-1)).toMatchObject({ state: 'pending', description: expect.stringContaining('yet') });
});

test('a report under workflow_run gives the worst verdict, whichever run it follows', async () => {
  const { team, open, passes } = await twoPulls();
  const report = (event: WorkflowEvent) => team.step(team.workflowRun(event), { inputs: { mode: 'report' } });
  const measured = async (base: string) => {
    const event = open(base);
    await team.step(event, { inputs: { mode: 'measure' }, services: true });
    return event;
  };
  const [main, release] = [await measured('main'), await measured('release')];
  const worst = await report(release);
  expect([...ending(worst), passes()]).toEqual([1, 'failure', 'revert', false]);
  expect(worst.summary).toContain('into main');

  main.pull.state = 'closed';
  expect([...ending(await report(release)), passes()]).toEqual([0, 'success', 'keep', true]);
});
