// Cases through real commands. What the gate makes of them is in test/gate/cases.test.ts.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { requireValid } from '../../src/config/load.js';
import { casesWithId } from '../../src/replay/find-case.js';
import { Repo } from '../support/robot.js';

/** It takes robot/pace seconds and a tenth for each small seed, plus the number in its match. It drops a piece as robot/drops says. */
const SIM = `import fs from 'node:fs';
const read = (file) => fs.readFileSync(file, 'utf8');
function run({ log, seed = '', side = '', match }) {
  fs.appendFileSync(process.env.RUNS_FILE, [side, seed, match].join('|') + '\\n');
  const time = Number(read('robot/pace')) + (seed > 100 ? seed % 5 : seed) / 10 + (match ? Number(read(match)) : 0);
  const scored = read('robot/drops').split('\\n').includes(side + seed) ? 2 : 3;
  fs.mkdirSync('out', { recursive: true });
  fs.writeFileSync(log, 'time,took,scored\\n0,0,0\\n1,' + time + ',' + scored + '\\n');
}
fs.appendFileSync(process.env.RUNS_FILE, 'start\\n');
const { SIMGATE_CASES, SIMGATE_CASE, SIMGATE_SEED } = process.env;
if (SIMGATE_CASE) run({ log: 'out/' + SIMGATE_CASE + '.csv', seed: SIMGATE_SEED, side: process.argv[2] });
else {
  const [names, ...rows] = read(SIMGATE_CASES).split('\\n').filter(Boolean).map((row) => row.split('\\t'));
  for (const row of rows) run(Object.fromEntries(names.map((name, at) => [name, row[at]])));
}
`;
const AUTO = {
  run: 'node sim.mjs',
  log: 'out/{case}.csv',
  objective: { minimize: 'final(key("took"))', unit: 's', tolerance: '1%' },
  guardrails: { three: { bound: 'final(key("scored"))', min: 3 } },
};
const config = (scenario: object, others = {}) => ({
  'simgate.yml': stringify(
    { version: 1, scenarios: { auto: { ...AUTO, ...scenario }, ...others } },
    { aliasDuplicateObjects: false },
  ),
});
const repoOf = (scenario: object, files = {}) =>
  new Repo({ 'sim.mjs': SIM, 'robot/pace': '12', 'robot/drops': 'none', ...config(scenario), ...files });
const startsOf = (repo: Repo) => repo.takeRuns().filter((line) => line === 'start').length;

test('one command for all takes four starts for a gain on known and fresh seeds, and one for no change once the base is cached', async () => {
  const repo = repoOf({ seeds: 5, cases: { side: ['red', 'blue'] } });
  const [gain] = (await repo.propose({ 'robot/pace': '11' }, 'gain').check()).scenarios;
  expect([gain.milestone.brief, gain.cases.length, startsOf(repo)]).toEqual([
    expect.stringContaining('(gain 1 s, 5 seeds)'),
    20,
    4,
  ]);
  const { verdict, replays } = await repo.propose({ 'notes.md': '' }).check();
  expect([verdict, startsOf(repo), replays.map(({ cached, cases }) => [cached, cases])]).toEqual([
    'keep',
    1,
    [
      [false, 10],
      [true, 10],
    ],
  ]);
});

test('a command for each case gets its value as text, and a violation stops the rest', async () => {
  const odd = `it's $(exit 1) "x" & %y%`;
  const repo = repoOf({ run: 'node sim.mjs {side}', cases: { side: ['a', odd, 'c', 'd'] } }).propose({
    'robot/drops': odd,
  });
  const [{ verdict, shown, head }] = (await repo.check()).scenarios;
  expect([verdict, head.guardrails[0].failing]).toEqual(['revert', [shown.case]]);
  expect(repo.takeRuns().filter((line) => line !== 'start')).toEqual(['a||', `${odd}||`, `${odd}||`]);
  const alone = await repo.simgate(['run', '--case', shown.case]);
  expect([alone.code, fs.existsSync(path.join(repo.dir, 'out', `${shown.case}.csv`))]).toEqual([1, true]);
});

test('recorded matches come from the base: an added one is not compared, and an edited one blocks', async () => {
  const repo = repoOf(
    { cases: { match: { files: 'matches/*.txt' } } },
    { 'matches/q1.txt': '1', 'matches/q2.txt': '3' },
  );
  const [added] = (await repo.propose({ 'matches/q3.txt': '-10' }, 'added').check('--jobs', '2')).scenarios;
  expect(added).toMatchObject({
    verdict: 'keep',
    improvement: 0,
    head: { metric: 14 },
    cases: [{}, {}, { base: null }],
  });
  const edited = await repo.propose({ 'matches/q2.txt': '0' }).check();
  expect([edited.verdict, edited.ruleChanges[0].file]).toEqual(['blocked', 'matches/q2.txt']);
});

test('scenarios with the same command and log share their cases', async () => {
  const repo = repoOf({}, config({ seeds: 5 }, { other: { ...AUTO, seeds: 5, guardrails: {} } }));
  expect([(await repo.propose({ 'notes.md': '' }).check()).verdict, startsOf(repo)]).toEqual(['keep', 2]);
});

test('--bisect finds the commit that fails a seed', async () => {
  const repo = repoOf({ seeds: 5 }).propose({ 'notes.md': '' });
  const bad = repo.commit({ 'robot/drops': '4' });
  repo.commit({ 'more.md': '' });
  expect((await repo.check('--bisect')).culprit.commits.map(({ sha }) => sha)).toEqual([bad]);
});

test('run scores every case, or one with any seed, and names the nearest to one that is not there', async () => {
  const repo = repoOf(
    { seeds: 5, guardrails: { three: { ...AUTO.guardrails.three, share: '80%' } } },
    { 'robot/drops': '4\n777' },
  );
  const all = await repo.simgate(['run', '--json']);
  expect([all.code, all.json()]).toMatchObject([
    0,
    { metric: expect.closeTo(12.3), guardrails: [{ share: 0.8, failing: ['seed4'] }, {}, {}] },
  ]);
  expect((await repo.simgate(['run', '--case', 'seed777'])).code).toBe(1);
  expect(await repo.simgate(['run', '--case', 'sed1'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "seed1"'),
  });
  repo.write({ 'sim.mjs': 'console.log("Boom"); process.exit(1);' });
  expect(await repo.simgate(['run'])).toMatchObject({ code: 3, stdout: expect.stringContaining('Boom') });
});

test('calibrate needs no tolerance, as a check does, and says what each would take', async () => {
  const repo = repoOf({ seeds: 5, objective: { minimize: AUTO.objective.minimize } }, { 'robot/drops': '4' });
  expect(await repo.simgate(['check'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('simgate calibrate'),
  });
  const [found] = (await repo.simgate(['calibrate', '--seeds', '9', '--rarity', '50', '--json'])).json().scenarios;
  expect(found.metric).toEqual({ mean: expect.closeTo(12.5), spread: expect.closeTo(0.2739, 4), min: 12.1, max: 12.9 });
  expect(found.guardrails[0]).toEqual({ name: 'three', share: 8 / 9, failing: ['seed4'], shareToAsk: 0.3 });
  expect(found.failures).toMatchObject([{ guardrail: 'three', cases: ['seed4'], of: 9 }]);
  expect(found.rarities).toContainEqual({ rarity: 50, seeds: 149 });
  const seeds = found.tolerances.map((it) => it.seeds);
  expect([seeds.length, seeds]).toEqual([5, seeds.toSorted((a, b) => b - a)]);
  expect((await repo.simgate(['calibrate'])).stdout).toMatch(
    /spread 0\.16[^]*Tolerance[^]*5 clean seeds can hide a fault that strikes 1 run in 3/,
  );
});

test('run does not score a simulation that ignores its seed, nor calibrate an objective that is not logged', async () => {
  const repo = repoOf({ seeds: 5 }, { 'sim.mjs': SIM.replace('/ 10', '* 0') });
  expect(await repo.simgate(['run'])).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('every seed gives the same run'),
  });
  repo.write(config({ seeds: 5, objective: { minimize: 'final(key("tok"))' } }));
  expect(await repo.simgate(['calibrate'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('the objective is unknown'),
  });
});

describe('under each', () => {
  const quick = { bound: 'final(key("took")) - if(case("side") == "farOne", 20, 10)', max: 0 };
  const autos = () => repoOf({ seeds: 5, cases: { side: ['one', 'farOne'] }, each: 'side', guardrails: { quick } });

  test('run starts the command once, and holds each case to its own limit', async () => {
    const repo = autos();
    const { scenarios } = (await repo.simgate(['run', '--scenario', 'auto', '--json'])).json();
    expect(scenarios.map(({ name, guardrails }) => [name, guardrails[0].status])).toEqual([
      ['auto/one', 'violated'],
      ['auto/farOne', 'holds'],
    ]);
    expect(startsOf(repo)).toBe(1);
  });

  test('so does calibrate', async () => {
    const repo = autos();
    const { scenarios } = (await repo.simgate(['calibrate', '--json'])).json();
    expect([scenarios.map((it) => it.scenario), startsOf(repo)]).toEqual([['auto/one', 'auto/farOne'], 1]);
  });

  test("score and eval tell a log's case from its path, or are told it", async () => {
    const repo = autos();
    expect((await repo.simgate(['run', '--case', 'farOne-seed77'])).code).toBe(0);
    fs.copyFileSync(path.join(repo.dir, 'out/farOne-seed77.csv'), path.join(repo.dir, 'copy.csv'));
    const calls = [
      ['score', 'out/farOne-seed77.csv'],
      ['score', 'copy.csv', '--case', 'one-seed1'],
      ['score', 'copy.csv', '--scenario', 'auto/one'],
      ['eval', 'out/farOne-seed77.csv', 'case("seed")'],
    ];
    const [byPath, told, untold, evaluated] = await Promise.all(calls.map((call) => repo.simgate(call)));
    expect([byPath.code, told.code, untold.code, evaluated.stdout]).toEqual([0, 1, 2, '77\n']);
    expect(untold.stderr).toContain('--case ID');
  });

  test.each([
    ['farone-seed3', 'farOne-seed3'],
    ['farOne', 'farOne-seed1'],
    ['farone--b930d119be-seed12345678', 'farOne-seed12345678'],
  ])('the case %s is taken for %s', (id, meant) => {
    const { scenarios } = requireValid(
      config({ seeds: 5, cases: { side: ['one', 'farOne'] }, each: 'side' })['simgate.yml'],
      '',
    );
    expect(() => casesWithId(scenarios, '.', id)).toThrow(`Did you mean "${meant}"?`);
  });
});

test('each judges every recorded match by itself, and a file that the change adds is a new scenario', async () => {
  const repo = repoOf(
    { cases: { match: { files: 'm/*.txt' } }, each: 'match' },
    { 'm/a.txt': '1', 'm/b (2).txt': '2' },
  );
  const outline = ({ scenarios }) => scenarios.map(({ name, base, head }) => [name, base?.metric ?? null, head.metric]);
  const added = await repo.propose({ 'robot/pace': '11', 'm/c.txt': '3' }).check();
  expect([added.verdict, outline(added)]).toEqual([
    'keep',
    [
      ['auto/m/a.txt', 13, 12],
      ['auto/m/b (2).txt', 14, 13],
      ['auto/m/c.txt', null, 14],
    ],
  ]);
  expect(outline(await repo.check('--scenario', 'auto/m/a.txt'))).toEqual([['auto/m/a.txt', 13, 12]]);
  expect((await repo.simgate(['run', '--scenario', 'auto/m/b (2).txt', '--json'])).json().metric).toBe(13);
  expect((await repo.propose({ 'm/a.txt': null }, 'deleted').check()).verdict).not.toBe('keep');
});
