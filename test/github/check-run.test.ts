import { expect, test } from '@jest/globals';
import { concludeCheck, findCheck, startCheck, type CheckReport } from '../../src/github/check-run.js';
import { connect } from '../../src/action/job.js';
import { startGitHub } from '../support/github/index.js';

const TARGET = { name: 'simgate', headSha: 'a'.repeat(40), externalId: 'one' };
const PENDING = { title: 'Judging', summary: '' };
const NOTE = { path: 'simgate.yml', line: 3, level: 'failure', title: 'Revert', message: 'Too high' } as const;
const REPORT: CheckReport = { conclusion: 'failure', title: 'Revert', summary: 'Too high', annotations: [NOTE] };

async function setUp() {
  const github = await startGitHub();
  return { github, repo: connect(github.url, github.token(), { owner: 'team', repo: 'robot' }) };
}

test.each(['lost-reply', 'lost-request', 'rate-limit'] as const)(
  'a %s on each write leaves one check with one annotation',
  async (kind) => {
    const { github, repo } = await setUp();
    github.repo.addCheckRun({ name: 'simgate', head_sha: TARGET.headSha, external_id: 'an earlier run' });
    for (const route of [/POST/, /PATCH/]) github.fail({ route, kind });
    await concludeCheck(repo, await startCheck(repo, TARGET, PENDING), REPORT);
    expect(github.repo.checkRuns).toMatchObject([
      { conclusion: null },
      { conclusion: 'failure', annotations: [{ message: 'Too high' }] },
    ]);
  },
);

test('concluding anew adds only the annotations that are new', async () => {
  const { github, repo } = await setUp();
  await concludeCheck(repo, await startCheck(repo, TARGET, PENDING), REPORT);
  const found = await findCheck(repo, TARGET);
  await concludeCheck(repo, found!, { ...REPORT, annotations: [NOTE, { ...NOTE, line: 4 }] });
  expect(github.repo.checkRuns[0].annotations).toMatchObject([{ start_line: 3 }, { start_line: 4 }]);
});

test('what is over a limit is cut between characters', async () => {
  const { github, repo } = await setUp();
  const long = '🤖'.repeat(20_000);
  const annotations = [{ ...NOTE, line: 0, title: long, message: long }, ...Array(60).fill(NOTE)];
  await concludeCheck(repo, await startCheck(repo, TARGET, PENDING), { ...REPORT, summary: long, annotations });
  expect(github.repo.checkRuns[0].output).toMatchObject({ summary: '🤖'.repeat(16_383), annotations_count: 50 });
});

test('annotations that GitHub refuses do not cost the verdict', async () => {
  const { github, repo } = await setUp();
  github.fail({ route: /PATCH/, kind: 422 });
  await concludeCheck(repo, await startCheck(repo, TARGET, PENDING), REPORT);
  expect(github.repo.checkRuns).toMatchObject([{ conclusion: 'failure', annotations: [] }]);
});
