// What happens to a pull request after it is opened: labels, edits, a new base, and the queue that merges it.
import { expect, test } from '@jest/globals';
import { until } from '../support/app.js';
import { config, robot } from '../support/robot.js';
import { Team, ending } from '../support/runner.js';

const BETTER = robot({ seconds: 0.6 });
const WORSE = robot({ seconds: 1.4 });
const STATUS = 'simgate/verdict';
const labeled = (name: string) => ({ action: 'labeled', label: { name } });
const NEW_BASE = { action: 'edited', changes: { base: { ref: { from: 'main' } } } };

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

test("a label turns no failed test green, and uses no evidence of another step, another base or a run that's doubted", async () => {
  const team = await Team.start();
  const opened = team.propose(BETTER);
  const label = () => team.pullRequest(opened.pull, 'pull_request', labeled('ready'));
  const step = (event: typeof opened, inputs = {}) =>
    team.step(event, { services: true, inputs: { facts: 'tests: success', ...inputs } });
  await step(opened, { facts: 'tests: failure' });
  const event = label();
  expect(ending(await step(event))).toEqual([1, 'failure', 'revert']);
  expect(ending(await step(event, { 'check-name': 'other' }))).toEqual([0, 'success', 'keep']);
  event.run.run_attempt++;
  expect(ending(await step(event))).toEqual([0, 'success', 'keep']);

  await step(label());
  const failing = await step(label(), { facts: 'tests: failure' });
  expect([...ending(failing), failing.replays]).toEqual([1, 'failure', 'revert', 0]);
  const baseSha = team.push({ 'notes.md': '' }).sha;
  expect((await step(label())).result.baseSha).toBe(baseSha);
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

test('a new base is replayed, and neither a re-run nor a stale test merge answers for it', async () => {
  const team = await Team.start();
  team.robot.propose({ 'notes.md': '' }, 'release');
  const mainSha = team.push({ 'later.md': '' }).sha;
  const opened = team.propose(BETTER);
  const { pull } = opened;
  team.repo.changeBase(pull, 'release');
  const rerun = await team.step(opened);
  expect([...ending(rerun), rerun.replays]).toEqual([1, 'action_required', 'blocked', 0]);
  expect(rerun.summary).toContain('base was changed to release');

  const edited = team.pullRequest(pull, 'pull_request', NEW_BASE);
  expect((await team.step({ ...edited, sha: opened.sha })).summary).toContain(`built on ${mainSha.slice(0, 7)}`);
  expect((await team.step(edited)).result).toMatchObject({ verdict: 'keep', baseSha: team.repo.sha('release') });
});

test('a slow run against the old base passes nothing, and leaves the status to the later run', async () => {
  const team = await Team.start();
  team.robot.git('branch', 'release');
  const opened = team.propose(BETTER);
  const { pull } = opened;
  const meanwhile = async () => {
    await until('the status is pending', () => team.repo.statuses.length > 0);
    team.repo.changeBase(pull, 'release');
    for (const state of ['pending', 'failure']) team.repo.addStatus(pull.head.sha, STATUS, state);
  };
  team.github.fail({ route: /POST .*check-runs/, before: meanwhile });
  expect(ending(await team.step(opened))).toEqual([1, 'action_required', 'blocked']);
  expect(team.repo.statuses.map(({ state }: any) => state)).toEqual(['pending', 'pending', 'failure']);
});

test('the status follows the verdict, takes any title, and is no fact', async () => {
  const guardrails = { ['🤖'.repeat(90)]: { bound: 'height', max: 30 } };
  const team = await Team.start({ 'simgate.yml': config({ guardrails }, { facts: { own: { check: STATUS } } }) });
  const event = team.propose(robot({ peak: 31 }));
  const step = await team.step(event);
  expect(step.summary).toContain("simgate's own check");
  await team.step(event, { inputs: { mode: 'chekc' } });
  await team.step(event, { inputs: { mode: 'chekc', enforce: 'false' } });
  expect(team.repo.statuses).toMatchObject(
    ['pending', 'failure', 'error', 'success'].map((state) => ({ state, context: STATUS, sha: event.pull.head.sha })),
  );
});

test.each([
  ['keep', { 'notes.md': '' }],
  ['revert', robot({ seconds: 1.8 })],
])(
  'a push that lands an accepted loss and then another pull request is a %s by that one alone',
  async (verdict, files) => {
    const team = await Team.start();
    const before = team.repo.sha('main');
    const { pull } = team.propose(WORSE);
    team.repo.addLabel(pull, 'simgate:rebaseline', 'mentor');
    const accepted = team.merge(pull).sha;
    team.robot.git('checkout', '-q', 'main');
    team.merge(team.propose(files, { branch: 'next' }).pull);
    const push = team.on('push', 'refs/heads/main', { before });
    if (verdict === 'revert') await team.step(push, { inputs: { mode: 'measure' }, services: true });
    const { result } = await team.step(push, { inputs: { mode: verdict === 'revert' ? 'report' : 'check' } });
    expect(result).toMatchObject({ verdict, baseSha: accepted, rebaseline: null });

    if (verdict === 'revert') return;
    team.repo.removeLabel(pull, 'simgate:rebaseline', 'mentor');
    expect((await team.step(push)).result).toMatchObject({ verdict: 'revert', baseSha: before });
  },
);

test('a label on a merged pull request posts nothing, and passes no job on a head that an open one shares', async () => {
  const team = await Team.start();
  const { pull } = team.propose(WORSE);
  const late = team.pullRequest(pull, 'pull_request', labeled('shipped'));
  // GitHub then runs the workflow on the base branch, here at the squashed commit.
  Object.assign(late, { sha: team.push(WORSE, 'Squashed').sha, ref: 'refs/heads/main' });
  Object.assign(late.payload.pull_request, team.repo.markMerged(pull));
  const step = await team.step(late, { inputs: { comment: 'true' } });
  expect([step.summary, ...ending(step)]).toEqual([expect.stringContaining('is closed'), 0, '']);
  expect(ending(await team.step(team.workflowRun(late), { inputs: { mode: 'report' } }))).toEqual([0, '']);

  team.repo.addPull({ head: 'change', fork: 'visitor' });
  expect(ending(await team.step(late))).toEqual([1, 'blocked']);
  expect([team.repo.statuses, team.repo.comments]).toEqual([[], []]);
});
