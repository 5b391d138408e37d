// Nothing that a revert takes out of the working tree is lost.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { Repository } from '../../src/git/repository.js';
import { changesIn, seedIndex } from '../../src/loop/snapshot.js';
import { loopFolder } from '../../src/loop/state.js';
import { WorkingTree } from '../../src/loop/working-tree.js';
import { Repo, type Files } from '../support/robot.js';
import { dirt, exists, saved } from './proposers.js';

async function treeOf(repo: Repo) {
  const repository = await Repository.open(repo.dir);
  const [folder, start] = [loopFolder(repository), repo.git('rev-parse', 'HEAD')];
  fs.mkdirSync(folder, { recursive: true });
  seedIndex(repository, folder);
  const places: string[] = [];
  const isLog = (file: string) => file.endsWith('.csv');
  const tree = new WorkingTree({
    repository,
    branch: 'refs/heads/main',
    rules: () => ({ folder, isOwn: (file) => file.endsWith('research.md'), isLog, ignoring: [start] }),
    refPrefix: () => 'refs/simgate/loops/1/1',
    onSaved: (_, where) => places.push(where),
  });
  return {
    changes: async () => changesIn(await tree.snapshot(start)),
    revert: () => tree.restore(start, 'leftovers', 'What was left').then(() => tree.moveBranch(start)),
    /** The content of a file that was moved out of the way. */
    aside: (file: string) =>
      places
        .map((place) => path.join(place, file))
        .flatMap((copy) => (fs.existsSync(copy) ? fs.readFileSync(copy, 'utf8') : [])),
  };
}

const IGNORING = { '.gitignore': '*.key\ncache\n' };

test.each<[string, Files, string, string]>([
  ['an ignored file in a folder where a file was', { notes: 'old' }, 'notes', 'notes/deep/my.key'],
  ['a log there', { notes: 'old' }, 'notes', 'notes/match.csv'],
  ['the goal there', { notes: 'old' }, 'notes', 'notes/research.md'],
  ['an ignored file where a folder was', { 'a.key/b/c': 'old' }, 'a.key', 'a.key'],
  ['a log where a folder was', { 'a.csv/b': 'old' }, 'a.csv', 'a.csv'],
])('%s is moved aside', async (_, tracked, removed, precious) => {
  const repo = new Repo(tracked);
  repo.commit(IGNORING);
  const tree = await treeOf(repo);
  fs.rmSync(path.join(repo.dir, removed), { recursive: true });
  repo.write({ [precious]: 'precious' });
  await tree.revert();
  expect([tree.aside(precious), repo.read(Object.keys(tracked)[0]!), dirt(repo)]).toEqual([['precious'], 'old', []]);
});

test('a revert undoes deletions and swaps of files and folders, and leaves ignored files and logs in place', async () => {
  const repo = new Repo({ ...IGNORING, a: 'file', 'b/c': 'inner', 'gone [1].txt': 'here' });
  const tree = await treeOf(repo);
  for (const name of ['a', 'b', 'gone [1].txt']) fs.rmSync(path.join(repo.dir, name), { recursive: true });
  repo.write({ 'a/é x': '', b: '', 'new/code': '', 'new/my.key': 'mine', 'new/match.csv': 'mine' });
  await tree.revert();
  const files = ['a', 'b/c', 'gone [1].txt', 'new/my.key', 'new/match.csv'];
  expect(files.map((file) => repo.read(file))).toEqual(['file', 'inner', 'here', 'mine', 'mine']);
  expect(dirt(repo)).toEqual(['?? new/match.csv']);
});

test.each([[['--skip-worktree']], [['--assume-unchanged']], [['--skip-worktree', '--assume-unchanged']]])(
  'an edit under %j is seen and saved',
  async (marks) => {
    const repo = new Repo({ 'team.txt': 'shared' });
    for (const mark of marks) repo.git('update-index', mark, 'team.txt');
    const tree = await treeOf(repo);
    expect(await tree.changes()).toEqual([]);
    repo.write({ 'team.txt': 'precious' });
    expect(await tree.changes()).toEqual(['team.txt']);
    await tree.revert();
    expect([repo.read('team.txt'), saved(repo, 'leftovers', 'team.txt')]).toEqual(['shared', ['precious']]);
  },
);

test('what a sparse checkout leaves out is no deletion', async () => {
  const repo = new Repo({ 'docs/a.md': '' });
  repo.git('sparse-checkout', 'set', 'robot');
  const tree = await treeOf(repo);
  repo.write({ 'robot/new.txt': '' });
  expect(await tree.changes()).toEqual(['robot/new.txt']);
  await tree.revert();
  expect([exists(repo, 'docs'), dirt(repo)]).toEqual([false, []]);
});

test.each(['index.lock', 'HEAD.lock', 'refs/heads/main.lock'])("another git's %s is waited for", async (name) => {
  const repo = new Repo();
  const [tree, lock] = [await treeOf(repo), path.join(repo.dir, '.git', name)];
  fs.writeFileSync(lock, '');
  fs.utimesSync(lock, 0, 0);
  const reverted = tree.revert();
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(fs.existsSync(lock)).toBe(true);
  fs.rmSync(lock);
  await reverted;
});

test("a lock that the loop's own git left when it was killed is removed", async () => {
  const repo = new Repo();
  const tree = await treeOf(repo);
  for (const [file, time] of Object.entries({ '.git/simgate/loop/in-git': 1000, '.git/index.lock': 1000.1 })) {
    repo.write({ [file]: '' });
    fs.utimesSync(path.join(repo.dir, file), time, time);
  }
  await tree.revert();
  expect(exists(repo, '.git/index.lock')).toBe(false);
});
