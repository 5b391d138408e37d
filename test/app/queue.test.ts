import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { JobQueue, type Job } from '../../src/app/queue.js';

const job = (sha: string, more: Partial<Job> = {}): Job => ({
  installation: 1,
  owner: 'team',
  repo: 'robot',
  defaultBranch: 'main',
  sha,
  ...more,
});
const press = { button: 'accept', sender: 'mentor', externalId: null } as const;
const told = { pull: { number: 7 }, ended: [{ id: 3 }], presses: [press] } as Partial<Job>;

test('a commit has one job at a time, and those that wait become one that loses nothing', async () => {
  const steps: string[] = [];
  const done: Job[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const work = async (it: Job) => {
    steps.push(`start ${it.sha}`);
    await (done.length === 0 && it.sha === 'a' ? released : nextTurn());
    steps.push(`end ${it.sha}`);
    done.push(it);
    return null;
  };
  const queue = new JobQueue(work, { concurrency: 4, capacity: 10 });
  queue.add(job('a'));
  expect(steps).toEqual([]);
  await nextTurn();
  for (const it of [job('a', told), job('a', { onlyChecks: true }), job('b')]) queue.add(it);
  while (done.length === 0) await nextTurn();
  release();
  await queue.drain();
  expect(steps).toEqual(['start a', 'start b', 'end b', 'end a', 'start a', 'end a']);
  expect(done.at(-1)).toEqual(job('a', told));
});

test('a full queue refuses a new commit, and a delivery wakes one that was put off', async () => {
  const seen: Job[] = [];
  const work = async (it: Job) => (seen.push(it) === 1 ? { job: it, seconds: 3600 } : null);
  const queue = new JobQueue(work, { concurrency: 1, capacity: 1 });
  queue.add(job('a', { presses: [press] }));
  await queue.drain();
  expect(queue.load).toEqual({ busy: 0, later: 1 });
  expect([queue.add(job('b')), queue.add(job('a'))]).toEqual([false, true]);
  await queue.drain();
  expect([seen[1]?.presses, queue.load]).toEqual([[press], { busy: 0, later: 0 }]);
});
