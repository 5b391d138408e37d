// Of what earlier commands left in a checkout, only Gradle's own output stays: Gradle knows when that is out of date.
import fs from 'node:fs';
import path from 'node:path';
import type { Config } from '../config/types.js';
import type { TreeEntry } from '../git/tree.js';
import { relativeInside } from '../shared/paths.js';
import { filesMatching, logPatternsOf } from './patterns.js';

const GRADLE_SCRIPTS = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const GRADLE_OUTPUT = ['build', '.gradle', '.kotlin', '.cxx'];

export function remove(file: string): void {
  fs.rmSync(file, { recursive: true, force: true, maxRetries: 5 });
}

/** Removes all from `folder` but `files`, which are paths from there, and Gradle's output. */
export function removeLeftovers(folder: string, files: string[]): void {
  const wanted = new Set(files);
  const wantedFolders = new Set(files.flatMap(foldersAbove));
  const sweep = (prefix: string): void => {
    const isGradleProject = GRADLE_SCRIPTS.some((name) => wanted.has(prefix + name));
    for (const entry of fs.readdirSync(path.join(folder, prefix), { withFileTypes: true })) {
      const file = prefix + entry.name;
      if (!entry.isDirectory()) {
        if (!wanted.has(file)) remove(path.join(folder, file));
      } else if (wantedFolders.has(file)) sweep(`${file}/`);
      else if (isGradleProject && GRADLE_OUTPUT.includes(entry.name)) removeTestResults(path.join(folder, file));
      else remove(path.join(folder, file));
    }
  };
  if (fs.existsSync(folder)) sweep('');
}

/** A test may read a file that Gradle does not know of, so no earlier pass may stand. Without its results it runs again. */
function removeTestResults(buildFolder: string): void {
  remove(path.join(buildFolder, 'test-results'));
}

/** The patterns of the logs and test results that the configs' commands write. */
export function outputPatternsOf(configs: Config[]): string[] {
  const results = configs.flatMap(({ facts }) => facts.flatMap((fact) => (fact.kind === 'junit' ? fact.junit : [])));
  return [...new Set([...logPatternsOf(configs.flatMap(({ scenarios }) => scenarios)), ...results])];
}

/** Removes the logs and results that lie among Gradle's output. `patterns` start from `home`, a folder of `root`. */
export function removeOldLogs(root: string, home: string, patterns: string[]): void {
  for (const file of new Set(patterns.flatMap((pattern) => filesMatching(pattern, path.join(root, home))))) {
    // A pattern or a link may lead out of the checkout, to files that are not simgate's.
    if (fs.existsSync(file) && relativeInside(root, fs.realpathSync.native(file)) !== null) remove(file);
  }
}

/** The files that say how to check out and how to build. When one changes, what was made before may no longer be made. */
export function buildDefinitionOf(files: TreeEntry[]): string[] {
  return files.filter((it) => /\.(gradle|gradle\.kts|gitattributes)$/.test(it.path)).map((it) => `${it.path} ${it.id}`);
}

function foldersAbove(file: string): string[] {
  return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index));
}

/** Whether a folder on disk is one that Gradle makes by itself. */
export function isGradleOutput(folder: string): boolean {
  const hasScript = (name: string): boolean => fs.existsSync(path.join(path.dirname(folder), name));
  return GRADLE_OUTPUT.includes(path.basename(folder)) && GRADLE_SCRIPTS.some(hasScript);
}
