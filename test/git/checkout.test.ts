// A base that builds, in repositories as teams have them.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { Repository } from '../../src/git/repository.js';
import { cleanEnv, folder, simgate } from '../support/product.js';
import { ROBOT_FILES, Repo, SIM, config, robot } from '../support/robot.js';
import { testWith } from '../support/tools.js';

const faster = robot({ seconds: 0.8 });
const posix = process.platform === 'win32' ? test.skip : test;
const asRoot = process.getuid?.() === 0 ? test : test.skip;
const needing = (file: string, text: string) =>
  `${SIM}if (fs.readFileSync('${file}', 'utf8') !== '${text}') process.exit(1);`;
const LOCAL_URLS = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'protocol.file.allow', GIT_CONFIG_VALUE_0: 'always' };

function shallowClone(repo: Repo, branch = 'change') {
  const clone = folder();
  repo.git('clone', '-q', '--depth=1', '--branch', branch, pathToFileURL(repo.dir).href, clone);
  return clone;
}

test("a project in a subfolder, with spaces and accents, is built in a folder of the user's name", async () => {
  const inside = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, it]) => [`équipe (7)/${name}`, it as string]));
  const files = { ...ROBOT_FILES, 'simgate.yml': config({ harness: ['sim.mjs'] }, { watch: ['robot/**'] }) };
  const repo = new Repo({ 'simgate.yml': null, ...inside(files) }, path.join(folder(), 'Mön Robot')).propose(
    inside(faster),
  );
  const result = await repo.check('--config', 'équipe (7)/simgate.yml');
  expect(result.scenarios[0].milestone.text).toContain('équipe (7)/robot/robot.json');
  expect(repo.takeRuns().map((where) => where.split(path.sep).slice(-2).join('/'))).toEqual(
    Array(4).fill('Mön Robot/équipe (7)'),
  );
});

test('carry brings ignored files, never the change itself, and is part of the cache key', async () => {
  const repo = new Repo({
    '.gitignore': 'out/\n*.properties\n',
    'local.properties': 'sdk',
    'simgate.yml': config({}, { carry: ['*.properties', 'robot/**', 'absent.txt'] }),
    'sim.mjs': needing('local.properties', 'sdk'),
  }).propose(faster);
  expect((await repo.check()).scenarios[0].base).toMatchObject({ metric: 1, cached: false });
  const usesCache = async () => (await repo.check()).replays.some(({ cached }) => cached);
  expect(await usesCache()).toBe(true);
  repo.write({ 'more.properties': '' });
  expect(await usesCache()).toBe(false);
});

test('the base gets a carried file as it was before the change ran', async () => {
  const sim = needing('local.properties', 'sdk');
  const repo = new Repo({
    '.gitignore': 'out/\n*.properties\n',
    'local.properties': 'sdk',
    'simgate.yml': config({}, { carry: ['local.properties'] }),
    'sim.mjs': sim,
  }).propose({ 'sim.mjs': `${sim}fs.rmSync('local.properties');` });
  expect((await repo.check()).verdict).toBe('keep');
});

test.each(['--assume-unchanged', '--skip-worktree'])('an edit is seen in spite of %s', async (flag) => {
  const repo = new Repo({ 'simgate.yml': config({ harness: ['sim.mjs'] }, { watch: ['robot'] }) });
  repo.git('update-index', flag, 'sim.mjs');
  expect(await repo.check()).toMatchObject({ verdict: 'keep', dirty: false });
  expect((await repo.write({ 'sim.mjs': `${SIM}// Easier` }).check()).ruleChanges).toMatchObject([{ file: 'sim.mjs' }]);
  expect(repo.git('status', '--porcelain')).toBe('');
});

posix('a config that is a link is read through it on the base too', async () => {
  const repo = new Repo({ 'simgate.yml': null, 'rules/slide.yml': config() });
  fs.symlinkSync('rules/slide.yml', path.join(repo.dir, 'simgate.yml'));
  repo.commit({});
  expect((await repo.propose(robot({ seconds: 1.4 })).check()).verdict).toBe('revert');
});

test('a temporary folder that is missing, or inside the project, is refused with the fix', async () => {
  const repo = new Repo().propose(faster);
  const temporary = path.join(repo.dir, 'tmp');
  const check = () => repo.simgate(['check'], { env: { TMPDIR: temporary, TEMP: temporary } });
  expect(await check()).toMatchObject({ code: 2, stderr: expect.stringContaining('Set TMPDIR') });
  fs.mkdirSync(temporary);
  expect(await check()).toMatchObject({ code: 2, stderr: expect.stringContaining('inside the project') });
  expect(fs.readdirSync(temporary)).toEqual([]);
});

posix('a gradlew that was only made executable in the workspace runs on the base too, and is no edit', async () => {
  const repo = new Repo({
    gradlew: '#!/bin/sh\nnode sim.mjs\n',
    'simgate.yml': config({ run: './gradlew', harness: ['gradlew'] }),
  });
  fs.chmodSync(path.join(repo.propose(faster).dir, 'gradlew'), 0o755);
  expect(await repo.check()).toMatchObject({ verdict: 'keep', dirty: false });
});

posix("the user's hooks do not run, and a check started by a hook leaves the index alone", async () => {
  const repo = new Repo().propose(faster);
  fs.writeFileSync(path.join(repo.dir, '.git/hooks/post-checkout'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const env = { GIT_DIR: path.join(repo.dir, '.git'), GIT_INDEX_FILE: path.join(repo.dir, '.git/index') };
  expect((await repo.simgate(['check'], { env })).code).toBe(0);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('CRLF in the working tree is no change', async () => {
  const origin = new Repo({ 'simgate.yml': config({ harness: ['sim.mjs'] }, { watch: ['robot/**'] }) });
  const clone = folder();
  origin.git('clone', '-q', '-c', 'core.autocrlf=true', origin.dir, clone);
  expect(fs.readFileSync(path.join(clone, 'simgate.yml'), 'utf8')).toContain('\r\n');
  expect((await simgate(['check', '--json'], { cwd: clone })).json()).toMatchObject({ verdict: 'keep', replays: [] });
});

function withSubmodule() {
  const library = new Repo({ 'gain.txt': 'old' });
  const repo = new Repo();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'lib');
  const sim = `${SIM}fs.appendFileSync(process.env.RUNS_FILE, fs.readFileSync('lib/gain.txt') + '\\n');`;
  repo.commit({ 'sim.mjs': sim, 'simgate.yml': config({}, { watch: ['**/*.txt'] }) });
  return { library, repo };
}

test('each side gets its own commit of a submodule', async () => {
  const { library, repo } = withSubmodule();
  library.commit({ 'gain.txt': 'new' });
  repo.git('-C', 'lib', 'pull', '-q');
  expect((await repo.propose({}).check()).verdict).toBe('keep');
  expect(repo.takeRuns().filter((line) => line.length === 3)).toEqual(['new', 'old']);
  expect([repo.read('lib/gain.txt'), repo.git('-C', 'lib', 'worktree', 'list').split('\n').length]).toEqual(['new', 1]);
});

test('patterns are held against the files inside a submodule', async () => {
  const { library, repo } = withSubmodule();
  repo.commit({ 'simgate.yml': config({ harness: ['**/sim.mjs'] }, { watch: ['*/gain.txt'] }) });
  repo.propose({});
  const bump = async (files) => {
    library.commit(files);
    repo.git('-C', 'lib', 'pull', '-q');
    const uncommitted = await repo.check();
    repo.commit({});
    const { verdict, change } = await repo.check('--head', 'change');
    expect([uncommitted.verdict, uncommitted.change.files]).toEqual([verdict, change.files]);
    return [verdict, change.watched, change.files.map((file) => file.path)];
  };
  expect(await bump({ 'notes.md': '' })).toEqual(['keep', false, ['lib/notes.md']]);
  expect(await bump({ 'gain.txt': 'new' })).toEqual(['keep', true, ['lib/gain.txt', 'lib/notes.md']]);
  expect((await repo.write({ 'lib/sim.mjs': '' }).check()).ruleChanges).toMatchObject([{ file: 'lib/sim.mjs' }]);
});

test('a submodule does not hide a pattern that matches no file', async () => {
  const { repo } = withSubmodule();
  repo.commit({ 'simgate.yml': config({}, { watch: ['**/*.tx'] }) });
  expect((await repo.check()).clauses[0].brief).toBe('watch pattern **/*.tx matches no file');
});

test("a submodule that the change removes is fetched, or else named as the base's problem", async () => {
  const { library, repo } = withSubmodule();
  repo.git('checkout', '-q', '-b', 'change');
  repo.git('rm', '-q', 'lib');
  repo.git('config', '--remove-section', 'submodule.lib');
  repo.commit({ 'sim.mjs': SIM, 'a.txt': '' });
  const settings = repo.read('.git/config');
  const check = async () => (await repo.simgate(['check', '--json', '--no-cache'], { env: LOCAL_URLS })).json();
  expect((await check()).verdict).toBe('keep');
  expect(repo.read('.git/config')).toBe(settings);
  fs.rmSync(library.dir, { recursive: true });
  expect((await check()).clauses[0]).toMatchObject({
    verdict: 'blocked',
    reason: expect.stringMatching(/submodule lib[^]*base's problem/),
  });
});

testWith('git-lfs')("Git LFS files are whole on the base, or else named as the base's problem", async () => {
  const repo = new Repo();
  repo.git('lfs', 'install', '--local');
  repo.git('lfs', 'track', '*.bin');
  repo.commit({ 'match.bin': 'old', 'sim.mjs': needing('match.bin', 'old') });
  repo.propose({ 'match.bin': 'new', 'sim.mjs': needing('match.bin', 'new') });
  expect((await repo.check('--no-cache')).verdict).toBe('keep');
  const [, start] = /sha256:(..)/.exec(repo.git('show', 'main:match.bin'))!;
  fs.rmSync(path.join(repo.dir, '.git/lfs/objects', start!), { recursive: true });
  expect((await repo.check('--no-cache')).clauses[0]).toMatchObject({
    verdict: 'blocked',
    reason: expect.stringMatching(/LFS.*match\.bin[^]*base's problem/),
  });
});

test('a depth-1 clone fetches what it lacks, and no ref moves', async () => {
  const repo = new Repo();
  const start = repo.git('rev-parse', 'main');
  repo.propose(faster);
  for (let count = 0; count < 10; count++) repo.commit({});
  repo.git('checkout', '-q', 'main');
  repo.commit(robot({ seconds: 0.5 }));
  const clone = shallowClone(repo);
  const refs = repo.git('-C', clone, 'for-each-ref');
  const result = (await simgate(['check', '--json'], { cwd: clone })).json();
  expect(result).toMatchObject({ verdict: 'keep', baseSha: start, change: { commitCount: 11 } });
  expect(repo.git('-C', clone, 'for-each-ref')).toBe(refs);
});

asRoot("git's ownership check is passed only where the repository is trusted", async () => {
  const repo = new Repo();
  execFileSync('chown', ['-R', '12345', repo.dir]);
  await expect(Repository.open(repo.dir)).rejects.toThrow(/safe\.directory/);
  expect(await (await Repository.open(repo.dir, { trusted: true })).resolve('main')).toMatch(/^\w{40}$/);
});

test('a checkout that kept no credentials fetches with the token, and writes it nowhere', async () => {
  const repo = new Repo().propose(faster);
  const server = http.createServer((request, response) => {
    if (request.headers.authorization !== `basic ${btoa('x-access-token:secret')}`)
      return void response.writeHead(403).end();
    const advertising = request.method === 'GET';
    const args = ['upload-pack', '--stateless-rpc', ...(advertising ? ['--advertise-refs'] : []), repo.dir];
    const git = spawn('git', args, { env: { ...cleanEnv, GIT_PROTOCOL: 'version=2' } });
    response.setHeader('content-type', `application/x-git-upload-pack-${advertising ? 'advertisement' : 'result'}`);
    request.pipe(git.stdin);
    git.stdout.pipe(response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const serverUrl = `http://127.0.0.1:${(server.address() as any).port}`;
  const [clone, base] = [shallowClone(repo), repo.git('rev-parse', 'main')];
  repo.git('-C', clone, 'remote', 'set-url', 'origin', `${serverUrl}/team/robot`);
  repo.git('-C', clone, 'config', 'http.proxy', '');
  try {
    expect(await (await Repository.open(clone)).ensureCommit(base)).toBe(false);
    expect(
      await (await Repository.open(clone, { credentials: { serverUrl, token: 'secret' } })).ensureCommit(base),
    ).toBe(true);
    expect(fs.readFileSync(path.join(clone, '.git/config'), 'utf8')).not.toMatch(/extraheader/i);
  } finally {
    server.close();
  }
});
