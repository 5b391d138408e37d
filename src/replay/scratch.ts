import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { registrationOf } from '../git/checkout.js';
import { lines } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { UserError, messageOf } from '../shared/errors.js';
import { isRunning } from '../command/processes.js';

const PREFIX = 'simgate-replay-';
const LEFT_BEHIND = new RegExp(`^worktree ((.*[\\\\/]${PREFIX}(\\d+)-\\w{6})[\\\\/]\\d+[\\\\/][^\\\\/]+)$`);

/** The temporary folder of one check, outside the project: its checkouts, and its copies of logs. */
export class Scratch {
  private readonly root: string;
  private readonly discarded: string[];
  private made = 0;

  constructor(private readonly repository: Repository) {
    this.root = makeFolderOutside(repository.root);
    this.discarded = [this.root];
  }

  /** A new empty folder. */
  folder(): string {
    const folder = path.join(this.root, String(this.made++));
    mkdirSync(folder);
    return folder;
  }

  /** Has another folder removed at the end. */
  discard(folder: string): void {
    this.discarded.push(folder);
  }

  /** Takes over the checkouts of checks that were killed before they could clean up. */
  async adoptLeftovers(): Promise<void> {
    const listing = (await this.repository.attempt(['worktree', 'list', '--porcelain'])) ?? '';
    for (const line of lines(listing).slice(1)) {
      const [, checkout, root, pid] = LEFT_BEHIND.exec(line) ?? [];
      if (!checkout || !root || isRunning(Number(pid))) continue;
      const registration = registrationOf(checkout);
      if (registration !== null) this.discarded.push(root, registration);
    }
  }

  /** Only warns: on Windows a Gradle daemon can keep a file locked, and that is no reason to lose a verdict. */
  remove(warn: (line: string) => void): void {
    for (const folder of this.discarded) {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      } catch (error) {
        warn(`Could not remove ${folder}; delete it when nothing uses it. (${messageOf(error)})`);
      }
    }
  }
}

/** Inside the project, a checkout would pass for the user's own files: to git, to a log's glob and to a build tool. */
function makeFolderOutside(project: string): string {
  try {
    const temporary = realpathSync.native(os.tmpdir());
    const parent = path.join(temporary, path.sep).startsWith(path.join(project, path.sep))
      ? path.dirname(project)
      : temporary;
    return mkdtempSync(path.join(parent, `${PREFIX}${process.pid}-`));
  } catch (error) {
    throw new UserError(
      `A temporary folder could not be made (${messageOf(error)}). ` +
        'Set TMPDIR (on Windows, TEMP) to a folder outside the project that you can write to.',
    );
  }
}
