// Every flag that names a report to write goes through here, so that a slip such as `--html simgate.yml` costs no file.
import fs from 'node:fs';
import path from 'node:path';
import { UserError, messageOf } from '../shared/errors.js';
import { whenUnlocked } from '../shared/retry.js';

const KINDS = {
  html: { name: /\.html?$/i, start: '<!doctype html>' },
  md: { name: /\.md$/i, start: null },
};

export interface OutputFile {
  flag: string;
  file: string;
  kind: keyof typeof KINDS;
  /** The files that this call reads, whatever they are named. */
  inputs?: (string | undefined)[];
}

/** Refuses a place that holds anything but an earlier file of this kind. Call it before the work too. */
export function requireOutputFile({ flag, file, kind, inputs = [] }: OutputFile): void {
  if (file === '' || file.startsWith('--')) throw new UserError(`${flag} needs the name of a file after it.`);
  if (!fs.existsSync(file)) return;
  const stats = fs.statSync(file);
  if (stats.isDirectory()) throw new UserError(`${file} is a folder. Name a file with ${flag}.`);
  if (stats.size === 0) return;
  // A link is written through, so its target's name is the one that counts.
  const target = fs.realpathSync.native(file);
  const { name, start } = KINDS[kind];
  const isInput = inputs.some((input) => input && fs.existsSync(input) && fs.realpathSync.native(input) === target);
  if (!isInput && (name.test(target) || (start !== null && startsWith(target, start)))) return;
  throw new UserError(`${flag} would overwrite ${path.normalize(file)}. Name another file, that ends in .${kind}.`);
}

export async function writeOutputFile(output: OutputFile, content: string): Promise<void> {
  const { flag, file } = output;
  requireOutputFile(output);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    await whenUnlocked(file, () => fs.writeFileSync(file, content));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot write ${file} (${messageOf(error)}). Name another place with ${flag}.`);
  }
}

function startsWith(file: string, text: string): boolean {
  const [descriptor, start] = [fs.openSync(file, 'r'), Buffer.alloc(text.length)];
  try {
    fs.readSync(descriptor, start);
    return start.toString().toLowerCase() === text;
  } finally {
    fs.closeSync(descriptor);
  }
}
