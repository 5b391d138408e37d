// The App is killed, or has a twin, at each write of a commit's life. It must end as if nothing had happened.
import { expect, test } from '@jest/globals';
import { AppProcess, evidenceOf, payloadOf, testMerge, until, uploadEvidence } from '../support/app.js';
import { dist } from '../support/product.js';
import { NEEDS_REVIEW, startTeam } from './team.js';

type Team = Awaited<ReturnType<typeof startTeam>>;

const isWrite = ({ method, path }: any) => method !== 'GET' && !path.startsWith('/app/');

/** Delivers the event, kills the App as its next write arrives, and so on with every restart until it has none left. */
async function killedAtEachWrite(team: Team, event: string, action: string, fields: object, kind?: 'lost-request') {
  // A restart repeats the writes that left no trace, so each life may make one more than the last.
  for (let after = 0, first = true; ; after++, first = false) {
    let killed: Promise<unknown> | undefined;
    const earlier = team.app;
    const current = () => until('it has started', () => (first || team.app !== earlier) && team.app);
    team.github.fail({ route: isWrite, after, kind, before: () => (killed = current().then((app) => app.stop())) });
    if (first) await team.github.app.deliver(event, payloadOf(team.repo, event, action, fields));
    else await team.start({ wait: false });
    const isIdle = async () =>
      team.app.logged('recovered')[0] && (await team.app.health().catch(() => ({}))).busy === 0;
    await until('it is killed or done', async () => killed !== undefined || (await isIdle()));
    team.github.faults.clear();
    if (!killed) return after;
    await killed;
  }
}

const rowsOf = (team: Team) => team.git.git('show', 'simgate-history:history.tsv').split('\n').slice(1);

function merged(team: Team, pull: any, behaviour = {}) {
  const head = testMerge(team.repo, pull.base.sha, pull.head.sha);
  team.git.git('update-ref', 'refs/heads/main', head);
  team.repo.markMerged(pull);
  const workflow_run = team.repo.addWorkflowRun({ head_sha: head });
  uploadEvidence(team.repo, workflow_run, evidenceOf(team.repo, { base: pull.base.sha, head, ...behaviour }));
  return { head, workflow_run };
}

test.each([undefined, 'lost-request'] as const)(
  'a pass that is withdrawn stays withdrawn (write: %s)',
  async (kind) => {
    const team = await startTeam(NEEDS_REVIEW);
    const { pull, check } = await team.judged();
    await team.review(pull, 'mentor');
    const review = team.repo.addReview(pull, 'mentor', 'DISMISSED');
    const kills = await killedAtEachWrite(
      team,
      'pull_request_review',
      'dismissed',
      { pull_request: pull, review },
      kind,
    );
    expect([kills > 0, check.conclusion, team.checks(pull.head.sha).length]).toEqual([true, 'action_required', 3]);
  },
);

test('a merged regression gets one check, one row of history and one revert', async () => {
  const team = await startTeam({}, { SIMGATE_HISTORY: 'true' });
  const { head, workflow_run } = merged(team, team.propose(), { seconds: 1.5 });
  expect(await killedAtEachWrite(team, 'workflow_run', 'completed', { workflow_run })).toBeGreaterThan(2);
  expect([team.checks(head).length, team.check(head).conclusion, rowsOf(team).length]).toEqual([1, 'failure', 1]);

  const press = {
    check_run: team.check(head),
    requested_action: { identifier: 'revert' },
    sender: { login: 'mentor' },
  };
  await killedAtEachWrite(team, 'check_run', 'requested_action', press);
  await until('the check links the revert', () => team.check(head).output.summary?.includes('/pull/2'));
  expect(team.repo.pulls).toHaveLength(2);
});

test('two processes, as while one replaces the other, agree on the check and write one row', async () => {
  const env = { SIMGATE_HISTORY: 'true' };
  const team = await startTeam({}, env);
  const twin = await AppProcess.start(team.github, dist, env);
  try {
    await twin.idle();
    const { head, workflow_run } = merged(team, team.propose());
    // Neither creates its check run before the other has looked for one.
    const route = 'POST /repos/{owner}/{repo}/check-runs';
    team.github.fail({ route, before: () => until('both create', () => team.github.requestsTo(route).length > 1) });
    for (const { url } of [team.app, twin]) {
      team.github.app.hookUrl = `${url}/api/github/webhooks`;
      await team.github.app.deliver(
        'workflow_run',
        payloadOf(team.repo, 'workflow_run', 'completed', { workflow_run }),
      );
    }
    await Promise.all([team.app.idle(), twin.idle()]);
    expect(team.checks(head).map(({ conclusion }: any) => conclusion)).toEqual(['success', 'success']);
    expect(rowsOf(team)).toHaveLength(1);
  } finally {
    await twin.stop();
  }
});

test('a list that lags behind a new check run loses no acceptance and brings back no old pass', async () => {
  const team = await startTeam(NEEDS_REVIEW);
  const { pull, check } = await team.judged({ seconds: 1.5 });
  await team.review(pull, 'mentor');
  const lag = () => team.github.fail({ route: /commits\/\{ref}\/check-runs/, kind: 'stale' });
  await team.press(check, 'Accept as baseline', 'mentor');
  expect(check.conclusion).toBe('success');
  lag();
  await team.review(pull, 'student');
  expect(check.conclusion).toBe('success');

  for (const login of ['mentor', 'student']) team.repo.addReview(pull, login, 'DISMISSED');
  await team.review(pull, 'visitor');
  await team.review(pull, 'mentor');
  expect(check.conclusion).toBe('success');
  lag();
  await team.review(pull, 'mentor', 'DISMISSED');
  expect(check.conclusion).toBe('action_required');
});
