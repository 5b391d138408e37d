// Records what an old build stores and prints. Run it through make-fixtures.js.
import fs from 'node:fs';
import path from 'node:path';
import { test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { dist } from '../support/product.js';
import { Repo, SLIDE, config, robot, type Files } from '../support/robot.js';
import { Team, type WorkflowEvent } from '../support/runner.js';
import { FIXTURES, actionOf, commandsOf, configKeysOf, exportsOf, fixture, outputsOf, packageOf } from './interface.js';

const BETTER = robot({ seconds: 0.6 });
const WORSE = robot({ seconds: 1.4 });

function store(name: string, content: unknown, indent = 0) {
  fs.mkdirSync(path.dirname(path.join(FIXTURES, name)), { recursive: true });
  const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, indent)}\n`;
  fs.writeFileSync(path.join(FIXTURES, name), text);
}

/** Stores what each measuring job uploaded, and the Result that the reporting job made of it. */
async function record(name: string, team: Team, event: WorkflowEvent, jobs: Record<string, string>[] = [{}]) {
  for (const inputs of jobs) await team.step(event, { inputs: { mode: 'measure', ...inputs }, services: true });
  const files = team.repo.artifacts
    .filter((artifact: any) => artifact.name.includes('evidence'))
    .flatMap((artifact: any) => Object.values(unzipSync(team.repo.artifactBytes(artifact))));
  files.forEach((bytes, index) => store(`evidence/${name}.${index + 1}.json`, Buffer.from(bytes).toString()));
  const { result } = await team.step(event, { inputs: { mode: 'report' }, checkout: null });
  store(`results/${name}.json`, result);
}

const noisy = { 'simgate.yml': config({ reproduce: { runs: 3, within: 0.25 } }) };
const two = { 'simgate.yml': config({}, { scenarios: { a: SLIDE, b: { ...SLIDE, run: 'node sim.mjs b' } } }) };
const linted = { 'simgate.yml': config({}, { facts: { lint: { run: 'node lint.mjs' } } }), 'lint.mjs': '' };
const newCommand = { ...WORSE, 'simgate.yml': config({ run: 'node sim.mjs fast' }) };
const CHANGES: [string, Files, Files, Record<string, string>[]?][] = [
  ['milestone', {}, BETTER],
  ['loss', {}, WORSE],
  ['violation', {}, robot({ peak: 31 })],
  ['crash', {}, { 'sim.mjs': 'process.exit(1);' }],
  ['not-reproduced', {}, robot({ seconds: 0.6 }, { seconds: 0.7 })],
  ['noisy', noisy, robot({ seconds: 0.5 }, { seconds: 0.7 }, { seconds: 0.6 })],
  ['run-fact', linted, { ...BETTER, 'lint.mjs': 'process.exit(1);' }],
  ['rule-change', {}, newCommand],
  ['shards', two, BETTER, [{ scenarios: 'a' }, { scenarios: 'b' }]],
  ['every-key', { 'simgate.yml': fixture('every-key.yml') }, BETTER, [{ facts: 'tests: success' }]],
];

test.each(CHANGES)('%s', async (...[name, base, change, jobs]) => {
  const team = await Team.start(base);
  await record(name, team, team.propose(change), jobs);
});

test('rebaseline', async () => {
  const team = await Team.start();
  const event = team.propose(newCommand);
  team.repo.addLabel(event.pull, 'simgate:rebaseline', 'mentor');
  await record('rebaseline', team, event);
});

test('bisect', async () => {
  const team = await Team.start();
  const { pull } = team.propose({ 'notes.md': 'a' });
  team.robot.git('checkout', '-q', 'change');
  for (const files of [WORSE, { 'notes.md': 'b' }]) team.robot.commit(files);
  await record('bisect', team, team.pullRequest(pull), [{ bisect: 'true' }]);
});

test('cached base', async () => {
  const team = await Team.start();
  await team.step(team.push(robot({ seconds: 0.8 })), { services: true });
  await record('cached-base', team, team.propose(BETTER));
});

test('history', async () => {
  const team = await Team.start();
  for (const files of [robot({ seconds: 0.8 }), BETTER, WORSE])
    await team.step(team.push(files, '=Tune "the" slide'), { inputs: { history: 'true' } });
  store('history.tsv', `${team.robot.git('show', 'simgate-history:history.tsv')}\n`);
  store('history.json', (await team.robot.simgate(['history', 'history.tsv', '--json'], { cwd: FIXTURES })).json());
});

const PROPOSER = `import fs from 'node:fs';
const iteration = process.env.SIMGATE_ITERATION;
const seconds = [0.8, 1.2, 0.6][iteration - 1];
if (iteration === process.env.KILL_AT) process.kill(Number(fs.readFileSync('.git/pid', 'utf8')), 'SIGKILL');
else fs.writeFileSync('robot/robot.json', JSON.stringify([{ seconds }]));
console.log('Take ' + seconds + ' s');
`;

test('a loop that is killed in its third iteration', async () => {
  const repo = new Repo({ 'propose.mjs': PROPOSER, 'research.md': '# Goal\n\n## Target\n\n0.3\n' });
  const run = ['loop', 'run', '--propose', 'node propose.mjs', '--iterations', '3', '--json'];
  await repo.simgate(run, { env: { KILL_AT: '3' }, onSpawn: ({ pid }) => repo.write({ '.git/pid': String(pid) }) });
  store('loop/repository.fast-export', `${repo.git('fast-export', '--all')}\n`);
  store('loop/state.json', repo.read('.git/simgate/loop/state.json'));
  store('loop/autoresearch-results.tsv', repo.read('autoresearch-results.tsv'));
  const json = async (...args: string[]) => (await repo.simgate([...args, '--json'])).json();
  store('loop/history.json', await json('history', 'autoresearch-results.tsv'));
  store('loop/status.json', await json('loop', 'status'));
  store('loop/report.json', (await repo.simgate(run)).json());
  store('loop/start.json', await json('loop', 'start'));
  repo.write(robot({ seconds: 0.5 }));
  store('loop/offer.json', await json('loop', 'offer', '-m', 'Take 0.5 s'));
});

/** The old build's type declarations mark these as private or internal. */
const PRIVATE = /#(reproductionClause|scoreClause|milestoneFor|read|file|measure|confirmed)$/;

test('the interface', async () => {
  const build = path.dirname(dist);
  const lists = {
    commands: await commandsOf(),
    exports: (await exportsOf()).filter((name) => !PRIVATE.test(name)),
    configKeys: configKeysOf(),
  };
  store('interface.json', { ...lists, action: actionOf(build), package: packageOf(build) }, 2);
  store('outputs.json', await outputsOf());
});
