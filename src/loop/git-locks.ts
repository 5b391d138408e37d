import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '../git/repository.js';
import { UserError } from '../shared/errors.js';
import { LOCK_WAIT_SECONDS, retry } from '../shared/retry.js';
import { loopFolder } from './state.js';

/** Git takes its lock as it starts, so the lock of a call is no younger than this. */
const LOCKING_MS = 2000;

/**
 * Runs a git call that locks the user's index or branch, once no other program holds them. A note of the call stays
 * behind if the loop is killed in it. That note is the only proof that a lock is the loop's own, to be removed.
 */
export function withGitLocks<T>(repository: Repository, branch: string, call: () => Promise<T>): Promise<T> {
  const { gitDir, commonDir } = repository;
  const files = [
    ...['index', 'HEAD', 'ORIG_HEAD'].map((name) => path.join(gitDir, name)),
    path.join(commonDir, branch),
  ];
  const locks = files.map((file) => `${file}.lock`);
  const note = path.join(loopFolder(repository), 'in-git');
  const writtenAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? NaN;

  return retry(async () => {
    for (const lock of locks.filter((file) => fs.existsSync(file))) {
      const after = writtenAt(lock) - writtenAt(note);
      // The git that the killed loop started may still be at work.
      const isIdle = Date.now() - writtenAt(lock) > LOCKING_MS;
      if (!(after >= 0 && after < LOCKING_MS && isIdle)) throw heldError(lock);
      fs.rmSync(lock, { force: true });
    }
    fs.writeFileSync(note, 'A git call of the loop is running.');
    try {
      return await call();
    } finally {
      fs.rmSync(note, { force: true });
    }
  });
}

function heldError(lock: string): UserError {
  return new UserError(
    `${lock} has been held for ${LOCK_WAIT_SECONDS} seconds, so the loop cannot go on. Let the other git finish, ` +
      'or delete that file if none is running. Then run the same command again; nothing is lost.',
  );
}
