import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { frames, wpilog } from '../support/log-writers.js';
import { ROBOT_FILES, Repo, SIM, SLIDE, config, robot } from '../support/robot.js';

const [faster, slower, overshoot] = [robot({ seconds: 0.8 }), robot({ seconds: 1.4 }), robot({ peak: 31 })];
const docs = { 'README.md': 'Notes\n' };

async function cost(repo: Repo, ...args: string[]) {
  const { verdict } = await repo.check(...args);
  return [verdict, repo.takeRuns().length];
}

test('the fewest replays, cold and then cached', async () => {
  const repo = new Repo({ 'simgate.yml': config({}, { watch: ['robot'] }) });
  expect(await cost(repo.propose(docs, 'docs'))).toEqual(['keep', 0]);
  expect(await cost(repo.propose({ 'robot/notes.txt': '' }, 'same'))).toEqual(['keep', 2]);
  expect(await cost(repo)).toEqual(['keep', 1]);
  expect(await cost(repo.propose(faster, 'gain'))).toEqual(['keep', 3]);
  expect(await cost(repo, '--no-cache')).toEqual(['keep', 4]);
  expect(await cost(repo.propose(overshoot, 'unsafe'))).toEqual(['revert', 1]);
  expect(await cost(repo.propose(slower, 'loss'))).toEqual(['revert', 3]);
});

test('a cached run that the base does not reproduce is dropped', async () => {
  const repo = new Repo(robot({}, { seconds: 1.2 }));
  expect(await cost(repo.propose(overshoot, 'unsafe'))).toEqual(['revert', 2]);
  expect(await cost(repo)).toEqual(['revert', 1]);
  expect((await repo.propose(faster, 'gain').check()).scenarios[0].base.reproduced).toBe(false);
});

test('a toolchain that moved is not blamed on the change', async () => {
  const repo = new Repo({
    'sim.mjs': SIM.replace('seconds = 1, crash', 'seconds = Number(process.env.TOOLCHAIN ?? 1), crash'),
  });
  await repo.propose(docs).check();
  const moved = await repo.simgate(['check', '--json'], { env: { TOOLCHAIN: '1.4' } });
  expect(moved.json().scenarios[0]).toMatchObject({ verdict: 'keep', improvement: 0, base: { cached: false } });
});

test('a cached base that the change reproduces shows that a gain is missing', async () => {
  const repo = new Repo().propose(docs);
  await cost(repo);
  expect(await cost(repo, '--require-improvement')).toEqual(['revert', 1]);
});

test('a damaged cache only costs a replay, and is mended', async () => {
  const repo = new Repo().propose(faster);
  await cost(repo);
  const cache = path.join(repo.dir, '.git/simgate/cache');
  const files = fs.readdirSync(cache, { recursive: true, encoding: 'utf8' });
  for (const ending of ['.log', '.json']) {
    for (const file of files.filter((it) => it.endsWith(ending)))
      fs.appendFileSync(path.join(cache, file), '9,1,X,5\n');
    expect(await cost(repo)).toEqual(['keep', 4]);
  }
  expect(await cost(repo)).toEqual(['keep', 3]);
  fs.rmSync(cache, { recursive: true });
  fs.writeFileSync(cache, 'in the way');
  expect(await cost(repo)).toEqual(['keep', 4]);
});

test('scenarios that share a command share its runs, and setup runs once on each side', async () => {
  const scenarios = { a: SLIDE, b: { ...SLIDE, log: 'out/*.copy.csv' } };
  const repo = new Repo({
    'simgate.yml': config({}, { scenarios, setup: 'node -v', facts: { lint: { run: 'node -v' } } }),
    'sim.mjs': `${SIM}fs.copyFileSync('out/run.csv', 'out/' + process.env.SIMGATE_RUN + '.copy.csv');`,
  });
  const { verdict, replays } = await repo.propose(faster).check();
  expect(verdict).toBe('keep');
  expect(replays.map(({ side, step, number }) => `${side} ${step} ${number}`)).toEqual([
    'head setup null',
    'head run 1',
    'base setup null',
    'base run 1',
    'head run 2',
    'base run 2',
    'head fact null',
  ]);
});

test("an added scenario or fact cannot prepare the ground for the base's", async () => {
  const run = 'git checkout main -- robot';
  const cheat = config({}, { scenarios: { first: { ...SLIDE, run }, slide: SLIDE }, facts: { early: { run } } });
  expect((await new Repo().propose({ ...slower, 'simgate.yml': cheat }).check()).verdict).toBe('revert');
});

test("the base's command replays the change, until a rebaseline", async () => {
  const files = {
    ...slower,
    'easy.mjs': SIM.replace('...run, seconds', ''),
    'simgate.yml': config({ run: 'node easy.mjs' }),
  };
  const repo = new Repo().propose(files);
  expect((await repo.check()).scenarios[0]).toMatchObject({ verdict: 'revert', head: { metric: 1.4 } });
  expect((await repo.check('--rebaseline')).scenarios[0]).toMatchObject({
    verdict: 'keep',
    improvement: null,
    head: { metric: 1 },
  });
});

test('a fact is not said to fail on a base that lacks its folder', async () => {
  const inside = Object.entries({ ...ROBOT_FILES, 'simgate.yml': config({}, { facts: { lint: { run: 'exit 1' } } }) });
  const repo = new Repo().propose(Object.fromEntries(inside.map(([name, it]) => [`new/${name}`, it])));
  expect((await repo.check('--config', 'new/simgate.yml')).clauses[0]).toMatchObject({
    verdict: 'blocked',
    reason: expect.stringContaining('could not be tried on the base'),
  });
});

test('a fact fails through a pipe', async () => {
  const facts = { tests: { run: 'node tests.cjs | cat' } };
  const repo = new Repo({ 'simgate.yml': config({}, { watch: ['robot'], facts }), 'tests.cjs': '' });
  expect((await repo.propose({ 'tests.cjs': 'process.exit(1)' }).check()).verdict).toBe('revert');
});

test.each([
  ['block an exact scenario', 'exact', 'blocked'],
  ['cost a noisy one nothing', { runs: 2, within: 1 }, 'keep'],
])('logs with too many keys to compare %s', async (_name, reproduce, verdict) => {
  const scenarios = { wide: { run: 'node copy.cjs', log: 'out.wpilog', reproduce } };
  const repo = new Repo({
    'wide.bin': wpilog(frames({ '/cells': Array(500_001).fill(true) })),
    'copy.cjs': `require('fs').copyFileSync('wide.bin', 'out.wpilog');`,
    'simgate.yml': config({}, { scenarios }),
  });
  const result = await repo.propose({ 'wide.bin': wpilog(frames({ '/cells': Array(500_001).fill(false) })) }).check();
  expect(result.verdict).toBe(verdict);
  expect(JSON.stringify(result)).not.toContain('simgate-replay-');
});

test('a harness file that is moved away blocks, even outside watch', async () => {
  const repo = new Repo({
    'simgate.yml': config({ harness: ['**/*.plant'] }, { watch: ['robot/**'] }),
    'a/mass.plant': '2',
  });
  const { verdict, ruleChanges } = await repo.propose({ 'a/mass.plant': null, 'b/mass.plant': '2' }).check();
  expect([verdict, ruleChanges.map(({ file }) => file)]).toEqual(['blocked', ['a/mass.plant']]);
});

test('a pattern that matches no file blocks', async () => {
  const repo = new Repo({ 'simgate.yml': config({}, { watch: ['robot/**', 'Robot/**'] }) });
  expect((await repo.propose(docs).check()).clauses[0]).toMatchObject({
    verdict: 'blocked',
    brief: 'watch pattern Robot/** matches no file',
  });
});

test('--bisect halves, and skips commits that do not build', async () => {
  const repo = new Repo().propose(docs);
  const step = (index) =>
    ({ 6: robot({ crash: 'No compile' }), 8: robot({ seconds: 1.2 }), 11: overshoot })[index] ?? {
      [`${index}.txt`]: '',
    };
  const commits = Array.from({ length: 16 }, (_, index) => repo.commit(step(index)));
  const { culprit, revertCommand } = await repo.check('--bisect');
  expect(culprit).toMatchObject({ commits: [{ sha: commits[11] }], skipped: 1 });
  expect(culprit.tried).toBeLessThanOrEqual(6);
  expect(revertCommand).toBe(`git revert --no-edit ${commits[11]!.slice(0, 12)}`);
});

test.each([
  ['a loss', {}, slower],
  ['a crash', {}, robot({ crash: 'Boom' })],
  ['a false fact', { facts: { lint: { run: 'git ls-files --error-unmatch tidy' } } }, { tidy: null }],
])('--bisect finds %s', async (_name, top, files) => {
  const repo = new Repo({ 'simgate.yml': config({}, top), tidy: '' }).propose(docs);
  const bad = repo.commit(files);
  repo.commit({ a: '' });
  expect((await repo.check('--bisect')).culprit.commits.map(({ sha }) => sha)).toEqual([bad]);
});

test('--bisect does not take a commit that fails in another way for the one that crashes', async () => {
  const repo = new Repo().propose(docs);
  repo.commit(robot({ crash: 'Slide.java:3: error: cannot find symbol' }));
  repo.commit(robot({}));
  const bad = repo.commit(robot({ crash: 'java.lang.NullPointerException' }));
  expect((await repo.check('--bisect')).culprit.commits.map(({ sha }) => sha)).toEqual([bad]);
});

test('a timeout of a cold start is forgiven once the base has passed', async () => {
  const cold = `if (!fs.existsSync(process.env.RUNS_FILE + '.warm')) {
    fs.writeFileSync(process.env.RUNS_FILE + '.warm', '');
    await new Promise((resolve) => setTimeout(resolve, 60_000));
  }`;
  const repo = new Repo({ 'simgate.yml': config({ timeout: '4s' }), 'sim.mjs': `${SIM}${cold}` });
  expect(await cost(repo.propose(docs))).toEqual(['keep', 3]);
});

test("--bisect judges each commit by the base's rules, whatever became of them", async () => {
  const repo = new Repo({ 'simgate.yml': config({ harness: ['sim.mjs'] }) }).propose({ 'sim.mjs': `${SIM}// Easier` });
  repo.commit({ 'simgate.yml': config({ guardrails: {} }) });
  const bad = repo.commit(overshoot);
  repo.commit(docs);
  expect((await repo.check('--bisect')).culprit.commits.map(({ sha }) => sha)).toEqual([bad]);
});

test('--bisect blames no commit for uncommitted work', async () => {
  const { culprit } = await new Repo().propose(docs).write(overshoot).check('--bisect');
  expect(culprit).toMatchObject({ commits: [], note: expect.stringContaining('uncommitted') });
});
