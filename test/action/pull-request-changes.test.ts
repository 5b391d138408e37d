// What happens to a pull request after it is opened: a new base, its status, and the queue that merges it.
import { expect, test } from '@jest/globals';
import { until } from '../support/app.js';
import { config, robot } from '../support/robot.js';
import { Team, ending, type StepOptions } from '../support/runner.js';

const BETTER = robot({ seconds: 0.6 });
const WORSE = robot({ seconds: 1.4 });
const STATUS = 'simgate/verdict';
const labeled = (name: string) => ({ action: 'labeled', label: { name } });
const NEW_BASE = { action: 'edited', changes: { base: { ref: { from: 'main' } } } };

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
  expect((await team.step({ ...edited, sha: opened.sha })).summary).toContain(`tested against ${mainSha.slice(0, 7)}`);
  expect((await team.step(edited)).result).toMatchObject({ verdict: 'keep', baseSha: team.repo.sha('release') });
});

test.each(['check', 'measure'])(
  'in mode %s, the old test merge is refused although the new base has its commit',
  async (mode) => {
    const team = await Team.start();
    const opened = team.propose(BETTER);
    team.robot.git('checkout', '-q', 'main');
    team.robot.propose({ 'simgate.yml': config({ frames: 31 }) }, 'release');
    team.repo.changeBase(opened.pull, 'release');
    const edited = team.pullRequest(opened.pull, 'pull_request', NEW_BASE);
    const step = await team.step({ ...edited, sha: opened.sha }, { inputs: { mode } });
    expect([step.code, step.outputs.verdict, step.replays]).toEqual([1, 'blocked', 0]);
    expect(step.summary).toContain('GitHub can keep the old test merge');
  },
);

test('each layer of a stack is compared with the test merge below it', async () => {
  const team = await Team.start();
  const layer = (files: any, branch: string, below?: any) => {
    const base = below?.pull.head.ref ?? 'main';
    team.robot.git('checkout', '-q', '-b', branch, base);
    team.robot.commit(files);
    return team.pullRequest(team.repo.addPull({ head: branch, base, below: below?.pull.number }));
  };
  const bottom = layer({ 'notes.md': '' }, 'bottom');
  const middle = layer(BETTER, 'middle', bottom);
  const top = layer(robot({ seconds: 0.8 }), 'top', middle);
  expect((await team.step(middle)).result).toMatchObject({ verdict: 'keep', baseSha: bottom.sha });
  await team.step(top, { inputs: { mode: 'measure' }, services: true });
  const { result } = await team.step(team.workflowRun(top), { inputs: { mode: 'report' } });
  expect(result).toMatchObject({ verdict: 'revert', baseSha: middle.sha });
});

test('a slow run against the old base passes nothing, and leaves the status to the later run', async () => {
  const team = await Team.start();
  team.robot.git('branch', 'release');
  const opened = team.propose(BETTER);
  const { pull } = opened;
  const meanwhile = async () => {
    await until('the status is pending', () => team.repo.statuses.length > 0);
    team.repo.changeBase(pull, 'release');
    const later = team.repo.statuses[0].target_url.replace('/attempts/1', '/attempts/2');
    for (const state of ['pending', 'failure']) {
      team.repo.addStatus(pull.head.sha, STATUS, state, { target_url: later.replace('pending', state) });
    }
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

test.each<[string, StepOptions]>([
  ['step', { env: { GITHUB_ACTION: 'second' } }],
  ['job', { env: { GITHUB_JOB: 'second' } }],
  ['job of a matrix', { inputs: { matrix: '{ "java": 21 }' } }],
  ['workflow', { env: { GITHUB_WORKFLOW: 'Second' } }],
])('the pass of another %s with the same check-name hides no failure', async (_, other) => {
  const team = await Team.start({ 'simgate.yml': config({}, { watch: ['simgate.yml'] }) });
  const event = team.propose({ 'notes.md': '' });
  const passes = () => team.repo.passes(event.pull.head.sha, STATUS);
  await team.step(event, { inputs: { facts: 'tests: failure' } });
  expect(ending(await team.step(event, other))).toEqual([0, 'success', 'keep']);
  expect([passes(), team.repo.statuses.at(-1).description]).toEqual([false, expect.stringContaining('check-name')]);
  event.run.run_attempt++;
  await team.step(event);
  expect(passes()).toBe(true);
});

test("a push's pass does not replace the failure of the branch's pull request", async () => {
  const team = await Team.start({ 'simgate.yml': config({}, { watch: ['simgate.yml'] }) });
  const event = team.propose({ 'notes.md': '' });
  await team.step(event, { inputs: { facts: 'tests: failure' } });
  expect(ending(await team.step(team.on('push', 'refs/heads/change')))).toEqual([0, 'success', 'keep']);
  expect(team.repo.passes(event.pull.head.sha, STATUS)).toBe(false);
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
