import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { Repository } from '../git/repository.js';
import { summarizeLog } from '../log/summary.js';
import { UserError } from '../shared/errors.js';
import { relativeInside } from '../shared/paths.js';
import { literalPattern } from './names.js';

export type ProjectKind = 'simloop' | 'ftc' | 'advantagekit' | 'wpilib' | 'gradle' | 'other';

/** The folder that simgate.yml goes in, and what is built there. */
export interface Project {
  folder: string;
  kind: ProjectKind;
  gradle: Gradle | null;
}

export interface Gradle {
  jdk: number;
  /** The season of GradleRIO's version, if the build names one. */
  frcYear: number | null;
  /** The task that runs the unit tests. */
  testTask: string;
  /** The task that simulates an FRC robot. */
  simulateTask: 'simulateJava' | 'run';
  /** The flag that runs a task even if it is up to date. */
  rerun: '--rerun' | '--rerun-tasks';
  /** The text of all build scripts. */
  scripts: string;
}

export const PROJECT_NAMES: Record<ProjectKind, string> = {
  simloop: 'an FTC project with SimLoop',
  ftc: 'an FTC project',
  advantagekit: 'an FRC project with AdvantageKit',
  wpilib: 'a WPILib project',
  gradle: 'a Gradle project',
  other: 'a project without Gradle',
};

/** Folders that hold nobody's sources or logs. */
export const THIRD_PARTY = ['**/node_modules/**', '**/venv/**', '**/site-packages/**'];

/** The Gradle build in or above `start`, no higher than `root`; if there is none, the project is in `fallback`. */
export function findProject(start: string, root: string, fallback: string): Project {
  for (let folder = start; relativeInside(root, folder) !== null; folder = path.dirname(folder)) {
    if (['gradlew', 'gradlew.bat'].some((name) => fs.existsSync(path.join(folder, name)))) return gradleProject(folder);
    if (folder === root) break;
  }
  return { folder: fallback, kind: 'other', gradle: null };
}

export function isFrc({ kind }: Project): boolean {
  return kind === 'wpilib' || kind === 'advantagekit';
}

/** The text of every file that matches. */
export function textOf(folder: string, patterns: string[]): string {
  const files = globSync(patterns, { cwd: folder, absolute: true, ignore: THIRD_PARTY });
  return files.map((file) => fs.readFileSync(file, 'utf8')).join('\n');
}

function gradleProject(folder: string): Project {
  const scripts = textOf(folder, ['{,*/}*.{gradle,gradle.kts}', 'gradle/*.toml', 'vendordeps/*.json']);
  const wrapper = textOf(folder, ['gradle/wrapper/gradle-wrapper.properties']);
  const [, major = '99', minor = '0'] = /gradle-(\d+)\.(\d+)/.exec(wrapper) ?? [];
  const since = (a: number, b: number): boolean => (Number(major) - a || Number(minor) - b) >= 0;
  const ftc = fs.existsSync(path.join(folder, 'TeamCode'));
  const frcYear = Number(/GradleRIO\W+version\W+(\d{4})/.exec(scripts)?.[1]) || null;
  const gradle: Gradle = {
    // Gradle runs on JDK 17 from version 7.3, and has --rerun from 7.6.
    jdk: Math.max(since(7, 3) ? 17 : 11, ...javaVersions(folder, scripts)),
    testTask: ftc ? ':TeamCode:testDebugUnitTest' : 'test',
    frcYear,
    simulateTask: (frcYear ?? 0) >= 2027 ? 'run' : 'simulateJava',
    rerun: since(7, 6) ? '--rerun' : '--rerun-tasks',
    scripts,
  };
  return { folder, kind: kindOf(scripts, ftc), gradle };
}

function javaVersions(folder: string, scripts: string): number[] {
  const text = `${scripts}\n${textOf(folder, ['gradle/gradle-daemon-jvm.properties'])}`;
  const versions = text.matchAll(
    /(?:JavaVersion\.VERSION_|JavaLanguageVersion\.of\(|jvmToolchain\(|toolchainVersion=)(\d+)/g,
  );
  return [...versions].map(([, version]) => Number(version));
}

function kindOf(scripts: string, ftc: boolean): ProjectKind {
  if (/simloop/i.test(scripts)) return 'simloop';
  if (ftc) return 'ftc';
  if (/advantagekit|littletonrobotics\.(akit|junction)/i.test(scripts)) return 'advantagekit';
  return /gradlerio/i.test(scripts) ? 'wpilib' : 'gradle';
}

/** What git knows about the place where init runs. It also works before there is a repository. */
export interface GitInfo {
  root: string;
  isRepository: boolean;
  defaultBranch: string;
  isIgnored(file: string): Promise<boolean>;
}

export async function gitInfoAt(folder: string): Promise<GitInfo> {
  const repository = await Repository.openIfAny(folder);
  const git = async (...args: string[]): Promise<string | null> => (await repository?.attempt(args)) ?? null;
  const remoteHead = await git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
  const usual = await git('branch', '--list', '--format=%(refname:short)', 'main', 'master');
  return {
    root: repository?.root ?? folder,
    isRepository: repository !== null,
    defaultBranch:
      remoteHead?.replace('origin/', '') || usual?.split('\n')[0] || (await git('branch', '--show-current')) || 'main',
    isIgnored: async (file) => (await git('check-ignore', '--quiet', '--', file)) !== null,
  };
}

/** Tables that Gradle writes about itself, files that are shipped to the robot, and the logs of init's own trial. */
const NOT_LOGS = ['**/build/{reports,intermediates,tmp,resources}/**', '**/src/main/**', '**/build/simgate/**'];

/** From a date, a time or a random number to the end of the name. */
const STAMP = /(TBD_|\d[\d_.-]{4,}\d|[\da-f]{12}).*/;

/** The newest robot log under `folder`. A table counts only if there is no other log, since most tables are not logs. */
export function newestLog(folder: string): string | null {
  const newestFirst = (pattern: string): string[] =>
    globSync(pattern, {
      cwd: folder,
      absolute: true,
      caseSensitiveMatch: false,
      followSymbolicLinks: false,
      ignore: [...THIRD_PARTY, ...NOT_LOGS],
    })
      .map((file) => ({ file: path.resolve(file), stats: fs.statSync(file) }))
      .filter(({ stats }) => stats.size > 0)
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
      .map(({ file }) => file);
  return newestFirst('**/*.{rlog,wpilog,log}').find(isRobotLog) ?? newestFirst('**/*.csv').find(isLog) ?? null;
}

/** A pattern that the next run's log matches too, though a logger may name each after the time. */
export function patternOfLogs(file: string): string {
  const { dir, name, ext } = path.posix.parse(literalPattern(file));
  const folders = dir.split('/').map((folder) => folder.replace(STAMP, '*'));
  return path.posix.join(...folders, name.replace(STAMP, '*') + ext);
}

/** A name for the scenario that wrote this log. */
export function scenarioName(file: string): string {
  const { name } = path.parse(file);
  return STAMP.test(name) ? 'sim' : name.replace(/(?<=.)_sim$/, '');
}

/** Most files named .log are text that some tool printed. */
function isRobotLog(file: string): boolean {
  return !/\.log$/i.test(file) || isLog(file);
}

function isLog(file: string): boolean {
  try {
    summarizeLog(file);
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
