// Pull requests that have the same head commit share its check.
import { expect, test } from '@jest/globals';
import { labelsOf, startTeam } from './team.js';

/** One commit, proposed for main and for the older branch `release`. */
async function twoPulls() {
  const team = await startTeam();
  const { git, repo } = team;
  git.git('branch', 'release', 'main');
  git.propose({ notes: '' }).git('checkout', '-q', 'main');
  git.commit({ later: '' });
  const open = async (base: string) => {
    const pull = repo.addPull({ head: 'change', base });
    await team.send('pull_request', 'opened', { pull_request: pull });
    return pull;
  };
  return { team, open, check: () => team.check(repo.sha('change')) };
}

test('a pass against an older branch does not turn the failure against main green', async () => {
  const { team, open, check } = await twoPulls();
  await team.ended(team.measure(await open('main'), { peak: 31 }));
  await team.ended(team.measure(await open('release')));
  expect(check()).toMatchObject({ conclusion: 'failure', output: { summary: expect.stringContaining('into main') } });
});

test('a pull request into another branch counts once it is measured, and until it is closed', async () => {
  const { team, open, check } = await twoPulls();
  await team.ended(team.measure(await open('main')));
  const side = await open('release');
  expect(check().conclusion).toBe('success');
  await team.ended(team.measure(side));
  expect(check().conclusion).toBe('success');
  await team.ended(team.measure(side, { peak: 31 }));
  expect(check().conclusion).toBe('failure');
  side.state = 'closed';
  await team.send('pull_request', 'closed', { pull_request: side });
  expect(check().conclusion).toBe('success');
});

test('a pass against another branch waits for the verdict against main', async () => {
  const { team, open, check } = await twoPulls();
  await team.ended(team.measure(await open('release')));
  expect(check().conclusion).toBe('success');
  await open('main');
  expect(check().status).toBe('in_progress');
});

test('a button accepts the commit only for the pull request whose verdict it is on', async () => {
  const { team, open, check } = await twoPulls();
  for (const base of ['main', 'release']) await team.ended(team.measure(await open(base), { seconds: 1.5 }));
  await team.press(check(), 'Accept as baseline', 'mentor');
  expect([check().conclusion, labelsOf(check())]).toEqual(['failure', ['Replay again', 'Accept as baseline']]);
  await team.press(check(), 'Accept as baseline', 'mentor');
  expect(check().conclusion).toBe('success');
});
