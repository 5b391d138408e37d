// `carry` is the only way into a checkout for a file that git ignores, such as local.properties.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Evidence, IgnoredFiles } from '../gate/evidence.js';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { relativeInside, relativePath } from '../shared/paths.js';
import { copyFile, digestOfFile } from './files.js';
import { isGradleOutput } from './leftovers.js';
import { fileMatcher, filesMatching } from './patterns.js';

const MOST_LISTED = 10;
const PATH = /[\p{L}\p{N}_.@/-]{0,300}[\p{L}\p{N}_]/gu;

export interface CarriedFiles {
  digest: string;
  /** From the repository's root. */
  files: string[];
  /** `home` is the config's folder in that checkout, and `own` are the files of its commit. */
  copyInto(checkout: string, home: string, own: Set<string>): void;
}

export interface CarryOptions {
  repository: Repository;
  patterns: string[];
  /** The config's folder, from the root. */
  home: string;
  /** The files of the change, which must not reach the base. */
  code: string[];
  /** An empty folder. The files are copied there at once, so that both sides get the same. */
  store: string;
}

export async function takeCarried({ repository, patterns, home, code, store }: CarryOptions): Promise<CarriedFiles> {
  const { root } = repository;
  const found = patterns.flatMap((pattern) => filesMatching(pattern, path.join(root, home)));
  const tracked = new Set(found.length > 0 ? [...code, ...fields(await repository.git(['ls-files', '-z']))] : []);
  const untracked = new Set(found.flatMap((file) => relativeInside(root, file) ?? []).filter((it) => !tracked.has(it)));
  const files = [...untracked].sort();
  const hash = createHash('sha256');
  // A link, as in node_modules, leads to the checkout's own copy of its target.
  const links = new Map<string, string>();
  for (const file of files) {
    const target = relativePath(root, fs.realpathSync.native(path.join(root, file)));
    if (target !== file && (tracked.has(target) || untracked.has(target))) links.set(file, target);
    else copyFile(path.join(root, file), path.join(store, file));
    hash.update(`${file}\0${links.get(file) ?? (await digestOfFile(path.join(store, file)))}`);
  }
  return {
    digest: hash.digest('hex'),
    files,
    copyInto(checkout, homeThere, own) {
      const placeOf = (file: string): string => path.posix.join(homeThere, path.posix.relative(home, file));
      for (const file of files.filter((it) => !own.has(placeOf(it)))) {
        const [copy, target] = [path.join(checkout, placeOf(file)), links.get(file)];
        fs.mkdirSync(path.dirname(copy), { recursive: true });
        fs.rmSync(copy, { force: true });
        if (target === undefined) copyFile(path.join(store, file), copy);
        else fs.symlinkSync(path.join(checkout, placeOf(target)), copy);
      }
    },
  };
}

export interface IgnoredSearch {
  repository: Repository;
  home: string;
  carried: string[];
  /** The patterns of logs and test results. */
  outputs: string[];
}

/** The ignored files that a failed command may have wanted. Undefined if none failed, or if there are none. */
export async function findUncarried(evidence: Evidence, search: IgnoredSearch): Promise<IgnoredFiles | undefined> {
  const failures = failuresIn(evidence);
  if (failures.length === 0) return undefined;
  const { repository, home, carried, outputs } = search;
  const { root } = repository;
  const flags = ['-z', '--others', '--ignored', '--exclude-standard', '--directory', '--no-empty-directory'];
  const ignored = fields(await repository.git(['ls-files', ...flags]));
  const entries = ignored.filter((entry) => !isGradleOutput(path.join(root, entry)));

  const isOutput = fileMatcher(outputs, home, []);
  const isCarried = (entry: string): boolean => carried.some((it) => `${it}/`.startsWith(path.posix.join(entry, '/')));
  const holdsLogs = (entry: string): boolean =>
    entry.endsWith('/') && outputs.some((pattern) => path.posix.join(home, pattern).startsWith(entry));
  const listOf = (files: string[]): string[] =>
    [...new Set(files)]
      .filter((file) => !isOutput(file) && !isCarried(file) && !holdsLogs(file))
      .slice(0, MOST_LISTED)
      .map((file) => path.posix.relative(`/${home}`, `/${file}`));

  const words = [...new Set(failures.join('\n').replaceAll('\\', '/').match(PATH))];
  const named = listOf(entries.flatMap((entry) => words.flatMap((word) => fileNamedBy(word, entry, root) ?? [])));
  // Hidden ones come last, since most are an editor's.
  const all = listOf(entries.toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b))));
  return named.length + all.length > 0 ? { named, all } : undefined;
}

/** Each command that failed or left no log, with what it printed. */
function failuresIn({ scenarios, commands }: Evidence): string[] {
  const runs = scenarios.flatMap(({ runSets }) => runSets.flatMap(({ cases }) => cases.flatMap(({ runs }) => runs)));
  const outcomes = [...runs.map(({ outcome }) => outcome), ...commands.map(({ head }) => head)];
  return outcomes.flatMap((outcome) => {
    if (outcome.kind === 'failed') return `${outcome.command}\n${outcome.output}`;
    return outcome.kind === 'no-log' ? '' : [];
  });
}

/** Git lists an ignored folder as one entry, so a file in it is looked for under the path that was printed. */
function fileNamedBy(printed: string, entry: string, root: string): string | null {
  const name = path.posix.basename(entry);
  if (!entry.endsWith('/')) return path.posix.basename(printed) === name ? entry : null;
  const start = `/${printed}`.lastIndexOf(`/${name}/`);
  if (start < 0) return null;
  const file = path.posix.join(path.posix.dirname(entry), printed.slice(start));
  return fs.existsSync(path.join(root, file)) ? file : null;
}

function isHidden(file: string): boolean {
  return /(^|\/)\./.test(file);
}
