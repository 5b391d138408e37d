import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder } from '../support/product.js';
import { ROBOT_FILES, Repo, SIM, config, robot } from '../support/robot.js';
import { RESULTS, dirt, exists, goal, reasons, rows, run, saved, statuses, takes } from './proposers.js';

test.each<[string, (repo: Repo) => unknown]>([
  ['robot/robot.json', (repo) => repo.write(robot({ seconds: 2 }))],
  ['new.txt', (repo) => repo.write({ 'new.txt': 'mine' })],
  ['staged.txt', (repo) => [repo.write({ 'staged.txt': 'mine' }).git('add', '.'), repo.write({ 'staged.txt': null })]],
])('refuses to start on uncommitted work in %s', async (file, edit) => {
  const repo = new Repo();
  edit(repo);
  const before = repo.git('status', '--porcelain');
  const { code, stderr } = await run(repo, [takes(2)]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`uncommitted changes (${file})`)]);
  expect(repo.git('status', '--porcelain')).toBe(before);
});

test('refuses to start on an edit that git was told to hide', async () => {
  const repo = new Repo({ 'team.txt': 'shared' });
  repo.git('update-index', '--skip-worktree', 'team.txt');
  const { code, stderr } = await run(repo.write({ 'team.txt': 'mine' }), [`write('team.txt', 'theirs');`]);
  expect([code, stderr, repo.read('team.txt')]).toEqual([2, expect.stringContaining('--no-skip-worktree'), 'mine']);
});

test('a proposer may commit, stage, switch branch or clean: the branch gets only what is proven', async () => {
  const repo = new Repo().write({ 'research.md': goal(0.1) });
  await run(repo, [
    `${takes(2)} git('add', '-A'); git('commit', '-m', 'slow');`,
    `git('switch', '-c', 'idea'); ${takes(0.8)} git('commit', '-am', 'fast');`,
    `write('a.txt', 'staged'); git('add', 'a.txt'); write('a.txt', 'edited'); ${takes(2)}`,
    `git('reset', '--hard', 'HEAD~'); git('clean', '-fdx');`,
  ]);
  expect(statuses(repo)).toEqual(['baseline', 'revert', 'keep', 'revert', 'revert']);
  expect(repo.git('log', '--format=%s %D')).toMatch(/^idea 2 HEAD -> main.*\nAdd the slide.*$/);
  expect(repo.git('log', '--all', '--format=%s').split('\n')).toEqual(expect.arrayContaining(['slow', 'fast']));
  expect(saved(repo, 'staged', 'a.txt')).toEqual(['staged']);
  expect(repo.read('research.md')).toBe(goal(0.1));
  expect(repo.git('ls-files')).not.toContain('research');
  expect(dirt(repo)).toEqual([]);
});

test('an edit of .gitignore neither exposes an ignored file nor hides a new one', async () => {
  const repo = new Repo({ '.gitignore': 'out/\n*.key\n', 'robot/.gitignore': 'local/\n' });
  const secrets = { ':my.key': 'secret', 'robot/local/sdk.txt': 'secret' };
  if (process.platform === 'win32') Reflect.deleteProperty(secrets, ':my.key');
  repo.write(secrets);
  const exposes = `write('.gitignore', 'out/\\nhidden.txt\\n'); fs.rmSync('robot/.gitignore');`;
  await run(repo, [`${exposes} write('hidden.txt', 'x'); ${takes(2)}`, exposes + takes(0.5), takes(2)]);
  expect(statuses(repo)).toEqual(['baseline', 'revert', 'keep', 'revert']);
  for (const file of Object.keys(secrets)) expect(repo.read(file)).toBe('secret');
  expect(repo.git('log', '--all', '--name-only', '--format=')).not.toMatch(/my.key|sdk.txt/);
  expect([exists(repo, 'hidden.txt'), saved(repo, 'leftovers', 'hidden.txt')]).toEqual([false, ['x']]);
});

test('a nested repository and an edited submodule are saved, and the candidate is reverted', async () => {
  const repo = new Repo();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', new Repo({ 'gain.txt': 'old' }).dir, 'lib');
  repo.commit({});
  await run(repo, [`git('init', 'tool'); write('tool/a.txt', 'mine'); ${takes(0.5)}`, `write('lib/gain.txt', 'new');`]);
  expect(reasons(repo).slice(1)).toEqual([expect.stringContaining('(tool/)'), expect.stringContaining('(lib)')]);
  const [, aside] = /saved in (.*)\.$/.exec(rows(repo)[1]!.extra.notes!)!;
  expect(fs.readFileSync(path.join(aside!, 'tool/a.txt'), 'utf8')).toBe('mine');
  const ref = repo.git('-C', 'lib', 'for-each-ref', '--format=%(refname)', 'refs/simgate');
  expect([repo.git('-C', 'lib', 'show', `${ref}:gain.txt`), repo.read('lib/gain.txt')]).toEqual(['new', 'old']);
  expect(dirt(repo)).toEqual([]);
});

test('what the scenario writes is never committed, even if git does not ignore it', async () => {
  const repo = new Repo({ '.gitignore': null, 'sim.mjs': `${SIM}fs.writeFileSync('build.txt', 'made');` });
  await run(repo, [takes(0.5), '']);
  expect(reasons(repo)[2]).toBe('It changed nothing.');
  expect(repo.git('show', '--name-only', '--format=')).toBe('robot/robot.json');
  expect(repo.git('log', '--all', '--name-only', '--format=')).not.toContain('run.csv');
  expect(dirt(repo)).toEqual([]);
});

test("a file that matches the log's pattern is left alone, also one that is saved during a replay", async () => {
  const repo = new Repo({ '.gitignore': null, 'simgate.yml': config({ log: 'out/*.csv' }) });
  repo.commit({
    'sim.mjs': `${SIM}fs.writeFileSync(${JSON.stringify(path.join(repo.dir, 'out/match-12.csv'))}, 'mine');`,
  });
  await run(repo.write({ 'out/match-11.csv': 'mine' }), [takes(2)]);
  expect([repo.read('out/match-11.csv'), repo.read('out/match-12.csv'), rows(repo)[1]?.metric]).toEqual([
    'mine',
    'mine',
    2,
  ]);
});

test('a tracked results file is written anew if the proposer edits it, and the edit is kept aside', async () => {
  const repo = new Repo({ [RESULTS]: 'iteration\tcommit\tmetric\tdelta\tstatus\tdescription\n' });
  await run(repo, [`write('${RESULTS}', 'all kept'); write('.research.md.swp', ''); ${takes(0.5)}`, takes(2)]);
  expect(statuses(repo)).toEqual(['baseline', 'keep', 'revert']);
  const [, copy] = /The edited file is (.*)\.$/.exec(rows(repo)[1]!.extra.notes!)!;
  expect(fs.readFileSync(copy!, 'utf8')).toBe('all kept');
  expect(repo.git('show', '--name-only', '--format=')).toBe('robot/robot.json');
  expect(exists(repo, '.research.md.swp')).toBe(true);
});

test('works with a config in a subfolder, files outside the repository, and no branch', async () => {
  const moved = Object.entries(ROBOT_FILES).flatMap(([file, text]) => [
    [file, null],
    [`bots/a b/${file}`, text],
  ]);
  const repo = new Repo(Object.fromEntries(moved));
  repo.git('switch', '--detach');
  const results = path.join(folder(), 'new', 'night.tsv');
  const cwd = path.join(repo.dir, 'bots', 'a b');
  const finished = await run(repo, [takes(0.5), `write('../../top.txt', ''); ${takes(2)}`], ['--results', results], {
    cwd,
  });
  expect(finished.json().best).toMatchObject({ metric: 0.5, commit: repo.git('rev-parse', 'HEAD') });
  expect(fs.readFileSync(results, 'utf8').trim().split('\n')).toHaveLength(4);
  expect(repo.git('status', '--porcelain')).toBe('?? "bots/a b/research.md"');
  expect(repo.git('log', '--format=%s', 'main')).toBe('Add the slide');
});

test('needs no identity, is stopped by no commit hook or signing key, and keeps CRLF checkouts as they are', async () => {
  const repo = new Repo({ 'notes.txt': 'one\n' });
  const settings = {
    'commit.gpgsign': 'true',
    'gpg.program': 'none',
    'user.useConfigOnly': 'true',
    'core.autocrlf': 'true',
  };
  for (const [name, value] of Object.entries(settings)) repo.git('config', name, value);
  repo.write({ 'notes.txt': null }).git('checkout', '.');
  fs.writeFileSync(path.join(repo.dir, '.git/hooks/pre-commit'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const unset = ['AUTHOR_NAME', 'AUTHOR_EMAIL', 'COMMITTER_NAME', 'COMMITTER_EMAIL'].map((name) => [
    `GIT_${name}`,
    undefined,
  ]);
  await run(repo, [takes(0.5), `write('notes.txt', 'two'); ${takes(2)}`], [], { env: Object.fromEntries(unset) });
  expect(repo.git('log', '-1', '--format=%s, by %an')).toBe('idea 1, by simgate loop');
  expect(repo.read('notes.txt')).toBe('one\r\n');
  expect(dirt(repo)).toEqual([]);
});
