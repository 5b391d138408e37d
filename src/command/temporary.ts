import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { UserError, messageOf } from '../shared/errors.js';
import { isRunning } from './processes.js';

/** Short, since Gradle's paths in a checkout come near the 260 characters that Windows allows. */
const TEMPORARY_FOLDER = /^sg-(\d+)-\w{6}$/;
/** Shows that the folder is simgate's, and on which machine its process id means something. */
const OWNER_FILE = '.simgate-host';

const cleared = new Set<string>();

/** A new folder, which a later run removes if this process cannot. It holds one hidden file. */
export function makeTemporaryFolder(parent = os.tmpdir()): string {
  if (!existsSync(parent))
    throw new UserError(
      `The temporary folder ${parent} does not exist. Set TMPDIR (on Windows, TEMP) to one that does.`,
    );
  const folder = mkdtempSync(path.join(parent, `sg-${process.pid}-`));
  writeFileSync(path.join(folder, OWNER_FILE), os.hostname());
  if (!cleared.has(parent)) for (const name of readdirSync(parent)) removeIfAbandoned(path.join(parent, name));
  cleared.add(parent);
  return folder;
}

/** Only warns: on Windows a Gradle daemon can keep a file locked, and that is no reason to lose a verdict. */
export function removeTemporaryFolder(folder: string, warn?: (line: string) => void): void {
  const options = { recursive: true, force: true, maxRetries: 5 };
  try {
    // The owner's file goes last, so that a later run knows what is left.
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name !== OWNER_FILE) : [];
    for (const name of names) rmSync(path.join(folder, name), options);
    rmSync(folder, options);
  } catch (error) {
    warn?.(`Could not remove ${folder}; a later run will. (${messageOf(error)})`);
  }
}

/** Removes a temporary folder whose process has ended. Any other folder is left alone. */
function removeIfAbandoned(folder: string): void {
  const pid = TEMPORARY_FOLDER.exec(path.basename(folder))?.[1];
  if (pid !== undefined && !isRunning(Number(pid)) && hostOf(folder) === os.hostname()) removeTemporaryFolder(folder);
}

function hostOf(folder: string): string | null {
  try {
    return readFileSync(path.join(folder, OWNER_FILE), 'utf8');
  } catch {
    return null;
  }
}
