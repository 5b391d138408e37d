// No commit holds an ignored file, so no revert can undo what a candidate did to one. The loop never removes them:
// they may be a person's keys or a proposer's memory. It keeps them out of the replays.
import fs from 'node:fs';
import path from 'node:path';
import type { Config } from '../config/types.js';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { digestOfFile } from '../replay/files.js';
import { filesMatching } from '../replay/patterns.js';
import { loopFolder } from './state.js';

/** Holds the ignored files as they were at the start, for a robot that does not run without them. */
export function ignoredCopy(repository: Repository): string {
  return path.join(loopFolder(repository), 'ignored');
}

/** False if there are none. */
export async function copyIgnoredFiles(repository: Repository): Promise<boolean> {
  const flags = ['-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const files = fields(await repository.git(['ls-files', ...flags]));
  for (const file of files) {
    const [from, to] = [path.join(repository.root, file), path.join(ignoredCopy(repository), file)];
    try {
      fs.cpSync(path.resolve(from), path.resolve(to), { recursive: true, verbatimSymlinks: true });
    } catch {
      // Such as Gradle's own locked files. The next replay shows whether the robot needed them.
    }
  }
  return files.length > 0;
}

export function removeIgnoredCopy(repository: Repository): void {
  fs.rmSync(ignoredCopy(repository), { recursive: true, force: true, maxRetries: 5 });
}

/** A log that git does not ignore cannot be told from a person's file, so the loop writes none in their folder. */
export async function logsAreIgnored(repository: Repository, { scenarios }: Config, home: string): Promise<boolean> {
  const logs = new Set(scenarios.map(({ log }) => `./${path.posix.join(home, log.replaceAll('\\', '/'))}\0`));
  const ignored = await repository.attempt(['check-ignore', '-z', '--stdin'], { input: [...logs].join('') });
  return fields(ignored ?? '').length === logs.size;
}

/** A digest of each file under `carry`, by its path from the root. These do reach the replays. */
export async function carriedDigests(
  { root }: Repository,
  { carry }: Config,
  home: string,
): Promise<Record<string, string>> {
  const digests: Record<string, string> = {};
  for (const file of carry.flatMap((pattern) => filesMatching(pattern, path.join(root, home)))) {
    digests[path.relative(root, file).split(path.sep).join('/')] = await digestOfFile(file);
  }
  return digests;
}
