import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { evidenceOf, payloadOf, until, uploadEvidence } from '../support/app.js';
import { folder } from '../support/product.js';
import { config } from '../support/robot.js';
import { runAction } from './action.js';
import { NEEDS_BUILD, NEEDS_REVIEW, labelsOf, startTeam } from './team.js';

test("a fork's pull request goes from pending to blocked to a milestone on one run, and mode: report agrees", async () => {
  const team = await startTeam(NEEDS_REVIEW);
  const { git, github, repo } = team;
  const pull = await team.open(undefined, { fork: 'visitor' });
  const check = team.check(pull.head.sha);
  expect(check).toMatchObject({ name: 'simgate', status: 'in_progress' });

  git.git('checkout', '-q', '--detach', 'main');
  git.git('merge', '-q', '--no-ff', '-m', 'Test merge', pull.head.sha);
  const run = repo.addWorkflowRun({ pull });
  const measuring = await runAction(github, {
    run,
    event: 'pull_request',
    payload: payloadOf(repo, 'pull_request', 'opened', { pull_request: pull }),
    sha: git.git('rev-parse', 'HEAD'),
    workspace: git.dir,
    token: github.tokens.forFork(),
    inputs: { mode: 'measure' },
    env: { RUNS_FILE: git.runsFile },
  });
  expect(measuring.code).toBe(0);
  expect(git.takeRuns()).toHaveLength(4);

  const report = async () => {
    await runAction(github, {
      run: repo.addWorkflowRun({ event: 'workflow_run' }),
      event: 'workflow_run',
      payload: payloadOf(repo, 'workflow_run', 'completed', { workflow_run: run }),
      sha: repo.sha('main'),
      workspace: folder(),
      token: github.token(),
      inputs: { mode: 'report' },
    });
    const { conclusion, output } = repo.checkRuns.findLast(({ app }: any) => app.id !== github.app.id);
    return { conclusion, output: { title: output.title } };
  };

  await team.ended(run);
  expect(check).toMatchObject({ conclusion: 'action_required', output: { title: expect.stringContaining('0 of 1') } });
  expect(check).toMatchObject(await report());

  await team.review(pull, 'mentor');
  expect(check).toMatchObject({ conclusion: 'success', output: { title: 'Milestone: slide 1 s -> 0.8 s' } });
  expect(check).toMatchObject(await report());

  await team.review(pull, 'mentor', 'CHANGES_REQUESTED');
  expect(team.check(pull.head.sha).conclusion).toBe('action_required');
  expect([run.run_attempt, fs.readFileSync(git.runsFile, 'utf8')]).toEqual([1, '']);
});

test('deliveries that come twice or out of order write nothing more', async () => {
  const team = await startTeam();
  const pull = team.propose();
  const run = team.measure(pull, { peak: 31 });
  await team.ended(run);
  const writes = () => team.github.requestsTo(/^(POST|PATCH) .*check-runs/).length;
  const before = writes();
  await Promise.all([
    team.send('pull_request', 'opened', { pull_request: pull }),
    team.send('workflow_run', 'requested', { workflow_run: { ...run, status: 'queued' } }),
    team.ended(run),
  ]);
  expect(team.check(pull.head.sha)).toMatchObject({ conclusion: 'failure', annotations: [{ path: 'simgate.yml' }] });
  expect(writes()).toBe(before);
});

test('another check, a commit status and the label make it judge again', async () => {
  const team = await startTeam(NEEDS_BUILD);
  const { pull, check } = await team.judged({ seconds: 1.5 });
  const label = { name: 'simgate:rebaseline' };
  expect(check.conclusion).toBe('failure');

  team.repo.addLabel(pull, label.name, 'mentor');
  await team.send('pull_request', 'labeled', { pull_request: pull, label });
  expect(check.conclusion).toBe('action_required');
  await team.otherCheck(pull.head.sha, 'success');
  expect(check).toMatchObject({ conclusion: 'success', output: { summary: expect.stringContaining('mentor') } });

  team.repo.addStatus(pull.head.sha, 'build', 'pending');
  await team.send('status', undefined, { sha: pull.head.sha });
  expect(check.conclusion).toBe('action_required');
  team.repo.removeLabel(pull, label.name, 'mentor');
  await team.send('pull_request', 'unlabeled', { pull_request: pull, label });
  expect(check.conclusion).toBe('failure');
});

test('another check costs one request where no fact is a check', async () => {
  const team = await startTeam();
  const { pull } = await team.judged();
  const before = team.github.requests.length;
  await team.otherCheck(pull.head.sha, 'failure');
  expect(team.github.requests.length - before).toBe(1);
});

test('only the measuring workflow concludes the check, and says so if it left no evidence', async () => {
  const team = await startTeam({ '.github/workflows/ci.yml': 'mode: measure\n' });
  const pull = await team.open();
  const check = team.check(pull.head.sha);
  const docs = { pull, name: 'docs', path: '.github/workflows/docs.yml' };
  await team.ended(team.repo.addWorkflowRun(docs));
  expect(check.status).toBe('in_progress');

  team.repo.addWorkflowRun({ ...docs, status: 'in_progress' });
  await team.ended(
    team.repo.addWorkflowRun({ pull, conclusion: 'cancelled', path: '.github/workflows/ci.yml@main', name: 'CI' }),
  );
  expect(check).toMatchObject({
    conclusion: 'action_required',
    output: { title: expect.stringMatching(/cancelled.*no evidence/) },
  });
  expect(labelsOf(check)).toEqual(['Replay again']);

  await team.ended(team.repo.addWorkflowRun({ pull, conclusion: 'action_required' }));
  expect(check.output.title).toContain('waits for approval');
});

test('a delivery that is ahead of what GitHub shows still starts and concludes the check', async () => {
  const team = await startTeam();
  team.github.fail({ route: /^GET .*(pulls\/\{pull_number}|actions\/runs)$/, kind: 404, times: 2 });
  const pull = await team.open();
  const check = team.check(pull.head.sha);
  expect([check.status, team.github.requests.filter(({ fault }) => fault).length]).toEqual(['in_progress', 2]);

  const run = team.measure(pull);
  const delivered = structuredClone(run);
  Object.assign(run, { status: 'in_progress', conclusion: null });
  await team.ended(delivered);
  expect([check.conclusion, team.github.requestsTo(/^PATCH/).length]).toEqual(['success', 1]);

  run.run_attempt++;
  await team.ended(delivered);
  expect(check.output.title).toBe('Waiting for the replay');
});

test('a damaged history blocks no pull request', async () => {
  const team = await startTeam({}, { SIMGATE_HISTORY: 'true' });
  team.git.propose({ 'history.tsv': 'oops\n' }, 'simgate-history');
  expect((await team.judged()).check.conclusion).toBe('success');
  expect(team.app.logged('history not read')).toHaveLength(1);
});

test('a check does not wait for ever for a workflow that never starts', async () => {
  const team = await startTeam({}, { SIMGATE_WAIT: '1s' });
  const check = team.check((await team.open()).head.sha);
  await until('it is concluded', () => check.conclusion);
  expect(check).toMatchObject({
    conclusion: 'action_required',
    output: { title: expect.stringContaining('No workflow') },
  });
});

test("evidence of another commit blocks, and a workflow cannot pose as the App's check", async () => {
  const team = await startTeam();
  const [pull, other] = [await team.open(), team.propose()];
  const run = team.repo.addWorkflowRun({ pull });
  uploadEvidence(team.repo, run, evidenceOf(team.repo, { base: 'main', head: other.head.sha }));
  await team.ended(run);
  const check = team.check(pull.head.sha);
  expect(check).toMatchObject({
    conclusion: 'action_required',
    output: { title: expect.stringContaining('another commit') },
  });

  team.repo.addCheckRun({ head_sha: pull.head.sha, name: 'simgate', external_id: '{"v":1,"accepted":"mentor"}' });
  await team.ended(team.measure(pull, { seconds: 1.5 }));
  expect(check.conclusion).toBe('failure');
});

test('a repository without a config gets no check, but deleting the config does not escape one', async () => {
  const bare = await startTeam({ 'simgate.yml': null });
  expect(bare.checks((await bare.open()).head.sha)).toEqual([]);
  expect(bare.checks((await bare.open({ 'simgate.yml': config() })).head.sha)).toHaveLength(1);
  const gated = await startTeam();
  expect(gated.checks((await gated.open({ 'simgate.yml': null })).head.sha)).toHaveLength(1);
});

test('the config can be in a subfolder, and the check can have another name', async () => {
  const files = { 'simgate.yml': null, 'robot code/simgate.yml': config() };
  const team = await startTeam(files, {
    SIMGATE_CONFIG: '.\\robot code\\simgate.yml',
    SIMGATE_CHECK_NAME: 'robot gate',
  });
  const { check } = await team.judged({ config: 'robot code/simgate.yml' });
  expect(check).toMatchObject({ name: 'robot gate', conclusion: 'success' });
});

test("a merge group waits for its checks, and takes approvals from its pull request's head", async () => {
  const facts = { review: { approvals: 1 }, build: { check: 'build' } };
  const team = await startTeam({ 'simgate.yml': config({}, { facts }) });
  const pull = team.propose();
  team.repo.addReview(pull, 'mentor');
  const { head, measured } = await team.enqueue(pull);
  expect(team.check(head).status).toBe('in_progress');
  await team.otherCheck(head, null);
  await measured();
  expect(team.check(head)).toMatchObject({ status: 'in_progress', output: { title: 'Waiting for other checks' } });
  await team.otherCheck(head, 'success');
  expect(team.check(head).conclusion).toBe('success');

  const workflow_run = team.repo.addWorkflowRun({ head_sha: head, status: 'queued' });
  await team.send('workflow_run', 'requested', { workflow_run });
  expect(team.check(head).conclusion).toBe('success');
});

test('a push gets a check only if it is measured, and is recorded once', async () => {
  const team = await startTeam({}, { SIMGATE_HISTORY: 'true' });
  await team.ended(team.repo.addWorkflowRun({ name: 'docs', path: '.github/workflows/docs.yml' }));
  expect(team.repo.checkRuns).toEqual([]);

  const check = await team.land(team.propose());
  expect(check.conclusion).toBe('success');
  await team.ended(team.repo.workflowRuns.at(-1));
  expect(team.git.git('log', '--format=%s', 'simgate-history')).toBe(`Record ${check.head_sha.slice(0, 7)}: keep`);
});

test('a verdict stays as it is once its pull request has moved on', async () => {
  const team = await startTeam(NEEDS_REVIEW);
  const { pull, run, check } = await team.judged();
  await team.review(pull, 'mentor');
  pull.head.sha = team.git.commit({ more: '' });
  await team.review(pull, 'mentor');
  await team.ended(run);
  expect([check.conclusion, team.check(pull.head.sha).status]).toEqual(['success', 'in_progress']);
});

test.each(['base_ref_changed', 'automatic_base_change_succeeded'])('after %s, only a later run counts', async (how) => {
  const team = await startTeam();
  const { pull, run, check } = await team.judged();
  team.git.git('checkout', '-q', 'main');
  team.git.propose({ 'notes.md': '' }, 'release');
  team.repo.changeBase(pull, 'release', how);
  await team.send('pull_request', 'edited', { pull_request: pull, changes: { base: { ref: { from: 'main' } } } });
  await team.ended(run);
  expect(check).toMatchObject({ status: 'in_progress', output: { title: 'Waiting for the replay' } });
  await team.ended(team.measure(pull, { seconds: 1.5 }));
  expect(check.conclusion).toBe('failure');
});
