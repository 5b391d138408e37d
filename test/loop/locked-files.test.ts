// Files that are locked, as on Windows, and writers that race or are killed.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder } from '../support/product.js';
import { Repo, robot } from '../support/robot.js';
import { RESULTS, before, dirt, exists, rows, run, statuses, takes } from './proposers.js';

test('the state and the results, locked for a moment at each use, cost nothing', async () => {
  const locked = before(
    ['renameSync', 'appendFileSync'],
    `const key = file.replace(/[.]\\d+$/, '');
if (/state.json|results|brief/.test(file) && (seen[key] = !seen[key])) fail(name === 'renameSync' ? 'EPERM' : 'EBUSY')`,
  );
  const repo = new Repo().write({ [RESULTS]: 'iteration\tcommit\tmetric\tdelta\tstatus\tdescription\n' });
  const { code, stderr } = await run(repo, [takes(0.5)], [], locked);
  expect([code, statuses(repo), exists(repo, 'autoresearch-results.1.tsv')]).toEqual([0, ['baseline', 'keep'], true]);
  expect(stderr).not.toContain('locked');
});

test('results that a spreadsheet holds to the end catch up afterwards', async () => {
  const held = before(['appendFileSync'], `if (/results/.test(file) && /keep/.test(rest[0])) fail('EBUSY')`);
  const repo = new Repo();
  const { code, stderr } = await run(repo, [takes(0.5)], [], held);
  expect([code, statuses(repo), stderr]).toEqual([0, ['baseline'], expect.stringContaining('No row is lost')]);
  await repo.simgate(['loop', 'stop']);
  expect(statuses(repo)).toEqual(['baseline', 'keep']);
});

(process.platform === 'win32' ? test.skip : test)('a revert waits for a file that git cannot replace yet', async () => {
  const bin = folder();
  const script = `#!/bin/sh
case "$*" in *"read-tree -m -u"*)
  for try in 1 2; do mkdir "${bin}/$try" 2>/dev/null && { echo "error: unable to unlink old 'robot.json'" >&2; exit 128; }; done
esac
PATH="\${PATH#*:}" exec git "$@"`;
  fs.writeFileSync(path.join(bin, 'git'), script, { mode: 0o755 });
  const repo = new Repo();
  const { code } = await run(repo, [takes(2)], [], { env: { PATH: `${bin}:${process.env.PATH}` } });
  expect([code, statuses(repo), dirt(repo)]).toEqual([0, ['baseline', 'revert'], []]);
  expect(fs.existsSync(path.join(bin, '2'))).toBe(true);
});

test("a lock that stays is not the loop's to remove: it stops with the cause, and carries on later", async () => {
  const repo = new Repo();
  const stopped = await run(repo, [`${takes(0.5)} write('.git/index.lock', '');`]);
  expect([stopped.code, stopped.stderr]).toEqual([2, expect.stringContaining('index.lock has been held')]);
  fs.rmSync(path.join(repo.dir, '.git/index.lock'));
  await run(repo, [takes(0.5)]);
  expect(statuses(repo)).toEqual(['baseline', 'keep']);
});

test('killed half way through writing the state or a row, it loses and repeats no row', async () => {
  const repo = new Repo();
  const killed = (name: string) =>
    before(
      [name],
      `if (/Tune/.test(rest[0]) && /keep/.test(rest[0])) { real(file, rest[0].slice(0, 30)); process.kill(process.pid, 'SIGKILL'); }`,
    );
  const offer = (seconds: number, options = {}) =>
    repo.write(robot({ seconds })).simgate(['loop', 'offer', '-m', `Tune to ${seconds}`], options);
  await repo.simgate(['loop', 'start']);
  expect((await offer(0.8, killed('writeSync'))).stdout).toBe('');
  expect((await offer(0.8, killed('appendFileSync'))).stdout).toBe('');
  await offer(0.6);
  expect(rows(repo).map(({ iteration, metric }) => [iteration, metric])).toEqual([
    [0, 1],
    [1, 0.8],
    [2, 0.6],
  ]);
  expect(rows(repo)[2]?.extra.notes).toBe('');
});

test('of offers that race, each is refused or gets one row', async () => {
  const repo = new Repo();
  await repo.simgate(['loop', 'start']);
  const offers = await Promise.all(['a', 'b', 'c', 'd'].map((name) => repo.simgate(['loop', 'offer', '-m', name])));
  const taken = offers.filter(({ stderr }) => !stderr.includes('already running'));
  expect(rows(repo).map(({ iteration }) => iteration)).toEqual([...Array(taken.length + 1).keys()]);
});

test('two loops that share a results file keep their own rows, and never mix them', async () => {
  const [first, second, results] = [new Repo(), new Repo(), path.join(folder(), 'shared.tsv')];
  await first.simgate(['loop', 'start', '--results', results]);
  await second.simgate(['loop', 'start', '--results', results]);
  await first.write(robot({ seconds: 0.5 })).simgate(['loop', 'offer', '-m', 'First']);
  await second.write(robot({ seconds: 0.6 })).simgate(['loop', 'offer', '-m', 'Second']);
  const metrics = async (repo: Repo) =>
    (await repo.simgate(['loop', 'status', '--json'])).json().rows.map(({ metric }: any) => metric);
  expect([await metrics(first), await metrics(second)]).toEqual([
    [1, 0.5],
    [1, 0.6],
  ]);
  expect(rows(second, path.relative(second.dir, results)).map(({ metric }) => metric)).toEqual([1, 0.6]);
});
