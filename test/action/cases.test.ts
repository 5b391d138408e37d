// Cases and seeds through the Action, a matrix of shards with its report job, and the App.
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { AppProcess, payloadOf } from '../support/app.js';
import { dist } from '../support/product.js';
import { config } from '../support/robot.js';
import { Team, ending, type WorkflowEvent } from '../support/runner.js';
import { runJob } from './examples.js';

/** Takes `seconds` and a little that the seed draws, and overshoots in the case `bad`. One command runs all cases. */
const SIM = `import fs from 'node:fs';
import path from 'node:path';
const { seconds, noise, bad } = JSON.parse(fs.readFileSync('robot.json', 'utf8'));
for (const row of fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trim().split(/\\r?\\n/).slice(1)) {
  const [id, log, seed] = row.split('\\t');
  const time = seconds + (seed % 100) / 1000 + (seed % 2 ? noise : -noise);
  fs.mkdirSync(path.dirname(log), { recursive: true });
  fs.writeFileSync(log, 'time_s,height,done\\n0.1,0,false\\n' + time + ',' + (id === bad ? 31 : 24) + ',true\\n');
  fs.appendFileSync(process.env.RUNS_FILE, id + '\\n');
}`;
const AUTO = {
  run: 'node sim.mjs',
  log: 'out/{case}.csv',
  cases: { alliance: ['red', 'blue'] },
  seeds: 6,
  signals: { height: 'height', done: 'done' },
  objective: { minimize: 'time_when(done)', unit: 's', tolerance: '1%' },
  guardrails: { travel: { bound: 'height', max: 30 } },
};
const robot = (more = {}) => ({ 'robot.json': JSON.stringify({ seconds: 10, noise: 0, ...more }) });
const start = (more = {}) =>
  Team.start({ 'simgate.yml': config({}, { scenarios: { auto: { ...AUTO, ...more } } }), 'sim.mjs': SIM, ...robot() });

const measure = (team: Team, event: WorkflowEvent, ...shards: number[]) =>
  Promise.all(shards.map((shard) => runJob(team, event, 'shards.yml', 'measure', { matrix: String(shard) })));
const report = (team: Team, event: WorkflowEvent) => runJob(team, event, 'shards.yml', 'report');

function logsOf({ repo }: Team) {
  const zips = repo.artifacts.filter(({ name }: any) => name.startsWith('simgate-logs'));
  const files = zips.flatMap((artifact: any) => Object.entries(unzipSync(repo.artifactBytes(artifact))));
  return files.filter(([name]) => name.endsWith('.csv')).map(([name, bytes]) => [name, `${Buffer.from(bytes)}`]);
}

test('one failing case reverts, is named with its command, and alone has its logs uploaded', async () => {
  const team = await start();
  const event = team.propose(robot({ bad: 'blue-seed4' }));
  const step = await team.step(event, { services: true, inputs: { jobs: '2' } });
  expect(ending(step)).toEqual([1, 'failure', 'revert']);
  expect(step.check.output.summary).toContain('--case blue-seed4');
  expect(Object.fromEntries(logsOf(team))).toEqual({
    'auto-base.csv': expect.stringContaining('10.004,24'),
    'auto-head.csv': expect.stringContaining('10.004,31'),
  });
});

test('four shards give the report and the App the result of one job, and a missing shard blocks', async () => {
  const team = await start();
  const event = team.propose(robot({ seconds: 9, noise: 0.01 }));
  const whole = await team.step(event);
  expect(whole.result.scenarios).toMatchObject([{ verdict: 'keep', seeds: 6, improvement: expect.closeTo(1) }]);

  for (const step of await measure(team, event, 1, 2, 4)) expect([...ending(step), step.warnings]).toEqual([0, '', []]);
  const missing = await report(team, event);
  expect(ending(missing)).toEqual([1, 'action_required', 'blocked']);
  expect(missing.summary).toContain('with every shard');

  event.run.run_attempt++;
  const [third] = await measure(team, event, 3);
  expect(third!.replays).toBeLessThan(whole.replays / 2);
  const { result, check } = await report(team, event);
  expect(result.scenarios[0].sampling).toMatchObject({ known: 6, fresh: 6 });
  const { verdict, interval, cases } = whole.result.scenarios[0];
  expect(result.scenarios).toMatchObject([{ verdict, interval, cases }]);

  const app = await AppProcess.start(team.github, dist);
  try {
    await team.github.app.deliver(
      'workflow_run',
      payloadOf(team.repo, 'workflow_run', 'completed', { workflow_run: event.run }),
    );
    await app.idle();
    const ofApp = team.repo.checkRuns.findLast((run: any) => run.app.id === team.github.app.id);
    expect(ofApp).toMatchObject({ conclusion: 'success', output: { title: check.output.title } });
  } finally {
    await app.stop();
  }
});

test("one shard's failing case reverts, and only that shard uploads logs", async () => {
  const team = await start();
  const event = team.propose(robot({ bad: 'red-seed5' }));
  await measure(team, event, 1, 2, 3, 4);
  expect(
    logsOf(team)
      .map(([name]) => name)
      .sort(),
  ).toEqual(['auto-base.csv', 'auto-head.csv']);
  const step = await report(team, event);
  expect(ending(step)).toEqual([1, 'failure', 'revert']);
  expect(step.summary).toContain('red-seed5');
});

test('seeds that do not decide block the report, which cannot add any', async () => {
  const team = await start();
  const event = team.propose(robot({ noise: 0.15 }));
  await measure(team, event, 1, 2, 3, 4);
  const step = await report(team, event);
  expect(ending(step)).toEqual([1, 'action_required', 'blocked']);
  expect(step.summary).toMatch(/cannot add more.* about \d+ seeds/);
});

test('one job adds seeds until they decide, and shows how far it is', async () => {
  const team = await start();
  const step = await team.step(team.propose(robot({ noise: 0.15 })));
  expect(step.result.scenarios[0]).toMatchObject({ verdict: 'keep', sampling: { known: 6 } });
  expect(step.result.scenarios[0].seeds).toBeGreaterThan(6);
  expect(step.stdout).toMatch(/auto: .*seeds.* so far/);
});

test('a matrix measures the values of "each" by their names, and the history has a row for each', async () => {
  const team = await start({ each: 'alliance' });
  const event = team.push(robot({ seconds: 9 }));
  const measureOnly = (scenarios: string) =>
    team.step(event, { inputs: { mode: 'measure', scenarios }, services: true });
  const judge = (inputs = {}) => team.step(event, { inputs: { mode: 'report', ...inputs } });
  expect((await measureOnly('auto/rde')).summary).toContain('Did you mean "auto/red"');
  await measureOnly('auto/red');
  expect((await judge({ scenarios: 'auto' })).check.output.title).toContain('auto/blue');
  await measureOnly('auto/blue');
  expect(ending(await judge({ history: 'true' }))).toEqual([0, 'success', 'keep']);
  const history = team.robot.git('show', 'simgate-history:history.tsv');
  expect(history.match(/\tauto\/\w+\t/g)).toEqual(['\tauto/red\t', '\tauto/blue\t']);
});

test.each([
  [{ mode: 'measure', shard: '0/4' }, 'counting from 1'],
  [{ mode: 'measure', shard: '5/4' }, 'counting from 1'],
  [{ shard: '1/4' }, 'needs "mode: measure"'],
  [{ jobs: 'many' }, 'a whole number'],
])('the inputs %j are refused', async (inputs, words) => {
  const team = await start();
  const step = await team.step(team.propose({}), { inputs, checkout: null });
  expect([step.code, step.result.reason]).toEqual([1, expect.stringContaining(words)]);
});
