// What the build of commit 0e40874 stored of cases and seeds must open whole. Wording, case ids and intervals may change.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { mergeShards } from '../../src/gate/shards.js';
import { judge } from '../../src/result/judge.js';
import { toJson } from '../../src/shared/json.js';
import { root, simgate } from '../support/product.js';
import { expectSameMeaning, fieldsOf } from './interface.js';
import { restoreLoop } from './stored-loop.js';

const FIXTURES = path.join(root, 'test/compatibility/v2');
const filesIn = (name: string) => fs.readdirSync(path.join(FIXTURES, name));
const stored = (name: string) => JSON.parse(fixture(name));

function fixture(name: string) {
  const bytes = fs.readFileSync(path.join(FIXTURES, name));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}

/** What was measured in each case, and what was made of it. */
const substanceOf = ({ verdict, baseSha, headSha, scenarios }: any) => ({
  verdict,
  baseSha,
  headSha,
  scenarios: scenarios.map(({ name, improvement, seeds, series, cases, base, head }: any) => ({
    name,
    improvement,
    seeds,
    series,
    cases: cases.map(({ values, base, head }: any) => ({ values, base: base?.metric, head: head?.metric })),
    metrics: [base.metric, head.metric],
    guardrails: head.guardrails.map(({ name, status, share, failing }: any) => [name, status, share, failing?.length]),
  })),
});

test.each(filesIn('results'))('evidence gives the Result in %s', (name) => {
  const [first, ...others] = filesIn('evidence')
    .filter((file) => file.split('.')[0] === name.split('.')[0])
    .map((file) => parseEvidence(fixture(`evidence/${file}`), file));
  const old = stored(`results/${name}`);
  const result = JSON.parse(toJson(judge(mergeShards(first, ...others), { rebaseline: null })));
  // A share must now be shown, and 29 of 30 seeds do not show 78 %.
  if (name.startsWith('share-met')) {
    old.verdict = 'blocked';
    old.scenarios[0].head.guardrails[0].status = 'unknown';
    old.scenarios[0].milestone = null;
  }
  expect(substanceOf(result)).toEqual(substanceOf(old));
  expect(fieldsOf(result)).toEqual(expect.arrayContaining(fieldsOf(old)));
});

test.each([
  ['history.tsv', 'history.json'],
  ['loop/autoresearch-results.tsv', 'loop/history.json'],
])('%s has the same rows and series', async (file, json) => {
  const cwd = path.join(FIXTURES, path.dirname(file));
  expect((await simgate(['history', path.basename(file), '--json'], { cwd })).json()).toMatchObject(stored(json));
});

test('a seeded loop that was killed half way carries on, and keeps its rows', async () => {
  const { cwd, loop } = restoreLoop(FIXTURES);
  expectSameMeaning(await loop('status'), stored('loop/status.json'));

  const report = await loop('run', '--propose', 'node propose.mjs');
  expect(report.rows.slice(0, 3)).toMatchObject(stored('loop/state.json').iterations);
  // The robot takes 6 s in one auto and 7 s in the other, and each seed adds up to 0.1 s.
  expect(report.rows[3]).toMatchObject({ status: 'keep', metric: expect.closeTo(6.55, 1) });
  const results = fs.readFileSync(path.join(cwd, 'autoresearch-results.tsv'), 'utf8');
  expect(results.startsWith(fixture('loop/autoresearch-results.tsv'))).toBe(true);
});
