import path from 'node:path';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';
import { PLAIN_SETTINGS } from './git.js';
import type { Repository } from './repository.js';
import { commitTree } from './snapshot.js';
import { MODES, type TreeEntry } from './tree.js';

/**
 * A commit with the files of `sha`, except that `files` are as `source` has them, or gone if it lacks them. They may
 * lie in submodules. The same files give the same commit.
 */
export async function commitWithFilesOf(
  repository: Repository,
  sha: string,
  source: string,
  files: string[],
): Promise<string> {
  const [own, theirs] = [await repository.tree(sha), await repository.tree(source)];
  const isTaken = (entry: TreeEntry): boolean =>
    entry.kind === 'submodule'
      ? files.some((file) => `${file}/`.startsWith(`${entry.path}/`))
      : files.includes(entry.path);
  const entries = own.filter((entry) => !isTaken(entry));
  for (const entry of theirs.filter(isTaken)) {
    const old = own.find((it) => it.path === entry.path && it.kind === 'submodule');
    const submodule = old && entry.kind === 'submodule' ? await repository.submodule(entry.path) : null;
    const inside = files.filter((it) => it.startsWith(`${entry.path}/`)).map((it) => it.slice(entry.path.length + 1));
    const isMixed = old && submodule && inside.length > 0;
    entries.push(isMixed ? { ...entry, id: await commitWithFilesOf(submodule, old.id, entry.id, inside) } : entry);
  }

  const folder = makeTemporaryFolder();
  try {
    const env = { GIT_INDEX_FILE: path.join(folder, 'index') };
    const input = entries.map((it) => `${MODES[it.kind]} ${it.id}\t${it.path}\0`).join('');
    await repository.git([...PLAIN_SETTINGS, 'update-index', '-z', '--index-info'], { env, input });
    const tree = await repository.git([...PLAIN_SETTINGS, 'write-tree', '--missing-ok'], { env });
    return await commitTree(repository, tree, sha, "With the change's harness");
  } finally {
    removeTemporaryFolder(folder);
  }
}
