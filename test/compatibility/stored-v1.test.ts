// What the build of commit bb3a68a stored must open, and mean the same. Wording may change.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { judge } from '../../src/result/judge.js';
import { mergeShards } from '../../src/gate/shards.js';
import { toJson } from '../../src/shared/json.js';
import { simgate } from '../support/product.js';
import { robot } from '../support/robot.js';
import { FIXTURES, expectSameMeaning, fixture } from './interface.js';
import { restoreLoop } from './stored-loop.js';

const stored = (name: string) => JSON.parse(fixture(name));
const filesIn = (name: string) => fs.readdirSync(path.join(FIXTURES, name));

test.each(filesIn('results'))('evidence gives the Result in %s', (name) => {
  const [first, ...others] = filesIn('evidence')
    .filter((file) => file.split('.')[0] === name.split('.')[0])
    .map((file) => parseEvidence(fixture(`evidence/${file}`), file));
  const old = stored(`results/${name}`);
  const result = judge(mergeShards(first, ...others), { rebaseline: old.rebaseline });
  expectSameMeaning(JSON.parse(toJson(result)), old);
});

test.each([
  ['history.tsv', 'history.json'],
  ['loop/autoresearch-results.tsv', 'loop/history.json'],
])('%s has the same rows and series', async (file, json) => {
  const cwd = path.join(FIXTURES, path.dirname(file));
  expect((await simgate(['history', path.basename(file), '--json'], { cwd })).json()).toMatchObject(stored(json));
});

test('a loop that was killed half way carries on, and keeps its rows', async () => {
  const { cwd, write, loop } = restoreLoop(FIXTURES);
  // A new commit's hash holds the time at which it was made.
  const expectSame = (now: any, name: string) => expectSameMeaning(now, stored(name), ['commit', 'ref']);

  expectSameMeaning(await loop('status'), stored('loop/status.json'));
  const report = await loop('run', '--propose', 'node propose.mjs');
  expectSame(report, 'loop/report.json');
  expect(report.rows.slice(0, 3)).toMatchObject(stored('loop/state.json').iterations);
  expect(report.rows[3].notes).toEqual([]);
  const [{ rows }] = (await simgate(['history', 'autoresearch-results.tsv', '--json'], { cwd })).json().series;
  expect(rows).toMatchObject([...stored('loop/history.json').series[0].rows, { metric: 0.6, status: 'keep' }]);

  expectSame(await loop('start'), 'loop/start.json');
  write('robot/robot.json', String(robot({ seconds: 0.5 })['robot/robot.json']));
  expectSame(await loop('offer', '-m', 'Take 0.5 s'), 'loop/offer.json');
});
