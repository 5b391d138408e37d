import fs from 'node:fs';
import path from 'node:path';
import type { Side } from '../gate/evidence.js';
import { filesOf } from '../git/changes.js';
import { checkOut } from '../git/checkout.js';
import type { Repository } from '../git/repository.js';
import { Interrupted, UserError, messageOf } from '../shared/errors.js';
import { shortHash } from '../shared/words.js';
import type { CarriedFiles } from './carry.js';
import { takeProjectFolder, type ProjectFolder } from './checkout-store.js';
import { linkOrCopy } from './files.js';
import { buildDefinitionOf, remove, removeLeftovers, removeOldLogs } from './leftovers.js';
import type { Scratch } from './scratch.js';

const LONGEST_NAME = 40;

/** Each has a folder of its own, so that no command of the change ever runs where the base does. */
export type CheckoutName = 'head' | 'base' | `harness${number}` | 'bisect' | 'bisect-base';

export interface FolderOptions {
  repository: Repository;
  scratch: Scratch;
  carried: CarriedFiles;
  /** The `setup` of each config. If one changes, no earlier build is kept. */
  setups: (string | null)[];
  /** The patterns of logs and test results. */
  outputs: string[];
  /** False: keep nothing from an earlier check. */
  keepsBuilds: boolean;
  progress: (line: string) => void;
}

/** The folders in which one check runs its commands. They last until the next, so that its builds are warm. */
export class CheckoutFolders {
  private readonly project: ProjectFolder | null;
  private readonly root: string;
  /** By checkout, a digest of all that its build depends on and that Gradle would not notice. */
  private readonly opened = new Map<CheckoutName, string>();

  constructor(private readonly options: FolderOptions) {
    this.project = takeProjectFolder(options.repository.root);
    this.root = this.project?.path ?? options.scratch.folder();
    if (!options.keepsBuilds) remove(path.join(this.root, 'records'));
  }

  /** Gives the config's folder, `home`, in a checkout of the commit. Throws a UserError if that cannot be had whole. */
  async open(name: CheckoutName, sha: string, home: string): Promise<string> {
    const { scratch, progress } = this.options;
    try {
      return await this.update(this.root, name, sha, home);
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      // A daemon may hold a file there, or a cleaner may have removed half of it. The next check starts it afresh.
      this.opened.delete(name);
      const folder = await this.update(scratch.folder(), name, sha, home);
      progress(`${path.join(this.root, name)} could not be used (${messageOf(error)}), so this build starts cold.`);
      return folder;
    }
  }

  /** Throws if a checkout was deleted while it was in use, since a command that failed for that is nobody's fault. */
  requireWhole(): void {
    const isWhole = (name: CheckoutName): boolean => fs.existsSync(path.join(this.root, name, '.in-use'));
    if ([...this.opened.keys()].every(isWhole)) return;
    throw new UserError(`The checkouts in ${this.root} were deleted during the check. Run it again.`);
  }

  /** Lets the next check keep the builds. One that was killed or interrupted never gets here. */
  markFinished(): void {
    for (const [name, digest] of this.opened) fs.writeFileSync(finishedFile(this.root, name), digest);
  }

  /** Puts these logs in the place of the last check's, and gives their folder, if there is one that lasts. */
  keepLogs(logs: ({ scenario: string } & Record<Side, string | null>)[]): string | undefined {
    if (!this.project) return undefined;
    const folder = path.join(this.root, 'logs');
    try {
      remove(folder);
      for (const log of logs) {
        const plainName = log.scenario.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, LONGEST_NAME);
        const isTaken = ['base', 'head'].some((side) => fs.existsSync(path.join(folder, `${plainName}-${side}`)));
        const name = isTaken ? `${plainName}-${shortHash(log.scenario, 6)}` : plainName;
        for (const side of ['base', 'head'] as const) {
          const file = log[side];
          if (file === null) continue;
          const copy = path.join(folder, `${name}-${side}`, path.basename(file));
          fs.mkdirSync(path.dirname(copy), { recursive: true });
          linkOrCopy(file, copy);
        }
      }
      return fs.existsSync(folder) ? folder : undefined;
    } catch (error) {
      this.options.progress(
        `The logs could not be kept (${messageOf(error)}). Close the program that shows the last ones.`,
      );
      return undefined;
    }
  }

  release(): void {
    this.project?.release();
  }

  private async update(parent: string, name: CheckoutName, sha: string, home: string): Promise<string> {
    const { repository, carried, setups, outputs } = this.options;
    const [folder, records] = [path.join(parent, name), path.join(parent, 'records', name)];
    // Gradle names a project, and so its outputs, after its folder.
    const projectName = path.basename(repository.root) || 'repository';
    const root = path.join(folder, projectName);
    const files = await filesOf(repository, sha);
    const digest = shortHash(JSON.stringify([carried.digest, setups, buildDefinitionOf(files)]));

    const finished = finishedFile(parent, name);
    const lastDigest = this.opened.get(name) ?? (fs.existsSync(finished) ? fs.readFileSync(finished, 'utf8') : null);
    remove(finished);
    if (lastDigest !== digest) [records, folder].forEach(remove);
    removeLeftovers(
      folder,
      files.map((it) => `${projectName}/${it.path}`),
    );
    removeOldLogs(root, home, outputs);
    await checkOut(repository, sha, root, records);
    carried.copyInto(root, home, new Set(files.map((it) => it.path)));
    fs.writeFileSync(path.join(folder, '.in-use'), '');
    if (parent === this.root) this.opened.set(name, digest);
    return path.join(root, home);
  }
}

function finishedFile(parent: string, name: CheckoutName): string {
  return path.join(parent, 'records', name, 'finished');
}
