// Checkouts last from one check to the next, and nothing that is left in them changes a verdict.
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import os from 'node:os';
import { takeProjectFolder } from '../../src/replay/checkout-store.js';
import { removeLeftovers } from '../../src/replay/leftovers.js';
import { folder } from '../support/product.js';
import { Repo, SIM, config, robot } from '../support/robot.js';

const BUILD = `const fs = require('fs');
if (!fs.existsSync('build')) fs.appendFileSync(process.env.RUNS_FILE, 'cold\\n');
fs.mkdirSync('build', { recursive: true });`;

test('a build is warm in the next check, until a build script changes, the folder is deleted or --no-cache is given', async () => {
  const files = { 'build.gradle': '', 'build.cjs': BUILD, 'simgate.yml': config({}, { setup: 'node build.cjs' }) };
  const repo = new Repo(files).propose(robot({ seconds: 0.8 }));
  let logFolder = '';
  const coldBuilds = async (...args: string[]) => {
    const result = await repo.check(...args);
    expect(result.verdict).toBe('keep');
    logFolder = result.logFolder;
    return repo.takeRuns().filter((line) => line === 'cold').length;
  };
  expect(await coldBuilds()).toBe(2);
  repo.write(robot({ seconds: 0.7 }));
  expect(await coldBuilds()).toBe(0);
  repo.write({ 'build.gradle': '// Another plugin' });
  expect(await coldBuilds()).toBe(1);
  expect(await coldBuilds('--no-cache')).toBe(2);
  fs.rmSync(path.dirname(logFolder), { recursive: true });
  expect(await coldBuilds()).toBe(2);
});

test("what an earlier change's command wrote, over a tracked file or beside it, hides no loss", async () => {
  const sim = SIM.replace("'robot/robot.json'", "fs.existsSync('left.json') ? 'left.json' : $&");
  const leaving = `${sim}for (const file of ['left.json', 'robot/robot.json']) fs.writeFileSync(file, '[{}]');`;
  const repo = new Repo({ 'sim.mjs': sim }).propose({ 'sim.mjs': leaving, ...robot({ seconds: 1.4 }) });
  await repo.check();
  expect((await repo.write({ 'sim.mjs': sim }).check()).verdict).toBe('revert');
});

test('two checks at once each judge their own change', async () => {
  const repo = new Repo().propose(robot({ seconds: 0.8 }), 'faster').propose(robot({ seconds: 1.4 }), 'slower');
  const results = await Promise.all(['faster', 'slower'].map((head) => repo.check('--head', head)));
  expect(results.map(({ verdict }) => verdict)).toEqual(['keep', 'revert']);
});

test('a checkout that is deleted during the check gives no verdict', async () => {
  const repo = new Repo().propose({ 'sim.mjs': `${SIM}fs.rmSync('../.in-use', { force: true }); process.exit(1);` });
  expect(await repo.simgate(['check'])).toMatchObject({ code: 2, stderr: expect.stringContaining('Run it again') });
});

test("of what is left, only Gradle's own output stays, without its test results", () => {
  const root = folder();
  const tracked = ['app/build.gradle', 'app/src/A.java', 'tools/a.txt'];
  const kept = ['app/.gradle/a', 'app/build/classes/A.class'];
  const removed = ['app/build/test-results/a.xml', 'app/src/B.java', 'tools/build/a', 'out/run.csv', '.vscode/tune'];
  for (const file of [...tracked, ...kept, ...removed]) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), '');
  }
  removeLeftovers(root, tracked);
  const isThere = (file: string) => fs.existsSync(path.join(root, file));
  expect([...tracked, ...kept, ...removed].filter(isThere)).toEqual([...tracked, ...kept]);
});

describe('the limits', () => {
  const LIMITS = { projects: 2, bytes: 100, days: 30 };
  const HOUR_MS = 3_600_000;
  beforeEach(() => void jest.spyOn(os, 'tmpdir').mockReturnValue(folder()));
  afterEach(() => void jest.restoreAllMocks());

  /** Checks a new project, `hoursAgo`, and leaves a build of this size. */
  function use(hoursAgo: number, bytes = 1, root = folder()) {
    const clock = jest.spyOn(Date, 'now').mockReturnValue(new Date().getTime() - hoursAgo * HOUR_MS);
    const project = takeProjectFolder(root, LIMITS)!;
    fs.writeFileSync(path.join(project.path, 'build'), 'x'.repeat(bytes));
    project.release();
    clock.mockRestore();
    return project.path;
  }
  const remaining = (folders: string[]) => folders.map((it) => fs.existsSync(it));

  test('keep the projects that were checked last', () => {
    expect(remaining([use(3), use(2), use(1)])).toEqual([false, true, true]);
  });

  test('bound the size and the age', () => {
    expect(remaining([use(2, 60), use(1, 60)])).toEqual([false, true]);
    expect(remaining([use(31 * 24), use(0, 101)])).toEqual([false, false]);
  });

  test('remove the checkouts of a project that is gone, but never those in use', () => {
    const gone = folder();
    const [left, held] = [use(0, 1, gone), takeProjectFolder(folder(), LIMITS)!];
    fs.rmdirSync(gone);
    use(0);
    expect(remaining([left, held.path])).toEqual([false, true]);
    held.release();
  });
});
