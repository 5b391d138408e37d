import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { requireValid } from '../../src/config/load.js';
import { RunCache } from '../../src/replay/cache.js';
import { freePaths } from '../../src/replay/files.js';
import { folder } from '../support/product.js';
import { config } from '../support/robot.js';

const file = path.join(folder(), 'run.csv');
fs.writeFileSync(file, 'x'.repeat(1000));
const logs = new Map([['', { file, seconds: 2 }]]);
const slide = { setup: null, scenario: requireValid(config(), 'simgate.yml').scenarios[0] };
const cacheIn = (root: string, more = {}) =>
  new RunCache({ folder: root, shaping: [], progress: () => undefined, newFile: freePaths(folder), ...more });

test.each([
  [{ bytes: 2500, entries: 9 }, ['a', 'c']],
  [{ bytes: 1e6, entries: 2 }, ['a', 'c']],
  [{ bytes: 999, entries: 9 }, []],
])('within %j it keeps what was used last', async (limits, kept) => {
  const root = folder();
  const cache = cacheIn(root, { limits });
  for (const sha of ['a', 'b']) await cache.save(sha, slide, logs);
  for (const name of fs.readdirSync(root)) fs.utimesSync(path.join(root, name), 1000, 1000);
  await cache.load('a', slide);
  await cache.save('c', slide, logs);
  expect(fs.readdirSync(root).map((name) => name.split('-')[2])).toEqual(kept);
});

test('one that is unreachable only says so', async () => {
  const notes: string[] = [];
  const down = () => Promise.reject(new Error('it is down'));
  const cache = cacheIn(folder(), { progress: (note) => notes.push(note), remote: { restore: down, save: down } });
  expect((await cache.load('a', slide)).size).toBe(0);
  await cache.save('a', slide, logs);
  expect(notes).toEqual([expect.stringContaining('it is down'), expect.stringContaining('it is down')]);
});
