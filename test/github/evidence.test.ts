import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { connect } from '../../src/action/job.js';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { judge } from '../../src/result/judge.js';
import {
  MAX_EVIDENCE_BYTES,
  MAX_EVIDENCE_VALUES,
  prefixOfConfig,
  prefixOfJob,
} from '../../src/github/evidence-artifacts.js';
import { evidenceToJudge, findEvidence } from '../../src/github/find-evidence.js';
import { pullOf, subjectOfRun } from '../../src/github/pulls.js';
import { evidenceOf, testMerge, uploadEvidence } from '../support/app.js';
import { startGitHub } from '../support/github/index.js';
import { Repo, SLIDE, config } from '../support/robot.js';

const NAME = prefixOfJob('simgate.yml', []) + 1;
const parsed = (evidence: object) => parseEvidence(JSON.stringify(evidence), NAME);

async function setUp(git = new Repo()) {
  git.propose({ notes: '' });
  const github = await startGitHub({ dir: git.dir });
  const repo: any = github.repo;
  const pull = repo.addPull({ head: 'change', fork: 'visitor' });
  const client: any = connect(github.url, github.token(), { owner: 'team', repo: 'robot' });
  const fetchOf = async (run: any, subject = subjectOfRun(run, 'main')) => {
    const withPull = subject.kind === 'pull-request' ? { ...subject, pull: await pullOf(client, subject) } : subject;
    const found = await findEvidence(client, withPull, [run], { prefix: prefixOfConfig('simgate.yml') });
    return (await evidenceToJudge(client, found, 'simgate.yml')).evidence;
  };
  const on = (base: string) => evidenceOf(repo, { base, head: 'change', tested: testMerge(repo, base, 'change') });
  const fetched = (evidence: object, subject?: any, fields: object = { pull }) => {
    const run = repo.addWorkflowRun(fields);
    repo.addArtifact(run, NAME, { 'evidence.json': JSON.stringify(evidence) });
    return fetchOf(run, subject);
  };
  const onMain = (files: any) => (git.git('checkout', '-q', 'main'), git.commit(files));
  return { git, repo, pull, fetchOf, on, fetched, onMain };
}

test('the newest attempt of each shard counts, and a missing shard blocks', async () => {
  const { repo, pull, fetchOf, on } = await setUp(
    new Repo({ 'simgate.yml': config({}, { scenarios: { slide: SLIDE, 'a/b': SLIDE } }) }),
  );
  const run = repo.addWorkflowRun({ pull });
  const evidence = on('main');
  const upload = (name: string, attempt: number, more = {}, path = 'simgate.yml') => {
    const shard = { ...evidence, scenarios: [{ ...evidence.scenarios[0], name }], ...more };
    repo.addArtifact(run, prefixOfJob(path, [name]) + attempt, { 'evidence.json': JSON.stringify(shard) });
  };
  await expect(fetchOf(run)).rejects.toThrow('left no evidence');
  upload('slide', 1);
  upload('a/b', 1, {}, 'other/simgate.yml');
  expect(judge(await fetchOf(run)).clauses[0]).toMatchObject({ verdict: 'blocked', scenario: 'a/b' });
  upload('a/b', 10);
  upload('a/b', 9, { supplied: [{ name: 'tests', word: 'failure', status: 'failed' }] });
  expect(judge(await fetchOf(run)).verdict).toBe('keep');
});

test('evidence for another commit or other rules is refused', async () => {
  const { repo, on, fetched } = await setUp();
  const good = on('main');
  const lax = config({ guardrails: {} });
  await expect(fetched(good)).resolves.toEqual(parsed(good));
  for (const [forged, words] of [
    [{ headSha: good.baseSha }, 'for another commit'],
    [{ dirty: true }, 'uncommitted'],
    [{ baseSha: null }, 'compares with no base'],
    [{ testedSha: 'f'.repeat(40) }, 'no merge of'],
    [{ testedSha: testMerge(repo, 'change', 'main') }, 'no merge of'],
    [{ baseSha: good.headSha, testedSha: good.headSha }, 'not with the merge base'],
    [{ configs: { ...good.configs, path: 'lax.yml' } }, 'other rules: lax.yml'],
    [{ configs: { ...good.configs, base: lax } }, 'other rules'],
    [{ configs: { ...good.configs, base: null } }, 'other rules'],
    [{ configs: { ...good.configs, head: lax } }, 'other rules'],
  ] as const) {
    await expect(fetched({ ...good, ...forged })).rejects.toThrow(words);
  }
});

test('a moved config is held to the file that the base has, and cannot stand in for one that stayed', async () => {
  const lax = config({ guardrails: {} });
  const moved = { path: 'simgate.yml', basePath: 'old.yml', base: lax, head: config() };
  const stayed = await setUp(new Repo({ 'old.yml': lax }));
  await expect(stayed.fetched({ ...stayed.on('main'), configs: moved })).rejects.toThrow('other rules');
  const { git, repo, on, fetched } = await setUp(
    new Repo({ 'old.yml': lax, 'simgate.yml': null }).write({ 'simgate.yml': config() }),
  );
  const commits = { baseSha: git.git('rev-parse', 'main'), testedSha: testMerge(repo, 'main', 'change') };
  await expect(fetched({ ...on('change'), ...commits, configs: moved })).resolves.toMatchObject({ configs: moved });
});

test('the base may be newer than the event says, or trail its branch, but a change cannot pick it', async () => {
  const git = new Repo();
  const ancient = git.git('rev-parse', 'main');
  const forkedAt = git.commit({ first: '' });
  const { repo, pull, on, fetched, onMain } = await setUp(git);
  const newer = onMain({ second: '' });
  await expect(fetched(on(newer))).resolves.toMatchObject({ baseSha: newer });
  pull.base.sha = newer;
  await expect(fetched(on(forkedAt))).resolves.toMatchObject({ baseSha: forkedAt });
  await expect(fetched(evidenceOf(repo, { base: forkedAt, head: 'change' }))).resolves.toMatchObject({
    baseSha: forkedAt,
  });
  await expect(fetched(on(ancient))).rejects.toThrow('that it builds on');
  await expect(fetched(on(git.propose({ aside: '' }, 'aside').git('rev-parse', 'HEAD')))).rejects.toThrow(
    'which is not on main',
  );
  pull.base.sha = onMain({ 'simgate.yml': config({ frames: 31 }) });
  await expect(fetched(on(forkedAt))).rejects.toThrow('Update the branch');
});

test("in a stack the base may be the test merge below, but a fork's may not, nor a merge of anything else", async () => {
  const { git, repo, pull, fetched, onMain } = await setUp();
  git.propose({ upper: '' }, 'upper');
  const aside = git.propose({ aside: '' }, 'aside').git('rev-parse', 'HEAD');
  onMain({ later: '' });
  const lower = repo.addPull({ head: 'change' });
  const upper = repo.addPull({ head: 'upper', base: 'change' });
  const onto = (base: string) => evidenceOf(repo, { base, head: 'upper', tested: testMerge(repo, base, 'upper') });
  const good = onto(testMerge(repo, 'main', 'change'));
  await expect(fetched(good, undefined, { pull: upper })).resolves.toMatchObject({ baseSha: good.baseSha });

  const refused = (evidence: object, of = upper) =>
    expect(fetched(evidence, undefined, { pull: of })).rejects.toThrow('which is not on change');
  await refused(onto(testMerge(repo, aside, 'change')));
  await refused(onto(testMerge(repo, 'main', aside)));
  await refused(good, repo.addPull({ head: 'upper', base: 'change', fork: pull.user.login }));
  lower.state = 'closed';
  await refused(good);
});

test('a push, a merge group and a branch are held to their own bases', async () => {
  const { repo, fetched } = await setUp();
  const evidence = evidenceOf(repo, { base: 'main', head: 'change' });
  const { baseSha, headSha } = evidence;
  const againstItself = { ...evidence, baseSha: headSha };
  for (const subject of [
    { kind: 'push', branch: 'main', before: baseSha },
    { kind: 'push', branch: 'main', before: null },
    { kind: 'merge-group', ref: '', baseSha },
    { kind: 'merge-group', ref: '', baseSha: null },
    { kind: 'branch', defaultBranch: 'main' },
  ]) {
    await expect(fetched(evidence, { ...subject, headSha }, {})).resolves.toEqual(parsed(evidence));
    await expect(fetched(againstItself, { ...subject, headSha }, {})).rejects.toThrow('compares with');
    await expect(fetched({ ...evidence, testedSha: baseSha }, { ...subject, headSha }, {})).rejects.toThrow(
      'another commit',
    );
  }
});

test('a config with CRLF and a byte order mark is the same rules', async () => {
  const { on, fetched } = await setUp(new Repo({ 'simgate.yml': `\uFEFF${config().replaceAll('\n', '\r\n')}` }));
  expect(judge(await fetched(on('main'))).verdict).toBe('keep');
});

test('an artifact that is too large, damaged or gone is refused by name', async () => {
  const { repo, pull, fetchOf, on } = await setUp();
  const bomb = Buffer.from(zipSync({ 'evidence.json': new Uint8Array(MAX_EVIDENCE_BYTES + 1) }, { level: 1 }));
  const UNPACKED_SIZE_AT = 22;
  bomb.writeUInt32LE(100, UNPACKED_SIZE_AT);
  const whole = repo.artifactBytes(uploadEvidence(repo, repo.addWorkflowRun({ pull }), on('main')));
  const current = parsed(on('main'));
  current.scenarios[0]!.runSets[0]!.plan.points[0]!.values = { ...Array(1001).fill({}) };
  const manyNames = JSON.stringify(current);
  const wrongChecksum = Buffer.from(whole);
  const CHECKSUM_IN_DIRECTORY = 16;
  wrongChecksum[wrongChecksum.lastIndexOf('PK\x01\x02') + CHECKSUM_IN_DIRECTORY] ^= 0xff;
  for (const [content, fields, words] of [
    [bomb, {}, 'limit of 64 MiB'],
    [whole, { size_in_bytes: MAX_EVIDENCE_BYTES + 1 }, 'limit of 64 MiB'],
    [whole, { expired: true }, 'has expired'],
    [{ 'evidence.json': `[${'0,'.repeat(MAX_EVIDENCE_VALUES)}0]` }, {}, '5 million values'],
    [whole.subarray(0, 300), {}, 'damaged zip'],
    [whole, { digest: `sha256:${'0'.repeat(64)}` }, 'not the one that GitHub lists'],
    [wrongChecksum, { digest: null }, 'its checksum is wrong'],
    [Buffer.from('{}'), {}, 'not a zip file'],
    [{ 'other.json': '{}' }, {}, 'not a zip file that holds evidence.json'],
    [{ 'evidence.json': manyNames }, {}, 'expected fewer names'],
    [{ 'evidence.json': '[]' }, {}, 'not valid evidence'],
  ] as const) {
    const run = repo.addWorkflowRun({ pull });
    repo.addArtifact(run, NAME, content, fields);
    await expect(fetchOf(run)).rejects.toThrow(words);
  }
});
