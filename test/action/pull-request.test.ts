import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder } from '../support/product.js';
import { ROBOT_FILES, SIM, SLIDE, config, robot } from '../support/robot.js';
import { ACTION, Team, ending } from '../support/runner.js';

const BETTER = robot({ seconds: 0.6 });
const WORSE = robot({ seconds: 1.4 });
const OVERSHOOT = robot({ peak: 31 });

test('a gain gets one green check on the head, with the milestone in every place', async () => {
  const team = await Team.start();
  const event = team.propose(BETTER, { message: '##[error]Tune ::warning::it' });
  const step = await team.step(event, { inputs: { facts: 'tests: success' } });
  expect(step.outputs.milestone + fs.readFileSync(step.outputs.result, 'utf8') + step.all).not.toContain('##[');
  expect(step.result.change.commits[0].subject).toContain('##[error]');
  expect(ending(step)).toEqual([0, 'success', 'keep']);
  expect(step.check).toMatchObject({ name: 'simgate', head_sha: event.pull.head.sha });
  expect(step.check.output.title).toBe('Milestone: slide 1 s -> 0.6 s');
  expect(step.check.output.summary).toContain(`/team/robot/actions/runs/${event.run.id}`);
  expect(team.github.requestsTo(/POST .*check-runs/)[0].body.status).toBe('in_progress');
  for (const text of [step.summary, step.stdout, step.outputs.milestone]) expect(text).toContain('0.6 s');
  expect(Object.keys(step.outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
  expect(step.result).toMatchObject({
    baseSha: team.repo.sha('main'),
    testedSha: event.sha,
    facts: [{ name: 'tests' }],
  });
  expect(team.robot.git('-C', step.workspace, 'status', '--porcelain')).toBe('');
});

test('a violation fails, and is annotated at its line: on the check, or in the log for a read-only token', async () => {
  const team = await Team.start();
  const event = team.propose(OVERSHOOT);
  const line =
    config()
      .split('\n')
      .findIndex((text) => text.includes('travel:')) + 1;
  const step = await team.step(event);
  expect(ending(step)).toEqual([1, 'failure', 'revert']);
  expect(step.check.annotations).toMatchObject([{ path: 'simgate.yml', start_line: line }]);
  expect(step.check.output.summary).toContain('git revert');

  const fork = await team.step(event, { token: team.github.tokens.forFork() });
  expect(ending(fork)).toEqual([1, 'revert']);
  expect(fork.summary).toContain('travel');
  expect(fork.warnings).toContainEqual(expect.stringContaining('"checks: write"'));
  expect(fork.commands[fork.commands.length - 2].properties).toContain(`file=simgate.yml,line=${line}`);
});

test('without enforce, the same report is neutral and the step passes', async () => {
  const team = await Team.start();
  const step = await team.step(team.propose(OVERSHOOT), { inputs: { enforce: 'FALSE', mode: 'Check' } });
  expect(ending(step)).toEqual([0, 'neutral', 'revert']);
  expect(step.check.output.title).toMatch(/^Revert: travel/);
  expect(step.commands.map(({ name }) => name)).not.toContain('error');
});

test('inputs that are absent have their defaults', async () => {
  const team = await Team.start();
  const absent = Object.keys(ACTION.inputs).flatMap((name) => (name === 'github-token' ? [] : [[name, undefined]]));
  const step = await team.step(team.propose(WORSE), { inputs: Object.fromEntries(absent) });
  expect([...ending(step), step.check.name]).toEqual([1, 'failure', 'revert', 'simgate']);
});

test('the base is the first parent of the test merge, or the merge base if the head is checked out', async () => {
  const team = await Team.start();
  const { pull } = team.propose({ 'notes.md': 'Notes' });
  const forkedAt = team.push({ 'first.md': '' }).sha;
  team.robot.git('checkout', '-q', 'change');
  team.robot.git('merge', '-q', '--no-edit', 'main');
  const tip = team.push(WORSE).sha;
  const event = team.pullRequest(pull, 'pull_request_review');
  expect((await team.step(event)).result).toMatchObject({ verdict: 'keep', baseSha: tip });
  const onHead = await team.step(event, { checkout: pull.head.sha });
  expect(onHead.result).toMatchObject({ verdict: 'keep', baseSha: forkedAt, testedSha: pull.head.sha });
});

test('a re-run on the head after the merge still sees the change', async () => {
  const team = await Team.start();
  const event = team.propose(WORSE);
  team.merge(event.pull);
  expect(ending(await team.step(event, { checkout: event.pull.head.sha }))).toEqual([1, 'failure', 'revert']);
});

test('a checkout of anything else is blocked, and nothing runs', async () => {
  const team = await Team.start();
  const event = team.propose(WORSE);
  team.robot.propose(WORSE, 'other', 'Slow the slide').git('merge', '-q', '--no-edit', 'change');
  for (const checkout of [team.repo.sha('main'), team.repo.sha('other')]) {
    const step = await team.step(event, { checkout });
    expect([...ending(step), step.replays]).toEqual([1, 'action_required', 'blocked', 0]);
    expect(step.summary).toMatch(/[Ll]eave the "ref" of actions\/checkout at its default/);
  }
  expect((await team.step(event, { checkout: null })).summary).toContain('Put actions/checkout before this step');
});

test('a project can be in a folder of a checkout that is in a folder of the workspace', async () => {
  const moved = (files: object) => Object.fromEntries(Object.entries(files).map(([name, it]) => [`é 1/${name}`, it]));
  const team = await Team.start({ 'simgate.yml': null, ...moved(ROBOT_FILES) });
  const inputs = { config: '.\\code\\é 1\\simgate.yml' };
  const step = await team.step(team.propose(moved(OVERSHOOT)), { checkoutPath: 'code', inputs });
  expect(step.check.annotations).toMatchObject([{ path: 'é 1/simgate.yml' }]);
});

test('rules that an earlier step loosens in the workspace do not count', async () => {
  const team = await Team.start({ 'simgate.yml': null });
  const before = (workspace: string) =>
    fs.writeFileSync(path.join(workspace, 'simgate.yml'), config({ guardrails: {} }));
  const step = await team.step(team.propose({ ...OVERSHOOT, 'simgate.yml': config() }), { before });
  expect(ending(step)).toEqual([1, 'action_required', 'blocked']);
  expect(step.check.output.title).toContain('travel');
});

test('scenarios picks by name, with commas or on lines', async () => {
  const scenarios = { 'up, fast': SLIDE, down: SLIDE, left: SLIDE, right: SLIDE };
  const team = await Team.start({ 'simgate.yml': config({}, { scenarios }) });
  const event = team.propose(BETTER);
  const step = await team.step(event, { inputs: { scenarios: 'up, fast\r\n\r\n down , left,' } });
  expect(step.result).toMatchObject({ verdict: 'keep', leftOut: ['right'] });
  const slip = await team.step(event, { inputs: { scenarios: 'dwon' } });
  expect([...ending(slip), slip.replays]).toEqual([1, 'action_required', 'blocked', 0]);
  expect(slip.summary).toContain('Did you mean "down"?');
});

test('bisect names the first bad commit, and require-improvement refuses an equal score', async () => {
  const team = await Team.start();
  const equal = team.propose({ 'a.md': '' });
  expect((await team.step(equal, { inputs: { 'require-improvement': 'True' } })).outputs.verdict).toBe('revert');
  team.robot.git('checkout', '-q', 'change');
  const [bad] = [OVERSHOOT, { 'b.md': '' }, { 'c.md': '' }].map((files) => team.robot.commit(files));
  const step = await team.step(team.pullRequest(equal.pull), { inputs: { bisect: 'true' } });
  expect(step.result.culprit.commits).toMatchObject([{ sha: bad }]);
});

test("no command sees the job's secrets, and nobody's text gives the runner a command", async () => {
  const orders = 'x ##[add-mask]a\n::add-mask::b\r  ::stop-commands::c';
  const seen = path.join(folder(), 'env.json');
  const spy = `fs.writeFileSync(${JSON.stringify(seen)}, JSON.stringify(process.env));`;
  const team = await Team.start({ 'simgate.yml': config({}, { scenarios: { [orders]: SLIDE } }) });
  const files = { ...robot({ crash: orders }), 'sim.mjs': SIM.replace('\n', `\n${spy}\n`) };
  const token = team.github.tokens.forFork();
  const step = await team.step(team.propose(files, { message: orders }), {
    token,
    services: true,
    env: { COPY_OF_TOKEN: token },
  });
  expect(ending(step)).toEqual([1, 'revert']);
  // The toolkit masks the signatures of its own addresses.
  const given = step.commands.filter(({ text }) => text !== 'loopback-signature').map(({ name }) => name);
  expect(new Set(given.filter((name) => name !== 'debug'))).toEqual(new Set(['warning', 'error']));
  const inherited = fs.readFileSync(seen, 'utf8');
  expect(inherited).not.toMatch(/ghs_|INPUT_|GITHUB_OUTPUT|ACTIONS_RUNTIME_TOKEN/);
});
