// Records what the second release stores of cases and seeds. Run it through make-fixtures.js.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { stringify } from 'yaml';
import { root } from '../support/product.js';
import { Repo, type Files } from '../support/robot.js';
import { Team } from '../support/runner.js';

const FIXTURES = path.join(root, 'test/compatibility/v2');

function store(name: string, content: unknown) {
  const text = typeof content === 'string' ? content : `${JSON.stringify(content)}\n`;
  fs.mkdirSync(path.dirname(path.join(FIXTURES, name)), { recursive: true });
  fs.writeFileSync(path.join(FIXTURES, name), name.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text);
}

/** An auto whose time varies a little with the seed, and which drops its piece in every seed that `dropsEvery` divides. */
const SIM = `import fs from 'node:fs';
const { seconds, dropsEvery = Infinity } = JSON.parse(fs.readFileSync('robot/robot.json', 'utf8'));
const [, ...rows] = fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trimEnd().split('\\n');
fs.mkdirSync('out', { recursive: true });
for (const [id, log, seed] of rows.map((row) => row.split('\\t'))) {
  const time = seconds + (/far/i.test(id) ? 1 : 0) + ((seed * seconds * 37) % 11) / 100;
  const scored = seed > 0 && seed % dropsEvery === 0 ? 0 : 1;
  fs.writeFileSync(log, 'Timestamp,done,scored\\n0,false,0\\n' + time + ',true,' + scored + '\\n');
}
`;

const AUTO = {
  run: 'node sim.mjs',
  log: 'out/{case}.csv',
  cases: { auto: ['farOne', 'near'] },
  seeds: 30,
  signals: { done: 'done', scored: 'scored' },
  objective: { minimize: 'time_when(done)', unit: 's', 'or-else': 15, tolerance: '2%' },
  guardrails: { scores: { bound: 'final(scored)', min: 1 } },
};
const SHARE = { guardrails: { scores: { bound: 'final(scored)', min: 1, share: '80%' } } };
const GRID = { seeds: undefined, cases: { auto: ['farOne', 'near', 'Two Piece/left'], volts: [11.5, 12] } };

const robot = (seconds: number, dropsEvery?: number) => ({
  'robot/robot.json': JSON.stringify({ seconds, dropsEvery }),
});
const project = (scenario = {}, files: Files = robot(10)) => ({
  'simgate.yml': stringify({ version: 1, scenarios: { autos: { ...AUTO, ...scenario } } }),
  'sim.mjs': SIM,
  ...files,
});

const SHARDS = [{ shard: '1/2' }, { shard: '2/2' }];
const CHANGES: [string, Files, Files, Record<string, string>[]][] = [
  ['tie', project(), { 'notes.md': 'Notes' }, [{}]],
  ['gain', project(), robot(7), [{}]],
  ['loss', project(), robot(13), [{}]],
  ['violation', project(), robot(10, 7), [{}]],
  ['share-met', project(SHARE, robot(10, 25)), robot(7, 25), [{}]],
  ['share-short', project(SHARE), robot(10, 2), [{}]],
  ['grid', project(GRID), robot(9), [{}]],
  ['shards', project(), robot(7), SHARDS],
  ['grid-shards', project(GRID), robot(11), SHARDS],
];

test.each(CHANGES)('%s', async (name, base, change, jobs) => {
  const team = await Team.start(base);
  const event = team.propose(change);
  for (const inputs of jobs) await team.step(event, { inputs: { mode: 'measure', ...inputs }, services: true });
  const files = team.repo.artifacts
    .filter((artifact: any) => artifact.name.includes('evidence'))
    .flatMap((artifact: any) => Object.values(unzipSync(team.repo.artifactBytes(artifact))));
  files.forEach((bytes, index) => store(`evidence/${name}.${index + 1}.json.gz`, Buffer.from(bytes).toString()));
  const { result } = await team.step(event, { inputs: { mode: 'report' }, checkout: null });
  store(`results/${name}.json.gz`, result);
});

test('history', async () => {
  const team = await Team.start(project());
  for (const seconds of [9, 8, 12])
    await team.step(team.push(robot(seconds), `Take ${seconds} s`), { inputs: { history: 'true' } });
  store('history.tsv', `${team.robot.git('show', 'simgate-history:history.tsv')}\n`);
  store('history.json', (await team.robot.simgate(['history', 'history.tsv', '--json'], { cwd: FIXTURES })).json());
});

const PROPOSER = `import fs from 'node:fs';
const iteration = process.env.SIMGATE_ITERATION;
const seconds = [8, 12, 6][iteration - 1];
if (iteration === process.env.KILL_AT) process.kill(Number(fs.readFileSync('.git/pid', 'utf8')), 'SIGKILL');
else fs.writeFileSync('robot/robot.json', JSON.stringify({ seconds }));
console.log('Take ' + seconds + ' s');
`;

test('a seeded loop that is killed in its third iteration', async () => {
  const repo = new Repo({ ...project(), 'propose.mjs': PROPOSER, 'research.md': '# Goal\n\n## Target\n\n3 s\n' });
  const run = ['loop', 'run', '--propose', 'node propose.mjs', '--iterations', '3', '--json'];
  await repo.simgate(run, { env: { KILL_AT: '3' }, onSpawn: ({ pid }) => repo.write({ '.git/pid': String(pid) }) });
  store('loop/repository.fast-export', `${repo.git('fast-export', '--all')}\n`);
  store('loop/state.json', repo.read('.git/simgate/loop/state.json'));
  store('loop/autoresearch-results.tsv', repo.read('autoresearch-results.tsv'));
  const json = async (...args: string[]) => (await repo.simgate([...args, '--json'])).json();
  store('loop/history.json', await json('history', 'autoresearch-results.tsv'));
  store('loop/status.json', await json('loop', 'status'));
});
