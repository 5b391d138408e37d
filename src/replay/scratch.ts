import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';

/** The temporary folder of one check, for its copies of logs and of carried files. */
export class Scratch {
  private readonly root = makeTemporaryFolder();
  private made = 0;

  /** A new empty folder. */
  folder(): string {
    const folder = path.join(this.root, String(this.made++));
    mkdirSync(folder);
    return folder;
  }

  remove(warn: (line: string) => void): void {
    removeTemporaryFolder(this.root, warn);
  }
}
