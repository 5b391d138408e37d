import { expect, test } from '@jest/globals';
import { Repo, config, robot } from '../support/robot.js';
import { dirt, exists, goal, rows, run, statuses } from './proposers.js';

test('an agent drives the loop with start, offer, status and stop', async () => {
  const repo = new Repo({ 'research.md': goal(0.5), 'simgate.yml': config({}, { facts: { tests: 'supplied' } }) });
  const loop = (...args: string[]) => repo.simgate(['loop', ...args]);
  for (const call of [['status'], ['stop'], ['offer', '-m', 'x'], ['start']])
    expect((await loop(...call)).code).toBe(2);
  expect((await loop('start', '--fact', 'tests=passed')).code).toBe(0);
  expect([(await loop('start')).code, (await run(repo, [])).code]).toEqual([2, 2]);

  repo.write(robot({ seconds: 0.4, peak: 31 }));
  expect(await loop('offer', '-m', 'Too fast')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('reached 31'),
  });
  repo.write(robot({ seconds: 0.4 }));
  const vouched = await loop('offer', '-m', 'Untested', '--fact', 'tests=failed', '--json');
  expect(vouched.json()).toMatchObject({ status: 'revert', reason: expect.stringContaining('tests is false') });
  expect(dirt(repo)).toEqual([]);

  repo.write(robot({ seconds: 0.5 })).git('commit', '-am', 'My own commit');
  const kept = await loop('offer', '-m', 'Faster');
  expect(kept).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Kept[^]*Milestone[^]*target is reached/) });
  expect((await loop('status', '--json')).json()).toMatchObject({
    stopped: null,
    due: 'target',
    best: { metric: 0.5 },
  });
  expect((await loop('status', '--brief')).stdout).toContain('"Too fast"');

  repo.write({ 'unoffered.txt': '' });
  const report = (await loop('stop', '--json')).json();
  expect(report).toMatchObject({
    stopped: 'target',
    best: { reproduced: true },
    notes: [expect.stringContaining('unoffered')],
  });
  expect([exists(repo, 'unoffered.txt'), statuses(repo)]).toEqual([true, ['baseline', 'revert', 'revert', 'keep']]);
  expect((await loop('stop', '--json')).json()).toEqual(report);
  expect((await loop('offer', '-m', 'Late')).code).toBe(2);
});

test('an offer past the budget or on another branch is refused, and the edit stays', async () => {
  const repo = new Repo();
  const offer = () => repo.write(robot({ seconds: 2 })).simgate(['loop', 'offer', '-m', 'Slower']);
  await repo.simgate(['loop', 'start', '--iterations', '1']);
  repo.git('switch', '-c', 'other');
  expect(await offer()).toMatchObject({ code: 2, stderr: expect.stringContaining('git switch main') });
  repo.git('switch', 'main');
  expect((await offer()).code).toBe(1);
  expect(await offer()).toMatchObject({ code: 2, stderr: expect.stringContaining('budget is spent') });
  expect([dirt(repo).length, rows(repo).length]).toEqual([1, 2]);
});

test('in a noisy scenario a gain within the noise is no improvement', async () => {
  const repo = new Repo({ 'simgate.yml': config({ reproduce: { runs: 2, within: 0.1 } }) });
  await repo.simgate(['loop', 'start', '--require-improvement']);
  await repo.write(robot({ seconds: 0.9 })).simgate(['loop', 'offer', '-m', 'Noise']);
  await repo.write(robot({ seconds: 0.5 }, { seconds: 0.6 })).simgate(['loop', 'offer', '-m', 'Gain']);
  expect(statuses(repo)).toEqual(['baseline', 'revert', 'keep']);
  expect((await repo.simgate(['loop', 'stop', '--json'])).json().best).toMatchObject({
    metric: 0.55,
    reproduced: true,
  });
});

test('a candidate runs twice and the best only once, even while a tracked goal is being edited', async () => {
  const repo = new Repo({ 'research.md': '## Target\n0.1\n' });
  await repo.simgate(['loop', 'start']);
  repo.write({ 'research.md': '## Target\n0.2\n' }).takeRuns();
  const codes: (number | null)[] = [];
  for (const seconds of [0.8, 0.9, 0.6]) {
    codes.push((await repo.write(robot({ seconds })).simgate(['loop', 'offer', '-m', 'Tune'])).code);
  }
  expect(codes).toEqual([0, 1, 0]);
  expect(repo.takeRuns().filter((place) => /[\\/]base[\\/]/.test(place))).toHaveLength(3);
});
