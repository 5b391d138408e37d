// Changes that must not escape `watch` and `harness`.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { requireValid } from '../../src/config/load.js';
import { Repository } from '../../src/git/repository.js';
import { snapshotWorkingTree } from '../../src/git/snapshot.js';
import { describeChange } from '../../src/replay/change.js';
import { findMovedConfig } from '../../src/replay/config-texts.js';
import { deadAlternatives, deadPatterns } from '../../src/replay/patterns.js';
import { Repo, config } from '../support/robot.js';

const posix = process.platform === 'win32' ? describe.skip : describe;

async function optionsOf(repo: Repo) {
  const [baseSha, testedSha] = [repo.git('rev-parse', 'main'), repo.git('rev-parse', 'HEAD')];
  const repository = await Repository.open(repo.dir);
  return { repository, baseSha, testedSha, snapshotSha: await snapshotWorkingTree(repository, testedSha) };
}

async function changeOf(repo: Repo, harness: string[], watch = ['robot/**']) {
  const text = config({ harness }, { watch });
  const parsed = requireValid(text, 'simgate.yml');
  const texts = { path: 'simgate.yml', base: text, head: text };
  const { change } = await describeChange(await optionsOf(repo), texts, { base: parsed, head: parsed });
  return { ...change, harness: change.harness.filter(({ namedBy }) => namedBy === 'base').map((it) => it.path) };
}

function link(repo: Repo, links: Record<string, string>) {
  for (const [name, target] of Object.entries(links)) {
    fs.rmSync(path.join(repo.dir, name), { force: true });
    fs.symlinkSync(target.replace('ROOT', repo.dir), path.join(repo.dir, name));
  }
  return repo;
}

test.each([
  [['robot/**', '!robot/*'], ['robot/**']],
  [['robot/**', 'docs', '!**/*.java'], ['robot/**']],
  [['!**'], ['!**']],
  [['**', '!docs'], []],
])('of %j, %j cancel out', (patterns, dead) => {
  expect(deadPatterns(patterns, '.', ['robot/A.java', 'docs/a.md'], [])).toEqual(dead);
});

test('each alternative in braces that matches nothing is named', () => {
  expect(deadAlternatives(['{src,srx}/*.{java,jvaa}', '!{a,b}'], '.', ['src/A.java'], [])).toEqual([
    'srx/*.{java,jvaa}',
    '{src,srx}/*.jvaa',
  ]);
});

posix('through links', () => {
  test.each([
    [{ 'robot/p.txt': '../tuning/p.txt' }, 'robot/p.txt'],
    [{ 'robot/p.txt': 'ROOT/tuning/p.txt' }, 'robot/p.txt'],
    [{ 'robot/all': '../tuning' }, 'robot/all/*.txt'],
    [{ 'robot/p.txt': '../now/p.txt', now: 'tuning', 'robot/up': '..', 'robot/self': 'self' }, 'robot/p.txt'],
  ])('%j, a file is watched and is a harness', async (links, harness) => {
    const repo = link(new Repo({ 'tuning/p.txt': '1' }), links);
    repo.commit({});
    const change = await changeOf(repo.propose({ 'tuning/p.txt': '2', 'notes.md': '' }), [harness]);
    expect(change).toMatchObject({ watched: true, harness: ['tuning/p.txt'], unmatched: [] });
  });

  test('a link on the way that is pointed elsewhere is a change', async () => {
    const repo = link(new Repo({ 'a/p.txt': '1', 'b/p.txt': '2' }), { 'robot/p.txt': '../now/p.txt', now: 'a' });
    repo.commit({});
    expect((await changeOf(repo.propose({ 'notes.md': '' }), [])).watched).toBe(false);
    expect((await changeOf(link(repo, { now: 'b' }), ['robot/p.txt'])).harness).toEqual(['now']);
  });
});

posix("a harness file's mode", () => {
  test('is a change once committed, and when the bit is taken away', async () => {
    const repo = new Repo({ 'plant.sh': '' }).propose({});
    const chmod = (mode: number) => fs.chmodSync(path.join(repo.dir, 'plant.sh'), mode);
    chmod(0o755);
    expect((await changeOf(repo, ['plant.sh'])).harness).toEqual([]);
    repo.commit({});
    expect((await changeOf(repo, ['plant.sh'])).harness).toEqual(['plant.sh']);
    repo.git('branch', '-f', 'main');
    chmod(0o644);
    expect((await changeOf(repo, ['plant.sh'])).harness).toEqual(['plant.sh']);
  });
});

test('a moved config is the removed one most like the new, and one that remains has not moved', async () => {
  const other = config({ run: 'python3 another/program.py', frames: 9 });
  const repo = new Repo({ 'a/simgate.yml': other, 'b/rules.yaml': config({ frames: 31 }) }).propose({});
  expect(await findMovedConfig(await optionsOf(repo), config())).toBeNull();
  repo.write({ 'a/simgate.yml': null, 'b/rules.yaml': null });
  expect(await findMovedConfig(await optionsOf(repo), config())).toMatchObject({ basePath: 'b/rules.yaml' });
});
