import { expect, test } from '@jest/globals';
import { evidenceOf, until, uploadEvidence } from '../support/app.js';
import { config } from '../support/robot.js';
import { labelsOf, startTeam } from './team.js';

const SLOWER = { seconds: 1.5 };
const LAXER = { 'simgate.yml': config({ guardrails: { travel: { bound: 'height', min: 0, max: 40 } } }) };
const RERUN = 'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun';

test('"Replay again" re-runs the workflow once, and a new check run takes the old one’s place', async () => {
  const team = await startTeam();
  const { pull, run, check } = await team.judged();
  const pressed = structuredClone(check);
  await team.press(pressed, 'Replay again', 'visitor');
  expect([run.run_attempt, check.conclusion]).toEqual([1, 'success']);

  await team.press(pressed, 'Replay again', 'student');
  expect([run.run_attempt, check.status, check.output.title]).toEqual([2, 'in_progress', 'Waiting for the replay']);
  expect(team.checks(pull.head.sha).map(({ conclusion }: any) => conclusion)).toEqual(['success', null]);

  Object.assign(run, { status: 'completed', conclusion: 'success' });
  uploadEvidence(team.repo, run, evidenceOf(team.repo, { base: 'main', head: pull.head.sha, ...SLOWER }));
  await team.ended(run);
  await team.press(pressed, 'Replay again', 'student');
  expect([run.run_attempt, team.check(pull.head.sha).conclusion]).toEqual([2, 'failure']);

  await team.send('check_suite', 'rerequested', {
    check_suite: { head_sha: pull.head.sha, app: check.app },
    sender: { login: 'mentor' },
  });
  expect(run.run_attempt).toBe(3);
  expect(team.checks(pull.head.sha).map(({ conclusion }: any) => conclusion)).toEqual(['success', 'failure', null]);
});

test('a re-run that GitHub refuses is told on the check', async () => {
  const team = await startTeam();
  const { check } = await team.judged();
  team.github.fail({ route: RERUN, kind: 403 });
  await team.press(check, 'Replay again', 'mentor');
  expect(check).toMatchObject({
    conclusion: 'success',
    output: { summary: expect.stringMatching(/did not work.*403/) },
  });
  expect(await team.app.health()).toMatchObject({ later: 0 });
});

test('"Accept as baseline" survives a restart, covers one commit, and carries to the merge group and the push', async () => {
  const team = await startTeam();
  const { pull, check } = await team.judged(SLOWER);
  await team.press(check, 'Accept as baseline', 'visitor');
  expect(check.conclusion).toBe('failure');
  await team.press(check, 'Accept as baseline', 'mentor');
  expect(labelsOf(check)).toEqual(['Replay again']);

  team.github.app.deliveries.length = 0;
  await team.app.stop();
  await team.start();
  await team.review(pull, 'student');
  expect(check).toMatchObject({ conclusion: 'success', output: { summary: expect.stringContaining('mentor') } });

  pull.head.sha = team.git.commit({ more: '' });
  await team.ended(team.measure(pull, SLOWER));
  expect(team.check(pull.head.sha).conclusion).toBe('failure');
  await team.press(team.check(pull.head.sha), 'Accept as baseline', 'student');

  const { head, measured } = await team.enqueue(pull);
  await measured(SLOWER);
  expect(team.check(head).conclusion).toBe('success');
  const pushed = await team.land(pull, SLOWER, head);
  expect(pushed).toMatchObject({ conclusion: 'success', details_url: team.repo.workflowRuns.at(-1).html_url });
});

test('"Accept as baseline" does not outlast a change of the base, even if the press comes again', async () => {
  const team = await startTeam();
  team.git.git('branch', 'release', 'main');
  const { pull, check } = await team.judged(SLOWER);
  const pressed = structuredClone(check);
  await team.press(pressed, 'Accept as baseline', 'mentor');
  expect(check.conclusion).toBe('success');

  team.repo.changeBase(pull, 'release');
  await team.ended(team.measure(pull, SLOWER));
  expect(check.conclusion).toBe('failure');
  await team.press(pressed, 'Accept as baseline', 'mentor');
  expect(check).toMatchObject({
    conclusion: 'failure',
    output: { summary: expect.stringContaining('press it again') },
  });
  await team.press(check, 'Accept as baseline', 'mentor');
  expect(check.conclusion).toBe('success');
});

test('"Accept the rules" needs write access and covers one commit, and a loss still needs the other button', async () => {
  const team = await startTeam();
  const { pull, check } = await team.judged({}, LAXER);
  expect(labelsOf(check)).toEqual(['Replay again', 'Accept the rules', 'Accept as baseline']);
  await team.press(check, 'Accept the rules', 'visitor');
  expect(check.conclusion).toBe('action_required');
  await team.press(check, 'Accept the rules', 'mentor');
  expect(check).toMatchObject({ conclusion: 'success', output: { summary: expect.stringContaining('mentor') } });

  pull.head.sha = team.git.commit({ more: '' });
  await team.ended(team.measure(pull, SLOWER));
  const next = team.check(pull.head.sha);
  await team.press(next, 'Accept the rules', 'mentor');
  expect([next.conclusion, labelsOf(next)]).toEqual(['failure', ['Replay again', 'Accept as baseline']]);
  await team.press(next, 'Accept as baseline', 'mentor');
  expect(next.conclusion).toBe('success');
});

test('a rebaseline that the second release noted on its check still counts', async () => {
  const team = await startTeam();
  const { pull, check } = await team.judged(SLOWER);
  const stored = team.checks(pull.head.sha).at(-1);
  stored.external_id = JSON.stringify({ ...JSON.parse(stored.external_id), accepted: 'mentor' });
  await team.review(pull, 'student');
  expect(check.conclusion).toBe('success');
});

test('a violated guardrail is not offered for acceptance, and a forged press does not waive it', async () => {
  const team = await startTeam();
  const { check } = await team.judged({ peak: 31 });
  expect(labelsOf(check)).toEqual(['Replay again']);
  await team.press({ ...check, actions: [{ label: 'Accept', identifier: 'accept' }] }, 'Accept', 'mentor');
  expect(check.conclusion).toBe('failure');
  expect(check.annotations).toHaveLength(1);
});

test('"Open revert PR" on a merged regression opens one, even if the reply is lost', async () => {
  const team = await startTeam();
  const { pull, check: onPull } = await team.judged(SLOWER);
  expect(labelsOf(onPull)).not.toContain('Open revert PR');
  const check = await team.land(pull, SLOWER);
  expect(check).toMatchObject({ conclusion: 'failure', output: { summary: expect.stringContaining('git revert') } });
  const pressed = structuredClone(check);
  await team.press(pressed, 'Open revert PR', 'visitor');
  expect(team.repo.pulls).toHaveLength(1);

  team.github.fail({ route: 'POST /graphql', kind: 'lost-reply' });
  await team.press(pressed, 'Open revert PR', 'mentor');
  await until('the check links it', () => check.output.summary.includes('/pull/2'));
  await team.press(pressed, 'Open revert PR', 'student');
  expect(team.repo.pulls.map(({ title }: any) => title)).toEqual(['Tune the slide', 'Revert "Tune the slide"']);
  expect(labelsOf(check)).not.toContain('Open revert PR');
});
