import fs from 'node:fs';
import path from 'node:path';
import { fields } from '../git/git.js';
import type { Repository } from '../git/repository.js';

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

export function isToolFile(file: string): boolean {
  return TOOL_FILE.test(file);
}

/** The ignored files that a simulation could read in the user's folder, and that a checkout of the base would lack. */
export async function strayFiles(repository: Repository, isExpected: (file: string) => boolean): Promise<string[]> {
  const { root } = repository;
  const isBuildFolder = (folder: string): boolean =>
    (BUILD_FOLDERS.get(path.basename(folder)) ?? []).some((it) => fs.existsSync(path.join(root, folder, '..', it)));
  const isVirtualEnvironment = (folder: string): boolean => fs.existsSync(path.join(root, folder, 'pyvenv.cfg'));
  const straysIn = (file: string, isFolder: boolean): string[] => {
    if (isToolFile(file) || isExpected(file) || (isFolder && (isBuildFolder(file) || isVirtualEnvironment(file))))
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
