import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { SLIDE, config, robot } from '../support/robot.js';
import { Team, ending } from '../support/runner.js';

const BETTER = robot({ seconds: 0.6 });
const WORSE = robot({ seconds: 1.4 });
const LABEL = 'simgate:rebaseline';
const days = ({ expires_at }: any) => Math.round((Date.parse(expires_at) - Date.now()) / 86_400_000);

test('the label accepts one commit, and the push that merges it too', async () => {
  const team = await Team.start();
  const opened = team.propose(WORSE);
  const { pull } = opened;
  team.repo.addLabel(pull, LABEL, 'mentor');
  const rerun = await team.step(opened);
  expect(ending(rerun)).toEqual([0, 'success', 'keep']);
  expect(rerun.check.output.summary).toContain('mentor');

  team.robot.git('checkout', '-q', 'change');
  team.robot.commit(robot({ seconds: 1.8 }));
  const later = await team.step(team.pullRequest(pull));
  expect(ending(later)).toEqual([1, 'failure', 'revert']);
  expect(later.summary).toContain('remove the label and add it again');

  team.repo.addLabel(pull, LABEL, 'mentor');
  expect(ending(await team.step(team.merge(pull)))).toEqual([0, 'success', 'keep']);
});

test("the App's acceptance counts for the push that merges it, but not a workflow's copy or an outsider's", async () => {
  const team = await Team.start();
  const { pull } = team.propose(WORSE);
  const accept = (accepted: string, more = {}) =>
    team.repo.addCheckRun({
      name: 'simgate',
      head_sha: pull.head.sha,
      external_id: JSON.stringify({ v: 1, accepted }),
      ...more,
    });
  const app = { id: 5, slug: 'simgate' };
  const push = team.merge(pull);
  accept('mentor');
  accept('visitor', { app });
  expect(ending(await team.step(push))).toEqual([1, 'failure', 'revert']);
  accept('mentor', { app });
  expect((await team.step(push)).result).toMatchObject({ verdict: 'keep', rebaseline: { by: 'mentor' } });
  team.repo.changeBase(pull, 'main');
  expect(ending(await team.step(push))).toEqual([1, 'failure', 'revert']);
});

test('a check that finishes during the replay counts', async () => {
  const team = await Team.start({ 'simgate.yml': config({}, { facts: { build: { check: 'build' } } }) });
  const event = team.propose(BETTER);
  const build = team.repo.addCheckRun({ name: 'build', head_sha: event.pull.head.sha });
  const step = await team.step(event, {
    onSpawn: (child) =>
      child.stdout?.on('data', () => Object.assign(build, { status: 'completed', conclusion: 'success' })),
  });
  expect(ending(step)).toEqual([0, 'success', 'keep']);
});

test('only the default branch saves the cache, and a pull request in another workspace restores it', async () => {
  const team = await Team.start();
  const replays = async (event: Parameters<Team['step']>[0]) => {
    const step = await team.step(event, { services: true });
    expect([step.outputs.verdict, step.warnings]).toEqual(['keep', []]);
    return step.replays;
  };
  expect(await replays(team.propose(BETTER))).toBe(4);
  expect(team.repo.caches).toEqual([]);
  await replays(team.push(robot({ seconds: 0.8 })));
  const gain = team.propose(BETTER, { branch: 'gain' });
  expect(await replays(gain)).toBe(3);

  for (const { blob } of team.repo.caches) team.github.blobs.get(blob).bytes = Buffer.from('damaged');
  const damaged = await team.step(gain, { services: true });
  expect([...ending(damaged), damaged.replays]).toEqual([0, 'success', 'keep', 4]);
});

test('the page and both logs are uploaded and linked, and a failed upload only warns', async () => {
  const team = await Team.start({ 'simgate.yml': config({}, { scenarios: { 'a/b': SLIDE, 'A:B': SLIDE } }) });
  const event = team.propose(BETTER);
  const step = await team.step(event, { services: true });
  const [page, logs] = team.repo.artifacts;
  const files = unzipSync(team.repo.artifactBytes(logs));
  const names = ['1-a-b-base.csv', '1-a-b-head.csv', '2-A-B-base.csv', '2-A-B-head.csv'];
  expect(Object.keys(files).sort()).toEqual(names);
  expect(Buffer.from(files['1-a-b-head.csv']).toString()).toContain('0.6,24,HOLDING');
  const { bytes, type } = team.github.blobs.get(`artifact-${page.id}`);
  expect([type, `${bytes}`]).toEqual(['text/html', expect.stringMatching(/^<!doctype html>.*Slide\/height/is)]);
  for (const text of [step.summary, step.check.output.summary]) {
    for (const { id } of [page, logs]) expect(text).toContain(`/actions/runs/${event.run.id}/artifacts/${id})`);
  }

  expect(team.repo.artifacts.map(days)).toEqual([7, 7, 30]);

  team.github.fail({ route: /CreateArtifact/, kind: 403, times: 2 });
  const failed = await team.step(event, { services: true });
  expect(ending(failed)).toEqual([0, 'success', 'keep']);
  expect(failed.warnings).toEqual(['plots', 'logs'].map((it) => expect.stringContaining(`${it} were not uploaded`)));
  expect(failed.summary).not.toContain('/artifacts/');
});

test('a scenario that passes unchanged uploads no log, and nothing is kept longer than asked or allowed', async () => {
  const team = await Team.start();
  const options = { services: true, inputs: { 'retention-days': '2' }, env: { GITHUB_RETENTION_DAYS: '5' } };
  expect((await team.step(team.propose({ 'notes.md': '' }), options)).warnings).toEqual([]);
  expect(team.repo.artifacts.map(days)).toEqual([2, 5]);
  expect(team.repo.artifacts[0].name).toMatch(/^simgate-report-\w+\.html$/);
});

test("logs past a shard's part of the limit are left out, and the step says so", async () => {
  const team = await Team.start();
  const inputs = { mode: 'measure', shard: '1/256' };
  const step = await team.step(team.propose(robot({ frames: 20_000 })), { services: true, inputs });
  expect(step.stdout).toContain("The logs of slide are not uploaded: this job's limit is 0.2 MiB");
  expect(team.repo.artifacts).toMatchObject([{ name: expect.stringMatching(/^simgate-evidence-.*1of256-1$/) }]);
});

test('one comment is kept: none while nothing changed, and never an older commit’s', async () => {
  const team = await Team.start();
  const inputs = { comment: 'true' };
  const first = team.propose({ 'notes.md': '' });
  await team.step(first, { inputs });
  expect(team.repo.comments).toEqual([]);
  for (const [files, word] of [
    [WORSE, 'Revert'],
    [BETTER, 'Milestone'],
  ] as const) {
    team.robot.git('checkout', '-q', 'change');
    team.robot.commit(files);
    await team.step(team.pullRequest(first.pull), { inputs });
    expect(team.repo.comments).toMatchObject([{ body: expect.stringContaining(word) }]);
  }
  await team.step(first, { inputs });
  expect(team.repo.comments).toMatchObject([{ body: expect.stringContaining('Milestone') }]);
});

test('pushes to the default branch make the history, and a pull request is held against its best', async () => {
  const team = await Team.start();
  const inputs = { history: 'true' };
  const gain = team.push(BETTER);
  const refused = await team.step(gain, { inputs, token: team.github.token({ checks: 'write', contents: 'read' }) });
  expect(ending(refused)).toEqual([0, 'success', 'keep']);
  expect(refused.warnings).toContainEqual(expect.stringContaining('"contents: write"'));

  for (const push of [gain, team.push(WORSE)]) await team.step(push, { inputs });
  const step = await team.step(team.propose(robot({ seconds: 0.8 })), { inputs });
  expect(step.check.output.summary).toMatch(new RegExp(`record.*${gain.sha.slice(0, 7)}`, 's'));
  const [file] = team.robot.git('ls-tree', '--name-only', 'simgate-history').match(/\S+\.tsv/) ?? [];
  const rows = team.robot.git('show', `simgate-history:${file}`).split('\n').slice(1);
  expect(rows.map((row) => row.split('\t')[2]).slice(-2)).toEqual(['0.6', '1.4']);
  expect(rows.filter((row) => row.split('\t')[2] === '0.6')).toHaveLength(1);
});
