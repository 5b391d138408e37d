import fs from 'node:fs';
import path from 'node:path';
import type { Configs } from '../gate/rules.js';
import { keepLinkInside } from '../git/checkout.js';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';
import { UserError, messageOf } from '../shared/errors.js';
import { listed } from '../shared/words.js';
import type { ChangeDescription, ChangeOptions } from './change.js';
import type { Carried } from './files.js';
import { fileMatcher, logPatternsOf } from './patterns.js';
import type { Scratch } from './scratch.js';

/** What editors, package managers and WPILib's tools keep for themselves, or write anew in each build. */
const TOOL_NAMES = [
  /\.(gradle|kotlin|idea|vscode|settings|cxx|classpath|project|claude|cursor)|[^/]+\.iml/,
  /node_modules|__pycache__|\.(venv|pytest_cache|mypy_cache|ruff_cache)/,
  /\.DS_Store|Thumbs\.db|desktop\.ini/,
  /simgui[\w-]*\.json|BuildConstants\.java/,
];
const TOOL_FILE = new RegExp(`(^|/)(${TOOL_NAMES.map(({ source }) => source).join('|')})(/|$)`);
/** A build tool's own output, by the files that show that the tool is at work beside it. */
const BUILD_FOLDERS = new Map([
  ['build', ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts']],
  ['bin', ['build.gradle']],
  ['target', ['pom.xml', 'Cargo.toml']],
]);

/** Where the change's commands run. */
export interface HeadFolder {
  /** Whether the user's own folder can be used at all. If not, or if it has strays, the commands run in a checkout. */
  isUsable: boolean;
  /** Its ignored files that the base would lack. */
  strays: string[];
  snapshot: Snapshot | null;
}

/** What is read before any command can change it. */
export interface Start {
  commits: ChangeOptions;
  configs: Configs;
  /** The config's folder, from the root. */
  home: string;
  described: ChangeDescription;
  carried: Carried;
  /** Whether the change's commands are held against those of a base. */
  isCompared: boolean;
  scratch: Scratch;
}

/**
 * Replays the change in the user's folder, where its build is warm, unless that would not be fair: if ignored files lie
 * there that the base lacks, or if the folder changes under the runs. Then it is replayed in a checkout of a snapshot.
 * An edit by the user cannot be told from one by a formatter in the build, so neither stops the check.
 */
export async function inFairFolder<T>(
  { commits, configs, home, described, carried, isCompared, scratch }: Start,
  progress: (line: string) => void,
  replay: (folder: HeadFolder) => Promise<T>,
): Promise<T> {
  const { repository, testedSha, place } = commits;
  if (place === 'checkout') return replay({ isUsable: false, strays: [], snapshot: null });
  const named = namedFiles(configs, home);
  const expected = new Set(carried.files);
  const strays = isCompared ? await strayFiles(repository, (file) => named.isOutput(file) || expected.has(file)) : [];
  // A setup may install packages, which through a link would replace the user's.
  const sharesPackages = !configs.base?.setup && !configs.head?.setup;
  // Nobody edits a job's workspace.
  const mayBeEdited = place === 'working-tree';
  const snapshot =
    mayBeEdited || strays.length > 0
      ? takeSnapshot(repository, described, { ...named, sharesPackages }, scratch.folder())
      : null;
  if (mayBeEdited && (await repository.resolve('HEAD')) !== testedSha) {
    throw new UserError('Another commit was checked out before the check could begin. Run it again.');
  }
  if (strays.length > 0) {
    progress(
      `The base would lack the ignored ${listed(strays)}, so the change is replayed in a clean checkout too. ` +
        'List what the robot needs under "carry"; delete the rest for a faster check.',
    );
  }
  const replayed = await replay({ isUsable: true, strays, snapshot });
  const edited = mayBeEdited && snapshot ? await snapshot.editedSince() : [];
  if (edited.length === 0) return replayed;
  progress(`${listed(edited)} changed during the check. Replaying the folder as it was, in a clean checkout.`);
  return replay({ isUsable: false, strays: [], snapshot });
}

interface NamedFiles {
  /** A log or a test result. */
  isOutput: (file: string) => boolean;
  isWatched: (file: string) => boolean;
}

function namedFiles({ base, head }: Configs, home: string): NamedFiles {
  const outputs = [base, head].flatMap((config) => [
    ...logPatternsOf(config?.scenarios ?? []),
    ...(config?.facts ?? []).flatMap((fact) => (fact.kind === 'junit' ? fact.junit : [])),
  ]);
  return { isOutput: fileMatcher(outputs, home, []), isWatched: fileMatcher(base?.watch ?? [], home, []) };
}

/** The ignored files that a simulation could read in the user's folder, and that a checkout of the base would lack. */
export async function strayFiles(repository: Repository, isExpected: (file: string) => boolean): Promise<string[]> {
  const { root } = repository;
  const isBuildFolder = (folder: string): boolean =>
    (BUILD_FOLDERS.get(path.basename(folder)) ?? []).some((it) => fs.existsSync(path.join(root, folder, '..', it)));
  const isVirtualEnvironment = (folder: string): boolean => fs.existsSync(path.join(root, folder, 'pyvenv.cfg'));
  const straysIn = (file: string, isFolder: boolean): string[] => {
    if (TOOL_FILE.test(file) || isExpected(file) || (isFolder && (isBuildFolder(file) || isVirtualEnvironment(file))))
      return [];
    if (!isFolder || !isReadable(path.join(root, file))) return [file];
    // One is enough to name a folder, which may hold thousands.
    for (const entry of fs.readdirSync(path.join(root, file), { withFileTypes: true })) {
      const found = straysIn(`${file}/${entry.name}`, entry.isDirectory());
      if (found.length > 0) return found;
    }
    return [];
  };
  const listing = await repository.git([
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ]);
  return [...new Set(fields(listing).flatMap((file) => straysIn(file.replace(/\/$/, ''), file.endsWith('/'))))];
}

function isReadable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** The user's folder as it was before any command ran. */
export interface Snapshot {
  /** The files that have been edited, removed or added since, even if they were then put back. */
  editedSince(): Promise<string[]>;
  /** Turns a checkout of the commit into that folder, less its ignored files other than node_modules. */
  copyInto(checkout: string): void;
}

function takeSnapshot(
  repository: Repository,
  { committed, uncommitted }: ChangeDescription,
  { isOutput, isWatched, sharesPackages }: NamedFiles & { sharesPackages: boolean },
  store: string,
): Snapshot {
  const { root, gitDir } = repository;
  const isWrittenByCommands = (file: string): boolean => isOutput(file) || TOOL_FILE.test(file);
  const files = [...committed, ...uncommitted.map((file) => file.path)].filter((file) => !isWrittenByCommands(file));
  const statusOf = (file: string): string => {
    const stats = fs.existsSync(path.resolve(root, file)) ? fs.lstatSync(path.resolve(root, file)) : undefined;
    return stats && !stats.isDirectory() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '';
  };
  const before = new Map([...files, path.relative(root, path.join(gitDir, 'HEAD'))].map((it) => [it, statusOf(it)]));
  const copy = (from: string, to: string, file: string): void =>
    fs.cpSync(path.join(from, file), path.join(to, file), { recursive: true, verbatimSymlinks: true });
  const kept = uncommitted.filter(({ status }) => status !== 'deleted');
  let problem: string | null = null;
  try {
    for (const file of kept) copy(root, store, file.path);
  } catch (error) {
    // Most checks never need the copy, so a file that an editor has locked does not stop them.
    problem = messageOf(error);
  }
  return {
    async editedSince() {
      // Commands leave new files at the root and in folders of their own. One among the sources is more likely the user's.
      const sources = new Set(files.map((file) => path.posix.dirname(file)));
      const isSource = (folder: string): boolean =>
        folder !== '.' && (sources.has(folder) || isSource(path.posix.dirname(folder)));
      const added = fields(await repository.git(['ls-files', '-z', '--others', '--exclude-standard'])).filter(
        (file) =>
          !before.has(file) && !isWrittenByCommands(file) && (isWatched(file) || isSource(path.posix.dirname(file))),
      );
      return [...before.keys()].filter((file) => statusOf(file) !== before.get(file)).concat(added);
    },
    copyInto(checkout) {
      if (problem !== null)
        throw new UserError(`Your uncommitted files could not be copied (${problem}). Commit or ignore that one.`);
      for (const file of uncommitted) {
        const old = path.join(checkout, file.path);
        if (fs.existsSync(path.dirname(old)) && fs.statSync(path.dirname(old)).isDirectory())
          fs.rmSync(old, { recursive: true, force: true });
      }
      for (const file of kept) {
        copy(store, checkout, file.path);
        keepLinkInside(file.path, root, checkout);
      }
      if (sharesPackages) linkPackages(files, root, checkout);
    },
  };
}

/** A fact such as a linter needs them, and passed in the user's folder. */
function linkPackages(files: string[], root: string, checkout: string): void {
  for (const file of files.filter((it) => path.posix.basename(it) === 'package.json')) {
    const [own, link] = [root, checkout].map((top) => path.join(top, file, '..', 'node_modules')) as [string, string];
    if (fs.existsSync(own) && fs.existsSync(path.dirname(link)) && !fs.lstatSync(link, { throwIfNoEntry: false }))
      fs.symlinkSync(own, link, 'junction');
  }
}
