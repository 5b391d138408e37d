import { expect, test } from '@jest/globals';
import { connect } from '../../src/action/job.js';
import { appendHistory, readHistory } from '../../src/github/history-branch.js';
import { formatTable, parseRows, parseTable } from '../../src/history/rows.js';
import { historyOf, push, sha } from '../history/pushes.js';
import { startGitHub } from '../support/github/index.js';
import { Repo } from '../support/robot.js';

const CREATE_REF = 'POST /repos/{owner}/{repo}/git/refs';
const UPDATE_REF = 'PATCH /repos/{owner}/{repo}/git/refs/{ref}';

/** With `files`, the branch exists and holds them. */
async function setUp(files?: Record<string, string>) {
  const robot = new Repo();
  if (files) robot.propose(files, 'simgate-history').git('checkout', '-q', 'main');
  const github = await startGitHub({ dir: robot.dir });
  const client = (token = github.token({ contents: 'write' })) =>
    connect(github.url, token, { owner: 'team', repo: 'robot' });
  const file = (name: string) => `${github.repo.git.sync('show', `simgate-history:${name}`)}\n`;
  const commits = () => parseRows(file('history.tsv'), 'history.tsv').map(({ commit }) => commit);
  return { robot, github, client, file, commits };
}

test('starts a branch that shares nothing with the code, and appends to it', async () => {
  const { robot, client, file } = await setUp();
  expect(await readHistory(client())).toBeNull();
  await appendHistory(client(), push(1, 2, { names: ['slide', 'auto'], subject: 'Fixes #1 for @mentor' }));
  await appendHistory(client(), push(2, 1, { milestone: 'slide: 2 s -> 1 s.' }));
  expect(robot.git('ls-tree', '--name-only', 'simgate-history')).toBe('MILESTONES.md\nhistory.tsv');
  expect(robot.git('log', '--format=%B', 'simgate-history')).toBe(
    `Record ${sha(2).slice(0, 7)}: keep\nRecord ${sha(1).slice(0, 7)}: keep`,
  );
  expect(parseRows(file('history.tsv'), '').map(({ extra, delta }) => [extra.scenario, delta])).toEqual([
    ['slide', null],
    ['auto', null],
    ['slide', -1],
  ]);
  expect(file('MILESTONES.md')).toContain('slide: 2 s -> 1 s.');
  expect((await readHistory(client()))?.trimEnd()).toBe(file('history.tsv').trimEnd());
});

test('eight writers racing lose no row and double none', async () => {
  const { github, client, file, commits } = await setUp();
  const numbers = [...Array(8).keys()];
  await Promise.all(
    numbers.map((number) => appendHistory(client(), push(number, 30 - number, { milestone: `Gain ${number}.` }))),
  );
  expect(commits()).toEqual(numbers.map(sha));
  expect(file('MILESTONES.md').match(/Gain \d+/g)).toEqual(numbers.map((number) => `Gain ${number}`).reverse());
  expect(github.requestsTo(/git\/refs/).filter(({ status }) => status === 422).length).toBeGreaterThan(0);
});

test.each(['lost-reply', 'error-after-write'] as const)('a write that landed is not made again: %s', async (kind) => {
  const { robot, github, client, commits } = await setUp();
  for (const route of [CREATE_REF, UPDATE_REF]) github.fail({ route, kind });
  await appendHistory(client(), push(1, 2));
  await appendHistory(client(), push(2, 1));
  expect(github.requests.filter(({ fault }) => fault)).toHaveLength(2);
  expect(commits()).toEqual([sha(1), sha(2)]);
  expect(robot.git('rev-list', '--count', 'simgate-history')).toBe('2');
});

test('a lost reply and then a lagging read double no row', async () => {
  const { github, client, commits } = await setUp({ 'history.tsv': historyOf([push(1, 2)]) });
  github.fail({ route: UPDATE_REF, kind: 'lost-reply' });
  github.fail({ route: /git\/ref\//, kind: 'stale', after: 1, times: 2 });
  await appendHistory(client(), push(2, 1));
  expect(commits()).toEqual([sha(1), sha(2)]);
});

test.each(['git/ref', 'git/commits', 'contents'])('a 404 from a lagging server for %s loses no row', async (kind) => {
  const { github, client, commits } = await setUp({ 'history.tsv': historyOf([push(1, 2)]) });
  github.fail({ route: new RegExp(`^GET .*/${kind}/`), kind: 404 });
  await appendHistory(client(), push(2, 1));
  expect(github.requests.filter(({ fault }) => fault)).toHaveLength(1);
  expect(commits()).toEqual([sha(1), sha(2)]);
});

test('a re-run writes nothing', async () => {
  const { github, client, commits } = await setUp({ 'history.tsv': historyOf([push(1, 2), push(2, 1)]) });
  await appendHistory(client(), push(1, 2));
  expect(commits()).toEqual([sha(1), sha(2)]);
  expect(github.requestsTo(/^(POST|PATCH)/)).toEqual([]);
});

test('a history over 1 MB keeps every byte, and the branch its other files', async () => {
  const { extraColumns, rows } = parseTable(historyOf([push(0, 2, { subject: 'Plus précis' })]), '');
  const many = [...Array(6000).keys()].map((iteration) => ({ ...rows[0]!, iteration, commit: sha(iteration) }));
  const before = formatTable({ extraColumns, rows: many });
  expect(before.length).toBeGreaterThan(2 ** 20);
  const { client, file } = await setUp({ 'history.tsv': before, 'notes.md': 'Ours\n' });
  await appendHistory(client(), push(6000, 1));
  const after = (await readHistory(client()))!;
  expect(after.startsWith(before)).toBe(true);
  expect(after.slice(before.length)).toMatch(new RegExp(`^6000\t${sha(6000)}\t1\t-1\tkeep\t.*\n$`));
  expect(file('notes.md')).toBe('Ours\n');
});

test('a branch without the file gets one', async () => {
  const { client, commits, file } = await setUp({ 'notes.md': 'Ours\n' });
  await appendHistory(client(), push(1, 2));
  expect([commits(), file('notes.md')]).toEqual([[sha(1)], 'Ours\n']);
});

test('a damaged history is named and left alone', async () => {
  const damaged = `${historyOf([push(1, 2)])}oops\n`;
  const { client, file } = await setUp({ 'history.tsv': damaged });
  await expect(appendHistory(client(), push(2, 1))).rejects.toThrow(
    'simgate-history:history.tsv:3: the iteration "oops"',
  );
  expect(file('history.tsv')).toBe(damaged);
});

test('a token without the right fails at once, and a branch that refuses every write soon', async () => {
  const { github, client } = await setUp();
  await expect(appendHistory(client(github.tokens.forFork()), push(1, 2))).rejects.toMatchObject({ status: 403 });
  expect(github.requestsTo(/^POST/)).toHaveLength(1);
  github.fail({ route: CREATE_REF, kind: 422, times: Infinity });
  await expect(appendHistory(client(), push(1, 2))).rejects.toMatchObject({ status: 422 });
  expect(github.requestsTo(CREATE_REF)).toHaveLength(6);
});
