import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { SLIDE, config, robot } from '../support/robot.js';
import { ACTION, Team, ending, type WorkflowEvent } from '../support/runner.js';
import { testWith } from '../support/tools.js';
import { FOLDER, isOurs, runJob, workflow } from './examples.js';

const FILES = fs.readdirSync(FOLDER);
const BETTER = robot({ seconds: 0.6 });
const WORSE = robot({ seconds: 1.4 });

testWith('actionlint')('actionlint accepts them', () => {
  expect(spawnSync('actionlint', FILES, { cwd: FOLDER, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

test.each(FILES)('%s cannot skip the gate, and uses only inputs that exist', (file) => {
  const { on, jobs } = workflow(file);
  expect(JSON.stringify(on)).not.toMatch(/paths|pull_request_target/);
  // FTC's repositories are on master.
  if (on.push) expect(on.push.branches).toEqual(['main', 'master']);
  for (const [id, job] of Object.entries<any>(jobs)) {
    expect([job.if, job.name ?? id]).toEqual([undefined, expect.not.stringMatching(/^simgate$/)]);
    for (const step of job.steps.filter(isOurs)) {
      expect(step.if).toBe('${{ !cancelled() }}');
      expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with)));
    }
  }
});

test.each(FILES)('%s runs a gradlew from Windows, and reports whatever the jobs before do', (file) => {
  const { jobs } = workflow(file);
  for (const { steps, needs = [] } of Object.values<any>(jobs)) {
    const builds = steps.some((step: any) => step.uses?.startsWith('actions/checkout'));
    expect(steps.find((step: any) => step.run)?.run).toBe(builds ? 'chmod +x gradlew' : undefined);
    expect(needs.filter((id: string) => !jobs[id]['continue-on-error'])).toEqual([]);
  }
});

test('a fork is measured once, and judged under workflow_run as its approval and label come', async () => {
  const team = await Team.start({ 'simgate.yml': config({}, { facts: { review: { approvals: 1 } } }) });
  const event = team.propose(WORSE, { fork: 'visitor' });
  const measured = await runJob(team, event, 'forks-measure.yml', 'measure');
  expect([...ending(measured), measured.warnings]).toEqual([0, '', []]);
  expect(measured.summary).toContain('Download the logs');
  expect(workflow('forks-report.yml').on.workflow_run.workflows).toEqual([workflow('forks-measure.yml').name]);

  const report = () => runJob(team, team.workflowRun(event), 'forks-report.yml', 'report');
  const first = await report();
  expect([...ending(first), first.replays, first.warnings]).toEqual([1, 'failure', 'revert', 0, []]);
  expect(first.check.output.summary).toContain(`/actions/runs/${event.run.id}#artifacts`);
  expect(first.check.head_sha).toBe(event.pull.head.sha);
  team.repo.addLabel(event.pull, 'simgate:rebaseline', 'mentor');
  expect(ending(await report())).toEqual([1, 'action_required', 'blocked']);

  team.repo.addReview(event.pull, 'mentor');
  const review = team.pullRequest(event.pull, 'pull_request_review');
  review.run.head_repository = team.repo.json();
  expect((await runJob(team, review, 'forks-measure.yml', 'measure')).replays).toBe(0);
  expect(ending(await runJob(team, team.workflowRun(review), 'forks-report.yml', 'report'))).toEqual([
    0,
    'success',
    'keep',
  ]);
  expect(team.repo.passes(event.pull.head.sha, 'simgate/verdict')).toBe(true);

  team.robot.git('branch', 'release', 'main');
  team.repo.changeBase(event.pull, 'release');
  expect((await report()).check.output.title).toContain('base was changed to release');
  expect(team.repo.passes(event.pull.head.sha, 'simgate/verdict')).toBe(false);
});

test("a fork's run that waits for approval leaves the verdict on earlier evidence, and without any says so", async () => {
  const team = await Team.start();
  const event = team.propose(BETTER, { fork: 'visitor' });
  const report = (of: WorkflowEvent) => runJob(team, team.workflowRun(of), 'forks-report.yml', 'report');
  event.run.conclusion = 'action_required';
  expect((await report(event)).check.output.title).toContain('waits for approval');

  event.run.conclusion = 'success';
  await runJob(team, event, 'forks-measure.yml', 'measure');
  const label = team.pullRequest(event.pull, 'pull_request', { action: 'labeled', label: { name: 'ready' } });
  label.run.conclusion = 'action_required';
  expect(ending(await report(label))).toEqual([0, 'success', 'keep']);
  expect(team.repo.passes(event.pull.head.sha, 'simgate/verdict')).toBe(true);
  label.run.conclusion = 'failure';
  expect((await report(label)).check.output.title).toContain('left no evidence');
});

test('a run with no evidence, or with that of another commit, is blocked', async () => {
  const team = await Team.start();
  const good = team.propose(BETTER, { fork: 'visitor' });
  const bad = team.propose(WORSE, { fork: 'visitor', branch: 'bad' });
  const report = () => runJob(team, team.workflowRun(bad), 'forks-report.yml', 'report');
  expect((await report()).check).toMatchObject({
    conclusion: 'action_required',
    output: { title: expect.stringContaining('no evidence') },
  });
  await runJob(team, { ...good, run: bad.run }, 'forks-measure.yml', 'measure');
  expect((await report()).check).toMatchObject({
    conclusion: 'action_required',
    head_sha: bad.pull.head.sha,
    output: { title: expect.stringContaining('another commit') },
  });
});

test('a push is measured, and reported with its history under workflow_run', async () => {
  const team = await Team.start();
  const event = team.push(BETTER);
  await runJob(team, event, 'forks-measure.yml', 'measure');
  const inputs = { mode: 'report', history: 'true' };
  expect(ending(await team.step(team.workflowRun(event), { inputs, checkout: null }))).toEqual([0, 'success', 'keep']);
  expect(team.robot.git('show', 'simgate-history:MILESTONES.md')).toContain('0.6 s');
});

test('a matrix gives one check, which a missing shard blocks until its job is run again', async () => {
  const team = await Team.start({ 'simgate.yml': config({}, { scenarios: { auto: SLIDE, slide: SLIDE } }) });
  const event = team.propose(BETTER);
  const measure = (scenario: string) => runJob(team, event, 'matrix.yml', 'measure', { matrix: scenario });
  const report = (tests?: string) => runJob(team, event, 'matrix.yml', 'report', { tests });
  expect(ending(await measure('auto'))).toEqual([0, '']);
  team.github.fail({ route: /CreateArtifact/, kind: 403 });
  expect(ending(await measure('slide'))).toEqual([1, 'blocked']);
  const missing = await report();
  expect(ending(missing)).toEqual([1, 'action_required', 'blocked']);
  expect(missing.check.output.title).toContain('no evidence for slide');

  event.run.run_attempt++;
  await measure('slide');
  const whole = await report();
  expect([...ending(whole), whole.result.scenarios.length]).toEqual([0, 'success', 'keep', 2]);
  expect(ending(await report('failure'))).toEqual([1, 'failure', 'revert']);
});

test("a label does not clear a test that failed in a matrix's report, even after a re-run; a re-run does", async () => {
  const team = await Team.start();
  const opened = team.propose(BETTER);
  const label = () => team.pullRequest(opened.pull, 'pull_request', { action: 'labeled', label: { name: 'ready' } });
  const report = async (event: WorkflowEvent, tests: string) =>
    (await runJob(team, event, 'shards.yml', 'report', { tests })).outputs.verdict;
  const run = async (event: WorkflowEvent, tests: string) => {
    await team.step(event, { inputs: { mode: 'measure' }, services: true });
    return report(event, tests);
  };
  expect(await run(opened, 'failure')).toBe('revert');
  opened.run.run_attempt++;
  const labeled = label();
  expect(await run(labeled, 'success')).toBe('revert');
  labeled.run.run_attempt++;
  expect(await report(labeled, 'success')).toBe('keep');
  expect(await run(label(), 'success')).toBe('keep');
});

test('a merge queue carries a rebaseline from the pull request to its group', async () => {
  const team = await Team.start();
  const { pull } = team.propose(WORSE);
  team.repo.addLabel(pull, 'simgate:rebaseline', 'mentor');
  const step = await runJob(team, team.mergeGroup(pull), 'merge-queue.yml', 'replay');
  expect([...ending(step), step.warnings]).toEqual([0, 'success', 'keep', []]);
});

test('an approval unblocks the required status without a replay, and its dismissal blocks it again', async () => {
  const team = await Team.start({ 'simgate.yml': config({}, { facts: { review: { approvals: 1 } } }) });
  const opened = team.propose(BETTER);
  const { pull } = opened;
  await runJob(team, opened, 'approvals.yml', 'replay');
  expect(team.repo.passes(pull.head.sha, 'simgate/verdict')).toBe(false);
  for (const state of ['APPROVED', 'DISMISSED']) {
    team.repo.addReview(pull, 'mentor', state);
    const step = await runJob(team, team.pullRequest(pull, 'pull_request_review'), 'approvals.yml', 'replay');
    expect([step.replays, step.warnings]).toEqual([0, []]);
    expect(team.repo.passes(pull.head.sha, 'simgate/verdict')).toBe(state === 'APPROVED');
    // Why the status is what to require.
    expect(team.repo.passes(pull.head.sha, 'simgate')).toBe(false);
  }
});
