import { describe, expect, test } from '@jest/globals';
import { connect } from '../../src/action/job.js';
import { findAcceptances } from '../../src/github/acceptance.js';
import { lookUpFacts } from '../../src/github/facts.js';
import { pullOf, subjectOfRun, toPull } from '../../src/github/pulls.js';
import { startGitHub } from '../support/github/index.js';
import { config } from '../support/robot.js';

const [BASE, HEAD, MERGED] = ['b', 'c', 'd'].map((digit) => digit.repeat(40)) as [string, string, string];
const LABEL = 'simgate:rebaseline';

async function setUp(rights?: object) {
  const github = await startGitHub();
  const repo: any = github.repo;
  const pull = repo.addPull({ head: HEAD, branch: 'change', fork: 'visitor' });
  const client = connect(github.url, github.token(rights), { owner: 'team', repo: 'robot' });
  const ask = (
    facts: object,
    subject: any = { kind: 'pull-request', headSha: HEAD, pull: toPull(pull) },
    headFacts = facts,
  ) =>
    lookUpFacts(
      client,
      subject,
      { path: 'simgate.yml', base: config({}, { facts }), head: config({}, { facts: headFacts }) },
      { baseSha: BASE },
    );
  const fact = async (rule: object, subject?: object) => (await ask({ it: rule }, subject))[0];
  const accepted = async (subject: any = { kind: 'pull-request', headSha: HEAD, pull: toPull(pull) }) =>
    findAcceptances(client, { ...subject, pull: await pullOf(client, subject) }, async () => []);
  const build = (head_sha: string, conclusion: string | null, more = {}) =>
    repo.addCheckRun({ head_sha, name: 'build', conclusion, ...more });
  return { github, repo, pull, client, ask, fact, accepted, build };
}

const LATER = [
  { kind: 'push', headSha: MERGED, branch: 'main', before: BASE },
  { kind: 'merge-group', headSha: MERGED, ref: `refs/heads/gh-readonly-queue/main/pr-1-${BASE}`, baseSha: BASE },
];

describe('a check fact', () => {
  const BUILD = { check: 'build' };

  test('is the newest run of its name in a workflow, on whatever page', async () => {
    const { fact, build, repo, pull } = await setUp();
    expect(await fact(BUILD)).toMatchObject({ status: 'unknown', reason: expect.stringContaining('no check run') });
    const inNewRun = () => ({ suite: repo.addWorkflowRun({ pull }).id });
    for (let run = 0; run < 101; run++) build(HEAD, 'failure', inNewRun());
    const expected = {
      success: 'holds',
      failure: 'failed',
      timed_out: 'failed',
      neutral: 'unknown',
      cancelled: 'unknown',
      '': 'unknown',
    };
    for (const [conclusion, status] of Object.entries(expected)) {
      build(HEAD, conclusion || null, inNewRun());
      expect([conclusion, (await fact(BUILD))?.status]).toEqual([conclusion, status]);
    }
  });

  test.each([
    ['event', { event: 'push' }],
    ['workflow', { path: '.github/workflows/other.yml' }],
    ['run that GitHub does not list', { listed: false }],
  ])('is not cleared by a later pass from another %s', async (_, other) => {
    const { fact, build, repo, pull } = await setUp();
    const failed = { suite: repo.addWorkflowRun({ pull }).id };
    build(HEAD, 'failure', failed);
    build(HEAD, 'success', { suite: repo.addWorkflowRun({ pull, ...other }).id });
    expect((await fact(BUILD))?.status).toBe('failed');
    build(HEAD, 'success', failed);
    expect((await fact(BUILD))?.status).toBe('holds');
  });

  test('that was skipped is unknown, unless it ran on another event', async () => {
    const { fact, build, repo, pull } = await setUp();
    build(HEAD, 'skipped', { suite: repo.addWorkflowRun({ pull }).id });
    expect((await fact(BUILD))?.status).toBe('unknown');
    build(HEAD, 'success', { suite: repo.addWorkflowRun({ pull, event: 'push' }).id });
    expect((await fact(BUILD))?.status).toBe('holds');
  });

  test("is the newest commit status, and no source hides another's failure", async () => {
    const { fact, build, repo } = await setUp();
    repo.addStatus(HEAD, 'build', 'error');
    repo.addStatus(HEAD, 'Build', 'success');
    for (let other = 0; other < 120; other++) repo.addStatus(HEAD, `other ${other}`, 'failure');
    expect((await fact(BUILD))?.status).toBe('holds');
    build(HEAD, 'failure', { app: { id: 5 } });
    build(HEAD, 'success');
    expect(await fact(BUILD)).toMatchObject({ status: 'failed', failsOnBase: false });
    build(BASE, 'failure');
    expect(await fact(BUILD)).toMatchObject({ status: 'failed', failsOnBase: true });
  });

  test("is never simgate's own check", async () => {
    const { fact, build } = await setUp();
    build(HEAD, 'success', { name: 'simgate' });
    expect((await fact({ check: 'simgate' }))?.status).toBe('unknown');
  });

  test('is unknown where the token may not look, and names the right', async () => {
    const { fact, build } = await setUp({ checks: 'read' });
    build(HEAD, 'success');
    expect(await fact(BUILD)).toMatchObject({ status: 'unknown', reason: expect.stringContaining('statuses: read') });
  });

  test.each(LATER)("of a $kind is read from the pull request's head only if it is absent", async (subject) => {
    const { fact, build, repo, pull } = await setUp();
    repo.markMerged(pull, MERGED);
    build(HEAD, 'success');
    expect((await fact(BUILD, subject))?.status).toBe('holds');
    build(MERGED, null);
    expect((await fact(BUILD, subject))?.status).toBe('unknown');
  });
});

describe('an approvals fact', () => {
  test("counts each writer's last word on the head", async () => {
    const { fact, repo, pull } = await setUp();
    repo.roles.set('captain', 'maintain').set('helper', 'triage').set('alumna', 'write').set('coach', 'write');
    for (let chat = 0; chat < 100; chat++) repo.addReview(pull, 'visitor', 'COMMENTED');
    for (const login of ['mentor', 'student', 'captain', 'helper', 'coach', null]) repo.addReview(pull, login);
    repo.addReview(pull, 'mentor', 'COMMENTED');
    repo.addReview(pull, 'captain');
    repo.addReview(pull, 'student', 'CHANGES_REQUESTED');
    repo.addReview(pull, 'coach', 'DISMISSED');
    repo.addReview(pull, 'alumna', 'APPROVED', { commit_id: BASE });
    expect((await fact({ approvals: 2 }))?.status).toBe('holds');
    expect(await fact({ approvals: 3 })).toMatchObject({
      status: 'unknown',
      reason:
        '2 of 3 approvals (mentor, captain); alumna approved another commit; helper approved without write access',
    });
  });

  test('is looked up once for each rule, whichever configs hold it', async () => {
    const { ask, repo, pull, github } = await setUp();
    repo.addReview(pull, 'mentor');
    const lookups = await ask({ review: { approvals: 1 } }, undefined, {
      two: { approvals: 2 },
      one: { approvals: 1 },
    });
    expect(lookups.map(({ status }) => status)).toEqual(['holds', 'unknown', 'holds']);
    expect(github.requestsTo(/reviews/)).toHaveLength(2);
  });

  test.each(LATER)('of a $kind comes from its pull request, as does the label', async (subject) => {
    const { ask, accepted, repo, pull } = await setUp();
    repo.addWorkflowRun({ pull });
    repo.addReview(pull, 'mentor');
    repo.addLabel(pull, LABEL, 'student');
    repo.markMerged(pull, MERGED);
    expect(await ask({ review: { approvals: 1 } }, subject)).toMatchObject([{ status: 'holds' }, { status: 'holds' }]);
    expect(await accepted(subject)).toEqual({ acceptRules: null, rebaseline: { kind: 'accepted', by: 'student' } });
  });

  test('of a push without a pull request is unknown', async () => {
    expect((await (await setUp()).fact({ approvals: 1 }, LATER[0]))?.status).toBe('unknown');
  });
});

describe.each([
  ['simgate:rebaseline', 'rebaseline'],
  ['Simgate:Accept-Rules', 'acceptRules'],
] as const)('the label %s', (LABEL, kind) => {
  const setUpLabel = async () => {
    const all = await setUp();
    return { ...all, acceptance: async (subject?: object) => (await all.accepted(subject))[kind] };
  };
  const refused = (words: string) => ({ kind: 'refused', reason: expect.stringContaining(words) });

  test('costs no request where it is absent', async () => {
    const { acceptance, github } = await setUpLabel();
    expect([await acceptance(), github.requests]).toEqual([null, []]);
  });

  test('counts from a writer, after the first run of the commit', async () => {
    const { acceptance, repo, pull } = await setUpLabel();
    repo.addWorkflowRun({ head_sha: HEAD, head_branch: 'elsewhere' });
    repo.addLabel(pull, LABEL, 'mentor');
    repo.addWorkflowRun({ pull });
    expect(await acceptance()).toEqual(refused('remove the label and add it again'));
    repo.addLabel(pull, LABEL, 'visitor');
    expect(await acceptance()).toEqual(refused('visitor, who has no write access'));
    repo.addLabel(pull, LABEL, 'mentor');
    repo.addLabel(pull, 'bug', 'visitor');
    repo.addWorkflowRun({ pull });
    expect(await acceptance()).toEqual({ kind: 'accepted', by: 'mentor' });
    repo.events.push({ pull_number: 1, event: 'head_ref_force_pushed', created_at: repo.github.now() });
    expect(await acceptance()).toEqual(refused('covers one commit'));
    for (const how of ['base_ref_changed', 'automatic_base_change_succeeded']) {
      repo.addLabel(pull, LABEL, 'mentor');
      expect(await acceptance()).toEqual({ kind: 'accepted', by: 'mentor' });
      repo.changeBase(pull, BASE, how);
      expect(await acceptance()).toEqual(refused('before the base was changed'));
    }
  });

  test('does not count from a stale event, without a record, or if GitHub does not answer', async () => {
    const { acceptance, repo, pull, github } = await setUpLabel();
    pull.labels.push({ name: LABEL });
    const stale = { kind: 'pull-request', headSha: HEAD, pull: toPull(pull) };
    expect(await acceptance()).toEqual(refused('no record'));
    repo.addLabel(pull, LABEL, 'mentor');
    expect(await acceptance()).toEqual(refused('no workflow run'));
    github.fail({ kind: 404 });
    expect(await acceptance()).toEqual(refused('could not be checked'));
    repo.removeLabel(pull, LABEL, 'mentor');
    expect(await acceptance(stale)).toBeNull();
    expect(await acceptance(LATER[0])).toBeNull();
  });
});

test("a fork's workflow run finds the pull request into the default branch that has its commit", async () => {
  const { client, repo, pull } = await setUp();
  repo.addPull({ head: HEAD, base: BASE, branch: 'change', fork: 'visitor' });
  const subject = subjectOfRun(repo.addWorkflowRun({ pull }), 'main');
  expect((await pullOf(client, subject))?.number).toBe(pull.number);
  expect(await pullOf(client, { ...subject, headSha: MERGED })).toBeNull();
});
