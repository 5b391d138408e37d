import { expect, test } from '@jest/globals';
import { connect } from '../../src/action/job.js';
import { concludeStatus, startStatus } from '../../src/github/commit-status.js';
import { startGitHub } from '../support/github/index.js';

const SHA = 'a'.repeat(40);
const STATUS = 'simgate/verdict';
const POST = /POST .*statuses/;

/** Two steps with one check-name, both of which have begun. */
async function twoSteps() {
  const server = await startGitHub();
  const github = connect(server.url, server.token(), { owner: 'team', repo: 'robot' });
  const target = (stepId: string) => ({ sha: SHA, context: STATUS, stepId, url: `${server.url}/runs/1` });
  for (const step of ['a', 'b']) await startStatus(github, target(step), 'Running');
  return {
    server,
    end: (step: string, conclusion: 'success' | 'failure') => concludeStatus(github, target(step), conclusion, 'Done'),
    states: () => server.repo.statuses.slice(2).map(({ state }: any) => state),
  };
}

test('a shared status waits for every step, and passes only once each has', async () => {
  const { end, states } = await twoSteps();
  await end('a', 'success');
  await end('b', 'failure');
  await end('a', 'failure');
  await end('b', 'success');
  await end('a', 'success');
  expect(states()).toEqual(['pending', 'failure', 'failure', 'failure', 'success']);
});

test.each(['success', 'failure'] as const)('a %s between the read and the post of a pass counts', async (other) => {
  const { server, end, states } = await twoSteps();
  server.fail({ route: POST, before: () => end('b', other) });
  await end('a', 'success');
  expect([states().indexOf('success'), states().at(-1)]).toEqual([other === 'success' ? 2 : -1, other]);
});

test('where the statuses cannot be read, only a failure is posted', async () => {
  const { server, end, states } = await twoSteps();
  server.fail({ route: /GET .*statuses/, kind: 403, times: 9 });
  await expect(end('a', 'success')).rejects.toMatchObject({ status: 403 });
  await end('b', 'failure');
  expect(states()).toEqual(['failure']);
});
