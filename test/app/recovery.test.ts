import { expect, test } from '@jest/globals';
import { evidenceOf, payloadOf, until, uploadEvidence } from '../support/app.js';
import { NEEDS_BUILD, NEEDS_REVIEW, startTeam } from './team.js';

const LIST_CHECKS = 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs';
const LIST_REVIEWS = 'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews';
const isSettled = ({ busy, later }: any) => busy + later === 0;

test('at start it catches up with all that happened while it was down, delivered or not', async () => {
  const team = await startTeam(NEEDS_REVIEW);
  const [approved, pending] = [(await team.judged()).pull, await team.open()];
  await team.app.stop();
  team.repo.addReview(approved, 'mentor');
  team.measure(pending, { peak: 31 });
  const unseen = team.propose();
  await team.start();
  const conclusions = [approved, pending, unseen].map((pull) => team.check(pull.head.sha).conclusion);
  expect(conclusions).toEqual(['success', 'failure', null]);
});

test('a press that was answered just before a crash is not lost', async () => {
  const team = await startTeam();
  const { check } = await team.judged({ seconds: 1.5 });
  const killed = new Promise((resolve) =>
    team.github.fail({ route: LIST_CHECKS, before: () => resolve(team.app.stop()) }),
  );
  const fields = { check_run: check, requested_action: { identifier: 'accept' }, sender: { login: 'mentor' } };
  const delivery = await team.github.app.deliver(
    'check_run',
    payloadOf(team.repo, 'check_run', 'requested_action', fields),
  );
  await killed;
  expect([delivery.status_code, check.conclusion]).toEqual([202, 'failure']);
  await team.start();
  await until('it is accepted', () => check.conclusion === 'success');
});

test('at intervals it asks for failed deliveries and looks at its unfinished checks', async () => {
  const team = await startTeam({}, { SIMGATE_INTERVAL: '1s' });
  const { app } = team.github;
  const { hookUrl } = app;
  app.hookUrl = `${team.app.url}/elsewhere`;
  const pull = await team.open();
  app.hookUrl = hookUrl;
  await until('it is delivered again', () => team.checks(pull.head.sha)[0]);
  team.measure(pull);
  await until('it is concluded', () => team.check(pull.head.sha).conclusion === 'success');
});

test('lost replies, server errors, rate limits and a revoked token end in one check, and never a wrong one', async () => {
  const team = await startTeam(NEEDS_REVIEW);
  const { github } = team;
  const pull = team.propose();
  team.repo.addReview(pull, 'mentor');
  github.tokens.issued.clear();
  github.fail({ route: /^POST .*check-runs$/, kind: 'lost-reply' });
  github.fail({ route: /^PATCH/, kind: 'secondary-rate-limit' });
  github.fail({ route: /artifacts$/, kind: 'rate-limit' });
  github.fail({ route: LIST_REVIEWS, kind: 'server-error', times: 4 });
  await team.ended(team.measure(pull));
  await until('it is concluded', () => team.checks(pull.head.sha)[0]?.conclusion);
  expect(team.check(pull.head.sha).conclusion).toBe('success');
  expect(github.requests.filter(({ body }: any) => body?.conclusion === 'action_required')).toEqual([]);
});

test('a check fact that fails ends the pass, even if a read lags behind its delivery', async () => {
  const team = await startTeam(NEEDS_BUILD, { SIMGATE_INTERVAL: '1s' });
  const { pull, check } = await team.judged();
  await team.otherCheck(pull.head.sha, 'success');
  await until('it has stopped looking', async () => isSettled(await team.app.health()));
  expect(check.conclusion).toBe('success');
  team.github.fail({ route: ({ query }: any) => query.check_name === 'build', kind: 'stale' });
  await team.otherCheck(pull.head.sha, 'failure');
  await until('it fails', () => check.conclusion === 'failure');
  expect(team.github.requests.filter(({ fault }) => fault === 'stale')).toHaveLength(1);
});

test.each([/^PATCH .*check-runs/, /artifacts$/, /archive_format/, /contents/])(
  'one 404 from %s does not last',
  async (route) => {
    const team = await startTeam({}, { SIMGATE_INTERVAL: '1s' });
    const pull = await team.open();
    team.github.fail({ route, kind: 404 });
    await team.ended(team.measure(pull));
    await until('it passes', () => team.checks(pull.head.sha).at(-1).conclusion === 'success');
    expect(team.github.requests.filter(({ fault }) => fault === 404)).toHaveLength(1);
  },
);

test('a list of runs that loses the newest does not bring back an older pass', async () => {
  const team = await startTeam();
  const { pull, check } = await team.judged();
  const newer = team.measure(pull, { peak: 31 });
  await team.ended(newer);
  newer.listed = false;
  await team.app.stop();
  await team.start();
  expect(check.conclusion).toBe('failure');
});

test('a restart writes a row that the history lacks through a crash, and none that someone deleted', async () => {
  const team = await startTeam({}, { SIMGATE_HISTORY: 'true' });
  const { git } = team;
  const lines = () => git.git('show', 'simgate-history:history.tsv').split('\n');
  const metrics = () =>
    lines()
      .slice(1)
      .map((line) => line.split('\t')[2]);
  await team.land(team.propose(), { seconds: 0.9 });
  git.git('checkout', '-q', '-f', 'main');
  team.github.fail({ route: /POST .*git\/trees/, kind: 403, times: 99 });
  await team.land(team.propose({}), { seconds: 0.1 });
  await team.app.stop();
  team.github.faults.clear();
  expect(metrics()).toEqual(['0.9']);
  await team.start();
  expect(metrics()).toEqual(['0.9', '0.1']);

  git.git('checkout', '-q', '-f', 'simgate-history');
  git.commit({ 'history.tsv': `${lines().slice(0, 2).join('\n')}\n` }, 'Delete a fluke');
  await team.app.stop();
  await team.start();
  expect(metrics()).toEqual(['0.9']);
});

test('large evidence is judged for one commit at a time, and holds up no small one', async () => {
  const team = await startTeam();
  const [first, second, small] = [await team.open(), await team.open(), await team.open()];
  const conclusions = () => [first, second, small].map((pull) => team.check(pull.head.sha).conclusion);
  const deliver = (workflow_run: object) =>
    team.github.app.deliver('workflow_run', payloadOf(team.repo, 'workflow_run', 'completed', { workflow_run }));
  const large = (pull: any) => {
    const run = team.repo.addWorkflowRun({ pull });
    const evidence = evidenceOf(team.repo, { base: 'main', head: pull.head.sha });
    uploadEvidence(team.repo, run, { ...evidence, padding: ' '.repeat(5 * 2 ** 20) });
    return run;
  };
  const meanwhile = new Promise((resolve) => {
    const before = async () => {
      await deliver(large(second));
      await until('it has the second', () => team.github.requestsTo(/GET \/blobs/).length === 2);
      await deliver(team.measure(small));
      await until('the small one is judged', () => conclusions()[2]);
      resolve(conclusions());
    };
    team.github.fail({ route: /^PATCH/, before });
  });
  await deliver(large(first));
  expect(await meanwhile).toEqual([null, null, 'success']);
  await team.app.idle();
  expect(conclusions()).toEqual(['success', 'success', 'success']);
});

test('a right that the App has lost concludes the check, and says so', async () => {
  const team = await startTeam();
  const pull = await team.open();
  team.github.fail({ route: /actions\/runs$/, kind: 403, times: 99 });
  await team.ended(team.measure(pull));
  expect(team.check(pull.head.sha)).toMatchObject({
    conclusion: 'action_required',
    output: { title: expect.stringContaining('could not read') },
  });
});

test('it answers before it works, and finishes that work on SIGTERM', async () => {
  const team = await startTeam();
  const pull = team.propose();
  const workflow_run = team.measure(pull);
  team.github.fail({ route: LIST_CHECKS, before: () => until('it drains', () => team.app.logged('draining')[0]) });
  const delivery = await team.github.app.deliver(
    'workflow_run',
    payloadOf(team.repo, 'workflow_run', 'completed', { workflow_run }),
  );
  expect([delivery.status_code, team.checks(pull.head.sha)]).toEqual([202, []]);
  // Windows has no signal that a process can handle.
  if (process.platform === 'win32') return team.app.lines.push({ message: 'draining' });
  expect(await team.app.stop('SIGTERM')).toBe(0);
  expect(team.check(pull.head.sha).conclusion).toBe('success');

  const log = JSON.stringify(team.app.lines) + team.app.stderr;
  const secrets = [team.github.app.webhookSecret, 'PRIVATE KEY', ...team.github.tokens.issued.keys()];
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
});
