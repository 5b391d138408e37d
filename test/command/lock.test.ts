import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { lockHolder, tryLock } from '../../src/command/lock.js';
import { folder } from '../support/product.js';

function take(at: string) {
  const lock = tryLock(at);
  if (lock.kind !== 'taken') throw new Error(`${at} is held`);
  return lock.release;
}

test('a lock is held until it is released, even if its owner is too busy to renew it', () => {
  const at = folder();
  const release = take(at);
  fs.utimesSync(path.join(at, 'held'), 0, 0);
  expect([tryLock(at), lockHolder(at)]).toEqual([{ kind: 'held', pid: process.pid }, process.pid]);
  release();
  expect([lockHolder(at), fs.readdirSync(at)]).toEqual([null, []]);
});

test('the lock of a process that was killed is free at once', () => {
  const at = folder();
  fs.mkdirSync(path.join(at, 'held'));
  expect(tryLock(at)).toEqual({ kind: 'held', pid: null });
  fs.writeFileSync(path.join(at, String(spawnSync('git', ['--version']).pid)), '');
  take(at)();
  expect(fs.readdirSync(at)).toEqual([]);
});

test('a lock whose folder was deleted is released without an error', () => {
  const at = folder();
  const release = take(at);
  fs.rmSync(at, { recursive: true });
  expect(release).not.toThrow();
});
