// All that the build of commit bb3a68a offered is still there. More is welcome.
import { expect, test } from '@jest/globals';
import { AppProcess } from '../support/app.js';
import { startGitHub } from '../support/github/index.js';
import { dist, root } from '../support/product.js';
import { Repo } from '../support/robot.js';
import * as now from './interface.js';

const old = JSON.parse(now.fixture('interface.json'));

test.each([
  ['commands', () => now.commandsOf()],
  ['exports', () => now.exportsOf()],
  ['configKeys', () => now.configKeysOf()],
  ['action', () => now.actionOf(root)],
  ['package', () => now.packageOf(root)],
])('%s', async (name, list) => {
  const present = await list();
  expect(old[name].filter((item: string) => !present.includes(item))).toEqual([]);
});

test('the commands print the same fields and numbers, and exit with the same codes', async () => {
  now.expectSameMeaning(await now.outputsOf(), JSON.parse(now.fixture('outputs.json')), [
    'baseSha',
    'headSha',
    'testedSha',
    'sha',
    'replays',
  ]);
});

test("the App's routes", async () => {
  const github = await startGitHub({ dir: new Repo().dir });
  const app = await AppProcess.start(github, dist, {});
  try {
    const health = await fetch(new URL('/healthz', app.url));
    expect([health.status, await health.json()]).toMatchObject([
      200,
      { status: 'ok', busy: expect.any(Number), later: expect.any(Number) },
    ]);
    expect((await fetch(new URL('/healthz', app.url), { method: 'HEAD' })).status).toBe(200);
    expect((await fetch(new URL('/api/github/webhooks', app.url), { method: 'POST', body: '{}' })).status).toBe(401);
  } finally {
    await app.stop();
  }
});
