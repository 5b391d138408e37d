import { describe, expect, test } from '@jest/globals';
import { connect } from '../../src/action/job.js';
import { lookUpGitHub } from '../../src/github/facts.js';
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
    lookUpGitHub(
      client,
      subject,
      { path: 'simgate.yml', base: config({}, { facts }), head: config({}, { facts: headFacts }) },
      { baseSha: BASE },
    );
  const fact = async (rule: object, subject?: object) => (await ask({ it: rule }, subject)).lookups[0];
  const rebaseline = async (subject?: object) => (await ask({}, subject)).rebaseline;
  const build = (head_sha: string, conclusion: string | null, more = {}) =>
    repo.addCheckRun({ head_sha, name: 'build', conclusion, ...more });
  return { github, repo, pull, client, ask, fact, rebaseline, build };
}

const LATER = [
  { kind: 'push', headSha: MERGED, branch: 'main', before: BASE },
  { kind: 'merge-group', headSha: MERGED, ref: `refs/heads/gh-readonly-queue/main/pr-1-${BASE}`, baseSha: BASE },
];

describe('a check fact', () => {
  const BUILD = { check: 'build' };

  test('is the newest run of its name, in whatever suite or page', async () => {
    const { fact, build } = await setUp();
    expect(await fact(BUILD)).toMatchObject({ status: 'unknown', reason: expect.stringContaining('no check run') });
    for (let suite = 0; suite < 120; suite++) build(HEAD, 'failure', { suite });
    const expected = {
      success: 'holds',
      failure: 'failed',
      timed_out: 'failed',
      skipped: 'unknown',
      neutral: 'unknown',
      cancelled: 'unknown',
      '': 'unknown',
    };
    for (const [conclusion, status] of Object.entries(expected)) {
      build(HEAD, conclusion || null);
      expect([conclusion, (await fact(BUILD))?.status]).toEqual([conclusion, status]);
    }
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
    const { lookups } = await ask({ review: { approvals: 1 } }, undefined, {
      two: { approvals: 2 },
      one: { approvals: 1 },
    });
    expect(lookups.map(({ status }) => status)).toEqual(['holds', 'unknown', 'holds']);
    expect(github.requestsTo(/reviews/)).toHaveLength(2);
  });

  test.each(LATER)('of a $kind comes from its pull request, as does the label', async (subject) => {
    const { ask, repo, pull } = await setUp();
    repo.addWorkflowRun({ pull });
    repo.addReview(pull, 'mentor');
    repo.addLabel(pull, LABEL, 'student');
    repo.markMerged(pull, MERGED);
    expect(await ask({ review: { approvals: 1 } }, subject)).toMatchObject({
      lookups: [{ status: 'holds' }, { status: 'holds' }],
      rebaseline: { kind: 'accepted', by: 'student' },
    });
  });

  test('of a push without a pull request is unknown', async () => {
    expect((await (await setUp()).fact({ approvals: 1 }, LATER[0]))?.status).toBe('unknown');
  });
});

describe('the label', () => {
  const refused = (words: string) => ({ kind: 'refused', reason: expect.stringContaining(words) });

  test('costs no request where it is absent', async () => {
    const { rebaseline, github } = await setUp();
    expect([await rebaseline(), github.requests]).toEqual([null, []]);
  });

  test('counts from a writer, after the first run of the commit', async () => {
    const { rebaseline, repo, pull } = await setUp();
    repo.addWorkflowRun({ head_sha: HEAD, head_branch: 'elsewhere' });
    repo.addLabel(pull, LABEL, 'mentor');
    repo.addWorkflowRun({ pull });
    expect(await rebaseline()).toEqual(refused('remove the label and add it again'));
    repo.addLabel(pull, LABEL, 'visitor');
    expect(await rebaseline()).toEqual(refused('visitor, who has no write access'));
    repo.addLabel(pull, LABEL, 'mentor');
    repo.addLabel(pull, 'bug', 'visitor');
    repo.addWorkflowRun({ pull });
    expect(await rebaseline()).toEqual({ kind: 'accepted', by: 'mentor' });
    repo.events.push({ pull_number: 1, event: 'head_ref_force_pushed', created_at: repo.github.now() });
    expect(await rebaseline()).toEqual(refused('covers one commit'));
    for (const how of ['base_ref_changed', 'automatic_base_change_succeeded']) {
      repo.addLabel(pull, LABEL, 'mentor');
      expect(await rebaseline()).toEqual({ kind: 'accepted', by: 'mentor' });
      repo.changeBase(pull, BASE, how);
      expect(await rebaseline()).toEqual(refused('before the base was changed'));
    }
  });

  test('does not count from a stale event, without a record, or if GitHub does not answer', async () => {
    const { rebaseline, repo, pull, github } = await setUp();
    pull.labels.push({ name: LABEL });
    const stale = { kind: 'pull-request', headSha: HEAD, pull: toPull(pull) };
    expect(await rebaseline()).toEqual(refused('no record'));
    repo.addLabel(pull, LABEL, 'mentor');
    expect(await rebaseline()).toEqual(refused('no workflow run'));
    github.fail({ kind: 404 });
    expect(await rebaseline()).toEqual(refused('could not be checked'));
    repo.removeLabel(pull, LABEL, 'mentor');
    expect(await rebaseline(stale)).toBeNull();
    github.fail({ kind: 404 });
    expect(await rebaseline(LATER[0])).toBeNull();
  });
});

test("a fork's workflow run finds the pull request into the default branch that has its commit", async () => {
  const { client, repo, pull } = await setUp();
  repo.addPull({ head: HEAD, base: BASE, branch: 'change', fork: 'visitor' });
  const subject = subjectOfRun(repo.addWorkflowRun({ pull }), 'main');
  expect((await pullOf(client, subject))?.number).toBe(pull.number);
  expect(await pullOf(client, { ...subject, headSha: MERGED })).toBeNull();
});
