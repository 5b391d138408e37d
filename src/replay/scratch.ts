import { mkdirSync, realpathSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';
import { checkOut, forgetRemovedCheckouts } from '../git/checkout.js';
import type { Repository } from '../git/repository.js';
import { UserError, messageOf } from '../shared/errors.js';

/** The temporary folder of one check, outside the project: its checkouts, and its copies of logs. */
export class Scratch {
  private readonly root: string;
  /** The git folders that know of a checkout here: the repository's, and its submodules'. */
  private readonly gitFolders: Set<string>;
  private made = 0;

  constructor(private readonly repository: Repository) {
    this.root = makeFolderOutside(repository.root);
    this.gitFolders = new Set([repository.commonDir]);
  }

  /** A new empty folder. */
  folder(): string {
    const folder = path.join(this.root, String(this.made++));
    mkdirSync(folder);
    return folder;
  }

  /** The root of a new checkout. Throws a UserError if the commit cannot be had whole. */
  async checkOut(sha: string): Promise<string> {
    // Gradle names a project, and so its outputs, after its folder.
    const root = path.join(this.folder(), path.basename(this.repository.root) || 'repository');
    await checkOut(this.repository, sha, root, this.gitFolders);
    return root;
  }

  remove(warn: (line: string) => void): void {
    removeTemporaryFolder(this.root, warn);
    for (const folder of this.gitFolders) forgetRemovedCheckouts(folder, this.root);
  }
}

/** Inside the project, a checkout would pass for the user's own files: to git, to a log's glob and to a build tool. */
function makeFolderOutside(project: string): string {
  try {
    const temporary = realpathSync.native(os.tmpdir());
    const parent = path.join(temporary, path.sep).startsWith(path.join(project, path.sep))
      ? path.dirname(project)
      : temporary;
    return makeTemporaryFolder(parent);
  } catch (error) {
    throw new UserError(
      `A temporary folder could not be made (${messageOf(error)}). ` +
        'Set TMPDIR (on Windows, TEMP) to a folder outside the project that you can write to.',
    );
  }
}
