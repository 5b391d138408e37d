// No commit holds an ignored file, so no revert can undo what a candidate did to one. The loop never removes them:
// they may be a person's keys or a proposer's memory. It keeps them out of the replays.
import path from 'node:path';
import type { Config } from '../config/types.js';
import type { Repository } from '../git/repository.js';
import { digestOfFile } from '../replay/files.js';
import { filesMatching } from '../replay/patterns.js';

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
