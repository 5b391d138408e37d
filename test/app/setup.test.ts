import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { AppProcess } from '../support/app.js';
import { startGitHub } from '../support/github/index.js';
import { dist, folder, simgate } from '../support/product.js';
import { startSetup } from './setup.js';

const read = async (url: URL | string) => (await fetch(url)).text();

test('the manifest flow ends in a private file from which the App starts', async () => {
  const github = await startGitHub();
  const { page, finished, file } = await startSetup(github, '--org', 'team', '--name', '"<i>');
  const state = page.searchParams.get('state');
  expect(await read(page)).toContain('name="url"');

  const form = await read(`${page}&url=https://gate.example.org/`);
  expect(form).toContain(`action="${github.url}/organizations/team/settings/apps/new?state=${state}"`);
  expect(form).not.toContain('<i>');
  const manifest = JSON.parse(/name="manifest" value="(.*?)"/.exec(form)![1]!.replaceAll('&quot;', '"'));
  expect(manifest).toMatchObject({
    public: false,
    hook_attributes: { url: 'https://gate.example.org/api/github/webhooks' },
  });
  // The rights that every other test of the App runs with.
  expect(manifest.default_permissions).toEqual(github.app.permissions);

  const code = github.app.register(manifest);
  expect((await fetch(`${manifest.redirect_url}?code=${code}&state=guess`)).status).toBe(403);
  expect((await fetch(`${manifest.redirect_url}?code=wrong&state=${state}`)).status).toBe(502);
  expect(await read(`${manifest.redirect_url}?code=${code}&state=${state}`)).toContain('/installations/new');
  const { code: exitCode, all } = await finished;
  expect(exitCode).toBe(0);
  expect(all).not.toContain(github.app.webhookSecret);
  if (process.platform !== 'win32') expect(fs.statSync(file).mode & 0o777).toBe(0o600);

  const unset = { APP_ID: undefined, PRIVATE_KEY: undefined, WEBHOOK_SECRET: undefined };
  const app = await AppProcess.start(github, dist, unset, ['--credentials', file]);
  try {
    await app.idle();
    expect((await github.app.deliver('ping', {})).status_code).toBe(202);
  } finally {
    await app.stop();
  }
});

test('it overwrites no file', async () => {
  const github = await startGitHub();
  const file = path.join(folder(), 'app.env');
  fs.writeFileSync(file, 'mine');
  const run = await simgate(['app', 'setup', '--out', file], { env: { GITHUB_API_URL: github.url } });
  expect([run.code, fs.readFileSync(file, 'utf8')]).toEqual([2, 'mine']);
  expect(run.stderr).toContain('--out');
});

(process.platform === 'win32' ? test.skip : test)('Ctrl-C leaves no file behind', async () => {
  const { finished, interrupt, file } = await startSetup(await startGitHub());
  interrupt();
  expect([(await finished).code, fs.existsSync(file)]).toEqual([130, false]);
});

test('a place that cannot be written is refused before anything is registered', async () => {
  const github = await startGitHub();
  const run = await simgate(['app', 'setup', '--out', path.join(folder(), 'no/app.env')], {
    env: { GITHUB_API_URL: github.url },
  });
  expect([run.code, run.stdout, run.stderr]).toEqual([2, '', expect.stringContaining('cannot be written')]);
});

(process.platform === 'win32' ? test.skip : test)('Ctrl-C prints a key that could not be saved', async () => {
  const github = await startGitHub();
  const { page, finished, interrupt, file } = await startSetup(github);
  github.fail({ route: /conversions/, before: () => fs.writeFileSync(file, 'mine') });
  const callback = `${page}&code=${github.app.register({})}`;
  for (const text of await Promise.all([read(callback), read(callback)])) expect(text).toContain('PRIVATE KEY');
  interrupt();
  expect((await finished).stdout).toContain(github.app.privateKey.trim().replaceAll('\n', '\\n'));
  expect(fs.readFileSync(file, 'utf8')).toBe('mine');
});

test('a second registration saves its own key, and tells of the first App', async () => {
  const github = await startGitHub();
  const { page, finished, file } = await startSetup(github);
  github.fail({ route: /conversions/, before: () => fs.writeFileSync(file, 'in the way') });
  expect(await read(`${page}&code=${github.app.register({})}`)).toContain('Save the credentials');
  fs.rmSync(file);
  github.app.id++;
  expect(await read(`${page}&code=${github.app.register({})}`)).toContain('more than once');
  expect((await finished).stderr).toContain('only the key of simgate');
  expect(fs.readFileSync(file, 'utf8')).toContain(`APP_ID=${github.app.id}\n`);
});

(process.platform === 'win32' ? test.skip : test)('the printed command works for any name of the file', async () => {
  const github = await startGitHub();
  const file = path.join(folder(), "the team's $App.env");
  const { page, finished } = await startSetup(github, '--out', file);
  await read(`${page}&code=${github.app.register({})}`);
  const [, argument] = /--credentials (.*)/.exec((await finished).stdout)!;
  expect(execFileSync('sh', ['-c', `printf %s ${argument}`], { encoding: 'utf8' })).toBe(file);
});

test.each(['https://gate.example.org/?team=1', 'https://gate.example.org#top'])(
  'the address %s is refused',
  async (url) => {
    const github = await startGitHub();
    const run = await simgate(['app', 'setup', '--url', url], { cwd: folder(), env: { GITHUB_API_URL: github.url } });
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('has no "?" or "#"')]);
    const { page, finished, interrupt } = await startSetup(github);
    const answer = await read(`${page}&url=${encodeURIComponent(url)}`);
    interrupt();
    expect(answer).toMatch(/That will not do.*name="url"/s);
    expect((await finished).stderr).not.toContain('delete it');
  },
);

(process.platform === 'win32' ? test.skip : test)(
  'Ctrl-C half way says what to do with the App on GitHub',
  async () => {
    const { page, finished, interrupt } = await startSetup(await startGitHub(), '--url', 'https://gate.example.org');
    await read(page);
    interrupt();
    expect((await finished).stderr).toContain('If you created the App, delete it on GitHub');
  },
);
