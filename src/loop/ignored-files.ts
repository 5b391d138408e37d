// No commit holds an ignored file, so no revert can undo what a candidate did to one. The loop never removes them:
// they may be a person's keys or a proposer's memory. It notices them, so that they reach no score.
import fs from 'node:fs';
import path from 'node:path';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { loopFolder, writeAtomically } from './state.js';

/** Each file, with a text that changes when the file does. */
type Listing = Record<string, string>;

const listingFile = (repository: Repository): string => path.join(loopFolder(repository), 'ignored.json');

/** Notes how the ignored files stand before a candidate is made. `others` are further files that no commit holds. */
export async function noteIgnoredFiles(repository: Repository, others: string[]): Promise<void> {
  await writeAtomically(listingFile(repository), JSON.stringify(await listIgnored(repository, others)));
}

/** Those that were written since they were noted. */
export async function newlyIgnoredFiles(repository: Repository, others: string[]): Promise<string[]> {
  if (!fs.existsSync(listingFile(repository))) return [];
  const before = JSON.parse(fs.readFileSync(listingFile(repository), 'utf8')) as Listing;
  const now = await listIgnored(repository, others);
  return Object.keys(now).filter((file) => now[file] !== before[file]);
}

async function listIgnored(repository: Repository, others: string[]): Promise<Listing> {
  const ignored = fields(await repository.git(['ls-files', '-z', '--others', '--ignored', '--exclude-standard']));
  return Object.fromEntries(
    [...ignored, ...others].flatMap((file) => {
      const stats = fs.lstatSync(path.join(repository.root, file), { throwIfNoEntry: false });
      return stats ? [[file, `${stats.size} ${stats.ctimeMs}`]] : [];
    }),
  );
}
