import { expect, test } from '@jest/globals';
import { connect } from '../../src/action/job.js';
import { keepComment } from '../../src/github/comment.js';
import { startGitHub } from '../support/github/index.js';

const POST = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
const LIST = 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments';
const MARKER = /^<!-- simgate [\da-f]{12} -->\n/;

async function setUp() {
  const github = await startGitHub();
  const pull = github.repo.addPull({ head: 'main' });
  const keep = (
    markdown: string,
    { auth = github.token({ pull_requests: 'write' }), name = 'simgate', onlyIfExists = false } = {},
  ) => {
    return keepComment(connect(github.url, auth, { owner: 'team', repo: 'robot' }), pull.number, name, markdown, {
      onlyIfExists,
    });
  };
  const texts = () => github.repo.comments.map(({ body }) => body.replace(MARKER, ''));
  return { github, pull, keep, texts };
}

test('keeps one comment for each check, on whatever page, and edits it only when the report differs', async () => {
  const { github, pull, keep, texts } = await setUp();
  for (let count = 0; count < 230; count++) github.repo.addComment(pull, 'student', 'Nice');
  await keep('Revert');
  await keep('Other', { name: '--> arm' });
  await keep('Keep');
  await keep('Keep');
  expect(texts().slice(230)).toEqual(['Keep', 'Other']);
  expect(github.requestsTo(/^PATCH/)).toHaveLength(1);
});

test('an unchanged robot gets no comment, but a stale one is brought up to date', async () => {
  const { keep, texts } = await setUp();
  await keep('Unchanged', { onlyIfExists: true });
  expect(texts()).toEqual([]);
  await keep('Revert');
  await keep('Unchanged', { onlyIfExists: true });
  expect(texts()).toEqual(['Unchanged']);
});

test.each(['workflow', 'App', 'person'])(
  'with the token of the %s, never touches a copy that someone else posted',
  async (kind) => {
    const { github, pull, keep, texts } = await setUp();
    const auth = { workflow: github.token(), App: github.app.token(), person: github.tokens.forPerson('mentor') }[kind];
    await keep('Revert', { auth });
    const own = github.repo.comments.pop();
    for (const login of ['student', 'other[bot]', 'github-actions']) github.repo.addComment(pull, login, own.body);
    github.repo.addComment(pull, 'ghost', own.body, { user: null });
    github.repo.addComment(pull, own.user.login, `Quoting: ${own.body}`);
    const others = texts();
    await keep('Blocked', { auth });
    await keep('Keep', { auth });
    expect(texts()).toEqual([...others, 'Keep']);
  },
);

test.each(['lost-reply', 'error-after-write', 'server-error'] as const)(
  'posts once after the fault %s',
  async (kind) => {
    const { github, keep, texts } = await setUp();
    github.fail({ route: POST, kind });
    await keep('Keep');
    expect(texts()).toEqual(['Keep']);
    expect(github.requestsTo(/^DELETE/)).toEqual([]);
  },
);

test('removes its own double after a lost reply and a lagging list', async () => {
  const { github, keep, texts } = await setUp();
  github.fail({ route: POST, kind: 'lost-reply' });
  github.fail({ route: LIST, kind: 'stale', after: 1 });
  await keep('Keep');
  expect(github.requestsTo(POST)).toHaveLength(2);
  expect(texts()).toEqual(['Keep']);
});

test('posts anew if the comment is deleted just before the edit', async () => {
  const { github, keep, texts } = await setUp();
  await keep('Revert');
  github.fail({ route: /^PATCH/, before: () => github.repo.comments.pop() });
  await keep('Keep');
  expect(texts()).toEqual(['Keep']);
});

test('a post that gets 404 is not repeated', async () => {
  const { github, keep } = await setUp();
  github.fail({ route: POST, kind: 404 });
  await expect(keep('Keep')).rejects.toMatchObject({ status: 404 });
});

test('a read-only token is refused once', async () => {
  const { github, keep } = await setUp();
  await expect(keep('Keep', { auth: github.tokens.forFork() })).rejects.toMatchObject({ status: 403 });
  expect(github.requestsTo(POST)).toHaveLength(1);
});
