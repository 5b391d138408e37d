import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder, simgate } from '../support/product.js';
import { ROBOT_FILES, Repo, config, robot } from '../support/robot.js';

const faster = robot({ seconds: 0.8 });

test('each verdict has its exit code, and standard output holds only the result', async () => {
  const repo = new Repo().propose(faster);
  for (const [fact, verdict, code] of [
    ['passed', 'keep', 0],
    ['failed', 'revert', 1],
    ['skipped', 'blocked', 3],
  ]) {
    const run = await repo.simgate(['check', '--json', '--fact', `tests=${fact}`]);
    expect([run.json().verdict, run.code]).toEqual([verdict, code]);
    expect(run.stderr).toContain('Running slide (run 1) on the change');
  }
});

test("uncommitted work is judged, and the user's tree, index and refs stay as they were", async () => {
  const repo = new Repo().write({ ...faster, 'notes.txt': 'mine', 'staged.txt': 'mine' });
  repo.git('add', 'staged.txt');
  fs.utimesSync(path.join(repo.dir, 'sim.mjs'), new Date(), new Date(Date.now() + 5000));
  const state = () => [
    fs.readFileSync(path.join(repo.dir, '.git/index'), 'hex'),
    repo.git('--no-optional-locks', 'status', '--porcelain', '--branch'),
    repo.git('for-each-ref'),
    repo.git('worktree', 'list'),
  ];
  const before = state();
  const result = await repo.check();
  expect(result).toMatchObject({ verdict: 'keep', dirty: true, change: { fileCount: 3, commitCount: 0 } });
  expect(state()).toEqual(before);
  const checkouts = new Set(repo.takeRuns());
  expect([checkouts.size, checkouts.has(repo.dir)]).toEqual([2, false]);
});

test('--head judges a commit, whatever is in the working tree', async () => {
  const repo = new Repo().propose(robot({ peak: 31 }));
  repo.git('checkout', '-q', 'main');
  expect((await repo.write(faster).check('--head', 'change')).verdict).toBe('revert');
  expect(repo.takeRuns()).not.toContain(repo.dir);
});

test('the revert command undoes the change and leaves what main brought in', async () => {
  const repo = new Repo().propose(robot({ seconds: 1.4 }));
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'theirs.txt': '' });
  repo.git('checkout', '-q', 'change');
  repo.git('merge', '-q', '-m', 'Merge main', 'main');
  repo.commit({ 'more.txt': '' });
  const { revertCommand } = await repo.check();
  repo.git(...revertCommand.split(' ').slice(1));
  expect(repo.git('diff', 'main')).toBe('');
});

test('the config is found from a folder below it, and with --config from anywhere', async () => {
  const repo = new Repo().propose(faster);
  expect((await repo.simgate(['check'], { cwd: path.join(repo.dir, 'robot') })).stdout).toContain('1 s -> 0.8 s');
  expect((await simgate(['check', '--config', path.join(repo.dir, 'simgate.yml')], { cwd: folder() })).code).toBe(0);
});

test.each([
  [['--base', 'nowhere'], {}, /no branch, tag or commit "nowhere"/],
  [['--base=--help'], {}, /no branch, tag or commit/],
  [['--fact', 'tests=maybe'], {}, /neither true nor false/],
  [['--scenario', 'slid'], {}, /slide/],
  [['--config', 'other.yml'], {}, /no other\.yml/],
  [['--config', 'robot'], {}, /robot is a folder/],
  [['--html', 'robot'], {}, /robot is a folder/],
  [['--frobnicate'], {}, /unknown option/],
  [[], { 'simgate.yml': config({ objectiv: {} }) }, /simgate\.yml:\d+.*objectiv.*objective/s],
])('%j is refused before anything runs', async (args, files, cause) => {
  const repo = new Repo().write(files);
  const run = await repo.simgate(['check', ...args]);
  expect([run.code, run.stdout, repo.takeRuns()]).toEqual([2, '', []]);
  expect(run.stderr).toMatch(cause);
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('no repository, no git and no config are each named', async () => {
  const plain = folder();
  fs.writeFileSync(path.join(plain, 'simgate.yml'), ROBOT_FILES['simgate.yml']!);
  expect((await simgate(['check'], { cwd: plain })).stderr).toContain('not in a git repository');
  expect((await new Repo().simgate(['check'], { env: { PATH: folder() } })).stderr).toContain('git was not found');
  expect((await new Repo({ 'simgate.yml': null }).simgate(['check'])).stderr).toContain('simgate init');
});

test.each([
  ['simgate.yml', 'would overwrite simgate.yml'],
  ['--json', '--html needs the name of a file'],
  ['', '--html needs the name of a file'],
])('--html %j is refused before anything runs', async (file, words) => {
  const repo = new Repo();
  expect(await repo.simgate(['check', '--html', file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  });
  expect([repo.takeRuns(), repo.git('status', '--porcelain')]).toEqual([[], '']);
});

test('--head finds a config in a folder that only that commit has', async () => {
  const inside = Object.entries(ROBOT_FILES).map(([name, it]) => [`new/robot/${name}`, it]);
  const repo = new Repo().propose(Object.fromEntries(inside));
  repo.git('checkout', '-q', 'main');
  expect((await repo.check('--head', 'change', '--config', 'new/robot/simgate.yml')).verdict).toBe('keep');
});

test('a commit that is its own base is pointed out', async () => {
  const repo = new Repo();
  expect((await repo.simgate(['check'])).stderr).toContain('--base HEAD~1');
  expect((await repo.write({ 'notes.md': '' }).simgate(['check'])).stderr).not.toContain('--base HEAD~1');
});

test('a reader that closes the pipes early does not change the exit code', async () => {
  const onSpawn = (child) => [child.stdout, child.stderr].forEach((stream) => stream.destroy());
  expect((await new Repo().simgate(['check'], { onSpawn })).code).toBe(0);
});
