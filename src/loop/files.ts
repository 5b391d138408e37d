import path from 'node:path';
import { basename, dirname, join } from 'node:path/posix';
import type { Repository } from '../git/repository.js';
import type { LoopState } from './state.js';

export const DEFAULT_FILES = { goal: 'research.md', results: 'autoresearch-results.tsv' };

/** What Vim, Emacs, Excel and LibreOffice keep beside a file that is open; the file's own name is captured. */
const COMPANIONS = [/^\.(.+)\.sw[a-p]$/, /^(.+)~$/, /^\.?#(.+?)#?$/, /^~\$(.+)$/, /^\.~lock\.(.+)#$/];

/** A path as git spells it; an absolute one if it is outside the repository. */
export function storedPath(repository: Repository, file: string): string {
  try {
    return repository.pathOf(file);
  } catch {
    return path.resolve(file);
  }
}

/** The goal, the results and their kin, which are never part of a change. */
export function isOwnFile({ goal, results }: LoopState['files'], file: string): boolean {
  const folder = dirname(file);
  const names = [basename(file), ...COMPANIONS.flatMap((pattern) => pattern.exec(basename(file))?.[1] ?? [])];
  return names.some(
    (name) => join(folder, name) === goal || (folder === dirname(results) && isResultsName(name, results)),
  );
}

/** "results.tsv" and 2 give "results.2.tsv". */
export function numbered(file: string, number: number): string {
  const { dir, name, ext } = path.parse(file);
  return path.join(dir, `${name}.${number}${ext}`);
}

/** Whether `name` is the results file's own name, or one of its numbered ones. */
function isResultsName(name: string, file: string): boolean {
  const number = /(\d+)$/.exec(name.slice(0, name.length - path.extname(file).length))?.[1];
  return [file, numbered(file, Number(number))].some((candidate) => path.basename(candidate) === name);
}
