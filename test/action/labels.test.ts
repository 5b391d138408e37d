// Events that bring no new code: labels, titles and reviews.
import { expect, test } from '@jest/globals';
import { robot } from '../support/robot.js';
import { Team, ending, type StepOptions } from '../support/runner.js';

const BETTER = robot({ seconds: 0.6 });
const WORSE = robot({ seconds: 1.4 });
const STATUS = 'simgate/verdict';
const labeled = (name: string) => ({ action: 'labeled', label: { name } });

/** A pull request that is reverted for a failed test, which would pass at the next try. */
async function withFlakyTest(options: StepOptions = {}) {
  const team = await Team.start();
  const opened = team.propose(BETTER);
  const step = (event: typeof opened, tests = 'success') =>
    team.step(event, { services: true, ...options, inputs: { facts: `tests: ${tests}`, ...options.inputs } });
  if ((await step(opened, 'failure')).code !== 0) opened.run.conclusion = 'failure';
  return { team, opened, step, label: () => team.pullRequest(opened.pull, 'pull_request', labeled('ready')) };
}

test('another label or a new title repeats the verdict without a replay; the rebaseline label does not', async () => {
  const team = await Team.start();
  const opened = team.propose(WORSE);
  const { pull } = opened;
  const on = (payload: object) => team.step(team.pullRequest(pull, 'pull_request', payload), { services: true });
  await team.step(opened, { services: true });
  for (const payload of [labeled('drivetrain'), { action: 'edited', changes: { title: { from: 'Slide' } } }]) {
    const step = await on(payload);
    expect([...ending(step), step.replays]).toEqual([1, 'failure', 'revert', 0]);
  }

  team.repo.addLabel(pull, 'simgate:rebaseline', 'mentor');
  expect(ending(await on(labeled('simgate:rebaseline')))).toEqual([0, 'success', 'keep']);
  expect(team.repo.passes(pull.head.sha, STATUS)).toBe(true);
  team.repo.removeLabel(pull, 'simgate:rebaseline', 'mentor');
  await on({ ...labeled('simgate:rebaseline'), action: 'unlabeled' });
  expect(team.repo.passes(pull.head.sha, STATUS)).toBe(false);
});

test('a label turns no failed test green until its job is re-run, and uses no evidence of another step', async () => {
  const team = await Team.start();
  const opened = team.propose(BETTER);
  const label = () => team.pullRequest(opened.pull, 'pull_request', labeled('ready'));
  const step = (event: typeof opened, inputs = {}) =>
    team.step(event, { services: true, inputs: { facts: 'tests: success', ...inputs } });
  await step(opened, { facts: 'tests: failure' });
  const event = label();
  const repeated = await step(event);
  expect(ending(repeated)).toEqual([1, 'failure', 'revert']);
  expect(repeated.summary).toContain(`on the run ${event.run.id}`);
  expect(ending(await step(event, { 'check-name': 'other' }))).toEqual([0, 'success', 'keep']);
  event.run.run_attempt++;
  expect(ending(await step(event))).toEqual([0, 'success', 'keep']);

  await step(label());
  const failing = await step(label(), { facts: 'tests: failure' });
  expect([...ending(failing), failing.replays]).toEqual([1, 'failure', 'revert', 0]);
});

test.each(['in_progress', 'completed'])(
  'a label does not bring back the pass of a run whose re-run is %s without evidence',
  async (status) => {
    const team = await Team.start();
    const opened = team.propose(BETTER);
    await team.step(opened, { services: true });
    Object.assign(opened.run, { run_attempt: 2, status });
    const step = await team.step(team.pullRequest(opened.pull, 'pull_request', labeled('ready')), { services: true });
    expect(step.replays).toBeGreaterThan(0);
  },
);

test.each(['check', 'measure'])(
  'in mode %s, labels repeat a loss although the base has moved below it',
  async (mode) => {
    const team = await Team.start();
    const opened = team.propose(WORSE);
    const options = { services: true, inputs: { mode } };
    await team.step(opened, options);
    team.push(WORSE);
    const label = () => team.pullRequest(opened.pull, 'pull_request', labeled('ready'));
    Object.assign(label().run, { status: 'in_progress', conclusion: null });
    label().run.conclusion = 'cancelled';
    const event = label();
    const step = await team.step(event, options);
    const judged = mode === 'check' ? step : await team.step(team.workflowRun(event), { inputs: { mode: 'report' } });
    expect([...ending(judged), step.replays]).toEqual([1, 'failure', 'revert', 0]);

    const review = await team.step(team.pullRequest(opened.pull, 'pull_request_review'), options);
    expect(review.replays).toBeGreaterThan(0);
  },
);

test('a label uses no evidence of another base branch', async () => {
  const team = await Team.start();
  team.robot.propose(WORSE, 'slow');
  team.robot.git('checkout', '-q', 'main');
  const opened = team.propose(WORSE, { base: 'slow', message: 'The same' });
  expect(ending(await team.step(opened, { services: true }))).toEqual([0, 'success', 'keep']);
  team.repo.changeBase(opened.pull, 'main');
  const step = await team.step(team.pullRequest(opened.pull, 'pull_request', labeled('ready')), { services: true });
  expect(ending(step)).toEqual([1, 'failure', 'revert']);
});

test.each<[string, (team: Team, run: any) => unknown]>([
  ['has expired', ({ repo }) => repo.artifacts.forEach((it: any) => (it.expired = true))],
  ['is gone', ({ repo }) => repo.artifacts.splice(0)],
  ['is older than a re-run that failed', (_, run) => run.run_attempt++],
  ['cannot be read', ({ github }) => github.fail({ route: /GET .*\/artifacts/, kind: 403 })],
])('a label is blocked where the evidence of a failed run %s, until its job is re-run', async (_, spoil) => {
  const { team, opened, step, label } = await withFlakyTest();
  spoil(team, opened.run);
  const event = label();
  const blocked = await step(event);
  expect([...ending(blocked), blocked.replays]).toEqual([1, 'action_required', 'blocked', 0]);
  expect(blocked.summary).toContain(`"Re-run all jobs" on the run ${event.run.id}`);
  event.run.run_attempt++;
  expect(ending(await step(event))).toEqual([0, 'success', 'keep']);
});

test.each(['ready', 'simgate:rebaseline'])(
  'the label %s is blocked where the list of runs lacks its own',
  async (name) => {
    const { team, opened, step } = await withFlakyTest();
    const event = team.pullRequest(opened.pull, 'pull_request', labeled(name));
    opened.run.listed = event.run.listed = false;
    const blocked = await step(event);
    expect([...ending(blocked), blocked.replays]).toEqual([1, 'action_required', 'blocked', 0]);
    expect(blocked.summary).toContain('out of date');
  },
);

test('a measuring run passes whatever it found, so a label needs its newest evidence', async () => {
  const { team, opened, step, label } = await withFlakyTest({ inputs: { mode: 'measure' } });
  opened.run.run_attempt++;
  const event = label();
  expect((await step(event)).replays).toBe(0);
  expect((await team.step(event, { inputs: { mode: 'report' } })).outputs.verdict).toBe('revert');
  team.repo.artifacts.splice(0);
  const blocked = await step(label());
  expect([...ending(blocked), blocked.replays]).toEqual([1, 'blocked', 0]);
});

test('without artifacts, a review that only comments lifts no failure, and an approval replays', async () => {
  const { team, opened, step } = await withFlakyTest({ services: false });
  const review = (state: string) => step(team.pullRequest(opened.pull, 'pull_request_review', { review: { state } }));
  expect((await review('commented')).outputs.verdict).toBe('blocked');
  team.repo.workflowRuns.at(-1).conclusion = 'failure';
  expect((await review('approved')).outputs.verdict).toBe('keep');
});

test('a label that comes with the rebaseline label does not undo it', async () => {
  const team = await Team.start();
  const opened = team.propose(WORSE);
  await team.step(opened, { services: true });
  opened.run.conclusion = 'failure';
  team.repo.addLabel(opened.pull, 'simgate:rebaseline', 'mentor');
  const step = await team.step(team.pullRequest(opened.pull, 'pull_request', labeled('ready')), { services: true });
  expect(ending(step)).toEqual([0, 'success', 'keep']);
});

test('a label starts no replay against a base that has moved, where another pull request has the same head', async () => {
  const team = await Team.start();
  const opened = team.propose(WORSE);
  team.robot.git('branch', 'release', 'main');
  for (const event of [opened, team.pullRequest(team.repo.addPull({ head: 'change', base: 'release' }))]) {
    await team.step(event, { services: true });
    event.run.conclusion = 'failure';
  }
  team.push(WORSE);
  const step = await team.step(team.pullRequest(opened.pull, 'pull_request', labeled('ready')), { services: true });
  expect([...ending(step), step.replays]).toEqual([1, 'failure', 'revert', 0]);
});

test("where a workflow also runs on each push, that run's failure holds the status until it runs again", async () => {
  const team = await Team.start();
  const opened = team.propose(WORSE);
  const push = () => team.step(team.on('push', 'refs/heads/change'), { services: true });
  await push();
  await team.step(opened, { services: true });
  team.repo.addLabel(opened.pull, 'simgate:rebaseline', 'mentor');
  await team.step(team.pullRequest(opened.pull, 'pull_request', labeled('simgate:rebaseline')), { services: true });
  expect(team.repo.statuses.at(-1)).toMatchObject({ state: 'failure', description: expect.stringContaining('Re-run') });
  await push();
  expect(team.repo.statuses.at(-1)).toMatchObject({ context: STATUS, state: 'success' });
});
