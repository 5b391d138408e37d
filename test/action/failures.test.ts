import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { folder } from '../support/product.js';
import { config, robot } from '../support/robot.js';
import { Team, ending, type StepOptions } from '../support/runner.js';

const BETTER = robot({ seconds: 0.6 });
const CREATE = 'POST /repos/{owner}/{repo}/check-runs';
const posix = process.platform === 'win32' ? test.skip : test;

test('every wrong input is named on the check, and nothing runs', async () => {
  const team = await Team.start();
  const event = team.propose(BETTER);
  const step = await team.step(event, { inputs: { mode: 'chekc', enforce: 'no', facts: 'tests: green' } });
  expect([...ending(step), step.replays, step.result.verdict]).toEqual([1, 'action_required', 'blocked', 0, 'blocked']);
  for (const cause of ['"mode" is "chekc"', '"enforce" is "no"', '"green"']) {
    expect(step.check.output.summary).toContain(cause);
    expect(step.summary).toContain(cause);
  }
  const lenient = await team.step(event, { inputs: { enforce: 'false', config: 'missing.yml' } });
  expect(ending(lenient)).toEqual([0, 'neutral', 'blocked']);
  expect(lenient.summary).toContain('missing.yml');
});

test('outside a workflow it says what to run instead', async () => {
  const team = await Team.start();
  const step = await team.step(team.propose(BETTER), { env: { GITHUB_EVENT_NAME: undefined } });
  expect(ending(step)).toEqual([1, 'blocked']);
  expect(step.stdout).toContain('simgate check');
});

/** Sends the Action a signal while a simulation that never ends is running. */
async function interrupt(signal: NodeJS.Signals, options: StepOptions) {
  const server = net.createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const sim = `import net from 'node:net'; net.connect(${(server.address() as net.AddressInfo).port}, '127.0.0.1');`;
  const team = await Team.start();
  let action: ChildProcess | undefined;
  const running = team.step(team.propose({ 'sim.mjs': sim }), { ...options, onSpawn: (child) => (action = child) });
  const [simulation] = await once(server, 'connection');
  expect(team.repo.checkRuns).toMatchObject([{ status: 'in_progress' }]);
  action?.kill(signal);
  // The connection lasts as long as the simulation.
  await once(simulation.resume(), 'close');
  server.close();
  return running;
}

posix.each<[NodeJS.Signals, string, unknown[]]>([
  ['SIGINT', 'true', [1, 'cancelled', 'blocked']],
  ['SIGTERM', 'false', [0, 'neutral', 'blocked']],
])('%s with enforce: %s ends the simulation and concludes the check', async (signal, enforce, expected) => {
  const step = await interrupt(signal, { inputs: { enforce } });
  expect(ending(step)).toEqual(expected);
  expect(step.summary).toContain('cancelled');
});

posix('a crash of ours concludes the check as blocked', async () => {
  const crash = path.join(folder(), 'crash.mjs');
  fs.writeFileSync(crash, `process.on('SIGUSR2', () => { throw new TypeError('a fault'); });`);
  const step = await interrupt('SIGUSR2', { env: { NODE_OPTIONS: `--import=${pathToFileURL(crash)}` } });
  expect(ending(step)).toEqual([1, 'action_required', 'blocked']);
  expect(step.check.output.title).toContain('simgate could not finish: a fault');
});

posix(
  'jobs that race for the history, and are killed before and after their write, leave each push one row',
  async () => {
    const team = await Team.start();
    const pushes = [0.8, 0.6].map((seconds) => team.push(robot({ seconds })));
    const inputs = { history: 'true' };
    for (const kind of ['lost-request', 'lost-reply'] as const) {
      let action: ChildProcess | undefined;
      team.github.fail({ route: /^POST .*git\/refs/, kind, before: () => action?.kill('SIGKILL') });
      expect((await team.step(pushes[1]!, { inputs, onSpawn: (child) => (action = child) })).code).toBeNull();
    }
    await Promise.all([...pushes, pushes[0]!].map((push) => team.step(push, { inputs })));
    const rows = team.robot.git('show', 'simgate-history:history.tsv').split('\n').slice(1);
    expect(rows.map((row) => row.split('\t')[1])).toEqual(pushes.map(({ sha }) => sha));
  },
);

test('lost replies and a rate limit double neither the check nor its annotations', async () => {
  const team = await Team.start();
  team.github.fail({ route: CREATE, kind: 'lost-reply' });
  team.github.fail({ route: /PATCH/, kind: 'secondary-rate-limit' });
  team.github.fail({ route: /PATCH/, kind: 'error-after-write' });
  const step = await team.step(team.propose(robot({ peak: 31 })));
  expect([...ending(step), step.check.annotations.length]).toEqual([1, 'failure', 'revert', 1]);
});

test('a check that could not be started is posted at the end', async () => {
  const team = await Team.start();
  team.github.fail({ route: CREATE, kind: 422 });
  expect(ending(await team.step(team.propose(BETTER)))).toEqual([0, 'success', 'keep']);
});

test('look-ups that fail leave a plain pull request green, and never make a fact or a label hold', async () => {
  const team = await Team.start();
  const token = team.github.token({ checks: 'write' });
  expect(ending(await team.step(team.propose(BETTER), { token }))).toEqual([0, 'success', 'keep']);

  const reviewed = team.propose(
    { 'simgate.yml': config({}, { facts: { review: { approvals: 1 } } }) },
    { branch: 'a' },
  );
  team.repo.addReview(reviewed.pull, 'mentor');
  expect(ending(await team.step(reviewed, { token }))).toEqual([1, 'action_required', 'blocked']);

  const { pull } = team.propose(robot({ seconds: 1.4 }), { branch: 'b' });
  team.repo.addLabel(pull, 'simgate:rebaseline', 'mentor');
  expect(ending(await team.step(team.pullRequest(pull), { token }))).toEqual([1, 'failure', 'revert']);
});

test('over a hundred failed guardrails stay inside the limits of a check', async () => {
  const names = Array.from({ length: 120 }, (_, index) => `${'é'.repeat(300)} ${index}`);
  const guardrails = Object.fromEntries(names.map((name) => [name, { bound: 'height', max: 30 }]));
  const team = await Team.start({ 'simgate.yml': config({ guardrails }) });
  const step = await team.step(team.propose(robot({ peak: 31 })));
  expect([...ending(step), step.check.annotations.length]).toEqual([1, 'failure', 'revert', 50]);
  expect(Buffer.byteLength(step.summary)).toBeLessThan(2 ** 20);
});
